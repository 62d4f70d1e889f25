"""Which column of a hex key holds what."""

import re
from collections.abc import Callable, Mapping, Sequence

from service.errors import Choice, InputError, Option
from service.maps.readers.cells import WHOLE, words_in
from service.maps.readers.vocabulary import Vocabulary
from service.tables import Row, column_name
from service.words import quoted

Columns = dict[str, list[int]]
"""Each role's columns, from 0. Only names and secrets may have several."""

_PLACE = "(name|place|label|settlement|location|town|city|village|feature|landmark|site|poi|ruin)s?"
_DEN = "(lair|dungeon)s?"
# A role's later patterns count only if no heading fits an earlier one.
_HEADINGS = {
    "hex": (
        "hex(es|agon)?",
        "hex(agon)?(id|number|num|no|nr|key|code|ref|reference|coords?|coordinates?|location|xxyy)",
        "coords?|coordinates?|xxyy|ccrr|gridref",
    ),
    "column": ("(hex)?col(umn)?", "(hex|pos|grid)?x(index|coord|coordinate|pos)?"),
    "row": ("(hex)?row", "(hex|pos|grid)?y(index|coord|coordinate|pos)?"),
    "terrain": ("terrain", "(primary|main|base|dominant|hex)?terrains?(types?)?", "biome|landscape|environment"),
    "name": (f"(hex|notable|key|major|main)?{_PLACE}(name|{_PLACE})?|points?ofinterest",),
    "secret": (
        f"(secret|hidden|[gd]monly)s?({_PLACE}|{_DEN})?|[gd]m({_PLACE}|{_DEN})|is(secret|hidden|gmonly)"
        f"|{_DEN}(name|{_PLACE}|{_DEN})?|{_PLACE}{_DEN}",
    ),
    "road": ("(has)?roads?", "trails?|highways?"),
    "river": ("(has)?rivers?", "streams?"),
    "bridge": ("(has)?bridges?",),
    "moves": ("moves", "price"),
}
ROLES = tuple(_HEADINGS)
MOST_COLUMNS = 100
_PATTERNS = {role: list(map(re.compile, patterns)) for role, patterns in _HEADINGS.items()}
_ANY_HEADING = re.compile("|".join(pattern for patterns in _HEADINGS.values() for pattern in patterns))
_HEX_NUMBER = re.compile(r"'?\d{3,4}(\.0)?|\d{1,3}\.(?!0$)\d{1,3}", re.ASCII)
_QUESTIONS = {
    "hex": "Which column has the hex numbers, such as 0203?",
    "column": "Or, with no hex numbers: which has each hex's column?",
    "row": "And which has its row?",
    "terrain": "Which column has the terrain?",
    "name": "Which column has the place names?",
}


def _heading(cell: str) -> str:
    """What a heading adds in brackets counts only if it makes the column a secret."""
    name, _, aside = cell[:100].partition("(")
    return "secret" * bool(re.match(r"(?i)(secret|hidden|[gd]m)\b", aside)) + column_name(name)


def headed(cells: Sequence[str]) -> Columns:
    """The roles that these cells name."""
    names = map(_heading, cells[:MOST_COLUMNS])
    known = [(index, name) for index, name in enumerate(names) if _ANY_HEADING.fullmatch(name)]
    columns = {}
    for role, patterns in _PATTERNS.items():
        fits = ([index for index, name in known if pattern.fullmatch(name)] for pattern in patterns)
        if found := next(filter(None, fits), None):
            columns[role] = found
    return columns


def locates(columns: Mapping[str, object]) -> bool:
    return "hex" in columns or columns.keys() >= {"column", "row"}


def header_index(rows: Sequence[Row]) -> int | None:
    """The first whole header among these rows, or else the first that is plainly part of one."""
    partial = None
    for index, (_, cells) in enumerate(rows):
        roles = headed(cells)
        if locates(roles) and "terrain" in roles:
            return index
        # A grid may have X and Y among its letters, and a town or a road among its words.
        if partial is None and roles.keys() & {"hex", "terrain"} and sum(map(bool, cells)) > 1:
            partial = index if len(roles) > 1 or is_list(rows[index + 1 :]) else None
    return partial


def _columns_mostly(rows: Sequence[Row], test: Callable[[str], object]) -> list[int]:
    """The columns where most rows pass a test, the best first."""
    wide = [cells[:MOST_COLUMNS] for _, cells in rows if sum(map(bool, cells)) > 1][:30]
    passes = [
        sum(bool(test(cells[index])) for cells in wide if index < len(cells))
        for index in range(max(map(len, wide), default=0))
    ]
    return sorted((index for index, n in enumerate(passes) if 2 * n > len(wide)), key=lambda index: -passes[index])


