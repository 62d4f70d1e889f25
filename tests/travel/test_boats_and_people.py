"""Who is in the party, and which boats come along."""

import json
from pathlib import Path

import pytest

from tests.expeditions import BARGE, CANOE, LONGBOAT, SHIP, Table, fair, strip
from tests.support import ask, refused

RIVER = strip("o" * 8, "o" * 8, rivers=[[[n, 1] for n in range(8, 0, -1)]])
"""It flows west."""
TREASURE = LONGBOAT | {"cargo_cn": 30_000}
FOUR_IN_A_CANOE = {"vessel": "canoe", "rowers": 3, "passengers": 1}


def people(state, **request):
    return Table({"hex": [1, 1]} | state, map=RIVER, **request).order()["today"]["people"]


def test_those_in_a_canoe_still_eat_when_it_is_given_up():
    table = Table({"hex": [1, 1], "boats": [FOUR_IN_A_CANOE], "rations": 10}, map=RIVER)
    table.order()
    table.edit(boats=[])
    assert table.order(rest=1)["state"]["rations"] == 6


def test_the_same_people_crew_a_boat_that_waits_elsewhere_and_fetching_it_adds_nobody():
    table = Table({"hex": [1, 1], "boats": [LONGBOAT, LONGBOAT | {"hex": [2, 1]}]}, map=RIVER)
    assert table.order()["today"]["people"] == 10
    table.order(step="E", by="boat")
    assert [boat["hex"] for boat in table.state["boats"]] == [None, None]
    assert table.order()["today"]["people"] == 10


@pytest.mark.parametrize(
    ("state", "count"),
    [
        ({"party": [{}, {"wheeled": True, "people": 0}]}, 1),
        ({"party": [{"people": 12}, {}]}, 13),
        ({"boats": [CANOE, LONGBOAT]}, 13),
        ({"boats": [CANOE | {"hex": [3, 1]}, LONGBOAT | {"hex": [5, 1]}]}, 10),
        ({"boats": [LONGBOAT], "people": 3}, 3),
    ],
)
def test_the_head_count(state, count):
    assert people(state) == count


def test_the_count_follows_the_members_and_rises_with_hired_crew():
    table = Table({"hex": [1, 1], "party": [{}, {}, {}]}, map=RIVER)
    table.order()
    table.edit(party=[{}, {}])
    assert table.order()["today"]["people"] == 2
    table.edit(boats=[CANOE])
    assert table.order()["today"]["people"] == 3
    table.edit(boats=[LONGBOAT])
    assert table.order()["today"]["people"] == 10
    table.edit(people=7)
    assert table.order()["today"]["people"] == 7


def test_twelve_do_not_cross_on_a_raft():
    raft = {"vessel": "raft", "rowers": 1}
    reply = Table({"hex": [1, 1], "party": [{}] * 12, "boats": [raft]}, map=strip("owwwo")).order(go=[5, 1])
    assert reply["outcome"] == "stuck"
    assert "no room aboard for 12 people" in reply["reason"]
    assert reply["aboard"] in reply["reason"]


def test_passengers_go_where_they_slow_nobody():
    def miles(heads):
        trip = {"boats": [CANOE, LONGBOAT], "party": [{"people": heads}], "weather": fair(), "days": 1}
        return ask("journeys", legs=[{"water": "lake", "hexes": 9}], seed="a", **trip)["log"][0]["miles"]

    assert [miles(heads) for heads in (13, 19, 20)] == [18, 18, 12]


def test_advice_says_all_that_leaving_the_cargo_would_gain():
    gale = fair({"day": 2, "strength": 11})
    table = Table({"hex": [1, 1], "boats": [TREASURE]}, map=RIVER, weather=gale, foul_weather="press_on")
    advice = table.ask("/outlook", order={"go": [8, 1]}, deadline=5)["advice"]
    assert advice.endswith("is 3 days quicker, is likelier to be on time and is safer, but leaves the cargo behind.")


