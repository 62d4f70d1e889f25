"""The quickest ways from where a party stands, stop by stop, with its boats or after fetching others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from service.arrays import Floats, Ints
from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.maps.passages import Passages
from service.planning.route.dijkstra import SLACK, START, by_boat, soonest
from service.planning.route.leads import Bounds, Lead
from service.planning.route.network import Network
from service.travel.mobility import Mobility
from service.travel.mover import ADRIFT, BY_BOAT, ON_FOOT, Mover
from service.travel.place import Place

_NUDGE_DAYS = 2**-42
_MOST_MOORINGS_TRIED = 4


@dataclass
class Tree:
    """A search of one network. A way begins with a first step, or goes on from the tree in which it left its boats."""

    network: Network
    times: Floats
    before: Ints
    firsts: dict[int, Lead]
    landings: dict[int, "Tree"]

    def lead(self, node: int) -> Lead:
        nodes, network = [node], self.network
        while (previous := self.before.item(nodes[-1])) != START:
            nodes.append(previous)
        path, first = np.array(nodes[::-1]), nodes[-1]
        sides = (network.ends[path[:-1]] == path[1:, None]).argmax(axis=1)
        afloat = ADRIFT if network.mobility.adrift else BY_BOAT
        letters = "".join(
            [afloat if boat else ON_FOOT for boat in by_boat(network, self.times, path[:-1], sides).tolist()]
        )
        hexes = list(zip(*network.window.hexes(network.cells(path[1:])).T.tolist(), strict=True))
        lead = self.landings[first].lead(first) if first in self.landings else self.firsts[first]
        return lead.then(hexes, letters, self.times.item(node))


class Search:
    """Searches of one window of the map."""

    def __init__(self, window: Passages, mover: Mover, bounds: Bounds, stops: Sequence[Hex]) -> None:
        self.window, self._mover, self._bounds, self._stops = window, mover, bounds, stops
        self._networks: dict[Mobility, Network] = {}

    def _network(self, mobility: Mobility) -> Network:
        if mobility not in self._networks:
            self._networks[mobility] = Network(self.window, self._mover, mobility, self._bounds, self._stops)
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
        return np.asarray((1 + np.abs(down[:, None] + (across - across[0])).ravel()) * _NUDGE_DAYS)

    def _first_steps(self, leads: Sequence[Lead]) -> dict[Mobility, dict[int, Lead]]:
        """By the boats that are then with the party, the quickest lead to each node that is one step on."""
        firsts: dict[Mobility, dict[int, Lead]] = {}
        for lead in leads:
            for step, place in lead.onward(self._bounds):
                mobility = self._mover.afloat(place)
                node = self._network(mobility).entered(lead.place.hex, place.hex, bool(place.ford_left))
                best = firsts.setdefault(mobility, {})
                if node not in best or step.days < best[node].days:
                    best[node] = step
        return firsts

    def trees(self, leads: Sequence[Lead], goal: Hex | None, limit: float = inf) -> list[Tree]:
        """One for each set of boats that the party can have with it, and last the one for having none."""
        nudges, walking = self._nudges(leads[0].place.hex, goal), self._mover.mobility(())

        def grown(mobility: Mobility, firsts: dict[int, Lead], landings: dict[int, Tree]) -> Tree:
            network = self._network(mobility)
            starts = {node: lead.days for node, lead in firsts.items()}
            starts |= {node: tree.times.item(node) for node, tree in landings.items()}
            goals = network.nodes_at(goal) if goal and network.keeps_boats else ()
            return Tree(network, *soonest(network, starts, nudges, limit, goals), firsts, landings)

        firsts = self._first_steps(leads)
        afoot = firsts.pop(walking, {})
        trees = [grown(mobility, steps, {}) for mobility, steps in firsts.items()]
        soonest_ashore, landings = {node: lead.days for node, lead in afoot.items()}, dict[int, Tree]()
        for tree in trees:
            for node, time in _ashore(tree):
                if time < soonest_ashore.get(node, inf) - SLACK:
                    soonest_ashore[node], landings[node] = time, tree
        walks = soonest_ashore and self._bounds.only != "boat"
        return [*trees, grown(walking, afoot, landings)] if walks else trees

    def _direct(self, leads: Sequence[Lead], goal: Hex) -> list[Lead]:
        """The quickest way for each way of being at the goal: leaving a boat may be quicker now and dearer later."""
        found = [lead.back_in_its_hex() for lead in leads if lead.place.hex == goal]
        if away := [lead for lead in leads if lead.place.hex != goal]:
            trees = self.trees(away, goal)
            found += [tree.lead(n) for tree in trees for n in tree.network.nodes_at(goal) if tree.times[n] < inf]
        return sorted(filter(None, found), key=lambda lead: lead.days)

    def _moorings_near(self, place: Place) -> list[Hex]:
        """The nearest few hexes, other than the party's, in which boats wait that are fit to use."""
        hexes = [at for at in dict.fromkeys(place.moorings) if at and at != place.hex and self.window.holds(at)]
        hexes = [at for at in hexes if not self._mover.mobility(place.boats_waiting_at(at)).unfit]
        distances = self.window.layout.distance(hex_array([place.hex]), hex_array(hexes)).tolist()
        return [at for _, at in sorted(zip(distances, hexes, strict=True))[:_MOST_MOORINGS_TRIED]]

    def fetching(self, leads: Sequence[Lead]) -> list[Lead]:
        """The leads, and others that go on from the quickest of them to where a boat waits."""
        place = leads[0].place
        return [*leads, *(lead for at in self._moorings_near(place) for lead in self._direct(leads[:1], at))]

    def to(self, leads: Sequence[Lead], goal: Hex) -> list[Lead]:
        """Quickest first."""
        return self._direct(self.fetching(leads), goal)


def _ashore(tree: Tree) -> Iterator[tuple[int, float]]:
    """Where and when a party could walk away from boats that it cannot carry."""
    if tree.network.keeps_boats:
        return iter(())
    reached = tree.times < inf
    reached[: tree.network.size] &= ~tree.network.is_water
    return zip(np.flatnonzero(reached).tolist(), tree.times[reached].tolist(), strict=True)
