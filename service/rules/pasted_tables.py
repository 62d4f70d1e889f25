"""Reads an encounter table as it is copied from a book, a spreadsheet or a Markdown note."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from service.errors import InputError, check_limit
from service.rules.chances import THROW
from service.rules.encounter_tables import RANGE, Table, listed_table, numbered_table, throws_of
from service.rules.pasted_cells import Cells, cells_of, throws_column
from service.rules.rule_sets import ARTICLES
from service.words import quoted, series, squashed

Row = tuple[str, str]
"""Its throws as they were written, and its result."""

_RULE = re.compile(r"[-=|:+*_ ]+")
_BULLET = re.compile(r"[-*+•◦▪–] ")
_NUMBERED = re.compile(
    rf"(?P<label>{RANGE.pattern})(?:[.):]+(?!\d)|(?= )|$)(?: ?[-–—:=] )? ?(?P<text>.*)", re.IGNORECASE
)
_TITLE_WORDS = {"encounter", "encounters", "result", "results", "roll", "table", "monster", "creature", "random"}
_OWN_TABLE_WORDS = {*ARTICLES.spellings, "road", "river", "day", "night"}
_UNFINISHED = re.compile(r"(?: a| an| the| of| with| and| or| plus|ed by)$")
_LEAST_ROWS_ON_A_LINE = 3


def _joined(cells: Cells) -> str:
    """'2d6' and 'wolves' read on from one another, and other cells do not."""
    first, *others = cells
    is_number = THROW.fullmatch(first) or first.isdecimal()
    return f"{first} {', '.join(others)}" if is_number and others else ", ".join(cells)


def _rows_in(cells: Cells) -> list[Row]:
    """The numbered rows on one line. A book may print two halves of a table side by side."""
    if len(cells) > 1 and RANGE.fullmatch(label := cells[0].removesuffix(".0").rstrip(".):")):
        labels, results = cells[::2], cells[1::2]
        if len(labels) == len(results) and all(map(RANGE.fullmatch, labels)) and not any(map(RANGE.fullmatch, results)):
            return list(zip(labels, results, strict=True))
        return [(label, _joined(cells[1:]))]
    line = " ".join(cells)
    is_bullet = _BULLET.match(line)
    match = _NUMBERED.fullmatch(line[2:] if is_bullet else line)
    is_count = is_bullet and match and line[2:] == f"{match['label']} {match['text']}" and match["label"].isdecimal()
    return [(match["label"], match["text"])] if match and not is_count else []


def _is_rule(cells: Sequence[str]) -> bool:
    return bool(_RULE.fullmatch("".join(cells)))


def _is_heading(cells: Cells, below: Sequence[str] = ()) -> bool:
    """Marked as one, or made only of dice and such words as 'Forest encounters'."""
    if _rows_in(cells):
        return False
    line = " ".join(cells)
    if line.startswith("#") or line.endswith(":") or _is_rule(cells) or _is_rule(below):
        return True
    words = set(re.findall(r"\w+", THROW.sub("", line).lower()))
    is_title = words <= _TITLE_WORDS | ARTICLES.spellings.keys() and bool(words & _TITLE_WORDS)
    return is_title or throws_column(cells) == 0


def _dice_in(headings: list[Cells]) -> str | None:
    """Those named nearest above the first row."""
    for cells in reversed(headings):
        grounds = [cell for cell in cells if squashed(cell) in _OWN_TABLE_WORDS]
        if len(grounds) > 1:
            raise InputError(f"This has a column for each of {series(grounds)}. Paste one column at a time.")
        if dice := THROW.search(cells[0]):
            return dice[0]
    return None


def _split_at(text: str, throw: int) -> tuple[str, Row] | None:
    """What stands before the row for this throw, and that row, where a line runs on into it."""
    start = re.search(rf"[,;]? (?=0*{throw}(?![\dd]))", text)
    if start and (match := _NUMBERED.fullmatch(text[start.end() :])) and match["text"]:
        return text[: start.start()], (match["label"], match["text"])
    return None


def _after(row: Row) -> int:
    first, last = throws_of(row[0])
    return (last or first or 0) + 1


def _on_one_line(row: Row) -> list[Row]:
    """'1. Goblins 2. Wolves 3. Bandits'. With only two numbers, the second may be a count."""
    rows = [row]
    while split := _split_at(rows[-1][1], _after(rows[-1])):
        rows[-1:] = (rows[-1][0], split[0]), split[1]
    return rows if len(rows) >= _LEAST_ROWS_ON_A_LINE or "; " in row[1] else [row]


def _side_by_side(rows: list[Row]) -> list[Row]:
    """A page of two columns is copied with a row of each on a line. The last line may have only one."""
    left = list(rows)
    right: list[Row] = []
    for index, (label, text) in enumerate(rows):
        if not (split := _split_at(text, _after((right or rows)[-1]))):
            break
        left[index] = label, split[0]
        right.append(split[1])
    return left + right if len(right) >= max(2, len(rows) - 1) else rows


def _numbered(lines: list[Cells], found: list[list[Row]]) -> Table:
    """What stands above the first row is its heading. A later line may go on from the line before."""
    start = next(index for index, rows in enumerate(found) if rows)
    rows: list[Row] = []
    for cells, on_line in zip(lines[start:], found[start:], strict=True):
        wraps = rows and len(cells) == 1 and _UNFINISHED.search(rows[-1][1][-10:])
        if on_line and not (wraps and _begins_with_count(cells, on_line)):
            rows += on_line
        elif cells not in lines[:start]:
            label, text = rows[-1]
            rows[-1] = label, f"{text} {' '.join(cells)}"
    dice = _dice_in(lines[:start])
    if all(len(cells) == 1 for cells in lines):
        rows = _on_one_line(rows[0]) if len(rows) == 1 else _side_by_side(rows)
    if not dice and all(label == "1" for label, _ in rows):  # Markdown numbers such a list by itself
        return listed_table([text for _, text in rows])
    return numbered_table(rows, dice)


def _begins_with_count(cells: Cells, rows: list[Row]) -> bool:
    """Whether the line may be read on from its number, as '3 trolls' may and '3. Trolls' may not."""
    label, text = rows[0]
    return cells == [f"{label} {text}"] and text[0].islower() and text[1:2] != " "


def _are_counts(body: list[Cells], found: list[list[Row]]) -> bool:
    """Whether the numbers that begin some lines say how many are met, and are no table's throws."""
    numbered = [(cells, rows) for cells, rows in zip(body, found, strict=True) if rows]
    if not all(_begins_with_count(*line) for line in numbered):
        return False
    firsts = [throws_of(rows[0][0])[0] or 0 for _, rows in numbered]
    is_out_of_order = any(0 < first < firsts[0] for first in firsts)
    return is_out_of_order or _counts_in_dice(body) >= len(numbered)


