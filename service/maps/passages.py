"""Every step that a map allows, as arrays of bits, so that one step and a million are read the same way.

Cells are the hexes row by row, inside a border that is off the map. A side is an index of the grid's STEPS. A step's
code holds all that the rules ask about it, and `passage` spells a code out.
"""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.arrays import Flags, Ints
from service.exact import Fraction
from service.maps.grid import STEPS, Hex
from service.maps.hexmap import LAKE, OFF, OFF_MAP, SEA, Atlas, Links, hex_array
from service.rules.crossings import KINDS_KEPT, Passage, current_along
from service.rules.legs import HEX_MILES

ROAD, DOWNRIVER, UPRIVER, RIVER_EDGE, BRIDGE_BEHIND, LAKE_TO_PORT, SEA_TO_PORT = (1 << bit for bit in range(7))
"""The bits of a cell's side."""
RIVER, BRIDGE, OPEN_SEA, PORT, GROUND = (1 << bit for bit in range(7, 12))
"""The bits of the cell entered. GROUND counts its terrain, or after those a Surface with a price or a current."""
FROM_SEA, FROM_OPEN_SEA, SIDE = (1 << bit for bit in range(25, 28))
"""Bits that matter only at sea."""
SIDES, OPPOSITES = np.arange(6), np.roll(np.arange(6), 3)
Flow = tuple[str | int, int | Fraction]
"""Where a current flows to, and its miles a day."""


class Surface(NamedTuple):
    terrain: int
    moves: int | None = None
    current: Flow | None = None


@lru_cache(maxsize=KINDS_KEPT)
def _spelt_out(
    code: int,
    terrain: str,
    moves: int | None,
    current: Flow | None,
    heading: int,
    hex_miles: int | Fraction,
    road_bridges: bool,
) -> Passage:
    return Passage(
        terrain=terrain,
        moves=moves,
        hex_miles=None if hex_miles == HEX_MILES else hex_miles,
        road=bool(code & ROAD),
        flow="downriver" if code & DOWNRIVER else "upriver" if code & UPRIVER else None,
        river=bool(code & RIVER),
        river_edge=bool(code & RIVER_EDGE),
        bridge=bool(code & BRIDGE),
        bridge_behind=bool(code & BRIDGE_BEHIND),
        road_bridges=road_bridges,
        heading=heading,
        open_sea=bool(code & OPEN_SEA),
        from_sea=bool(code & FROM_SEA),
        from_open_sea=bool(code & FROM_OPEN_SEA),
        current_miles_per_day=current_along(heading, *current) if current else 0,
        port_from="sea" if code & SEA_TO_PORT else "lake" if code & LAKE_TO_PORT else None,
    )


def _is_land(terrain: NDArray[Any]) -> Flags:
    return np.asarray((terrain != LAKE) & (terrain != SEA) & (terrain != OFF))


