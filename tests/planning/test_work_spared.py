"""What is kept between requests, or never worked out, changes no answer."""

import gc

import pytest

from service.maps.hexmap import Atlas
from service.planning.expedition import outlook
from service.rules.party import PARTIES_KEPT, Party
from tests.expeditions import CANOE, SHIP, strip
from tests.support import ask, refused

PRESSING_ON = "pressing on through foul weather"
CROSSING = {"seed": 1, "map": strip("o~~~~~~o"), "state": {"hex": [1, 1], "boats": [SHIP]}, "order": {"go": [7, 1]}}


@pytest.fixture
def trials_played(monkeypatch):
    """For each way that an outlook plays: its answer to foul weather, and its number of trials."""
    played, tally = [], outlook.tally

    def noting(course, *arguments):
        tallies = tally(course, *arguments)
        played.append((course.setting.foul_weather, tallies[0].counts.sum()))
        return tallies

    monkeypatch.setattr(outlook, "tally", noting)
    return played


def test_pressing_on_is_not_played_for_a_ship_that_never_shelters(trials_played):
    ask("expeditions/outlook", **CROSSING, weather={"overrides": [{"day": 1, "strength": 5, "wind_from": "W"}]})
    assert trials_played == [("shelter", 10_000)]


def test_pressing_on_is_played_no_more_often_than_the_way_that_it_is_weighed_against(trials_played):
    lake = {"map": strip("w" * 150), "state": {"hex": [1, 1], "boats": [CANOE]}, "order": {"go": [150, 1]}}
    ask("expeditions/outlook", **lake, seed=1, leave_within=30)
    assert trials_played == [("shelter", 200), ("press_on", 200)]


def test_pressing_on_is_offered_to_a_boat_that_would_shelter_for_ever():
    afloat = {"map": strip("wwww"), "state": {"hex": [1, 1], "boats": [CANOE]}, "order": {"go": [4, 1]}}
    rain = {"overrides": [{"precipitation": "heavy_rain", "strength": 3}]}
    reply = ask("expeditions/outlook", **afloat, seed=1, weather=rain, deadline=9)
    assert reply["outcomes"]["stuck"] == 1
    assert PRESSING_ON in [way["name"] for way in reply["ways"]]


@pytest.mark.parametrize(
    ("changes", "days"),
    [
        ({"party": [{"speed_inches": 6}]}, 4),
        ({"party": [{}, {"speed_inches": 3}]}, 8),
        ({"rule_set": {"base": "articles", "terrains": {"open": {"speed": "1/4"}}}}, 8),
        ({"map": strip("ooooo", hex_miles=6)}, 1),
        ({"map": strip("ooooo", prices=[{"hex": [3, 1], "moves": 6}])}, 3),
    ],
)
def test_the_prices_of_one_request_are_not_those_of_the_next(changes, days):
    usual = {"map": strip("ooooo"), "from": [1, 1], "to": [5, 1]}
    assert [ask("routes", **request)["days"] for request in (usual, usual | changes, usual)] == [2, days, 2]
    reach = {"state": {"hex": [1, 1], "party": changes.get("party", [{}])}, "days": 9, "map": usual["map"]}
    reached = ask("expeditions/reach", **reach | {key: value for key, value in changes.items() if key != "party"})
    assert reached["hexes"][-1] == {"hex": [5, 1], "days": days}


def alive(kind):
    return sum(type(each) is kind for each in gc.get_objects())


def test_few_parties_are_kept():
    gc.collect()
    before = alive(Party)
    for inches in range(3, 3 + 4 * PARTIES_KEPT):
        ask("routes", **{"map": strip("oo"), "from": [1, 1], "to": [2, 1]}, party=[{"speed_inches": inches}])
    assert alive(Party) <= before + 2 * PARTIES_KEPT


def test_the_map_of_a_refused_request_is_freed_at_once():
    gc.collect()
    before = alive(Atlas)
    assert "/to" in refused("routes", **{"map": strip("oo"), "from": [1, 1], "to": "Nowhere"})
    assert alive(Atlas) == before


@pytest.mark.parametrize("path", ["expeditions", "expeditions/outlook"])
def test_the_map_of_a_party_that_may_get_lost_is_freed_at_once(path):
    gc.collect()
    before = alive(Atlas)
    ask(path, map=strip("ffff"), rule_set="classic", state={"hex": [1, 1]}, order={"go": [4, 1]}, chat="roll20")
    assert alive(Atlas) == before
