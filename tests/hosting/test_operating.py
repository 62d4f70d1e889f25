import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import requests
from prometheus_client.parser import text_string_to_metric_families

from service.limits import LIMITS
from tests.hosting.clients import connect, exchange, metric, once, ordinary_statuses
from tests.support import HEXFARER, eventually, free_port, running


def hexfarer(*arguments, **variables):
    return subprocess.run(
        [HEXFARER, *arguments], capture_output=True, text=True, env=os.environ | variables, timeout=60
    )


def test_ping_tells_up_from_down(server):
    assert hexfarer("ping", server.url).returncode == 0
    assert hexfarer("ping", PORT=str(server.port)).returncode == 0
    down = hexfarer("ping", f"127.0.0.1:{free_port()}")
    assert down.returncode == 1
    assert down.stderr.startswith("Error: No Hexfarer answers")


def test_a_bad_setting_stops_start_up():
    run = hexfarer("serve", HEXFARER_WORKERS="many")
    assert run.returncode == 1
    assert run.stderr == "Error: HEXFARER_WORKERS must be a whole number from 1 to 256, not 'many'.\n"


def test_an_empty_key_setting_stops_start_up_rather_than_leave_the_service_open():
    run = hexfarer("serve", HEXFARER_API_KEYS="")
    assert run.returncode == 1
    assert run.stderr.startswith("Error: HEXFARER_API_KEYS is empty.")


def test_with_the_log_unread_requests_are_served_lines_are_dropped_and_sigterm_works():
    with running(stdout=subprocess.PIPE) as service, service.process.stdout:
        with connect(service) as connection:
            for _ in range(100):
                assert {exchange(connection, "/health", None)[0] for _ in range(500)} == {200}
                if dropped := metric(service, "hexfarer_log_lines_dropped_total"):
                    break
        assert dropped > 0
        assert ordinary_statuses(service) == {200}
        service.process.terminate()
        assert service.process.wait(20) == 0


def test_each_request_is_one_json_line_with_an_id_and_no_secrets():
    with running(api_keys="hush-key") as service:
        headers = {"Authorization": "Bearer hush-key", "X-Request-Id": "mine-1"}
        first = requests.post(
            f"{service.url}/v1/weather?hush=1", json={"seed": "hush-seed", "days": 400}, headers=headers
        )
        second = requests.get(f"{service.url}/a%0A%22b", headers={"X-Request-Id": "no good"})
        with service.connect() as connection:
            connection.sendall(b"GET / HTTP/1.1\r\nAuthorization: Bearer hush\x01\r\n\r\n")
            assert connection.recv(12)[9:] == b"400"
    log = service.output
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")][-2:]
    assert [(line["request_id"], line["path"], line["status"]) for line in lines] == [
        ("mine-1", "/v1/weather", 200),
        (second.headers["X-Request-Id"], '/a\n"b', 404),
    ]
    assert first.headers["X-Request-Id"] == "mine-1"
    assert "hush" not in log
    assert "no good" not in log


def test_metrics_and_bytes_are_the_same_from_every_worker():
    with running(workers=3) as service, ThreadPoolExecutor(6) as pool:
        body = {"seed": "a", "legs": [{"water": "lake", "hexes": 9}], "boat": {"vessel": "raft", "rowers": 2}}
        [(status, _)] = set(pool.map(lambda _: once(service, "/v1/journeys", body), range(90)))
        assert status == 200

        def counted():
            families = text_string_to_metric_families(requests.get(f"{service.url}/metrics").text)
            samples = [each for family in families for each in family.samples]
            of_journeys = {each.name: each.value for each in samples if each.labels.get("route") == "/v1/journeys"}
            return of_journeys["hexfarer_requests_total"], of_journeys["hexfarer_request_seconds_count"]

        eventually(lambda: counted() == (90, 90))  # a request is counted after its reply has gone
        assert [counted() for _ in range(4)] == [(90, 90)] * 4


def test_only_big_replies_are_compressed_and_only_when_asked(server):
    def weather(days, accepted):
        return requests.post(
            f"{server.url}/v1/weather", json={"seed": "a", "days": days}, headers={"Accept-Encoding": accepted}
        )

    replies = [weather(365, "gzip"), weather(365, "gzip;q=0"), weather(1, "gzip")]
    assert [reply.headers.get("Content-Encoding") for reply in replies] == ["gzip", None, None]
    assert replies[0].content == replies[1].content


def test_a_chunked_body_is_read_whole_or_refused(server):
    assert requests.post(f"{server.url}/v1/encounters", data=iter([b'{"checks"', b": 0}"])).json()["chance"] == 0
    for body in (iter([b"{}", b" " * LIMITS.body_bytes]), b"{}" + b" " * LIMITS.body_bytes):
        reply = requests.post(f"{server.url}/v1/encounters", data=body)
        assert reply.status_code == 413
        assert reply.headers["Access-Control-Allow-Origin"] == "*"
    assert (
        requests.post(f"{server.url}/v1/maps?format=csv", data=(b"fen,sea" + b" " * 100_000 + b"\n") * 20).status_code
        == 200
    )
    assert requests.post(f"{server.url}/v1/routes", data=b" " * (LIMITS.map_body_bytes + 1)).status_code == 413
