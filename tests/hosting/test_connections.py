"""HTTP as slow, hasty and mistaken clients speak it."""

import socket
from contextlib import ExitStack, suppress

import orjson
import pytest

from tests.hosting.clients import head, once, ordinary_statuses, until_closed, whole
from tests.support import HEXFARER, running

JOURNEY = whole("/v1/journeys", {"legs": [{"terrain": "open"}]})
HEALTH = b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n"


def sent_and_half_closed(server, data):
    with server.connect() as connection:
        connection.sendall(data)
        connection.shutdown(socket.SHUT_WR)
        return until_closed(connection)


def problem(reply):
    """The status and the detail of a refusal, which a browser must be allowed to read."""
    headers, _, body = reply.partition(b"\r\n\r\n")
    assert {b"Content-Type: application/problem+json", b"Access-Control-Allow-Origin: *"} <= {*headers.split(b"\r\n")}
    return int(headers[9:12]), orjson.loads(body)["detail"]


def test_stalled_clients_hold_nobody_up_and_a_request_left_unfinished_gets_a_408():
    beginnings = [b"", b"POST /v1/wea", head("/v1/weather", 7) + b"{}", head("/v1/weather", 0, "Connection: close\r\n")]
    with running(timeout_seconds=1) as service, ExitStack() as stack:
        stalled = [stack.enter_context(service.connect()) for _ in range(200)]
        for connection, beginning in zip(stalled, beginnings * 50, strict=True):
            connection.sendall(beginning)
        assert ordinary_statuses(service) == {200}
        replies = list(map(until_closed, stalled))
    assert [reply[9:12] for reply in replies] == [b"", b"408", b"408", b"200"] * 50
    assert problem(replies[2]) == (408, "The request did not arrive in time.")


def test_a_client_that_half_closes_gets_its_replies_in_order(server):
    replies = sent_and_half_closed(server, JOURNEY + HEALTH + JOURNEY).split(b"HTTP/1.1 200 OK")
    assert [b'"status":"ok"' in reply for reply in replies[1:]] == [False, True, False]
    assert problem(sent_and_half_closed(server, JOURNEY[:-5])) == (408, "The request was cut short.")


@pytest.mark.parametrize(
    ("command", "settings"),
    [((HEXFARER, "serve"), {"connections": 5}), (("sh", "-c", 'ulimit -n 256; exec "$0" serve', HEXFARER), {})],
)
def test_past_the_most_connections_or_open_files_the_stalest_goes(command, settings):
    with running(command, **settings) as service, ExitStack() as stack:
        idle = [stack.enter_context(service.connect()) for _ in range(300)]
        assert (ordinary_statuses(service), until_closed(idle[0])) == ({200}, b"")
        idle[-1].sendall(HEALTH)
        assert idle[-1].recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        ("GET /v1/sailing/dial.svg?vessel=ê HTTP/1.1\r\n\r\n".encode(), 400, "Percent-encode"),
        (b"GET /?" + b"a" * 40_000 + b" HTTP/1.1\r\n\r\n", 431, "32,768 bytes"),
        (b"GET / HTTP/1.1\r\n" + b"X: a\r\n" * 101 + b"\r\n", 431, "100 headers"),
        (head("/v1/weather", -1), 400, "not valid HTTP"),
        (head("/v1/weather", 2, "Transfer-Encoding: chunked\r\n"), 400, "not valid HTTP"),
        (b"\x16\x03\x01\x02\x00\x01", 400, "not valid HTTP"),
        (b"GET /foundry/module.json HTTP/1.1\r\nHost: [1234]\r\n\r\n", 400, "not a host name"),
    ],
    ids=["raw letter", "long address", "many headers", "negative length", "two lengths", "TLS", "bracketed host"],
)
def test_bad_http_gets_the_usual_refusal(server, sent, status, words):
    got, detail = problem(sent_and_half_closed(server, sent))
    assert (got, words in detail) == (status, True), detail


def test_a_query_has_room_for_hundreds_of_terrain_words(server):
    words = ",".join(f"strange%20land%20{number}:forest" for number in range(200))
    grid = "".join(f"strange land {number},hills\n" for number in range(200)).encode()
    assert once(server, f"/v1/maps?format=csv&terrain_words={words}", grid)[0] == 200


def test_endless_headers_are_cut_off(server):
    with server.connect() as connection:
        with suppress(ConnectionError):
            connection.sendall(b"GET / HTTP/1.1\r\nX: " + b"a" * 700_000)
        assert problem(until_closed(connection))[0] == 431


def test_an_oversize_body_is_drained_so_that_its_sender_can_read_the_refusal(server):
    reply = sent_and_half_closed(server, whole("/v1/routes", b" " * 9_000_000))
    assert (problem(reply)[0], b"\r\nConnection: close\r\n" in reply) == (413, True)


def test_curls_habits_are_understood(server):
    with server.connect() as connection:
        connection.sendall(head("/v1/encounters", 2, "Expect: 100-continue\r\n"))
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    upgrade = whole("/v1/encounters", {"checks": 0}, "Connection: Upgrade\r\nUpgrade: h2c\r\n")
    replies = sent_and_half_closed(server, upgrade + HEALTH)
    assert (replies.count(b"HTTP/1.1 200"), b'"chance":0,' in replies) == (2, True)
