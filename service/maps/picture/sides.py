"""Whether the picture shows a line, or a change of colour, where a grid puts its hexes' sides."""

from dataclasses import dataclass

import numpy as np

from service.arrays import Flags
from service.maps.picture.lattice import CORNERS, Lattice
from service.maps.picture.pixels import Picture, Points, Singles

_BAND = 0.12
"""The width of the band in which a side is looked for, in hexes."""
_FAINTEST = 0.6
"""The least change of colour that counts, out of 255."""
_SAMPLES_AT_ONCE = 200_000


@dataclass(frozen=True)
class Sides:
    """Sides 0, 1 and 2 of some hexes, as arrays of [hex, side]. The other three belong to their neighbours."""

    middles: Points
    normals: Points
    strength: Singles
    """Of the strongest straight edge in the side's band."""
    rivals: Singles
    """The same for two parallel bands on each hand, along a last axis."""
    offset: Singles
    """Pixels from the side to that edge, along its normal."""

    @property
    def clear(self) -> Flags:
        """The side outdoes all its rivals."""
        return np.asarray(self.strength > 1.25 * self.rivals.max(axis=-1) + _FAINTEST)

    @property
    def beaten(self) -> Flags:
        """[hex, side, rival]: the rival outdoes the side and the other rivals by as much."""
        others = np.maximum(np.sort(self.rivals)[..., -2], self.strength)
        return np.asarray(self.rivals > 1.25 * others[..., None] + _FAINTEST)


def measure_sides(picture: Picture, lattice: Lattice, hexes: Points, most_pixels: int = 72) -> Sides:
    """Each hex is looked at `most_pixels` wide or less."""
    shrink = picture.shrink_for(lattice.width, most_pixels)
    runs = lattice.steps(CORNERS[1:4] - CORNERS[:3])
    normals = 1j * runs / abs(runs)
    middles = lattice.points(hexes[:, None] + (CORNERS[:3] + CORNERS[1:4]) / 2)
    band = max(_BAND * lattice.width, 2.6 * shrink)
    per_band = int(np.ceil(band / shrink))
    per_half = int(np.clip(lattice.width / shrink / 6, 2, 7))
    out = np.linspace(-2.5 * band, 2.5 * band, 5 * per_band + 1)
    along = np.linspace(-0.38, 0.38, 2 * per_half).reshape(2, per_half, 1, 1, 1)
    pattern = (along * runs[:, None] + out * normals[:, None]).astype(np.complex64)
    batches = np.array_split(middles.astype(np.complex64), 1 + len(hexes) * pattern.size // _SAMPLES_AT_ONCE)
    edges = np.concatenate([_straight_edges(picture.colours(batch[..., None] + pattern, shrink)) for batch in batches])
    bands = edges.reshape(len(hexes), 3, 5, per_band).max(axis=-1)
    near = slice(2 * per_band - 1, 3 * per_band + 1)
    weights = edges[..., near] ** 2 + 1e-6
    offset = (weights * ((out[1:] + out[:-1]) / 2)[near]).sum(axis=-1) / weights.sum(axis=-1)
    return Sides(middles, normals, bands[..., 2], bands[..., [0, 1, 3, 4]], offset)


def _straight_edges(colours: np.ndarray) -> Singles:
    """From colours as [half of the side, along it, hex, side, out from it, channel], to [hex, side, out from it].

    Averaging along a side brings out a faint line. An edge counts only as far as both halves change in the same way,
    which a line that crosses the side, or a symbol that touches it, does not.
    """
    total = np.float32(0)
    for channel in range(3):
        first, second = np.diff(colours[..., channel].sum(axis=1, dtype=np.float32))
        total = total + first * second
    return np.asarray(np.sqrt(np.maximum(total, 0) / 3) / colours.shape[1], np.float32)
