"""Where the hexes may lie. Laying every repeat of a view on top of the others leaves one hex's outline standing out."""

import itertools

import numpy as np
from scipy import ndimage

from service.maps.picture.lattice import CORNERS, Lattice
from service.maps.picture.pixels import Points
from service.maps.picture.repeats import Repeat

_BINS = 48
_MOST_PLACINGS = 3


def placings(repeat: Repeat) -> list[Lattice]:
    """The grid at the few places where its outline fits best. Symbols repeat too, so the best may not be right."""
    lattice, pile = repeat.lattice, _folded(repeat)
    blur = _BINS * max(0.025, 0.7 * repeat.view.shrink / lattice.width)
    halves = []
    for start, end in itertools.pairwise(CORNERS):
        normal = 1j * lattice.steps(np.array(end - start))
        facing = (pile * (abs(normal) / normal) ** 2).real
        ridges = ndimage.gaussian_filter(facing, blur, mode="wrap")
        ridges -= 0.5 * ndimage.gaussian_filter(facing, 4 * blur, mode="wrap")
        for half in np.linspace(start, end, 12)[1:-1].reshape(2, -1):
            moves = zip(*_bins(-half), strict=True)
            halves.append(np.sum([np.roll(ridges, move, (0, 1)) for move in moves], axis=0))
    fit = np.min(halves, axis=0) + 0.3 * np.mean(halves, axis=0)
    lanes, places = np.nonzero((fit == ndimage.maximum_filter(fit, 7, mode="wrap")) & (fit > 0))
    best = np.argsort(-fit[lanes, places])[:_MOST_PLACINGS]
    return [lattice.moved(complex(lanes[n], places[n] + lanes[n] / 2) / _BINS) for n in best]


def _bins(spots: Points) -> tuple[np.ndarray, np.ndarray]:
    """Counted along the two steps by which the grid repeats, so that every hex's centre falls in bin 0, 0."""
    return np.rint(spots.real * _BINS).astype(int), np.rint((spots.imag - spots.real / 2) * _BINS).astype(int)


def _folded(repeat: Repeat) -> Points:
    """The sum of the edges in each bin."""
    lattice, view = repeat.lattice, repeat.view
    height, width = view.edges.shape
    # A pixel's bin is the sum of a part for its column and a part for its row, kept in 256ths of a bin until then.
    columns = _bins(256 * lattice.spots(view.corner + (np.arange(width) + 0.5 + 0.5j) * view.shrink))
    rows = _bins(256 * lattice.spots(lattice.centre + 1j * np.arange(height) * view.shrink))
    lanes, places = (
        ((column + 128) % (256 * _BINS)).astype(np.int16) + (row % (256 * _BINS)).astype(np.int16)[:, None] >> 8
        for column, row in zip(columns, rows, strict=True)
    )
    bins = (lanes * (2 * _BINS) + places).ravel().astype(np.intp)
    real, imag = (np.bincount(bins, part.ravel(), 4 * _BINS**2) for part in (view.edges.real, view.edges.imag))
    return np.asarray((real + 1j * imag).reshape(2, _BINS, 2, _BINS).sum(axis=(0, 2)))
