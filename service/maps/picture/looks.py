"""What each hex looks like, as numbers that are close for hexes of one terrain."""

from dataclasses import dataclass

import numpy as np

from service.arrays import Flags
from service.maps.picture.colours import lab
from service.maps.picture.lattice import NEIGHBOURS, Lattice
from service.maps.picture.pixels import Picture, Points, Singles

_INSIDE = 0.84
"""How much of a hex's width is looked at. The rest may hold the grid's lines."""
_MOST_SAMPLES, _SAMPLES_AT_ONCE = 3_000_000, 200_000
_MOST_ACROSS = 26
"""Samples across a hex."""
_DIRECTIONS = 6
_PLACES = np.linspace(-0.28, 0.28, 5) + 1j * np.linspace(-0.28, 0.28, 5)[:, None]
"""Where in a hex the ink is weighed. Each weighing is blurred, so that a symbol drawn a little askew looks the same."""
_BLUR = 0.08
_HEAVY_INK = 120
"""A difference from the ground of this much, out of 255, counts for half."""
_GROUND_WEIGHTS = np.array([1.4, 1, 1])
"""Shades of one colour are often different terrains, so lightness counts for more."""


@dataclass(frozen=True)
class Looks:
    ground: Singles
    """[hex, channel]: the red, green and blue behind any symbol."""
    features: Singles
    """[hex, feature], scaled so that a distance is about one in CIELAB."""


def ground_and_ink(picture: Picture, lattice: Lattice, hexes: Points) -> tuple[Singles, Flags]:
    """The median colour on a ring just inside each hex, which symbols seldom fill, and whether ink crosses the ring."""
    ring = np.exp(2j * np.pi * np.arange(23) / 23) * np.resize([0.38, 0.33], 23)
    spots = ring.real / 0.866 + 1j * ring.imag
    points = lattice.points(hexes).astype(np.complex64)[..., None] + lattice.steps(spots).astype(np.complex64)
    colours = np.sort(picture.colours(points, picture.shrink_for(lattice.width, 48)).astype(np.int16).swapaxes(-1, -2))
    return colours[..., 11].astype(np.float32), (colours[..., -3] - colours[..., 2]).max(axis=-1) > 40


def looks_of(picture: Picture, lattice: Lattice, hexes: Points) -> Looks:
    side = int(np.clip(np.sqrt(_MOST_SAMPLES / len(hexes)), 4, _MOST_ACROSS))
    line = np.linspace(-_INSIDE / 2, _INSIDE / 2, side)
    square = line + 1j * line[:, None]
    spots = square.real / 0.866 + 1j * square.imag
    normals = (NEIGHBOURS.real * 0.866 + 1j * NEIGHBOURS.imag)[:, None, None]
    inside = ((square / normals).real <= _INSIDE / 2 + 1e-6).all(axis=0)
    pattern = lattice.steps(spots).astype(np.complex64)
    shrink = picture.shrink_for(lattice.width, 1.6 * side)
    batches = np.array_split(lattice.points(hexes).astype(np.complex64), 1 + len(hexes) * side**2 // _SAMPLES_AT_ONCE)
    described = [_describe(picture.colours(each[:, None, None] + pattern, shrink), square, inside) for each in batches]
    return Looks(*(np.concatenate(part) for part in zip(*described, strict=True)))


def _describe(patches: np.ndarray, square: Points, inside: np.ndarray) -> tuple[Singles, Singles]:
    """From colours as [hex, y, x, channel], to the ground's colour, where the ink lies, and which way it runs."""
    channels = np.moveaxis(patches, -1, 0).astype(np.float32, order="C")
    ground = np.sort(channels[..., inside])[..., inside.sum() // 2]
    ink = np.sqrt(((channels - ground[..., None, None]) ** 2).mean(axis=0))
    ink = 100 * ink / (ink + _HEAVY_INK)
    pools = np.exp(-(abs(square[inside, None] - _PLACES.ravel()) ** 2) / (2 * _BLUR**2))
    where = ink[:, inside] @ (pools / pools.sum(axis=0)).astype(np.float32) / len(_PLACES)
    parts = [lab(ground.T) * _GROUND_WEIGHTS, where, _strokes(ink, inside)]
    return ground.T, np.concatenate(parts, axis=-1, dtype=np.float32)


def _strokes(ink: Singles, inside: np.ndarray) -> Singles:
    """[hex, direction]: how much of the ink's outline runs each way."""
    dy, dx = (np.asarray(np.gradient(ink, axis=axis))[:, inside] for axis in (1, 2))
    turns = (np.arctan2(dy, dx) * (_DIRECTIONS / np.pi) + _DIRECTIONS + 0.5).astype(np.int32) % _DIRECTIONS
    bins = turns + _DIRECTIONS * np.arange(len(ink))[:, None]
    sums = np.bincount(bins.ravel(), np.hypot(dx, dy).ravel(), _DIRECTIONS * len(ink))
    return np.asarray(4 * sums.reshape(-1, _DIRECTIONS) / inside.sum(), np.float32)
