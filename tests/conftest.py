import gc
import os
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

# As in the server, and before numpy is loaded. More threads only spin, on cores that other tests need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tests.support import running

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of browsers and servers spend part of their time waiting."""
    return os.cpu_count() + 1


def pytest_itemcollected(item):
    if "_browser" in item.fixturenames:
        item.add_marker("browser")


def pytest_collection_finish():
    gc.freeze()  # or every full collection of garbage would look through all the modules and tests


@pytest.fixture(autouse=True)
def same_made_up_seeds(monkeypatch):
    """A request with no seed to the app in this process gets the same one in every run."""
    chance = Random(0)
    seeded = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    monkeypatch.setattr("service.api.calculation.secrets", seeded)


@pytest.fixture(scope="session")
def server():
    """Real gunicorn with default settings."""
    with running() as started:
        yield started
