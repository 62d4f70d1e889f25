"""Opens a .wxx file, which is gzipped XML, a piece at a time. Only what a map needs is kept."""

import gzip
import io
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from service.errors import TooLargeError, UnreadableError, check_limit, past_limit
from service.limits import LIMITS, MIB

_PARTS = {
    "gridandnumbering",
    "terrainmap",
    "maplayer",
    "tiles",
    "mapkey",
    "features",
    "extraTerrain",
    "labels",
    "shapes",
}
_TILE_TEXTS = {"terrainmap", "tilerow"}
_MOST_CHARACTERS = 1_000
"""Of a label or an attribute."""


class _Pruner:
    """Builds the tree without notes, styles and pictures. A label's text is all the text directly inside it."""

    def __init__(self) -> None:
        self._open: list[tuple[Element, list[str]]] = []
        self._root = Element("map")
        self._skipped_depth = self._tile_characters = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._skipped_depth or (len(self._open) == 1 and tag not in _PARTS) or len(self._open) > 4:
            self._skipped_depth += 1
            return
        element = Element(tag[:100], {name[:100]: value[:_MOST_CHARACTERS] for name, value in attributes.items()})
        if self._open:
            self._open[-1][0].append(element)
        else:
            self._root = element
        self._open.append((element, []))

    def data(self, text: str) -> None:
        if self._skipped_depth or not self._open:
            return
        element, pieces = self._open[-1]
        if element.tag in _TILE_TEXTS:
            self._tile_characters += len(text)
            check_limit(self._tile_characters, "characters of tiles", "map_tile_characters")
            pieces.append(text)
        elif element.tag == "label":
            pieces[:] = ["".join([*pieces, text]).lstrip()[:_MOST_CHARACTERS]]

    def end(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
        else:
            element, pieces = self._open.pop()
            element.text = "".join(pieces)

    def close(self) -> Element:
        return self._root


def _refuse_namespace(prefix: str | None, name: str | None) -> None:
    """A namespace's name is copied into every tag, so a long one makes a small file enormous."""
    if len(name or "") > 100:
        raise UnreadableError("The file declares a very long XML namespace, which no map needs.")


def _pieces(data: bytes) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            while piece := file.read(MIB):
                yield piece
    except (OSError, EOFError, zlib.error) as error:
        raise UnreadableError("This is not a whole .wxx file: those are gzipped. Check the format.") from error


def _check_size(data: bytes) -> None:
    size = marks = 0
    for piece in _pieces(data):
        size, marks = size + len(piece), marks + piece.count(b"<") + piece.count(b"=")
        if size > LIMITS.unzipped_map_bytes:
            raise TooLargeError(past_limit("bytes in the unzipped file", "unzipped_map_bytes"))
        check_limit(marks, "XML tags and attributes", "map_xml_tags_and_attributes")


def open_wxx(data: bytes) -> Element:
    _check_size(data)
    parser, fed = DefusedXMLParser(target=_Pruner(), forbid_dtd=True), 0
    parser.parser.StartNamespaceDeclHandler = _refuse_namespace
    try:
        for piece in _pieces(data):
            parser.feed(piece)
            fed += len(piece)
            # The parser reads an unfinished tag again with each piece, and no other thread runs meanwhile.
            check_limit(fed - parser.parser.CurrentByteIndex, "bytes in one XML tag", "map_xml_tag_bytes")
        return parser.close()
    except DefusedXmlException as error:
        raise UnreadableError("The file declares a document type or XML entities, which no map needs.") from error
    except (ParseError, LookupError, ValueError) as error:
        raise UnreadableError(f"The file's XML cannot be read: {str(error)[:100]}.") from error
