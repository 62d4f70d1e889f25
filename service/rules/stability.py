"""The Stability roll."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Annotated

from service.exact import Fraction
from service.rules.answer import Answer, Step
from service.rules.house import HouseRules
from service.rules.rivers import Condition
from service.words import percent, series, spoken

INCLEMENT: tuple[Condition, ...] = ("heavy_wind", "heavy_rain", "heavy_snow")


@dataclass
class StabilityCheck(Answer):
    """Whether a boat stays upright today."""

    stability: Annotated[int | None, "Null for a ship."]
    check_required: bool
    capsize_chance: Fraction
    capsized: Annotated[bool | None, "Null when a check is required and only the odds were asked for."]

    def highlights(self) -> list[str]:
        """The slots used and what overload costs, then the roll."""
        return [step.text for step in self.steps[-5:]]


def inclement(conditions: Collection[Condition]) -> list[str]:
    """The conditions that call for a roll, in words."""
    return [spoken(condition) for condition in INCLEMENT if condition in conditions] if conditions else []


def highest_safe_face(stability: int, house: HouseRules) -> int:
    return max(0, min(12, stability if house.stability_tie == "holds" else stability - 1))


def stability_check(
    stability: int | None,
    conditions: Collection[Condition],
    d12: Callable[[], int] | None,
    house: HouseRules,
    earlier: Sequence[Step] = (),
) -> StabilityCheck:
    """In inclement weather a d12 must be under Stability. With no die, give the odds alone."""
    steps, weather = list(earlier), inclement(conditions)
    if stability is None or not weather:
        reason = "a ship has no Stability" if stability is None else "the weather is not inclement"
        steps.append(Step("capsizing", "A boat rolls only in Heavy Wind, Heavy Rain or Heavy Snow."))
        return StabilityCheck(f"No roll is needed: {reason}.", steps, stability, False, Fraction(0), False)
    safe = highest_safe_face(stability, house)
    chance = Fraction(12 - safe, 12)
    steps.append(Step("one-check-a-day", f"One roll for the day's {series(weather)}."))
    text = f"Stability {stability} holds on {safe} of a d12's faces: {12 - safe}/12 = {percent(chance)} to capsize."
    steps.append(house.step("stability_tie", "stability-tie", text))
    if d12 is None:
        summary = f"The chance of capsizing at Stability {stability} is {percent(chance)}."
        return StabilityCheck(summary, steps, stability, True, chance, None)
    face = d12()
    verdict = "The boat capsizes" if face > safe else "The boat stays upright"
    summary = f"{verdict}: rolled {face} against Stability {stability} ({percent(chance)} to capsize)."
    return StabilityCheck(summary, steps, stability, True, chance, face > safe)
