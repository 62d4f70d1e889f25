"""Encounter tables: a result for each throw of some dice, with dice of its own."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from service.errors import InputError, check_limit
from service.exact import Fraction
from service.rules.chances import THROW, Roller, read_throw
from service.words import quoted, series

RANGE = re.compile(
    r"(\d{1,4})(?: ?(?:[-\u2010-\u2014−]{1,2}|to|or|/|\.\.) ?(\d{1,4})|(\+| or more)|( or less))?", re.IGNORECASE
)
"""A row's numbers: '7', '2-4', '96–00', '12+', '2 or less'."""
Span = tuple[int | None, int | None]
"""A row's first and last throw. An end that is left open is None."""
_TENS_AND_UNITS = "d66"
_STATS = r"\b(?:(?-i:HD|AC)|hp|dmg|att|atk)\b(?:[^()]|\([^()]*\))*"
_DAMAGE = rf"{THROW.pattern}(?:(?: \w+)? (?:damage|dmg|hp|HD)|\) \w+ damage| bludgeoning| piercing| slashing)\b"
"""'2d6 fire damage', '(2d6) fire damage' or '2d6 piercing'. A bare '2d6 fire' may be beetles or giants."""
_RESULT_DICE = re.compile(rf"{_STATS}|{_DAMAGE}|(?P<dice>{THROW.pattern})", re.IGNORECASE)
_USUAL_DICE = (4, 6, 8, 10, 12, 20)
_MOST_DICE, _MOST_NAMED = 10, 6


@dataclass(frozen=True)
class TableRow:
    """The result for the throws from `first` to `last`."""

    first: int
    last: int
    text: str


@dataclass(frozen=True)
class Table:
    dice: str
    rows: Sequence[TableRow]
    """In order, with every throw in exactly one."""

    def draw(self, roller: Roller) -> tuple[int, TableRow]:
        if self.dice == _TENS_AND_UNITS:
            throw = 10 * roller("encounter_table", 6) + roller("encounter_table", 6)
        else:
            throw = read_throw(self.dice).roll("encounter_table", roller)
        return throw, self.rows[bisect_left(self.rows, throw, key=lambda row: row.last)]

    def chances(self) -> list[Fraction]:
        """Of each row."""
        ways = _ways(self.dice)
        every = ways.total()
        return [Fraction(sum(ways[throw] for throw in range(row.first, row.last + 1)), every) for row in self.rows]


def with_dice_rolled(text: str, roller: Roller) -> str:
    """'2d6 wolves' becomes '7 wolves'. The dice of a stat block, and of damage, are left for the fight."""

    def rolled(match: re.Match[str]) -> str:
        return f"{read_throw(match['dice']).roll('encounter_number', roller):,}" if match["dice"] else match[0]

    return _RESULT_DICE.sub(rolled, text)


