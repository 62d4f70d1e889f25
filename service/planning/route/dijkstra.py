"""The soonest time at each node of a network, and the node before it on the way there."""

from collections.abc import Collection
from heapq import heapify, heappop, heappush
from math import ceil, frexp, inf

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from service.arrays import Flags, Floats, Ints
from service.maps.passages import SIDES
from service.planning.route.graph import MOST_GATES
from service.planning.route.network import Network

SLACK = 1e-7
"""Days that count as nothing. They absorb rounding, and the nudges that favour a straight line."""
START = -1
"""What comes before the first node of a way."""
_LONGEST_WAIT_FOR_A_FORD = 2


def soonest(
    network: Network, starts: Floats, nudges: Floats, limit: float, goals: Collection[int] = ()
) -> tuple[Floats, Ints]:
    """Times are days since the first dawn, and `starts` has one for each node at which a way may begin.

    Entering a cell also costs its nudge. Only `goals`, if any, are needed.
    """
    if network.mobility.loses:
        return _waiting_for_dawn(network, starts, nudges, limit, set(goals))
    graph, firsts = network.graph, np.flatnonzero(starts < inf)
    nodes, edges = len(graph.ends), graph.ends.size
    entry_days, entry_ends, entry_rows = _entries(firsts, starts.take(firsts) + nudges[graph.cells(firsts)], nodes)
    days = network.days(nudges, spare=entry_days.size)
    days[edges:] = entry_days
    rows = np.concatenate((np.arange(0, edges + 1, 6, dtype=np.int32), edges + entry_rows), dtype=np.int32)
    source = nodes + entry_rows.size - 1
    matrix = csr_array((days, graph.ends_and(entry_ends), rows), (source + 1, source + 1))
    (times,), (before,) = dijkstra(matrix, indices=[source], return_predecessors=True, limit=limit + SLACK)
    before[firsts[before[firsts] >= nodes]] = START
    return times[:nodes], np.asarray(before[:nodes])


def _entries(firsts: Ints, times: Floats, nodes: int) -> tuple[Floats, Ints, Ints]:
    """Extra nodes, by which a search comes to each first node at its time: their edges' days and ends, and row ends.

    The last node is the source. It leads to gates, each of which lets in those who begin in one span of time. Were they
    all let in at once, the search's queue would be so long as to double its time.
    """
    span = 2.0 ** frexp(times.max(initial=0))[1] / MOST_GATES  # a power of two, so that nothing is rounded
    gates = (times / span).astype(np.uint8)
    order, sizes = gates.argsort(kind="stable"), np.bincount(gates)
    in_use = np.flatnonzero(sizes)
    days = np.concatenate(((times - span * gates).take(order), span * in_use), dtype=np.float64)
    ends = np.concatenate((firsts.take(order), nodes + np.arange(in_use.size)))
    return days, ends, np.append(sizes[in_use], in_use.size).cumsum()


def next_nodes(network: Network, goals: Collection[int], nudges: Floats) -> Ints:
    """For each node the next on the quickest way to a goal; below 0 at a goal, and where there is no way."""
    ends = network.graph.ends
    matrix = csr_array((network.days(nudges), ends.ravel(), np.arange(0, ends.size + 1, 6)), (len(ends), len(ends)))
    return np.asarray(dijkstra(matrix.T, indices=list(goals), return_predecessors=True, min_only=True)[1])


def _finished(time: float, days: float) -> float:
    """When a hex is done that is begun only if it can be finished that day."""
    dawn = (time + SLACK) // 1
    return time + days if time + days <= dawn + 1 + SLACK else dawn + 1 + days


def _from_a_ford(network: Network, node: int, time: float) -> list[tuple[float, float]]:
    """When each edge ends, on foot and by boat. A ford that does not fit in the day of entering is paid from dawn."""
    graph = network.graph
    number = node - graph.size
    ford, whole = graph.fords.item(number), network.whole_fords.item(number)
    walks_on = time + ford if SLACK < (time + SLACK / 2) % 1 <= 1 - ford + SLACK else ceil(time - SLACK) + whole
    foot, boat, at_sea = (rows[number].tolist() for rows in network.from_fords)
    return [
        (_finished(walks_on, walk) if walks_on < inf else inf, time + row if any_time else _finished(time, row))
        for walk, row, any_time in zip(foot, boat, at_sea, strict=True)
    ]


def by_boat(network: Network, times: Floats, nodes: Ints, ends: Ints) -> Flags:
    """Which of the edges from these nodes a search took afloat. It is better to row a boat than to carry it."""
    if not network.floats:
        return np.zeros(nodes.size, bool)
    sides = (network.graph.ends[nodes] == ends[:, None]).argmax(axis=1)
    foot, boat = network.prices(6 * network.graph.cells(nodes) + sides)
    for index in np.flatnonzero(nodes >= network.graph.size).tolist():
        node = nodes.item(index)
        if network.mobility.loses:
            foot[index], boat[index] = _from_a_ford(network, node, times.item(node))[sides[index]]
        else:
            foot[index] += network.ford_days[node - network.graph.size]
    return np.asarray(boat <= foot + SLACK)


def _waiting_for_dawn(
    network: Network, starts: Floats, nudges: Floats, limit: float, goals: set[int]
) -> tuple[Floats, Ints]:
    """Under the house rule that loses an unfinished hex, a step's price depends on the time of day."""
    nodes, days = len(network.graph.ends), network.days(0 * nudges).reshape(-1, 6)
    cells = network.graph.cells(np.arange(nodes))
    times, before, done, extras = [inf] * nodes, [START] * nodes, [False] * nodes, nudges[cells].tolist()
    any_time = network.needs_no_whole_hex(6 * cells[:, None] + SIDES)
    queue = [(starts.item(node), extras[node], node, START) for node in np.flatnonzero(starts < inf).tolist()]
    heapify(queue)
    while queue and queue[0][0] <= limit + SLACK:
        time, astray, node, previous = heappop(queue)
        if done[node]:
            continue
        times[node], before[node], done[node] = time, previous, True
        if node in goals:  # any other way of being here is worth knowing only if it saves a ford
            limit = min(limit, time + _LONGEST_WAIT_FOR_A_FORD)
        ends = network.graph.ends[node].tolist()
        if node < network.graph.size:
            edges = zip(ends, days[node].tolist(), any_time[node].tolist(), strict=True)
            arrivals = [inf if done[end] else time + d if free else _finished(time, d) for end, d, free in edges]
        else:
            arrivals = list(map(min, _from_a_ford(network, node, time)))
        for end, arrival in zip(ends, arrivals, strict=True):
            if arrival < inf and arrival <= times[end] + SLACK and not done[end]:
                times[end] = arrival = round(arrival, 9)
                heappush(queue, (arrival, astray + extras[end], end, node))
    return np.where(done, times, inf), np.array(before)
