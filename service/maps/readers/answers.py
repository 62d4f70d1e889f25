"""What a file may leave open: the questions, and the game master's answers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from service.errors import Choice, Option
from service.exact import Fraction, read_fraction
from service.maps.grid import LayoutName
from service.maps.hexmap import OFF_MAP
from service.rules.rule_sets import ARTICLES, RuleSet
from service.words import count, figure, quoted, spoken

Numbering = Literal["column-first", "row-first", "axial", "doubled"]
MOST_WORD_CHOICES = 60
_NUMBERING_WORDS = {
    "column-first": "column, then row",
    "row-first": "row, then column",
    "axial": "axial: one axis runs on the slant",
    "doubled": "doubled: rows or columns count in twos",
}
_LAYOUT_WORDS = {
    "even-q": "flat tops, even columns lower",
    "odd-q": "flat tops, odd columns lower",
    "even-r": "pointed tops, even rows to the right",
    "odd-r": "pointed tops, odd rows to the right",
}
_USUAL_MILES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 18, 20, 24, 25, 30, 36)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "five": 5, "six": 6, "eight": 8, "ten": 10, "twelve": 12}
_MILES = {"mi": Fraction(1), "km": read_fraction("0.6214"), "kilomet": read_fraction("0.6214"), "league": Fraction(3)}
_LENGTH = rf"(?<![\d./])(\d{{1,3}}(?:[.,]\d\d?)?|{'|'.join(_NUMBERS)})[ -]?({'|'.join(_MILES)})(?:les?|res?|ers?|s)?\b"
_SCALE = re.compile(
    rf"\b(?:hex(?:es|agon)?(?: size| scale)?|scale) ?(?:=|:|is|are|equals) ?{_LENGTH}(?! (?:from|to|away)\b)"
    rf"|\b{_LENGTH}(?: (?:per|a|to the|to a|each) | ?/ ?|[ -])hex"
)


@dataclass(frozen=True)
class Answers:
    layout: LayoutName | None = None
    terrain_words: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[int, str] = field(default_factory=dict)
    """Each column's role, by its number from 1."""
    numbering: Numbering | None = None
    rule_set: RuleSet = ARTICLES
    block: int | None = None
    hex_miles: int | Fraction | None = None


def layout_choice(suggested: str, fitting: Iterable[str] = _LAYOUT_WORDS) -> Choice:
    options = [Option(name, _LAYOUT_WORDS[name]) for name in fitting]
    return Choice("layout", None, "How do the hexes lie?", options, suggested)


def numbering_choice(suggested: Numbering) -> Choice:
    options = [Option(name, words) for name, words in _NUMBERING_WORDS.items()]
    return Choice("numbering", None, "How are the hexes numbered?", options, suggested)


def word_choice(word: str, suggested: str | None, rules: RuleSet) -> Choice:
    options = [*(Option(each.id, each.name) for each in rules.terrains.values()), Option(OFF_MAP, spoken(OFF_MAP))]
    return Choice("terrain_words", word, f"What terrain is {quoted(word)}?", options, suggested)


def scale_choice(suggested: int | Fraction | None) -> Choice:
    options = [Option(figure(miles), count(miles, "mile")) for miles in sorted({*_USUAL_MILES, suggested or 1})]
    return Choice("hex_miles", None, "How far is it across a hex?", options, figure(suggested) if suggested else None)


def stated_miles(notes: str) -> set[Fraction]:
    """The scales given by phrases such as '1 hex = 6 miles' and '10 km hexes'."""
    scales, text = set(), notes[:20_000].replace("*", "").casefold()
    if "hex" not in text and "scale" not in text:  # much quicker to find out than that nothing matches
        return set()
    for match in _SCALE.finditer(" ".join(text.split())):
        number, unit = filter(None, match.groups())
        scales.add(round(read_fraction(_NUMBERS.get(number) or number.replace(",", ".")) * _MILES[unit], 2))
    return {miles for miles in scales if 0.25 <= miles <= 240}
