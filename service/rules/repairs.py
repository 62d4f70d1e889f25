"""Mending a hull, and heaving the water out."""

from dataclasses import dataclass

from service.rules.answer import Answer, Step
from service.rules.storms import TURN_MINUTES, TURNS_PER_HOUR
from service.rules.stowage import divide_up
from service.rules.wind import WATCH_HOURS
from service.words import count

POINTS_A_HAND_A_WATCH = WATCH_HOURS * TURNS_PER_HOUR


@dataclass
class Repair(Answer):
    """How long repairs take."""

    turns: int
    minutes: int


def repair(hull_damage: int, repair_crew: int = 1) -> Repair:
    """Each hand restores a hull point a turn, and the water is gone when the damage is."""
    turns = divide_up(hull_damage, repair_crew)
    text = f"{count(hull_damage, 'hull point')} ÷ {count(repair_crew, 'hand')} = {count(turns, 'turn')}, rounded up."
    summary = f"Repairs take {count(turns, 'turn')} ({turns * TURN_MINUTES:,} minutes), and then the water is out."
    return Repair(summary, [Step("repair", text)], turns, turns * TURN_MINUTES)
