"""No client can hurt another. A neighbour's work here outlasts the test, so an answer shows that nobody waited for it.

How quickly the answers come is for the benchmarks.
"""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import product
from select import select

import orjson
import psutil
import pytest

from service.limits import MIB
from tests.hosting import clients
from tests.hosting.clients import CLOSE, head, looping, once, ordinary_statuses, until_closed, whole
from tests.hosting.unruly import FOREVER, UNRULY
from tests.maps.picture.drawing import Style, draw, saved
from tests.random_maps import random_map
from tests.support import eventually, running

OTHER = "127.0.0.2"


@pytest.fixture(scope="module")
def usual():
    with running(UNRULY) as service:
        yield service


@pytest.fixture(scope="module")
def cramped():
    with running(UNRULY, queue=2, work_mib=164, buffer_mib=9) as service:
        yield service


@pytest.fixture(scope="module")
def strict():
    with running(UNRULY, timeout_seconds=1, connections=3) as service:
        yield service


@pytest.fixture
def send():
    """Sends without waiting. After the test its connections close, which ends their work."""
    with ExitStack() as stack:

        def sent(service, data):
            connection = stack.enter_context(service.connect())
            connection.sendall(data)
            return connection

        yield sent


def answered(connections):
    return select(connections, [], [], 0)[0]


def detail(reply):
    return reply[0], orjson.loads(reply[1])["detail"]


def jobs_come_to(service, count):
    eventually(lambda: clients.metric(service, "hexfarer_jobs") == count)


def long_seat(service):
    """An idle service gives any request its long seat."""
    jobs_come_to(service, 0)
    return psutil.Process(int(once(service, "/spin", 0)[1]))


def test_ordinary_requests_wait_for_no_long_work_even_on_the_same_path(usual, send):
    endless = [send(usual, whole("/spin", FOREVER)) for _ in range(6)]
    jobs_come_to(usual, 6)
    assert ordinary_statuses(usual) == {200}
    assert once(usual, "/spin", 0)[0] == 200
    assert answered(endless) == []


@pytest.mark.parametrize("request_", [clients.LONG_FORECAST, clients.SLOW_JOURNEY, clients.HARD_FLEET])
def test_ordinary_requests_are_never_refused_beside_more_loops_than_the_queue_holds(cramped, request_):
    with looping(cramped, request_, 20):
        eventually(lambda: clients.metric(cramped, "hexfarer_jobs") > 3)
        assert [ordinary_statuses(cramped) for _ in range(3)] == [{200}] * 3


def test_a_quick_path_that_proves_slow_leaves_the_event_loop_for_a_while(usual, send):
    [worker] = usual.workers()
    assert once(usual, "/said-to-be-quick", 0.1) == (200, str(worker).encode())
    endless = send(usual, whole("/said-to-be-quick", FOREVER))
    assert ordinary_statuses(usual) == {200}
    assert answered([endless]) == []
    endless.close()
    eventually(lambda: once(usual, "/said-to-be-quick", 0)[1] == str(worker).encode())


def test_a_flood_of_quick_requests_delays_another_client_by_a_few(usual):
    [worker] = map(psutil.Process, usual.workers())
    with ExitStack() as stack:
        *flood, other = [stack.enter_context(usual.connect(source)) for source in ["127.0.0.1"] * 60 + [OTHER]]
        assert once(usual, "/health", None)[0] == 200  # so they have all been accepted
        worker.suspend()
        for connection in (*flood, other):
            connection.sendall(whole("/count-on-the-loop", 0.006, CLOSE))
        worker.resume()
        *flooded, others_turn = [int(until_closed(each).rpartition(b"\n")[2]) for each in (*flood, other)]
    assert others_turn < 10
    assert max(flooded) == 60


def test_work_for_a_client_that_has_gone_is_ended(usual, send):
    seat = long_seat(usual)
    abandoned = [send(usual, whole("/spin", FOREVER)) for _ in range(8)]
    jobs_come_to(usual, 8)
    for connection in abandoned:
        connection.close()
    jobs_come_to(usual, 0)
    eventually(lambda: not _is_alive(seat))
    assert once(usual, "/spin", 0.1)[0] == 200


