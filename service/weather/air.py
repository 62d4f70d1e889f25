"""A day's rain, snow and temperature from a seed and a climate.

Any day can be asked for alone. Most days are wet or dry whatever came before, so rain looks back only to the last
such day; warmth is a fading sum of the last few weeks' draws.
"""

import numpy as np

from service.arrays import Flags, Floats, Ints, Keys
from service.dice import below, draw
from service.weather.climate import HEAVY_MM, Climate, normals
from service.weather.sky import HEAVY_RAIN, HEAVY_SNOW, NONE, RAIN, SNOW, Forced, Sky, among

_RAIN_MEMORY_DAYS = 150
"""A bound on looking back. At the greatest persistence, one day in 10^14 would need more."""
_WARM_MEMORY_DAYS = 16
_LUCK_DAYS, _LUCK_YEARS = 365, 31
_GRAIN, _DRAWS_A_HASH = 2**16, 4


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
        # The weight of a draw by its age, between zeros for draws that are still to come or forgotten.
        self._fading = np.array([0, *np.rint(_GRAIN * climate.warm_persistence ** np.arange(_WARM_MEMORY_DAYS)), 0])
        self._spread_of_sum = _GRAIN * np.sqrt(self._fading @ self._fading / 12)
        self._fall, self._high = Forced(sky, "precipitation"), Forced(sky, "high_c")

    def _normal(self, curve: str, days: Ints) -> Floats:
        return self._normals[curve][(days - 1) % self._year_length]

    def falls(
        self, keys: Keys, days: Ints, wet_before: Flags | None = None, memory: int = _RAIN_MEMORY_DAYS
    ) -> tuple[Flags, Flags]:
        """Whether each day is wet, and heavy: a two-state chain in which heavy days are the wettest share.

        Knowing `wet_before` only spares looking back.
        """
        luck, wet_days, persistence = (
            _rain_luck(keys, days),
            self._normal("wet_days", days),
            self._climate.wet_persistence,
        )
        heavy_share = self._normal("heavy_days", days) / np.maximum(wet_days, 1e-12)
        after_dry = wet_days * (1 - persistence)
        if wet_before is None:
            wet_before = np.zeros(luck.size, bool)
            after_wet = after_dry + persistence
            matters = (luck < after_dry) != (luck < after_wet)
            if memory == _RAIN_MEMORY_DAYS:  # of earlier days, only wetness is wanted
                matters |= (luck < after_dry * heavy_share) != (luck < after_wet * heavy_share)
            if memory and (unsure := np.flatnonzero(matters)).size:
                wet_before[unsure] = self.falls(among(keys, unsure), among(days, unsure) - 1, None, memory - 1)[0]
        chance = after_dry + persistence * wet_before
        wet, heavy = luck < chance, luck < chance * heavy_share
        if not self._fall.ever:
            return wet, heavy
        forced = self._fall.on(days)
        free = np.isnan(forced)
        return np.where(free, wet, forced != NONE), np.where(
            free, heavy, (forced == HEAVY_RAIN) | (forced == HEAVY_SNOW)
        )

    def _warmth(self, keys: Keys, days: Ints) -> Floats:
        """How many degrees C above its normal the seed alone makes each day."""
        blocks = days[:, None] // _DRAWS_A_HASH - np.arange(_WARM_MEMORY_DAYS // _DRAWS_A_HASH + 1)
        draws = draw(keys[:, None], "warmth", blocks).astype("<u8", copy=False).view("<i2")
        drawn_days = (_DRAWS_A_HASH * blocks[:, :, None] + np.arange(_DRAWS_A_HASH)).reshape(days.size, -1)
        weights = self._fading.take(days[:, None] - drawn_days + 1, mode="clip")
        # These are whole numbers, which add up the same in any order, so a day alone equals that day in a range.
        total = np.einsum("...j,...j", draws.astype(float), weights)
        return np.asarray(total / self._spread_of_sum * self._normal("spread_c", days))

    def temperatures(self, keys: Keys, days: Ints, wet: Flags) -> tuple[Ints, Ints, Flags]:
        """Each day's high and low in tenths of a degree C, and whether what falls is snow."""
        warmth, high, low = self._warmth(keys, days), self._normal("high_c", days), self._normal("low_c", days)
        if self._high.ever:
            then, forced = self._high.latest(days)
            fading = ~np.isnan(forced) * self._climate.warm_persistence ** (days - then)
            warmth += (np.nan_to_num(forced) - self._normal("high_c", then) - self._warmth(keys, then)) * fading
        widening = (_unit(draw(keys, "range", days)) - 0.5) * (high - low) / 2
        cooling = (wet - self._normal("wet_days", days)) * self._normal("rain_cools_c", days)
        high, low = high + warmth + widening - cooling, low + warmth - widening
        if self._high.ever:
            forced = self._high.on(days)
            shift = np.where(np.isnan(forced), 0, forced - high)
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
