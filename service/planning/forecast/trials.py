"""Many trials of a day at once. This is `travel.day` told again in arrays, and a test holds trial 0 to it."""

from typing import get_args

import numpy as np

from service.arrays import Flags, Floats, Ints, Keys
from service.dice import Dice
from service.planning.forecast.tables import AT_SEA, FOUL, HALT, INLAND, Tables
from service.rules import storms
from service.rules.repairs import POINTS_A_HAND_A_WATCH
from service.rules.stability import highest_safe_face
from service.rules.wind import BECALMED, DIRECTIONS, HURRICANE, STORM, WATCH_HOURS, WATCHES
from service.travel.day import Outcome, first_storm_die, watch_at
from service.travel.setting import Setting
from service.travel.state import State
from service.weather.report import CONDITIONS, TrialWeather

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
UNDERWAY, ARRIVED, CAPSIZED, SUNK, BLOWN_OFF_COURSE, STUCK = range(len(OUTCOMES))
_SLACK = 1e-9
"""Hexes or watches that count as nothing."""

Who = slice | Ints
"""All of the trials, which spares copying them, or the indexes of some."""


def _pick(who: Who, places: Ints) -> Ints:
    return places if isinstance(who, slice) else who[places]


class Trials:
    """Each trial's state. `row` is its stretch in the tables. `damage` and `water` have a line for each boat."""

    def __init__(self, tables: Tables, setting: Setting, state: State, dice: Dice, keys: Keys, rows: Ints) -> None:
        self._tables, self._setting, self._dice, self._boats = tables, setting, dice, state.boats
        self.keys, self.day, self._time, self._faced = keys, state.day, state.time, state.faced
        self.row, self.left, self.kind, self.base = rows, tables.length[rows], tables.kind[rows], tables.base[rows]
        self.fate = np.where(tables.arrived[rows], ARRIVED, UNDERWAY).astype(np.int8)
        self.damage = np.array([boat.hull_damage for boat in state.boats], np.int64)[:, None].repeat(keys.size, axis=1)
        self.water = np.array([boat.water for boat in state.boats], np.int64)[:, None].repeat(keys.size, axis=1)
        kinds = set(tables.kind.tolist())
        self._has_sea, self._has_inland, self._all_sea = AT_SEA in kinds, INLAND in kinds, kinds == {HALT, AT_SEA}
        self._rolls, self._loses, self._may_stick = (
            tables.rolls.any(),
            tables.whole_hexes_only.any(),
            tables.hopeless.any(),
        )
        self._find_stuck()

    @property
    def minds_rain(self) -> bool:
        return bool(self._rolls or self._has_inland)

    def keep(self, trials: Ints) -> None:
        """Forget every other trial."""
        for name in ("keys", "row", "left", "kind", "base", "damage", "water", "fate"):
            setattr(self, name, getattr(self, name).take(trials, axis=-1))

    def play(self, skies: TrialWeather) -> None:
        """The rest of the day."""
        tables, first = self._tables, watch_at(self._time)
        if self._loses and not self._time:
            self.left[(tables.is_ford & tables.whole_hexes_only)[self.row]] = 1
        self._skies, self._stormy = skies, skies.strengths >= STORM
        self._stormy[[watch for watch, name in enumerate(WATCHES) if name in self._faced]] = False
        self._unrolled = FOUL.take(skies.conditions) if self._rolls and "stability" not in self._faced else None
        for watch in range(first, len(WATCHES)):
            self._travel(watch, float(watch + 1 - self._time * len(WATCHES)) if watch == first else 1.0)
            self._mend(watch)
        self.day, self._time, self._faced = self.day + 1, 0 * self._time, ()
        self._find_stuck()

    def _begun(self, who: Who) -> Ints:
        """The column of the tables for each of these trials."""
        rows = self.row[who]
        return np.asarray(self._tables.begun[rows] | (self.left[who] != self._tables.length[rows])).astype(np.int64)

    def _find_stuck(self) -> None:
        if self._may_stick:
            may_turn = self._setting.weather_may_turn(self.day)
            stuck = self.kind == HALT if may_turn else self._tables.hopeless[self.row, self._begun(slice(None))]
            self._end((stuck & (self.fate == UNDERWAY)).nonzero()[0], STUCK)

    def _end(self, who: Ints, fate: int) -> None:
        self.fate[who], self.kind[who], self.base[who] = fate, HALT, 0

    def _weather(self, watch: int) -> tuple[Ints, Ints]:
        """Where each trial's weather is in a table of rates: inland, and at sea."""
        skies = self._skies
        inland, sea = skies.conditions, skies.conditions
        if self._has_inland:
            inland = inland + len(CONDITIONS) * (skies.strengths[watch] == BECALMED)
        if self._has_sea:
            sea = skies.strengths[watch] * len(DIRECTIONS) + skies.directions[watch]
        return inland, sea

    def _travel(self, watch: int, time: float | Floats) -> None:
        """Everyone uses up the watch. Those who finish a stretch go round again with the time that they have left."""
        who: Who = slice(None)
        (inland, sea), threatened = self._weather(watch), self._threatened(watch)
        while True:
            before = self.left[who]
            least_left = self._least_left(who, time, watch) if self._loses else None
            sheltering = self._meet_weather(who, threatened, None if least_left is None else least_left < before, watch)
            weather = sea[who] if self._all_sea else inland[who]
            if self._has_sea and not self._all_sea:
                weather = np.where(self.kind[who] == AT_SEA, sea[who], weather)
            rate = self._rates(who, self.base[who] + weather)
            rate[sheltering] = 0
            left = before - rate * time
            if least_left is not None:
                np.maximum(left, least_left, out=left)
            self.left[who] = left
            if not (through := (left <= _SLACK).nonzero()[0]).size:
                return
            who, time = _pick(who, through), -left[through] / rate[through]
            self._begin_next_stretch(who)
            if not (going := (time > _SLACK) & (self.kind[who] != HALT)).all():
                who, time = who[going], time[going]

    def _rates(self, who: Who, cases: Ints) -> Floats:
        rates = self._tables.rates().take(cases)
        for boat, load in self._tables.loads.items() if self._has_sea else ():
            if (wet := self.water[boat][who].nonzero()[0]).size:
                wet = wet[self._tables.aboard[boat][self.row[_pick(who, wet)]]]
                rates[wet] = np.minimum(rates[wet], self._tables.rates(load.choices()).take(cases[wet]))
        return rates

    def _least_left(self, who: Who, time: float | Floats, watch: int) -> Floats:
        """How much of the stretch must stay undone today, where only whole hexes are made."""
        rates, base, left = self._tables.rates(), self.base[who], self.left[who]
        now, *later = [rates.take(base + self._weather(each)[0][who]) for each in range(watch, len(WATCHES))]
        undone = np.ceil(left - now * time - sum(later) - _SLACK)
        return np.where(self._tables.whole_hexes_only[self.row[who]] & (undone > 0), np.minimum(left, undone), -np.inf)

    def _begin_next_stretch(self, who: Ints) -> None:
        tables, row = self._tables, self.row[who] + 1
        self.row[who], self.left[who] = row, tables.length.take(row)
        self.kind[who], self.base[who] = tables.kind.take(row), tables.base.take(row)
        self.fate[who[tables.arrived.take(row)]] = ARRIVED

    def _threatened(self, watch: int) -> Flags | None:
        """Those whose weather may still hold a risk today."""
        if not self._has_sea:
            return self._unrolled
        storm_ahead = np.asarray(self._stormy[watch:].any(axis=0))
        return storm_ahead if self._unrolled is None else storm_ahead | self._unrolled

    def _meet_weather(self, who: Who, threatened: Flags | None, moving: Flags | None, watch: int) -> Ints:
        """Boats shelter, or roll Stability and take this watch's storm. Gives the places in `who` that shelter."""
        if threatened is None:
            return np.zeros(0, np.int64)
        threatened = threatened[who] & (self.kind[who] >= INLAND)
        places = (threatened if moving is None else threatened & moving).nonzero()[0]
        if not (trials := _pick(who, places)).size:
            return places
        rows, at_sea = self.row[trials], self.kind[trials] == AT_SEA
        rolls = (
            np.zeros(trials.size, bool) if self._unrolled is None else self._unrolled[trials] & self._tables.rolls[rows]
        )
        shelters = self._tables.shelters[rows, self._begun(trials)]
        shelters &= rolls | (at_sea & self._stormy[watch:, trials].any(axis=0))
        if self._unrolled is not None and (rolling := trials[rolls & ~shelters]).size:
            self._unrolled[rolling] = False
            self._roll_stability(rolling)
        struck = trials[~shelters & self._stormy[watch, trials] & (self.kind[trials] == AT_SEA)]
        if struck.size:
            self._stormy[watch, struck] = False
            self._weather_storms(struck, watch)
        return np.asarray(places[shelters])

    def _faces(self, who: Ints, name: str, first: int, number: int = 1) -> Ints:
        """The sum of so many dice for each of these trials."""
        return self._dice.total(self.keys[who], name, self.day, range(first, first + number))

    def _roll_stability(self, trials: Ints) -> None:
        for boat, load in self._tables.loads.items():
            if load.stability is not None:
                who = trials[self._tables.aboard[boat][self.row[trials]]]
                safe = highest_safe_face(load.stability, self._setting.house_rules)
                self._end(who[self._faces(who, "stability", boat) > safe], CAPSIZED)

    def _weather_storms(self, struck: Ints, watch: int) -> None:
        strengths = self._skies.strengths[watch][struck]
        for strength in range(STORM, int(strengths.max()) + 1):
            who = struck[strengths == strength]
            lengths = [(who, 0)]
            if strength == HURRICANE:
                faces = self._faces(who, "hurricane_turns", watch)
                lengths = [(who[faces == face], turns) for face, turns in storms.HURRICANE_TURNS.items()]
                self._end(who, BLOWN_OFF_COURSE)
            for trials, turns in lengths:
                for boat in self._tables.loads if trials.size else ():
                    self._batter(trials[self._tables.aboard[boat][self.row[trials]]], boat, watch, strength, turns)

    def _batter(self, who: Ints, boat: int, watch: int, strength: int, turns: int) -> None:
        vessel, damage, water = self._boats[boat].vessel, self.damage[boat], self.water[boat]

        def faces(name: str, number: int = 1) -> Ints:
            return self._faces(who, name, first_storm_die(name, watch, boat), number)

        fixed, d3s = storms.damage_dice(storms.timetable(strength, WATCH_HOURS, turns))
        points, before, aboard = fixed + (faces("hull_damage", d3s) if d3s else 0), damage[who], water[who]
        wet = (aboard > 0) | (faces("ship_water") <= storms.water_percent(vessel, strength))
        water[who] = wet * (np.where(aboard, aboard, before) + points)
        if vessel.hull_points:
            damage[who] = before + points
            self._end(who[before + points >= vessel.hull_points], SUNK)
        if percent := storms.sink_percent(vessel, strength):
            self._end(who[faces("sink") <= percent], SUNK)

    def _mend(self, watch: int) -> None:
        work, tables = self._setting.repair_crew * POINTS_A_HAND_A_WATCH, self._tables
        for at_hand, damage, water in zip(tables.at_hand, self.damage, self.water, strict=True):
            if (who := (damage + water > 0).nonzero()[0]).size:
                who = who[self._skies.strengths[watch][who] < STORM]
                rows, begun = self.row[who], self._begun(who)
                done = work * at_hand[rows, begun]
                water[who] = np.maximum(0, water[who] - done)
                if self._setting.house_rules.repairs == "in_port":
                    done *= ~tables.at_sea[rows, begun]
                damage[who] = np.maximum(0, damage[who] - done)
