"""Middleware that answers the endpoints with fixed paths. Flask's routing and contexts can be a third of their time."""

from collections.abc import Iterable, Sequence
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from service.api.endpoint import Endpoint
from service.hosting.exchange import REFUSAL, ROUTE


def register(app: Flask, endpoints: Sequence[Endpoint]) -> None:
    fixed = {(each.method, each.path): each for each in endpoints if "{" not in each.path}
    through_flask = app.wsgi_app

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        endpoint = fixed.get((environ["REQUEST_METHOD"], environ["PATH_INFO"]))
        if not endpoint or REFUSAL in environ:
            return through_flask(environ, start_response)
        try:
            content = endpoint.content(environ, {})
        except Exception as error:  # Flask words every refusal, and logs every mistake
            environ[REFUSAL] = error
            return through_flask(environ, start_response)
        environ[ROUTE] = endpoint.path
        start_response("200 OK", [("Content-Type", endpoint.media_type), ("Content-Length", str(len(content)))])
        return [content]

    app.wsgi_app = answer  # type: ignore[method-assign]
