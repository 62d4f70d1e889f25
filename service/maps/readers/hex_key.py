"""Reads a hex key: a table with a row or several for each hex, among notes and stray rows."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import ascii_letters

from service.errors import InputError, Worded, check_limit, past_limit
from service.limits import LIMITS
from service.maps.grid import LAYOUTS, Hex, hex_name
from service.maps.hexmap import hex_array
from service.maps.readers.answers import layout_choice, numbering_choice
from service.maps.readers.cells import NO, YES, HexNumbers, letter_number, whole_number, words_in
from service.maps.readers.columns import MOST_COLUMNS, Columns, heads_secrets
from service.maps.readers.draft import Draft, some, some_hexes
from service.maps.readers.key_text import PROSE_HEADING, WAYS, KeyTable, add_names, add_notes
from service.maps.readers.marks import join_marks
from service.maps.readers.names import says_secret
from service.maps.readers.numbering import KeyNumbering
from service.markup import plain
from service.tables import Row
from service.words import count, quoted, series, squashed

BLANK = "(blank)"
"""The terrain word of a hex that has none, so that it can be given a meaning like any other."""
_ONWARD = re.compile(r"(?:to |[-=]?> ?|→ ?)?([\d\s.,;/'-]{3,})")
_COMPASS = re.compile(r"(?:[ns][ew]?|[ew])(?:(?:\W+| to )(?:[ns][ew]?|[ew]))*")
_MOST_MOVES = 100


class HexKey:
    """Takes one table or several, and then `finish` settles what lies between rows."""

    def __init__(self, draft: Draft, hidden_lines: set[int]) -> None:
        self._draft, self._hidden_lines = draft, hidden_lines
        self._words = cache(lambda cell: () if cell.casefold() in NO - {"n"} else words_in(plain(cell)))
        self._terrain_of = cache(draft.vocabulary.terrain_of)
        self._marks: dict[str, dict[Hex, str]] = {"road": {}, "river": {}, "bridge": {}}
        self._steps: list[tuple[int, str, Hex, Hex]] = []
        self._disputed: dict[Hex, None] = {}
        self._numbering = KeyNumbering(draft)
        self._stray_lines: list[int] = []
        self._between_lines: list[int] = []
        self._unpriced_lines: list[int] = []
        self._spilt_lines: dict[int, str] = {}
        self._secret_lines: list[int] = []
        self._listed = 0
        self.was_read = False

    def read(self, header: Row | None, rows: Iterable[Row], columns: Columns, written_out: bool = False) -> None:
        """What comes after a table of terrain adds to its hexes. Otherwise prose may have to give the terrain."""
        is_first = not self.was_read
        self.was_read = True
        columns = {role: found for role, found in columns.items() if role != "ignore"}
        lines, cells = self._used_cells(header, rows, columns)
        numbers = HexNumbers(cells[columns["hex"][0]] if "hex" in columns else ["0101"])
        listed = list(self._numbered(lines, cells, columns, numbers))
        if is_first:
            texts = [cells[index] for role in ("road", "river", "notes") for index in columns.get(role, ())]
            pairs = {row: pair for row, pair, _ in listed}
            said = ((pair, column[row]) for column in texts for row, pair in pairs.items())
            self._numbering.settle({pair: written for _, pair, written in listed}, said)
        placed = [(row, at) for row, pair, _ in listed if (at := self._numbering.hex(pair))]
        if len(placed) < len(listed):
            self._between_lines += sorted({lines[row] for row, *_ in listed} - {lines[row] for row, _ in placed})
        if written_out and not is_first:
            terrains = cells[columns["terrain"][0]]
            placed = [(row, at) for row, at in placed if at in self._draft.words or terrains[row]]
        hidden = {row for row, line in enumerate(lines) if line in self._hidden_lines}
        table = KeyTable(header[1] if header else [], columns, cells, placed, hidden)
        for column in table.of("terrain"):
            self._terrain(placed, column)
        if is_first and (written_out or "terrain" not in columns):
            self._guess_terrain(placed, table.of("name") + table.of("notes"))
        for kind, at in add_names(self._draft, table):
            self._marks[kind][at] = ""
        add_notes(self._draft, table)
        for kind in self._marks:
            self._ways(kind, [(lines[row], at, cell.casefold()) for row, at, cell in table.filled(kind)], numbers)
        for row, at, cell in table.filled("moves"):
            if (moves := whole_number(cell)) and 1 <= moves <= _MOST_MOVES:
                self._draft.moves[at] = moves
            elif cell.casefold() not in NO:
                self._unpriced_lines.append(lines[row])

    def _used_cells(
        self, header: Row | None, rows: Iterable[Row], columns: Columns
    ) -> tuple[list[int], dict[int, list[str]]]:
        """Each row's line, and the columns that have a role."""
        headings = header[1] if header else []
        kept = {index for found in columns.values() for index in found}
        if unread := [quoted(cell) for index, cell in enumerate(headings[:MOST_COLUMNS]) if cell and index not in kept]:
            self._draft.warnings.append(f"These columns were not read: {some(unread)}.")
        lines, used, width = [], [], max(kept) + 1
        # An unquoted separator pushes the cells after it along. That does no harm if all prose comes last.
        notes = columns.get("notes", [])
        others = max(kept - set(notes)) + 1
        prose_comes_last = len(headings) > others and not any(
            index in notes and PROSE_HEADING.search(cell) for index, cell in enumerate(headings[:others])
        )
        under_secret_title = False
        for line, cells in rows:
            if not any(cells) or cells == headings:
                continue
            if not any(cells[1:]) and not re.search(r"\d", cells[0]):
                under_secret_title = heads_secrets(cells[0])
            if under_secret_title:
                self._hidden_lines.add(line)
            if header and any(cells[len(headings) :]):
                if not prose_comes_last:
                    self._spilt_lines[line] = f"{count(len(cells), 'cell')}, and the header has {len(headings)}"
                cells[len(headings) - 1 :] = [", ".join(filter(None, cells[len(headings) - 1 :]))]
            lines.append(line)
            cells += [""] * (width - len(cells))
            used.append(cells)
        return lines, {index: [cells[index] for cells in used] for index in kept}

    def _numbered(
        self, lines: list[int], cells: dict[int, list[str]], columns: Columns, numbers: HexNumbers
    ) -> Iterator[tuple[int, Hex, str]]:
        """Each row's index, with each pair of numbers that it is about, and how that is written.

        A row with none is a note, unless it has a terrain.
        """
        places = [cells[columns[role][0]] for role in (["hex"] if "hex" in columns else ["column", "row"])]
        number = cache(whole_number)
        for row, place in enumerate(zip(*places, strict=True)):
            if len(place) == 1:
                hexes = numbers.hexes(place[0])
            else:
                across, down = number(place[0]), number(place[1])
                if across is None and len(place[0]) == 1 and place[0] in ascii_letters:
                    across = letter_number(place[0])
                hexes = [] if across is None or down is None else [(across, down)]
            if hexes and lines[row] in self._spilt_lines:
                advice = "Put quotes around a cell that holds the separator."
                raise InputError(f"Line {lines[row]} has {self._spilt_lines[lines[row]]}. {advice}")
            self._listed += len(hexes)
            if self._listed > LIMITS.file_lines:
                raise InputError(past_limit("hexes listed", "file_lines"))
            for at in hexes:
                yield row, at, ",".join(place) if len(hexes) == 1 else hex_name(at)
            if not hexes:
                terrain = cells[columns["terrain"][0]][row] if "terrain" in columns else ""
                if re.search(r"\d", "".join(place)[:20]) and self._draft.vocabulary.knows(terrain):
                    form = "a hex number such as 0203 or 2.3" if len(place) == 1 else "a column and row"
                    raise InputError(f"Line {lines[row]}: {quoted(', '.join(place))} is not {form}.")
                self._stray_lines.append(lines[row])

    def _terrain(self, placed: list[tuple[int, Hex]], column: list[str]) -> None:
        """A hex that is listed again has the words of all its rows."""
        words = self._draft.words
        for row, at in placed:
            mixture = self._words(column[row])
            if (before := words.setdefault(at, mixture)) != mixture and not set(mixture) <= set(before):
                words[at] = tuple(dict.fromkeys(before + mixture))[:50]
                if before and self._terrain_of(before) != self._terrain_of(mixture):
                    self._disputed[at] = None

    def _guess_terrain(self, placed: list[tuple[int, Hex]], columns: list[list[str]]) -> None:
        words, mentioned, guessed = self._draft.words, cache(self._draft.vocabulary.mentioned), 0
        for row, at in placed:
            if not words.get(at):
                words[at] = next(filter(None, (mentioned(column[row]) for column in columns)), ())
                guessed += bool(words[at])
        if guessed:
            self._draft.warnings.append(
                f"The key gives {count(guessed, 'hex')} no terrain, so it was guessed from the text."
            )

    def _ways(self, kind: str, cells: list[tuple[int, Hex, str]], numbers: HexNumbers) -> None:
        """A cell names the next hexes, or else it is a mark: a tick, compass points or the way's name."""
        nothing = NO - {"n"} if any(cell != "n" and _COMPASS.fullmatch(cell[:40]) for *_, cell in cells) else NO
        for line, at, cell in cells:
            if cell in nothing:
                continue
            if says_secret(cell):
                self._secret_lines.append(line)
            elif cell in YES or kind == "bridge" or not (onward := _ONWARD.fullmatch(cell)):
                unnamed = cell in YES or cell in WAYS or _COMPASS.fullmatch(cell[:40])
                self._marks[kind][at] = "" if unnamed else squashed(cell).rstrip(".")
            else:
                for text in filter(None, re.split(r"[\s;,/]+|(?<=\d{4})-", onward[1], maxsplit=20)):
                    if not (hexes := numbers.hexes(text)):
                        raise InputError(f"Line {line}: {quoted(text)} is not a hex number such as 0203 or 2.3.")
                    if not (to := self._numbering.hex(hexes[0])):
                        raise InputError(f"Line {line}: in doubled numbers, {quoted(text)} falls between two hexes.")
                    self._steps.append((line, kind, at, to))
                check_limit(2 * len(self._steps), "hexes of road and river", "map_path_hexes")

    def _take_steps(self) -> None:
        """Steps between hexes that are not neighbours most likely mean another layout."""
        draft = self._draft
        starts, ends = hex_array([step[2] for step in self._steps]), hex_array([step[3] for step in self._steps])
        if (jumps := draft.layout.distance(starts, ends) > 1).any():
            line, kind, start, end = self._steps[int(jumps.argmax())]
            message = f"Line {line}: the {kind} jumps from {hex_name(start)} to {hex_name(end)}."
            fitting = [name for name, layout in LAYOUTS.items() if layout.distance(starts, ends).max() <= 1]
            if self._numbering.is_doubled:
                message = f"Line {line}: in doubled numbers, the {kind} jumps to a hex that is no neighbour."
                raise InputError(message, choices=[numbering_choice("doubled"), layout_choice(draft.layout.name)])
            if not fitting:
                raise InputError(message)
            for_programs = f"{message} Every step fits with layout={series(fitting, 'or')}."
            worded = Worded(for_programs, f"{message} Every step fits if the hexes lie another way.")
            raise InputError(worded, choices=[layout_choice(fitting[0], fitting)])
        for _, kind, start, end in self._steps:
            if start != end:
                (draft.roads if kind == "road" else draft.rivers).append([start, end])

    def finish(self) -> None:
        draft = self._draft
        draft.words |= {at: (BLANK,) for at, mixture in draft.words.items() if not mixture}
        self._take_steps()
        draft.bridges += self._marks["bridge"]
        join_marks(draft, self._marks["road"], self._marks["river"])
        if self._disputed:
            hexes = some_hexes(list(self._disputed))
            draft.warnings.append(f"Listed again with another terrain, and given the dearer: {hexes}.")
        self._numbering.report()
        skipped = {
            "Rows with no hex number were skipped": self._stray_lines,
            "Rows whose doubled numbers fall between two hexes were skipped": self._between_lines,
            f"Prices that are not from 1 to {_MOST_MOVES} moves were skipped": self._unpriced_lines,
            "Secret roads, rivers and bridges were left out, since players would see them": self._secret_lines,
        }
        for note, lines in skipped.items():
            if lines:
                draft.warnings.append(f"{note}: line{'s' * (len(lines) > 1)} {some(map(str, lines))}.")
