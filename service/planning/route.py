"""The quickest way across a map."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise
from math import ceil
from typing import Annotated

import numpy as np

from service.arrays import Floats, Ints
from service.errors import check_limit
from service.limits import LIMITS
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import LAKE, MAP_TERRAINS, OFF, SEA, Atlas, HexMap, hex_array
from service.planning.route_graph import DeadEnd, RouteGraph, Way
from service.planning.tariff import AT_SEA, CROSSING, ON_LAKE, Tariff
from service.planning.trip import Leg, Travellers
from service.rules.answer import Answer, Step
from service.rules.overland import HEX_MILES, LandLeg, distinct, time_after
from service.rules.wind import bearing
from service.words import count, series, spoken

_MOST_CAMPS = LIMITS.journey_days


@dataclass(frozen=True, kw_only=True)
class Errand(Travellers):
    map: HexMap
    start: str | Hex
    to: str | Hex
    via: Sequence[str | Hex] = ()

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.map)

    @cached_property
    def stops(self) -> list[Hex]:
        places = {"/from": self.start, **{f"/via/{i}": place for i, place in enumerate(self.via)}, "/to": self.to}
        return [self.atlas.locate(place, pointer) for pointer, place in places.items()]


@dataclass
class Camp:
    """Where a night is spent, in fair weather."""

    night: int
    step: Annotated[int, "The index in `hexes` of the last hex fully entered."]
    into_next: Annotated[float, "How much of the next hex is crossed, from 0."]


@dataclass
class Route(Answer):
    """The quickest way, if there is one."""

    found: bool
    days: Annotated[Fraction | None, "In fair weather inland, and at the mean speed at sea."]
    miles: int | None
    hexes: Annotated[list[Hex], "Every hex in order, the start included."]
    legs: Annotated[list[Leg], "Ready for journeys and forecasts."]
    camps: Annotated[list[Camp], "The first 1,000 nights."]
    obstacle: Annotated[Hex | None, "With no route: a hex that is in the way."] = None

    def highlights(self) -> list[str]:
        sums = [step.text for step in self.steps if step.rule in ("fair-weather-routes", "map-crossing")]
        return sums if len(sums) <= 8 else [*sums[:7], f"And {count(len(sums) - 7, 'kind', 'more')} of going."]


def search_whole_map(atlas: Atlas, tariff: Tariff, stops: Ints) -> Way | DeadEnd:
    return RouteGraph(atlas, tariff, atlas.origin, atlas.last, stops).search()


def _search(atlas: Atlas, tariff: Tariff, stops: Ints) -> Way | DeadEnd:
    """Search a window around the stops, widened until no way that leaves it could be as quick."""
    margin = int(atlas.layout.distance(stops[:-1], stops[1:]).sum()) + 2
    while True:
        first = np.maximum(atlas.origin, stops.min(axis=0) - margin)
        last = np.minimum(atlas.last, stops.max(axis=0) + margin)
        if 2 * (last - first + 1).prod() > atlas.terrain.size:
            return search_whole_map(atlas, tariff, stops)
        result = RouteGraph(atlas, tariff, first, last, stops).search()
        if isinstance(result, DeadEnd):
            margin *= 6
            continue
        # To leave the window and come back takes at least 2 × (margin + 1) steps.
        needed = ceil(result.ticks / (2 * tariff.least_ticks()))
        if needed <= margin:
            return result
        margin = needed


def _legs(way: Way, tariff: Tariff, names: dict[Hex, str], hexes: list[Hex]) -> list[Leg]:
    """Like steps in a row make one leg, which ends at any named place."""
    named = [index for index, at in enumerate(hexes) if at in names]
    cuts = sorted({0, len(way.codes), *named, *(np.flatnonzero(np.diff(way.codes)) + 1).tolist()})
    codes, leg = way.codes.tolist(), cache(tariff.leg)
    return [leg(codes[start], stop - start, names.get(hexes[stop])) for start, stop in pairwise(cuts)]


def _finish_times(way: Way, tariff: Tariff) -> tuple[Floats, Floats]:
    """When each step ends and how long it takes, in days."""
    ticks = tariff.ticks(way.codes)
    ends = ticks.cumsum()
    if tariff.house.unfinished_hex == "lose":
        time = 0
        for index, (code, price) in enumerate(zip(way.codes.tolist(), map(int, ticks), strict=True)):
            time = time + price if code >= AT_SEA else time_after(time, 1, price, tariff.day, tariff.house)
            ends[index] = time
    return (ends / tariff.day).round(9), ticks / tariff.day


def _camps(ends: Floats, lengths: Floats) -> list[Camp]:
    nights = np.arange(1, min(_MOST_CAMPS + 1, ceil(ends.max(initial=0))))
    steps = ends.searchsorted(nights, side="right")
    parts = np.clip(1 - (ends[steps] - nights) / lengths[steps], 0, 1).round(4)
    return list(map(Camp, nights.tolist(), steps.tolist(), parts.tolist()))


def _steps(way: Way, tariff: Tariff) -> list[Step]:
    steps = list(tariff.load.steps) if tariff.load else []
    if tariff.load and not tariff.floats:
        steps.append(Step("boats-on-routes", f"The boat is left behind. {tariff.load.summary}"))
    elif tariff.portage:
        fate = "carries its boat" if tariff.carries else "must leave its boat for good"
        steps.append(Step("boats-on-routes", f"Ashore the party {fate}. {tariff.portage.summary}"))
    codes, numbers = np.unique(way.codes, return_counts=True)
    sums = []
    for code, number, ticks in zip(codes.tolist(), numbers.tolist(), tariff.ticks(codes).tolist(), strict=True):
        if isinstance(leg := tariff.leg(code), LandLeg):
            steps += tariff.party.pace(leg).steps
            ground = f"{leg}{', over a bridge' if leg.bridge else ', with a ford' if leg.river_crossings else ''}"
        else:
            heading = "" if leg.heading is None else f" heading {bearing(leg.heading)}"
            ground = f"{leg}{heading}, at {count(tariff.miles_a_day(leg), 'mile')} a day"
        text = f"{count(number, 'hex')} of {ground}: {count(number * ticks / tariff.day, 'day')}."
        sums.append(Step("map-crossing" if CROSSING <= code < ON_LAKE else "fair-weather-routes", text))
    return distinct(steps) + sums


def _dead_end(atlas: Atlas, tariff: Tariff, stops: Ints, end: DeadEnd, goal_name: str) -> Route:
    """Name what stands just beyond the nearest that the party can get."""
    goal, layout = stops[end.stop], atlas.layout
    blocker = nearest = stops[end.stop - 1]
    if end.reached.size:
        nearest = end.reached[layout.distance(end.reached, goal).argmin()]
        around = hex_array(layout.neighbours(nearest.tolist()))
        blocker = around[np.hypot(*(layout.centres(around) - layout.centres(goal)).T).argmin()]
    terrain, at = int(atlas.terrain_at(blocker)), tuple(blocker.tolist())
    if terrain == OFF:
        why = f"the map is blank at {hex_name(at)}"
    elif terrain in (LAKE, SEA):
        lack = "the party has no boat" if not tariff.load else "the boat's load is not legal"
        if tariff.floats:
            crossable = np.isfinite(tariff.ticks(np.array([ON_LAKE if terrain == LAKE else AT_SEA]))[0])
            beached = "the boat cannot be carried there (it stays at the first landing, so ask for one route a port)"
            lack = beached if crossable else "the boat makes no headway on it"
        why = f"there is {'a lake' if terrain == LAKE else 'sea'} at {hex_name(at)}, and {lack}"
    else:
        obstacle = tariff.party.pace(LandLeg(MAP_TERRAINS[terrain])).obstacle or "the ford there takes more than a day"
        why = f"{spoken(MAP_TERRAINS[terrain])} at {hex_name(at)} cannot be entered, as {obstacle}"
    steps = _steps(Way(stops, np.array([], np.int64), 0), tariff)
    rule = "water-needs-a-boat" if terrain in (LAKE, SEA) else "fair-weather-routes"
    steps.append(Step(rule, f"The nearest that the party can get is {hex_name(nearest.tolist())}."))
    return Route(f"There is no way to {goal_name}: {why}.", steps, False, None, None, [], [], [], at)


def find_route(errand: Errand) -> Route:
    """The quickest route through the waypoints; of equally quick ones, the straightest."""
    atlas = errand.atlas
    check_limit(atlas.terrain.size * (len(errand.via) + 1), "stops times hexes", "stops_times_hexes", "/via")
    names = {(column, row): name for name, (column, row) in reversed(list(errand.map.labels.items()))}
    stops, stop_names = hex_array(errand.stops), [names.get(at) or hex_name(at) for at in errand.stops]
    tariff = Tariff(errand, atlas.layout)
    if isinstance(way := _search(atlas, tariff, stops), DeadEnd):
        return _dead_end(atlas, tariff, stops, way, stop_names[way.stop])

    check_limit(len(way.codes), "hexes in this route", "route_hexes", "/via")
    hexes = list(zip(*way.hexes.T.tolist(), strict=True))
    legs, (ends, lengths) = _legs(way, tariff, names, hexes), _finish_times(way, tariff)
    days, steps, miles = Fraction(ends.max(initial=0)), _steps(way, tariff), len(way.codes) * HEX_MILES
    if tariff.house.unfinished_hex == "lose":
        text = f"Waiting for dawn adds {count(round(days - lengths.sum(), 6), 'day')}, which the search does not weigh."
        steps.append(tariff.house.step("unfinished_hex", "bank-progress", text))
    facts = [f"{count(len(way.codes), 'hex')} ({miles:,} miles)"]
    if (afloat := np.flatnonzero(way.codes >= ON_LAKE)).size:
        borne = afloat[-1] + 1 - afloat.size
        facts += [f"{afloat.size:,} of them afloat", f"and {borne:,} carrying the boat" if borne else ""]
    via = f" by way of {series(stop_names[1:-1])}" if errand.via else ""
    summary = f"{stop_names[0]} to {stop_names[-1]}{via} takes {count(days, 'day')}: {', '.join(filter(None, facts))}"
    if len(legs) > LIMITS.legs:
        summary += f"; play its {len(legs):,} legs {LIMITS.legs:,} at a time"
    return Route(f"{summary}.", steps, True, days, miles, hexes, legs, _camps(ends, lengths))
