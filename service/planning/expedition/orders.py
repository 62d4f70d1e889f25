"""An order, turned into a plan in the state and the stretches that carry it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from service.errors import InputError
from service.exact import Fraction
from service.maps.grid import Hex, Layout, hex_name
from service.maps.hexmap import Atlas, HexMap
from service.maps.passages import Passages
from service.planning.expedition.fitting import UncheckedState, fitted, revealing
from service.planning.route.leads import Bounds
from service.planning.route.ways import NoWay, find_way, open_sea_warning, ways_to_try
from service.rules.wind import DIRECTIONS, nearest_point
from service.travel.mover import ADRIFT, BY_BOAT, ON_FOOT, Mover, blank_at
from service.travel.place import MapStretch, Place, fair_time, first_obstacle, place_of
from service.travel.setting import Setting
from service.travel.state import By, Plan, State, Way
from service.words import series


@dataclass(frozen=True)
class Order:
    """One of `step`, `go`, `go_on` and `rest`."""

    step: Annotated[
        str | Hex | None, "Into a neighbour: a compass point, or the hex. Its own hex turns a party back."
    ] = None
    by: Annotated[By | None, "Holds a step, or the whole of a `go`, to one of these."] = None
    go: str | Hex | None = None
    via: Sequence[str | Hex] = ()
    way: Annotated[Way | None, "For `go`: `land` keeps off the sea, and `coast` off the open sea."] = None
    go_on: Annotated[bool, "Carry on with the state's plan, or with a rest that was cut short."] = False
    rest: Annotated[int | None, "Stay until so many dawns from now."] = None


@dataclass(frozen=True, kw_only=True)
class Situation(Setting):
    map: HexMap
    state: UncheckedState
    order: Order | None = None
    open_sea: Annotated[bool, "Lets a riverboat's route leave the coast, even where there is another way."] = False

    def begin(self) -> tuple[State, Mover]:
        passages = Passages(Atlas(self.map))
        state = fitted(self.state, passages)
        return state, Mover(passages, self, state)


@dataclass
class Ordered:
    """What an order comes to. With a `reason`, it cannot be carried out."""

    state: State
    stretches: Sequence[MapStretch] = ()
    reason: str | None = None
    players_reason: str | None = None
    notes: list[str] = field(default_factory=list)
    """Sentences for the game master."""


def compass(layout: Layout, at: Hex) -> dict[str, Hex]:
    """A hex's neighbours by direction, clockwise from the north."""
    by_heading = sorted((layout.heading(side), to) for side, to in enumerate(layout.neighbours(at)))
    return {nearest_point(heading): to for heading, to in by_heading}


@dataclass
class StepOption:
    letter: str
    stretches: list[MapStretch]
    days: Fraction | None

    @property
    def obstacle(self) -> str | None:
        return first_obstacle(self.stretches)


def step_options(mover: Mover, place: Place, time: Fraction, to: Hex, ways: Sequence[By]) -> dict[By, StepOption]:
    """A step by boat takes up those that wait here, if the party has none with it."""
    boatless = ADRIFT if mover.afloat(place).adrift and place.hex not in place.moorings else BY_BOAT.upper()
    letters: dict[By, str] = {"boat": BY_BOAT if None in place.moorings else boatless, "foot": ON_FOOT}
    options = {}
    for by in ways:
        end = fair_time(time, stretches := list(mover.step(place, to, letters[by])))
        options[by] = StepOption(letters[by], stretches, None if end is None else end - time)
    return options


def likeliest(options: dict[By, StepOption]) -> By:
    """The quicker; or if neither is possible the last, whose obstacle tells more."""
    possible = {by: option.days for by, option in options.items() if option.days is not None}
    return min(possible, key=possible.__getitem__) if possible else list(options)[-1]


def _step_goal(mover: Mover, state: State, step: str | Hex) -> Hex:
    around = compass(mover.passages.layout, state.hex)
    if step in DIRECTIONS and step not in around:
        raise InputError(f"On this map a hex's neighbours lie {series(around)}.", "/order/step")
    to = around[step] if isinstance(step, str) and step in around else step
    to = to if to in around.values() and not isinstance(to, str) else mover.passages.atlas.locate(to, "/order/step")
    if to != state.hex and to not in around.values():
        raise InputError(
            f"Hex {hex_name(to)} is not beside {hex_name(state.hex)}. For a far hex, order go.", "/order/step"
        )
    return to


