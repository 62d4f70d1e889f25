"""Behaviour under slow clients, heavy work and signals. How quickly it all happens is for the benchmarks."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from select import select

import requests

from service.limits import MIB
from tests.support import eventually, running

VOYAGE = {
    "boat": {"vessel": "longship", "sailors": 15},
    "legs": [{"water": "sea", "heading": 0, "hexes": 900}],
    "trials": 100_000,
}


def head(path, length, more=""):
    return f"POST {path} HTTP/1.1\r\nHost: a\r\nContent-Length: {length}\r\n{more}\r\n".encode()


def until_closed(connection):
    received = b""
    with suppress(ConnectionError):
        while chunk := connection.recv(1 << 20):
            received += chunk
    return received


def small_request(service):
    return requests.post(f"{service.url}/v1/boats/load", json={"boat": {"vessel": "raft"}}, timeout=10).status_code


def long_jobs(service):
    lines = requests.get(f"{service.url}/metrics").text.splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith('hexfarer_jobs{lane="long"}'))


def test_stalled_clients_hold_nobody_up_and_are_dropped():
    beginnings = [
        b"",
        b"POST /v1/wea",
        head("/v1/weather", 100) + b"{",
        head("/v1/weather", 0, "Connection: close\r\n"),
    ]
    with running(timeout_seconds=2) as service, ExitStack() as stack:
        stalled = [stack.enter_context(service.connect()) for _ in range(200)]
        for connection, beginning in zip(stalled, beginnings * 50, strict=True):
            connection.sendall(beginning)
        assert small_request(service) == 200
        assert [until_closed(connection)[:12] for connection in stalled[:200]] == [b"", b"", b"", b"HTTP/1.1 200"] * 50


def test_past_the_most_connections_the_stalest_goes():
    with running(connections=5) as service, ExitStack() as stack:
        idle = [stack.enter_context(service.connect()) for _ in range(8)]
        assert (small_request(service), until_closed(idle[0])) == (200, b"")


def test_endless_headers_are_cut_off(server):
    with server.connect() as connection:
        with suppress(ConnectionError):
            connection.sendall(b"GET / HTTP/1.1\r\n")
            for _ in range(90):
                connection.sendall(b"X: " + b"a" * 8_000 + b"\r\n")
        assert until_closed(connection) == b""


def test_buffered_bodies_are_bounded_in_total():
    def upload(service):
        return requests.post(f"{service.url}/v1/maps?format=csv", data=(b"fen,sea" + b" " * 100_000 + b"\n") * 30)

    def refused(connection):
        return select([connection], [], [], 0)[0] and connection.recv(12) == b"HTTP/1.1 503"

    with running(buffer_mib=9) as service:
        with service.connect() as hog:
            hog.sendall(head("/v1/routes", 8 * MIB) + b" " * (8 * MIB - 1))
            # The two do not fit together, and either may be read first.
            eventually(lambda: upload(service).status_code == 503 or refused(hog))
            assert small_request(service) == 200
        eventually(lambda: upload(service).status_code == 200)


def test_past_the_queue_heavy_work_is_refused_and_light_work_is_not():
    with running(queue=1) as service, ThreadPoolExecutor(6) as pool:
        replies = [pool.submit(requests.post, f"{service.url}/v1/forecasts", json=VOYAGE) for _ in range(6)]
        eventually(lambda: long_jobs(service) == 2)
        assert small_request(service) == 200
        assert requests.post(f"{service.url}/v1/journeys", json={"legs": [{"terrain": "open"}]}).status_code == 200
        outcomes = {(reply.result().status_code, reply.result().headers.get("Retry-After")) for reply in replies}
    assert outcomes == {(200, None), (503, "2")}


def test_sigterm_finishes_what_is_in_flight_and_does_not_wait_for_the_idle():
    with (
        running(timeout_seconds=600) as service,
        ThreadPoolExecutor(3) as pool,
        service.connect() as idle,
        service.connect() as slow,
    ):
        slow.sendall(head("/v1/encounters", 2) + b"{")
        replies = [pool.submit(requests.post, f"{service.url}/v1/forecasts", json=VOYAGE) for _ in range(3)]
        eventually(lambda: long_jobs(service) >= 2)
        service.process.terminate()
        assert until_closed(idle) == b""
        slow.sendall(b"}")
        assert json.loads(until_closed(slow).partition(b"\r\n\r\n")[2])["chance"] == 0.1
        assert [reply.result().status_code for reply in replies] == [200] * 3
        assert service.process.wait(20) == 0


def test_a_killed_worker_comes_back():
    with running() as service:
        [worker] = service.workers()
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: service.workers() not in ([], [worker]))
        assert small_request(service) == 200
