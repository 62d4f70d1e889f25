"""Where a party and its boats are, and when. A client keeps this and sends it back; the service keeps nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from service.errors import InputError
from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex
from service.rules.overland import ONE_WALKER, Member
from service.rules.vessels import Boat
from service.words import ordinal

STATE_VERSION = 1
ZERO = Fraction(0)
_FINEST = 10**6

By = Literal["foot", "boat"]
Way = Literal["land", "coast", "open_sea"]


def tidy(part: Fraction) -> Fraction:
    """Fractions stay exact until they are finer than a millionth, so that they cannot grow without end."""
    return part if part.denominator <= _FINEST else part.limit_denominator(_FINEST)


@dataclass(frozen=True)
class Craft(Boat):
    """A boat in play."""

    hull_damage: int = 0
    shipped_water: bool = False
    bailing: Annotated[int | None, "Turns for one hand to heave the water out; null for as many as `hull_damage`."] = (
        None
    )
    hex: Annotated[Hex | None, "Where it waits; null while it is with the party."] = None
    stranded: Annotated[bool, "Whether it waits away from any water."] = False

    @property
    def water(self) -> int:
        """The turns of bailing that are left."""
        return (self.bailing or self.hull_damage or 1) if self.shipped_water else 0

    def check_afloat(self, pointer: str) -> None:
        if (hull := self.vessel.hull_points) and self.hull_damage >= hull:
            message = f"The {self.vessel} has {hull:,} hull points, and would have sunk with this much damage."
            raise InputError(message, f"{pointer}/hull_damage")

    def with_harm(self, hull_damage: int, water: int) -> Self:
        """A vessel with no hull points takes water, and no damage."""
        hull_damage = hull_damage if self.vessel.hull_points else 0
        bailing = water if water and water != hull_damage else None
        return replace(self, hull_damage=hull_damage, shipped_water=water > 0, bailing=bailing)


def boat_names(boats: Sequence[Boat]) -> list[str]:
    """'Otter', 'the canoe', or among several of a kind 'the 2nd canoe'."""
    kinds, so_far, names = Counter(boat.vessel.id for boat in boats), Counter[str](), []
    for boat in boats:
        so_far[kind := boat.vessel.id] += 1
        names.append(boat.name or f"the {ordinal(so_far[kind]) + ' ' if kinds[kind] > 1 else ''}{boat.vessel}")
    return names


@dataclass(frozen=True)
class Plan:
    """The rest of an order. With `to` alone, the way is found when the party goes on."""

    to: Hex
    order: Annotated[Literal["go", "step"], "Only `go` stops at an encounter."] = "go"
    via: Annotated[Sequence[Hex], "The stops still to be made."] = ()
    way: Way | None = None
    keeps_to: Annotated[By | None, "The `by` of a `go`."] = None
    hexes: Annotated[Sequence[Hex], "The hexes still to be entered."] = ()
    by: Annotated[
        str,
        "A letter a hex: `f` on foot, `b` by boat, `d` adrift. A capital first takes up the boats that wait there.",
    ] = ""


@dataclass(kw_only=True)
class State:
    """A party at one moment. A journey has no map, and uses only the time, the party and its boats."""

    version: int = STATE_VERSION
    day: int = 1
    time: Annotated[Fraction, "The part of the day that is gone."] = ZERO
    days_taken: Annotated[int, "Nights since setting out."] = 0
    hex: Annotated[Hex, "The last hex fully entered."] = (0, 0)
    toward: Annotated[Hex | None, "The neighbour that the party is part-way into."] = None
    into_hex: Annotated[Fraction, "How far into it."] = ZERO
    by: Annotated[By | None, "How the party last moved."] = None
    came_from: Annotated[Hex | None, "The hex before this one. Going back to it crosses no river."] = None
    ford_left: Annotated[Fraction, "How much of this hex's ford is still to be paid by those who walk on."] = ZERO
    party: Sequence[Member] = ONE_WALKER
    boats: Sequence[Craft] = ()
    rations: Annotated[int | None, "Person-days of food; null for not counted."] = None
    people: Annotated[int | None, "Who eats. Null for the party's members or all aboard, whichever are more."] = None
    rest_until: Annotated[int | None, "The dawn on which a rest that was cut short ends."] = None
    faced: Annotated[Sequence[str], "Today's risks that have been rolled for: `stability`, and a storm's watch."] = ()
    plan: Plan | None = None
    trail: Annotated[str, "The hexes entered: each run is a hex, then the side that each step left by."] = ""
    revealed: Annotated[Sequence[str], "The names that the players know."] = ()

    def copy(self) -> "State":
        """Several times as fast as `copy.copy`, which counts since each day makes one."""
        twin = object.__new__(State)
        vars(twin).update(vars(self))
        return twin

    def days_until(self, deadline: int | None) -> int | None:
        """From today to that day, both included."""
        return deadline and deadline - self.day + 1

    @property
    def most_days(self) -> int:
        """That one request may play. Each boat meets each storm, so many boats get fewer."""
        return min(LIMITS.journey_days, LIMITS.boats_times_days // max(1, len(self.boats)))

    @property
    def mouths(self) -> int:
        return max(len(self.party), sum(boat.people for boat in self.boats)) if self.people is None else self.people
