"""A way that was found, as legs for a journey, camps and sums."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise
from math import ceil
from typing import Annotated

from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex
from service.rules.answer import Step
from service.rules.overland import LandLeg, distinct, time_after
from service.rules.wind import bearing
from service.travel.mobility import Leg
from service.travel.place import MapStretch
from service.travel.prices import Going
from service.travel.state import ZERO
from service.words import count

_MOST_CAMPS = LIMITS.journey_days


@dataclass
class Camp:
    """Where a night is spent, in fair weather."""

    night: int
    step: Annotated[int, "The index in `hexes` of the last hex fully entered."]
    into_next: Annotated[float, "How much of the next hex is crossed, from 0."]


def goings_of(stretches: list[MapStretch]) -> list[Going]:
    """One for each hex entered. A ford or a bridge is counted in the step that entered its hex."""
    entries = [stretch for stretch in stretches if stretch.kind == "onward"]
    goings = [entry.going for entry in entries]
    for index, (entry, onward) in enumerate(pairwise(entries)):
        if entry.going.walking_on and onward.end.by == "foot" and onward.end.hex != entry.start.hex:
            goings[index] = entry.going.walking_on
    return goings


def legs_of(goings: list[Going], hexes: list[Hex], labels: dict[Hex, str], has_boats: bool) -> list[Leg]:
    """Like steps in a row make one leg, which ends at any named place."""

    @cache
    def leg(going: Going, hexes: int, label: str | None) -> Leg:
        if isinstance(going.leg, LandLeg) and has_boats and not going.mobility.boats:
            return replace(going.leg, hexes=hexes, label=label, without_boat=True)
        return replace(going.leg, hexes=hexes, label=label)

    legs, run = [], 0
    for going, following, at in zip(goings, [*goings[1:], None], hexes, strict=False):
        run += 1
        alike = following is going or (
            following and following.mobility is going.mobility and following.leg == going.leg
        )
        if at in labels or not alike:
            legs.append(leg(going, run, labels.get(at)))
            run = 0
    return legs


def camps_of(goings: list[Going]) -> list[Camp]:
    camps: list[Camp] = []
    time, step = ZERO, 0
    for going, like in groupby(goings):
        hexes, days, start, whole = len(list(like)), going.days, time, going.mobility.whole_hexes_only(going.leg)
        assert days
        time = time_after(time, hexes, days, going.mobility.house) if whole else time + hexes * days
        for night in range(len(camps) + 1, min(_MOST_CAMPS + 1, ceil(time))):
            done = (night - start) / days
            if whole and done:
                done = ZERO + (1 - start % 1) // days + (night - start // 1 - 1) * (1 // days)
            camps.append(Camp(night, step + done // 1, round(float(done % 1), 4)))
        step += hexes
    return camps


def prices_of(goings: list[Going]) -> list[Step]:
    land = [going for going in dict.fromkeys(goings) if isinstance(going.leg, LandLeg)]
    return distinct(step for going in land for step in going.mobility.party.pace(going.leg).steps)  # type: ignore[arg-type]


def _ground(going: Going) -> tuple[str, str]:
    """The rule that a kind of going comes under, and its name."""
    leg = going.leg
    if isinstance(leg, LandLeg) and leg.river_crossings:
        return "map-crossing", f"{leg}, {'over a bridge' if leg.bridge else 'with a ford'}"
    if isinstance(leg, LandLeg) or not going.days:
        return "fair-weather-routes", str(leg)
    heading = "" if leg.heading is None else f" heading {bearing(leg.heading)}"
    return "fair-weather-routes", f"{leg}{heading}, at {count(leg.miles_a_hex / going.days, 'mile')} a day"


def sums_of(goings: list[Going]) -> list[Step]:
    """The hexes and days of each kind of going."""
    hexes, days = Counter[tuple[str, str]](), dict[tuple[str, str], Fraction]()
    for going, number in Counter(goings).items():
        hexes[kind := _ground(going)] += number
        days[kind] = days.get(kind, ZERO) + number * (going.days or ZERO)
    return [
        Step(rule, f"{count(number, 'hex')} of {ground}: {count(days[rule, ground], 'day')}.")
        for (rule, ground), number in hexes.items()
    ]


def afloat_and_carried(goings: list[Going]) -> tuple[int, int]:
    """The hexes by boat, and those over which a boat is carried before it is last used."""
    afloat = [index for index, going in enumerate(goings) if not isinstance(going.leg, LandLeg)]
    ashore = [going.mobility for going in goings[: max(afloat, default=0)] if isinstance(going.leg, LandLeg)]
    return len(afloat), sum(bool(mobility.boats and not mobility.why_not_carried) for mobility in ashore)
