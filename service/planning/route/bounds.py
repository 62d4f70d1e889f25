"""What a way must keep to, and what it would rather."""

from typing import NamedTuple

from service.maps.grid import Hex
from service.rules.legs import LandLeg
from service.travel.boat_news import is_laden
from service.travel.mobility import Leg, Mobility
from service.travel.state import By, Plan, State, Way
from service.travel.steps import MapCourse

_DREAD_OF_GETTING_LOST = 6
"""For the surer way, a step counts once more for each sixth of a chance of getting lost in it."""


class Bounds(NamedTuple):
    """By boat alone, the party walks only out of the water and into the first hex of land."""

    way: Way
    only: By | None = None
    keeps: tuple[int, ...] = ()
    """The boats that must be at hand in the end."""
    leaves_boats_at: Hex | None = None
    surely_with: int | None = None
    """For the surer way, the party's `survival`."""
    foot_weight: int = 1
    """How many days a day on foot counts for."""

    @property
    def hindrance(self) -> str:
        """Why a way ends at a step that could be taken."""
        if self.only:
            return f"the order keeps the party {'on foot' if self.only == 'foot' else 'to its boats'}"
        return "it leads no further" if self.way == "open_sea" else f"the order keeps the party to the {self.way}"

    @property
    def has_weights(self) -> bool:
        """Otherwise every `weight` is 1, and a search need not ask."""
        return self.foot_weight > 1 or self.surely_with is not None

    def weight(self, leg: Leg, mobility: Mobility, is_onward: bool = True) -> float:
        """What a search multiplies a leg's days by. Where hexes must fit in a day, it needs the true ones."""
        if mobility.loses or not isinstance(leg, LandLeg):
            return 1
        if self.surely_with is None or not is_onward:
            return self.foot_weight
        straying = mobility.party.chance_of_straying(leg, self.surely_with)
        return self.foot_weight * (1 + _DREAD_OF_GETTING_LOST * float(straying))


def in_order_of_choice(course: MapCourse, state: State, plan: Plan, open_sea: bool) -> list[Bounds]:
    """Laden boats are kept if any way keeps them. After that, a boat that rolls Stability keeps off the open sea."""
    is_cautious = course.prices.fleet.rolls_stability and not open_sea and course.passages.has_open_sea
    ways: list[Way] = [plan.way] if plan.way else ["coast", "open_sea"] if is_cautious else ["open_sea"]
    at_hand = () if plan.leaves_boats_at == state.hex else state.boats_at_hand
    laden = tuple(number for number in at_hand if is_laden(state.boats[number]))
    survival = state.survival if plan.surely else None
    choices = [laden, ()] if laden else [()]
    return [Bounds(way, plan.keeps_to, keeps, plan.leaves_boats_at, survival) for keeps in choices for way in ways]


def rest_weights(course: MapCourse) -> list[int]:
    """A forced march's rests fall alike on every way on foot. Against a boat they tell, so both are searched."""
    rest_days = course.prices.walking.party.ordered.rest_days
    return [1, 1 + rest_days] if rest_days and course.prices.fleet.boats else [1]
