"""The Flask application."""

import gc
from functools import cache, lru_cache

from flask import Flask, Request
from werkzeug.routing import Map, MapAdapter

from service.api import guard, pages, problems, tabletops
from service.api.registry import ENDPOINTS
from service.errors import past_limit
from service.hosting.gateway import Site, Terms
from service.hosting.settings import Settings
from service.limits import LIMITS

_LISTS_BETWEEN_COLLECTIONS = 50_000
"""A large map is as many small lists, and looking among them for cycles every 700 doubles the time to read it."""


@lru_cache(maxsize=128)
def _adapter(routes: Map, path: str, method: str) -> MapAdapter:
    """It keeps its match, which with the binding that it saves is a tenth of a small request."""
    adapter = MapAdapter(routes, "hexfarer", "/", "", "http", path, method)
    adapter.match = cache(adapter.match)  # type: ignore[method-assign]
    return adapter


class _Service(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter:
        """Routes depend on path and method alone."""
        path, method = (request.path, request.method) if request else ("/", "GET")
        return _adapter(self.url_map, path, method)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings()
    gc.set_threshold(_LISTS_BETWEEN_COLLECTIONS)
    app = _Service("hexfarer", static_folder=None)
    app.url_map.merge_slashes = False
    for endpoint in ENDPOINTS:
        rule = endpoint.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint.operation_id, endpoint.respond, methods=[endpoint.method])
    pages.register(app, settings)
    tabletops.register(app, settings)
    problems.register(app)
    guard.register(app, settings)
    return app


def _terms(body_limit: str = "body_bytes", quick: bool = False) -> Terms:
    return Terms(getattr(LIMITS, body_limit), past_limit("bytes in the body", body_limit), quick)


def create_site(settings: Settings) -> Site:
    paths = {endpoint.path: _terms(endpoint.body_limit, quick=not endpoint.slow) for endpoint in ENDPOINTS}
    return Site(create_app(settings), paths | {"/metrics": _terms(quick=True)}, _terms())
