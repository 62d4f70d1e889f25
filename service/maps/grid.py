"""Hex geometry in the four offset layouts.

Hexes stand in straight lanes, every other one shifted by half a hex. Lanes are columns when tops are flat and rows
when they are pointed, so one set of formulas serves both: `lane` numbers the lane and `place` counts along it.
"""

import re
from dataclasses import dataclass
from math import sqrt
from typing import Literal, TypeVar, get_args

import numpy as np

from service.arrays import Floats, Ints

Hex = tuple[int, int]
"""Column and row."""
LayoutName = Literal["even-q", "odd-q", "even-r", "odd-r"]
_Number = TypeVar("_Number", int, Ints)

LANE_GAP = sqrt(3) / 2
"""The distance between lanes, when neighbours are 1 apart."""
STEPS = (
    ((-1, -1), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 0)),
    ((-1, 0), (0, -1), (1, 0), (1, 1), (0, 1), (-1, 1)),
)
"""The change of lane and place toward NW, N, NE, SE, S and SW with flat tops: from a plain lane, and a shifted one."""
_FLAT_HEADINGS = (300, 0, 60, 120, 180, 240)
SAME_HEX, NO_NEIGHBOUR = -1, -2
_SIDE_BY_MOVE = np.pad(
    [[-2, 0, -2, 5, -2], [1, -2, SAME_HEX, -2, 4], [-2, 2, -2, 3, -2]], 1, constant_values=NO_NEIGHBOUR
)
_NUMBERED = re.compile(r"(-?\d\d)(-?\d\d)|(\d{3})(\d{3})|(-?\d{1,5}) ?[.,] ?(-?\d{1,5})", re.ASCII)


@dataclass(frozen=True)
class Layout:
    name: LayoutName
    flat: bool
    shifted_parity: int

    def swap(self, first: _Number, second: _Number) -> tuple[_Number, _Number]:
        """Column and row to lane and place, or back."""
        return (first, second) if self.flat else (second, first)

    def shift(self, lane: _Number) -> _Number:
        return (lane if self.shifted_parity else lane + 1) & 1

    def heading(self, side: int) -> int:
        return _FLAT_HEADINGS[side] if self.flat else (270 - _FLAT_HEADINGS[side]) % 360

    def neighbours(self, at: Hex) -> list[Hex]:
        column, row = at
        if self.flat:
            return [(column + lanes, row + places) for lanes, places in STEPS[self.shift(column)]]
        return [(column + places, row + lanes) for lanes, places in STEPS[self.shift(row)]]

    def doubled(self, hexes: Ints) -> tuple[Ints, Ints]:
        """Each hex's lane, and its place along it in half hexes."""
        lane, place = self.swap(*hexes.T)
        return lane, 2 * place + self.shift(lane)

    def distance(self, start: Ints, end: Ints) -> Ints:
        """Steps between arrays of hexes."""
        (lane, half_hexes), (to_lane, to_half_hexes) = self.doubled(start), self.doubled(end)
        lanes, halves = np.abs(to_lane - lane), np.abs(to_half_hexes - half_hexes)
        return np.asarray(lanes + np.maximum(0, halves - lanes) // 2)

    def sides(self, path: Ints) -> Ints:
        """Which of the STEPS leads from each hex to the next; or SAME_HEX, or NO_NEIGHBOUR."""
        lane, half_hexes = self.doubled(path)
        lanes, halves = lane[1:] - lane[:-1], half_hexes[1:] - half_hexes[:-1]
        # The table has 5 × 7 moves, and those off it are clipped to a corner.
        return np.asarray(_SIDE_BY_MOVE.take(np.where(np.abs(halves) > 3, 0, 7 * lanes + halves + 17), mode="clip"))

    def centres(self, hexes: Ints) -> Floats:
        """Points for an array of hexes, with y downward and neighbours 1 apart."""
        lane, place = self.swap(*hexes.T)
        across, along = lane * LANE_GAP, place + self.shift(lane) / 2
        return np.stack((across, along) if self.flat else (along, across), axis=-1)

    def between(self, start: Hex, end: Hex) -> list[Hex]:
        """The hexes after `start` up to `end`, each the neighbour nearest to `end` in raw column and row."""
        path = []
        while start != end:
            around = self.neighbours(start)
            gaps = [(column - end[0]) ** 2 + (row - end[1]) ** 2 for column, row in around]
            path.append(start := around[gaps.index(min(gaps))])
        return path


LAYOUTS = {name: Layout(name, name.endswith("q"), int(name.startswith("odd"))) for name in get_args(LayoutName)}


def hex_name(at: Hex) -> str:
    """'0203', or '100.7' where two digits are not enough."""
    return f"{at[0]:02}{at[1]:02}" if 0 <= at[0] < 100 and 0 <= at[1] < 100 else f"{at[0]}.{at[1]}"


def parse_hex(text: str) -> Hex | None:
    """Reads '0203', '002003', '2.3' and '2,3'."""
    if match := _NUMBERED.fullmatch(text.strip()):
        column, row = filter(None, match.groups())
        return int(column), int(row)
    return None
