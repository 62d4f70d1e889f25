"""The costliest requests found inside the limits. Each is a name, a path and a body."""

from itertools import product
from math import isqrt

import numpy as np
from PIL import Image

from service.limits import LIMITS
from service.rules.stowage import ANIMALS
from service.rules.vessels import VESSELS
from tests.benchmarks.workloads import CANOE, LADEN, corner_to_corner, map_files, maze, waterland
from tests.hosting.clients import back_and_forth, longest_list, longest_route, misspelt_place, swollen_wxx
from tests.maps.files import feature, line, wxx
from tests.maps.picture.drawing import Style, draw, saved
from tests.random_maps import LEGEND, random_map

UNSINKABLE = {"vessel": {"slots": 9, "sail_inches": 45, "min_sailors": 1, "stability": 13}, "sailors": 1}
DELUGE = {"wet_days": [0.6], "heavy_days": [0.6], "high_c": [2], "low_c": [-2], "wet_persistence": 0.8}


def without_maps():
    gales = {"boat": UNSINKABLE, "weather": {"overrides": [{"strength": 11}]}, "foul_weather": "press_on"}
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
            upriver | {"trials": trials, "legs": legs, "weather": stormy, "chat": "foundry"},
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
        herd | {"cargo_cn": 1_000_000, "animals": dict.fromkeys(ANIMALS, 9), "vessels": list(VESSELS)},
    )
    yield (
        "400 people, 300 horses",
        "/v1/boats/fleet",
        herd | {"animals": {"riding_horse": 110, "draft_horse": 90, "heavy_warhorse": 100}},
    )


def on_maps():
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
    yield "7,000 x 1, crossed 26 times", *back_and_forth(LIMITS.waypoints + 1)
    yield "250,000 x 1, end to end", *longest_route()
    yield "a misspelt place among 50,000 long names", *misspelt_place()


def files():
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
    yield "an 8 MB list of 250,000 hexes", *longest_list()
    yield "64 MiB of notes", *swollen_wxx("notes")
    yield "a 64 MiB attribute", *swollen_wxx("attribute")


def pictures():
    path, tile = "/v1/maps?format=picture", draw(Style(columns=60, rows=52, width=38, clutter=True)).image

    def square(limit):
        return tile.resize([isqrt(getattr(LIMITS, limit))] * 2, Image.Resampling.NEAREST)

    yield "the largest PNG with alpha", path, saved(square("picture_pixels").convert("RGBA"))
    yield "the largest JPEG", path, saved(square("picture_pixels"), "JPEG")
    progressive = square("picture_progressive_pixels").convert("CMYK")
    yield "the largest progressive CMYK JPEG", path, saved(progressive, "JPEG", progressive=True, subsampling=0)
    yield "the largest WebP", path, saved(square("picture_webp_pixels"), "WEBP", method=0)
    noise = saved(Image.fromarray(np.random.default_rng(1).integers(0, 256, (3300, 3300, 3), np.uint8)))
    yield "31 MiB of noise", path, noise
    yield "the same, as 240,000 hexes in 60 groups", f"{path}&layout=odd-q&centre=3,3&pitch=6.3,7.2&groups=60", noise
