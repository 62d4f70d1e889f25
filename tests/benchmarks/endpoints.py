"""Every endpoint, in milliseconds"""

from functools import partial

from tests.benchmarks.timing import connect, encoded, exchange, goal, heading, in_app, milliseconds, row
from tests.benchmarks.workloads import usual_and_large
from tests.support import running

PLANNING = ("/v1/journeys", "/v1/forecasts", "/v1/routes", "/v1/boats/fleet")


def main():
    heading("Path", "Input", "In the app", "With chat", "With picture", "Over HTTP")
    times = {}
    with running() as server, connect(server) as connection:
        for name, path, body in usual_and_large():
            times[path, name] = in_app(path, body)
            chat = in_app(path, body | {"chat": "foundry"}) if isinstance(body, dict) else ""
            picture = in_app(path, body | {"picture": True}) if path in PLANNING[1:3] else ""
            row(
                f"`{path}`",
                name,
                times[path, name],
                chat,
                picture,
                milliseconds(partial(exchange, connection, path, encoded(body))),
            )
    print()
    goal(
        "slowest small request, ms",
        max(ms for (path, name), ms in times.items() if name in ("example", "") and path not in PLANNING),
        1,
    )
    goal("a year of weather, ms", times["/v1/weather", "a year"], 15)
    goal("ten years against one", times["/v1/weather", "ten years"] / times["/v1/weather", "a year"], 12)
    goal("a 30-day journey, ms", times["/v1/journeys", "30 days"], 20)
    goal("a fleet for 20 people and 12 animals, ms", times["/v1/boats/fleet", "20 people, 12 animals"], 200)
