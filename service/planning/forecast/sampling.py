"""How many trials are played, and for how long. Work past the limits is refused before any is done."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from service.errors import check_limit
from service.limits import LIMITS
from service.rules.wind import WATCHES
from service.travel.course import days_to_stay
from service.travel.fair import fair_days
from service.travel.state import State
from service.travel.stretch import Stage

DEFAULT_TRIALS, LEAST_TRIALS = 10_000, 200
_BOATS_AS_MUCH_AS_A_TRIAL, _CHECKS_AS_MUCH_AS_A_DAY = 4, 5
_ARRAY_WORK_FOR_ONE, _ARRAY_WORK_FOR_ALL, _ARRAY_TRIALS_WANTED = 700_000, 3_800_000, 1_000
"""Trials times watches and stages, which set the default number of trials in arrays."""
_REAL_WORK, _REAL_WORK_FOR_DEPARTURES, _REAL_TRIALS_WANTED, _MOST_REAL_TRIALS = 8_000, 100_000, 300, 2_000
"""Trials times days and hexes, which set it for the real day."""
_A_DAY_AFLOAT, _LEAST_REAL_HORIZON, _REAL_HORIZON_IN_FAIR_TRIPS = 4, 60, 5


@dataclass(frozen=True)
class Sampling:
    """What was asked for. What is None is chosen to fit."""

    trials: int | None
    days: int | None
    known_days: int
    departures: int = 1
    """Leaving today is one."""
    ways: int = 1
    """That share the work."""
    pointer: str = "/legs"
    """What is at fault if a trip is too long for any odds."""
    wants_all: bool = False
    """Whether arrays play the full default number of trials, however long the trip."""
    enough: int = DEFAULT_TRIALS
    """No more than this are chosen for arrays."""


class Size(NamedTuple):
    trials: int
    horizon: int
    departures: int


def _days_if_fair(state: State, stages: Sequence[Stage]) -> int:
    """Up to any obstacle, and with any stay before setting out."""
    possible = [stage for stage in stages if stage.stretch.days]
    return max(1, ceil(state.time + days_to_stay(state) + (fair_days(state, possible) or 0)))


def most_days(state: State, asked: Sampling) -> int:
    check_limit(len(state.boats) * (asked.days or 1), "boats times days", "boats_times_days", "/days")
    return asked.days or state.most_days


def size_in_arrays(state: State, stages: Sequence[Stage], asked: Sampling) -> Size:
    longest, legs = most_days(state, asked), max(1, len(stages))
    weight = asked.ways * max(1, ceil(len(state.boats) / _BOATS_AS_MUCH_AS_A_TRIAL))
    departures, trials = asked.departures, asked.trials or (DEFAULT_TRIALS if asked.wants_all else None)
    if trials:
        days, pointer = asked.days or 1, "/trials" if asked.trials else "/days"
    else:
        fair, pointer = _days_if_fair(state, stages), "/days" if asked.days else asked.pointer
        days = asked.days or min(longest, 2 * fair + departures)
        in_all = min(LIMITS.trials_times_days // days, LIMITS.trials_times_legs // legs) // weight
        departures = max(1, min(departures, in_all // LEAST_TRIALS, longest - fair + 1))
        work = (len(WATCHES) * (fair + departures) + legs) * weight // asked.ways
        affordable = min(_ARRAY_WORK_FOR_ONE, _ARRAY_WORK_FOR_ALL // (departures * asked.ways)) // work
        wanted = max(_ARRAY_TRIALS_WANTED // (departures * weight), min(DEFAULT_TRIALS, affordable // 100 * 100))
        trials = max(LEAST_TRIALS, min(wanted, in_all // departures, asked.enough))
    played = trials * departures * weight
    check_limit(played * days, "trials times days", "trials_times_days", pointer)
    check_limit(played * legs, "trials times legs", "trials_times_legs", pointer)
    return Size(trials, asked.days or min(longest, LIMITS.trials_times_days // played), departures)


def size_by_real_days(state: State, stages: Sequence[Stage], asked: Sampling, departures: int, checks: int) -> Size:
    """So many departures must be played, with at most so many encounter checks in a day and its night."""
    fair, longest = _days_if_fair(state, stages), most_days(state, asked)
    horizon = asked.days or min(longest, max(_LEAST_REAL_HORIZON, _REAL_HORIZON_IN_FAIR_TRIPS * fair) + departures)
    hexes = sum(1 if stage.stretch.by == "boat" else min(stage.hexes, 4 * horizon) for stage in stages)
    is_wet = any(stage.stretch.by == "boat" for stage in stages)
    a_day = (_A_DAY_AFLOAT * max(1, len(state.boats)) if is_wet else 1) + checks // _CHECKS_AS_MUCH_AS_A_DAY
    work = min(fair, horizon) * a_day + ceil(hexes)
    trials, pointer = asked.trials, "/trials"
    if not trials:
        if departures > 2:
            room = _REAL_WORK_FOR_DEPARTURES // (LEAST_TRIALS * asked.ways * (work + departures))
            departures = max(2, min(departures, room))
        wanted = min(_MOST_REAL_TRIALS, max(_REAL_TRIALS_WANTED, _REAL_WORK // (work * departures) // 100 * 100))
        allowed = min(LIMITS.real_day_work, _REAL_WORK_FOR_DEPARTURES) // (work * departures * asked.ways)
        trials, pointer = max(LEAST_TRIALS, min(wanted, allowed)), asked.pointer
    check_limit(trials * departures * asked.ways * work, "trials times days and hexes", "real_day_work", pointer)
    return Size(trials, horizon, departures)
