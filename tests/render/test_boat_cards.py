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
