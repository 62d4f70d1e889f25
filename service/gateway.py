"""Serves the Flask app from gunicorn's event loop.

A request's body is read before the app is called, so a slow client holds no thread. Quick requests are answered in
place, which saves a thread hop. Longer ones wait in one of two bounded lanes, so brief work never queues behind long.
"""

import asyncio
import io
import re
import sys
import zlib
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from random import getrandbits
from time import perf_counter
from typing import Any, Protocol
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import RequestTimeout, ServiceUnavailable
from werkzeug.http import parse_accept_header

from service import telemetry
from service.api.effort import ALLOWED_MS, NEEDED_MS, REFUSAL, ROUTE
from service.api.registry import ENDPOINTS
from service.errors import TooLargeError, past_limit
from service.limits import LIMITS, MIB
from service.settings import Settings

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_LOOP_MS, _BRIEF_MS = 2, 100
_BYTES_A_MS = 1_000
"""About how much JSON is validated in a millisecond."""
_SMALL_BYTES = 4_096
"""Smaller bodies are never refused for want of room, and smaller replies are not compressed."""
_THREAD_GZIP_BYTES = 100_000
_BODY_LIMITS = {endpoint.path: endpoint.body_limit for endpoint in ENDPOINTS}
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


class Client(Protocol):
    """The connection that a request came on."""

    deadline: float
    gone: bool

    def allow_time(self) -> None: ...


@dataclass
class Reply:
    status: int = 500
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytes = b""

    def start(self, status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
        self.status, self.headers = int(status[:3]), headers


@dataclass
class Lane:
    """One thread, since Python runs one at a time anyway, and a count of those who wait for it."""

    name: str
    allowed_ms: float
    thread: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1))
    jobs: int = 0


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("The service is busy. Try again in a moment.", retry_after=2)


@lru_cache(maxsize=256)
def _environ_key(header: bytes) -> str:
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


@lru_cache(maxsize=64)
def _takes_gzip(accept_encoding: str) -> bool:
    return bool(parse_accept_header(accept_encoding)["gzip"])


def _environ(scope: Message) -> WSGIEnvironment:
    environ: WSGIEnvironment = {_environ_key(name): value.decode("latin-1") for name, value in scope["headers"]}
    environ |= {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": "hexfarer",
        "SERVER_PORT": "80",
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.url_scheme": "http",
        "wsgi.errors": sys.stderr,
        "wsgi.input_terminated": True,
    }
    return environ


class Gateway:
    """An ASGI application, but for the client that it is also given."""

    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._lanes = Lane("brief", _BRIEF_MS), Lane("long", inf)
        self._room = settings.buffer_mib * MIB

    async def __call__(self, client: Client, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        began, environ, held = perf_counter(), _environ(scope), list[bytes]()
        try:
            client.allow_time()
            await self._read_body(environ, receive, held)
            client.deadline = inf
            reply = await self._answer(client, environ, held)
            if len(reply.body) > _SMALL_BYTES:
                await self._compress(reply, environ)
            sent_id = environ.get("HTTP_X_REQUEST_ID")
            request_id = sent_id if sent_id and _REQUEST_ID.fullmatch(sent_id) else f"{getrandbits(64):016x}"
            seconds, size = perf_counter() - began, len(reply.body)
            telemetry.record(
                request_id, scope["method"], environ["PATH_INFO"], environ.get(ROUTE), reply.status, size, seconds
            )
            headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers]
            headers.append((b"X-Request-Id", request_id.encode()))
            self._hold(held, reply.body)
            client.allow_time()
            await send({"type": "http.response.start", "status": reply.status, "headers": headers})
            await send({"type": "http.response.body", "body": reply.body})
        finally:
            self._room += sum(map(len, held))

    def _hold(self, held: list[bytes], data: bytes) -> None:
        """Bodies and replies count against the room until the reply has been taken."""
        held.append(data)
        self._room -= len(data)

    async def _read_body(self, environ: WSGIEnvironment, receive: Receive, held: list[bytes]) -> None:
        limit = _BODY_LIMITS.get(environ["PATH_INFO"], "body_bytes")
        most, size, more = getattr(LIMITS, limit), 0, True
        declared = int(environ.get("CONTENT_LENGTH") or 0)
        while more and REFUSAL not in environ:
            if max(size, declared) > most:
                environ[REFUSAL] = TooLargeError(past_limit("bytes in the body", limit))
            elif max(size, declared) > _SMALL_BYTES and self._room < max(0, declared - size):
                environ[REFUSAL] = _busy()
            elif (message := await receive())["type"] == "http.request":
                self._hold(held, message["body"])
                size, more = size + len(message["body"]), message["more_body"]
            else:
                environ[REFUSAL] = RequestTimeout("The body did not arrive in time.")

    def _call(self, environ: WSGIEnvironment, chunks: list[bytes], allowed_ms: float) -> Reply:
        environ["wsgi.input"], environ[ALLOWED_MS] = io.BytesIO(b"".join(chunks)), allowed_ms
        reply = Reply()
        parts: Iterable[bytes] = self._app(environ, reply.start)
        reply.body = b"".join(parts)
        if close := getattr(parts, "close", None):
            close()
        return reply

    async def _answer(self, client: Client, environ: WSGIEnvironment, chunks: list[bytes]) -> Reply:
        needed_ms = 0 if REFUSAL in environ else sum(map(len, chunks)) / _BYTES_A_MS
        while True:
            if needed_ms <= _LOOP_MS:
                reply = self._call(environ, [] if REFUSAL in environ else chunks, _LOOP_MS)
            else:
                lane = self._lanes[needed_ms > _BRIEF_MS]
                if lane.jobs > self._settings.queue or self._room < 0:
                    environ[REFUSAL], needed_ms = _busy(), 0
                    continue
                reply = await self._in_lane(lane, client, environ, chunks)
            if not (needed_ms := environ.pop(NEEDED_MS, 0)):
                return reply

    async def _in_lane(self, lane: Lane, client: Client, environ: WSGIEnvironment, chunks: list[bytes]) -> Reply:
        def work() -> Reply:
            return Reply(499) if client.gone else self._call(environ, chunks, lane.allowed_ms)

        lane.jobs += 1
        try:
            with telemetry.JOBS.labels(lane.name).track_inprogress():
                return await asyncio.wrap_future(lane.thread.submit(work))
        finally:
            lane.jobs -= 1

    async def _compress(self, reply: Reply, environ: WSGIEnvironment) -> None:
        reply.headers.append(("Vary", "Accept-Encoding"))
        if reply.status == 200 and _takes_gzip(environ.get("HTTP_ACCEPT_ENCODING", "")):
            large = len(reply.body) > _THREAD_GZIP_BYTES
            reply.body = await asyncio.to_thread(_gzip, reply.body) if large else _gzip(reply.body)
            reply.headers = [header for header in reply.headers if header[0] != "Content-Length"]
            reply.headers += [("Content-Encoding", "gzip"), ("Content-Length", str(len(reply.body)))]


def _gzip(body: bytes) -> bytes:
    return zlib.compress(body, level=1, wbits=31)
