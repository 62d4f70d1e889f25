"""What a reader found in a file, and the map made of it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Annotated
from unicodedata import normalize

import numpy as np

from service.errors import InputError, check_limit
from service.limits import LIMITS
from service.maps.grid import Hex, Layout, hex_name
from service.maps.hexmap import MAP_TERRAINS, OFF_MAP, HexMap, hex_array
from service.maps.terrain_words import read_word, terrain_of
from service.words import count, quoted, series, squashed, suggestion

_LETTERS = dict(zip(MAP_TERRAINS, "oawhfbmjs~", strict=True)) | {OFF_MAP: " "}
_MOST_LISTED = 1_000


@dataclass
class ImportedMap:
    """A map read from a file. The service keeps nothing, so save `map`."""

    summary: str
    map: HexMap
    terrain_words: Annotated[
        dict[str, str], "Each word met, and how it was read: a terrain, `colour`, `feature`, `off_map` or `unknown`."
    ]
    unknown_hexes: Annotated[list[Hex], "Up to 1,000 of the hexes that had no known word, and were read as open."]
    warnings: list[str]


def some(items: Iterable[str]) -> str:
    """The first few of a list, for a warning."""
    listed = list(items)
    return series(listed if len(listed) <= 6 else [*listed[:5], f"{len(listed) - 5:,} more"])


class Draft:
    """A reader fills in the hexes' words first, and then whatever depends on their terrain."""

    def __init__(self, layout: Layout, overrides: Mapping[str, str]) -> None:
        self.layout = layout
        self.words: dict[Hex, tuple[str, ...]] = {}
        self.roads: list[list[Hex]] = []
        self.rivers: list[list[Hex]] = []
        self.bridges: list[Hex] = []
        self.labels: list[tuple[str, Hex]] = []
        self.warnings: list[str] = []
        self._overrides = overrides
        self._chosen = {squashed(word): reading for word, reading in overrides.items()}
        self._path_hexes = 0

    def joined(self, points: Sequence[Hex]) -> list[Hex]:
        """A path through these points, with its gaps filled."""
        path = [points[0]]
        for start, end in pairwise(points):
            at_least = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
            check_limit(self._path_hexes + len(path) + at_least, "hexes of road and river", "map_path_hexes")
            path += self.layout.between(start, end)
        self._path_hexes += len(path)
        return path

    @cached_property
    def mixtures(self) -> set[tuple[str, ...]]:
        mixtures = set(self.words.values())
        check_limit(len(mixtures), "different mixtures of terrain words", "map_word_mixtures")
        return mixtures

    @cached_property
    def _readings(self) -> dict[str, str]:
        words = {word for mixture in self.mixtures for word in mixture}
        check_limit(len(words), "different terrain words", "map_words")
        if too_long := next((word for word in words if len(word) > LIMITS.name_characters), None):
            raise InputError(f"{quoted(too_long)} is too long for a terrain word. Check the format.")
        met = set(map(squashed, words))
        if absent := next((word for word in self._overrides if squashed(word) not in met), None):
            message = f"The file does not use the word {quoted(absent)}. {suggestion(absent, sorted(words))}"
            raise InputError(message, "/terrain_words")
        return {word: self._read(word) for word in sorted(words)}

    def _read(self, word: str) -> str:
        return self._chosen.get(squashed(word)) or read_word(word)

    def knows(self, word: str) -> bool:
        return self._read(word) != "unknown"

    @cached_property
    def _terrains(self) -> dict[tuple[str, ...], str | None]:
        """The terrain of each mixture of words; None where none of them is known."""
        terrains = {}
        for mixture in self.mixtures:
            readings = {self._readings[word] for word in mixture} - {"unknown"}
            terrains[mixture] = (
                OFF_MAP if OFF_MAP in readings else terrain_of(readings) or ("open" if readings else None)
            )
        return terrains

    def is_water(self, at: Hex) -> bool:
        return at in self.words and self._terrains[self.words[at]] in ("water", "sea")

    def water_by(self, at: Hex) -> Hex | None:
        """This hex if it is water, or else a neighbour that is."""
        return next(filter(self.is_water, [at, *self.layout.neighbours(at)]), None)

    def _agreed_rivers(self) -> list[list[Hex]]:
        """Where two rivers disagree about a stretch, the longer sets the flow. Mere repeats are dropped."""
        flows: set[tuple[Hex, Hex]] = set()
        rivers = []
        for river in sorted(self.rivers, key=len, reverse=True):
            steps = list(pairwise(river))
            if sum((step[::-1] in flows) - (step in flows) for step in steps) > 0:
                steps = list(pairwise(river[::-1]))
            if not steps:
                rivers.append(river)
            for against, stretch in [(key, list(run)) for key, run in groupby(steps, lambda step: step[::-1] in flows)]:
                if not against and not flows.issuperset(stretch):
                    rivers.append([stretch[0][0], *(end for _, end in stretch)])
                    flows.update(stretch)
        return rivers

    def _unique_labels(self) -> dict[str, Hex]:
        """A name used in several hexes gets each one's number, so that no route picks one in silence."""
        check_limit(len(self.labels), "place names", "map_labels")
        most = LIMITS.name_characters - 20
        labels = dict.fromkeys((" ".join(normalize("NFC", name[:most]).split())[:most], at) for name, at in self.labels)
        uses = Counter(name for name, _ in labels)
        return {name if uses[name] == 1 else f"{name} ({hex_name(at)})": at for name, at in labels if name}

    def finish(self) -> ImportedMap:
        hexes = hex_array(list(self.words))
        origin = hexes.min(axis=0)
        width, height = (hexes.max(axis=0) - origin + 1).tolist()
        check_limit(width * height, f"hexes ({width:,} by {height:,})", "map_hexes")
        letters = {mixture: ord(_LETTERS[terrain or "open"]) for mixture, terrain in self._terrains.items()}
        sheet = np.full((height, width), ord(" "), np.uint8)
        sheet[tuple((hexes - origin).T[::-1])] = [letters[mixture] for mixture in self.words.values()]
        legend = {_LETTERS[name]: name for name in MAP_TERRAINS if ord(_LETTERS[name]) in set(letters.values())}

        blank = {mixture for mixture, terrain in self._terrains.items() if terrain is None}
        unknown = [at for at, mixture in self.words.items() if mixture in blank] if blank else []
        if strange := [word for word, reading in self._readings.items() if reading == "unknown"]:
            self.warnings.append(f"No terrain is known for {some(map(quoted, strange))}. Set one with terrain_words.")
        if unknown:
            where = some(map(hex_name, unknown))
            self.warnings.append(f"Read as open, for want of a known word: {count(len(unknown), 'hex')} ({where}).")
        rivers, labels = self._agreed_rivers(), self._unique_labels()
        if afloat := [quoted(name) for name, at in labels.items() if self.is_water(at)]:
            self.warnings.append(f"On water, where only a boat can go: {some(afloat)}.")
        check_limit(sum(map(len, self.roads + rivers)), "hexes of road and river", "map_path_hexes")
        rows, bridges = [row.tobytes().decode() for row in sheet], list(dict.fromkeys(self.bridges))
        made = HexMap(
            rows, legend, self.layout.name, tuple(origin.tolist()), self.roads, rivers, (), bridges, False, labels
        )
        things = {"road": len(self.roads), "river": len(rivers), "bridge": len(bridges), "place name": len(labels)}
        found = series(count(number, noun) for noun, number in things.items())
        summary = f"Read {count(len(self.words), 'hex')} ({width} by {height}), with {found}."
        return ImportedMap(summary, made, self._readings, unknown[:_MOST_LISTED], self.warnings)
