"""Searches no more of the map than it must."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.maps.passages import Passages
from service.planning.route.leads import Bounds, Lead
from service.planning.route.search import Search


def window_around(passages: Passages, hexes: Sequence[Hex], margin: int) -> Passages:
    """The whole map, unless a part of it will do that is much smaller."""
    atlas, points = passages.atlas, hex_array(hexes)
    first, last = (
        np.maximum(atlas.origin, points.min(axis=0) - margin),
        np.minimum(atlas.last, points.max(axis=0) + margin),
    )
    return passages if 2 * (last - first + 1).prod() > atlas.terrain.size else passages.window(first, last)


@dataclass
class DeadEnd:
    """The index of the stop that cannot be reached, and the search from the stop before."""

    stop: int
    leads: list[Lead]
    search: Search


def _through(window: Passages, start: Lead, stops: Sequence[Hex], bounds: Bounds) -> Lead | DeadEnd:
    search, leads = Search(window, start.mover, bounds, stops), [start]
    for index, stop in enumerate(stops):
        if not (onward := search.to(leads, stop)):
            return DeadEnd(index, leads, search)
        leads = onward
    return leads[0]


def quickest(start: Lead, stops: Sequence[Hex], bounds: Bounds) -> Lead | DeadEnd:
    """Searches a window around the stops, widened until no way that leaves it could be as quick."""
    passages, points = start.mover.passages, hex_array([start.place.hex, *stops])
    margin = int(passages.layout.distance(points[:-1], points[1:]).sum()) + 2
    while True:
        window = window_around(passages, [start.place.hex, *stops], margin)
        found = _through(window, start, stops, bounds)
        if window is passages:
            return found
        if isinstance(found, DeadEnd):
            margin *= 6
            continue
        # To leave the window and come back takes at least 2 × (margin + 1) steps, of which one may be nearly made.
        needed = ceil((found.days - start.days) / (2 * least_days(start)))
        if needed <= margin:
            return found
        margin = needed


def least_days(start: Lead) -> float:
    """No step that this party could take is cheaper."""
    mover, groups = start.mover, map(start.place.boats_waiting_at, set(start.place.moorings))
    mobilities = {mover.afloat(start.place), *map(mover.mobility, groups)}
    codes = mover.passages.cheapest_codes()
    goings = [mover.going(code, "foot", mover.mobility(())) for code in codes]
    goings += [mover.going(code, "boat", mobility) for code in codes for mobility in mobilities]
    return float(min((going.days for going in goings if going and going.days), default=1))
