"""What a spreadsheet's cells may hold: numbers, hexes and terrain words."""

import re
from collections.abc import Callable, Sequence

from service.errors import InputError
from service.maps.grid import Hex, parse_hex
from service.words import quoted

WHOLE = re.compile(r"'?(-?\d{1,6})(?:[.,]0+)?", re.ASCII)


def hex_reader(cells: Sequence[str]) -> Callable[[int, str], Hex]:
    """Spreadsheets drop zeros, so the whole column decides what '101' and '1.1' mean."""
    whole = [match[1] for cell in cells if (match := WHOLE.fullmatch(cell))]
    longest = max(map(len, whole), default=0) if len(whole) == len(cells) else 0
    digits = 6 if longest > 4 else 4 if longest > 2 else 0
    padded = not digits and any(re.fullmatch(r"\d+\.0\d", cell) for cell in cells)

    def read(line: int, cell: str) -> Hex:
        if (match := WHOLE.fullmatch(cell)) and (digits or match[1] == cell):
            text = match[1].zfill(digits or 4)
        else:
            text = cell + "0" if padded and re.fullmatch(r"\d+\.\d", cell) else cell
        if at := parse_hex(text):
            return at
        raise InputError(f"Line {line}: {quoted(cell)} is not a hex number such as 0203 or 2.3.")

    return read


def whole_number(line: int, cell: str) -> int:
    if match := WHOLE.fullmatch(cell):
        return int(match[1])
    raise InputError(f"Line {line}: {quoted(cell)} is not a column or row number.")


def words_in(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(word.split()) for word in re.split(r"[,;+&]", cell))))
