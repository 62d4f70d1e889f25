"""A linear program that HiGHS solves again and again under changing bounds, with the work counted."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, inf

import highspy
import numpy as np

Bounds = Mapping[int, tuple[float, float]]
"""The least and the most for some columns, by their place."""

_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    # On small programs that change little between solves, these refinements cost more than they save.
    "presolve": "off",
    "simplex_scale_strategy": 0,
    "simplex_dual_edge_weight_strategy": 0,
    "dual_simplex_cost_perturbation_multiplier": 0.0,
}
# Work is counted in pivots on a small program. Building and starting a solve cost some, and size makes all dearer.
_PIVOTS_TO_BUILD, _PIVOTS_TO_START, _SMALL_COLUMNS = 100, 8, 400


class OutOfWorkError(Exception):
    """The work allowed is spent."""


@dataclass
class Work:
    """What a search may still spend. It is a count and not a time, so that a request always ends the same way."""

    left: float


@dataclass
class Column:
    """What one of something adds to each row, by the row's name, and how many there may be."""

    entries: Sequence[tuple[Hashable, int]]
    most: float = inf


@dataclass
class Solution:
    price: float
    counts: list[float]


class Solver:
    """Each row has a least and a most. The first columns have these prices, and the rest are free."""

    def __init__(
        self,
        rows: Mapping[Hashable, tuple[float, float]],
        columns: Sequence[Column],
        prices: Sequence[float],
        work: Work,
    ) -> None:
        self._work, self._pivot = work, 1 + len(columns) / _SMALL_COLUMNS
        work.left -= _PIVOTS_TO_BUILD * self._pivot
        self._most = [column.most for column in columns]
        self._bounds: Bounds = {}
        self._highs = highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in _OPTIONS.items():
            highs.setOptionValue(option, value)

        row_of = {name: row for row, name in enumerate(rows)}
        starts: list[int] = []
        places: list[int] = []
        amounts: list[int] = []
        for column in columns:
            summed: dict[int, int] = {}
            for name, amount in column.entries:
                summed[row_of[name]] = summed.get(row_of[name], 0) + amount
            starts.append(len(places))
            places += summed
            amounts += summed.values()
        least, most = (np.array(side, float) for side in zip(*rows.values(), strict=True))
        highs.addRows(len(rows), least, most, 0, np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0))
        costs = np.array([*prices, *[0] * (len(columns) - len(prices))], float)
        matrix = np.array(starts, np.int32), np.array(places, np.int32), np.array(amounts, float)
        highs.addCols(len(columns), costs, np.zeros(len(columns)), np.array(self._most, float), len(places), *matrix)

    def solve(self, bounds: Bounds) -> Solution | None:
        """The least price within these bounds, fractions allowed; None if nothing is within them."""
        highs = self._highs
        for column in self._bounds.keys() - bounds.keys():
            highs.changeColBounds(column, 0, self._most[column])
        for column, (least, most) in bounds.items() - self._bounds.items():
            highs.changeColBounds(column, least, min(most, self._most[column]))
        self._bounds = bounds
        while self._work.left > 0:
            highs.setOptionValue("simplex_iteration_limit", ceil(self._work.left / self._pivot))
            highs.run()
            self._work.left -= (_PIVOTS_TO_START + max(0, highs.getInfo().simplex_iteration_count)) * self._pivot
            status = highs.getModelStatus()
            if status == highspy.HighsModelStatus.kInfeasible:
                return None
            if status == highspy.HighsModelStatus.kOptimal:
                return Solution(highs.getObjectiveValue(), highs.getSolution().col_value)
            highs.clearSolver()  # Rounding errors can build up over many solves, and a fresh start is rid of them.
        raise OutOfWorkError
