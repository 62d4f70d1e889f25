"""What holds for a whole request: the sky, the rules, and the party's standing orders."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Annotated, Literal

from service.dice import Dice
from service.exact import Fraction
from service.limits import LIMITS
from service.rules.encounters import EncounterChecks
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.party import Member, Party, known_party
from service.rules.portage import BEARER_CN
from service.rules.rule_sets import ARTICLES, NORMAL, RuleSet
from service.rules.storms import Exposed
from service.weather.report import DayWeather, Weather
from service.weather.sky import Sky
from service.weather.usual import Usual, usual
from service.words import duration

_DAYS_AT_A_TIME = 40


@dataclass(frozen=True, kw_only=True)
class Setting:
    weather: Sky = field(default_factory=Sky)
    house_rules: HouseRules = BY_THE_BOOK
    rule_set: RuleSet = ARTICLES
    pace: str = NORMAL
    bearer_capacity_cn: int = BEARER_CN
    foul_weather: Literal["shelter", "press_on", "ask"] = "shelter"
    repair_crew: int = 1
    encounters: EncounterChecks | Sequence[EncounterChecks] | None = None
    forage: Annotated[bool, "Whether the party looks for food on each day ashore, if the rule set allows it."] = False
    exposed: Annotated[Sequence[Exposed] | None, "Who is on deck in a hurricane. Null for the named members."] = None

    def party_of(self, members: Sequence[Member]) -> Party:
        return known_party(tuple(members), self.house_rules, self.rule_set, self.pace)

    def duration(self, days: Fraction) -> str:
        """With the hours of the rule set's day."""
        return duration(days, self.rule_set.travel_hours)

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

    @cached_property
    def checks_by_day(self) -> Sequence[EncounterChecks]:
        checks = self.encounters or EncounterChecks.under(self.rule_set)
        return [checks] if isinstance(checks, EncounterChecks) else checks

    def checks_on(self, days_taken: int) -> EncounterChecks:
        by_day = self.checks_by_day
        return by_day[days_taken] if days_taken < len(by_day) else by_day[-1]
