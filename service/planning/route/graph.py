"""A window of the map as nodes and edges, whoever travels it.

A node is a cell, in which the party is free to go on. After those come nodes for having walked into a river's hex,
where walking on costs the ford and embarking does not. Every node has six edges, one a side.
"""

from collections.abc import Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from service.arrays import Flags, Floats, Ints
from service.maps.grid import Hex
from service.maps.passages import OPPOSITES, RIVER, Passages
from service.planning.route.kinds import Cells, Kind, Steps
from service.rules.crossings import Passage, days_on_foot
from service.rules.party import Party

MOST_GATES = 256
"""The extra nodes by which a search enters the graph."""


def _ford_days(party: Party, passages: Sequence[Passage]) -> Floats:
    """What walking on adds to each step."""
    days = days_on_foot(party)
    entering = np.array([days(each, False, False) for each in passages])
    walking_on = np.array([days(each, True, False) for each in passages])
    return np.asarray(np.subtract(walking_on, entering, out=np.zeros(entering.size), where=entering < inf))


class Graph:
    """`ends[node, side]` is where an edge leads. The arrays of fords have an entry for each node after the cells."""

    def __init__(self, window: Passages, party: Party, stops: Sequence[Hex]) -> None:
        self.window, self.size, self.grounds = window, window.terrain.size, Cells(window)
        self.is_water = self.grounds.is_water
        self.has_river: Flags = window.marks & RIVER > 0

        self.marked = marked = Steps(self.grounds, self._marked_steps(party, stops))
        """The steps that have a road, a river or a port. Any other has the price of the ground entered."""

        # Plain steps into a river's hex share a node, and each marked one has its own.
        plain_fords, marked_fords = _ford_days(party, self.grounds.passages), _ford_days(party, marked.passages)
        shared = np.flatnonzero((plain_fords > 0).take(self.grounds.which))
        own = np.flatnonzero((marked_fords > 0).take(marked.which))
        self.ford_cells: Ints = np.concatenate((shared, marked.ends.take(own)))
        self.kinds: list[Kind] = [*((each, False) for each in self.grounds.passages), *marked.kinds]
        self.ford_kinds = np.concatenate((self.grounds.which.take(shared), plain_fords.size + marked.which.take(own)))
        """The index among `kinds` of the step that leads to each."""
        self.fords: Floats = np.concatenate((plain_fords, marked_fords)).take(self.ford_kinds)

        entered, marked_ends = np.arange(self.size, dtype=np.int32), marked.ends.astype(np.int32)
        entered[shared] = self.size + np.arange(shared.size)
        marked_ends[own] = self.size + shared.size + np.arange(own.size)
        nodes = self.size + self.ford_cells.size
        self._ends_and_spare = np.empty(6 * nodes + nodes + MOST_GATES, np.int32)  # see `ends_and`
        self.ends = self._ends_and_spare[: 6 * nodes].reshape(-1, 6)
        entered.take(window.around, out=self.ends[: self.size], mode="clip")
        self.ends.ravel()[marked.steps] = marked_ends
        self.ends[self.size :] = self.ends.take(self.ford_cells, axis=0)

    def _marked_steps(self, party: Party, stops: Sequence[Hex]) -> Ints:
        """Some steps into a river's hex are set apart too, since what follows them differs."""
        window, is_marked = self.window, self.window.sides > 0
        stops_on_rivers = [cell for stop in stops if self.has_river[cell := window.cell(*stop)]]
        is_marked[window.around[stops_on_rivers], OPPOSITES] = True  # going back from a stop crosses no river
        if party.house.unfinished_hex == "lose":  # boats are not carried out of the water, which may let a ford fit
            is_marked |= self.is_water[:, None] & self.has_river.take(window.around)
        return np.flatnonzero(is_marked)

    def ends_and(self, more: Ints) -> NDArray[np.int32]:
        """All the edges' ends in a row, and then up to one more for each node and gate.

        To spare a large copy, each call writes over the last one's.
        """
        ends = self._ends_and_spare[: self.ends.size + more.size]
        ends[self.ends.size :] = more
        return ends

    def cells(self, nodes: Ints) -> Ints:
        cells, at_fords = nodes.copy(), nodes >= self.size
        cells[at_fords] = self.ford_cells[nodes[at_fords] - self.size]
        return cells

    def node(self, at: Hex, came_from: Hex | None, owes_ford: bool) -> int:
        window = self.window
        if owes_ford and came_from:
            return int(self.ends[window.cell(*came_from), window.side(came_from, at)])
        return int(window.cell(*at))

    def nodes_at(self, at: Hex) -> list[int]:
        cell = self.window.cell(*at)
        return [cell, *(self.size + np.flatnonzero(self.ford_cells == cell)).tolist()]
