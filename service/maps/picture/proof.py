"""Whether a grid is the one that the picture shows."""

from dataclasses import dataclass

import numpy as np

from service.arrays import Ints
from service.maps.picture.fitting import some_hexes
from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture
from service.maps.picture.sides import measure_sides

_LEAST_SURENESS = 2.0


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
