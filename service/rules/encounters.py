"""Encounter checks on a d10."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from service.exact import Fraction
from service.rules.answer import Answer, Step
from service.rules.overland import TERRAINS
from service.words import count, percent

GROUNDS = (*TERRAINS, "sea", "river", "road")
"""What encounter odds may differ by."""


@dataclass(frozen=True)
class EncounterChecks:
    checks: int = 1
    in_10: int = 1
    by_terrain: Mapping[str, int] = field(default_factory=dict)

    def odds_on(self, grounds: Iterable[str]) -> int:
        """The `in_10` of the first of these that has one."""
        for ground in grounds:
            if ground in self.by_terrain:
                return self.by_terrain[ground]
        return self.in_10


@cache
def check_times(checks: int) -> list[Fraction]:
    """The day is cut into equal parts, and a check falls in the middle of each."""
    return [Fraction(2 * number + 1, 2 * checks) for number in range(checks)]


@dataclass
class Encounters(Answer):
    """A day's encounter checks."""

    encounters: Annotated[int, "How many checks brought an encounter."]
    chance: Annotated[Fraction, "The chance of at least one."]

    def for_players(self) -> Answer:
        return Answer("The party has an encounter." if self.encounters else "Nothing stirs.", [])


def checks_step(faces: Sequence[int], in_10: int) -> Step:
    rolled = ", ".join(map(str, faces)) or "nothing"
    return Step("encounter-checks", f"{count(len(faces), 'check')} at {in_10} in 10: rolled {rolled}.")


def encounters(faces: Sequence[int], in_10: int) -> Encounters:
    """A face of `in_10` or less is an encounter."""
    met = sum(face <= in_10 for face in faces)
    chance = 1 - Fraction((10 - in_10) ** len(faces), 10 ** len(faces))
    steps = [
        checks_step(faces, in_10),
        Step("encounter-die", f"Chance of at least one: 1 − ({10 - in_10}/10)^{len(faces)} = {percent(chance)}."),
    ]
    verdict = count(met, "encounter") if met else "No encounter"
    return Encounters(f"{verdict} in {count(len(faces), 'check')}.", steps, met, chance)
