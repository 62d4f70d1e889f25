"""What holds for a whole request: the sky, the house rules, and the party's standing orders."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Literal

from service.dice import Dice
from service.limits import LIMITS
from service.rules.encounters import EncounterChecks
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.portage import BEARER_CN
from service.weather.report import DayWeather, Weather
from service.weather.sky import Sky
from service.weather.usual import Usual, usual

_DAYS_AT_A_TIME = 40


@dataclass(frozen=True, kw_only=True)
class Setting:
    weather: Sky = field(default_factory=Sky)
    house_rules: HouseRules = BY_THE_BOOK
    bearer_capacity_cn: int = BEARER_CN
    foul_weather: Literal["shelter", "press_on", "ask"] = "shelter"
    repair_crew: int = 1
    encounters: EncounterChecks | Sequence[EncounterChecks] = field(default_factory=EncounterChecks)

    @cached_property
    def skies(self) -> Weather:
        return Weather(self.weather, self.house_rules)

    @cached_property
    def usual(self) -> Usual:
        return usual(self.weather, self.house_rules)

    @cached_property
    def _forced_days(self) -> list[int]:
        return sorted(override.day for override in self.weather.overrides if override.day)

    def weather_may_turn(self, day: int) -> bool:
        """Whether a dated override lies within a journey's reach of this day."""
        return bisect_left(self._forced_days, day) < bisect_left(self._forced_days, day + LIMITS.journey_days)

    def days_from(self, day: int, dice: Dice, expected: int) -> Iterator[DayWeather]:
        """The weather without end. It is quickest to work out just the days that are expected."""
        expected = min(expected, _DAYS_AT_A_TIME)
        yield from self.skies.days(dice, day, expected)
        for first in count(day + expected, _DAYS_AT_A_TIME):
            yield from self.skies.days(dice, first, _DAYS_AT_A_TIME)

    def checks_on(self, days_taken: int) -> EncounterChecks:
        checks = self.encounters
        return checks if isinstance(checks, EncounterChecks) else checks[min(days_taken, len(checks) - 1)]
