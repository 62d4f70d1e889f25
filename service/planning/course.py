"""A trip's legs as arrays: the rules are asked once for each distinct case, and the stepper looks the answers up."""

from bisect import bisect_left
from fractions import Fraction
from functools import cached_property, lru_cache

import numpy as np

from service.arrays import Floats, Ints
from service.errors import InputError
from service.limits import LIMITS
from service.planning.trip import Leg, Trip
from service.rules.answer import Step
from service.rules.house import HouseRules
from service.rules.loading import Choices, load_boat
from service.rules.overland import HEX_MILES, TERRAINS, LandLeg, Party, unfinished_hex_step
from service.rules.portage import portage
from service.rules.rivers import WaterLeg, inland_speed
from service.rules.sailing import best_run, point_of_sail
from service.rules.stability import INCLEMENT, highest_safe_face, inclement, stability_check
from service.rules.wind import DIRECTIONS, HURRICANE, WATCHES, WINDS
from service.weather.report import CONDITIONS, Weather

HEX = 2**9 * 3**5 * 5**4 * 7**2 * 11 * 13
"""Units of distance in a hex. The rules' rates divide it, so that progress is a whole number."""
SLACK = 2**13
"""Units that count as nothing: they absorb the rounding of odd rates, such as a hand-set price of 17 moves."""
HALT, LAND, INLAND, SEA = range(4)
SEA_STATES = len(WINDS) * len(DIRECTIONS)
FOUL = np.array([bool(inclement(conditions)) for conditions in CONDITIONS])
_UNITS_A_WATCH = HEX / len(WATCHES)


@lru_cache(maxsize=64)
def _still_water(choices: Choices, house: HouseRules) -> Floats:
    states = np.ndindex(2, len(WINDS), len(DIRECTIONS))
    miles = [best_run(choices, strength, point, bool(swamped), house)[0] for swamped, strength, point in states]
    return np.array(miles, float).reshape(2, len(WINDS), len(DIRECTIONS))


def sea_miles(choices: Choices, heading: int, house: HouseRules) -> Floats:
    """Miles a day through the water: dry or swamped, by strength, by where the wind is from."""
    return _still_water(choices, house)[:, :, [point_of_sail(heading, wind) for wind in range(len(DIRECTIONS))]]


def _afloat(index: int, leg: Leg) -> Leg:
    """A Water hex is a lake, whichever way it was written."""
    if isinstance(leg, LandLeg) and TERRAINS[leg.terrain].needs_boat:
        if leg.moves:
            raise InputError("A boat pays the rules' price for water, so leave this out.", f"/legs/{index}/moves")
        return WaterLeg("lake", leg.hexes, label=leg.label)
    return leg


