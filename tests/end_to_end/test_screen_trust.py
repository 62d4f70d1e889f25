"""What is shown fits its inputs, a tab has its own campaign, and no work goes without a word."""

import json

from tests.end_to_end.screen import CANOE, FOREST, PORT, SHIP, SPRING, Screen
from tests.support import CALM, ask

A_FILE = """window.showSaveFilePicker = async () =>
    (window.kept = await (await navigator.storage.getDirectory()).getFileHandle("vale.json", { create: true }));"""


def test_each_tab_and_the_players_view_keep_their_own_campaign(screen):
    screen.open().start()
    with screen.page.context.expect_page() as opening:
        screen.press("Players' view")
    players, other = Screen(opening.value, screen.url), screen.another_tab("campaign")
    other.press("Open The example vale")
    other.sees("#open-campaign").to_have_text("The example vale")
    before = other.campaign()
    screen.page.reload()
    screen.press("Rest")
    players.sees("#date").to_have_text("Day 121")
    for tab in (screen, players):
        tab.sees("#open-campaign").to_have_text("The vale")
    assert other.campaign() == before

    other.press("Bin The vale")
    other.press("Empty the bin")
    other.press("Go ahead")
    screen.sees("#notice").to_contain_text("deleted in another")
    players.sees(".today").to_contain_text("Waiting for the game master")


def test_edits_that_an_outage_holds_can_be_dropped_to_let_an_export_through(screen):
    screen.start("campaign").idle().connection(down=True)
    screen.enter("Seed", "kelvin")
    screen.press("Export")
    screen.sees("#held").to_contain_text("1 edit is waiting")
    assert json.loads(screen.saved("Drop what is waiting"))["seed"] == "vale-seed"
    screen.sees("[name=seed]").to_have_value("vale-seed")


def test_a_button_made_from_a_value_does_nothing_once_that_is_replaced(screen):
    screen.start("boat", state={"boats": [CANOE | {"cargo_cn": 40_000}]})
    for section, caption, button in (("boat", "Cargo cn", ".plans button"), ("fleet", "People", ".option button")):
        screen.visit(section).idle().connection(delay_ms=400)
        screen.field(caption).fill("100")
        screen.page.locator(button).first.click()
        screen.sees("#notice").to_contain_text("before your last change")
        screen.connection()
        assert screen.idle().campaign()["state"]["boats"] == [CANOE | {"cargo_cn": 100}]
    screen.button("Make these the party's boats").first.click()
    screen.sees("dialog").to_contain_text("Heron, with 100 cn of cargo")
    screen.press("Leave things as they are")
    assert screen.idle().campaign()["state"]["boats"] == [CANOE | {"cargo_cn": 100}]


def test_refused_text_goes_with_its_row_and_stops_the_roll_that_needs_it(screen):
    twin = {"speed_inches": 12}
    screen.start("party", state={"party": [twin, twin]})
    screen.enter("Speed, inches", -5)
    screen.button("Remove this member").first.click()
    screen.sees(".list [name=speed_inches]").to_have_count(1)
    screen.sees(".list [name=speed_inches]").to_have_value("12")

    screen.visit("sea").enter("On deck, with saves", "Aleena")
    screen.press("Weather it")
    screen.sees("#notice").to_contain_text("On deck")
    screen.idle().sees("#storm-result").to_be_empty()


def test_the_wheel_does_not_turn_a_number(screen):
    screen.start("party").field("Rations").click()
    screen.field("Rations").fill("44")
    screen.page.mouse.wheel(0, 120)
    screen.holds("c.state.rations", 44)
    assert screen.idle().field("Rations").input_value() == "44"


def test_what_was_picked_for_one_day_or_boat_does_not_outlive_it(screen):
    screen.start("boat", state={"boats": [{"vessel": "canoe", "rowers": 4}] * 2}).idle()
    screen.sees(".boat-tabs [aria-pressed]").to_have_text(["canoe 1", "canoe 2"])
    screen.field("Falling").select_option("heavy_rain")
    screen.field("Your d12").fill("12")
    screen.page.keyboard.press("Enter")
    screen.verdict("check").to_contain_text("capsizes")
    screen.visit("table").press("Rest")
    screen.idle().visit("boat").idle()
    assert [screen.field(caption).input_value() for caption in ("Falling", "Your d12")] == ["", ""]
    screen.sees("#check-result").to_be_empty()


