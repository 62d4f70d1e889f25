"""Reads a map from CSV: a list of hexes under a header, or a grid of terrain words."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice, pairwise

from service.errors import InputError, UnreadableError, check_limit
from service.limits import LIMITS
from service.maps.draft import Draft
from service.maps.grid import Hex, Layout, hex_name, parse_hex
from service.maps.terrain_words import read_word
from service.tables import Row, column_name, find_header, read_rows
from service.words import count, quoted, squashed

_ALIASES = {"col": "column", "x": "column", "y": "row", "hexes": "hex", "hexid": "hex", "hexnumber": "hex"}
_ALIASES |= {"label": "name", "place": "name", "roads": "road", "rivers": "river", "terraintype": "terrain"}
_COLUMNS = ("hex", "column", "row", "terrain", "name", "road", "river", "bridge")
_NO = {"", "0", "0.0", "n", "no", "false", "none", "-", "–", "—", "na", "n/a", "null"}
_YES = {"1", "1.0", "x", "y", "yes", "true", "✓", "✔"}
_WHOLE = re.compile(r"'?(-?\d{1,6})(?:[.,]0+)?", re.ASCII)


def _heading(name: str) -> str:
    return _ALIASES.get(name, name)


def _hex_reader(cells: Sequence[str]) -> Callable[[int, str], Hex]:
    """Spreadsheets drop zeros, so the whole column decides what '101' and '1.1' mean."""
    whole = [match[1] for cell in cells if (match := _WHOLE.fullmatch(cell))]
    digits = (
        (4 if max(map(len, whole)) <= 4 else 6) if len(whole) == len(cells) and any(len(w) > 2 for w in whole) else 0
    )
    padded = not digits and any(re.fullmatch(r"\d+\.0\d", cell) for cell in cells)

    def read(line: int, cell: str) -> Hex:
        if (match := _WHOLE.fullmatch(cell)) and (digits or match[1] == cell):
            text = match[1].zfill(digits or 4)
        else:
            text = cell + "0" if padded and re.fullmatch(r"\d+\.\d", cell) else cell
        if at := parse_hex(text):
            return at
        raise InputError(f"Line {line}: {quoted(cell)} is not a hex number such as 0203 or 2.3.")

    return read


def _whole_number(line: int, cell: str) -> int:
    if match := _WHOLE.fullmatch(cell):
        return int(match[1])
    raise InputError(f"Line {line}: {quoted(cell)} is not a column or row number.")


def _words(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(word.split()) for word in re.split(r"[,;+&]", cell))))


def _read_list(draft: Draft, header: Row, rows: list[Row]) -> None:
    names = [_heading(column_name(cell)) for cell in header[1]]
    if twice := next((name for name in _COLUMNS if names.count(name) > 1), None):
        raise InputError(f"Line {header[0]}: the header has two {twice} columns.")
    if "terrain" not in names or not ("hex" in names or {"column", "row"} <= set(names)):
        raise InputError(f"Line {header[0]}: the header needs `terrain`, and either `hex` or `column` and `row`.")
    rows = [row for row in rows if row[1] != header[1]]
    needed = 1 + max(index for index, name in enumerate(names) if name in _COLUMNS[:4])
    for line, cells in rows:
        if len(cells) < needed or any(cells[len(names) :]):
            raise InputError(f"Line {line} has {count(len(cells), 'cell')}, and the header has {len(names)}.")

    def column(name: str) -> list[str]:
        index = names.index(name) if name in names else len(names)
        return [cells[index] if index < len(cells) else "" for _, cells in rows]

    lines, read_hex, words = (
        [line for line, _ in rows],
        _hex_reader(column("hex") if "hex" in names else ["0101"]),
        cache(_words),
    )
    if "hex" in names:
        hexes = list(map(read_hex, lines, column("hex")))
    else:
        hexes = list(zip(*(map(_whole_number, lines, column(name)) for name in ("column", "row")), strict=True))
    for line, at, cell in zip(lines, hexes, column("terrain"), strict=True):
        if draft.words.setdefault(at, words(cell)) != words(cell):
            raise InputError(f"Line {line}: hex {hex_name(at)} is listed again, with another terrain.")
    draft.labels = [(name, at) for name, at in zip(column("name"), hexes, strict=True) if name]
    draft.bridges = [at for cell, at in zip(column("bridge"), hexes, strict=True) if cell.casefold() not in _NO]

    for kind, paths, join in (("road", draft.roads, _join_roads), ("river", draft.rivers, _join_rivers)):
        marked: dict[Hex, str] = {}
        for line, at, cell in zip(lines, hexes, map(str.casefold, column(kind)), strict=True):
            if cell in _NO:
                continue
            if cell in _YES or not re.fullmatch(r"[\d\s.,;'-]{3,}", cell):
                marked[at] = "" if cell in _YES else squashed(cell[:200]).rstrip(".")
                continue
            for onward in (read_hex(line, number) for number in re.split(r"[\s;,]+", cell)[:7] if number):
                if onward not in draft.layout.neighbours(at):
                    raise InputError(f"Line {line}: the {kind} jumps from {hex_name(at)} to {hex_name(onward)}.")
                paths.append([at, onward])
        check_limit(6 * len(marked) + 2 * len(paths), "hexes of road and river", "map_path_hexes")
        join(draft, marked)


def _join_roads(draft: Draft, marked: Mapping[Hex, str]) -> None:
    draft.roads += [
        [at, other] for at in marked for other in draft.layout.neighbours(at) if other in marked and at < other
    ]


def _join_rivers(draft: Draft, marked: Mapping[Hex, str]) -> None:
    """Marked neighbours of one name are one river. It flows to the water that it touches, else to its last line."""
    if marked:
        draft.warnings.append(
            "Marks give a river no direction: each flows to the water that it touches, else as listed."
        )
    reached: set[Hex] = set()
    last_first = list(marked)[::-1]
    for mouth in sorted(last_first, key=lambda at: not draft.water_by(at)):
        if mouth in reached:
            continue
        joins = (at for at in draft.layout.neighbours(mouth) if marked.get(at, marked[mouth]) != marked[mouth])
        outlet = draft.water_by(mouth) or next(joins, mouth)
        # Each path grows upstream from its mouth, and a fork begins a new one.
        paths, tips = [list(dict.fromkeys([outlet, mouth]))], {mouth: 0}
        reached.add(mouth)
        for at in (queue := [mouth]):
            for above in draft.layout.neighbours(at):
                if above not in reached and marked.get(above) == marked[mouth]:
                    if at not in tips:
                        tips[at] = len(paths)
                        paths.append([at])
                    tips[above] = tips.pop(at)
                    paths[tips[above]].append(above)
                    reached.add(above)
                    queue.append(above)
        draft.rivers += [path[::-1] for path in paths]


def _numbering(cells: Sequence[str]) -> int | None:
    """The first number, if these cells count upward by one."""
    numbers = [int(match[1]) for cell in cells if (match := _WHOLE.fullmatch(cell))]
    counting = numbers and len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))
    return numbers[0] if counting else None


def _read_grid(draft: Draft, rows: list[Row]) -> None:
    def is_caption(row: Row) -> bool:
        filled = [cell for cell in row[1] if cell]
        wordy = len(filled[0].split()) > 2 or len(row[1]) == 1 or read_word(filled[0][:200]) == "unknown"
        return len(filled) == 1 and wide and wordy

    if sum(bool(re.match(r"\d{4}\b|\d+\.\d", cells[0])) for _, cells in rows[:50]) > 1:
        raise UnreadableError("The lines begin with hex numbers. A list needs a header; or is this Text Mapper?")
    wide = any(len(cells) > 1 for _, cells in rows)
    body = [
        index for index, row in enumerate(rows) if not (index < 20 or index >= len(rows) - 5) or not is_caption(row)
    ]
    if not body or not any(read_word(cell[:200]) != "unknown" for row in rows[:50] for cell in row[1][:50]):
        raise UnreadableError("This is neither a list with `hex` and `terrain` columns nor a grid of terrain words.")
    if len(body) < len(rows):
        draft.warnings.append("Titles and notes around the grid were skipped.")
    rows = rows[body[0] : body[-1] + 1]
    top = rows[0][1]
    indent = int(_numbering([cells[0] for _, cells in rows[1:]]) is not None)
    first_column = _numbering(list(filter(None, top[indent:])))
    rows = rows if first_column is None else rows[1:]
    first_row = _numbering([cells[0] for _, cells in rows]) if indent else None
    left, upper, words = (
        1 if first_column is None else first_column,
        1 if first_row is None else first_row,
        cache(_words),
    )
    check_limit(len(rows) * (len(top) - indent), "hexes", "map_hexes")
    for row, (line, cells) in enumerate(rows, upper):
        if len(cells) != len(top):
            raise InputError(
                f"Line {line} has {count(len(cells), 'cell')}, and the first row has {len(top)}. Rows must match."
            )
        draft.words |= {(column, row): words(cell) for column, cell in enumerate(cells[indent:], left) if cell}


def read_spreadsheet(data: bytes, layout: Layout, overrides: Mapping[str, str]) -> Draft:
    rows = list(islice(read_rows(data), LIMITS.map_lines + 1))
    check_limit(len(rows), "lines", "map_lines")
    draft = Draft(layout, overrides)
    top = find_header(rows, lambda names: len({*map(_heading, names)} & {*_COLUMNS[:5]}) > 1)
    if top is None:
        _read_grid(draft, rows)
    else:
        _read_list(draft, rows[top], rows[top + 1 :])
    if not draft.words:
        raise InputError("The file has no hexes.")
    return draft
