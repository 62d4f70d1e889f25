"""A window of the map as a graph for scipy's Dijkstra.

Each cell has three nodes. On FOOT the party has paid for any river in the hex. AFLOAT it is in its boat. At the DOCK
it has walked into a river's hex without paying to cross, so it may only stop there or embark.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from service.arrays import Flags, Floats, Ints
from service.maps.grid import STEPS
from service.maps.hexmap import LAKE, OFF, SEA, Atlas
from service.planning.tariff import ALONG_RIVER, AT_SEA, BRIDGED, CROSSING, DOWNRIVER, ON_LAKE, ROAD, UPRIVER, Tariff

FOOT, AFLOAT, DOCK = _LAYERS = range(3)
_SIDES = np.arange(6)
_TICKS_A_HEX_ASTRAY = 8


@dataclass
class Way:
    """A route as its hexes, the code of each step between them, and its price."""

    hexes: Ints
    codes: Ints
    ticks: float


@dataclass
class DeadEnd:
    """The stop that cannot be reached, and every hex that can."""

    stop: int
    reached: Ints


class RouteGraph:
    """The hexes from `first` to `last`, lane by lane, inside a border of cells that are off the map."""

    def __init__(self, atlas: Atlas, tariff: Tariff, first: Ints, last: Ints, stops: Ints) -> None:
        self._atlas, self._tariff, self._first, self._last, self._layout = atlas, tariff, first, last, atlas.layout
        (left, top), (right, bottom) = first - atlas.origin, last - atlas.origin + 1
        window = atlas.terrain[top:bottom, left:right]
        window = np.pad(window.T if self._layout.flat else window, 1, constant_values=OFF)
        self._terrain, self._size, self._lane_length = window.ravel().astype(np.int64), window.size, window.shape[1]
        self._corner = self._layout.swap(*(first - 1).tolist())
        shifts = self._layout.shift(self._corner[0] + np.arange(len(window)))
        offsets = (np.array(STEPS) @ [self._lane_length, 1]).astype(np.int32)[shifts]
        around = np.arange(self._size, dtype=np.int32).reshape(*window.shape, 1) + offsets[:, None, :]
        self._around = around.clip(0, self._size - 1, out=around).reshape(-1, 6)

        self._road = self._sides(atlas.roads.starts, atlas.roads.ends) | self._sides(
            atlas.roads.ends, atlas.roads.starts
        )
        self._down, self._up = (
            self._sides(atlas.rivers.starts, atlas.rivers.ends),
            self._sides(atlas.rivers.ends, atlas.rivers.starts),
        )
        edges = atlas.river_edges
        self._edge = self._sides(edges.starts, edges.ends) | self._sides(edges.ends, edges.starts)
        self._river, self._bridge = self._marks(atlas.rivers.hexes), self._marks(atlas.bridges)
        self._stops, self._stop_hexes = self._cells(stops), stops
        self._build()

    def _inside(self, hexes: Ints) -> Flags:
        columns, rows = hexes.T
        (left, top), (right, bottom) = self._first, self._last
        return np.asarray((columns >= left) & (columns <= right) & (rows >= top) & (rows <= bottom))

    def _cells(self, hexes: Ints) -> Ints:
        lane, place = self._layout.swap(*hexes.T)
        return np.asarray((lane - self._corner[0]) * self._lane_length + place - self._corner[1])

    def _hexes(self, cells: Ints) -> Ints:
        lane, place = np.divmod(cells, self._lane_length)
        return np.column_stack(self._layout.swap(lane + self._corner[0], place + self._corner[1]))

    def _marks(self, hexes: Ints) -> Flags:
        marks = np.zeros(self._size, bool)
        marks[self._cells(hexes[self._inside(hexes)])] = True
        return marks

    def _sides(self, starts: Ints, ends: Ints) -> Flags:
        """For each cell and side, flattened, whether one of these steps leaves by it."""
        sides, inside = np.zeros(6 * self._size, bool), self._inside(starts)
        if inside.any():
            sides[6 * self._cells(starts[inside]) + self._layout.side(starts[inside], ends[inside])] = True
        return sides

    def _walk_codes(self, steps: Ints, walks_on: Flags | bool) -> Ints:
        """A step is 6 × its cell + its side. A river in the hex entered is crossed only by those who walk on."""
        start, end = steps // 6, self._around.take(steps)
        road, along = self._road[steps], self._down[steps] | self._up[steps]
        spared = self._bridge[end] | (road & self._atlas.source.roads_bridge_rivers)
        in_hex, at_edge = self._river[end] & ~along & walks_on, self._edge[steps]
        fords = 1 * (in_hex & ~spared) + (at_edge & ~spared & ~self._bridge[start])
        bridged = (in_hex | at_edge) & (fords == 0)
        return np.asarray(
            self._terrain[end] + ROAD * road + ALONG_RIVER * along + CROSSING * (fords + bridged) + BRIDGED * bridged
        )

    def _boat_codes(self, steps: Ints) -> Ints:
        terrain = self._terrain[self._around.take(steps)]
        ways = [terrain == SEA, terrain == LAKE, terrain == OFF, self._down[steps], self._up[steps]]
        return np.select(ways, [AT_SEA + steps % 6, ON_LAKE, OFF, DOWNRIVER, UPRIVER], OFF)

    def _steps_into(self, cells: Ints) -> Ints:
        return np.asarray(6 * self._around[cells] + (_SIDES + 3) % 6).ravel()

    def _build(self) -> None:
        """Six edges on foot from every cell, then the few others slotted in, then the edges of a starting node."""
        tariff, size, around = self._tariff, self._size, self._around.ravel()
        walk = tariff.ticks(self._terrain).take(around)
        special = self._road | self._down | self._up | self._edge
        special[self._steps_into(np.flatnonzero(self._river))] = True
        steps = np.flatnonzero(special)
        walk[steps] = tariff.ticks(self._walk_codes(steps, True))

        edges: list[tuple[Ints, Ints, Floats]] = []

        def connect(start: int, end: int, steps: Ints, ticks: Floats) -> None:
            steps, ticks = steps[ticks < np.inf], ticks[ticks < np.inf]
            edges.append((start * size + steps // 6, end * size + around.take(steps), ticks))

        goal = self._stops[-1:]
        docking = self._steps_into(np.flatnonzero(self._river) if tariff.carries else goal[self._river[goal]])
        docking_ticks = tariff.ticks(self._walk_codes(docking, False))
        connect(FOOT, DOCK, docking, docking_ticks)
        if tariff.floats:
            water = (self._terrain == LAKE) | (self._terrain == SEA)
            wet = water | self._river
            wet[self._stops[0]] = True
            boating = self._down | self._up
            boating[self._steps_into(np.flatnonzero(water))] = True
            steps = np.flatnonzero(boating)
            ticks, cells = tariff.ticks(self._boat_codes(steps)), steps // 6
            launches = [(AFLOAT, wet), (FOOT, ~water), (DOCK, self._river)]
            for layer, where in launches[: 3 if tariff.carries else 1]:
                connect(layer, AFLOAT, steps[where[cells]], ticks[where[cells]])
            landing = np.flatnonzero(wet.repeat(6) & (walk < np.inf))
            connect(AFLOAT, FOOT, landing, walk[landing])
            connect(AFLOAT, DOCK, docking[wet[docking // 6]], docking_ticks[wet[docking // 6]])

        self._source = len(_LAYERS) * size
        edges.append((np.full(len(_LAYERS), self._source), np.array(_LAYERS), np.zeros(len(_LAYERS))))
        starts, ends, ticks = (np.concatenate(part) for part in zip(*edges, strict=True))
        order, degrees = starts.argsort(kind="stable"), np.bincount(starts + 1).astype(np.int32)
        degrees[1 : size + 1] += 6
        slots = np.minimum(6 * (starts[order] + 1), around.size)
        self._pointers = degrees.cumsum(dtype=np.int32)
        self._ends, self._ticks = np.insert(around, slots, ends[order]), np.insert(walk, slots, ticks[order])

    def _astray(self, start: Ints, end: Ints) -> Floats:
        """For each node, the ticks that entering it adds: a few, and more the farther it is from the straight line."""
        lanes, places = self._size // self._lane_length, self._lane_length
        origin, target = self._layout.centres(np.array([start, end]))
        normal = (target - origin)[::-1] * [1, -1] / np.hypot(*(target - origin))
        heads = self._layout.centres(self._hexes(np.arange(lanes) * places))
        along = self._layout.centres(self._hexes(np.arange(places))) - heads[0]
        distance = np.abs(((heads - origin) * normal).sum(axis=1)[:, None] + (along * normal).sum(axis=1))
        ticks = np.rint(_TICKS_A_HEX_ASTRAY * (1 + distance.ravel()))
        return np.concatenate([ticks + (layer != AFLOAT) for layer in _LAYERS])  # better to row a boat than carry it

    def search(self) -> Way | DeadEnd:
        """Stop by stop, keeping each way of being at a stop: leaving the boat may be quicker now and dearer later."""
        layers = np.array(_LAYERS) * self._size
        ashore = self._terrain[self._stops[0]] not in (LAKE, SEA)
        arrivals = np.where([ashore, self._tariff.floats, False], 0.0, np.inf)
        trees = []
        for stop, ((start, end), hexes) in enumerate(
            zip(pairwise(self._stops), pairwise(self._stop_hexes), strict=True), 1
        ):
            if start == end:
                continue
            self._ends[-len(_LAYERS) :] = layers + start
            ticks = self._astray(*hexes).take(self._ends)
            ticks += self._ticks
            ticks[-len(_LAYERS) :] = arrivals + 1
            graph = csr_array((ticks, self._ends, self._pointers), (self._source + 1,) * 2)
            prices, tree = dijkstra(graph, indices=[self._source], return_predecessors=True, min_only=True)[:2]
            if np.isinf(arrivals := prices[layers + end]).all():
                reached = np.isfinite(prices[:-1]).reshape(len(_LAYERS), -1).any(axis=0)
                return DeadEnd(stop, self._hexes(np.flatnonzero(reached)))
            trees.append(tree)

        nodes = [int(layers[arrivals.argmin()] + self._stops[-1])]
        for tree in reversed(trees):
            while (before := tree.item(nodes[-1])) != self._source:
                nodes.append(before)
        layer, cells = np.divmod(np.array(nodes[::-1]), self._size)
        steps = 6 * cells[:-1] + (self._around[cells[:-1]] == cells[1:, None]).argmax(axis=1)
        codes = np.where(layer[1:] == AFLOAT, self._boat_codes(steps), self._walk_codes(steps, layer[1:] == FOOT))
        return Way(self._hexes(cells), codes, float(arrivals.min()) if trees else 0.0)
