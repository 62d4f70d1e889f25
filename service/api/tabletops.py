"""The Foundry and Roll20 clients, served with this service's address written into them."""

import io
import re
import zipfile
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import orjson
from flask import Flask, Response

from service import __version__
from service.api.pages import WEB, public_address
from service.hosting.settings import Settings

_SERVICE_URL = "http://hexfarer.invalid"
"""Stands for the service's address in the clients' files."""
_PASTED_MACROS = {
    "weather": ("weather", '{ climate: "temperate", season: "spring" }'),
    "hex-cost": ("movement/cost", '{ party: [{ speed_inches: 9 }], legs: [{ terrain: "forest" }] }'),
    "stability": ("boats/stability", '{ boat: { vessel: "canoe", rowers: 3 }, conditions: ["heavy_rain"] }'),
}


def _filled(path: Path, address: str) -> str:
    host = urlsplit(address).hostname or ""
    marks = {_SERVICE_URL: address, "hexfarer.invalid": host, "0.0.0-version": __version__}
    return re.sub("|".join(map(re.escape, marks)), lambda mark: marks[mark[0]], path.read_text("utf-8"))


def _for_this_service(body: str | bytes, media_type: str) -> Response:
    """Never cached, so that one caller's Host cannot reach another."""
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=media_type)


def _client_file(settings: Settings, name: str, media_type: str) -> Response:
    return _for_this_service(_filled(WEB / name, public_address(settings)), f"{media_type}; charset=utf-8")


def _foundry_zip(settings: Settings) -> Response:
    address, archive = public_address(settings), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as module:
        for path in [*sorted((WEB / "foundry").iterdir()), WEB / "screen/client.js"]:
            entry = zipfile.ZipInfo(f"hexfarer/{path.name}")
            entry.external_attr = 0o644 << 16
            module.writestr(entry, _filled(path, address))
    return _for_this_service(archive.getvalue(), "application/zip")


def _macros(settings: Settings) -> Response:
    address = public_address(settings)
    template = _filled(WEB / "foundry-macro.js", address)
    pasted = {
        name: template.replace("v1/example", f"v1/{path}").replace("{ example: true }", fields)
        for name, (path, fields) in _PASTED_MACROS.items()
    }
    lines = (WEB / "roll20/macros.txt").read_text("utf-8").splitlines()
    macros = {"address": address, "foundry": pasted, "roll20": {line.split()[3]: line for line in lines}}
    return _for_this_service(orjson.dumps(macros), "application/json")


def register(app: Flask, settings: Settings) -> None:
    views = {
        "/macros.json": partial(_macros, settings),
        "/foundry/module.json": partial(_client_file, settings, "foundry/module.json", "application/json"),
        "/foundry/module.zip": partial(_foundry_zip, settings),
        "/roll20/hexfarer.user.js": partial(_client_file, settings, "roll20/hexfarer.user.js", "text/javascript"),
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view)  # type: ignore[arg-type]
