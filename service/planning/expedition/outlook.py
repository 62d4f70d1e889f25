"""The odds of an order from where the party stands: by each way, and for each day of leaving."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import filterfalse
from math import ceil
from typing import Annotated, Any, get_args

import numpy as np

from service.dice import Dice
from service.errors import InputError
from service.exact import Fraction
from service.maps.grid import Hex
from service.planning.expedition.advice import Departure, Prospect, WayOutlook, best_departure, best_way, prospect_words
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Asked, Course, Order, course_of, go
from service.planning.forecast.forecast import DEFAULT_TRIALS, Forecast, unknowing
from service.planning.forecast.odds import Odds, odds_of
from service.planning.forecast.tally import horizon_days, minds_weather, tally, weight
from service.planning.forecast.trials import OUTCOMES, STUCK
from service.rules.answer import Step
from service.rules.overland import distinct
from service.rules.wind import WATCHES
from service.travel.day import watch_at
from service.travel.mobility import is_sea
from service.travel.place import MapStretch, fair_time, place_of
from service.travel.setting import Setting
from service.travel.state import State, Way
from service.travel.steps import Steps
from service.travel.stretch import arithmetic
from service.weather.sky import Override, Sky
from service.words import count

_WAYS: tuple[Way, ...] = get_args(Way)
_WORK_FOR_ONE, _WORK_FOR_ALL, _LEAST_TRIALS = 700_000, 4_500_000, 1_000
"""Trials times watches and stretches, which set the default number of trials."""


@dataclass(frozen=True)
class Wanted:
    known_days: Annotated[int, "So many days from today have the seed's own weather in every trial."] = 1
    deadline: int | None = None
    leave_within: Annotated[int, "Compares leaving on each of so many days, from today."] = 0
    trials: Annotated[int | None, "The default is 10,000 for a short trip, and fewer for long or many."] = None
    days: Annotated[int | None, "How long each trial may run."] = None

    def days_allowed(self, state: State) -> int | None:
        return self.deadline and self.deadline - state.day + 1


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


def _way_of(course: Course) -> Way:
    sea = [stretch.leg for stretch in course.stretches if is_sea(stretch.leg)]
    return "open_sea" if any(getattr(leg, "open_sea", False) for leg in sea) else "coast" if sea else "land"


def _ways(main: Course, steps: Steps, open_sea: bool) -> dict[Way, Course]:
    """The order's own way comes first. A narrower way is searched only if the freer one went beyond it."""
    state, ways = main.state, {_way_of(main): main}
    has_choice = state.boats and "sea" in steps.passages.atlas.source.legend.values()
    if not (has_choice and state.plan and state.plan.order == "go" and not state.rest_until):
        return ways
    freest = len(_WAYS) - 1
    while freest >= 0:
        course = ways.get(way := _WAYS[freest]) or go(steps, state, replace(state.plan, way=way), open_sea)
        if course.reason:
            break
        ways.setdefault(way := _way_of(course), course)
        freest = min(freest, _WAYS.index(way)) - 1
    return ways


def _leaving_after(days: int, course: Course, steps: Steps) -> Sequence[MapStretch]:
    state = course.state
    return [steps.rest(place_of(state), days - state.time), *course.stretches] if days else course.stretches


def _fair_days(course: Course) -> Fraction:
    return (fair_time(course.state.time, course.stretches) or course.state.time) - course.state.time


