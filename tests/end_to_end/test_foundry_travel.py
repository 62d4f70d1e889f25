"""Dragging the party's token."""

import re

import pytest
from playwright.sync_api import expect

from tests.end_to_end.foundry import DAY, HOUR, on_scene
from tests.end_to_end.screen import CANOE, FOREST, HOME, PORT, SHIP, SPRING, VALE, vale
from tests.hostile import NAME
from tests.support import CALM, ask

DAWN = 119 * DAY + 6 * HOUR
SOUTH = [2, 3]
RAIN = CALM | {"day": 120, "precipitation": "heavy_rain"}


@pytest.fixture
def world(world):
    return world.open("layout=even-q")


def standing(world):
    return world.token(), world.clock(), world.campaign()["state"], world.log(), world.public.count()


def test_an_evening(world):
    world.play(vale([CALM, {"day": 121, "precipitation": "rain"}]))
    expect(world.notices).to_contain_text("so a hex is of the usual size")
    at_home = standing(world)
    assert at_home[:2] == (on_scene(HOME), DAWN)

    world.drag(on_scene(FOREST))
    expect(world.dialog).to_contain_text("nine hours on foot")
    world.answer(button="Close")
    assert standing(world) == at_home

    world.travel(on_scene(FOREST))
    in_the_forest = standing(world)
    assert in_the_forest[:2] == (on_scene(FOREST), DAWN + 9 * HOUR)
    expect(world.whispers.last).to_contain_text("Dragon's lair")

    world.travel(on_scene(PORT), button="Go for one day")
    assert world.clock() == DAWN + DAY
    assert world.page.evaluate("canvas.scene.weather") == "rain"
    world.open().macro("Rest", {"days": "2"})
    assert world.clock() == DAWN + 3 * DAY
    assert world.campaign()["state"]["rations"] == 17
    world.macro("Undo").macro("Undo")
    assert standing(world) == in_the_forest
    assert world.page.evaluate("canvas.scene.weather") == ""

    world.macro("Route", {"to": "Port"}).macro("Go on")
    assert world.token() == on_scene(PORT)
    assert world.campaign()["state"]["hex"] == PORT
    shown = world.seen_by_players()
    assert [secret for secret in ("Dragon", "Wyrm", "vale-seed", "in 10", "legend") if secret in shown] == []
    assert world.errors.count() == 0


def test_the_token_is_placed_and_not_walked(world):
    world.play(vale()).page.evaluate("localStorage.setItem('world.vale.walled', 'true')")
    world.api("order", {"go": "Port"})
    assert world.token() == on_scene(PORT)


def test_waypoints_are_kept_to_and_other_tokens_move_freely(world):
    world.play(vale()).travel(on_scene([2, 4]), on_scene([4, 4]))
    assert world.token() == on_scene([4, 4])
    assert world.clock() > DAWN + 2 * DAY - 12 * HOUR
    assert world.page.evaluate("drag([[9, 4]], 'dragging', 'Keep')")
    expect(world.dialog).to_have_count(0)


def test_a_double_click_plays_one_day(world):
    world.play(vale()).macro("Route", {"to": "Port"})
    world.button("Travel one day").dblclick(delay=100)
    world.page.wait_for_function("game.journal.size")
    world.finished().macro("Where things stand")
    assert world.clock() == DAWN + DAY
    assert len(world.log()) == 1
    assert world.errors.count() == 0


def test_a_reload_in_mid_order_finishes_it_once(world):
    world.play(vale()).page.evaluate("window.stalled = 'token.Party'")
    world.drag(on_scene(SOUTH)).answer()
    world.page.wait_for_function(f"game.time.worldTime > {DAWN}")
    assert world.token() == on_scene(HOME)
    world.open().page.wait_for_function("!('clockOwed' in game.settings.get('hexfarer', 'campaign-vale'))")
    assert world.token() == on_scene(SOUTH)
    assert world.clock() == DAWN + 6 * HOUR


