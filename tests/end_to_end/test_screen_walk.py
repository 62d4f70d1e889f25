"""A seeded random walk over all the screen's controls. WALK_STEPS and WALK_SEED make it longer, or another."""

import json
import os
import re
from random import Random

import pytest

from tests.browsers import IN_FIREFOX
from tests.end_to_end.screen import CANOE, FOREST, SPRING, VALE, Screen, vale

STEPS, SEED = int(os.environ.get("WALK_STEPS", "40")), os.environ.get("WALK_SEED", "1")
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 320, "height": 568}, "has_touch": not IN_FIREFOX},
}
LAIR, SECRET_TEXTS = "Dragon's lair", ["vale-seed", "nine wights", "mind the spy", "owlbear", "believ"]
CAMPAIGN = vale(
    overrides=[],
    map=VALE | {"notes": [{"hex": FOREST, "text": "nine wights"}]},
    rule_set="classic",
    encounters={"night_checks": 1, "tables": {"any": ["1d4 owlbears"]}},
    stop_at=None,
    calendar="earth",
    state={"boats": [CANOE | {"hex": SPRING}]},
    log=[{"day": 119, "summary": "mind the spy", "note": True}],
)
TYPED = ["", "0", "1", "3", "12", "130", "-1", "2.5", "99999999", "Zed", "Zed 15", "3 May", "2-in-6", "0502", "Port"]
FILES = {"key.csv": b"Hex,Terrain,Name\n0101,forest,Oakby\n0102,hills,\n0201,plains,\n0202,lake,\n", "empty.txt": b""}
FOR_PROGRAMS = re.compile(r"\bundefined\b|\bNaN\b|\bnull\b|\[object|`|\b[a-z]+(?:_[a-z0-9]+)+\b|\bcurl\b")
CONTROLS = """() => {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("section:not([hidden])");
    const all = within.querySelectorAll("button, summary, input, select, textarea, canvas, a[href^='#']");
    window.controls = [...all].filter((one) => one.checkVisibility() && !one.disabled && !one.readOnly);
    return controls.map((one) => [one.type ?? one.localName, one.ariaLabel || one.name || one.textContent]);
}"""
REACH = """(index) => {
    controls[index].scrollIntoView({ block: "center", inline: "center" });
    return controls[index].getBoundingClientRect().toJSON();
}"""
PICK = """([index, chance]) => {
    const menu = controls[index];
    menu.selectedIndex = Math.floor(chance * menu.length);
    for (const name of ["input", "change"]) menu.dispatchEvent(new Event(name, { bubbles: true }));
}"""
STORED = """async () => {
    const { id, position } = store.campaignHead();
    const { campaignText } = modules["campaign-file.js"];
    return { id, position, text: await campaignText(store.campaign()) };
}"""
PLAYERS_SEE = """() => new Promise((done) => setTimeout(() => done(
    [document.body.innerText, ...document.getElementById("board").board.written.map(({ text }) => text)].join(" "),
), 30))"""


class Walk:
    def __init__(self, screen, random, touching):
        self.screen, self.page, self.random, self.touching = screen, screen.page, random, touching
        self.players = Screen(self.page.context.new_page(), screen.url)
        self.page.bring_to_front()
        self.sections = self.page.locator("nav a").evaluate_all("(links) => links.map(({ hash }) => hash.slice(1))")
        self.moves, self.shown_id, self.lair_is_known = [], None, False

    def stored(self):
        stored = self.screen.idle().page.evaluate(STORED)
        return stored | {"text": json.loads(stored["text"])}

    def step(self):
        controls = self.page.evaluate(CONTROLS)
        if not self.page.locator("dialog").count() and (not controls or self.random.random() < 0.08):
            self.moves.append(self.random.choice([*self.sections, "table", "table", "table", "map"]))
            self.screen.visit(self.moves[-1])
            return
        weights = [len(controls) / 5 if kind == "canvas" else 1 for kind, _ in controls]
        [index] = self.random.choices(range(len(controls)), weights)
        self.moves.append(controls[index])
        self.work(index, controls[index][0])

    def work(self, index, kind):
        if kind.startswith("select"):
            self.page.evaluate(PICK, [index, self.random.random()])
        elif kind == "file":
            name, contents = self.random.choice([*FILES.items(), ("vale.json", json.dumps(CAMPAIGN).encode())])
            control = self.page.evaluate_handle("(index) => controls[index]", index).as_element()
            control.set_input_files({"name": name, "mimeType": "", "buffer": contents})
        elif kind in ("text", "number", "textarea", "search"):
            self.moves.append(self.random.choice(TYPED))
            self.page.evaluate("(index) => { controls[index].focus(); controls[index].select(); }", index)
            self.page.keyboard.press("Delete")
            self.page.keyboard.insert_text(self.moves[-1])
            self.page.keyboard.press(self.random.choice(["Enter", "Tab"]))
            self.page.evaluate("document.activeElement.blur()")
        elif kind != "color":
            box = self.page.evaluate(REACH, index)
            across, down = (self.random.random() if kind == "canvas" else 0.5 for _ in "xy")
            press = self.page.touchscreen.tap if self.touching else self.page.mouse.click
            press(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def check_words(self):
        words = self.page.evaluate("document.body.innerText")
        assert [words[max(0, odd.start() - 80) : odd.end() + 40] for odd in FOR_PROGRAMS.finditer(words)] == []

    def check_undo(self, before, after):
        for act, wanted in (("undo", before), ("redo", after)):
            for _ in range(after["position"] - before["position"]):
                self.page.evaluate(f"store.{act}()")
            assert self.stored() == wanted

    def check_players(self, now):
        if now["id"] != self.shown_id:
            self.shown_id = now["id"]
            self.players.page.goto(f"{self.screen.url}/screen/players.html?campaign={now['id']}")
        campaign = now["text"]
        is_secret = LAIR in campaign["map"].get("secrets", {}) and LAIR not in campaign["state"].get("revealed", [])
        self.lair_is_known |= not is_secret and LAIR in json.dumps(campaign["map"])
        seen = self.players.idle().page.evaluate(PLAYERS_SEE)
        assert [text for text in [*SECRET_TEXTS, *[LAIR] * (not self.lair_is_known)] if text in seen] == []
        assert not FOR_PROGRAMS.search(seen), seen

    def run(self, steps):
        before = self.stored()
        for _ in range(steps):
            self.step()
            after = self.stored()
            self.check_words()
            if after != before:
                self.check_players(after)
            if after["id"] == before["id"] and after != before and self.random.random() < 0.5:
                self.check_undo(before, after)
            before = after


@pytest.mark.parametrize("device", DEVICES)
def test_whatever_is_pressed_nothing_breaks_or_leaks_and_undo_is_exact(new_page, server, device):
    page = new_page(**DEVICES[device])
    page.add_init_script("delete window.showSaveFilePicker; window.open = () => true;")
    screen = Screen(page, server.url)
    screen.choose_file(CAMPAIGN)
    screen.holds("c.seed", CAMPAIGN["seed"])
    walk = Walk(screen.open(), Random(f"{device} {SEED}"), DEVICES[device].get("has_touch"))
    try:
        walk.run(STEPS)
    except Exception as error:
        error.add_note(f"After {len(walk.moves)} moves, the last of them {walk.moves[-12:]}")
        raise
    assert page.evaluate("store.campaigns().some(({ revision }) => revision > 1)")
