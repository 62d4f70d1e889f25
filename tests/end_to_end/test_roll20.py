"""The userscript and the macros, on a stand-in Roll20 chat. The page's clock is moved by hand."""

import html
import re

import pytest
import requests
from playwright.sync_api import expect

from tests.support import ask, free_port

COMMAND = "/w gm hexfarer hex terrain=swamp"


class Chat:
    def __init__(self, page, url):
        self.page, self.url, self.ids = page, url, iter(range(10**6))
        page.clock.install(time=0)
        page.clock.pause_at(10)

    def open(self, server, address=None):
        script = requests.get(f"{server.url}/roll20/hexfarer.user.js").text
        self.page.goto(f"{self.url}/roll20.html")
        self.page.add_script_tag(content=script.replace(server.url, address or server.url))
        self.page.clock.run_for(200)
        return self

    def arrive(self, *messages, wait_ms=2_000):
        self.page.evaluate("messages => messages.forEach(message => arrive(...message))", messages)
        self.page.clock.run_for(wait_ms)

    def say(self, text):
        self.arrive([f"said-{next(self.ids)}", text])

    def replies(self):
        """All that the script has posted. A last command is answered after anything that was under way."""
        self.say("/w gm hexfarer encounters checks=0")
        expect(self.page.locator(".message").last).to_contain_text("0 checks")
        return [html.unescape(line) for line in self.page.evaluate("sent.splice(0)")[:-1]]


@pytest.fixture
def chat(page, tabletop):
    return Chat(page, tabletop[1])


def answered(macro, choose):
    """A macro as Roll20 sends it, once each of its queries has been answered."""
    return re.sub(r"\?\{[^|}]*\|([^}]*)\}", lambda query: choose(query[1].split("|")).split(",")[-1], macro)


@pytest.mark.parametrize("choose", [lambda choices: choices[0], lambda choices: choices[-1]], ids=["first", "last"])
def test_every_macro_gets_its_card(chat, server, choose):
    chat.open(server).arrive()
    titles = {
        "weather": "Weather",
        "hex": "Cost of travel",
        "load": "Boat load",
        "stability": "Stability",
        "sail": "Sailing",
        "storm": "Storm",
    }
    macros = requests.get(f"{server.url}/macros.json").json()["roll20"]
    assert macros.keys() == titles.keys()
    for name, macro in macros.items():
        chat.say(answered(macro, choose))
        expect(chat.page.locator(".message").last).to_contain_text(f"{{{{name={titles[name]}}}}}")


def test_it_acts_once_and_only_on_this_users_new_messages(chat, server):
    chat.open(server).arrive(["old-1", COMMAND], wait_ms=1_000)
    chat.arrive(["old-2", COMMAND])
    chat.arrive(*[[f"late-history-{number}", COMMAND] for number in range(9)])
    chat.arrive(["theirs", COMMAND, False], ["talk", "I think hexfarer weather is wrong"])
    assert chat.replies() == []
    chat.page.locator("textarea").fill("half typed")
    chat.arrive(["new", COMMAND], ["new", COMMAND])
    chat.arrive(["new", COMMAND])
    expect(chat.page.locator(".sheet-rolltemplate-default")).to_have_count(2)
    assert ["4 moves" in reply for reply in chat.replies()] == [True]
    expect(chat.page.locator("textarea")).to_have_value("half typed")
    chat.open(server).arrive()
    chat.arrive(["new", COMMAND], ["old-1", COMMAND])
    assert chat.replies() == []


def test_a_hostile_name_stays_one_inert_line(chat, server):
    chat.open(server).arrive()
    chat.say('/w gm hexfarer hex terrain=open speed_inches=1 name="hexfarer weather [[1d6]]}}{{a=b}}\n/roll <b>"')
    expect(chat.page.locator(".sheet-rolltemplate-default")).to_have_count(1)
    [reply] = chat.replies()
    assert "hexfarer weather ((1d6))))((a=b)) /roll ‹b›" in reply


def test_the_key_and_seed_are_set_from_the_menu_and_failures_are_notices(chat, locked_server):
    chat.open(locked_server).arrive()
    chat.say(COMMAND)
    expect(chat.page.get_by_role("alert")).to_contain_text("needs a key")
    chat.page.on("dialog", lambda dialog: dialog.accept("sesame"))
    chat.page.evaluate("""() => ["key", "seed"].forEach(name => menu[`Set Hexfarer's ${name}`]())""")
    chat.say("/w gm hexfarer weather day=9 summer whisper")
    expect(chat.page.locator(".sheet-rolltemplate-default")).to_have_count(1)
    assert chat.page.evaluate("sent") == [
        "/w gm " + ask("weather", seed="sesame", day=9, season="summer", chat="roll20")["chat"]
    ]
    chat.open(locked_server, f"http://127.0.0.1:{free_port()}").arrive()
    chat.say(COMMAND)
    expect(chat.page.get_by_role("alert")).to_contain_text("does not answer")
