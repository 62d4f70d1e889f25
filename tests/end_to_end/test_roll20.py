"""The userscript's chat, questions and check. It needs no campaign for these."""

import shutil

import pytest
from playwright.sync_api import expect

from service.api.pages import WEB
from tests.end_to_end.roll20 import answered
from tests.support import ask, client

COMMAND = "hexfarer hex terrain=swamp"
WHISPER = f"/w gm {COMMAND}"


def both_cards(path, **body):
    reply = ask(path, chat="roll20", **body)
    return [reply["chat_players"], f"/w gm {reply['chat']}"]


@pytest.mark.parametrize("end", [0, -1])
def test_every_question_s_macro_gets_its_card(chat, end):
    macros = chat.open().macros()
    titles = {"weather": "Weather", "hex": "Cost of travel", "load": "Boat load", "stability": "Stability"}
    for name, title in (titles | {"sail": "Sailing", "storm": "Storm"}).items():
        cards = chat.answer(answered(macros[name], end, Vessel="longship", Rowers=60))
        assert f"{{{{name={title}}}}}" in cards[-1]


def test_the_macros_take_the_load_and_the_table_s_dice(chat):
    macros = chat.open().macros()
    boat = {"vessel": "longboat", "rowers": 7, "cargo_cn": 9000, "animals": {"riding_horse": 2}}
    load = {"Vessel": "longboat", "Rowers": 7, "Cargo": "9,000", "Animals": "2 riding horses"}
    sailed = chat.answer(answered(macros["sail"], **load, Heading="N", Wind="S", Strength=4))
    assert sailed[0] == ask("sailing/speed", boat=boat, heading="N", wind_from="S", strength=4, chat="roll20")["chat"]
    assert "rolled 12" in chat.answer(answered(macros["stability"], **load, Weather="heavy_rain", Your=12))[-1]


def test_the_players_get_the_dawn_and_the_game_master_the_gale(chat):
    chat.open().menu("Set Hexfarer's seed", "camp")
    public, whispered = chat.ask("weather day=137")
    assert "gale" not in public
    assert "gale" in whispered
    assert chat.ask("weather day=137 whisper") == [whispered]
    chat.ask("encounters checks=3 in_10=2")
    assert "in 10" not in chat.public()


def test_the_key_seed_and_house_rules_of_the_released_script_carry_over(chat, locked_server):
    chat.server = locked_server
    released = {"key": "sesame", "seed": "0123", "house_rules": '{"stability_tie": "holds"}'}
    chat.open().page.evaluate("all => Object.entries(all).forEach(pair => GM_setValue(...pair))", released)
    assert chat.ask("weather day=130 climate=maritime") == both_cards(
        "weather", seed="0123", day=130, climate="maritime"
    )
    assert "stays upright" in chat.ask("stability stability=9 conditions=heavy_rain dice.stability=9")[0]
    boat = {"vessel": "longboat", "rowers": 10, "animals": {"riding_horse": 2}}
    assert chat.ask("load vessel=longboat rowers=10 riding_horse=2 whisper") == both_cards("boats/load", boat=boat)[1:]


def test_it_obeys_this_user_s_whispers_and_plain_messages_and_nobody_else_s(chat):
    theirs = {"who": "Sam", "mine": False}
    chat.open().arrive({"text": WHISPER, **theirs}, {"text": f"{WHISPER} road", **theirs}, {"text": COMMAND, **theirs})
    chat.arrive({"text": WHISPER, "who": "(To GM)", "mine": False}, {"text": "I think hexfarer weather is wrong"})
    assert chat.unasked() == []
    assert chat.answer(COMMAND) == chat.answer(f"/w gm a note to myself\n{WHISPER}")
    assert chat.page.locator(".whisper", has_text=COMMAND).last.locator(".by").count() == 0


def test_it_acts_once_and_never_on_history(chat):
    chat.open(wait_ms=500).arrive({"id": "early", "text": WHISPER}, wait_ms=2_000)
    chat.arrive(*[{"text": f"{WHISPER} hexes={number}"} for number in range(1, 9)])
    expect(chat.alert).to_contain_text("as old chat does")
    assert chat.unasked() == []
    chat.arrive({"id": "new", "text": WHISPER}, {"id": "new", "text": WHISPER})
    chat.arrive({"id": "new", "text": WHISPER})
    assert len(chat.unasked()) == 1
    chat.page.evaluate("localStorage.removeItem('history.1')")
    chat.open().arrive({"id": "new", "text": WHISPER})
    assert chat.unasked() == []


