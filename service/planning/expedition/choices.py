"""The ways to a goal that are worth setting side by side: by land or sea, on foot, surely, or pressing on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, get_args

from service.maps.grid import Hex
from service.planning.expedition.orders import Order, Orders, Situation
from service.planning.expedition.standing import PlannedWay, planned_way
from service.rules.legs import LandLeg
from service.rules.rivers import WaterLeg
from service.travel.boat_news import leaves_cargo
from service.travel.state import Plan, State, Way
from service.travel.steps import MapCourse
from service.travel.stretch import Stretch

WAYS: tuple[Way, ...] = get_args(Way)
_MUCH_SURER = 0.6
Reason = Literal["ordered", "waters", "afloat", "walking", "surer", "pressing_on"]


@dataclass
class Candidate:
    """One way of getting there."""

    reason: Reason
    state: State
    planned: PlannedWay
    foul_weather: Literal["shelter", "press_on"]

    @property
    def way(self) -> Way:
        sea = [leg for leg in self._legs if isinstance(leg, WaterLeg) and leg.water == "sea"]
        return "open_sea" if any(leg.open_sea for leg in sea) else "coast" if sea else "land"

    @property
    def _legs(self) -> list[LandLeg | WaterLeg]:
        return [stage.stretch.leg for stage in self.planned.stages]

    @property
    def is_afloat(self) -> bool:
        return any(isinstance(leg, WaterLeg) for leg in self._legs)

    @property
    def days_astray(self) -> float:
        """About how many days the party can expect to be lost on."""
        hexes = Counter[Stretch]()
        for stage in self.planned.stages:
            hexes[stage.stretch] += ceil(stage.hexes)
        survival = self.state.survival
        return sum(float(n * (each.days or 0) * each.chance_of_straying(survival)) for each, n in hexes.items())

    @property
    def leaves_cargo(self) -> bool:
        return leaves_cargo(self.state, self.planned.moorings, self.hexes[-1] if self.hexes else self.state.hex)

    @property
    def name(self) -> str:
        """'by the coast', 'on foot, without the boats'."""
        if self.reason == "pressing_on":
            return "pressing on through foul weather"
        if self.way != "land":
            return "by the coast" if self.way == "coast" else "across the open sea"
        if self.is_afloat:
            on_a_river = any(isinstance(leg, WaterLeg) and leg.water != "lake" for leg in self._legs)
            return "by river" if on_a_river else "by the lake"
        if "carrying" in self.planned.how:
            return "carrying the boats"
        if self.reason == "walking":
            return "on foot"
        if self.state.plan and self.state.plan.surely:
            by_road = sum(stage.hexes for stage in self.planned.stages if getattr(stage.stretch.leg, "road", False))
            return "by the road" if 2 * by_road >= len(self.planned.how) else "by the surer way"
        return "overland"

    @property
    def order(self) -> Order:
        """That takes it."""
        if not (plan := self.state.plan):
            return Order(go_on=True)
        leaves = plan.leaves_boats_at == self.state.as_believed().hex
        return Order(go=plan.to, by=plan.keeps_to, leave_boats=leaves, via=plan.via, way=self.way, surely=plan.surely)

    @property
    def hexes(self) -> list[Hex]:
        return list(self.state.plan.hexes) if self.state.plan else []

    def is_the_same_way(self, other: "Candidate") -> bool:
        return self.hexes == other.hexes and self.planned.how == other.planned.how


def choices(situation: Situation, course: MapCourse, state: State) -> list[Candidate]:
    """The order's own comes first. Whether the others change the answer is for their odds to show."""
    foul_weather: Literal["shelter", "press_on"] = "press_on" if situation.foul_weather == "press_on" else "shelter"
    found = [Candidate("ordered", state, planned_way(course, state), foul_weather)]
    if not (plan := state.plan):
        return found
    orders = Orders(situation, course)
    for reason, other in _other_plans(found, plan, course) if plan.order == "go" else ():
        ordered = orders.go(state, other, says_why_not=False)
        if not ordered.reason and ordered.state.plan:
            choice = Candidate(reason, ordered.state, planned_way(course, ordered.state), foul_weather)
            if not any(map(choice.is_the_same_way, found)) and _is_worth_playing(choice, found):
                found.append(choice)
    if found[0].is_afloat and foul_weather == "shelter":
        found.append(replace(found[0], reason="pressing_on", foul_weather="press_on"))
    return found


def _is_worth_playing(choice: Candidate, found: list[Candidate]) -> bool:
    if choice.reason == "waters":
        return all(choice.way != each.way for each in found)
    return choice.reason != "surer" or choice.days_astray <= _MUCH_SURER * found[0].days_astray


def _other_plans(found: list[Candidate], plan: Plan, course: MapCourse) -> Iterator[tuple[Reason, Plan]]:
    """`found` grows as these are tried."""
    state, passages = found[0].state, course.passages
    if state.boats and "sea" in passages.atlas.source.legend.values():
        for way in reversed(WAYS):
            # A narrower way can differ only if a freer one went beyond it.
            is_worth_a_search = way == WAYS[-1] or any(WAYS.index(each.way) > WAYS.index(way) for each in found)
            if is_worth_a_search and all(each.way != way for each in found):
                yield "waters", replace(plan, way=way)
    if state.boats_at_hand and not plan.keeps_to and "foot" in (stage.stretch.by for stage in found[0].planned.stages):
        yield "afloat", replace(plan, keeps_to="boat", leaves_boats_at=None)
    uses_boats = any(how != "foot" for how in found[0].planned.how)
    if uses_boats and not passages.is_water(state.hex):
        leaves_at = state.as_believed().hex if state.boats_at_hand else None
        yield "walking", replace(plan, way="land", keeps_to="foot", leaves_boats_at=leaves_at)
    if course.may_stray and not (state.guide or plan.surely) and "foot" in found[0].planned.how:
        yield "surer", replace(plan, surely=True)
