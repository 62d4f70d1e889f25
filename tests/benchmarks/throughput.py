"""`/v1/boats/load` on one core against flask-smorest, with 1,000 varied bodies over 8 connections"""

import json
import os
import subprocess
import sys
import tempfile
from statistics import median

import requests

from tests.benchmarks.timing import goal, heading, program, row
from tests.benchmarks.workloads import varied_boats
from tests.support import HEXFARER, ask, running

SCRIPT = """
local bodies, made, sent = {%s}, {}, 0
init = function()
  for index, body in ipairs(bodies) do
    made[index] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
request = function() sent = sent + 1; return made[sent %% #made + 1] end
done = function(run, latency)
  local errors = run.errors.status + run.errors.read + run.errors.write + run.errors.timeout + run.errors.connect
  print(run.requests * 1e6 / run.duration, latency:percentile(99) / 1000, errors)
end
"""
ROUNDS, SECONDS = 3, 4


def main():
    bodies, (serving, loading, *_) = list(varied_boats(1000)), map(str, sorted(os.sched_getaffinity(0)))
    peer = [
        sys.executable,
        "-m",
        "gunicorn",
        "-k",
        "gthread",
        "--no-control-socket",
        "tests.benchmarks.smorest_app:app",
    ]
    commands = {"Hexfarer": [HEXFARER, "serve"]}
    for threads in (1, 8, 64):
        # gunicorn binds to every interface when it sees PORT, so the address is spelt out.
        commands[f"flask-smorest, gthread x{threads}"] = [
            "sh",
            "-c",
            'exec "$@" -b 127.0.0.1:$PORT',
            "-",
            *peer,
            f"--threads={threads}",
        ]
    expected = [ask("boats/load", **body) for body in bodies[:50]]

    def measure(command):
        """One stack at a time, since an idle server still wakes the core."""
        with running(["taskset", "-c", serving, *command]) as server:
            url = server.url + "/v1/boats/load"
            assert [requests.post(url, json=body).json() for body in bodies[:50]] == expected
            wrk = ["taskset", "-c", loading, program("wrk"), "-t1", "-c8", f"-d{SECONDS}s", "-s", script.name, url]
            rate, p99, errors = map(float, subprocess.check_output(wrk, text=True).splitlines()[-1].split())
        assert not errors
        return rate, p99

    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        print(SCRIPT % ",".join(f"[==[{json.dumps(body)}]==]" for body in bodies), file=script, flush=True)
        rounds = [list(map(measure, commands.values())) for _ in range(ROUNDS)]
    results = [tuple(map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]
    heading("Stack", "Requests a second", "p99, ms")
    for name, result in zip(commands, results, strict=True):
        row(name, *result)
    print()
    (rate, p99), fastest = results[0], max(results[1:])
    goal("times the requests a second of the fastest peer", rate / fastest[0], least=2)
    goal("p99 against the lowest of the peers'", p99 / min(result[1] for result in results[1:]), 0.5)
