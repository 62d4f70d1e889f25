"""Every endpoint over HTTP, small and large, in milliseconds"""

from functools import partial

from service.api.registry import ENDPOINTS
from tests.benchmarks.timing import app_call, by_turns, goal, heading, row
from tests.benchmarks.workloads import usual_and_large
from tests.hosting.clients import connect, encoded, exchange
from tests.support import running

PICTURED = {endpoint.path for endpoint in ENDPOINTS if getattr(endpoint, "picture", None)}
QUICK = {endpoint.path for endpoint in ENDPOINTS if not endpoint.slow}


def _over_http(connection, path, data):
    status, reply = exchange(connection, path, data)
    assert status == 200, (path, reply[:300])


def main():
    heading("Path", "Input", "In the app", "Over HTTP", "Over HTTP, with chat and any picture")
    times = {}
    with running() as server, connect(server) as connection:
        for name, path, body in usual_and_large():
            bodies = [body]
            if isinstance(body, dict):
                bodies.append(body | {"chat": "foundry"} | ({"picture": True} if path in PICTURED else {}))
            sent = [partial(_over_http, connection, path, encoded(each)) for each in bodies]
            figures = by_turns(app_call(path, body), *sent, seconds=0.1)
            times[path, name] = figures[1]
            row(f"`{path}`", name, *[*figures, ""][:3])
    untimed = {each.path.format(id="canoe") for each in ENDPOINTS} - {path.partition("?")[0] for path, _ in times}
    assert not untimed, untimed
    print()
    small = [ms for (path, name), ms in times.items() if name in ("example", "") and path in QUICK]
    goal("slowest small calculation or look-up, ms", max(small), 1)
    goal("a year of weather, ms", times["/v1/weather", "a year"], 15)
    goal("ten years against one", times["/v1/weather", "ten years"] / times["/v1/weather", "a year"], 12)
    goal("a 30-day journey, ms", times["/v1/journeys", "30 days"], 20)
    goal("a fleet for 20 people and 12 animals, ms", times["/v1/boats/fleet", "20 people, 12 animals"], 200)
