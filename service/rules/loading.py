"""Whether a load is legal, how fast the boat goes, and its Stability."""

from dataclasses import dataclass
from typing import Annotated, Literal

from service.rules.answer import Answer, Step
from service.rules.fixes import Fix, lighten
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.stowage import SLOT_CN, Stowage, benches_free, cattle_steps, divide_up, stow
from service.rules.vessels import Boat, Propulsion, Vessel
from service.words import count, figure, series

Choices = tuple[tuple[Propulsion, int], ...]
Code = Literal["overloaded", "too_few_rowers", "too_much_burden", "too_few_sailors", "no_oars", "no_sail"]


@dataclass
class Problem:
    """One reason why a load is illegal."""

    code: Code
    message: str
    fix: Annotated[str, "The smallest changes, any one of which removes this problem."]
    fixes: Annotated[list[Fix], "The same changes, ready to apply."]


@dataclass
class Load(Answer):
    """The verdict on a load."""

    legal: bool
    propulsion: Annotated[Propulsion | None, "Null when the load is illegal."]
    speed_inches: int
    speeds: Annotated[dict[str, int], "The speed in inches under each propulsion that is allowed and legal."]
    slots: Annotated[int, "The vessel's slots before overload."]
    slots_used: int
    working_rowers: int
    working_sailors: int
    passenger_slots: Annotated[int, "Passengers, casualties and surplus crew."]
    cargo_slots: int
    overload_slots: int
    stability: Annotated[int | None, "Null for a ship."]
    problems: list[Problem]

    def choices(self) -> Choices:
        """Each legal propulsion and its speed in inches. Sail comes first, so that it wins a tie."""
        return tuple((way, self.speeds[way]) for way in _WAYS if way in self.speeds)


_WAYS: tuple[Propulsion, ...] = ("sail", "oars")


