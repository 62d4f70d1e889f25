"""Where a party and its boats are, and when. A client keeps this and sends it back; the service keeps nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, Self, TypeVar

from service.errors import InputError
from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex
from service.rules.party import ONE_WALKER, Member
from service.rules.vessels import Boat
from service.words import ordinal

STATE_VERSION = 1
LAST_DAY = 2 * LIMITS.last_day
"""A party may set out on any day that the calendar has, and travel as long again."""
MOST_RATIONS = 1_000_000_000
ZERO, ONE = Fraction(0), Fraction(1)
_MOST_PARTS = 10**6
FINEST = Fraction(1, _MOST_PARTS)
_Part = TypeVar("_Part", bound=int | Fraction)

By = Literal["foot", "boat"]
Way = Literal["land", "coast", "open_sea"]
Moorings = tuple[Hex | None, ...]
"""Where each boat waits; None while it is with the party."""


def tidy(part: _Part) -> _Part | Fraction:
    """Fractions stay exact until they are finer than a millionth, so that they cannot grow without end."""
    return part if part.denominator <= _MOST_PARTS else Fraction(part, 1).limit_denominator(_MOST_PARTS)


@dataclass(frozen=True)
class Hull:
    """The harm that one boat has taken."""

    hull_damage: int = 0
    shipped_water: bool = False
    bailing: Annotated[int | None, "Turns for one hand to heave the water out; null for as many as `hull_damage`."] = (
        None
    )


@dataclass(frozen=True)
class Craft(Hull, Boat):
    """A boat in play."""

    @property
    def water(self) -> int:
        """The turns of bailing that are left."""
        return (self.bailing or self.hull_damage or 1) if self.shipped_water else 0

    @property
    def hull_left(self) -> int | None:
        """None for a vessel with no hull points."""
        return self.vessel.hull_points and self.vessel.hull_points - self.hull_damage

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


@lru_cache(maxsize=256)
def boats_at(moorings: Moorings, at: Hex | None) -> tuple[int, ...]:
    """The numbers of the boats that wait in a hex, or with None of those that are with the party."""
    return tuple(number for number, mooring in enumerate(moorings) if mooring == at)


def taken_up(moorings: Moorings, at: Hex) -> Moorings:
    """With the boats that wait in this hex now with the party."""
    return tuple(None if mooring == at else mooring for mooring in moorings)


def left_behind(moorings: Moorings, at: Hex) -> Moorings:
    """With the party's boats now waiting in this hex."""
    return tuple(mooring or at for mooring in moorings)


@dataclass(frozen=True)
class Plan:
    """The rest of an order. With `to` alone, the way is found when the party goes on."""

    to: Hex
    order: Annotated[Literal["go", "step"], "Without `stop_at`, only `go` stops at an encounter."] = "go"
    via: Annotated[Sequence[Hex], "The stops still to be made."] = ()
    way: Way | None = None
    keeps_to: Annotated[By | None, "The `by` of a `go`."] = None
    leaves_boats_at: Annotated[Hex | None, "Where the order was given, if it had `leave_boats`."] = None
    surely: Annotated[bool, "Whether the way shuns ground on which the party might get lost."] = False
    hexes: Annotated[Sequence[Hex], "The hexes still to be entered, as the party believes."] = ()
    by: Annotated[
        str,
        "A letter a hex: `f` on foot, `l` on foot leaving the boats, `b` by boat, `d` adrift. "
        "A capital first takes up the boats that wait there.",
    ] = ""
    made_for: Annotated[str | None, "A digest of the party, boats and rules. If they change, so may the way."] = None

    def with_no_way(self) -> "Plan":
        return replace(self, hexes=(), by="", made_for=None)


@dataclass(slots=True)
class Lost:
    """Where a lost party thinks that it is."""

    believed: Hex
    toward: Annotated[Hex | None, "The neighbour that it believes it is part-way into."] = None
    veer: Annotated[Literal["left", "right"] | None, "The side to which it strayed on its last roll."] = None
    way: Annotated[Sequence[Hex], "The hexes that it has truly been in, from where it was lost."] = ()
    believed_way: Annotated[Sequence[Hex], "Where it believed that each of those was."] = ()


