"""Playing at the table: by tap, by key and on a phone, and what the players are shown."""

import base64
import io

import pytest
from PIL import Image

from tests.browsers import IN_FIREFOX
from tests.end_to_end.screen import CANOE, FOREST, HOME, PORT, SPRING, VALE, Screen
from tests.hostile import NAME
from tests.support import CALM

LONGBOAT = {"name": "Otter", "vessel": "longboat", "rowers": 10}
OFFSHORE, DOWN_THE_COAST = [9, 1], [9, 4]
GALE = {"day": 120, "strength": 11, "wind_from": "N"}


def test_an_evening_of_play(screen):
    screen.start(state={"boats": [CANOE | {"hex": SPRING}], "rations": 90})
    screen.sees("#rations").to_have_text("90 rations")
    stepped = screen.service(order={"step": FOREST})
    screen.tap(FOREST)
    screen.sees("#price").to_have_text("Nine hours on foot")
    screen.press("Step there")
    screen.holds("c.state", stepped["state"])
    screen.sees("#report").to_have_text(stepped["headline"])
    screen.sees("#time-left").to_have_text(stepped["today"]["time_left_text"], ignore_case=True)

    screen.tap(PORT)
    screen.sees("#odds").to_have_text(screen.service("expeditions/outlook", order={"go": "Port"})["summary"])
    screen.press("Finish the day")
    screen.sees(".decide").to_contain_text("Bound for Port")
    under_way = screen.campaign()
    screen.page.reload()
    screen.sees(".decide").to_contain_text("Bound for Port")

    screen.enter("Find a place", "0104")
    screen.press("Go all the way")
    screen.holds("c.state.hex", [1, 4])
    assert screen.campaign()["log"][: len(under_way["log"])] == under_way["log"]
    screen.press("Undo")
    screen.holds("c", under_way)
    screen.press("Go all the way")
    screen.holds("[c.state.hex, c.state.boats[0].hex]", [PORT, SPRING])

    rested = screen.service(order={"rest": 3})["state"]
    screen.enter("Days", 3)
    screen.press("Rest")
    screen.holds("c.state", rested)
    screen.sees("#rations").to_have_text(f"{rested['rations']} rations")
    screen.page.get_by_label("A note for the log").fill("Rolf owes *5* gp")
    screen.press("Note")
    screen.sees("#log").to_contain_text("Rolf owes")
    log = screen.saved("Save as Markdown").decode()
    assert log.startswith("# The vale\n\n## Day 120\n\nWeather: ")
    assert log.endswith(f"## Day {rested['day']}\n\n- Rolf owes \\*5\\* gp\n")


def test_the_way_ahead_obeys_a_corrected_map_and_a_slower_party(screen):
    screen.start()
    screen.tap(PORT)
    screen.press("Travel a day")
    screen.sees("#odds").to_be_visible()
    screen.sees("#date").to_have_text("Day 121")
    before = screen.service("expeditions/outlook")["summary"]
    screen.sees("#odds").to_have_text(before)
    screen.open("party").enter("Speed, inches", 3)
    screen.holds("c.state.party[0].speed_inches", 3)
    slower = screen.service("expeditions/outlook")["summary"]
    screen.open().sees("#odds").to_have_text(slower)
    assert slower != before

    flooded = VALE | {"rows": [f"{row[:6]}~{row[7:]}" for row in VALE["rows"]]}
    screen.page.evaluate("(map) => store.change('Flood', () => ({ map }))", flooded)
    screen.sees(".decide .error >> nth=0").to_be_visible()


def test_the_party_and_a_boat_are_put_where_the_game_master_says(screen):
    screen.start(state={"hex": OFFSHORE, "by": "boat", "boats": [LONGBOAT, CANOE | {"hex": SPRING}]})
    screen.tap(HOME)
    screen.press("Put Heron here")
    screen.sees(".boat").to_have_text(["Otter with the party", "Heron left at Home"])
    screen.press("Put the party here")
    screen.press("Reveal Home")
    screen.holds("[c.state.hex, c.state.revealed]", [HOME, ["Home"]])
    screen.sees("#here").to_have_text("At Home (0202)")
    screen.tap(PORT)
    screen.enter("Must be there by", 100)
    screen.press("Go all the way")
    screen.holds("c.state.hex", PORT)


def test_a_boat_lost_at_sea_is_no_dead_end(screen):
    screen.start(overrides=[CALM, GALE], state={"hex": [11, 1], "boats": [LONGBOAT]})
    screen.tap(DOWN_THE_COAST)
    screen.press("Go all the way")
    screen.sees(".waiting button:visible").to_have_text(["Press on"])
    screen.enter("Your d12", 12)
    screen.press("Press on")
    screen.press("Lose Otter")
    screen.holds("[c.state.boats, c.log.at(-1)?.players_summary]", [[], "Otter is lost."])
    screen.tap(PORT)
    screen.press("Put the party here")
    screen.sees("#here").to_contain_text("Port")


