"""Which kind of picture a file is, from its first bytes."""

import re

READABLE = ("PNG", "JPEG", "WebP")
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\x00\x00\x00\x00",
    "TIFF": rb"II\*\x00|MM\x00\*",
    "HEIC": rb"....ftyp(hei[cx]|mif1)",
    "AVIF": rb"....ftypavi[fs]",
}


def picture_kind(data: bytes) -> str | None:
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
