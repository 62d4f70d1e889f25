"""One order to a party on a map, and where things stand after it."""

from dataclasses import dataclass, field
from typing import Annotated

from service.dice import Dice
from service.limits import LIMITS
from service.maps.grid import Hex
from service.planning.expedition.cards import masters_weather, note_lines, standing_lines
from service.planning.expedition.exits import Neighbour, around, exit_lines
from service.planning.expedition.hex_key import Passed, bearings_news, passed_in, players_notes, your_notes
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Orders, Situation
from service.planning.expedition.playing import Played, play
from service.planning.expedition.standing import (
    Ahead,
    Here,
    PlayersHere,
    Today,
    ahead_of,
    here_at,
    players_here,
    today_of,
)
from service.planning.expedition.telling import Telling, WeatherRisk, risk_of
from service.rules.answer import Answer, PlainAnswer, Step
from service.rules.overland import distinct
from service.rules.storms import Drift
from service.travel.day import Day, Halt
from service.travel.log import (
    LogDay,
    calls_for_the_table,
    log_day,
    masters_lines,
    meetings_not_in,
    rulings_met,
    worth_telling,
)
from service.travel.state import State
from service.travel.steps import MapCourse
from service.travel.stretch import arithmetic
from service.weather.report import DayWeather
from service.words import left_out, series

_MOST_PASSED_IN_A_LINE, _MOST_NOTES_FOR_PLAYERS = 4, 4


@dataclass
class ExpeditionDay(LogDay):
    """One day of an expedition, or the part of it that this order filled."""

    camp: Annotated[Here, "Where that truly ends."]
    passed: list[Passed]
    players_notes: Annotated[list[str], "The `players` of the notes that were passed."]


@dataclass
class PartyOnMap:
    """For cards and pictures: the party on its map, and what the players know."""

    course: MapCourse
    state: State
    players: Naming


@dataclass
class Expedition(Answer):
    """What came of an order."""

    headline: Annotated[str, "`summary` without the start of the hex's note, for a client that shows notes whole."]
    players_summary: Annotated[str, "What the characters know of it."]
    outcome: Annotated[Halt, "`arrived` means that the order is done, or that there was none."]
    state: Annotated[State, "Send it with the next order. It holds no seed, but it is the game master's."]
    reason: Annotated[str | None, "Why the party is stuck."]
    risk: Annotated[WeatherRisk | None, "Why it is waiting."]
    drift: Drift | None
    capsized: Annotated[list[int], "Indexes of the state's boats that capsized in this order."]
    aboard: Annotated[str | None, "Why the party cannot embark in the boats that are at hand."]
    here: Here
    players: PlayersHere
    today: Today
    around: list[Neighbour]
    ahead: Ahead
    log: list[ExpeditionDay]
    seen: Annotated[list[Hex] | None, "With `seen`: the hexes that the players have seen, as they believe."]
    trail: Annotated[list[Hex] | None, "With `seen`: the hexes that they believe they have entered, run by run."]
    _party: PartyOnMap = field(kw_only=True)
    _played: Played = field(kw_only=True)

    def highlights(self) -> list[str]:
        course, state = self._party.course, self.state
        passed = [(each, day.date if len(self.log) > 1 else None) for day in self.log for each in day.passed]
        notes = note_lines(passed, self.summary)
        standing = standing_lines(state, self.today, masters_weather(state, self.today))
        next_steps = [self.ahead.text] if state.plan else exit_lines(course, state, Naming(course), self.around)
        story = masters_lines(self.log)
        met = meetings_not_in(" ".join([self.summary, *story]), self.log)
        return [*notes, *met, *calls_for_the_table(self.log), *story, *standing, *next_steps]

    def for_players(self) -> Answer:
        story = [day.players_summary for day in worth_telling(self.log)] if len(self.log) > 1 else []
        notes = [note for day in self.log for note in day.players_notes]
        notes = [*left_out(len(notes) - _MOST_NOTES_FOR_PLAYERS, "sight"), *notes[-_MOST_NOTES_FOR_PLAYERS:]]
        standing = standing_lines(self.state, self.today, self.today.players_weather)
        exits = exit_lines(self._party.course, self.state, self._party.players)
        return PlainAnswer(self.players_summary, [*story, *notes, *calls_for_the_table(self.log), *standing, *exits])


