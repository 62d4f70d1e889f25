"""Text files and spreadsheets, as people save them."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from charset_normalizer import from_bytes

from service.errors import UnreadableError, check_limit

Row = tuple[int, list[str]]
"""A line number and that line's cells."""

_SEPARATORS = ",;\t|"


def decode(data: bytes) -> str:
    """The text of a file, with plain line ends."""
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if match is None or "\0" in (text := str(match)):
        raise UnreadableError("This is not a text file. Check the format, or save it as plain text or CSV in UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    check_limit(text.count("\n"), "lines", "file_lines")
    return text


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            if (len(cells) > 1 or any(cells)) and not cells[0].startswith(("# ", "sep=", "```")):
                yield reader.line_num, cells
    except csv.Error as error:
        raise UnreadableError(f"Line {reader.line_num} is not valid CSV; look for an unclosed quote.") from error


def read_rows(data: bytes) -> Iterator[Row]:
    """The rows, less blank lines and comments. The separator is the one that splits the most rows of the top."""
    text = decode(data)

    def evidence(separator: str) -> tuple[int, int]:
        widths = [len(cells) for _, cells in islice(_rows(text[:20_000], separator), 30)]
        return sum(width > 1 for width in widths), sum(widths)

    separator = max(_SEPARATORS, key=evidence)
    check_limit(text.count(separator), "cells", "spreadsheet_cells")
    return _rows(text, separator)


def column_name(cell: str) -> str:
    """A heading reduced to its letters: 'High (°C)' is 'highc'."""
    return re.sub(r"[^a-z]", "", cell[:100].casefold())


def find_header(rows: list[Row], is_header: Callable[[list[str]], bool]) -> int | None:
    """The index of the header among the first rows, which may be titles."""
    top = islice(((index, cells) for index, (_, cells) in enumerate(rows) if any(cells)), 20)
    return next((index for index, cells in top if is_header([column_name(cell) for cell in cells[:100]])), None)
