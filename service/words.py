"""Small English helpers for summaries, steps and error messages."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log

from service.exact import Fraction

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
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NTHS = ["first", "second", "third", "fourth", "fifth", "sixth"]
_TIMES_OF_DAY = ["early morning"] * 2 + ["mid-morning"] * 3 + ["midday"] * 2 + ["mid-afternoon"] * 3 + ["evening"] * 2
_DAYS_WORTH_A_HALF = 10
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


def left_out(number: int, noun: str, which: str = "earlier") -> list[str]:
    """The line for a card that has only a part of a list."""
    return [f"This card has no room for {count(number, noun, which)}."] if number > 0 else []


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


def part_way(part: Fraction, ground: str, link: str = "into") -> str:
    """'a third of the way into the forest'."""
    words = share(part)
    if words == "a little":
        return f"just {'inside' if link == 'into' else 'setting out for'} {ground}"
    return f"{'halfway' if words == 'half' else words + ' of the way'} {link} {ground}"


def time_of_day(time: Fraction) -> str:
    """Of the part of the day that is gone."""
    return "nightfall" if time == 1 else _TIMES_OF_DAY[int(time * len(_TIMES_OF_DAY))]


def _so_many(whole: int, unit: str, and_a_half: bool = False) -> str:
    """'an hour', 'a day and a half', 'four and a half days'."""
    if whole == 1:
        return f"{'an' if unit == 'hour' else 'a'} {unit}{' and a half' * and_a_half}"
    return f"{_NUMBERS[whole] if whole < len(_NUMBERS) else figure(whole)}{' and a half' * and_a_half} {unit}s"


def _roughly(amount: float, unit: str) -> str:
    """Of one or more."""
    whole, part = int(amount), amount % 1
    if not part:
        return _so_many(whole, unit)
    if whole >= _DAYS_WORTH_A_HALF:
        return f"about {_so_many(round(amount), unit)}"
    if part < 0.3:
        return f"just over {_so_many(whole, unit)}"
    if part > 0.7:
        return f"nearly {_so_many(whole + 1, unit)}"
    return f"{'about ' * (part != 0.5)}{_so_many(whole, unit, and_a_half=True)}"


def duration(days: float | Fraction, hours_a_day: int | None = 12) -> str:
    """As it is said at the table: 'six hours', 'nearly four days'. With no hours, 'half a day'."""
    days = round(float(days), 5)
    if days >= 1:
        return _roughly(days, "day")
    if not days:
        return "no time"
    if not hours_a_day:
        part = _SHARES[int(days * len(_SHARES))]
        return {"a little": "a short while", "half": "half a day"}.get(part) or f"{part} of a day"
    if (hours := round(days * hours_a_day, 2)) > 0.95:
        return _roughly(max(1, hours), "hour")
    return "a few minutes" if hours < 0.2 else f"{5 * round(hours * 12)} minutes"


def durations(all_days: Sequence[float | Fraction], hours_a_day: int) -> list[str]:
    """For one list, which does not mix hours with parts of a day."""
    in_hours = all(days <= 1 for days in all_days)
    return [duration(days, hours_a_day if in_hours else None) for days in all_days]


def distance(miles: int | Fraction) -> str:
    """As it is said at the table: '19 miles', '1.7 miles'."""
    return count(round(float(miles), 1) if miles < 10 else round(miles), "mile")


def ordinal(number: int) -> str:
    """'1st', '12th', '23rd'."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def nth(number: int) -> str:
    """'first', 'second', '12th'."""
    return _NTHS[number - 1] if number <= len(_NTHS) else ordinal(number)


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
