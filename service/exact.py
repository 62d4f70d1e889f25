"""Exact fractions. quicktions is the standard library's class compiled, and about ten times as fast."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction
else:
    from quicktions import Fraction

__all__ = ["Fraction"]
