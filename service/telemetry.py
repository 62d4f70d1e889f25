"""One JSON log line a request, and Prometheus metrics. Neither holds a body, a query or a key."""

import asyncio
import os
import sys
import time
from functools import cache
from typing import Any

import orjson
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_WRITE_BYTES = 2_500
"""A pipe keeps a write whole up to 4,096 bytes, so with one more line than this, workers' lines never interleave."""

_REQUESTS = Counter("hexfarer_requests", "Requests answered.", ["route", "status"])
_SECONDS = Histogram(
    "hexfarer_request_seconds",
    "Time from a request's headers to its reply being ready.",
    ["route"],
    buckets=(0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10),
)
JOBS = Gauge("hexfarer_jobs", "Requests running in a thread or waiting for one.", ["lane"], multiprocess_mode="livesum")


@cache
def _series(route: str, status: int) -> tuple[Any, Any]:
    return _REQUESTS.labels(route, status), _SECONDS.labels(route)


_unwritten: list[tuple[str, dict[str, Any]]] = []


def record(request_id: str, method: str, path: str, route: str | None, status: int, size: int, seconds: float) -> None:
    """The requests answered in one turn of the event loop are written together, after their replies are sent."""
    if not _unwritten:
        asyncio.get_running_loop().call_soon(_write)
    line = {
        "time": round(time.time(), 3),
        "request_id": request_id,
        "method": method,
        "path": path[:200],
        "status": status,
        "bytes": size,
        "ms": round(seconds * 1000, 2),
    }
    _unwritten.append((route or "unknown", line))


def _write() -> None:
    batch, text = _unwritten.copy(), b""
    _unwritten.clear()
    for route, line in batch:
        requests, durations = _series(route, line["status"])
        requests.inc()
        durations.observe(line["ms"] / 1000)
        text += orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
        if len(text) > _WRITE_BYTES or line is batch[-1][1]:
            os.write(sys.stdout.fileno(), text)
            text = b""


def exposition() -> bytes:
    """The metrics of all workers together."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def forget_worker(pid: int) -> None:
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
