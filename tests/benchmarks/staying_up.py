"""Start-up, memory, and a small request beside bad neighbours"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice

from tests.benchmarks.timing import connect, encoded, exchange, goal, megabytes
from tests.benchmarks.workloads import EXAMPLES, varied_boats, voyage
from tests.support import running

SMALL = "/v1/boats/load", encoded(EXAMPLES["/v1/boats/load"])


def once(server, path, data):
    with connect(server) as connection:
        return exchange(connection, path, data)


def slowest_small_ms(server, until):
    """The slowest of the small requests made, each on a new connection, until the condition holds."""
    slowest = 0.0
    while not (slowest and until()):
        began = time.perf_counter()
        assert once(server, *SMALL)[0] == 200
        slowest = max(slowest, 1000 * (time.perf_counter() - began))
        time.sleep(0.005)
    return slowest


def mixed_requests():
    """Mostly quick ones; one in 200 is planning or an upload, and some are wrong."""
    for number, boat in enumerate(cycle(varied_boats(5_000))):
        yield "/v1/boats/load", boat
        yield "/v1/boats/stability", boat | {"conditions": ["heavy_rain"], "chat": "roll20"}
        yield "/v1/weather", {"seed": number, "day": number + 1, "year_length": 300 + number % 500}
        yield (
            ("/v1/movement/cost", {"legs": [{"terrain": f"fen{number}"}]})
            if number % 2
            else (f"/nowhere/{number}", None)
        )
        if number % 200 == 0:
            yield from (
                (path, EXAMPLES[path]) for path in ("/v1/journeys", "/v1/forecasts", "/v1/routes", "/v1/boats/fleet")
            )
            yield "/v1/maps?format=csv", f"fen,word{number}".encode()


def main():
    began = time.perf_counter()
    with running() as server:
        goal("seconds from start to the first answer", time.perf_counter() - began, 1.5)
        [worker] = server.workers()
        goal("MB a worker at rest", megabytes(worker), 120)
        half = b"POST /v1/weather HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"
        neighbours = {
            "200 idle connections": [b""] * 200,
            "200 half-sent requests": [half, half[:20]] * 100,
            "a client that lingers after Connection: close": [
                b"GET /health HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n"
            ],
        }
        for name, beginnings in neighbours.items():
            with ExitStack() as stack:
                for beginning in beginnings:
                    stack.enter_context(server.connect()).sendall(beginning)
                end = time.monotonic() + 2
                goal(f"slowest ms beside {name}", slowest_small_ms(server, lambda end=end: time.monotonic() > end), 250)
        with ThreadPoolExecutor(16) as pool:
            jobs = [pool.submit(once, server, "/v1/forecasts", encoded(voyage(trials=100_000))) for _ in range(16)]
            goal(
                "slowest ms beside 16 forecasts of 100,000 trials",
                slowest_small_ms(server, lambda: all(job.done() for job in jobs)),
                250,
            )
            assert {job.result()[0] for job in jobs} == {200}
        requests, sizes = mixed_requests(), []
        with connect(server) as connection:
            for _ in range(10):
                assert (
                    max(exchange(connection, path, encoded(body))[0] for path, body in islice(requests, 20_000)) < 500
                )
                sizes.append(megabytes(worker))
        print(f"- MB after each 20,000 of 200,000 mixed requests: {', '.join(f'{size:.1f}' for size in sizes)}")
        goal("MB gained from the first 20,000 to the last", sizes[-1] - sizes[0], 3)
