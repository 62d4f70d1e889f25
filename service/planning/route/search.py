"""The quickest ways from where a party stands, stop by stop, with its boats or after fetching others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, inf

import numpy as np

from service.arrays import Floats, Ints
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.maps.passages import OPEN_SEA, Passages
from service.planning.route.dijkstra import SLACK, START, soonest
from service.planning.route.network import Network
from service.travel.mobility import Mobility, is_sea
from service.travel.place import MapStretch, Place, fair_time
from service.travel.state import Way
from service.travel.steps import Steps

_NUDGE_DAYS = 2**-42
_MOST_MOORINGS_TRIED = 4


@dataclass
class Lead:
    """A way from the party's place: the hexes entered, their letters, and about when it ends."""

    steps: Steps
    start: Place
    start_time: Fraction
    hexes: list[Hex]
    letters: str
    days: float

    def then(self, hexes: list[Hex], letters: str, days: float) -> "Lead":
        return Lead(self.steps, self.start, self.start_time, self.hexes + hexes, self.letters + letters, days)

    @cached_property
    def stretches(self) -> list[MapStretch]:
        return self.steps.along(self.start, self.hexes, self.letters)

    @property
    def place(self) -> Place:
        return self.stretches[-1].end if self.hexes else self.start

    @cached_property
    def time(self) -> Fraction:
        """Exactly, in days since the first dawn."""
        time = fair_time(self.start_time, self.stretches)
        assert time is not None
        return time


def first_steps(lead: Lead, way: Way) -> Iterator[tuple[Lead, Place]]:
    """Each step that the party could take next, and where it leaves them."""
    steps, place = lead.steps, lead.place
    for to in steps.passages.layout.neighbours(place.hex):
        for letter in steps.letters(place):
            stretches = list(steps.step(place, to, letter))
            barred = is_sea(stretches[-1].leg) and (
                way == "land" or (way == "coast" and steps.passages.has(to, OPEN_SEA))
            )
            if not barred and (time := fair_time(lead.time, stretches)) is not None:
                yield lead.then([to], letter, float(time)), stretches[-1].end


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
        letters = "".join(
            [("fd" if network.mobility.adrift else "fb")[boat] for boat in network.by_boat(path[:-1], sides).tolist()]
        )
        hexes = list(zip(*network.window.hexes(network.cells(path[1:])).T.tolist(), strict=True))
        lead = self.landings[first].lead(first) if first in self.landings else self.firsts[first]
        return lead.then(hexes, letters, self.times.item(node))


class Search:
    """Searches of one window of the map."""

    def __init__(self, window: Passages, steps: Steps, way: Way, stops: Sequence[Hex]) -> None:
        self.window, self._steps, self._way, self._stops = window, steps, way, stops
        self._networks: dict[Mobility, Network] = {}

    def _network(self, mobility: Mobility) -> Network:
        if mobility not in self._networks:
            self._networks[mobility] = Network(self.window, self._steps, mobility, self._way, self._stops)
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

    def trees(self, leads: Sequence[Lead], goal: Hex | None, limit: float = inf) -> list[Tree]:
        """One for each set of boats that the party can have with it, and last the one for having none."""
        walking = self._steps.mobility(())
        firsts: dict[Mobility, dict[int, Lead]] = {}
        for lead in leads:
            for step, place in first_steps(lead, self._way):
                mobility = self._steps.afloat(place)
                network = self._network(mobility)
                node = network.entered(lead.place.hex, place.hex, bool(place.ford_left))
                if step.days < firsts.setdefault(mobility, {}).get(node, step).days or node not in firsts[mobility]:
                    firsts[mobility][node] = step

        start, trees = leads[0].place.hex, []
        afoot = {node: lead.days for node, lead in firsts.get(walking, {}).items()}
        landings: dict[int, Tree] = {}
        for mobility in [each for each in firsts if each is not walking]:
            starts = {node: lead.days for node, lead in firsts[mobility].items()}
            trees.append(tree := Tree(*self._tree(mobility, starts, start, goal, limit), firsts[mobility], {}))
            for node, time in _ashore(tree):
                if time < afoot.get(node, inf) - SLACK:
                    afoot[node], landings[node] = time, tree
        if afoot:
            trees.append(Tree(*self._tree(walking, afoot, start, goal, limit), firsts.get(walking, {}), landings))
        return trees

    def _tree(
        self, mobility: Mobility, starts: dict[int, float], start: Hex, goal: Hex | None, limit: float
    ) -> tuple[Network, Floats, Ints]:
        network = self._network(mobility)
        goals = network.nodes_at(goal) if goal and network.keeps_boats else ()
        return network, *soonest(network, starts, self._nudges(start, goal), limit, goals)

    def _direct(self, leads: Sequence[Lead], goal: Hex) -> list[Lead]:
        """The quickest way for each way of being at the goal: leaving a boat may be quicker now and dearer later."""
        found = [at_hex(lead) for lead in leads if lead.place.hex == goal]
        if away := [lead for lead in leads if lead.place.hex != goal]:
            trees = self.trees(away, goal)
            found += [tree.lead(n) for tree in trees for n in tree.network.nodes_at(goal) if tree.times[n] < inf]
        return sorted(filter(None, found), key=lambda lead: lead.days)

    def fetching(self, leads: Sequence[Lead]) -> list[Lead]:
        """The leads, and others that go on from the quickest of them to where a boat waits."""
        place = leads[0].place
        return [*leads, *(lead for at in moorings_near(place, self.window) for lead in self._direct(leads[:1], at))]

    def to(self, leads: Sequence[Lead], goal: Hex) -> list[Lead]:
        """Quickest first."""
        return self._direct(self.fetching(leads), goal)


