"""A hurricane's drift, traced over the map."""

from dataclasses import dataclass
from functools import partial
from math import cos, radians, sin

import numpy as np

from service.dice import Dice
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP, hex_array
from service.maps.passages import Passages
from service.rules.answer import Step
from service.rules.storms import Drift, is_wrecked
from service.words import count


@dataclass
class Drifted:
    hexes: list[Hex]
    """From where it began."""
    ashore: bool
    wrecked: list[int]
    steps: list[Step]


def _line(passages: Passages, start: Hex, drift: Drift) -> list[Hex]:
    """The hexes under the drift, up to the first land or the edge of the map."""
    layout, angle = passages.layout, radians(drift.heading)
    origin, direction = layout.centres(hex_array([start]))[0], np.array([sin(angle), -cos(angle)])
    hexes = [start]
    for distance in range(1, round(drift.miles / passages.atlas.source.hex_miles) + 1):
        around = layout.neighbours(hexes[-1])
        gaps = np.hypot(*(layout.centres(hex_array(around)) - origin - distance * direction).T)
        if passages.terrain_of(nearest := around[int(gaps.round(6).argmin())]) == OFF_MAP:
            break
        hexes.append(nearest)
        if not passages.is_water(nearest):
            break
    return hexes


def trace(passages: Passages, start: Hex, drift: Drift, boats: list[int], dice: Dice, day: int) -> Drifted:
    """`start` is a hex of sea. Each boat that is driven on to land makes its own wreck roll."""
    hexes = _line(passages, start, drift)
    ashore = not passages.is_water(hexes[-1])
    cut_short = len(hexes) <= round(drift.miles / passages.atlas.source.hex_miles)
    end = "land" if ashore else "the edge of the map" if cut_short else "its end"
    text = f"The drift crosses {count(len(hexes) - 1, 'hex')} to {end} at {hex_name(hexes[-1])}."
    steps = [Step("after-a-mishap", text)]
    wrecked = [boat for boat in boats if ashore and is_wrecked(partial(dice.roll, day=day, index=boat), steps)]
    return Drifted(hexes, ashore, wrecked, steps)
