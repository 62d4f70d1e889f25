"""Sends each request to the event loop or to a runner."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from time import monotonic, process_time
from wsgiref.types import WSGIApplication

from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from service.hosting.exchange import REFUSAL, SMALL_BYTES, Request, busy, call_app
from service.hosting.room import Room
from service.hosting.rota import Rota
from service.hosting.runners import MIB, Nursery
from service.hosting.scheduler import Scheduler
from service.hosting.settings import Settings
from service.hosting.telemetry import Journal

_QUICK_SECONDS, _BARRED_SECONDS = 0.025, 60


@dataclass(frozen=True)
class Terms:
    """How a path is served."""

    most_body_bytes: int
    too_large: str
    """What to tell the sender of a larger body."""
    quick: bool = False
    """Whether a request with a small body takes a few milliseconds at most, and so is not worth a runner."""


@dataclass(frozen=True)
class Site:
    """All that hosting knows of what it serves."""

    app: WSGIApplication
    paths: Mapping[str, Terms]
    other_paths: Terms


class Gateway:
    def __init__(self, site: Site, nursery: Nursery, settings: Settings) -> None:
        self._site, self._room = site, Room(settings.buffer_mib * MIB)
        self._barred_until: dict[str, float] = {}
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
        return None if self.hold(request, size) else busy()

    def hold(self, request: Request, size: int) -> bool:
        return self._room.hold(request, size)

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
        path, small = request.path, len(request.body) <= SMALL_BYTES
        if REFUSAL in request.environ or request.environ["REQUEST_METHOD"] == "OPTIONS":
            self.rota.add("no work", request.client, partial(self._answer_here, request))
        elif small and self._terms(request).quick and self._barred_until.get(path, 0) < monotonic():
            self.rota.add(path, request.client, partial(self._answer_here, request))
        else:
            self.scheduler.add(request)

    def _answer_here(self, request: Request) -> None:
        began = process_time()
        reply = call_app(self._site.app, request.environ, request.body)
        if process_time() - began > _QUICK_SECONDS and request.body and self._terms(request).quick:
            self._barred_until[request.path] = monotonic() + _BARRED_SECONDS
        request.sender.reply(request, reply)
