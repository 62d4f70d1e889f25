"""The modules of the screen, and those of the userscript, are served as one script."""

import os
import shutil

import pytest

from service.api.linking import linked
from service.api.pages import WEB
from tests.browsers import until
from tests.support import client


def link(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    return linked(folder / "main.js")


def test_each_module_runs_once_after_those_it_imports_and_keeps_its_own_names(page, tmp_path):
    script = link(
        tmp_path,
        main='import * as left from "./left.js";\nimport {\n  ran,\n} from "./base.js";\n'
        'const name = "main";\nwindow.order = [...ran, left.own(), name];',
        left='import { ran } from "./base.js";\nconst name = "left";\nexport function own() { return name; }',
        base='export const ran = [];\nran.push("base"); // with no end of line',
    )
    page.add_script_tag(content=script, type="module")
    until(page, "() => window.order")
    assert page.evaluate("order") == ["base", "left", "main"]


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        ("export const two = 2;", "main.js imports one, which other.js does not export"),
        ('import * as main from "./main.js";', "in a circle: main.js, other.js, main.js"),
        ("export let one = 1;", "other.js has a form that cannot be linked: export let"),
        ('import { one as two } from "./third.js";', "other.js has a form that cannot be linked: import"),
        ('import "./third.js";', "other.js has a form that cannot be linked: import"),
    ],
)
def test_what_would_not_run_as_written_is_refused(tmp_path, other, reason):
    with pytest.raises(ImportError, match=reason):
        link(tmp_path, main='import { one } from "./other.js";', other=other, third="export const one = 1;")


@pytest.mark.parametrize("path", ["/screen/main.js", "/screen/players.js"])
def test_a_browser_keeps_its_copy_until_a_module_is_edited(path, tmp_path, monkeypatch):
    web = shutil.copytree(WEB, tmp_path / "web")
    monkeypatch.setattr("service.api.pages.WEB", web)
    first = client.get(path)
    assert first.headers["Cache-Control"] == "no-cache"
    kept = {"If-None-Match": first.headers["ETag"]}
    assert client.get(path, headers=kept).status_code == 304
    with (web / "screen/dom.js").open("a") as module:
        module.write("// Edited.\n")
    os.utime(web / "screen/dom.js", (0, 0))  # as a copy may keep an older date
    (web / "screen/.#dom.js").symlink_to("an editor's lock")
    assert "// Edited." in client.get(path, headers=kept).text


def test_the_userscript_has_one_header_and_leaves_no_name_in_roll20s_page(chat):
    chat.page.goto(f"{chat.site}/roll20.html")
    names = "Object.keys(window)"
    before, script = chat.page.evaluate(names), client.get("/roll20/hexfarer.user.js").text
    chat.page.add_script_tag(content=script)
    assert chat.page.evaluate(names) == before
    assert script.startswith("// ==UserScript==\n")
    assert script.count("==UserScript==") == 1
