"""What is served outside the contract: the screen, the API's pages, metrics, and the tabletops' clients."""

import io
import re
import zipfile
from functools import partial
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

import orjson
from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import BadRequest

from service import __version__, telemetry
from service.api.effort import claim
from service.settings import HOST, Settings

WEB = Path(__file__).parent.parent / "web"
_SWAGGER = str(files("flask_swagger_ui") / "dist")
_SERVICE_URL = "http://hexfarer.invalid"
"""Stands for the service's address in the clients' files."""
_PASTED_MACROS = {
    "weather": ("weather", '{ climate: "temperate", season: "spring" }'),
    "hex-cost": ("movement/cost", '{ party: [{ speed_inches: 9 }], legs: [{ terrain: "forest" }] }'),
    "stability": ("boats/stability", '{ boat: { vessel: "canoe", rowers: 3 }, conditions: ["heavy_rain"] }'),
}


def _contract() -> Response:
    from service.api.contract import contract_yaml  # only this page needs apispec and YAML, so start-up skips them

    claim(0 if contract_yaml.cache_info().currsize else 50)
    return Response(contract_yaml(), content_type="application/yaml; charset=utf-8")


def _metrics() -> Response:
    claim(10)
    return Response(telemetry.exposition(), content_type=telemetry.MEDIA_TYPE)


def _address(settings: Settings) -> str:
    """Where clients should call. Without a setting it is the Host, which must be nothing but a host."""
    if settings.public_url:
        return settings.public_url
    if not re.fullmatch(HOST, host := request.headers.get("Host", "")):
        raise BadRequest("The Host header is not a host name. Set HEXFARER_PUBLIC_URL if a proxy changes it.")
    return f"{'https' if request.headers.get('X-Forwarded-Proto') == 'https' else 'http'}://{host}"


def _filled(path: Path, address: str) -> str:
    host = urlsplit(address).hostname or ""
    marks = {_SERVICE_URL: address, "hexfarer.invalid": host, "0.0.0-version": __version__}
    return re.sub("|".join(map(re.escape, marks)), lambda mark: marks[mark[0]], path.read_text("utf-8"))


def _for_this_service(body: str | bytes, media_type: str) -> Response:
    """Never cached, so that one caller's Host cannot reach another."""
    return Response(body, headers={"Cache-Control": "no-store"}, content_type=media_type)


def _client_file(settings: Settings, name: str, media_type: str) -> Response:
    return _for_this_service(_filled(WEB / name, _address(settings)), f"{media_type}; charset=utf-8")


def _foundry_zip(settings: Settings) -> Response:
    address, archive = _address(settings), io.BytesIO()
    with zipfile.ZipFile(archive, "w") as module:
        for path in [*sorted((WEB / "foundry").iterdir()), WEB / "screen/client.js"]:
            entry = zipfile.ZipInfo(f"hexfarer/{path.name}")
            entry.external_attr = 0o644 << 16
            module.writestr(entry, _filled(path, address))
    return _for_this_service(archive.getvalue(), "application/zip")


def _macros(settings: Settings) -> Response:
    address = _address(settings)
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
        "/": partial(send_from_directory, WEB / "screen", "index.html"),
        "/screen/terrain.json": partial(send_from_directory, WEB.parent / "render", "terrain.json"),
        "/screen/<name>": lambda name: send_from_directory(WEB / "screen", name),
        "/docs": partial(send_from_directory, WEB / "docs", "index.html"),
        "/docs/start.js": partial(send_from_directory, WEB / "docs", "start.js"),
        "/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>": lambda name: send_from_directory(_SWAGGER, name),
        "/openapi.yaml": _contract,
        "/metrics": _metrics,
        "/macros.json": partial(_macros, settings),
        "/foundry/module.json": partial(_client_file, settings, "foundry/module.json", "application/json"),
        "/foundry/module.zip": partial(_foundry_zip, settings),
        "/roll20/hexfarer.user.js": partial(_client_file, settings, "roll20/hexfarer.user.js", "text/javascript"),
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view)  # type: ignore[arg-type]
