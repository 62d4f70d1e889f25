"""Expeditions, in milliseconds in the app"""

import random

from tests.benchmarks.timing import Figure, goal, heading, in_app, row
from tests.benchmarks.workloads import CANOE, SHIP, bay
from tests.random_maps import random_map, terrain_by_hex
from tests.support import ask

PLACES = 9
LONGBOAT = {"vessel": "longboat", "rowers": 10}


def country(size, paths):
    """Land with some lakes, so many rivers and so many roads, and a name for every hundred hexes up to 400."""
    hexmap, dice = random_map(4, size, size, "oahfbmjsw", paths), random.Random(4)
    names = range(min(400, size * size // 100))
    return hexmap | {"labels": {f"Place {n}": [dice.randint(1, size), dice.randint(1, size)] for n in names}}


def in_play(hexmap):
    """Requests from several places, each with a party that has been a week on the way with its canoe."""
    land, dice = [at for at, name in terrain_by_hex(hexmap).items() if name != "water"], random.Random(5)
    for seed in range(PLACES):
        start, end = dice.sample(land, 2)
        state = {"hex": start, "party": [{}, {"speed_inches": 9}], "boats": [CANOE], "rations": 90}
        request = {"map": hexmap, "seed": seed}
        reply = ask("expeditions", state=state, order={"go": end}, days=7, encounters={"checks": 0}, **request)
        step = dice.choice([each["direction"] for each in reply["around"] if each["days"]])
        yield request | {"state": reply["state"] | {"plan": None}, "order": {"step": step}}


def over(path, requests, **more):
    return Figure.of([in_app(path, request | more, 0.1) for request in requests])


def main():
    small, large = list(in_play(country(100, 8))), list(in_play(country(500, 8)))
    plain = [request | {"map": request["map"] | {"labels": {}, "river_edges": []}} for request in small]
    dense = list(in_play(country(500, 40)))[:3]
    figures = {
        "A step, 100 x 100 with 8 rivers and 8 roads right across": (over("/v1/expeditions", plain), 2),
        "The same with 100 names and 32 rivers along hexes' edges": (over("/v1/expeditions", small), None),
        "The same with both cards too": (over("/v1/expeditions", small, chat="foundry"), None),
        "A step, 500 x 500 with 8 of each, and 400 names": (over("/v1/expeditions", large), 10),
        "A step, 500 x 500 with 40 of each": (over("/v1/expeditions", dense), None),
        "Ten days' reach by foot and canoe, 500 x 500": (over("/v1/expeditions/reach", large, days=10), 20),
        "A hundred days' reach": (over("/v1/expeditions/reach", large[:3], days=100), None),
    }
    for name, boat, width in (("longboat", LONGBOAT, 24), ("ship", SHIP, 190)):
        trip = {"map": bay(width), "seed": 1, "state": {"hex": "West", "boats": [boat]}, "order": {"go": "East"}}
        one = trip | {
            "order": {"go": "East", "way": "open_sea"},
            "map": bay(2 * width if boat is LONGBOAT else width, 0),
        }
        compared = ask("expeditions/outlook", **trip, leave_within=7)
        assert [len(way["departures"]) for way in compared["ways"]] == [7, 7, 7]
        for body, most in ((one, 60), (trip | {"leave_within": 7}, 400)):
            reply = ask("expeditions/outlook", **body)
            ways = " or ".join(f"{way['fair_days']:.0f}" for way in reply["ways"] or [reply])
            title = f"An outlook by {name}: {ways} days, {len(reply['departures']) or 1} to leave on"
            title += f", {reply['trials']:,} trials"
            figures[title] = in_app("/v1/expeditions/outlook", body, 1), most
    heading("Request", "ms")
    for name, (figure, _) in figures.items():
        row(name, figure)
    print()
    for name, (figure, most) in figures.items():
        if most:
            goal(name, figure, most)
