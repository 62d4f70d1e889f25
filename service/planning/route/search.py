"""The quickest ways from where a party stands: with its boats, leaving them, or after fetching others."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from service.arrays import Flags, Floats, Ints
from service.errors import check_limit
from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.maps.passages import Passages
from service.planning.route.bounds import Bounds
from service.planning.route.dijkstra import SLACK, START, by_boat, soonest
from service.planning.route.graph import Graph
from service.planning.route.network import Network
from service.planning.route.so_far import WaySoFar
from service.travel.mobility import Mobility
from service.travel.state import State, boats_at
from service.travel.steps import ADRIFT, BY_BOAT, LEAVING_BOATS, ON_FOOT, MapCourse

NUDGE_DAYS = 2**-42


@dataclass(eq=False)
class Tree:
    """A search of one network. A way begins with a first step, or goes on from the tree in which it left its boats."""

    network: Network
    times: Floats
    before: Ints
    first_steps: dict[int, WaySoFar]
    landings: list[tuple["Tree", Flags]]
    """Other trees, each with the nodes at which it is the soonest ashore, unless a later one is."""

    def way_to(self, node: int) -> WaySoFar:
        nodes, earlier, before, graph = [], node, self.before.data, self.network.graph
        while earlier != START:
            nodes.append(earlier)
            earlier = before[earlier]
        path, first = np.fromiter(reversed(nodes), np.intp, len(nodes)), nodes[-1]
        afloat = ADRIFT if self.network.mobility.adrift else BY_BOAT
        is_afloat = by_boat(self.network, self.times, path[:-1], path[1:])
        letters = np.where(is_afloat, afloat.encode(), ON_FOOT.encode()).tobytes().decode()
        hexes = list(zip(*graph.window.hexes(graph.cells(path[1:])).T.tolist(), strict=True))
        if landed := self.landed_from(first):
            letters = LEAVING_BOATS + letters[1:] if letters and landed.network.mobility.boats else letters
            return landed.way_to(first).then(hexes, letters, self.times.item(node))
        return self.first_steps[first].then(hexes, letters, self.times.item(node))

    def landed_from(self, node: int) -> "Tree | None":
        """Of a node at which a way begins."""
        return next((tree for tree, is_soonest in reversed(self.landings) if is_soonest[node]), None)

    def reached_at(self, at: Hex) -> list[int]:
        """The nodes of a hex, the soonest first."""
        return sorted((node for node in self.network.graph.nodes_at(at) if self.times[node] < inf), key=self.times.item)

    def ways_to(self, at: Hex) -> list[WaySoFar]:
        return list(map(self.way_to, self.reached_at(at)))

    def time_at(self, at: Hex) -> float:
        return float(self.times[self.network.graph.nodes_at(at)].min())

    def ashore(self) -> Floats:
        """When, at each node, the party might walk away from its boats. To carry them on first would only be slower."""
        graph = self.network.graph
        reached = self.times < inf
        reached[: graph.size] &= ~graph.is_water
        nodes = np.flatnonzero(reached)
        if self.network.walks_ashore:
            before = self.before.take(nodes)
            came_from = graph.cells(np.maximum(before, 0))
            may_be_afloat = graph.is_water.take(came_from) | graph.has_river.take(came_from)
            nodes = nodes[may_be_afloat | (before == START)]
        times = np.full(self.times.size, inf)
        times[nodes] = self.times.take(nodes)
        return times


class RouteSearch:
    """Searches of one window of the map."""

    def __init__(self, window: Passages, course: MapCourse, bounds: Bounds, stops: Sequence[Hex]) -> None:
        self.window, self._course, self._bounds = window, course, bounds
        self.graph = Graph(window, course.prices.walking.party, stops)
        self._networks: dict[Mobility, Network] = {}

    def _network(self, mobility: Mobility) -> Network:
        if mobility not in self._networks:
            self._networks[mobility] = Network(self.graph, mobility, self._bounds)
        return self._networks[mobility]

    def _nudges(self, start: Hex, goal: Hex | None) -> Floats:
        """For each cell a tiny price, which grows with its distance from the straight line."""
        if not goal:
            return np.zeros(self.window.terrain.size)
        window, centres = self.window, self.window.layout.centres
        origin, target = centres(hex_array([start, goal]))
        normal = (target - origin)[::-1] * [1, -1] / max(1, np.hypot(*(target - origin)))
        first_row, first_column = np.arange(window.width), np.arange(window.height) * window.width
        across, down = ((centres(window.hexes(cells)) - origin) @ normal for cells in (first_row, first_column))
        return np.asarray((1 + np.abs(down[:, None] + (across - across[0])).ravel()) * NUDGE_DAYS)

    def _first_steps(self, ways: Sequence[WaySoFar]) -> dict[Mobility, dict[int, WaySoFar]]:
        """By the boats that are then with the party, the quickest way to each node that is one step on."""
        first_steps: dict[Mobility, dict[int, WaySoFar]] = {}
        for way in ways:
            for step, end in way.onward(self._bounds):
                best = first_steps.setdefault(self._course.afloat(end), {})
                node = self.graph.node(end.hex, end.came_from, bool(end.ford_left))
                if node not in best or step.days < best[node].days:
                    best[node] = step
        return first_steps

    def _trees(self, ways: Sequence[WaySoFar], goal: Hex | None, limit: float, is_last: bool) -> list[Tree]:
        """One for each set of boats that the party can have with it, and last the one for having none."""
        nudges, walking = self._nudges(ways[0].end.hex, goal), self._course.prices.walking
        goals = self.graph.nodes_at(goal) if goal and is_last else ()

        def starts(first_steps: dict[int, WaySoFar]) -> Floats:
            times = np.full(len(self.graph.ends), inf)
            times[list(first_steps)] = [way.days for way in first_steps.values()]
            return times

        def grown(mobility: Mobility, times: Floats) -> tuple[Network, Floats, Ints]:
            network = self._network(mobility)
            return network, *soonest(network, times, nudges, limit, goals)

        first_steps = self._first_steps(ways)
        afoot = first_steps.pop(walking, {})
        trees = [Tree(*grown(mobility, starts(steps)), steps, []) for mobility, steps in first_steps.items()]
        if goal and is_last and trees and not self._bounds.keeps:
            limit = min(limit, *(tree.time_at(goal) for tree in trees))
        soonest_ashore, landings = starts(afoot), []
        for tree in trees:
            times = tree.ashore()
            landings.append((tree, is_soonest := times < soonest_ashore - SLACK))
            soonest_ashore = np.where(is_soonest, times, soonest_ashore)
        if soonest_ashore.min() < inf and self._bounds.only != "boat":
            trees.append(Tree(*grown(walking, soonest_ashore), afoot, landings))
        return trees

    def _moorings(self, state: State) -> set[Hex]:
        """The hexes, other than the party's, in which boats wait that it may fetch and that are fit to use."""
        hexes = {at for at in state.moorings if at and self.window.holds(at)} - {
            state.hex,
            self._bounds.leaves_boats_at,
        }
        return {at for at in hexes if not self._course.prices.mobility(boats_at(state.moorings, at)).unfit}

    def trees(
        self, ways: Sequence[WaySoFar], goal: Hex | None = None, limit: float = inf, is_last: bool = False
    ) -> Iterator[Tree]:
        """From these ways; and then from each mooring, soonest first, while fetching its boats could still help."""
        waiting = dict.fromkeys(sorted(self._moorings(ways[0].end)), inf)
        quickest_there: dict[Hex, list[Tree]] = {at: [] for at in waiting}
        may_cut_short = is_last and not self._bounds.keeps
        for searches in range(1, len(waiting) + 2):
            check_limit(searches * self.graph.size, "moorings times hexes", "stops_times_hexes", "/state/boats")
            for tree in self._trees(ways, goal, limit, may_cut_short):
                yield tree
                if goal and may_cut_short:
                    limit = min(limit, tree.time_at(goal))
                for at, soonest_yet in waiting.items():
                    waiting[at] = min(soonest_yet, time := tree.time_at(at))
                    if time < inf and (searches == 1 or time < soonest_yet):
                        quickest_there[at].append(tree)
            mooring = min(waiting, key=waiting.__getitem__, default=None)
            if not mooring or waiting.pop(mooring) >= limit:
                return
            ways = [way for tree in quickest_there.pop(mooring) for way in tree.ways_to(mooring)]

    def to(self, ways: Sequence[WaySoFar], goal: Hex, is_last: bool) -> Iterator[WaySoFar]:
        """The quickest for each way of being at the goal, since leaving a boat may be quicker now and dearer later.

        The quickest comes first, and of equally quick ones that which has its boats. Each is traced when it is needed.
        """
        found: Iterable[WaySoFar]
        if ways[0].end.hex == goal:
            back = filter(None, (way.back_in_its_hex(self._bounds) for way in ways))
            found = sorted(back, key=lambda way: round(way.days, 6))
        else:
            ends = [(tree, node) for tree in self.trees(ways, goal, is_last=is_last) for node in tree.reached_at(goal)]
            ends.sort(key=lambda end: round(end[0].times.item(end[1]), 6))
            found = (tree.way_to(node) for tree, node in ends)
        return (way for way in found if not is_last or way.keeps(self._bounds.keeps))
