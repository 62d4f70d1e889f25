"""The system's own browser, for tests and benchmarks: Chromium, or with TEST_BROWSER=firefox, Firefox."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import eventually

IN_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"
PATIENCE_MS = 15_000
FIREFOXES = ("firefox-esr", "firefox")
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The shell comes first, since it opens a page in a third of the time."""


def find_browser():
    names = FIREFOXES if IN_FIREFOX else CHROMIUMS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        if IN_FIREFOX:
            firefox = playwright.firefox.launch(
                executable_path=find_browser(), channel="moz-firefox", downloads_path=folder
            )
            firefox.downloads = Path(folder)
            yield firefox
        else:
            yield playwright.chromium.launch(executable_path=find_browser(), args=["--disable-background-networking"])


def until(page, condition, value=None):
    """Waits for a script's function to hold of a value. Playwright's own waits look again at longer and longer
    intervals, and `wait_for_function` first sends the page a large script."""
    script = f"""async (value) => {{
        for (const deadline = performance.now() + {PATIENCE_MS}; !({condition})(value); ) {{
            if (performance.now() > deadline) throw new Error(`It never held of ${{value}}: ${{{condition}}}`);
            await new Promise((done) => setTimeout(done, 10));
        }}
    }}"""
    page.evaluate(script, value)


def downloaded(page, act):
    """The file that `act` makes the page save. Firefox does not tell Playwright, so its folder is watched."""
    if not IN_FIREFOX:
        with page.expect_download() as saving:
            act()
        return Path(saving.value.path()).read_bytes()
    folder = page.context.browser.downloads
    act()
    [file] = eventually(lambda: [one for one in folder.iterdir() if one.suffix != ".part" and one.stat().st_size])
    contents = file.read_bytes()
    file.unlink()
    return contents
