"""`rule_set` and `pace`, and the fields whose names depend on the request's rule set."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, get_args

import orjson
from marshmallow import ValidationError

from service.api.common import Prose
from service.api.fields import (
    Describe,
    Either,
    Entry,
    Flag,
    Items,
    JsonSchema,
    Keyed,
    Measure,
    Name,
    Part,
    Strict,
    Text,
    Whole,
    is_a,
    wrong_type,
)
from service.api.shape import Shape
from service.errors import InputError
from service.limits import LIMITS
from service.maps.terrain_words import read_word, terrain_of
from service.rules.chances import read_chance, read_throw
from service.rules.rivers import Condition
from service.rules.rule_sets import ARTICLES, MOST_SHARE, RULE_SETS, RuleSet, read_share
from service.words import quoted, series, squashed, suggestion

# A marshmallow field cannot see the rest of its request, and a terrain may lie at any depth in one.
_RULES = ContextVar("rules", default=ARTICLES)
request_rules = _RULES.get
"""Gives the rule set of the request that is being loaded."""
_ID = (r"[^\W_][\w '’-]{0,39}", "up to 40 letters, digits, spaces, hyphens and underscores")
_COLOUR = ("#[0-9a-fA-F]{6}", "a colour such as '#9dc287'")


@contextmanager
def rules_in_force(rules: RuleSet) -> Iterator[None]:
    """For what is loaded meanwhile."""
    token = _RULES.set(rules)
    try:
        yield
    finally:
        _RULES.reset(token)


def as_fault(read: Callable[..., Any], *arguments: Any) -> Any:
    """What the core makes of a field's value. Its refusal becomes the field's own."""
    try:
        return read(*arguments)
    except InputError as error:
        messages: Any = list(error.args)
        for key in reversed(error.pointer.split("/")[1:]):
            messages = {key: messages}
        raise ValidationError(messages) from None


class Readable(Text):
    """Text that one of the core's readers must accept. It is kept as it was written."""

    def __init__(self, reader: Callable[[str], object], description: str = "", **options: Any) -> None:
        super().__init__(description, **options)
        self._reader = reader

    def read(self, value: Any) -> str:
        as_fault(self._reader, text := super().read(value))
        return text


class Share(Strict):
    """A share of a speed, kept as it was written."""

    def __init__(self, description: str = "", stops: bool = True, **options: Any) -> None:
        super().__init__(description, **options)
        self._stops = stops

    def read(self, value: Any) -> Any:
        if type(value) not in (int, float, str):
            raise wrong_type("a number or a fraction such as '2/3'", value)
        if not as_fault(read_share, Text().read(value) if type(value) is str else value) and not self._stops:
            raise ValidationError("Must be more than 0.")
        return value

    def json_schema(self, describe: Describe) -> JsonSchema:
        number = {"type": "number", "minimum" if self._stops else "exclusiveMinimum": 0, "maximum": MOST_SHARE}
        return {"anyOf": [number, {"type": "string", "examples": ["2/3"]}]}


def _chance(of_what: str) -> Readable:
    return Readable(read_chance, f'{of_what}, as "2-in-6" or "DC 15".', allow_none=True)


class _Changes(Shape):
    builds = False


class UnitsInput(_Changes):
    """How members' speeds are shown. Requests still give `speed_inches`."""

    name = Text()
    per_inch = Measure(0.01, 1_000)


class TravelDayInput(_Changes):
    """A day's travel on open ground at the normal pace."""

    miles_per_inch = Share("For each inch of a member's speed.", stops=False)
    miles = Whole(1, 1_000, "For everyone, whatever their speeds.", allow_none=True)
    whole_moves = Flag("The miles are rounded down to whole moves, and the arithmetic is in moves.")
    hours = Whole(1, 24)
    rest_after_days = Whole(1, 1_000, "After so many days of travel a day's rest is due.", allow_none=True)


class PaceInput(_Changes):
    """One pace."""

    speed = Share(stops=False)
    rest_days = Whole(0, 10, "Spent resting after each day at this pace.")


class RoadInput(_Changes):
    """A step along a road."""

    speed = Share("In place of the terrain's.")
    pace_steps = Whole(0, 10, "By how many steps it raises the terrain's fastest.")
    encounter = _chance("In place of the terrain's")


class RiverInput(_Changes):
    """A step along a river."""

    speed = Share("On its bank, in place of the terrain's. With null the bank changes nothing.", allow_none=True)
    encounter = _chance("On it or its bank, in place of the terrain's")


class FordInput(_Changes):
    """What crossing a river adds."""

    moves = Whole(0, 100)
    moves_with_horses = Whole(0, 100)


class SetEncountersInput(_Changes):
    """A day's checks. A request's `encounters` beats these."""

    checks = Whole(0, "encounter_checks")
    night_checks = Whole(0, "encounter_checks")
    chance = Readable(read_chance, "On ground that has no `encounter` of its own.")
    distance_yards = Readable(read_throw, 'Dice, such as "4d6 x 10".', allow_none=True)


class ForagingInput(_Changes):
    """What foraging finds, when it finds anything."""

    rations = Readable(read_throw, 'Dice, such as "1d6".')
    plus_survival = Flag()


