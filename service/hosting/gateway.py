"""Reads each request's body, has it answered on the event loop or in a seat, and hands over the reply."""

import asyncio
from collections.abc import Callable
from io import BytesIO
from time import monotonic, perf_counter, thread_time
from typing import NamedTuple
from weakref import WeakValueDictionary
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web
from aiohttp.http import HttpProcessingError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, RequestTimeout

from service.errors import past_limit
from service.hosting.exchange import REFUSAL, SMALL_BYTES, Reply, call_app, environ_of
from service.hosting.room import Room
from service.hosting.scheduler import Scheduler
from service.hosting.settings import Settings
from service.hosting.telemetry import Journal, id_of
from service.limits import LIMITS

_ROUND_SECONDS, _QUICK_SECONDS, _BARRED_TIMES = 0.005, 0.015, 20


class Terms(NamedTuple):
    """A path's field of LIMITS for its body, and whether it is too quick to be worth a seat when that is small."""

    body_limit: str = "body_bytes"
    quick: bool = False


class Site(NamedTuple):
    app: WSGIApplication
    paths: dict[str, Terms]


class Gateway:
    def __init__(self, site: Site, settings: Settings) -> None:
        self._site, self._timeout_seconds = site, settings.timeout_seconds
        self._room, self._scheduler, self._journal = Room(settings), Scheduler(site.app, settings), Journal()
        self._lines, self._barred_until = WeakValueDictionary[tuple[str, str], asyncio.Lock](), dict[str, float]()
        self._round_seconds, self.bodies_arriving = 0.0, 0

    async def handle(self, request: web.Request) -> web.Response:
        """aiohttp cancels this if the client goes. The journal is written once the reply is on its way."""
        began, environ = perf_counter(), environ_of(request)
        client, terms = environ["REMOTE_ADDR"], self._site.paths.get(environ["PATH_INFO"], Terms())
        try:
            if request.content.is_eof() and request.content.total_bytes <= SMALL_BYTES and terms.quick:
                reply = await self._answer(environ, request.content.read_nowait(), terms)
            else:
                async with self._room.place(client) as hold:
                    reply = await self._answer(environ, await self._read(request, terms, hold), terms)
                    hold(len(reply.body))
        except HTTPException as refusal:
            reply = await self._answer_here(environ | {REFUSAL: refusal.with_traceback(None)}, b"", "")
        reply.headers.append(("X-Request-Id", request_id := id_of(request)))
        asyncio.get_running_loop().call_soon(self._journal.record, request, request_id, reply, perf_counter() - began)
        response = web.Response(body=reply.body, status=reply.status, headers=reply.headers)
        if len(reply.body) > SMALL_BYTES:  # it holds room until the client has taken it
            try:
                async with self._room.place(client, is_new=False) as hold, asyncio.timeout(self._timeout_seconds):
                    hold(len(reply.body))
                    await response.prepare(request)
                    await response.write_eof()
            except (HTTPException, ConnectionError):
                if request.transport:
                    request.transport.abort()
        return response

    async def _read(self, request: web.Request, terms: Terms, hold: Callable[[int], None]) -> bytes:
        body = BytesIO()
        self.bodies_arriving += 1
        try:
            async with asyncio.timeout(self._timeout_seconds):
                while (size := max(body.tell(), request.content_length or 0)) <= getattr(LIMITS, terms.body_limit):
                    hold(size)
                    if not body.write(await request.content.readany()):
                        return body.getvalue()
        except (TimeoutError, HttpProcessingError, web.RequestPayloadError):
            raise RequestTimeout("The body did not arrive whole and in time.") from None
        finally:
            self.bodies_arriving -= 1
        raise RequestEntityTooLarge(past_limit("bytes in the body", terms.body_limit))

    async def _answer(self, environ: WSGIEnvironment, body: bytes, terms: Terms) -> Reply:
        path = environ["PATH_INFO"]
        barred = (body or environ["QUERY_STRING"]) and monotonic() < self._barred_until.get(path, 0)
        if (terms.quick and len(body) <= SMALL_BYTES and not barred) or environ["REQUEST_METHOD"] == "OPTIONS":
            return await self._answer_here(environ, body, path if terms.quick else "")
        return await self._scheduler.answer(environ, body)

    async def _answer_here(self, environ: WSGIEnvironment, body: bytes, kind: str) -> Reply:
        """Once a round of the loop is full, each client and kind has one a round: a thousand delay another's by one."""
        if (key := (environ["REMOTE_ADDR"], kind)) in self._lines or self._round_seconds > _ROUND_SECONDS:
            async with self._lines.setdefault(key, asyncio.Lock()):
                await asyncio.sleep(0)
        if not self._round_seconds:
            asyncio.get_running_loop().call_soon(setattr, self, "_round_seconds", 0.0)
        began = thread_time()
        reply = call_app(self._site.app, environ, body)
        self._round_seconds += (seconds := thread_time() - began)
        if seconds > _QUICK_SECONDS:  # so for a while, its like go to a seat
            self._barred_until[kind] = monotonic() + _BARRED_TIMES * seconds
        return reply
