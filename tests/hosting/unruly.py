"""The service with some more paths, whose cost a test can name. As a program, it serves them."""

import os
import signal
import sys
import time
from itertools import count

from service.hosting.server import Server
from service.hosting.settings import read_settings

UNRULY = (sys.executable, "-m", "tests.hosting.unruly")
FOREVER = 50
"""Seconds: longer than any test waits."""


def spin(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
    return str(os.getpid())


def until_there_is(path):
    while not os.path.exists(path):
        spin(0.01)
    return path


def grow(mib):
    kept = b"x" * int(mib * 2**20)
    return spin(FOREVER) + str(len(kept))


def load_site(settings):
    from flask import request

    from service.app import create_site
    from service.hosting.gateway import Terms

    site = create_site(settings)
    turns = count()
    views = {
        "/spin": spin,
        "/said-to-be-quick": spin,
        "/count-on-the-loop": lambda seconds: spin(seconds) and str(next(turns)),
        "/grow": grow,
        "/reply": lambda mib: bytes(int(mib * 2**20)),
        "/die": lambda _: os.kill(os.getpid(), signal.SIGKILL),
    }
    for path, view in views.items():
        site.app.add_url_rule(path, path, lambda view=view: view(float(request.get_data())), methods=["POST"])
    site.app.add_url_rule("/until-there-is", "until", lambda: until_there_is(request.get_data()), methods=["POST"])
    site.paths["/said-to-be-quick"] = site.paths["/count-on-the-loop"] = Terms(quick=True)
    return site


if __name__ == "__main__":
    chosen = read_settings(os.environ)
    Server(chosen, lambda: load_site(chosen)).run()
