"""The odds of an order from where the party stands: by each way, and for each day of leaving."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import filterfalse
from math import ceil
from typing import Annotated, Any, get_args

import numpy as np

from service.arrays import Ints
from service.dice import Dice
from service.errors import InputError
from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex
from service.planning.expedition.advice import Departure, Prospect, WayOutlook, best_departure, best_way, prospect_words
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Order, Ordered, Situation, go, go_on, ordered_by
from service.planning.forecast.forecast import DEFAULT_TRIALS, Forecast, unknowing
from service.planning.forecast.odds import Odds, odds_of
from service.planning.forecast.tally import horizon_days, minds_weather, tally, weight
from service.planning.forecast.trials import OUTCOMES, STUCK
from service.rules.answer import Step
from service.rules.overland import distinct
from service.rules.wind import WATCHES
from service.travel.day import watch_at
from service.travel.mobility import is_sea
from service.travel.mover import Mover
from service.travel.place import MapStretch, fair_time, place_of
from service.travel.setting import Setting
from service.travel.state import State, Way
from service.travel.stretch import arithmetic
from service.weather.sky import Override, Sky
from service.words import count, duration

_WAYS: tuple[Way, ...] = get_args(Way)
_WORK_FOR_ONE, _WORK_FOR_ALL, _LEAST_TRIALS = 700_000, 4_500_000, 1_000
"""Trials times watches and stretches, which set the default number of trials."""


@dataclass(frozen=True)
class OutlookOptions:
    known_days: Annotated[int, "So many days from today have the seed's own weather in every trial."] = 1
    deadline: int | None = None
    leave_within: Annotated[int, "Compares leaving on each of so many days, from today."] = 0
    trials: Annotated[int | None, "The default is 10,000 for a short trip, and fewer for long or many."] = None
    days: Annotated[int | None, "How long each trial may run."] = None


@dataclass
class Outlook(Forecast):
    """The odds of an order."""

    rations_needed: Annotated[int | None, "Enough for nine in ten of the trials that arrive."]
    found: Annotated[bool, "Whether there is a way."]
    hexes: list[Hex]
    fair_days: Fraction | None
    departures: list[Departure]
    ways: Annotated[list[WayOutlook], "Empty unless land, coast and open sea give different routes."]
    advice: Annotated[str | None, "Which way and which day are best, and what the others trade."]


def _way_of(course: Ordered) -> Way:
    sea = [stretch.leg for stretch in course.stretches if is_sea(stretch.leg)]
    return "open_sea" if any(getattr(leg, "open_sea", False) for leg in sea) else "coast" if sea else "land"


def _after_the_rest(course: Ordered, resting: State) -> Ordered:
    return replace(course, state=replace(course.state, rest_until=resting.rest_until))


def _ordered(situation: Situation, mover: Mover, state: State) -> Ordered:
    """A rest, whether ordered or cut short, is followed by the plan. The state holds it, and no stretch."""
    order = situation.order or Order(go_on=True)
    if not (order.rest or order.go_on):
        return ordered_by(situation, order, mover, state)
    if not (order.rest or state.rest_until or state.plan):
        raise InputError("An outlook needs an order, or a state with a plan.", "/order")
    resting = replace(state, rest_until=state.day + order.rest) if order.rest else state
    return _after_the_rest(go_on(mover, replace(state, rest_until=None), situation.open_sea), resting)


def _ways(main: Ordered, mover: Mover, open_sea: bool) -> dict[Way, Ordered]:
    """The order's own way comes first. A narrower way is searched only if the freer one went beyond it."""
    state, ways = main.state, {_way_of(main): main}
    has_choice = state.boats and "sea" in mover.passages.atlas.source.legend.values()
    if not (has_choice and state.plan and state.plan.order == "go"):
        return ways
    freest = len(_WAYS) - 1
    while freest >= 0:
        course = ways.get(way := _WAYS[freest]) or _after_the_rest(
            go(mover, state, replace(state.plan, way=way), open_sea), state
        )
        if course.reason:
            break
        ways.setdefault(way := _way_of(course), course)
        freest = min(freest, _WAYS.index(way)) - 1
    return ways


