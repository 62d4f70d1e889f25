"""What every calculation returns: a verdict and the arithmetic behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated


@dataclass
class Step:
    """One line of arithmetic."""

    rule: Annotated[str, "The id of the rule or ruling applied, as `/v1/rules` lists it."]
    text: str


@dataclass
class Answer:
    summary: Annotated[str, "The verdict, in one plain sentence."]
    steps: Annotated[Sequence[Step], "The arithmetic."]

    def highlights(self) -> list[str]:
        """The lines that matter most beside the verdict, for a chat message."""
        return [step.text for step in self.steps[-4:]]

    def for_players(self) -> "Answer":
        """What the characters know of it. An answer with secrets gives another, whose card then shows no dice."""
        return self
