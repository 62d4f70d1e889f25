"""The soonest time at each node of a network, and the node before it on the way there."""

from collections.abc import Collection, Mapping
from heapq import heapify, heappop, heappush
from math import ceil, inf

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from service.arrays import Floats, Ints
from service.maps.hexmap import SEA
from service.planning.route.network import Network

SLACK = 1e-7
"""Days that count as nothing. They absorb rounding, and the nudges that favour a straight line."""
START = -1
"""What comes before the first node of a way."""


def soonest(
    network: Network, starts: Mapping[int, float], nudges: Floats | None, limit: float, goals: Collection[int] = ()
) -> tuple[Floats, Ints]:
    """Times are days since the first dawn. Entering a node also costs its nudge. Only `goals`, if any, are needed."""
    if network.mobility.house.unfinished_hex == "lose":
        return _waiting_for_dawn(network, starts, nudges, limit, set(goals))
    source = len(network.ends)
    ends = np.concatenate((network.ends.ravel(), list(starts)), dtype=np.int32, casting="unsafe")
    days = np.concatenate((network.days.ravel(), list(starts.values())))
    if nudges is not None:
        days += nudges.take(ends)
    rows = np.append(np.arange(0, 6 * source + 1, 6, dtype=np.int32), np.int32(ends.size))
    graph = csr_array((days, ends, rows), (source + 1, source + 1))
    limit = min(limit + SLACK, np.finfo(float).max)
    times, before = dijkstra(graph, indices=[source], return_predecessors=True, min_only=True, limit=limit)[:2]
    before[before == source] = START
    return times[:-1], np.asarray(before[:-1])


def _finished(time: float, days: float) -> float:
    """When a hex is done that is begun only if it can be finished that day."""
    dawn = (time + SLACK) // 1
    return time + days if time + days <= dawn + 1 + SLACK else dawn + 1 + days


def _waiting_for_dawn(
    network: Network, starts: Mapping[int, float], nudges: Floats | None, limit: float, goals: set[int]
) -> tuple[Floats, Ints]:
    """Under the house rule that loses an unfinished hex, a step's price depends on the time of day."""
    size, nodes = network.size, len(network.ends)
    times, before, nudged = [inf] * nodes, [START] * nodes, [inf] * nodes
    extras = [0.0] * nodes if nudges is None else nudges.tolist()
    any_time = (network.is_water if network.mobility.adrift else network.window.terrain == SEA).tolist()
    queue = [(time, 0.0, node, START) for node, time in starts.items()]
    heapify(queue)
    while queue:
        time, astray, node, previous = heappop(queue)
        if time > limit + SLACK:
            break
        if nudged[node] < inf:
            continue
        times[node], before[node], nudged[node] = time, previous, astray
        if node in goals:  # any other way of being here is worth knowing only if it saves a ford
            limit = min(limit, time + 2)
        walks_on = time
        if node >= size:  # a ford that does not fit in the day of entering is paid from dawn, with the hex's own price
            ford, whole = network.fords.item(node - size), network.whole_fords.item(node - size)
            fits = SLACK < (time + SLACK / 2) % 1 <= 1 - ford + SLACK
            walks_on = time + ford if fits else ceil(time - SLACK) + whole
        for end, foot, boat in zip(network.ends[node].tolist(), *network.edges(node), strict=True):
            if nudged[end] == inf and (foot < inf or boat < inf):
                rowed = time + boat if end < size and any_time[end] else _finished(time, boat)
                arrival = min(rowed, _finished(walks_on, foot) if walks_on < inf else inf)
                if arrival <= times[end] + SLACK and arrival < inf:
                    times[end] = arrival = round(arrival, 9)
                    heappush(queue, (arrival, astray + extras[end], end, node))
    return np.where(np.array(nudged) < inf, times, inf), np.array(before)
