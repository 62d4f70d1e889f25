"""Times the same request on this checkout and on release 1.0.0, which is taken from git's history."""

import atexit
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.benchmarks.timing import encoded, in_rounds
from tests.support import ROOT

RELEASE = "5c901b5"


@cache
def released_folder():
    folder = Path(tempfile.mkdtemp(prefix="hexfarer-release-"))
    atexit.register(shutil.rmtree, folder)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", RELEASE, "service"])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


@cache
def _clock(folder):
    """A process for each commit, so that the two run alike. It ends when this one does."""
    command = [sys.executable, "-P", Path(__file__).with_name("app_clock.py")]
    environ = os.environ | {"PYTHONPATH": str(folder), "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environ)


def _once(folder, path, data):
    clock = _clock(folder)
    pickle.dump((path, data), clock.stdin)
    clock.stdin.flush()
    return pickle.load(clock.stdout)


def released_reply(path, body):
    """The release's reply as bytes, to check that the two do the same work."""
    return _once(released_folder(), path, encoded(body))[1]


def now_and_released(path, body, seconds=1.0):
    """The milliseconds in the app, on this checkout and on the release, by turns."""
    data = encoded(body)
    return in_rounds([lambda at=at: _once(at, path, data)[0] for at in (ROOT, released_folder())], seconds)
