"""A file in any supported format, to a map."""

from collections.abc import Mapping
from typing import Literal

from service.errors import InputError, UnreadableError
from service.maps.draft import ImportedMap
from service.maps.grid import LAYOUTS, LayoutName
from service.maps.spreadsheet import read_spreadsheet
from service.maps.text_mapper import read_text_mapper
from service.maps.worldographer import read_worldographer

Format = Literal["text-mapper", "worldographer", "csv"]


def import_map(
    body: bytes, format: Format, layout: LayoutName | None = None, terrain_words: Mapping[str, str] | None = None
) -> ImportedMap:
    if not body.strip():
        raise UnreadableError("The body is empty. Send the file itself, as with curl --data-binary @FILE.")
    if format == "csv":
        return read_spreadsheet(body, LAYOUTS[layout or "even-q"], terrain_words or {}).finish()
    if layout:
        raise InputError(f"A {format} file states its own layout; only csv takes this.", "/layout")
    read = read_text_mapper if format == "text-mapper" else read_worldographer
    return read(body, terrain_words or {}).finish()