def test_treasure_is_rowed_upriver_and_the_outlook_offers_the_walk():
    table = Table({"hex": [1, 1], "boats": [TREASURE]}, map=RIVER)
    outlook = table.ask("/outlook", order={"go": [8, 1]})
    rowing, walking = outlook["ways"]
    assert outlook["advice"] == "By river is best: on foot is 3 days quicker, but leaves the cargo behind."
    assert rowing["leaves"] == []
    assert walking["leaves"] == ["The longboat will be left at 0101, with 30,000 cn aboard."]
    assert table.ask("", order=walking["order"])["state"]["boats"][0]["hex"] == [1, 1]
    assert table.order(go=[8, 1])["state"]["boats"][0]["hex"] is None
    assert table.now == ask("routes", map=RIVER, to=[8, 1], boat=TREASURE, **{"from": [1, 1]})["days"] == 7


def test_a_step_keeps_the_treasure_too():
    table = Table({"hex": [1, 1], "boats": [TREASURE]}, map=RIVER)
    exits = {each["direction"]: each["manner"] for each in table.order()["around"] if each["days"]}
    assert exits == {"E": "by boat", "SE": "leaving the boats", "SW": "leaving the boats"}
    assert table.order(step="E")["state"]["boats"][0]["hex"] is None


def test_what_must_be_left_is_said_beforehand():
    boat = LONGBOAT | {"cargo_cn": 12_000, "animals": {"mule": 2}, "name": "Otter", "hex": [1, 1]}
    reply = Table({"hex": [1, 1], "boats": [boat | {"vessel": "large_barge"}]}, map=RIVER).order(0, go=[4, 2])
    assert reply["ahead"]["leaves"] == ["Otter will be left at 0101, with 12,000 cn and 2 mules aboard."]
    assert reply["ahead"]["leaves"][0] in reply["summary"]


def test_a_laden_boat_is_fetched_after_a_call_inland():
    hexmap = strip(*["o" * 8] * 4, rivers=RIVER["rivers"])
    table = Table({"hex": [1, 1], "boats": [TREASURE]}, map=hexmap)
    assert "taken up" in table.order(go=[8, 1], via=[[2, 4]])["summary"]
    assert table.state["boats"][0]["hex"] is None


def test_five_rowers_do_not_carry_their_longboat_along_the_bank():
    reply = Table({"hex": [8, 1], "boats": [LONGBOAT | {"rowers": 5}]}, map=RIVER).order(0, go=[1, 1])
    assert "carrying" not in reply["ahead"]["how"]


def test_bearers_go_at_half_speed_and_carry_an_empty_boat_only_if_it_pays():
    table = Table({"hex": [1, 1], "boats": [CANOE]}, map=strip("oomwo"))
    assert table.order(0, go=[3, 1])["ahead"]["how"] == ["foot", "foot"]
    ahead = table.order(0, go=[5, 1])["ahead"]
    assert ahead["how"] == ["carrying", "carrying", "boat", "foot"]
    assert ahead["days"] == pytest.approx(1 + 2 + 2 / 3 + 1 / 2)


@pytest.mark.parametrize("order", [{"step": "SE"}, {"go": [3, 2]}, {"go": [1, 1], "via": [[2, 2]]}])
def test_boats_are_left_where_the_party_stands(order):
    table = Table({"hex": [1, 1], "boats": [CANOE | {"cargo_cn": 1000}]}, map=RIVER)
    assert "The canoe is left at 0101, with 1,000 cn aboard." in table.order(**order, leave_boats=True)["summary"]
    assert table.state["boats"][0]["hex"] == [1, 1]


def test_boats_cannot_be_left_on_open_water_nor_by_boat():
    state, hexmap = {"hex": [2, 1], "boats": [CANOE]}, strip("owo")
    assert "land first" in Table(state, map=hexmap).order(step="E", leave_boats=True)["reason"]
    order = {"step": "E", "by": "boat", "leave_boats": True}
    assert list(refused("expeditions", map=hexmap, state=state, order=order)) == ["/order/leave_boats"]