class Course:
    """The legs, and one more for having arrived. `rates[base[leg] + weather]` is the distance made in a watch.

    The weather is an index of CONDITIONS, or at sea the strength, direction and water aboard.
    """

    def __init__(self, trip: Trip) -> None:
        self.trip, self.house = trip, trip.house_rules
        self.legs = [_afloat(index, leg) for index, leg in enumerate(trip.legs)]
        self.weather = Weather(trip.weather, self.house)
        self.party = Party(trip.party, self.house)
        self.load = load_boat(trip.boat, self.house) if trip.boat else None
        stability = self.load.stability if self.load else None
        self.safe_face = None if stability is None else highest_safe_face(stability, self.house)
        self._wet = [index for index, leg in enumerate(self.legs) if isinstance(leg, WaterLeg)]

        self.obstacles = [self._obstacle(index, leg) for index, leg in enumerate(self.legs)]
        tables: list[Floats] = [np.zeros(2 * SEA_STATES)]
        known, size = {}, 2 * SEA_STATES
        kinds, bases = [], []
        for leg, obstacle in zip(self.legs, self.obstacles, strict=True):
            case = leg.ground if isinstance(leg, LandLeg) else (leg.water, leg.heading, leg.current_miles_per_day)
            if not obstacle and case not in known:
                tables.append(self._hexes_a_day(leg))
                known[case], size = size, size + tables[-1].size
            kinds.append(
                HALT if obstacle else LAND if isinstance(leg, LandLeg) else SEA if leg.water == "sea" else INLAND
            )
            bases.append(0 if obstacle else known[case])
        self.rates: Ints = np.rint(np.concatenate(tables) * _UNITS_A_WATCH).astype(np.int64)
        self.kind = np.array([*kinds, HALT], np.int8)
        self.base = np.array([*bases, 0])
        self.length = np.array([*(leg.hexes for leg in self.legs), 1]) * HEX
        self.has_sea, self.has_inland, self.all_sea = SEA in kinds, INLAND in kinds, set(kinds) == {SEA}
        self._forced_days = sorted(override.day for override in trip.weather.overrides if override.day)

    def may_turn(self, day: int) -> bool:
        """Whether a dated override lies within a journey's reach of this day."""
        return bisect_left(self._forced_days, day) < bisect_left(self._forced_days, day + LIMITS.journey_days)

    def _hexes_a_day(self, leg: Leg) -> Floats:
        if isinstance(leg, LandLeg):
            return np.full(len(CONDITIONS), float(1 / (self.party.pace(leg).days or Fraction(1))))
        assert self.load
        if leg.water == "sea":
            miles = sea_miles(self.load.choices(), leg.heading or 0, self.house) + float(leg.current_miles_per_day)
            return np.asarray(np.maximum(0, miles).ravel() / HEX_MILES)
        moving = ~FOUL if self.trip.foul_weather == "shelter" else True
        assert self.trip.boat
        speeds = {each: inland_speed(self.trip.boat.vessel, self.load, leg.water, each) for each in set(CONDITIONS)}
        return np.where(moving, [speeds[each].miles_per_day / HEX_MILES for each in CONDITIONS], 0.0)

    @cached_property
    def _carrying(self) -> tuple[bool, str]:
        assert self.trip.boat
        answer = portage(self.trip.boat, self.trip.bearer_capacity_cn, self.house)
        return answer.in_one_trip, answer.summary

    def _is_portage(self, index: int) -> bool:
        return bool(self.trip.boat and self._wet) and self._wet[0] < index < self._wet[-1]

    def _obstacle(self, index: int, leg: Leg) -> str | None:
        """Why the party cannot take this leg in any weather."""
        if isinstance(leg, LandLeg):
            if self._is_portage(index) and not self._carrying[0]:
                return f"the boat is needed again. {self._carrying[1][:-1]}"
            return self.party.pace(leg).obstacle
        if not (self.trip.boat and self.load):
            return f"{leg} needs a boat, and the party has none"
        if not self.load.legal:
            return f"the boat's load is n{self.load.summary[1:-1]}"
        if leg.water in ("upriver", "downriver") and not self.trip.boat.vessel.river_craft:
            return f"the {self.trip.boat.vessel} cannot go on a river"
        return None

    @cached_property
    def hopeless(self) -> list[bool]:
        """For each leg, whether no day without a dated override can move the party or end its journey."""
        usual = np.array(sorted(self.weather.usual_conditions()) if self.has_inland else [0])
        odds = self.weather.winds.watch_odds() if self.has_sea else np.zeros((len(WINDS), 1))
        lose = self.house.unfinished_hex == "lose"
        # A boat that cannot finish a hex then never launches, so it never rolls either.
        rolls = not lose and self.trip.foul_weather == "press_on" and self.safe_face is not None and FOUL[usual].any()
        least = _UNITS_A_WATCH - SLACK if lose else 1

        def no_headway(kind: int, base: int) -> bool:
            if kind == SEA:
                return not (self.rates[base + np.flatnonzero(odds)].any() or odds[HURRICANE].any())
            return kind == HALT or (kind == INLAND and not rolls and self.rates[base + usual].max() < least)

        cases = list(zip(self.kind.tolist(), self.base.tolist(), strict=True))
        verdicts = {case: no_headway(*case) for case in set(cases)}
        return [verdicts[case] for case in cases]

    def why_stuck(self, leg: int) -> str:
        return self.obstacles[leg] or f"no weather that this sky can bring gives any headway on {self.legs[leg]}"

    def steps(self) -> list[Step]:
        """How the party moves on each kind of ground, and the rulings that the trip leans on."""
        steps = list(self.load.steps) if self.load and self._wet else []
        for leg in {leg.ground: leg for leg in self.legs if isinstance(leg, LandLeg)}.values():
            steps += self.party.pace(leg).steps
        if any(self._is_portage(index) for index in np.flatnonzero(self.kind == LAND).tolist()):
            steps.append(Step("carrying", self._carrying[1]))
        if self.has_inland:
            choice = "shelters" if self.trip.foul_weather == "shelter" else "presses on"
            steps.append(Step("shelter", f"On rivers and lakes the party {choice} in inclement weather."))
        if self.load and (self.has_sea or (self.has_inland and self.trip.foul_weather == "press_on")):
            check = stability_check(self.load.stability, INCLEMENT, None, self.house)
            steps += check.steps[-1:] if check.check_required else []
        if self.has_sea:
            steps.append(Step("sea-speed", "At sea each watch covers a third of a day at its own wind."))
        if self.has_inland or LAND in self.kind:
            steps.append(unfinished_hex_step(self.house))
        return steps + self.weather.steps()
