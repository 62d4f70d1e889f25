"""The weather day by day: in words for one trial, or as arrays for many."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import repeat
from typing import Annotated, Any

import numpy as np

from service.arrays import Flags, Ints, Keys
from service.dice import Dice
from service.rules.answer import Answer, Step
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.rivers import Condition
from service.rules.stability import inclement
from service.rules.wind import DIRECTIONS, GALE, WATCHES, WIND_BANDS, WINDS, Direction, wind_band
from service.weather.air import Air, precipitation
from service.weather.climate import SEASONS, Season, calendar
from service.weather.sky import HEAVY_RAIN, HEAVY_SNOW, PRECIPITATIONS, Forced, Precipitation, Sky, among
from service.weather.winds import Winds
from service.words import count, sentence, spoken

_FALLS: tuple[tuple[Condition, ...], ...] = ((), (), ("heavy_rain",), (), ("heavy_snow",))
CONDITIONS = [band + fall for band in WIND_BANDS for fall in _FALLS]
"""A day's conditions, by wind band and then precipitation."""
_FALL_WORDS = ("dry", *map(spoken, PRECIPITATIONS[1:]))


@dataclass(frozen=True)
class Watch:
    """Four hours of wind."""

    name: str
    wind_from: Direction
    strength: int
    description: str
    missile_modifier: Annotated[int | None, "Null when missiles cannot be fired."]
    blows_away: Annotated[bool, "Whether loose things blow away."]


@dataclass
class DayWeather:
    """One day. Under climate `none`, depths and temperatures are null."""

    day: int
    season: Season
    summary: str
    watches: list[Watch]
    conditions: Annotated[tuple[Condition, ...], "For the river rules, as `/v1/boats/speed` takes them."]
    precipitation: Precipitation
    precipitation_mm: Annotated[float | None, "As water."]
    high_c: float | None
    low_c: float | None
    high_f: int | None
    low_f: int | None


@dataclass
class Skies:
    """One day in many trials: a row a watch of strengths and directions, and an index of CONDITIONS."""

    strengths: Ints
    directions: Ints
    conditions: Ints
    wet: Flags | None = None


@cache
def _watch(watch: int, direction: int, strength: int) -> Watch:
    wind = WINDS[strength]
    return Watch(
        WATCHES[watch], DIRECTIONS[direction], strength, wind.description, wind.missile_modifier, wind.blows_away
    )


