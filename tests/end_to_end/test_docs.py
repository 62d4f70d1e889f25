"""Every curl and Python example in the docs is run. A `text` block after one holds lines that it must print."""

import re
import subprocess
import sys

import pytest

from service.hosting.settings import Settings
from tests.rules_page import page
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"```(?:sh\n(?=curl)|(python)\n)(.*?)```(?:\s*```text\n(.*?)```)?", re.DOTALL)
EXAMPLES = [pytest.param(*found, id=path.name) for path in PAGES for found in EXAMPLE.findall(path.read_text("utf-8"))]


@pytest.mark.parametrize(("python", "code", "shown"), EXAMPLES)
def test_an_example_prints_what_the_docs_show(server, python, code, shown):
    command = [sys.executable if python else "bash", "-c", code.replace("http://127.0.0.1:8000", server.url)]
    run = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)
    assert shown, "Show something of what the example prints."
    for piece in re.split("[\n…]", shown):
        assert piece in run.stdout


def test_the_rules_page_has_not_drifted():
    assert (ROOT / "docs/rules.md").read_text("utf-8") == page(), "Run make generated."


def test_links_lead_somewhere_and_every_setting_is_documented():
    for path in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", path.read_text("utf-8")):
            assert (path.parent / link).exists(), (path.name, link)
    deployment = (ROOT / "docs/deployment.md").read_text("utf-8")
    assert [name for name in vars(Settings()) if f"`HEXFARER_{name.upper()}`" not in deployment] == []