def test_a_stopped_or_killed_seat_is_replaced_and_its_request_is_run_again(strict, send):
    for mishap, is_at_work in product((signal.SIGSTOP, signal.SIGKILL), (True, False)):
        seat = long_seat(strict)
        began = seat.cpu_times().user
        if not is_at_work:
            seat.send_signal(mishap)
        waiting = send(strict, whole("/spin", 0.25, CLOSE))
        if is_at_work:
            eventually(lambda seat=seat, began=began: seat.cpu_times().user > began)
            seat.send_signal(mishap)
        assert until_closed(waiting)[:12] == b"HTTP/1.1 200"
        eventually(lambda seat=seat: not _is_alive(seat))
    assert once(strict, "/die", 0)[0] == 503
    assert ordinary_statuses(strict) == {200}


def test_a_short_request_that_meets_a_dead_brief_seat_does_not_wait_for_the_long_one(usual, send):
    jobs_come_to(usual, 0)
    endless = send(usual, whole("/spin", FOREVER))
    jobs_come_to(usual, 1)
    os.kill(int(once(usual, "/spin", 0)[1]), signal.SIGKILL)
    assert once(usual, "/spin", 0)[0] == 200
    assert answered([endless]) == []


def test_a_new_seat_holds_no_clients_connection_open(usual, send):
    unfinished = send(usual, head("/v1/encounters", 2, CLOSE))
    assert once(usual, "/die", 0)[0] == 503
    unfinished.sendall(b"{}")
    assert until_closed(unfinished)[:12] == b"HTTP/1.1 200"


def test_past_the_most_requests_in_hand_the_client_with_most_loses_one(strict, send):
    endless = [send(strict, whole("/spin", FOREVER, CLOSE)) for _ in range(3)]
    jobs_come_to(strict, 3)
    assert once(strict, "/spin", 0, OTHER)[0] == 200
    [refused] = eventually(lambda: answered(endless))
    assert until_closed(refused)[:12] == b"HTTP/1.1 503"


def test_past_the_queue_the_busy_client_is_refused_and_another_is_served(cramped):
    with looping(cramped, ("/spin", 0.3), 8) as statuses:
        eventually(lambda: clients.metric(cramped, "hexfarer_jobs") > 3)
        assert once(cramped, "/spin", 0.3, OTHER)[0] == 200
        eventually(lambda: statuses[503])
    assert set(+statuses) == {200, 503}


def test_work_past_the_time_or_the_memory_allowed_is_ended_with_the_reason(strict, cramped):
    message = "This request needs more than this service's {}."
    assert detail(once(strict, "/spin", FOREVER)) == (422, message.format("1 s (HEXFARER_TIMEOUT_SECONDS)"))
    assert detail(once(cramped, "/grow", 120)) == (422, message.format("100 MiB for one request (HEXFARER_WORK_MIB)"))
    for too_large in (("/reply", 10), clients.padded_map(10 * MIB)):
        assert "(HEXFARER_BUFFER_MIB)" in detail(once(cramped, *too_large))[1]
    assert ordinary_statuses(cramped) == {200}


def test_only_the_long_seat_may_grow_large(cramped, send):
    growing = [send(cramped, whole("/grow", 70)) for _ in range(3)]
    eventually(lambda: clients.metric(cramped, 'hexfarer_jobs{lane="long"}') == 2)
    [worker] = map(psutil.Process, cramped.workers())
    eventually(lambda: sum(map(_is_large, worker.children())) == 1)
    assert ordinary_statuses(cramped) == {200}
    assert answered(growing) == []


def test_a_huge_body_waits_for_the_long_seat_and_a_large_one_does_not(usual, send):
    endless = send(usual, whole("/spin", FOREVER))
    jobs_come_to(usual, 1)
    huge = send(usual, whole(*clients.padded_map(5 * MIB)))
    jobs_come_to(usual, 2)
    assert once(usual, *clients.padded_map(2 * MIB))[0] == 200
    assert answered([huge]) == []
    endless.close()
    assert huge.recv(12) == b"HTTP/1.1 200"


def test_unread_replies_give_way_to_other_work(usual, send):
    unread = [send(usual, whole("/reply", 31, CLOSE)) for _ in range(3)]
    eventually(lambda: len(answered(unread)) == 3)
    assert ordinary_statuses(usual) == {200}
    assert once(usual, *clients.padded_map(8 * MIB))[0] == 200
    assert sum(len(until_closed(connection)) > 31 * MIB for connection in unread) == 1


