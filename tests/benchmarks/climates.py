"""Thirty generated years against each station (generated / station)"""

import numpy as np

from service.weather.climate import SEASONS
from tests.benchmarks.timing import heading, row
from tests.weather.figures import STATIONS, TOLERANCES, figures, generated


def main():
    heading("Climate", "Season", "Wet days", "Heavy days", "Mean °C", "Wet after wet, all year")
    gaps = []
    for climate, station in STATIONS.items():
        made, *others = (figures(generated(climate, seed)) for seed in ["thirty years", *range(19)])
        for index, season in enumerate(SEASONS):
            pairs = [
                f"{made[name][index]:.{digits}f} / {station[name][index]:.{digits}f}"
                for name, digits in (("wet", 3), ("heavy", 3), ("mean_c", 1))
            ]
            row(
                *(
                    [climate, season, *pairs, f"{made['wet_after_wet']:.3f} / {station['wet_after_wet']:.3f}"]
                    if not index
                    else ["", season, *pairs, ""]
                )
            )
        gaps += [
            [np.abs(np.subtract(run[name], station[name])).max() for name in TOLERANCES] for run in (made, *others)
        ]
    print()
    for name, column in zip(TOLERANCES, np.array(gaps).T, strict=True):
        print(
            f"- {name}: the largest gap in {len(column)} runs is {column.max():.3f};",
            f"{(column > TOLERANCES[name]).sum()} go past {TOLERANCES[name]}",
        )
