"""Carrying a boat over land."""

from dataclasses import dataclass
from typing import Annotated

from service.rules.answer import Answer, Step
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.stowage import cattle_steps, divide_up, excess_effects_cn
from service.rules.vessels import Boat
from service.words import count

BEARER_CN = 1_600


@dataclass
class Portage(Answer):
    """What it takes to carry a boat."""

    possible: Annotated[bool, "Whether this vessel can be carried at all."]
    boat_cn: int | None
    cargo_cn: Annotated[int, "Cargo and excess effects. Animals walk."]
    bearers_for_boat: int | None
    loads: Annotated[int | None, "Bearers' loads for boat and cargo together."]
    bearers: Annotated[int, "The people aboard, less casualties."]
    in_one_trip: Annotated[bool, "Whether they can bear it all at once, as journeys and routes require."]


def portage(boat: Boat, bearer_capacity_cn: int = BEARER_CN, house_rules: HouseRules = BY_THE_BOOK) -> Portage:
    """Can the boat be carried, and by how many?"""
    vessel, bearers = boat.vessel, boat.people - boat.casualties
    cargo_cn = boat.cargo_cn + excess_effects_cn(boat)
    steps = cattle_steps(boat.animals, house_rules)
    if vessel.portage_cn is None:
        steps.append(Step("portage-weight", f"The {vessel} has no portage weight."))
        return Portage(f"The {vessel} cannot be carried.", steps, False, None, cargo_cn, None, None, bearers, False)
    for_boat = divide_up(vessel.portage_cn, bearer_capacity_cn)
    loads = divide_up(vessel.portage_cn + cargo_cn, bearer_capacity_cn)
    each = f"÷ {bearer_capacity_cn:,} a bearer"
    steps.append(Step("portage-weight", f"Empty: {vessel.portage_cn:,} cn {each} = {count(for_boat, 'bearer')}."))
    if cargo_cn:
        text = f"With cargo: {vessel.portage_cn + cargo_cn:,} cn {each} = {count(loads, 'load')}."
        steps.append(Step("portage-weight", text))
    if any(boat.animals.values()):
        steps.append(Step("carrying", "The animals walk."))
    laden = f", or {loads:,} with its cargo" if cargo_cn else ""
    enough = "enough" if bearers >= loads else "too few for one trip"
    summary = f"Carrying the {vessel} takes {count(for_boat, 'bearer')}{laden}; it has {bearers:,}, {enough}."
    return Portage(summary, steps, True, vessel.portage_cn, cargo_cn, for_boat, loads, bearers, bearers >= loads)
