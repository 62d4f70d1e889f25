"""What a request says about the sky: where and when it is, and which days the game master has forced."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray

from service.arrays import Floats, Ints, Keys
from service.dice import text_key
from service.rules.wind import DIRECTIONS, REGIONS, Direction
from service.weather.climate import CLIMATES, YEAR_DAYS, Climate, Hemisphere, Season

Precipitation = Literal["none", "rain", "heavy_rain", "snow", "heavy_snow"]
PRECIPITATIONS: tuple[Precipitation, ...] = get_args(Precipitation)
NONE, RAIN, HEAVY_RAIN, SNOW, HEAVY_SNOW = range(5)
_Array = TypeVar("_Array", bound=NDArray[Any])


@dataclass(frozen=True)
class Override:
    day: int | None = None
    strength: int | None = None
    wind_from: Direction | None = None
    precipitation: Precipitation | None = None
    high_c: float | None = None


@dataclass(frozen=True)
class Sky:
    region: str | None = None
    place: str | None = None
    prevailing_wind: Direction | None = None
    hurricanes: bool | None = None
    climate: str | Climate = "temperate"
    season: Season | None = None
    year_length: int = YEAR_DAYS
    hemisphere: Hemisphere = "north"
    overrides: Sequence[Override] = ()

    @property
    def model(self) -> Climate | None:
        """The climate's figures; None for wind alone."""
        return CLIMATES.get(self.climate) if isinstance(self.climate, str) else self.climate

    @property
    def dawn_wind(self) -> Direction | None:
        return self.prevailing_wind or (REGIONS[self.region].prevailing_wind if self.region else None)

    @property
    def has_hurricanes(self) -> bool:
        return bool(self.region and REGIONS[self.region].hurricanes) if self.hurricanes is None else self.hurricanes

    def local(self, keys: Keys) -> Keys:
        """Trial keys for this region and place, so that each has weather of its own under one seed."""
        return keys ^ np.uint64(text_key(f"{self.region or ''}/{self.place or ''}"))


class Forced:
    """One field of the overrides, as numbers. A dated override beats an undated one, and a later one an earlier."""

    def __init__(self, sky: Sky, field: str) -> None:
        names: Sequence[str] = {"wind_from": DIRECTIONS, "precipitation": PRECIPITATIONS}.get(field, ())
        given = {
            override.day: names.index(value) if names else float(value)
            for override in sky.overrides
            if (value := getattr(override, field)) is not None
        }
        self.ever = bool(given)
        self.always = given.pop(None, None)
        dated = sorted(day for day in given if day is not None)
        # The first entry stands for all the days before any override.
        self.days = np.array([-(2**62), *dated])
        self.values = np.array([np.nan, *(given[day] for day in dated)])

    def latest(self, days: Ints) -> tuple[Ints, Floats]:
        """The last dated override on or before each day: its day, and its value or NaN."""
        index = self.days.searchsorted(days, side="right") - 1
        return self.days[index], self.values[index]

    def on(self, days: Ints) -> Floats:
        """The forced value on each day, or NaN."""
        forced_days, values = self.latest(days)
        return np.where(forced_days == days, values, np.nan if self.always is None else self.always)


def among(values: _Array, index: Ints) -> _Array:
    """Some entries of the keys or the days. An array of one entry stands for all, and stays as it is."""
    return values if values.size == 1 else values[index]  # type: ignore[return-value]
