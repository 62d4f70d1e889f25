"""Many trials of a day at once. This is `travel.day` told again in arrays, and a test holds trial 0 to it."""

from collections.abc import Callable
from functools import lru_cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from service.arrays import Flags, Floats, Ints, Keys
from service.dice import Dice
from service.planning.forecast.tables import AT_SEA, FOUL, HALT, INLAND, LAND, Tables
from service.rules import storms
from service.rules.repairs import POINTS_A_HAND_A_WATCH
from service.rules.stability import highest_safe_face
from service.rules.vessels import Vessel
from service.rules.wind import BECALMED, DIRECTIONS, GALE, HURRICANE, STORM, WATCH_HOURS, WATCHES
from service.travel.day import Outcome, watch_at
from service.travel.perils import first_storm_die
from service.travel.setting import Setting
from service.travel.state import ZERO, State
from service.weather.report import CONDITIONS, TrialWeather

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
UNDERWAY, ARRIVED, CAPSIZED, SUNK, BLOWN_OFF_COURSE, STUCK = range(len(OUTCOMES))
_SLACK = 1e-9
"""Hexes or watches that count as nothing."""
_WHOLE_WATCH = 1.0
_STORMS = [(STORM, 0), (GALE, 0), *((HURRICANE, turns) for turns in storms.HURRICANE_TURNS.values())]
"""Every storm that a watch can hold: its strength, and its turns of hurricane."""
_FIXED_POINTS, _D3S = np.array(
    [storms.damage_dice(storms.timetable(strength, WATCH_HOURS, turns)) for strength, turns in _STORMS]
).T
_NOBODY = np.zeros(0, np.int64)

Who = slice | Ints
"""All of the trials, which spares copying them, or the indexes of some."""


def _pick(who: Who, places: Ints) -> Ints:
    return places if isinstance(who, slice) else who[places]


@lru_cache(maxsize=64)
def _percents(percent: Callable[[Vessel, int], int], vessel: Vessel) -> Ints:
    """For each of _STORMS."""
    return np.array([percent(vessel, strength) for strength, _ in _STORMS])