@dataclass(kw_only=True)
class State:
    """A party at one moment. Each day of travel leads from one to the next."""

    version: int = STATE_VERSION
    name: Annotated[str | None, "Parties with different names share the weather, and have their own dice."] = None
    day: int = 1
    time: Annotated[Fraction, "The part of the day that is gone."] = ZERO
    days_taken: Annotated[int, "Nights since setting out."] = 0
    hex: Annotated[Hex, "The last hex fully entered."] = (0, 0)
    toward: Annotated[Hex | None, "The neighbour that the party is part-way into."] = None
    into_hex: Annotated[Fraction, "How far into it."] = ZERO
    by: Annotated[By | None, "How the party last moved."] = None
    came_from: Annotated[Hex | None, "The hex before this one. Going back to it crosses no river."] = None
    ford_left: Annotated[Fraction, "How much of this hex's ford is still to be paid by those who walk on."] = ZERO
    lost: Annotated[Lost | None, "Null while the party knows where it is. `hex` is always the truth."] = None
    guide: Annotated[bool, "With a guide, nobody gets lost."] = False
    survival: Annotated[int, "Added to the d20 where a chance is a DC."] = 0
    party: Sequence[Member] = ONE_WALKER
    boats: Sequence[Craft] = ()
    rations: Annotated[int | None, "Person-days of food; null for not counted."] = None
    people: Annotated[int | None, "The head count. Null for the members or the boats' crews, whichever are more."] = (
        None
    )
    counted: Annotated[int | None, "What members or crews came to in the last reply. More of them raise `people`."] = (
        None
    )
    rest_until: Annotated[int | None, "The dawn on which a rest that was cut short ends."] = None
    lodged: Annotated[bool, "Whether that rest has bed and board."] = False
    spend_left: Annotated[Fraction, "The days that are left of a `spend` that was cut short."] = ZERO
    doing: Annotated[str | None, "What they are spent on."] = None
    marched: Annotated[bool, "Whether the party has walked today."] = False
    days_marched: Annotated[int, "How many days running it walked before today."] = 0
    rest_owed: Annotated[int, "The days of rest that a forced march has earned. They begin on the next dawn."] = 0
    faced: Annotated[Sequence[str], "What has been rolled for today: `lost`, `stability`, a storm's watch."] = ()
    plan: Plan | None = None
    trail: Annotated[str, "The hexes entered: each run is a hex, then the side that each step left by."] = ""
    revealed: Annotated[Sequence[str], "The names that the players know."] = ()

    moorings: Moorings = ()
    """A client has these as each boat's `hex`."""
    stranded: frozenset[Hex] = frozenset()
    """The moorings that are away from any water, for a client."""
    steps_done: int = 0
    """Of the plan's. A client's plan has only those that are left."""
    hexes_done: int | Fraction = 0
    """The whole position on a journey, which has legs and no map."""

    def copy(self) -> "State":
        """Several times as fast as `copy.copy`, which counts since each day makes one."""
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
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
        return self.members_or_crews() if self.people is None else self.people

    def members_or_crews(self) -> int:
        """Whichever are more. The same people crew any boats that wait elsewhere, so those are not added."""
        places = [None] if None in self.moorings else set(self.moorings)
        crews = [sum(self.boats[number].people for number in boats_at(self.moorings, at)) for at in places]
        return max([sum(member.people for member in self.party), *crews])

    @property
    def boats_with_party(self) -> tuple[int, ...]:
        return boats_at(self.moorings, None)

    @property
    def boats_at_hand(self) -> tuple[int, ...]:
        """With those that wait in the hex where the party stands."""
        if self.toward or self.hex not in self.moorings:
            return self.boats_with_party
        return boats_at(taken_up(self.moorings, self.hex), None)

    @property
    def has_sails(self) -> bool:
        return any(self.boats[number].vessel.sail_inches for number in self.boats_at_hand)

    @property
    def must_rest(self) -> bool:
        """Today, after a forced march."""
        return self.rest_owed > 0 and not self.marched

    def as_believed(self) -> "State":
        """As the players would have it."""
        if not self.lost:
            return self
        state = replace(self, hex=self.lost.believed, toward=self.lost.toward, lost=None)
        if state.hex != self.hex:
            state.came_from, state.ford_left = None, ZERO
        return state

    def end_any_stay(self) -> None:
        self.rest_until, self.lodged, self.spend_left, self.doing = None, False, ZERO, None

    def follow(self, plan: Plan | None) -> None:
        self.plan, self.steps_done = plan, 0