def _where(day: Day[DayWeather], naming: Naming, passed: list[Passed]) -> str:
    """Where a day ends, with what it passed and found out."""
    stood_in = None if day.state.toward else day.state.hex
    names = list(dict.fromkeys(name for each in passed if each.hex != stood_in for name in each.called))
    clauses = [f"past {series(names[:_MOST_PASSED_IN_A_LINE])}"] if names else []
    clauses += [bearings_news(found, naming, day.state) for found in day.events.bearings[-1:]]
    return "; ".join([*clauses, f"now {naming.place(day.state)}"])


def _log(played: Played, course: MapCourse, master: Naming, players: Naming) -> list[ExpeditionDay]:
    log, names = [], course.prices.fleet.names
    for day in played.days:
        events, before = day.events, played.before
        took_no_time = (day.state.day, day.state.time) == (before.day, before.time) or (
            events.risk and not day.state.time
        )
        if took_no_time and not (events.steps or events.bearings or events.lost_roll):
            continue
        passed = passed_in(events, course.passages.atlas, master)
        where, players_where = _where(day, master, passed), _where(day, players, [])
        camp, notes = here_at(course, day.state, master), players_notes(passed)
        log.append(
            log_day(ExpeditionDay, day, names, where, players_where, camp=camp, passed=passed, players_notes=notes)
        )
    return log


def _steps(played: Played, course: MapCourse, ordered: State, log: list[ExpeditionDay]) -> list[Step]:
    """For an order that has not moved the party, the arithmetic is that of its next step."""
    ahead = None if played.stretches else course.onward(ordered.as_believed())
    stretches = [ahead[0]] if ahead and not ahead[0].obstacle else played.stretches
    steps = arithmetic(stretches, course.setting)
    if any(events.boats_moved for events in played.events):
        text = "A boat that is not carried waits where it is left, and is launched from there."
        steps.append(Step("mooring", text))
    return distinct([*steps, *rulings_met(log)])


def expedition(dice: Dice, situation: Situation, days: int | None, seen: bool) -> Expedition:
    sent, course = situation.begin()
    dice.name_party(sent.name)
    ordered = Orders(situation, course).give(situation.order, sent)
    dawns, plan = LIMITS.journey_days if days is None else days, ordered.state.plan
    # The weather's dice are not listed: tomorrow's would give it away, and a day's may be asked for many times.
    skies = situation.days_from(sent.day, dice.unlisted(), expected=2 + min(dawns, len(plan.hexes) if plan else 1))
    played = play(situation, course, sent, ordered, dice, skies, dawns)

    state, last, last_day = played.state, played.events[-1], played.days[-1].weather if played.days else None
    today = today_of(state, situation, last_day if last_day and last_day.day == state.day else next(skies))
    master, players = Naming(course), Naming(course, state)
    log = _log(played, course, master, players)
    # A boat that was lost changes the numbers of the others.
    now = course if len(state.boats) == len(sent.boats) else situation.course(course.passages, state)
    ahead = ahead_of(now, state, master)
    plans = [*ordered.notes, *ahead.leaves, *filter(None, [ahead.pending])]
    headline = " ".join([Telling(played, course, today, master).summary(), *plans])
    notes = your_notes(course.passages.atlas.notes_at(state.hex)) if played.has_just_come else []
    return Expedition(
        summary=" ".join([headline, *notes[:1]]),
        headline=headline,
        steps=_steps(played, course, ordered.state, log),
        players_summary=Telling(played, course, today, players).summary(),
        outcome=played.outcome,
        state=state,
        reason=played.reason,
        risk=risk_of(last.risk, state) if last.risk else None,
        drift=last.drift,
        capsized=list(last.capsized),
        aboard=now.prices.mobility(state.boats_at_hand).unfit,
        here=here_at(now, state, master),
        players=players_here(course.passages, state, players, seen),
        today=today,
        around=around(now, state, master),
        ahead=ahead,
        log=log,
        seen=sorted(players.seen) if seen else None,
        trail=players.trail if seen else None,
        _party=PartyOnMap(now, state, players),
        _played=played,
    )
