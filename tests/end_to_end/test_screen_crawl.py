"""A hexcrawl at the table: rule sets, the hex key, encounter tables, time, food and getting lost."""

from tests.end_to_end.screen import CANOE, FOREST, HOME, PORT, SPRING, VALE, Screen
from tests.hostile import NAME
from tests.support import CALM

WOODS = {"rows": ["f" * 15] * 15, "legend": {"f": "forest"}, "hex_miles": 6}
PLAYERS_MAP = """async () => {
    const { playersScene } = modules["table/scene.js"];
    const { standing } = modules["changes.js"];
    const { mapPng } = modules["map/png.js"];
    const png = await mapPng(playersScene(store.campaign(), await standing(store.campaign())));
    return [...new Uint8Array(await crypto.subtle.digest("SHA-1", await png.arrayBuffer()))];
}"""


def test_a_new_campaign_asks_its_rules_and_shows_only_what_they_use(screen):
    screen.open().idle().sees(".marching label").to_have_text(["Rations"])
    screen.visit("campaign").press("New campaign")
    screen.press("Classic B/X")
    screen.holds("[c.rule_set, c.encounters]", ["classic", {}])
    screen.sees("[data-page=map]").to_be_visible()
    screen.visit("party").sees("[name=speed_inches]").to_have_value("90")
    screen.sees("[name=horses], [name=survival]").to_have_count(0)
    screen.enter("Speed, feet", 120)
    screen.holds("c.state.party[0].speed_inches", 12)

    screen.start("party", rule_set="fifth").sees("[name=survival]").to_be_visible()
    screen.sees("[name=speed_inches]").to_have_count(0)
    screen.visit("table").field("Pace").select_option("slow")
    screen.holds("c.pace", "slow")
    screen.tap([2, 3])
    price = next(one["foot_text"] for one in screen.service()["around"] if one["hex"] == [2, 3])
    screen.sees("#price").to_contain_text(price, ignore_case=True)


def test_an_order_stops_at_a_keyed_hex_with_its_note_and_its_name_is_revealed_in_one_tap(screen):
    note = {"hex": FOREST, "text": f"Nine wights {NAME}", "players": "No birds sing"}
    screen.start(map=VALE | {"rows": ["~" * 11, "~ofo" + "~" * 7, *VALE["rows"][2:]], "notes": [note]}, stop_at=None)
    screen.tap(FOREST)
    screen.press("Go by way of here…")
    screen.tap(PORT)
    screen.press("Go all the way")
    screen.holds("[c.state.hex, c.report?.outcome]", [FOREST, "place"])
    screen.sees(".report").to_contain_text("Nine wights <img")
    screen.page.locator(".report").get_by_role("button", name="Reveal Dragon's lair").click()
    screen.holds("c.state.revealed.at(-1)", "Dragon's lair")
    theirs = screen.saved("Save their log").decode()
    assert "No birds sing" in theirs
    assert "wights" not in theirs


def test_a_pasted_table_is_shown_as_read_and_its_creatures_are_met(screen):
    screen.start("encounters", encounters={"checks": 0, "night_checks": 1, "chance": "6-in-6"})
    pasted = screen.page.locator(".pasted textarea")
    pasted.fill("1-2 wolves\n5-6 bears")
    screen.sees("#table-read").to_contain_text("3")
    screen.sees("#table-read table").to_have_count(0)
    pasted.fill(f"| d6 | Met |\n|---|---|\n| 1-5 | 2d1 wolves |\n| 6 | 2d1 wolves {NAME[:34]} |")
    screen.sees("#table-read td:first-child").to_have_text(["1–5", "6"])
    screen.page.get_by_role("link", name="Table", exact=True).click()
    screen.press("Rest")
    screen.sees(".report").to_contain_text("2 wolves")
    screen.sees("#log").to_contain_text("2 wolves")
    assert "wolves" not in screen.saved("Save their log").decode()


def test_time_is_spent_an_inn_feeds_the_party_and_a_rest_that_is_cut_short_can_be_ended(screen):
    screen.start(rule_set="classic")
    screen.enter("Hours", 4)
    screen.field("Doing (players see it)").fill("searching the ruin")
    screen.page.keyboard.press("Enter")
    screen.sees("#report").to_contain_text("searching the ruin")
    screen.field("lodged").check()
    screen.enter("Days", 3)
    screen.press("Rest")
    screen.holds("[c.state.day, c.state.rations]", [123, 20])

    screen.start(seed="cut-short", state={"rest_until": 130, "plan": {"to": PORT}})
    screen.sees(".pending").to_contain_text("resting until")
    screen.press("Go all the way")
    screen.holds("c.state.hex", PORT)
    assert screen.campaign()["state"]["day"] < 130


