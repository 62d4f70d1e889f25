"""Fleets for random mounted companies, in milliseconds"""

import random
import time
from collections import Counter
from statistics import quantiles

import orjson

from service.rules.stowage import ANIMALS
from tests.benchmarks.timing import app_call, goal, heading, milliseconds, row

PATH = "/v1/boats/fleet"
MOUNTS = [animal for animal in ANIMALS if "horse" in animal]
OTHERS = [animal for animal in ANIMALS if animal not in MOUNTS]
TIMED_AGAIN = 5


def mounted_company(seed, most_people, most_animals):
    """Most have no loose cargo to fill the gaps between horses, which is the hard case."""
    dice = random.Random(seed)
    kinds = dice.sample(MOUNTS, dice.randint(1, len(MOUNTS))) + dice.sample(OTHERS, dice.choice([0, 0, 1, 2, 4]))
    return {
        "people": dice.randint(1, most_people),
        "casualties": dice.choice([0, 0, 0, dice.randint(1, 5)]),
        "animals": Counter(dice.choices(kinds, [dice.random() for _ in kinds], k=dice.randint(1, most_animals))),
        "cargo_cn": dice.choice([0, 0, dice.randrange(100_000)]),
        "max_hirelings": dice.choice([10, 30, 100, 400]),
        "allow_overload": dice.random() < 0.25,
    }


def survey(companies, most_people, most_animals):
    """Each company is timed once, and the slowest few again with a spread. Gives the slowest, and those not proven."""
    calls = [app_call(PATH, mounted_company(seed, most_people, most_animals)) for seed in range(companies)]
    calls[0]()
    times, unproven = {}, 0
    for call in calls:
        began = time.perf_counter()
        reply = call()
        times[call] = 1000 * (time.perf_counter() - began)
        unproven += not orjson.loads(reply)["proven"]
    slowest = max(map(milliseconds, sorted(calls, key=times.get)[-TIMED_AGAIN:]))
    tenths = quantiles(times.values(), n=10)
    row(f"{most_people} people, {most_animals} animals", companies, tenths[4], tenths[8], slowest, unproven)
    return slowest, unproven


def main():
    heading("Up to", "Companies", "Median", "Nine in ten", "Slowest", "Not proven")
    survey(100, 10, 6)
    slowest, unproven = survey(400, 100, 60)
    print()
    goal("the slowest company of up to 100 people and 60 animals, ms", slowest, 250)
    goal("companies whose answer is not proven", unproven, 0)
