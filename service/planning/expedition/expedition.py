"""One order to a party on a map, and where things stand after it."""

from dataclasses import dataclass, field
from math import ceil
from typing import Annotated

from service.dice import Dice
from service.limits import LIMITS
from service.maps.grid import Hex
from service.maps.hexmap import Atlas
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Asked, Course, course_of
from service.planning.expedition.playing import Played, play
from service.planning.expedition.standing import Ahead, Here, Neighbour, Today, ahead_of, around, here_at, today_of
from service.planning.expedition.telling import WeatherRisk, risk_of, summary_of
from service.rules.answer import Guarded, Step, Told
from service.rules.overland import distinct
from service.rules.storms import Drift
from service.travel.day import Halt
from service.travel.log import LogDay, log_fields, masters_lines, rulings_met, worth_telling
from service.travel.place import place_of
from service.travel.state import State, boat_names
from service.travel.steps import Steps
from service.travel.stretch import arithmetic
from service.weather.answer import moon_lines
from service.words import count, packed, sentence


@dataclass
class ExpeditionDay(LogDay):
    """One day of an expedition, or the part of it that this order filled."""

    camp: Annotated[Here, "Where that ends."]


@dataclass
class View:
    """For a picture: the map, the party on it, and what the players know."""

    atlas: Atlas
    state: State
    players: Naming


@dataclass
class Expedition(Guarded):
    """What came of an order."""

    players_summary: Annotated[str, "What the characters know of it."]
    outcome: Annotated[Halt, "`arrived` means that the order is done, or that there was none."]
    state: Annotated[State, "Send it with the next order. It holds no seed."]
    reason: Annotated[str | None, "Why the party is stuck."]
    risk: Annotated[WeatherRisk | None, "Why it is waiting."]
    drift: Drift | None
    here: Here
    today: Today
    around: list[Neighbour]
    ahead: Ahead
    log: list[ExpeditionDay]
    seen: Annotated[list[Hex] | None, "With `seen`: the hexes that the players have seen."]
    trail: Annotated[list[Hex] | None, "With `seen`: the hexes entered, run by run."]
    _view: View = field(kw_only=True)
    _played: Played = field(kw_only=True)


def _standing_lines(state: State, today: Today, weather: str) -> list[str]:
    food = (
        [f"{count(state.rations, 'ration')} for {count(today.people, 'person')}"] if state.rations is not None else []
    )
    now = sentence("; ".join([f"{today.date}, {today.watch}", today.time_left_text, *food]))
    return [now, sentence(weather), *moon_lines(today.weather.moons)[:2]]


def _mooring_steps(played: Played) -> list[Step]:
    left = any(stretch.start.moorings != place_of(played.before).moorings for stretch in played.begun)
    return [
        Step("mooring", "A boat that is not carried waits in the first hex of land, and is launched from there.")
    ] * left


def expedition(dice: Dice, asked: Asked, days: int | None, seen: bool) -> Expedition:
    state, steps = asked.begin()
    course = course_of(asked, asked.order, steps, state) if asked.order else Course(state)
    dawns = LIMITS.journey_days if days is None else days
    # The weather has dice of its own, since tomorrow's would give it away and a day's may be asked for many times.
    expected_days = 2 + min(dawns, ceil(sum(float(each.hexes) for each in course.stretches[:40])))
    skies = asked.days_from(state.day, Dice(dice.seed, dice.sides, {}), expected_days)
    played = play(course, steps, dice, skies, dawns, ordered=bool(asked.order))

    state, passages, fleet = played.state, steps.passages, steps.fleet
    master, players = Naming(passages), Naming(passages, state)
    log = [
        ExpeditionDay(**log_fields(day, fleet.names, camp.text, players.place(place)), camp=camp)
        for day, place in played.days
        if day.events.steps or day.events.runs or day.events.checks or day.events.rested or not day.events.risk
        for camp in [here_at(place, passages, master)]
    ]
    last = played.days[-1][0] if played.days else None
    today = today_of(state, last.weather if last and last.weather.day == state.day else next(skies))
    after = steps if len(state.boats) == len(fleet.boats) else Steps(passages, asked, state)
    neighbours, ahead, names = around(after, state, master), ahead_of(after, state, master), boat_names(state.boats)
    players_summary = summary_of(played, players, today, fleet, names)

    def lines() -> list[str]:
        story = masters_lines(log)[len(log) == 1 and log[0].day == state.day :] if log else []
        plan = [ahead.text] if state.plan else packed(each.text[:-1] for each in neighbours)
        return [*story, *_standing_lines(state, today, today.weather.summary), *plan]

    def for_players() -> Told:
        story = [day.players_summary for day in worth_telling(log)] if len(log) > 1 else []
        sights = (f"{each.direction}: {players.goal(each.hex)}" for each in neighbours if passages.holds(each.hex))
        return Told(players_summary, [*story, *_standing_lines(state, today, today.players_weather), *packed(sights)])

    return Expedition(
        summary=" ".join([summary_of(played, master, today, fleet, names), *course.notes]),
        steps=distinct(
            [*arithmetic(played.begun or course.stretches[:1], asked), *_mooring_steps(played), *rulings_met(log)]
        ),
        players_summary=players_summary,
        outcome=played.outcome,
        state=state,
        reason=played.reason,
        risk=risk_of(last.events.risk) if last and last.events.risk else None,
        drift=played.drift,
        here=here_at(played.place, passages, master),
        today=today,
        around=neighbours,
        ahead=ahead,
        log=log,
        seen=sorted(players.seen) if seen else None,
        trail=players.trail if seen else None,
        _view=View(passages.atlas, state, players),
        _played=played,
        _lines=lines,
        _for_players=for_players,
    )