def test_in_an_outage_nothing_moves_but_by_hand_and_undo_works(world):
    world.play(vale()).travel(on_scene(SOUTH))
    world.page.route("**/v1/**", lambda route: route.abort())
    world.macro("Undo").drag(on_scene(PORT))
    expect(world.dialog).to_contain_text("does not answer")
    assert world.token() == on_scene(HOME)
    assert world.dialog.get_by_role("button", name="Go").count() == 0
    world.answer(button="Just put it there")
    world.page.unroute("**/v1/**")
    world.page.wait_for_function("canvas.grid.getOffset(canvas.tokens.controlled[0].center).j === 8")
    assert world.api("status")["state"]["hex"] == PORT
    assert world.clock() == DAWN


def test_a_price_from_before_another_tab_s_order_is_not_played(world):
    other = world.play(vale()).another_tab()
    world.drag(on_scene(FOREST))
    expect(world.dialog).to_be_visible()
    other.travel(on_scene(SOUTH))
    world.answer()
    expect(world.errors).to_contain_text("changed in another tab")
    assert world.token() == on_scene(SOUTH)
    assert len(world.log()) == 1


def test_a_player_s_drag_asks_the_game_master(world):
    player = world.play(vale()).another_tab("player").drag(on_scene(FOREST))
    expect(player.notices).to_contain_text("has been asked")
    expect(world.dialog).to_contain_text("Sam wants to move the party")
    assert player.token() == on_scene(HOME)
    assert player.dialog.count() == 0
    assert player.campaign() == {}
    world.answer()
    expect(player.public).to_have_count(1)
    assert player.token() == on_scene(FOREST)
    assert player.whispers.count() == 0


def test_foundry_s_own_undo_of_the_move_takes_back_the_order(world):
    at_home = standing(world.play(vale()))
    world.travel(on_scene(SOUTH)).drag(on_scene(HOME), method="undo").answer()
    expect(world.notices).to_contain_text("took back")
    assert standing(world) == at_home


def test_a_boat_asks_before_foul_weather(world):
    world.play(vale([CALM, RAIN], {"hex": SPRING, "boats": [CANOE]}, foul_weather="ask"), anchor="0202")
    assert world.token() == on_scene(SPRING)
    world.drag(on_scene([6, 5])).answer()
    expect(world.dialog).to_contain_text("Foul weather")
    world.answer(button="Shelter for the day")
    world.page.wait_for_function(f"game.time.worldTime === {DAWN + DAY}")
    assert world.token() == on_scene(SPRING)


def test_at_sea_with_no_shelter_the_only_choice_is_to_press_on(world):
    gale = CALM | {"day": 120, "strength": 11}
    world.play(vale([CALM, gale], {"hex": [10, 2], "boats": [SHIP]}, foul_weather="ask"), anchor="0202")
    world.drag(on_scene([10, 4])).answer()
    expect(world.dialog).to_contain_text("Foul weather")
    expect(world.dialog.locator("footer button")).to_have_text(["Press on", "Close", "Reject"])


def test_the_campaign_s_encounters_stop_the_party_and_their_dice_are_whispered(world):
    world.play(vale()).macro("The campaign", {"encounters.checks": "3", "encounters.chance": "10-in-10"})
    assert world.api("order", {"go": "Port"})["outcome"] == "encounter"
    expect(world.public.last).to_contain_text("an encounter")
    expect(world.whispers.last).to_contain_text("d10")
    assert "d10" not in world.seen_by_players()


def test_the_party_s_date_follows_the_clock(world):
    world.play(vale([])).advance(3 * DAY)
    [expected] = ask("weather", seed="vale-seed", day=123)["days"]
    assert world.api("status")["today"]["weather"] == expected


def test_old_school_essentials_party_can_ride_and_take_a_wagon(world):
    world.open("system=ose").enlist(["Aleena", 60, 0, "basic"], ["Rolf", 120, 0, "basic"])
    world.macro("Place the party")
    wagon = {"other0.name": "Wagon", "other0.speed": "90", "other0.wheeled": True}
    world.macro("The party", {"actor0.speed": "240"} | wagon)
    party = world.open().enlist(["Aleena", 60, 0, "basic"], ["Rolf", 90, 0, "basic"]).api("status")["state"]["party"]
    assert [(one["name"], one["speed_inches"], one["wheeled"]) for one in party] == [
        ("Aleena", 24, False),
        ("Rolf", 9, False),
        ("Wagon", 9, True),
    ]


