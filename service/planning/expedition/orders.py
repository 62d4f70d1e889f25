"""An order, written into the state as a plan or a stay. The days then carry it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import Annotated

import orjson

from service.errors import InputError
from service.exact import Fraction
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import Atlas, HexMap
from service.maps.passages import Passages
from service.planning.expedition.exits import compass, likeliest, step_choices
from service.planning.expedition.fitting import SentState, fitted, revealing
from service.planning.route.rejoining import Rejoining
from service.planning.route.stops import Stops
from service.planning.route.ways import NotFound, find_way
from service.rules.wind import DIRECTIONS
from service.travel.course import days_to_stay
from service.travel.day import StopAt
from service.travel.events import Events
from service.travel.lost import StrayingCourse
from service.travel.setting import Setting
from service.travel.state import LAST_DAY, By, Plan, State, Way, tidy
from service.travel.steps import BY_BOAT, LEAVING_BOATS, ON_FOOT, MapCourse, blank_at, stops_after
from service.travel.stretch import first_obstacle
from service.words import series


@dataclass(frozen=True)
class Order:
    """One of `step`, `go`, `go_on`, `rest` and `spend`."""

    step: Annotated[
        str | Hex | None, "Into a neighbour: a compass point, or the hex. Its own hex turns a party back."
    ] = None
    by: Annotated[By | None, "Holds a step, or the whole of a `go`, to one of these."] = None
    leave_boats: Annotated[bool, "For a step or a `go`: leaves the boats where the party stands."] = False
    go: str | Hex | None = None
    via: Sequence[str | Hex] = ()
    way: Annotated[Way | None, "For `go`: `land` keeps off the sea, and `coast` off the open sea."] = None
    surely: Annotated[bool, "For `go`: prefers roads and rivers to ground on which the party may get lost."] = False
    go_on: Annotated[bool, "Carry on with a rest or a `spend` that was cut short, or else with the plan."] = False
    end_rest: Annotated[bool, "For `go_on`: gives up that rest or `spend`, and carries on with the plan."] = False
    rest: Annotated[int | None, "Stay until so many dawns from now."] = None
    lodged: Annotated[bool, "For `rest`: with no encounter checks, and no rations eaten."] = False
    spend: Annotated[int | Fraction | None, "Stay for so many hours of the rule set's day."] = None
    doing: Annotated[str | None, "For `spend`: such as 'searching the ruin'."] = None


@dataclass(frozen=True, kw_only=True)
class Situation(Setting):
    map: HexMap
    state: SentState
    order: Order | None = None
    open_sea: Annotated[bool, "Lets a riverboat's route leave the coast, even where there is another way."] = False
    stop_at: Annotated[Sequence[StopAt] | None, "What stops any order. Without it, an encounter stops a `go`."] = None

    def begin(self) -> tuple[State, MapCourse]:
        """The head count is taken here, so that nothing in play changes it."""
        passages = Passages(Atlas(self.map, self.rule_set))
        state = fitted(self.state, passages)
        state.people = state.mouths
        return state, self.course(passages, state)

    def course(self, passages: Passages, state: State) -> MapCourse:
        if self.rule_set.gets_lost or state.lost:
            return StrayingCourse(passages, self, state, Rejoining(self.open_sea))
        return MapCourse(passages, self, state)

    def digest(self, state: State) -> str:
        """Of all that decides which way is best, apart from the map."""
        members = [(str(each.speed_inches), each.horses, each.wheeled) for each in state.party]
        loads = [repr(boat.with_harm(0, 0) if boat.hull_damage or boat.water else boat) for boat in state.boats]
        rules = self.rule_set.written, self.pace, vars(self.house_rules), self.bearer_capacity_cn
        figures = orjson.dumps([members, loads, state.mouths if loads else 0, rules], str, orjson.OPT_SORT_KEYS)
        return blake2b(figures, digest_size=6).hexdigest()


@dataclass
class Ordered:
    """What an order comes to. With a `reason`, it cannot be carried out."""

    state: State
    reason: str | None = None
    players_reason: str | None = None
    notes: list[str] = field(default_factory=list)
    """Sentences for the game master."""
    events: Events = field(default_factory=Events)
    """What happens with no time passing."""


class Orders:
    """Those that a party can be given in one situation. A lost party is ordered from where it believes it is."""

    def __init__(self, situation: Situation, course: MapCourse) -> None:
        self._situation, self._course, self._passages = situation, course, course.passages

    def give(self, order: Order | None, state: State) -> Ordered:
        if order and order.step is not None:
            return self._step_as_ordered(order, order.step, state)
        if order and order.go is not None:
            return self._go_as_ordered(order, order.go, state)
        state = state.copy()
        if order and (order.end_rest or order.rest or order.spend):
            self._begin_stay(order, state)
        if order and order.go_on and not days_to_stay(state):
            return self.go_on(state)
        kept = self._kept_up_to_date(state)
        return Ordered(state) if kept.reason else kept

    def _begin_stay(self, order: Order, state: State) -> None:
        state.end_any_stay()
        if order.rest:
            state.rest_until, state.lodged = min(state.day + order.rest, LAST_DAY + 1), order.lodged
        elif order.spend:
            state.spend_left = tidy(Fraction(order.spend, self._situation.rule_set.travel_hours))
            state.doing = order.doing

    def _with_plan(self, state: State, plan: Plan) -> Ordered:
        """If the party is there already, it arrives at once. One that only thinks so finds out when time passes."""
        ordered = Ordered(state.copy())
        ordered.state.follow(plan)
        if not plan.hexes and not (state.lost and plan.order == "go"):
            self._course.arrive(ordered.state, ordered.events)
        return ordered

    # A step

    def _step_as_ordered(self, order: Order, step: str | Hex, state: State) -> Ordered:
        here = state.as_believed().hex
        around, state = compass(self._passages.layout, here), state.copy()
        if step in DIRECTIONS and step not in around:
            raise InputError(f"On this map a hex's neighbours lie {series(around)}.", "/order/step")
        if isinstance(step, str) and step in around:
            to = around[step]
        elif not isinstance(step, str) and step in around.values():
            to = step
        else:
            named = Stops(self._passages.atlas, {"/order/step": step})
            to, state.revealed = named.hexes[0], revealing(state, named.revealed)
        if to != here and to not in around.values():
            believed = ", where the party believes it is" if here != state.hex else ""
            message = f"Hex {hex_name(to)} is not beside {hex_name(here)}{believed}. For a far hex, order go."
            raise InputError(message, "/order/step")
        return self._ending_any_stay(self._step(state, to, order.by, order.leave_boats))

    def _step(self, state: State, to: Hex, by: By | None, leave_boats: bool) -> Ordered:
        believed = state.as_believed()
        if leave_boats and (refusal := self._cannot_leave_boats(state)):
            return refusal
        if believed.hex != state.hex:  # what lies that way is found out in going
            letter = BY_BOAT if by == "boat" else LEAVING_BOATS if leave_boats else ON_FOOT
        else:
            choice = likeliest(step_choices(self._course, believed, to, "foot" if leave_boats else by, leave_boats))
            if choice.obstacle:
                is_hidden = to in self._passages.atlas.secret_hexes
                return Ordered(state, choice.obstacle, "something bars that step" if is_hidden else choice.obstacle)
            letter = choice.letter
        hexes = [to] if state.toward or to != believed.hex else []
        leaves_at = believed.hex if leave_boats else None
        return self._with_plan(state, Plan(to, "step", leaves_boats_at=leaves_at, hexes=hexes, by=letter))

    def _cannot_leave_boats(self, state: State) -> Ordered | None:
        if state.boats_with_party and self._passages.is_water(state.hex):
            reason = "boats cannot be left on open water, so land first"
            return Ordered(state, reason, reason)
        return None

    def _ending_any_stay(self, ordered: Ordered) -> Ordered:
        if not ordered.reason:
            ordered.state.end_any_stay()
        return ordered

    # A go

    def _go_as_ordered(self, order: Order, goal: str | Hex, state: State) -> Ordered:
        places = {f"/order/via/{index}": stop for index, stop in enumerate(order.via)} | {"/order/go": goal}
        stops = Stops(self._passages.atlas, places)
        state = replace(state, revealed=revealing(state, stops.revealed))
        if order.leave_boats and (refusal := self._cannot_leave_boats(state)):
            return refusal
        way = order.way or ("open_sea" if self._situation.open_sea else None)
        leaves_at = state.as_believed().hex if order.leave_boats else None
        plan = Plan(stops.hexes[-1], "go", stops.hexes[:-1], way, order.by, leaves_at, order.surely)
        return self._ending_any_stay(self.go(state, plan))

    def go(self, state: State, plan: Plan, says_why_not: bool = True) -> Ordered:
        """Finds the way for a plan."""
        if blank := next((at for at in (*plan.via, plan.to) if not self._passages.holds(at)), None):
            return Ordered(state, blank_at(blank), blank_at(blank))
        believed = state.as_believed()
        found = find_way(self._course, believed, plan, self._situation.open_sea, "/order/via")
        if isinstance(found, NotFound):
            no_way = "the party knows of no way there"
            return Ordered(state, found.why().text if says_why_not else no_way, no_way)
        via = plan.via if state.toward else stops_after(plan.via, believed.hex)
        made_for = self._situation.digest(state)
        plan = replace(plan, via=via, hexes=found.way.hexes, by=found.way.letters, made_for=made_for)
        ordered = self._with_plan(state, plan)
        ordered.notes += found.warnings
        return ordered

    # Going on

    def _is_out_of_date(self, state: State) -> bool:
        plan = state.plan
        return bool(plan and plan.order == "go" and plan.made_for and plan.made_for != self._situation.digest(state))

    def _kept_up_to_date(self, state: State) -> Ordered:
        """A `go` is found again when the party, its boats or the rules have changed."""
        if not (plan := state.plan) or plan.order != "go" or not plan.hexes:
            return Ordered(state)
        if not plan.made_for:
            return Ordered(replace(state, plan=replace(plan, made_for=self._situation.digest(state))))
        if not self._is_out_of_date(state):
            return Ordered(state)
        ordered = self.go(state, plan)
        now = ordered.state.plan
        if now and (list(now.hexes), now.by) != (list(plan.hexes), plan.by):
            ordered.notes.append("The way was planned again, as the party, its boats or the rules have changed.")
        return ordered

    def go_on(self, state: State) -> Ordered:
        """The plan, on the map as it is now."""
        ordered = self._kept_up_to_date(state)
        if ordered.reason or not (plan := ordered.state.plan):
            return ordered
        believed = ordered.state.as_believed()
        if plan.order == "step" and plan.hexes and believed.hex != state.hex:
            return ordered
        blocked = first_obstacle(self._course.stages_onward(believed))
        if plan.hexes and not blocked:
            return ordered
        if plan.order == "step" and plan.to in (believed.hex, *self._passages.layout.neighbours(believed.hex)):
            return self._step(state, plan.to, None, plan.leaves_boats_at == believed.hex)
        ordered = self.go(state, replace(plan, order="go"))
        if blocked and not ordered.reason:
            ordered.notes.append(f"The way was planned again, as {blocked}.")
        return ordered