def test_boats_can_be_left_and_the_boats_page_says_when_the_party_does_not_fit(screen):
    horse = {"name": "Rolf", "speed_inches": 12, "horses": True}
    screen.start("boat", state={"hex": SPRING, "party": [horse], "boats": [CANOE]})
    screen.sees("#aboard").to_contain_text("horse")
    screen.visit("table").tap([1, 4])
    screen.press("Go without the boats")
    screen.holds("[c.state.hex, c.state.boats[0].hex]", [[1, 4], SPRING])


def test_each_boat_of_a_flotilla_has_its_own_die_and_only_the_one_that_capsized_is_ruled_on(screen):
    boats = [{"vessel": "longboat", "rowers": 10}] * 2
    rain = CALM | {"precipitation": "heavy_rain"}
    screen.start(overrides=[rain], state={"hex": SPRING, "boats": boats}).tap([2, 5])
    screen.press("Go by boat")
    screen.enter("Your d12 for longboat 1", 1)
    screen.field("Your d12 for longboat 2").fill("12")
    screen.page.keyboard.press("Enter")
    screen.sees(".ruling .list button:visible").to_have_text(["Lose longboat 2"])


def test_the_way_is_shown_before_its_odds_come(screen):
    held = []
    screen.start().page.route("**/outlook", lambda route: held.append(route))
    screen.tap(PORT)
    screen.sees("#way").to_contain_text("6 hexes")
    assert screen.page.evaluate("board.board.scene.ways[0].hexes")[::6] == [HOME, PORT]
    held[0].continue_()
    screen.sees("#odds").to_be_visible()


def test_the_players_view_map_and_log_are_the_same_whether_or_not_the_party_is_lost(new_page, server):
    """The secrets differ too: where the party truly is, the notes that it passes, and the table."""
    shown = []
    for chance, secret in (("6-in-6", "wights"), (None, "ghouls")):
        notes = [{"hex": [column, row], "text": secret} for column in range(1, 16) for row in range(1, 16)]
        screen = Screen(new_page(), server.url).start(
            map=WOODS | {"notes": notes},
            rule_set={"base": "classic", "terrains": {"forest": {"lost": chance}}},
            encounters={"checks": 1, "chance": "6-in-6", "tables": {"any": [secret]}},
            stop_at=[],
            state={"hex": [8, 12], "plan": {"to": [8, 1]}},
        )
        screen.press("Travel a day")
        screen.holds("[c.state.day, Boolean(c.state.lost)]", [121, bool(chance)])
        screen.sees("#lost").to_have_count(int(bool(chance)))
        players = Screen(screen.page.context.new_page(), server.url)
        players.page.goto(f"{server.url}/screen/players.html")
        players.sees("#log li").not_to_have_count(0)
        players.sees("#board canvas[width]").to_be_visible()  # which it has once it is painted
        view = players.idle().page.locator("body").inner_html()
        shown.append([view, screen.page.evaluate(PLAYERS_MAP), screen.saved("Save their log")])
    assert shown[0] == shown[1]


def test_the_tables_own_dice_are_kept_until_their_roll_and_a_refused_one_stops_the_order(screen):
    screen.start(map=WOODS, rule_set="classic", state={"hex": [8, 12], "plan": {"to": [8, 1]}})
    screen.page.get_by_text("Your own dice").click()
    screen.field("Getting lost").fill("1 and 1")
    screen.press("Travel a day")
    screen.sees("#notice").to_contain_text("Mend “Getting lost” first")
    screen.field("Getting lost").fill("5")
    screen.press("Spend")
    screen.holds("[c.state.day, c.state.time, c.dice]", [120, "1/12", {"lost": [5]}])
    screen.press("Undo")
    screen.idle()
    for face, is_lost in ((2, True), (3, False)):
        screen.field("Getting lost").fill(str(face))
        screen.press("Travel a day")
        screen.holds("[c.state.day, Boolean(c.state.lost), c.dice]", [121, is_lost, None])
        screen.press("Undo")
        screen.sees("[name=lost]").to_have_value(str(face))


def test_a_table_that_was_refused_is_still_there_after_a_look_at_another_ground(screen):
    with_a_gap = "d8\n1-2 Goblins\n5-8 Wolves"
    screen.start("encounters").field("The table for").select_option("forest")
    screen.page.locator(".pasted textarea").fill(with_a_gap)
    screen.page.keyboard.press("Tab")
    for ground, text in (("hills", ""), ("forest", with_a_gap)):
        screen.idle().field("The table for").select_option(ground)
        screen.sees(".pasted textarea").to_have_value(text)
