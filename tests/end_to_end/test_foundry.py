"""The module and the pasted macros, on a stand-in Foundry at another origin."""

import io
import json
import zipfile

import pytest
import requests
from playwright.sync_api import expect

from tests.hostile import NAME
from tests.support import ask, free_port


class Table:
    def __init__(self, page, tabletop):
        self.page, (self.folder, self.url) = page, tabletop
        self.chat, self.errors = page.locator("#chat > li"), page.locator("#notices [data-kind=error]")

    def install(self, server, query=""):
        manifest = requests.get(f"{server.url}/foundry/module.json").json()
        zipfile.ZipFile(io.BytesIO(requests.get(manifest["download"]).content)).extractall(self.folder)
        return self.open(query)

    def open(self, query=""):
        self.page.goto(f"{self.url}/foundry.html?{query}")
        self.page.wait_for_selector("body[data-ready]", state="attached")
        return self

    def set(self, **settings):
        self.page.evaluate("all => Object.entries(all).map(pair => game.settings.set('hexfarer', ...pair))", settings)

    def api(self, name, *arguments):
        return self.page.evaluate(
            "([name, values]) => game.modules.get('hexfarer').api[name](...values)", [name, arguments]
        )

    def macro(self, title, *dialogs):
        """Runs a ready macro, and answers each of its dialogs."""
        self.page.evaluate("runMacro", title)
        for answers in dialogs:
            for name, value in answers.items():
                field = self.page.locator(f"dialog [name={name}]")
                if field.evaluate("field => field.tagName") == "SELECT":
                    field.select_option(value)
                else:
                    {bool: field.set_checked, dict: field.set_input_files, str: field.fill}[type(value)](value)
            self.page.get_by_role("button", name="OK").click()


@pytest.fixture
def table(page, tabletop):
    return Table(page, tabletop)


def test_the_first_weather_card_needs_no_set_up_and_the_forecast_is_whispered(table, server):
    table.install(server).macro("Today's weather")
    expect(table.chat).to_contain_text(["Day 120, spring"])
    table.set(sky='{"overrides": [{"day": 121, "precipitation": "heavy_snow"}]}')
    table.macro("Next day")
    table.page.wait_for_function("canvas.scene.weather === 'blizzard' && game.time.worldTime === 86400")
    table.macro("Whispered forecast")
    expect(table.chat.nth(2)).to_contain_text("Days 121 to 127")
    assert [message.get_attribute("data-whisper") for message in table.chat.all()] == ["", "", "gm"]
    assert table.open().page.evaluate("JSON.parse(localStorage.macros).length") == 11


def test_the_boat_macros_share_one_boat_and_the_house_rules(table, server):
    table.install(server).set(houseRules='{"stability_tie": "holds"}')
    table.macro("Load a boat", {"vessel": "small_galley", "sailors": "4", "animals": "2 riding horses, ox, 2 oxen"})
    expect(table.chat.last).to_contain_text("15 of 20 slots")
    table.macro("Check stability", {"heavy_rain": True, "face": "10"})
    expect(table.chat.last).to_contain_text("stays upright: rolled 10")
    table.macro("Sail", {"heading": "N", "wind_from": "E", "strength": "8"})
    expect(table.chat.last).to_contain_text("25.92 miles")
    table.macro("Weather a storm", {"strength": "12", "exposed": "<img src=x onerror=window.hit=1>[[1d6]] 15"})
    expect(table.chat.last).to_contain_text("<img src=x onerror=window.hit=1>((1d6)) takes")


def test_speeds_and_loads_come_from_old_school_essentials_and_are_otherwise_asked(table, server):
    table.install(server).macro("Cost of a hex", {"terrain": "hills"}, {"speed_inches": "9", "horses": True})
    expect(table.chat.last).to_contain_text("3 moves for 1 hex (12 miles): 1 day")
    table.open("system=ose").page.evaluate(
        "name => game.actors.push(new Actor(name, 60, 1500, 'complete'), new Actor('B', 120, 9000, 'basic'))", NAME
    )
    table.macro("Cost of a hex", {"terrain": "swamp"})
    expect(table.chat.last).to_contain_text("2 days")
    expect(table.chat.last).to_contain_text("<img src=x")
    table.macro("Load a boat", {"vessel": "canoe", "rowers": "2"})
    expect(table.chat.last).to_contain_text("500 cn of effects")


