"""A day's travel: from one state to the next, by the rules themselves. Journeys and expeditions both play this."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from math import ceil
from typing import Literal, Self

from service.dice import Dice
from service.exact import Fraction
from service.rules import storms
from service.rules.encounters import check_times
from service.rules.overland import LandLeg
from service.rules.repairs import POINTS_A_HAND_A_WATCH
from service.rules.stability import inclement, stability_check
from service.rules.wind import BECALMED, DIRECTIONS, HURRICANE, STORM, WATCH_HOURS, WATCHES
from service.travel.events import Events, Mending, StormWatch
from service.travel.mobility import is_sea
from service.travel.risk import Risk
from service.travel.setting import Setting
from service.travel.state import ZERO, Craft, State, tidy
from service.travel.stretch import Progress, Stretch, grounds_of, is_hopeless, no_headway, start_of
from service.weather.report import DayWeather

Outcome = Literal["underway", "arrived", "capsized", "sunk", "blown_off_course", "stuck"]
Halt = Literal[Outcome, "encounter", "waiting"]
MISHAPS = ("capsized", "sunk", "blown_off_course")

NIGHTFALL = Fraction(1)
_A_DAY_A_DAY, _WATCH_DAYS = Fraction(1), Fraction(1, len(WATCHES))
_WATCH_ENDS = [(watch + 1) * _WATCH_DAYS for watch in range(len(WATCHES))]
_DAMAGE_DICE_A_WATCH, _DICE_A_BOAT = 32, 128


def watch_at(time: Fraction) -> int:
    return len(WATCHES) * time.numerator // time.denominator


def first_storm_die(name: str, watch: int, boat: int) -> int:
    """Each boat has its own dice for each watch, so that no roll depends on another having been made."""
    return boat * _DICE_A_BOAT + watch * (_DAMAGE_DICE_A_WATCH if name == "hull_damage" else 1)


def _any_harm(boats: Sequence[Craft]) -> bool:
    return any(boat.hull_damage or boat.shipped_water for boat in boats)


@dataclass(frozen=True)
class Outing:
    """What a party sets out to do."""

    stretches: Sequence[Stretch]
    setting: Setting
    dice: Dice
    stops_at_encounters: bool = False
    whole_days: bool = False
    """Whether a day that is begun is used up, as on a journey."""


class Day:
    """Plays from the state's time until night falls or something stops the party. The state given is left as it is."""

    def __init__(self, outing: Outing, state: State, progress: Progress, weather: DayWeather) -> None:
        self._outing, self._setting, self._dice = outing, outing.setting, outing.dice
        self.state, self.progress, self.weather = state.copy(), progress, weather
        self.events = Events()
        self.outcome: Halt = "underway"
        self._checks = self._setting.checks_on(state.days_taken)
        self._checks_due = check_times(self._checks.checks)[::-1]
        while state.time and self._checks_due and self._checks_due[-1] <= state.time:
            self._checks_due.pop()
        self._stretch = outing.stretches[progress.stretch]
        """The stretch under way, or when all are done the last."""
        self._mending = _any_harm(state.boats)
        self._strengths = [wind.strength for wind in weather.watches]
        self._is_fair = max(self._strengths) < STORM and not inclement(weather.conditions)

    def play(self) -> Self:
        state, stretch = self.state, self._stretch
        if stretch.kind == "ford" and stretch.whole_hexes_only and not state.time:
            self.progress = Progress(self.progress.stretch, 1)  # yesterday's moves in the river's hex are lost
        while self.outcome == "underway" and (watch := watch_at(state.time)) < len(WATCHES):
            self._go_on(self._stretch, watch)
        if state.time < 1 and (self.outcome in MISHAPS or self._outing.whole_days):
            self._check_for_encounters(NIGHTFALL, self._grounds_underfoot(), may_stop=False)
            state.time = NIGHTFALL
        if state.time == 1:
            self._night_falls()
        return self

    @property
    def _begun(self) -> bool:
        return self._stretch.is_begun(self.progress.left)

    def _go_on(self, stretch: Stretch, watch: int) -> None:
        """Up to the end of the watch, or of the stretch."""
        most_hexes = 0 if stretch.obstacle else self.progress.left
        if most_hexes and stretch.whole_hexes_only:
            most_hexes = self._whole_hexes_today(stretch, watch)
        risk, choice = None if self._is_fair else self._risk(stretch, watch), self._setting.foul_weather
        if stretch.obstacle and not self._outing.whole_days:
            self.outcome = "stuck"
        elif not most_hexes:
            self._wait(watch)
        elif risk and choice == "shelter" and risk.has_shelter:
            self.events.shelter(risk)
            self._wait(watch)
        elif risk and choice == "ask" and (risk.has_shelter or risk.foul or self._storm_now(risk, watch)):
            self.outcome, self.events.risk = "waiting", risk
        else:
            if risk:
                self._brave(stretch, watch, risk)
            if self.outcome == "underway":
                self._move(stretch, watch, most_hexes)

    def _rate(self, stretch: Stretch, watch: int) -> Fraction:
        """Hexes a day."""
        if stretch.kind == "rest":
            return _A_DAY_A_DAY
        wind, boats, mobility = self.weather.watches[watch], self.state.boats, stretch.mobility
        swamped = [number for number in mobility.numbers if boats[number].shipped_water] if self._mending else ()
        wind_from = DIRECTIONS.index(wind.wind_from)
        return mobility.hexes_a_day(stretch.leg, self.weather.conditions, wind.strength, wind_from, swamped)

    def _whole_hexes_today(self, stretch: Stretch, watch: int) -> int | Fraction:
        """By the house rule, only those that can be finished before nightfall are begun."""
        left = self.progress.left
        by_nightfall = self._rate(stretch, watch) * (_WATCH_ENDS[watch] - self.state.time)
        by_nightfall += sum(self._rate(stretch, later) for later in range(watch + 1, len(WATCHES))) * _WATCH_DAYS
        return left if left <= by_nightfall else max(0, left - ceil(left - by_nightfall))

    def _risk(self, stretch: Stretch, watch: int) -> Risk | None:
        """What today's weather still holds for the boats on this stretch."""
        if isinstance(stretch.leg, LandLeg) or not stretch.mobility.boats:
            return None
        conditions, faced = self.weather.conditions, self.state.faced
        foul = inclement(conditions) if stretch.mobility.rolls_stability and "stability" not in faced else []
        winds = self.weather.watches[watch:] if is_sea(stretch.leg) else ()
        storms_ahead = [wind for wind in winds if wind.strength >= STORM and wind.name not in faced]
        if not (foul or storms_ahead):
            return None
        return Risk(foul, storms_ahead, stretch.mobility, stretch.has_shelter(self._begun))

    def _storm_now(self, risk: Risk, watch: int) -> bool:
        return self.weather.watches[watch] in risk.storms

    def _brave(self, stretch: Stretch, watch: int, risk: Risk) -> None:
        """The day's Stability roll comes first, and then any storm of this watch."""
        state = self.state
        if risk.foul:
            state.faced = (*state.faced, "stability")
            self._roll_stability(stretch)
        if self._storm_now(risk, watch) and self.outcome == "underway":
            state.faced = (*state.faced, WATCHES[watch])
            self._weather_storm(stretch, watch, self._strengths[watch])

    def _roll_stability(self, stretch: Stretch) -> None:
        for number, load in stretch.mobility.loads.items():
            if load.stability is not None:
                face = self._dice.roll("stability", self.state.day, number)
                check = stability_check(
                    load.stability, self.weather.conditions, partial(int, face), stretch.mobility.house
                )
                self.events.stability(number, stretch.mobility, face, check)
                self.outcome = "capsized" if check.capsized else self.outcome

    def _storm_dice(self, watch: int, boat: int) -> Callable[[str], int]:
        indexes = {name: count(first_storm_die(name, watch, boat)) for name in ("hull_damage", "sink", "ship_water")}
        return lambda name: self._dice.roll(name, self.state.day, next(indexes[name]))

    def _weather_storm(self, stretch: Stretch, watch: int, strength: int) -> None:
        state, mobility, hurricane = self.state, stretch.mobility, strength == HURRICANE
        turns = storms.HURRICANE_TURNS[self._dice.roll("hurricane_turns", state.day, watch)] if hurricane else 0
        boats, self._mending = list(state.boats), True
        for number in mobility.numbers:
            boat = boats[number]
            hull = boat.vessel.hull_points and boat.vessel.hull_points - boat.hull_damage
            harm = storms.batter(self._storm_dice(watch, number), boat.vessel, strength, WATCH_HOURS, turns, hull)
            # Water that comes aboard takes as long to heave out as the hull would to mend.
            water = (boat.water or boat.hull_damage) + harm.points if boat.water or harm.shipped_water else 0
            boats[number] = boat.with_harm(boat.hull_damage + harm.points, water)
            damage = harm.points if hull else 0
            self.events.storm(StormWatch(WATCHES[watch], strength, damage, harm.shipped_water, number), harm, mobility)
        state.boats = boats
        afloat = [number for number in mobility.numbers if number not in self.events.sunk]
        if hurricane and afloat:
            face, heading = self._dice.roll("drift", state.day, 0), getattr(stretch.leg, "heading", None) or 0
            drifts = [storms.drift(boats[number].vessel, mobility.loads[number], heading, face) for number in afloat]
            self.events.blown(min(drifts, key=lambda drift: drift.miles))
        self.outcome = "sunk" if self.events.sunk else "blown_off_course" if hurricane else "underway"

    def _move(self, stretch: Stretch, watch: int, most_hexes: int | Fraction) -> None:
        state, rate, (index, left) = self.state, self._rate(stretch, watch), self.progress
        until = self._pace_holds_until(stretch, watch)
        if (hexes := rate * (until - state.time)) > most_hexes:
            until, hexes = tidy(state.time + most_hexes / rate), Fraction(most_hexes)
        if self._checks_due and self._checks_due[-1] <= until:
            grounds = stretch.grounds_before if stretch.kind == "rest" else grounds_of(stretch.leg)
            if (met_at := self._check_for_encounters(until, grounds)) and met_at < until:
                until, hexes = met_at, rate * (met_at - state.time)
        self.events.move(stretch, watch, rate, hexes)
        if left := tidy(left - hexes):
            self.progress = Progress(index, left)
        else:
            self._finish_stretch()
        self._pass_time(until, watch)

    def _pace_holds_until(self, stretch: Stretch, watch: int) -> Fraction:
        """Watches differ only at sea, in a calm, and while there is a boat to mend."""
        steady = isinstance(stretch.leg, LandLeg) or (stretch.leg.water != "sea" and BECALMED not in self._strengths)
        return NIGHTFALL if steady and not self._mending else _WATCH_ENDS[watch]

    def _finish_stretch(self) -> None:
        stretches = self._outing.stretches
        self.progress = start_of(stretches, self.progress.stretch + 1)
        if self.progress.stretch < len(stretches):
            self._stretch = stretches[self.progress.stretch]
        else:
            self.outcome = "arrived"

    def _wait(self, watch: int) -> None:
        until = _WATCH_ENDS[watch]
        self._pass_time(self._check_for_encounters(until, self._grounds_underfoot()) or until, watch)

    def _grounds_underfoot(self) -> tuple[str, ...]:
        stretch = self._stretch
        return grounds_of(stretch.leg) if self._begun and stretch.kind != "rest" else stretch.grounds_before

    def _check_for_encounters(
        self, until: Fraction, grounds: tuple[str, ...], may_stop: bool = True
    ) -> Fraction | None:
        """Makes the checks that fall by then, and gives the time of one that stops the party."""
        while self._checks_due and self._checks_due[-1] <= until:
            number, time = self._checks.checks - len(self._checks_due), self._checks_due.pop()
            face, in_10 = self._dice.roll("encounter", self.state.day, number), self._checks.odds_on(grounds)
            self.events.check(face, in_10, met := face <= in_10)
            if met and may_stop and self._outing.stops_at_encounters:
                self.outcome = "encounter"
                return time
        return None

    def _pass_time(self, until: Fraction, watch: int) -> None:
        self.state.time = until
        if self._mending and until == _WATCH_ENDS[watch] and self._strengths[watch] < STORM:
            self._mend(watch)

    def _mend(self, watch: int) -> None:
        """The crew has worked all this watch on each boat at hand."""
        stretch, begun, boats = self._stretch, self._begun, list(self.state.boats)
        work = self._setting.repair_crew * POINTS_A_HAND_A_WATCH
        only_bails = self._setting.house_rules.repairs == "in_port" and stretch.is_at_sea(begun)
        for number in stretch.boats_at_hand(begun):
            boat = boats[number]
            points, bailed = 0 if only_bails else min(work, boat.hull_damage), min(work, boat.water)
            if points or bailed:
                boats[number] = boat.with_harm(boat.hull_damage - points, boat.water - bailed)
                self.events.mend(Mending(WATCHES[watch], number, points, 0 < boat.water <= work), stretch.mobility)
        self.state.boats = boats
        self._mending = _any_harm(boats)

    def _night_falls(self) -> None:
        state = self.state
        state.day, state.time, state.days_taken, state.faced = state.day + 1, ZERO, state.days_taken + 1, ()
        if state.rations is not None:
            self.events.eat(state.rations, state.mouths)
            state.rations = max(0, state.rations - state.mouths)


@dataclass
class Travelled:
    """Where an outing ends, and the days that led there."""

    state: State
    progress: Progress
    outcome: Halt
    reason: str | None
    days: list[Day]


def travel(outing: Outing, state: State, skies: Iterator[DayWeather], dawns: int) -> Travelled:
    """Day after day, until the stretches are done, something stops the party, or so many dawns have come."""
    stretches, setting = outing.stretches, outing.setting
    progress, last_day = start_of(stretches), state.day + min(dawns, state.most_days)
    outcome: Halt = "underway" if stretches else "arrived"
    days: list[Day] = []
    hopeless = cache(lambda index, begun: is_hopeless(stretches[index], begun, setting))
    while outcome == "underway":
        stretch = stretches[progress.stretch]
        no_hope = hopeless(progress.stretch, stretch.is_begun(progress.left)) and not setting.weather_may_turn(
            state.day
        )
        if stretch.obstacle or no_hope:
            outcome = "stuck"
        elif state.day == last_day:
            break
        else:
            days.append(day := Day(outing, state, progress, next(skies)).play())
            state, progress, outcome = day.state, day.progress, day.outcome
    reason = no_headway(stretches[progress.stretch]) if outcome == "stuck" else None
    return Travelled(state, progress, outcome, reason, days)
