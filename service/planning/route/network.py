"""A window of the map as a graph, for a party that keeps the same boats with it. Prices are in days.

A node is a cell, in which the party is free to go on. After those come nodes for having walked into a river's hex,
where walking on costs the ford and embarking does not. Every node has six edges, of which some are infinite. A step
is 6 × its cell + its side.
"""

from collections.abc import Callable, Sequence
from math import inf
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.arrays import Floats, Ints
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.hexmap import LAKE, SEA
from service.maps.passages import GROUND, OPEN_SEA, OPPOSITES, RIVER, SIDE, SIDES, Passages
from service.planning.route.leads import Bounds
from service.travel.mobility import Mobility
from service.travel.prices import Going, Prices
from service.travel.state import By

_days = attrgetter("days")


class Network:
    """`ends[node, side]` is where an edge leads."""

    def __init__(
        self, window: Passages, prices: Prices, mobility: Mobility, bounds: Bounds, stops: Sequence[Hex]
    ) -> None:
        self.window, self._prices, self.mobility = window, prices, mobility
        self.size = window.terrain.size
        self.is_water = (window.terrain == LAKE) | (window.terrain == SEA)
        self._keeps_afloat = bounds.only == "boat"
        self.keeps_boats = not (mobility.adrift or mobility.why_not_carried or self._keeps_afloat)
        """Otherwise the party can walk only out of the water, and goes on from there in another network."""
        self._floats = bool(mobility.boats or mobility.adrift) and bounds.only != "foot"
        self._sails = (window.terrain == SEA) & (self._floats and bounds.way != "land")
        if bounds.way == "coast":
            self._sails &= window.marks & OPEN_SEA == 0
        headings = SEA * GROUND + SIDE * SIDES
        self._at_sea = (
            np.array([self._price(code, "boat") for code in headings.tolist()]) if self._sails.any() else None
        )

        self._special = np.flatnonzero(window.sides)
        """The steps that have a road or a river. Any other on land or lake has the price of the ground entered."""
        self._special_days = np.minimum(*self.prices(self._special))
        self._add_fords(stops)

    def _price(self, code: int, by: By, of: Callable[[Going], Fraction | None] = _days) -> float:
        days = of(going) if (going := self._prices.going(code, by, self.mobility)) else None
        return inf if days is None else float(days)

    def _table(self, codes: NDArray[Any], by: By, of: Callable[[Going], Fraction | None] = _days) -> Floats:
        """Prices by code, for those among these."""
        table = np.bincount(codes.ravel()).astype(float)
        present = np.flatnonzero(table)
        table[present] = [self._price(code, by, of) for code in present.tolist()]
        return table

    def prices(self, steps: Ints) -> tuple[Floats, Floats]:
        """On foot with no ford, and by boat."""
        window = self.window
        ends = window.around.take(steps)
        codes = window.sides.take(steps) | window.marks.take(ends)
        foot, boat = self._table(codes, "foot").take(codes), np.full(steps.shape, inf)
        if self._floats:
            inland = window.terrain.take(ends) != SEA
            boat[inland] = self._table(codes[inland], "boat").take(codes[inland])
        if self._at_sea is not None:
            at_sea = self._sails.take(ends)
            boat[at_sea] = self._at_sea[steps[at_sea] % 6]
        if not self.keeps_boats:
            ashore = ~self.is_water.take(steps // 6)
            foot[ashore] = inf
            boat[(ashore | ~self.is_water.take(ends)) & self.mobility.adrift] = inf
        if self._keeps_afloat:
            foot[boat < inf] = inf
        return foot, boat

    def _add_fords(self, stops: Sequence[Hex]) -> None:
        """Plain steps into a river's hex share a node. At a stop each has its own, since going back is free."""
        window = self.window
        rivers = np.flatnonzero(window.marks & RIVER)
        steps = 6 * window.around[rivers] + OPPOSITES
        codes = window.sides.take(steps) | window.marks[rivers, None]
        fords, entries = self._table(codes, "foot", attrgetter("ford_days")), self._table(codes, "foot")
        walked = ((fords > 0) & (entries < inf)).take(codes)
        own = walked & (
            (window.sides.take(steps) > 0) | np.isin(rivers, [window.cell(*stop) for stop in stops])[:, None]
        )
        plain = walked & ~own
        shared, (river, side) = np.flatnonzero(plain.any(axis=1)), own.nonzero()
        numbers = np.zeros(rivers.size, np.int32)
        numbers[shared] = self.size + np.arange(shared.size)

        self.ford_cells: Ints = rivers[np.concatenate((shared, river))]
        ford_codes = np.concatenate((window.marks[rivers[shared]], codes[river, side]))
        self.fords: Floats = fords.take(ford_codes)
        self.whole_fords: Floats = self.fords + entries.take(ford_codes)
        """What the step into the hex costs with its ford."""
        self.ends = np.empty((self.size + self.fords.size, 6), np.int32)
        self.ends[: self.size] = window.around
        self.ends.put(steps[plain], numbers.repeat(6)[plain.ravel()])
        self.ends.put(steps[own], self.size + shared.size + np.arange(river.size))
        self.ends[self.size :] = self.ends.take(self.ford_cells, axis=0)
        self.from_fords = self.prices(6 * self.ford_cells[:, None] + SIDES)

    def days(self, nudges: Floats, spare: int = 0) -> Floats:
        """Every edge's price, plus the nudge of the cell that it enters; and after those, so many spare places."""
        window, around = self.window, self.window.around
        days = np.empty(self.ends.size + spare)
        grounds = window.marks // GROUND
        by_ground = self._table(np.flatnonzero(np.bincount(grounds)) * GROUND, "foot")[::GROUND].copy()
        lake = self._price(LAKE * GROUND, "boat") if self._floats else inf
        by_ground[LAKE : LAKE + 1] = lake
        entering = by_ground.take(grounds) + nudges
        if self.keeps_boats:
            entering.take(around.ravel(), out=days[: around.size], mode="wrap")
        else:
            launching = np.where((window.terrain == LAKE) & (not self.mobility.adrift), entering, inf)
            launching.take(around.ravel(), out=days[: around.size], mode="wrap")
            days[: around.size].reshape(-1, 6)[self.is_water] = entering.take(around[self.is_water])
        if self._at_sea is not None:
            sea = np.flatnonzero(self._sails)
            steps, prices = 6 * around[sea] + OPPOSITES, self._at_sea[OPPOSITES] + nudges[sea, None]
            days.put(steps, np.where(self.is_water[steps // 6], prices, inf) if self.mobility.adrift else prices)
        days.put(self._special, self._special_days + nudges.take(around.take(self._special)))
        foot, boat = self.from_fords
        from_fords = np.minimum(foot + self.fords[:, None], boat) + nudges.take(around.take(self.ford_cells, axis=0))
        days[around.size : self.ends.size] = from_fords.ravel()
        return days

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
