"""What stands around every request: API keys, CORS and security headers."""

import hashlib
import hmac
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from service.hosting.exchange import REFUSAL, ROUTE
from service.hosting.settings import Settings

Headers = list[tuple[str, str]]

_KEYED_PATHS = ("v1/", "metrics")
_NOTHING_ACTIVE = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_OWN_FILES = "script-src 'self'; style-src 'self'; connect-src 'self' data: blob:; img-src 'self' data: blob:"
_DATA_HEADERS = [("X-Content-Type-Options", "nosniff")]
_DOCUMENT_HEADERS = [*_DATA_HEADERS, ("Referrer-Policy", "no-referrer"), ("X-Frame-Options", "DENY")]
_HEADERS_BY_TYPE = {
    "text/html": [*_DOCUMENT_HEADERS, ("Content-Security-Policy", f"{_NOTHING_ACTIVE}; {_OWN_FILES}")],
    "image/svg+xml": [*_DOCUMENT_HEADERS, ("Content-Security-Policy", _NOTHING_ACTIVE)],
}
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, X-Request-Id"),
    ("Access-Control-Allow-Private-Network", "true"),
    ("Access-Control-Max-Age", "7200"),
]


def _digest(key: str) -> bytes:
    """Digests are compared, so that the time taken tells nothing of a key's length either."""
    return hashlib.sha256(key.encode()).digest()


def _check_key(environ: WSGIEnvironment, digests: list[bytes]) -> None:
    if environ["REQUEST_METHOD"] != "OPTIONS" and environ["PATH_INFO"].lstrip("/").startswith(_KEYED_PATHS):
        scheme, _, key = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        sent = _digest(key.strip() if scheme.lower() == "bearer" else "")
        if not sum(hmac.compare_digest(sent, digest) for digest in digests):
            message = "That key is not right." if key else "This service needs a key, as Authorization: Bearer KEY."
            environ[REFUSAL] = Unauthorized(message, www_authenticate=WWWAuthenticate("bearer"))


def _admit() -> None:
    request.environ[ROUTE] = request.url_rule and request.url_rule.rule
    if REFUSAL in request.environ:
        raise request.environ.pop(REFUSAL)  # held in a variable, it would keep its whole request from being freed


def _cors(environ: WSGIEnvironment, origins: frozenset[str]) -> Headers:
    origin = environ.get("HTTP_ORIGIN")
    headers = [] if "*" in origins else [("Vary", "Origin")]
    if "*" in origins or origin in origins:
        headers.append(("Access-Control-Allow-Origin", "*" if "*" in origins else str(origin)))
        if environ["REQUEST_METHOD"] == "OPTIONS":
            headers += _PREFLIGHT
        elif origin:
            headers.append(("Access-Control-Expose-Headers", "Retry-After, X-Request-Id"))
    return headers


def _guarded(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Outside Flask, so that no reply, however it came about, goes without its headers."""
    digests, origins = list(map(_digest, settings.api_keys)), settings.cors_origins

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, *error: Any) -> Any:
            safety = _HEADERS_BY_TYPE.get(dict(headers).get("Content-Type", "").partition(";")[0], _DATA_HEADERS)
            return start_response(status, headers + safety + _cors(environ, origins), *error)

        if digests:
            _check_key(environ, digests)
        return app(environ, start)

    return guarded


def register(app: Flask, settings: Settings) -> None:
    app.before_request(_admit)
    app.wsgi_app = _guarded(app.wsgi_app, settings)  # type: ignore[method-assign,assignment]