def test_a_body_that_never_ends_gives_way_to_a_smaller_one(cramped, send):
    hog = send(cramped, head("/v1/routes", 8 * MIB) + b" " * (8 * MIB - 1))
    assert once(cramped, *clients.padded_map(3 * MIB))[0] == 200
    assert hog.recv(12) == b"HTTP/1.1 503"


@pytest.fixture(scope="module")
def at_the_published_worst():
    """The time is processor time, which a busy machine does not stretch."""
    with running(work_mib=464, timeout_seconds=10) as service:
        yield service


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (partial(clients.swollen_wxx, "notes"), '"rows"'),
        (partial(clients.swollen_wxx, "attribute"), "(map_xml_tag_bytes)"),
        (clients.longest_list, '"rows"'),
        (clients.longest_route, "(reply_bytes)"),
        (clients.misspelt_place, "Did you mean"),
    ],
    ids=["long notes", "huge attribute", "longest list", "longest route", "misspelt place"],
)
def test_a_costly_map_is_within_the_published_worst_and_stalls_nobody(at_the_published_worst, make, words):
    with ThreadPoolExecutor(1) as pool:
        costly = pool.submit(once, at_the_published_worst, *make())
        assert ordinary_statuses(at_the_published_worst) == {200}
    assert words.encode() in costly.result()[1]


def test_the_settings_for_a_small_host_still_read_a_large_webp():
    picture = draw(Style(columns=50, rows=32, width=86.1)).image.resize((4000, 3000))
    with running(work_mib=256, buffer_mib=32, connections=200) as service:
        status, reply = once(service, "/v1/maps", saved(picture, "WEBP", method=0))
    assert status == 200, reply[:300]


def test_a_published_hexcrawl_fits_in_a_request(usual):
    page = "Under the ruined tower, nine wights keep a king’s crown — and wait. " * 60
    notes = [{"hex": [1 + number % 50, 1 + number // 50], "text": page} for number in range(2000)]
    step = {"map": random_map(1, 50, 40) | {"notes": notes}, "state": {"hex": [9, 9]}, "order": {"step": "N"}}
    assert once(usual, "/v1/expeditions", step)[0] == 200


def test_sigterm_finishes_what_is_in_flight_and_does_not_wait_for_the_idle(tmp_path):
    with (
        running(UNRULY, timeout_seconds=600) as service,
        ThreadPoolExecutor(3) as pool,
        service.connect() as idle,
        service.connect() as slow,
    ):
        slow.sendall(head("/v1/encounters", 2) + b"{")
        replies = [pool.submit(once, service, "/until-there-is", str(tmp_path / "leave").encode()) for _ in range(3)]
        jobs_come_to(service, 3)
        service.process.terminate()
        eventually(lambda: not _is_listening(service))
        (tmp_path / "leave").touch()
        slow.sendall(b"}")
        assert until_closed(idle) == b""
        assert orjson.loads(until_closed(slow).partition(b"\r\n\r\n")[2])["chance"] == 0.1
        slow.close()
        assert [reply.result()[0] for reply in replies] == [200] * 3
        assert service.process.wait(20) == 0


def test_a_killed_worker_comes_back_and_leaves_no_seat_behind(usual, send):
    for _ in range(3):
        send(usual, whole("/spin", FOREVER))
    jobs_come_to(usual, 3)
    [worker] = usual.workers()
    seats = psutil.Process(worker).children()
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: usual.workers() not in ([], [worker]))
    assert ordinary_statuses(usual) == {200}
    eventually(lambda: not any(map(_is_alive, seats)))


def test_ctrl_c_stops_at_once_and_quietly_and_leaves_no_process(send):
    with running(UNRULY) as service:
        send(service, whole("/spin", FOREVER))
        jobs_come_to(service, 1)
        processes = service.processes()
        for process in processes:
            with suppress(psutil.NoSuchProcess):  # the master may have ended it by now
                process.send_signal(signal.SIGINT)
        assert service.process.wait(20) == 0
    eventually(lambda: not any(map(_is_alive, processes)))
    assert "Traceback" not in service.output


def _is_listening(service):
    [worker] = map(psutil.Process, service.workers())
    return any(each.status == psutil.CONN_LISTEN for each in worker.net_connections())


def _is_large(process):
    with suppress(psutil.NoSuchProcess):
        return process.memory_full_info().uss > 64 * MIB
    return False


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