class Weather:
    """The weather that a seed gives under one sky."""

    def __init__(self, sky: Sky, house: HouseRules) -> None:
        self.sky, self.house = sky, house
        self.winds = Winds(sky, house)
        self._air = Air(sky, climate) if (climate := sky.model) else None
        self._fall = Forced(sky, "precipitation")

    @cached_property
    def _bands(self) -> Ints:
        """Where each strength throw's conditions begin in CONDITIONS."""
        bands = np.array([wind_band(wind.strength, self.house) for wind in WINDS])
        return np.asarray(bands[self.winds.strengths.max(axis=0)] * len(_FALLS))

    def usual_conditions(self) -> set[int]:
        """The conditions that can come up on a day with no dated override."""
        climate = self.sky.model
        falls = [0, HEAVY_RAIN, HEAVY_SNOW] if climate and max(climate.heavy_days) else [0]
        if self._fall.always is not None:
            falls = [int(self._fall.always)]
        return {band + fall for band in set(self._bands[self.winds.usual_throws()[0]].tolist()) for fall in falls}

    def trials(self, keys: Keys, day: int, rain: bool, snow: bool, wet_before: Flags | None = None) -> Skies:
        """One day for many trials. Heavy falls are found only with `rain`, and told apart only with `snow`."""
        keys, days = self.sky.local(keys), np.array([day])
        strength, direction = self.winds.throws(keys, days)
        conditions, wet = self._bands.take(strength), None
        if rain and self._air:
            wet, is_heavy = self._air.falls(keys, days, wet_before)
            heavy = np.flatnonzero(is_heavy)
            conditions[heavy] += HEAVY_RAIN
            if snow and heavy.size:
                freezing = self._air.temperatures(among(keys, heavy), days, np.array([True]))[2]
                conditions[heavy] += (HEAVY_SNOW - HEAVY_RAIN) * freezing
        elif rain:
            conditions += self._forced_falls(days)
        return Skies(self.winds.strengths.take(strength, 1), self.winds.directions.take(direction, 1), conditions, wet)

    def _forced_falls(self, days: Ints) -> Ints:
        return np.nan_to_num(self._fall.on(days)).astype(np.int64)

    def _readings(self, keys: Keys, days: Ints) -> Iterator[tuple[Any, ...]]:
        """Each day's precipitation, its depth, and the high and low in C and in F."""
        if self._air is None:
            highs = [None if np.isnan(high) else high for high in Forced(self.sky, "high_c").on(days).tolist()]
            in_f = [None if high is None else round(high * 1.8 + 32) for high in highs]
            return zip(self._forced_falls(days).tolist(), repeat(None), highs, repeat(None), in_f, repeat(None))
        wet, heavy = self._air.falls(keys, days)
        high, low, snow = self._air.temperatures(keys, days, wet)
        columns = [precipitation(wet, heavy, snow), self._air.depths(keys, days, wet, heavy), high / 10, low / 10]
        columns += [(tenths * 18 + 3250) // 100 for tenths in (high, low)]
        return zip(*(column.tolist() for column in columns), strict=True)

    def days(self, dice: Dice, first: int, number: int) -> Iterator[DayWeather]:
        """Trial 0's days. A day's wind dice are taken from the table, and listed, only when it is reached."""
        sky = self.sky
        keys, days = sky.local(dice.trial_keys(0, 1)), np.arange(first, first + number)
        seasons = calendar(sky.year_length, sky.hemisphere, sky.season)[(days - 1) % sky.year_length].tolist()
        strengths, directions, bands = self.winds.strengths.T, self.winds.directions.T, self._bands
        rows = zip(days.tolist(), seasons, self._readings(keys, days), self.winds.rolled(keys, days, dice), strict=True)
        for day, season, (fall, mm, high, low, high_f, low_f), (strength, direction) in rows:
            force = strengths[strength].tolist()
            watches = list(map(_watch, range(3), directions[direction].tolist(), force))
            peak = watches[force.index(max(force))]
            text = f"{WINDS[peak.strength].name} from the {peak.wind_from}" if peak.strength else WINDS[0].name
            if mm is not None:
                text += f", {_FALL_WORDS[fall]}, {round(low)} to {round(high)} °C ({low_f} to {high_f} °F)"
            elif fall:
                text += f", {_FALL_WORDS[fall]}"
            conditions = CONDITIONS[bands[strength] + fall]
            yield DayWeather(
                day, SEASONS[season], text, watches, conditions, PRECIPITATIONS[fall], mm, high, low, high_f, low_f
            )

    def steps(self) -> list[Step]:
        """The rulings that shape this sky."""
        sky, house = self.sky, self.house
        dawn = f"blows from the {sky.dawn_wind}" if sky.dawn_wind else "takes a d8 for direction"
        bands = f"A day whose strongest watch reaches {house.wind_at} has Wind; {house.heavy_wind_at}, Heavy Wind."
        changed = "wind_at" if house.wind_at != BY_THE_BOOK.wind_at else "heavy_wind_at"
        steps = [
            Step("three-watches", f"Dawn's wind {dawn}, and a d8 sets its strength. Midday and evening change both."),
            house.step("wind_change_die", "wind-change-die", f"Each change is a {house.wind_change_die}: -2 to +2."),
            house.step(changed, "wind-bands", bands),
        ]
        if sky.model:
            name = f"the {sky.climate}" if isinstance(sky.climate, str) else "your own"
            steps.append(Step("climate", f"Rain and temperature follow {name} climate, an addition to the articles."))
        if sky.overrides:
            steps.append(Step("override", f"The game master has set {count(len(sky.overrides), 'override')}."))
        return steps


def skies_of(day: DayWeather) -> Skies:
    """A day in words, as the arrays of a single trial."""
    strengths = [[watch.strength] for watch in day.watches]
    directions = [[DIRECTIONS.index(watch.wind_from)] for watch in day.watches]
    return Skies(np.array(strengths), np.array(directions), np.array([CONDITIONS.index(day.conditions)]))


@dataclass
class WeatherReport(Answer):
    """The weather of a run of days."""

    days: list[DayWeather]

    def highlights(self) -> list[str]:
        if len(self.days) == 1:
            return [_watch_line(watch) for watch in self.days[0].watches]
        lines = [f"Day {day.day}: {day.summary}." for day in self.days[:10]]
        return lines + ([f"And {count(len(self.days) - 10, 'day', 'more')}."] if len(self.days) > 10 else [])


def _watch_line(watch: Watch) -> str:
    text = f"{watch.name}: {watch.wind_from} {watch.strength}, {watch.description.lower()}"
    if watch.missile_modifier != 0:
        text += "; no missile fire" if watch.missile_modifier is None else f"; missiles {watch.missile_modifier}"
    return sentence(text + ("; loose things blow away" if watch.blows_away else ""))


def weather_report(
    dice: Dice, sky: Sky, day: int = 1, days: int = 1, house_rules: HouseRules = BY_THE_BOOK
) -> WeatherReport:
    """The weather from `day` on."""
    weather = Weather(sky, house_rules)
    report, steps = list(weather.days(dice, day, days)), weather.steps()
    strongest = max(report, key=lambda one: max([watch.strength for watch in one.watches]))
    peak = max(watch.strength for watch in strongest.watches)
    if peak >= GALE:
        text = "Hurricanes can strike here." if sky.has_hurricanes else "With no hurricanes here, the dice stop at 11."
        steps.append(Step("hurricane-coast", text))
    if days == 1:
        steps += [Step("wind-strength", _watch_line(watch)) for watch in strongest.watches]
        warning = "; boats must roll Stability" if inclement(strongest.conditions) else ""
        summary = f"Day {day}, {strongest.season}: {strongest.summary}{warning}."
    else:
        wet = f"{sum(one.precipitation != 'none' for one in report):,} wet, " if sky.model else ""
        foul = sum(bool(one.conditions and inclement(one.conditions)) for one in report)
        worst = f"the strongest wind is {peak} ({WINDS[peak].name}) on day {strongest.day}"
        summary = f"Days {day} to {day + days - 1}: {wet}{foul:,} inclement, and {worst}."
    return WeatherReport(summary, steps, report)
