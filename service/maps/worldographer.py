"""Reads Worldographer's .wxx files. Whatever is marked for the game master only is left out."""

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, ParseError

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from service.errors import InputError, TooLargeError, UnreadableError, check_limit, past_limit
from service.limits import LIMITS, MIB
from service.maps.draft import Draft
from service.maps.flow import chained, downstream
from service.maps.grid import LAYOUTS, Hex
from service.maps.hexmap import MOST_COORDINATE
from service.maps.strokes import Curve, Point, hexes_at, sample, spurs, tidy
from service.words import count, quoted


def _refuse_namespace(prefix: str | None, name: str | None) -> None:
    """A namespace's name is copied into every tag, so a long one makes a small file enormous."""
    if len(name or "") > 100:
        raise UnreadableError("The file declares a very long XML namespace, which no map needs.")


def _parse(data: bytes) -> Element:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            xml = file.read(LIMITS.unzipped_map_bytes + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UnreadableError("This is not a whole .wxx file: those are gzipped. Check the format.") from error
    if len(xml) > LIMITS.unzipped_map_bytes:
        raise TooLargeError(past_limit("bytes in the unzipped file", "unzipped_map_bytes"))
    check_limit(xml.count(b"<") + xml.count(b"="), "XML tags and attributes", "map_xml_tags_and_attributes")
    try:
        parser = DefusedXMLParser(forbid_dtd=True)
        parser.parser.StartNamespaceDeclHandler = _refuse_namespace
        for start in range(0, len(xml), 8 * MIB):  # in pieces, so that other threads get their turns
            parser.feed(xml[start : start + 8 * MIB])
        return parser.close()
    except DefusedXmlException as error:
        raise UnreadableError("The file declares a document type or XML entities, which no map needs.") from error
    except (ParseError, LookupError, ValueError) as error:
        raise UnreadableError(f"The file's XML cannot be read: {str(error)[:100]}.") from error


def _number(element: Element | None, name: str, default: str = "") -> float:
    text = default if element is None else element.get(name, default)
    try:
        if abs(value := float(text)) < MOST_COORDINATE / 2:
            return value
    except ValueError:
        pass
    raise InputError(f"The file has {quoted(text)} for {name}, which is not a usable number.")


def _point(element: Element | None, x: str = "x", y: str = "y") -> Point:
    return _number(element, x), _number(element, y)


def _read_tiles(root: Element, tiles: Element, draft: Draft, origin: Hex) -> None:
    width, height = (int(_number(tiles, name)) for name in ("tilesWide", "tilesHigh"))
    check_limit(width * height, f"hexes ({width:,} by {height:,})", "map_hexes")
    pairs = root.findtext("terrainmap", "").strip().split("\t", 4 * LIMITS.map_words)
    names = {number.strip(): (name.strip(),) for name, number in zip(pairs[::2], pairs[1::2], strict=False)}
    columns = tiles.findall("tilerow")
    if len(columns) != width or min(width, height) < 1:
        raise InputError(f"The file says that it is {width} hexes wide, and has {count(len(columns), 'column')}.")
    for column, element in enumerate(columns, origin[0]):
        lines = (element.text or "").strip().split("\n", height)
        if len(lines) != height:
            raise InputError(f"Column {column} does not have the {height} hexes that the file says each has.")
        try:
            draft.words |= {(column, row): names[line.split(None, 1)[0]] for row, line in enumerate(lines, origin[1])}
        except LookupError as error:
            raise InputError(f"Column {column} has a terrain number that the file does not name.") from error


def _strokes(shape: Element) -> Iterator[list[Curve]]:
    stroke: list[Curve] = []
    last = None
    for point in shape.iterfind("p"):
        end = _point(point)
        if last is None or point.get("type") == "m":
            yield stroke
            stroke = []
        elif point.get("type") == "c":
            stroke.append((last, _point(point, "cx1", "cy1"), _point(point, "cx2", "cy2"), end))
        else:
            stroke.append((last, last, end, end))
        last = end
    yield stroke


def _text(label: Element) -> str:
    """It follows the label's own location."""
    return "".join([label.text or "", *(child.tail or "" for child in label)]).strip()


def _is_secret(element: Element) -> bool:
    return element.get("isGMOnly", "").lower() == "true"


def read_worldographer(data: bytes, overrides: Mapping[str, str]) -> Draft:
    root = _parse(data)
    orientation, tiles = root.get("hexOrientation"), root.find("tiles")
    if orientation == "SQUARE":
        raise InputError("This map has a square grid, and the travel rules are for hexes.")
    if orientation not in ("COLUMNS", "ROWS") or tiles is None:
        raise UnreadableError("This is not a Worldographer hex map: it has no hexOrientation or no tiles.")
    numbering = root.find("gridandnumbering")
    origin = int(_number(numbering, "numberFirstCol", "0")), int(_number(numbering, "numberFirstRow", "0"))
    flat = orientation == "COLUMNS"
    draft = Draft(LAYOUTS[f"{'even' if origin[not flat] % 2 else 'odd'}-{'q' if flat else 'r'}"], overrides)
    _read_tiles(root, tiles, draft, origin)

    level = tiles.get("viewLevel")
    marks = [mark for path in ("features/feature", "labels/label") for mark in root.iterfind(path)]
    located = [(mark, spot) for mark in marks if not _is_secret(mark) and (spot := mark.find("location")) is not None]
    shown = [(mark, spot) for mark, spot in located if spot.get("viewLevel", level) == level]
    spots = hexes_at(np.array([_point(spot) for _, spot in shown]).reshape(-1, 2), draft.layout, origin).tolist()
    places = set()
    for (mark, _), (column, row) in zip(shown, spots, strict=True):
        label, kind = mark if mark.tag == "label" else mark.find("label"), mark.get("type", "").lower()
        name = "" if label is None or _is_secret(label) else _text(label)
        if name:
            draft.labels.append((name, (column, row)))
        if "bridge" in kind:
            draft.bridges.append((column, row))
        if "bridge" in kind or "settlement" in kind or (name and mark.tag == "feature"):
            places.add((column, row))

    shapes = [shape for shape in root.iterfind("shapes/shape") if shape.get("type") == "Path" and not _is_secret(shape)]
    drawn: dict[str, list[list[Curve]]] = {"road": [], "river": []}
    unread = 0
    for shape in shapes:
        tags = shape.get("tags", "").lower()
        kind = "river" if "river" in tags else "road" if "road" in tags or "trail" in tags else ""
        if kind and shape.get("currentShapeViewLevel", level) == level:
            drawn[kind] += filter(None, _strokes(shape))
        else:
            unread += 1
    roads, rivers = (sample(strokes, draft, origin) for strokes in drawn.values())
    draft.roads = [road for road in tidy(roads, draft.layout, places, places) if len(road) > 1]
    draft.roads += spurs(draft.roads, draft.layout, places)
    draft.rivers = downstream(chained(tidy(rivers, draft.layout, places, ())), draft)
    notes = {
        "Roads and rivers are drawn freehand, so their hexes are approximate.": roads or rivers,
        "A river flows toward the water or the river that it meets, else as it was drawn.": rivers,
        f"Left out: {count(unread, 'line')} not tagged road or river, or drawn at another map level.": unread,
        f"Left out: {count(len(located) - len(shown), 'mark')} placed at another map level.": len(shown) < len(located),
    }
    draft.warnings += [note for note, applies in notes.items() if applies]
    return draft
