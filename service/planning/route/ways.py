"""A way to a goal for a party as it stands, or what is in the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from service.errors import check_limit
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP, hex_array
from service.planning.route.leads import Bounds, Lead, setting_out
from service.planning.route.windows import DeadEnd, quickest
from service.rules.answer import Step
from service.rules.rivers import WaterLeg
from service.travel.mover import BY_BOAT, ON_FOOT, Mover
from service.travel.place import first_obstacle
from service.travel.state import By, State
from service.words import spoken


@dataclass
class NoWay:
    stop: int
    """An index of the stops."""
    obstacle: Hex
    text: str
    step: Step


def ways_to_try(state: State, mover: Mover, open_sea: bool, only: By | None = None) -> list[Bounds]:
    """A boat that rolls Stability keeps off the open sea if there is another way."""
    beaches = any(boat.vessel.stability is not None for boat in state.boats)
    cautious = beaches and not open_sea and mover.passages.has_open_sea
    return [Bounds("coast", only), Bounds("open_sea", only)] if cautious else [Bounds("open_sea", only)]


def find_way(mover: Mover, state: State, stops: Sequence[Hex], ways: Sequence[Bounds], pointer: str) -> Lead | NoWay:
    """By the first of the ways that gets there."""
    check_limit(mover.passages.atlas.terrain.size * len(stops), "stops times hexes", "stops_times_hexes", pointer)
    for way in ways:
        if isinstance(found := quickest(setting_out(mover, state), stops, way), Lead):
            return found
    assert isinstance(found, DeadEnd)
    return _what_is_in_the_way(mover, found, stops[found.stop], way)


def open_sea_warning(lead: Lead, ways: Sequence[Bounds]) -> list[str]:
    """For a riverboat that had to leave the coast."""
    exposed = any(
        isinstance(each.leg, WaterLeg) and each.leg.open_sea and each.mobility.rolls_stability
        for each in lead.stretches
    )
    return ["There is no way but over the open sea, where a boat cannot shelter."] if exposed and len(ways) > 1 else []


def _what_is_in_the_way(mover: Mover, end: DeadEnd, goal: Hex, way: Bounds) -> NoWay:
    """What stands just beyond the nearest that the party can get."""
    layout, search, target = mover.passages.layout, end.search, hex_array([goal])
    nearest = end.leads[0]
    for tree in search.trees(search.fetching(end.leads), None):
        if (nodes := np.flatnonzero(tree.times < inf)).size:
            distances = layout.distance(search.window.hexes(tree.network.cells(nodes)), target)
            if distances.min() < layout.distance(hex_array([nearest.place.hex]), target)[0]:
                nearest = tree.lead(int(nodes[distances.argmin()]))
    place, around = nearest.place, layout.neighbours(nearest.place.hex)
    blocker = around[int(np.hypot(*(layout.centres(hex_array(around)) - layout.centres(target)).T).argmin())]
    terrain, at, wet = mover.passages.terrain_of(blocker), hex_name(blocker), mover.passages.is_water(blocker)
    stretches = list(mover.step(place, blocker, BY_BOAT.upper() if wet else ON_FOOT))
    reason = first_obstacle(stretches) or way.hindrance
    if terrain == OFF_MAP:
        why = reason
    elif way.only == "boat" and (unfit := mover.afloat(place).unfit):
        why = unfit
    elif wet:
        if not stretches[-1].mobility.boats:
            lack = mover.fleet.unfit or "the boat cannot be carried there"
            reason = lack if place.moorings else "the party has no boat"
        why = f"there is {'sea' if terrain == 'sea' else 'a lake'} at {at}, and {reason}"
    else:
        why = f"{spoken(terrain)} at {at} cannot be entered, as {reason}"
    step = Step(
        "water-needs-a-boat" if wet else "fair-weather-routes",
        f"The nearest that the party can get is {hex_name(place.hex)}.",
    )
    return NoWay(end.stop, blocker, why, step)
