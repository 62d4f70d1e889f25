"""Thirty generated years against each station (generated / station)"""

import numpy as np

from service.weather.climate import SEASONS
from tests.benchmarks.timing import goal, heading, row
from tests.weather.figures import STATIONS, TOLERANCES, figures, generated

SEEDS = ["thirty years", *range(19)]
# Each is a gap from the station, in percentage points or degrees.
BY_SEASON = {
    "wet": ("a season's share of wet days, points", 100),
    "heavy": ("a season's share of heavy days, points", 100),
    "mean_c": ("a season's mean temperature, °C", 1),
}


def _rows(climate, made, station):
    def pair(name, digits, *index):
        return " / ".join(f"{np.array(each[name])[index]:.{digits}f}" for each in (made, station))

    for index, season in enumerate(SEASONS):
        pairs = pair("wet", 3, index), pair("heavy", 3, index), pair("mean_c", 1, index)
        row("" if index else climate, season, *pairs, "" if index else pair("wet_after_wet", 3))


def main():
    heading("Climate", "Season", "Wet days", "Heavy days", "Mean °C", "Wet after wet, all year")
    gaps = {name: [] for name in TOLERANCES}
    for climate, station in STATIONS.items():
        runs = [figures(generated(climate, seed)) for seed in SEEDS]
        _rows(climate, runs[0], station)
        for name in TOLERANCES:
            gaps[name].append([np.subtract(run[name], station[name]) for run in runs])
    print(f"\nThe largest gap from the station, over {len(SEEDS)} seeds for each climate:\n")
    for name, (words, scale) in BY_SEASON.items():
        goal(f"in any one run, {words}", scale * np.abs(gaps[name]).max(), most=round(scale * TOLERANCES[name], 1))
    # Thirty desert years have under 1,000 wet days, too few to measure this well, so the runs are taken together.
    spells, most = 100 * np.array(gaps["wet_after_wet"]), 100 * TOLERANCES["wet_after_wet"]
    goal(f"over all {30 * len(SEEDS)} years, wet after wet, points", np.abs(spells.mean(axis=1)).max(), most=most)
    print(
        f"- wet after wet in one run has a standard deviation of up to {spells.std(axis=1, ddof=1).max():.1f} points;",
        f"its largest gap is {np.abs(spells).max():.1f}, and {(np.abs(spells) > most).sum()} of {spells.size} runs",
        f"go past {most:g}",
    )
