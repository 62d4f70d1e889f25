"""House rules: the other readings that a request may choose."""

from dataclasses import dataclass
from typing import Annotated, Literal

from service.rules.answer import Step


@dataclass(frozen=True)
class HouseRules:
    unfinished_hex: Annotated[
        Literal["bank", "lose"],
        "With `lose`, a land, river or lake hex is begun only if it can be finished that day.",
    ] = "bank"
    riverbank: Annotated[
        Literal["fast", "terrain"], "With `terrain`, following a river on land costs the terrain's price."
    ] = "fast"
    fast_rowers: Annotated[
        Literal["half_slots", "twice_minimum", "full_benches"],
        "With `twice_minimum`, twice the rowers that the boat needs make it fast. "
        "With `full_benches`, full benches count as half the slots.",
    ] = "half_slots"
    animal_slots: Annotated[
        Literal["pooled", "berths"],
        "With `berths`, a large animal takes whole slots and small ones of a kind share; cargo fills what is left.",
    ] = "pooled"
    ox_weight: Annotated[Literal["corrected", "as_printed"], "With `as_printed`, an ox or cow weighs 100,000 cn."] = (
        "corrected"
    )
    overload_steps: Annotated[
        Literal["complete", "started"], "With `started`, part of a step of overload costs a point of Stability too."
    ] = "complete"
    stability_tie: Annotated[Literal["capsizes", "holds"], "With `holds`, rolling the score itself is safe."] = (
        "capsizes"
    )
    wind_change_die: Annotated[Literal["d6", "d8"], "With `d8`, a 7 or 8 means no change."] = "d6"
    wind_at: Annotated[int, "The strength from which a day has Wind."] = 7
    heavy_wind_at: Annotated[int, "The strength from which a day has Heavy Wind; above `wind_at`."] = 9
    wind_modifiers: Annotated[
        Literal["multiply", "add"], "With `add`, the percentages for strength and heading are added."
    ] = "multiply"
    repairs: Annotated[
        Literal["at_sea", "in_port"], "With `in_port`, hands at sea only heave the water out, and mend no hull."
    ] = "at_sea"

    def step(self, key: str, ruling: str, text: str) -> Step:
        """A step under `ruling`, unless the house rule `key` has replaced that ruling."""
        value = getattr(self, key)
        if value == getattr(BY_THE_BOOK, key):
            return Step(ruling, text)
        return Step("house-rule", f"{text} (House rule {key}: {value}.)")

    def die_sides(self) -> dict[str, int]:
        """Every roll's name, and the sides of its die."""
        change = 6 if self.wind_change_die == "d6" else 8
        return {
            "stability": 12,
            "encounter": 10,
            "wind_direction": 8,
            "wind_strength": 8,
            "direction_change": change,
            "strength_change": change,
            "hull_damage": 3,
            "ship_water": 100,
            "sink": 100,
            "wreck": 100,
            "hurricane_turns": 4,
            "drift": 6,
            "exposure": 3,
            "save": 20,
            "blown_height": 20,
        }


BY_THE_BOOK = HouseRules()
