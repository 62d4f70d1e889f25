"""The sizes and tilts of hex grid at which a view's edges repeat. Where the hexes lie is still unknown."""

from dataclasses import dataclass

import numpy as np
from scipy import fft, ndimage

from service.maps.picture.edges import View
from service.maps.picture.lattice import NEIGHBOURS, Lattice
from service.maps.picture.pixels import Points, Singles

_LEAST_STEP_PIXELS = 7
_MOST_STRETCH = 1.85
_MOST_TILT = np.radians(15.5)
"""Past 15°, flat tops are nearer to pointed ones."""
_MOST_PEAKS, _MOST_REFINED, _MOST_REPEATS = 400, 40, 5
_FOR_SHORT = 0.3
"""How much a short step is preferred. A grid repeats just as well at many multiples of its step."""


@dataclass(frozen=True)
class Repeat:
    lattice: Lattice
    view: View
    strength: float


class Likeness:
    """How like itself a view is when moved by each step: its autocorrelation, in standard deviations."""

    def __init__(self, view: View) -> None:
        shape = [fft.next_fast_len(int(1.25 * side), real=True) for side in view.edges.shape]
        power = np.abs(fft.fft2(view.edges, shape)) ** 2
        # Evening out the spectrum sharpens the peaks, and keeps coasts and frames from drowning them.
        power /= np.sqrt(np.abs(ndimage.uniform_filter(power, 15, mode="wrap"))) + 1e-6
        values = fft.fftshift(fft.fft2(power).real)
        self.values: Singles = values / (1.48 * np.median(np.abs(values[::7, ::7])) + 1e-6)
        self.zero = complex(shape[1] // 2, shape[0] // 2)

    def holds(self, steps: Points) -> np.ndarray:
        return np.asarray((abs(steps.real) < 0.9 * self.zero.real - 3) & (abs(steps.imag) < 0.9 * self.zero.imag - 3))

    def around(self, steps: Points, reach: int) -> tuple[Points, Singles]:
        """The whole steps within `reach` of each step, along a new last axis, and their values."""
        span = np.arange(-reach, reach + 1)
        near = steps.round()[..., None] + (span + 1j * span[:, None]).ravel()
        at = near + self.zero
        return near, self.values.take(at.imag.astype(int) * self.values.shape[1] + at.real.astype(int), mode="clip")

    def height(self, steps: Points) -> Singles:
        return np.asarray(self.around(steps, 1)[1].max(axis=-1))

    def summits(self, steps: Points, reach: int) -> tuple[Points, Singles]:
        """The highest point near each step, to a fraction of a pixel, and its height."""
        near, values = self.around(steps, reach)
        near, values = self.around(np.take_along_axis(near, values.argmax(axis=-1)[:, None], -1)[:, 0], 1)
        weights = (values - values.min(axis=-1, keepdims=True)) ** 2 + 1e-9
        return (near * weights).sum(axis=-1) / weights.sum(axis=-1), values.max(axis=-1)

    def peaks(self) -> Points:
        """The steps to the highest peaks, of those that point downward: the others mirror them."""
        y, x = np.nonzero(self.values[int(self.zero.imag) - 1 :] > 3)
        steps = x - self.zero.real + 1j * (y - 1)
        steps = steps[self.holds(steps) & (abs(steps) >= _LEAST_STEP_PIXELS - 1)]
        values = self.around(steps, 1)[1]
        is_peak = values[:, 4] == values.max(axis=-1)
        steps, heights = steps[is_peak], values[is_peak, 4]
        # Short steps go first among equals, since a long one is most often a multiple.
        return self.summits(steps[np.argsort(-heights / np.sqrt(abs(steps)))[:_MOST_PEAKS]], 0)[0]


def repeats(view: View) -> list[Repeat]:
    """The likeliest few, best first."""
    likeness = Likeness(view)
    peaks = likeness.peaks()
    found: list[Repeat] = []
    for strength, rough in sorted(_triangles(likeness, peaks), key=lambda each: -each[0])[:_MOST_REFINED]:
        fine = _refined(likeness, rough)
        lattice = Lattice(fine.flat, fine.across * view.shrink, fine.along * view.shrink, fine.tilt, view.middle)
        if not any(alike(lattice, other.lattice) or _is_multiple(lattice, other.lattice) for other in found):
            found.append(Repeat(lattice, view, strength / view.shrink**_FOR_SHORT))
        if len(found) == _MOST_REPEATS:
            break
    return found


def alike(one: Lattice, other: Lattice) -> bool:
    return bool(abs(one.steps(NEIGHBOURS) - other.steps(NEIGHBOURS)).max() < 0.03 * one.width)


def _is_multiple(large: Lattice, small: Lattice) -> bool:
    """Whether every step of the large grid is some whole steps of the small one."""
    spots = small.spots(small.centre + large.steps(NEIGHBOURS[:3]))
    counts = np.array([spots.real, spots.imag - spots.real / 2])
    return bool(large.width > 1.3 * small.width and abs(counts - counts.round()).max() < 0.08)


def _triangles(likeness: Likeness, peaks: Points) -> list[tuple[float, Lattice]]:
    """A hex grid repeats at one step along its lanes, and at two slanting steps that mirror each other."""
    found = []
    for flat in (True, False):
        lane = 1j if flat else 1
        alongs = np.where((peaks / lane).real < 0, -peaks, peaks)
        alongs = alongs[abs(np.angle(alongs / lane)) < _MOST_TILT]
        # A slanting step, in lengths of the step along, goes half way along and 0.87 across if hexes are regular.
        ratios = np.concatenate([peaks, -peaks]) / alongs[:, None]
        fits = abs(ratios.real - 0.5) < 0.02 + 1 / abs(alongs[:, None])
        fits &= (ratios.imag > 0.866 / _MOST_STRETCH) & (ratios.imag < 0.866 * _MOST_STRETCH)
        along = alongs[np.nonzero(fits)[0]]
        slant = along * ratios[fits]
        steps = np.stack([along, slant, slant - along])
        heights = np.maximum(likeness.height(steps), 1e-3)
        # What repeats as well at a part of those steps is a finer grid, or a square one.
        halves = (likeness.height(steps / 2) / heights).max(axis=0)
        thirds = likeness.height(np.stack([along + slant, 2 * slant - along, 2 * along - slant]) / 3).min(axis=0)
        strength = heights.min(axis=0) * (1 - np.maximum(halves, thirds / heights.min(axis=0)).clip(0, 1))
        found += [
            (height / abs(step) ** _FOR_SHORT, Lattice(flat, abs(step) * ratio.imag, abs(step), np.angle(step / lane)))
            for height, step, ratio in zip(strength, along, ratios[fits], strict=True)
            if height > 1.5
        ]
    return found


def _refined(likeness: Likeness, lattice: Lattice) -> Lattice:
    """Fits the peaks 1, 2, 4... hexes out. Each fit is close enough to find the next ring."""
    ring = np.concatenate([NEIGHBOURS[:3], NEIGHBOURS[:3] + NEIGHBOURS[1:4]])
    spots, steps, weights = np.empty(0, complex), np.empty(0, complex), np.empty(0)
    while (held := ring[likeness.holds(lattice.steps(ring))]).size:
        summits, heights = likeness.summits(lattice.steps(held), 1 if lattice.width < 16 else 2)
        spots, steps = np.append(spots, held), np.append(steps, summits)
        weights = np.append(weights, np.maximum(heights - 2.5, 0.01))
        design = np.stack([spots.real, spots.imag], axis=-1) * weights[:, None]
        (across, along), _, rank, _ = np.linalg.lstsq(design, steps * weights)
        if rank == 2:
            turned = across / 1 + along / 1j if lattice.flat else across / 1j + along / 1
            lattice = Lattice(lattice.flat, abs(across), abs(along), float(np.angle(turned)))
        ring = ring * 2
    return lattice
