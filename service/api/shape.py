"""The base of every request schema."""

import inspect
from collections.abc import Callable
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, missing

from service.api.fields import Misspelt, wrong_type
from service.limits import LIMITS

Sources = tuple[Callable[..., Any], ...]


class Shape(Schema):
    """A schema whose fields become the arguments of core functions or classes.

    Those `sources` hold the defaults and may hold descriptions, so neither is written twice. A field may be null
    where its default is None. With `builds`, loading calls the first source.
    """

    sources: Sources = ()
    builds: ClassVar[bool] = True

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        return {name: each for source in self.sources for name, each in inspect.signature(source).parameters.items()}

    def on_bind_field(self, field_name: str, field_obj: Any) -> None:
        if parameter := self.parameters.get(field_name):
            field_obj.allow_none = field_obj.allow_none or parameter.default is None
            if (notes := getattr(parameter.annotation, "__metadata__", None)) and not field_obj.metadata:
                field_obj.metadata = {"description": notes[0]}

    @cached_property
    def _keys(self) -> list[str]:
        return [field.data_key or name for name, field in self.fields.items()]

    @cached_property
    def _needed(self) -> set[str]:
        """The keys whose absence means something: a fault, or a default."""
        fields = zip(self._keys, self.fields.values(), strict=True)
        return {key for key, field in fields if field.required or field.load_default is not missing}

    def load(self, data: Any, **options: Any) -> Any:
        if type(data) is not dict:
            raise wrong_type("an object", data)
        if len(data) > 2 * LIMITS.errors_listed:  # all but a few must be unknown
            data = dict(islice(data.items(), 2 * LIMITS.errors_listed))
        # `partial` lets marshmallow pass over the fields that are left out, if none of them needs it.
        loaded = super().load(data, partial=self._needed <= data.keys() or None, **options)
        self.check(loaded)
        return self.build(loaded)

    def check(self, loaded: dict[str, Any]) -> None:
        """Faults that lie between fields."""

    def build(self, loaded: dict[str, Any]) -> Any:
        return self.sources[0](**loaded) if self.builds else loaded

    def handle_error(self, error: ValidationError, data: Any, *, many: bool, **options: Any) -> None:
        if isinstance(error.messages, dict):
            for key in data.keys() - self._keys:
                error.messages[key] = [Misspelt("This field is not known.", key, self._keys)]
            # Unknown fields are found in the order of a set, which differs from one process to the next.
            error.messages = {key: error.messages[key] for key in (*self._keys, *data) if key in error.messages}


def fault(field: str, message: str) -> ValidationError:
    return ValidationError({field: [message]})
