"""Steps sorted into kinds, so that each kind is priced once however many steps there are.

A step is 6 × its cell + its side.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.arrays import Flags, Ints
from service.maps.hexmap import LAKE, SEA
from service.maps.passages import RIVER, SEA_TO_PORT, SIDE, Passages
from service.rules.crossings import Passage

Kind = tuple[Passage, bool]
"""What lies between a step's hexes, and whether it begins in the water."""
_SIDE_BITS, _FROM_WATER, _SEA_SIDE = RIVER - 1, RIVER, 2 * RIVER
"""The parts of a number for how a step leaves its cell."""


def _distinct(numbers: NDArray[Any]) -> tuple[Ints, Ints]:
    """Those that occur, and the index of each among them. For small numbers this is much quicker than `np.unique`."""
    occurs = np.zeros(numbers.max(initial=0) + 1, bool)
    occurs[numbers] = True
    distinct, indices = np.flatnonzero(occurs), np.empty(occurs.size, np.intp)
    indices[distinct] = np.arange(distinct.size)
    return distinct, indices.take(numbers)


class Cells:
    """The cells of a window. `which` gives the index of each one's ground, for a step with no road, river or port."""

    def __init__(self, window: Passages) -> None:
        self.window = window
        self.is_sea: Flags = window.terrain == SEA
        self.is_water: Flags = self.is_sea | (window.terrain == LAKE)
        marks, self.which = _distinct((window.marks // RIVER).astype(np.intp))
        self.codes: Ints = marks * RIVER
        self.passages = list(map(window.passage, self.codes.tolist()))

    def is_by_sea(self, steps: Ints, ends: Ints) -> Flags:
        return np.asarray(self.is_sea.take(ends) | (self.window.sides.take(steps) & SEA_TO_PORT > 0))


class Steps:
    """Some steps. `ends` has the cell that each enters, and `which` has the index of its kind among `kinds`."""

    def __init__(self, cells: Cells, steps: Ints) -> None:
        self.steps, self.ends, starts = steps, cells.window.around.take(steps), steps // 6
        sea_sides = (steps - 6 * starts) * cells.is_by_sea(steps, self.ends)  # a heading matters only at sea
        bits = cells.window.sides.take(steps) | cells.is_water.take(starts) * np.uint8(_FROM_WATER)
        exits, exit_of_each = _distinct(sea_sides * _SEA_SIDE + bits)
        pairs, self.which = _distinct(cells.which.take(self.ends) * exits.size + exit_of_each)

        entering, leaving = cells.codes[pairs // exits.size], exits[pairs % exits.size]
        codes = entering + (leaving & _SIDE_BITS) + SIDE * (leaving // _SEA_SIDE)
        self.passages = list(map(cells.window.passage, codes.tolist()))
        self.kinds: list[Kind] = list(zip(self.passages, (leaving & _FROM_WATER > 0).tolist(), strict=True))
