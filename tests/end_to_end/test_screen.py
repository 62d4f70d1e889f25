import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.hostile import NAME
from tests.maps.files import TEXT_MAPPER
from tests.support import ask


def campaign(page):
    return page.evaluate("JSON.parse(localStorage['hexfarer.campaign'])")


def go(page, section):
    page.get_by_role("navigation").get_by_text(section, exact=True).click()


def verdict(page, name):
    return expect(page.locator(f"#{name}-result .verdict"))


def test_a_week_of_weather_with_its_dial_can_be_forced_and_copied(page, server):
    page.goto(server.url)
    expect(page.locator(".day")).to_have_count(7)
    page.locator(".day").nth(2).press("Enter")
    reply = ask("weather", seed=campaign(page)["seed"], day=122, chat="roll20")
    verdict(page, "weather").to_have_text(reply["summary"])
    page.locator("#weather-result").get_by_text("Copy for Roll20").click()
    assert page.evaluate("navigator.clipboard.readText()") == reply["chat"]
    page.get_by_text("Force this day's weather").click()
    page.locator("#force [name=strength]").select_option("12")
    verdict(page, "weather").to_contain_text("Day 122, spring: hurricane")
    page.wait_for_selector("#dial[src*=Hurricane]")
    page.get_by_label("Next day").click()
    expect(page.locator(".day").nth(1)).to_contain_text("forced")


def test_the_boat_loader_follows_typing_and_applies_a_fix(page, server):
    page.goto(f"{server.url}/#boat")
    page.locator("#boat-form").get_by_label("Cargo cn").fill("46000")
    verdict(page, "load").to_contain_text("Not legal")
    expect(page.locator("#slots .cargo")).to_have_count(12)
    expect(page.locator("#slots .over")).to_have_count(2)
    page.get_by_role("button", name="Try 2 more rowers").click()
    verdict(page, "load").to_contain_text("Stability down to 6")
    page.get_by_label("Falling").last.select_option("heavy rain")
    page.get_by_label("Your d12").fill("6")
    page.get_by_role("button", name="Check Stability").click()
    verdict(page, "check").to_contain_text("The boat capsizes")
    page.locator("#boat-form").get_by_label("Rowers").fill("2.5")
    expect(page.locator("#load-result")).to_contain_text("Must be a whole number")


def test_a_fleets_boat_is_loaded_and_taken_into_a_hurricane(page, server):
    page.goto(f"{server.url}/#fleet")
    verdict(page, "fleet").to_contain_text("Hire 3 and buy 1 longboat")
    page.get_by_label("Load this longboat").click()
    verdict(page, "load").to_contain_text("20 of 20 slots")
    go(page, "Sea")
    page.locator("#storm [name=strength]").select_option("12")
    page.get_by_label("On deck").fill(f"{NAME} 15")
    page.get_by_role("button", name="Weather it").click()
    verdict(page, "storm").to_contain_text("carried 36 miles")
    expect(page.locator("#storm-result table").last).to_contain_text("<img src=x")


def test_the_example_journey_is_played_across_a_reload(page, server):
    page.goto(f"{server.url}/#map")
    expect(page.locator("#forecast-result img")).to_be_visible()
    page.get_by_role("button", name="Set out").click()
    for days in (1, 2):
        page.get_by_role("button", name="Travel one day").click()
        expect(page.locator("#log li")).to_have_count(days)
        go(page, "Weather")
        page.get_by_label("Previous day").click()
        go(page, "Map")
        page.reload()
    kept = campaign(page)
    whole = ask(
        "journeys", legs=kept["journey"]["legs"], days=2, day=120, **{k: kept[k] for k in ("seed", "party", "boat")}
    )
    assert (kept["journey"]["resume"], kept["day"]) == (whole["resume"], 121)
    with page.expect_download() as saved:
        page.get_by_text("Save the players' map").click()
    assert "Gull Isle</text>" in Path(saved.value.path()).read_text()


def test_a_dropped_map_is_routed_by_two_clicks_and_a_word_can_be_changed(page, server):
    page.goto(f"{server.url}/#map")
    verdict(page, "route").to_contain_text("Highwatch")
    text = TEXT_MAPPER.replace("Elm's End", "<img src=x onerror=window.hit=1>")
    files = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'vale.txt')); return d }", text
    )
    page.locator("#board").dispatch_event("drop", {"dataTransfer": files})
    verdict(page, "import").to_contain_text("Read 6 hexes")
    box = page.locator("#hexes").bounding_box()
    for x, y in ((0.22, 0.25), (0.22, 0.58)):
        page.locator("#hexes").click(position={"x": x * box["width"], "y": y * box["height"]})
    verdict(page, "route").to_contain_text("<img src=x onerror=window.hit=1> to 0102 takes 0.67 days")
    page.get_by_text("How each word was read").click()
    page.get_by_label("Read sand as").select_option("swamp")
    verdict(page, "route").to_contain_text("takes 1.33 days")
    page.locator("#map-file").set_input_files({"name": "x.wxx", "mimeType": "", "buffer": b"nonsense"})
    expect(page.locator("#import-result")).to_contain_text("not a whole .wxx file")


def test_a_campaign_is_exported_and_imported(page, server):
    page.goto(f"{server.url}/#campaign")
    page.get_by_label("Climate").select_option("desert")
    page.get_by_label("riverbank").select_option("terrain")
    page.wait_for_function("() => localStorage['hexfarer.campaign'].includes('riverbank')")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export").click()
    exported = json.loads(Path(saved.value.path()).read_text())
    assert (exported["sky"]["climate"], exported["house_rules"]) == ("desert", {"riverbank": "terrain"})
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#import").set_input_files({"name": "x.json", "mimeType": "", "buffer": b'{"version": 1}'})
    expect(page.get_by_role("alert")).to_contain_text("nothing was changed")
    with page.expect_navigation():
        page.locator("#import").set_input_files(saved.value.path())
    assert campaign(page) == exported


def test_with_keys_set_the_screen_asks_for_one(page, locked_server):
    page.goto(locked_server.url)
    page.get_by_label("This service needs a key").fill("sesame")
    page.keyboard.press("Enter")
    page.wait_for_selector("#dial[src]")
    assert "sesame" not in json.dumps(campaign(page))


def test_long_work_shows_progress_and_an_outage_is_said(page, server):
    page.goto(server.url)
    page.wait_for_selector("#dial[src]")
    held = []
    page.route("**/v1/boats/fleet", lambda route: held.append(route))
    go(page, "Fleet")
    expect(page.get_by_role("progressbar")).to_be_visible()
    held[0].abort()
    expect(page.locator("#fleet-result")).to_contain_text("does not answer")
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_section_fits_a_phone_and_asks_no_other_host(page, server, scheme):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.set_viewport_size({"width": 360, "height": 700})
    page.emulate_media(color_scheme=scheme)
    page.goto(server.url)
    for link in page.locator("nav a").all():
        link.press("Enter")
        page.wait_for_selector(f"[data-page={link.get_attribute('href')[1:]}] :is(.verdict, .snippet, .house label)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert all(url.startswith((server.url, "data:")) for url in asked)


def test_the_api_page_can_try_a_request_with_no_other_host(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/docs")
    page.get_by_text("Boat load", exact=True).click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("2 more rowers would make it fast")
    assert all(url.startswith((server.url, "data:")) for url in asked)
