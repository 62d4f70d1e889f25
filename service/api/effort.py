"""How a view tells the server that it needs more time than it has been allowed.

The server first calls the app on its event loop, with a small allowance in the environ. A view that expects to take
longer stops before the work, and the server calls the app again in a thread.
"""

from flask import Response, request

ALLOWED_MS = "hexfarer.allowed_ms"
NEEDED_MS = "hexfarer.needed_ms"
REFUSAL = "hexfarer.refusal"
"""An error that the server wants the app to answer with, so that it has the usual form and headers."""
ROUTE = "hexfarer.route"


class NeedsThreadError(Exception):
    pass


def claim(milliseconds: float) -> None:
    """Go on only if work of about this length is allowed here."""
    if milliseconds and milliseconds > request.environ.get(ALLOWED_MS, milliseconds):
        request.environ[NEEDED_MS] = milliseconds
        raise NeedsThreadError


def step_aside(error: NeedsThreadError) -> Response:
    return Response(status=503)
