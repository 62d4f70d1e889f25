"""Reads a spreadsheet that is a grid of terrain words."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from string import ascii_uppercase

from service.errors import InputError, UnreadableError, check_limit
from service.maps.cells import WHOLE, words_in
from service.maps.draft import Draft, some
from service.maps.hexmap import OFF_MAP
from service.tables import Row
from service.words import count, quoted

_LETTERED = [*ascii_uppercase, *(first + second for first in ascii_uppercase for second in ascii_uppercase)]
_MOST_CAPTIONS = 50


def _numbering(cells: Sequence[str]) -> int | None:
    """The first number, if these cells count upward by one or run A, B, C."""
    if len(cells) > 1 and list(cells) == _LETTERED[: len(cells)]:
        return 1
    numbers = [int(match[1]) for cell in cells if (match := WHOLE.fullmatch(cell))]
    counting = numbers and len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))
    return numbers[0] if counting else None


def _without_captions(draft: Draft, rows: list[Row]) -> list[Row]:
    """A lone cell above or below a wider grid is a title or a note, unless all of its words are known."""
    widest = max(len(cells) for _, cells in rows)

    def is_map(row: Row) -> bool:
        filled = [cell for cell in row[1] if cell]
        return len(filled) > 1 or widest == 1 or (len(row[1]) > 1 and all(map(draft.knows, filled[0][:200].split())))

    def captions(from_edge: list[Row]) -> int:
        return next((index for index, row in enumerate(from_edge[: _MOST_CAPTIONS + 1]) if is_map(row)), 0)

    first, stop = captions(rows), len(rows) - captions(rows[::-1])
    if skipped := [quoted("".join(cells)) for _, cells in rows[:first] + rows[stop:]]:
        draft.warnings.append(f"Skipped as titles or notes: {some(skipped)}.")
    return rows[first:stop]


def read_grid(draft: Draft, rows: list[Row]) -> None:
    filled = [row for row in rows if any(row[1])]
    if sum(bool(re.match(r"\d{4}\b|\d+\.\d", cells[0])) for _, cells in filled[:50]) > 1:
        raise UnreadableError("The lines begin with hex numbers. A list needs a header; or is this Text Mapper?")
    if not any(draft.knows(word) for _, cells in filled[:30] for cell in cells[:50] for word in words_in(cell[:60])):
        raise UnreadableError(
            "This is neither a list with `hex` and `terrain` columns nor a grid of known words. "
            "Say what a grid's own words mean with terrain_words, as in F:forest,H:hills."
        )
    body = _without_captions(draft, filled)
    top = body[0][1]
    indent = int(_numbering([cells[0] for _, cells in body[1:]]) is not None)
    first_column = _numbering(list(filter(None, top[indent:]))) if len(body) > 1 else None
    body = body if first_column is None else body[1:]
    first_row = _numbering([cells[0] for _, cells in body]) if indent else None
    gaps = [line for line, cells in rows if not any(cells) and body[0][0] < line < body[-1][0]]
    if gaps and not indent:
        raise InputError(
            f"Line {gaps[0]} is an empty row inside the grid. Delete it, or put {OFF_MAP} in one of its cells."
        )
    check_limit(len(body) * (len(top) - indent), "hexes", "map_hexes")
    left, words = 1 if first_column is None else first_column, cache(words_in)
    for row, (line, cells) in enumerate(body, 1 if first_row is None else first_row):
        if len(cells) != len(top):
            raise InputError(f"Line {line} has {count(len(cells), 'cell')}, and the first row has {len(top)}.")
        draft.words |= {(column, row): words(cell) for column, cell in enumerate(cells[indent:], left) if cell}
