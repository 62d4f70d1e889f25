"""Calling the app in process, and starting the real server."""

import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import count
from pathlib import Path

import orjson
import psutil
import requests
from werkzeug.test import create_environ, run_wsgi_app

from service.app import create_app

ROOT = Path(__file__).parent.parent
HEXFARER = str(Path(sys.executable).parent / "hexfarer")
client = create_app().test_client()
CALM = {"strength": 4, "wind_from": "S", "precipitation": "none"}
_POST = create_environ(method="POST")
_FIRST_PORT = 20_000 + 500 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw-1")[2:])
_PORTS = (_FIRST_PORT + number % 500 for number in count(random.SystemRandom().randrange(500)))
"""They begin anywhere, since another run of the tests may be under way."""


def ask(path, **body):
    """Calls the app itself, since the test client would take longer than many of the answers."""
    data = orjson.dumps(body)
    request = {"PATH_INFO": f"/v1/{path}", "CONTENT_LENGTH": str(len(data)), "wsgi.input": BytesIO(data)}
    parts, status, headers = run_wsgi_app(client.application, _POST | request, buffered=True)
    reply = b"".join(parts)
    assert status == "200 OK", reply.decode()
    assert headers["Content-Type"] == "application/json"
    return orjson.loads(reply)


def faults(reply, status=422):
    """A refusal's messages, by pointer."""
    assert reply.status_code == status, reply.text
    assert reply.content_type == "application/problem+json", reply.text
    return {error["pointer"]: error["message"] for error in reply.json["errors"]}


def refused(path, **body):
    return faults(client.post(f"/v1/{path}", data=orjson.dumps(body)))


def _is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


def free_port():
    """Each test process has its own, below those that the system gives to clients while a server is starting."""
    return next(filter(_is_free, _PORTS))


def eventually(condition, seconds=20):
    """Waits for something that must happen. The time is a guard against hanging, not a measurement."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


@dataclass
class Running:
    port: int
    process: subprocess.Popen
    log: Path
    output: str = ""
    """All that it wrote, once it has stopped."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self, source="127.0.0.1"):
        return socket.create_connection(("127.0.0.1", self.port), timeout=20, source_address=(source, 0))

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            # Far cheaper to try again and again than a request.
            socket.create_connection(("127.0.0.1", self.port)).close()
            return requests.get(f"{self.url}/health", timeout=5).status_code < 500
        except (ConnectionError, requests.ConnectionError):
            return False

    def workers(self):
        return [child.pid for child in psutil.Process(self.process.pid).children()]

    def processes(self):
        master = psutil.Process(self.process.pid)
        return [master, *master.children(recursive=True)]

    def kill(self):
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()


@contextmanager
def running(command=(HEXFARER, "serve"), port=None, stdout=None, **variables):
    """A server on loopback. Keywords are settings: `queue=1` sets HEXFARER_QUEUE."""
    port = port or free_port()
    environ = {name: value for name, value in os.environ.items() if not name.startswith("HEXFARER_")}
    environ |= {f"HEXFARER_{name.upper()}": str(value) for name, value in ({"workers": 1} | variables).items()}
    environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many starts would compile the service anew
    with tempfile.NamedTemporaryFile("a") as log:
        process = subprocess.Popen(command, env=environ | {"PORT": str(port)}, stdout=stdout or log, stderr=log)
        started = Running(port, process, Path(log.name))
        try:
            eventually(started.is_up)
            yield started
        finally:
            process.terminate()
            process.wait(40)
            started.output = started.log.read_text()
