"""The trials of one course, for each day of leaving: in arrays where they cover the rules, or else by the real day."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

import numpy as np

from service.arrays import Ints
from service.dice import Dice
from service.planning.forecast.arrays import count_in_arrays
from service.planning.forecast.coverage import arrays_cover
from service.planning.forecast.real_days import Luck, RealTrials
from service.planning.forecast.sampling import DEFAULT_TRIALS, Sampling, most_days, size_by_real_days, size_in_arrays
from service.planning.forecast.trials import ARRIVED, OUTCOMES, UNDERWAY
from service.rules.chances import Chance
from service.travel.course import Course, days_to_stay
from service.travel.day import Travelled
from service.travel.state import MOST_RATIONS, ZERO, State
from service.travel.stretch import Stage

_ROLLS_OF_NO_ACCOUNT = {"encounter", "night_encounter"}
_ROLLS_FOR_FOOD = {"forage", "forage_found"}
_PLENTY = MOST_RATIONS // 2
_TRIALS_FOR_ENCOUNTERS = 50


@dataclass
class Tally:
    counts: Ints
    """How many trials came to each outcome (columns) after each number of days (rows)."""
    is_certain: bool
    """Whether nothing could have gone otherwise."""
    rations: int | None
    """Enough for nine in ten of the trials that arrive."""
    encounters: float
    """To expect."""
    may_have_sheltered: bool = True


def leaving_after(days: int, state: State) -> State:
    """The party first waits until so many dawns after any stay that it has begun."""
    if not days:
        return state
    last_day_there = state.day + int(state.time + days_to_stay(state))
    return replace(state, rest_until=last_day_there + days, spend_left=ZERO)


def tally(course: Course, state: State, dice: Dice, asked: Sampling) -> list[Tally]:
    """One for each day of leaving; for fewer days than were asked, if each would have too few trials."""
    stages = course.stages_onward(state.as_believed())
    if arrays_cover(course, leaving_after(asked.departures - 1, state), course.with_the_stay(state, stages)):
        return _in_arrays(course, state, stages, dice, asked)
    return _by_real_days(course, state, stages, dice, asked)


def _minds_the_weather(luck: Luck, course: Course, state: State, known_days: int) -> bool:
    """Whether the trials met weather that differs from one to the next."""
    if not any(day >= state.day + known_days for day in luck.weather_days):
        return False
    usual = course.setting.usual
    return len(usual.winds) > 1 or len(usual.conditions) > 1


# In arrays


def _in_arrays(course: Course, state: State, stages: list[Stage], dice: Dice, asked: Sampling) -> list[Tally]:
    size = size_in_arrays(state, stages, asked)
    starts = [leaving_after(days, state) for days in range(size.departures)]
    courses = [course.with_the_stay(start, stages) for start in starts]
    all_counts, any_sheltered = count_in_arrays(
        courses, course.setting, state, dice, size.trials, size.horizon, asked.known_days
    )
    tallies = []
    for start, its_stages, counts in zip(starts, courses, all_counts, strict=True):
        all_alike = int(counts.max()) == size.trials
        is_certain = all_alike and _leaves_nothing_to_luck(course, start, dice, size.horizon, asked.known_days)
        arrivals = counts[:, ARRIVED].cumsum()
        nine_in_ten = int((10 * arrivals).searchsorted(9 * arrivals[-1]))
        mean_days = float(np.arange(len(counts)) @ counts.sum(axis=1)) / size.trials
        rations = nine_in_ten * state.mouths if arrivals[-1] else None
        encounters = _encounters_on(course, start, its_stages, mean_days)
        tallies.append(Tally(counts, is_certain, rations, encounters, any_sheltered))
    return tallies


def _leaves_nothing_to_luck(course: Course, state: State, dice: Dice, horizon: int, known_days: int) -> bool:
    trial = RealTrials(course, dice, 1, state.day, known_days)
    next(trial.play(state, horizon))
    return trial.luck.rolls <= _ROLLS_OF_NO_ACCOUNT and not _minds_the_weather(trial.luck, course, state, known_days)


def _encounters_on(course: Course, state: State, stages: Sequence[Stage], mean_days: float) -> float:
    """The arrays make no checks, so the chance is that of each ground by its share of the time in fair weather."""
    checks, days_on = course.setting.checks_on(state.days_taken), defaultdict[tuple[str, ...], float](float)
    for stretch, hexes, _, _ in stages:
        grounds = course.grounds(state) if stretch.kind == "rest" else stretch.grounds
        days_on[grounds] += float(hexes * (stretch.days or 0))
    if not (fair := sum(days_on.values())):
        return 0
    chance = sum(days * float(checks.chance_on(each).probability(state.survival)) for each, days in days_on.items())
    days = fair + max(0, mean_days - ceil(state.time + fair))
    return chance / fair * (checks.checks * days + checks.night_checks * max(0, mean_days - 1))


# By the real day


def _by_real_days(course: Course, state: State, stages: list[Stage], dice: Dice, asked: Sampling) -> list[Tally]:
    """Where no weather is looked at, a later day of leaving is the second, that much later."""
    state, horizon = replace(state, rations=_PLENTY), most_days(state, asked)
    first = RealTrials(course, dice, 1, state.day, asked.known_days)
    ends = list(first.play(state, horizon))
    departures = asked.departures if first.luck.weather_days else min(2, asked.departures)
    ends += [next(first.play(leaving_after(days, state), horizon)) for days in range(1, departures)]
    rolls = first.luck.rolls - _ROLLS_OF_NO_ACCOUNT
    minds_the_weather = _minds_the_weather(first.luck, course, state, asked.known_days)
    if rolls or minds_the_weather:
        most_checks = max(each.checks + each.night_checks for each in course.setting.checks_by_day)
        size = size_by_real_days(state, stages, asked, departures, most_checks)
        trials = RealTrials(course, dice, size.trials, state.day, asked.known_days)
        is_certain = rolls <= _ROLLS_FOR_FOOD and not minds_the_weather
        starts = [leaving_after(days, state) for days in range(size.departures)]
        tallies = [_tally_of(trials.play(start, size.horizon), size.horizon, is_certain) for start in starts]
    else:
        tallies = [_tally_of([end], horizon, True) for end in ends]
        for each in tallies:
            each.counts *= asked.trials or DEFAULT_TRIALS
    if departures < asked.departures:
        checks, grounds = course.setting.checks_on(state.days_taken), course.grounds(state)
        a_day = (checks.checks + checks.night_checks) * float(checks.chance_on(grounds).probability(state.survival))
        tallies += [_later(tallies[-1], days, state.mouths, a_day) for days in range(1, asked.departures - 1)]
    return tallies


def _tally_of(ends: Iterable[Travelled[Any]], horizon: int, is_certain: bool) -> Tally:
    counts, rations, checks = np.zeros((horizon + 1, len(OUTCOMES)), np.int64), [], Counter[Chance]()
    for trial, end in enumerate(ends):
        counts[len(end.days), OUTCOMES.index(end.outcome)] += 1
        if end.outcome == "arrived":
            rations.append(_rations_needed(end))
        if trial < _TRIALS_FOR_ENCOUNTERS:
            checks.update(check.chance for day in end.days for check in day.events.checks)
    encounters = sum(number * chance.probability(end.state.survival) for chance, number in checks.items())
    nine_in_ten = sorted(rations)[ceil(0.9 * len(rations)) - 1] if rations else None
    return Tally(counts, is_certain, nine_in_ten, float(encounters) / min(trial + 1, _TRIALS_FOR_ENCOUNTERS))


def _rations_needed(end: Travelled[Any]) -> int:
    """So that nobody goes hungry on any night, that of arriving included."""
    left = [day.state.rations or 0 for day in end.days]
    if left and end.state.time:
        left[-1] -= end.state.mouths
    return max(0, _PLENTY - min(left, default=_PLENTY))


def _later(tally: Tally, days: int, mouths: int, encounters_a_day: float) -> Tally:
    counts = np.zeros_like(tally.counts)
    counts[days:] = tally.counts[: max(0, len(counts) - days)]
    counts[-1, UNDERWAY] += tally.counts.sum() - counts.sum()
    rations = tally.rations + days * mouths if tally.rations is not None and counts[:, ARRIVED].any() else None
    return Tally(counts, tally.is_certain, rations, tally.encounters + days * encounters_a_day)
