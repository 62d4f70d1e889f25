"""One step on a map: what lies between two hexes, and the leg that it makes on foot or by boat."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, inf, radians
from typing import Literal

from service.exact import Fraction
from service.rules.house import HouseRules
from service.rules.legs import LandLeg
from service.rules.party import PARTIES_KEPT, Member, Party
from service.rules.rivers import WaterLeg
from service.rules.stowage import ANIMALS, animal_cn
from service.rules.vessels import Boat
from service.rules.wind import degrees_of
from service.words import count, series

KINDS_KEPT = 2048
OFF_MAP = "off_map"
_NOT_LAND = ("water", "sea", OFF_MAP)


@dataclass(frozen=True, eq=False, slots=True)
class Passage:
    """The way from one hex into its neighbour. What is not said otherwise is about the hex entered.

    Maps share one object for each kind, so the caches below know it by its identity.
    """

    terrain: str
    moves: int | None
    """Its price, if that was set by hand."""
    hex_miles: int | Fraction | None
    road: bool
    flow: Literal["upriver", "downriver"] | None
    """Whether the step follows a river."""
    river: bool
    river_edge: bool
    """Whether a river runs between the two hexes."""
    bridge: bool
    bridge_behind: bool
    road_bridges: bool
    """Whether the map's roads bridge rivers."""
    heading: int
    open_sea: bool
    from_sea: bool
    from_open_sea: bool
    current_miles_per_day: int | Fraction = 0
    """The part of the hex's current that lies along the heading."""
    port_from: Literal["lake", "sea"] | None = None
    """The water that the step leaves, if it enters a port."""


def current_along(heading: int, toward: str | int, miles_per_day: int | Fraction) -> Fraction:
    """The part of a current that lies along a heading, to a thousandth of a mile a day."""
    return Fraction(round(1000 * miles_per_day * cos(radians(degrees_of(toward) - heading))), 1000)


@lru_cache(maxsize=KINDS_KEPT)
def on_foot(passage: Passage, walks_on: bool = False, carrying: bool = False) -> LandLeg | None:
    """A river between the hexes is always crossed. One in the hex entered is crossed only by those who walk on."""
    if passage.terrain in _NOT_LAND:
        return None
    in_hex = walks_on and passage.river and not passage.flow
    spared = passage.bridge or (passage.road and passage.road_bridges)
    fords = 0 if spared else in_hex + (passage.river_edge and not passage.bridge_behind)
    bridged = (in_hex or passage.river_edge) and not fords
    return LandLeg(
        passage.terrain,
        road=passage.road,
        along_river=bool(passage.flow),
        river_crossings=fords + bridged,
        bridge=bridged,
        moves=passage.moves,
        carrying=carrying,
        hex_miles=passage.hex_miles,
    )


@lru_cache(maxsize=PARTIES_KEPT)
def days_on_foot(party: Party) -> Callable[[Passage, bool, bool], float]:
    """For a search, which prices hundreds of kinds of step: the days of `on_foot`, infinite where there is no way."""

    @lru_cache(maxsize=KINDS_KEPT)
    def days(passage: Passage, walks_on: bool, carrying: bool) -> float:
        leg = on_foot(passage, walks_on, carrying)
        return float(party.pace(leg).days or inf) if leg else inf

    return days


@lru_cache(maxsize=KINDS_KEPT)
def by_boat(passage: Passage, beaches: bool) -> WaterLeg | None:
    """Any lake, sea or port can be entered, and other land along a river. A boat that beaches has any coast's shore."""
    if "sea" in (passage.terrain, passage.port_from):
        open_sea = passage.open_sea or passage.from_open_sea
        from_shore = not passage.from_sea or (beaches and open_sea and not passage.from_open_sea)
        return WaterLeg(
            "sea", passage.heading, passage.current_miles_per_day, open_sea, from_shore, hex_miles=passage.hex_miles
        )
    if passage.terrain == "water" or passage.port_from:
        return WaterLeg("lake", hex_miles=passage.hex_miles)
    if passage.flow and passage.terrain != OFF_MAP:
        return WaterLeg(passage.flow, hex_miles=passage.hex_miles)
    return None


def missing_room(party: Sequence[Member], boats: Collection[Boat], house: HouseRules) -> str | None:
    """The boats' animals and cargo must weigh a riding horse for each mounted member, and a cart for each wheeled."""
    needs = {"riding_horse": sum(each.horses for each in party), "cart": sum(each.wheeled for each in party)}
    needed = sum(number * ANIMALS[what] for what, number in needs.items())
    aboard = sum(boat.cargo_cn + sum(n * animal_cn(kind, house) for kind, n in boat.animals.items()) for boat in boats)
    if aboard >= needed:
        return None
    things = series(count(number, what.removeprefix("riding_")) for what, number in needs.items() if number)
    weights = f"the boats' animals and cargo must weigh {needed:,} cn, and weigh {aboard:,}"
    return f"there is no room aboard for {things}: {weights}"
