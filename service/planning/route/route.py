"""The quickest way between places on a map, as an answer with legs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from math import ceil
from typing import Annotated

from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import Atlas, HexMap
from service.maps.passages import RIVER, Passages
from service.planning.route.search import Lead
from service.planning.route.ways import NoWay, find_way, open_sea_warning, ways_to_try
from service.rules.answer import Guarded, Step, Told
from service.rules.overland import LandLeg, distinct, time_after
from service.rules.rivers import WaterLeg
from service.rules.wind import bearing
from service.travel.boat_news import boat_news
from service.travel.mobility import Leg, Mobility
from service.travel.state import ZERO
from service.travel.steps import Steps
from service.travel.trip import Travellers
from service.words import count, series

_MOST_CAMPS = LIMITS.journey_days
_MOST_SUMS_ON_A_CARD = 8


@dataclass(frozen=True, kw_only=True)
class RouteAsked(Travellers):
    map: HexMap
    start: str | Hex
    to: str | Hex
    via: Sequence[str | Hex] = ()
    open_sea: bool = False


@dataclass
class Camp:
    """Where a night is spent, in fair weather."""

    night: int
    step: Annotated[int, "The index in `hexes` of the last hex fully entered."]
    into_next: Annotated[float, "How much of the next hex is crossed, from 0."]


@dataclass
class Stops:
    """For a route's picture: its map, its stops, and the names that the players know."""

    atlas: Atlas
    hexes: list[Hex]
    names: list[str]


@dataclass
class Route(Guarded):
    """The quickest way, if there is one."""

    found: bool
    days: Annotated[Fraction | None, "In fair weather inland, and at the mean speed at sea."]
    miles: int | Fraction | None
    hexes: Annotated[list[Hex], "Every hex in order, the start included."]
    legs: Annotated[list[Leg], "Ready for journeys and forecasts."]
    camps: Annotated[list[Camp], "The first 1,000 nights."]
    obstacle: Annotated[Hex | None, "With no route: a hex that is in the way."]
    _stops: Stops = field(kw_only=True)


Going = tuple[Leg, Mobility]


def _goings(lead: Lead) -> list[Going]:
    """One for each hex entered. A ford or a bridge is counted in the step that entered its hex."""
    entries = [stretch for stretch in lead.stretches if stretch.kind == "onward"]
    goings = [(stretch.leg, stretch.mobility) for stretch in entries]
    for index, (entry, onward) in enumerate(pairwise(entries)):
        start, at, passages = entry.start.hex, entry.end.hex, lead.steps.passages
        if entry.end.by == onward.end.by == "foot" and onward.end.hex != start and passages.has(at, RIVER):
            goings[index] = lead.steps.leg(passages.code(start, at), "foot", True) or entry.leg, entry.mobility
    return goings


def _runs(goings: list[Going], hexes: list[Hex], labels: dict[Hex, str]) -> list[tuple[Going, int, str | None]]:
    """Like steps in a row make one run, which ends at any named place."""
    runs: list[tuple[Going, int, str | None]] = []
    for going, at in zip(goings, hexes, strict=True):
        joins = runs and not runs[-1][2] and runs[-1][0] == going
        runs.append((going, runs.pop()[1] + 1 if joins else 1, labels.get(at)))
    return runs


def _days(going: Going) -> Fraction:
    return going[1].fair_days(going[0]) or ZERO