def _days_at_rest(state: State) -> int:
    return state.rest_until - state.day if state.rest_until else 0


def _leaving_after(days: int, course: Ordered, mover: Mover) -> Sequence[MapStretch]:
    state = course.state
    return [mover.rest(place_of(state), days - state.time), *course.stretches] if days else course.stretches


def _fair_days(course: Ordered) -> Fraction:
    return (fair_time(course.state.time, course.stretches) or course.state.time) - course.state.time


def _trials(options: OutlookOptions, courses: list[Sequence[MapStretch]], days: int, state: State) -> tuple[int, int]:
    """How many there are of each course, and how long each may run. The longest takes so many days if fair."""
    legs = max(map(len, courses))
    work = (len(WATCHES) * days + legs) * weight(state)
    affordable = min(_WORK_FOR_ONE, _WORK_FOR_ALL // len(courses)) // work
    least = max(1, _LEAST_TRIALS // (len(courses) * weight(state)))
    allowed = LIMITS.trials_times_days // (len(courses) * weight(state) * (options.days or days))
    trials = options.trials or max(1, min(allowed, max(least, min(DEFAULT_TRIALS, affordable // 100 * 100))))
    return trials, horizon_days(state, trials * len(courses), options.days, legs, min(days, state.most_days))


def _seen_today(situation: Situation, state: State, dice: Dice) -> list[Override]:
    today = next(situation.days_from(state.day, dice.unlisted(), 1))
    watches = today.watches[: watch_at(state.time) + 1]
    winds = [Override(state.day, watch.strength, watch.wind_from, watch=watch.name) for watch in watches]
    return [Override(state.day, precipitation=today.precipitation), *winds]


def _prospect(odds: Odds, state: State) -> dict[str, Any]:
    days = odds.arrival_days
    return vars(Prospect(odds.outcomes, days, odds.on_time, None if days.p90 is None else days.p90 * state.mouths))


def _way_outlook(way: Way, course: Ordered, by_day: list[Odds], words: list[str], sky: Sky, listed: int) -> WayOutlook:
    """`by_day` and `words` have an entry for each day of leaving, and so many of those are listed."""
    state, plan = course.state, course.state.plan
    first_day = state.rest_until or state.day
    departures = [
        Departure(**_prospect(odds, state), day=day, date=sky.date(day), summary=text)
        for day, odds, text in zip(range(first_day, first_day + listed), by_day, words, strict=False)
    ]
    return WayOutlook(
        **_prospect(by_day[0], state),
        way=way,
        order=Order(go=plan.to, by=plan.keeps_to, via=plan.via, way=way) if plan else Order(go_on=True),
        hexes=list(plan.hexes) if plan else [],
        fair_days=_fair_days(course),
        summary=words[0],
        departures=departures,
    )


def _played(
    ways: Collection[Ordered], mover: Mover, setting: Setting, dice: Dice, options: OutlookOptions
) -> list[list[Odds]]:
    """The odds for each way and each day of leaving. Those on the water are played together, in the same weathers."""
    state, waits = next(iter(ways)).state, max(1, options.leave_within)
    rest = _days_at_rest(state)
    courses = [_leaving_after(rest + days, course, mover) for course in ways for days in range(waits)]
    wet, dry = list(filter(minds_weather, courses)), list(filterfalse(minds_weather, courses))
    trials, wet_counts, dry_counts = options.trials or DEFAULT_TRIALS, list[Ints](), list[Ints]()
    if wet:
        longest = max((ceil(_fair_days(course)) for course in ways if minds_weather(course.stretches)), default=0)
        trials, horizon = _trials(options, wet, rest + longest + waits, state)
        wet_counts = list(tally(wet, setting, state, dice, trials, horizon, options.known_days))
    if dry:
        dry_counts = list(tally(dry, setting, state, dice, trials, horizon_days(state, 1, options.days, 1), 0))
    counts = [(wet_counts if minds_weather(course) else dry_counts).pop(0) for course in courses]
    odds = [odds_of(each, 0, state.days_until(options.deadline)) for each in counts]
    return [odds[first : first + waits] for first in range(0, len(odds), waits)]


def _no_way(summary: str, days_allowed: int | None, for_players: Callable[[], Outlook]) -> Outlook:
    return Outlook(
        summary,
        [Step("fair-weather-routes", summary)],
        **vars(odds_of(np.eye(len(OUTCOMES), dtype=np.int64)[[STUCK]], 0, days_allowed)),
        rations_needed=None,
        found=False,
        hexes=[],
        fair_days=None,
        departures=[],
        ways=[],
        advice=None,
        _lines=list,
        _for_players=for_players,
    )


def outlook(dice: Dice, situation: Situation, options: OutlookOptions) -> Outlook:
    """No trial can stop to ask, so there the party shelters."""
    situation = replace(situation, foul_weather="shelter") if situation.foul_weather == "ask" else situation
    state, mover = situation.begin()
    main = _ordered(situation, mover, state)
    ways = {_way_of(main): main} if main.reason else _ways(main, mover, situation.open_sea)
    return _outlook(ways, mover, situation, dice, options, for_players=False)


def _outlook(
    ways: dict[Way, Ordered], mover: Mover, situation: Situation, dice: Dice, options: OutlookOptions, for_players: bool
) -> Outlook:
    main = next(iter(ways.values()))
    state, sky = main.state, situation.weather

    @cache
    def players_outlook() -> Outlook:
        setting, other_dice = unknowing(situation, dice, _seen_today(situation, state, dice))
        return _outlook(ways, mover, setting, other_dice, replace(options, known_days=0), for_players=True)

    if main.reason:
        verdict = "You know of no way there." if for_players else f"There is no way: {main.reason}."
        return _no_way(verdict, state.days_until(options.deadline), players_outlook)
    played = _played(ways.values(), mover, situation, dice, options)
    naming = Naming(mover.passages, state if for_players else None)
    goal = naming.name(state.plan.to) if state.plan else "the end of the rest"
    compared = []
    for (way, course), by_day in zip(ways.items(), played, strict=True):
        words = [
            prospect_words(odds, goal, way if len(ways) > 1 else None, sky, state, options.deadline) for odds in by_day
        ]
        compared.append(_way_outlook(way, course, by_day, words, sky, options.leave_within))

    (chosen, *others), odds = compared, played[0][0]
    side_by_side = sorted(compared, key=lambda each: _WAYS.index(each.way)) if others else []
    advice = list(filter(None, [best_way(side_by_side), best_departure(chosen.departures, sky, state.day)]))
    known = f"The seed's own weather holds in every trial for {count(options.known_days, 'day')}."
    sums = [*odds.sums(), Step("forecast", known)] if options.known_days else odds.sums()
    lines = [f"{count(len(chosen.hexes), 'hex')}, {duration(chosen.fair_days)} if fair."] if chosen.hexes else []
    lines += [each.summary for each in others]
    if odds.outcomes.arrived < 1 or odds.arrival_days.p10 != odds.arrival_days.p90:
        lines += [step.text for step in sums]
    return Outlook(
        " ".join([chosen.summary, *([] if for_players else main.notes), *advice]),
        distinct([*arithmetic(main.stretches, situation), *situation.skies.steps()]) + sums,
        **vars(odds),
        rations_needed=chosen.rations_needed,
        found=True,
        hexes=chosen.hexes,
        fair_days=chosen.fair_days,
        departures=chosen.departures,
        ways=side_by_side,
        advice=" ".join(advice) or None,
        _lines=lambda: lines,
        _for_players=players_outlook,
    )
