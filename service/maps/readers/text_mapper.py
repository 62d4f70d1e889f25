"""Reads Text Mapper's format, alone or inside an Obsidian note. Includes are never followed."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from service.errors import Choice, InputError, Option, UnreadableError, check_limit
from service.maps.grid import LAYOUTS, Hex
from service.maps.readers.answers import Answers
from service.maps.readers.cells import run_of_hexes
from service.maps.readers.draft import Draft, some
from service.maps.readers.marks import join_marks
from service.maps.readers.vocabulary import Mixture
from service.maps.terrain_words import RIVER_WORDS, ROAD_WORDS, terrain_of
from service.words import count, quoted

_POINT = r"(?:(-?\d{1,5})\.(-?\d{1,5})(?:\.(\d\d?))?|(-?\d\d)(-?\d\d)(\d\d)?)"
_HEX_LINE = re.compile(rf"{_POINT}(?:\s+(.*))?", re.ASCII)
_PATH_POINT = re.compile(rf"{_POINT}(-|$)", re.ASCII)
_PATH_LINE = re.compile(rf"{_POINT}(?:-{_POINT})++ +[a-z]", re.ASCII)
_NOT_TERRAIN = re.compile(
    r"""(?:(?<![\w-])(?P<tag>[\w-]+)=)?["“„](?P<text>[^"“”„]*)(?:["”“]|$)(?:\s+[\d.]+\b)?  # a label and size, or a tag
    | \b(?:rotate|translate|scale|skew[XY]|matrix)\([^()]*\)
    | (?<!\S)[\w-]+=[^\s"“„]+
    | (?:^|\s)\#.*""",
    re.VERBOSE,
)
_DRAWING = re.compile(
    r"[#<]|(?:text|glow|label|license|other|url|include|option)\b|\S+\s+(?:attributes|path|lib|xml)\b", re.IGNORECASE
)
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~)+ *text-mapper *\n(.*?)(?:^[ \t>]*(?:```|~~~)|\Z)", re.MULTILINE | re.DOTALL)
_RIVER, _ROAD = (re.compile(words.replace(" ", "|")) for words in (RIVER_WORDS, ROAD_WORDS))
_PROSE = re.compile(r"(?<!\S)[-–—]\s|[^\W\d][,.:;!?](?!\S)")
_SCENERY = re.compile("canyon|border|cliff")
_MOST_CHARACTERS, _MOST_BLOCKS, _DECISIVE_LINES = 2_000, 50, 50


def is_text_mapper(text: str) -> bool:
    """Whether it has such a block, or more of its first lines are Text Mapper's than are rows of cells or prose."""
    if "text-mapper" in text and _FENCE.search(text):
        return True
    hexes = rows = 0
    for _, line in islice(_statements(text[:200_000], 0), 2_000):
        match = _HEX_LINE.fullmatch(line)
        if match and _PROSE.search(_NOT_TERRAIN.sub(" ", (match[7] or "")[:_MOST_CHARACTERS])):
            rows += 1
        elif (match and "\t" not in line and not re.match("[,;|]", match[7] or "")) or _PATH_LINE.match(line):
            hexes += 1
        elif re.search(r"[,;|\t]", line) and (match or not _DRAWING.match(line)):
            rows += 1
        if abs(hexes - rows) > _DECISIVE_LINES:
            break
    return hexes > rows


def _statements(text: str, lines_before: int) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.replace("\xa0", " ").split("\n"), lines_before + 1):
        if line := line.strip().lstrip(" \t>"):
            yield number, line


def _block(text: str, number: int | None) -> tuple[str, int, Choice | None]:
    """The chosen map of a note, or else all the text; the lines before it; and the choice, if there are several."""
    fences = list(islice(_FENCE.finditer(text), _MOST_BLOCKS)) if "text-mapper" in text else []
    blocks = [(fence[1], text.count("\n", 0, fence.start(1))) for fence in fences] or [(text, 0)]
    options = [Option(str(n), f"map {n}, at line {before + 1}") for n, (_, before) in enumerate(blocks, 1)]
    choice = Choice("block", None, "Which of the note's maps?", options, "1")
    if number and number > len(blocks):
        raise InputError(f"The file has only {count(len(blocks), 'map')}.", "/block", [choice])
    return *blocks[(number or 1) - 1], choice if len(blocks) > 1 and not number else None


def _point(match: re.Match[str]) -> tuple[Hex, int]:
    """The hex and its level."""
    column, row, level = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
    return (int(column), int(row)), int(level) if level else 0


def _words_and_labels(rest: str) -> tuple[Mixture, list[str]]:
    """An Obsidian label may be `link|shown`."""
    labels = [
        label if "[[" in label else label.rpartition("|")[2]
        for tag, label in _NOT_TERRAIN.findall(rest)
        if label and tag in ("", "name", "label")
    ]
    return tuple(_NOT_TERRAIN.sub(" ", rest).split()), labels


def _path_points(number: int, text: str) -> list[tuple[Hex, int]]:
    points, at = [], 0
    while at < len(text) and (match := _PATH_POINT.match(text, at)):
        points.append(_point(match))
        at = match.end()
    if at < len(text) or len(points) < 2:
        raise InputError(
            f"Line {number}: {quoted(text)} is neither a hex, such as 0203, nor a path, such as 0203-0304."
        )
    return points


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._parsed = draft, cache(_words_and_labels)
        self._strange_paths: dict[str, str] = {}
        self._other_levels, self._run_hexes = False, 0

    def _parse(self, number: int, rest: str) -> tuple[Mixture, list[str]]:
        if len(rest) > _MOST_CHARACTERS:
            raise InputError(f"Line {number} has more than {_MOST_CHARACTERS:,} characters of words and labels.")
        return self._parsed(rest)

    def _hex(self, at: Hex, words: Mixture, labels: list[str]) -> None:
        known = self._draft.words
        known[at] = tuple(dict.fromkeys(known[at] + words))[:50] if at in known else words
        for label in labels:
            self._draft.names.add(label, at)
        if "bridge" in words:
            self._draft.bridges.append(at)

    def _path(self, number: int, line: str) -> None:
        """A road or a river; or, with a terrain word, each hex from the first to the last."""
        draft, (coordinates, *rest) = self._draft, line.split(maxsplit=1)
        points, (words, labels) = _path_points(number, coordinates), self._parse(number, "".join(rest))
        hexes, kind = [at for at, _ in points], " ".join(words).lower()
        if any(level for _, level in points):
            self._other_levels = True
        elif _RIVER.search(kind) or _ROAD.search(kind):
            (draft.rivers if _RIVER.search(kind) else draft.roads).append(draft.joined(hexes))
        elif _SCENERY.search(kind):
            return
        elif (
            len(hexes) == 2 and terrain_of(set(map(draft.vocabulary.read, words[:8]))) and (run := run_of_hexes(*hexes))
        ):
            self._run_hexes += len(run)
            check_limit(self._run_hexes, "hexes", "map_hexes")
            for at in run:
                self._hex(at, words, labels if at == hexes[0] else [])
        else:
            self._strange_paths[kind] = f"{quoted(kind)} (line {number})"

    def read(self, statements: Iterator[tuple[int, str]]) -> None:
        draft, paths, skipped = self._draft, [], []
        for number, line in statements:
            if match := _HEX_LINE.fullmatch(line):
                at, level = _point(match)
                if level:
                    self._other_levels = True
                else:
                    self._hex(at, *self._parse(number, match[7] or ""))
            elif re.match(r"-?\d(\d|\.-?\d)", line):
                paths.append((number, line))
            elif not _DRAWING.match(line):
                skipped.append(str(number))
        check_limit(sum(1 + line.count("-") for _, line in paths), "hexes of road and river", "map_path_hexes")
        if draft.words or any(_PATH_POINT.match(line) for _, line in paths):
            for number, line in paths:
                self._path(number, line)
        if not draft.words:
            raise UnreadableError("No hex was found: Text Mapper lines look like '0101 forest'. Check the format.")
        if not (draft.roads or draft.rivers):
            join_marks(draft, {}, {})
        if self._other_levels:
            draft.warnings.append("Only level 0 was read.")
        if skipped:
            draft.warnings.append(f"Lines that are not Text Mapper statements were skipped: {some(skipped)}.")
        if self._strange_paths:
            kinds = some(self._strange_paths.values())
            draft.warnings.append(f"Left out, as neither road, river nor terrain along one column or row: {kinds}.")


def read_text_mapper(text: str, answers: Answers) -> Draft:
    block, lines_before, choice = _block(text, answers.block)
    options = " ".join(re.findall(r"(?im)^[ \t>\xa0]*option\b.*", block)).lower().split()
    parity, lanes = "odd" if "swap-even-odd" in options else "even", "r" if "horizontal" in options else "q"
    draft = Draft(LAYOUTS[f"{parity}-{lanes}"], answers)
    draft.captions = text
    if choice:
        draft.choices.append(choice)
        draft.warnings.append(f"The note has {len(choice.options)} maps, and only the first was read.")
    _Reader(draft).read(_statements(block, lines_before))
    return draft
