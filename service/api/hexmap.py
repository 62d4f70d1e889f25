"""The map JSON, and the ways to name a hex on it."""

from functools import reduce
from operator import iadd
from typing import Any

import numpy as np
import orjson
from marshmallow import ValidationError

from service.api.common import Prose, direction, hex_miles
from service.api.fields import (
    Describe,
    Either,
    Flag,
    Items,
    JsonSchema,
    Keyed,
    Name,
    Number,
    Part,
    Strict,
    Text,
    Whole,
    is_a,
    wrong_type,
)
from service.api.rule_sets import TerrainName
from service.api.shape import Shape, fault
from service.arrays import Ints
from service.errors import past_limit
from service.limits import LIMITS
from service.maps.grid import LAYOUTS
from service.maps.hexmap import MOST_COORDINATE, OFF_MAP, Current, HandPrice, HexMap, Note, PackedPaths
from service.words import quoted


def hex_pair(description: str = "", **options: Any) -> Items:
    return Items(Whole(-MOST_COORDINATE, MOST_COORDINATE), 2, description, least=2, **options)


def _packed(hexes: list[Any]) -> Ints | None:
    """As an array, if all are pairs of whole numbers in range. There may be very many, so no Python loop sees them."""
    try:
        text = orjson.dumps(hexes)
    except orjson.JSONEncodeError:  # nested too deep
        return None
    if text.translate(None, b"-0123456789") != b"[%s]" % (b"[,]," * len(hexes))[:-1]:
        return None
    numbers = np.fromstring(text.translate(None, b"[]"), np.int64, sep=",")
    in_range = numbers.min(initial=0) >= -MOST_COORDINATE and numbers.max(initial=0) <= MOST_COORDINATE
    return numbers.reshape(-1, 2) if in_range else None


class Hexes(Items):
    """Checked in bulk, since there may be very many. They are only read one by one to find a fault."""

    def __init__(self, most: int | str = "map_path_hexes", least: int = 0) -> None:
        super().__init__(hex_pair(), most, least=least)

    def read(self, value: Any) -> Any:
        self.check(value, list)
        return super().read(value) if _packed(value) is None else value


class Paths(Items):
    item: Hexes

    def __init__(self, path: Hexes) -> None:
        super().__init__(path, "map_path_hexes")

    def read(self, value: Any) -> Any:
        self.check(value, list)
        if set(map(type, value)) <= {list}:
            if sum(map(len, value)) > LIMITS.map_path_hexes:
                raise ValidationError(past_limit("hexes of road and river", "map_path_hexes"))
            sized = all(self.item.least <= size <= self.item.most for size in set(map(len, value)))
            if sized and (hexes := _packed(reduce(iadd, value, []))) is not None:
                return PackedPaths(value, hexes)
        return super().read(value)


class NamesField(Keyed):
    """Checked in bulk too."""

    def __init__(self) -> None:
        super().__init__(Text(), hex_pair(), "map_labels")

    def read(self, value: Any) -> dict[str, Any]:
        self.check(value, dict)
        if max(map(len, value), default=0) > LIMITS.name_characters or _packed(list(value.values())) is None:
            return super().read(value)
        return dict(zip(value, map(tuple, value.values()), strict=True))


class Rows(Items):
    def read(self, value: Any) -> tuple[Any, ...]:
        self.check(value, list)
        return tuple(value) if set(map(type, value)) == {str} else super().read(value)


class Row(Strict):
    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise wrong_type("text", value)
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


def map_terrain(*others: str) -> TerrainName:
    return TerrainName(others=others)


class HandPriceInput(Shape):
    """A price set by hand for walking into one hex."""

    sources = (HandPrice,)
    hex = hex_pair(required=True)
    moves = Whole(1, 100, required=True)


class CurrentInput(Shape):
    """A current at sea."""

    sources = (Current,)
    toward = Either(is_a(str), direction(""), Whole(0, 360), required=True)
    miles_per_day = Number(0, 500, required=True)
    hexes = Hexes()


class NoteInput(Shape):
    """An entry of the hex key."""

    sources = (Note,)
    hex = hex_pair(required=True)
    text = Prose("note_characters")
    players = Prose("note_characters")


class NotesField(Items):
    """Checked in bulk, since every order carries them all."""

    def __init__(self) -> None:
        super().__init__(Part(NoteInput), "map_notes")

    def read(self, value: Any) -> tuple[Any, ...]:
        self.check(value, list)
        if set(map(type, value)) != {dict} or not set().union(*value) <= {"hex", "text", "players"}:
            return super().read(value)
        hexes: list[Any] = [note.get("hex") for note in value]
        texts, told = ([note.get(key, "") for note in value] for key in ("text", "players"))
        prose = texts + told
        if set(map(type, prose)) != {str} or max(map(len, prose)) > LIMITS.note_characters or _packed(hexes) is None:
            return super().read(value)
        return tuple(map(Note, map(tuple, hexes), texts, told))


class MapInput(Shape):
    """A hex map, as `/v1/maps` gives it. A hex is `[column, row]`."""

    sources = (HexMap,)
    rows = Rows(Row(), "map_hexes", least=1, required=True)
    legend = Keyed(Text(form=("[^ ]", "one character other than a space")), map_terrain(OFF_MAP), 1_000, required=True)
    layout = Name(LAYOUTS)
    origin = hex_pair()
    roads = Paths(Hexes(least=1))
    rivers = Paths(Hexes(least=1))
    river_edges = Paths(Hexes(2, least=2))
    bridges = Hexes()
    roads_bridge_rivers = Flag()
    labels = NamesField()
    secrets = NamesField()
    prices = Items(Part(HandPriceInput), "map_prices")
    hex_miles = hex_miles()
    secret_hexes = Hexes()
    currents = Items(Part(CurrentInput), "map_currents")
    notes = NotesField()

    def check(self, loaded: dict[str, Any]) -> None:
        painted = sum(len(current.hexes or ()) for current in loaded.get("currents", ()))
        if painted > LIMITS.map_path_hexes:
            raise fault("currents", past_limit("hexes of current", "map_path_hexes"))
        if both := sorted(loaded.get("labels", {}).keys() & loaded.get("secrets", {}).keys()):
            raise fault("secrets", f"{quoted(both[0])} is in labels too. A name is either public or secret.")


class HexNumber(Whole):
    """203 is hex 0203."""

    def read(self, value: Any) -> str:
        return f"{super().read(value):04}"


def place(description: str = "", **options: Any) -> Either:
    description = description or 'A name, a number such as "0203", or `[column, row]`.'
    return Either(is_a(list), hex_pair(), Either(is_a(int), HexNumber(0, 9_999), Text()), description, **options)


VALLEY = {
    "rows": ["oofhm", "ooffh", "aoowo"],
    "legend": {"o": "open", "a": "fields", "f": "forest", "h": "hills", "m": "mountains", "w": "water"},
    "roads": [[[1, 1], [2, 1], [3, 2], [4, 2]]],
    "rivers": [[[3, 1], [3, 2], [3, 3], [4, 3]]],
    "bridges": [[3, 2]],
    "labels": {"Threshold": [1, 1], "Highforge": [5, 2]},
}
