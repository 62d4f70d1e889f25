"""A party and the boats with it: the price of any ground, or what stands in the way.

Days, routes and forecasts all ask here. For the price of land, this and a route's search ask the Party.
"""

from collections.abc import Collection, Sequence
from functools import cache, cached_property, lru_cache
from math import fsum

from service.exact import Fraction, read_fraction
from service.rules.advice import advise
from service.rules.answer import Step
from service.rules.crossings import missing_room
from service.rules.house import HouseRules
from service.rules.legs import LandLeg
from service.rules.loading import Choices, Load, load_boat
from service.rules.party import Party
from service.rules.portage import Portage, portage
from service.rules.rivers import BoatSpeed, Condition, InlandWater, WaterLeg, inland_speed
from service.rules.sailing import POINTS_OF_SAIL, best_run, point_of_sail, with_current
from service.rules.vessels import Boat
from service.rules.wind import BECALMED, DIRECTIONS, WINDS, bearing
from service.travel.passengers import seated
from service.travel.setting import Setting
from service.travel.state import ZERO, boat_names, tidy
from service.words import count, figure, sentence

Leg = LandLeg | WaterLeg
ADRIFT_MILES = 6
_POINTS = len(POINTS_OF_SAIL)


@lru_cache(maxsize=256)
def _sea_runs(choices: Choices, swamped: bool, house: HouseRules) -> list[Fraction]:
    """Miles a day through the water, for each strength of wind and in that each point of sail."""
    return [best_run(choices, wind.strength, point, swamped, house)[0] for wind in WINDS for point in range(_POINTS)]


@lru_cache(maxsize=256)
def _flotilla_rates(
    boats: frozenset[tuple[Choices, bool]], current: int | Fraction, hex_miles: int | Fraction, house: HouseRules
) -> list[Fraction]:
    """The same in hexes a day, for boats that keep together."""
    runs = [_sea_runs(choices, swamped, house) for choices, swamped in boats]
    return [with_current(min(miles), current) / hex_miles for miles in zip(*runs, strict=True)]


@cache
def _points_of_sail(heading: int) -> list[int]:
    """By where the wind is from."""
    return [point_of_sail(heading, wind_from) for wind_from in range(len(DIRECTIONS))]


def is_sea(leg: Leg) -> bool:
    return isinstance(leg, WaterLeg) and leg.water == "sea"


