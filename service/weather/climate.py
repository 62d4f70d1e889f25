"""A climate: a few curves through the year."""

import json
from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Literal, get_args

Season = Literal["winter", "spring", "summer", "autumn"]
Hemisphere = Literal["north", "south"]
SEASONS: tuple[Season, ...] = get_args(Season)
YEAR_DAYS = 365
HEAVY_MM = 10
MOST_PERSISTENCE = 0.8
CURVES = ("wet_days", "heavy_days", "high_c", "low_c", "spread_c", "rain_cools_c")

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


@dataclass(frozen=True)
class MidpointClimate(Climate):
    """Each figure is the value in the middle of its period, not the period's mean. The built-in climates are so."""


_FITTED = json.loads(files(__package__).joinpath("climates.json").read_text("utf-8"))
STATIONS: dict[str, str] = {name: entry["station"] for name, entry in _FITTED.items()}
CLIMATES: dict[str, Climate] = {
    name: MidpointClimate(**{key: tuple(value) if key in CURVES else value for key, value in entry["climate"].items()})  # type: ignore[arg-type]
    for name, entry in _FITTED.items()
}
