"""Importing maps."""

from typing import Any, get_args

from marshmallow import ValidationError

from service.api.endpoint import Upload
from service.api.fields import (
    Describe,
    JsonSchema,
    Name,
    Text,
)
from service.api.hexmap import map_terrain
from service.api.shape import Shape
from service.maps.grid import LAYOUTS
from service.maps.hexmap import OFF_MAP
from service.maps.importing import Format, import_map
from service.words import quoted


class Readings(Text):
    """`word:terrain` pairs in a query."""

    _terrain = map_terrain(OFF_MAP)

    def read(self, value: Any) -> Any:
        pairs = [pair.rpartition(":") for pair in str(value).split(",")]
        if wrong := next((pair for pair in pairs if not pair[0]), None):
            raise ValidationError(f"Must be word:terrain pairs such as fin:sea,coast:open; {quoted(wrong[2])} is not.")
        return {word.strip(): self._terrain.read(terrain) for word, _, terrain in pairs}

    def json_schema(self, describe: Describe) -> JsonSchema:
        return {"type": "string"}


class ImportQuery(Shape):
    builds = False
    format = Name(get_args(Format), required=True, aliases={"wxx": "worldographer"})
    layout = Name(LAYOUTS, "For `csv` only. The default is `even-q`.")
    terrain_words = Readings(
        f"How to read some words, as in `fin:sea,coast:open`. A word may also be `{OFF_MAP}`, to keep routes out."
    )


ENDPOINTS = [
    Upload(
        "/v1/maps",
        "import_map",
        "Import a map",
        import_map,
        ImportQuery(),
        {"format": "text-mapper"},
        "Reads a Text Mapper, Worldographer or CSV file, sent as the body, and says how each terrain word was read.",
        body_limit="map_body_bytes",
        example_file='0101 fields village "Threshold"\n0201 forest\n0301 hills keep "Highforge"\n0101-0301 road\n',
    ),
]
