"""Reads a map from CSV or from Markdown tables: a hex key, or else a grid."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from service.errors import check_limit
from service.maps.grid import LAYOUTS
from service.maps.readers.answers import Answers, layout_choice
from service.maps.readers.columns import headed, header_index, is_list, locates, settled_columns
from service.maps.readers.csv_grid import read_grid
from service.maps.readers.draft import Draft, some
from service.maps.readers.hex_key import HexKey
from service.maps.readers.markdown import has_table, tables_and_prose
from service.maps.readers.marks import join_marks
from service.tables import Row, split_rows

_TOP_ROWS = 100
"""A header is looked for among so many."""


def _read_table(draft: Draft, rows: Iterator[Row], key: HexKey) -> bool:
    """Whether it was a hex key."""
    top = list(islice(rows, _TOP_ROWS))
    index = header_index(top)
    if index is None and not (draft.answers.columns or is_list(top)):
        read_grid(draft, [*top, *rows])
        return False
    header, body = (None, top) if index is None else (top[index], top[index + 1 :])
    draft.notes += "\n".join(" ".join(cells) for _, cells in top[: 0 if index is None else index + 1])
    key.read(header, chain(body, rows), settled_columns(header, body, draft.answers.columns, draft.vocabulary))
    return True


def _read_note(draft: Draft, text: str, key: HexKey) -> bool:
    """All the tables that list hexes make one map. With none that gives terrain, the largest table is taken."""
    tables, draft.notes = tables_and_prose(text)
    check_limit(len(tables), "tables", "map_tables")
    roles = {table[0][0]: headed(table[0][1]) for table in tables}
    listing = [table for table in tables if locates(roles[table[0][0]])]
    main = max([each for each in listing if "terrain" in roles[each[0][0]]] or listing or tables, key=len, default=[])
    others = [table for table in listing if table is not main]
    is_key = _read_table(draft, iter(main), key)
    for header, *rows in others:
        key.read(header, rows, roles[header[0]])
    if others:
        draft.warnings.append(f"The tables at lines {some(str(each[0][0]) for each in listing)} were read as one map.")
    if unread := sorted(roles.keys() - {table[0][0] for table in [main, *others]}):
        draft.warnings.append(f"Tables that list no hexes were skipped, at line {some(map(str, unread))}.")
    return is_key


def read_spreadsheet(text: str, answers: Answers) -> Draft:
    draft = Draft(LAYOUTS[answers.layout or "even-q"], answers)
    key = HexKey(draft)
    if has_table(text):
        is_key = _read_note(draft, text, key)
    else:
        draft.notes = "\n".join(re.findall("(?m)^# .*", text[:20_000])) + "\n"
        is_key = _read_table(draft, split_rows(text), key)
    if is_key:
        key.finish()
    else:
        join_marks(draft, {}, {})
    if not answers.layout:
        draft.choices.append(layout_choice(draft.layout.name))
    return draft
