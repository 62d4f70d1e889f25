"""What a journey or a forecast is asked: who goes, which way, and from where they take up the trail."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from service.rules.encounters import EncounterChecks
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.overland import ONE_WALKER, LandLeg, Member
from service.rules.portage import BEARER_CN
from service.rules.rivers import WaterLeg
from service.rules.vessels import Boat
from service.weather.sky import Sky

Leg = LandLeg | WaterLeg
RESUME_VERSION = 1


@dataclass(frozen=True)
class Resume:
    """Where a journey stands at dawn. Send it back with the same legs behind the party, and any legs ahead."""

    version: int
    seed: str
    day: Annotated[int, "The next day to play. Raise it to skip days of rest."]
    days_taken: int
    leg: Annotated[int, "The index of the leg under way, from 0."]
    hexes_done: Annotated[int, "Whole hexes crossed in that leg."]
    into_hex: Annotated[str, "The part of the next hex crossed, as an exact fraction such as `2/3`."]
    hull_damage: int
    shipped_water: bool


@dataclass(frozen=True, kw_only=True)
class Travellers:
    party: Sequence[Member] = ONE_WALKER
    boat: Boat | None = None
    weather: Sky = field(default_factory=Sky)
    bearer_capacity_cn: int = BEARER_CN
    house_rules: HouseRules = BY_THE_BOOK


@dataclass(frozen=True, kw_only=True)
class Trip(Travellers):
    legs: Sequence[Leg]
    day: int = 1
    days: int | None = None
    foul_weather: Literal["shelter", "press_on"] = "shelter"
    repair_crew: int = 1
    encounters: EncounterChecks | Sequence[EncounterChecks] = field(default_factory=EncounterChecks)
    resume: Resume | None = None

    def start(self, seed: str) -> Resume:
        return self.resume or Resume(RESUME_VERSION, seed, self.day, 0, 0, 0, "0", 0, False)
