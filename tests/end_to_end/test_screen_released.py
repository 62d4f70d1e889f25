"""A campaign of each release opens whole, from the browser and from a file."""

import json

import pytest

from tests.end_to_end.screen import PORT
from tests.support import ROOT

VERSION_1 = (ROOT / "tests/released/campaign-v1.json").read_text("utf-8")
VERSION_2 = (ROOT / "tests/released/campaign-v2.json").read_bytes()
BROWSER_2 = (ROOT / "tests/released/browser-v2.json").read_text("utf-8")
"""IndexedDB as 2.0.0 left it, after ten changes and one undo, and the fields that its export showed each to change."""
RESTORE = """(text) => new Promise((done) => {
    const { version, tables } = JSON.parse(text);
    const unpacked = (value) => {
        if (value === null || typeof value !== "object") return value;
        if (value.$undefined) return undefined;
        const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        if (value.$file) return new File([bytes(value.$file)], value.name, value);
        if (Array.isArray(value)) return value.map(unpacked);
        return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unpacked(inner)]));
    };
    const request = indexedDB.open("hexfarer", version);
    request.onupgradeneeded = () => Object.entries(tables).forEach(([name, rows]) => {
        const table = request.result.createObjectStore(name);
        for (const [key, value] of unpacked(rows)) table.put(value, key);
    });
    request.onsuccess = () => done(request.result.close());
})"""
AS_EXPORTED = "() => modules['campaign-file.js'].campaignText(store.campaign())"


def stored_by_version_2(screen):
    screen.page.goto(f"{screen.url}/docs")
    screen.page.evaluate(RESTORE, BROWSER_2)
    return screen.open()


@pytest.mark.parametrize("kept_in", ["browser", "file"])
def test_a_campaign_of_version_2_opens_whole_and_plays_on(screen, kept_in):
    old = json.loads(VERSION_2)
    if kept_in == "browser":
        stored_by_version_2(screen)
    else:
        screen.choose_file(VERSION_2)
    screen.holds("c.seed", old["seed"])
    assert old.items() <= json.loads(screen.open("campaign").saved("Export")).items()
    screen.open().sees(".decide").to_contain_text("Bound for Port")
    screen.sees("#log").to_contain_text("Rolf owes 5 gp")
    screen.sees(".timing [name=day]").to_have_value("126")

    screen.press("Travel a day")
    screen.holds("c.state.day", 122)
    played_by_2 = json.loads(BROWSER_2)["exported_after_each_change"][-1]["state"]
    for field in ("hex", "toward", "into_hex", "rations", "revealed"):
        assert screen.campaign()["state"][field] == played_by_2[field]
    assert screen.campaign()["state"]["plan"]["to"] == PORT


def test_the_undo_history_of_version_2_leads_through_all_that_it_stored(screen):
    stages = []
    for fields in json.loads(BROWSER_2)["exported_after_each_change"]:
        stages.append((stages[-1] if stages else {}) | fields)
    stored_by_version_2(screen).campaign()
    for button, stage in [("Redo", stages[-1]), *(("Undo", stage) for stage in stages[-2::-1])]:
        screen.press(button)
        assert json.loads(screen.idle().page.evaluate(AS_EXPORTED)) == stage
    screen.sees("#undo").to_be_disabled()
    screen.open("campaign").press("Open The example vale")
    screen.holds("c.state.boats[0].name", "Heron")


def stored_by_version_1(screen, text):
    screen.page.goto(f"{screen.url}/docs")
    screen.page.evaluate("(text) => localStorage.setItem('hexfarer.campaign', text)", text)
    return screen.open()


@pytest.mark.parametrize("kept_in", ["browser", "file"])
def test_a_campaign_of_version_1_opens_whole_and_its_journey_plays_on(screen, kept_in):
    old = json.loads(VERSION_1)
    if kept_in == "browser":
        stored_by_version_1(screen, VERSION_1)
    else:
        screen.choose_file(VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"))  # as Notepad saves it
    screen.holds("c.seed", "old-campaign")
    now = screen.open().campaign()
    assert [now[field] for field in ("map", "house_rules", "encounters")] == [
        old["map"],
        old["house_rules"],
        old["encounters"],
    ]
    assert now["weather"] == old["sky"] | {"overrides": []}
    assert now["state"]["party"] == old["party"]
    assert old["boat"].items() <= now["state"]["boats"][0].items()
    screen.sees("#log p").to_have_text(old["journey"]["log"][::-1])
    screen.sees(".decide").to_contain_text("Bound for Gull Isle")
    assert screen.service(seen=True)["trail"][:7] == old["journey"]["hexes"][:7]

    screen.press("Travel a day")
    screen.sees("#date").to_have_text("Day 125")
    screen.sees("#log li >> nth=0").to_contain_text("19 miles")  # the boat is carried at half speed
    state = screen.campaign()["state"]
    assert (state["toward"] or state["hex"]) == [11, 5]
    screen.page.reload()
    screen.sees("#date").to_have_text("Day 125")


def test_a_custom_climate_of_version_1_keeps_its_weather(screen):
    old = json.loads(VERSION_1)
    climate = {"wet_days": [0.1, 0.6], "heavy_days": [0.05], "high_c": [5, 30], "low_c": [-5, 20]}
    stored_by_version_1(screen, json.dumps(old | {"sky": {"climate": climate}}))
    # What release 1.0.0 gives for this seed, climate and day. Read as means, the same figures give -14 to -3.
    screen.sees("#sky").to_contain_text("dry, -6 to 5 °C")


def test_version_1s_bad_settings_are_pointed_to_and_mended_one_at_a_time(screen):
    old = json.loads(VERSION_1) | {"sky": {"year_length": 0}, "house_rules": {"heavy_wind_at": 7}}
    stored_by_version_1(screen, json.dumps(old))
    screen.page.get_by_role("link", name="Mend it under Campaign.").first.click()
    screen.enter("Days a year", 360)
    screen.holds("c.weather.year_length", 360)
    screen.enter("Heavy wind at", "")
    screen.open().sees(".decide").to_contain_text("Bound for Gull Isle")


@pytest.mark.parametrize(
    ("changes", "hex", "goal"),
    [
        ({"journey": {}}, [3, 2], [15, 4]),
        ({"journey": {}, "errand": {"from": "Dustwell", "to": "0505"}}, [2, 7], [5, 5]),
        ({"journey": {}, "errand": {}, "map": {}}, None, None),
        ({"map": {"rows": [1, 2], "legend": {"o": "open"}}}, None, None),
    ],
)
def test_version_1_with_no_journey_on_its_map_still_opens(screen, changes, hex, goal):
    stored_by_version_1(screen, json.dumps(json.loads(VERSION_1) | changes))
    screen.sees("#date").to_have_text("Day 124")
    state = screen.campaign()["state"]
    assert state.get("hex") == hex
    assert (state.get("plan") or {}).get("to") == goal
    screen.sees(".decide").to_contain_text("Bound for" if goal else "Tap a hex to put the party there")
