"""A day's rain, snow and temperature from a seed and a climate.

Any day can be asked for alone. Most days are wet or dry whatever came before, so rain looks back only to the last
such day; warmth is a fading sum of the last few weeks' draws.
"""

from functools import lru_cache

import numpy as np

from service.arrays import Flags, Floats, Ints, Keys
from service.dice import below, draw
from service.weather.climate import HEAVY_MM, Climate
from service.weather.normals import normals
from service.weather.sky import HEAVY_RAIN, HEAVY_SNOW, NONE, SNOW, Forced, Known, Sky, among

_RAIN_MEMORY_DAYS = 150
"""A bound on looking back. At the greatest persistence, one day in 10^14 would need more."""
_LEAD_IN_DAYS = 8
"""How far before a run of days its rain is followed from. Nearly always that takes in a day that settles the chain."""
_WARM_MEMORY_DAYS = 16
_LUCK_DAYS, _LUCK_YEARS = 365, 31
_GRAIN, _DRAWS_A_HASH = 2**16, 4
_HASHES_BACK = np.arange(_WARM_MEMORY_DAYS // _DRAWS_A_HASH + 1)
_DRAWN_DAYS = (np.arange(_DRAWS_A_HASH) - _DRAWS_A_HASH * _HASHES_BACK[:, None]).ravel()
"""The day of each draw that a day's warmth sums, counted from the first day of its own hash."""


def _unit(bits: Keys) -> Floats:
    return np.asarray((bits >> 11).view(np.int64) * 2.0**-53)


def _rain_luck(keys: Keys, days: Ints) -> Floats:
    """A uniform draw for each day, independent of the others in its year.

    Over 31 years a date meets each 31st of the range once, in a seeded order, so a long campaign keeps to its
    climate closely.
    """
    year, date = np.divmod(days, _LUCK_DAYS)
    if not np.count_nonzero(year):
        return _unit(draw(keys, "rain", days))
    cycle, year = np.divmod(year, _LUCK_YEARS)
    bits = draw(keys, "rain", cycle * _LUCK_DAYS + date)
    stride = 1 + below(bits << 32, _LUCK_YEARS - 1)
    bits += stride * year.view(np.uint64) % _LUCK_YEARS * (2**64 // _LUCK_YEARS)
    return _unit(bits)


def _warmth_draws(keys: Keys, hashes: Ints) -> Ints:
    """A row for each key or day, and a column for each of _DRAWN_DAYS."""
    return draw(keys[:, None], "warmth", hashes[:, None] - _HASHES_BACK).astype("<u8", copy=False).view("<i2")


@lru_cache(maxsize=32)
def _fading(persistence: float) -> tuple[Floats, float]:
    """The draws' weights, a row for each place that a day can have in its hash; and the spread of their sum."""
    # The zeros are for draws that are still to come, or forgotten.
    by_age = np.array([0, *np.rint(_GRAIN * persistence ** np.arange(_WARM_MEMORY_DAYS)), 0])
    ages = np.arange(_DRAWS_A_HASH)[:, None] - _DRAWN_DAYS
    return by_age.take(ages + 1, mode="clip"), _GRAIN * np.sqrt(by_age @ by_age / 12)


class Air:
    """Rain and temperature under one sky. Keys and days are arrays, of which one has a single entry."""

    def __init__(self, sky: Sky, climate: Climate, known: Known | None = None) -> None:
        self._climate, self._known, self._since_midwinter = climate, known, sky.since_midwinter
        self._normal = normals(climate, sky.year_length, sky.hemisphere, sky.season)
        self._fall, self._high = Forced(sky, "precipitation"), Forced(sky, "high_c")

    def _rain_odds(self, keys: Keys, days: Ints) -> tuple[Floats, Floats, Floats, Floats]:
        """Each day's luck; its chance of rain after a dry day; what a wet day adds; and the heavy share of that."""
        if self._known and (past := days <= self._known.last_day).any():
            keys = np.where(past, self._known.key, keys)
        luck, normal, date = _rain_luck(keys, days), self._normal, self._since_midwinter(days)
        after_dry, persistence, heavy = (
            normal.wet_after_dry[date],
            normal.wet_persistence[date],
            normal.heavy_share[date],
        )
        if not self._fall.ever:
            return luck, after_dry, persistence, heavy
        forced = self._fall.on(days)
        free, is_heavy = np.isnan(forced), (forced == HEAVY_RAIN) | (forced == HEAVY_SNOW)
        return luck, np.where(free, after_dry, forced != NONE), persistence * free, np.where(free, heavy, is_heavy)

    def falls(
        self, keys: Keys, days: Ints, wet_before: Flags | None = None, memory: int = _RAIN_MEMORY_DAYS
    ) -> tuple[Flags, Flags]:
        """Whether each day is wet, and heavy: a two-state chain in which heavy days are the wettest share.

        Knowing `wet_before` only spares looking back.
        """
        luck, after_dry, persistence, heavy_share = self._rain_odds(keys, days)
        if wet_before is None:
            wet_before = np.zeros(luck.size, bool)
            after_wet = after_dry + persistence
            matters = (luck < after_dry) != (luck < after_wet)
            if memory == _RAIN_MEMORY_DAYS:  # of earlier days, only wetness is wanted
                matters |= (luck < after_dry * heavy_share) != (luck < after_wet * heavy_share)
            if memory and (unsure := matters.nonzero()[0]).size:
                wet_before[unsure] = self.falls(among(keys, unsure), among(days, unsure) - 1, None, memory - 1)[0]
        chance = after_dry + persistence * wet_before
        return luck < chance, luck < chance * heavy_share

    def falls_in_a_run(self, key: Keys, first: int, number: int) -> tuple[Flags, Flags]:
        """As `falls`, in one pass: a day that could go either way is as wet as the last one that could not."""
        days = np.arange(first - _LEAD_IN_DAYS, first + number)
        luck, after_dry, persistence, heavy_share = self._rain_odds(key, days)
        surely_wet = luck < after_dry
        settled = surely_wet == (luck < after_dry + persistence)
        if not np.count_nonzero(settled[:_LEAD_IN_DAYS]):
            return self.falls(key, days[_LEAD_IN_DAYS:])
        wet = surely_wet[np.maximum.accumulate(settled * np.arange(days.size))]
        run = slice(_LEAD_IN_DAYS, None)
        chance = after_dry[run] + persistence[run] * wet[_LEAD_IN_DAYS - 1 : -1]
        return wet[run], luck[run] < chance * heavy_share[run]

    def _warmth(self, keys: Keys, days: Ints) -> Floats:
        """How far above its normal the seed alone makes each day, in standard deviations."""
        hashes, place = np.divmod(days, _DRAWS_A_HASH)
        draws, (weights, spread) = _warmth_draws(keys, hashes), _fading(self._climate.warm_persistence)
        if self._known and (past := (days - place)[:, None] + _DRAWN_DAYS <= self._known.last_day).any():
            draws = np.where(past, _warmth_draws(self._known.key, hashes), draws)
        # These are whole numbers, which add up the same in any order, so a day alone equals that day in a range.
        return np.asarray(np.einsum("...j,...j", draws.astype(float), weights.take(place, axis=0)) / spread)

    def temperatures(self, keys: Keys, days: Ints, wet: Flags) -> tuple[Ints, Ints, Flags]:
        """Each day's high and low in tenths of a degree C, and whether what falls is snow."""
        normal, date = self._normal, self._since_midwinter(days)
        warmth, high, low = self._warmth(keys, days) * normal.spread_c[date], normal.high_c[date], normal.low_c[date]
        if self._high.ever:
            warmth += self._forced_warmth(keys, days)
        widening = (_unit(draw(keys, "range", days)) - 0.5) * (high - low) / 2
        cooling = (wet - normal.wet_days[date]) * normal.rain_cools_c[date]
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

    def _forced_warmth(self, keys: Keys, days: Ints) -> Floats:
        """What is left on each day of the last forced high, in degrees C."""
        then, forced = self._high.latest(days)
        normal, date = self._normal, self._since_midwinter(then)
        fading = ~np.isnan(forced) * self._climate.warm_persistence ** (days - then)
        added = np.nan_to_num(forced) - normal.high_c[date] - self._warmth(keys, then) * normal.spread_c[date]
        return np.asarray(added * fading)

    def depths(self, keys: Keys, days: Ints, wet: Flags, heavy: Flags) -> Floats:
        """Millimetres of water, to a tenth."""
        if not np.count_nonzero(wet):
            return np.zeros(wet.size)
        rank = _unit(draw(keys, "depth", days))
        downpour = HEAVY_MM - (self._climate.heavy_mm - HEAVY_MM) * np.log(1 - 0.999 * rank)
        shower = 0.3 + (HEAVY_MM - 0.4) * rank * rank * np.sqrt(rank)
        return np.where(heavy, downpour, shower * wet).round(1)
