"""What a sky can bring on a day that has no dated override."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from service.rules.house import HouseRules
from service.rules.rivers import Condition
from service.weather.report import CONDITIONS, Weather
from service.weather.sky import Override, Sky


@dataclass(frozen=True)
class Usual:
    winds: dict[tuple[int, int], float]
    """The chance in a watch of each strength and direction that can blow, the strongest first."""
    conditions: list[tuple[Condition, ...]]
    least_peak: int
    """The strongest watch of any day is at least this."""


@lru_cache(maxsize=64)
def _usual(sky: Sky, house: HouseRules) -> Usual:
    weather = Weather(sky, house)
    odds = weather.winds.watch_odds()
    winds = {(strength, side): odds.item(strength, side) for strength, side in reversed(np.argwhere(odds).tolist())}
    conditions = [CONDITIONS[index] for index in sorted(weather.usual_conditions())]
    return Usual(winds, conditions, int(weather.winds.usual()[0].max(axis=0).min()))


def usual(sky: Sky, house: HouseRules) -> Usual:
    """Little of a sky bears on this, so most requests share one answer."""
    standing: tuple[Override, ...] = tuple(override for override in sky.overrides if not override.day)
    climate = "temperate" if sky.model and max(sky.model.heavy_days) else "none"
    return _usual(
        Sky(prevailing_wind=sky.dawn_wind, hurricanes=sky.has_hurricanes, climate=climate, overrides=standing), house
    )
