"""A graph with its prices in days, for a party that keeps the same boats with it. A barred edge is infinite."""

from collections.abc import Sequence
from functools import cached_property
from itertools import starmap
from math import inf

import numpy as np

from service.arrays import Flags, Floats, Ints
from service.maps.passages import OPPOSITES, SIDE, SIDES
from service.planning.route.bounds import Bounds
from service.planning.route.graph import Graph
from service.planning.route.kinds import Kind, Steps
from service.rules.crossings import Passage, by_boat, days_on_foot, on_foot
from service.travel.mobility import Mobility


class Network:
    def __init__(self, graph: Graph, mobility: Mobility, bounds: Bounds) -> None:
        self.graph, self.mobility, self._bounds = graph, mobility, bounds
        self._window, self._grounds = graph.window, graph.grounds
        self.walks_ashore = not (mobility.adrift or mobility.why_not_carried or bounds.only == "boat")
        """Otherwise the party walks only out of the water, and goes on from there in a network with no boats."""
        self.floats = bool(mobility.boats or mobility.adrift) and bounds.only != "foot"
        self._sails = self.floats and bounds.way != "land"
        self.ford_days = graph.fords * (1 if mobility.loses else bounds.foot_weight)
        self._carries, self._is_weighed = bool(mobility.boats), bounds.foot_weight > 1 or bounds.surely_with is not None

    # One kind of step

    def _on_foot(self, passage: Passage, from_water: bool) -> float:
        if not (self.walks_ashore or from_water):
            return inf
        days = days_on_foot(self.mobility.party, passage, False, self._carries and not from_water)
        leg = self._is_weighed and on_foot(passage, False, False)
        return days * self._bounds.weight(leg, self.mobility) if leg else days

    def _by_boat(self, passage: Passage, from_water: bool) -> float:
        mobility = self.mobility
        if not (leg := by_boat(passage, mobility.rolls_stability)):
            return inf
        if mobility.adrift and not (from_water and passage.terrain in ("water", "sea")):
            return inf
        if leg.water == "sea" and (not self._sails or (passage.open_sea and self._bounds.way == "coast")):
            return inf
        return float(mobility.fair_days(leg) or inf)

    # Many steps

    def _table(self, kinds: Sequence[Kind]) -> Floats:
        """Two rows: on foot with no ford, and by boat."""
        foot = list(starmap(self._on_foot, kinds))
        table = np.array([foot, list(starmap(self._by_boat, kinds)) if self.floats else [inf] * len(kinds)])
        if self._bounds.only == "boat":
            table[0, table[1] < inf] = inf
        return table

    def prices(self, steps: Ints) -> Floats:
        """The same for each of these steps."""
        in_kinds = Steps(self._grounds, steps)
        return self._table(in_kinds.kinds).take(in_kinds.which, axis=1)

    @cached_property
    def from_fords(self) -> tuple[Floats, Floats, Flags]:
        """A row for each ford's node: its steps' `prices`, and which of them need no whole hex."""
        steps = 6 * self.graph.ford_cells[:, None] + SIDES
        foot, boat = self.prices(steps)
        return foot, boat, self.needs_no_whole_hex(steps)

    def needs_no_whole_hex(self, steps: Ints) -> Flags:
        """Which may be begun at any time of day, under the rule that loses an unfinished hex."""
        ends = self._window.around.take(steps)
        if self.mobility.adrift:
            return np.asarray(self.graph.is_water.take(ends))
        return self._grounds.is_by_sea(steps, ends) & self._sails

    # Every edge

    def days(self, nudges: Floats, spare: int = 0) -> Floats:
        """Every edge's price, plus the nudge of the cell that it enters; and after those, so many spare places."""
        graph, around, marked, fords = self.graph, self._window.around, self.graph.marked, self.graph.ford_cells
        days = np.empty(graph.ends.size + spare)
        by_node = days[: graph.ends.size].reshape(-1, 6)
        self._entering(nudges, from_water=False).take(around, out=by_node[: graph.size], mode="clip")
        if self.mobility.boats or self.mobility.adrift:
            water = np.flatnonzero(graph.is_water)
            by_node[water] = self._entering(nudges, from_water=True).take(around.take(water, axis=0))
        if self._sails:
            self._price_the_sea(days, nudges)
        (foot, boat), marked_nudges = self._table(marked.kinds), nudges.take(marked.ends)
        afloat: Floats | float = inf
        if self.floats:  # for a moment, marked steps and those into water have the boat's price
            days[marked.steps] = boat.take(marked.which) + marked_nudges
            may_float = graph.is_water.take(around.take(fords, axis=0)) | (self._window.sides.take(fords, axis=0) > 0)
            afloat = np.where(may_float, by_node.take(fords, axis=0), inf)
        days[marked.steps] = np.minimum(foot, boat).take(marked.which) + marked_nudges

        # From a ford, a step costs the ford as well, unless a boat can make it.
        np.minimum(by_node.take(fords, axis=0) + self.ford_days[:, None], afloat, out=by_node[graph.size :])
        return days

    def _entering(self, nudges: Floats, from_water: bool) -> Floats:
        """For each cell, a step into it that is not marked. At sea that is for one heading alone."""
        by_ground = self._table([(passage, from_water) for passage in self._grounds.passages]).min(axis=0)
        return np.asarray(by_ground.take(self._grounds.which) + nudges)

    def _price_the_sea(self, days: Floats, nudges: Floats) -> None:
        """Each step into it, by its current and its heading."""
        sea = np.flatnonzero(self._grounds.is_sea)
        grounds, starts = self._grounds.which.take(sea), self._window.around.take(sea, axis=0)
        by_ground = np.empty((self._grounds.codes.size, 6))
        for ground in np.flatnonzero(np.bincount(grounds)).tolist():
            codes = self._grounds.codes[ground] + SIDE * OPPOSITES
            by_ground[ground] = [self._by_boat(self._window.passage(code), True) for code in codes.tolist()]
        prices = by_ground.take(grounds, axis=0) + nudges[sea, None]
        if self.mobility.adrift:
            prices[~self.graph.is_water[starts]] = inf
        days[6 * starts + OPPOSITES] = prices
