"""Reads a map from CSV: a list of hexes under a header, or else a grid."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from service.errors import InputError, check_limit
from service.maps.cells import hex_reader, whole_number, words_in
from service.maps.csv_grid import read_grid
from service.maps.draft import Draft, some
from service.maps.grid import Hex, Layout, hex_name
from service.maps.marks import join_marks
from service.tables import Row, column_name, find_header, read_rows
from service.words import count, quoted, squashed

_HEADINGS = {
    "hex": "hex hexes hexid hexnumber hexno",
    "column": "column col x",
    "row": "row y",
    "terrain": "terrain terraintype",
    "name": "name placename label place settlement location town",
    "road": "road roads",
    "river": "river rivers",
    "bridge": "bridge bridges",
}
_NO = {"", "0", "0.0", "n", "no", "false", "none", "-", "–", "—", "na", "n/a", "null"}
_YES = {"1", "1.0", "x", "y", "yes", "true", "✓", "✔"}


def _columns(names: list[str]) -> dict[str, int]:
    """Where each column is, by the first of its headings that is there."""
    found = {
        column: [names.index(name) for name in words.split() if name in names] for column, words in _HEADINGS.items()
    }
    return {column: indexes[0] for column, indexes in found.items() if indexes}


def _read_ways(
    draft: Draft, kind: str, cells: Iterable[tuple[int, Hex, str]], read_hex: Callable[[int, str], Hex]
) -> dict[Hex, str]:
    """A cell that names the next hexes gives steps at once. The hexes that are only marked are returned."""
    marked, paths = {}, draft.roads if kind == "road" else draft.rivers
    for line, at, cell in cells:
        if (cell := cell.casefold()) in _NO:
            continue
        if cell in _YES or not re.fullmatch(r"[\d\s.,;'-]{3,}", cell):
            marked[at] = "" if cell in _YES else squashed(cell).rstrip(".")
            continue
        for onward in (read_hex(line, number) for number in re.split(r"[\s;,]+", cell) if number):
            if onward not in draft.layout.neighbours(at):
                raise InputError(f"Line {line}: the {kind} jumps from {hex_name(at)} to {hex_name(onward)}.")
            paths.append([at, onward])
            check_limit(2 * len(paths), "hexes of road and river", "map_path_hexes")
    return marked


def _read_list(draft: Draft, header: Row, rows: list[Row]) -> None:
    names = list(map(column_name, header[1][:100]))
    columns = _columns(names)
    if twice := next((names[index] for index in columns.values() if names.count(names[index]) > 1), None):
        raise InputError(f"Line {header[0]}: the header has two {twice} columns.")
    needed = ["terrain", *(["hex"] if "hex" in columns else ["column", "row"])]
    if not columns.keys() >= set(needed):
        raise InputError(f"Line {header[0]}: the header needs `terrain`, and either `hex` or `column` and `row`.")
    if unread := [quoted(cell) for index, cell in enumerate(header[1][:100]) if cell and index not in columns.values()]:
        draft.warnings.append(f"These columns were not read: {some(unread)}.")
    rows, last = [row for row in rows if any(row[1]) and row[1] != header[1]], max(map(columns.__getitem__, needed))
    for line, cells in rows:
        if len(cells) <= last or any(cells[len(header[1]) :]):
            raise InputError(f"Line {line} has {count(len(cells), 'cell')}, and the header has {len(header[1])}.")

    def column(name: str) -> list[str]:
        index = columns.get(name, len(header[1]))
        return [cells[index] if index < len(cells) else "" for _, cells in rows]

    lines, words = [line for line, _ in rows], cache(words_in)
    read_hex = hex_reader(column("hex") if "hex" in columns else ["0101"])
    if "hex" in columns:
        hexes = list(map(read_hex, lines, column("hex")))
    else:
        hexes = list(zip(*(map(whole_number, lines, column(name)) for name in ("column", "row")), strict=True))
    for line, at, cell in zip(lines, hexes, column("terrain"), strict=True):
        if draft.words.setdefault(at, words(cell)) != words(cell):
            raise InputError(f"Line {line}: hex {hex_name(at)} is listed again, with another terrain.")
    draft.labels = [(name, at) for name, at in zip(column("name"), hexes, strict=True) if name]
    draft.bridges = [at for cell, at in zip(column("bridge"), hexes, strict=True) if cell.casefold() not in _NO]
    ways = (
        _read_ways(draft, kind, zip(lines, hexes, column(kind), strict=True), read_hex) for kind in ("road", "river")
    )
    join_marks(draft, *ways)


def read_spreadsheet(data: bytes, layout: Layout, overrides: Mapping[str, str]) -> Draft:
    rows = list(read_rows(data))
    draft = Draft(layout, overrides)
    top = find_header(rows, lambda names: len(_columns(names).keys() - {"road", "river", "bridge"}) > 1)
    if top is None:
        read_grid(draft, rows)
        join_marks(draft, {}, {})
    else:
        _read_list(draft, rows[top], rows[top + 1 :])
    if not draft.words:
        raise InputError("The file has no hexes.")
    return draft
