"""Nothing is lost: across reloads, tabs, imports, and outages."""

import base64
import json

from tests.end_to_end.screen import CANOE, FOREST, Screen, vale
from tests.hostile import NAME
from tests.random_maps import random_map
from tests.support import ask, running


def test_undo_and_redo_cover_every_change_and_survive_a_reload(screen):
    screen.start(state={"boats": [CANOE]})
    stages = [screen.campaign()]

    def changed(expression, value):
        screen.holds(expression, value)
        stages.append(screen.campaign())

    screen.press("Rest")
    changed("c.state.day", 121)
    screen.open("boat").press("Give it up")
    screen.sees("dialog").to_contain_text("Heron, with 2,000 cn of cargo")
    screen.press("Go ahead")
    changed("c.state.boats", [])
    screen.open("campaign").field("Riverbank").select_option("terrain")
    changed("c.house_rules", {"riverbank": "terrain"})
    for button, wanted in (("Undo", stages[-2::-1]), ("Redo", stages[1:])):
        for stage in wanted:
            screen.page.reload()
            screen.press(button)
            screen.sees("#notice").to_contain_text(f"{button}ne")
            assert screen.campaign() == stage
    screen.sees("#redo").to_be_disabled()


def test_the_history_holds_only_what_changed(screen):
    screen.open().page.evaluate("void Object.assign(window, modules['patches.js'])")
    log = [{"summary": f"Day {day}"} for day in range(500)]
    values = [
        None,
        3,
        [],
        [1, 1],
        [1, 2, 1],
        [[1], {"a": 2}],
        {},
        {"__proto__": [1], "a": {"b": [1]}},
        {"a": {"c": 0}},
        log,
    ]
    pairs = [[one, other] for one in values for other in values]
    through = "(text) => JSON.stringify(JSON.parse(text).map(([from, to]) => patched(from, patchOf(from, to))))"
    assert json.loads(screen.page.evaluate(through, json.dumps(pairs))) == [other for _, other in pairs]
    assert (
        screen.page.evaluate("(log) => JSON.stringify(patchOf({ log }, { log: log.slice(0, -1) })).length", log) < 100
    )


def test_a_double_click_plays_one_day_however_quick_the_service(screen):
    screen.start()
    screen.button("Rest").hover()
    for clicks in (1, 2):
        screen.page.mouse.down(click_count=clicks)
        screen.page.mouse.up(click_count=clicks)
        screen.sees("#date").to_have_text("Day 121")
    screen.open("party").enter("Rations", 7)
    screen.holds("[c.state.rations, c.state.day]", [7, 121])


def test_a_second_tab_is_redrawn_and_erases_nothing(screen):
    screen.start("campaign", state={"boats": [CANOE]})
    other = screen.another_tab("boat")
    other.press("Check Stability")
    other.verdict("check").to_be_visible()
    screen.field("Climate").select_option("desert")
    screen.open("boat").field("Vessel").select_option("longboat")
    other.sees("[name=vessel]").to_have_value("longboat")
    other.sees("#check-result").to_be_empty()
    other.enter("Rowers", 9)
    screen.holds("[c.weather.climate, c.state.boats[0].vessel, c.state.boats[0].rowers]", ["desert", "longboat", 9])

    other.open("weather").page.locator(".day", has_text="Day 123").click()
    screen.open().press("Rest")
    other.sees(".day >> nth=0").to_contain_text("Day 121")
    other.field("Wind").select_option("9")
    screen.holds("c.weather.overrides.at(-1)", {"day": 123, "strength": 9})
    other.press("Undo")
    other.press("Undo")
    screen.sees("#date").to_have_text("Day 120")


def test_an_order_that_another_tab_overtakes_is_not_played(screen):
    screen.start()
    other, held = screen.another_tab(), []
    screen.sees("#date").to_have_text("Day 120")
    screen.page.route("**/v1/expeditions", lambda route: held.append(route), times=1)
    screen.press("Rest")
    screen.sees("#busy").to_be_visible()
    other.tap(FOREST)
    other.press("Step there")
    screen.holds("c.state.hex", FOREST)
    held[0].continue_()
    screen.sees("#notice").to_contain_text("another tab")
    assert screen.campaign() == other.campaign()
    assert screen.campaign()["state"]["hex"] == FOREST


