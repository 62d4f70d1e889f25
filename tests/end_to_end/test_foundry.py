"""The module's questions, settings and failures, and the pasted macros."""

import pytest
import requests
from playwright.sync_api import expect

from tests.end_to_end.foundry import World
from tests.hostile import NAME
from tests.support import ask, free_port

HARMFUL = "<img src=x onerror=window.hit=1>"


def test_the_first_weather_card_needs_no_set_up_and_days_to_come_are_whispered(world):
    world.open().macro("Today's weather")
    expect(world.public).to_contain_text(["1 January, year 0"])
    expect(world.public).to_contain_text(["at dawn"])
    expect(world.whispers).to_contain_text(["Evening"])
    world.macro("Whispered forecast").api("weather", {"day": 2})
    assert world.public.count() == 1
    assert world.whispers.count() == 3
    assert world.campaign()["seed"] not in world.seen_by_players()
    macros = world.page.evaluate("Macro.size")
    assert world.open().page.evaluate("Macro.size") == macros == world.page.locator("#hotbar button").count()


def test_the_module_runs_from_its_separate_files_as_foundry_loads_them(page, tabletop, server):
    world = World(page, *tabletop).install(server).open().macro("Today's weather")
    expect(world.public).to_contain_text(["1 January, year 0"])


def test_a_reload_between_making_a_macro_and_noting_it_leaves_one(world):
    world.page.add_init_script("if (location.search.includes('stall')) window.stalled = 'setting.macros'")
    expect(world.open("world=new&stall").button("Undo")).to_be_visible()
    world.open("world=new").page.wait_for_function("game.settings.get('hexfarer', 'macros').length")
    expect(world.button("Undo")).to_have_count(1)


def test_each_world_in_a_browser_has_its_own_seed_and_sky(world):
    world.open("world=vale").macro("The campaign", {"seed": " camp ", "climate": "desert"})
    world.open("world=isles").macro("Today's weather")
    isles, vale = world.campaign(), world.open("world=vale").campaign()
    assert vale["seed"] == "camp"
    assert vale["weather"]["climate"] == "desert"
    assert isles["seed"] != "camp"
    assert isles["weather"] == {}


def test_next_day_is_played_once_for_a_double_click_and_can_be_undone(world):
    world.open().macro("The campaign", {"more": '{"overrides": [{"day": 2, "precipitation": "heavy_snow"}]}'})
    world.button("Next day").dblclick(delay=100)
    world.page.wait_for_function("canvas.scene.weather === 'blizzard'")
    expect(world.whispers).to_have_count(1)
    assert world.clock() == 86_400
    assert world.errors.count() == 0
    world.open().macro("Undo")
    assert world.clock() == 0
    assert world.page.evaluate("canvas.scene.weather") == ""
    assert world.public.count() == 0


def test_the_boat_macros_share_one_boat_and_the_house_rules(world):
    world.open().macro("House rules", {"stability_tie": "holds"})
    world.macro("Load a boat", {"vessel": "small_galley", "sailors": "4", "animals": "2 riding horses, ox, 2 oxen"})
    expect(world.public.last).to_contain_text("15 of 20 slots")
    world.macro("Check stability", {"heavy_rain": True, "face": "10"})
    expect(world.public.last).to_contain_text("stays upright: rolled 10")
    world.macro("Sail", {"heading": "N", "wind_from": "E", "strength": "8"})
    expect(world.public.last).to_contain_text("25.92 miles")
    world.macro("Weather a storm", {"strength": "12", "exposed": f"{HARMFUL}[[d]] 15"})
    expect(world.public.last).to_contain_text(f"{HARMFUL}((d))")


