"""Finds the hex grid, or nothing: a wrong grid is worse than none."""

from dataclasses import dataclass

import numpy as np

from service.maps.picture.edges import views
from service.maps.picture.fitting import fitted, some_hexes
from service.maps.picture.folding import placings
from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture
from service.maps.picture.repeats import Repeat, alike, repeats
from service.maps.picture.sides import measure_sides

_MOST_TRIED = 8
_LEAST_SURENESS = 3.0


@dataclass(frozen=True)
class Evidence:
    lattice: Lattice
    sureness: float
    share: float


def find_lattice(picture: Picture) -> Lattice | None:
    if min(picture.size) < 32:
        return None
    proved = []
    for repeat in _likeliest(picture):
        reach = abs(repeat.view.middle - repeat.view.corner)
        tried = [_evidence(picture, lattice, 250, reach) for lattice in placings(repeat)]
        best = max(tried, key=lambda each: each.sureness, default=None)
        if best and best.sureness > _LEAST_SURENESS / 3:
            evidence = _evidence(picture, fitted(picture, best.lattice, reach), 1200)
            if evidence.sureness >= _LEAST_SURENESS:
                proved.append(evidence)
    if not proved:
        return None
    most = max(each.share for each in proved)
    return min((each.lattice for each in proved if each.share >= most / 2), key=lambda lattice: lattice.width)


def _likeliest(picture: Picture) -> list[Repeat]:
    chosen: list[Repeat] = []
    for repeat in sorted((each for view in views(picture) for each in repeats(view)), key=lambda each: -each.strength):
        if not any(alike(repeat.lattice, other.lattice) for other in chosen):
            chosen.append(repeat)
    return chosen[:_MOST_TRIED]


def _evidence(picture: Picture, lattice: Lattice, most: int, reach: float = np.inf) -> Evidence:
    hexes = some_hexes(picture, lattice, most, reach)
    sides = measure_sides(picture, lattice, hexes)
    clear = sides.clear.sum(axis=0)
    spokes = measure_sides(picture, lattice, hexes + 2 / 3).clear.sum(axis=0)
    chance = (sides.beaten.sum(axis=(0, 2)) / 4 + spokes) / 2
    chance = np.maximum(chance, spokes)
    sureness = (clear - 1.5 * chance) / np.sqrt(clear + chance + 1)
    return Evidence(lattice, float(sureness.min()), float(clear.min() / max(1, len(hexes))))
