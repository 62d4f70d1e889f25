"""A trip given as legs, with no map: its stretches, and where along them the party is."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil
from typing import Annotated

from service.errors import InputError
from service.exact import Fraction
from service.rules.answer import Step
from service.rules.overland import TERRAINS, LandLeg, Party
from service.rules.rivers import WaterLeg
from service.travel.mobility import Leg, Mobility, is_sea
from service.travel.setting import Setting
from service.travel.state import ZERO, State
from service.travel.stretch import Progress, Stretch, grounds_of
from service.words import share

_HOW_FAR = {"half": "halfway", "a little": "a little way"}


@dataclass
class Position:
    """Where the party is."""

    leg: Annotated[int, "An index of `legs`."]
    label: str | None
    hex: Annotated[int, "The hex of that leg, from 1; 0 before the first is entered."]
    into_hex: Annotated[int | Fraction, "How much of that hex is crossed, up to 1."]
    hexes_from_start: int | Fraction
    text: str


def part_way(part: Fraction, ground: str, link: str = "into") -> str:
    """'a third of the way into the forest'."""
    words = share(part)
    far = _HOW_FAR.get(words) or f"{words} of the way"
    return f"{far} {link} {ground}"


def ground_name(leg: Leg) -> str:
    """'the forest', 'open country by road', 'the river, upstream'."""
    if isinstance(leg, WaterLeg):
        return str(leg)
    return str(leg).replace("open", "open country") if leg.terrain == "open" else f"the {leg}"


def _as_played(index: int, leg: Leg, before: Leg | None) -> Leg:
    """A Water hex is a lake, whichever way it was written, and the sea is entered from a shore."""
    if isinstance(leg, LandLeg) and TERRAINS[leg.terrain].needs_boat:
        if leg.moves:
            raise InputError("A boat pays the rules' price for water, so leave this out.", f"/legs/{index}/moves")
        return WaterLeg("lake", hexes=leg.hexes, label=leg.label, hex_miles=leg.hex_miles)
    if isinstance(leg, WaterLeg) and leg.water == "sea" and before and not is_sea(before):
        return replace(leg, from_shore=True)
    return leg


class Itinerary:
    """The legs, from so many hexes `done` in the leg numbered `first`."""

    def __init__(self, legs: Sequence[Leg], setting: Setting, state: State, first: int, done: int | Fraction) -> None:
        self.legs = [_as_played(index, leg, legs[index - 1] if index else None) for index, leg in enumerate(legs)]
        self._starts = [0, *accumulate(leg.hexes for leg in legs)]
        self._grounds = [ground_name(leg) for leg in self.legs]
        party = Party(state.party, setting.house_rules)
        self._afoot = Mobility(setting, party, state.boats, ())
        self._afloat = Mobility(setting, party, state.boats, tuple(range(len(state.boats))))
        self._wet = [index for index, leg in enumerate(self.legs) if isinstance(leg, WaterLeg)]
        self.steps: list[Step] = []

        self.stretches: list[Stretch] = []
        self._ends: list[int] = []
        """The hexes from the start at which each stretch ends."""
        self._start = self._starts[first] + done
        self._landed_at: int | None = None
        for index, leg in enumerate(self.legs):
            self._add_leg(index, leg)

    def _add_leg(self, index: int, leg: Leg) -> None:
        """A boat that is not carried comes as far as the first hex of land, and waits there."""
        start, end, afloat, afoot = self._starts[index], self._starts[index + 1], self._afloat, self._afoot
        needed_again = bool(self._wet) and self._wet[0] < index < self._wet[-1]
        if isinstance(leg, WaterLeg):
            self._landed_at = end
            self._add(index, start, end, afloat)
        elif leg.without_boat or not afloat.boats:
            self._add(index, start, end, afoot)
        elif not afloat.why_not_carried:
            self.steps += [Step("carrying", each.summary) for each in afloat.portages if needed_again]
            self._add(index, start, end, afloat)
        else:
            if self._wet:
                self.steps.append(Step("mooring", f"{afloat.why_not_carried} It waits in the first hex of land."))
            mooring = start + 1 if start == self._landed_at else start
            self._add(index, start, mooring, afloat)
            obstacle = f"the boat is needed again. {afloat.why_not_carried[:-1]}" if needed_again else None
            self._add(index, mooring, end, afoot, obstacle)

    def _add(self, index: int, start: int, end: int, during: Mobility, obstacle: str | None = None) -> None:
        """The hexes of a leg from `start` to `end`, which count from the trip's start."""
        if end > max(start, self._start):
            leg, beside_the_boats = self.legs[index], self._landed_at is not None and start <= self._landed_at + 1
            stretch = Stretch(
                leg=leg,
                hexes=end - max(start, self._start),
                mobility=during,
                kind="onward",
                obstacle=obstacle or during.obstacle(leg),
                begun=self._start > start,
                boats_before=(self._afloat if beside_the_boats else during).numbers,
                grounds_before=grounds_of(self.legs[index - 1] if index and start == self._starts[index] else leg),
            )
            self.stretches.append(stretch)
            self._ends.append(end)

    def hexes_from_start(self, progress: Progress) -> int | Fraction:
        return self._ends[progress.stretch] - progress.left if progress.left else self._starts[-1]

    def leg_under_way(self, hexes: int | Fraction) -> tuple[int, int | Fraction]:
        """Its index, and the hexes done in it."""
        index = bisect_right(self._starts, hexes) - 1
        return index, hexes - self._starts[index]

    def miles(self, hexes: int | Fraction) -> int | Fraction:
        """From the start."""
        index, done = self.leg_under_way(hexes)
        behind = sum(leg.hexes * leg.miles_a_hex for leg in self.legs[:index])
        return behind + done * self.legs[index].miles_a_hex if done else behind

    def position(self, progress: Progress) -> tuple[Position, str]:
        """With its text, and the same text with no place's name."""
        hexes = self.hexes_from_start(progress)
        if not (number := ceil(hexes)):
            return Position(0, self.legs[0].label, 0, ZERO, hexes, "at the start"), "at the start"
        index, behind = self.leg_under_way(number - 1)
        leg, part, ground = self.legs[index], hexes - (number - 1), self._grounds[index]
        place = f"at the end of {ground}" if part == 1 else part_way(Fraction(part), ground)
        if part == 1 and behind + 1 < leg.hexes:
            place = f"{'on' if isinstance(leg, WaterLeg) else 'in'} {ground}"
        text = unnamed = f"{place} (hex {number:,} of {self._starts[-1]:,})"
        if leg.label:
            text = f"at {leg.label}" if hexes == self._starts[index + 1] else f"{unnamed[:-1]}, toward {leg.label})"
        return Position(index, leg.label, int(behind) + 1, part, hexes, text), unnamed
