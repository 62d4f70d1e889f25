"""The calendar of a request, and days that may be given as its dates."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from marshmallow import ValidationError

from service.api.fields import Describe, Either, Entry, Items, JsonSchema, Number, Part, Text, Whole, is_a, wrong_type
from service.api.shape import Shape, fault
from service.errors import InputError, past_limit
from service.limits import LIMITS
from service.weather.calendar import Calendar, Month, Moon
from service.weather.dates import Dates, day_number
from service.weather.presets import PRESETS
from service.words import quoted, squashed

_MOST_YEAR = 100_000_000


@dataclass(frozen=True)
class _Reckoning:
    dates: Dates | None = None
    today: int = 1


# A marshmallow field cannot see the rest of its request, and a day may lie at any depth in one.
_RECKONING = ContextVar("reckoning", default=_Reckoning())  # noqa: B039 (it is frozen)


@contextmanager
def _reckoning(dates: Dates, today: int = 1) -> Iterator[None]:
    token = _RECKONING.set(_Reckoning(dates, today))
    try:
        yield
    finally:
        _RECKONING.reset(token)


def request_calendar() -> Calendar | None:
    """The calendar of the request that is being loaded."""
    dates = _RECKONING.get().dates
    return dates.calendar if dates else None


class DateInput(Shape):
    """A date by the request's calendar."""

    builds = False
    year = Whole(-_MOST_YEAR, 2 * _MOST_YEAR, "Without it, the next such date.", allow_none=True)
    month = Either(is_a(str), Text(), Whole(1, "calendar_months"), "Its name, or its number from 1.", required=True)
    day = Whole(1, "year_days", "Of the month.", required=True)


