import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browsers import IN_FIREFOX, PATIENCE_MS, find_browser, launched
from tests.end_to_end.editor import Editor
from tests.end_to_end.foundry import World
from tests.end_to_end.roll20 import Chat
from tests.end_to_end.screen import Screen
from tests.support import running

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def _browser():
    """One for each test process. Tests reach it only through `new_page`, so that none can miss a page's error."""
    if not find_browser():
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("the browser is not on PATH")
    with launched() as started:
        yield started


@pytest.fixture
def new_page(_browser):
    """Makes pages that share no storage, with Playwright's options for a context. In any of them or a window beside
    it, a script error, a breach of the content policy or a hostile name that runs fails the test."""
    contexts, trouble = [], []

    def make(**options):
        permissions = [] if IN_FIREFOX else ["clipboard-read", "clipboard-write"]
        context = _browser.new_context(permissions=permissions, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(path=Path(__file__).with_name("seeded.js"))
        context.on("weberror", lambda error: trouble.append(error.error.stack or str(error.error)))
        context.on("console", lambda message: "Content Security" in message.text and trouble.append(message.text))
        contexts.append(context)
        return context.new_page()

    yield make
    hits = [hit for context in contexts for opened in context.pages if (hit := opened.evaluate("window.hit"))]
    for context in contexts:
        context.close()
    assert trouble == []
    assert hits == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def screen(page, server):
    return Screen(page, server.url)


@pytest.fixture
def editor(page, server):
    return Editor(page, server.url)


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


@pytest.fixture
def world(page, tabletop, server):
    return World(page, *tabletop).install(server).link()


@pytest.fixture
def chat(page, tabletop, server):
    page.clock.install(time=0)
    page.clock.pause_at(10)
    return Chat(page, tabletop[1], server)
