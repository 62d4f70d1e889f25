"""The costliest requests found without a map, each sent once

"Beside it" is the slowest ordinary request made meanwhile.
"""

import time
from concurrent.futures import ThreadPoolExecutor

import orjson

from tests.benchmarks import costly
from tests.benchmarks.neighbours import ordinary_milliseconds
from tests.benchmarks.timing import Usage, goal, heading, row
from tests.hosting.clients import encoded, once
from tests.support import running

MOST_SECONDS, MOST_MIB = 10, 600
"""As docs/deployment.md gives them."""


def _timed(server, path, data):
    began = time.perf_counter()
    return *once(server, path, data), time.perf_counter() - began


def report(requests):
    """A request may be refused for what it says, but not by the time or the memory that a default service allows."""
    heading("Path", "Input", "Status", "Reply, MB", "Seconds", "Processor seconds", "Peak MiB", "Beside it, ms")
    results = []
    with running() as server, ThreadPoolExecutor(1) as pool:
        for name, path, body in requests:
            with Usage(server) as usage:
                job = pool.submit(_timed, server, path, encoded(body))
                beside = max(ordinary_milliseconds(server, job.done))
            status, reply, seconds = job.result()
            detail = "" if status == 200 else orjson.loads(reply)["detail"]
            assert (status in (200, 400, 422), "HEXFARER_" in detail) == (True, False), (name, detail)
            results.append((seconds, usage.busiest_seconds, usage.peak_mib, beside))
            row(f"`{path.partition('&')[0]}`", name, f"{status} {detail[:50]}", len(reply) / 1e6, *results[-1])
    print()
    seconds, _, mib, beside = map(max, zip(*results, strict=True))
    goal("slowest, seconds", seconds, MOST_SECONDS)
    goal("most MiB, for the whole service", mib, MOST_MIB)
    goal("slowest ordinary request beside them, ms", beside, 250)


def main():
    report(costly.without_maps())
