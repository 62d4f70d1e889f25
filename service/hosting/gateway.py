"""Sends each request to the event loop or to a runner."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from time import monotonic
from wsgiref.types import WSGIApplication

from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from service.hosting.exchange import REFUSAL, SMALL_BYTES, Request, beyond_settings, busy, call_app
from service.hosting.room import Room
from service.hosting.rota import Rota
from service.hosting.runners import MIB, Nursery
from service.hosting.scheduler import Scheduler
from service.hosting.settings import Settings
from service.hosting.stopwatch import Stopwatch
from service.hosting.telemetry import Journal

_BARRED_SECONDS = 0.5


@dataclass(frozen=True)
class Terms:
    """How a path is served."""

    most_body_bytes: int
    too_large: str
    """What to tell the sender of a larger body."""
    quick: bool = False
    """Whether a request with a small body is usually too quick to be worth a runner."""


@dataclass(frozen=True)
class Site:
    """All that hosting knows of what it serves."""

    app: WSGIApplication
    paths: Mapping[str, Terms]
    other_paths: Terms


class Gateway:
    def __init__(self, site: Site, nursery: Nursery, settings: Settings) -> None:
        self._site, self._room = site, Room(settings.buffer_mib * MIB)
        self._stopwatch, self._barred_until = Stopwatch(), dict[str, float]()
        self.journal = Journal()
        self.rota = Rota()
        self.scheduler = Scheduler(nursery, settings, self.refuse)

    def _terms(self, request: Request) -> Terms:
        return self._site.paths.get(request.path, self._site.other_paths)

    def check_body(self, request: Request, size: int) -> HTTPException | None:
        """Why the request may not have a body of this size. Otherwise, room is held for it."""
        terms = self._terms(request)
        if size > terms.most_body_bytes:
            return RequestEntityTooLarge(terms.too_large)
        return self.hold(request, size)

    def hold(self, request: Request, size: int) -> HTTPException | None:
        """Holds room for the request's body or reply, or says why not."""
        if size > self._room.most_bytes:
            return beyond_settings(f"{self._room.most_bytes // MIB} MiB for bodies and replies (HEXFARER_BUFFER_MIB)")
        return None if self._room.hold(request, size) else busy()

    def forget(self, request: Request) -> None:
        """Its reply has been taken, or nobody is left to take it."""
        self._room.release(request)
        self.scheduler.cancel(request)

    def refuse(self, request: Request, refusal: HTTPException) -> None:
        self.forget(request)
        request.refuse(refusal)
        self.answer(request)

    def answer(self, request: Request) -> None:
        """Sees to it that the request's sender gets a reply."""
        environ, quick = request.environ, self._terms(request).quick and len(request.body) <= SMALL_BYTES
        if REFUSAL in environ or environ["REQUEST_METHOD"] == "OPTIONS":
            self.rota.add("no work", request.client, partial(self._answer_here, request))
        elif quick:
            has_input = request.body or environ["QUERY_STRING"]
            self.rota.add(
                request.path, request.client, partial(self._try_here if has_input else self._answer_here, request)
            )
        else:
            self.scheduler.add(request)

    def _answer_here(self, request: Request) -> None:
        request.sender.reply(request, call_app(self._site.app, request.environ, request.body))

    def _try_here(self, request: Request) -> None:
        """If the request is not quick after all, a runner takes it, and for a while the others for its path."""
        if self._barred_until.get(request.path, 0) < monotonic():
            if reply := self._stopwatch.within_time(call_app, self._site.app, request.environ, request.body):
                request.sender.reply(request, reply)
                return
            self._barred_until[request.path] = monotonic() + _BARRED_SECONDS
        self.scheduler.add(request)
