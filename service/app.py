"""The Flask application."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from flask import Flask, Request
from werkzeug.routing import Map, MapAdapter

from service.api import effort, guard, pages, problems, tabletops
from service.api.registry import ENDPOINTS
from service.settings import Settings


@lru_cache(maxsize=128)
def _adapter(routes: Map, path: str, method: str) -> MapAdapter:
    """It keeps its match, since Werkzeug's matcher leaves cycles behind whose collection shows in the p99."""
    adapter = MapAdapter(routes, "hexfarer", "/", "", "http", path, method)
    adapter.match = cache(adapter.match)  # type: ignore[method-assign]
    return adapter


class _Service(Flask):
    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view is a coroutine."""
        return func

    def create_url_adapter(self, request: Request | None) -> MapAdapter:
        """Routes depend on path and method alone. Flask's own reading of the Host is a twentieth of a small request."""
        path, method = (request.path, request.method) if request else ("/", "GET")
        return _adapter(self.url_map, path, method)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings()
    app = _Service("hexfarer", static_folder=None)
    app.url_map.merge_slashes = False
    for endpoint in ENDPOINTS:
        rule = endpoint.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint.operation_id, endpoint.respond, methods=[endpoint.method])
    pages.register(app)
    tabletops.register(app, settings)
    problems.register(app)
    guard.register(app, settings)
    app.register_error_handler(effort.NeedsThreadError, effort.step_aside)
    return app
