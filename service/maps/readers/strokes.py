"""Turns Worldographer's freehand strokes into paths of hexes."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from service.arrays import Floats, Ints
from service.errors import check_limit
from service.maps.grid import LANE_GAP, Hex, Layout
from service.maps.readers.draft import Draft

Point = tuple[float, float]
Curve = tuple[Point, Point, Point, Point]
"""A cubic curve's start, two control points and end, in drawing space."""

HEX_PIXELS, _LANE_PIXELS = 300, 225
_SAMPLES_A_HEX = 4


def hexes_at(points: Floats, layout: Layout, origin: Hex) -> Ints:
    """The hex under each point. Counted from 0, the odd lanes are the shifted ones."""
    across, along = (points - HEX_PIXELS / 2).T[:: 1 if layout.flat else -1]
    lanes = np.floor(across / _LANE_PIXELS) + np.array([[0], [1]])
    along = along / HEX_PIXELS - lanes % 2 / 2
    nearer = np.hypot((across / _LANE_PIXELS - lanes) * LANE_GAP, along - along.round()).argmin(axis=0)
    lane, place = (nearer.choose(values).astype(np.int64) for values in (lanes, along.round()))
    return np.asarray(np.column_stack(layout.swap(lane, place)) + origin)


def sample(strokes: Sequence[Sequence[Curve]], draft: Draft, origin: Hex) -> list[list[Hex]]:
    """The hexes that each stroke passes through."""
    if not strokes:
        return []
    curves = np.array([curve for stroke in strokes for curve in stroke])
    lengths = np.hypot(*np.diff(curves, axis=1).T).sum(axis=0) / HEX_PIXELS
    check_limit(int(2 * lengths.sum()), "hexes of road and river", "map_path_hexes")
    samples = 2 + (lengths * _SAMPLES_A_HEX).astype(np.int64)
    curve = np.repeat(np.arange(len(curves)), samples)
    t = ((np.arange(curve.size) - (samples.cumsum() - samples)[curve]) / (samples - 1)[curve])[:, None]
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    hexes = hexes_at(
        np.sum([weight * curves[curve, i] for i, weight in enumerate(weights)], axis=0), draft.layout, origin
    )
    stroke = np.repeat(np.arange(len(strokes)), list(map(len, strokes)))[curve]
    fresh = np.concatenate([[True], np.diff(hexes, axis=0).any(axis=1) | (np.diff(stroke) > 0)])
    points = [(column, row) for column, row in hexes[fresh].tolist()]
    cuts = stroke[fresh].searchsorted(np.arange(len(strokes) + 1)).tolist()
    return [draft.joined(points[start:stop]) for start, stop in pairwise(cuts)]


def tidy(paths: list[list[Hex]], layout: Layout, places: Collection[Hex], goals: Collection[Hex]) -> list[list[Hex]]:
    """Drop the hexes that a path only clips, places apart, and join a loose end to a goal or another path beside it."""
    keep = {*places, *(path[end] for path in paths for end in (0, -1))}
    tidied = []
    for path in paths:
        kept: list[Hex] = []
        for at in path:
            while len(kept) > 1 and kept[-1] not in keep and (kept[-2] == at or kept[-2] in layout.neighbours(at)):
                kept.pop()
            if kept[-1:] != [at]:
                kept.append(at)
        tidied.append(kept)
    uses = Counter(at for path in tidied for at in set(path))
    for path in tidied * 2:
        path.reverse()
        if uses[path[-1]] == 1 and path[-1] not in goals:
            own = set(path)
            beside = [at for at in layout.neighbours(path[-1]) if at not in own and (at in goals or uses[at])]
            path += sorted(beside, key=lambda at: at not in goals)[:1]
            uses.update(set(path) - own)
    return tidied


def spurs(roads: list[list[Hex]], layout: Layout, places: Collection[Hex]) -> list[list[Hex]]:
    """A step to each place that a road passes beside, since an icon is seldom drawn on the line itself."""
    on_road = {at for road in roads for at in road}
    nearest = {place: next(filter(on_road.__contains__, layout.neighbours(place)), None) for place in sorted(places)}
    return [[at, place] for place, at in nearest.items() if at and place not in on_road]
