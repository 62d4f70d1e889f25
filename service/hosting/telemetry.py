"""One JSON log line a request, and Prometheus metrics. Neither holds a body, a query or a key."""

import asyncio
import os
import sys
import threading
from collections import deque
from functools import cache
from time import perf_counter, time
from typing import Any

import orjson
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

from service.hosting.exchange import Reply, Request

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_WRITE_BYTES = 2_500
"""A pipe keeps a write whole up to 4,096 bytes, so with one more line than this, workers' lines never interleave."""
_WRITE_SECONDS, _MOST_UNWRITTEN_LINES = 0.05, 5_000

_REQUESTS = Counter("hexfarer_requests", "Requests answered.", ["route", "status"])
_SECONDS = Histogram(
    "hexfarer_request_seconds",
    "Time from a request's headers to its reply being ready.",
    ["route"],
    buckets=(0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10),
)
_JOBS = Gauge("hexfarer_jobs", "Requests in a runner or waiting for one.", ["lane"], multiprocess_mode="livesum")
_DROPPED = Counter("hexfarer_log_lines_dropped", "Log lines lost because standard output was not being read.")


@cache
def _series(route: str | None, status: int) -> tuple[Any, Any]:
    return _REQUESTS.labels(route or "unknown", status), _SECONDS.labels(route or "unknown")


def count_jobs(**lanes: int) -> None:
    for lane, count in lanes.items():
        _JOBS.labels(lane).set(count)


def _write(text: bytes) -> None:
    try:
        while text:
            text = text[os.write(sys.stdout.fileno(), text) :]
    except OSError:
        _DROPPED.inc(text.count(b"\n"))


class Journal:
    """A thread writes the log, so that a reader who stops reading holds up nothing else."""

    def __init__(self) -> None:
        self._uncounted: list[tuple[str | None, int, float]] = []
        self._unwritten = deque[dict[str, Any]]()
        self._closing = threading.Event()
        self._writer = threading.Thread(target=self._write_until_closed, daemon=True)
        sys.setswitchinterval(0.001)  # the writer waits this long after each write, and must keep up with a busy loop
        self._writer.start()

    def record(self, request_id: str, request: Request, reply: Reply) -> None:
        seconds = perf_counter() - request.began
        if not self._uncounted:
            asyncio.get_running_loop().call_soon(self._count)
        self._uncounted.append((reply.route, reply.status, seconds))
        if len(self._unwritten) >= _MOST_UNWRITTEN_LINES:
            _DROPPED.inc()
            return
        line = {
            "time": round(time(), 3),
            "request_id": request_id,
            "method": request.environ["REQUEST_METHOD"],
            "path": request.path[:200],
            "status": reply.status,
            "bytes": len(reply.body),
            "ms": round(seconds * 1000, 2),
        }
        self._unwritten.append(line)

    def _count(self) -> None:
        """Metrics are added up once the replies in hand have been sent."""
        for route, status, seconds in self._uncounted:
            requests, durations = _series(route, status)
            requests.inc()
            durations.observe(seconds)
        self._uncounted.clear()

    def _write_until_closed(self) -> None:
        closing = False
        while not closing:
            closing, text = self._closing.wait(_WRITE_SECONDS), b""
            for left in reversed(range(len(self._unwritten))):
                text += orjson.dumps(self._unwritten.popleft(), option=orjson.OPT_APPEND_NEWLINE)
                if len(text) > _WRITE_BYTES or not left:
                    _write(text)
                    text = b""

    def close(self) -> None:
        self._closing.set()
        self._writer.join(1)


def exposition() -> bytes:
    """The metrics of all workers together."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def forget_worker(pid: int) -> None:
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
