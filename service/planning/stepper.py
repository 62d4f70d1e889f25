"""Moves any number of trials of a trip through their days. A journey is one trial; a forecast is many."""

from fractions import Fraction
from math import inf
from typing import Literal, get_args

import numpy as np

from service.arrays import Flags, Floats, Ints, Keys
from service.dice import Dice
from service.errors import InputError
from service.planning.course import FOUL, HALT, HEX, INLAND, SEA, SEA_STATES, SLACK, Course
from service.planning.trip import Resume
from service.rules import storms
from service.rules.wind import DIRECTIONS, HURRICANE, STORM, WATCH_HOURS, WATCHES
from service.weather.report import TrialWeather

Outcome = Literal["underway", "arrived", "capsized", "sunk", "blown_off_course", "stuck"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
UNDERWAY, ARRIVED, CAPSIZED, SUNK, BLOWN_OFF_COURSE, STUCK = range(len(OUTCOMES))

Who = slice | Ints
"""All of the trials, which spares copying them, or the indexes of some."""
_DAMAGE_DICE_A_WATCH = 32
_NO_TIME = 1e-9


def _pick(who: Who, chosen: Flags) -> Ints:
    return chosen.nonzero()[0] if isinstance(who, slice) else who[chosen]


def _distance_left(course: Course, start: Resume) -> int:
    if start.leg >= len(course.legs):
        raise InputError(f"There is no leg {start.leg}: send the legs already crossed too.", "/resume/leg")
    if (boat := course.trip.boat) and start.hull_damage >= (boat.vessel.hull_points or inf):
        raise InputError(f"The {boat.vessel} would have sunk with this much damage.", "/resume/hull_damage")
    left = int(course.length[start.leg]) - round((start.hexes_done + Fraction(start.into_hex)) * HEX)
    if left <= SLACK:
        raise InputError(f"This is at or past the end of leg {start.leg}, which is under way.", "/resume/hexes_done")
    return left


class Stepper:
    """The state of each trial, as arrays. The `_note` methods let a subclass keep a log."""

    keeps_log = False
    """Without a log, a roll that can change nothing is not made."""

    def __init__(self, course: Course, start: Resume, dice: Dice, keys: Keys) -> None:
        self.course, self.dice, self.keys, self.day = course, dice, keys, start.day
        self.leg = np.full(keys.size, start.leg)
        self.left = np.full(keys.size, _distance_left(course, start))
        self.kind, self.base = course.kind[self.leg], course.base[self.leg]
        self.damage = np.full(keys.size, start.hull_damage)
        self.swamped = np.full(keys.size, start.shipped_water and start.hull_damage > 0)
        self.fate = np.full(keys.size, UNDERWAY, np.int8)
        self._vessel = course.trip.boat.vessel if course.trip.boat else None
        self._hopeless = np.array(course.hopeless)
        self._rolls_from = INLAND if course.trip.foul_weather == "press_on" else SEA
        worth_rolling = course.safe_face is not None and (self.keeps_log or course.safe_face < dice.sides["stability"])
        self._rolls = worth_rolling and bool((course.kind >= self._rolls_from).any())
        self._lose = course.house.unfinished_hex == "lose"
        self._may_stick = bool(self._hopeless[:-1].any())
        self._find_stuck()

    @property
    def minds_rain(self) -> bool:
        return self._rolls or self.course.has_inland

    def keep(self, trials: Ints) -> None:
        """Forget every other trial."""
        for name in ("keys", "leg", "left", "kind", "base", "damage", "swamped", "fate"):
            setattr(self, name, getattr(self, name).take(trials))

    def play(self, skies: TrialWeather) -> None:
        """One day."""
        unchecked = FOUL.take(skies.conditions) if self._rolls else None
        for watch in range(len(WATCHES)):
            self._travel(watch, skies, unchecked)
            self._repair(watch, skies.strengths[watch])
        self.day += 1
        self._find_stuck()

    def _find_stuck(self) -> None:
        if self._may_stick:
            stuck = self.kind == HALT if self.course.may_turn(self.day) else self._hopeless[self.leg]
            self._end((stuck & (self.fate == UNDERWAY)).nonzero()[0], STUCK)

    def _end(self, who: Ints, fate: int) -> None:
        self.fate[who], self.kind[who], self.base[who] = fate, HALT, 0

    def _faces(self, who: Ints, name: str, first: int, number: int = 1) -> Ints:
        """The sum of so many dice for each of these trials."""
        return self.dice.total(self.keys[who], name, self.day, range(first, first + number))

    def _travel(self, watch: int, skies: TrialWeather, unchecked: Flags | None) -> None:
        """Everyone uses up the watch. Those who finish a leg go round again with the time that they have left."""
        who: Who = slice(None)
        time: Floats | None = None
        stormy = skies.strengths[watch] >= STORM if self.course.has_sea else None
        while True:
            if unchecked is not None:
                afloat = unchecked[who] & (self.kind[who] >= self._rolls_from)
                if self._lose and (afloat & (self.kind[who] == INLAND)).any():
                    afloat &= (self.kind[who] == SEA) | (self._advance(who, time, watch, skies)[0] < self.left[who])
                if (launched := _pick(who, afloat)).size:
                    unchecked[launched] = False
                    self._check_stability(launched)
            if stormy is not None and (struck := _pick(who, stormy[who] & (self.kind[who] == SEA))).size:
                stormy[struck] = False
                self._weather_storms(struck, watch, skies.strengths[watch][struck])
            left, rate = self._advance(who, time, watch, skies)
            self._note_move(watch, rate)
            self.left[who] = left
            through = left <= SLACK
            if not (who := _pick(who, through)).size:
                return
            time = -left[through] / rate[through]
            self._begin_next_leg(who)
            going = (time > _NO_TIME) & (self.kind[who] != HALT)
            who, time = who[going], time[going]
            if not who.size:
                return

    def _advance(self, who: Who, time: Floats | None, watch: int, skies: TrialWeather) -> tuple[Ints, Ints]:
        """The distance that would be left in the leg after `time`, a share of the watch, and the rate."""
        weather = skies.conditions[who]
        if self.course.has_sea:
            sea = skies.strengths[watch][who] * len(DIRECTIONS) + skies.directions[watch][who]
            sea[self.swamped[who].nonzero()] += SEA_STATES
            weather = sea if self.course.all_sea else np.where(self.kind[who] == SEA, sea, weather)
        rate, before = self.course.rates.take(self.base[who] + weather), self.left[who]
        left = before - (rate if time is None else np.rint(rate * time).astype(np.int64))
        if self._lose and (inland := (self.kind[who] != SEA).nonzero()[0]).size:
            by_dusk = left[inland] - rate[inland] * (len(WATCHES) - 1 - watch)
            last_whole_hex = np.minimum(before[inland], -((SLACK - by_dusk) // HEX) * HEX)
            left[inland] = np.where(last_whole_hex <= 0, left[inland], np.maximum(left[inland], last_whole_hex))
        return left, rate

    def _begin_next_leg(self, who: Ints) -> None:
        course, leg = self.course, self.leg[who] + 1
        self.leg[who], self.left[who] = leg, course.length[leg]
        self.kind[who], self.base[who] = course.kind[leg], course.base[leg]
        self.fate[who[leg == len(course.legs)]] = ARRIVED

    def _check_stability(self, who: Ints) -> None:
        faces = self._faces(who, "stability", 0)
        self._note_stability(faces)
        self._end(who[faces > (self.course.safe_face or 0)], CAPSIZED)

    def _weather_storms(self, struck: Ints, watch: int, strengths: Ints) -> None:
        for strength in range(STORM, int(strengths.max()) + 1):
            who = struck[strengths == strength]
            if strength < HURRICANE:
                self._weather_storm(who, watch, strength, 0)
                continue
            faces = self._faces(who, "hurricane_turns", watch)
            for face, turns in storms.HURRICANE_TURNS.items():
                self._weather_storm(who[faces == face], watch, strength, turns)

    def _weather_storm(self, who: Ints, watch: int, strength: int, turns: int) -> None:
        if not (who.size and self._vessel):
            return
        fixed, d3s = storms.damage_dice(storms.timetable(strength, WATCH_HOURS, turns))
        points = fixed + (self._faces(who, "hull_damage", watch * _DAMAGE_DICE_A_WATCH, d3s) if d3s else 0)
        self.damage[who] += points
        afloat = who
        if self._vessel.hull_points:
            afloat = afloat[self.damage[afloat] < self._vessel.hull_points]
        if percent := storms.sink_percent(self._vessel, strength):
            afloat = afloat[self._faces(afloat, "sink", watch) > percent]
        if afloat.size < who.size:
            self._end(np.setdiff1d(who, afloat, assume_unique=True), SUNK)
        shipped = afloat if self.keeps_log else afloat[~self.swamped[afloat]]
        if shipped.size:
            shipped = shipped[self._faces(shipped, "ship_water", watch) <= storms.water_percent(self._vessel, strength)]
            self.swamped[shipped] = True
        if strength == HURRICANE:
            self._end(afloat, BLOWN_OFF_COURSE)
        self._note_storm(watch, strength, points, shipped)

    def _repair(self, watch: int, strengths: Ints) -> None:
        if not (damaged := (self.damage > 0).nonzero()[0]).size:
            return
        who = damaged[(strengths[damaged] < STORM) & (self.fate[damaged] == UNDERWAY)]
        points = np.minimum(self.damage[who], self.course.trip.repair_crew * WATCH_HOURS * storms.TURNS_PER_HOUR)
        self.damage[who] -= points
        self.swamped[who] &= self.damage[who] > 0
        self._note_repair(watch, points)

    def _note_move(self, watch: int, rate: Ints) -> None: ...

    def _note_stability(self, faces: Ints) -> None: ...

    def _note_storm(self, watch: int, strength: int, points: Ints | int, shipped: Ints) -> None: ...

    def _note_repair(self, watch: int, points: Ints) -> None: ...