class Day(Whole):
    """A day's number, or a date. One with no year is the next such day, counting from `days_back` before today."""

    _text, _date = Text(), Part(DateInput)

    def __init__(self, description: str, most: int | str = "last_day", days_back: int = 0, **options: Any) -> None:
        super().__init__(1, most, f"{description} A number, or a date by `calendar`.".lstrip(), **options)
        self._days_back = days_back

    def read(self, value: Any) -> Any:
        if type(value) in (int, float):
            return super().read(value)
        if type(value) not in (str, dict):
            raise wrong_type("a whole number or a date", value)
        if type(value) is str and (number := day_number(self._text.read(value))) is not None:
            return self.in_range(number)
        try:
            day = self._by_calendar(value, _RECKONING.get())
        except InputError as error:
            raise ValidationError(str(error)) from None
        if day > self.most:
            raise ValidationError(f"This date is day {day:,}, and the last is {self.most:,}{self._limit}.")
        return day

    def _by_calendar(self, value: str | dict[str, Any], reckoning: _Reckoning) -> int:
        if not (dates := reckoning.dates):
            given = quoted(value) if isinstance(value, str) else "This"
            raise InputError(f"{given} is not a whole number, and a date needs a calendar in the request.")
        today = max(1, reckoning.today - min(self._days_back, dates.calendar.year_length // 4))
        if isinstance(value, str):
            return dates.read(value, today)
        date = self._date.read(value)
        return dates.day(dates.month(date["month"]), date["day"], date.get("year"), today)

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"anyOf": [super().json_schema(describe), describe(self._text), describe(self._date)]}


class CalendarName(Text):
    """Short enough that any date can be sent back as text."""

    def read(self, value: Any) -> str:
        name = " ".join(super().read(value).split())
        if not squashed(name):
            raise ValidationError("A name must not be blank.")
        if len(name) > LIMITS.calendar_name_characters:
            raise ValidationError(past_limit("characters", "calendar_name_characters"))
        return name


class MonthInput(Shape):
    """A month. One of a single day is a feast, and is dated by its name alone."""

    sources = (Month,)
    name = CalendarName(required=True)
    days = Whole(0, "year_days", required=True)
    leap_days = Whole(0, "year_days")

    def check(self, loaded: dict[str, Any]) -> None:
        days, leap_days = loaded["days"], loaded.get("leap_days")
        if not (days or leap_days):
            raise fault("days", "A month needs at least one day.")
        if leap_days is not None and leap_days < days:
            raise fault("leap_days", f"This is the month's whole length in a leap year, so at least {days}.")


class MoonInput(Shape):
    """A moon."""

    sources = (Moon,)
    name = CalendarName(required=True)
    days = Number(1, 100_000, required=True)
    full_on = Day("Any day on which it is full.")


class CalendarInput(Shape):
    """A calendar of your own. It names the days and sets the year's length."""

    sources = (Calendar,)
    months = Items(Part(MonthInput), "calendar_months", least=1, required=True)
    weekdays = Items(CalendarName(), "calendar_weekdays")
    first_year = Whole(-_MOST_YEAR, _MOST_YEAR)
    midwinter = Day("The day of the year that has the weather of 1 January: midwinter in the north.", "year_days")
    moons = Items(Part(MoonInput), "calendar_moons")
    leap_every = Whole(1, 1_000)
    leap_year = Whole(-_MOST_YEAR, _MOST_YEAR)

    def load(self, data: Any, **options: Any) -> Any:
        """The months come first, since midwinter and a full moon may be given as their dates."""
        dated = {name: data[name] for name in ("midwinter", "moons") if name in data}
        calendar = super().load({name: value for name, value in data.items() if name not in dated}, **options)
        with _reckoning(Dates(calendar)):
            calendar = replace(calendar, **{name: _field(self, name, value) for name, value in dated.items()})
        if calendar.midwinter > calendar.year_length:
            raise fault("midwinter", f"The year has only {calendar.year_length:,} days.")
        return calendar

    def check(self, loaded: dict[str, Any]) -> None:
        months, seen = loaded["months"], set()
        for month in months:
            if (name := squashed(month.name)) in seen:
                raise fault("months", f"Two months are named {quoted(month.name)}, so a date could mean either.")
            seen.add(name)
        if sum(month.length(leap=True) for month in months) > LIMITS.year_days:
            raise fault("months", past_limit("days in the year", "year_days"))
        if not any(month.days for month in months):
            raise fault("months", "A year needs at least one day.")
        if not loaded.get("leap_every") and any(month.length(leap=True) > month.days for month in months):
            raise fault("leap_every", "A month has leap_days, so say how many years apart leap years are.")


def _field(shape: Shape, name: str, value: Any) -> Any:
    """One field of a shape, loaded apart from the others."""
    try:
        return shape.fields[name].deserialize(value)
    except ValidationError as error:
        raise ValidationError({name: error.messages}) from None


class DatedRequest(Shape):
    """A request in which any `day` field may be a date. `calendar` is not among its loaded fields."""

    calendar = Either(
        is_a(dict),
        Part(CalendarInput),
        Entry({preset.id: preset.calendar for preset in PRESETS}),
        "An id from `/v1/calendars`, or your own.",
        allow_none=True,
    )
    _today = Day("", 2 * LIMITS.last_day).read

    def load(self, data: Any, **options: Any) -> Any:
        if type(data) is not dict or "calendar" not in data:
            return super().load(data, **options)
        data = dict(data)
        if (calendar := _field(self, "calendar", data.pop("calendar"))) is None:
            return super().load(data, **options)
        dates, today = Dates(calendar), 1
        present = next((part for name in ("state", "resume") if type(part := data.get(name)) is dict), data)
        with _reckoning(dates), suppress(ValidationError):  # a fault is reported below, in its place
            today = self._today(present.get("today") or present.get("day", 1))
        with _reckoning(dates, today):
            return super().load(self.under_calendar(data), **options)

    def under_calendar(self, data: dict[str, Any]) -> dict[str, Any]:
        """The request's fields, with any that a calendar implies."""
        return data
