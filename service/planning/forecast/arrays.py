"""Plays the trials of some fixed courses in arrays, and counts how each ends."""

from collections.abc import Sequence

import numpy as np

from service.arrays import Flags, Ints
from service.dice import Dice
from service.planning.forecast.tables import Tables
from service.planning.forecast.trials import OUTCOMES, UNDERWAY, Trials
from service.rules.wind import WATCHES
from service.travel.setting import Setting
from service.travel.state import State
from service.travel.stretch import Stage
from service.weather.report import TrialWeather

_BATCH_TRIALS = 25_000


def count_in_arrays(
    courses: Sequence[Sequence[Stage]],
    setting: Setting,
    state: State,
    dice: Dice,
    trials: int,
    horizon: int,
    known_days: int,
) -> tuple[Ints, bool]:
    """For each course, how many trials came to each outcome (columns) after each number of days (rows).

    And whether any trial met foul weather where it had shelter.
    """
    tables, weather = Tables(courses, setting, len(state.boats)), setting.skies.knowing(dice, state.day, known_days)
    all_keys, first_rows = np.tile(dice.trial_keys(0, trials), len(courses)), np.repeat(tables.first_rows, trials)
    # Snow differs from rain only to a boat that goes upriver in it.
    always_shelters = setting.foul_weather == "shelter" and not (tables.has_sea or state.faced)
    upriver = [each for each in tables.rows if each and getattr(each.leg, "water", None) == "upriver"]
    snow_matters = any(not (always_shelters and each.mobility.rolls_stability) for each in upriver)
    course_of_row = np.searchsorted(tables.first_rows, np.arange(len(tables.rows)), side="right") - 1
    counts = np.zeros((horizon + 1, len(courses) * len(OUTCOMES)), np.int64)

    def record(batch: Trials, who: Ints | slice, days: int) -> None:
        counts[days] += np.bincount(
            course_of_row[batch.row[who]] * len(OUTCOMES) + batch.fate[who], minlength=counts.shape[1]
        )

    def weather_of(batch: Trials, wet: Flags | None) -> TrialWeather:
        if tables.has_sea or tables.minds_rain:
            return weather.trials(batch.keys, batch.day, tables.minds_rain, snow_matters, wet)
        calm = np.zeros((len(WATCHES), batch.keys.size), np.int64)  # on land any weather will do
        return TrialWeather(calm, calm, calm[0])

    any_sheltered = tables.may_stick  # a trial that would shelter for ever ends before it does
    for first in range(0, all_keys.size, _BATCH_TRIALS):
        part = slice(first, first + _BATCH_TRIALS)
        batch, wet = Trials(tables, setting, state, dice, all_keys[part], first_rows[part]), None
        for days in range(horizon + 1):
            if days:
                batch.play(skies := weather_of(batch, wet))
                wet = skies.wet
            if batch.fate.any():
                record(batch, batch.fate.nonzero()[0], days)
                batch.keep(going := (batch.fate == UNDERWAY).nonzero()[0])
                wet = None if wet is None else wet[going]
            if not batch.keys.size:
                break
        record(batch, slice(None), horizon)
        any_sheltered |= batch.any_sheltered
    return counts.reshape(horizon + 1, len(courses), len(OUTCOMES)).swapaxes(0, 1), any_sheltered
