"""Which hexes are the map, and which are its margins, title and key.

The margin spreads in from the picture's edge until it meets hexes that are outlined, or painted as terrain. In doubt a
hex is kept: a group can be named `off_map`, but a lost hex has to be painted again.
"""

import numpy as np
from scipy import ndimage

from service.arrays import Flags, Ints
from service.maps.picture.colours import lab
from service.maps.picture.lattice import CORNERS, NEIGHBOURS, Lattice
from service.maps.picture.looks import ground_colours
from service.maps.picture.pixels import Picture, Points, Singles
from service.maps.picture.sides import measure_sides

_SAME_COLOUR = 9
"""In CIELAB."""
_TOUCHING = np.array([[0, 1, 1], [1, 1, 1], [1, 1, 0]], bool)
"""A hex and its neighbours, in an array whose lanes are each slid half a hex further than the last."""


def on_the_picture(picture: Picture, lattice: Lattice, hexes: Points) -> Flags:
    """Those of which well over half shows."""
    return picture.holds(lattice.points(hexes), 0.2 * lattice.width)


def on_the_map(picture: Picture, lattice: Lattice, hexes: Points) -> Flags:
    """For a block of hexes as [lane, place], whose outermost lie off the picture."""
    shown = on_the_picture(picture, lattice, hexes)
    if not shown.any():
        return shown
    block = _Block(hexes)
    sides, corners = _outlines(picture, lattice, block)
    if not len(corners):
        return shown
    # A hex that a frame cuts in two is judged by its inner half.
    inward = lattice.spots(corners).mean() - hexes
    colours = lab(ground_colours(picture, lattice, hexes + 0.15 * inward / (abs(inward) + 1e-9)))
    inside = shown & _within(corners, lattice.points(hexes), -0.15 * lattice.width)
    outlined = shown & (sides >= 5)
    lined = outlined.sum() > 0.5 * (inside & (sides >= 2)).sum()
    paper = _paper(colours, _colours_beyond(picture, lattice, corners), lined)
    terrain = ~paper & (inside | _blue_or_green(colours) | _like(colours, colours[inside & ~paper], 0.01))
    if lined:  # a hex of bare paper needs a fuller outline where few are left unpainted
        drawn = sides >= np.where(paper & ((paper & outlined).sum() < 0.1 * outlined.sum()), 5, 4)
    else:
        drawn = inside & ((paper & inside).sum() > 0.6 * inside.sum())
    pieces = block.pieces(block.filled(shown & (terrain | drawn)))
    sizes = np.bincount(pieces.ravel())[1:]
    hexlike = np.bincount(pieces.ravel(), (sides >= (5 if lined else 3)).ravel())[1:]
    real = (sizes == sizes.max(initial=0)) | (hexlike > (0.4 if lined else 0.15) * sizes)
    return np.asarray(np.append(False, real)[pieces])


def _within(corners: Points, points: Points, slack: float) -> Flags:
    """Whether each point lies inside a band stretched round the corners, or at most `slack` outside it."""
    turns = np.exp(2j * np.pi * np.arange(48) / 48)
    return np.asarray(np.all([(points * turn).real <= (corners * turn).real.max() + slack for turn in turns], axis=0))


def _colours_beyond(picture: Picture, lattice: Lattice, corners: Points) -> Singles:
    """From the first hex's width of the picture beyond the grid."""
    x, y = (np.linspace(0, side, 150) for side in picture.size)
    points = x + 1j * y[:, None]
    near = _within(corners, points, 1.2 * lattice.width + 0.01 * max(picture.size))
    points = points[near & ~_within(corners, points, 0.1 * lattice.width)]
    return lab(picture.colours(points, picture.shrink_for(lattice.width, 24)))


def _paper(colours: Singles, beyond: Singles, lined: bool) -> Flags:
    """Without lines, what lies beyond the last corner may be terrain, unless it is white, black or most of it."""
    if lined:
        return _like(colours, beyond, 0.1) & ~_blue_or_green(colours)
    plain = (np.hypot(colours[..., 1], colours[..., 2]) < 6) & (abs(colours[..., 0] - 58) > 35)
    return _like(colours, beyond, np.where(plain, 0.05, 0.5)) & ~_blue_or_green(colours)


class _Block:
    """Works on flags as [lane, place], knowing which hexes touch."""

    def __init__(self, hexes: Points) -> None:
        self.hexes = hexes
        self._lanes, places = np.indices(hexes.shape)
        self._places = places - self._lanes // 2 + len(hexes) // 2

    def neighbours(self, values: np.ndarray, side: int) -> np.ndarray:
        """Each hex's neighbour's value."""
        step = NEIGHBOURS[side]
        lanes = self._lanes + round(step.real)
        places = np.arange(self.hexes.shape[1]) + np.rint(step.imag + (self._lanes % 2 - lanes % 2) / 2).astype(int)
        return np.asarray(values.take(lanes * self.hexes.shape[1] + places, mode="clip"))

    def grown(self, flags: Flags) -> Flags:
        return np.asarray(np.any([flags, *(self.neighbours(flags, side) for side in range(6))], axis=0))

    def pieces(self, flags: Flags) -> Ints:
        """A number from 1 for each piece of touching hexes, and 0 elsewhere."""
        slid = np.zeros((len(flags), self._places.max() + 1), bool)
        slid[self._lanes, self._places] = flags
        return np.asarray(ndimage.label(slid, _TOUCHING)[0][self._lanes, self._places])

    def filled(self, flags: Flags) -> Flags:
        """With whatever they enclose."""
        gaps = self.pieces(~flags)
        return np.asarray(gaps != gaps[0, 0])


def _outlines(picture: Picture, lattice: Lattice, block: _Block) -> tuple[Singles, Points]:
    """How many of each hex's six sides show, and the corners at which two plainly meet."""
    measured = measure_sides(picture, lattice, block.hexes.ravel())
    seen = picture.holds(measured.middles, 0.03 * lattice.width + 1)

    def all_six(flags: Flags) -> Flags:
        own = flags.T.reshape(3, *block.hexes.shape)
        return np.array([*own, *(block.neighbours(own[side], side + 3) for side in range(3))])

    drawn = all_six(seen & measured.drawn)
    corners = (block.hexes + CORNERS[:6, None, None])[drawn & np.roll(drawn, 1, axis=0)]
    # A side that the picture's edge cuts off counts as the hex's others do.
    sides = 6 * all_six(seen & measured.glimpsed).sum(axis=0) / np.maximum(all_six(seen).sum(axis=0), 4)
    return sides, lattice.points(corners)


def _like(colours: Singles, others: Singles, share: float | np.ndarray) -> Flags:
    """Whether each colour is the same as more than that share of the others."""
    others = others[:: 1 + len(others) // 250]
    matches = np.zeros(colours.shape[:-1], int)
    for other in others:
        matches += ((colours - other) ** 2).sum(axis=-1) < _SAME_COLOUR**2
    return matches > share * len(others)


def _blue_or_green(colours: Singles) -> Flags:
    """Sea and forest, which paper seldom is."""
    return np.asarray((colours[..., 1] < -12) | (colours[..., 2] < -12))