def is_list(rows: Sequence[Row]) -> bool:
    """Whether these rows have words, and hex numbers or pairs of numbers beside them."""
    words = _columns_mostly(rows, lambda cell: cell and not WHOLE.fullmatch(cell) and not _HEX_NUMBER.fullmatch(cell))
    pairs = set(_columns_mostly(rows, WHOLE.fullmatch)) >= {0, 1}
    return bool(words and (pairs or _columns_mostly(rows, _HEX_NUMBER.fullmatch)))


def column_choices(header: Sequence[str], rows: Sequence[Row], columns: Columns, words: Vocabulary) -> list[Choice]:
    """Each column is shown by its heading and first value. Where no heading says, its values suggest its role."""
    width = min(MOST_COLUMNS, max(len(cells) for cells in (header, *(cells for _, cells in rows))))
    options = []
    for index in range(width):
        values = [cells[index] for _, cells in rows if index < len(cells) and cells[index] and any(cells[1:])]
        shown = [quoted(text) for text in (*header[index : index + 1], *values[:1]) if text]
        options += [Option(str(index + 1), f"{index + 1}: {', '.join(shown)}")] if shown else []
    numbers, hexes = sorted(_columns_mostly(rows, WHOLE.fullmatch)), _columns_mostly(rows, _HEX_NUMBER.fullmatch)
    # Q and R are only suggested, since they may be axial, which column and row are not.
    numbers = [index for index, cell in enumerate(header) if cell.casefold() in ("q", "r")] or numbers
    hexes = [] if {"q", "r"} <= set(map(str.casefold, header)) else hexes
    likely = {
        **({} if locates(columns) else {"hex": hexes} if hexes else {"column": numbers[:1], "row": numbers[1:2]}),
        "terrain": _columns_mostly(rows, lambda cell: len(cell) < 40 and any(map(words.knows, words_in(cell)))),
    }
    if not header and likely["terrain"]:
        after = likely["terrain"][0] + 1
        beside = [cells[after] for _, cells in rows if after < len(cells) and cells[after]]
        # Names are short, and most hexes have none.
        likely["name"] = [after] if 0 < 3 * len(beside) <= 2 * len(rows) and max(map(len, beside)) < 60 else []
    likely |= columns
    likely["name"] = [index for index in likely.get("name", ()) if index not in hexes[:1]]
    asked = [role for role in _QUESTIONS if role not in ("column", "row") or not likely.get("hex")]
    return [
        Choice("columns", role, _QUESTIONS[role], options, str(likely[role][0] + 1) if likely.get(role) else None)
        for role in asked
    ]


def settled_columns(header: Row | None, rows: Sequence[Row], chosen: Mapping[str, int], words: Vocabulary) -> Columns:
    """By the header, and by the game master's choices, which count from 1. `rows` are the first few."""
    line, cells = header or (0, [])
    taken = {number - 1 for number in chosen.values()}
    width = max(len(cells), *(len(cells) for _, cells in rows), 0)
    columns = {role: kept for role, found in headed(cells).items() if (kept := [i for i in found if i not in taken])}
    if chosen.keys() >= {"column", "row"}:
        columns.pop("hex", None)
    for role, number in chosen.items():
        columns[role] = [number - 1, *(columns.get(role, []) if role in ("name", "secret") else [])]
    if "hex" in columns:
        columns = {role: found for role, found in columns.items() if role not in ("column", "row")}

    twice = next((role for role, found in columns.items() if len(found) > 1 and role not in ("name", "secret")), None)
    if max(chosen.values(), default=0) > width:
        problem = f"The file has no column {max(chosen.values())}."
    elif twice:
        problem = f"Line {line}: the header has two {twice} columns."
    elif locates(columns) and "terrain" in columns:
        return columns
    elif header:
        problem = f"Line {line}: the header needs `terrain`, and either `hex` or `column` and `row`."
    else:
        problem = "This is a list of hexes with no header row, such as `hex,terrain,name`."
    choices = column_choices(cells, rows, columns, words)
    if twice and twice not in _QUESTIONS:
        choices = [Choice("columns", twice, f"Which is the {twice} column?", choices[0].options, None)]
    example = ",".join(f"{choice.key}:{choice.suggested}" for choice in choices if choice.suggested)
    advice = f"Say which column is which, as in columns={example if ',' in example else 'hex:1,terrain:2'}."
    raise InputError(f"{problem} {advice}", choices=choices)
