"""A plan's steps on a map: turning back, fords, and boats that are carried, left and taken up again."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from service.arrays import Ints
from service.dice import Dice
from service.exact import Fraction
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.maps.passages import RIVER, Passages
from service.rules.legs import LandLeg
from service.rules.rivers import WaterLeg
from service.rules.storms import Drift
from service.travel.course import Course, Next, days_to_stay
from service.travel.drift import trace
from service.travel.events import BoatsMoved, Entered, Events
from service.travel.mobility import Mobility
from service.travel.prices import Prices
from service.travel.setting import Setting
from service.travel.state import ONE, ZERO, By, Moorings, State, boats_at, left_behind, taken_up
from service.travel.stretch import Stage, Stretch
from service.travel.trail import trail_hexes

ON_FOOT, LEAVING_BOATS, BY_BOAT, ADRIFT = "flbd"
"""A step's letter, as in a plan's `by`. A capital first takes up the boats that wait where the step begins."""
_AFLOAT = "bBd"


def blank_at(at: Hex) -> str:
    return f"the map is blank at {hex_name(at)}"


def by_of(letter: str) -> By:
    return "boat" if letter in _AFLOAT else "foot"


class MapCourse(Course):
    """The steps that one party can take on one map."""

    def __init__(self, passages: Passages, setting: Setting, state: State, may_drift: bool = True) -> None:
        self.passages, self.setting, self._may_drift = passages, setting, may_drift
        self.prices, self._start = Prices(passages, setting, state), state
        self._steps: dict[tuple[Hex, Hex, By, Mobility], Stretch] = {}
        self._fords: dict[tuple[Stretch, Stretch, Mobility], Stretch] = {}

    # What lies ahead

    def onward(self, state: State) -> Next | None:
        if not (plan := state.plan):
            return None
        if not plan.hexes:
            return Stretch("onward", LandLeg(), self.prices.walking, None, "it finds no way on from here"), 1
        return self.next_toward(state, plan.hexes[state.steps_done], plan.by[state.steps_done])

    def next_toward(self, state: State, to: Hex, letter: str) -> Next:
        """Of a step into a neighbour of `state.hex`, or back into that hex itself."""
        moorings = self._moorings_on_leaving(state, letter) if state.moorings else ()
        steps_out_midstream = state.by == "boat" and letter not in _AFLOAT and moorings != state.moorings
        if state.toward and (state.toward != to or steps_out_midstream):
            return self._back(state, state.toward), state.into_hex
        mobility = self.prices.mobility(boats_at(moorings, None)) if moorings else self.prices.walking
        left = 1 - state.into_hex if state.toward else 1
        if letter in _AFLOAT:
            return self._into(state.hex, to, "boat", self.afloat(state) if letter == ADRIFT else mobility), left
        if state.ford_left and to != state.came_from and not state.toward and (ford := self._ford(state, mobility)):
            return ford, 1 if ford.restarts_at_dawn and not state.time else state.ford_left * ford.ford_hexes
        return self._into(state.hex, to, "foot", mobility), left

    def _moorings_on_leaving(self, state: State, letter: str) -> Moorings:
        """Boats come with the party to the first hex of land, and beyond it only if all can be carried."""
        moorings = state.moorings
        if letter.isupper() and not state.toward:
            moorings = taken_up(moorings, state.hex)
        if letter in _AFLOAT or None not in moorings or self.passages.is_water(state.hex):
            return moorings
        if letter == LEAVING_BOATS or self.prices.mobility(boats_at(moorings, None)).why_not_carried:
            return left_behind(moorings, state.hex)
        return moorings

    def afloat(self, state: State) -> Mobility:
        """The boats that are with the party. In the water with none that is fit to use, it can only drift."""
        mobility, is_water = self.prices.mobility(state.boats_with_party), self.passages.is_water
        if (mobility.boats and not mobility.unfit) or not self._may_drift:
            return mobility
        in_water = is_water(state.hex) or bool(state.toward and is_water(state.toward))
        return self.prices.mobility(mobility.numbers, adrift=in_water)

    def _into(self, start: Hex, to: Hex, by: By, mobility: Mobility) -> Stretch:
        if not (stretch := self._steps.get(step := (start, to, by, mobility))):
            stretch = self._steps[step] = self._priced(*step)
        return stretch

    def _priced(self, start: Hex, to: Hex, by: By, mobility: Mobility) -> Stretch:
        carrying = by == "foot" and bool(mobility.boats) and not self.passages.is_water(start)
        stretch = self.prices.step(self.passages.code(start, to), by, mobility, carrying)
        if stretch and not (mobility.adrift and not self.passages.is_water(to)):
            return stretch
        return Stretch("onward", LandLeg(), mobility, None, self._why_no_such_step(to, by))

    def _why_no_such_step(self, to: Hex, by: By) -> str:
        terrain = self.passages.terrain_of(to)
        if terrain == OFF_MAP:
            return blank_at(to)
        if by == "foot":
            return f"{'the sea' if terrain == 'sea' else 'the lake'} at {hex_name(to)} cannot be crossed on foot"
        return f"no river leads a boat into {hex_name(to)}"

    def _ford(self, state: State, mobility: Mobility) -> Stretch | None:
        """The time that the river adds to the step by which the hex was entered."""
        if not state.came_from:
            return None
        entry = self.prices.step(self.passages.code(state.came_from, state.hex), "foot", self.prices.walking)
        if not (entry and entry.walking_on) or (added := entry.ford_days) == 0:
            return None
        whole = entry.walking_on
        if mobility.loses and mobility.boats:  # the whole step may have to be paid again, and with the boats
            whole = self._into(state.came_from, state.hex, "foot", mobility).walking_on or whole
        if (key := (entry, whole, mobility)) not in self._fords:
            part = added / whole.days if added and whole.days else ONE
            ford = Stretch("ford", whole.leg, mobility, whole.days, whole.obstacle, ford_hexes=part)
            self._fords[key] = ford
        return self._fords[key]

    def _back(self, state: State, toward: Hex) -> Stretch:
        """In the way that the party came, if it still can."""
        afloat = self.afloat(state)
        rowing = self.prices.step(self.passages.code(state.hex, toward), "boat", afloat)
        rowed = rowing and state.by == "boat" and afloat.boats and not afloat.obstacle(rowing.leg)
        if rowed or self.passages.is_water(toward):
            assert rowing
            assert isinstance(rowing.leg, WaterLeg)
            return self.prices.stretch("back", rowing.leg.reversed(), afloat)
        walking = self._into(state.hex, toward, "foot", self.prices.mobility(afloat.numbers))
        return self.prices.stretch("back", walking.leg, walking.mobility)

    def rest(self, state: State) -> Stretch:
        """Only a vessel at sea that cannot beach has the weather to fear."""
        afloat, passages = self.afloat(state), self.passages
        if afloat.boats and passages.terrain_of(state.toward or state.hex) == "sea":
            code = passages.code(state.hex, state.toward) if state.toward else passages.code_within(state.hex)
            sea = self.prices.step(code, "boat", afloat)
            if sea and isinstance(sea.leg, WaterLeg) and (sea.leg.open_sea or not afloat.rolls_stability):
                return self.prices.stretch("rest", replace(sea.leg, from_shore=False), afloat)
        return self.prices.stretch("rest", LandLeg(), afloat)

    # Where the party stands

    def is_part_way(self, state: State) -> bool:
        return bool(state.toward)

    def is_on_a_river(self, state: State) -> bool:
        at = state.toward or state.hex
        afloat = state.by == "boat" and None in state.moorings
        return afloat and self.passages.has(at, RIVER) and not self.passages.is_water(at)

    def grounds(self, state: State) -> tuple[str, ...]:
        terrain = self.passages.terrain_of(state.toward or state.hex)
        return ("river", terrain) if self.is_on_a_river(state) else (terrain,)

    def boats_at_hand(self, state: State) -> tuple[int, ...]:
        return state.boats_at_hand

    @cached_property
    def _visited(self) -> set[Hex]:
        start = self._start
        return {start.hex, *trail_hexes(start.trail, self.passages.layout), *(start.lost.way if start.lost else ())}

    def is_new_place(self, state: State) -> bool:
        if not self.passages.atlas.is_keyed(state.hex) or state.hex in self._visited:
            return False
        self._visited.add(state.hex)
        return True

    # Moving it

    def advance(self, state: State, stretch: Stretch, left: int | Fraction, events: Events) -> None:
        plan = state.plan
        assert plan
        to = plan.hexes[state.steps_done]
        self._move(state, stretch, left, to, plan.by[state.steps_done], events)
        if left or stretch.kind == "ford":
            return
        if plan.via and plan.via[0] == state.hex:
            events.calls += (state.hex,)
            state.plan = replace(plan, via=stops_after(plan.via, state.hex))
        if state.hex == to:
            state.steps_done += 1
            if state.steps_done == len(plan.hexes):
                self.arrive(state, events)

    def _move(self, state: State, stretch: Stretch, left: int | Fraction, to: Hex, letter: str, events: Events) -> None:
        if state.moorings and stretch.kind != "back":
            self._moor(state, self._moorings_on_leaving(state, letter), events)
        state.by = stretch.by
        if stretch.kind == "ford":
            state.ford_left = left / stretch.ford_hexes
        elif stretch.kind == "back":
            state.toward, state.into_hex = state.toward if left else None, ZERO + left
        elif left:
            state.toward, state.into_hex = to, ONE - left
        else:
            state.came_from, state.hex = state.hex, to
            state.toward, state.into_hex = None, ZERO
            state.ford_left = ONE if stretch.walking_on and stretch.ford_days != 0 else ZERO
            events.entered.append(Entered(to, state.time, stretch, state.lost))

    def _moor(self, state: State, moorings: Moorings, events: Events) -> None:
        if moorings != state.moorings:
            events.boats_moved += (BoatsMoved(state.hex, state.moorings, moorings),)
            state.moorings = moorings

    def arrive(self, state: State, events: Events) -> None:
        """The party takes up any boats that wait here, unless it could then no longer carry its own."""
        has_left_them = state.plan and state.plan.leaves_boats_at == state.hex
        state.follow(None)
        if state.hex in state.moorings and not has_left_them:
            own, together = map(self.prices.mobility, (state.boats_with_party, state.boats_at_hand))
            if not own.boats or own.why_not_carried or not together.why_not_carried:
                self._moor(state, taken_up(state.moorings, state.hex), events)

    def drive(self, state: State, drift: Drift, boats: list[int], dice: Dice, events: Events) -> None:
        if state.plan and state.plan.by and not days_to_stay(state):  # boats that were just being launched go too
            self._moor(state, self._moorings_on_leaving(state, state.plan.by[state.steps_done]), events)
        start = state.hex if self.passages.terrain_of(state.hex) == "sea" or not state.toward else state.toward
        events.drifted = trace(self.passages, start, drift, boats, dice, state.day)
        events.note(*events.drifted.steps)
        events.entered += [Entered(at, state.time, None, None) for at in events.drifted.hexes if at != state.hex]
        state.hex, state.toward, state.into_hex = events.drifted.hexes[-1], None, ZERO
        state.by, state.came_from, state.ford_left = None, None, ZERO

    # Looking further ahead

    def stages_onward(self, state: State) -> list[Stage]:
        plan, done = state.plan, state.steps_done
        return self.rehearse(state.copy(), plan.hexes[done:], plan.by[done:], Events()) if plan else []

    def rehearse(self, state: State, hexes: Sequence[Hex], letters: str, events: Events) -> list[Stage]:
        """Moves the party through these steps with no time passing, up to the first obstacle."""
        stages: list[Stage] = []
        for first, last in _runs(self.passages.codes([state.hex, *hexes]), letters):
            for step in range(first, last + 1):
                taken = self.rehearse_step(state, hexes[step], letters[step], events)
                stages += taken
                if taken and taken[-1].stretch.obstacle:
                    return stages
                if first < step < last and _is_plain(taken, letters[step]):  # then so is the rest of the run
                    stages[-1] = stages[-1]._replace(hexes=last - step + 1)
                    state.came_from, state.hex = hexes[last - 1], hexes[last]
                    break
        return stages

    def rehearse_step(self, state: State, to: Hex, letter: str, events: Events) -> list[Stage]:
        stages = []
        while state.toward or state.hex != to:
            stretch, hexes = self.next_toward(state, to, letter)
            if stretch.kind == "ford":  # when it falls is not yet known
                hexes = state.ford_left * stretch.ford_hexes
            stages.append(Stage(stretch, hexes, bool(state.toward), state.boats_at_hand if state.moorings else ()))
            if stretch.obstacle:
                break
            self._move(state, stretch, 0, to, letter, events)
        return stages


def _runs(codes: Ints, letters: str) -> Iterable[tuple[int, int]]:
    """The first and the last of each run of steps that are alike."""
    ways = np.frombuffer(letters.encode(), np.uint8)
    lasts = np.flatnonzero((codes[1:] != codes[:-1]) | (ways[1:] != ways[:-1])).tolist()
    return zip([0, *(last + 1 for last in lasts)], [*lasts, len(letters) - 1], strict=True)


def _is_plain(stages: list[Stage], letter: str) -> bool:
    """Whether a step changed nothing but the hex, and like steps after it would not either."""
    stretch = stages[-1].stretch
    from_shore = isinstance(stretch.leg, WaterLeg) and stretch.leg.from_shore
    return len(stages) == 1 and not (stretch.walking_on or letter.isupper() or from_shore)


def stops_after(via: Sequence[Hex], entered: Hex) -> Sequence[Hex]:
    while via and via[0] == entered:
        via = via[1:]
    return via