@pytest.mark.parametrize(("names", "last_step"), [("labels", "boat"), ("secrets", "foot")])
def test_a_ship_enters_a_port_at_its_own_speed(names, last_step):
    hexmap = strip("o~~~~m", hex_miles=24, **{names: {"Kelvin": [6, 1]}})
    table = Table({"hex": [1, 1], "boats": [SHIP], "party": [{"speed_inches": 6}]}, map=hexmap)
    assert table.order(0, go="Kelvin")["ahead"]["how"][-1] == last_step
    assert table.order(go_on=True)["outcome"] == "arrived"
    assert table.now == pytest.approx(5 * 24 / 108 if last_step == "boat" else 4 * 24 / 108 + 4, abs=1e-5)


def test_a_ship_that_is_short_of_crew_at_sea_drifts():
    short = SHIP | {"sailors": 9, "casualties": 1}
    reply = Table({"hex": [3, 1], "boats": [short]}, map=strip("o~~~o")).order(go=[5, 1])
    assert reply["outcome"] == "arrived"
    assert [day["miles"] for day in reply["log"][:2]] == [6, 6]
    trip = {"legs": [{"water": "sea", "heading": "E", "hexes": 20}], "weather": fair(), "days": 1, "seed": "a"}
    resume = ask("journeys", boat=SHIP, **trip)["resume"]
    assert ask("journeys", boat=short, resume=resume, **trip)["log"][0]["miles"] == 6
    assert ask("journeys", boat=short, **trip)["outcome"] == "stuck"


def test_the_reason_names_what_is_really_in_the_way():
    hexmap = strip("~~~oo~~", "~~~oo~~", "  ~oo  ")
    reason = Table({"hex": [1, 1], "boats": [SHIP]}, map=hexmap).order(go=[7, 1])["reason"]
    assert reason == "there is sea at 0601, and the boat cannot be carried there"


def test_the_fifth_nearest_mooring_is_fetched():
    reply = ask("expeditions", **json.loads((Path(__file__).parent / "faults/five-moorings.json").read_text()))
    assert reply["outcome"] == "arrived"
    assert reply["state"]["day"] == 6
    assert reply["state"]["time"] == "5/27"


def test_one_boat_after_another_is_fetched():
    boats = [BARGE | {"hex": [2, 1]}, BARGE | {"hex": [6, 1]}]
    assert Table({"hex": [1, 1], "boats": boats}, map=strip("oowooowo")).order(go=[8, 1])["outcome"] == "arrived"


@pytest.mark.parametrize(("toward", "miles"), [("E", 120), ("W", 96), ("N", 108), ("NE", 116.485)])
def test_a_step_gains_the_part_of_the_current_along_its_heading(toward, miles):
    hexmap = strip("~" * 30, currents=[{"toward": toward, "miles_per_day": 12}])
    table = Table({"hex": [1, 1], "boats": [SHIP]}, map=hexmap)
    assert table.ask("/outlook", order={"go": [30, 1]})["fair_days"] == pytest.approx(29 * 12 / miles, abs=1e-4)
    assert table.order(1, go=[30, 1])["log"][0]["miles"] == pytest.approx(miles)


def test_a_route_goes_round_by_a_fair_current():
    stream = {"toward": "E", "miles_per_day": 90, "hexes": [[n, 2] for n in range(1, 21)]}
    found = ask("routes", map=strip(*["~" * 20] * 2, currents=[stream]), to=[20, 1], boat=SHIP, **{"from": [1, 1]})
    assert {row for _, row in found["hexes"][1:-1]} == {2}


def test_a_go_is_found_again_when_the_party_slows():
    table = Table({"hex": [1, 1], "boats": [LONGBOAT | {"hex": [2, 1]}]}, map=RIVER)
    assert "boat" not in table.order(0, go=[8, 1])["ahead"]["by"]
    table.edit(party=[{"speed_inches": 3}])
    assert "boat" in table.order()["ahead"]["by"]
    assert "planned again" in table.reply["summary"]
    assert "planned again" not in table.order(go_on=True)["summary"]
    assert table.now == pytest.approx(2 + 6 * 2 / 3)


def test_a_go_is_found_again_under_other_rules():
    table = Table({"hex": [1, 1]}, map=strip("ohhho", "ooooo"))
    assert table.order(0, go=[5, 1])["ahead"]["hexes"][1] == [3, 1]
    assert table.order(0, {"rule_set": "classic"}, go_on=True)["ahead"]["hexes"][1] == [3, 2]


