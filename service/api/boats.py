"""Loading, speed, Stability, portage and fleets."""

from collections.abc import Collection
from typing import Any, get_args

from marshmallow import ValidationError

from service.api.calculation import Calculation
from service.api.common import MOST_CN, BoatInput, CalculationRequest, RollingRequest, animals, bearer_capacity, vessel
from service.api.fields import Flag, Items, Name, Part, Whole
from service.api.shape import Sources, fault
from service.dice import Dice
from service.planning.fleet.finder import Fleets, find_fleets
from service.planning.fleet.manifest import Company
from service.rules.advice import advise
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.loading import stability_as_laden
from service.rules.portage import portage
from service.rules.rivers import Condition, InlandWater, boat_speed
from service.rules.stability import StabilityCheck, stability_check
from service.rules.stowage import stow
from service.rules.vessels import Boat


class ConditionName(Name):
    def advice(self, typed: str) -> str | None:
        light = typed.casefold() in ("rain", "snow")
        return "Only heavy_rain and heavy_snow affect a boat, so leave a lighter fall out." if light else None


def _conditions() -> Items:
    return Items(ConditionName(get_args(Condition)), 8, "The day's conditions, as `/v1/weather` gives them.")


class LoadRequest(CalculationRequest):
    """A boat to load."""

    sources: Sources = (advise,)
    boat = Part(BoatInput, required=True)


class BoatSpeedRequest(LoadRequest):
    """A boat on a river or lake."""

    sources = (boat_speed,)
    water = Name(get_args(InlandWater), "For the sea, use `/v1/sailing/speed`.")
    conditions = _conditions()


class PortageRequest(LoadRequest):
    """A boat to carry."""

    sources = (portage,)
    bearer_capacity_cn = bearer_capacity()


def check_stability(
    dice: Dice,
    boat: Boat | None = None,
    stability: int | None = None,
    conditions: Collection[Condition] = (),
    roll: bool = True,
    house_rules: HouseRules = BY_THE_BOOK,
) -> StabilityCheck:
    """Does the boat capsize today? Gives the odds, and rolls the d12 if the weather is inclement."""
    score, steps = stability_as_laden(boat, stow(boat, house_rules), house_rules) if boat else (stability, [])
    d12 = (lambda: dice.roll("stability")) if roll else None
    return stability_check(score, conditions, d12, house_rules, steps)


class StabilityRequest(RollingRequest):
    """Either a boat or a bare Stability score, and the day's conditions."""

    sources = (check_stability,)
    boat = Part(BoatInput)
    stability = Whole(0, 100)
    conditions = _conditions()
    roll = Flag("False gives the odds alone.")

    def check(self, loaded: dict[str, Any]) -> None:
        if (loaded.get("boat") is None) == (loaded.get("stability") is None):
            raise fault("boat", "Give either boat or stability, and not both.")
        super().check(loaded)


class FleetRequest(CalculationRequest):
    """Who and what must be carried."""

    sources = (Company,)
    people = Whole(1, "fleet_people", "Those who can row or sail.", required=True)
    casualties = Whole(0, "fleet_people", "Those who cannot, besides `people`.")
    cargo_cn = Whole(0, MOST_CN)
    animals = animals()
    max_hirelings = Whole(0, "fleet_hirelings", "The most hands that may be hired. Their wages are not in the cost.")
    vessels = Items(vessel(), "fleet_vessels", "What is for sale. The default is the six riverboats.", least=1)
    allow_overload = Flag()

    def check(self, loaded: dict[str, Any]) -> None:
        unpriced = [index for index, offered in enumerate(loaded.get("vessels", ())) if offered.cost_gp is None]
        if unpriced:
            raise ValidationError({"vessels": {i: {"cost_gp": ["A vessel for sale needs a price."]} for i in unpriced}})


def fleets(**fields: Any) -> Fleets:
    """Which boats should the party buy? Gives each fleet that no other beats on cost, hirelings and speed together."""
    return find_fleets(Company(**fields))


_LONGBOAT = {"vessel": "longboat", "rowers": 8, "cargo_cn": 12_000, "animals": {"riding_horse": 1}}
ENDPOINTS = [
    Calculation("/v1/boats/load", "load_boat", "Boat load", advise, LoadRequest(), {"boat": _LONGBOAT}),
    Calculation(
        "/v1/boats/speed",
        "boat_speed",
        "Boat speed",
        boat_speed,
        BoatSpeedRequest(),
        {"boat": _LONGBOAT, "water": "downriver", "conditions": ["heavy_rain"]},
    ),
    Calculation(
        "/v1/boats/stability",
        "check_stability",
        "Stability",
        check_stability,
        StabilityRequest(),
        {"boat": _LONGBOAT, "conditions": ["heavy_wind"], "seed": "ford"},
    ),
    Calculation("/v1/boats/portage", "portage", "Portage", portage, PortageRequest(), {"boat": _LONGBOAT}),
    Calculation(
        "/v1/boats/fleet",
        "find_fleets",
        "Boats to buy",
        fleets,
        FleetRequest(),
        {"people": 7, "animals": {"riding_horse": 3}, "cargo_cn": 20_000, "max_hirelings": 5},
        slow=True,
    ),
]
