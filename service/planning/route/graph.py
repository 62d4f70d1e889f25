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
from service.planning.route.kinds import Cells, Steps
from service.rules.crossings import Passage, days_on_foot
from service.rules.party import Party

MOST_GATES = 256
"""The extra nodes by which a search enters the graph."""


def _fords(party: Party, passages: Sequence[Passage]) -> Floats:
    """Two rows: the days that walking on adds to each step, and the days of the whole step then."""
    entering = np.array([days_on_foot(party, each, False, False) for each in passages])
    whole = np.array([days_on_foot(party, each, True, False) for each in passages])
    return np.stack((np.subtract(whole, entering, out=np.zeros(whole.size), where=entering < inf), whole))


class Graph:
    """`ends[node, side]` is where an edge leads. The arrays of fords have an entry for each node after the cells."""

    def __init__(self, window: Passages, party: Party, stops: Sequence[Hex]) -> None:
        self.window, self.size, self.grounds = window, window.terrain.size, Cells(window)
        self.is_water = self.grounds.is_water
        self.has_river: Flags = window.marks & RIVER > 0

        # A step into a stop is set apart too, since going back from it crosses no river.
        is_marked = window.sides > 0
        stops_on_rivers = [cell for stop in stops if self.has_river[cell := window.cell(*stop)]]
        is_marked[window.around[stops_on_rivers], OPPOSITES] = True
        self.marked = marked = Steps(self.grounds, np.flatnonzero(is_marked))
        """The steps that have a road, a river or a port. Any other has the price of the ground entered."""

        # Plain steps into a river's hex share a node, and each marked one has its own.
        plain_fords, marked_fords = _fords(party, self.grounds.passages), _fords(party, marked.passages)
        shared = np.flatnonzero((plain_fords[0] > 0).take(self.grounds.which))
        own = np.flatnonzero((marked_fords[0] > 0).take(marked.which))
        self.ford_cells: Ints = np.concatenate((shared, marked.ends.take(own)))
        fords = plain_fords.take(self.grounds.which.take(shared), 1), marked_fords.take(marked.which.take(own), 1)
        self.fords, self.whole_fords = np.concatenate(fords, axis=1)

        entered, marked_ends = np.arange(self.size, dtype=np.int32), marked.ends.astype(np.int32)
        entered[shared] = self.size + np.arange(shared.size)
        marked_ends[own] = self.size + shared.size + np.arange(own.size)
        nodes = self.size + self.ford_cells.size
        self._ends_and_spare = np.empty(7 * nodes + MOST_GATES, np.int32)
        self.ends = self._ends_and_spare[: 6 * nodes].reshape(-1, 6)
        entered.take(window.around, out=self.ends[: self.size], mode="clip")
        self.ends.ravel()[marked.steps] = marked_ends
        self.ends[self.size :] = self.ends.take(self.ford_cells, axis=0)

    def ends_and(self, more: Ints) -> NDArray[np.int32]:
        """All the edges' ends in a row, and then up to one more for each node and gate. It spares a large copy."""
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
