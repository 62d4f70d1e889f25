"""A state as it was sent, checked against the map as it is now; and a state with the party in a new place."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from service.errors import InputError
from service.maps.grid import Hex, hex_name
from service.maps.passages import RIVER, Passages
from service.travel.mover import by_of
from service.travel.place import Place
from service.travel.state import ZERO, By, Craft, Plan, State, tidy
from service.travel.trail import extended


@dataclass(frozen=True)
class UncheckedState:
    """A state whose `hex` may be a name, and whose trail may be a list of hexes."""

    state: State
    hex: str | Hex
    trail: Sequence[Hex] = ()


def near_water(passages: Passages, at: Hex) -> bool:
    return passages.has(at, RIVER) or any(map(passages.is_water, [at, *passages.layout.neighbours(at)]))


def _boat(passages: Passages, boat: Craft, pointer: str) -> Craft:
    boat.check_afloat(pointer)
    if boat.hex:
        boat = replace(boat, hex=(at := passages.atlas.locate(boat.hex, f"{pointer}/hex")))
        if not (boat.stranded or near_water(passages, at)):
            message = f"There is no water in or beside hex {hex_name(at)}. If the boat does lie there, set stranded."
            raise InputError(message, f"{pointer}/hex")
    return (
        boat.with_harm(boat.hull_damage, boat.water) if boat.hull_damage or boat.bailing or boat.shipped_water else boat
    )


def _plan(passages: Passages, plan: Plan, at: Hex) -> Plan:
    """A plan whose goal or stops were changed is left to be found again."""
    for index, (start, end) in enumerate(pairwise([at, *plan.hexes])):
        if end not in passages.layout.neighbours(start) and (index or end != at):
            message = f"The plan jumps from {hex_name(start)} to {hex_name(end)}. Mend it, or set plan to null."
            raise InputError(message, f"/state/plan/hexes/{index}")
    if plan.by and plan.hexes and len(plan.by) != len(plan.hexes):
        raise InputError(f"Must have a letter for each of the {len(plan.hexes):,} hexes, or none.", "/state/plan/by")
    if plan.by and plan.hexes and plan.hexes[-1] == plan.to and set(plan.via) <= set(plan.hexes):
        return plan
    return replace(plan, hexes=(), by="")


def fitted(sent: UncheckedState, passages: Passages) -> State:
    atlas, layout, state = passages.atlas, passages.layout, sent.state.copy()
    state.hex = atlas.locate(sent.hex, "/state/hex")
    around, state.into_hex = layout.neighbours(state.hex), tidy(state.into_hex)
    if state.toward and state.toward not in around:
        message = (
            f"Hex {hex_name(state.toward)} is not beside {hex_name(state.hex)}. For a party at rest, set this to null."
        )
        raise InputError(message, "/state/toward")
    if state.into_hex and not state.toward:
        raise InputError("The party is part-way into a hex, so say which, or set into_hex to 0.", "/state/toward")
    state.toward = atlas.locate(state.toward, "/state/toward") if state.toward and state.into_hex else None
    if not (state.came_from in around and passages.holds(state.came_from)):
        state.came_from, state.ford_left = None, ZERO
    state.boats = [_boat(passages, boat, f"/state/boats/{number}") for number, boat in enumerate(state.boats)]
    state.rest_until = state.rest_until if state.rest_until and state.rest_until > state.day else None
    state.plan = state.plan and _plan(passages, state.plan, state.hex)
    if state.toward and not state.by:
        likeliest: By = "boat" if passages.is_water(state.toward) else "foot"
        state.by = by_of(state.plan.by[0]) if state.plan and state.plan.by else likeliest

    if name := atlas.name_meant(sent.hex, "/state/hex"):
        state.revealed = revealing(state, [name])
    elif not (state.trail or sent.trail):
        state.revealed = revealing(state, [name for name in atlas.names_at(state.hex) if name in atlas.source.labels])
    state.trail = extended(state.trail, sent.trail, layout) if sent.trail else state.trail
    return state


def revealing(state: State, names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*state.revealed, *names]))


def moved(state: State, place: Place, passages: Passages, walked: Sequence[Hex], lost: Sequence[int] = ()) -> State:
    """With the party and its boats at this place, less the boats that were lost. `walked` begins where it stood."""
    where = place._asdict()
    boats = []
    for number, (boat, at) in enumerate(zip(state.boats, where.pop("moorings"), strict=True)):
        stranded = bool(at) and not near_water(passages, at)
        if number not in lost:
            boats.append(
                boat if (boat.hex, boat.stranded) == (at, stranded) else replace(boat, hex=at, stranded=stranded)
            )
    return replace(state, **where, boats=boats, trail=extended(state.trail, walked, passages.layout))
