"""Encounter checks on a d10."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from service.rules.answer import Answer, Step
from service.words import count, percent


@dataclass(frozen=True)
class EncounterChecks:
    checks: int = 1
    in_10: int = 1


@dataclass
class Encounters(Answer):
    """A day's encounter checks."""

    encounters: Annotated[int, "How many checks brought an encounter."]
    chance: Annotated[Fraction, "The chance of at least one."]

    def for_players(self) -> Answer:
        return Answer("The party has an encounter." if self.encounters else "Nothing stirs.", [])


def encounters(faces: Sequence[int], in_10: int) -> Encounters:
    """A face of `in_10` or less is an encounter."""
    met = sum(face <= in_10 for face in faces)
    chance = 1 - Fraction((10 - in_10) ** len(faces), 10 ** len(faces))
    rolled = ", ".join(map(str, faces)) or "nothing"
    steps = [
        Step("encounter-checks", f"{count(len(faces), 'check')} at {in_10} in 10: rolled {rolled}."),
        Step("encounter-die", f"Chance of at least one: 1 − ({10 - in_10}/10)^{len(faces)} = {percent(chance)}."),
    ]
    verdict = count(met, "encounter") if met else "No encounter"
    return Encounters(f"{verdict} in {count(len(faces), 'check')}.", steps, met, chance)
