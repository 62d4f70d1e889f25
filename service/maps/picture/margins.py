"""Which hexes are the map, and which are its margins, title and key.

The margin spreads in from the picture's edge until it meets hexes that are outlined, or painted as terrain. In doubt a
hex is kept: a group can be named `off_map`, but a lost hex has to be painted again.
"""

import numpy as np
from scipy import ndimage

from service.arrays import Flags, Ints
from service.maps.picture.colours import lab
from service.maps.picture.lattice import NEIGHBOURS, Lattice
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
    sides = _sides_drawn(picture, lattice, block)
    colours = lab(ground_colours(picture, lattice, hexes.ravel())).reshape(*hexes.shape, 3)
    outlined = shown & (sides >= 5)
    lined = outlined.sum() > 0.35 * (shown & (sides >= 2)).sum()
    rim = shown & block.grown(~shown)
    natural = _blue_or_green(colours)
    if lined:
        inner = block.filled(shown & (sides >= 4))
        around = shown & ~inner & block.grown(inner)
        paper = _like(colours, colours[around], 0.15) & ~natural
        unpainted = (paper & outlined).sum() > 0.1 * outlined.sum()
        terrain = ~paper & (natural | _like(colours, colours[outlined], 0.004))
        solid = terrain | (sides >= np.where(paper & ~unpainted, 6, 4))
    else:
        plain = (np.hypot(colours[..., 1], colours[..., 2]) < 6) & (abs(colours[..., 0] - 58) > 35)
        paper = ~natural & (_like(colours, colours[rim], 0.5) | plain & _like(colours, colours[rim], 0.05))
        solid = ~paper
    pieces = block.pieces(block.filled(shown & solid))
    sizes, marks = (np.bincount(pieces.ravel(), weights.ravel())[1:] for weights in (shown, sides >= (5 if lined else 3)))
    real = (sizes == sizes.max(initial=0)) | (marks >= 1) & (marks > (0.4 if lined else 0.15) * sizes)
    return np.asarray(np.append(False, real)[pieces])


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


def _sides_drawn(picture: Picture, lattice: Lattice, block: _Block) -> Singles:
    """How many of each hex's six. A side that the picture's edge cuts off counts as its others do."""
    sides = measure_sides(picture, lattice, block.hexes.ravel())
    seen = picture.holds(sides.middles, 0.03 * lattice.width + 1)
    drawn = seen & (sides.agreement.mean(axis=-1) > 0.3)

    def of_six(flags: Flags) -> Ints:
        own = flags.T.reshape(3, *block.hexes.shape)
        return np.asarray(np.sum([*own, *(block.neighbours(own[side], side + 3) for side in range(3))], axis=0))

    return np.asarray(6 * of_six(drawn) / np.maximum(of_six(seen), 4))


def _like(colours: Singles, others: Singles, share: float) -> Flags:
    """Whether each colour is the same as more than that share of the others."""
    others = others[:: 1 + len(others) // 250]
    matches = np.zeros(colours.shape[:-1], int)
    for other in others:
        matches += ((colours - other) ** 2).sum(axis=-1) < _SAME_COLOUR**2
    return matches > share * len(others)


def _blue_or_green(colours: Singles) -> Flags:
    """Sea and forest, which paper seldom is."""
    return np.asarray((colours[..., 1] < -12) | (colours[..., 2] < -12))
