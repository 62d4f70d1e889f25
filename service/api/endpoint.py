"""An endpoint is declared once. Its route, its validation and its page of the contract all come from that."""

import inspect
import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Request, Response, request

from service.api.effort import claim
from service.api.shape import Shape, fault
from service.dice import Dice
from service.errors import TooLargeError, UnreadableError, check_limit, past_limit
from service.limits import LIMITS
from service.render.chat import chat_message
from service.rules.answer import Answer
from service.rules.house import BY_THE_BOOK
from service.rules.rulebook import rulings_in

JSON = "application/json"
Fields = dict[str, Any]


def _number(value: object) -> float:
    """The one place where an exact fraction is rounded."""
    if type(value) is not Fraction:
        raise TypeError(type(value))
    return value.numerator if value.denominator == 1 else round(value.numerator / value.denominator, 6)


def to_json(value: object) -> bytes:
    return orjson.dumps(value, default=_number)


def _read_body(incoming: Request, limit: str) -> bytes:
    most, environ = getattr(LIMITS, limit), incoming.environ
    # One byte past the limit is asked for, so that a body of unknown length is never cut in silence.
    if (
        len(body := (environ["wsgi.input"] if environ.get("wsgi.input_terminated") else incoming.stream).read(most + 1))
        > most
    ):
        raise TooLargeError(past_limit("bytes in the body", limit))
    return bytes(body)


def _parse(body: bytes) -> object:
    if len(body) > LIMITS.body_bytes // 2:
        check_limit(body.count(b",") + body.count(b"[") + body.count(b"{"), "JSON values", "json_values")
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    except orjson.JSONDecodeError as error:
        raise UnreadableError(
            f"The body is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."
        ) from None


def _query(incoming: Request) -> Fields:
    """A query holds only text, so what looks like a whole number is one. An empty value is left out."""
    if repeated := next((key for key, values in incoming.args.lists() if len(values) > 1), None):
        raise fault(repeated, "This is given more than once.")
    return {
        key: int(text) if re.fullmatch("-?[0-9]{1,9}", text) else text for key, text in incoming.args.items() if text
    }


class _Plain(Response):
    """A 200 with a whole body and no Location, so nothing needs adjusting on the way out."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else self.response  # type: ignore[return-value]


@dataclass(frozen=True)
class Endpoint:
    """A look-up. `run` takes the query's fields, and its docstring is the description unless one is given."""

    path: str
    operation_id: str
    title: str
    run: Callable[..., Any]
    shape: Shape | None = None
    example: Mapping[str, Any] = field(default_factory=dict)
    description: str = ""
    media_type: str = JSON
    method: str = "GET"
    body_limit: str = "body_bytes"

    def answer(self, incoming: Request, path_values: Fields) -> Any:
        return self.run(**path_values, **(self.shape.load(_query(incoming)) if self.shape else {}))

    def respond(self, **path_values: Any) -> Response:
        result = self.answer(request._get_current_object(), path_values)  # type: ignore[attr-defined]
        return _Plain(to_json(result) if self.media_type == JSON else result, content_type=self.media_type)


@dataclass(frozen=True)
class Upload(Endpoint):
    """Takes a file as its body."""

    method: str = "POST"
    example_file: str = ""

    def answer(self, incoming: Request, path_values: Fields) -> Any:
        assert self.shape
        fields, body = self.shape.load(_query(incoming)), _read_body(incoming, self.body_limit)
        # A small file can hold much work: gzip expands, and a path may span the whole map.
        claim(1_000)
        return self.run(body, **fields)


@dataclass(frozen=True)
class Calculation(Endpoint):
    """Takes JSON and gives an Answer. If `run` has a `dice` parameter, it is given the request's dice."""

    method: str = "POST"
    effort_ms: Callable[[Fields], float] | None = None
    picture: Callable[[Fields, Any], str] | None = None

    @cached_property
    def rolls(self) -> bool:
        return "dice" in inspect.signature(self.run).parameters

    def answer(self, incoming: Request, path_values: Fields) -> Any:
        assert self.shape
        fields = self.shape.load(_parse(_read_body(incoming, self.body_limit)))
        if self.effort_ms:
            claim(self.effort_ms(fields))
        target, pictured = fields.pop("chat", None), fields.pop("picture", False)
        dice = None
        if self.rolls:
            seed, sides = fields.pop("seed", None), fields.get("house_rules", BY_THE_BOOK).die_sides()
            fields["dice"] = dice = Dice(
                secrets.token_hex(6) if seed is None else str(seed), sides, fields.get("dice", {})
            )
        answer: Answer = self.run(**fields)
        reply = vars(answer).copy()
        reply["steps"] = reply.pop("steps")
        reply["rulings"] = rulings_in(answer.steps)
        if dice:
            reply |= {"seed": dice.seed, "rolls": dice.rolls}
        if target:
            reply["chat"] = chat_message(target, self.title, answer, dice.rolls if dice else ())
        if pictured and self.picture:
            reply["svg"] = self.picture(fields, answer)
        return reply
