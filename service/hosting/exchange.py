"""A whole request, a whole reply, and the call of the app that turns one into the other."""

import io
import sys
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Protocol
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import HTTPException, ServiceUnavailable, UnprocessableEntity
from werkzeug.http import parse_accept_header

REFUSAL = "hexfarer.refusal"
"""In the environ: an error that the app should answer with, so that it has the usual form and headers."""
ROUTE = "hexfarer.route"
"""In the environ: the app's name for the path, to label metrics with."""
SMALL_BYTES = 4_096
"""A body or reply up to this size is not worth counting or compressing, and is read in under a millisecond."""
RETRY_SECONDS = 2

_SAME_FOR_ALL = {
    "SERVER_NAME": "hexfarer",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.url_scheme": "http",
    "wsgi.input_terminated": True,
}


@dataclass(slots=True)
class Reply:
    status: int
    head: str
    """The status line and the app's headers, each ending in CRLF."""
    body: bytes | bytearray
    route: str | None


class Sender(Protocol):
    """The connection that a request came on."""

    def reply(self, request: "Request", reply: Reply) -> None: ...

    def give_way(self, request: "Request") -> None: ...


@dataclass(eq=False, slots=True)
class Request:
    sender: Sender
    client: str
    environ: WSGIEnvironment
    began: float
    """By `perf_counter`, when the headers were in."""
    keep_alive: bool
    body: bytearray = field(default_factory=bytearray)

    @property
    def path(self) -> str:
        return self.environ["PATH_INFO"]  # type: ignore[no-any-return]

    def refuse(self, refusal: HTTPException) -> None:
        self.environ[REFUSAL], self.body = refusal, bytearray()


def busy() -> HTTPException:
    return ServiceUnavailable("The service is busy. Try again in a moment.", retry_after=RETRY_SECONDS)


def beyond_settings(allowed: str) -> HTTPException:
    """For a request that would fail however idle the service was."""
    return UnprocessableEntity(f"This request needs more than this service's {allowed}.")


@lru_cache(maxsize=64)
def _takes_gzip(accept_encoding: str) -> bool:
    return bool(parse_accept_header(accept_encoding)["gzip"])


def call_app(app: WSGIApplication, environ: WSGIEnvironment, body: bytes | bytearray) -> Reply:
    environ = {**environ, **_SAME_FOR_ALL, "wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr}
    started: list[Any] = []
    parts = app(environ, lambda *arguments: started.extend(arguments))  # type: ignore[arg-type]
    content = b"".join(parts)
    if close := getattr(parts, "close", None):
        close()
    status, headers = started[:2]
    if environ["REQUEST_METHOD"] != "HEAD" and not status.startswith("304"):
        headers = [header for header in headers if header[0] != "Content-Length"]
        if len(content) > SMALL_BYTES:
            headers.append(("Vary", "Accept-Encoding"))
            if status.startswith("200") and _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
                content = zlib.compress(content, level=1, wbits=31)
                headers.append(("Content-Encoding", "gzip"))
        headers.append(("Content-Length", str(len(content))))
    head = "\r\n".join([f"HTTP/1.1 {status}", *map(": ".join, headers), ""])
    return Reply(int(status[:3]), head, content, environ.get(ROUTE))
