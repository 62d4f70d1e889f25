"""Marks a reply against what is known of the picture."""

import cmath
import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.spatial import KDTree

from service.maps.picture.reading import read_picture
from tests.maps.picture.drawing import FILES, offset

_KINDS = {
    "water": ["sea"],
    "forest": ["heavy_forest", "jungle"],
    "open": ["fields"],
    "dry": ["scrub", "desert", "barren", "tundra"],
}


@cache
def reply_to_file(name):
    return read_picture((FILES / name).read_bytes())


def broad(terrain):
    return next((kind for kind, terrains in _KINDS.items() if terrain in terrains), terrain)


@dataclass
class Marks:
    grid_right: bool
    lost: float
    """The share of known hexes that the map leaves out."""
    extra: float
    """The map's hexes that are not known ones, as a share of those."""
    named_right: float
    """The share of the known hexes on the map that are right, if each group is named for its majority."""
    guessed_right: float
    """The same share, by broad kind, if every guess is kept."""


def centres(reply):
    """The pixel and the character of each place in the map's rows, by the formula in docs/pictures.md."""
    grid, layout = reply.grid, reply.map.layout
    turn, origin = cmath.rect(1, math.radians(grid.tilt_degrees)), offset(layout, grid.pitch, *reply.map.origin)
    return {
        (column, row): (complex(*grid.centre) + (offset(layout, grid.pitch, column, row) - origin) * turn, key)
        for row, keys in enumerate(reply.map.rows, reply.map.origin[1])
        for column, key in enumerate(keys, reply.map.origin[0])
    }


def mark(reply, drawn):
    """A grid is right if its tops and pitch are, and every known centre that it covers is within a fifth of a hex."""
    width, (right, bottom) = min(drawn.pitch), drawn.image.size
    found = [(point, key) for point, key in centres(reply).values() if key != " "]
    known = list(drawn.hexes.values())
    gaps, nearest = KDTree([(p.real, p.imag) for p, _ in found]).query([(p.real, p.imag) for p, _ in known])
    covered = gaps < 0.62 * width
    whole = np.array([min(p.real, p.imag, right - p.real, bottom - p.imag) > 0.4 * width for p, _ in known])
    groups = defaultdict(Counter)
    for (_, terrain), index, counts in zip(known, nearest, covered, strict=True):
        groups[found[index][1]][terrain] += int(counts)
    return Marks(
        grid_right=reply.map.layout.endswith("q") == drawn.flat
        and np.allclose(reply.grid.pitch, drawn.pitch, rtol=0.03)
        and bool(covered.any() and gaps[covered].max() < 0.2 * width),
        lost=(whole & ~covered).sum() / len(known),
        extra=(len(found) - covered.sum()) / len(known),
        named_right=sum(max(terrains.values()) for terrains in groups.values()) / max(1, covered.sum()),
        guessed_right=sum(
            hexes * (broad(terrain) == broad(reply.map.legend[key]))
            for key, terrains in groups.items()
            for terrain, hexes in terrains.items()
        )
        / max(1, covered.sum()),
    )
