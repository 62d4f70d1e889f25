"""Seasonal figures of a run of days. stations.json holds those of the stations that docs/weather.md credits."""

import json
from pathlib import Path

import numpy as np

from service.weather.climate import SEASONS
from tests.support import ask

STATIONS = json.loads(Path(__file__).with_name("stations.json").read_text())
TOLERANCES = {"wet": 0.03, "heavy": 0.015, "mean_c": 1, "wet_after_wet": 0.04}


def generated(climate, seed):
    """Thirty years."""
    return [
        day
        for first in (1, 3651, 7301)
        for day in ask("weather", seed=seed, climate=climate, day=first, days=3650)["days"]
    ]


def figures(days):
    rain, seasons = np.array([day["precipitation_mm"] for day in days]), np.array([day["season"] for day in days])
    columns = {
        "wet": rain > 0,
        "heavy": rain >= 10,
        "mean_c": np.array([(day["high_c"] + day["low_c"]) / 2 for day in days]),
    }
    by_season = {name: [round(values[seasons == one].mean(), 4) for one in SEASONS] for name, values in columns.items()}
    return by_season | {"wet_after_wet": round((rain[1:][rain[:-1] > 0] > 0).mean(), 4)}
