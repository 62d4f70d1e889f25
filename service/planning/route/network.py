"""A window of the map as a graph, for a party that keeps the same boats with it. Prices are in days.

A node is a cell, in which the party is free to go on. After those come nodes for having walked into a river's hex,
where walking on costs the ford and embarking does not. Every node has six edges, of which some are infinite.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.arrays import Flags, Floats, Ints
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.hexmap import LAKE, SEA
from service.maps.passages import GROUND, OPEN_SEA, RIVER, SIDE, SIDES, Passages, opposite
from service.travel.mobility import Mobility
from service.travel.state import By, Way
from service.travel.steps import Steps

_CODES_LOOKED_UP_AT_ONCE = 256


def _priced(codes: NDArray[Any], price: Callable[[int], Fraction | None]) -> Floats:
    """Asks once for each distinct code."""
    distinct = np.flatnonzero(np.bincount(codes)) if codes.size > _CODES_LOOKED_UP_AT_ONCE else np.unique(codes)
    table = np.empty(codes.max(initial=0) + 1)
    table[distinct] = [inf if (days := price(code)) is None else days for code in distinct.tolist()]
    return table.take(codes)


class Network:
    """`ends[node, side]` is where an edge leads, and `days[node, side]` what it costs."""

    def __init__(self, window: Passages, steps: Steps, mobility: Mobility, way: Way, stops: Sequence[Hex]) -> None:
        self.window, self._steps, self.mobility, self._way = window, steps, mobility, way
        self.size = window.terrain.size
        self.is_water = (window.terrain == LAKE) | (window.terrain == SEA)
        self.keeps_boats = not (mobility.adrift or (mobility.boats and mobility.why_not_carried))
        """Otherwise the party can walk only out of the water, and goes on from there in another network."""
        self._marked = np.flatnonzero(window.sides)
        self._marked_codes = window.sides.take(self._marked) | window.marks.take(window.around.take(self._marked))

        self._foot = self._by_foot()
        self._boat = self._by_boat() if mobility.boats or mobility.adrift else None
        self._add_fords(stops)
        self._add_edges()

    def _price(self, by: By, code: int) -> Fraction | None:
        leg = self._steps.leg(code, by, False)
        return self.mobility.fair_days(leg) if leg else None

    def _by_foot(self) -> Floats:
        window, price = self.window, partial(self._price, "foot")
        days = _priced(window.marks & -GROUND, price).take(window.around)
        days.put(self._marked, _priced(self._marked_codes, price))
        return days

    def _by_boat(self) -> Floats:
        window, price = self.window, partial(self._price, "boat")
        lake = _priced(np.array([LAKE * GROUND]), price)[0]
        days = np.where(window.terrain == LAKE, lake, inf).take(window.around)
        if not self.mobility.adrift:
            inland = self._marked_codes // GROUND != SEA
            days.put(self._marked[inland], _priced(self._marked_codes[inland], price))
        sea = window.terrain == SEA
        if self._way == "coast":
            sea &= window.marks & OPEN_SEA == 0
        if self._way != "land" and sea.any():
            headings = [price(SEA * GROUND + SIDE * side) or inf for side in range(6)]
            np.copyto(days, np.array(headings, float), where=sea.take(window.around))
        if self.mobility.adrift:
            days[~self.is_water] = inf
        return days

    def _add_fords(self, stops: Sequence[Hex]) -> None:
        """Plain steps into a river's hex share a node. At a stop each has its own, since going back is free."""
        window, around = self.window, self.window.around
        rivers = np.flatnonzero(window.marks & RIVER)
        starts, sides = around[rivers], opposite(SIDES)
        codes = window.sides[starts, sides] | window.marks[rivers, None]
        fords = _priced(codes.ravel(), self._steps.ford_days).reshape(-1, 6)
        walked = (fords > 0) & (self._foot[starts, sides] < inf)
        own = walked & ((codes % RIVER > 0) | np.isin(rivers, [window.cell(*stop) for stop in stops])[:, None])
        plain = walked & ~own
        makes_node = own | (plain & (plain.cumsum(axis=1) == 1))
        numbers = self.size - 1 + makes_node.cumsum().reshape(-1, 6)
        numbers = np.where(plain, (numbers * (makes_node & plain)).max(axis=1, keepdims=True), numbers)

        self.ford_cells: Ints = rivers[makes_node.nonzero()[0]]
        self.fords: Floats = fords[makes_node]
        self.whole_fords: Floats = self.fords + self._foot[starts, sides][makes_node]
        """What the step into the hex costs with its ford."""
        self.ends = np.empty((self.size + self.fords.size, 6), np.int32)
        self.ends[: self.size] = around
        self.ends.put((6 * starts + sides)[walked], numbers[walked])
        self.ends[self.size :] = self.ends[self.ford_cells]

    def _add_edges(self) -> None:
        if not self.keeps_boats:
            self._foot[~self.is_water] = inf
        self.days: Floats = np.concatenate((self._foot, self._foot[self.ford_cells] + self.fords[:, None]))
        if self._boat is not None:
            np.minimum(self.days[: self.size], self._boat, out=self.days[: self.size])
            np.minimum(self.days[self.size :], self._boat[self.ford_cells], out=self.days[self.size :])

    def cells(self, nodes: Ints) -> Ints:
        cells, at_fords = nodes.copy(), nodes >= self.size
        cells[at_fords] = self.ford_cells[nodes[at_fords] - self.size]
        return cells

    def entered(self, start: Hex, end: Hex, owes_ford: bool) -> int:
        """The node that a step leads to."""
        window = self.window
        return int(self.ends[window.cell(*start), window.side(start, end)] if owes_ford else window.cell(*end))

    def nodes_at(self, at: Hex) -> list[int]:
        cell = self.window.cell(*at)
        return [cell, *(self.size + np.flatnonzero(self.ford_cells == cell)).tolist()]

    def edges(self, node: int) -> tuple[list[float], list[float]]:
        """A node's six prices on foot, with no ford, and by boat."""
        cell = node if node < self.size else self.ford_cells[node - self.size]
        return self._foot[cell].tolist(), [inf] * 6 if self._boat is None else self._boat[cell].tolist()

    def by_boat(self, nodes: Ints, sides: Ints) -> Flags:
        """Of edges. It is better to row a boat than to carry it."""
        if self._boat is None:
            return np.zeros(nodes.size, bool)
        return np.asarray(self._boat[self.cells(nodes), sides] <= self.days[nodes, sides])
