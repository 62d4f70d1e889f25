"""Where a party and its boats are on a map, and a stretch that leads from one such place to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from service.exact import Fraction
from service.maps.grid import Hex
from service.rules.overland import time_after
from service.travel.prices import Going
from service.travel.state import By, State, tidy
from service.travel.stretch import Stretch

Moorings = tuple[Hex | None, ...]
"""Each boat's `hex`, which is None while it is with the party."""


@lru_cache(maxsize=256)
def _boats_at(moorings: Moorings, at: Hex | None) -> tuple[int, ...]:
    return tuple(number for number, mooring in enumerate(moorings) if mooring in (None, at))


class Place(NamedTuple):
    """The part of a state that steps change."""

    hex: Hex
    toward: Hex | None
    into_hex: Fraction
    by: By | None
    came_from: Hex | None
    ford_left: Fraction
    moorings: Moorings

    @property
    def boats_with_party(self) -> tuple[int, ...]:
        return _boats_at(self.moorings, None)

    @property
    def boats_at_hand(self) -> tuple[int, ...]:
        """With those that wait in the hex where the party stands."""
        return _boats_at(self.moorings, self.hex if self.hex in self.moorings and not self.toward else None)

    def boats_waiting_at(self, at: Hex | None) -> tuple[int, ...]:
        return tuple(number for number, mooring in enumerate(self.moorings) if mooring == at)

    def joined(self) -> "Place":
        """With the boats that wait here taken up."""
        return self._replace(moorings=tuple(None if at == self.hex else at for at in self.moorings))

    def moored(self) -> "Place":
        """With the party's boats left here."""
        return self._replace(moorings=tuple(at or self.hex for at in self.moorings))


def place_of(state: State) -> Place:
    moorings = tuple(boat.hex for boat in state.boats)
    return Place(state.hex, state.toward, state.into_hex, state.by, state.came_from, state.ford_left, moorings)


@dataclass(slots=True)
class MapStretch(Stretch):
    going: Going
    start: Place
    """As it is once the stretch is begun."""
    end: Place
    step: int = 0
    """Which of the plan's steps it belongs to."""

    def place(self, left: int | Fraction) -> Place:
        """With so many hexes of it left."""
        if self.kind == "ford":
            return self.start._replace(ford_left=self.start.ford_left * left / self.hexes)
        if self.kind == "rest":
            return self.start
        return self.start._replace(into_hex=Fraction(left if self.kind == "back" else 1 - left))


def first_obstacle(stretches: Iterable[MapStretch]) -> str | None:
    return next(filter(None, (stretch.obstacle for stretch in stretches)), None)


def fair_time(time: Fraction, stretches: Iterable[MapStretch]) -> Fraction | None:
    """The days since this day's dawn when the stretches are done in fair weather; None if they never are."""
    for stretch in stretches:
        whole = Fraction(1) if stretch.kind == "rest" else stretch.going.days
        if stretch.obstacle or not whole:
            return None
        days = whole * stretch.hexes
        if not stretch.whole_hexes_only:
            time = tidy(time + days)
        elif stretch.kind == "ford" and not 0 < time % 1 <= 1 - days:
            time = ceil(time) + whole  # the moves that it took to enter the river's hex are lost overnight
        else:
            time = tidy(time_after(time, 1, days, stretch.mobility.house))
    return time
