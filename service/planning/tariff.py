"""What each kind of step on a map costs one party: the rules are asked once a kind, and the search looks it up."""

from fractions import Fraction
from functools import cached_property
from math import lcm

import numpy as np

from service.arrays import Floats, Ints
from service.maps.grid import Layout
from service.maps.hexmap import LAKE, MAP_TERRAINS, OFF, SEA
from service.planning.course import sea_miles
from service.planning.trip import Leg, Travellers
from service.rules.loading import load_boat
from service.rules.overland import HEX_MILES, LandLeg, Party, moves_per_day
from service.rules.portage import portage
from service.rules.rivers import InlandWater, WaterLeg, inland_speed
from service.weather.winds import Winds

# A step's code. On foot it is the terrain entered, plus any of these:
ROAD = OFF + 1
ALONG_RIVER, BRIDGED, CROSSING = 2 * ROAD, 4 * ROAD, 8 * ROAD
# Afloat it is one of these, and at sea the side of the hex is added:
ON_LAKE, UPRIVER, DOWNRIVER, AT_SEA = range(3 * CROSSING, 3 * CROSSING + 4)
_CODES = AT_SEA + 6
_INLAND: tuple[InlandWater, ...] = ("lake", "upriver", "downriver")


class Tariff:
    """Prices steps in ticks, so fine that those which favour a straight line never add up to a move."""

    def __init__(self, travellers: Travellers, layout: Layout) -> None:
        self._travellers, self._layout, self.house = travellers, layout, travellers.house_rules
        self.party, boat = Party(travellers.party, self.house), travellers.boat
        self.load = load_boat(boat, self.house) if boat else None
        self.floats = bool(self.load and self.load.legal)
        self.portage = portage(boat, travellers.bearer_capacity_cn, self.house) if boat and self.floats else None
        self.carries = bool(self.portage and self.portage.in_one_trip)
        self._inland = [
            inland_speed(boat.vessel, self.load, water, ()).miles_per_day if boat and self.load else 0
            for water in _INLAND
        ]
        speeds = [moves_per_day(self.party.members[index].speed_inches) for index in self.party.laggards]
        self.day = lcm(*filter(None, speeds + self._inland))
        self.day *= max(2**32, 2**40 // self.day)
        self._ticks = np.full(_CODES, np.nan)

    def leg(self, code: int, hexes: int = 1, label: str | None = None) -> Leg:
        if code >= AT_SEA:
            return WaterLeg("sea", hexes, self._layout.heading(code - AT_SEA), label=label)
        if code >= ON_LAKE:
            return WaterLeg(_INLAND[code - ON_LAKE], hexes, label=label)
        road, along, bridged = (bool(code // flag % 2) for flag in (ROAD, ALONG_RIVER, BRIDGED))
        return LandLeg(MAP_TERRAINS[code % ROAD], road, along, code // CROSSING, bridged, hexes, None, label)

    @cached_property
    def _wind_odds(self) -> Floats:
        return Winds(self._travellers.weather, self.house).watch_odds()

    def miles_a_day(self, leg: WaterLeg) -> float:
        """In fair weather inland, and on average at sea."""
        if leg.water != "sea":
            return self._inland[_INLAND.index(leg.water)]
        if not (self.load and self.floats):
            return 0
        return round(
            float((sea_miles(self.load.choices(), leg.heading or 0, self.house)[0] * self._wind_odds).sum()), 9
        )

    def _days(self, code: int) -> Fraction | None:
        if code < ON_LAKE and code % ROAD in (LAKE, SEA, OFF):
            return None
        if isinstance(leg := self.leg(code), LandLeg):
            return self.party.pace(leg).days
        miles = self.miles_a_day(leg)
        unfinishable = self.house.unfinished_hex == "lose" and leg.water != "sea" and miles < HEX_MILES
        return HEX_MILES / Fraction(miles) if miles and not unfinishable else None

    def ticks(self, codes: Ints) -> Floats:
        """The price of each step; infinite where it cannot be taken."""
        for code in np.flatnonzero(np.bincount(codes.ravel(), minlength=_CODES) * np.isnan(self._ticks) > 0).tolist():
            days = self._days(code)
            self._ticks[code] = np.inf if days is None else round(days * self.day)
        return self._ticks.take(codes)

    def least_ticks(self) -> float:
        """No step is cheaper than this."""
        afloat = range(ON_LAKE, _CODES) if self.floats else ()
        return float(self.ticks(np.array([MAP_TERRAINS.index("open"), *afloat])).min())