def test_an_outage_loses_nothing_and_its_banner_goes_when_it_ends(page):
    with running() as server:
        screen = Screen(page, server.url).start()
        screen.sees("#date").to_have_text("Day 120")
    screen.press("Rest")
    screen.sees("#outage").to_be_visible()
    page.evaluate("location.hash = 'party'")
    screen.enter("Rations", 33)
    screen.reason("Rations").to_contain_text("Not saved yet")
    page.evaluate("location.hash = 'overland'")
    screen.sees("#cost-result").to_contain_text("does not answer")
    with running(port=server.port):
        screen.sees("#outage").to_be_hidden()
        screen.verdict("cost").to_be_visible()
        screen.holds("[c.state.day, c.state.rations]", [120, 33])


def test_a_key_is_asked_for_whenever_it_is_needed_and_never_exported(page):
    def unlock(key):
        page.get_by_label("This service needs a key").fill(key)
        page.keyboard.press("Enter")

    with running(api_keys="sesame") as server:
        screen = Screen(page, server.url)
        page.goto(server.url)
        unlock("barley")
        screen.sees("#key-refused").to_be_visible()
        unlock("sesame")
        screen.sees("#date").to_be_visible()
        screen.start().idle()  # the example has a seed of its own making, so an encounter might cut its rest short
    with running(api_keys="simsim", port=server.port):
        screen.press("Rest")
        screen.sees("#notice").to_contain_text("The party has not moved")
        unlock("simsim")
        screen.sees("#unlock").to_be_hidden()
        screen.idle().press("Rest")
        screen.holds("c.state.day", 121)
        assert b"simsim" not in screen.open("tabletops").saved("Export the campaign")


def test_importing_adds_a_campaign_and_a_large_map_and_picture_are_kept(screen):
    first = screen.open().campaign()
    picture = {
        "blob": f"data:image/png;base64,{base64.b64encode(bytes(range(256)) * 24_000).decode()}",
        "name": "m.png",
    }
    large = json.loads(json.dumps(random_map(1, 500, 500, paths=20)))
    screen.start("campaign", name=NAME, map=large, picture=picture)
    screen.page.reload()
    exported = json.loads(screen.saved("Export"))
    assert exported["name"] == NAME
    assert exported["map"] == large
    assert exported["picture"] == picture

    screen.press("Open The example vale")
    screen.holds("c.seed", first["seed"])
    assert screen.campaign() == first
    screen.page.get_by_role("button", name="Bin <img").click()
    screen.page.get_by_role("button", name="Bring back <img").click()
    screen.holds("c.picture?.size", 256 * 24_000)


def test_an_export_is_all_that_a_tabletop_needs_for_the_same_day(screen):
    screen.start("tabletops", overrides=[], calendar="earth", house_rules={"wind_change_die": "d8"})
    exported = json.loads(screen.saved("Export the campaign"))
    screen.sees("a[href='foundry/module.zip']").to_be_visible()
    today = ask(
        "expeditions", **{k: exported[k] for k in ("map", "state", "seed", "weather", "calendar", "house_rules")}
    )
    screen.open().sees("#sky").to_have_text(today["today"]["weather"]["summary"], ignore_case=True)


BAD_FILES = [
    b"\x89PNG",
    b"null",
    {"version": 1},
    vale(version=3),
    vale(map={"rows": [1, 2], "legend": {"o": "open"}}),
    vale(state={"party": "Rolf"}),
    vale(state={"boats": [{}]}),
    vale(log=[{"summary": 7}]),
    vale(calendar={"months": 3}),
]


def test_a_bad_file_changes_nothing_and_says_so_in_view(screen):
    before = screen.open().campaign()
    for number, contents in enumerate(BAD_FILES):
        screen.choose_file(contents, f"{number}.json")
        screen.sees("#notice").to_contain_text(f"{number}.json was not imported")
        screen.sees("#notice").to_be_in_viewport()
        assert screen.campaign() == before
