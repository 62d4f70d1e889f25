"""The Flask application."""

from flask import Flask

from service.api import effort, guard, pages, problems
from service.api.registry import ENDPOINTS
from service.settings import Settings


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings()
    app = Flask("hexfarer", static_folder=None)
    app.url_map.merge_slashes = False
    for endpoint in ENDPOINTS:
        rule = endpoint.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, endpoint.operation_id, endpoint.respond, methods=[endpoint.method])
    pages.register(app, settings)
    problems.register(app)
    guard.register(app, settings)
    app.register_error_handler(effort.NeedsThreadError, effort.step_aside)
    return app
