"""Reads a weather station's daily records from a spreadsheet."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial

from service.errors import InputError
from service.tables import Row, column_name, find_header, read_rows
from service.words import quoted

_HEADINGS = {
    "date": re.compile(r"date|day"),
    "precipitation_mm": re.compile(r"(?:precipitation|precip|prcp|rainfall|rain)(mm|in|inches)"),
    "high_c": re.compile(r"(?:high|max|tmax|tempmax|maxtemp)(c|f)"),
    "low_c": re.compile(r"(?:low|min|tmin|tempmin|mintemp)(c|f)"),
}
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "none", "m", "-", "–", "—"}
_DATE_FORMS = (
    *("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %m %y", "%m %d %y", "%d %b %Y", "%d %b %y"),
    *("%d %B %Y", "%b %d %Y", "%B %d %Y", "serial"),
)


@dataclass(frozen=True)
class Record:
    day: date
    precipitation_mm: float
    high_c: float
    low_c: float


def _date(form: str, cell: str) -> date | None:
    words = " ".join(re.findall(r"\w+", re.sub(r"[ T]\d+:.*", "", cell)))
    with suppress(ValueError):
        if form != "serial":
            return datetime.strptime(words, form).date()
        if len(words) == 5:
            return date(1899, 12, 30) + timedelta(int(words))
    return None


def _dates(cells: list[tuple[int, str]]) -> list[date]:
    """One form must fit the whole column, which settles whether the day or the month comes first."""
    readings = [list(map(partial(_date, form), (cell for _, cell in cells))) for form in _DATE_FORMS]
    best = min(readings, key=lambda days: days.count(None))
    if None in best:
        line, cell = cells[best.index(None)]
        raise InputError(f"Line {line}: {quoted(cell)} is not a date like the others. Write dates as 2015-12-31.")
    if any(None not in other and other != best for other in readings):
        raise InputError("The dates could be day first or month first. Write them as 2015-12-31.")
    return [day for day in best if day]


def _measure(line: int, cell: str, name: str, unit: str) -> float | None:
    """A cell in millimetres or degrees C; None if it is missing."""
    text = cell.casefold().replace("−", "-").replace(",", ".").removeprefix("'")
    if text in _MISSING:
        return None
    if name == "precipitation_mm" and text in ("t", "trace"):
        return 0.0
    try:
        value = float(text)
    except ValueError:
        raise InputError(f"Line {line}: {quoted(cell)} is not a number, in the {name} column.") from None
    value = (value - 32) / 1.8 if unit == "f" else value * 25.4 if unit.startswith("in") else value
    least, most = (0, 2000) if name == "precipitation_mm" else (-90, 60)
    if not least <= value <= most:
        raise InputError(f"Line {line}: {name} of {quoted(cell)} is not from {least} to {most}. Check the unit.")
    return value


def _columns(header: Row) -> dict[str, tuple[int, str]]:
    """Where each column is, and its unit."""
    columns = {}
    for name, pattern in _HEADINGS.items():
        found = [(i, match) for i, cell in enumerate(header[1]) if (match := pattern.fullmatch(column_name(cell)))]
        if name == "date":
            found = sorted(found, key=lambda column: column[1][0] != "date")[:1]
        if len(found) != 1:
            raise InputError(f"Line {header[0]}: the header needs one {name} column, and has {len(found)}.")
        columns[name] = found[0][0], found[0][1][found[0][1].lastindex or 0]
    return columns


def read_station(data: bytes) -> list[Record]:
    """The days that have all three measurements, in date order."""
    rows = [row for row in read_rows(data) if any(row[1])]
    top = find_header(
        rows, lambda names: len([*filter(None, names)]) > 1 and any(map(_HEADINGS["date"].fullmatch, names))
    )
    if top is None:
        raise InputError(f"No header was found. The columns must be named {', '.join(_HEADINGS)}.")
    header, columns = rows[top][1], _columns(rows[top])
    when = columns.pop("date")[0]
    rows = [(line, cells + [""] * (len(header) - len(cells))) for line, cells in rows[top + 1 :] if cells != header]
    while rows and not any(map(str.isdigit, rows[-1][1][when])):  # totals and notes under the table
        rows.pop()
    records: dict[date, Record] = {}
    for (line, cells), day in zip(rows, _dates([(line, cells[when]) for line, cells in rows]), strict=True):
        if any(cells[len(header) :]):
            raise InputError(f"Line {line} has more cells than the header. Quote numbers that have a decimal comma.")
        rain, high, low = (_measure(line, cells[at], name, unit) for name, (at, unit) in columns.items())
        if rain is None or high is None or low is None:
            continue
        if low > high:
            raise InputError(f"Line {line}: the low is above the high.")
        record = Record(day, rain, high, low)
        if records.setdefault(day, record) != record:
            raise InputError(f"Line {line}: {day} appears twice, with different figures. Use one station's records.")
    return [records[day] for day in sorted(records)]