def rowers_needed(vessel: Vessel, burden: int) -> int:
    return max(vessel.slots // 4, burden, 1)


def rowers_for_speed(vessel: Vessel, burden: int, house: HouseRules) -> int:
    """The rowers who earn the faster speed."""
    if house.fast_rowers == "twice_minimum":
        return 2 * rowers_needed(vessel, burden)
    half = divide_up(vessel.slots, 2)
    if house.fast_rowers == "full_benches":
        half = min(half, vessel.benches)
    return max(half, 2 * burden, rowers_needed(vessel, burden))


def oar_inches(vessel: Vessel, rowers: int, burden: int, house: HouseRules) -> int:
    """The speed that so many working rowers give; 0 when they are too few."""
    if not vessel.slow_inches or rowers < rowers_needed(vessel, burden):
        return 0
    fast = rowers >= rowers_for_speed(vessel, burden, house)
    return (fast and vessel.fast_inches) or vessel.slow_inches


def load_boat(boat: Boat, house_rules: HouseRules = BY_THE_BOOK) -> Load:
    """Is this load legal, how fast does it go, and how stable is it?"""
    vessel, stowed = boat.vessel, stow(boat, house_rules)
    steps = _stowage_steps(boat, stowed, house_rules)
    over = max(0, stowed.slots_used - vessel.slots)
    stability = _stability(vessel, over, house_rules, steps)

    speeds: dict[Propulsion, int] = {}
    if vessel.sail_inches and boat.propulsion != "oars":
        steps.append(Step("sail-crew", f"Sail needs {count(vessel.min_sailors, 'sailor')}; it has {stowed.sailors}."))
        if stowed.sailors == vessel.min_sailors:
            speeds["sail"] = vessel.sail_inches
    if vessel.slow_inches and boat.propulsion != "sail":
        steps += _oar_steps(vessel, stowed, house_rules)
        if inches := oar_inches(vessel, stowed.rowers, stowed.burden, house_rules):
            speeds["oars"] = inches

    problems = [] if speeds else _crew_problems(boat, stowed, house_rules)
    if (excess := stowed.slots_used - vessel.most_slots) > 0:
        message = f"{stowed.slots_used:,} slots are used, and the {vessel} takes {vessel.most_slots:,} at most"
        problems.insert(0, _problem("overloaded", message, lighten(boat, stowed, excess, house_rules)))
        speeds = {}

    way = max(speeds, key=speeds.__getitem__, default=None)
    if way is None:
        summary = f"Not legal: {'; '.join(f'{p.message[:-1]} (try {p.fix})' for p in problems)}."
    else:
        summary = _verdict(boat, stowed, way, speeds[way], stability, house_rules)
    return Load(
        summary,
        steps,
        way is not None,
        way,
        speeds[way] if way else 0,
        dict(speeds.items()),
        vessel.slots,
        stowed.slots_used,
        stowed.rowers,
        stowed.sailors,
        stowed.passengers,
        stowed.cargo_slots,
        over,
        stability,
        problems,
    )


def _stowage_steps(boat: Boat, stowed: Stowage, house: HouseRules) -> list[Step]:
    steps = cattle_steps(boat.animals, house)
    if stowed.excess_effects_cn:
        steps.append(Step("boat-slots", f"Effects above 1,000 cn each come to {stowed.excess_effects_cn:,} cn."))
    if stowed.cargo_slots:
        parts = ((boat.cargo_cn, "cargo"), (stowed.animals_cn, "animals"), (stowed.excess_effects_cn, "effects"))
        weights = " + ".join([f"{cn:,} cn of {what}" for cn, what in parts if cn])
        berths = f", with {stowed.berth_slots:,} in berths" if stowed.berth_slots else ""
        text = f"{weights}, at {SLOT_CN:,} a slot{berths}: {count(stowed.cargo_slots, 'slot')}."
        steps.append(house.step("animal_slots", "pooled-cargo", text))
    if idle := stowed.passengers - boat.passengers:
        text = f"Casualties and crew with no place to work make {count(idle, 'passenger', 'more')}."
        steps.append(Step("casualties", text))
    text = f"{count(boat.people, 'person')} + {stowed.cargo_slots:,} of cargo = {stowed.slots_used:,}"
    steps.append(Step("boat-slots", f"{text} of the {boat.vessel}'s {count(boat.vessel.slots, 'slot')}."))
    return steps


def _stability(vessel: Vessel, over: int, house: HouseRules, steps: list[Step]) -> int | None:
    """A point is lost for each step of overload: a tenth of the slots, or one slot if that is less."""
    if vessel.stability is None:
        steps.append(Step("ships", "A ship has no Stability and cannot be overloaded."))
    if vessel.stability is None or not over:
        return vessel.stability
    tenths = min(vessel.slots, 10)
    lost = 10 * over // tenths if house.overload_steps == "complete" else divide_up(10 * over, tenths)
    stability = max(0, vessel.stability - lost)
    text = f"{count(over, 'slot')} over, in steps of {figure(tenths / 10)}, is {lost:,}"
    text = f"{text} off Stability {vessel.stability}, leaving {stability}."
    steps.append(house.step("overload_steps", "overload-steps", text))
    return stability


def _oar_steps(vessel: Vessel, stowed: Stowage, house: HouseRules) -> list[Step]:
    needed = rowers_needed(vessel, stowed.burden)
    steps = [Step("sailors-are-crew", "Working sailors are no burden to the rowers.")] if stowed.sailors else []
    text = f"the greater of a quarter of the slots ({vessel.slots // 4}) and the burden ({stowed.burden:,})"
    steps.append(Step("rowers", f"Oars need {count(needed, 'rower')}, {text}; it has {stowed.rowers}."))
    if stowed.rowers >= needed and vessel.fast_inches:
        fast = rowers_for_speed(vessel, stowed.burden, house)
        reason = "twice that" if house.fast_rowers == "twice_minimum" else "half the slots and twice the burden"
        text = f'{vessel.fast_inches}" needs {count(fast, "rower")}, to make {reason}.'
        steps.append(house.step("fast_rowers", "fast-rowers", text))
    return steps


def _problem(code: Code, message: str, fixes: list[Fix]) -> Problem:
    return Problem(code, f"{message}.", ", or ".join([fix.text for fix in fixes]), fixes)


def _rower_fixes(boat: Boat, stowed: Stowage, wanted: int, house: HouseRules) -> list[Fix]:
    """Passengers to the oars, more rowers, or less burden. Rowers who would not fit are only a last resort."""
    fewest, fixes = rowers_needed(boat.vessel, 0), []
    moved = min(wanted - stowed.rowers, max(fewest - stowed.rowers, divide_up(stowed.burden - stowed.rowers, 2)))
    if moved <= boat.passengers:
        changes = {"rowers": stowed.rowers + moved, "passengers": boat.passengers - moved}
        fixes.append(Fix(f"{count(moved, 'passenger')} at the oars", changes))
    lighter = lighten(boat, stowed, stowed.burden - stowed.rowers, house) if stowed.rowers >= fewest else []
    if stowed.slots_used + wanted - stowed.rowers <= boat.vessel.most_slots or not (fixes or lighter):
        fixes.append(Fix(count(wanted - stowed.rowers, "rower", "more"), {"rowers": wanted}))
    return fixes + lighter


def _crew_problems(boat: Boat, stowed: Stowage, house: HouseRules) -> list[Problem]:
    """Why neither oars nor sail will serve."""
    vessel, problems = boat.vessel, []
    if boat.propulsion == "sail" and not vessel.sail_inches:
        return [_problem("no_sail", f"the {vessel} has no sail", [Fix("oars", {"propulsion": "oars"})])]
    if boat.propulsion == "oars" and not vessel.slow_inches:
        return [_problem("no_oars", f"the {vessel} has no oars", [Fix("sail", {"propulsion": "sail"})])]
    if vessel.sail_inches and boat.propulsion != "oars":
        more = Fix(count(vessel.min_sailors - stowed.sailors, "sailor", "more"), {"sailors": vessel.min_sailors})
        message = f"sail needs {count(vessel.min_sailors, 'sailor')} and has {stowed.sailors}"
        problems.append(_problem("too_few_sailors", message, [more]))
    if vessel.slow_inches and boat.propulsion != "sail":
        benches, needed = benches_free(vessel, stowed.sailors), rowers_needed(vessel, stowed.burden)
        if stowed.burden > benches:
            message = f"a burden of {stowed.burden:,} is more than its {benches} rowing places can move"
            problems.append(_problem("too_much_burden", message, lighten(boat, stowed, stowed.burden - benches, house)))
        if stowed.rowers < (wanted := min(needed, benches)):
            fixes = _rower_fixes(boat, stowed, wanted, house)
            message = f"oars need {count(needed, 'rower')} and have {stowed.rowers}"
            problems.append(_problem("too_few_rowers", message, fixes))
    return problems


def _verdict(
    boat: Boat, stowed: Stowage, way: Propulsion, inches: int, stability: int | None, house: HouseRules
) -> str:
    vessel = boat.vessel
    facts = [f"{stowed.slots_used:,} of {count(vessel.slots, 'slot')} used"]
    if stability is not None:
        facts.append(f"Stability {'' if stability == vessel.stability else 'down to '}{stability}")
    if way == "sail" or inches >= (vessel.fast_inches or 0):
        return f'Legal: {inches}" under {way}, with {series(facts)}.'
    benches, fast = benches_free(vessel, stowed.sailors), rowers_for_speed(vessel, stowed.burden, house)
    if rowers_for_speed(vessel, 0, house) > benches:
        advice = f"with {benches} rowing places it never goes fast"
    elif fast > benches or stowed.slots_used + fast - stowed.rowers > vessel.most_slots:
        advice = "it is too laden to go fast"
    else:
        advice = f"{count(fast - stowed.rowers, 'rower', 'more')} would make it fast"
    return f'Legal, but {inches}" instead of {vessel.fast_inches}", with {series(facts)}: {advice}.'
