"""A trip played many times, and the odds that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from service.dice import Dice
from service.planning.forecast.odds import Odds, odds_of
from service.planning.forecast.tally import Course, horizon_days, tally
from service.rules.answer import Guarded, Told
from service.rules.overland import distinct
from service.travel.setting import Setting
from service.travel.stretch import arithmetic, is_hopeless, no_headway
from service.travel.trip import Trip
from service.weather.sky import Override
from service.words import count, percent, series

DEFAULT_TRIALS = 10_000
_TRIALS_THAT_HIDE_ONE = 1_000
"""Trial 0 is what will happen, so with fewer the players' odds need another seed."""
_Setting = TypeVar("_Setting", bound=Setting)


@dataclass
class Forecast(Odds, Guarded):
    """The odds of a journey."""


def unknowing(setting: _Setting, dice: Dice, seen: Sequence[Override] = ()) -> tuple[_Setting, Dice]:
    """What the characters have to go on: neither the seed nor a dated override, but only what they have seen."""
    overrides = [override for override in setting.weather.overrides if not override.day]
    sky = replace(setting.weather, overrides=[*overrides, *seen])
    return replace(setting, weather=sky), Dice("what the characters know", dice.sides, {})


def why_stuck(course: Course, setting: Setting) -> str:
    stuck = (s for s in course if s.obstacle or is_hopeless(s, False, setting) or is_hopeless(s, True, setting))
    return no_headway(next(stuck))


def forecast(dice: Dice, trip: Trip, trials: int, known_days: int, deadline: int | None) -> Forecast:
    """The share of each outcome, and when the party is likely to arrive."""
    state, itinerary = trip.set_out(dice)
    course, horizon = itinerary.stretches, horizon_days(state, trials, trip.days, len(trip.legs))
    counts = tally([course], trip, state, dice, trials, horizon, known_days)[0]
    odds = odds_of(counts, state.days_taken, state.days_until(deadline))
    summary = _verdict(odds)
    if odds.outcomes.stuck:
        summary = f"{summary[:-1]}, as {why_stuck(course, trip)}."
    if deadline and odds.on_time is not None:
        summary += (
            f" {percent(odds.on_time).capitalize()} are there by {trip.weather.spoken_date(deadline, state.day)}."
        )

    def for_players() -> Forecast:
        players_trip, players_dice = unknowing(trip, dice)
        if (
            known_days
            or trials < _TRIALS_THAT_HIDE_ONE
            or len(players_trip.weather.overrides) < len(trip.weather.overrides)
        ):
            return forecast(players_dice, players_trip, trials, 0, deadline)
        return Forecast(summary, steps, **vars(odds), _lines=lambda: lines, _for_players=lambda: Told(summary))

    sums = odds.sums()
    steps = distinct([*arithmetic(course, trip), *itinerary.steps, *trip.skies.steps()]) + sums
    lines = [step.text for step in sums]
    return Forecast(summary, steps, **vars(odds), _lines=lambda: lines, _for_players=cache(for_players))


def _verdict(odds: Odds) -> str:
    shares, days = odds.outcomes, odds.arrival_days
    fates = {
        f"are still under way after {count(odds.horizon_days, 'day')}": shares.underway,
        "capsize": shares.capsized,
        "sink": shares.sunk,
        "are blown off course": shares.blown_off_course,
        "get stuck": shares.stuck,
    }
    others = [f"{percent(share)} {fate}" for fate, share in fates.items() if share]
    if days.p10 is None or days.p90 is None:
        return f"No trial arrives: {series(others)}."
    when = f"in {count(days.p10, 'day')}" if days.p10 == days.p90 else f"mostly in {days.p10} to {days.p90} days"
    return f"{percent(shares.arrived)} of trials arrive, {when}{'; ' + series(others) if others else ''}."
