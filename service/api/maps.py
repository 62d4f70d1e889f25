"""Importing maps, and checking them."""

import re
from typing import Any, get_args

from marshmallow import ValidationError

from service.api.common import hex_miles
from service.api.endpoint import Upload, _parse
from service.api.fields import Describe, JsonSchema, Measure, Name, Number, Strict, Whole
from service.api.hexmap import MapInput, map_terrain
from service.api.shape import Shape
from service.errors import InputError, UnreadableError
from service.maps.grid import LAYOUTS
from service.maps.hexmap import OFF_MAP, Atlas
from service.maps.importing import import_file
from service.maps.readers.columns import MOST_COLUMNS, ROLES
from service.maps.readers.draft import Format, ImportedMap
from service.words import quoted

_MOST_PIXELS = 100_000


def _typed(value: Any) -> Any:
    """A query holds only text, so what looks like a number is one."""
    return float(value) if re.fullmatch(r" *-?(\d{1,9}\.?\d*|\.\d+)(e-\d+)? *", str(value), re.ASCII) else value


class QueryNumber(Strict):
    def __init__(self, number: Number, description: str) -> None:
        super().__init__(description)
        self._number = number

    def read(self, value: Any) -> Any:
        return self._number.read(value if type(value) is int else _typed(value))

    def json_schema(self, describe: Describe) -> JsonSchema:
        return self._number.json_schema(describe)


class Pixels(Strict):
    """`across,down` in a query."""

    def __init__(self, least: int, description: str) -> None:
        super().__init__(description)
        self._each = Measure(least, _MOST_PIXELS)

    def read(self, value: Any) -> Any:
        numbers = list(map(_typed, str(value).strip("[]()").split(",")))
        if list(map(type, numbers)) != [float, float]:
            raise ValidationError(f"Must be two numbers, such as 43.5,50; {quoted(str(value))} is not.")
        return tuple(map(self._each.read, numbers))

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


class Pairs(Strict):
    """`key:value` pairs in a query."""

    def __init__(self, key: Name | None, value: Strict, example: str, description: str) -> None:
        super().__init__(f"{description} For example, `{example}`.")
        self._key, self._value, self._example = key, value, example

    def read(self, value: Any) -> Any:
        pairs = [pair.rpartition(":") for pair in str(value).strip(",").split(",")]
        if wrong := next((pair for pair in pairs if not pair[0]), None):
            raise ValidationError(f"Must be pairs such as {self._example}; {quoted(wrong[2])} is not.")
        return {
            self._key.read(key) if self._key else key.strip(): self._value.read(_typed(text)) for key, _, text in pairs
        }

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


class ImportQuery(Shape):
    builds = False
    format = Name(
        get_args(Format),
        "Worked out from the file if it is left out. `csv` takes Markdown tables too.",
        aliases={"wxx": "worldographer", "markdown": "csv", "tsv": "csv"},
    )
    hex_miles = QueryNumber(hex_miles(), "From one hex's centre to the next. The default is the file's, or else 12.")
    layout = Name(LAYOUTS, "For `csv`, where the default is `even-q`; or for a picture, with `centre` and `pitch`.")
    terrain_words = Pairs(
        None, map_terrain(OFF_MAP), "fin:sea,coast:open", f"How to read some words. `{OFF_MAP}` keeps routes out."
    )
    columns = Pairs(
        Name(ROLES), Whole(1, MOST_COLUMNS), "hex:4,terrain:5", f"For a hex key: the column of {', '.join(ROLES)}."
    )
    block = Whole(1, 1_000, "Which of the Text Mapper maps in a note. The default is the first.")
    centre = Pixels(-_MOST_PIXELS, "For a picture: the centre of its top left hex in pixels, as `across,down`.")
    pitch = Pixels(1, "For a picture: the pixels from column to column and from row to row, as `across,down`.")
    tilt_degrees = QueryNumber(Measure(-45, 45), "For a picture: how far the given grid is turned clockwise.")
    groups = Whole(1, "picture_groups", "For a picture: the most groups of hexes that look alike. The default is 20.")


_MAP_INPUT = MapInput()


def _load_map(text: str) -> Atlas:
    """A map alone, or the `map` of a reply, a request or a campaign. Pointers are from the map down."""
    value = _parse(text.encode())
    if isinstance(value, dict) and isinstance(value.get("map"), dict):
        value = value["map"]
    if not (isinstance(value, dict) and value.keys() & {"rows", "legend"}):
        raise UnreadableError(
            "This JSON is not a Hexfarer map, which has `rows` and `legend`. "
            "From another program, export the map as a PNG picture, and send that."
        )
    try:
        return Atlas(_MAP_INPUT.load(value))
    except InputError as error:
        error.pointer = error.pointer.removeprefix("/map")
        raise


def import_map(body: bytes, format: Format | None = None, **answers: Any) -> ImportedMap:
    """Reads a map, sent as the body: a picture, a hex key or grid in CSV or Markdown, Text Mapper or Worldographer.

    It says how each terrain word was read and what was assumed. A map JSON is checked, and comes back whole.
    """
    return import_file(body, format, answers, _load_map)


ENDPOINTS = [
    Upload(
        "/v1/maps",
        "import_map",
        "Import or check a map",
        import_map,
        ImportQuery(),
        {"format": "text-mapper"},
        body_limit="picture_bytes",
        example_file='0101 fields village "Threshold"\n0201 forest\n0301 hills keep "Highforge"\n0101-0301 road\n',
    ),
]
