"""Routes against graph libraries, each building its graph for the request, in milliseconds"""

from functools import partial
from unittest.mock import patch

import networkx
import rustworkx

from service.planning import route
from service.rules.overland import TERRAINS
from tests.benchmarks.timing import goal, heading, in_app, milliseconds, row
from tests.benchmarks.workloads import corner_to_corner, maze, waterland
from tests.random_maps import LEGEND, neighbours, random_map
from tests.support import ask

MOVES = {letter: TERRAINS[name].moves for letter, name in LEGEND.items() if name in TERRAINS}
STEPS = [[(across - column, down) for across, down in neighbours("even-q", column, 0)] for column in (0, 1)]


def edges(rows):
    height, width, moves = len(rows), len(rows[0]), [MOVES[letter] for letter in "".join(rows)]
    return [
        (y * width + x, end, moves[end])
        for y in range(height)
        for x in range(width)
        for across, down in STEPS[(x + 1) % 2]
        if 0 <= x + across < width and 0 <= y + down < height
        for end in [(y + down) * width + x + across]
    ], len(moves) - 1


def by_rustworkx(rows):
    graph, (weighted, last) = rustworkx.PyDiGraph(), edges(rows)
    graph.extend_from_weighted_edge_list(weighted)
    return rustworkx.dijkstra_shortest_paths(graph, 0, last, weight_fn=float)[last]


def by_networkx(rows):
    graph, (weighted, last) = networkx.DiGraph(), edges(rows)
    graph.add_weighted_edges_from(weighted)
    return networkx.bidirectional_dijkstra(graph, 0, last)[1]


def main():
    heading("Map", "Hexfarer, whole request", "rustworkx", "networkx")
    times = {}
    for size in (100, 316):
        request = corner_to_corner(random_map(1, size, size))
        rows, days = request["map"]["rows"], ask("routes", **request)["days"]
        for peer in (by_rustworkx, by_networkx):
            assert sum(MOVES[rows[node // size][node % size]] for node in list(peer(rows))[1:]) == 4 * days
        times[size] = [
            in_app("/v1/routes", request),
            *(milliseconds(partial(peer, rows)) for peer in (by_rustworkx, by_networkx)),
        ]
        row(f"{size} x {size}, corner to corner", *times[size])
    for name, make in (("roads, rivers and a boat", waterland), ("a maze", maze)):
        for size in (100, 316):
            row(f"{size} x {size}, {name}", in_app("/v1/routes", make(size)), "", "")
    short = {"map": random_map(1, 500, 500), "from": [240, 250], "to": [260, 250]}
    windowed = in_app("/v1/routes", short)
    with patch.object(route, "_search", route.search_whole_map):
        whole = in_app("/v1/routes", short)
    row("500 x 500, a 20-hex trip", windowed, "", "")
    row("the same, searching the whole map", whole, "", "")
    print()
    goal("100 x 100, ms", times[100][0], 15)
    goal("times as fast as rustworkx at 316 x 316", times[316][1] / times[316][0], least=5)
    goal("times as fast as networkx at 316 x 316", times[316][2] / times[316][0], least=25)
    goal("times as fast as searching the whole map", whole / windowed, least=5)