class Trials:
    """Each trial's state. `row` is its stretch in the tables. `damage` and `water` have a line for each boat."""

    def __init__(self, tables: Tables, setting: Setting, state: State, dice: Dice, keys: Keys, rows: Ints) -> None:
        self._tables, self._setting, self._dice, self._boats = tables, setting, dice, state.boats
        self.keys, self.day, self._time, self._faced = keys, state.day, state.time, state.faced
        self.row, self.left, self.kind, self.base = rows, tables.length[rows], tables.kind[rows], tables.base[rows]
        self.fate = np.where(tables.arrived[rows], ARRIVED, UNDERWAY).astype(np.int8)
        self.damage = np.array([boat.hull_damage for boat in state.boats], np.int64)[:, None].repeat(keys.size, axis=1)
        self.water = np.array([boat.water for boat in state.boats], np.int64)[:, None].repeat(keys.size, axis=1)
        self.harmed: Flags = (self.damage + self.water).sum(axis=0) > 0
        self.swamped: Flags = self.water.sum(axis=0) > 0
        self.any_sheltered = False
        self._find_stuck()

    def keep(self, trials: Ints) -> None:
        """Forget every other trial."""
        for name in ("keys", "row", "left", "kind", "base", "damage", "water", "harmed", "swamped", "fate"):
            setattr(self, name, getattr(self, name).take(trials, axis=-1))

    def play(self, skies: TrialWeather) -> None:
        """The rest of the day."""
        tables, first, gone = self._tables, watch_at(self._time), float(self._time * len(WATCHES))
        if tables.loses and not gone:
            self.left[tables.restarts_at_dawn[self.row]] = 1
        self._skies, self._stormy, self._ashore = skies, skies.strengths >= STORM, list[Ints]()
        for watch, name in enumerate(WATCHES):
            if name in self._faced:
                self._stormy[watch] = False
        self._unrolled = FOUL.take(skies.conditions) if tables.any_rolls and "stability" not in self._faced else None
        if tables.has_sea or tables.minds_calm or self.harmed.any():
            for watch in range(first, len(WATCHES)):
                self._travel(watch, watch + 1 - gone if gone > watch else _WHOLE_WATCH)
                self._mend(watch)
        else:  # one watch is like another
            self._travel(len(WATCHES) - 1, len(WATCHES) - gone)
        for who in self._ashore:
            self._take_up(who, self.row[who])
        self.day, self._time, self._faced = self.day + 1, ZERO, ()
        self._find_stuck()

    def _begun(self, who: Who) -> NDArray[np.int8]:
        """The column of the tables for each of these trials."""
        rows = self.row[who]
        return np.asarray(self.left[who] != self._tables.unbegun.take(rows)).view(np.int8)

    def _find_stuck(self) -> None:
        if self._tables.may_stick:
            may_turn = self._setting.weather_may_turn(self.day)
            stuck = self.kind == HALT if may_turn else self._tables.hopeless[self.row, self._begun(slice(None))]
            self._end((stuck & (self.fate == UNDERWAY)).nonzero()[0], STUCK)

    def _end(self, who: Ints, fate: int) -> None:
        if who.size:
            self.fate[who], self.kind[who], self.base[who] = fate, HALT, 0

    def _take_up(self, who: Ints, rows: Ints) -> None:
        self.kind[who], self.base[who] = self._tables.kind.take(rows), self._tables.base.take(rows)

    def _inland_weather(self, who: Who, watch: int) -> Ints:
        conditions = self._skies.conditions[who]
        if not self._tables.minds_calm:
            return conditions
        return np.asarray(conditions + len(CONDITIONS) * (self._skies.strengths[watch][who] == BECALMED))

    def _travel(self, watch: int, time: float | Floats) -> None:
        """Everyone uses up so many watches. Those who finish a stretch go round again with the time that is left."""
        who: Who = slice(None)
        threatened = self._threatened(watch)
        while True:
            least_left = self._least_left(who, time, watch) if self._tables.loses else None
            waiting = _NOBODY if threatened is None else self._meet_weather(who, threatened, least_left, watch)
            rates = self._rates(who, self.base[who] + self._weather(who, watch))
            rates[waiting] = 0
            left = self._move(who, rates if time is _WHOLE_WATCH else rates * time, least_left)

            finished = (left <= _SLACK).nonzero()[0]
            if not finished.size:
                return
            who = _pick(who, finished)
            time_to_spare = -left.take(finished) / rates.take(finished)
            self._begin_next_stretch(who)

            going_on = ((time_to_spare > _SLACK) & (self.kind.take(who) != HALT)).nonzero()[0]
            if not going_on.size:
                return
            who, time = who.take(going_on), time_to_spare.take(going_on)

    def _weather(self, who: Who, watch: int) -> Ints:
        """Where each trial's weather is in its own stretch's table of rates."""
        if not self._tables.has_sea:
            return self._inland_weather(who, watch)
        wind = self._skies.strengths[watch][who] * len(DIRECTIONS) + self._skies.directions[watch][who]
        if not self._tables.has_inland:  # on land any weather will do
            return np.asarray(wind)
        return np.where(self.kind[who] == AT_SEA, wind, self._inland_weather(who, watch))

    def _move(self, who: Who, hexes: Floats, least_left: Floats | None) -> Floats:
        """Gives what is then left of each trial's stretch, which is below 0 if it could have gone further."""
        left = self.left[who]  # for all of the trials, this is the array itself
        left -= hexes
        if least_left is not None:
            np.maximum(left, least_left, out=left)
        if not isinstance(who, slice):
            self.left[who] = left
        return left

    def _rates(self, who: Who, cases: Ints) -> Floats:
        rates = self._tables.rates().take(cases)
        if self._tables.has_sea and (swamped := self.swamped[who].nonzero()[0]).size:
            trials = _pick(who, swamped)
            for boat in self._tables.loads:
                wet = swamped[self._aboard(trials, boat) & (self.water[boat].take(trials) > 0)]
                rates[wet] = np.minimum(rates[wet], self._tables.swamped_rates(boat).take(cases[wet]))
        return rates

    def _aboard(self, trials: Ints, boat: int) -> Flags:
        return np.asarray(self._tables.aboard[boat].take(self.row.take(trials)))

    def _least_left(self, who: Who, time: float | Floats, watch: int) -> Floats:
        """How much of the stretch must stay undone today, where only whole hexes are made."""
        rates, base, left = self._tables.rates(), self.base[who], self.left[who]
        now, *later = [rates.take(base + self._inland_weather(who, each)) for each in range(watch, len(WATCHES))]
        undone = np.ceil(left - now * time - sum(later) - _SLACK)
        return np.where(self._tables.whole_hexes_only[self.row[who]] & (undone > 0), np.minimum(left, undone), -np.inf)

    def _begin_next_stretch(self, who: Ints) -> None:
        tables, rows = self._tables, self.row.take(who) + 1
        self.row[who], self.left[who] = rows, tables.length.take(rows)
        self._take_up(who, rows)
        self.fate[who[tables.arrived.take(rows)]] = ARRIVED

    def _threatened(self, watch: int) -> Flags | None:
        """Those whose weather may call for something in this watch."""
        if not self._tables.has_sea:
            return self._unrolled
        storm = np.asarray(self._stormy[watch:].any(axis=0) if self._tables.may_shelter else self._stormy[watch])
        return storm if self._unrolled is None else storm | self._unrolled

    def _meet_weather(self, who: Who, threatened: Flags, least_left: Floats | None, watch: int) -> Ints:
        """Boats shelter, or roll Stability and take this watch's storm. Gives the places in `who` that wait a watch."""
        threatened = threatened[who] & (self.kind[who] >= INLAND)
        if least_left is not None:  # a boat that cannot finish a hex today is not launched
            threatened &= least_left < self.left[who] - _SLACK
        places = threatened.nonzero()[0]
        if not places.size:
            return places
        tables, trials, waiting = self._tables, _pick(who, places), _NOBODY
        rows = self.row.take(trials)
        shelters = tables.shelters.take(2 * rows + self._begun(trials)) if tables.may_shelter else False
        self.any_sheltered = self.any_sheltered or bool(np.count_nonzero(shelters))
        if self._unrolled is not None:
            rolls = self._unrolled.take(trials) & tables.rolls.take(rows)
            self._unrolled[trials[rolls]] = False
            self._ashore.append(ashore := trials[rolls & shelters])
            self.kind[ashore], self.base[ashore] = LAND, 0
            if ashore.size < np.count_nonzero(rolls):
                self._roll_stability(trials[rolls & np.logical_not(shelters)])
        if tables.has_sea:
            exposed = self.kind.take(trials) == AT_SEA
            if tables.may_shelter:
                waiting = places[exposed & shelters & self._stormy[watch:].take(trials, axis=1).any(axis=0)]
                exposed &= np.logical_not(shelters)
            if (struck := trials[exposed & self._stormy[watch].take(trials)]).size:
                self._stormy[watch][struck] = False
                self._weather_storms(struck, watch)
        return np.asarray(waiting)

    def _faces(self, who: Ints, name: str, first: int, number: int = 1) -> Ints:
        """So many dice (rows) for each of these trials."""
        return self._dice.faces(self.keys.take(who), name, self.day, range(first, first + number))

    def _roll_stability(self, trials: Ints) -> None:
        for boat, load in self._tables.loads.items():
            if load.stability is not None:
                who = trials[self._aboard(trials, boat)]
                safe = highest_safe_face(load.stability, self._setting.house_rules)
                self._end(who[self._faces(who, "stability", boat)[0] > safe], CAPSIZED)

    def _weather_storms(self, struck: Ints, watch: int) -> None:
        storm, self.harmed[struck] = self._skies.strengths[watch].take(struck).astype(np.int64) - STORM, True
        if (hurricanes := (storm == HURRICANE - STORM).nonzero()[0]).size:
            storm[hurricanes] += self._faces(struck[hurricanes], "hurricane_turns", watch)[0] - 1
            self._end(struck[hurricanes], BLOWN_OFF_COURSE)
        for boat in self._tables.loads:
            aboard = self._aboard(struck, boat)
            self._batter(struck[aboard], storm[aboard], boat, watch)

    def _batter(self, who: Ints, storm: Ints, boat: int, watch: int) -> None:
        """`storm` is an index of _STORMS for each of these trials."""
        vessel, damage, water = self._boats[boat].vessel, self.damage[boat], self.water[boat]

        def happens(name: str, percent: Callable[[Vessel, int], int]) -> Flags:
            faces = self._faces(who, name, first_storm_die(name, watch, boat))[0]
            return np.asarray(faces <= _percents(percent, vessel).take(storm))

        points, d3s = _FIXED_POINTS.take(storm), _D3S.take(storm)
        if (rolled := d3s.nonzero()[0]).size:
            faces = self._faces(who[rolled], "hull_damage", first_storm_die("hull_damage", watch, boat), int(d3s.max()))
            points[rolled] += (faces * (np.arange(len(faces))[:, None] < d3s[rolled])).sum(axis=0)
        before, aboard = damage.take(who), water.take(who)
        wet = (aboard > 0) | happens("ship_water", storms.water_percent)
        water[who] = wet * (np.where(aboard, aboard, before) + points)
        self.swamped[who[wet]] = True
        if vessel.hull_points:
            damage[who] = before + points
            self._end(who[before + points >= vessel.hull_points], SUNK)
        if vessel.galley:
            self._end(who[happens("sink", storms.sink_percent)], SUNK)

    def _mend(self, watch: int) -> None:
        who = self.harmed.nonzero()[0]
        if not (who := who[self._skies.strengths[watch].take(who) < STORM]).size:
            return
        tables, only_in_port = self._tables, self._setting.house_rules.repairs == "in_port"
        # Unless it matters where each trial is, the first row stands for all.
        cases = 2 * self.row.take(who) + self._begun(who) if only_in_port or tables.leaves_boats else 0
        mends_hulls = ~tables.at_sea.take(cases) if only_in_port else True
        harmed = swamped = np.False_
        for water, damage, at_hand in zip(self.water, self.damage, tables.at_hand, strict=True):
            work = self._setting.repair_crew * POINTS_A_HAND_A_WATCH * at_hand.take(cases)
            water[who] = water_left = np.maximum(0, water.take(who) - work)
            damage[who] = damage_left = np.maximum(0, damage.take(who) - work * mends_hulls)
            swamped, harmed = swamped | (water_left > 0), harmed | (damage_left > 0)
        self.harmed[who], self.swamped[who] = harmed | swamped, swamped
