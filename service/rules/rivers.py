"""A boat's moves a day on rivers and lakes."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from service.rules.answer import Answer, Step
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.loading import Load, load_boat
from service.rules.overland import HEX_MILES, TERRAINS, moves_per_day
from service.rules.vessels import Boat, Propulsion, Vessel
from service.words import count

Condition = Literal["wind", "heavy_wind", "heavy_rain", "heavy_snow"]
InlandWater = Literal["lake", "upriver", "downriver"]

WATER_HEX_MOVES = TERRAINS["water"].moves
MILES_PER_MOVE = HEX_MILES // WATER_HEX_MOVES


@dataclass(frozen=True)
class WaterLeg:
    water: Literal[InlandWater, "sea"]
    hexes: int = 1
    heading: int | None = None
    current_miles_per_day: int | Fraction = 0
    label: str | None = None

    def __str__(self) -> str:
        return {"lake": "the lake", "sea": "the sea"}.get(self.water, f"the river, {self.water[:-5]}stream")


@dataclass
class BoatSpeed(Answer):
    """A day's travel on a river or lake."""

    moves_per_day: int
    miles_per_day: int
    propulsion: Propulsion | None


def _current(water: InlandWater, conditions: Collection[Condition]) -> int:
    if water == "downriver":
        return 2 if "heavy_rain" in conditions or "heavy_snow" in conditions else 1
    return -1 if water == "upriver" and "heavy_rain" in conditions else 0


def _wind(conditions: Collection[Condition]) -> int:
    return 2 if "heavy_wind" in conditions else 1 if "wind" in conditions else 0


def inland_speed(vessel: Vessel, load: Load, water: InlandWater, conditions: Collection[Condition]) -> BoatSpeed:
    steps = list(load.steps)
    if not load.legal:
        return BoatSpeed(load.summary, steps, 0, 0, None)
    if water != "lake" and not vessel.river_craft:
        steps.append(Step("ships", "Only river craft go on rivers."))
        return BoatSpeed(f"The {vessel} cannot go on a river.", steps, 0, 0, None)
    wind, current = _wind(conditions), _current(water, conditions)
    way, inches = max(load.choices(), key=lambda choice: moves_per_day(choice[1]) + wind * (choice[0] == "sail"))
    moves = moves_per_day(inches)
    steps.append(Step("moves-a-day", f'Under {way}: {inches}" ÷ 3 = {count(moves, "move")} a day.'))
    if way == "sail" and wind:
        moves += wind
        steps.append(Step("winds-never-stack", f"The wind adds {count(wind, 'move')} under sail, making {moves}."))
    if current:
        moves = max(0, moves + current)
        effect = f"adds {count(current, 'move')}" if current > 0 else "in heavy rain takes a move away"
        steps.append(Step("river-current", f"The current {effect}, making {moves}."))
    miles = moves * MILES_PER_MOVE
    steps.append(Step("water-travel", f"At {WATER_HEX_MOVES} moves a hex: {moves} × {MILES_PER_MOVE} = {miles} miles."))
    where = "on the lake" if water == "lake" else water
    outcome = f"{count(moves, 'move')} a day, {miles} miles," if moves else "no headway"
    return BoatSpeed(f"The {vessel} makes {outcome} {where} under {way}.", steps, moves, miles, way)


def boat_speed(
    boat: Boat,
    water: InlandWater = "lake",
    conditions: Collection[Condition] = (),
    house_rules: HouseRules = BY_THE_BOOK,
) -> BoatSpeed:
    """How far does the boat go in a day on a river or lake?"""
    return inland_speed(boat.vessel, load_boat(boat, house_rules), water, conditions)
