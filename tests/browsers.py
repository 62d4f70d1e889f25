"""The system's own browser, for tests and benchmarks: Chromium, or with TEST_BROWSER=firefox, Firefox."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

IN_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"


def find_browser():
    names = ("firefox-esr", "firefox") if IN_FIREFOX else ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            yield playwright.firefox.launch(executable_path=find_browser(), channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=find_browser(), args=["--disable-background-networking"])
