"""Which way freehand rivers flow."""

from collections import Counter, defaultdict

from service.maps.grid import Hex
from service.maps.readers.draft import Draft

_POND_HEXES = 6


def chained(strokes: list[list[Hex]]) -> list[list[Hex]]:
    """Two strokes that meet end to end, with no other there, are one river. It runs as the longer was drawn."""
    uses, ends = Counter(at for stroke in strokes for at in set(stroke)), defaultdict(list)
    for index, stroke in enumerate(strokes):
        for at in {stroke[0], stroke[-1]}:
            ends[at].append(index)
    rivers, taken = [], set()
    for index in sorted(range(len(strokes)), key=lambda index: -len(strokes[index])):
        if index in taken:
            continue
        taken.add(index)
        river = list(strokes[index])
        for _ in range(2):
            while uses[river[-1]] == 2 and (others := [other for other in ends[river[-1]] if other not in taken]):
                taken.update(others)
                stroke = strokes[others[0]]
                river += stroke[1:] if stroke[0] == river[-1] else stroke[-2::-1]
            river.reverse()
        rivers.append(river)
    return rivers


def _is_pond(water: Hex, draft: Draft) -> bool:
    body = [water]
    for at in body:
        body += [other for other in draft.layout.neighbours(at) if other not in body and draft.ground.is_water(other)]
        if len(body) > _POND_HEXES:
            return False
    return True


def downstream(rivers: list[list[Hex]], draft: Draft) -> list[list[Hex]]:
    """Each river, turned toward open water, else toward a river that it joins midway, else toward a pond."""
    midway = Counter(at for river in rivers for at in set(river[1:-1]))
    turned = []
    for river in rivers:
        pulls, reaches = [], []
        for end in (river[0], river[-1]):
            water, joins = draft.ground.water_by(end), midway[end] > (end in river[1:-1])
            pulls.append(3 if water and not _is_pond(water, draft) else 2 if joins else 1 if water else 0)
            reaches.append(water or end)
        whole = draft.layout.between(river[0], reaches[0]) + river + draft.layout.between(river[-1], reaches[1])
        turned.append(whole[::-1] if pulls[0] > pulls[1] else whole)
    return turned
