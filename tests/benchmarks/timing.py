"""Clocks, gauges and goals. A figure is a median, printed with the range of the middle half of its runs."""

import gc
import io
import shutil
import sys
import threading
import time
from contextlib import suppress
from statistics import quantiles

import psutil
from werkzeug.test import EnvironBuilder

from service.limits import MIB
from tests.hosting.clients import encoded, exchange
from tests.support import client

ROWS, GOALS, MISSED = [], [], []
LEAST_RUNS = 5


class Figure(float):
    """A median with its quartiles. Dividing one by another, or by a number, keeps a spread."""

    def __new__(cls, low, middle, high):
        figure = super().__new__(cls, middle)
        figure.low, figure.high = low, high
        return figure

    @classmethod
    def of(cls, runs):
        return cls(*quantiles(runs, n=4, method="inclusive"))

    def __truediv__(self, other):
        low, high = getattr(other, "low", other), getattr(other, "high", other)
        return Figure(self.low / high, float(self) / float(other), self.high / low)


def in_rounds(laps, seconds):
    """A Figure for each lap, a function that measures something once. They take turns, after one round to warm up."""
    rounds, end = [], None
    while len(rounds) <= LEAST_RUNS or time.perf_counter() < end:
        rounds.append([lap() for lap in laps])
        end = end or time.perf_counter() + seconds
    return [Figure.of(runs) for runs in zip(*rounds[1:], strict=True)]


def by_turns(*works, seconds=0.4):
    """The milliseconds of each. They take turns, so that a change in the machine's speed falls on all alike."""

    def lap(work):
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return in_rounds([lambda work=work: lap(work) for work in works], seconds)


def milliseconds(work, seconds=0.4):
    return by_turns(work, seconds=seconds)[0]


def app_call(path, body):
    """Work to time: one call of the WSGI app, from the request's bytes to the reply's."""
    data, statuses = encoded(body), []
    environ = EnvironBuilder(path, method="POST", data=data).get_environ() | {"wsgi.input_terminated": True}
    gc.freeze()  # as the server does, or full collections would swamp the larger timings

    def call():
        sent = environ | {"wsgi.input": io.BytesIO(data)}
        reply = b"".join(client.application(sent, lambda status, _: statuses.append(status)))
        assert statuses.pop() == "200 OK", (path, reply[:500])
        return reply

    return call


def http_call(connection, path, body):
    """Work to time: one request on an open connection."""
    data = encoded(body)

    def call():
        status, reply = exchange(connection, path, data)
        assert status == 200, (path, reply[:500])

    return call


def _processor_seconds(server):
    seconds = {}
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            seconds[process] = sum(process.cpu_times()[:2])
    return seconds


def processor_seconds(server):
    return sum(_processor_seconds(server).values())


def megabytes(server):
    """The memory of all the server's processes, with shared pages counted once (the sum of their PSS), in MiB."""
    total = 0
    for process in server.processes():
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / MIB


class Usage:
    """What a server uses inside a `with`, sampled every 20 ms."""

    def __init__(self, server):
        self._server, self._done, self._sampler = server, threading.Event(), threading.Thread(target=self._sample)
        self._seconds_before = _processor_seconds(server)
        self.peak_mib = self.busiest_seconds = 0.0
        """The latter is the processor time of the busiest process, which a noisy machine changes little."""

    def _sample(self):
        while not (self.peak_mib and self._done.wait(0.02)):
            self.peak_mib = max(self.peak_mib, megabytes(self._server))
            for process, seconds in _processor_seconds(self._server).items():
                self.busiest_seconds = max(self.busiest_seconds, seconds - self._seconds_before.get(process, 0))

    def __enter__(self):
        self._sampler.start()
        return self

    def __exit__(self, *error):
        self._done.set()
        self._sampler.join()


def shown(cell):
    if not isinstance(cell, float):
        return str(cell)
    form = f",.{2 if cell < 10 else 1 if cell < 100 else 0}f"
    return f"{cell:{form}}" + (f" ({cell.low:{form}}–{cell.high:{form}})" if isinstance(cell, Figure) else "")


def row(*cells):
    ROWS.append(f"| {' | '.join(map(shown, cells))} |")
    print(ROWS[-1], flush=True)


def heading(*cells):
    if ROWS:
        ROWS.append("")
        print()
    row(*cells)
    row(*["---"] * len(cells))


def goal(name, value, most=None, least=None):
    """Goals are listed once every section has run, and a miss then makes `make bench` fail."""
    met = value <= most if least is None else value >= least
    MISSED.extend([] if met else [name])
    bound = f"at most {most}" if least is None else f"at least {least}"
    GOALS.append(f"- {name}: {shown(value)}; goal {bound}{'' if met else ' MISSED'}")


def measures(*rows):
    """A table of single figures. Each row is what `goal` takes."""
    heading("Measure", "Figure")
    for name, value, *bounds in rows:
        row(name, value)
        goal(name, value, *bounds)


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin") or sys.exit(f"This section needs {name}.")
