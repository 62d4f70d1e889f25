"""A party that was lost finds its plan again, from where it truly is.

One search back from a goal serves every hex, so that hundreds of trials can lose and find their way as the party would.
"""

from dataclasses import replace

import numpy as np

from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.planning.route.bounds import Bounds
from service.planning.route.dijkstra import next_nodes
from service.planning.route.graph import Graph
from service.planning.route.network import Network
from service.planning.route.search import NUDGE_DAYS
from service.planning.route.ways import Found, find_way
from service.travel.state import Plan, State
from service.travel.steps import ON_FOOT, MapCourse, stops_after


class _WaysTo:
    """The quickest way on foot to one hex, from any other."""

    def __init__(self, course: MapCourse, goal: Hex, bounds: Bounds) -> None:
        passages, walking = course.passages, course.prices.walking
        self._goal, self._graph = goal, Graph(passages, walking.party, ())
        centres = passages.layout.centres(passages.hexes(np.arange(self._graph.size)))
        nudges = NUDGE_DAYS * np.hypot(*(centres - passages.layout.centres(hex_array([goal]))).T)
        network = Network(self._graph, walking, bounds)
        self._next = next_nodes(network, self._graph.nodes_at(goal), nudges)
        self._hexes = passages.hexes(self._graph.cells(np.arange(self._next.size)))
        self._steps: dict[int, tuple[int, Hex]] = {}

    def hexes_from(self, state: State) -> list[Hex] | None:
        hexes: list[Hex] = []
        node = self._graph.node(state.hex, state.came_from, bool(state.ford_left))
        while True:
            node, at = self._steps.get(node) or self._step_from(node)
            if node < 0:
                return hexes if hexes or state.hex == self._goal else None
            hexes.append(at)

    def _step_from(self, node: int) -> tuple[int, Hex]:
        following = self._next.item(node)
        column, row = self._hexes[max(0, following)].tolist()
        self._steps[node] = following, (column, row)
        return self._steps[node]


class Rejoining:
    """The party makes for the first place that its plan needs: a stop, the goal, or where it takes to its boats."""

    def __init__(self, open_sea: bool) -> None:
        self._open_sea = open_sea
        self._ways_to: dict[tuple[Hex, int | None], _WaysTo] = {}

    def __call__(self, course: MapCourse, state: State, believed: Hex) -> Plan:
        plan = state.plan
        assert plan
        hexes, letters = [believed, *plan.hexes[state.steps_done :]], plan.by[state.steps_done :]
        steps = len(letters) - len(letters.lstrip(ON_FOOT))
        via = stops_after(plan.via, state.hex)
        if via and via[0] in hexes[:steps]:
            steps = hexes.index(via[0])
        key = hexes[steps], state.survival if plan.surely else None
        if key not in self._ways_to:
            self._ways_to[key] = _WaysTo(course, key[0], Bounds("land", surely_with=key[1]))
        walk = self._ways_to[key].hexes_from(state) if via == plan.via else None
        if walk is not None:
            return replace(plan, hexes=walk + hexes[steps + 1 :], by=ON_FOOT * len(walk) + letters[steps:])
        plan = replace(plan, via=via)
        found = find_way(course, state, plan, self._open_sea, "/order/via")
        if isinstance(found, Found):
            return replace(plan, hexes=found.way.hexes, by=found.way.letters)
        return plan.with_no_way()