def test_speeds_and_loads_come_from_old_school_essentials(world):
    world.open("system=ose").enlist(
        [NAME, 60, 1500, "complete"], ["B", 120, 9000, "basic"], ["Rat", 0, 0, "", "monster"]
    )
    world.macro("Cost of a hex", {"terrain": "swamp"})
    expect(world.public.last).to_contain_text("2 days")
    expect(world.public.last).to_contain_text("<img src=x")
    world.macro("Load a boat", {"vessel": "canoe", "rowers": "2"})
    assert world.campaign()["boat"]["effects_cn"] == [1500]


def test_a_refused_dialog_comes_back_as_typed_and_stores_nothing(world):
    world.open().button("Load a boat").click()
    world.answer({"rowers": "3", "animals": HARMFUL})
    expect(world.dialog).to_contain_text(f"'{HARMFUL}' is not a known name")
    expect(world.dialog.locator("[name=rowers]")).to_have_value("3")
    assert "boat" not in world.campaign()


@pytest.mark.parametrize("button", ["Close", "Reject"])
def test_closing_a_dialog_does_nothing(world, button):
    world.open().button("Load a boat").click()
    world.answer(button=button)
    world.finished()
    assert world.campaign()["undo"] == []
    assert world.public.count() == 0
    assert world.errors.count() == 0


def test_failures_are_readable_notices_and_a_key_mends_one(world, locked_server):
    world.install(locked_server).open().api("weather")
    world.set(key="“sesame”")
    world.api("weather")
    world.set(key="sesame")
    world.api("post", "movement/cost", {"legs": [{"terrain": HARMFUL}]})
    world.api("weather")
    world.set(url=f"http://127.0.0.1:{free_port()}")
    world.api("weather")
    reasons = [
        "needs a key. Enter it under Configure Settings",
        "refuses that key",
        f"no terrain '{HARMFUL}'",
        "does not answer",
    ]
    expect(world.errors).to_contain_text(reasons)
    expect(world.public).to_have_count(1)
    for query, notice in (("player", "only a game master"), ("square", "hex grid")):
        world.open(query).api("placeParty")
        expect(world.errors).to_contain_text(notice)


def test_another_browser_does_not_begin_new_weather_unasked(world):
    seed = world.open().macro("Today's weather").campaign()["seed"]
    world.open("browser=laptop").button("Today's weather").click()
    expect(world.dialog).to_contain_text("kept in another browser")
    world.answer(button="Close")
    assert world.open("").macro("Today's weather").campaign()["seed"] == seed


def test_a_macro_s_own_questions_keep_the_game_master_s_dice_from_the_players(world):
    reply = world.open().api("post", "encounters", {"checks": 3, "in_10": 2, "seed": "a"})
    assert reply["summary"] == ask("encounters", checks=3, in_10=2, seed="a")["summary"]
    expect(world.whispers).to_contain_text(["3 checks at 2 in 10"])
    assert "in 10" not in world.seen_by_players()


def test_the_pasted_macros_need_no_module(world, server):
    macros = requests.get(f"{server.url}/macros.json").json()["foundry"]
    world.open("bare")
    for script in macros.values():
        world.page.evaluate("runScript", script)
    expect(world.public).to_contain_text(["at dawn", "3 moves", "Stability 9"])
    expect(world.whispers).to_contain_text(["Evening"])
    world.page.evaluate("runScript", macros["weather"].replace("spring", HARMFUL))
    world.page.evaluate("runScript", macros["weather"].replace(server.url, f"http://127.0.0.1:{free_port()}"))
    expect(world.errors).to_contain_text(["is not a known name", "does not answer"])


def test_the_pasted_weather_is_the_same_all_day_and_goes_on_with_the_clock(world, server):
    script = requests.get(f"{server.url}/macros.json").json()["foundry"]["weather"]
    for seconds in (0, 3_600, 86_400):
        world.open("bare").advance(seconds)
        world.page.evaluate("runScript", script)
    expect(world.whispers).to_contain_text(["Day 1,", "Day 1,", "Day 2,"])
    assert world.whispers.nth(0).inner_text() == world.whispers.nth(1).inner_text()