def _camps(goings: list[Going]) -> list[Camp]:
    camps: list[Camp] = []
    time, step = ZERO, 0
    for going, like in groupby(goings):
        (leg, mobility), hexes, days, start = going, len(list(like)), _days(going), time
        whole = mobility.whole_hexes_only(leg)
        time = time_after(time, hexes, days, mobility.house) if whole else time + hexes * days
        for night in range(len(camps) + 1, min(_MOST_CAMPS + 1, ceil(time))):
            done = (night - start) / days
            if whole:
                done = Fraction(
                    (1 - start % 1) // days + (night - start // 1 - 1) * (1 // days) if night > start else 0
                )
            camps.append(Camp(night, step + done // 1, round(float(done % 1), 4)))
        step += hexes
    return camps


def _sum_step(going: Going, hexes: int) -> Step:
    leg, days = going[0], _days(going)
    if isinstance(leg, LandLeg):
        ground = f"{leg}{', over a bridge' if leg.bridge else ', with a ford' if leg.river_crossings else ''}"
    else:
        heading = "" if leg.heading is None else f" heading {bearing(leg.heading)}"
        ground = f"{leg}{heading}, at {count(leg.miles_a_hex / days, 'mile')} a day"
    rule = "map-crossing" if isinstance(leg, LandLeg) and leg.river_crossings else "fair-weather-routes"
    return Step(rule, f"{count(hexes, 'hex')} of {ground}: {count(hexes * days, 'day')}.")


def _steps(goings: list[Going], all_boats: Mobility) -> tuple[list[Step], list[Step]]:
    """The prices, and then the sum for each kind of going."""
    steps = all_boats.steps()
    if all_boats.boats:
        fate = "leaves its boats in the first hex of land" if all_boats.why_not_carried else "carries its boats"
        why = all_boats.why_not_carried or all_boats.portages[0].summary
        steps.append(
            Step(
                "mooring",
                f"Ashore the party {fate if len(all_boats.boats) > 1 else fate.replace('boats', 'boat')}. {why}",
            )
        )
    kinds: Counter[Going] = Counter()
    for (leg, mobility), hexes in Counter(goings).items():
        if isinstance(leg, LandLeg):
            steps += mobility.party.pace(leg).steps
            kinds[leg, all_boats] += hexes
        else:
            kinds[replace(leg, open_sea=False, from_shore=False), mobility] += hexes
    return distinct(steps), [_sum_step(going, hexes) for going, hexes in kinds.items()]


def _facts(goings: list[Going], miles: int | Fraction) -> str:
    facts = [f"{count(len(goings), 'hex')} ({count(miles, 'mile')})"]
    if afloat := [index for index, (leg, _) in enumerate(goings) if isinstance(leg, WaterLeg)]:
        ashore = [mobility for leg, mobility in goings[: afloat[-1]] if isinstance(leg, LandLeg)]
        borne = sum(bool(mobility.boats and not mobility.why_not_carried) for mobility in ashore)
        facts += [f"{len(afloat):,} of them afloat", *[f"and {borne:,} carrying the boat"] * bool(borne)]
    return ", ".join(facts)


def find_route(asked: RouteAsked) -> Route:
    """The quickest route through the waypoints; of equally quick ones, the straightest."""
    atlas, state = Atlas(asked.map), asked.state()
    places = {"/from": asked.start, **{f"/via/{i}": place for i, place in enumerate(asked.via)}, "/to": asked.to}
    hexes = [atlas.locate(place, pointer) for pointer, place in places.items()]
    meant = [atlas.name_meant(place, pointer) for pointer, place in places.items()]
    labels = {(column, row): name for name, (column, row) in reversed(list(asked.map.labels.items()))}
    meant[0] = meant[0] or labels.get(hexes[0])
    stops = Stops(atlas, hexes, list(filter(None, meant)))
    names = [name or labels.get(at) or hex_name(at) for name, at in zip(meant, hexes, strict=True)]
    known = [name or hex_name(at) for name, at in zip(meant, hexes, strict=True)]

    state.hex = hexes[0]
    steps = Steps(Passages(atlas), asked, state, may_drift=False)
    ways, all_boats = ways_to_try(state, steps, asked.open_sea), steps.mobility(tuple(range(len(state.boats))))
    if isinstance(found := find_way(steps, state, hexes[1:], ways, "/via"), NoWay):
        told = Told(f"There is no way to {known[found.stop + 1]} that the party knows of.")
        summary, why = (
            f"There is no way to {names[found.stop + 1]}: {found.why}.",
            [*_steps([], all_boats)[0], found.step],
        )
        cards = {"_lines": lambda: [found.step.text], "_for_players": lambda: told}
        return Route(summary, why, False, None, None, [], [], [], found.obstacle, _stops=stops, **cards)  # type: ignore[arg-type]
    return _route(found, all_boats, stops, labels, (names, known), open_sea_warning(found, ways))


def _route(
    lead: Lead,
    all_boats: Mobility,
    stops: Stops,
    labels: dict[Hex, str],
    names: tuple[list[str], list[str]],
    warning: str,
) -> Route:
    goings = _goings(lead)
    legs = [
        replace(leg, hexes=hexes, label=label, without_boat=True)
        if isinstance(leg, LandLeg) and all_boats.boats and not mobility.boats
        else replace(leg, hexes=hexes, label=label)
        for (leg, mobility), hexes, label in _runs(goings, lead.hexes, labels)
    ]
    (steps, sums), miles = _steps(goings, all_boats), len(goings) * stops.atlas.source.hex_miles
    if all_boats.house.unfinished_hex == "lose":
        text = f"Waiting for dawn adds {count(lead.time - sum(map(_days, goings)), 'day')}."
        sums.append(all_boats.house.step("unfinished_hex", "bank-progress", text))
    parts = f"; play its {len(legs):,} legs {LIMITS.legs:,} at a time" * (len(legs) > LIMITS.legs)

    def verdict(places: list[str], on_map: bool) -> str:
        via = f" by way of {series(places[1:-1])}" if len(places) > 2 else ""
        news = boat_news(
            lead.start, lead.stretches, all_boats, (lambda at: labels.get(at) or hex_name(at)) if on_map else hex_name
        )
        whole = f"{places[0]} to {places[-1]}{via} takes {count(lead.time, 'day')}: {_facts(goings, miles)}{parts}."
        return " ".join([whole + warning, *news.left, *news.fetched, *news.unfit])

    lines = [step.text for step in sums]
    if len(lines) > _MOST_SUMS_ON_A_CARD:
        lines[_MOST_SUMS_ON_A_CARD - 1 :] = [
            f"And {count(len(lines) - _MOST_SUMS_ON_A_CARD + 1, 'kind', 'more')} of going."
        ]
    return Route(
        verdict(names[0], on_map=True),
        steps + sums,
        True,
        lead.time,
        miles,
        [stops.hexes[0], *lead.hexes],
        legs,
        _camps(goings),
        None,
        _stops=stops,
        _lines=lambda: lines,
        _for_players=lambda: Told(verdict(names[1], on_map=False)),
    )
