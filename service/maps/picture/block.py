"""Which hexes touch, in an array of [lane, place] whose odd lanes lie half a hex further along."""

import numpy as np
from scipy import ndimage

from service.arrays import Flags, Ints
from service.maps.picture.lattice import NEIGHBOURS

_TOUCHING = np.array([[0, 1, 1], [1, 1, 1], [1, 1, 0]], bool)
"""A hex and its neighbours, once each lane is slid half a hex further than the last."""


def beside(flags: Flags, side: int) -> Flags:
    """The flag of each hex's neighbour across a side. At the array's edge it comes from the far edge."""
    step = NEIGHBOURS[side]
    even, odd = (np.roll(flags, (-round(step.real), -round(step.imag + more)), (0, 1)) for more in (-0.25, 0.25))
    return np.where(np.arange(len(flags))[:, None] % 2, odd, even)


def neighbours_flagged(flags: Flags) -> Ints:
    return np.asarray(np.sum([beside(flags, side) for side in range(6)], axis=0))


def pieces(flags: Flags) -> Ints:
    """A number from 1 for each piece of touching hexes, and 0 elsewhere."""
    lanes, places = np.indices(flags.shape)
    places += len(flags) // 2 - lanes // 2
    slid = np.zeros((len(flags), places.max() + 1), bool)
    slid[lanes, places] = flags
    return np.asarray(ndimage.label(slid, _TOUCHING)[0][lanes, places])


def filled(flags: Flags) -> Flags:
    """With whatever they enclose. The array's edge must be clear."""
    gaps = pieces(~flags)
    return np.asarray(gaps != gaps[0, 0])
