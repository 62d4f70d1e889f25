"""A trip played many times, and the odds that come of it."""

from dataclasses import dataclass
from math import sqrt
from typing import Annotated

import numpy as np

from service.arrays import Ints
from service.dice import Dice
from service.errors import check_limit
from service.limits import LIMITS
from service.planning.course import Course
from service.planning.stepper import ARRIVED, OUTCOMES, STUCK, UNDERWAY, Stepper
from service.planning.trip import Resume, Trip
from service.rules.answer import Answer, Step
from service.rules.overland import distinct
from service.rules.rivers import WaterLeg
from service.words import count, percent, series, spoken

DEFAULT_TRIALS = 10_000
_BATCH_TRIALS = 25_000


@dataclass
class Outcomes:
    """A figure for each way that a journey can stand."""

    underway: Annotated[float, "Still travelling at the horizon."]
    arrived: float
    capsized: float
    sunk: float
    blown_off_course: float
    stuck: float


@dataclass
class ArrivalDays:
    """Days since setting out, among the trials that arrive; null if none does."""

    p10: int | None = None
    p50: int | None = None
    p90: int | None = None
    mean: float | None = None


@dataclass
class ArrivedBy:
    """The chance of having arrived after so many days."""

    day: Annotated[int, "Days since setting out."]
    chance: float
    standard_error: float


@dataclass
class StandardErrors:
    """How far the figures may be from those of endless trials."""

    outcomes: Outcomes
    mean_arrival_days: float | None


@dataclass
class Forecast(Answer):
    """The odds of a journey."""

    trials: int
    horizon_days: Annotated[int, "How many days each trial was allowed."]
    outcomes: Outcomes
    arrival_days: ArrivalDays
    arrived_by: list[ArrivedBy]
    standard_errors: StandardErrors

    def highlights(self) -> list[str]:
        return [step.text for step in self.steps if step.rule == "forecast"]


def _horizon(trip: Trip, trials: int) -> int:
    check_limit(trials * (trip.days or 1), "trials times days", "trials_times_days", "/trials")
    check_limit(trials * len(trip.legs), "trials times legs", "trials_times_legs", "/trials")
    return trip.days or min(LIMITS.journey_days, LIMITS.trials_times_days // trials)


def _tally(course: Course, start: Resume, dice: Dice, trials: int, horizon: int) -> Ints:
    """How many trials came to each outcome (columns) after each number of days (rows)."""
    tally = np.zeros((horizon + 1, len(OUTCOMES)), np.int64)
    snow_matters = any(isinstance(leg, WaterLeg) and leg.water == "upriver" for leg in course.legs)
    for first in range(0, trials, _BATCH_TRIALS):
        batch = Stepper(course, start, dice, dice.trial_keys(first, min(trials, first + _BATCH_TRIALS)))
        wet = None
        for days in range(horizon + 1):
            if days:
                skies = course.weather.trials(batch.keys, batch.day, batch.minds_rain, snow_matters, wet)
                batch.play(skies)
                wet = skies.wet
            if batch.fate.any():
                tally[days] += np.bincount(batch.fate[batch.fate != UNDERWAY], minlength=len(OUTCOMES))
                batch.keep(going := (batch.fate == UNDERWAY).nonzero()[0])
                wet = None if wet is None else wet[going]
            if not batch.keys.size:
                break
        tally[horizon, UNDERWAY] += batch.keys.size
    return tally


def forecast(dice: Dice, trip: Trip, trials: int = DEFAULT_TRIALS) -> Forecast:
    """The share of each outcome, and when the party is likely to arrive."""
    horizon, course, start = _horizon(trip, trials), Course(trip), trip.start(dice.seed)
    # Weather decides nothing on land, so there one trial stands for all.
    played = trials if course.has_sea or course.has_inland else 1
    tally = _tally(course, start, dice, played, horizon) * (trials // played)
    tally = tally[: np.flatnonzero(tally.any(axis=1))[-1] + 1]

    def error(share: float) -> float:
        return round(sqrt(share * (1 - share) / trials), 6)

    shares = (tally.sum(axis=0) / trials).tolist()
    days, arrivals = start.days_taken + np.arange(len(tally)), tally[:, ARRIVED]
    so_far = arrivals.cumsum()
    arrived_by = [
        ArrivedBy(day, by, error(by)) for day, by in zip(days.tolist(), (so_far / trials).tolist(), strict=True)
    ]
    spread, mean_error = ArrivalDays(), None
    if arrived := int(so_far[-1]):
        p10, p50, p90 = days[(10 * so_far).searchsorted([arrived, 5 * arrived, 9 * arrived])].tolist()
        mean = int(days @ arrivals) / arrived
        spread = ArrivalDays(p10, p50, p90, round(mean, 4))
        mean_error = round(sqrt(((days - mean) ** 2 * arrivals).sum()) / arrived, 6)

    steps = [*distinct(course.steps()), Step("forecast", f"{count(trials, 'trial')} of up to {count(horizon, 'day')}.")]
    for outcome, number, share in zip(OUTCOMES, tally.sum(axis=0).tolist(), shares, strict=True):
        if number:
            text = f"{spoken(outcome).capitalize()}: {number:,} of {trials:,} = {percent(share)}"
            steps.append(Step("forecast", f"{text}, give or take {100 * error(share):.1f} points."))
    errors = StandardErrors(Outcomes(*map(error, shares)), mean_error)
    summary = _verdict(shares, spread, horizon)
    if shares[STUCK]:
        summary = f"{summary[:-1]}, as {course.why_stuck(course.hopeless.index(True, start.leg))}."
    return Forecast(summary, steps, trials, horizon, Outcomes(*shares), spread, arrived_by[1:], errors)


def _verdict(shares: list[float], days: ArrivalDays, horizon: int) -> str:
    underway = f"are still under way after {count(horizon, 'day')}"
    fates = [underway, "", "capsize", "sink", "are blown off course", "get stuck"]
    others = [f"{percent(share)} {fate}" for share, fate in zip(shares, fates, strict=True) if share and fate]
    if days.p10 is None or days.p90 is None:
        return f"No trial arrives: {series(others)}."
    when = f"in {count(days.p10, 'day')}" if days.p10 == days.p90 else f"mostly in {days.p10} to {days.p90} days"
    return f"{percent(shares[ARRIVED])} of trials arrive, {when}{'; ' + series(others) if others else ''}."
