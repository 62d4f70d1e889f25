"""A day's events in words: a line of news, and the arithmetic behind it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import assert_never

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.chances import Chance
from service.rules.encounters import checks_step
from service.rules.wind import BECALMED, WATCHES, WINDS
from service.travel.day import Day, watch_at
from service.travel.events import Check, Events, Foraging, Meeting, Run, Stay, StormWatch
from service.travel.mobility import is_sea
from service.weather.report import DayWeather
from service.words import count, distance, figure, nth, series, spoken, time_of_day

_MOST_SPEEDS, _MOST_HULLS, _MOST_MET = 6, 2, 3
_HIGH_WIND, _BITTER_C, _SCORCHING_C = 9, -15, 38


def when_met(meeting: Meeting) -> str:
    return f"{nth(meeting.night_watch)} night watch" if meeting.night_watch else time_of_day(meeting.time)


def missile_penalty(modifier: int | None) -> list[str]:
    if modifier is None:
        return ["In this wind nobody can shoot."]
    return [f"The wind gives missiles {modifier}."] if modifier else []


def encounter_news(encounters: int) -> str:
    return "an encounter" if encounters == 1 else count(encounters, "encounter")


def mishap_news(events: Events, names: list[str]) -> list[str]:
    """'the canoe capsizes', 'Otter and Heron sink'."""
    fates = {"capsize": events.capsized, "sink": events.sunk}
    return [
        f"{series(names[number] for number in boats)} {verb}{'s' if len(boats) == 1 else ''}"
        for verb, boats in fates.items()
        if boats
    ]


def _stay_news(stay: Stay, day: Day[DayWeather]) -> str:
    match stay:
        case "rest":
            return "a rest"
        case "lodged":
            return "a rest in lodgings"
        case "forced_rest":
            return "a rest after the forced march"
        case "spend":
            return f"{day.setting.duration(day.events.days_spent)} {day.events.doing or 'at a halt'}"
        case _:
            assert_never(stay)


def _weather_news(day: Day[DayWeather]) -> list[str]:
    """What anyone would remark on, with nothing later than the watch in which the party stopped."""
    weather, events = day.weather, day.events
    watch = watch_at(day.state.time) if day.state.time else len(WATCHES) - 1
    strengths = [wind.strength for wind in weather.watches[: watch + 1]]
    remarks = []
    if max(strengths) >= _HIGH_WIND and not events.storms:
        remarks.append(WINDS[max(strengths)].name)
    elif BECALMED in strengths and (not events.runs or is_sea(events.runs[0].stretch.leg)) and day.state.has_sails:
        remarks.append("a calm")
    if weather.precipitation not in ("none", "rain"):
        remarks.append(spoken(weather.precipitation))
    if weather.low_c is not None and weather.low_c <= _BITTER_C:
        remarks.append(f"bitter cold ({round(weather.low_c)} °C)")
    elif watch and weather.high_c is not None and weather.high_c >= _SCORCHING_C:
        remarks.append(f"fierce heat ({round(weather.high_c)} °C)")
    return [series(remarks)] if remarks else []


def _storm_news(storms: Sequence[StormWatch]) -> str:
    damage = sum(storm.hull_damage for storm in storms)
    harm = [f"{count(damage, 'hull point')} lost"] if damage else []
    if any(storm.shipped_water for storm in storms):
        harm.append("water shipped")
    return f"a {WINDS[max(storm.strength for storm in storms)].name}" + (f" ({', '.join(harm)})" if harm else "")


def _hull_news(day: Day[DayWeather], names: list[str]) -> Iterator[str]:
    """'24 hull points mended, 53 of 75 left', for each hull that changed or is still harmed."""
    events, hulls = day.events, []
    for number, boat in enumerate(day.boats):
        mended = sum(points for each, points in events.mended if each == number)
        if (whole := boat.vessel.hull_points) and (mended or boat.hull_damage) and number not in events.sunk:
            left, whose = f"{whole - boat.hull_damage:,} of {whole:,}", f"{names[number]}: " * (len(day.boats) > 1)
            text = f"{count(mended, 'hull point')} mended, {left} left" if mended else f"{left} hull points left"
            hulls.append(whose + text)
    yield from hulls[:_MOST_HULLS]
    if len(hulls) > _MOST_HULLS:
        yield f"{count(len(hulls) - _MOST_HULLS, 'hull', 'more')} harmed or mended"


def foraging_news(foraging: Foraging) -> str:
    return f"foraging finds {count(foraging.rations, 'ration') if foraging.rations else 'nothing'}"


def _food_news(events: Events) -> Iterator[str]:
    if events.foraging:
        yield foraging_news(events.foraging)
    if (meal := events.meal) and meal.rations < meal.mouths:
        yield f"{count(meal.mouths - meal.rations, 'person')} with no food"
    elif meal and meal.rations == meal.mouths > 0:
        yield "the last ration eaten"


def _meetings_news(meetings: Sequence[Meeting]) -> list[str]:
    """'7 wolves at 140 yards (second night watch)', if there is more to say than that there were encounters."""
    if len(meetings) > _MOST_MET or not any(each.met.text or each.met.distance_yards for each in meetings):
        return [encounter_news(len(meetings))] if meetings else []
    return [f"{each.met} ({when_met(each)})" for each in meetings]


def _doings(day: Day[DayWeather], miles: int | Fraction) -> str:
    events = day.events
    doings = [_stay_news(stay, day) for stay in events.stays] if events.stays else []
    if events.sheltered_from:
        doings.append("sheltered")
    if events.ford_days:
        doings.append("a ford")
    if miles:
        is_adrift = all(run.stretch.mobility.adrift for run in events.runs)
        doings.append(f"{distance(miles)} adrift" if is_adrift else distance(miles))
    return series(doings) if doings else "no headway"


def day_news(day: Day[DayWeather], miles: int | Fraction, names: list[str]) -> tuple[str, str]:
    """For the game master, and for the players."""
    events = day.events
    before, after = [*_weather_news(day), _doings(day, miles)], []
    if events.storms:
        after.append(_storm_news(events.storms))
    if day.has_harm or events.mended:
        after += _hull_news(day, names)
    if events.capsized or events.sunk:
        after += mishap_news(events, names)
    if events.foraging or events.meal:
        after += _food_news(events)
    if not events.meetings:
        return (news := "; ".join(before + after)), news
    masters, players = _meetings_news(events.meetings), [encounter_news(len(events.meetings))]
    return "; ".join(before + masters + after), "; ".join(before + players + after)


def _speeds(runs: Sequence[Run]) -> str:
    """The speeds that the day was travelled at, each with its watch and its ground where those change."""
    parts: list[str] = []
    speed, watch, ground = None, 0, None
    for its_watch, stretch, its_speed, _ in runs:
        if speed is None or its_speed != speed:
            miles = figure(its_speed * stretch.leg.miles_a_hex)
            since = f" from the {WATCHES[its_watch]} watch" if its_watch != watch else ""
            where = f" ({stretch.name})" if stretch.name != ground else ""
            parts.append(f"then {miles}{since}{where}" if parts else f"At {miles} miles a day{since}{where}")
            speed, watch, ground = its_speed, its_watch, stretch.name
    return ", ".join(parts if len(parts) <= _MOST_SPEEDS else [*parts[:_MOST_SPEEDS], "and so on"])


def _travel_steps(day: Day[DayWeather], miles: int | Fraction) -> list[Step]:
    events, setting, steps = day.events, day.setting, []
    if events.turned_back:
        steps.append(Step("turning-back", f"The party first goes back over {events.runs[0].stretch.name}."))
    if events.ford_days:
        steps.append(Step("map-crossing", f"Fording the river takes {setting.duration(events.ford_days)}."))
    if setting.rule_set.weather_matters and any(run.stretch.by == "foot" for run in events.runs):
        conditions = day.weather.conditions
        if (share := setting.rule_set.weather_share(conditions)) != 1:
            text = f"In {series(map(spoken, conditions))} walkers keep {share} of their speed."
            steps.append(Step("weather-on-land", text))
    if events.runs:
        steps.append(Step("hex-size", f"{_speeds(events.runs)}: {count(miles, 'mile')}."))
    return steps


@lru_cache(maxsize=256)
def _check_steps(checks: tuple[Check, ...], survival: int) -> list[Step]:
    faces: dict[tuple[Chance, bool], list[int]] = {}
    for chance, face, at_night in checks:
        faces.setdefault((chance, at_night), []).append(face)
    return [
        checks_step(rolled, chance, survival, "night check" if at_night else "check")
        for (chance, at_night), rolled in faces.items()
    ]


def day_arithmetic(day: Day[DayWeather], miles: int | Fraction) -> list[Step]:
    events, survival = day.events, day.state.survival
    steps = [*_travel_steps(day, miles), *_check_steps(tuple(events.checks), survival), *events.steps]
    if roll := events.lost_roll:
        fate = f"is lost, and veers {roll.veer}" if roll.veer else "keeps its way"
        rolled = roll.chance.rolled(roll.face, survival)
        steps.insert(0, Step("getting-lost", f"In {spoken(roll.terrain)} the party {fate}: {rolled}."))
    if found := events.foraging:
        rolled = found.chance.rolled(found.face, survival)
        steps.append(Step("foraging", f"In {spoken(found.terrain)}, {foraging_news(found)}: {rolled}."))
    if meal := events.meal:
        eaten = f"{count(meal.rations, 'ration')} for {count(meal.mouths, 'person')}"
        steps.append(Step("rations", f"{eaten}: {max(0, meal.rations - meal.mouths):,} left."))
    return steps
