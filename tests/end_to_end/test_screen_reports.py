"""What came of an order is always shown, and an order is played from the moment that its button was drawn for."""

from tests.end_to_end.screen import CANOE, FOREST, HOME, PORT, SPRING, VALE
from tests.support import CALM, ask

WOLVES = {"checks": 1, "chance": "6-in-6", "tables": {"any": ["Wolves"]}}


def test_an_encounter_that_cuts_a_search_short_is_shown_though_a_hex_was_chosen(screen):
    screen.start(encounters=WOLVES).tap(HOME)
    screen.enter("Hours", 8)
    screen.press("Spend")
    screen.sees("#report").to_contain_text("Wolves")
    screen.press("Finish that")
    screen.holds("c.state.spend_left", "0")


def test_a_hex_that_is_tapped_while_an_order_is_under_way_does_not_hide_its_report(screen):
    held = []
    screen.start(encounters=WOLVES).page.route("**/v1/expeditions", lambda route: held.append(route), times=1)
    with screen.page.expect_request("**/v1/expeditions"):
        screen.press("Rest")
    screen.tap(FOREST)
    held[0].continue_()
    screen.sees("#report").to_contain_text("Wolves")
    screen.sees("#price").to_be_visible()
    screen.tap(PORT)
    screen.sees("#report").to_have_count(0)


def test_after_an_undo_the_card_of_the_undone_moment_gives_no_order(screen):
    screen.start().tap(FOREST)
    screen.press("Step there")
    screen.sees("#report").to_be_visible()
    screen.tap([4, 2])
    screen.page.route("**/v1/expeditions", lambda route: None, times=1)
    screen.press("Undo")
    screen.holds("c.state.hex", HOME)
    undone = screen.campaign()
    for order in ("Step there", "Rest"):
        screen.page.evaluate("modules['dom.js'].notice('')")
        screen.press(order)
        screen.sees("#notice").to_contain_text("that order was not given")
    assert screen.campaign() == undone


def test_after_an_undo_a_question_about_the_undone_plan_gives_no_order(screen):
    state = {"hex": [4, 5], "boats": [CANOE], "plan": {"to": SPRING}}
    screen.start(overrides=[CALM, CALM | {"day": 120, "precipitation": "heavy_rain"}], state=state).tap([8, 5])
    screen.press("Go all the way")
    screen.sees("#risk").to_be_visible()
    screen.page.route("**/v1/expeditions", lambda route: None, times=1)
    screen.press("Undo")
    screen.holds("c.state.plan.to", SPRING)
    screen.press("Press on")
    screen.sees("#notice").to_contain_text("that order was not given")


def test_a_long_order_reports_every_keyed_hex_with_its_day(screen):
    road = {"rows": ["o" * 10], "legend": VALE["legend"], "layout": "odd-r", "secrets": {"Cairn": [2, 1]}}
    notes = [{"hex": [column, 1], "text": f"Milestone {column}."} for column in range(2, 10)]
    screen.start(map=road | {"notes": notes}, stop_at=[], state={"hex": [1, 1], "plan": {"to": [10, 1]}})
    screen.press("Go all the way")
    screen.sees(".report .passed:visible").to_have_count(6)
    screen.page.get_by_text("2 more before these").click()
    screen.press("Reveal Cairn")
    screen.sees("text=Reveal Cairn").to_have_count(0)
    screen.sees(".report .passed:visible").to_contain_text([note["text"] for note in notes])
    screen.sees(".report .when >> nth=0").to_have_text("Day 120")


def test_the_example_has_its_own_encounters_afloat(screen):
    tables = screen.open().campaign()["encounters"]["tables"]
    for ground, first in (("sea", "herring boat"), ("water", "fishers")):
        dice = {"encounter": [1], "encounter_table": [1]}
        assert first in ask("encounters", terrain=ground, tables=tables, checks=1, dice=dice)["summary"]