class TerrainInput(_Changes):
    """What differs in one terrain."""

    like = Text("The terrain that it starts from. One of your own needs this.", allow_none=True)
    speed = Share("A share of the speed on open ground. 0 is impassable.")
    extra_for_horses = Whole(0, 100, "Moves added to 12 miles of it.")
    extra_for_wheels = Whole(0, 100, "Moves added to 12 miles of it, off the road.")
    wheels_need_road = Flag()
    fastest_pace = Text(allow_none=True)
    lost = _chance("Of getting lost")
    forage = _chance("Of finding food")
    encounter = _chance("Of an encounter")
    letter = Text("In an imported map's rows.", ("[!-~]", "one letter, digit or sign"))
    words = Items(Text(), 100, "What a map file may call it, beside its name.")
    colour = Text(form=_COLOUR)
    ink = Text("Of its art. The default is its colour, darkened.", _COLOUR)
    art = Text(
        "An SVG path, around the centre of a hex 48 units across.", ("[-+.,0-9 AaCcHhLlMmQqSsTtVvZz]*", "an SVG path")
    )


class Removable(Part):
    def read(self, value: Any) -> Any:
        return None if value is None else super().read(value)


class RuleSetInput(_Changes):
    """A rule set: a `base`, and what differs from it. `/v1/rule-sets` shows every field."""

    base = Name(RULE_SETS, "The default is `articles`.")
    id = Text("Only a label.")
    name = Text()
    credit = Prose("result_characters")
    units = Part(UnitsInput)
    day = Part(TravelDayInput)
    paces = Keyed(Text(form=_ID), Removable(PaceInput, allow_none=True), "paces", "Null takes one away.")
    road = Part(RoadInput)
    river = Part(RiverInput)
    ford = Part(FordInput)
    weather = Keyed(Name(get_args(Condition)), Share(), 8, "What each condition leaves of the speed on land.")
    encounters = Part(SetEncountersInput)
    foraging = Part(ForagingInput)
    terrains = Keyed(Text(form=_ID), Part(TerrainInput), len(ARTICLES.terrains) + LIMITS.own_terrains)

    def build(self, loaded: dict[str, Any]) -> Any:
        return as_fault(RULE_SETS[loaded.get("base", "articles")].changed, loaded)


class RuleSetField(Either):
    def __init__(self) -> None:
        description = "An id from `/v1/rule-sets`, or a `base` with what differs. The default is `articles`."
        super().__init__(is_a(dict), Part(RuleSetInput), Entry(RULE_SETS), description)

    def read(self, value: Any) -> Any:
        return value if isinstance(value, RuleSet) else super().read(value)


class RuleSetInQuery(Text):
    """A query holds only text, so there a rule set is an id or JSON."""

    def __init__(self) -> None:
        super().__init__("An id from `/v1/rule-sets`, or a rule set as JSON, whose own terrains may then be read.")

    def read(self, value: Any) -> Any:
        if isinstance(value, str) and value.lstrip().startswith("{"):
            try:
                value = orjson.loads(value)
            except orjson.JSONDecodeError as error:
                raise ValidationError(f"This is not JSON: {error.msg} (column {error.colno}).") from None
        return _RULE_SET.read(value)

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


_RULE_SET = RuleSetField()


class RuledRequest(Shape):
    """Its rule set is read first, since that says which terrains and paces the rest may name."""

    rule_set: Strict = RuleSetField()

    def load(self, data: Any, **options: Any) -> Any:
        if type(data) is not dict or "rule_set" not in data:
            return super().load(data, **options)
        try:
            rules: Any = self.fields["rule_set"].deserialize(data["rule_set"])
        except ValidationError as error:
            raise ValidationError({"rule_set": error.messages}) from None
        with rules_in_force(rules):
            return super().load(data | {"rule_set": rules}, **options)


class PaceName(Text):
    def __init__(self) -> None:
        super().__init__("One of the rule set's paces. It holds on land.")

    def read(self, value: Any) -> str:
        paces = request_rules().paces
        if (typed := super().read(value)) in paces:
            return typed
        if name := next((name for name in paces if squashed(name) == squashed(typed)), None):
            return name
        raise ValidationError(f"The rule set has no pace {quoted(typed)}. It has {series(paces)}.")


class PacedRequest(RuledRequest):
    pace = PaceName()


class TerrainName(Text):
    """One of the rule set's terrains, or one of `others`, also as people type them."""

    def __init__(
        self, description: str = "", others: Sequence[str] = (), but: str | None = None, **options: Any
    ) -> None:
        super().__init__(description, **options)
        self._others, self._but = {squashed(name): name for name in others}, but

    def _choices(self, rules: RuleSet) -> list[str]:
        return [name for name in (*rules.terrains, *self._others.values()) if name != self._but]

    def read(self, value: Any) -> str:
        rules, typed = request_rules(), super().read(value)
        name = typed if typed in rules.terrains else (self._others | rules.spellings).get(squashed(typed))
        if name and name != self._but:
            return name
        raise ValidationError([_Unknown(typed, rules, self._choices(rules))])

    def json_schema(self, describe: Describe) -> JsonSchema:
        own = {"type": "string", "description": "A terrain of the request's own `rule_set`."}
        return {"anyOf": [{"type": "string", "enum": self._choices(ARTICLES)}, own]}


class _Unknown:
    """A message that is only worked out if it is shown, since hints are slow."""

    def __init__(self, typed: str, rules: RuleSet, choices: list[str]) -> None:
        self._typed, self._rules, self._choices = typed, rules, choices

    def __str__(self) -> str:
        reading = terrain_of([read_word(self._typed, self._rules)], self._rules)
        hint = f"Did you mean '{reading}'?" if reading in self._choices else suggestion(self._typed, self._choices)
        remedy = "If it is your own, add it to the rule set's terrains, and say which it is like."
        return f"The rule set has no terrain {quoted(self._typed)}. {hint} {remedy}"
