"""Calls the WSGI app of whichever commit is on the import path. As a program, it times the requests piped to it."""

import gc
import io
import pickle
import sys
import time
from functools import cache

from werkzeug.test import EnvironBuilder

from service.app import create_app


@cache
def _app():
    """With the collector as the server leaves it, or its full collections would swamp the larger timings."""
    gc.set_threshold(700, 10, 100)  # as the release's server does; this commit's app sets its own
    app = create_app()
    gc.freeze()
    return app


def request_to(path, data):
    """A function that makes the request, and gives the reply's bytes."""
    environ = EnvironBuilder(path, method="GET" if data is None else "POST", data=data).get_environ()
    app, statuses = _app(), []

    def call():
        reply = b"".join(app(environ | {"wsgi.input": io.BytesIO(data)}, lambda status, _: statuses.append(status)))
        assert statuses.pop() == "200 OK", (path, reply[:500])
        return reply

    return call


def main():
    while sys.stdin.buffer.peek(1):
        call = request_to(*pickle.load(sys.stdin.buffer))
        began = time.perf_counter()
        reply = call()
        pickle.dump((1000 * (time.perf_counter() - began), reply), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
