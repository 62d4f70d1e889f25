"""A climate: a few curves through the year, and the calendar that they are read by."""

import json
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Literal, get_args

import numpy as np

from service.arrays import Floats, Ints

Season = Literal["winter", "spring", "summer", "autumn"]
Hemisphere = Literal["north", "south"]
SEASONS: tuple[Season, ...] = get_args(Season)
YEAR_DAYS = 365
HEAVY_MM = 10
MOST_PERSISTENCE = 0.8
CURVES = ("wet_days", "heavy_days", "high_c", "low_c", "spread_c", "rain_cools_c")
_SEASON_STARTS = np.array([59, 151, 243, 334]) / YEAR_DAYS  # 1 March, June, September and December

Curve = tuple[float, ...]


@dataclass(frozen=True)
class Climate:
    """Each list splits the northern year evenly from 1 January, so 12 values are months and one is the whole year."""

    wet_days: Annotated[Curve, "The share of days with rain or snow."]
    heavy_days: Annotated[Curve, "The share of all days with 10 mm or more."]
    high_c: Annotated[Curve, "The mean daily high."]
    low_c: Annotated[Curve, "The mean daily low."]
    spread_c: Annotated[Curve, "The standard deviation of a day's mean temperature."] = (3.0,)
    rain_cools_c: Annotated[Curve, "How much lower the high is on a wet day than on a dry one."] = (0.0,)
    heavy_mm: Annotated[float, "The mean depth of water on a heavy day."] = 20.0
    wet_persistence: Annotated[float, "How much likelier rain is after a wet day than after a dry one."] = 0.25
    warm_persistence: Annotated[float, "The share of a day's unusual warmth or cold that lasts to the next."] = 0.65


_FITTED = json.loads(files(__package__).joinpath("climates.json").read_text("utf-8"))
STATIONS: dict[str, str] = {name: entry["station"] for name, entry in _FITTED.items()}
CLIMATES = {
    name: Climate(**{key: tuple(value) if key in CURVES else value for key, value in entry["climate"].items()})  # type: ignore[arg-type]
    for name, entry in _FITTED.items()
}


def phases(year_length: int) -> Floats:
    """How far through the year the middle of each day or month is."""
    return (np.arange(year_length) + 0.5) / year_length


def northern_seasons(phase: Floats) -> Ints:
    return np.searchsorted(_SEASON_STARTS, phase, side="right") % len(SEASONS)


def read_curve(curve: Curve | Floats, phase: Floats) -> Floats:
    return np.interp(phase, phases(len(curve)), curve, period=1)


@lru_cache(maxsize=32)
def calendar(year_length: int, hemisphere: Hemisphere, season: Season | None) -> Ints:
    """The season of each day of the year, as an index of SEASONS."""
    if season:
        return np.full(year_length, SEASONS.index(season))
    return (northern_seasons(phases(year_length)) + (2 if hemisphere == "south" else 0)) % len(SEASONS)


@lru_cache(maxsize=32)
def normals(climate: Climate, year_length: int, hemisphere: Hemisphere, season: Season | None) -> dict[str, Floats]:
    """Each curve's value on each day of the year. A fixed season has its mean on every day."""
    if season:
        phase = phases(YEAR_DAYS)
        phase = phase[northern_seasons(phase) == SEASONS.index(season)]
        return {name: np.full(year_length, read_curve(getattr(climate, name), phase).mean()) for name in CURVES}
    phase = phases(year_length) + (0.5 if hemisphere == "south" else 0)
    return {name: read_curve(getattr(climate, name), phase) for name in CURVES}


def exceeds(lower: Curve, upper: Curve) -> bool:
    """Whether one curve ever rises above another. Both are straight between their points."""
    phase = np.concatenate([phases(len(lower)), phases(len(upper))])
    return bool((read_curve(lower, phase) > read_curve(upper, phase) + 1e-9).any())
