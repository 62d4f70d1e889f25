"""The worst requests found inside the limits, and one past each, on a fresh worker capped at 1 GiB of address space"""

import gzip
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from service.limits import LIMITS
from service.rules.stowage import ANIMALS
from service.rules.vessels import VESSELS
from tests.benchmarks.staying_up import once, slowest_small_ms
from tests.benchmarks.timing import encoded, goal, heading, megabytes, row
from tests.benchmarks.workloads import CANOE, LADEN, corner_to_corner, map_files, maze, waterland
from tests.maps.files import feature, line, wxx
from tests.random_maps import LEGEND, random_map
from tests.support import running

UNSINKABLE = {"vessel": {"slots": 9, "sail_inches": 45, "min_sailors": 1, "stability": 13}, "sailors": 1}
DELUGE = {"wet_days": [0.6], "heavy_days": [0.6], "high_c": [2], "low_c": [-2], "wet_persistence": 0.8}
OPEN = {"terrain": "open"}
TINY = {"map": {"rows": ["o"], "legend": LEGEND}, "from": [1, 1], "to": [1, 1]}


def inside():
    gales = {"boat": UNSINKABLE, "weather": {"overrides": [{"strength": 11}]}}
    ocean = [{"water": "sea", "heading": n % 360, "hexes": 9, "current_miles_per_day": n / 100} for n in range(1000)]
    forced = [
        {"day": day, "high_c": day % 9 - 4} | ({"precipitation": "heavy_snow"} if day % 5 == 0 else {})
        for day in range(1, 1001)
    ]
    upriver = {
        "boat": UNSINKABLE,
        "legs": [{"water": "upriver", "hexes": 9999}],
        "foul_weather": "press_on",
        "house_rules": {"unfinished_hex": "lose"},
        "weather": {"climate": DELUGE, "overrides": forced},
    }
    kinds = [
        {"terrain": name, "river_crossings": fords, "road": road, "along_river": along, "bridge": bridge}
        for name, fords, road, along, bridge in product([*LEGEND.values()][:8], range(11), *[(False, True)] * 3)
    ]
    members = [{"speed_inches": 200 + n, "horses": n % 2 == 0, "wheeled": n % 4 < 2} for n in range(100)]
    yield "704 kinds of leg, 100 members", "/v1/movement/cost", {"legs": kinds, "party": members}
    yield (
        "1,000 people, far overloaded",
        "/v1/boats/load",
        {"boat": LADEN | {"passengers": 10_000, "casualties": 10_000}},
    )
    yield (
        "60,000 table faces",
        "/v1/encounters",
        {
            "checks": 24,
            "dice": dict.fromkeys(["sink", "wreck", "save", "encounter", "stability", "drift"], [1] * 10_000),
        },
    )
    yield "3,660 days, 1,000 overrides", "/v1/weather", {"days": 3660, "climate": DELUGE, "overrides": forced}
    yield "1,000 days of gale", "/v1/journeys", gales | {"legs": ocean, "encounters": {"checks": 24}}
    for trials in (LIMITS.trials_times_days // LIMITS.journey_days, 100_000):
        yield (
            f"{trials:,} trials in gales",
            "/v1/forecasts",
            gales | {"legs": ocean[: LIMITS.trials_times_legs // trials], "trials": trials},
        )
        yield (
            f"{trials:,} trials upriver in sleet",
            "/v1/forecasts",
            upriver | {"trials": trials},
        )
        stormy = {"climate": DELUGE, "overrides": [{"strength": 11}, *forced[1:]]}
        legs = [*ocean[: min(LIMITS.legs, LIMITS.trials_times_legs // trials) - 1], *upriver["legs"]]
        yield (
            f"{trials:,} trials in both",
            "/v1/forecasts",
            upriver | {"trials": trials, "legs": legs, "weather": stormy},
        )
    quick = {"vessel": UNSINKABLE["vessel"] | {"sail_inches": 300}, "sailors": 1}
    yield (
        "10,000 trials of 1,000 short legs",
        "/v1/forecasts",
        {"boat": quick, "legs": [leg | {"hexes": 1} for leg in ocean]},
    )
    herd = {"people": 400, "max_hirelings": 400, "allow_overload": True}
    yield (
        "400 people, every vessel",
        "/v1/boats/fleet",
        herd | {"cargo_cn": 2_000_000, "animals": dict.fromkeys(ANIMALS, 20), "vessels": list(VESSELS)},
    )
    yield (
        "400 people, 300 horses",
        "/v1/boats/fleet",
        herd | {"animals": {"riding_horse": 110, "draft_horse": 90, "heavy_warhorse": 100}},
    )
    stops = {
        "via": [[500, 1], [1, 500], [499, 499], [2, 2], [498, 2]][: LIMITS.stops_times_hexes // 250_000 - 1],
        "picture": True,
    }
    yield "500 x 500, a boat, waypoints", "/v1/routes", waterland(500) | stops
    yield (
        "500 x 500 of sea, waypoints",
        "/v1/routes",
        corner_to_corner(random_map(1, 500, 500, "~~~~o"), boat=CANOE) | stops,
    )
    yield "500 x 500, a maze", "/v1/routes", maze(500) | {"picture": True}
    checkered = maze(499) | {"via": [[499, 499]], "to": [1, 3], "house_rules": {"unfinished_hex": "lose"}}
    checkered["map"]["rows"] = [row.replace("oo", "of") for row in checkered["map"]["rows"]]
    yield "499 x 499, a maze there and back", "/v1/routes", checkered | {"picture": True}
    yield (
        "500 x 500, 250,000 hexes of path",
        "/v1/routes",
        corner_to_corner(random_map(1, 500, 500, paths=245), boat=CANOE, picture=True),
    )
    yield (
        "500 x 500, 50,000 names",
        "/v1/routes",
        corner_to_corner(
            random_map(1, 500, 500) | {"labels": {f"Place {n}": [1 + n % 500, 1 + n // 100] for n in range(50_000)}},
            picture=True,
        ),
    )
    yield from (("500 x 500", f"/v1/maps?format={format}", data) for format, data in map_files(500).items())
    yield "2,000,000 cells", "/v1/maps?format=csv", b"hex,terrain\n0101,fen" + b"," * (LIMITS.spreadsheet_cells - 2)
    yield "40,000 rows of notes", "/v1/maps?format=csv", (b"fen " * 48 + b"zz,\n") * 40_000 + b"fen,sea\n"
    yield "8 MiB of open quotes", "/v1/maps?format=text-mapper", ("0101 fen " + "„ " * 990 + "\n").encode() * 2_000
    yield "250,000 hexes of road", "/v1/maps?format=text-mapper", b"0101 fen\n" + b"0.0-999.999 road\n" * 165
    yield (
        "30,000 strokes",
        "/v1/maps?format=worldographer",
        wxx(shapes="".join(line("river", (n, 0), (n, 700)) for n in range(30_000))),
    )
    yield (
        "64 MiB unzipped",
        "/v1/maps?format=worldographer",
        wxx(features=feature(150, 150, "ab " * (LIMITS.unzipped_map_bytes // 6 - 900))),
    )


def past():
    yield "body_bytes", "/v1/weather", b" " * (LIMITS.body_bytes + 1)
    yield "unzipped_map_bytes", "/v1/maps?format=worldographer", gzip.compress(bytes(LIMITS.unzipped_map_bytes + 1), 1)
    yield "json_values", "/v1/routes", b"[" + b"[]," * (LIMITS.json_values // 2) + b"[]]"
    yield "legs", "/v1/journeys", {"legs": [OPEN] * (LIMITS.legs + 1)}
    yield "members", "/v1/movement/cost", {"legs": [OPEN], "party": [{}] * (LIMITS.members + 1)}
    yield "name_characters", "/v1/weather", {"place": "a" * (LIMITS.name_characters + 1)}
    yield "table_faces", "/v1/weather", {"dice": {"save": [1] * (LIMITS.table_faces + 1)}}
    yield "overrides", "/v1/weather", {"overrides": [{}] * (LIMITS.overrides + 1)}
    yield "speed_inches", "/v1/movement/cost", {"legs": [OPEN], "party": [{"speed_inches": LIMITS.speed_inches + 1}]}
    counts = [
        ("encounter_checks", "encounters", "checks"),
        ("storm_hours", "sailing/storm", "hours"),
        ("last_day", "weather", "day"),
        ("weather_days", "weather", "days"),
        ("journey_days", "journeys", "days"),
        ("trials", "forecasts", "trials"),
        ("fleet_people", "boats/fleet", "people"),
        ("fleet_hirelings", "boats/fleet", "max_hirelings"),
    ]
    for limit, path, field in counts:
        yield limit, f"/v1/{path}", {field: getattr(LIMITS, limit) + 1}
    yield (
        "trials_times_days",
        "/v1/forecasts",
        {"legs": [OPEN], "days": 1000, "trials": LIMITS.trials_times_days // 1000 + 1},
    )
    yield "trials_times_legs", "/v1/forecasts", {"legs": [OPEN] * 1000, "trials": LIMITS.trials_times_legs // 1000 + 1}
    yield "fleet_slots", "/v1/boats/fleet", {"people": 1, "cargo_cn": 4_000 * LIMITS.fleet_slots + 1}
    yield "fleet_vessels", "/v1/boats/fleet", {"people": 1, "vessels": ["raft"] * (LIMITS.fleet_vessels + 1)}
    yield "map_hexes", "/v1/routes", TINY | {"map": {"rows": ["o" * (LIMITS.map_hexes + 1)], "legend": LEGEND}}
    yield (
        "map_path_hexes",
        "/v1/routes",
        TINY | {"map": TINY["map"] | {"roads": [[[1, 1]] * (LIMITS.map_path_hexes + 1)]}},
    )
    yield (
        "map_labels",
        "/v1/routes",
        TINY | {"map": TINY["map"] | {"labels": {str(n): [1, 1] for n in range(LIMITS.map_labels + 1)}}},
    )
    yield "waypoints", "/v1/routes", TINY | {"via": [[1, 1]] * (LIMITS.waypoints + 1)}
    yield (
        "stops_times_hexes",
        "/v1/routes",
        TINY | {"map": random_map(1, 500, 500), "via": [[1, 1]] * (LIMITS.stops_times_hexes // 250_000)},
    )
    yield (
        "map_words",
        "/v1/maps?format=text-mapper",
        "".join(f"{n // 50}.{n % 50} w{n}\n" for n in range(LIMITS.map_words + 1)).encode(),
    )
    yield "spreadsheet_cells", "/v1/maps?format=csv", b"fen" + b"," * (LIMITS.spreadsheet_cells + 1)
    yield "route_hexes", "/v1/routes", maze(499) | {"via": [[499, 499], [1, 1]]}
    mixed = "".join(f"{n // 500}.{n % 500} a{n // 500} b{n % 500}\n" for n in range(LIMITS.map_word_mixtures + 1))
    yield "map_word_mixtures", "/v1/maps?format=text-mapper", mixed.encode()
    yield "file_lines", "/v1/maps?format=text-mapper", b"0101 fen\n" * (LIMITS.file_lines + 1)
    yield (
        "map_xml_tags_and_attributes",
        "/v1/maps?format=worldographer",
        gzip.compress(b"<" * (LIMITS.map_xml_tags_and_attributes + 1)),
    )


def attempt(server, path, body):
    """The status, the reply, its seconds, and the slowest small request meanwhile."""

    def timed(data):
        began = time.perf_counter()
        return *once(server, path, data), time.perf_counter() - began

    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(timed, encoded(body))
        beside = slowest_small_ms(server, job.done)
        return *job.result(), beside


def main():
    heading("Path", "Input", "Status", "Seconds", "Peak MB", "Slowest small request beside it, ms")
    results = []
    for name, path, body in inside():
        with running() as server:
            [worker] = server.workers()
            resource.prlimit(worker, resource.RLIMIT_AS, (2**30, 2**30))
            status, reply, seconds, beside = attempt(server, path, body)
            assert status == 200 or b"fleet_milliseconds" in reply, (name, reply[:300])
            results.append((seconds, megabytes(worker, "VmHWM"), beside, "routes" in path or "maps" in path))
            row(f"`{path}`", name, status, *results[-1][:3])
    refusals = []
    with running() as server:
        for limit, path, body in past():
            status, reply, seconds, _ = attempt(server, path, body)
            assert (status in (413, 422), f"({limit})".encode() in reply) == (True, True), (limit, reply[:300])
            refusals.append(seconds)
    print()
    goal("slowest, seconds", max(result[0] for result in results), 2)
    goal("most MB with a map", max(result[1] for result in results if result[3]), 400)
    goal("most MB without", max(result[1] for result in results if not result[3]), 300)
    goal("slowest small request beside them, ms", max(result[2] for result in results), 250)
    goal(f"slowest of {len(refusals)} refusals, seconds", max(refusals), 0.5)
