"""Measures of the ground and the symbol in each group's hexes. `clues.toml` says what most of them mean."""

import numpy as np
from scipy import ndimage

from service.arrays import Flags
from service.maps.picture.colours import lab, lightness_chroma_hue
from service.maps.picture.lattice import Lattice
from service.maps.picture.looks import ground_and_ink
from service.maps.picture.pixels import Picture, Points, Singles

Measures = dict[str, float]

_LINE = np.linspace(-0.42, 0.42, 36)
_SQUARE = _LINE + 1j * _LINE[:, None]
_INSIDE = abs(_SQUARE) < 0.41
_RIM = _INSIDE & (abs(_SQUARE) > 0.38)
_TOUCHING, _BESIDE = np.ones((3, 3)), ndimage.generate_binary_structure(2, 1)
_FAINTEST = 14
"""Out of 255. A smaller difference from the ground is grain, and not ink."""
_SLOPES_DEGREES = {"level": 12, "gentle": 40, "steep": 70, "upright": 91}
"""The most of each."""


def measure_groups(picture: Picture, lattice: Lattice, groups: list[Points]) -> tuple[Singles, list[Measures]]:
    """Each group's ground in CIELAB, and its measures. A median over its hexes leaves out a river that crosses one."""
    shrink = picture.shrink_for(lattice.width, 80)
    square = _SQUARE * lattice.width * np.exp(1j * lattice.tilt)
    patches = [picture.colours(lattice.points(hexes)[:, None, None] + square, shrink) for hexes in groups]
    grounds = [ground_and_ink(picture, lattice, hexes)[0] for hexes in groups]
    inks = list(map(_ink, patches, grounds))
    clear = _INSIDE & ~_numbered_rows(inks)[:, None]
    colours, measured = lab(np.array([np.median(ground, axis=0) for ground in grounds])), []
    for colour, patch, ink in zip(colours, patches, inks, strict=True):
        weights = (ink * clear)[..., None] ** 2 + 1e-3
        ink_colours = (patch * weights).sum(axis=(1, 2)) / weights.sum(axis=(1, 2))
        _, ink_chroma, ink_hue = lightness_chroma_hue(lab(np.median(ink_colours, axis=0)))
        lightness, chroma, hue = lightness_chroma_hue(colour)
        shapes = _shapes(ink, clear)
        measured.append(
            {"lightness": lightness, "chroma": chroma, "hue": hue, "ink_chroma": ink_chroma, "ink_hue": ink_hue}
            | {name: float(np.median([shape[name] for shape in shapes])) for name in shapes[0]}
        )
    return colours, measured


def _ink(patches: np.ndarray, grounds: Singles) -> Singles:
    """[hex, y, x]: how far the colour is from the ground's, once a fine grain is blurred away."""
    return np.asarray(abs(ndimage.gaussian_filter(patches - grounds[:, None, None], 0.6, axes=(1, 2))).max(axis=-1))


def _numbered_rows(inks: list[Singles]) -> Flags:
    """Hex numbers are the ink that even the barest groups have, across the top of a hex or across its foot."""
    inked = [np.median(((ink > 2 * _FAINTEST) & _INSIDE).sum(axis=-1), axis=0) for ink in inks]
    common = np.quantile(inked, 0.1, axis=0)
    band = max(_LINE < -0.15, _LINE > 0.15, key=lambda rows: common[rows].sum())
    return np.asarray(ndimage.binary_dilation(band & (common >= 2)))


def _shapes(inks: Singles, clear: Flags) -> list[Measures]:
    """Of each hex's ink, as [hex, y, x]. A pale symbol and a black one measure the same."""
    contrasts = np.quantile(inks[:, clear], 0.98, axis=-1).tolist()
    heaviest = np.array([max(0.8 * contrast, 2 * _FAINTEST) for contrast in contrasts], np.float32)
    inks = (inks / heaviest[:, None, None]).clip(0, 1)
    marked = clear & (inks > 0.5)
    # As in `edges.py`, angles are doubled so that the two flanks of a stroke add up.
    edges = (_sobel(inks, 1, 2) + 1j * _sobel(inks, 2, 1)) ** 2 * ndimage.binary_erosion(clear)
    strokes = ndimage.gaussian_filter(edges, 1.5, axes=(1, 2))
    return [
        {"contrast": contrasts[n], "crossed": _is_crossed(_INSIDE & (ink > 0.5))}
        | _slopes(edges[n], strokes[n].ravel())
        | _marks(marked[n], clear.sum())
        | _outline(marked[n])
        for n, ink in enumerate(inks)
    ]


def _sobel(inks: Singles, across: int, along: int) -> Singles:
    """`ndimage.sobel` would also smooth from one hex to the next."""
    return np.asarray(ndimage.correlate1d(ndimage.correlate1d(inks, [-1, 0, 1], across), [1, 2, 1], along))


def _slopes(edges: Points, strokes: Points) -> Measures:
    lengths = abs(strokes)
    slopes = np.digitize(abs(np.angle(strokes, deg=True)) / 2, list(_SLOPES_DEGREES.values()))
    shares = np.bincount(slopes, lengths, len(_SLOPES_DEGREES)) / (lengths.sum() + 1e-6)
    return dict(zip(_SLOPES_DEGREES, shares, strict=True)) | {"straight": lengths.sum() / (abs(edges).sum() + 1e-6)}


def _marks(marked: Flags, area: int) -> Measures:
    gaps, _ = ndimage.label(~marked, _BESIDE)
    return {
        "cover": marked.sum() / area,
        "enclosed": (~marked & (gaps != gaps[0, 0])).sum() / area,  # the square's edge is never marked
        "pieces": ndimage.label(marked, _TOUCHING)[1],
    }


def _is_crossed(marked: Flags) -> bool:
    """Whether most of the ink is one stroke from rim to rim: a road, a river, or a larger grid and its corners."""
    pieces, number = ndimage.label(marked, _TOUCHING)
    if not number:
        return False
    largest = pieces == 1 + np.bincount(pieces[marked] - 1).argmax()
    ends = ndimage.label(largest & _RIM, _TOUCHING)[1]
    return bool(2 <= ends <= 3 and 0.6 * marked.sum() < largest.sum() < 0.4 * _INSIDE.sum())


def _outline(marked: Flags) -> Measures:
    y, x = np.nonzero(marked)
    if not len(y):
        return {"tall": 0, "foot": 0}
    width = x.std() + 1e-6
    return {"tall": y.std() / width, "foot": x[y >= np.quantile(y, 0.93)].std() / width}