def test_a_rest_that_was_cut_short_is_said_and_can_be_given_up():
    table = Table({"hex": [1, 1]}, map=RIVER)
    table.order(0, go=[3, 1])
    assert "The party is resting until dawn on day 6." in table.order(1, rest=5)["summary"]
    assert table.reply["ahead"]["resting_until"] == 6
    assert table.order(go_on=True, end_rest=True)["state"]["hex"] == [3, 1]
    assert table.now == 2
    assert table.reply["ahead"]["pending"] is None


def test_a_flotilla_at_sea_keeps_to_its_slowest():
    legs = [{"water": "sea", "heading": "N", "hexes": 30}]
    boats = [SHIP, {"vessel": "large_sailing_ship", "sailors": 20}]
    assert ask("journeys", boats=boats, legs=legs, weather=fair(), days=1, seed="a")["log"][0]["miles"] == 72


def hurricane(boats, hexmap, seed="a", **dice):
    table = Table({"hex": [5, 1], "boats": boats}, map=hexmap, weather=fair({"day": 1, "strength": 12}), seed=seed)
    return table.order(None, {"dice": {"drift": [1]} | dice, "chat": "markdown"}, step="E")


def test_a_flotilla_drifts_as_far_as_its_slowest():
    reply = hurricane([SHIP, {"vessel": "large_sailing_ship", "sailors": 20}], strip("~" * 40))
    assert reply["drift"]["miles"] == 216
    assert reply["state"]["hex"] == [23, 1]


def test_each_boat_has_its_own_wreck_die():
    left = {len(hurricane([SHIP, SHIP], strip("~~~~~~~o"), seed)["state"]["boats"]) for seed in range(20)}
    assert 1 in left


def test_a_hurricane_calls_for_harm_on_deck_and_rolls_it_for_those_named():
    dice = {"hurricane_turns": [1], "exposure": [1, 2, 3, 3], "save": [11], "blown_height": [4]}
    state = {"hex": [5, 1], "boats": [SHIP], "party": [{"name": "Wren"}, {"name": "Cart", "people": 0}, {}]}
    table = Table(state, map=strip("~" * 40), weather=fair({"day": 1, "strength": 12}), chat="markdown", dice=dice)
    named, chosen, nobody = (
        table.ask("", order={"step": "E"}, **more)
        for more in ({}, {"exposed": [{"name": "Ash", "save": 11}]}, {"exposed": []})
    )
    assert [(each["name"], each["damage"], each["blown_feet"]) for each in named["log"][0]["on_deck"]] == [
        ("Wren", 9, 40)
    ]
    assert "Ash takes 4d3 = 9, rolls 11 to save against 11, and holds on." in chosen["chat"]
    assert nobody["log"][0]["on_deck"] == []
    for card in ("chat", "chat_players"):
        assert "Anyone on deck takes 4d3" in nobody[card]


@pytest.mark.parametrize("part_way", [{}, {"toward": [2, 1], "into_hex": "1/2"}])
@pytest.mark.parametrize("order", [{"rest": 1}, {"step": "E", "by": "boat"}])
def test_a_party_that_waits_afloat_has_the_rivers_encounter_odds(order, part_way):
    checks = {"in_10": 0, "by_terrain": {"river": 10}}
    state = {"hex": [1, 1], "by": "boat", "boats": [CANOE]} | part_way
    table = Table(state, map=RIVER, encounters=checks, weather=fair({"day": 1, "precipitation": "heavy_rain"}))
    assert table.order(1, **order)["log"][0]["encounters"] == 1


@pytest.mark.parametrize(("goal", "miles"), [(1, 10), (9, 2)])
def test_a_current_carries_those_adrift(goal, miles):
    hexmap = strip("o~~~~~~~o", currents=[{"toward": "W", "miles_per_day": 4}])
    assert Table({"hex": [5, 1]}, map=hexmap).order(1, go=[goal, 1])["log"][0]["miles"] == miles
