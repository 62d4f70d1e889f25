"""A day that was played, as an entry of the log: for the game master, and as the characters know it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.encounters import Met
from service.rules.storms import Casualty
from service.rules.wind import WATCHES
from service.travel.day import Day, watch_at
from service.travel.day_words import day_arithmetic, day_news, missile_penalty, when_met
from service.travel.events import Meeting, StormWatch
from service.weather.moons import MoonPhase
from service.weather.report import DayWeather
from service.words import capital, left_out, sentence

_TOLD_ELSEWHERE = ("blown-away", "encounter-tables", "encounter-distance")
_MOST_DAYS_ON_A_CARD, _MOST_STEPS_ON_A_CARD = 7, 8


@dataclass
class BoatDay:
    """One boat's day."""

    name: str
    stability_roll: int | None
    capsized: bool
    sunk: bool
    hull_damage: int
    shipped_water: bool


@dataclass
class Encounter:
    """What was met, and when."""

    text: Annotated[str | None, "From the ground's table, with its dice rolled. Null if there is no table."]
    distance_yards: Annotated[int | None, "Null unless the rule set gives a distance."]
    time: Annotated[Fraction, "The part of the day that was gone; 1 at night."]
    night_watch: Annotated[int | None, "From 1; null by day."]
    when: Annotated[str, "Such as `mid-morning` or `second night watch`."]
    missile_modifier: Annotated[int | None, "The wind's. Null when missiles cannot be fired."]
    summary: str


@dataclass
class LogDay:
    """One day, or the part of it that was played."""

    day: int
    date: str
    moons: list[MoonPhase]
    summary: str
    players_summary: Annotated[str, "What the characters know of it."]
    text: Annotated[str, "`summary` without the date."]
    players_text: str
    weather: DayWeather
    miles: int | Fraction
    sheltered: bool
    encounter_rolls: Annotated[list[int], "By day, and then by night."]
    encounters: int
    met: list[Encounter]
    stability_roll: Annotated[int | None, "The first boat's that rolled."]
    storms: Sequence[StormWatch]
    on_deck: Annotated[Sequence[Casualty], "What a hurricane did to those who were `exposed`."]
    repaired: Annotated[int, "Hull points restored."]
    hull_damage: Annotated[int, "Damage not yet repaired, over all the boats."]
    shipped_water: Annotated[bool, "Whether water is still aboard any."]
    boats: list[BoatDay]
    events: Annotated[list[Step], "The arithmetic and the dice."]


_Entry = TypeVar("_Entry", bound=LogDay)


def _encounter(meeting: Meeting, weather: DayWeather) -> Encounter:
    met, when = meeting.met, when_met(meeting)
    wind = weather.watches[min(watch_at(meeting.time), len(WATCHES) - 1)]
    summary = sentence(f"{when}: {met}")
    return Encounter(
        met.text, met.distance_yards, meeting.time, meeting.night_watch, when, wind.missile_modifier, summary
    )


def _boat_days(day: Day[DayWeather], names: list[str]) -> list[BoatDay]:
    events, rolls = day.events, dict(day.events.stability_rolls)
    return [
        BoatDay(names[n], rolls.get(n), n in events.capsized, n in events.sunk, boat.hull_damage, boat.shipped_water)
        for n, boat in enumerate(day.boats)
    ]


def log_day(
    entry: Callable[..., _Entry], day: Day[DayWeather], names: list[str], where: str, players_where: str, **more: Any
) -> _Entry:
    """`entry` is a LogDay with `more` fields. `names` are the boats', and `where` is where the day ends."""
    events, weather, miles = day.events, day.weather, day.events.miles
    news, players_news = day_news(day, miles, names)
    text, players_text, date = f"{news}; {where}.", f"{players_news}; {players_where}.", capital(weather.date)
    return entry(
        day=weather.day,
        date=weather.date,
        moons=weather.moons,
        summary=f"{date}: {text}",
        players_summary=f"{date}: {players_text}",
        text=capital(text),
        players_text=capital(players_text),
        weather=weather,
        miles=miles,
        sheltered=bool(events.sheltered_from),
        encounter_rolls=[check.face for check in events.checks],
        encounters=len(events.meetings),
        met=[_encounter(meeting, weather) for meeting in events.meetings] if events.meetings else [],
        stability_roll=events.stability_rolls[0][1] if events.stability_rolls else None,
        storms=events.storms,
        on_deck=events.on_deck,
        repaired=sum(points for _, points in events.mended) if events.mended else 0,
        hull_damage=sum(boat.hull_damage for boat in day.boats) if day.has_harm else 0,
        shipped_water=day.has_harm and any(boat.shipped_water for boat in day.boats),
        boats=_boat_days(day, names) if names else [],
        events=day_arithmetic(day, miles),
        **more,
    )


def worth_telling(log: Sequence[LogDay]) -> Sequence[LogDay]:
    """For a card: every day of a short log; of a long one, the last and the latest that were eventful."""
    if len(log) <= _MOST_DAYS_ON_A_CARD:
        return log
    eventful = [day for day in log[:-1] if day.storms or day.encounters or day.stability_roll]
    return [*eventful[1 - _MOST_DAYS_ON_A_CARD :], log[-1]]


def calls_for_the_table(log: Sequence[LogDay]) -> list[str]:
    """What both cards need for playing out the last day's encounter or hurricane."""
    met = next((day.met[-1] for day in reversed(log) if day.met), None)
    penalty = missile_penalty(met.missile_modifier) if met else []
    return penalty + [step.text for day in log[-1:] for step in day.events if step.rule == "blown-away"]


def meetings_not_in(told: str, log: Sequence[LogDay]) -> list[str]:
    """For the game master: the latest creatures that the card does not name elsewhere."""
    meetings = [(day, met, str(Met(met.text, met.distance_yards))) for day in log for met in day.met]
    untold = [(day, met, what) for day, met, what in meetings if (met.text or met.distance_yards) and what not in told]
    lines = [f"{capital(day.date)}, {met.when}: {what}." for day, met, what in untold[-_MOST_STEPS_ON_A_CARD:]]
    return [*left_out(len(untold) - len(lines), "encounter"), *lines]


def masters_lines(log: Sequence[LogDay]) -> list[str]:
    """One day by its dice, or several by their summaries."""
    if len(log) != 1:
        return [day.summary for day in worth_telling(log)]
    return [step.text for step in log[0].events if step.rule not in _TOLD_ELSEWHERE][-_MOST_STEPS_ON_A_CARD:]


def rulings_met(log: Sequence[LogDay]) -> list[Step]:
    """The first event under each rule."""
    firsts: dict[str, Step] = {}
    for day in log:
        for event in day.events:
            firsts.setdefault(event.rule, event)
    return list(firsts.values())
