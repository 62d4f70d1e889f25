"""Which boats to buy: the fleets that no other beats on cost, hirelings and speed together."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Annotated

from service.errors import InputError, check_limit
from service.limits import LIMITS
from service.planning.manifest import SLOT_UNITS, UNIT_CN, Clock, Manifest, Plan, Rig, crew_of
from service.planning.packing import Packer
from service.rules.answer import Answer, Step
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.loading import load_boat, oar_inches
from service.rules.stowage import SLOT_CN, animal_cn, berth, cattle_steps, stow
from service.rules.vessels import RIVERBOATS, VESSELS, Boat, Vessel
from service.words import count, series

_MOST_RIGS = 400


@dataclass(frozen=True)
class Expedition:
    people: int
    casualties: int = 0
    cargo_cn: int = 0
    animals: Mapping[str, int] = field(default_factory=dict)
    max_hirelings: int = 0
    vessels: Sequence[Vessel] = RIVERBOATS
    allow_overload: bool = False
    house_rules: HouseRules = BY_THE_BOOK


@dataclass
class LoadedBoat:
    """One boat of a fleet. It can be sent as `boat` to any calculation."""

    vessel: str | Vessel
    rowers: int
    sailors: int
    passengers: int
    casualties: int
    cargo_cn: int
    animals: dict[str, int]


@dataclass
class FleetOption:
    """One fleet."""

    summary: str
    cost_gp: int
    hirelings: int
    speed_inches: Annotated[int, "That of the slowest boat."]
    stability: Annotated[int | None, "That of the least stable boat; null if all are ships."]
    boats: list[LoadedBoat]


@dataclass
class Fleets(Answer):
    """The fleets worth considering."""

    options: Annotated[list[FleetOption], "Cheapest first."]
    hirelings_needed: Annotated[int | None, "With no options: the fewest hirelings that would make one, if any would."]

    def highlights(self) -> list[str]:
        return [option.summary for option in self.options[:6]] or super().highlights()


def _vessel_rigs(vessel: Vessel, inches: int, overload: bool, house: HouseRules) -> Iterator[Rig]:
    slots, crews = (
        vessel.most_slots if overload else vessel.slots,
        min(vessel.slots, vessel.benches + vessel.min_sailors),
    )
    if (vessel.sail_inches or 0) >= inches:
        yield Rig(vessel, 0, vessel.min_sailors, slots - vessel.min_sailors)
        crews = min(crews, vessel.min_sailors - 1)
    fewest = bisect_left(range(vessel.benches + 1), inches, key=lambda rowers: oar_inches(vessel, rowers, 0, house))
    for crew in range(fewest, crews + 1) if fewest <= vessel.benches else ():
        rowers, burdens = min(crew, vessel.benches), range(slots - crew + 1)
        room = bisect_left(burdens, True, key=lambda burden: oar_inches(vessel, rowers, burden, house) < inches) - 1
        yield Rig(vessel, rowers, crew - rowers, room)


def _rigs(party: Expedition, inches: int, overload: bool) -> list[Rig]:
    """Every way to crew a vessel for this speed, less those that another does as cheaply with no more crew."""
    every = (rig for vessel in party.vessels for rig in _vessel_rigs(vessel, inches, overload, party.house_rules))
    rigs = list(islice(every, _MOST_RIGS + 1))
    if len(rigs) > _MOST_RIGS:
        raise InputError(f"These vessels can be crewed in over {_MOST_RIGS} ways. Offer fewer or smaller.", "/vessels")
    kept: list[Rig] = []
    for rig in sorted(rigs, key=lambda rig: (rig.cost_gp, rig.crew, -rig.room)):
        if not any(other.crew <= rig.crew and other.crew + other.room >= rig.crew + rig.room for other in kept):
            kept.append(rig)
    return kept


def _stalls(party: Expedition) -> dict[int, list[tuple[str, int]]]:
    """The animals that must stay whole, or share a berth, by the units that they take."""
    stalls = defaultdict(list)
    for animal, number in party.animals.items():
        weight_cn = animal_cn(animal, party.house_rules)
        slots, sharing = berth(weight_cn)
        size, sharing = (
            (slots * SLOT_UNITS, sharing) if party.house_rules.animal_slots == "berths" else (weight_cn // UNIT_CN, 1)
        )
        for first in range(0, number, sharing):
            stalls[size].append((animal, min(sharing, number - first)))
    return stalls


def _loaded(plan: Plan, party: Expedition) -> list[Boat]:
    """Put the animals where the plan has them, then people and cargo, overloading no boat while another has room."""
    stalls, house, boats = _stalls(party), party.house_rules, []
    for rig, sizes in plan:
        animals: Counter[str] = Counter()
        for size in sizes:
            if stalls.get(size):
                animal, number = stalls[size].pop()
                animals[animal] += number
        boats.append(Boat(rig.vessel, rig.rowers, rig.sailors, animals=dict(animals)))
    riders, casualties, cargo_cn = max(0, party.people - crew_of(plan)), party.casualties, party.cargo_cn
    for overload in (False, True):
        for index, (rig, _) in enumerate(plan):
            boat = boats[index]
            room, stowed = rig.room if overload else min(rig.room, rig.vessel.slots - rig.crew), stow(boat, house)
            seated = max(0, min(room - stowed.burden, casualties + riders))
            hurt = min(seated, casualties)
            cargo_slots = max(stowed.cargo_slots, room - stowed.passengers - seated)
            stored_cn = min(cargo_cn, cargo_slots * SLOT_CN - stowed.weight_cn)
            riders, casualties, cargo_cn = riders - seated + hurt, casualties - hurt, cargo_cn - stored_cn
            boat = replace(boat, passengers=boat.passengers + seated - hurt, casualties=boat.casualties + hurt)
            boats[index] = replace(boat, cargo_cn=boat.cargo_cn + stored_cn)
    return [_all_hands_row(boat) for boat in boats]


def _all_hands_row(boat: Boat) -> Boat:
    spare = min(boat.passengers, boat.vessel.benches - boat.rowers) if boat.rowers else 0
    return replace(boat, rowers=boat.rowers + spare, passengers=boat.passengers - spare)


def _option(plan: Plan, party: Expedition) -> FleetOption:
    boats = sorted(_loaded(plan, party), key=lambda boat: -boat.vessel.slots)
    loads = [load_boat(boat, party.house_rules) for boat in boats]
    cost_gp, hirelings = sum(rig.cost_gp for rig, _ in plan), max(0, crew_of(plan) - party.people)
    inches = min(load.speed_inches for load in loads)
    stability = min((load.stability for load in loads if load.stability is not None), default=None)
    bought = series(count(number, name) for name, number in Counter(str(boat.vessel) for boat in boats).items())
    action = f"Hire {hirelings:,} and buy" if hirelings else "Buy"
    summary = (
        f'{action} {bought} for {cost_gp:,} gp: {inches}"{"" if stability is None else f", Stability {stability}"}.'
    )
    listed = [
        LoadedBoat(
            b.vessel.id if VESSELS.get(b.vessel.id) == b.vessel else b.vessel,
            *(b.rowers, b.sailors, b.passengers, b.casualties, b.cargo_cn),
            dict(b.animals),
        )
        for b in boats
    ]
    return FleetOption(summary, cost_gp, hirelings, inches, stability, listed)


def _candidates(
    party: Expedition, manifest: Manifest, speeds: set[int], overload: bool, clock: Clock
) -> Iterator[FleetOption]:
    """For each speed, the cheapest fleet; then the cheapest with fewer hirelings than that, and so on."""
    cheapest: dict[int, FleetOption | None] = {}
    for inches in sorted(speeds):
        packer, hirelings = None, party.max_hirelings
        while hirelings >= 0:
            # What is cheapest at a lower speed is cheapest at this one too, if it is fast enough.
            if hirelings not in cheapest or ((known := cheapest[hirelings]) and known.speed_inches < inches):
                packer = packer or Packer(_rigs(party, inches, overload), manifest, party.people + hirelings, clock)
                plan = packer.cheapest(party.people + hirelings)
                cheapest[hirelings] = _option(plan, party) if plan else None
            if not (option := cheapest[hirelings]):
                break
            yield option
            hirelings = option.hirelings - 1


def _unbeaten(options: list[FleetOption]) -> list[FleetOption]:
    kept: list[FleetOption] = []
    for option in sorted(options, key=lambda o: (o.cost_gp, o.hirelings, -o.speed_inches, -(o.stability or 0))):
        if not any(other.hirelings <= option.hirelings and other.speed_inches >= option.speed_inches for other in kept):
            kept.append(option)
    return kept


def find_fleets(party: Expedition) -> Fleets:
    """Every fleet worth considering, cheapest first."""
    house, clock = party.house_rules, Clock()
    stowed = stow(Boat(party.vessels[0], cargo_cn=party.cargo_cn, animals=party.animals), house)
    check_limit(stowed.cargo_slots + party.casualties, "slots of cargo, animals and casualties", "fleet_slots")
    sizes = {size: len(stalls) for size, stalls in _stalls(party).items()}
    manifest = Manifest(party.people, party.casualties, stowed.cargo_slots, sizes)
    speeds = {inches for v in party.vessels for inches in (v.slow_inches, v.fast_inches, v.sail_inches) if inches}

    modes = sorted({False, party.allow_overload})
    options = _unbeaten([option for mode in modes for option in _candidates(party, manifest, speeds, mode, clock)])

    steps = cattle_steps(party.animals, house)
    text = f"{stowed.weight_cn:,} cn of cargo and animals take at least {count(stowed.cargo_slots, 'slot')}."
    steps.append(house.step("animal_slots", "pooled-cargo", text))
    steps += [Step("fleet", option.summary) for option in options]
    if options:
        others = f"; {count(len(options) - 1, 'fleet', 'other')} would be faster or need fewer hands"
        return Fleets(f"{options[0].summary[:-1]}{others if len(options) > 1 else ''}.", steps, options, None)
    rigs = _rigs(party, min(speeds), party.allow_overload)
    if plan := Packer(rigs, manifest, party.people + LIMITS.fleet_hirelings, clock).leanest():
        needed = crew_of(plan) - party.people
        steps.append(Step("fleet", _option(plan, party).summary))
        summary = f"No fleet works with {count(party.max_hirelings, 'hireling')}, but {needed:,} would be enough."
        return Fleets(summary, steps, [], needed)
    heavy = max(sizes, default=0) > max((rig.room for rig in rigs), default=0) * SLOT_UNITS
    why = "one of the animals is too heavy for any of these vessels"
    return Fleets(
        f"No fleet works: {why if heavy else f'{LIMITS.fleet_hirelings} hirelings are too few'}.", steps, [], None
    )
