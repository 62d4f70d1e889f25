"""Decides which requests run, by what they have cost so far. Nothing is estimated.

Two run at a time. The long seat goes to each client in turn, whose request keeps it to the end. The brief seat goes
to the client that has had least lately, and among its requests to the path that has. A request that outgrows the
brief seat is paused where it stands, until the long seat is free.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from werkzeug.exceptions import HTTPException, InternalServerError

from service.hosting import telemetry
from service.hosting.exchange import RETRY_SECONDS, SMALL_BYTES, Reply, Request, beyond_settings, busy
from service.hosting.runners import MIB, Nursery, Runner
from service.hosting.settings import Settings

_MEASURE_SECONDS = 0.01
_TURN_SECONDS = 0.03
_FREE_SECONDS = 0.1
"""Having had no more than this lately counts as having had nothing."""
_BRIEF_SECONDS, _BRIEF_MIB, _BRIEF_BODY_BYTES = 0.25, 64, 2 * MIB
_SPARE_RUNNERS = 2


@dataclass(eq=False)
class _Job:
    request: Request
    in_line_since: float = field(default_factory=monotonic)
    runner: Runner | None = None
    task: asyncio.Task[Reply] | None = None
    seconds: float = 0
    """Processor time used so far."""
    grown_mib: float = 0

    @property
    def turns(self) -> int:
        return int(self.seconds / _TURN_SECONDS)

    @property
    def is_brief(self) -> bool:
        small = self.grown_mib < _BRIEF_MIB and len(self.request.body) <= _BRIEF_BODY_BYTES
        return small and self.seconds < _BRIEF_SECONDS


class Scheduler:
    def __init__(self, nursery: Nursery, settings: Settings, refuse: Callable[[Request, HTTPException], None]) -> None:
        self._nursery, self._settings, self._refuse = nursery, settings, refuse
        self._loop = asyncio.get_running_loop()
        self._jobs: dict[Request, _Job] = {}
        self._long: _Job | None = None
        self._brief: _Job | None = None
        self._idle = [nursery.new_runner() for _ in range(_SPARE_RUNNERS)]
        self._recent_seconds = defaultdict[object, float](float)
        """Brief work done lately, for each client and for each client and path."""
        self._newest_first = self._arranging = self._measuring = False

    def add(self, request: Request) -> None:
        self._jobs[request] = _Job(request)
        self._arrange_soon()

    def cancel(self, request: Request) -> bool:
        """Ends the request's work, if it is here."""
        if job := self._jobs.get(request):
            self._remove(job)
            if job.runner and job.task:
                job.runner.kill()
                job.task.cancel()
        return bool(job)

    def tidy(self) -> None:
        """Called every second."""
        fading = {key: seconds / 2 for key, seconds in self._recent_seconds.items() if seconds > _MEASURE_SECONDS}
        self._recent_seconds = defaultdict(float, fading)
        if len(self._idle) > _SPARE_RUNNERS:
            self._idle.pop(0).close()

    # Choosing

    def _arrange_soon(self) -> None:
        if not self._arranging:
            self._arranging = True
            self._loop.call_soon(self._arrange)

    def _arrange(self) -> None:
        self._arranging = False
        jobs = list(self._jobs.values())
        if not self._long and jobs:
            self._long = min(jobs, key=lambda job: job.in_line_since)
            now = monotonic()
            for job in jobs:
                if job.request.client == self._long.request.client:
                    job.in_line_since = now
        brief = [job for job in jobs if job.is_brief]
        self._brief = self._next_brief([job for job in brief if job is not self._long])
        for job in jobs:
            seated = job is self._long or job is self._brief
            if job.runner:
                job.runner.set_paused(not seated)
            elif seated:
                self._start(job)
        telemetry.count_jobs(brief=len(brief), long=len(jobs) - len(brief))
        if jobs and not self._measuring:
            self._measuring = True
            self._loop.call_later(_MEASURE_SECONDS, self._measure)

    def _next_brief(self, jobs: list[_Job]) -> _Job | None:
        """A first turn is cut short only for one who has had far less, so that few requests are left half done."""
        best = min(reversed(jobs) if self._newest_first else jobs, key=self._had_lately, default=None)
        if best and (seated := self._brief) in jobs and seated and not seated.turns:
            ranks = zip(self._had_lately(best)[:2], self._had_lately(seated), strict=False)
            return best if any(2 * least < had for least, had in ranks) else seated
        return best

    def _had_lately(self, job: _Job) -> tuple[float, float, int, bool]:
        """Among equals, a small body goes first."""
        request, recent = job.request, self._recent_seconds
        client_seconds = max(_FREE_SECONDS, recent.get(request.client, 0))
        path_seconds = max(_FREE_SECONDS, recent.get((request.client, request.path), 0))
        return client_seconds, path_seconds, job.turns, len(request.body) > SMALL_BYTES

    # Measuring

    def _measure(self) -> None:
        self._measuring = False
        for job in filter(None, (self._long, self._brief)):
            self._charge(job)
            if job.seconds > self._settings.timeout_seconds:
                self._give_up(job, f"{self._settings.timeout_seconds} s (HEXFARER_TIMEOUT_SECONDS)")
        if self._brief and self._brief.turns:
            # Those who came with this one are likely to be as long, so a latecomer should not wait for them all.
            self._newest_first = True
        self._keep_within_bounds()
        self._arrange_soon()

    def _charge(self, job: _Job) -> None:
        assert job.runner
        runner, seconds, mib = job.runner, job.runner.seconds, job.runner.mib
        runner.measure()
        if job.is_brief:
            for key in (job.request.client, (job.request.client, job.request.path)):
                self._recent_seconds[key] += runner.seconds - seconds
        job.seconds += runner.seconds - seconds
        job.grown_mib += runner.mib - mib

    def _keep_within_bounds(self) -> None:
        """No one request may have the brief seat's memory. Past the total, or the queue, paused requests give way."""
        most_mib = self._settings.work_mib
        if self._long and self._long.runner and self._long.runner.mib > most_mib - _BRIEF_MIB:
            self._give_up(self._long, f"{most_mib - _BRIEF_MIB} MiB for one request (HEXFARER_WORK_MIB)")
        while True:
            begun = {job: job.runner for job in self._jobs.values() if job.runner}
            too_large = sum(runner.mib for runner in (*begun.values(), *self._idle)) > most_mib
            paused = [job for job in begun if job not in (self._long, self._brief)]
            if too_large and self._idle:
                self._idle.pop(0).close()
            elif paused and (too_large or len(paused) > self._settings.queue):
                self._turn_away(paused)
            elif too_large and self._brief:
                self._turn_away([self._brief])
            else:
                return

    def _turn_away(self, jobs: list[_Job]) -> None:
        """The client with most of these loses its longest."""
        counts = Counter(job.request.client for job in jobs)
        request = max(jobs, key=lambda job: (counts[job.request.client], job.seconds)).request
        self.cancel(request)
        # The refusal waits, or a client that asks again at once would keep the brief seat busy.
        self._loop.call_later(RETRY_SECONDS, self._refuse, request, busy())

    def _give_up(self, job: _Job, allowed: str) -> None:
        self.cancel(job.request)
        self._refuse(job.request, beyond_settings(allowed))

    # Running

    def _start(self, job: _Job) -> None:
        while self._idle and not self._idle[-1].is_alive():
            self._idle.pop().close()
        job.runner = self._idle.pop() if self._idle else self._nursery.new_runner()
        job.task = self._loop.create_task(job.runner.answer(job.request, partial(self._worked_out, job)))
        job.task.add_done_callback(partial(self._finish, job.request, job.runner))

    def _worked_out(self, job: _Job) -> None:
        assert job.runner
        job.runner.set_paused(False)
        if job is self._brief and not job.turns:
            self._newest_first = False
        self._remove(job)

    def _remove(self, job: _Job) -> None:
        del self._jobs[job.request]
        self._long, self._brief = (None if seated is job else seated for seated in (self._long, self._brief))
        self._arrange_soon()

    def _finish(self, request: Request, runner: Runner, task: asyncio.Task[Reply]) -> None:
        if task.cancelled():
            runner.close()
        elif task.exception():
            runner.close()
            self.cancel(request)
            self._refuse(request, InternalServerError())
        else:
            request.sender.reply(request, task.result())
            seconds = runner.seconds
            runner.measure()
            self._recent_seconds[request.client] += runner.seconds - seconds
            if runner.mib < _BRIEF_MIB:
                self._idle.append(runner)
            else:
                runner.close()
