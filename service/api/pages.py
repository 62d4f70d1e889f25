"""What is served outside the contract: the screen, the API's pages and metrics."""

from functools import lru_cache, partial
from importlib.resources import files
from pathlib import Path

from flask import Flask, Response, redirect, request, send_from_directory
from werkzeug.exceptions import BadRequest
from werkzeug.http import generate_etag

from service.api.linking import linked
from service.hosting import telemetry
from service.hosting.settings import Settings, is_host

WEB = Path(__file__).parent.parent / "web"
_SWAGGER = str(files("flask_swagger_ui") / "dist")


def public_address(settings: Settings) -> str:
    """Where clients should call. Without a setting it is the Host, which must be nothing but a host."""
    if settings.public_url:
        return settings.public_url
    if not is_host(host := request.headers.get("Host", "")):
        raise BadRequest("The Host header is not a host name. Set HEXFARER_PUBLIC_URL if a proxy changes it.")
    return f"{'https' if request.headers.get('X-Forwarded-Proto') == 'https' else 'http'}://{host}"


@lru_cache(maxsize=2)
def _linked_and_tag(name: str, dates: tuple[float, ...]) -> tuple[bytes, str]:
    """`dates` is only for the cache, so that an edit shows with no restart."""
    script = linked(WEB / "screen" / name).encode()
    return script, generate_etag(script)


def _script(name: str) -> Response:
    script, tag = _linked_and_tag(name, tuple(path.lstat().st_mtime for path in WEB.rglob("*.js")))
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
