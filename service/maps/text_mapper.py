"""Reads Text Mapper's format, alone or inside an Obsidian note. Includes are never followed."""

import re
from collections.abc import Iterator, Mapping
from sys import intern

from service.errors import InputError, UnreadableError, check_limit
from service.maps.draft import Draft, some
from service.maps.grid import LAYOUTS, Hex
from service.tables import decode
from service.words import quoted

_POINT = r"(?:(-?\d{1,5})\.(-?\d{1,5})(?:\.(\d\d?))?|(-?\d\d)(-?\d\d)(\d\d)?)"
_HEX_LINE = re.compile(rf"{_POINT}(?:\s+(.*))?", re.ASCII)
_PATH_POINT = re.compile(rf"{_POINT}(-|$)", re.ASCII)
_LABEL = re.compile(r"""(?:\bname=)?["“„]([^"“”„]*)["”“](?:\s+\d+\b)?|(?:^|\s)#.*""")
_DRAWING = re.compile(
    r"[#<]|(?:text|glow|label|license|other|url|include|option)\b|\S+\s+(?:attributes|path|lib|xml)\b", re.IGNORECASE
)
_FENCE = re.compile(r"^[ \t>]*(?:```|~~~)+ *text-mapper *\n(.*?)(?:^[ \t>]*(?:```|~~~)|\Z)", re.MULTILINE | re.DOTALL)
_RIVER, _ROAD = re.compile("river|stream|creek"), re.compile("road|trail|track|highway|path")
_MOST_CHARACTERS = 2_000
_SCENERY = re.compile("canyon|border|cliff")


def _statements(text: str) -> Iterator[tuple[int, str]]:
    fence = _FENCE.search(text) if "text-mapper" in text else None
    first = text.count("\n", 0, fence.start(1)) if fence else 0
    for number, line in enumerate((fence[1] if fence else text).split("\n"), first + 1):
        if line := line.replace("\xa0", " ").strip(" \t>" if fence else None):
            yield number, line


def _point(match: re.Match[str]) -> tuple[Hex, int]:
    """The hex and its level."""
    column, row, level = match.group(1, 2, 3) if match[1] else match.group(4, 5, 6)
    return (int(column), int(row)), int(level) if level else 0


def _words_and_labels(number: int, rest: str) -> tuple[tuple[str, ...], list[str]]:
    if len(rest) > _MOST_CHARACTERS:
        raise InputError(f"Line {number} has more than {_MOST_CHARACTERS:,} characters of words and labels.")
    if not ('"' in rest or "#" in rest or not rest.isascii()):
        return tuple(map(intern, rest.split())), []
    return tuple(map(intern, _LABEL.sub(" ", rest).split())), list(filter(None, _LABEL.findall(rest)))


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


def read_text_mapper(data: bytes, overrides: Mapping[str, str]) -> Draft:
    statements = list(_statements(decode(data)))
    options = {word for _, line in statements if line[:6].lower() == "option" for word in line.lower().split()}
    parity, lanes = "odd" if "swap-even-odd" in options else "even", "r" if "horizontal" in options else "q"
    draft = Draft(LAYOUTS[f"{parity}-{lanes}"], overrides)
    paths, skipped, other_levels = [], [], False

    for number, line in statements:
        if match := _HEX_LINE.fullmatch(line):
            at, level = _point(match)
            other_levels |= bool(level)
            if not level:
                words, labels = _words_and_labels(number, match[7] or "")
                draft.words[at] = tuple(dict.fromkeys(draft.words[at] + words))[:50] if at in draft.words else words
                if labels:
                    draft.labels += [(label, at) for label in labels]
                    check_limit(len(draft.labels), "place names", "map_labels")
                if "bridge" in words:
                    draft.bridges.append(at)
        elif re.match(r"-?\d(\d|\.-?\d)", line):
            paths.append((number, line))
        elif not _DRAWING.match(line):
            skipped.append(str(number))
    if not draft.words:
        raise UnreadableError("No hex was found: Text Mapper lines look like '0101 forest'. Check the format.")

    check_limit(sum(1 + line.count("-") for _, line in paths), "hexes of road and river", "map_path_hexes")
    strange = {}
    for number, line in paths:
        coordinates, *rest = line.split(maxsplit=1)
        points, kind = _path_points(number, coordinates), " ".join(_words_and_labels(number, "".join(rest))[0]).lower()
        into = draft.rivers if _RIVER.search(kind) else draft.roads if _ROAD.search(kind) else None
        if into is not None and not any(level for _, level in points):
            into.append(draft.joined([at for at, _ in points]))
        elif into is None and not _SCENERY.search(kind):
            strange[kind] = f"{quoted(kind)} (line {number})"
    notes = {
        "Only level 0 was read.": other_levels,
        f"Lines that are not Text Mapper statements were skipped: {some(skipped or ['none'])}.": skipped,
        f"Paths that are neither road nor river were left out: {some(strange.values() or ['none'])}.": strange,
    }
    draft.warnings += [note for note, applies in notes.items() if applies]
    return draft
