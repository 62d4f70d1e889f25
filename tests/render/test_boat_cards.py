from xml.etree import ElementTree

import pytest

from tests.support import ask, client

OVERLOADED = {"vessel": "canoe", "rowers": 4, "cargo_cn": 16_000}


def card(path, **body):
    return ask(path, chat="markdown", **body)["chat"]


@pytest.mark.parametrize("conditions", [[], ["heavy_rain"]])
def test_a_stability_card_shows_the_overload_and_nothing_of_rowing(conditions):
    message = card("boats/stability", boat=OVERLOADED, conditions=conditions)
    assert "= 8 of the canoe's 6 slots" in message
    assert "3 off Stability 9, leaving 6" in message
    assert "rower" not in message


def test_a_stability_card_says_when_the_load_is_past_the_limit():
    message = card("boats/stability", boat=OVERLOADED | {"cargo_cn": 24_000}, conditions=["heavy_rain"])
    assert "past the legal limit" in message


def test_a_load_card_shows_the_slots_the_crew_and_every_plan():
    galley = {"vessel": "small_galley", "rowers": 3, "sailors": 2, "passengers": 4, "cargo_cn": 90_000}
    reply = ask("boats/load", boat=galley, chat="markdown")
    lines = ["= 32 of the small galley's 20 slots", "past the legal limit", "Sail needs 4", "Oars need 27"]
    assert len(reply["plans"]) > 1
    assert all(line in reply["chat"] for line in lines + [plan["text"][1:] for plan in reply["plans"]])


@pytest.mark.parametrize(
    ("boat", "house", "miles"),
    [
        ({"vessel": "small_sailing_ship", "sailors": 10}, {"wind_modifiers": "add"}, 144),
        ({"vessel": "small_sailing_ship", "sailors": 10}, {}, 151.2),
        ({"vessel": "small_barge", "rowers": 12}, {"fast_rowers": "full_benches"}, 16.8),
    ],
)
def test_the_dial_obeys_house_rules(boat, house, miles):
    course = {"heading": "N", "wind_from": "W", "strength": 9}
    dial = client.get("/v1/sailing/dial.svg", query_string={"vessel": boat["vessel"], **course, **house})
    assert f"Heading N: {miles} miles" in ElementTree.fromstring(dial.text).itertext()
    assert ask("sailing/speed", boat=boat, house_rules=house, **course)["miles_per_day"] == miles


def test_a_fleet_card_names_each_fleet_once_and_counts_those_that_it_leaves_out():
    reply = ask("boats/fleet", people=12, max_hirelings=120, animals={"riding_horse": 25}, chat="markdown")
    shown = [reply["chat"].count(option["summary"][1:-1]) for option in reply["options"]]
    assert shown == [1] * 6 + [0] * (len(shown) - 6)
    assert reply["chat"].endswith(f"And {len(shown) - 6} dearer fleets, up to {reply['options'][-1]['cost_gp']:,} gp.")


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("boats/load", {"boat": OVERLOADED}),
        ("boats/stability", {"boat": OVERLOADED, "conditions": ["heavy_rain"], "seed": "hush"}),
        ("boats/fleet", {"people": 9}),
    ],
)
def test_the_characters_know_all_about_their_own_boats_but_never_the_seed(path, body):
    reply = ask(path, chat="markdown", **body)
    assert reply["chat_players"] == reply["chat"]
    assert "hush" not in reply["chat"]
