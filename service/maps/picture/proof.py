"""Whether a grid is the one that the picture shows."""

from dataclasses import dataclass

import numpy as np

from service.arrays import Flags, Ints
from service.maps.picture.fitting import some_hexes
from service.maps.picture.lattice import NEIGHBOURS, Lattice
from service.maps.picture.pixels import Picture, Points
from service.maps.picture.sides import measure_sides

_LEAST_SURENESS = 2.0
_MOST_ASTRAY = 0.02
"""Hexes that lie elsewhere than the grid says, as a share of those that lie on it."""


@dataclass(frozen=True)
class Evidence:
    lattice: Lattice
    sureness: float
    """In standard deviations above chance, for the kind of corner that shows least."""
    share: float
    """Of the grid's corners, those that the picture shows."""

    @property
    def proves(self) -> bool:
        return self.sureness >= _LEAST_SURENESS


def evidence_for(picture: Picture, lattice: Lattice, most_hexes: int = 800, reach: float = np.inf) -> Evidence:
    """Counts corners, where two drawn sides meet. Frames, rules and square grids have sides, but no such corners.

    Chance is the count for the same grid centred on its own corners. A grid of triangles scores as well there.
    """
    hexes = some_hexes(picture, lattice, most_hexes, reach)

    def corners(moved: float) -> Ints:
        drawn = measure_sides(picture, lattice, hexes + moved, 4).drawn
        return np.asarray((drawn[:, :-1] & drawn[:, 1:]).sum(axis=0))

    shown = corners(0)
    if not shown.all():
        return Evidence(lattice, 0, 0)
    chance = (corners(2 / 3) + corners(-2 / 3)) / 2
    sureness = (shown - 3 * chance) / np.sqrt(shown + chance)
    return Evidence(lattice, float(sureness.min()), float(shown.mean() / len(hexes)))


def is_uneven(picture: Picture, lattice: Lattice) -> bool:
    """Whether the grid fits only part of the map, as in a slanting photo or two pages with a gap between.

    Where it does not fit, it is slid about. Finding a hex there, among others, shows that it is wrong there.
    """

    def outlined(hexes: Points) -> Flags:
        if not hexes.size:
            return np.zeros(hexes.shape, bool)
        return np.asarray(measure_sides(picture, lattice, hexes.ravel()).drawn.all(axis=-1).reshape(hexes.shape))

    hexes = some_hexes(picture, lattice, 600)
    fits = outlined(hexes)
    tried = hexes[~fits][:100]
    # Some slides make symbols pass for sides, and they do so where the grid fits as well.
    slides = _slides()
    if fits.any():
        slides = slides[outlined(hexes[fits][:40, None] + slides).mean(axis=0) < 0.04]
    slid = tried[:, None] + slides
    which, how = np.nonzero(outlined(slid))
    among_others = outlined(slid[which, how][:, None] + NEIGHBOURS).sum(axis=-1) >= 3
    astray = len(set(which[among_others]))
    return bool(astray >= 2 and astray / len(tried) * (~fits).sum() > _MOST_ASTRAY * fits.sum())


def _slides() -> Points:
    """Spots a sixth of a hex apart that cover one hex, but for those near its centre."""
    first, second = np.mgrid[:6, :6].reshape(2, -1)
    far = (first - 3) ** 2 + (second - 3) ** 2 + (first - 3) * (second - 3) >= 3
    return np.asarray(((first - 3) * NEIGHBOURS[0] + (second - 3) * NEIGHBOURS[1])[far] / 6)