def test_a_card_goes_out_in_person_and_leaves_the_chat_box_as_it_was(chat):
    chat.open().page.locator("textarea").fill("half typed")
    chat.page.locator("#speakingas").select_option(label="An orc")
    chat.answer(WHISPER)
    assert [message["who"] for message in chat.history()] == ["An orc", "Dana (GM)"]
    expect(chat.page.locator("textarea")).to_have_value("half typed")
    expect(chat.page.locator("#speakingas")).to_have_value("character|orc")


def test_of_two_tabs_the_one_in_use_answers(chat):
    other = chat.open().another_tab()
    chat.answer(WHISPER)
    other.answer(f"{WHISPER} road")
    assert len(chat.unasked()) == len(other.unasked()) == 2
    chat.page.locator("textarea").click()
    other.arrive({"text": "hexfarer wether"}, wait_ms=0)
    expect(chat.page.locator(".message").last).to_contain_text("wether")
    chat.page.clock.run_for(1_000)
    expect(chat.alert).to_be_visible()
    other.refuses("sail", "name a vessel")
    expect(chat.alert).to_contain_text("the commands are")
    other.page.close()
    chat.answer(WHISPER)


def test_a_hostile_name_stays_one_inert_line(chat):
    [card] = chat.open().ask('hex terrain=open speed_inches=1 name="hexfarer weather }}{{a=b}} @{c|d} <b>"')
    assert "hexfarer weather ))((a=b)) @(c|d) ‹b›" in chat.public()
    chat.refuses('hex terrain="<img src=x onerror=window.hit=1>"', "no terrain '<img src=x onerror=window.hit=1>'")
    assert chat.unasked() == [card]


def test_each_failure_says_what_to_do(chat, locked_server):
    chat.server = locked_server
    chat.open().refuses("weather", 'needs a key. Choose "Set Hexfarer\'s key"')
    chat.menu("Set Hexfarer's key", "open up")
    chat.refuses("weather", "refuses that key")
    chat.menu("Set Hexfarer's key", " sesame ")
    chat.menu("Set Hexfarer's key", "“sesame”")
    expect(chat.alert).to_contain_text("curly quote")
    chat.refuses("wether", "the commands are weather, ")
    chat.refuses("step NE", 'Choose "Load a campaign"')
    chat.refuses("sail heading=N", "name a vessel")
    for typed, reason in (("{tie", "not valid JSON"), ('{"stability_tie": "wobbles"}', "wobbles")):
        chat.menu("Set Hexfarer's house rules", typed)
        expect(chat.alert).to_contain_text(reason)
    assert chat.ask("weather")


@pytest.mark.parametrize(
    ("query", "breakage", "failure"),
    [
        ("", "", None),
        ("echo=from", "", 'only plain messages are. Take "/w gm " off'),
        ("sandbox", "", None),
        ("no_id", "", "it is known by its name"),
        ("", "document.getElementById('textchat').remove()", "The chat log is found: it is not on this page"),
        ("", "document.getElementById('textchat-input').remove()", "The chat box is found"),
        ("", "document.getElementById('chatSendBtn').onclick = null", "never reached the chat log"),
        ("", "GM_setValue('house_rules', '{')", "the house rules are not valid JSON"),
        ("", "GM_xmlhttpRequest = ({ onerror }) => onerror(); 0", "does not answer"),
    ],
)
def test_the_check_names_the_step_that_fails(chat, query, breakage, failure):
    chat.open(query).page.evaluate(breakage)
    lines = chat.check()
    assert len(lines) == 7
    assert [failure in line for line in lines if line.startswith("Fails")] == [True] * bool(failure), lines


def test_two_of_the_userscript_s_files_may_declare_one_name(chat, tmp_path, monkeypatch):
    folder = shutil.copytree(WEB, tmp_path / "web") / "roll20"
    for name in ("chat.js", "orders.js"):
        with (folder / name).open("a") as module:
            module.write(f'const twice = "{name}";\n(window.declared ??= []).push(twice);\n')
    monkeypatch.setattr("service.api.tabletops._USERSCRIPT", folder / "hexfarer.user.js")
    chat.page.goto(f"{chat.site}/roll20.html")
    chat.page.add_script_tag(content=client.get("/roll20/hexfarer.user.js").text)
    assert chat.page.evaluate("declared") == ["chat.js", "orders.js"]
