"""A day's rain, snow and temperature from a seed and a climate.

Any day can be asked for alone. Most days are wet or dry whatever came before, so rain looks back only to the last
such day; warmth is a fading sum of the last few weeks' draws.
"""

import numpy as np

from service.dice import Flags, Floats, Ints, Keys, below, draw
from service.weather.climate import HEAVY_MM, Climate, normals
from service.weather.sky import HEAVY_RAIN, HEAVY_SNOW, NONE, RAIN, SNOW, Forced, Sky, among

_RAIN_MEMORY_DAYS = 40
_WARM_MEMORY_DAYS = 16
_LUCK_DAYS, _LUCK_YEARS = 365, 31
_GRAIN = 2**16


def _unit(bits: Keys) -> Floats:
    return np.asarray((bits >> 11).view(np.int64) * 2.0**-53)


def _rain_luck(keys: Keys, days: Ints) -> Floats:
    """A uniform draw for each day, independent of the others in its year.

    Over 31 years a date meets each 31st of the range once, in a seeded order, so a long campaign keeps to its
    climate closely.
    """
    year, date = np.divmod(days, _LUCK_DAYS)
    cycle, year = np.divmod(year, _LUCK_YEARS)
    bits = draw(keys, "rain", cycle * _LUCK_DAYS + date)
    if year.any():
        stride = 1 + below(bits << 32, _LUCK_YEARS - 1)
        bits += stride * year.view(np.uint64) % _LUCK_YEARS * (2**64 // _LUCK_YEARS)
    return _unit(bits)


class Air:
    """Rain and temperature under one sky. Keys and days are arrays, of which one has a single entry."""

    def __init__(self, sky: Sky, climate: Climate) -> None:
        self._climate = climate
        self._year_length = sky.year_length
        self._normals = normals(climate, sky.year_length, sky.hemisphere, sky.season)
        self._fall, self._high = Forced(sky, "precipitation"), Forced(sky, "high_c")

    def _normal(self, curve: str, days: Ints) -> Floats:
        return self._normals[curve][(days - 1) % self._year_length]

    def _falls(self, keys: Keys, days: Ints, heavy: bool, memory: int = _RAIN_MEMORY_DAYS) -> Flags:
        """Whether each day is wet, or heavy: a two-state chain in which heavy days are the wettest share."""
        forced = self._fall.on(days) if self._fall.ever else None
        luck, wet_days = _rain_luck(keys, days), self._normal("wet_days", days)
        share = self._normal("heavy_days", days) / np.maximum(wet_days, 1e-12) if heavy else 1.0
        persistence = self._climate.wet_persistence
        after_dry = wet_days * (1 - persistence) * share
        falls = luck < after_dry
        unsure = np.flatnonzero((luck < after_dry + persistence * share) ^ falls)
        if unsure.size and memory and self._fall.always is None:
            falls[unsure] = self._falls(among(keys, unsure), among(days, unsure) - 1, False, memory - 1)
        if forced is None:
            return falls
        wanted = (forced == HEAVY_RAIN) | (forced == HEAVY_SNOW) if heavy else forced != NONE
        return np.where(np.isnan(forced), falls, wanted)

    def wet(self, keys: Keys, days: Ints) -> Flags:
        return self._falls(keys, days, heavy=False)

    def heavy(self, keys: Keys, days: Ints) -> Flags:
        return self._falls(keys, days, heavy=True)

    def _unforced(self, keys: Keys, days: Ints, wet: Flags) -> tuple[Floats, Floats]:
        """The high and low in degrees C that the seed alone gives."""
        ages = np.arange(_WARM_MEMORY_DAYS)
        # Whole numbers add up the same in any order, so a day alone equals that day in a range.
        weights = np.rint(_GRAIN * self._climate.warm_persistence**ages).astype(np.int64)
        draws = below(draw(keys[:, None], "warmth", days[:, None] - ages), _GRAIN).view(np.int64) - _GRAIN // 2
        warmth = draws @ weights / (_GRAIN * np.sqrt(weights @ weights / 12)) * self._normal("spread_c", days)
        high, low = self._normal("high_c", days), self._normal("low_c", days)
        widening = (_unit(draw(keys, "range", days)) - 0.5) * (high - low) / 2
        cooling = (wet - self._normal("wet_days", days)) * self._normal("rain_cools_c", days)
        return high + warmth + widening - cooling, low + warmth - widening

    def temperatures(self, keys: Keys, days: Ints, wet: Flags) -> tuple[Ints, Ints, Flags]:
        """Each day's high and low in tenths of a degree C, and whether what falls is snow."""
        high, low = self._unforced(keys, days, wet)
        if self._high.always is not None:
            high, low = np.broadcast_arrays(self._high.on(days), low + self._high.on(days) - high)
        elif self._high.ever:
            then, forced = self._high.latest(days)
            then = np.where(np.isnan(forced), days, then)
            surprise = np.nan_to_num(forced - self._unforced(keys, then, self.wet(keys, then))[0])
            shift = surprise * self._climate.warm_persistence ** (days - then)
            high, low = high + shift, low + shift
        highs = np.rint(10 * high).astype(np.int64)
        lows = np.minimum(highs, np.rint(10 * low).astype(np.int64))
        freezing = highs + lows <= 0
        if not self._fall.ever:
            return highs, lows, freezing
        # Forced snow brings its cold, and forced rain its thaw, unless the high is forced too.
        fall = self._fall.on(days)
        snow = np.where(fall > NONE, fall >= SNOW, freezing)
        clash = (snow != freezing) & np.isnan(self._high.on(days))
        change = clash * (np.where(snow, -20, 20) - (highs + lows) // 2)
        return highs + change, lows + change, snow

    def depths(self, keys: Keys, days: Ints, wet: Flags, heavy: Flags) -> Floats:
        """Millimetres of water, to a tenth."""
        rank = _unit(draw(keys, "depth", days))
        downpour = HEAVY_MM - (self._climate.heavy_mm - HEAVY_MM) * np.log(1 - 0.999 * rank)
        shower = 0.3 + (HEAVY_MM - 0.4) * rank * rank * np.sqrt(rank)
        return np.where(heavy, downpour, shower * wet).round(1)


def precipitation(wet: Flags, heavy: Flags, snow: Flags) -> Ints:
    """Indexes of PRECIPITATIONS."""
    return np.asarray(wet * (RAIN + heavy + (SNOW - RAIN) * snow))
