"""What each hex looks like, as numbers that are close for hexes of one terrain."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from service.maps.picture.colours import lab
from service.maps.picture.lattice import NEIGHBOURS, Lattice
from service.maps.picture.pixels import Picture, Points, Singles

_INSIDE = 0.84
"""How much of a hex's width is looked at. The rest may hold the grid's lines."""
_MOST_SAMPLES, _SAMPLES_AT_ONCE = 3_000_000, 200_000
_DIRECTIONS = 6
P: dict[str, Any] = {
    "ink": 1.0,
    "dirs": 1.0,
    "mean": 0.5,
    "blur": 0.08,
    "n": 5,
    "cap": 60,
    "most": 36,
    "S": 22,
    "L": 1.0,
}


@dataclass(frozen=True)
class Looks:
    ground: Singles
    """[hex, channel]: the red, green and blue behind any symbol."""
    features: Singles
    """[hex, feature], scaled so that a distance is about one in CIELAB."""


def ground_colours(picture: Picture, lattice: Lattice, hexes: Points) -> Singles:
    """The median colour on a ring just inside each hex, which symbols and names seldom fill."""
    ring = np.exp(2j * np.pi * np.arange(23) / 23) * np.resize([0.38, 0.33], 23)
    spots = ring.real / 0.866 + 1j * ring.imag
    points = lattice.points(hexes).astype(np.complex64)[:, None] + lattice.steps(spots).astype(np.complex64)
    colours = picture.colours(points, picture.shrink_for(lattice.width, 48))
    return np.sort(colours.astype(np.int16).swapaxes(1, 2))[..., 11].astype(np.float32)


def looks_of(picture: Picture, lattice: Lattice, hexes: Points) -> Looks:
    side = int(np.clip(np.sqrt(_MOST_SAMPLES / len(hexes)), 4, P["S"]))
    line = np.linspace(-_INSIDE / 2, _INSIDE / 2, side)
    square = line + 1j * line[:, None]
    spots = square.real / 0.866 + 1j * square.imag
    normals = (NEIGHBOURS.real * 0.866 + 1j * NEIGHBOURS.imag)[:, None, None]
    inside = ((square / normals).real <= _INSIDE / 2 + 1e-6).all(axis=0)
    pattern = lattice.steps(spots).astype(np.complex64)
    shrink = picture.shrink_for(lattice.width, P["most"] / 22 * side)
    batches = np.array_split(lattice.points(hexes).astype(np.complex64), 1 + len(hexes) * side**2 // _SAMPLES_AT_ONCE)
    described = [_describe(picture.colours(each[:, None, None] + pattern, shrink), square, inside) for each in batches]
    return Looks(*(np.concatenate(part) for part in zip(*described, strict=True)))


def _describe(patches: np.ndarray, square: Points, inside: np.ndarray) -> tuple[Singles, Singles]:
    """From colours as [hex, y, x, channel]."""
    channels = np.moveaxis(patches, -1, 0).astype(np.float32, order="C")
    within = channels[..., inside]
    ground = np.sort(within)[..., within.shape[-1] // 2]
    ink = np.sqrt(((channels - ground[..., None, None]) ** 2).mean(axis=0))
    ink = 100 * ink / (ink + P["cap"])
    places = np.linspace(-0.28, 0.28, P["n"])
    pools = np.exp(-(abs(square[inside, None] - (places + 1j * places[:, None]).ravel()) ** 2) / (2 * P["blur"] ** 2))
    where = ink[:, inside] @ (pools / pools.sum(axis=0)).astype(np.float32) / P["n"]
    dy, dx = (each[:, inside] for each in np.gradient(ink, axis=(1, 2)))
    turns = (np.arctan2(dy, dx) * (_DIRECTIONS / np.pi) + _DIRECTIONS + 0.5).astype(np.int32) % _DIRECTIONS
    bins = turns + _DIRECTIONS * np.arange(len(ink))[:, None]
    strokes = np.bincount(bins.ravel(), np.hypot(dx, dy).ravel(), _DIRECTIONS * len(ink)).reshape(-1, _DIRECTIONS)
    strokes *= 6 / inside.sum()
    w = np.array([P["L"], 1, 1])
    parts = [lab(ground.T) * w, P["mean"] * lab(within.mean(axis=-1).T) * w, P["ink"] * where, P["dirs"] * strokes]
    return ground.T, np.concatenate(parts, axis=-1, dtype=np.float32)
