"""An endpoint that gives an Answer, with its dice, chat messages and picture."""

import inspect
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from service.api.endpoint import Fields, Question
from service.dice import Dice
from service.render.chat import chat_message
from service.rules.answer import Answer
from service.rules.house import BY_THE_BOOK
from service.rules.rulebook import rulings_in


@dataclass(frozen=True)
class Calculation(Question):
    """Gives an Answer. If `run` has a `dice` parameter, it is given the request's dice."""

    picture: Callable[[Any, bool], str] | None = None
    """Draws the answer, for the players or not."""
    written: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    """How to write any field whose JSON is not just its value's."""

    @cached_property
    def rolls(self) -> bool:
        return "dice" in inspect.signature(self.run).parameters

    def reply(self, fields: Fields) -> Any:
        target, pictured = fields.pop("chat", None), fields.pop("picture", False)
        dice = None
        if self.rolls:
            seed, sides = fields.pop("seed", None), fields.get("house_rules", BY_THE_BOOK).die_sides()
            fields["dice"] = dice = Dice(
                secrets.token_hex(6) if seed is None else str(seed), sides, fields.get("dice", {})
            )
        answer: Answer = self.run(**fields)
        reply = {name: value for name, value in vars(answer).items() if name[0] != "_"}
        for name, write in self.written.items():
            reply[name] = write(reply[name])
        reply["steps"] = reply.pop("steps")
        reply["rulings"] = rulings_in(answer.steps)
        if dice:
            reply |= {"seed": dice.seed, "rolls": dice.rolls}
        if target:
            rolls, told = dice.rolls if dice else (), answer.for_players()
            reply["chat"] = chat_message(target, self.title, answer, rolls)
            reply["chat_players"] = chat_message(target, self.title, told, rolls if told is answer else ())
        if pictured and self.picture:
            reply["svg"] = self.picture(answer, pictured == "players")
        return reply
