"""Nudges a nearly right grid onto the sides that the picture shows."""

from dataclasses import replace

import numpy as np

from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture, Points
from service.maps.picture.sides import Sides, measure_sides

_LEAST_SIDES = 12


def some_hexes(picture: Picture, lattice: Lattice, most: int, reach: float = np.inf) -> Points:
    """Hexes on the picture within `reach` pixels of the grid's centre: at most so many, in the same shuffled order."""
    hexes = lattice.hexes_over(picture).ravel()
    points = lattice.points(hexes)
    hexes = hexes[picture.holds(points, -0.45 * lattice.width) & (abs(points - lattice.centre) <= reach)]
    return np.random.default_rng(0).permutation(hexes)[:most]


def fitted(picture: Picture, lattice: Lattice, reach: float) -> Lattice:
    """Works outward from `reach` pixels round the centre, since a small error in the pitch grows with distance."""
    whole = np.hypot(*picture.size)
    for each in reach * 2 ** np.arange(max(3, np.log2(whole / reach) + 1)):
        hexes = some_hexes(picture, lattice, 300, max(each, 3 * lattice.width))
        lattice = _nudged(lattice, measure_sides(picture, lattice, hexes))
    # A tilt that moves no hex by more than this is noise: the picture is an export, not a scan.
    upright = abs(lattice.tilt) * max(picture.size) / 2 < max(0.5, 0.012 * lattice.width)
    return replace(lattice, tilt=0) if upright else lattice


def _nudged(lattice: Lattice, sides: Sides) -> Lattice:
    """The least-squares change of centre, pitch and tilt that moves each drawn side onto its edge."""
    drawn = sides.drawn
    if drawn.sum() < _LEAST_SIDES:
        return lattice
    middles, normals = sides.middles[drawn], np.broadcast_to(sides.normals, drawn.shape)[drawn]
    spots, one = lattice.spots(middles), np.ones(len(middles))
    across, along = lattice.axes
    moves = np.stack([one, 1j * one, spots.real * across, spots.imag * along, 1j * (middles - lattice.centre)], -1)
    design, offsets, weights = (moves / normals[:, None]).real, sides.offset[drawn], one
    for _ in range(3):  # sides that disagree with the rest count for less each time
        change = np.linalg.lstsq(design * weights[:, None], offsets * weights)[0]
        weights = 1 / np.hypot(1, (design @ change - offsets) / (0.02 * lattice.width))
    x, y, wider, longer, turn = change.clip(-lattice.width * np.array([1, 1, 0, 0, 0]) - 0.05, None).tolist()
    centre = lattice.centre + complex(x, y)
    return Lattice(
        lattice.flat, lattice.across * (1 + wider), lattice.along * (1 + longer), lattice.tilt + turn, centre
    )
