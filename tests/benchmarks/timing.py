"""Clocks, gauges and goals."""

import http.client
import io
import shutil
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import orjson
from werkzeug.test import EnvironBuilder

from tests.support import client

MISSED = []


def milliseconds(work, seconds=0.4):
    """The median of at least three runs, after one to warm up."""
    work()
    times, end = [], time.perf_counter() + seconds
    while len(times) < 3 or time.perf_counter() < end:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return 1000 * median(times)


def encoded(body):
    return body if isinstance(body, bytes | None) else orjson.dumps(body)


def in_app(path, body):
    """One call of the WSGI app, from the request's bytes to the reply's."""
    data = encoded(body)
    environ = EnvironBuilder(path, method="GET" if data is None else "POST", data=data).get_environ()

    def started(status, headers):
        assert status == "200 OK", (path, status)

    return milliseconds(lambda: b"".join(client.application(environ | {"wsgi.input": io.BytesIO(data)}, started)))


def connect(server):
    return closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60))


def exchange(connection, path, data):
    connection.request("GET" if data is None else "POST", path, data)
    reply = connection.getresponse()
    return reply.status, reply.read()


def megabytes(pid, gauge="VmRSS"):
    return (
        next(int(line.split()[1]) for line in Path(f"/proc/{pid}/status").read_text().splitlines() if gauge in line)
        / 1024
    )


def row(*cells):
    shown = (
        f"{cell:,.{2 if cell < 10 else 1 if cell < 100 else 0}f}" if isinstance(cell, float) else str(cell)
        for cell in cells
    )
    print(f"| {' | '.join(shown)} |", flush=True)


def heading(*cells):
    row(*cells)
    print("|---" * len(cells) + "|")


def goal(name, value, most=None, least=None):
    met = value <= most if least is None else value >= least
    MISSED.extend([] if met else [name])
    bound = f"at most {most}" if least is None else f"at least {least}"
    print(f"- {name}: {value:,.2f} ({bound}){'' if met else ' MISSED'}", flush=True)


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or sys.exit(f"This section needs {name}.")