def at_hex(lead: Lead) -> Lead | None:
    """With the party back in its hex, if it was part-way out of it."""
    if not lead.place.toward:
        return lead
    time = fair_time(lead.time, lead.steps.step(lead.place, lead.place.hex, "f"))
    return None if time is None else lead.then([lead.place.hex], "f", float(time))


def moorings_near(place: Place, window: Passages) -> list[Hex]:
    """The nearest few hexes, other than the party's, in which boats wait."""
    hexes = [at for at in dict.fromkeys(place.moorings) if at and at != place.hex and window.holds(at)]
    distances = window.layout.distance(hex_array([place.hex]), hex_array(hexes)).tolist()
    return [at for _, at in sorted(zip(distances, hexes, strict=True))[:_MOST_MOORINGS_TRIED]]


def _ashore(tree: Tree) -> Iterator[tuple[int, float]]:
    """Where and when a party could walk away from boats that it cannot carry."""
    if tree.network.keeps_boats:
        return iter(())
    reached = tree.times < inf
    reached[: tree.network.size] &= ~tree.network.is_water
    return zip(np.flatnonzero(reached).tolist(), tree.times[reached].tolist(), strict=True)


def window_around(passages: Passages, hexes: Sequence[Hex], margin: int) -> Passages:
    """The whole map, unless a part of it will do that is much smaller."""
    atlas, points = passages.atlas, hex_array(hexes)
    first, last = (
        np.maximum(atlas.origin, points.min(axis=0) - margin),
        np.minimum(atlas.last, points.max(axis=0) + margin),
    )
    return passages if 2 * (last - first + 1).prod() > atlas.terrain.size else passages.window(first, last)


@dataclass
class DeadEnd:
    """The index of the stop that cannot be reached, and the search from the stop before."""

    stop: int
    leads: list[Lead]
    search: Search


def _through(window: Passages, start: Lead, stops: Sequence[Hex], way: Way) -> Lead | DeadEnd:
    search, leads = Search(window, start.steps, way, stops), [start]
    for index, stop in enumerate(stops):
        if not (onward := search.to(leads, stop)):
            return DeadEnd(index, leads, search)
        leads = onward
    return leads[0]


def quickest(start: Lead, stops: Sequence[Hex], way: Way) -> Lead | DeadEnd:
    """Searches a window around the stops, widened until no way that leaves it could be as quick."""
    passages, points = start.steps.passages, hex_array([start.place.hex, *stops])
    margin = int(passages.layout.distance(points[:-1], points[1:]).sum()) + 2
    while True:
        window = window_around(passages, [start.place.hex, *stops], margin)
        found = _through(window, start, stops, way)
        if window is passages:
            return found
        if isinstance(found, DeadEnd):
            margin *= 6
            continue
        # To leave the window and come back takes at least 2 × (margin + 1) steps, of which one may be nearly made.
        needed = ceil((found.days - start.days) / (2 * least_days(start)))
        if needed <= margin:
            return found
        margin = needed


def least_days(start: Lead) -> float:
    """No step that this party could take is cheaper."""
    steps, moorings = start.steps, start.place.moorings
    groups = {tuple(number for number, at in enumerate(moorings) if at == mooring) for mooring in set(moorings)}
    mobilities = {steps.afloat(start.place), *map(steps.mobility, groups)}
    codes = steps.passages.cheapest_codes()
    goings = [steps.going(code, "foot", steps.mobility(())) for code in codes]
    goings += [steps.going(code, "boat", mobility) for code in codes for mobility in mobilities]
    return float(min((going.days for going in goings if going and going.days), default=1))
