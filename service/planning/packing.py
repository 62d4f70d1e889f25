"""The cheapest set of crewed boats that holds a party, with no animal split.

A knapsack that treats animals as divisible gives a bound. Its fleet is the answer if the animals do pack into it;
otherwise an integer program settles the matter.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from service.arrays import Floats
from service.planning.arc_flow import ArcFlow
from service.planning.manifest import SLOT_UNITS, Clock, Manifest, Plan, Rig

_FEWER_BOATS = 2**-12
"""A price on each boat, too small to add up to a gold piece, that settles ties for the fewest boats."""


def _fullest(room: int, stock: Counter[int]) -> list[int]:
    """The things that fill the most of this room, the largest for choice."""
    things = [size for size in sorted(stock, reverse=True) for _ in range(min(stock[size], room // size))]
    sums = [1]
    for size in things:
        sums.append((sums[-1] | sums[-1] << size) & (2 << room) - 1)
    total, chosen = sums[-1].bit_length() - 1, []
    for size, before in zip(reversed(things), reversed(sums[:-1]), strict=True):
        if not before >> total & 1:
            chosen.append(size)
            total -= size
    return chosen


def _pack(rigs: Sequence[Rig], manifest: Manifest) -> Plan | None:
    """A quick packing, which may miss one that exists. Seats are packed like animals, a slot each."""
    seats = manifest.seats(sum(rig.crew for rig in rigs))
    for largest_first in (False, True):
        stock, plan = Counter(manifest.sizes) + Counter({SLOT_UNITS: seats}), []
        for rig in sorted(rigs, key=lambda rig: rig.room, reverse=largest_first):
            plan.append((rig, _fullest(rig.room * SLOT_UNITS, stock)))
            stock -= Counter(plan[-1][1])
        if not stock:
            return plan
    return None


class Packer:
    """Answers for one set of rigs, with up to `most_crew` at work."""

    def __init__(self, rigs: Sequence[Rig], manifest: Manifest, most_crew: int, clock: Clock) -> None:
        self._rigs = [rig for rig in rigs if rig.crew <= most_crew]
        self._manifest, self._clock = manifest, clock
        self._needs = [manifest.cargo_slots + manifest.seats(crew) for crew in range(most_crew + 1)]
        self._table = self._knapsack(most_crew)
        self._bounds = self._table[np.arange(most_crew + 1), self._needs]

    @cached_property
    def _program(self) -> ArcFlow:
        return ArcFlow(self._rigs, self._manifest, self._clock)

    def _knapsack(self, most_crew: int) -> Floats:
        """The least cost of a fleet with exactly so many crew (rows) and at least so much room (columns)."""
        width, top = self._needs[0] + 1, max((rig.crew for rig in self._rigs), default=0)
        table = np.full((top + most_crew + 1, width), np.inf)
        table[top, 0] = 0
        if self._rigs:
            crews, rooms, costs = np.array([(rig.crew, rig.room, rig.cost_gp) for rig in self._rigs]).T[:, :, None]
            earlier, prices = (top - crews) * width + np.maximum(0, np.arange(width) - rooms), costs + _FEWER_BOATS
            for crew in range(1, most_crew + 1):
                self._clock.seconds_left()
                table[top + crew] = (table[crew:].take(earlier) + prices).min(axis=0)
        return table[top:]

    def _bound_fleet(self, crew: int) -> list[Rig]:
        rigs, room = [], self._needs[crew]
        while crew:
            rig = next(
                rig
                for rig in self._rigs
                if rig.crew <= crew
                and self._table[crew - rig.crew, max(0, room - rig.room)] + rig.cost_gp + _FEWER_BOATS
                == self._table[crew, room]
            )
            rigs.append(rig)
            crew, room = crew - rig.crew, max(0, room - rig.room)
        return rigs

    def cheapest(self, most_crew: int) -> Plan | None:
        """The cheapest plan with no more than so many crew; of those, the one with the fewest hirelings."""
        bounds = self._bounds[: most_crew + 1]
        if np.isinf(bounds.min()):
            return None
        tied = np.flatnonzero(bounds < bounds.min() // 1 + 1).tolist()
        for crew in sorted(tied, key=lambda crew: (max(crew, self._manifest.people), bounds[crew]))[:8]:
            if plan := _pack(self._bound_fleet(crew), self._manifest):
                return plan
        return self._program.solve(most_crew, [rig.cost_gp * (most_crew + 1) + rig.crew for rig in self._rigs])

    def leanest(self) -> Plan | None:
        """The plan with the fewest crew."""
        if not (possible := np.flatnonzero(np.isfinite(self._bounds))).size:
            return None
        plan = _pack(self._bound_fleet(int(possible[0])), self._manifest)
        return plan or self._program.solve(len(self._bounds) - 1, [rig.crew for rig in self._rigs])
