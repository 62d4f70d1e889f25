"""The fleet problem as an integer program, solved by HiGHS.

A boat is a path through loads: from empty, along an arc for each thing put in, to a rig with room for that load.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import highspy
import numpy as np

from service.arrays import Floats
from service.planning.manifest import SLOT_UNITS, Clock, Manifest, Plan, Rig
from service.rules.stowage import divide_up

_DIVES = 12
_TINY = 1e-6
_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "presolve": "off",
    # On programs this small the solver's own heuristics cost more than they save.
    "mip_pscost_minreliable": 0,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
}


def _arcs(sizes: Mapping[int, int], most: int) -> list[tuple[int, int, int]]:
    """From load, to load, and the size put in: largest things first, then 0 to fill up a slot, then -1 for a seat."""
    arcs: list[tuple[int, int, int]] = []
    loads = {0}
    for size, number in sorted(sizes.items(), reverse=True):
        tails = {load + size * copies for load in loads for copies in range(min(number, most // size))}
        arcs += [(tail, tail + size, size) for tail in sorted(tails) if tail + size <= most]
        loads |= {head for _, head, _ in arcs}
    arcs += [(load, divide_up(load, SLOT_UNITS) * SLOT_UNITS, 0) for load in sorted(loads) if load % SLOT_UNITS]
    return arcs + [(load, load + SLOT_UNITS, -1) for load in range(0, most, SLOT_UNITS)]


class ArcFlow:
    """The first columns count the rigs; the rest count the boats that take each arc."""

    def __init__(self, rigs: Sequence[Rig], manifest: Manifest, clock: Clock) -> None:
        self._rigs, self._clock = rigs, clock
        arcs = _arcs(manifest.sizes, max(rig.room for rig in rigs) * SLOT_UNITS)
        self._arcs = [(rig.room * SLOT_UNITS, -1, 0) for rig in rigs] + arcs
        self._columns = np.arange(len(self._arcs), dtype=np.int32)
        self._into: defaultdict[int, list[int]] = defaultdict(list)
        balances: defaultdict[int, dict[int, int]] = defaultdict(dict)
        carrying: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for column, (tail, head, size) in enumerate(self._arcs):
            balances[tail][column], balances[head][column], carrying[size][column] = -1, 1, 1
            self._into[head].append(column)
        crew, room = dict(enumerate(rig.crew for rig in rigs)), dict(enumerate(rig.room for rig in rigs))
        seats, everyone = carrying[-1], manifest.people + manifest.casualties
        at_least = [
            (0, crew),
            (manifest.casualties, seats),
            (everyone, seats | crew),
            (manifest.casualties + manifest.cargo_slots, room),
            (everyone + manifest.cargo_slots, {column: room[column] + crew[column] for column in room}),
            *((number, carrying[size]) for size, number in manifest.sizes.items()),
        ]
        self._solver = solver = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in _OPTIONS.items():
            solver.setOptionValue(option, value)
        solver.addVars(len(self._arcs), np.zeros(len(self._arcs)), np.zeros(len(self._arcs)))
        rows = [(least, np.inf, row) for least, row in at_least]
        for least, most, row in rows + [(0, 0, row) for load, row in balances.items() if load > 0]:
            solver.addRow(least, most, len(row), np.array(list(row), np.int32), np.array(list(row.values()), float))

    def _run(self, prices: Floats, least: Floats, most: Floats, whole_columns: int) -> Floats | None:
        """The cheapest flows within the bounds, whole in the first so many columns; None if there are none."""
        solver, columns = self._solver, self._columns
        solver.changeColsCost(columns.size, columns, prices)
        solver.changeColsBounds(columns.size, columns, least, most)
        solver.changeColsIntegrality(columns.size, columns, (columns < whole_columns).astype(np.uint8))
        while True:  # The solver counts wall time; on a busy machine the budget may have some left.
            solver.setOptionValue(
                "time_limit", self._clock.seconds_left() + (0 if whole_columns else solver.getRunTime())
            )
            solver.run()
            if (status := solver.getModelStatus()) != highspy.HighsModelStatus.kTimeLimit:
                return np.array(solver.getSolution().col_value) if status == highspy.HighsModelStatus.kOptimal else None

    def solve(self, most_crew: int, rig_prices: Sequence[int]) -> Plan | None:
        """Whole boats with fractional packings give a bound that a dive nearly always reaches; else solve it all."""
        rigs, size = len(self._rigs), len(self._arcs)
        self._solver.changeRowBounds(0, 0, most_crew)
        prices, none, any_number = (
            np.pad(np.array(rig_prices, float), (0, size - rigs)),
            np.zeros(size),
            np.full(size, np.inf),
        )
        if (flows := self._run(prices, none, any_number, rigs)) is None:
            return None
        most = np.concatenate([flows[:rigs].round(), any_number[rigs:]])
        for attempt in range(_DIVES):
            if plan := self._dive(most, np.arange(size, dtype=float) * (attempt * 0.618) % 1):
                return plan
        flows = self._run(prices, none, any_number, size)
        return (
            None
            if flows is None
            else [self._boat(path) for boats, path in self._paths(flows) for _ in range(round(boats))]
        )

    def _dive(self, most: Floats, tastes: Floats) -> Plan | None:
        """Keep the boats that the fractional packing fills wholly, or else its likeliest, and pack the rest again."""
        plan: Plan = []
        taken, fleet = np.zeros(most.size), np.where(np.isinf(most), 0, most)
        while len(plan) < fleet.sum():
            if (flows := self._run(tastes, np.maximum(taken, fleet), most, 0)) is None:
                return None
            paths = list(self._paths(flows - taken))
            for path in [path for boats, path in paths for _ in range(int(boats + _TINY))] or [max(paths)[1]]:
                taken[path] += 1
                plan.append(self._boat(path))
        return plan if self._run(tastes, taken, taken, 0) is not None else None

    def _paths(self, flows: Floats) -> Iterator[tuple[float, list[int]]]:
        """The flows as so many boats on each of some paths. A path is its columns, from the rig back to empty."""
        left = flows.tolist()
        for column in range(len(self._rigs)):
            while left[column] > _TINY:
                path = [column]
                while load := self._arcs[path[-1]][0]:
                    path.append(max(self._into[load], key=left.__getitem__))
                boats = max(_TINY, min(left[arc] for arc in path))
                for arc in path:
                    left[arc] -= boats
                yield boats, path

    def _boat(self, path: list[int]) -> tuple[Rig, list[int]]:
        return self._rigs[path[0]], [self._arcs[arc][2] for arc in path]
