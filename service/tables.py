"""Text files and spreadsheets, as people save them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from math import inf
from typing import Any

from charset_normalizer import from_bytes

from service.errors import UnreadableError, Worded, check_limit

Row = tuple[int, list[str]]
"""A line number and that line's cells."""

_SEPARATORS = ",;\t|"


def empty_file() -> UnreadableError:
    for_programs = "The body is empty. Send the file itself, as with curl --data-binary @FILE."
    return UnreadableError(Worded(for_programs, "The file is empty."))


def decode(data: bytes) -> str:
    """The text of a file, with plain line ends. Nearly any bytes are valid cp1252, so that comes last."""
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)):
        raise UnreadableError("This is not a text file. Check the format, or save it as plain text or CSV in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_limit(text.count("\n"), "lines", "file_lines")
    return text


def _rows(text: str, separator: str, whole: bool = True) -> Iterator[Row]:
    lines, start = re.findall(".*\n|.+", text), 0
    dialect: dict[str, Any] = {"delimiter": separator, "skipinitialspace": separator != "\t"}
    reader = csv.reader(lines, **dialect)
    try:
        for cells in reader:
            if whole and reader.line_num > start + 1:
                # A stray quote would swallow the rows after it, so a row of several lines must be strictly valid.
                next(csv.reader(lines[start : reader.line_num], strict=True, **dialect))
            cells = list(map(str.strip, cells))
            if (len(cells) > 1 or any(cells)) and not cells[0].startswith(("# ", "sep=", "```")):
                yield start + 1, cells
            start = reader.line_num
    except csv.Error as error:
        raise UnreadableError(f"Line {start + 1} is not valid CSV; look for an unclosed quote.") from error


def split_rows(text: str) -> Iterator[Row]:
    """The rows, less blank lines and comments. The separator is the one that splits the top rows most evenly."""

    def evidence(separator: str) -> tuple[int, int]:
        rows = islice(_rows(text[:20_000], separator, whole=False), 30)
        widths = [len(cells) for _, cells in rows if len(cells) > 1]
        return len(widths) + max(Counter(widths).values(), default=0), sum(widths)

    separator = max(_SEPARATORS, key=evidence)
    check_limit(text.count(separator), "cells", "spreadsheet_cells")
    return _rows(text, separator)


def read_rows(data: bytes) -> Iterator[Row]:
    return split_rows(decode(data))


def column_name(cell: str) -> str:
    """A heading reduced to its letters: 'High (°C)' is 'highc'."""
    return re.sub(r"[^a-z]", "", cell[:100].casefold())


def find_header(rows: list[Row], is_header: Callable[[list[str]], bool]) -> int | None:
    """The index of the header among the first rows, which may be titles."""
    top = islice(((index, cells) for index, (_, cells) in enumerate(rows) if any(cells)), 20)
    return next((index for index, cells in top if is_header([column_name(cell) for cell in cells[:100]])), None)
