"""Exact fractions. quicktions is the standard library's class compiled, and about ten times as fast."""

import fractions
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction
else:
    from quicktions import Fraction

__all__ = ["Fraction", "read_fraction"]


@lru_cache(maxsize=256)
def read_fraction(text: str | float) -> Fraction:
    """Never give text to `Fraction` itself: for one digit, quicktions 1.24 overwrites Python's shared b"\\0"."""
    return Fraction(*fractions.Fraction(text).as_integer_ratio())
