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
        self._days_on_foot = days_on_foot(mobility.party)
        self._carries, self._is_weighed = bool(mobility.boats), bounds.has_weights

    # One kind of step

    def _on_foot(self, passage: Passage, from_water: bool) -> float:
        if not (self.walks_ashore or from_water):
            return inf
        days = self._days_on_foot(passage, False, self._carries and not from_water)
        if self._is_weighed and (leg := on_foot(passage, False, False)):
            return days * self._bounds.weight(leg, self.mobility)
        return days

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
        """Those two rows, with a column for each of these steps."""
        in_kinds = Steps(self._grounds, steps)
        return self._table(in_kinds.kinds).take(in_kinds.which, axis=1)

    @cached_property
    def from_fords(self) -> tuple[Floats, Floats, Flags]:
        """A row for each ford's node: its steps' `prices`, and which of them need no whole hex."""
        steps = 6 * self.graph.ford_cells[:, None] + SIDES
        foot, boat = self.prices(steps)
        return foot, boat, self.needs_no_whole_hex(steps)

    @cached_property
    def whole_fords(self) -> Floats:
        """For each ford's node, the whole step with its ford, which is paid if that has to wait for dawn."""
        days = [self._days_on_foot(each, True, self._carries and not afloat) for each, afloat in self.graph.kinds]
        return np.array(days).take(self.graph.ford_kinds)

    def needs_no_whole_hex(self, steps: Ints) -> Flags:
        """Which may be begun at any time of day, under the rule that loses an unfinished hex."""
        ends = self._window.around.take(steps)
        if self.mobility.adrift:
            return np.asarray(self.graph.is_water.take(ends))
        return self._grounds.is_by_sea(steps, ends) & self._sails

    # Every edge. A route with stops asks many times, so the tables of kinds are kept.

    @cached_property
    def _marked(self) -> Floats:
        return self._table(self.graph.marked.kinds)

    @cached_property
    def _by_ground(self) -> Floats:
        """Two rows: a plain step from land, and from water. Into the sea, that is for one heading alone."""
        kinds = [(passage, from_water) for from_water in (False, True) for passage in self._grounds.passages]
        return np.asarray(self._table(kinds).min(axis=0).reshape(2, -1))

    @cached_property
    def _into_the_sea(self) -> Floats:
        """A row for each ground, and a column for each side of the cell that is entered."""
        table = np.full((self._grounds.codes.size, 6), inf)
        for ground, passage in enumerate(self._grounds.passages):
            if passage.terrain == "sea":
                codes = self._grounds.codes[ground] + SIDE * OPPOSITES
                table[ground] = [self._by_boat(self._window.passage(code), True) for code in codes.tolist()]
        return table

    def days(self, nudges: Floats, spare: int = 0) -> Floats:
        """Every edge's price, plus the nudge of the cell that it enters; and after those, so many spare places."""
        graph, marked = self.graph, self.graph.marked
        days = np.empty(graph.ends.size + spare)
        by_node = days[: graph.ends.size].reshape(-1, 6)
        self._price_as_if_plain(by_node[: graph.size], nudges)
        (foot, boat), marked_nudges = self._marked, nudges.take(marked.ends)

        # From a ford, a boat pays as it does from the cell, and a walker pays the ford as well.
        afloat: Floats | float = inf
        if self.floats:
            days[marked.steps] = boat.take(marked.which) + marked_nudges
            afloat = np.where(self._may_float_from_fords, by_node.take(graph.ford_cells, axis=0), inf)
        days[marked.steps] = np.minimum(foot, boat).take(marked.which) + marked_nudges
        with_the_ford = by_node.take(graph.ford_cells, axis=0) + self.ford_days[:, None]
        np.minimum(with_the_ford, afloat, out=by_node[graph.size :])
        return days

    @property
    def _may_float_from_fords(self) -> Flags:
        """The steps into water, and the marked ones."""
        window, cells = self._window, self.graph.ford_cells
        into_water = self.graph.is_water.take(window.around.take(cells, axis=0))
        return np.asarray(into_water | (window.sides.take(cells, axis=0) > 0))

    def _price_as_if_plain(self, by_cell: Floats, nudges: Floats) -> None:
        around, grounds, (from_land, from_water) = self._window.around, self._grounds.which, self._by_ground
        (from_land.take(grounds) + nudges).take(around, out=by_cell, mode="clip")
        if self.mobility.boats or self.mobility.adrift:
            water = np.flatnonzero(self.graph.is_water)
            by_cell[water] = (from_water.take(grounds) + nudges).take(around.take(water, axis=0))
        if self._sails:
            sea = np.flatnonzero(self._grounds.is_sea)
            starts = around.take(sea, axis=0)
            prices = self._into_the_sea.take(grounds.take(sea), axis=0) + nudges[sea, None]
            if self.mobility.adrift:
                prices[~self.graph.is_water[starts]] = inf
            by_cell.ravel()[6 * starts + OPPOSITES] = prices
