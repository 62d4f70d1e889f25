"""Joins hexes that are only marked as road or river into paths."""

import re
from collections.abc import Mapping

from service.errors import check_limit
from service.maps.grid import Hex
from service.maps.readers.draft import Draft
from service.maps.terrain_words import RIVER_WORDS, ROAD_WORDS


def join_marks(draft: Draft, roads: Mapping[Hex, str], rivers: Mapping[Hex, str]) -> None:
    """Each mark is a name, or empty. A hex whose terrain says river, road or bridge is marked too."""

    def saying(words: str) -> dict[Hex, str]:
        pattern = re.compile(rf"(?<![a-z])({words.replace(' ', '|')})s?(?![a-z])", re.IGNORECASE)
        said = set(filter(pattern.search, draft.ground.readings))
        return dict.fromkeys(draft.ground.hexes_of({each for each in draft.ground.mixtures if said & set(each)}), "")

    draft.bridges += saying("bridge")
    roads, rivers = {**saying(f"{ROAD_WORDS} bridge"), **roads}, {**saying(RIVER_WORDS), **rivers}
    check_limit(6 * len(roads) + 2 * len(rivers), "hexes of road and river", "map_path_hexes")
    _join_roads(draft, roads)
    _join_rivers(draft, rivers)


def _join_roads(draft: Draft, marked: Mapping[Hex, str]) -> None:
    draft.roads += [
        [at, other] for at in marked for other in draft.layout.neighbours(at) if other in marked and at < other
    ]


def _join_rivers(draft: Draft, marked: Mapping[Hex, str]) -> None:
    """Marked neighbours of one name are one river. It flows to the water that it touches, else to its last line."""
    if marked:
        draft.warnings.append(
            "Marks give a river no direction: each flows to the water that it touches, else as listed."
        )
    reached: set[Hex] = set()
    last_first = list(marked)[::-1]
    for mouth in sorted(last_first, key=lambda at: not draft.ground.water_by(at)):
        if mouth in reached:
            continue
        joins = (at for at in draft.layout.neighbours(mouth) if marked.get(at, marked[mouth]) != marked[mouth])
        outlet = draft.ground.water_by(mouth) or next(joins, mouth)
        # Each path grows upstream from its mouth, and a fork begins a new one.
        paths, tips = [list(dict.fromkeys([outlet, mouth]))], {mouth: 0}
        reached.add(mouth)
        for at in (queue := [mouth]):
            for above in draft.layout.neighbours(at):
                if above not in reached and marked.get(above) == marked[mouth]:
                    if at not in tips:
                        tips[at] = len(paths)
                        paths.append([at])
                    tips[above] = tips.pop(at)
                    paths[tips[above]].append(above)
                    reached.add(above)
                    queue.append(above)
        draft.rivers += [path[::-1] for path in paths]
