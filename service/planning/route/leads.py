"""A way from where the party stands, as far as a search has followed it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from service.errors import check_limit
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.passages import OPEN_SEA
from service.travel.mobility import is_sea
from service.travel.mover import ON_FOOT, Mover, by_of
from service.travel.place import MapStretch, Place, fair_time, place_of
from service.travel.state import By, State, Way


class Bounds(NamedTuple):
    """What a way must keep to. By boat alone, the party walks only out of the water and into the first hex of land."""

    way: Way
    only: By | None = None

    @property
    def hindrance(self) -> str:
        """Why a way ends at a step that could be taken."""
        if self.only:
            return f"the order keeps the party {'on foot' if self.only == 'foot' else 'to its boats'}"
        return "it leads no further" if self.way == "open_sea" else f"the order keeps the party to the {self.way}"


@dataclass
class Lead:
    """The hexes entered, their letters, and about when it ends. Its stretches are worked out only if it is followed."""

    mover: Mover
    start: Place
    start_time: Fraction
    hexes: list[Hex]
    letters: str
    days: float
    earlier: "Lead | None" = None

    def then(self, hexes: list[Hex], letters: str, days: float) -> "Lead":
        return Lead(self.mover, self.start, self.start_time, self.hexes + hexes, self.letters + letters, days, self)

    @cached_property
    def stretches(self) -> list[MapStretch]:
        if not (earlier := self.earlier):
            return []
        check_limit(len(self.hexes), "hexes in this route", "route_hexes")
        done = len(earlier.hexes)
        return earlier.stretches + self.mover.along(earlier.place, self.hexes[done:], self.letters[done:], done)

    @property
    def place(self) -> Place:
        return self.stretches[-1].end if self.hexes else self.start

    @cached_property
    def time(self) -> Fraction:
        """Exactly, in days since the first dawn."""
        if not (earlier := self.earlier):
            return self.start_time
        time = fair_time(earlier.time, self.stretches[len(earlier.stretches) :])
        assert time is not None, "a search follows only steps that can be taken"
        return time

    def onward(self, bounds: Bounds) -> Iterator[tuple["Lead", Place]]:
        """Each step that the party could take next, and where it leaves them."""
        (way, only), mover, place = bounds, self.mover, self.place
        for to in mover.passages.layout.neighbours(place.hex):
            keeps_off = way == "land" or (way == "coast" and mover.passages.has(to, OPEN_SEA))
            lands = only == "boat" and mover.passages.is_water(place.hex)
            for letter in mover.letters(place):
                stretches = list(mover.step(place, to, letter)) if lands or only in (None, by_of(letter)) else []
                time = fair_time(self.time, stretches) if stretches else None
                if time is not None and not (keeps_off and is_sea(stretches[-1].leg)):
                    lands = False  # the letters by boat come first
                    yield self.then([to], letter, float(time)), stretches[-1].end

    def back_in_its_hex(self) -> "Lead | None":
        """If the party is part-way out of it, and can turn back."""
        place = self.place
        if not place.toward:
            return self
        time = fair_time(self.time, self.mover.step(place, place.hex, ON_FOOT))
        return None if time is None else self.then([place.hex], ON_FOOT, float(time))


def setting_out(mover: Mover, state: State) -> Lead:
    return Lead(mover, place_of(state), state.time, [], "", float(state.time))
