"""Stretches as arrays: mobility is asked once for each distinct case, and the trials look the answers up."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from service.arrays import Floats
from service.rules.legs import LandLeg
from service.rules.loading import Choices
from service.rules.stability import inclement
from service.rules.wind import BECALMED, DIRECTIONS, WATCHES, WINDS
from service.travel.mobility import Leg, Mobility, is_sea
from service.travel.setting import Setting
from service.travel.stretch import Stage, Stretch
from service.weather.report import CONDITIONS

HALT, LAND, INLAND, AT_SEA = range(4)
FOUL = np.array([bool(inclement(conditions)) for conditions in CONDITIONS])
_WINDS = list(product(range(len(WINDS)), range(len(DIRECTIONS))))

_Case = tuple[Mobility, Leg] | None
"""None is a rest, which passes at a day a day."""


def _merged(stages: Sequence[Stage]) -> list[Stage]:
    """Steps on like ground make one stage, which spares the trials a turn for each hex."""
    merged: list[Stage] = []
    for stage in stages:
        stretch = stage.stretch
        runs_on = stretch.kind == "onward" and not stretch.obstacle and not getattr(stretch.leg, "from_shore", False)
        if runs_on and merged and merged[-1].stretch is stretch:
            merged[-1] = merged[-1]._replace(hexes=merged[-1].hexes + stage.hexes)
        else:
            merged.append(stage)
    return merged


def _kind(stretch: Stretch) -> int:
    if stretch.obstacle:
        return HALT
    if isinstance(stretch.leg, LandLeg) or not stretch.mobility.boats:
        return LAND
    return AT_SEA if is_sea(stretch.leg) else INLAND


def _case(stretch: Stretch) -> _Case:
    return None if stretch.kind == "rest" else (stretch.mobility, stretch.leg)


def _hexes_a_day(case: _Case, swamped: Choices | None) -> list[float]:
    """At sea by strength and direction, and elsewhere by conditions, first with a wind and then becalmed."""
    if not case:
        return [1.0] * len(_WINDS)
    mobility, leg = case
    if isinstance(leg, LandLeg) or mobility.adrift:
        return [float(mobility.hexes_a_day(leg, (), 0, 0))] * len(_WINDS)
    if leg.water != "sea":
        return [
            float(mobility.hexes_a_day(leg, each, wind, 0)) for wind in (BECALMED + 1, BECALMED) for each in CONDITIONS
        ]
    wet = [number for number, load in mobility.loads.items() if load.choices() == swamped][:1]
    return [float(mobility.hexes_a_day(leg, (), strength, wind_from, wet)) for strength, wind_from in _WINDS]


class Tables:
    """Several courses, one after another, each closed by a row for having arrived.

    A row is a stage. What differs once it is begun has a column for before that and one for after.
    """

    def __init__(self, courses: Sequence[Sequence[Stage]], setting: Setting, boats: int) -> None:
        stages: list[Stage | None] = []
        self.first_rows = []
        for course in courses:
            self.first_rows.append(len(stages))
            stages += [*_merged(course), None]
        self.rows = [stage and stage.stretch for stage in stages]

        self.arrived = np.array([stage is None for stage in stages])
        self.kind = self._column(_kind, HALT).astype(np.int8)
        self.length = np.array([float(stage.hexes) if stage else 1.0 for stage in stages])
        self.unbegun = np.where([bool(stage and stage.begun) for stage in stages], np.inf, self.length)
        """What is left of a stage until it is begun."""
        self.whole_hexes_only = self._column(lambda stretch: stretch.whole_hexes_only, False)
        self.restarts_at_dawn = self._column(lambda stretch: stretch.restarts_at_dawn, False)
        self.rolls = self._column(lambda stretch: stretch.mobility.rolls_stability, False) & (self.kind >= INLAND)
        shelters = setting.foul_weather != "press_on"
        self.shelters = self._columns(lambda stretch, begun: shelters and stretch.has_shelter(begun))
        self.at_sea = self._columns(Stretch.is_at_sea)
        self.hopeless = self._columns(lambda stretch, begun: bool(stretch.obstacle) or stretch.is_hopeless(begun))
        self.aboard = np.zeros((boats, len(self.rows)), bool)
        self.at_hand = np.zeros((boats, 2 * len(self.rows)), bool)
        for row, stage in enumerate(stages):
            if stage and boats:
                aboard = stage.stretch.mobility.numbers
                self.aboard[aboard, row] = True
                self.at_hand[stage.boats_before, 2 * row] = True
                self.at_hand[stage.boats_before if stage.stretch.kind in ("rest", "ford") else aboard, 2 * row + 1] = (
                    True
                )

        going = [stretch for stretch in self.rows if stretch and not stretch.obstacle]
        afloat = {stretch.mobility for stretch in going if _kind(stretch) >= INLAND}
        self.loads = {number: load for mobility in afloat for number, load in mobility.loads.items()}
        self._cases = list(dict.fromkeys(map(_case, going)))
        self._rates: dict[Choices | None, Floats] = {}
        self._swamped_rates: dict[int, Floats] = {}
        bases = {case: number * len(_WINDS) for number, case in enumerate(self._cases, 1)}
        self.base = self._column(lambda stretch: 0 if stretch.obstacle else bases[_case(stretch)], 0)

        # What no course has is skipped by the trials.
        kinds = set(self.kind.tolist())
        self.has_sea, self.has_inland = AT_SEA in kinds, INLAND in kinds
        self.any_rolls, self.loses = bool(self.rolls.any()), bool(self.whole_hexes_only.any())
        self.may_stick, self.may_shelter = bool(self.hopeless.any()), bool(self.shelters[self.kind >= INLAND].any())
        self.leaves_boats = not self.at_hand[:, ~self.arrived.repeat(2)].all()
        self.minds_rain = self.any_rolls or self.has_inland
        self.minds_calm = self.has_inland and any("sail" in load.speeds for load in self.loads.values())

    def _column(self, value: Callable[[Stretch], Any], on_arriving: Any) -> NDArray[Any]:
        return np.array([value(stretch) if stretch else on_arriving for stretch in self.rows])

    def _columns(self, value: Callable[[Stretch, bool], bool]) -> NDArray[Any]:
        return self._column(lambda stretch: (value(stretch, False), value(stretch, True)), (False, False))

    def rates(self, swamped: Choices | None = None) -> Floats:
        """`rates[base[row] + weather]` is the hexes made in a watch, with water aboard a boat of these speeds."""
        if swamped not in self._rates:
            table = np.zeros((1 + len(self._cases), len(_WINDS)))
            for row, case in zip(table[1:], self._cases, strict=True):
                rates = _hexes_a_day(case, swamped)
                row[: len(rates)] = rates
            self._rates[swamped] = table.ravel() / len(WATCHES)
        return self._rates[swamped]

    def swamped_rates(self, boat: int) -> Floats:
        if boat not in self._swamped_rates:
            self._swamped_rates[boat] = self.rates(self.loads[boat].choices())
        return self._swamped_rates[boat]