def _counts_in_dice(body: list[Cells]) -> int:
    """How many lines begin with dice, and do not go on from the line before."""
    lines = pairwise(["", *map(" ".join, body)])
    return sum(1 for before, line in lines if THROW.match(line) and not _UNFINISHED.search(before[-10:]))


@lru_cache(maxsize=32)
def pasted_table(text: str) -> Table:
    """Lines with numbers are rolled on the dice in their heading, or those that fit. Others are equally likely."""
    lines = cells_of(text)
    headings = 0
    while headings < len(lines) and _is_heading(*lines[headings : headings + 2]):
        headings += 1
    above, body = lines[:headings], [cells for cells in lines[headings:] if not _is_rule(cells)]
    if not body:
        raise InputError("There is no result in this table.")
    check_limit(len(body), "lines", "table_lines")

    found = [_rows_in(cells) for cells in body]
    numbered = sum(map(bool, found))
    has_throws = (numbered == len(body) or numbered > 1) and not _are_counts(body, found)
    if has_throws or (numbered and _dice_in(above)):
        return _numbered(above + body, [[] for _ in above] + found)
    results = list(map(_joined, body))
    table = listed_table([result[2:] if _BULLET.match(result) else result for result in results])
    if (dice := _dice_in(above)) and dice.lower().removeprefix("1") != table.dice:
        raise InputError(f"The heading says {quoted(dice)}, but {len(results):,} results follow with no numbers.")
    return table
