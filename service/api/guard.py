"""What stands around every request: API keys, CORS and security headers."""

import hashlib
import hmac
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from service.hosting.exchange import REFUSAL, ROUTE
from service.hosting.settings import Settings

Headers = list[tuple[str, str]]

_KEYED_PATHS = ("/v1/", "/metrics")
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


def _admit(keys: Iterable[str]) -> Callable[[], None]:
    digests = list(map(_digest, keys))

    def admit() -> None:
        incoming = request._get_current_object()  # type: ignore[attr-defined]
        incoming.environ[ROUTE] = incoming.url_rule and incoming.url_rule.rule
        if digests and incoming.method != "OPTIONS" and incoming.path.startswith(_KEYED_PATHS):
            scheme, _, key = incoming.environ.get("HTTP_AUTHORIZATION", "").partition(" ")
            sent = _digest(key.strip() if scheme.lower() == "bearer" else "")
            if not sum(hmac.compare_digest(sent, digest) for digest in digests):
                message = "That key is not right." if key else "This service needs a key, as Authorization: Bearer KEY."
                raise Unauthorized(message, www_authenticate=WWWAuthenticate("bearer"))
        if refusal := incoming.environ.get(REFUSAL):
            raise refusal

    return admit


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


def _with_headers(app: WSGIApplication, origins: frozenset[str]) -> WSGIApplication:
    """Outside Flask, so that no reply, however it came about, goes without them."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, *error: Any) -> Any:
            safety = _HEADERS_BY_TYPE.get(dict(headers).get("Content-Type", "").partition(";")[0], _DATA_HEADERS)
            return start_response(status, headers + safety + _cors(environ, origins), *error)

        return app(environ, start)

    return guarded


def register(app: Flask, settings: Settings) -> None:
    app.before_request(_admit(settings.api_keys))
    app.wsgi_app = _with_headers(app.wsgi_app, settings.cors_origins)  # type: ignore[method-assign,assignment]
