"""Who works, who rides, and the slots that cargo and animals take."""

from collections.abc import Mapping
from dataclasses import dataclass

from service.rules.answer import Step
from service.rules.house import HouseRules
from service.rules.vessels import Boat, Vessel
from service.words import series

SLOT_CN = 4_000
EFFECTS_CN = 1_000
ANIMALS = {
    "riding_horse": 6_500,
    "light_warhorse": 7_500,
    "medium_warhorse": 8_000,
    "heavy_warhorse": 10_000,
    "draft_horse": 12_000,
    "dog": 1_000,
    "war_dog": 1_500,
    "goat": 1_500,
    "sheep": 1_500,
    "ox": 10_000,
    "cow": 10_000,
    "mule": 6_000,
    "donkey": 4_000,
    "pony": 4_000,
    "camel": 10_000,
    "cart": 4_000,
    "wagon": 12_000,
}
OWN_WEIGHTS = ("mule", "donkey", "pony", "camel", "cart", "wagon")
"""The articles give no weight for these."""
CATTLE = ("ox", "cow")
PRINTED_CATTLE_CN = 100_000


def divide_up(amount: int, size: int) -> int:
    return -(-amount // size)


def animal_cn(animal: str, house: HouseRules) -> int:
    return PRINTED_CATTLE_CN if animal in CATTLE and house.ox_weight == "as_printed" else ANIMALS[animal]


def berth(weight_cn: int) -> tuple[int, int]:
    """The slots of one berth for animals of this weight, and how many of them share it."""
    return divide_up(weight_cn, SLOT_CN), max(1, SLOT_CN // weight_cn)


def cattle_steps(animals: Mapping[str, int], house: HouseRules) -> list[Step]:
    """Any reply with an ox or a cow says how it was weighed."""
    if not (animals.get("ox") or animals.get("cow")):
        return []
    text = f"An ox or cow is printed as {PRINTED_CATTLE_CN:,} cn and weighed as {animal_cn('ox', house):,}."
    return [house.step("ox_weight", "ox-weight", text)]


def weight_steps(animals: Mapping[str, int], house: HouseRules) -> list[Step]:
    """Each weight that is not as the articles print it."""
    steps = cattle_steps(animals, house)
    if own := [f"{animal} {ANIMALS[animal]:,} cn" for animal in OWN_WEIGHTS if animals.get(animal)]:
        steps.append(Step("own-weights", f"The articles give no weight, so Hexfarer's is used: {series(own)}."))
    return steps


@dataclass(kw_only=True)
class Stowage:
    """A boat's load, sorted. `rowers` and `sailors` are those who work; everyone else is a passenger."""

    rowers: int
    sailors: int
    passengers: int
    animals_cn: int
    excess_effects_cn: int
    weight_cn: int
    berth_slots: int
    cargo_slots: int
    burden: int
    slots_used: int


def benches_free(vessel: Vessel, sailors: int) -> int:
    """Overload slots never hold crew, so working sailors can crowd out rowers."""
    return min(vessel.benches, vessel.slots - sailors)


def excess_effects_cn(boat: Boat) -> int:
    """Effects above each person's allowance, which count as cargo."""
    return sum([cn - EFFECTS_CN for cn in boat.effects_cn if cn > EFFECTS_CN])


def stow(boat: Boat, house: HouseRules) -> Stowage:
    sailors = min(boat.sailors, boat.vessel.min_sailors)
    rowers = min(boat.rowers, benches_free(boat.vessel, sailors))
    people = boat.people
    animals_cn = berth_slots = 0
    for animal, number in boat.animals.items():
        each_cn = animal_cn(animal, house)
        animals_cn += number * each_cn
        if house.animal_slots == "berths":
            slots, sharing = berth(each_cn)
            berth_slots += slots * divide_up(number, sharing)
    excess_cn = excess_effects_cn(boat)
    weight_cn = boat.cargo_cn + animals_cn + excess_cn
    cargo_slots = max(berth_slots, divide_up(weight_cn, SLOT_CN))
    passengers = people - rowers - sailors
    return Stowage(
        rowers=rowers,
        sailors=sailors,
        passengers=passengers,
        animals_cn=animals_cn,
        excess_effects_cn=excess_cn,
        weight_cn=weight_cn,
        berth_slots=berth_slots,
        cargo_slots=cargo_slots,
        burden=cargo_slots + passengers,
        slots_used=cargo_slots + people,
    )
