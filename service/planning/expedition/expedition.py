"""One order to a party on a map, and where things stand after it."""

from dataclasses import dataclass, field
from typing import Annotated

from service.dice import Dice
from service.limits import LIMITS
from service.maps.grid import Hex
from service.maps.hexmap import OFF_MAP, Atlas
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Ordered, Situation, ordered_by
from service.planning.expedition.playing import Played, play, standing_still
from service.planning.expedition.standing import Ahead, Here, Neighbour, Today, ahead_of, around, here_at, today_of
from service.planning.expedition.telling import WeatherRisk, risk_of, summary_of
from service.rules.answer import Answer, Step, Told
from service.rules.overland import distinct
from service.rules.storms import Drift
from service.travel.day import Halt, watch_at
from service.travel.log import LogDay, log_day, masters_lines, rulings_met, worth_telling
from service.travel.mover import Mover
from service.travel.place import place_of
from service.travel.state import State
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
class Expedition(Answer):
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

    def highlights(self) -> list[str]:
        story = masters_lines(self.log)
        if len(self.log) == 1 and self.log[0].day == self.today.day:  # its first line is today's weather, told below
            story = story[1:]
        plan = [self.ahead.text] if self.state.plan else packed(each.text[:-1] for each in self.around)
        weather = self.today.weather
        sky = f"{weather.watches[watch_at(self.state.time)]} now; the day at its worst: {weather.summary}"
        return [*story, *_standing_lines(self.state, self.today, sky), *plan]

    def for_players(self) -> Answer:
        story = [day.players_summary for day in worth_telling(self.log)] if len(self.log) > 1 else []
        named = self._view.players.goal
        sights = (f"{each.direction}: {named(each.hex)}" for each in self.around if each.terrain != OFF_MAP)
        standing = _standing_lines(self.state, self.today, self.today.players_weather)
        return Told(self.players_summary, [*story, *standing, *packed(sights)])


def _standing_lines(state: State, today: Today, weather: str) -> list[str]:
    food = (
        [f"{count(state.rations, 'ration')} for {count(today.people, 'person')}"] if state.rations is not None else []
    )
    now = sentence("; ".join([f"{today.date}, {today.watch}", today.time_left_text, *food]))
    return [now, sentence(weather), *moon_lines(today.weather.moons)[:2]]


def _mooring_steps(played: Played) -> list[Step]:
    if all(stretch.start.moorings == place_of(played.before).moorings for stretch in played.stretches):
        return []
    return [Step("mooring", "A boat that is not carried waits in the first hex of land, and is launched from there.")]


def _log(played: Played, names: list[str], master: Naming, players: Naming) -> list[ExpeditionDay]:
    log = []
    for day, place in played.days:
        events, camp = day.events, here_at(place, master)
        only_asked = events.risk and not (events.steps or events.runs or events.checks or events.rested)
        if not only_asked:
            log.append(log_day(ExpeditionDay, day, names, camp, players.place(place)))
    return log


def expedition(dice: Dice, situation: Situation, days: int | None, seen: bool) -> Expedition:
    state, mover = situation.begin()
    ordered = ordered_by(situation, situation.order, mover, state) if situation.order else Ordered(state)
    dawns = LIMITS.journey_days if days is None else days
    # The weather's dice are not listed: tomorrow's would give it away, and a day's may be asked for many times.
    skies = situation.days_from(state.day, dice.unlisted(), expected=2 + min(dawns, len(ordered.stretches)))
    played = (
        play(ordered, mover, dice, skies, dawns)
        if situation.order and not ordered.reason
        else standing_still(ordered, mover)
    )

    state, passages, fleet = played.state, mover.passages, mover.fleet
    master, players = Naming(passages), Naming(passages, state)
    log, last = _log(played, fleet.names, master, players), played.days[-1][0] if played.days else None
    today = today_of(state, last.weather if last and last.weather.day == state.day else next(skies))
    if len(state.boats) < len(fleet.boats):
        mover = Mover(passages, situation, state)
    adrift = mover.afloat(place := place_of(state)).adrift and passages.is_water(place.hex)
    sums = [
        *arithmetic(played.stretches or ordered.stretches[:1], situation),
        *_mooring_steps(played),
        *rulings_met(log),
    ]
    return Expedition(
        summary=" ".join([summary_of(played, master, today, fleet, adrift), *ordered.notes]),
        steps=distinct(sums),
        players_summary=summary_of(played, players, today, fleet, adrift),
        outcome=played.outcome,
        state=state,
        reason=played.reason,
        risk=risk_of(last.events.risk) if last and last.events.risk else None,
        drift=last.events.drift if last else None,
        here=here_at(place, master),
        today=today,
        around=around(mover, state, master),
        ahead=ahead_of(mover, state, master),
        log=log,
        seen=sorted(players.seen) if seen else None,
        trail=players.trail if seen else None,
        _view=View(passages.atlas, state, players),
        _played=played,
    )
