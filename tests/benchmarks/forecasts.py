"""Forecasts against a plain loop, and memory at ten times the size"""

import random
import tracemalloc
from functools import cache

from service.rules import storms, wind
from service.rules.house import BY_THE_BOOK
from service.rules.loading import load_boat
from service.rules.sailing import best_run, point_of_sail
from service.rules.vessels import VESSELS, Boat
from tests.benchmarks.timing import goal, heading, in_app, milliseconds, row
from tests.benchmarks.workloads import expedition, river_trip, voyage
from tests.support import ask


def plain_loop(trip, trials):
    """The voyage a trial at a time, with the same rules, each distinct speed worked out once, and no log."""
    vessel, dice = VESSELS[trip["boat"]["vessel"]], random.Random(1)
    choices = load_boat(Boat(vessel, sailors=trip["boat"]["sailors"])).choices()
    legs = [
        (
            45 * wind.DIRECTIONS.index(leg["heading"]) if leg["heading"] in wind.DIRECTIONS else leg["heading"],
            12 * leg["hexes"],
        )
        for leg in trip["legs"]
    ]

    def roll(sides):
        return 1 + int(dice.random() * sides)

    @cache
    def miles_a_watch(heading, strength, direction, swamped):
        return float(best_run(choices, strength, point_of_sail(heading, direction), swamped, BY_THE_BOOK)[0]) / 3

    def trial():
        leg, left, damage, swamped = 0, legs[0][1], 0, False
        for day in range(1, 1001):
            for strength, direction in zip(
                wind.strengths(roll(8), (roll(6), roll(6)), True),
                wind.directions(roll(8), (roll(6), roll(6))),
                strict=True,
            ):
                if strength >= wind.STORM:
                    fixed, d3s = storms.damage_dice(storms.timetable(strength, wind.WATCH_HOURS, 0))
                    damage += fixed + sum(roll(3) for _ in range(d3s))
                    if damage >= vessel.hull_points or strength == wind.HURRICANE:
                        return None
                    swamped |= roll(100) <= storms.water_percent(vessel, strength)
                time = 1
                while (run := miles_a_watch(legs[leg][0], strength, direction, swamped)) * time >= left:
                    time, leg = time - left / run, leg + 1
                    if leg == len(legs):
                        return day
                    left = legs[leg][1]
                left -= run * time
                if damage and strength < wind.STORM:
                    damage = max(0, damage - 24)
                    swamped &= damage > 0
        return None

    arrivals = list(filter(None, (trial() for _ in range(trials))))
    return len(arrivals) / trials, sum(arrivals) / len(arrivals)


def peak_megabytes(path, body):
    tracemalloc.start()
    ask(path, **body)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main():
    reply, (share, mean) = ask("forecasts", **voyage()), plain_loop(voyage(), 10_000)
    print(
        f"Arrivals and their mean day: {reply['outcomes']['arrived']} and {reply['arrival_days']['mean']};",
        f"by the loop, {share} and {mean:.2f}.\n",
    )
    assert abs(reply["outcomes"]["arrived"] - share) < 0.02
    assert abs(reply["arrival_days"]["mean"] - mean) < 0.1
    heading("Request", "ms in the app", "MB allocated at the peak")
    cases = {
        "30-day voyage": ("journeys", voyage()),
        "300-day voyage": ("journeys", voyage(300, weather={})),
        "10,000 trials of the 30-day voyage": ("forecasts", voyage()),
        "100,000 trials of it": ("forecasts", voyage(trials=100_000)),
        "10,000 trials of 300 days": ("forecasts", voyage(300, weather={})),
        "10,000 trials of 30 days by canoe": ("forecasts", river_trip()),
        "fleet for 20 people and 12 animals": ("boats/fleet", expedition(1)),
        "the same with no cargo to fill gaps": ("boats/fleet", expedition(1, 0)),
        "fleet for 200 people and 120 animals": ("boats/fleet", expedition(10)),
        "the same with no cargo": ("boats/fleet", expedition(10, 0)),
    }
    times = {name: in_app(f"/v1/{path}", body) for name, (path, body) in cases.items()}
    for name, case in cases.items():
        row(name, times[name], peak_megabytes(*case))
    forecast, loop = times["10,000 trials of the 30-day voyage"], milliseconds(lambda: plain_loop(voyage(), 10_000))
    row("10,000 trials by a plain Python loop", loop, "")
    print()
    goal("10,000 trials, ms", forecast, 100)
    goal("times as fast as the plain loop", loop / forecast, least=10)
    goal("in single journeys", forecast / times["30-day voyage"], 25)
