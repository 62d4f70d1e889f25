"""The strict fields take marshmallow's own options."""

import pytest
from marshmallow import ValidationError, validate

from service.api.fields import Either, Items, Keyed, Text, Whole, is_a
from service.api.shape import Shape

ODD = validate.OneOf([1, 3], error="Must be odd.")


class Sample(Shape):
    builds = False
    alone = Whole(0, 9, validate=ODD)
    listed = Items(Whole(0, 9, validate=ODD), 9, load_default=list)
    keyed = Keyed(Text(validate=validate.Length(1, error="Too short.")), Whole(0, 9, validate=ODD), 9)
    either = Either(is_a(int), Whole(0, 9, validate=ODD), Text())
    watches = Whole(0, 9, load_default=4)
    word = Text(load_default=None, pre_load=lambda value: value and value.strip(), post_load=str.upper)


def test_a_validator_runs_wherever_its_field_stands():
    with pytest.raises(ValidationError) as error:
        Sample().load({"alone": 2, "listed": [1, 2], "keyed": {"": 1, "a": 2}, "either": 2})
    odd = ["Must be odd."]
    keyed = {"": ["Too short."], "a": odd}
    assert error.value.messages == {"alone": odd, "listed": {1: odd}, "keyed": keyed, "either": odd}


def test_a_default_fills_only_what_is_left_out():
    assert Sample().load({}) == {"listed": [], "watches": 4, "word": None}
    given = {"alone": 3, "listed": [1], "watches": 0, "word": " fen "}
    assert Sample().load(given) == {"alone": 3, "listed": (1,), "watches": 0, "word": "FEN"}
    with pytest.raises(ValidationError, match="Must not be null"):
        Sample().load({"watches": None})
