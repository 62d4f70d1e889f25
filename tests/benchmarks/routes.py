"""A route with a canoe across 316 x 316 against igraph, in milliseconds"""

from math import inf

import igraph
import numpy as np
import orjson

from service.api.routes import RouteRequest
from service.maps.hexmap import Atlas
from service.maps.passages import Passages
from service.planning.route.bounds import Bounds
from service.planning.route.graph import Graph
from service.planning.route.network import Network
from service.planning.route.route import RouteAsked
from service.travel.state import State
from service.travel.steps import MapCourse
from tests.benchmarks.timing import app_call, by_turns, goal, heading, row
from tests.benchmarks.workloads import waterland
from tests.support import ask


def igraph_search(request):
    """Work to time, which gives the days: igraph's search of the very graphs that Hexfarer builds for the request.

    One is for having the canoe and one for having left it. An edge that costs nothing joins them wherever it lands,
    and joins each to one last node, at which igraph stops.
    """
    asked = RouteAsked(**RouteRequest().load(orjson.loads(orjson.dumps(request))))
    passages = Passages(Atlas(asked.map, asked.rule_set))
    prices = MapCourse(passages, asked, asked.aboard(State(hex=asked.start)), may_drift=False).prices
    graph = Graph(passages, prices.walking.party, [])
    nodes, edges, days = len(graph.ends), [], []
    for first, mobility in ((0, prices.fleet), (nodes, prices.walking)):
        layer = Network(graph, mobility, Bounds("open_sea")).days(np.zeros(graph.size))
        finite = np.flatnonzero(layer < inf)
        edges.append(first + np.column_stack((finite // 6, graph.ends.take(finite))))
        days.append(layer[finite])
    cells = graph.cells(np.arange(nodes))
    by_water = (graph.is_water | graph.has_river)[passages.around[cells]].any(axis=1)
    landings = np.flatnonzero(~graph.is_water[cells] & (by_water | (cells == passages.cell(*asked.start))))
    goals, end = np.array(graph.nodes_at(tuple(asked.to))), 2 * nodes
    free = [
        landings[:, None] + [0, nodes],
        *(np.column_stack((goals + first, 0 * goals + end)) for first in (0, nodes)),
    ]
    days = np.concatenate([*days, np.zeros(sum(map(len, free)))])
    both = igraph.Graph(end + 1, np.vstack(edges + free), directed=True, edge_attrs={"days": days.tolist()})
    return lambda: days[both.get_shortest_path(passages.cell(*asked.start), end, "days", output="epath")].sum()


def main():
    request = waterland(316) | {"open_sea": True}
    search = igraph_search(request)
    assert abs(search() - ask("routes", **request)["days"]) < 1e-5
    # A rule set that is written out is read anew, so no price is known from before.
    afresh = request | {"rule_set": {"base": "articles", "day": {"hours": 11}}}
    calls = app_call("/v1/routes", request), app_call("/v1/routes", afresh)
    ours, for_another, theirs = by_turns(*calls, search, seconds=4)
    heading("Party", "The whole request", "igraph's search alone", "Times as fast")
    row("The same as in the last request", ours, theirs, theirs / ours)
    row("A new one", for_another, theirs, theirs / for_another)
    goal("a route with a boat, times as fast as igraph's search alone", theirs / for_another, least=2)