def _trials(wanted: Wanted, courses: list[Sequence[MapStretch]], days: int, state: State) -> tuple[int, int]:
    """How many there are of each course, and how long each may run. The longest takes so many days if fair."""
    legs = max(map(len, courses))
    work = (len(WATCHES) * days + legs) * weight(state)
    affordable = min(_WORK_FOR_ONE, _WORK_FOR_ALL // len(courses)) // work
    least = max(1, _LEAST_TRIALS // (len(courses) * weight(state)))
    trials = wanted.trials or max(least, min(DEFAULT_TRIALS, affordable // 100 * 100))
    return trials, horizon_days(state, trials * len(courses), wanted.days, legs, min(days, state.most_days))


def _seen_today(asked: Asked, state: State, dice: Dice) -> list[Override]:
    today = next(asked.days_from(state.day, Dice(dice.seed, dice.sides, {}), 1))
    watches = today.watches[: watch_at(state.time) + 1]
    winds = [Override(state.day, watch.strength, watch.wind_from, watch=watch.name) for watch in watches]
    return [Override(state.day, precipitation=today.precipitation), *winds]


def _prospect(odds: Odds, state: State) -> dict[str, Any]:
    days = odds.arrival_days
    return vars(Prospect(odds.outcomes, days, odds.on_time, None if days.p90 is None else days.p90 * state.mouths))


def _way_outlook(way: Way, course: Course, by_day: list[Odds], words: list[str], sky: Sky, listed: int) -> WayOutlook:
    """`by_day` and `words` have an entry for each day of leaving, and so many of those are listed."""
    state, plan = course.state, None if course.state.rest_until else course.state.plan
    departures = [
        Departure(**_prospect(odds, state), day=day, date=sky.date(day), summary=text)
        for day, odds, text in zip(range(state.day, state.day + listed), by_day, words, strict=False)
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


def _played(ways: Collection[Course], steps: Steps, setting: Setting, dice: Dice, wanted: Wanted) -> list[list[Odds]]:
    """The odds for each way and each day of leaving. Those on the water are played together, in the same weathers."""
    state, waits = next(iter(ways)).state, max(1, wanted.leave_within)
    courses = [_leaving_after(days, course, steps) for course in ways for days in range(waits)]
    wet, dry = list(filter(minds_weather, courses)), list(filterfalse(minds_weather, courses))
    trials, counts = wanted.trials or DEFAULT_TRIALS, {}
    if wet:
        longest = max((ceil(_fair_days(course)) for course in ways if minds_weather(course.stretches)), default=0)
        trials, horizon = _trials(wanted, wet, longest + waits, state)
        counts[True] = iter(tally(wet, setting, state, dice, trials, horizon, wanted.known_days))
    if dry:
        counts[False] = iter(tally(dry, setting, state, dice, trials, horizon_days(state, 1, wanted.days, 1), 0))
    odds = [odds_of(next(counts[minds_weather(course)]), 0, wanted.days_allowed(state)) for course in courses]
    return [odds[first : first + waits] for first in range(0, len(odds), waits)]


def _no_way(reason: str | None, days_allowed: int | None, for_players: Callable[[], Outlook]) -> Outlook:
    summary = f"There is no way: {reason}."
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


def outlook(dice: Dice, asked: Asked, wanted: Wanted) -> Outlook:
    """No trial can stop to ask, so there the party shelters."""
    asked = replace(asked, foul_weather="shelter") if asked.foul_weather == "ask" else asked
    state, steps = asked.begin()
    if not (asked.order or state.plan or state.rest_until):
        raise InputError("An outlook needs an order, or a state with a plan.", "/order")
    main = course_of(asked, asked.order or Order(go_on=True), steps, state)
    ways = {_way_of(main): main} if main.reason else _ways(main, steps, asked.open_sea)
    return _outlook(ways, steps, asked, dice, wanted, for_players=False)


def _outlook(
    ways: dict[Way, Course], steps: Steps, asked: Asked, dice: Dice, wanted: Wanted, for_players: bool
) -> Outlook:
    main = next(iter(ways.values()))
    state, sky = main.state, asked.weather

    @cache
    def players_outlook() -> Outlook:
        setting, other_dice = unknowing(asked, dice, _seen_today(asked, state, dice))
        return _outlook(ways, steps, setting, other_dice, replace(wanted, known_days=0), for_players=True)

    if main.reason:
        return _no_way(main.players_reason if for_players else main.reason, wanted.days_allowed(state), players_outlook)
    played = _played(ways.values(), steps, asked, dice, wanted)
    naming = Naming(steps.passages, state if for_players else None)
    goal = naming.name(state.plan.to if state.plan and not state.rest_until else state.hex)
    compared = []
    for (way, course), by_day in zip(ways.items(), played, strict=True):
        words = [
            prospect_words(odds, goal, way if len(ways) > 1 else None, sky, state, wanted.deadline) for odds in by_day
        ]
        compared.append(_way_outlook(way, course, by_day, words, sky, wanted.leave_within))

    (chosen, *others), odds = compared, played[0][0]
    side_by_side = sorted(compared, key=lambda each: _WAYS.index(each.way)) if others else []
    advice = list(filter(None, [best_way(side_by_side), best_departure(chosen.departures, sky, state.day)]))
    known = f"The seed's own weather holds in every trial for {count(wanted.known_days, 'day')}."
    sums = [*odds.sums(), *[Step("forecast", known)] * bool(wanted.known_days)]
    return Outlook(
        " ".join([chosen.summary, *([] if for_players else main.notes), *advice]),
        distinct([*arithmetic(main.stretches, asked), *asked.skies.steps()]) + sums,
        **vars(odds),
        rations_needed=chosen.rations_needed,
        found=True,
        hexes=chosen.hexes,
        fair_days=chosen.fair_days,
        departures=chosen.departures,
        ways=side_by_side,
        advice=" ".join(advice) or None,
        _lines=lambda: [*(each.summary for each in others), *(step.text for step in sums)],
        _for_players=players_outlook,
    )
