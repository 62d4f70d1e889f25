"""A process that calls the app, one request at a time. Unlike a thread, it can be measured and ended."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from wsgiref.types import WSGIApplication, WSGIEnvironment

import pebble
import psutil

from service.hosting.exchange import Reply, call_app
from service.limits import MIB

pebble.CONSTS.sleep_unit = 0.02  # how soon cancelled work is ended
pebble.CONSTS.term_timeout = 0  # and then by SIGKILL, since a seat has nothing to save
_MEASURE_SECONDS, _MOST_IDLE_MIB = 0.01, 48
Watch = Callable[[float, float], None]
"""Is told the work's seconds of processor time and its MiB so far, and raises to end it."""
_app: WSGIApplication


class EndedError(Exception):
    """The work did not finish, but might if it were begun again."""


def _sit_down(app: WSGIApplication, worker_pid: int) -> None:
    """A new process is a copy of the worker. It lets go of what is the worker's, and does not outlive it."""
    global _app
    _app = app
    gc.freeze()
    bytes(16 * MIB)  # raises glibc's mmap and trim thresholds, or each large map would fault its memory in anew
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # it may be sent to every process, and work in hand is to finish
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in Path("/dev/fd").iterdir():
        if int(descriptor.name) > 2 and descriptor.is_socket():
            os.dup2(nothing, int(descriptor.name))

    def follow_worker() -> None:
        while os.getppid() == worker_pid:
            time.sleep(0.5)
        os._exit(0)

    threading.Thread(target=follow_worker, daemon=True).start()


def _call(environ: WSGIEnvironment, body: bytes) -> Reply:
    return call_app(_app, environ, body)


class Seat:
    def __init__(self, app: WSGIApplication, stall_seconds: float) -> None:
        self._app, self._stall_seconds = app, stall_seconds
        self._open()

    def _open(self) -> None:
        self._process: psutil.Process | None = None
        self._pool = pebble.ProcessPool(1, 0, _sit_down, (self._app, os.getpid()), multiprocessing.get_context("fork"))
        self._pool.schedule(os.getpid)  # a pool forks when it is first used

    def _renew(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        threading.Thread(target=self._pool.join, daemon=True).start()
        self._open()

    async def answer(self, environ: WSGIEnvironment, body: bytes, watch: Watch) -> Reply:
        """Cancelling this ends the work. A process that dies, stalls by the clock or stays large is replaced."""
        process, self._process, work = self._process, None, None  # if the work is ended, Pebble brings another
        try:
            if not process:
                pid = await asyncio.wait_for(asyncio.wrap_future(self._pool.schedule(os.getpid)), self._stall_seconds)
                process = psutil.Process(pid)
                self._inherited_bytes = process.memory_info().rss
            work = asyncio.wrap_future(self._pool.schedule(_call, (environ, body)))
            await asyncio.wait([work], timeout=_MEASURE_SECONDS)  # most are done by then, and are never measured
            mib = 0 if work.done() else await self._follow(process, work, watch)
            reply, self._process = work.result(), process
            if mib > _MOST_IDLE_MIB:
                self._renew()
            return reply
        except (OSError, RuntimeError, psutil.Error):
            self._renew()
            raise EndedError from None
        finally:
            if work:
                work.cancel()

    async def _follow(self, process: psutil.Process, work: asyncio.Future[Reply], watch: Watch) -> float:
        """Until the work is done. Gives the MiB that the process has grown by."""
        began = seconds = sum(process.cpu_times()[:2])
        moved_at = time.monotonic()
        while True:
            await asyncio.wait([work], timeout=_MEASURE_SECONDS)
            mib = (process.memory_info().rss - self._inherited_bytes) / MIB
            if work.done():
                return mib
            if (now := sum(process.cpu_times()[:2])) > seconds:
                seconds, moved_at = now, time.monotonic()
            elif time.monotonic() - moved_at > self._stall_seconds:
                raise TimeoutError
            watch(seconds - began, mib)
