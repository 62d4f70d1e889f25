"""Cuts short a call that runs too long on the event loop."""

import atexit
import signal
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_TICK_SECONDS, _MOST_TICKS = 0.005, 2


class _OverrunError(BaseException):
    """Not an Exception, so that the app's own handlers let it by."""


class Stopwatch:
    """Allows a call 10 to 15 ms of processor time, so a busy machine does not set it off. One to a process."""

    def __init__(self) -> None:
        self._ticks: int | None = None
        signal.signal(signal.SIGPROF, self._tick)
        signal.setitimer(signal.ITIMER_PROF, _TICK_SECONDS, _TICK_SECONDS)
        atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)  # a tick with no handler would be fatal

    def _tick(self, *details: object) -> None:
        if self._ticks is not None:
            self._ticks += 1
            if self._ticks > _MOST_TICKS:
                self._ticks = None
                raise _OverrunError

    def within_time(self, call: Callable[P, T], *arguments: P.args, **keywords: P.kwargs) -> T | None:
        """The call's result, or None if it was cut short. It must change nothing that outlives it."""
        try:
            try:
                self._ticks = 0
                return call(*arguments, **keywords)
            finally:
                self._ticks = None
        except _OverrunError:
            return None
