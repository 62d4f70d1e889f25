"""An expedition's state, as it is sent and as it is given back."""

import re
from dataclasses import fields
from typing import Any, get_args

from marshmallow import ValidationError

from service.api.calendar import Day
from service.api.common import MOST_CN, MOST_PEOPLE, BoatInput, party
from service.api.fields import (
    Describe,
    Either,
    Flag,
    Items,
    JsonSchema,
    Name,
    Part,
    Strict,
    Text,
    Whole,
    is_a,
    wrong_type,
)
from service.api.hexmap import Hexes, hex_pair, place
from service.api.journeys import HullInput
from service.api.shape import Shape
from service.errors import past_limit
from service.exact import Fraction, read_fraction
from service.limits import LIMITS
from service.planning.expedition.fitting import UncheckedState
from service.rules.vessels import VESSELS, Boat
from service.rules.wind import WATCHES
from service.travel.state import STATE_VERSION, By, Craft, Plan, State, Way, tidy
from service.travel.trail import RUN
from service.words import quoted

_FRACTION = r"\d{1,15}(/[1-9]\d{0,14}|\.\d{1,15})?"
_MOST_FORDS = 1_000
_UNLADEN = vars(Boat(VESSELS["raft"]))


class Portion(Strict):
    """An exact fraction as text, from 0 and under a bound. A number is taken too."""

    def __init__(self, under: int = 1, **options: Any) -> None:
        super().__init__(**options)
        self._under = under

    def read(self, value: Any) -> Fraction:
        if type(value) not in (str, int, float):
            raise wrong_type("a fraction as text, such as '1/2'", value)
        if type(value) is str and not re.fullmatch(_FRACTION, value := value.strip(), re.ASCII):
            raise ValidationError(f"Must be 0 or a fraction such as 2/3, not {quoted(value)}.")
        if not 0 <= (part := tidy(read_fraction(value))) < self._under:
            raise ValidationError(f"Must be from 0 and less than {self._under:,}; {value} is not.")
        return part

    def json_schema(self, describe: Describe) -> JsonSchema:
        number = {"type": "number", "minimum": 0, "exclusiveMaximum": self._under}
        return {"anyOf": [{"type": "string", "pattern": f"^{_FRACTION}$"}, number]}


class LongText(Strict):
    """Text of some form, which may be far longer than a name."""

    def __init__(self, pattern: str, form: str, limit: str, **options: Any) -> None:
        super().__init__(**options)
        self._pattern, self._form, self._limit = pattern, form, limit

    def read(self, value: Any) -> str:
        if type(value) is not str:
            raise wrong_type("text", value)
        if len(value) > getattr(LIMITS, self._limit):
            raise ValidationError(past_limit("characters", self._limit))
        if not re.fullmatch(self._pattern, value, re.ASCII):
            raise ValidationError(f"Must be {self._form}, not {quoted(value)}.")
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string", "maxLength": getattr(LIMITS, self._limit), "pattern": f"^{self._pattern}$"}


class CraftInput(HullInput, BoatInput):
    """A boat in play."""

    sources = (Craft,)
    hex = place()
    stranded = Flag()


class PlanInput(Shape):
    """The rest of an order. With `to` alone, the way is found when the party goes on."""

    sources = (Plan,)
    to = hex_pair(required=True)
    order = Name(("go", "step"))
    via = Items(hex_pair(), "waypoints")
    way = Name(get_args(Way))
    keeps_to = Name(get_args(By))
    hexes = Hexes("route_hexes")
    by = LongText("[fbdFB]*", "letters among f, b, d, F and B", "route_hexes")

    def build(self, loaded: dict[str, Any]) -> Plan:
        loaded["hexes"] = list(map(tuple, loaded.get("hexes", ())))
        return Plan(**loaded)


class StateInput(Shape):
    """A party at one moment. To begin, only `hex` is needed. It may be edited by hand."""

    sources = (State,)
    version = Whole(STATE_VERSION, STATE_VERSION)
    day = Day("", 2 * LIMITS.last_day)
    time = Portion()
    days_taken = Whole(0, 2 * LIMITS.last_day)
    hex = place(required=True)
    toward = hex_pair()
    into_hex = Portion()
    by = Name(get_args(By))
    came_from = hex_pair()
    ford_left = Portion(_MOST_FORDS)
    party = party()
    boats = Items(Part(CraftInput), "boats")
    rations = Whole(0, MOST_CN)
    people = Whole(0, MOST_PEOPLE * LIMITS.boats)
    rest_until = Day("The dawn on which a rest that was cut short ends.", 3 * LIMITS.last_day)
    faced = Items(Name(("stability", *WATCHES)), 1 + len(WATCHES))
    plan = Part(PlanInput)
    trail = Either(
        is_a(list),
        Hexes("trail_characters"),
        LongText(f"({RUN}( {RUN})*)?", "runs such as '3.2:344 7.1:6', or a list of hexes", "trail_characters"),
        "The hexes entered: each run is a hex, then the side that each step left by. A list of hexes is taken too.",
    )
    revealed = Items(Text(), "map_labels")

    def build(self, loaded: dict[str, Any]) -> UncheckedState:
        hexes = () if isinstance(loaded.get("trail", ""), str) else list(map(tuple, loaded.pop("trail")))
        at = loaded.pop("hex")
        return UncheckedState(State(**loaded), at, hexes)


def _boat_json(boat: Craft) -> dict[str, Any]:
    """A vessel of the catalogue is given by its id, and what the load lacks is left out."""
    given = {name: value for name, value in vars(boat).items() if name == "name" or value != _UNLADEN.get(name, ...)}
    return (
        {"vessel": None}
        | given
        | {"vessel": boat.vessel.id if VESSELS.get(boat.vessel.id) == boat.vessel else boat.vessel}
    )


def state_json(state: State) -> dict[str, Any]:
    """As StateInput reads it."""
    values = {each.name: getattr(state, each.name) for each in fields(state)}
    exact = {name: str(value) for name, value in values.items() if type(value) is Fraction}
    return values | exact | {"boats": list(map(_boat_json, state.boats))}
