"""No client can hurt another. A neighbour's work here outlasts the test, so an answer shows that nobody waited for it.

How quickly the answers come is for the benchmarks.
"""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from select import select

import orjson
import psutil
import pytest

from service.limits import MIB
from tests.hosting import clients
from tests.hosting.clients import head, looping, once, ordinary_statuses, until_closed, whole
from tests.hosting.unruly import FOREVER, UNRULY
from tests.support import eventually, running

OTHER = "127.0.0.2"
CLOSE = "Connection: close\r\n"


@pytest.fixture
def start():
    """Starts a server with some settings. At the end it is killed, since its work would never finish."""
    with ExitStack() as stack:

        def started(**settings):
            service = stack.enter_context(running(UNRULY, **settings))
            stack.callback(service.kill)
            service.send = lambda data: send(service, data)
            return service

        def send(service, data):
            connection = stack.enter_context(service.connect())
            connection.sendall(data)
            return connection

        yield started


def answered(connections):
    return select(connections, [], [], 0)[0]


def detail(reply):
    return reply[0], orjson.loads(reply[1])["detail"]


def test_ordinary_requests_wait_for_no_long_work_even_on_the_same_path(start):
    service = start()
    endless = [service.send(whole("/spin", FOREVER)) for _ in range(6)]
    eventually(lambda: clients.metric(service, "hexfarer_jobs") == 6)
    assert (ordinary_statuses(service), once(service, "/spin", 0)[0], answered(endless)) == ({200}, 200, [])


@pytest.mark.parametrize("request_", [clients.LONG_FORECAST, clients.SLOW_JOURNEY, clients.HARD_FLEET])
def test_ordinary_requests_are_never_refused_beside_more_loops_than_the_queue_holds(start, request_):
    service = start(queue=2)
    with looping(service, request_, 20):
        eventually(lambda: clients.metric(service, "hexfarer_jobs") > 3)
        assert [ordinary_statuses(service) for _ in range(3)] == [{200}] * 3


def test_a_path_wrongly_called_quick_does_not_hold_the_event_loop(start):
    service = start()
    [worker] = service.workers()
    assert once(service, "/said-to-be-quick", 0) == (200, str(worker).encode())
    status, process = once(service, "/said-to-be-quick", 0.1)
    assert (status, int(process) != worker) == (200, True)
    endless = service.send(whole("/said-to-be-quick", FOREVER))
    assert (ordinary_statuses(service), answered([endless])) == ({200}, [])
    eventually(lambda: once(service, "/said-to-be-quick", 0)[1] == str(worker).encode())


def test_past_the_queue_the_busy_client_is_refused_and_another_is_served(start):
    service = start(queue=2)
    with looping(service, ("/spin", 0.3), 8) as statuses:
        eventually(lambda: clients.metric(service, "hexfarer_jobs") > 3)
        assert once(service, "/spin", 0.3, OTHER)[0] == 200
        eventually(lambda: statuses[503])
    assert set(+statuses) == {200, 503}


def test_work_past_the_time_or_the_memory_allowed_is_ended_with_the_reason(start):
    message = "This request needs more than this service's {}."
    assert detail(once(start(timeout_seconds=1), "/spin", FOREVER)) == (
        422,
        message.format("1 s (HEXFARER_TIMEOUT_SECONDS)"),
    )
    service = start(work_mib=164, buffer_mib=9)
    assert detail(once(service, "/grow", 120)) == (422, message.format("100 MiB for one request (HEXFARER_WORK_MIB)"))
    for too_large in (("/reply", 10), clients.padded_map(10 * MIB)):
        assert "(HEXFARER_BUFFER_MIB)" in detail(once(service, *too_large))[1]
    assert (detail(once(service, "/die", 0))[0], ordinary_statuses(service)) == (500, {200})


def test_paused_work_counts_against_the_memory_allowed(start):
    service = start(work_mib=200)
    growing = [service.send(whole("/grow", 70, CLOSE)) for _ in range(4)]
    [refused, *_] = eventually(lambda: answered(growing))
    reply = until_closed(refused)
    assert (reply[:12], b"Retry-After: 2\r\n" in reply, ordinary_statuses(service)) == (b"HTTP/1.1 503", True, {200})


def test_unread_replies_give_way_to_other_work(start):
    service = start()
    unread = [service.send(whole("/reply", 31, CLOSE)) for _ in range(3)]
    eventually(lambda: len(answered(unread)) == 3)
    assert (ordinary_statuses(service), once(service, *clients.padded_map(8 * MIB))[0]) == ({200}, 200)
    assert sum(len(until_closed(connection)) > 31 * MIB for connection in unread) == 1


def test_a_body_that_never_ends_gives_way_to_a_smaller_one(start):
    service = start(buffer_mib=9)
    hog = service.send(head("/v1/routes", 8 * MIB) + b" " * (8 * MIB - 1))
    assert once(service, *clients.padded_map(3 * MIB))[0] == 200
    assert until_closed(hog)[:12] == b"HTTP/1.1 503"


@pytest.mark.parametrize(
    ("make", "words", "seconds"),
    [
        (partial(clients.swollen_wxx, "notes"), '"rows"', 4),
        (partial(clients.swollen_wxx, "attribute"), "(map_xml_tag_bytes)", 4),
        (clients.longest_list, '"rows"', 4),
        (clients.longest_route, "(reply_bytes)", 10),
        (clients.misspelt_place, "Did you mean", 4),
    ],
    ids=["long notes", "huge attribute", "longest list", "longest route", "misspelt place"],
)
def test_a_costly_map_is_within_the_published_worst_and_stalls_nobody(start, make, words, seconds):
    service = start(work_mib=464, timeout_seconds=seconds)  # processor time, which a busy machine does not stretch
    with ThreadPoolExecutor(1) as pool:
        costly = pool.submit(once, service, *make())
        assert ordinary_statuses(service) == {200}
    assert words.encode() in costly.result()[1]


def test_sigterm_finishes_what_is_in_flight_and_does_not_wait_for_the_idle():
    with (
        running(UNRULY, timeout_seconds=600) as service,
        ThreadPoolExecutor(3) as pool,
        service.connect() as idle,
        service.connect() as slow,
    ):
        slow.sendall(head("/v1/encounters", 2) + b"{")
        replies = [pool.submit(once, service, "/spin", 0.5) for _ in range(3)]
        eventually(lambda: clients.metric(service, "hexfarer_jobs") == 3)
        service.process.terminate()
        assert until_closed(idle) == b""
        slow.sendall(b"}")
        assert orjson.loads(until_closed(slow).partition(b"\r\n\r\n")[2])["chance"] == 0.1
        slow.close()
        assert [reply.result()[0] for reply in replies] == [200] * 3
        assert service.process.wait(20) == 0


def test_a_killed_worker_comes_back_and_leaves_no_runner_behind(start):
    service = start()
    for _ in range(3):
        service.send(whole("/spin", FOREVER))
    eventually(lambda: clients.metric(service, "hexfarer_jobs") == 3)
    [worker] = service.workers()
    runners = psutil.Process(worker).children(recursive=True)
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: service.workers() not in ([], [worker]))
    assert ordinary_statuses(service) == {200}
    eventually(lambda: not any(map(_is_alive, runners)))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
