"""Getting lost: the party follows its plan from where it believes it is, and the truth veers."""

from collections.abc import Callable
from functools import cache, partial
from typing import Literal

from service.dice import Dice
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.hexmap import OFF_MAP
from service.maps.passages import RIVER, ROAD, Passages
from service.rules.legs import LandLeg
from service.rules.rule_sets import WATERS
from service.travel.course import Next
from service.travel.events import Bearings, Events, LostRoll
from service.travel.setting import Setting
from service.travel.state import Lost, Plan, State
from service.travel.steps import ON_FOOT, MapCourse, by_of, stops_after
from service.travel.stretch import Stretch

FindAgain = Callable[[MapCourse, State, Hex], Plan]
"""Gives the state's plan from where the party truly is. So far it was followed to the hex given."""
_VEER_DIE = 6
_NOT_LAND = (*WATERS, OFF_MAP)


def _touches_water(passages: Passages, at: Hex) -> bool:
    return any(map(passages.is_water, passages.layout.neighbours(at)))


def _has_road_or_water(passages: Passages, at: Hex) -> bool:
    has_road = any(bits & ROAD for bits in passages.sides[passages.cell(*at)].tolist())
    return has_road or passages.has(at, RIVER) or _touches_water(passages, at)


class StrayingCourse(MapCourse):
    """A course under a rule set that gives a chance of getting lost."""

    may_stray = True

    def __init__(self, passages: Passages, setting: Setting, state: State, find_again: FindAgain) -> None:
        super().__init__(passages, setting, state)
        self._find_again, self._neighbours = find_again, cache(passages.layout.neighbours)
        right = 1 if passages.layout.flat else -1  # the sides run clockwise only where tops are flat
        self._turns = {None: 0, "right": right, "left": -right}
        # Cached methods would refer back to the course, and keep its whole map from being freed.
        self._is_shore = cache(partial(_touches_water, passages))
        self._stands_out = cache(partial(_has_road_or_water, passages))
        self._terrain_of = cache(passages.terrain_of)

    def _truly(self, state: State, lost: Lost, meant: Hex, veer: str | None) -> Hex:
        """Where a step leads that is meant for this hex."""
        if state.toward:
            return state.toward if meant == lost.toward and not self._would_move_boats(state) else state.hex
        side = self._neighbours(lost.believed).index(meant)
        return self._neighbours(state.hex)[(side + self._turns[veer]) % 6]

    def onward(self, state: State) -> Next | None:
        lost, plan = state.lost, state.plan
        if not (lost and plan and plan.hexes):
            return super().onward(state)
        to = self._truly(state, lost, plan.hexes[state.steps_done], lost.veer)
        return self.next_toward(state, to, plan.by[state.steps_done])

    # The roll

    def keep_course(self, state: State, stretch: Stretch, dice: Dice, events: Events) -> bool:
        plan, was_lost = state.plan, state.lost
        if stretch.kind != "onward" or state.toward or not plan:
            return False
        if was_lost:
            return self._go_on_lost(state, was_lost, plan, stretch, dice, events)
        if "lost" in state.faced or stretch.obstacle:
            return False
        if self._could_mislead(state, stretch, meant := plan.hexes[state.steps_done]):
            self._roll(state, meant, dice, events)
        return bool(state.lost)

    def _go_on_lost(self, state: State, lost: Lost, plan: Plan, stretch: Stretch, dice: Dice, events: Events) -> bool:
        """With no hexes to go, the party believes that it is there already."""
        done, has_rolled = state.steps_done, "lost" in state.faced
        if not plan.hexes or self._cannot_stay_lost(state, lost, plan.hexes[done], plan.by[done]):
            self._find_bearings(state, events)
        elif not has_rolled:
            self._roll(state, self._truly(state, lost, plan.hexes[done], None), dice, events)
        elif stretch.obstacle:
            self._find_bearings(state, events)
        else:
            return False
        return True

    def _cannot_stay_lost(self, state: State, lost: Lost, meant: Hex, letter: str) -> bool:
        """With a guide; where it expects water or the map's edge; where it would take to a road, or handle a boat."""
        if state.guide or by_of(letter) == "boat" or not self._is_land(meant):
            return True
        if letter.isupper() or self._would_move_boats(state):
            return lost.believed != state.hex
        if lost.believed != state.hex:  # it would have found itself on coming to a road, a river or a shore
            return False
        return not self._could_mislead(state, self.next_toward(state, meant, letter)[0], meant)

    def _would_move_boats(self, state: State) -> bool:
        """By its next step. That is done from a hex, and would show which."""
        letter = state.plan.by[state.steps_done] if state.plan else ON_FOOT
        return bool(state.moorings) and self._moorings_on_leaving(state, letter) != state.moorings

    def _is_land(self, at: Hex) -> bool:
        return self._terrain_of(at) not in _NOT_LAND

    def _could_mislead(self, state: State, stretch: Stretch, to: Hex) -> bool:
        """Whether it is a step on foot that follows no road, river or shore."""
        leg = stretch.leg
        if state.guide or not isinstance(leg, LandLeg) or leg.road or leg.along_river:
            return False
        return not (self._is_shore(to) and (self._is_shore(state.hex) or self.passages.is_water(state.hex)))

    def _roll(self, state: State, ahead: Hex, dice: Dice, events: Events) -> None:
        lost, terrain = state.lost, self._terrain_of(ahead if self._is_land(ahead) else state.hex)
        veer: Literal["left", "right"] | None = None
        if chance := self.setting.rule_set.terrains[terrain].lost:
            state.faced = (*state.faced, "lost")
            face = dice.roll("lost", state.day, 0, chance.sides)
            if chance.happens(face, state.survival):
                veer = "left" if 2 * dice.roll("veer", state.day, 0, _VEER_DIE) <= _VEER_DIE else "right"
            events.lost_roll = LostRoll(terrain, chance, face, veer)
        if veer and lost:
            state.lost = Lost(lost.believed, None, veer, lost.way, lost.believed_way)
        elif veer:
            state.lost = Lost(state.hex, None, veer, (state.hex,), (state.hex,))
        if state.lost and (not veer or self._is_barred(state)):
            self._find_bearings(state, events)

    def _is_barred(self, state: State) -> bool:
        veered = self.onward(state)
        return bool(veered and veered[0].obstacle)

    # Moving while lost

    def advance(self, state: State, stretch: Stretch, left: int | Fraction, events: Events) -> None:
        lost, plan = state.lost, state.plan
        if not (lost and plan):
            return super().advance(state, stretch, left, events)
        meant, letter = plan.hexes[state.steps_done], plan.by[state.steps_done]
        to = self._truly(state, lost, meant, lost.veer)
        if stretch.kind == "onward" and not left:
            state.lost = Lost(meant, None, lost.veer, (*lost.way, to), (*lost.believed_way, meant))
        elif stretch.kind != "ford":
            toward = meant if stretch.kind == "onward" else lost.toward if left else None
            state.lost = Lost(lost.believed, toward, lost.veer, lost.way, lost.believed_way)
        self._move(state, stretch, left, to, letter, events)
        if not left and state.lost and state.lost.believed == meant:
            self._finish_step(state, plan, meant, events)
        return None

    def _finish_step(self, state: State, plan: Plan, believed: Hex, events: Events) -> None:
        state.steps_done += 1
        is_last = state.steps_done == len(plan.hexes)
        is_a_stop = plan.order == "go" and (is_last or believed in plan.via[:1])
        if is_a_stop or self._has_a_landmark(state) or self._has_a_known_name(state, believed):
            self._find_bearings(state, events)
        elif is_last:
            state.follow(None)

    def _has_a_landmark(self, state: State) -> bool:
        at = state.hex
        return self._stands_out(at) or at in state.moorings or self._has_a_known_name(state, at)

    def _has_a_known_name(self, state: State, at: Hex) -> bool:
        return bool(state.revealed) and any(name in state.revealed for name in self.passages.atlas.names_at(at))

    def _find_bearings(self, state: State, events: Events) -> None:
        """A `go` is found again from the truth. A step ends, since it was meant for some other place."""
        lost, plan, state.lost = state.lost, state.plan, None
        assert lost
        if list(lost.way) == list(lost.believed_way) and (not plan or state.steps_done < len(plan.hexes)):
            return  # it has not strayed yet
        events.bearings += (Bearings(state.hex, lost.believed, state.day + state.time),)
        if not plan:
            return
        if plan.order == "go":
            events.calls += (state.hex,) if state.hex in plan.via[:1] else ()
            state.follow(self._find_again(self, state, lost.believed))
        if plan.order == "step" or (state.hex == plan.to and not stops_after(plan.via, state.hex)):
            self.arrive(state, events)