def _step(mover: Mover, state: State, to: Hex, by: By | None) -> Ordered:
    options = step_options(mover, place_of(state), state.time, to, [by] if by else mover.ways_into(state.hex, to))
    chosen = options[likeliest(options)]
    if chosen.obstacle:
        hidden = to in mover.passages.atlas.secret_hexes
        return Ordered(state, (), chosen.obstacle, "something bars that step" if hidden else chosen.obstacle)
    return Ordered(
        replace(state, plan=Plan(to, "step", hexes=[to], by=chosen.letter), rest_until=None), chosen.stretches
    )


def go(mover: Mover, state: State, plan: Plan, open_sea: bool) -> Ordered:
    """Finds the way for a plan."""
    if blank := next((at for at in (*plan.via, plan.to) if not mover.passages.holds(at)), None):
        reason = blank_at(blank)
        return Ordered(state, (), reason, reason)
    ways = [Bounds(plan.way, plan.keeps_to)] if plan.way else ways_to_try(state, mover, open_sea, plan.keeps_to)
    if isinstance(found := find_way(mover, state, [*plan.via, plan.to], ways, "/order/via"), NoWay):
        return Ordered(state, (), found.text, "the party knows of no way there")
    plan = replace(
        plan, via=stops_left(plan.via, [] if state.toward else [state.hex]), hexes=found.hexes, by=found.letters
    )
    return Ordered(replace(state, plan=plan, rest_until=None), found.stretches, notes=open_sea_warning(found, ways))


def stops_left(via: Sequence[Hex], entered: Sequence[Hex]) -> Sequence[Hex]:
    for at in entered:
        while via and via[0] == at:
            via = via[1:]
    return via


def planned(mover: Mover, state: State) -> list[MapStretch]:
    """The state's plan, priced on the map as it is now, up to any obstacle."""
    return mover.along(place_of(state), state.plan.hexes, state.plan.by) if state.plan else []


def go_on(mover: Mover, state: State, open_sea: bool) -> Ordered:
    if state.rest_until:
        return _rest(mover, state, state.rest_until)
    if not (plan := state.plan):
        return Ordered(state)
    stretches = planned(mover, state)
    blocked = first_obstacle(stretches)
    if stretches and not blocked:
        return Ordered(state, stretches)
    if plan.order == "step" and plan.to in (state.hex, *mover.passages.layout.neighbours(state.hex)):
        return _step(mover, state, plan.to, None)
    course = go(mover, state, plan, open_sea)
    if blocked and not course.reason:
        course.notes.append(f"The way was planned again, as {blocked}.")
    return course


def _rest(mover: Mover, state: State, until: int) -> Ordered:
    return Ordered(replace(state, rest_until=until), [mover.rest(place_of(state), until - state.day - state.time)])


def ordered_by(situation: Situation, order: Order, mover: Mover, state: State) -> Ordered:
    atlas = mover.passages.atlas
    if order.rest:
        return _rest(mover, state, state.day + order.rest)
    if order.step is not None:
        to = _step_goal(mover, state, order.step)
        name = None if order.step in DIRECTIONS else atlas.name_meant(order.step, "/order/step")
        return _step(mover, replace(state, revealed=revealing(state, [name])) if name else state, to, order.by)
    if order.go is None:
        return go_on(mover, state, situation.open_sea)
    places = {f"/order/via/{index}": stop for index, stop in enumerate(order.via)} | {"/order/go": order.go}
    *via, to = [atlas.locate(place, pointer) for pointer, place in places.items()]
    names = [name for pointer, place in places.items() if (name := atlas.name_meant(place, pointer))]
    way = order.way or ("open_sea" if situation.open_sea else None)
    return go(
        mover, replace(state, revealed=revealing(state, names)), Plan(to, "go", via, way, order.by), situation.open_sea
    )
