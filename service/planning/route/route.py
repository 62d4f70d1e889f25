"""The quickest way between places on a map, as an answer with legs."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import Atlas, HexMap
from service.maps.passages import Passages
from service.planning.route.legs import Camp, hexes_by_stretch, legs_of, runs_of, sum_steps, sums_of, timed
from service.planning.route.stops import Stops
from service.planning.route.ways import Found, NoWay, find_way
from service.rules.answer import PlainAnswer, SecretAnswer, Step
from service.rules.overland import distinct, rest_steps
from service.travel.boat_news import boats_fetched, boats_left, boats_unfit
from service.travel.fair import FairClock
from service.travel.mobility import Leg, Mobility
from service.travel.state import Plan, State
from service.travel.steps import MapCourse
from service.travel.stretch import Stretch
from service.travel.trip import Travellers
from service.words import count, distance, durations, sentence, series

NOBODY_GETS_LOST = "That is if nobody gets lost."
_MOST_SUMS_ON_A_CARD = 7


@dataclass(frozen=True, kw_only=True)
class RouteAsked(Travellers):
    map: HexMap
    start: str | Hex
    to: str | Hex
    via: Sequence[str | Hex] = ()
    open_sea: bool = False
    leave_boats: Annotated[bool, "Leaves the boats at the start, whatever they hold."] = False


@dataclass
class Route(SecretAnswer):
    """The quickest way, if there is one."""

    found: bool
    days: Annotated[Fraction | None, "In fair weather inland and at the mean speed at sea, with any forced rests."]
    miles: int | Fraction | None
    hexes: Annotated[list[Hex], "Every hex in order, the start included."]
    legs: Annotated[list[Leg], "Ready for journeys and forecasts."]
    camps: Annotated[list[Camp], "The first 1,000 nights."]
    obstacle: Annotated[Hex | None, "With no route: a hex that is in the way."]
    _stops: Stops = field(kw_only=True)


def _name(stops: Stops, for_players: bool, at: Hex) -> str:
    asked_for = [name for name, stop in zip(stops.names, stops.hexes, strict=True) if name and stop == at]
    names = [*asked_for, *(name for name in stops.atlas.names_at(at) if name in stops.atlas.source.labels)]
    return next((name for name in names if name in stops.revealed or not for_players), hex_name(at))


def _boat_steps(fleet: Mobility) -> list[Step]:
    if not fleet.boats:
        return []
    if fleet.why_not_carried:
        ashore = Step("mooring", sentence(f"{fleet.why_not_carried}, so boats wait in the first hex of land"))
    else:
        ashore = Step("carrying", f"{fleet.portages[0].summary} Bearers go at half speed.")
    return [*fleet.steps(), ashore]


def find_route(asked: RouteAsked) -> Route:
    """The quickest route through the waypoints; of equally quick ones, the straightest."""
    places = {"/from": asked.start, **{f"/via/{i}": place for i, place in enumerate(asked.via)}, "/to": asked.to}
    stops = Stops(Atlas(asked.map, asked.rule_set), places)
    stops.reveal_the_start()
    start, *via, goal = stops.hexes
    state = asked.aboard(State(hex=start))
    course = MapCourse(Passages(stops.atlas), asked, state, may_drift=False)
    plan = Plan(goal, via=via, leaves_boats_at=start if asked.leave_boats else None)
    found = find_way(course, state, plan, asked.open_sea, "/via")
    return _route(found, stops) if isinstance(found, Found) else _no_route(found.why(), stops, course.prices.fleet)


def _no_route(why: NoWay, stops: Stops, fleet: Mobility) -> Route:
    goal = stops.hexes[why.stop + 1]
    return Route(
        f"There is no way to {_name(stops, False, goal)}: {why.text}.",
        [*_boat_steps(fleet), why.step],
        found=False,
        days=None,
        miles=None,
        hexes=[],
        legs=[],
        camps=[],
        obstacle=why.obstacle,
        _stops=stops,
        _lines=lambda: [why.step.text],
        _for_players=lambda: PlainAnswer(f"There is no way to {_name(stops, True, goal)} that the party knows of."),
    )


def _facts(hexes: Counter[Stretch], miles: int | Fraction, clock: FairClock, legs: int) -> str:
    facts = [f"{count(hexes.total(), 'hex')} ({distance(miles)})"]
    if afloat := sum(number for stretch, number in hexes.items() if stretch.by == "boat"):
        facts.append(f"{afloat:,} of them afloat")
    if carried := sum(number for stretch, number in hexes.items() if stretch.how == "carrying"):
        facts.append(f"and {carried:,} carrying the boat")
    if clock.days_resting:
        facts.append(f"with {count(clock.days_resting, 'day')} of rest")
    in_parts = f"; play its {legs:,} legs {LIMITS.legs:,} at a time" if legs > LIMITS.legs else ""
    return ", ".join(facts) + in_parts


def _waiting_steps(hexes: Counter[Stretch], clock: FairClock, fleet: Mobility) -> list[Step]:
    steps = rest_steps(fleet.party) if clock.days_resting else []
    if fleet.loses:
        waiting = clock.days - clock.days_resting - sum(number * (each.days or 0) for each, number in hexes.items())
        text = f"Waiting for dawn adds {count(waiting, 'day')}."
        steps.append(fleet.house.step("unfinished_hex", "bank-progress", text))
    return steps


def _route(found: Found, stops: Stops) -> Route:
    way, source = found.way, stops.atlas.source
    fleet, setting, path = way.course.prices.fleet, way.course.setting, [stops.hexes[0], *way.hexes]
    labels = {(column, row): name for name, (column, row) in reversed(list(source.labels.items()))}
    runs = runs_of(way.stages, path)
    legs, hexes = legs_of(runs, way.hexes, labels, bool(fleet.boats)), hexes_by_stretch(runs)
    clock, camps = timed(runs, way.start)
    miles, sums = len(way.hexes) * source.hex_miles, sums_of(hexes)
    prices = [step for each in hexes if each.by == "foot" for step in each.mobility.price_steps(each.leg)]
    caveat = [NOBODY_GETS_LOST] if setting.rule_set.gets_lost and prices else []

    def verdict(for_players: bool) -> str:
        name = partial(_name, stops, for_players)
        start, *via, goal = map(name, stops.hexes)
        trip = f"{start} to {goal} by way of {series(via)}" if via else f"{start} to {goal}"
        takes = f"{trip} takes {setting.duration(clock.days)}: {_facts(hexes, miles, clock, len(legs))}."
        boats = [*boats_left(way.boats_moved, fleet, name), *boats_fetched(way.boats_moved, fleet, name)]
        return " ".join([takes, *caveat, *found.warnings, *boats, *boats_unfit(fleet, fleet)])

    def card() -> list[str]:
        times = durations([days for _, _, days in sums], setting.rule_set.travel_hours)
        lines = [f"{what}: {time}." for (_, what, _), time in zip(sums, times, strict=True)]
        if (more := len(lines) - _MOST_SUMS_ON_A_CARD) > 1:
            lines[_MOST_SUMS_ON_A_CARD:] = [f"And {count(more, 'kind', 'more')} of going."]
        return lines

    return Route(
        verdict(for_players=False),
        [*_boat_steps(fleet), *distinct(prices), *sum_steps(sums), *_waiting_steps(hexes, clock, fleet)],
        found=True,
        days=clock.days,
        miles=miles,
        hexes=path,
        legs=legs,
        camps=camps,
        obstacle=None,
        _stops=stops,
        _lines=card,
        _for_players=lambda: PlainAnswer(verdict(for_players=True)),
    )