def test_hostile_names_stay_text(world):
    state = {"party": [{"name": NAME, "speed_inches": 12}], "boats": [CANOE | {"name": NAME}], "revealed": [NAME]}
    world.play(vale(state=state, name=NAME, map=VALE | {"labels": {NAME: SOUTH}}))
    world.travel(on_scene(SOUTH)).macro("The party", {}).macro("Route", {"to": "Keep"}).macro("Load a boat", {}, {})
    expect(world.public.first).to_contain_text("<img src=x")
    assert [sign for sign in ("<img", "[[", "@UUID[") if sign in world.log()[0]] == []


def test_where_a_step_can_be_walked_or_rowed_the_game_master_chooses(world):
    world.play(vale(state={"hex": [2, 5], "boats": [CANOE]}), anchor="0202").drag(on_scene([3, 5]))
    world.dialog.get_by_label("On foot").first.check()
    world.answer()
    expect(world.public).to_have_count(1)
    assert world.token() == on_scene([3, 5])
    assert world.campaign()["state"]["by"] == "foot"


def test_a_far_hex_can_be_reached_by_another_means(world):
    world.play(vale(state={"hex": [2, 5], "boats": [CANOE]}), anchor="0202").drag(on_scene(PORT))
    world.dialog.get_by_label("On foot").first.check()
    world.answer(button="Go for one day")
    expect(world.public).to_have_count(1)
    assert world.campaign()["state"]["by"] == "foot"


def test_in_a_full_browser_the_oldest_undo_steps_give_way(world):
    world.play(vale()).page.evaluate("""() => {
        const room = JSON.stringify(game.settings.get("hexfarer", "campaign-vale")).length + 500;
        const store = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (key.includes("campaign-vale") && text.length > room) throw new DOMException("", "QuotaExceededError");
            store.call(this, key, text);
        };
    }""")
    assert [world.api("rest", {"days": 1})["state"]["day"] for _ in range(5)] == [121, 122, 123, 124, 125]
    assert len(world.campaign()["undo"]) < 5
    assert world.macro("Undo").campaign()["state"]["day"] == 124


@pytest.mark.parametrize("layout", ["even-q", "odd-r"])
def test_a_large_token_stays_on_the_grid_and_goes_where_it_is_dragged(world, layout):
    world.open(f"layout={layout}&large").macro("The campaign", {"encounters.checks": "0"}).macro("Place the party")
    for hex in ([3, 3], [3, 4], [4, 4], [2, 5]):
        assert world.travel(hex).campaign()["state"]["hex"] == hex
        token = world.page.evaluate("(({ x, y }) => ({ x, y }))(canvas.scene.tokens.get('Party'))")
        snapped = world.page.evaluate("at => canvas.scene.tokens.get('Party').getSnappedPosition(at)", token)
        assert token == pytest.approx(snapped, abs=1)


def test_the_way_that_presses_on_through_foul_weather_is_played_so(world):
    rainy = [CALM | {"precipitation": "heavy_rain"}]
    world.play(vale(rainy, {"hex": SPRING, "boats": [CANOE]}, foul_weather="shelter"), anchor="0202")
    world.drag(on_scene([6, 5])).dialog.get_by_label(re.compile("pressing on", re.IGNORECASE)).check()
    with world.page.expect_request("**/v1/expeditions") as sent:
        world.answer()
    assert sent.value.post_data_json["foul_weather"] == "press_on"
    expect(world.public).to_have_count(1)
    assert world.campaign()["foul_weather"] == "shelter"


def test_a_map_with_no_origin_is_laid_again_where_it_lay(world):
    world.play(vale()).play(vale(state={"hex": [4, 2]}))
    assert world.token() == on_scene([4, 2])
