"""Whether a grid is the one that the picture shows."""

from dataclasses import dataclass

import numpy as np

from service.arrays import Ints
from service.maps.picture.fitting import some_hexes
from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture
from service.maps.picture.sides import Sides, measure_sides

_LEAST_SURENESS = 2
_SMALL_HEX_PIXELS = 32
"""The smaller hexes are than this, the more that round things look like them, and the surer the proof must be."""
_LEAST_STRAIGHTNESS = 0.66


@dataclass(frozen=True)
class Evidence:
    lattice: Lattice
    share: float = 0
    """Of the grid's corners, those that the picture shows."""
    sureness: float = 0
    """In standard deviations above three times chance, for the kind of corner that shows least."""
    straightness: float = 0
    """How well the thirds of the better sides agree. Rows of dots or scales only just pass for sides."""

    @property
    def proves(self) -> bool:
        needed = _LEAST_SURENESS * max(1, _SMALL_HEX_PIXELS / self.lattice.width)
        return self.sureness >= needed and self.straightness >= _LEAST_STRAIGHTNESS


def share_shown(picture: Picture, lattice: Lattice, reach: float) -> float:
    """A glance at the hexes within `reach` pixels of the grid's centre: the share of the rarest kind of corner."""
    hexes = some_hexes(picture, lattice, 200, reach)
    return float(_corners(measure_sides(picture, lattice, hexes, 4)).min() / max(1, len(hexes)))


def evidence_for(picture: Picture, lattice: Lattice) -> Evidence:
    """Counts corners, where two drawn sides meet. Frames, rules and square grids have sides, but no such corners.

    Chance is the count for the same grid centred on its own corners. A grid of triangles scores as well there.
    """
    hexes = some_hexes(picture, lattice, 800)
    sides = measure_sides(picture, lattice, hexes, 4)
    if not (shown := _corners(sides)).all():
        return Evidence(lattice)
    chance = np.mean([_corners(measure_sides(picture, lattice, hexes + way, 4)) for way in (2 / 3, -2 / 3)], axis=0)
    sureness = (shown - 3 * chance) / np.sqrt(shown + chance)
    straightness = np.nanquantile(np.where(sides.drawn, sides.agreement.min(axis=-1), np.nan), 0.75, axis=0)
    return Evidence(lattice, float(shown.mean() / len(hexes)), float(sureness.min()), float(straightness.min()))


def _corners(sides: Sides) -> Ints:
    """How many show of each of the three kinds that four sides make."""
    return np.asarray((sides.drawn[:, :-1] & sides.drawn[:, 1:]).sum(axis=0))
