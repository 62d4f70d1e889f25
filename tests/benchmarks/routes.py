"""Routes against release 1.0.0 and against igraph, in milliseconds"""

import igraph
import numpy as np
import orjson

from service.api.routes import RouteRequest
from service.maps.hexmap import Atlas
from service.maps.passages import Passages
from service.planning.route.leads import Bounds
from service.planning.route.network import Network
from service.planning.route.route import RouteAsked
from service.travel.mover import Mover
from tests.benchmarks.release import now_and_released, released_reply
from tests.benchmarks.timing import app_call, by_turns, goal, heading, row
from tests.benchmarks.workloads import corner_to_corner, maze, waterland
from tests.random_maps import random_map
from tests.support import ask


def igraph_search(request):
    """Work to time, which gives the days: igraph's search of the very graph that Hexfarer builds for the request."""
    asked = RouteAsked(**RouteRequest().load(orjson.loads(orjson.dumps(request))))
    passages = Passages(Atlas(asked.map))
    network = Network(
        passages, steps := Mover(passages, asked, asked.state()), steps.mobility((0,)), Bounds("open_sea"), []
    )
    days = network.days(np.zeros(network.size))
    finite = np.flatnonzero(days < np.inf)
    days, edges = days[finite], np.column_stack((finite // 6, network.ends.take(finite)))
    graph = igraph.Graph(len(network.ends), edges, directed=True, edge_attrs={"days": days.tolist()})
    start, goals = passages.cell(*request["from"]), network.nodes_at(tuple(request["to"]))
    return lambda: min(days[path].sum() for path in graph.get_shortest_paths(start, goals, "days", output="epath"))


def main():
    # The release knew no coast, so its work is like this one's with the open sea allowed.
    boating, short = waterland(316), {"map": random_map(1, 500, 500), "from": [240, 250], "to": [260, 250]}
    days, search = ask("routes", **boating, open_sea=True)["days"], igraph_search(boating)
    assert abs(search() - days) < 1e-5
    assert abs(orjson.loads(released_reply("/v1/routes", boating))["days"] - days) < 1e-5
    cases = {
        "100 x 100, bare terrain, corner to corner": corner_to_corner(random_map(1, 100, 100)),
        "316 x 316, the same": corner_to_corner(random_map(1, 316, 316)),
        "100 x 100, with lakes, sea, rivers, roads and a canoe": waterland(100),
        "316 x 316, the same, with 79 rivers and 79 roads": boating,
        "316 x 316, a maze with a way of 50,000 hexes": maze(316),
        "500 x 500, a trip of 20 hexes": short,
    }
    heading("Map", "Now", "Release", "Times as fast")
    for name, request in cases.items():
        now, released = now_and_released("/v1/routes", request)
        row(name, now, released, released / now)
        if request is boating:
            against_release = released / now
    ours, theirs = by_turns(app_call("/v1/routes", boating | {"open_sea": True}), search, seconds=2)
    print(
        f"\nWith the canoe at 316 x 316, the whole request takes {ours:.1f} and igraph's search alone {theirs:.1f}.\n"
    )
    goal("with a boat at 316 x 316, times as fast as the release", against_release, least=2)
    goal("the whole request, times as fast as igraph's search alone", theirs / ours, least=2)
