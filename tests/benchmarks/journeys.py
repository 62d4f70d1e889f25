"""Journeys and forecasts against release 1.0.0, in milliseconds"""

import orjson

from tests.benchmarks.release import now_and_released, released_reply
from tests.benchmarks.timing import goal, heading, row
from tests.benchmarks.workloads import march, river_trip, voyage
from tests.support import ask


def main():
    trips = {"by sea": voyage(), "by land": march(), "by land, river and lake": river_trip()}
    ratios = {}
    heading("About 30 days", "Now", "Release", "Times as fast")
    for path, what in (("journeys", "A journey"), ("forecasts", "10,000 trials")):
        for name, trip in trips.items():
            same = "days_taken" if path == "journeys" else "arrival_days"
            assert ask(path, **trip)[same] == orjson.loads(released_reply(f"/v1/{path}", trip))[same]
            now, released = now_and_released(f"/v1/{path}", trip)
            ratios[path, name] = released / now
            row(f"{what} {name}", now, released, ratios[path, name])
    print()
    for (path, name), ratio in ratios.items():
        goal(f"{path} {name}, times as fast as the release", ratio, least=2 if path == "journeys" else 1)