def test_a_press_counts_though_the_odds_arrive_before_its_release(screen):
    screen.start()
    screen.tap(PORT)
    screen.sees("#odds").to_be_visible()
    screen.button("Travel a day").hover()
    screen.page.mouse.down()
    screen.page.evaluate("store.change('Deadline', () => ({ deadline: 130, deadline_for: [8, 3] }))")
    screen.sees(".timing [name=day]").to_have_value("130")
    screen.page.mouse.up()
    screen.sees("#date").to_have_text("Day 121")


def test_a_party_can_keep_to_the_water_where_walking_is_quicker(screen):
    screen.start(state={"hex": [7, 5], "boats": [CANOE]})
    screen.tap(SPRING)
    for by, letters in (("foot", {"f"}), ("boat", {"b"})):
        screen.field("Go").select_option(by)
        screen.sees("#odds").to_have_text(
            screen.service("expeditions/outlook", order={"go": SPRING, "by": by})["summary"]
        )
        screen.press("Travel a day")
        screen.holds("c.state.day", 121)
        assert set(screen.campaign()["state"]["plan"]["by"]) == letters
        screen.press("Undo")
        screen.sees("#date").to_have_text("Day 120")
        screen.tap(SPRING)


def test_the_way_that_is_picked_is_the_one_taken(screen):
    bay = {"rows": ["ooooooooo", *["o~~~~~~~o"] * 5], "legend": VALE["legend"]}
    screen.start(map=bay, state={"hex": [1, 6], "boats": [LONGBOAT]})
    ways = screen.service("expeditions/outlook", order={"go": [9, 6]})["ways"]
    assert len(ways) > 1
    for number, way in enumerate(ways):
        screen.tap([9, 6])
        screen.sees(".way").to_have_count(len(ways))
        screen.page.locator(".way").nth(number).click()
        screen.sees("#odds").to_contain_text(way["summary"])
        screen.press("Travel a day")
        screen.holds("c.state.day", 121)
        ahead = screen.campaign()["state"]["plan"]["hexes"]
        assert ahead == way["hexes"][-len(ahead) :]
        screen.press("Undo")
        screen.sees("#date").to_have_text("Day 120")


def test_the_reach_names_its_places_and_moves_nothing(screen):
    screen.start()
    screen.field("Show the reach in").select_option("2")
    screen.sees("#reach").to_have_text(screen.service("expeditions/reach", days=2)["summary"])
    screen.enter("Find a place", "por")
    screen.sees(".decide h3").to_contain_text("Port")
    screen.press("Dragon's lair (secret)")
    screen.sees("#price").to_be_visible()
    screen.sees("#undo").to_be_disabled()


def test_foul_weather_is_waited_out_or_braved_and_a_capsize_is_ruled_on(screen):
    screen.start(overrides=[CALM, GALE], state={"hex": OFFSHORE, "boats": [LONGBOAT | {"cargo_cn": 5000}]})
    screen.tap(DOWN_THE_COAST)
    screen.press("Go all the way")
    screen.sees("#risk").to_contain_text("%")
    screen.press("Wait it out")
    screen.holds("[c.state.day, c.state.hex]", [121, OFFSHORE])
    screen.press("Undo")
    screen.enter("Your d12", 12)
    screen.press("Press on")
    screen.sees("#report").to_contain_text("capsizes")
    screen.sees(".playing .main:visible").to_have_text(["That is my ruling"])
    screen.enter("Cargo left, cn", 1000)
    screen.enter("Rations left", 4)
    screen.press("That is my ruling")
    screen.sees(".ruling").to_be_hidden()
    screen.sees("#log").to_contain_text("Otter has 1,000 cn of cargo")
    screen.press("Go all the way")
    screen.holds("[c.state.hex, c.state.boats[0].cargo_cn]", [DOWN_THE_COAST, 1000])


def test_it_plays_by_keyboard_alone(screen):
    screen.start()
    screen.sees("#here").to_be_visible()
    screen.page.locator("#board canvas").focus()
    for key in ("ArrowRight", "Enter", "g"):
        screen.page.keyboard.press(key)
    screen.holds("c.state.hex", FOREST)
    screen.sees("#report").to_be_visible()
    screen.page.keyboard.press("r")
    screen.sees("#date").to_have_text("Day 121")
    for key, hex in (("Control+z", FOREST), ("Control+z", HOME), ("Control+Shift+z", FOREST)):
        screen.page.keyboard.press(key)
        screen.holds("[c.state.day, c.state.hex]", [120, hex])


