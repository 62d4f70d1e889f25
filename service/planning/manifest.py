"""The terms of the fleet problem: crewed boats, what they must carry, and the time allowed to settle it."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import thread_time

from service.errors import InputError
from service.limits import LIMITS
from service.rules.stowage import SLOT_CN
from service.rules.vessels import Vessel

UNIT_CN = 500
"""Every animal weighs a whole number of these."""
SLOT_UNITS = SLOT_CN // UNIT_CN


@dataclass(frozen=True)
class Rig:
    """A vessel with a working crew, and the slots that they leave for burden."""

    vessel: Vessel
    rowers: int
    sailors: int
    room: int

    @property
    def crew(self) -> int:
        return self.rowers + self.sailors

    @property
    def cost_gp(self) -> int:
        return self.vessel.cost_gp or 0


@dataclass(frozen=True)
class Manifest:
    """What must be carried. `sizes` counts the indivisible things by their units; `cargo_slots` includes them."""

    people: int
    casualties: int
    cargo_slots: int
    sizes: Mapping[int, int]

    def seats(self, crew: int) -> int:
        """Slots for those who do not work."""
        return self.casualties + max(0, self.people - crew)


Plan = list[tuple[Rig, list[int]]]
"""Each boat, and the sizes of the indivisible things in it."""


def crew_of(plan: Plan) -> int:
    return sum(rig.crew for rig, _ in plan)


class Clock:
    """Packing is hard in general, so a search has a budget of processor time."""

    def __init__(self) -> None:
        self._deadline = thread_time() + LIMITS.fleet_milliseconds / 1000

    def seconds_left(self) -> float:
        if (left := self._deadline - thread_time()) <= 0:
            limit = f"{LIMITS.fleet_milliseconds:,} ms (fleet_milliseconds)"
            raise InputError(f"An exact answer takes more than the limit of {limit}. Allow fewer hirelings or vessels.")
        return left
