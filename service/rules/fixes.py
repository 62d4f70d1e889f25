"""The smallest changes that lighten a boat by so many slots."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from typing import Annotated, Any

from service.rules.house import HouseRules
from service.rules.stowage import EFFECTS_CN, SLOT_CN, Stowage, stow
from service.rules.vessels import Boat
from service.words import count, series, spoken

_PEOPLE = {"casualties": "casualty", "rowers": "rower", "sailors": "sailor", "passengers": "passenger"}


@dataclass
class Fix:
    """One way to remove a problem."""

    text: str
    boat: Annotated[dict[str, Any], "The fields of `boat` to replace."]


def lighten(boat: Boat, stowed: Stowage, slots: int, house: HouseRules) -> list[Fix]:
    """Less cargo or fewer passengers, where either is enough alone; otherwise a mixture."""
    fixes = []
    cargo_slots = stowed.cargo_slots - slots
    cut_cn = stowed.weight_cn - cargo_slots * SLOT_CN
    if cut_cn <= boat.cargo_cn and stowed.berth_slots <= cargo_slots:
        fixes.append(Fix(f"{cut_cn:,} cn less cargo", {"cargo_cn": boat.cargo_cn - cut_cn}))
    if slots <= boat.passengers and len(boat.effects_cn) <= boat.people - slots:
        fixes.append(Fix(count(slots, "passenger", "fewer"), {"passengers": boat.passengers - slots}))
    return fixes or [_difference(boat, _repacked(boat, stowed, stowed.slots_used - slots, house))]


def _with(boat: Boat, thing: str, amount: int) -> Boat:
    if thing in boat.animals:
        return replace(boat, animals={**boat.animals, thing: amount})
    changes: dict[str, Any] = {thing: amount}
    return replace(boat, **changes)


def _repacked(boat: Boat, stowed: Stowage, slots: int, house: HouseRules) -> Boat:
    """Start from the working crew, and take back aboard all that fits: people, their effects, animals, cargo."""
    kept = Boat(boat.vessel, stowed.rowers, stowed.sailors, animals=dict.fromkeys(boat.animals, 0))

    def refilled(thing: str, most: int) -> Boat:
        fitting = bisect_right(range(most + 1), slots, key=lambda n: stow(_with(kept, thing, n), house).slots_used)
        return _with(kept, thing, fitting - 1)

    for people in _PEOPLE:
        kept = refilled(people, getattr(boat, people))
    room_cn, effects = (slots - kept.people) * SLOT_CN, []
    for cn in boat.effects_cn[: kept.people]:
        effects.append(min(cn, EFFECTS_CN + room_cn))
        room_cn -= max(0, effects[-1] - EFFECTS_CN)
    kept = replace(kept, effects_cn=effects)
    for animal, number in boat.animals.items():
        kept = refilled(animal, number)
    return refilled("cargo_cn", boat.cargo_cn)


def _difference(boat: Boat, kept: Boat) -> Fix:
    fewer = {noun: getattr(boat, people) - getattr(kept, people) for people, noun in _PEOPLE.items()}
    fewer |= {spoken(animal): number - kept.animals[animal] for animal, number in boat.animals.items()}
    less = {"cargo": boat.cargo_cn - kept.cargo_cn, "in effects": sum(boat.effects_cn) - sum(kept.effects_cn)}
    parts = [count(number, noun, "fewer") for noun, number in fewer.items() if number]
    parts += [f"{cn:,} cn less {what}" for what, cn in less.items() if cn]
    names = (*_PEOPLE, "animals", "cargo_cn")
    changes = {name: getattr(kept, name) for name in names if getattr(kept, name) != getattr(boat, name)}
    if list(kept.effects_cn) != list(boat.effects_cn):
        changes["effects_cn"] = kept.effects_cn
    return Fix(series(parts), changes)
