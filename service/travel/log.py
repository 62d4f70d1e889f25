"""A day that was played, as an entry of the log: for the game master, and as the characters know it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.encounters import checks_step
from service.rules.wind import WATCHES, WINDS
from service.travel.day import Day
from service.travel.events import Events, StormWatch
from service.weather.calendar import MoonPhase
from service.weather.report import DayWeather
from service.words import capital, count, distance, figure, sentence, series

_MOST_PACES = 6
_MOST_DAYS_ON_A_CARD = 7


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
class LogDay:
    """One day, or the part of it that was played."""

    day: int
    date: str
    moons: list[MoonPhase]
    summary: str
    players_summary: Annotated[str, "What the characters know of it."]
    weather: DayWeather
    miles: Fraction
    sheltered: bool
    encounter_rolls: list[int]
    encounters: int
    stability_roll: Annotated[int | None, "The first boat's that rolled."]
    storms: list[StormWatch]
    repaired: Annotated[int, "Hull points restored."]
    hull_damage: Annotated[int, "Damage not yet repaired, over all the boats."]
    shipped_water: Annotated[bool, "Whether water is still aboard any."]
    boats: list[BoatDay]
    events: Annotated[list[Step], "The arithmetic and the dice."]


_Entry = TypeVar("_Entry", bound=LogDay)


def _pace_text(events: Events) -> str:
    """The rates that the day was travelled at, each with when it began."""
    text = ""
    for watch, stretch, rate in events.runs[:_MOST_PACES]:
        miles, since = figure(rate * stretch.leg.miles_a_hex), f" from the {WATCHES[watch]} watch"
        text += (
            f", then {miles}{since} ({stretch.leg})"
            if text
            else f"At {miles} miles a day{since if watch else ''} ({stretch.leg})"
        )
    return f"{text}, and so on" if len(events.runs) > _MOST_PACES else text


def _storm_news(storms: list[StormWatch]) -> str:
    damage = sum(storm.hull_damage for storm in storms)
    harm = [f"{count(damage, 'hull point')} lost"] if damage else []
    if any(storm.shipped_water for storm in storms):
        harm.append("water shipped")
    return f"a {WINDS[max(storm.strength for storm in storms)].name}" + (f" ({', '.join(harm)})" if harm else "")


def mishap_news(events: Events, names: list[str]) -> list[str]:
    """'the canoe capsizes', 'Otter and Heron sink'."""
    fates = {"capsize": events.capsized, "sink": events.sunk}
    return [
        f"{series(names[n] for n in boats)} {verb}{'s' if len(boats) == 1 else ''}"
        for verb, boats in fates.items()
        if boats
    ]


def encounter_news(encounters: int) -> str:
    return "an encounter" if encounters == 1 else count(encounters, "encounter")


def _news(events: Events, miles: str, names: list[str]) -> str:
    happenings = {
        "a rest": events.rested,
        "sheltered": events.sheltered_from,
        "a ford": events.forded,
        miles: events.runs,
    }
    news = [text for text, happened in happenings.items() if happened]
    if events.storms:
        news.append(_storm_news(events.storms))
    if events.encounters:
        news.append(encounter_news(events.encounters))
    clauses = [series(news)] if news else []
    if events.capsized or events.sunk:
        clauses += mishap_news(events, names)
    if events.hungry or events.last_ration:
        clauses.append(f"{count(events.hungry, 'person')} with no food" if events.hungry else "the last ration eaten")
    return "; ".join(clauses) or "no headway"


def log_day(entry: Callable[..., _Entry], day: Day, names: list[str], camp: Any, players_where: str) -> _Entry:
    """`entry` adds a `camp` to a LogDay, and the camp has a `text`. `names` are the boats'."""
    events, weather, boats = day.events, day.weather, day.state.boats
    steps, miles = list(events.steps), distance(events.miles)
    if events.runs:
        steps.append(Step("hex-size", f"{_pace_text(events)}: {count(events.miles, 'mile')}."))
    for in_10, faces in events.checks.items():
        steps.append(checks_step(faces, in_10))
    if events.meal:
        steps.append(events.meal)
    news, rolls = f"{capital(weather.date)}: {_news(events, miles, names)}; now", events.stability_rolls
    hull_damage, any_water, boat_days = 0, False, []
    for number, boat in enumerate(boats):
        hull_damage, any_water = hull_damage + boat.hull_damage, any_water or boat.shipped_water
        fate = rolls.get(number), number in events.capsized, number in events.sunk
        boat_days.append(BoatDay(names[number], *fate, boat.hull_damage, boat.shipped_water))
    return entry(
        day=weather.day,
        date=weather.date,
        moons=weather.moons,
        summary=f"{news} {camp.text}.",
        players_summary=f"{news} {players_where}.",
        weather=weather,
        miles=events.miles,
        sheltered=bool(events.sheltered_from),
        encounter_rolls=events.encounter_rolls,
        encounters=events.encounters,
        stability_roll=next(iter(rolls.values())) if rolls else None,
        storms=events.storms,
        repaired=events.repaired,
        hull_damage=hull_damage,
        shipped_water=any_water,
        boats=boat_days,
        events=steps,
        camp=camp,
    )


def worth_telling(log: Sequence[LogDay]) -> Sequence[LogDay]:
    """For a card: every day of a short log; of a long one, the last and the latest that were eventful."""
    if len(log) <= _MOST_DAYS_ON_A_CARD:
        return log
    eventful = [day for day in log[:-1] if day.storms or day.encounters or day.stability_roll]
    return [*eventful[1 - _MOST_DAYS_ON_A_CARD :], log[-1]]


def masters_lines(log: Sequence[LogDay]) -> list[str]:
    """One day with its weather and dice, or several by their summaries."""
    if len(log) == 1:
        return [sentence(f"{log[0].date}: {log[0].weather.summary}"), *(event.text for event in log[0].events[-8:])]
    return [day.summary for day in worth_telling(log)]


def rulings_met(log: Sequence[LogDay]) -> list[Step]:
    """The first event under each rule."""
    firsts: dict[str, Step] = {}
    for day in log:
        for event in day.events:
            firsts.setdefault(event.rule, event)
    return list(firsts.values())
