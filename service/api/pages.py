"""What is served outside the contract: the screen, the API's pages and metrics."""

import posixpath
import re
from functools import lru_cache, partial
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, redirect, request, send_from_directory
from werkzeug.exceptions import BadRequest
from werkzeug.http import generate_etag

from service.hosting import telemetry
from service.hosting.settings import Settings, is_host

WEB = Path(__file__).parent.parent / "web"
_SWAGGER = str(files("flask_swagger_ui") / "dist")
_IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{\s*\w+(?:,\s*\w+)*,?\s*\})) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function\*?|async function) (\w+))", re.MULTILINE)


def public_address(settings: Settings) -> str:
    """Where clients should call. Without a setting it is the Host, which must be nothing but a host."""
    if settings.public_url:
        return settings.public_url
    if not is_host(host := request.headers.get("Host", "")):
        raise BadRequest("The Host header is not a host name. Set HEXFARER_PUBLIC_URL if a proxy changes it.")
    return f"{'https' if request.headers.get('X-Forwarded-Proto') == 'https' else 'http'}://{host}"


def linked(entry: Path) -> str:
    """A module and all that it imports as one script, since a request for each is most of a page's time to open.

    Each is a block, run in the order that a browser would run it. It leaves its exports in the global `modules`, under
    its path from the entry's folder. `import.meta` is the entry's. A circle of imports is refused, and so is any form
    of import or export that the two patterns miss.
    """
    exports: dict[str, list[str]] = {}
    blocks = ["const modules = (globalThis.modules = {});\n"]

    def add(path: str, importers: list[str]) -> None:
        def taken(statement: re.Match[str]) -> str:
            whole, names, relative = statement.groups()
            other = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if other not in exports:
                add(other, [*importers, path])
            if missing := set(re.findall(r"\w+", names or "")) - set(exports[other]):
                raise ImportError(f"{path} imports {min(missing)}, which {other} does not export.")
            return f'const {whole or names} = modules["{other}"];'

        if path in importers:
            raise ImportError(f"These import each other in a circle: {', '.join([*importers, path])}.")
        source = _IMPORT.sub(taken, (entry.parent / path).read_text("utf-8"))
        exports[path] = sorted(name for _, name in _EXPORT.findall(source))
        source = _EXPORT.sub(r"\1", source)
        if other_form := re.search(r"^(import|export) .*", source, re.MULTILINE):
            raise ImportError(f"{path} has a form that cannot be linked: {other_form[0]}")
        blocks.append(f'{{ // {path}\n{source}modules["{path}"] = {{ {", ".join(exports[path])} }};\n}}\n')

    add(entry.name, [])
    return "\n".join(blocks)


@lru_cache(maxsize=2)
def _linked_and_tag(name: str, last_edit: float) -> tuple[bytes, str]:
    """`last_edit` is only for the cache, so that an edit shows with no restart."""
    script = linked(WEB / "screen" / name).encode()
    return script, generate_etag(script)


def _script(name: str) -> Response:
    script, tag = _linked_and_tag(name, max(path.stat().st_mtime for path in WEB.rglob("*.js")))
    response = Response(script, headers={"Cache-Control": "no-cache"}, mimetype="text/javascript")
    response.set_etag(tag)
    response.make_conditional(request)
    return response


def _contract(settings: Settings) -> Response:
    from service.api.contract import contract_yaml  # only this page needs apispec and YAML, so start-up skips them

    return Response(contract_yaml(settings.public_url), content_type="application/yaml; charset=utf-8")


def _metrics() -> Response:
    return Response(telemetry.exposition(), content_type=telemetry.MEDIA_TYPE)


def register(app: Flask, settings: Settings) -> None:
    views = {
        "/": partial(send_from_directory, WEB / "screen", "index.html"),
        "/screen/<any('main.js', 'players.js'):name>": _script,
        "/screen/<path:name>": lambda name: send_from_directory(WEB / "screen", name),
        "/docs": partial(send_from_directory, WEB / "docs", "index.html"),
        "/docs/": partial(redirect, "../docs"),
        "/docs/start.js": partial(send_from_directory, WEB / "docs", "start.js"),
        "/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>": lambda name: send_from_directory(_SWAGGER, name),
        "/openapi.yaml": partial(_contract, settings),
        "/metrics": _metrics,
    }
    for path, view in views.items():
        app.add_url_rule(path, path, view)  # type: ignore[arg-type]
