"""Storms, gales and hurricanes, and repairs after them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from service.rules.answer import Answer, Step
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.loading import Load, load_boat
from service.rules.sailing import normal_miles
from service.rules.stability import stability_check
from service.rules.stowage import cattle_steps, divide_up
from service.rules.vessels import Boat, Vessel
from service.rules.wind import GALE, HURRICANE, STORM, WATCH_HOURS, WIND_BANDS, WINDS, bearing, wind_band
from service.words import count, percent, sentence, series

TURN_MINUTES = 10
TURNS_PER_HOUR = 60 // TURN_MINUTES
HURRICANE_TURNS = {face: 1 + face for face in range(1, 5)}
_DRIFT_DEGREES = {1: 0, 2: 60, 3: 120, 4: -60, 5: -120, 6: 180}
_WRECK_PERCENT = 75

Faces = Callable[[str], int]
"""Gives the next face of the named roll."""


@dataclass(frozen=True)
class Exposed:
    name: str | None = None
    save: int = 15


@dataclass
class Casualty:
    """What a hurricane did to someone on deck."""

    name: str
    damage: int
    blown_feet: Annotated[int, "How high they were thrown; 0 if they held on. Falling damage is the table's rule."]
    blown_chance: Fraction


@dataclass
class Drift:
    """Where a hurricane carries a vessel."""

    heading: Annotated[int, "Degrees clockwise from north."]
    miles: int


@dataclass
class Period:
    """An hour of storm or gale, or a turn of hurricane."""

    name: str
    strength: int
    hull_damage: int


@dataclass
class StormOdds:
    """The chances before any die was rolled."""

    mean_hull_damage: Annotated[Fraction, "For a vessel that stays afloat to the end."]
    sunk: Fraction
    shipped_water: Annotated[Fraction, "Of staying afloat and shipping water."]
    wrecked: Fraction
    capsized: Annotated[Fraction, "On a riverboat's Stability roll, which is made once a day and not here."]


@dataclass
class Storm(Answer):
    """What a storm did."""

    hull_damage: int
    hull_points_left: Annotated[int | None, "Null when the hull points are not known."]
    shipped_water: bool
    sunk: bool
    wrecked: bool
    found_harbour: bool
    hurricane_turns: Annotated[int, "0 outside a hurricane."]
    drift: Drift | None
    exposed: list[Casualty]
    timeline: list[Period]
    odds: StormOdds

    def highlights(self) -> list[str]:
        return [step.text for step in self.steps[-6:]]


def timetable(strength: int, hours: int | Fraction, turns: int) -> list[int]:
    """The strength of each period that does damage: full hours, and a hurricane's turns after its first hour."""
    if strength < HURRICANE:
        return [strength] * (hours // 1)
    return [GALE] + [HURRICANE] * turns + [GALE] * ((hours * TURNS_PER_HOUR - turns) // TURNS_PER_HOUR - 1)


def damage_dice(periods: Sequence[int]) -> tuple[int, int]:
    """The hull damage of these periods, as fixed points and a number of d3s."""
    fixed = periods.count(STORM)
    return fixed, 2 * (len(periods) - fixed)


def water_percent(vessel: Vessel, strength: int) -> int:
    return 10 if not vessel.galley else 40 if strength == HURRICANE else 20


def sink_percent(vessel: Vessel, strength: int) -> int:
    return 80 if vessel.galley and strength == HURRICANE else 0


def drift(vessel: Vessel, load: Load, heading: int, face: int) -> Drift:
    """Three days' normal distance. A hurricane needs no crew, so an illegal load drifts at the listed speed."""
    inches = load.speed_inches or vessel.sail_inches or vessel.slow_inches or 0
    return Drift((heading + _DRIFT_DEGREES[face]) % 360, 3 * normal_miles(inches))


def _chance_under(points: int, d3s: int) -> Fraction:
    """The chance that so many d3s total less than `points`, by inclusion and exclusion."""
    spare = min(points - 1 - d3s, 2 * d3s)
    ways = sum((-1) ** k * comb(d3s, k) * comb(spare - 3 * k + d3s, d3s) for k in range(spare // 3 + 1))
    return Fraction(ways, 3**d3s)


def _odds(
    vessel: Vessel, strength: int, hours: int | Fraction, hull: int | None, land: bool, capsize: Fraction
) -> StormOdds:
    lengths = HURRICANE_TURNS.values() if strength == HURRICANE else [0]
    dice = [damage_dice(timetable(strength, hours, turns)) for turns in lengths]
    mean = Fraction(sum(fixed + 2 * d3s for fixed, d3s in dice), len(dice))
    afloat = Fraction(100 - sink_percent(vessel, strength), 100)
    if hull is not None:
        afloat *= sum(_chance_under(hull - fixed, d3s) for fixed, d3s in dice) / Fraction(len(dice))
    wrecked = afloat * _WRECK_PERCENT / 100 if land else Fraction(0)
    return StormOdds(mean, 1 - afloat, afloat * water_percent(vessel, strength) / 100, wrecked, capsize)


def _casualty(person: Exposed, number: int, turns: int, faces: Faces, steps: list[Step]) -> Casualty:
    name = person.name or f"person {number}"
    if not turns:
        return Casualty(name, 0, 0, Fraction(0))
    damage, save = sum(faces("exposure") for _ in range(2 * turns)), faces("save")
    feet = 0 if save >= person.save else 10 * faces("blown_height")
    fate = f"is thrown {feet} feet up" if feet else "holds on"
    text = f"{name} takes {2 * turns}d3 = {damage}, rolls {save} to save against {person.save}, and {fate}"
    steps.append(Step("blown-away", sentence(text)))
    return Casualty(name, damage, feet, Fraction(min(20, person.save - 1), 20))


def weather_storm(
    faces: Faces,
    boat: Boat,
    strength: int,
    hours: int | Fraction = WATCH_HOURS,
    heading: int = 0,
    hull_points: int | None = None,
    land_in_path: bool = False,
    exposed: Sequence[Exposed] = (),
    house_rules: HouseRules = BY_THE_BOOK,
) -> Storm:
    """Play out a storm, gale or hurricane. The dice stop when the vessel sinks."""
    vessel, hull = boat.vessel, hull_points or boat.vessel.hull_points
    load, steps = load_boat(boat, house_rules), cattle_steps(boat.animals, house_rules)
    hurricane = strength == HURRICANE
    turns = HURRICANE_TURNS[faces("hurricane_turns")] if hurricane else 0
    if hurricane:
        steps.append(Step("hurricane", f"An hour of gale, 1+1d4 = {turns} turns of hurricane, then gale again."))

    def chance(roll: str, rule: str, limit: int, event: str) -> bool:
        face = faces(roll)
        steps.append(Step(rule, f"{event} on {limit} or less of d100: rolled {face}."))
        return face <= limit

    timeline: list[Period] = []
    damage, turn, sunk = 0, 0, False
    for number, period in enumerate(timetable(strength, hours, turns), 1):
        fixed, d3s = damage_dice([period])
        points = fixed + sum(faces("hull_damage") for _ in range(d3s))
        turn += period == HURRICANE
        timeline.append(Period(f"turn {turn}" if period == HURRICANE else f"hour {number - turn}", period, points))
        damage += points
        sunk = hull is not None and damage >= hull
        if not sunk and period == HURRICANE and turn == turns and vessel.galley:
            sunk = chance("sink", "hurricane", sink_percent(vessel, strength), "A galley sinks")
        if sunk:
            break
    sums = " + ".join(str(period.hull_damage) for period in timeline) or "no full hour"
    steps.append(Step("storm-damage", f"Hull damage: {sums} = {damage}{f' of {hull}' if hull else ''}."))

    limit = water_percent(vessel, strength)
    shipped = not sunk and chance("ship_water", "shipping-water", limit, f"The {vessel} ships water")
    carried = drift(vessel, load, heading, faces("drift")) if hurricane and not sunk else None
    ashore = carried is not None and land_in_path
    wrecked = ashore and chance("wreck", "running-before-the-gale", _WRECK_PERCENT, "Driven ashore, it is wrecked")
    people = [_casualty(person, number, turn, faces, steps) for number, person in enumerate(exposed, 1)]
    upright = stability_check(load.stability, WIND_BANDS[wind_band(strength, house_rules)], None, house_rules)
    odds = _odds(vessel, strength, hours, hull, hurricane and land_in_path, upright.capsize_chance)
    text = f"The odds were {percent(odds.sunk)} to sink and {percent(odds.shipped_water)} to ship water."
    steps.append(Step("storm-damage", text))

    fates = [f"takes {count(damage, 'hull point')} of damage", "sinks" if sunk else "ships water" if shipped else ""]
    fates.append(f"is carried {carried.miles} miles toward {bearing(carried.heading)}" if carried else "")
    fates.append("is wrecked" if wrecked else "finds harbour" if ashore else "")
    summary = f"In the {WINDS[strength].name} the {vessel} {series(filter(None, fates))}."
    if upright.check_required and not sunk:
        steps.append(Step("ships", f"A riverboat keeps its daily Stability roll at sea. {upright.summary}"))
        summary = f"{summary[:-1]}; it must also make the day's Stability roll ({percent(odds.capsized)} to capsize)."
    left = None if hull is None else max(0, hull - damage)
    harbour = ashore and not wrecked
    return Storm(summary, steps, damage, left, shipped, sunk, wrecked, harbour, turns, carried, people, timeline, odds)


@dataclass
class Repair(Answer):
    """How long repairs take."""

    turns: int
    minutes: int


def repair(hull_damage: int, repair_crew: int = 1) -> Repair:
    """Each hand restores a hull point a turn, and the water is gone when the damage is."""
    turns = divide_up(hull_damage, repair_crew)
    text = f"{count(hull_damage, 'hull point')} ÷ {count(repair_crew, 'hand')} = {count(turns, 'turn')}, rounded up."
    summary = f"Repairs take {count(turns, 'turn')} ({turns * TURN_MINUTES:,} minutes), and then the water is out."
    return Repair(summary, [Step("repair", text)], turns, turns * TURN_MINUTES)
