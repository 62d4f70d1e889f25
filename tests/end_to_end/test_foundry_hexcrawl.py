"""Rule sets, notes, tables and getting lost in Foundry."""

import json
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browsers import downloaded
from tests.end_to_end.foundry import DAY, HOUR, on_scene
from tests.end_to_end.screen import CANOE, FOREST, HOME, PORT, VALE, vale
from tests.hostile import NAME
from tests.support import eventually

DAWN = 119 * DAY + 6 * HOUR
SOUTH = [2, 3]
ALWAYS = {"checks": 1, "chance": "6-in-6"}
PROSE = f"Nine wights. {NAME} " + "They wait. " * 200 + "The last is crowned."
KEYED = VALE | {"notes": [{"hex": SOUTH, "text": PROSE, "players": "A ring of stones."}]}


@pytest.fixture
def world(world):
    return world.open("layout=even-q")


def test_a_new_campaign_takes_the_rules_of_the_game_system_and_an_imported_one_is_offered_them(world):
    world.open("system=dnd5e&world=new").api("weather")
    assert world.campaign()["rule_set"] == "fifth"

    world.open("layout=even-q&system=ose").play(vale(encounters={"checks": 1, "in_10": 1}))
    expect(world.notices).to_contain_text('run "Hexfarer: Rule set"')
    assert "rule_set" not in world.campaign()
    world.macro("Rule set", {})
    assert world.campaign()["rule_set"] == "classic"
    assert world.campaign()["encounters"] == {}
    assert "16" in world.api("hexCost", {"terrain": "hills"})["chat"]


def test_the_pace_sets_the_miles_and_the_rule_set_the_hours_on_the_clock(world):
    world.play(vale(rule_set="fifth", state={"guide": True})).macro("Pace and orders", {"pace": "slow"})
    expect(world.notices).to_contain_text("18 miles a day")
    world.travel(on_scene(SOUTH))
    assert world.clock() == DAWN + 8 * HOUR * 12 // 18
    world.macro("Spend time", {"hours": "2", "doing": "mapping"})
    assert world.clock() == DAWN + 8 * HOUR * 12 // 18 + 2 * HOUR
    expect(world.public.last).to_contain_text("mapping")
    world.api("editRuleSet", {"rule_set": "classic"})
    assert "pace" not in world.campaign()


def test_speeds_are_in_the_rule_set_s_units_and_a_wagon_does_not_eat(world):
    world.play(vale(rule_set="classic")).button("The party").click()
    expect(world.dialog.locator("[name='other0.speed']")).to_have_value("120")
    world.answer({"other1.name": "Wagon", "other1.speed": "60", "other1.wheeled": True})
    state = world.finished().api("rest", {"days": 1})["state"]
    assert [(one["speed_inches"], one["people"]) for one in state["party"]] == [(12, 1), (6, 0)]
    assert state["rations"] == 19
    assert world.macro("Rest", {"days": "3", "lodged": True}).campaign()["state"]["rations"] == 19


def test_a_note_stops_the_party_is_read_whole_and_never_enters_the_world(world):
    world.play(vale(map=KEYED, stop_at=None))
    assert world.api("order", {"go": [2, 4]})["outcome"] == "place"
    expect(world.public.last).to_contain_text("A ring of stones.")
    assert "A ring of stones." in world.log()[0]
    expect(world.open().whispers.last).to_contain_text("The last is crowned.")
    expect(world.whispers.last).to_contain_text("<img src=x")
    assert "wights" not in json.dumps([world.stored(), world.campaign()])
    exported = json.loads(downloaded(world.page, lambda: world.macro("Export the campaign")))
    assert exported["map"]["notes"] == KEYED["notes"]

    world.macro("Undo").macro("Pace and orders", {"place": False})
    world.set(keepWhispers=False)
    assert world.api("order", {"go": [2, 4]})["outcome"] == "arrived"
    assert "wights" in world.stored()["world.vale.messages"]
    assert "wights" not in world.seen_by_players()


def test_the_card_of_a_deleted_message_is_dropped_in_time_and_the_rest_stay(world):
    world.play(vale(map=KEYED)).api("order", {"step": "S"})
    world.api("rest", {"days": 1})
    deleted, standing = (
        card.get_attribute("data-hexfarer-card") for card in world.page.locator("[data-hexfarer-card]").all()[::-1]
    )
    world.api("undo")
    world.page.clock.set_system_time(datetime.now() + timedelta(days=2))
    is_kept = "async key => Boolean(await modules['vault.js'].kept(key))"
    world.open()
    eventually(lambda: not world.page.evaluate(is_kept, deleted))
    assert world.page.evaluate(is_kept, standing)
    assert world.api("status")["here"]["notes"][0]["text"] == PROSE


