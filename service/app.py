"""The Flask application."""

from flask import Flask, Request
from werkzeug.routing import MapAdapter

from service.api import effort, guard, pages, problems
from service.api.registry import ENDPOINTS
from service.settings import Settings


class _Service(Flask):
    def create_url_adapter(self, request: Request | None) -> MapAdapter:
        """Routes depend on path and method alone. Flask's own reading of the Host is a twentieth of a small request."""
        path, method = (request.path, request.method) if request else ("/", "GET")
        return MapAdapter(self.url_map, "hexfarer", "/", "", "http", path, method)


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings()
    app = _Service("hexfarer", static_folder=None)
    app.url_map.merge_slashes = False
    for endpoint in ENDPOINTS:
        rule = endpoint.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint.operation_id, endpoint.respond, methods=[endpoint.method])
    pages.register(app, settings)
    problems.register(app)
    guard.register(app, settings)
    app.register_error_handler(effort.NeedsThreadError, effort.step_aside)
    return app
