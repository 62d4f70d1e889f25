"""An endpoint is declared once. Its route, its validation and its page of the contract all come from that."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Request, Response, request
from werkzeug.wsgi import get_input_stream

from service.api.shape import Shape, fault
from service.errors import TooLargeError, UnreadableError, check_limit, past_limit
from service.exact import Fraction
from service.limits import LIMITS

JSON = "application/json"
Fields = dict[str, Any]


def _number(value: object) -> float:
    """The one place where an exact fraction is rounded."""
    if type(value) is not Fraction:
        raise TypeError(type(value))
    top, bottom = value.as_integer_ratio()
    return top if bottom == 1 else round(top / bottom, 6)


def to_json(value: object) -> bytes:
    return orjson.dumps(value, default=_number)


def _read_body(environ: WSGIEnvironment, limit: str) -> bytes:
    most = getattr(LIMITS, limit)
    # One byte past the limit is asked for, so that a body of unknown length is never cut in silence.
    if len(body := get_input_stream(environ).read(most + 1)) > most:
        raise TooLargeError(past_limit("bytes in the body", limit))
    return bytes(body)


def _why_unreadable(body: bytes, error: orjson.JSONDecodeError) -> str:
    if body.startswith(b"\x1f\x8b"):
        return "The body is compressed with gzip. Send the JSON uncompressed."
    if not (encoding := json.detect_encoding(body)).startswith("utf-8"):
        return f"The body is in {encoding[:6].upper()}. Send the JSON in UTF-8."
    try:
        body.decode()
    except UnicodeDecodeError as wrong:
        return f"The body is not in UTF-8, from byte {wrong.start + 1:,}. Send the JSON in UTF-8."
    return f"The body is not JSON: {error.msg} (line {error.lineno}, column {error.colno})."


def _parse(body: bytes) -> object:
    if len(body) > LIMITS.json_values:
        check_limit(body.count(b",") + body.count(b"[") + body.count(b"{"), "JSON values", "json_values")
    try:
        return orjson.loads(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}")
    except orjson.JSONDecodeError as error:
        raise UnreadableError(_why_unreadable(body, error)) from None


def _query(environ: WSGIEnvironment) -> Fields:
    """A query holds only text, so what looks like a whole number is one. An empty value is left out."""
    query = Request(environ).args
    if repeated := next((key for key, values in query.lists() if len(values) > 1), None):
        raise fault(repeated, "This is given more than once.")
    return {key: int(text) if re.fullmatch("-?[0-9]{1,9}", text) else text for key, text in query.items() if text}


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
    slow: bool = False
    """Whether a request of a few kilobytes can take more than a few milliseconds. If not, it holds the event loop."""

    def answer(self, environ: WSGIEnvironment, path_values: Fields) -> Any:
        return self.run(**path_values, **(self.shape.load(_query(environ)) if self.shape else {}))

    def content(self, environ: WSGIEnvironment, path_values: Fields) -> bytes:
        result = self.answer(environ, path_values)
        content = to_json(result) if self.media_type == JSON else result.encode()
        check_limit(len(content), "bytes in the reply", "reply_bytes")
        return content

    def respond(self, **path_values: Any) -> Response:
        return Response(self.content(request.environ, path_values), content_type=self.media_type)


@dataclass(frozen=True)
class Upload(Endpoint):
    """Takes a file as its body."""

    method: str = "POST"
    slow: bool = True
    example_file: str = ""

    def answer(self, environ: WSGIEnvironment, path_values: Fields) -> Any:
        assert self.shape
        fields, body = self.shape.load(_query(environ)), _read_body(environ, self.body_limit)
        return self.run(body, **fields)


@dataclass(frozen=True)
class Question(Endpoint):
    """Takes JSON as its body."""

    method: str = "POST"

    def reply(self, fields: Fields) -> Any:
        return self.run(**fields)

    def answer(self, environ: WSGIEnvironment, path_values: Fields) -> Any:
        assert self.shape
        fields = self.shape.load(_parse(_read_body(environ, self.body_limit)))
        return self.reply(fields)