class Passages:
    """The steps of a map, or of a window of it."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas, self.layout = atlas, atlas.layout
        self._frame(atlas.origin - 1, atlas.terrain)
        self._grounds = [Surface(terrain) for terrain in range(len(atlas.terrain_names))]
        self._passages: dict[int, Passage] = {}
        self.marks = np.multiply(self.terrain, GROUND, dtype=np.int32)
        if atlas.source.prices:
            self._set_prices()
        if atlas.source.currents:
            self._set_currents()
        self.sides = np.zeros((self.terrain.size, 6), np.uint8)
        self._link(atlas.roads, ROAD, ROAD)
        self._link(atlas.river_edges, RIVER_EDGE, RIVER_EDGE)
        self.marks[self._link(atlas.rivers, DOWNRIVER, UPRIVER)] |= RIVER
        self.marks[bridges := self._cells(atlas.bridges)] |= BRIDGE
        self.sides[bridges] |= BRIDGE_BEHIND
        self.has_open_sea = bool((self.terrain == SEA).any()) and bool((open_sea := self._open_sea()).any())
        if self.has_open_sea:
            self.marks[open_sea] |= OPEN_SEA
        if atlas.source.labels and not {"water", "sea"}.isdisjoint(atlas.source.legend.values()):
            self._mark_ports()

    def _frame(self, corner: Ints, terrain: NDArray[Any]) -> None:
        self._left, self._top = corner.tolist()
        self.height, self.width = len(terrain) + 2, len(terrain[0]) + 2
        bordered = np.full((self.height, self.width), OFF, np.int8)
        bordered[1:-1, 1:-1] = terrain
        self.terrain, self._terrain_bytes = bordered.ravel(), bordered.tobytes()
        per_lane, per_place = self.layout.swap(1, self.width)
        self._offsets = [[lanes * per_lane + places * per_place for lanes, places in steps] for steps in STEPS]

    def window(self, first: Ints, last: Ints) -> "Passages":
        """The part from one hex to another."""
        (left, top), (right, bottom) = first - self.atlas.origin, last - self.atlas.origin + 3
        part, shape, box = copy(self), (self.height, self.width), np.s_[top:bottom, left:right]
        vars(part).pop("around", None)
        part._frame(first - 1, self.terrain.reshape(shape)[box][1:-1, 1:-1])
        part.marks = np.where(part.terrain == OFF, OFF * GROUND, self.marks.reshape(shape)[box].ravel())
        part.sides = self.sides.reshape(*shape, 6)[box].reshape(-1, 6)
        return part

    def cell(self, column: Any, row: Any) -> Any:
        """Of a hex, or of arrays of them."""
        return (row - self._top) * self.width + column - self._left

    def hexes(self, cells: Ints) -> Ints:
        rows, columns = np.divmod(cells, self.width)
        return np.column_stack((columns + self._left, rows + self._top))

    def _cells(self, hexes: Ints) -> Ints:
        """Any that lie outside are put in the first cell of the border, which no step enters or leaves."""
        columns, rows = hexes[:, 0] - self._left, hexes[:, 1] - self._top
        inside = (columns.view(np.uint64) < self.width) & (rows.view(np.uint64) < self.height)
        return np.asarray((rows * self.width + columns) * inside)

    def _set_prices(self) -> None:
        grounds = {ground: index for index, ground in enumerate(self._grounds)}
        prices = self.atlas.source.prices
        for price, terrain in zip(
            prices, self.atlas.terrain_at(hex_array([each.hex for each in prices])).tolist(), strict=True
        ):
            if terrain not in (LAKE, SEA, OFF):
                self.marks[self.cell(*price.hex)] = GROUND * grounds.setdefault(
                    Surface(terrain, price.moves), len(grounds)
                )
        self._grounds = list(grounds)

    def _set_currents(self) -> None:
        """One for all the sea becomes part of the plain sea's ground."""
        marks = self.marks.reshape(self.height, self.width)[1:-1, 1:-1]
        for number, current in enumerate(self.atlas.source.currents):
            ground = Surface(SEA, current=(current.toward, current.miles_per_day))
            if current.hexes is None:
                self._grounds[SEA] = ground
            elif (where := self.atlas.currents == number).any():
                marks[where] = GROUND * len(self._grounds)
                self._grounds.append(ground)

    def _mark_ports(self) -> None:
        """A port is land with a public name that touches a lake or the sea."""
        named = hex_array(list(self.atlas.source.labels.values()))
        named = named[_is_land(self.terrain[self._cells(named)])]
        cells, (lanes, _) = self._cells(named), self.layout.swap(*named.T)
        around = cells[:, None] + np.array(self._offsets)[self.layout.shift(lanes)]
        for water, bit in ((LAKE, LAKE_TO_PORT), (SEA, SEA_TO_PORT)):
            ports, sides = (self.terrain[around] == water).nonzero()
            self.marks[cells[ports]] |= PORT
            self.sides[around[ports, sides], OPPOSITES[sides]] |= bit

    def _link(self, links: Links, forward: int, backward: int) -> Ints:
        """Marks the sides along some paths, and gives their cells."""
        if not links.hexes.size:
            return links.steps
        cells, bits = self._cells(links.hexes), self.sides.ravel()
        bits[6 * cells.take(links.steps) + links.sides] |= forward
        bits[6 * cells.take(links.steps + 1) + OPPOSITES.take(links.sides)] |= backward
        return cells

    def _shifted(self) -> Ints:
        """For each row and column, whether its lane is shifted. It broadcasts to the grid."""
        lanes, _ = self.layout.swap(self._left + np.arange(self.width), self._top + np.arange(self.height)[:, None])
        return np.asarray(self.layout.shift(lanes))

    def _open_sea(self) -> Flags:
        """The sea that touches no land."""
        land = np.pad(_is_land(self.terrain), reach := self.width + 1)
        plain, shifted = (
            np.any([land[reach + offset :][: self.terrain.size] for offset in offsets], axis=0).reshape(-1, self.width)
            for offsets in self._offsets
        )
        is_shifted = self._shifted() == 1
        return np.asarray((self.terrain == SEA) & ~(plain & ~is_shifted | shifted & is_shifted).ravel())

    @cached_property
    def around(self) -> Ints:
        """Each cell's six neighbours. Those of the border are of no use."""
        offsets = np.array(self._offsets)[np.atleast_2d(self._shifted())[:2]]
        two_rows = np.arange(2 * self.width).reshape(2, -1, 1) + offsets  # every other pair is like the first
        firsts = np.arange(0, self.terrain.size, 2 * self.width)
        around = (firsts[:, None] + two_rows.ravel()).reshape(-1, 6)[: self.terrain.size]
        for edge in (around[: self.width + 1], around[-self.width - 1 :]):
            edge[:] = 0
        return np.asarray(around)

    def passage(self, code: int) -> Passage:
        if not (passage := self._passages.get(code)):
            terrain, moves, current = self._grounds[code % FROM_SEA // GROUND]
            ground = self.atlas.terrain_names[terrain], moves, current
            source, heading = self.atlas.source, self.layout.heading(code // SIDE)
            passage = _spelt_out(code, *ground, heading, source.hex_miles, source.roads_bridge_rivers)
            self._passages[code] = passage
        return passage

    def side(self, start: Hex, end: Hex) -> int:
        """By which a step leaves a hex of the map for one of its neighbours."""
        offsets = self._offsets[self.layout.shift(start[0] if self.layout.flat else start[1])]
        return offsets.index((end[1] - start[1]) * self.width + end[0] - start[0])

    def code(self, start: Hex, end: Hex) -> int:
        cell, side, entered = self.cell(*start), self.side(start, end), self.cell(*end)
        code: int = self.sides.item(cell, side) | self.marks.item(entered)
        if self._terrain_bytes[entered] == SEA or code & SEA_TO_PORT:
            from_sea, from_open_sea = self._terrain_bytes[cell] == SEA, bool(self.marks.item(cell) & OPEN_SEA)
            code |= SIDE * side | FROM_SEA * from_sea | FROM_OPEN_SEA * from_open_sea
        return code

    def codes(self, path: Sequence[Hex]) -> Ints:
        """The `code` of each step, or its `code_within` if it stays. Those after a step off the map mean nothing."""
        if len(path) == 2 and path[1] in self.layout.neighbours(path[0]) and self.holds(path[0]):
            return np.array([self.code(*path)])
        hexes = hex_array(path)
        cells, sides = self._cells(hexes), self.layout.sides(hexes)
        behind, entered, stays = cells[:-1], cells[1:], sides < 0
        codes = self.sides[behind, sides] | self.marks[entered]
        at_sea = (self.terrain[entered] == SEA) | (codes & SEA_TO_PORT > 0)
        from_sea, from_open_sea = self.terrain[behind] == SEA, self.marks[behind] & OPEN_SEA > 0
        codes |= at_sea * (SIDE * sides | FROM_SEA * from_sea | FROM_OPEN_SEA * from_open_sea)
        codes[stays] = self.marks[entered[stays]] | FROM_SEA | SIDE * self.layout.flat
        return np.asarray(codes)

    @property
    def sea_grounds(self) -> list[int]:
        """The values of `marks // GROUND` that are sea: the plain sea's, then one for each current with hexes."""
        return [index for index, ground in enumerate(self._grounds) if ground.terrain == SEA]

    def code_within(self, at: Hex) -> int:
        """For staying in a hex of the sea, with the bow to the north or near it."""
        return int(self.marks.item(self.cell(*at)) | FROM_SEA | SIDE * self.layout.flat)

    def cheapest_codes(self) -> list[int]:
        """Steps of which one is the cheapest on this map for any party, under any rule set."""
        atlas, legend = self.atlas, set(self.atlas.source.legend.values())
        terrains = [
            index for index, name in enumerate(atlas.terrain_names) if name in legend and index not in (SEA, OFF)
        ]
        follows = [0] + [ROAD] * bool(atlas.roads.steps.size) + [DOWNRIVER] * bool(atlas.rivers.steps.size)
        codes = [terrain * GROUND + way for terrain in terrains for way in follows]
        priced = [(ground.moves, index) for index, ground in enumerate(self._grounds) if ground.moves]
        if priced:
            codes.append(min(priced)[1] * GROUND)
        if "sea" in legend and SEA in self._terrain_bytes:
            ways = [SEA_TO_PORT, *(ground * GROUND for ground in self.sea_grounds)]
            codes += [way + SIDE * side for way in ways for side in range(6)]
        return codes

    def holds(self, at: Hex) -> bool:
        return self.terrain_of(at) != OFF_MAP

    def terrain_of(self, at: Hex) -> str:
        column, row = at[0] - self._left, at[1] - self._top
        inside = 0 <= column < self.width and 0 <= row < self.height
        return self.atlas.terrain_names[self._terrain_bytes[row * self.width + column]] if inside else OFF_MAP

    def is_water(self, at: Hex) -> bool:
        return self.terrain_of(at) in ("water", "sea")

    def has(self, at: Hex, mark: int) -> bool:
        return bool(self.marks.item(self.cell(*at)) & mark)
