"""Movement cost and encounter checks."""

from typing import Any

from service.api.calculation import Calculation
from service.api.common import CalculationRequest, RollingRequest, hex_miles, party
from service.api.fields import Flag, Items, Keyed, Name, Part, Text, Whole
from service.api.shape import Shape, fault
from service.dice import Dice
from service.maps.terrain_words import read_word, terrain_of
from service.rules.encounters import GROUNDS, EncounterChecks, Encounters, encounters
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.overland import TERRAINS, LandLeg, movement_cost


class TerrainName(Name):
    def advice(self, typed: str) -> str | None:
        return f"Did you mean '{reading}'?" if (reading := terrain_of([read_word(typed)])) in TERRAINS else None


class LandLegInput(Shape):
    """Some hexes of land, all alike."""

    sources = (LandLeg,)
    terrain = TerrainName(TERRAINS, "Required unless `road` or `moves` sets the price.")
    road = Flag()
    along_river = Flag("Following a river on land.")
    river_crossings = Whole(0, 10, "In each hex.")
    bridge = Flag("The crossings are bridged.")
    hexes = Whole(1, "map_hexes")
    moves = Whole(1, 100, "A price for each hex, set by hand.")
    label = Text()
    hex_miles = hex_miles()
    without_boat = Flag()

    def check(self, loaded: dict[str, Any]) -> None:
        if not ("terrain" in loaded or loaded.get("road") or loaded.get("moves")):
            raise fault("terrain", "This field is required, unless road or moves sets the price.")


class MovementRequest(CalculationRequest):
    """Legs over land, and who travels them."""

    sources = (movement_cost,)
    legs = Items(Part(LandLegInput), "legs", least=1, required=True)
    party = party()
    hex_miles = hex_miles()


class EncounterChecksInput(Shape):
    """A day's encounter checks."""

    sources = (EncounterChecks,)
    checks = Whole(0, "encounter_checks", "How many d10s to roll.")
    in_10 = Whole(0, 10, "The highest face that means an encounter.")
    by_terrain = Keyed(
        Name(GROUNDS, aliases={"lake": "water"}),
        Whole(0, 10),
        2 * len(GROUNDS),
        "Another `in_10` for some ground. A road's or a river's comes before its terrain's.",
    )


class EncountersRequest(RollingRequest, EncounterChecksInput):
    """A day's encounter checks."""

    terrain = Name(GROUNDS, "Which of `by_terrain` holds.", {"lake": "water"}, allow_none=True)


def check_encounters(
    dice: Dice, terrain: str | None = None, house_rules: HouseRules = BY_THE_BOOK, **fields: Any
) -> Encounters:
    """Rolls a day's encounter checks, and gives the chance of at least one encounter."""
    day = EncounterChecks(**fields)
    return encounters([dice.roll("encounter") for _ in range(day.checks)], day.odds_on([terrain] if terrain else []))


ENDPOINTS = [
    Calculation(
        "/v1/movement/cost",
        "movement_cost",
        "Cost of travel",
        movement_cost,
        MovementRequest(),
        {
            "party": [{"name": "Wagon", "speed_inches": 9, "horses": True, "wheeled": True}],
            "legs": [{"terrain": "hills", "hexes": 2}, {"terrain": "forest", "river_crossings": 1}],
        },
    ),
    Calculation(
        "/v1/encounters",
        "check_encounters",
        "Encounter checks",
        check_encounters,
        EncountersRequest(),
        {"checks": 2, "in_10": 1, "dice": {"encounter": [1, 7]}},
    ),
]
