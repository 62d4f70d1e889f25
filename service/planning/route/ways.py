"""A way to a goal for a party as it stands, or what is in the way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order

from service.arrays import Flags
from service.errors import check_limit
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF, OFF_MAP, hex_array
from service.maps.passages import Passages
from service.planning.route.bounds import Bounds, in_order_of_choice, rest_weights
from service.planning.route.so_far import WaySoFar, setting_out
from service.planning.route.windows import DeadEnd, quickest
from service.rules.answer import Step
from service.rules.rivers import WaterLeg
from service.travel.events import Events
from service.travel.fair import fair_days
from service.travel.state import Plan, State
from service.travel.steps import BY_BOAT, ON_FOOT, MapCourse
from service.travel.stretch import first_obstacle
from service.words import spoken


@dataclass
class Found:
    way: WaySoFar
    warnings: list[str]


@dataclass
class NoWay:
    stop: int
    """An index of the plan's stops."""
    obstacle: Hex
    text: str
    step: Step


@dataclass
class NotFound:
    why: Callable[[], NoWay]
    """It takes another search, so it is only found out if it is to be told."""


def find_way(course: MapCourse, state: State, plan: Plan, open_sea: bool, pointer: str) -> Found | NotFound:
    """Through the plan's stops, within the first bounds that allow it."""
    stops, choices = [*plan.via, plan.to], in_order_of_choice(course, state, plan, open_sea)
    check_limit(course.passages.atlas.terrain.size * len(stops), "stops times hexes", "stops_times_hexes", pointer)
    start = setting_out(course, state)
    for bounds in choices:
        found = [quickest(start, stops, bounds._replace(foot_weight=each)) for each in rest_weights(course)]
        if ways := [way for way in found if isinstance(way, WaySoFar)]:
            way = min(ways, key=lambda way: fair_days(state, way.stages) or 0) if len(ways) > 1 else ways[0]
            return Found(way, _open_sea_warning(way, bounds) if bounds.way != choices[0].way else [])
    dead_end = found[0]
    assert isinstance(dead_end, DeadEnd)
    return NotFound(partial(_what_is_in_the_way, course, dead_end, stops[dead_end.stop], bounds))


def _open_sea_warning(way: WaySoFar, bounds: Bounds) -> list[str]:
    """For a riverboat that had to leave the coast."""
    stretches = {stage.stretch for stage in way.stages if stage.stretch.mobility.rolls_stability}
    if not any(isinstance(each.leg, WaterLeg) and each.leg.open_sea for each in stretches):
        return []
    for_the_cargo = " for the cargo" if bounds.keeps else ""
    return [f"There is no way{for_the_cargo} but over the open sea, where a boat cannot shelter."]


def _last_step_toward(window: Passages, reached: Flags, goal: Hex) -> tuple[int, int] | None:
    """The cell in reach that is fewest steps from the goal over any ground, and the cell after it. None if cut off."""
    around, is_on_map = window.around, window.terrain != OFF
    cells, sides = (is_on_map[:, None] & is_on_map[around] & ~reached[:, None]).nonzero()
    steps = csr_array((np.ones(cells.size), (cells, around[cells, sides])), (reached.size, reached.size))
    order, nearer_the_goal = breadth_first_order(steps, window.cell(*goal))
    in_reach = order[reached[order]]
    return (in_reach.item(0), nearer_the_goal.item(in_reach[0])) if in_reach.size and not reached[order[0]] else None


def _nearest_approach(end: DeadEnd, goal: Hex) -> tuple[WaySoFar, Hex]:
    """The way to the nearest that the party can get, and the hex beyond it."""
    search, window, layout = end.search, end.search.window, end.search.window.layout
    trees, reached = list(search.trees(end.ways)), np.zeros(search.graph.size, bool)
    reached[window.cell(*end.ways[0].end.hex)] = True
    for tree in trees:
        reached[search.graph.cells(np.flatnonzero(tree.times < inf))] = True
    if step := _last_step_toward(window, reached, goal):
        nearest, blocker = map(tuple, window.hexes(np.array(step)).tolist())
    else:
        hexes, target = window.hexes(np.flatnonzero(reached)), hex_array([goal])
        nearest = tuple(hexes[layout.distance(hexes, target).argmin()].tolist())
        around = layout.neighbours(nearest)
        around = [at for at in around if not window.holds(at)] or around
        blocker = around[int(np.hypot(*(layout.centres(hex_array(around)) - layout.centres(target)).T).argmin())]
    if nearest == end.ways[0].end.hex:
        return end.ways[0], blocker
    return next(way for tree in trees for way in tree.ways_to(nearest)), blocker


def _what_is_in_the_way(course: MapCourse, end: DeadEnd, goal: Hex, bounds: Bounds) -> NoWay:
    way, blocker = _nearest_approach(end, goal)
    state, terrain, is_water = way.end, course.passages.terrain_of(blocker), course.passages.is_water(blocker)
    stages = course.rehearse_step(state.copy(), blocker, BY_BOAT.upper() if is_water else ON_FOOT, Events())
    reason, fleet = first_obstacle(stages) or bounds.hindrance, course.prices.fleet
    if terrain == OFF_MAP:
        why = reason
    elif bounds.only == "boat" and (unfit := course.afloat(state).unfit):
        why = unfit
    elif is_water:
        if bounds.leaves_boats_at and state.moorings:
            reason = "the order leaves the boats behind"
        elif not stages[-1].stretch.mobility.boats:
            reason = (fleet.unfit or "the boat cannot be carried there") if state.moorings else "the party has no boat"
        why = f"there is {'sea' if terrain == 'sea' else 'a lake'} at {hex_name(blocker)}, and {reason}"
    else:
        why = f"{spoken(terrain)} at {hex_name(blocker)} cannot be entered, as {reason}"
    rule = "water-needs-a-boat" if is_water else "fair-weather-routes"
    return NoWay(end.stop, blocker, why, Step(rule, f"The nearest that the party can get is {hex_name(state.hex)}."))
