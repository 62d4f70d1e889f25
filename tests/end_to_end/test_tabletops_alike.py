"""In Foundry and in Roll20 a long order drops nothing, and one that has been overtaken is refused."""

import pytest
from playwright.sync_api import expect

from tests.browsers import until
from tests.end_to_end.foundry import DAY, on_scene
from tests.end_to_end.screen import CANOE, HOME, SPRING, VALE, vale
from tests.support import CALM, eventually

RAIN = CALM | {"day": 120, "precipitation": "heavy_rain"}
NOTES = [
    {"hex": [column, 3], "text": f"Wight {column}.", "players": f"{'Mist, and more mist. ' * 9}Stone {column}."}
    for column in range(2, 9)
]
LONG_WAY = vale(
    map={"rows": ["~" * 9, "~" * 9, "o" * 9], "legend": VALE["legend"], "notes": NOTES},
    state={"hex": [1, 3]},
    stop_at=[],
    encounters={"checks": 6, "chance": "6-in-6", "tables": {"any": ["Wolves"]}},
)


def assert_it_has_everything(text, encounters):
    assert [note for note in NOTES if note["text"] not in text or note["players"] not in text] == []
    assert text.count("Wolves") == encounters > 20


def test_foundry_whispers_every_note_and_encounter_of_a_long_order(world):
    reply = world.open("layout=even-q").play(LONG_WAY, anchor="0202").api("order", {"go": [9, 3]})
    whole = world.whispers.last.locator(".hexfarer-notes").text_content()
    assert_it_has_everything(whole, sum(day["encounters"] for day in reply["log"]))
    for left_out in ("4 earlier hexes", "earlier encounters"):
        assert left_out in reply["chat"]
    assert "This card has no room for 3 earlier sights." in reply["chat_players"]
    assert "Wight" not in world.seen_by_players()


def test_roll20_shows_the_game_master_every_note_and_encounter_of_a_long_order(chat):
    cards = chat.open().load(LONG_WAY).ask("go 0903")
    assert "It has 24 encounters" in cards[0]
    assert_it_has_everything(chat.panel.text_content(), 24)
    assert "Wight" not in chat.public()


@pytest.mark.parametrize("meanwhile", ["the world's date has changed", "the campaign has changed"])
def test_foundrys_question_about_the_weather_lapses(world, meanwhile):
    world.open("layout=even-q")
    world.play(vale([CALM, RAIN], {"hex": SPRING, "boats": [CANOE]}, foul_weather="ask"), anchor="0202")
    world.drag(on_scene([6, 5])).answer()
    expect(world.dialog).to_contain_text("Foul weather")
    if "date" in meanwhile:
        world.advance(DAY)
    else:
        world.another_tab().api("route", {"to": "Home"})
        until(world.page, "() => game.settings.get('hexfarer', 'campaign-vale').state.plan.to[1] === 2")
    world.answer(button="Shelter for the day")
    expect(world.errors).to_contain_text(meanwhile)
    assert world.campaign()["state"]["hex"] == SPRING


def test_foundry_plays_no_order_on_a_day_that_has_passed(world):
    world.open("layout=even-q").play(vale()).drag(on_scene([2, 3]))
    expect(world.dialog).to_be_visible()
    world.advance(3 * DAY)
    world.answer(button="Go")
    expect(world.errors).to_contain_text("the world's date has changed")
    assert world.campaign()["state"]["hex"] == HOME


def test_foundry_plays_on_when_the_worlds_time_is_negative(world):
    world.open("calendar=foundryvtt-simple-calendar&broken").api("nextDay")
    world.advance(-world.clock() - 2 * DAY - 7)
    assert world.api("rest", {"days": 1})["outcome"] == "arrived"


def test_roll20_shows_the_distances_of_encounters_that_have_no_table(chat):
    chat.open().load(vale(rule_set="classic", stop_at=[], encounters={"checks": 6, "chance": "6-in-6"})).ask("rest 2")
    assert chat.panel.text_content().count("yards") == 12


def test_foundry_takes_back_only_the_change_that_it_asked_about(world):
    world.open("layout=even-q").play(vale()).travel(on_scene([2, 3])).drag(on_scene(HOME), method="undo")
    expect(world.dialog).to_contain_text("Take back")
    world.another_tab().api("rest", {"days": 1})
    until(world.page, "() => game.settings.get('hexfarer', 'campaign-vale').state.day === 121")
    world.answer()
    expect(world.errors).to_contain_text("the campaign has changed")
    assert world.campaign()["state"]["day"] == 121


def test_a_slow_order_in_roll20_does_not_undo_another_tabs_change(chat):
    held = []
    chat.open().load(vale()).page.route("**/v1/expeditions", lambda route: held.append(route), times=1)
    with chat.page.expect_request("**/v1/expeditions"):
        chat.click("/w gm hexfarer step S")
    chat.another_tab().ask("set rations=99")
    eventually(lambda: chat.state()["rations"] == 99)
    held[0].continue_()
    expect(chat.alert).to_contain_text("has changed in another tab")
    assert chat.state()["rations"] == 99


def test_a_name_is_revealed_in_any_case_and_a_part_of_one_is_refused(world, request):
    world.open("layout=even-q").play(vale())
    assert world.api("reveal", {"name": "Dragon"}) is None
    expect(world.errors).to_contain_text("Did you mean Dragon's lair?")
    assert world.api("reveal", {"name": "DRAGON’S LAIR"}) == "Dragon's lair"

    chat = request.getfixturevalue("chat").open().load(vale())
    chat.refuses("set reveal=Dragon", "Did you mean Dragon's lair?")
    chat.ask('set reveal="dragon\'s lair"')
    assert "Dragon's lair" in chat.state()["revealed"]