@lru_cache(maxsize=32)
def _ways(dice: str) -> Counter[int]:
    """In how many ways each throw comes up."""
    if dice == _TENS_AND_UNITS:
        return Counter(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
    throw = read_throw(dice)
    if not 0 < throw.dice <= _MOST_DICE or any(term.join is mul for term in throw.terms):
        raise InputError(f"A table is rolled on 1 to {_MOST_DICE} dice added up, which {quoted(dice)} is not.")
    check_limit(sum(term.number * (term.sides or 0) for term in throw.terms), "throws to a table", "table_rows")
    ways = Counter([0])
    for term in throw.terms:
        for values in [range(1, term.sides + 1)] * term.number if term.sides else [range(term.number, term.number + 1)]:
            before, ways = ways, Counter()
            for total, times in before.items():
                ways.update({term.join(total, value): times for value in values})
    if min(ways) < 0:
        raise InputError(f"{quoted(dice)} can come to less than 0, which no row can hold.")
    return ways


def _check_result(text: str) -> None:
    check_limit(len(text), f"characters in {quoted(text)}", "result_characters")
    dice = sum(read_throw(each).dice for each in THROW.findall(text))
    check_limit(dice, f"dice in {quoted(text)}", "dice_at_once")


def _in_words(throws: Sequence[int]) -> str:
    """'5, 7–9 or 12'."""
    runs: list[list[int]] = []
    for throw in throws:
        if runs and runs[-1][-1] == throw - 1:
            runs[-1].append(throw)
        else:
            runs.append([throw])
    named = [str(run[0]) if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs[:_MOST_NAMED]]
    return series(named + ["others"] * (len(runs) > _MOST_NAMED), "or")


def throws_of(label: str) -> Span:
    if not (match := RANGE.fullmatch(label.strip())):
        raise InputError(f"{quoted(label)} is not a throw such as '7' or '2-4'.")
    first, last = int(match[1]), int(match[2] or match[1])
    if (match[2] or match[1]) == "00":
        first, last = first or 100, 100
    return None if match[4] else first, None if match[3] else last


def _spans_of(labels: Sequence[str]) -> list[Span]:
    """A 0 after a 9 is the ten of a d10."""
    spans = list(map(throws_of, labels))
    first, last = spans[-1]
    if last == 0 and (first or (len(spans) > 1 and spans[-2][1] == 9)):
        spans[-1] = first or 10, 10
    return spans


def _dice_for(numbers: Sequence[Span]) -> str:
    """The dice of a table that names none: 2 to 12 is 2d6, and 1 to 8 a d8."""
    throws = [number for pair in numbers for number in pair if number is not None]
    least, most = min(throws), max(throws)
    if (least, most) == (11, 66):
        return _TENS_AND_UNITS
    if 1 < least <= _MOST_DICE and most % least == 0 and most // least in _USUAL_DICE:
        return f"{least}d{most // least}"
    return f"d{most}" if least else f"d{most + 1}-1"


def _as_named(dice: str, numbers: Sequence[Span]) -> str:
    """A d10 or a d100 may be read from 0."""
    die = dice.removeprefix("1").replace("%", "100")
    if die in ("d10", "d100") and numbers[0][0] == 0:
        return f"{die}-1"
    return die if die == _TENS_AND_UNITS else dice


def numbered_table(rows: Sequence[tuple[str, str]], dice: str | None = None) -> Table:
    """From each row's numbers and its result. A gap or an overlap is refused."""
    check_limit(len(rows), "rows", "table_rows")
    numbers = _spans_of([label for label, _ in rows])
    dice = _as_named(dice.strip().lower(), numbers) if dice else _dice_for(numbers)
    throws = _ways(dice)
    labels: dict[int, str] = {}
    table = []
    for (label, text), (first, last) in zip(rows, numbers, strict=True):
        first = min(throws) if first is None else first
        last = max(throws) if last is None else last
        if not text.strip():
            raise InputError(f"The row {quoted(label)} has no result.")
        if first not in throws or last not in throws:
            span = f"{min(throws)} to {max(throws)}"
            raise InputError(f"The row {quoted(label)} is outside what {dice} throws, which is {span}.")
        if last < first:
            raise InputError(f"The row {quoted(label)} runs backwards.")
        for throw in range(first, last + 1):
            if throw in labels:
                raise InputError(f"The rows {quoted(labels[throw])} and {quoted(label)} overlap at {throw}.")
            labels[throw] = label
        _check_result(text)
        table.append(TableRow(first, last, text.strip()))
    if gaps := sorted(throws.keys() - labels.keys()):
        raise InputError(f"There is a gap: no row for {_in_words(gaps)} on {dice}.")
    return Table(dice, sorted(table, key=lambda row: row.first))


def listed_table(results: Sequence[str]) -> Table:
    """Of results that are equally likely."""
    return numbered_table([(str(number), text) for number, text in enumerate(results, 1)], f"d{len(results)}")