def test_a_key_too_long_for_the_browser_s_settings_is_kept(world):
    notes = [{"hex": HOME, "text": f"Page {page}. " + "word " * 600} for page in range(2_000)]
    world.play(vale(map=VALE | {"notes": [note | {"hex": PORT} for note in notes[1:]] + notes[:1]}))
    assert world.open().api("status")["here"]["notes"][0]["text"].startswith("Page 0.")


def test_a_roll_table_of_the_world_gives_what_is_met(world):
    wolves = "<p>[[/r 2d1 #how many]]{some} @UUID[Actor.abc]{wolves}</p><img src=x onerror=window.hit=1>"
    results = [{"range": [1, 2], "name": "", "description": wolves}, {"range": [1, 2], "name": "a crow"}]
    tables = [{"id": "good", "name": "Moor", "formula": "1d2", "results": results}]
    tables.append({"id": "gap", "name": "Torn", "formula": "1d4", "results": results})
    world.page.evaluate("all => localStorage.setItem('world.vale.tables', JSON.stringify(all))", tables)
    world.play(vale(encounters=ALWAYS | {"tables": {"any": ["a ghost"]}})).button("Encounter tables").click()
    world.answer({"open": "Torn"})
    expect(world.dialog.locator(".hexfarer-fault")).to_contain_text("3")
    world.answer({"open": "Moor"})
    [met] = world.finished().api("rest", {"days": 1})["log"][0]["met"]
    assert met["text"] == "2 wolves and a crow"
    expect(world.whispers.last).to_contain_text("2 wolves")
    assert "2 wolves" not in json.dumps(world.stored())


def test_a_lost_party_s_token_stands_where_the_players_believe_and_is_dragged_from_there(world):
    lost = {"base": "classic", "terrains": {"open": {"lost": "6-in-6"}}}
    wide = {"rows": ["o" * 9] * 9, "legend": {"o": "open"}, "hex_miles": 6}
    world.play(vale(rule_set=lost, map=wide, state={"hex": [4, 2]}), anchor="0202")
    for believed in ([4, 3], [4, 4]):
        world.drag(on_scene(believed))
        expect(world.dialog.get_by_role("button", name="Go for one day")).to_have_count(0)
        world.answer(button="Go")
        world.page.wait_for_function("pages => game.journal.contents[0]?.pages.size === pages", arg=believed[1] - 2)
        state = world.campaign()["state"]
        assert world.token() == on_scene(believed)
        assert state["lost"]["believed"] == believed
        assert state["hex"] != believed
    assert world.macro("Place the party").campaign()["state"] == state
    expect(world.whispers.last).to_contain_text("believing")
    assert [word for word in ("lost", "believ") if word in json.dumps(world.stored())] == []

    world.drag(on_scene([6, 6])).answer(button="Just put it there")
    world.page.wait_for_function("canvas.grid.getOffset(canvas.tokens.controlled[0].center).j === 6")
    assert world.api("status")["state"]["lost"] is None


def test_go_on_asks_whether_to_end_a_rest_that_was_cut_short(world):
    world.play(vale(encounters=ALWAYS)).api("route", {"to": "Port"})
    assert world.api("rest", {"days": 5})["ahead"]["resting_until"] == 125
    world.macro("The campaign", {"encounters.checks": "0"}).button("Go on").click()
    world.answer(button="Finish that first")
    assert world.finished().campaign()["state"]["day"] == 125
    assert world.macro("Undo").api("travel")["state"]["hex"] != HOME


def test_boats_can_be_left_behind(world):
    world.play(vale(state={"boats": [CANOE]})).drag(on_scene(SOUTH))
    world.dialog.get_by_label("Heron will be left").check()
    world.answer()
    expect(world.public).to_have_count(1)
    assert world.campaign()["state"]["boats"][0]["hex"] == HOME


def test_only_the_game_master_reveals_a_secret_name(world):
    world.play(vale()).api("order", {"go": "Dragon's lair"})
    assert world.token() == on_scene(FOREST)
    assert "Dragon" not in world.seen_by_players()
    world.macro("Reveal a name", {}).api("status")
    expect(world.public.last).to_contain_text("Dragon")
