"""Importing maps, and routes across them."""

from itertools import chain
from typing import Any, get_args

from marshmallow import ValidationError

from service.api.endpoint import Calculation, Fields, Upload
from service.api.fields import (
    Describe,
    Either,
    Flag,
    Items,
    JsonSchema,
    Keyed,
    Name,
    Part,
    Strict,
    Text,
    Whole,
    is_a,
    wrong_type,
)
from service.api.journeys import TravelRequest
from service.api.shape import Shape
from service.errors import past_limit
from service.limits import LIMITS
from service.maps.grid import LAYOUTS
from service.maps.hexmap import MAP_TERRAINS, MOST_COORDINATE, HexMap
from service.maps.importing import Format, import_map
from service.maps.terrain_words import OFF_MAP
from service.planning.route import Errand, Route, find_route
from service.render.route_map import route_map
from service.words import quoted


def _hex(description: str = "") -> Items:
    return Items(Whole(-MOST_COORDINATE, MOST_COORDINATE), 2, description, least=2)


def _all(kind: type, values: list[Any]) -> bool:
    return set(map(type, values)) <= {kind}


def _all_hexes(values: list[Any]) -> bool:
    if not (_all(list, values) and set(map(len, values)) <= {2}):
        return False
    numbers = list(chain.from_iterable(values))
    return _all(int, numbers) and max(map(abs, numbers), default=0) <= MOST_COORDINATE


class Hexes(Items):
    """Checked in bulk, since there may be very many. They are only read one by one to find a fault."""

    def __init__(self, most: int | str = "map_path_hexes", least: int = 0) -> None:
        super().__init__(_hex(), most, least=least)

    def read(self, value: Any) -> Any:
        self.check(value, list)
        return value if _all_hexes(value) else super().read(value)


class Paths(Items):
    item: Hexes

    def __init__(self, path: Hexes) -> None:
        super().__init__(path, "map_path_hexes")

    def read(self, value: Any) -> Any:
        self.check(value, list)
        if _all(list, value):
            if sum(map(len, value)) > LIMITS.map_path_hexes:
                raise ValidationError(past_limit("hexes of road and river", "map_path_hexes"))
            sized = all(self.item.least <= size <= self.item.most for size in set(map(len, value)))
            if sized and _all_hexes(list(chain.from_iterable(value))):
                return value
        return super().read(value)


class Row(Strict):
    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise wrong_type("text", value)
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


def _terrain(*others: str) -> Name:
    return Name([*MAP_TERRAINS, *others], aliases={"lake": "water"})


class MapInput(Shape):
    """A hex map, as `/v1/maps` gives it. A hex is `[column, row]`."""

    sources = (HexMap,)
    rows = Items(Row(), "map_hexes", least=1, required=True)
    legend = Keyed(Text(form=("[^ ]", "one character other than a space")), _terrain(), 1_000, required=True)
    layout = Name(LAYOUTS)
    origin = _hex()
    roads = Paths(Hexes(least=1))
    rivers = Paths(Hexes(least=1))
    river_edges = Paths(Hexes(2, least=2))
    bridges = Hexes()
    roads_bridge_rivers = Flag()
    labels = Keyed(Text(), _hex(), "map_labels")


def _place(**options: Any) -> Either:
    return Either(is_a(list), _hex(), Text(), 'A label, a number such as "0203", or `[column, row]`.', **options)


class RouteRequest(TravelRequest):
    """A map, two places on it, and who travels."""

    sources = (Errand,)
    map = Part(MapInput, required=True)
    start = _place(data_key="from", required=True)
    to = _place(required=True)
    via = Items(_place(), "waypoints", "Places to pass through, in order.")
    picture = Flag("Adds the map around the route as `svg`.")

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        asked: Fields = {name: loaded.pop(name) for name in ("chat", "picture") if name in loaded}
        return {"errand": Errand(**loaded), **asked}


def route(errand: Errand) -> Route:
    """The quickest way for this party over roads, fords, rivers, lakes and sea; or what is in the way."""
    return find_route(errand)


def _route_ms(fields: Fields) -> float:
    errand: Errand = fields["errand"]
    hexes = len(errand.map.rows) * len(errand.map.rows[0])
    return (1 + len(errand.via)) * (0.5 + hexes / 2_000) + (5 if fields.get("picture") else 0)


class Readings(Text):
    """`word:terrain` pairs in a query."""

    _terrain = _terrain(OFF_MAP)

    def read(self, value: Any) -> Any:
        pairs = [pair.rpartition(":") for pair in str(value).split(",")]
        if wrong := next((pair for pair in pairs if not pair[0]), None):
            raise ValidationError(f"Must be word:terrain pairs such as fin:sea,coast:open; {quoted(wrong[2])} is not.")
        return {word.strip(): self._terrain.read(terrain) for word, _, terrain in pairs}

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


class ImportQuery(Shape):
    builds = False
    format = Name(get_args(Format), required=True, aliases={"wxx": "worldographer"})
    layout = Name(LAYOUTS, "For `csv` only. The default is `even-q`.")
    terrain_words = Readings(
        f"How to read some words, as in `fin:sea,coast:open`. A word may also be `{OFF_MAP}`, to keep routes out."
    )


_VALLEY = {
    "rows": ["oofhm", "ooffh", "aoowo"],
    "legend": {"o": "open", "a": "fields", "f": "forest", "h": "hills", "m": "mountains", "w": "water"},
    "roads": [[[1, 1], [2, 1], [3, 2], [4, 2]]],
    "rivers": [[[3, 1], [3, 2], [3, 3], [4, 3]]],
    "bridges": [[3, 2]],
    "labels": {"Threshold": [1, 1], "Highforge": [5, 2]},
}
ENDPOINTS = [
    Upload(
        "/v1/maps",
        "import_map",
        "Import a map",
        import_map,
        ImportQuery(),
        {"format": "text-mapper"},
        "Reads a Text Mapper, Worldographer or CSV file, sent as the body, and says how each terrain word was read.",
        body_limit="map_body_bytes",
        example_file='0101 fields village "Threshold"\n0201 forest\n0301 hills keep "Highforge"\n0101-0301 road\n',
    ),
    Calculation(
        "/v1/routes",
        "find_route",
        "Route",
        route,
        RouteRequest(),
        {"map": _VALLEY, "from": "Threshold", "to": "Highforge", "party": [{"speed_inches": 9}]},
        body_limit="map_body_bytes",
        effort_ms=_route_ms,
        picture=lambda fields, answer: route_map(fields["errand"], answer),
    ),
]
