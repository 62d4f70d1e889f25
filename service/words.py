"""Small English helpers for summaries, steps and error messages."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from math import log

from service.exact import Fraction, read_fraction

_SEPARATORS = re.compile(r"[\s_\-]+")
_PLURALS = {
    "hex": "hexes",
    "ox": "oxen",
    "sheep": "sheep",
    "person": "people",
    "casualty": "casualties",
    "pony": "ponies",
}
_SHARES = ["a little"] * 4 + ["a quarter"] * 3 + ["a third"] * 3 + ["half"] * 4
_SHARES += ["two thirds"] * 3 + ["three quarters"] * 3 + ["most"] * 4
_PART_DAYS = {Fraction(1, 2): "half a day"} | {
    part: f"{_SHARES[int(24 * part)]} of a day" for part in map(read_fraction, ("1/4", "1/3", "2/3", "3/4"))
}
_HOURS_OF_TRAVEL = 12
_ODDS = {
    0.002: "hardly ever",
    0.01: "one time in a hundred",
    0.02: "one time in fifty",
    0.05: "one time in twenty",
    0.1: "one time in ten",
    1 / 7: "one time in seven",
    0.2: "one time in five",
    0.25: "one time in four",
    1 / 3: "one time in three",
    0.4: "two times in five",
    0.5: "half the time",
    0.6: "three times in five",
    2 / 3: "two times in three",
    0.75: "three times in four",
    0.8: "four times in five",
    6 / 7: "six times in seven",
    0.9: "nine times in ten",
    0.95: "nineteen times in twenty",
    0.98: "forty-nine times in fifty",
    0.995: "all but always",
}
_MOST_LISTED, _MOST_COMPARED = 16, 30


def figure(value: float | Fraction) -> str:
    """A number as people write it: 2,500 or 14.4."""
    return f"{value:,}" if type(value) is int else _decimal(float(value))


@lru_cache(maxsize=4096)
def _decimal(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def count(number: float | Fraction, noun: str, adjective: str = "") -> str:
    """'1 hex', '3 hexes', '2 more rowers'."""
    shown = figure(number)
    word = noun if shown == "1" else _PLURALS.get(noun) or noun + "s"
    return f"{shown} {adjective} {word}" if adjective else f"{shown} {word}"


def percent(chance: float | Fraction) -> str:
    """A chance, which rounding never turns into a certainty."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < chance < 1 else f"{figure(round(float(chance) * 100, 1))}%"


def how_often(chance: float) -> str:
    """'nine times in ten'. Only a certainty is called one."""
    if chance in (0, 1):
        return "for certain" if chance else "never"
    return _ODDS[min(_ODDS, key=lambda odds: abs(log(odds / (1 - odds)) - log(chance / (1 - chance))))]


def series(items: Iterable[str], joint: str = "and") -> str:
    """'a, b and c'."""
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def packed(items: Iterable[str], width: int = 160) -> list[str]:
    """Lines of several items each, none cut in two."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) < width:
            lines[-1] += f"; {item}"
        else:
            lines.append(item)
    return list(map(sentence, lines))


def share(part: Fraction) -> str:
    """The nearest plain words for a part of a whole: 'a third', 'most'."""
    return _SHARES[part.numerator * len(_SHARES) // part.denominator]


def duration(days: Fraction) -> str:
    """'half a day', '2.25 days', or '1.5 hours' of the day's twelve."""
    hours = round(float(days) * _HOURS_OF_TRAVEL, 1)
    return _PART_DAYS.get(days) or (count(hours, "hour") if 0 < hours < _HOURS_OF_TRAVEL else count(days, "day"))


def distance(miles: int | Fraction) -> str:
    """As it is said at the table: '19 miles', '1.7 miles'."""
    return count(round(float(miles), 1) if miles < 10 else round(miles), "mile")


def ordinal(number: int) -> str:
    """'1st', '12th', '23rd'."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def capital(text: str) -> str:
    """With a capital first letter, and any names in it left as they are."""
    return f"{text[:1].upper()}{text[1:]}"


def sentence(text: str) -> str:
    return f"{capital(text)}."


def spoken(name: str) -> str:
    return name.replace("_", " ")


def squashed(name: str) -> str:
    """A name without its case and separators, so that 'Heavy Forest' meets 'heavy_forest'."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name[:400])).casefold()


def quoted(text: str) -> str:
    """A user's text, cut short for a message."""
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}…'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The nearest right name, or failing that the choices."""
    known = {squashed(choice)[:_MOST_COMPARED]: choice for choice in choices}
    typed = squashed(word)[:_MOST_COMPARED]
    near = [key for key in known if len(typed) > 2 and typed in key][:5]
    if not near:  # a cheap score makes a shortlist, since the true one is slow
        shortlist = heapq.nlargest(30, known, key=lambda key: len(set(key) & set(typed)) - abs(len(key) - len(typed)))
        near = difflib.get_close_matches(typed, shortlist, n=1)
    if near:
        return f"Did you mean {series((quoted(known[key]) for key in near), 'or')}?"
    listed = list(known.values())
    more = ", …" if len(listed) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(listed[:_MOST_LISTED])}{more}" if listed else "There are none to choose from."