class Mobility:
    """`numbers` picks the boats that are with the party. They keep together, at the speed of the slowest."""

    def __init__(
        self,
        setting: Setting,
        party: Party,
        boats: Sequence[Boat],
        numbers: tuple[int, ...],
        people: int,
        adrift: bool = False,
    ) -> None:
        self.setting, self.house, self.party = setting, setting.house_rules, party
        self._all_boats, self.numbers, self._people, self.adrift = boats, numbers, people, adrift
        self.boats = seated({number: boats[number] for number in numbers}, people, self.house)
        self.rolls_stability = any(boat.vessel.stability is not None for boat in self.boats.values())
        self.any_sail = any(boat.vessel.sail_inches for boat in self.boats.values())
        self.loses = self.house.unfinished_hex == "lose"
        self._fair_days: dict[tuple[object, ...], Fraction | None] = {}
        self._speeds: dict[tuple[InlandWater, tuple[Condition, ...], bool], list[BoatSpeed]] = {}
        self._at_sea: dict[tuple[object, ...], list[Fraction]] = {}
        self._obstacles: dict[str, str | None] = {}

    @cached_property
    def names(self) -> list[str]:
        return boat_names(self._all_boats)

    @cached_property
    def loads(self) -> dict[int, Load]:
        return {number: load_boat(boat, self.house) for number, boat in self.boats.items()}

    @cached_property
    def portages(self) -> list[Portage]:
        return [portage(boat, self.setting.bearer_capacity_cn, self.house) for boat in self.boats.values()]

    @cached_property
    def why_not_carried(self) -> str | None:
        for number, each in zip(self.numbers, self.portages, strict=True):
            if not each.possible:
                return f"{self.names[number]} cannot be carried"
            if not each.in_one_trip:
                bearers = f"{count(each.loads or 0, 'bearer')}, and its {each.bearers:,}"
                return f"carrying {self.names[number]} takes {bearers} are too few"
        return None

    @cached_property
    def passengers(self) -> int:
        """Those whom the crews do not account for."""
        return sum(boat.people - self._all_boats[number].people for number, boat in self.boats.items())

    @cached_property
    def unfit(self) -> str | None:
        """Why the party cannot embark on any water."""
        for number, load in self.loads.items():
            if not load.legal:
                return self._why_illegal(number)
        return missing_room(self.party.members, self.boats.values(), self.house) if self.boats else None

    def _why_illegal(self, number: int) -> str:
        name, as_given = self.names[number], self._all_boats[number]
        if load_boat(as_given, self.house).legal:
            left_ashore = self.boats[number].people - as_given.people
            room = f"no room aboard for {count(self._people, 'person')}"
            overladen = f"with {count(left_ashore, 'passenger', 'more')}, {name} is overladen"
            return f"there is {room}: {overladen}. If they are fewer, set the head count"
        fix = next((f". {plan.text.removesuffix('.')}" for plan in advise(as_given, self.house).plans), "")
        return f"the load of {name} is not legal{fix}"

    def obstacle(self, leg: Leg) -> str | None:
        """Why the party cannot take this leg in any weather."""
        if isinstance(leg, LandLeg):
            obstacle = self.party.pace(leg).obstacle
            return (
                f"{obstacle} while it carries the boats, which it might leave"
                if obstacle and leg.carrying
                else obstacle
            )
        if self.adrift:
            return None
        if not self.boats:
            return f"{leg} needs a boat, and the party has none{' with it' if self._all_boats else ''}"
        if leg.water not in self._obstacles:
            self._obstacles[leg.water] = self.unfit or self._barred(leg)
        return self._obstacles[leg.water]

    def _barred(self, leg: WaterLeg) -> str | None:
        if leg.water == "sea":
            return None
        for number, boat in self.boats.items():
            if not inland_speed(boat.vessel, self.loads[number], leg.water, ()).propulsion:
                lack = " without enough rowers" if boat.vessel.river_craft else ""
                return f"{self.names[number]} cannot go on a river{lack}"
        return None

    def hexes_a_day(
        self, leg: Leg, conditions: tuple[Condition, ...], strength: int, wind_from: int, swamped: Collection[int] = ()
    ) -> Fraction:
        """In one watch's wind, with water aboard the boats whose numbers are in `swamped`."""
        if isinstance(leg, LandLeg):
            days = self.party.pace(leg).days
            return self.setting.rule_set.weather_share(conditions) / days if days else ZERO
        if self.adrift:
            return with_current(Fraction(ADRIFT_MILES, 1), leg.current_miles_per_day) / leg.miles_a_hex
        if leg.water == "sea":
            return self._sea_rates(leg, swamped)[strength * _POINTS + _points_of_sail(leg.heading or 0)[wind_from]]
        speeds = self._inland(leg.water, conditions, strength == BECALMED)
        return Fraction(speeds[0].miles_per_day, leg.miles_a_hex)

    def _sea_rates(self, leg: WaterLeg, swamped: Collection[int]) -> list[Fraction]:
        if (rates := self._at_sea.get(sea := (leg.current_miles_per_day, leg.hex_miles, *swamped))) is None:
            boats = frozenset((load.choices(), number in swamped) for number, load in self.loads.items())
            rates = self._at_sea[sea] = _flotilla_rates(boats, leg.current_miles_per_day, leg.miles_a_hex, self.house)
        return rates

    def _inland(self, water: InlandWater, conditions: tuple[Condition, ...], becalmed: bool) -> list[BoatSpeed]:
        """Each boat's, the slowest first. Only under sail does a calm matter."""
        if (case := (water, conditions, becalmed and self.any_sail)) not in self._speeds:
            speeds = [inland_speed(boat.vessel, self.loads[number], *case) for number, boat in self.boats.items()]
            self._speeds[case] = sorted(speeds, key=lambda speed: speed.miles_per_day)
        return self._speeds[case]

    def whole_hexes_only(self, leg: Leg) -> bool:
        """Whether a hex of this leg is begun only if it can be finished that day."""
        return self.loses and not is_sea(leg) and not (self.adrift and isinstance(leg, WaterLeg))

    def fair_days(self, leg: Leg) -> Fraction | None:
        """For one hex: in fair weather inland, and at the mean speed at sea. None where there is no headway."""
        if isinstance(leg, LandLeg):
            return self.party.pace(leg).days
        if (water := (leg.water, leg.heading, leg.current_miles_per_day, leg.hex_miles)) not in self._fair_days:
            self._fair_days[water] = self._fair_days_afloat(leg)
        return self._fair_days[water]

    def _fair_days_afloat(self, leg: WaterLeg) -> Fraction | None:
        if self.obstacle(leg):
            return None
        rate = self._mean_at_sea(leg) if leg.water == "sea" else self.hexes_a_day(leg, (), BECALMED + 1, 0)
        return 1 / rate if rate and (rate >= 1 or not self.whole_hexes_only(leg)) else None

    def _mean_at_sea(self, leg: WaterLeg) -> Fraction:
        if self.adrift:
            return self.hexes_a_day(leg, (), 0, 0)
        rates, points = self._sea_rates(leg, ()), _points_of_sail(leg.heading or 0)
        winds = self.setting.usual.winds.items()
        mean = fsum([chance * float(rates[force * _POINTS + points[side]]) for (force, side), chance in winds])
        return tidy(read_fraction(mean))

    def why_not(self, leg: Leg) -> str:
        """Of a leg that has no fair days."""
        slow = "cannot finish a hex in a day" if self.whole_hexes_only(leg) else "makes no headway"
        return self.obstacle(leg) or f"the boat {slow} on {leg}"

    def steps(self) -> list[Step]:
        """How the boats are laden, and how they keep together."""
        if self.adrift:
            craft = "a boat that is unfit" if self.boats else "no boat"
            return [Step("adrift", f"With {craft}, the party makes {ADRIFT_MILES} miles a day through the water.")]
        steps = [step for load in self.loads.values() for step in load.steps]
        if self.passengers:
            text = f"Of {count(self._people, 'person')}, the boats' own figures leave {self.passengers:,} to be seated."
            steps.insert(0, Step("head-count", text))
        if len(self.boats) > 1:
            steps.append(Step("flotilla", f"The {count(len(self.boats), 'boat')} keep to the speed of the slowest."))
        if any(member.horses or member.wheeled for member in self.party.members) and self.boats:
            lack = missing_room(self.party.members, self.boats.values(), self.house)
            steps.append(Step("room-aboard", sentence(lack or "the mounts and wheels have room aboard")))
        return steps

    def price_steps(self, leg: Leg) -> list[Step]:
        """What a hex of this leg costs in fair weather."""
        if isinstance(leg, LandLeg):
            return self.party.pace(leg).steps
        if self.adrift or not (days := self.fair_days(leg)):
            return []
        price = f"{count(leg.miles_a_hex, 'mile')} take {count(days, 'day')}"
        if leg.water != "sea":
            slowest = self._inland(leg.water, (), becalmed=False)[0]
            return [*slowest.steps, Step("water-travel", f"On {leg}, in fair weather, {price}.")]
        current = leg.current_miles_per_day
        set_by = f", with {figure(abs(float(current)))} a day of current {'behind' if current > 0 else 'against'} it"
        speed = f"{count(leg.miles_a_hex / days, 'mile')} a day{set_by if current else ''}"
        text = f"Heading {bearing(leg.heading or 0)}, the mean speed is {speed}: {price}."
        return [Step("currents" if current else "sea-speed", text)]
