"""The units of a station's figures: as its headings state them, or else the only usual ones that fit."""

from collections.abc import Mapping

import numpy as np

from service.arrays import Floats, Ints
from service.errors import InputError

RAIN = "precipitation"
TEMPERATURE_UNITS = {"c": (0, 1), "f": (32, 1 / 1.8), "tenths": (0, 0.1)}
"""Each unit's freezing point, and its size in degrees C."""
RAIN_UNITS = {"mm": 1, "cm": 10, "in": 25.4, "tenths": 0.1}
"""Each unit's size in millimetres."""
RANGE_C, RANGE_MM = (-90, 60), (0, 2000)
"""A little past the world's records for a day."""

_SYSTEMS = [{"high": heat, "low": heat, RAIN: rain} for heat, rain in (("c", "mm"), ("f", "in"), ("tenths", "tenths"))]
_SUMMER_HIGH_C = (5, 50)
_LEAST_GAP_IN_TENTHS_C = 4


def metric(values: Floats, column: str, unit: str) -> Floats:
    """In millimetres or degrees C."""
    if column == RAIN:
        return values * RAIN_UNITS[unit]
    freezing, size = TEMPERATURE_UNITS[unit]
    return (values - freezing) * size


def _finer_than(values: Floats, digits: int) -> bool:
    return not np.allclose(values, values.round(digits))


def _rain_fits(rain: Floats, unit: str) -> bool:
    """A gauge reads to a tenth of a millimetre or a hundredth of an inch, and no year brings 40 mm a day."""
    mm, in_hundredths = metric(rain, RAIN, unit), _finer_than(rain, 1)
    if not rain.any():
        return True
    written_so = {"mm": not in_hundredths or mm.max() > 25, "in": in_hundredths, "tenths": not _finer_than(rain, 0)}
    return bool(written_so[unit] and mm.max() > 3 and mm.mean() < 40)


def _temperatures_fit(highs: Floats, lows: Floats, months: Ints, unit: str) -> bool:
    """Whether the warmest month would be that of a place where people live."""
    high, low = metric(highs, "high", unit), metric(lows, "low", unit)
    summer = max(high[months == month].mean() for month in np.unique(months))
    if unit == "tenths" and (_finer_than(highs, 0) or (high - low).mean() < _LEAST_GAP_IN_TENTHS_C):
        return False
    return bool(_SUMMER_HIGH_C[0] <= summer <= _SUMMER_HIGH_C[1] and np.percentile(high, 99) <= RANGE_C[1])


def settle_units(stated: Mapping[str, str | None], figures: Mapping[str, Floats], months: Ints) -> dict[str, str]:
    """Each column's unit. Those not stated are taken from the one usual system that agrees with the whole file."""
    known = {column: unit for column, unit in stated.items() if unit}
    if len(known) == len(stated):
        return known
    fitting = [
        system
        for system in _SYSTEMS
        if known.items() <= system.items()
        and (RAIN in known or _rain_fits(figures[RAIN], system[RAIN]))
        and (
            {"high", "low"} & known.keys() or _temperatures_fit(figures["high"], figures["low"], months, system["high"])
        )
    ]
    if len(fitting) == 1:
        return fitting[0]
    options = [f"--temperature-unit {'|'.join(TEMPERATURE_UNITS)}"] * (not known.keys() >= {"high", "low"})
    options += [f"--precipitation-unit {'|'.join(RAIN_UNITS)}"] * (RAIN not in known)
    raise InputError(f"The headings leave out units, and the figures do not settle them. Add {' and '.join(options)}.")
