"""Searches no more of the map than it must."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from math import ceil

import numpy as np

from service.maps.grid import Hex
from service.maps.hexmap import hex_array
from service.maps.passages import Passages
from service.planning.route.bounds import Bounds, rest_weights
from service.planning.route.search import RouteSearch
from service.planning.route.so_far import WaySoFar
from service.travel.fair import fair_days
from service.travel.state import boats_at


def window_around(passages: Passages, hexes: Sequence[Hex], margin: int) -> Passages:
    """The whole map, unless a part of it will do that is much smaller."""
    atlas, points = passages.atlas, hex_array(hexes)
    first = np.maximum(atlas.origin, points.min(axis=0) - margin)
    last = np.minimum(atlas.last, points.max(axis=0) + margin)
    return passages if 2 * (last - first + 1).prod() > atlas.terrain.size else passages.window(first, last)


@dataclass
class DeadEnd:
    """The index of the stop that cannot be reached, and the search from the stop before."""

    stop: int
    ways: list[WaySoFar]
    search: RouteSearch


def _through(window: Passages, start: WaySoFar, stops: Sequence[Hex], bounds: Bounds) -> WaySoFar | DeadEnd:
    search, ways = RouteSearch(window, start.course, bounds, stops), [start]
    has_rests = len(rest_weights(start.course)) > 1
    for index, stop in enumerate(stops):
        is_last = index == len(stops) - 1
        if not (onward := list(islice(search.to(ways, stop, is_last), 1 if is_last and not has_rests else None))):
            return DeadEnd(index, ways, search)
        ways = onward
    if has_rests:  # the search has not counted the rests
        return min(ways, key=lambda way: fair_days(start.start, way.stages) or 0)
    return ways[0]


def quickest(start: WaySoFar, stops: Sequence[Hex], bounds: Bounds) -> WaySoFar | DeadEnd:
    """Searches a window around the stops, widened until no way that leaves it could be as quick."""
    passages, hexes = start.course.passages, [start.end.hex, *stops]
    points = hex_array(hexes)
    margin = int(passages.layout.distance(points[:-1], points[1:]).sum()) + 2
    while True:
        window = window_around(passages, hexes, margin)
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


def least_days(start: WaySoFar) -> float:
    """No step that this party could take is cheaper."""
    course, moorings = start.course, start.end.moorings
    prices, codes = course.prices, course.passages.cheapest_codes()
    mobilities = {course.afloat(start.end), *(prices.mobility(boats_at(moorings, at)) for at in set(moorings))}
    steps = [prices.step(code, "foot", prices.walking) for code in codes]
    steps += [prices.step(code, "boat", mobility) for code in codes for mobility in mobilities]
    return float(min((step.days for step in steps if step and step.days), default=1))
