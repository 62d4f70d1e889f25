import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support import running


@pytest.fixture(scope="module")
def browser():
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("no chromium or google-chrome on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-background-networking"])


@pytest.fixture
def page(browser):
    """A fresh page. A script error, a breach of the content policy or a hostile name that runs fails the test."""
    context, trouble = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []
    context.set_default_timeout(15_000)
    opened = context.new_page()
    opened.on("pageerror", lambda error: trouble.append(str(error)))
    opened.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
    yield opened
    assert (trouble, opened.evaluate("window.hit")) == ([], None)
    context.close()


@pytest.fixture(scope="module")
def locked_server():
    with running(api_keys="sesame") as started:
        yield started


@pytest.fixture
def tabletop(tmp_path):
    """The stand-ins, served at an origin of their own. Gives the folder and its URL."""
    folder = shutil.copytree(Path(__file__).with_name("stand_ins"), tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        threading.Thread(target=site.serve_forever, args=(0.02,)).start()
        yield folder, f"http://127.0.0.1:{site.server_port}"
        site.shutdown()