@pytest.mark.parametrize("layout", ["odd-q", "even-q", "odd-r", "even-r"])
def test_a_token_is_routed_over_named_regions_and_travels_across_evenings(table, server, layout):
    table.install(server, f"layout={layout}").set(seed="hush")
    table.macro("Route", {"to": "Keep"}, {"speed_inches": "12"})
    expect(table.chat).to_contain_text(["to Keep takes 3.75 days: 6 hexes", "100% of trials arrive, in 4 days"])
    days = [table.api("travel"), table.open(f"layout={layout}").api("travel")]
    world = table.page.evaluate("Object.entries(localStorage).filter(([key]) => key.startsWith('world.'))")
    assert "hush" not in json.dumps(world)
    days += [table.api("travel"), table.api("travel")]
    assert [day["outcome"] for day in days] == ["underway"] * 3 + ["arrived"]
    assert [day["log"][0]["weather"] for day in days] == ask("weather", seed="hush", day=120, days=4)["days"]
    assert table.page.evaluate("canvas.grid.getOffset(canvas.tokens.controlled[0].center)") == {"i": 2, "j": 7}
    table.macro("Travel one day")
    expect(table.errors).to_contain_text("no journey is under way")


def test_an_imported_map_replaces_the_regions_if_it_lines_up(table, server):
    text = '0101 swamp "Here"\n0201 swamp "Next"\n0301 swamp "<img src=x onerror=window.hit=1>"'
    file = {"name": "fen.txt", "mimeType": "", "buffer": text.encode()}
    table.install(server).macro("Import a map", {"file": file, "anchor": "Here"})
    expect(table.errors).to_contain_text("do not line up")
    table.macro("Import a map", {"file": file, "anchor": "Next"})
    expect(table.page.locator("#notices")).to_contain_text("the imported map")
    table.macro("Route", {"to": "<img src=x onerror=window.hit=1>"}, {"speed_inches": "12"})
    expect(table.chat.first).to_contain_text("Next to <img src=x onerror=window.hit=1> takes 1 day")


@pytest.mark.parametrize("button", ["Close", "Reject"])
def test_closing_a_dialog_does_nothing(table, server, button):
    table.install(server).page.evaluate("() => { window.done = game.modules.get('hexfarer').api.hexCost() }")
    table.page.get_by_role("button", name=button).click()
    assert (table.page.evaluate("done"), table.chat.count(), table.errors.count()) == (None, 0, 0)


def test_failures_are_readable_notices_and_a_key_mends_one(table, locked_server):
    table.install(locked_server).api("weather")
    table.set(key="sesame")
    table.api("post", "movement/cost", {"legs": [{"terrain": "<img src=x onerror=window.hit=1>"}]})
    table.api("weather")
    table.set(url=f"http://127.0.0.1:{free_port()}")
    table.api("weather")
    expect(table.errors).to_contain_text(
        ["needs a key", "'<img src=x onerror=window.hit=1>' is not a known name", "does not answer"]
    )
    expect(table.chat).to_have_count(1)
    for query, notice in (("player", "only a game master"), ("square", "hex grid")):
        table.open(query).api("route")
        expect(table.errors).to_contain_text(notice)


def test_the_pasted_macros_need_no_module(table, server):
    macros = requests.get(f"{server.url}/macros.json").json()["foundry"]
    table.open("bare")
    for script in macros.values():
        table.page.evaluate("runScript", script)
    expect(table.chat).to_contain_text(["spring", "3 moves", "Stability 9"])
    table.page.evaluate("runScript", macros["weather"].replace("spring", "<img src=x onerror=window.hit=1>"))
    table.page.evaluate("runScript", macros["weather"].replace(server.url, f"http://127.0.0.1:{free_port()}"))
    expect(table.errors).to_contain_text(["is not a known name", "does not answer"])
