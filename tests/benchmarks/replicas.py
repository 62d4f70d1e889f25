"""Two replicas behind nginx, one of them killed under load"""

import os
import signal
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests

from tests.benchmarks.timing import goal, program
from tests.benchmarks.workloads import EXAMPLES
from tests.support import ROOT, free_port, running

PATHS = ["/v1/weather", "/v1/sailing/storm", "/v1/journeys", "/v1/forecasts", "/v1/routes", "/v1/boats/fleet"]
SECONDS = 6


def main():
    with running() as first, running() as second, tempfile.TemporaryDirectory() as folder:
        port, site = free_port(), (ROOT / "docs/deploy/nginx.conf").read_text()
        for shown, real in (("127.0.0.1:8001", first.port), ("127.0.0.1:8002", second.port), ("127.0.0.1:8080", port)):
            site = site.replace(shown, f"127.0.0.1:{real}")
        Path(folder, "nginx.conf").write_text(
            f"daemon off; pid pid; error_log errors; events {{}} http {{ access_log off; {site} }}"
        )
        with running([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "errors"], port) as proxy:
            expected = {path: requests.post(first.url + path, json=EXAMPLES[path]).content for path in PATHS}
            assert expected == {path: requests.post(second.url + path, json=EXAMPLES[path]).content for path in PATHS}
            end = time.monotonic() + SECONDS

            def load(_):
                session, same = requests.Session(), []
                while time.monotonic() < end:
                    same += [
                        session.post(proxy.url + path, json=EXAMPLES[path]).content == expected[path] for path in PATHS
                    ]
                return same

            with ThreadPoolExecutor(8) as pool:
                batches = pool.map(load, range(8))
                time.sleep(SECONDS / 2)
                served = first.log.read_text().count('"status":200')
                for pid in [*first.workers(), first.process.pid][::-1]:
                    os.kill(pid, signal.SIGKILL)
                same = [one for batch in batches for one in batch]
    print(f"- {len(same):,} requests; the killed replica had answered {served:,}")
    goal("requests lost, or answered with other bytes", same.count(False), 0)