def test_on_a_phone_the_marker_and_its_controls_are_in_view_and_no_page_is_too_wide(screen):
    screen.page.set_viewport_size({"width": 320, "height": 568})
    screen.start(name=NAME, state={"boats": [CANOE | {"name": NAME}]})
    for hex, order in ((FOREST, "Step there"), (PORT, "Travel a day")):
        screen.tap(hex)
        for selector in ("#date", "#sky", "#board canvas", f"button:text-is('{order}')"):
            screen.sees(selector).to_be_in_viewport(ratio=0.99)
    for section in screen.page.locator("nav a").evaluate_all("(links) => links.map((link) => link.hash.slice(1))"):
        screen.open(section)
        assert screen.page.locator("main").evaluate(
            "(main) => [main, document.documentElement].every((box) => box.scrollWidth <= box.clientWidth)"
        ), section


def written_on_the_map(screen):
    screen.sees("#board canvas").to_be_visible()
    drawn = (
        "(box) => new Promise((done) => requestAnimationFrame(() => done(box.board.written.map(({ text }) => text))))"
    )
    return " ".join(screen.page.locator("#board").evaluate(drawn))


def test_the_players_see_only_what_the_party_has(screen):
    screen.start(overrides=[CALM, GALE | {"watch": "evening"}], encounters={"checks": 3, "in_10": 10}, stop_at=[])
    with screen.page.context.expect_page() as opening:
        screen.press("Players' view")
    players = Screen(opening.value, screen.url)
    players.sees("#date").to_have_text("Day 120")
    screen.sees(".today").to_contain_text("gale", ignore_case=True)
    players.sees("main").not_to_contain_text("gale", ignore_case=True)
    first = Image.open(io.BytesIO(screen.saved("Save their map")))

    screen.page.get_by_label("A note for the log").fill("The guide is a spy")
    screen.press("Note")
    screen.tap(FOREST)
    screen.press("Step there")
    players.sees("#log").to_contain_text("encounter")
    screen.sees("#log").to_contain_text("Dragon")
    told = (
        players.page.locator("body").inner_text()
        + written_on_the_map(players)
        + screen.saved("Save their log").decode()
    )
    assert [secret for secret in ("Dragon", "Port", "spy", "gale", "in 10", "vale-seed") if secret in told] == []
    assert Image.open(io.BytesIO(screen.saved("Save their map"))).width > first.width

    screen.tap(FOREST)
    screen.press("Reveal Dragon's lair")
    players.holds("c.state.revealed.length", 2)
    players.page.wait_for_function(
        "() => document.getElementById('board').board.written.some(({ text }) => /Dragon/.test(text))"
    )


def test_the_players_are_shown_the_picture_only_when_that_is_asked_for(screen):
    magenta, png = (255, 0, 255), io.BytesIO()
    Image.new("RGB", (500, 300), magenta).save(png, "PNG")
    picture = {"blob": f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}", "name": "vale.png"}
    screen.start(picture=picture, source={"grid": {"centre": [30, 30], "pitch": [35, 40]}})

    def share_of_picture():
        saved = Image.open(io.BytesIO(screen.saved("Save their map"))).convert("RGB")
        pixels = saved.width * saved.height
        return (
            sum(count for count, (red, green, blue) in saved.getcolors(pixels) if green < min(red, blue) - 90) / pixels
        )

    assert share_of_picture() == 0
    screen.field("show them my picture, labels and all").check()
    screen.holds("c.picture_for_players", True)
    assert 0.1 < share_of_picture() < 0.5  # the hexes that they have seen, and no more


@pytest.mark.skipif(IN_FIREFOX, reason="a test cannot read Firefox's clipboard")
def test_what_just_happened_is_copied_as_the_players_card(screen):
    card = screen.start().service(order={"rest": 1}, chat="markdown")["chat_players"]
    screen.press("Rest")
    screen.page.get_by_text("Copy for chat").click()
    screen.press("Copy for Discord")
    screen.button("Copied").wait_for()
    assert screen.page.evaluate("navigator.clipboard.readText()") == card


def test_hostile_names_stay_text(screen):
    named = VALE | {"labels": {NAME: PORT, f"{NAME}!": HOME}}
    calendar = {"months": [{"name": "<img src=x onerror=window.hit=1>", "days": 360}]}
    state = {"party": [{"name": NAME, "speed_inches": 12}], "boats": [CANOE | {"name": NAME, "hex": SPRING}]}
    screen.start(name=NAME, map=named, calendar=calendar, state=state)
    screen.tap(PORT)
    screen.sees(".decide h3").to_contain_text("<img src=x")
    screen.press("Go all the way")
    screen.sees("#log").to_contain_text("<img src=x")
    log = screen.saved("Save as Markdown").decode()
    assert "\\<img" in log
    assert log.count("<") + log.count("[") == log.count("\\<") + log.count("\\[")
    for section in ("party", "boat", "weather", "overland", "sea", "encounters", "campaign"):
        screen.open(section)
    screen.page.goto(f"{screen.url}/screen/players.html")
    screen.sees("#log").to_contain_text("<img src=x")
    screen.sees("img[src=x]").to_have_count(0)
