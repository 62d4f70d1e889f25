"""The map around a route, with the route and each night's camp."""

import json
import re
from collections.abc import Iterable
from importlib.resources import files
from itertools import groupby, pairwise
from textwrap import wrap

import numpy as np
from markupsafe import Markup

from service.arrays import Flags, Floats, Ints
from service.maps.grid import hex_name
from service.maps.hexmap import MAP_TERRAINS, OFF, Atlas, Links, hex_array
from service.planning.route import Errand, Route
from service.render.svg import draw
from service.words import spoken

_PIXELS = 48
"""From one hex's centre to the next."""
_MARGIN_HEXES, _MOST_HEXES, _MOST_NUMBERED, _MOST_NAMES = 4, 6_000, 1_200, 300
_LEAST_WIDTH, _LETTERING = 620, 13.0
_HEX_SUFFIX = re.compile(r" \([-\d.]+\)$")
_ART = json.loads(files(__package__).joinpath("terrain.json").read_bytes())


def _visible(atlas: Atlas, focus: Ints) -> Flags:
    """The box around the focus; if that holds too many hexes, a strip along it."""
    shown: Flags = np.zeros(atlas.terrain.shape, bool)
    columns, rows = (focus - atlas.origin).clip(0, atlas.last - atlas.origin).T
    reach = _MARGIN_HEXES
    shown[
        max(0, rows.min() - reach) : rows.max() + reach + 1, max(0, columns.min() - reach) : columns.max() + reach + 1
    ] = True
    if shown.sum() > _MOST_HEXES:
        shown[:] = False
        reach = min(reach, _MOST_HEXES // len(focus))
        for down, across in np.ndindex(2 * reach + 1, 2 * reach + 1):
            shown[
                (rows + down - reach).clip(0, len(shown) - 1), (columns + across - reach).clip(0, shown.shape[1] - 1)
            ] = True
    return np.asarray(shown & (atlas.terrain != OFF))


def _repeat(template: str, rows: Floats | Ints) -> Markup:
    """Numbers into a template, a row at a time. No user's text may pass through here."""
    return Markup((template * len(rows)) % tuple(np.rint(rows).astype(np.int64).ravel().tolist()))


class _Sheet:
    """Places hexes on the page."""

    def __init__(self, atlas: Atlas, focus: Ints) -> None:
        self.atlas, self._shown = atlas, _visible(atlas, focus)
        self.hexes = np.argwhere(self._shown)[:, ::-1] + atlas.origin
        centres = atlas.layout.centres(self.hexes) * _PIXELS
        self._corner = centres.min(axis=0) - 0.6 * _PIXELS
        self.size = np.ceil(centres.max(axis=0) + 0.6 * _PIXELS - self._corner)

    def points(self, hexes: Ints) -> Floats:
        return np.asarray(self.atlas.layout.centres(hexes) * _PIXELS - self._corner)

    def shows(self, hexes: Ints) -> Flags:
        columns, rows = (hexes.clip(self.atlas.origin, self.atlas.last) - self.atlas.origin).T
        return np.asarray(self._shown[rows, columns] & (self.atlas.terrain_at(hexes) != OFF))

    def strokes(self, links: Links) -> Markup:
        """Each step in view, as far as the edge of a hex that is not."""
        ends = self.points(links.starts), self.points(links.ends)
        seen = self.shows(links.starts), self.shows(links.ends)
        clipped = [
            np.where(shown[:, None], end, (ends[0] + ends[1]) / 2) for end, shown in zip(ends, seen, strict=True)
        ]
        return _repeat("M%d %dL%d %d", np.hstack(clipped)[seen[0] | seen[1]])

    def borders(self, links: Links) -> Markup:
        start, end = self.points(links.starts), self.points(links.ends)
        middle, half = (start + end) / 2, (end - start)[:, ::-1] * [0.29, -0.29]
        return _repeat("M%d %dL%d %d", np.hstack([middle - half, middle + half])[self.shows(links.starts)])


def _names(places: Iterable[tuple[str, Floats]], size: float, width: float) -> list[tuple[str, float, float]]:
    """Lines of text, each name below its hex or else above it. A name with room in neither place is left out."""
    lines: list[tuple[str, float, float]] = []
    boxes: list[tuple[float, float, float, float]] = []
    for name, (x, y) in places:
        parts = wrap(_HEX_SUFFIX.sub("", name), 13 if size < _LETTERING else 20, max_lines=2, placeholder="…")
        half, height = 0.26 * size * max(map(len, parts), default=0), size * len(parts)
        x = min(max(x, half), width - half)
        near = [(top, bottom) for left, right, top, bottom in boxes if left < x + half and x - half < right]
        for top in (y + 0.5 * size, y - 0.7 * size - height):
            if all(top + height <= above or below <= top for above, below in near):
                boxes.append((x - half, x + half, top, top + height))
                lines += [(part, float(x), float(top + size * (index + 0.8))) for index, part in enumerate(parts)]
                break
    return lines


def route_map(errand: Errand, route: Route) -> str:
    atlas = errand.atlas
    path, stops = hex_array(route.hexes), hex_array(errand.stops)
    blocked = hex_array([route.obstacle] if route.obstacle else [])
    sheet = _Sheet(atlas, np.concatenate([path, stops, blocked]))
    terrain, centres, line = atlas.terrain_at(sheet.hexes), sheet.points(sheet.hexes), sheet.points(path)
    grounds = {
        MAP_TERRAINS[code]: _repeat(f'<use href="#{MAP_TERRAINS[code]}" x="%d" y="%d"/>', centres[terrain == code])
        for code in np.unique(terrain).tolist()
    }
    labels = errand.map.labels
    spots = hex_array(list(labels.values()))
    in_view = [name for name, shown in zip(labels, sheet.shows(spots).tolist(), strict=True) if shown]
    named = sorted(in_view, key=lambda name: labels[name] not in errand.stops)[:_MOST_NAMES]
    places = sheet.points(hex_array([labels[name] for name in named]))
    camps = []
    for (step, part), nights in groupby(route.camps, lambda camp: (camp.step, camp.into_next)):
        start, end = next(pairwise(line[step:]))
        camps.append((*(start + part * (end - start)).tolist(), next(nights).night))
    numbered = zip(sheet.hexes.tolist(), centres.tolist(), strict=True) if len(centres) <= _MOST_NUMBERED else []
    width, height = sheet.size.tolist()
    scale = max(1.0, width / 1100)  # the title and key stay legible when a large map is shown small
    lettering = 8.0 if 6 * len(named) > len(centres) > 24 else _LETTERING * scale
    return draw(
        "route",
        summary=route.summary if len(route.summary) <= 160 else f"{route.summary[:159]}…",
        turn=0 if atlas.layout.flat else 30,
        width=width,
        height=height,
        scale=round(scale, 1),
        page_width=max(_LEAST_WIDTH, width / round(scale, 1) + 32),
        grounds=grounds,
        key=[(name, "lake" if name == "water" else spoken(name)) for name in grounds],
        numbers=[(hex_name(at), x, y) for at, (x, y) in numbered],
        rivers=sheet.strokes(atlas.rivers) + sheet.borders(atlas.river_edges),
        roads=sheet.strokes(atlas.roads),
        bridges=sheet.points(atlas.bridges[sheet.shows(atlas.bridges)]).tolist(),
        line=_repeat("%d,%d ", line),
        stops=sheet.points(stops).tolist(),
        blocked=sheet.points(blocked).tolist(),
        camps=camps,
        places=places.tolist(),
        lettering=lettering,
        names=_names(zip(named, places, strict=True), lettering, width),
        art=_ART,
    )
