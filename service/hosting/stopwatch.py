"""Cuts short a call that runs too long on the event loop."""

import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class _OverrunError(BaseException):
    """Not an Exception, so that the app's own handlers let it by."""


class Stopwatch:
    """It counts processor time, so a busy machine does not set it off. A process can have only one."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._running = seconds, False
        signal.signal(signal.SIGPROF, self._ring)

    def _ring(self, *details: object) -> None:
        if self._running:
            raise _OverrunError

    def within_time(self, call: Callable[[], T]) -> T | None:
        """The call's result, or None if it was cut short. It must leave nothing half done that outlives it."""
        with suppress(_OverrunError):
            signal.setitimer(signal.ITIMER_PROF, self._seconds)
            try:
                self._running = True
                return call()
            finally:
                self._running = False
                signal.setitimer(signal.ITIMER_PROF, 0)
        return None
