"""One JSON log line a request, and Prometheus metrics. Neither holds a body, a query or a key."""

import atexit
import os
import re
import sys
import threading
from collections import deque
from functools import cache
from random import getrandbits
from time import sleep, time

import orjson
from aiohttp import web
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

from service.hosting.exchange import Reply

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_WRITE_BYTES = 2_500
"""A pipe keeps a write whole up to 4,096 bytes, so with one more line than this, workers' lines never interleave."""
_WRITE_SECONDS, _MOST_UNWRITTEN_LINES = 0.05, 5_000
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")

_REQUESTS = Counter("hexfarer_requests", "Requests answered.", ["route", "status"])
_BUCKETS = (0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)
_SECONDS = Histogram("hexfarer_request_seconds", "From a request's headers to its reply.", ["route"], buckets=_BUCKETS)
_JOBS = Gauge("hexfarer_jobs", "Requests in a seat or waiting for one.", ["lane"], multiprocess_mode="livesum")
_DROPPED = Counter("hexfarer_log_lines_dropped", "Log lines lost because standard output was not being read.")
_requests_of, _seconds_of, jobs_of = cache(_REQUESTS.labels), cache(_SECONDS.labels), cache(_JOBS.labels)


def id_of(request: web.Request) -> str:
    """The sender's own if that is fit for a log, or else a new one."""
    return sent if _REQUEST_ID.fullmatch(sent := request.headers.get("X-Request-Id", "")) else f"{getrandbits(64):016x}"


class Journal:
    """A thread writes the log, so that a reader who stops reading holds up nothing else."""

    def __init__(self) -> None:
        self._unwritten = deque[bytes]()
        sys.setswitchinterval(0.001)  # other threads wait this long for each turn, and must keep up with a busy loop
        threading.Thread(target=self._write, daemon=True).start()
        atexit.register(sleep, 3 * _WRITE_SECONDS)  # for the last lines

    def record(self, request: web.Request, request_id: str, reply: Reply, seconds: float) -> None:
        _requests_of(reply.route or "unknown", reply.status).inc()
        _seconds_of(reply.route or "unknown").observe(seconds)
        if len(self._unwritten) < _MOST_UNWRITTEN_LINES:
            path = request.path[:200].encode(errors="replace").decode()
            line = {"time": round(time(), 3), "request_id": request_id, "method": request.method, "path": path}
            line |= {"status": reply.status, "bytes": len(reply.body), "ms": round(seconds * 1000, 2)}
            self._unwritten.append(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
        else:
            _DROPPED.inc()

    def _write(self) -> None:
        while True:
            sleep(_WRITE_SECONDS)
            while self._unwritten:
                text = b""
                while self._unwritten and len(text) < _WRITE_BYTES:
                    text += self._unwritten.popleft()
                try:
                    os.write(sys.stdout.fileno(), text)
                except OSError:
                    _DROPPED.inc(text.count(b"\n"))


def exposition() -> bytes:
    """The metrics of all workers together."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(registry)
