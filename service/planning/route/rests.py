"""A search knows nothing of the rests that forced marches earn. This counts them along every way of its trees."""

from functools import lru_cache
from math import inf

import numpy as np

from service.arrays import Floats
from service.exact import Fraction, read_fraction
from service.planning.route.dijkstra import START, by_boat
from service.planning.route.search import Tree
from service.travel.fair import FairClock


@lru_cache(maxsize=1024)
def _exactly(days: float) -> Fraction:
    """The fraction that a search's rounded figure stands for."""
    return read_fraction(days).limit_denominator(10_000)


class Rests:
    """For the trees of one search, in the order in which it gives them."""

    def __init__(self, foot_weight: int) -> None:
        self._foot_weight = foot_weight
        self._clocks: dict[Tree, dict[int, FairClock]] = {}

    def days_to_each_node(self, tree: Tree) -> Floats:
        """From the party's present time."""
        network, reached = tree.network, np.flatnonzero(tree.times < inf)
        nodes = reached[tree.times[reached].argsort()]
        before = tree.before[nodes]
        starts = np.where(before == START, nodes, before)
        is_afloat = by_boat(network, tree.times, starts, nodes)
        weights = np.where(is_afloat | network.mobility.loses, 1, self._foot_weight)
        step_days = ((tree.times[nodes] - tree.times[starts]) / weights).round(9)

        clocks = self._clocks[tree] = {}
        rest_days = network.mobility.party.ordered.rest_days
        steps = zip(nodes.tolist(), before.tolist(), is_afloat.tolist(), step_days.tolist(), strict=True)
        for node, previous, afloat, days in steps:
            if previous == START:
                clocks[node] = self._at_the_start(tree, node)
            else:
                clocks[node] = clocks[previous].after(_exactly(days), 0 if afloat else rest_days)
        all_days = np.full(tree.times.size, inf)
        all_days[list(clocks)] = [float(clock.days) for clock in clocks.values()]
        return all_days

    def _at_the_start(self, tree: Tree, node: int) -> FairClock:
        if landed := tree.landed_from(node):
            return self._clocks[landed][node]
        way = tree.first_steps[node]
        clock = FairClock(way.start)
        for stage in way.stages:
            clock.cross(stage.stretch, stage.hexes)
        return clock
