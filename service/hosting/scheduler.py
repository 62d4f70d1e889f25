"""Decides which requests run, by their size and by what they have cost so far.

A request keeps the long seat to its end, and clients take that seat in turn. While it is taken, a request that is not
huge is tried in the brief seat: first for the client and the path with fewest in hand, and then the smallest. If it
overstays there while another waits, it is ended, and begins again when its turn at the long seat comes.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from wsgiref.types import WSGIApplication, WSGIEnvironment

from service.hosting import telemetry
from service.hosting.exchange import RETRY_SECONDS, Reply, beyond_settings, busy
from service.hosting.seat import EndedError, Seat
from service.hosting.settings import Settings

_BRIEF_SECONDS, _BRIEF_MIB, _BRIEF_BODY_BYTES, _STALL_SECONDS = 0.04, 64, 4 * 2**20, 3


@dataclass(eq=False)
class _Job:
    client: str
    path: str
    size: int
    is_long: bool
    seat: Seat | None = None
    called: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when it is given a seat, or turned away."""
    in_line_since: float = field(default_factory=monotonic)


class Scheduler:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._settings, self._jobs = settings, list[_Job]()
        self._long, self._brief = (Seat(app, min(_STALL_SECONDS, settings.timeout_seconds)) for _ in range(2))

    async def answer(self, environ: WSGIEnvironment, body: bytes) -> Reply:
        client, path = environ["REMOTE_ADDR"], environ["PATH_INFO"]
        self._jobs.append(job := _Job(client, path, len(body), is_long=len(body) > _BRIEF_BODY_BYTES))
        try:
            for _ in range(3):
                self._arrange()
                await job.called.wait()
                if not job.seat:
                    await asyncio.sleep(RETRY_SECONDS)  # or one who asks again at once would keep the brief seat busy
                    break
                with suppress(EndedError):
                    return await job.seat.answer(environ, body, partial(self._watch, job))
                job.seat = None
                job.called.clear()
            raise busy()
        finally:
            self._jobs.remove(job)
            asyncio.get_running_loop().call_soon(self._arrange)  # the reply goes first

    def _waiting(self, is_long: bool) -> list[_Job]:
        """The newest first, who may not be one of a crowd that came before."""
        return [job for job in reversed(self._jobs) if job.is_long == is_long and not job.called.is_set()]

    def _arrange(self) -> None:
        taken = {job.seat for job in self._jobs}
        clients, paths = Counter(job.client for job in self._jobs), Counter(job.path for job in self._jobs)
        if self._long not in taken and (waiting := self._waiting(True) + self._waiting(False)):
            chosen = min(waiting, key=lambda job: job.in_line_since)
            chosen.seat = self._long
            chosen.called.set()
            for job in self._jobs:
                if job.client == chosen.client:
                    job.in_line_since = monotonic()
        if self._brief not in taken and (waiting := self._waiting(False)):
            chosen = min(waiting, key=lambda job: (clients[job.client], paths[job.path], job.size.bit_length()))
            chosen.seat = self._brief
            chosen.called.set()
        if len(line := self._waiting(True)) > self._settings.queue:
            max(line, key=lambda job: clients[job.client]).called.set()
        telemetry.jobs_of("long").set(long := sum(job.is_long for job in self._jobs))
        telemetry.jobs_of("brief").set(len(self._jobs) - long)

    def _watch(self, job: _Job, seconds: float, mib: float) -> None:
        if job.seat is self._brief and (mib > _BRIEF_MIB or (seconds > _BRIEF_SECONDS and self._waiting(False))):
            job.is_long = True
            raise EndedError
        if seconds > (most_seconds := self._settings.timeout_seconds):
            raise beyond_settings(f"{most_seconds} s (HEXFARER_TIMEOUT_SECONDS)")
        if mib > (most_mib := self._settings.work_mib - _BRIEF_MIB):
            raise beyond_settings(f"{most_mib} MiB for one request (HEXFARER_WORK_MIB)")