def test_a_storms_damage_is_one_ships_and_goes_with_its_result(screen):
    screen.start("sea", state={"hex": [9, 2], "boats": [SHIP, SHIP]})
    screen.field("Weather").select_option("11")
    screen.enter("Hours", 1)
    for caption, other in (("Heading", "E"), ("Vessel", "1")):
        screen.press("Weather it")
        screen.verdict("repair").to_contain_text("Repairs take")
        screen.field(caption).select_option(other)
        screen.verdict("repair").to_contain_text("nothing to mend")
        screen.sees("#storm-result").to_be_empty()


def test_the_dial_is_for_the_partys_crew_in_the_present_wind(screen):
    half_crewed = {"vessel": "longboat", "rowers": 5}
    noon = {"day": 120, "watch": "evening", "strength": 7, "wind_from": "E"}
    screen.start("weather", overrides=[CALM, noon], state={"boats": [half_crewed], "time": "2/3"})
    today = screen.service()["today"]
    wind = next(watch for watch in today["weather"]["watches"] if watch["name"] == today["watch"])
    dial = ask(
        "sailing/speed", boat=half_crewed, heading="N", picture=True, **{k: wind[k] for k in ("strength", "wind_from")}
    )
    assert today["watch"] != today["weather"]["watches"][0]["name"]
    assert screen.idle().page.evaluate("decodeURIComponent(dial.src)").endswith(dial["svg"])


def test_a_deadline_and_a_way_of_going_are_for_one_trip(screen):
    screen.start(state={"boats": [CANOE | {"hex": SPRING}]})
    screen.tap(PORT)
    screen.field("compare days to leave").check()
    screen.sees(".decide table").to_contain_text("Likely there")
    screen.field("Go").select_option("foot")
    screen.enter("Must be there by", 130)
    screen.holds("c.deadline", 130)
    screen.tap([6, 1])
    assert [screen.field(caption).input_value() for caption in ("Go", "Must be there by")] == ["", ""]
    screen.tap(PORT)
    screen.press("Go all the way")
    screen.holds("[c.state.hex, c.deadline]", [PORT, None])


def test_a_date_is_corrected_to_the_nearest_and_old_days_take_the_calendars_dates(screen):
    screen.start(overrides=[CALM, {"day": 121, "strength": 9}]).press("Rest")
    screen.idle().visit("campaign").field("Calendar").select_option("earth")
    screen.visit("table").sees("#log h4").to_contain_text("30 April")
    screen.visit("weather").sees("[data-page=weather] .lines").to_contain_text("1 May")
    screen.visit("party").enter("Today is day", "20 April")
    screen.holds("c.state.day", 110)


def test_a_failed_order_is_forgotten_once_a_retry_has_moved_the_party(screen):
    screen.start().tap(FOREST)
    screen.idle().connection(down=True)
    screen.press("Step there")
    screen.sees("#notice").to_contain_text("has not moved")
    screen.connection()
    screen.press("Step there")
    screen.holds("c.state.hex", FOREST)
    assert screen.page.locator("#notice").is_hidden()


def test_a_key_that_no_header_can_hold_is_asked_for_again(page, locked_server):
    screen = Screen(page, locked_server.url)
    page.goto(screen.url)
    for key, sign in (("“sesame”", "#key-refused"), ("sesame", "#date")):
        screen.sees("#outage").to_be_hidden()
        page.get_by_label("This service needs a key").fill(key)
        page.keyboard.press("Enter")
        screen.sees(sign).to_be_visible()


def test_play_that_is_in_no_file_is_shown_and_a_file_can_be_kept_up_to_date(screen):
    screen.page.add_init_script(f"{A_FILE} navigator.storage.persist = () => (window.askedToPersist = true);")
    screen.start().press("Rest")
    screen.sees(".telling .backup").to_contain_text("1 change, and 1 day of play")
    assert screen.page.evaluate("askedToPersist")
    screen.saved("Export")
    screen.sees(".telling .backup").to_contain_text("Nothing is waiting")

    screen.press("Keep in a file…")
    screen.sees(".telling .backup").to_contain_text("saved to vale.json")
    screen.press("Rest")
    screen.holds("[c.state.day, store.campaignHead().exported.day]", [122, 122])
    assert json.loads(screen.page.evaluate("async () => (await kept.getFile()).text()")) == screen.campaign()


def test_a_campaign_imported_twice_has_two_names_and_a_climate_is_not_dropped_unasked(screen):
    climate = {"wet_days": [0.1, 0.6], "heavy_days": [0.05], "high_c": [5, 30], "low_c": [-5, 20]}
    screen.start("campaign").start("campaign", seed="twin", weather={"climate": climate})
    screen.sees("#open-campaign").to_have_text("The vale (2)")
    screen.field("Climate").select_option("desert")
    screen.press("Leave things as they are")
    screen.sees("[name=climate] :checked").to_have_text("your own")
    assert screen.campaign()["weather"]["climate"] == climate
