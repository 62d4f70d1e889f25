"""A campaign's calendar: the name of each day, and its moons. Day 1 is the first day of the first year."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Annotated, Literal, TypeVar, get_args

from service.arrays import Ints
from service.errors import InputError
from service.exact import Fraction
from service.words import count, ordinal

Phase = Literal[
    "full", "waning_gibbous", "last_quarter", "waning_crescent",
    "new", "waxing_crescent", "first_quarter", "waxing_gibbous",
]  # fmt: skip
PHASES: tuple[Phase, ...] = get_args(Phase)
FULL, NEW, _QUARTERS = 0, 2, 4
Days = TypeVar("Days", int, Ints)


@dataclass(frozen=True)
class Month:
    """A month, or with one day a feast between months."""

    name: str
    days: int
    leap_days: Annotated[int | None, "Its whole length in a leap year."] = None

    def length(self, leap: bool) -> int:
        return self.leap_days or self.days if leap else self.days

    @cached_property
    def is_feast(self) -> bool:
        """Whether its name alone is its date."""
        return self.length(leap=True) == 1 and not any(map(str.isnumeric, self.name))


@dataclass
class MoonPhase:
    """A moon on one night. It is full, new or at a quarter for the one night nearest to that moment."""

    name: str
    phase: Phase
    full_in_days: Annotated[int, "0 when it is full."]


@dataclass(frozen=True)
class Moon:
    """A moon that keeps a steady round."""

    name: str
    days: Annotated[int | Fraction, "From one full moon to the next."]
    full_on: Annotated[int, "Any day on which it is full."] = 1

    def _night_of(self, quarter: int) -> int:
        """The day nearest to the moment so many quarters after `full_on`."""
        span, per = self.days.numerator, _QUARTERS * self.days.denominator
        return self.full_on + (2 * quarter * span + per) // (2 * per)

    def _quarter_by(self, day: int) -> int:
        """The last quarter whose night is no later than this day."""
        span, per = self.days.numerator, _QUARTERS * self.days.denominator
        return ((2 * (day - self.full_on) + 1) * per - 1) // (2 * span)

    def next(self, quarter: int, day: int) -> int:
        """The first day from this one on which it is FULL, or NEW."""
        first = self._quarter_by(day - 1) + 1
        return self._night_of(first + (quarter - first) % _QUARTERS)

    def on(self, day: int) -> MoonPhase:
        quarter, wait = self._quarter_by(day), self.next(FULL, day) - day
        phase = PHASES[2 * (quarter % _QUARTERS) + (self._night_of(quarter) < day)]
        return MoonPhase(self.name, phase if wait else "full", wait)


@dataclass(frozen=True)
class Calendar:
    """Months, weekdays, years and moons."""

    months: tuple[Month, ...]
    weekdays: Annotated[tuple[str, ...], "Day 1 is the first of these."] = ()
    first_year: Annotated[int, "The number of the year that begins on day 1."] = 1
    midwinter: Annotated[int, "The day of the year that has the weather of 1 January: midwinter in the north."] = 1
    moons: tuple[Moon, ...] = ()
    leap_every: Annotated[int | None, "The years from one leap year to the next."] = None
    leap_year: Annotated[int, "The number of any leap year."] = 0

    @cached_property
    def _starts(self) -> dict[bool, list[int]]:
        """The days before each month, and last the year's length: in a common year, and in a leap year."""
        return {leap: [0, *accumulate(month.length(leap) for month in self.months)] for leap in (False, True)}

    @cached_property
    def year_length(self) -> int:
        """In days, of a common year."""
        return self._starts[False][-1]

    @cached_property
    def _round(self) -> tuple[int, int, int]:
        """A round of years that ends with a leap year: its years, its days, and its years gone by day 1."""
        years = self.leap_every or 1
        days = (years - 1) * self.year_length + self._starts[True][-1]
        return years, days, (self.first_year - self.leap_year - 1) % years

    def is_leap(self, year: int) -> bool:
        return self.leap_every is not None and (year - self.leap_year) % self.leap_every == 0

    def since_midwinter(self, day: Days) -> Days:
        """From 0 to under `year_length`. Leap days are left out, so that the seasons keep to their dates."""
        _, days, gone = self._round
        return ((day - 1 + gone * self.year_length) % days - (self.midwinter - 1)) % self.year_length

    def split(self, day: int) -> tuple[int, Month, int]:
        """The year, the month and the day of the month."""
        years, days, gone = self._round
        rounds, rest = divmod(day - 1 + gone * self.year_length, days)
        more = min(rest // self.year_length, years - 1)
        year, rest = self.first_year + rounds * years + more - gone, rest - more * self.year_length
        starts = self._starts[self.is_leap(year)]
        index = bisect_right(starts, rest) - 1
        return year, self.months[index], rest - starts[index] + 1

    def day(self, year: int, month: Month, number: int) -> int:
        """The day that has this date."""
        if year < self.first_year:
            raise InputError(f"Year {year} is before the calendar's first year, {self.first_year}.")
        leap = self.is_leap(year)
        if not 1 <= number <= month.length(leap):
            when = f" in year {year}" if month.leap_days else ""
            has = f"{month.name} has {count(month.length(leap), 'day')}{when}"
            raise InputError(f"There is no {ordinal(number)} of {month.name}: {has}.")
        years, days, gone = self._round
        rounds, more = divmod(year - self.first_year + gone, years)
        return rounds * days + (more - gone) * self.year_length + self._starts[leap][self.months.index(month)] + number

    def next(self, month: Month, number: int, today: int) -> int:
        """The first day from today that has this month and number."""
        year = self.split(today)[0]
        step = 1
        if self.leap_every and number > month.days:
            year, step = year + (self.leap_year - year) % self.leap_every, self.leap_every
        day = self.day(year, month, number)
        return day if day >= today else self.day(year + step, month, number)

    def weekday(self, day: int) -> str | None:
        return self.weekdays[(day - 1) % len(self.weekdays)] if self.weekdays else None

    def date(self, day: int) -> str:
        """'Moonday, 14 Thaw, year 2'."""
        (year, month, number), weekday = self.split(day), self.weekday(day)
        date = f"{month.name}, year {year}" if month.is_feast else f"{number} {month.name}, year {year}"
        return f"{weekday}, {date}" if weekday else date

    def spoken_date(self, day: int, today: int | None = None) -> str:
        """'the 14th of Thaw', with the year if it is a year or more from today."""
        year, month, number = self.split(day)
        date = month.name if month.is_feast else f"the {ordinal(number)} of {month.name}"
        return date if today is None or abs(day - today) < self.year_length else f"{date}, year {year}"
