"""What a table does with a party, on the screen's example map unless another is drawn."""

import orjson
import pytest

from tests.expeditions import BARGE, CANOE, EXAMPLE_MAP, LONGBOAT, LONGSHIP, SHIP, Table, fair, strip
from tests.random_maps import random_map
from tests.support import ask

COAST = strip("o" * 9, "~" * 9, "~" * 9, "~" * 9)
GALE = {"day": 1, "strength": 11}
SEA = {"water": "sea", "heading": "N"}


def test_a_ford_is_paid_by_steps_as_it_is_by_a_route():
    table = Table({"hex": "0704"})
    table.order(step="0803")
    reply = table.order(step="0802")
    assert table.now == ask("routes", map=EXAMPLE_MAP, to="0802", via=["0803"], **{"from": "0704"})["days"] == 1.5
    assert "map-crossing" in reply["rulings"]


def test_going_back_crosses_no_river():
    table = Table({"hex": [1, 1]}, map=strip("ooo", rivers=[[[2, 1]]]))
    around = {each["direction"]: each["days"] for each in table.order(step="E")["around"]}
    assert around["W"] == 0.5
    assert around["E"] == 0.75


def test_the_rest_of_the_day_is_kept():
    table = Table({"hex": [1, 1]}, map=strip("ooo"))
    first, second = table.order(step="east"), table.order(step="E")
    assert first["state"]["time"] == "1/2"
    assert first["today"]["time_left_text"] == "half the day left"
    assert second["state"]["day"] == 2
    assert second["state"]["time"] == "0"
    assert second["state"]["hex"] == [3, 1]


def test_progress_into_one_hex_is_gone_back_over_and_never_counts_toward_another():
    table = Table({"hex": [2, 1], "party": [{"speed_inches": 9}]}, map=strip("oom"))
    assert table.order(1, step="E")["here"]["text"] == "three quarters of the way into the mountains (0301)"
    reply = table.order(step="W")
    assert table.now == pytest.approx(1 + 1 + 2 / 3)
    assert "turning-back" in reply["rulings"]


def test_turning_back_on_a_river_goes_against_the_current():
    table = Table({"hex": [1, 1], "toward": [2, 1], "into_hex": "1/2", "by": "boat", "boats": [CANOE]})
    table.request["map"] = strip("mm", rivers=[[[1, 1], [2, 1]]])
    assert table.order(step=[1, 1])["log"][0]["events"][1]["text"].startswith("At 18 miles a day (the river, upstream)")


def test_a_ship_calls_at_a_port_and_sails_on():
    trip = {"boat": SHIP, "weather": fair()}
    found = ask("routes", map=EXAMPLE_MAP, to="1408", via=["Gull Isle"], **{"from": "Saltmouth"}, **trip)
    table = Table({"hex": "Saltmouth", "boats": [SHIP]})
    assert (
        table.order(go="1408", via=["Gull Isle"])["outcome"] == ask("journeys", legs=found["legs"], **trip)["outcome"]
    )
    assert table.reply["outcome"] == "arrived"
    assert table.now == pytest.approx(found["days"], abs=1e-6)


def test_a_new_order_keeps_the_damage():
    table = Table({"hex": "1305", "boats": [SHIP | {"hull_damage": 44}]}, repair_crew=0)
    assert table.order(go="Saltmouth")["state"]["boats"][0]["hull_damage"] == 44


def test_a_barge_stays_where_it_was_left_until_it_is_fetched():
    table = Table({"hex": [1, 1], "boats": [BARGE | {"name": "Patience"}]}, map=strip("owwooo"))
    assert "Patience is left at 0401." in table.order(go=[6, 1])["summary"]
    assert "Patience waits at 0401." in table.order()["summary"]
    assert table.state["boats"][0]["hex"] == [4, 1]
    assert "Patience is taken up at 0401." in table.order(go=[1, 1])["summary"]
    assert table.state["boats"][0]["hex"] is None


def test_a_boat_is_fetched_only_if_that_is_quicker():
    lake = strip("ooooooooo", "owwwwwwwo", "ooooooooo")
    moored = {"hex": [1, 1], "boats": [LONGSHIP | {"hex": [1, 2]}]}
    assert "taken up" in Table(moored, map=lake).order(go=[9, 2])["summary"]
    assert "taken up" not in Table(moored, map=lake).order(go=[2, 1])["summary"]


def test_a_boat_is_mended_only_while_the_party_is_with_it():
    table = Table({"hex": [3, 1], "boats": [SHIP | {"hex": [2, 1], "hull_damage": 48}]}, map=strip("~oo"))
    assert table.order(rest=2)["state"]["boats"][0]["hull_damage"] == 48
    table.order(step="W")
    assert table.order(rest=1)["state"]["boats"][0]["hull_damage"] == 0


@pytest.mark.parametrize("released", [False, True])
def test_days_skipped_in_a_resume_count_and_mend(released):
    trip = {"boat": SHIP, "legs": [SEA | {"hexes": 30}], "seed": "a", "weather": fair(GALE), "day": 1}
    resume = ask("journeys", days=1, **trip)["resume"] | {"day": 12} | ({"set_out": None} if released else {})
    rested = ask("journeys", days=1, resume=resume, **trip | {"weather": fair({"day": 12, "strength": 10})})
    assert resume["hull_damage"] > 40
    assert rested["days_taken"] == 12
    assert rested["resume"]["hull_damage"] == 12


def test_play_goes_on_after_a_capsize():
    table = Table({"hex": "Millbrook", "boats": [CANOE], "rations": 9}, weather=fair(GALE), foul_weather="press_on")
    reply = table.order(None, {"dice": {"stability": [12]}}, go="0605")
    assert reply["outcome"] == "capsized"
    assert table.now == 1
    assert table.state["rations"] == 6
    table.edit(boats=[])
    assert table.order(go_on=True)["outcome"] == "arrived"
    assert table.state["hex"] == [6, 5]


@pytest.mark.parametrize(("wreck", "boats", "ending"), [(75, 0, "is wrecked"), (76, 1, "finds harbour")])
def test_a_hurricane_drives_a_ship_over_the_map_to_land(wreck, boats, ending):
    table = Table({"hex": [5, 1], "boats": [SHIP]}, map=strip("o~~~~~~~~o"), weather=fair({"day": 1, "strength": 12}))
    reply = table.order(None, {"dice": {"drift": [6], "wreck": [wreck]}}, go=[10, 1])
    assert reply["outcome"] == "blown_off_course"
    assert table.state["hex"] == [1, 1]
    assert len(table.state["boats"]) == boats
    assert ending in reply["summary"]
    assert table.order(go_on=True)["outcome"] == ("arrived" if boats else "stuck")


def test_after_a_sinking_the_party_drifts_to_the_nearest_land():
    table = Table({"hex": [3, 3], "boats": [SHIP | {"hull_damage": 70}]}, map=COAST, weather=fair(GALE))
    assert table.order(go=[9, 1])["outcome"] == "sunk"
    assert table.state["boats"] == []
    assert "adrift: these odds leave out whether it survives" in table.ask("/outlook")["summary"]
    assert table.order(go_on=True)["outcome"] == "arrived"
    assert "adrift" in table.reply["rulings"]
    assert "6 miles adrift" in table.reply["log"][0]["summary"]
    assert [day["miles"] for day in table.reply["log"][:2]] == [6, 6]


def test_a_longboat_beaches_along_a_coast():
    odds = ask("forecasts", boat=LONGBOAT, legs=[SEA | {"hexes": 4}], seed="a", trials=2000)
    assert odds["outcomes"]["arrived"] == 1
    assert odds["arrival_days"]["p90"] > odds["arrival_days"]["p10"]


@pytest.mark.parametrize("boat", [LONGBOAT, SHIP])
def test_nobody_puts_out_into_a_storm_unless_told_to(boat):
    table = Table(
        {"hex": [1, 1], "boats": [boat]}, map=COAST, weather=fair({"day": 1, "watch": "evening", "strength": 11})
    )
    pressed = table.ask("", order={"step": "SE"}, days=1, foul_weather="press_on")
    assert table.order(1, step="SE")["log"][0]["sheltered"] is True
    assert table.state["hex"] == [1, 1]
    assert not pressed["log"][0]["sheltered"]


def test_asking_stops_before_the_risk_with_its_odds_and_rolls_once():
    table = Table({"hex": "Millbrook", "boats": [CANOE, LONGBOAT]}, foul_weather="ask")
    table.request["weather"] = fair({"day": 1, "precipitation": "heavy_rain"})
    reply = table.order(step="0605", by="boat")
    assert reply["outcome"] == "waiting"
    assert reply["risk"]["capsize_chance"] == 0.5
    assert table.now == 0
    assert reply["rolls"] == []
    assert (
        table.order(None, {"foul_weather": "press_on", "dice": {"stability": [1, 2]}}, go_on=True)["outcome"]
        == "arrived"
    )
    assert table.order(step="0706")["outcome"] == "arrived"
    assert table.reply["rolls"] == []


def test_a_canoe_keeps_off_the_open_sea_unless_there_is_no_other_way():
    def open_legs(hexmap, to, **more):
        found = ask("routes", map=hexmap, to=to, boat=CANOE, **{"from": [1, 1]}, **more)
        return any(leg.get("open_sea") for leg in found["legs"]), "no way but" in found["summary"]

    bay = strip("m~~~~~m", "m~~~~~m", "mmmmmmm")
    assert open_legs(bay, [7, 1]) == (False, False)
    assert open_legs(bay, [7, 1], open_sea=True) == (True, False)
    assert open_legs(strip("o~~~o"), [5, 1]) == (True, True)


def test_a_canoe_from_saltmouth_takes_a_safe_way():
    table = Table({"hex": "Saltmouth", "boats": [CANOE]}, weather={})
    assert table.ask("/outlook", order={"go": "1009"}, known_days=0)["outcomes"]["arrived"] == 1


def test_horses_and_wagons_need_room_aboard():
    party = [{"horses": True}, {"wheeled": True}]
    table = Table({"hex": [1, 1], "party": party, "boats": [LONGBOAT]}, map=strip("o~o"))
    assert (
        "no room aboard for 1 horse and 1 cart: the boats' animals and cargo must weigh 10,500 cn"
        in table.order(go=[3, 1])["summary"]
    )
    table.edit(boats=[LONGBOAT | {"animals": {"mule": 1, "wagon": 1}}])
    assert table.order(go=[3, 1])["outcome"] == "arrived"


def test_sails_give_nothing_in_a_calm_and_a_ship_rows_on_rivers():
    calm = fair({"day": 1, "strength": 0})
    assert ask("journeys", boat=SHIP, legs=[{"water": "lake", "hexes": 20}], weather=calm)["log"][0]["miles"] == 0
    stuck = ask("journeys", boat=LONGSHIP | {"rowers": 0}, legs=[{"water": "upriver"}])
    assert stuck["outcome"] == "stuck"
    assert "without enough rowers" in stuck["reason"]


def test_a_ship_does_not_shelter_from_rain():
    rain = fair({"precipitation": "heavy_rain"})
    assert ask("journeys", boat=SHIP, legs=[{"water": "lake", "hexes": 7}], weather=rain)["days_taken"] == 1


def test_each_boat_has_its_own_dice_and_the_first_has_a_lone_boats():
    def faces(boats, day):
        trip = {"legs": [{"water": "lake"}], "weather": fair({"strength": 9}), "foul_weather": "press_on", "days": 1}
        return [
            boat["stability_roll"]
            for boat in ask("journeys", boats=boats, seed="a", day=day, **trip)["log"][0]["boats"]
        ]

    pairs = [faces([CANOE, LONGBOAT], day) for day in range(1, 9)]
    assert [pair[:1] for pair in pairs] == [faces([CANOE], day) for day in range(1, 9)]
    assert any(first != second for first, second in pairs)


def test_a_flotilla_keeps_to_its_slowest():
    assert (
        ask("journeys", boats=[CANOE, BARGE], legs=[{"water": "lake", "hexes": 9}], weather=fair())["log"][0]["miles"]
        == 12
    )


def test_a_hex_scales_and_a_ford_does_not():
    valley = strip("ooo", rivers=[[[2, 1]]], hex_miles=6)
    found = ask("routes", map=valley, to=[3, 1], **{"from": [1, 1]})
    assert found["days"] == 0.75
    assert found["miles"] == 12
    assert ask("movement/cost", legs=[{"terrain": "open", "hexes": 4}], hex_miles=6)["days"] == 1


def test_a_boat_with_no_hull_points_loses_none():
    legs = [SEA | {"hexes": 9, "open_sea": True}]
    played = ask("journeys", boat=LONGBOAT, legs=legs, weather=fair(GALE), days=1, dice={"stability": [1]})
    assert "hull point" not in orjson.dumps(played["log"]).decode()
    assert len(played["log"][0]["storms"]) == 3


def test_in_port_hands_at_sea_only_bail():
    harmed = {"hex": [2, 2], "boats": [SHIP | {"hull_damage": 30, "shipped_water": True}]}
    table = Table(harmed, map=COAST, house_rules={"repairs": "in_port"})
    boat = table.order(rest=1)["state"]["boats"][0]
    assert boat["hull_damage"] == 30
    assert boat["shipped_water"] is False
    table.order(go=[2, 1])
    assert table.order(rest=2)["state"]["boats"][0]["hull_damage"] == 0


def test_encounter_odds_go_by_the_ground_and_only_go_stops():
    checks = {"checks": 4, "in_10": 0, "by_terrain": {"forest": 10, "road": 0}}
    start = Table({"hex": [1, 1]}, map=strip("ooff", roads=[[[3, 1], [4, 1]]]), encounters=checks)
    assert start.order(go=[4, 1])["outcome"] == "encounter"
    assert start.state["time"] == "5/8"
    assert [day["encounters"] for day in start.order(step="E")["log"]] == [1, 1]
    assert start.order(go=[4, 1])["outcome"] == "arrived"
    assert start.reply["log"][0]["encounters"] == 0


def test_a_rest_counts_days_eats_and_can_be_cut_short():
    table = Table({"hex": "Millbrook", "time": "1/2", "rations": 5, "party": [{}, {}]})
    assert table.order(1, rest=3)["outcome"] == "underway"
    assert table.state["rations"] == 3
    reply = table.order(go_on=True)
    assert reply["outcome"] == "arrived"
    assert table.now == 3
    assert table.state["rations"] == 0
    assert "1 person with no food" in reply["log"][-1]["summary"]
    assert "no food left" in reply["summary"]


def test_a_step_into_an_obstacle_takes_no_time_and_says_why():
    reply = Table({"hex": [1, 1]}, map=strip("ow")).order(step="E")
    assert reply["outcome"] == "stuck"
    assert reply["state"]["time"] == "0"
    assert reply["log"] == []
    assert "needs a boat" in reply["reason"]


def test_a_plan_is_priced_on_the_map_as_it_is_and_found_again_if_blocked():
    table = Table({"hex": [1, 1]}, map=strip("oooo", "mmmm"))
    assert table.order(0, go=[4, 1])["ahead"]["days"] == 1.5
    table.request["map"] = strip("oofo", "mmmm")
    assert table.order()["ahead"]["days"] == 1.75
    table.request["map"] = strip("oowo", "mmmm")
    assert "cannot be crossed on foot" in table.order()["ahead"]["obstacle"]
    assert "planned again" in table.order(go_on=True)["summary"]
    assert table.state["hex"] == [4, 1]


def test_a_state_is_small_after_a_thousand_days_of_wandering_and_holds_no_seed():
    table = Table({"hex": [150, 150], "party": [{"speed_inches": 24}]}, map=random_map(1, 300, 300, "oaf"), seed="hush")
    for turn in range(1000):
        table.order(10, go=[40 + turn * 37 % 220, 40 + turn * 91 % 220])
        if table.state["day"] > 1000:
            break
    stored = orjson.dumps(table.state)
    assert table.state["day"] > 1000
    assert len(stored) < 20_000
    assert b"hush" not in stored
    assert len(table.order(None, {"seen": True})["trail"]) > 2_500


def test_a_river_trip_can_keep_to_its_boats_where_walking_is_quicker():
    def ways(**order):
        reply = Table({"hex": "Highwatch", "boats": [BARGE]}).order(0, go="Saltmouth", **order)
        return set(reply["ahead"]["by"]), reply["ahead"]["days"]

    (either, quickest), (afloat, slower) = ways(), ways(by="boat")
    assert "foot" in either
    assert afloat == {"boat"}
    assert slower > quickest
    assert ways(by="foot")[0] == {"foot"}
    stuck = Table({"hex": "Highwatch", "boats": [CANOE]}).order(go="Dustwell", by="boat")
    assert stuck["outcome"] == "stuck"
    assert "keeps the party to its boats" in stuck["reason"]


def test_asking_gives_a_ships_odds_and_tells_the_players_nothing_of_the_evening():
    sky = fair({"day": 1, "watch": "evening", "strength": 11})
    reply = Table({"hex": "Saltmouth", "boats": [SHIP]}, weather=sky, foul_weather="ask", chat="markdown").order(
        step="SE"
    )
    odds = "the gale of the evening watch means a 10% chance of shipping water and 8 to 24 hull points of damage."
    assert reply["risk"]["text"].endswith(odds)
    assert reply["risk"]["has_shelter"] is True
    assert not any(word in reply["chat_players"] for word in ("gale", "foul", "%"))


@pytest.mark.parametrize(
    ("boat", "strength", "warning"),
    [
        (
            SHIP | {"hull_damage": 67},
            11,
            "mended first, that is enough to sink the small sailing ship, which has 8 hull points left.",
        ),
        (SHIP | {"hull_damage": 66}, 11, "that may be enough to sink the small sailing ship, which has 9 hull points"),
        (SHIP | {"hull_damage": 51}, 11, "that may be enough to sink"),
        (SHIP | {"hull_damage": 50}, 11, None),
        (SHIP, 12, "off course, and may wreck it"),
        ({"vessel": "large_galley", "sailors": 20}, 12, "A galley sinks in it 80% of the time."),
    ],
)
def test_asking_says_when_a_storm_could_lose_the_ship(boat, strength, warning):
    sky = fair({"day": 1, "watch": "evening", "strength": strength})
    table = Table({"hex": "Saltmouth", "boats": [boat]}, weather=sky, foul_weather="ask")
    text = table.order(step="SE")["risk"]["text"]
    assert warning in text if warning else "sink" not in text


def test_the_warning_counts_what_was_mended_earlier_in_the_order():
    sky, boats = fair({"day": 2, "strength": 11}), [SHIP | {"hull_damage": 74}]
    state = {"hex": [2, 2], "boats": boats, "time": "2/3"}
    table = Table(state, map=strip(*["~" * 40] * 3), weather=sky, foul_weather="ask")
    text = table.order(go=[40, 2])["risk"]["text"]
    assert "24 to 72 hull points of damage. That may be enough to sink the small sailing ship, which has 25" in text


def test_asking_stops_on_the_open_sea_too_where_cargo_might_yet_go_overboard():
    table = Table(
        {"hex": [4, 4], "boats": [LONGBOAT]}, map=COAST, weather=fair({"day": 1, "strength": 9}), foul_weather="ask"
    )
    risk = table.order(step="E")["risk"]
    assert table.reply["outcome"] == "waiting"
    assert risk["capsize_chance"] == 0.25
    assert risk["has_shelter"] is False


def test_those_who_sink_still_eat_and_the_damage_told_is_the_survivors():
    boats = [SHIP | {"name": "Auk"}, SHIP | {"name": "Brant", "passengers": 4, "hull_damage": 74}]
    reply = Table({"hex": [4, 4], "boats": boats, "rations": 100}, map=COAST, weather=fair(GALE)).order(rest=1)
    assert "Brant sinks" in reply["summary"]
    assert "Auk has " in reply["summary"]
    assert reply["today"]["people"] == 24


def test_a_carried_canoe_is_not_tied_to_a_barge_by_stopping_beside_it():
    table = Table({"hex": [2, 1], "boats": [CANOE, BARGE | {"hex": [1, 1]}]}, map=strip("oooowo", "w     "))
    table.order(go=[1, 1])
    assert table.order(go=[6, 1])["outcome"] == "arrived"


def test_nobody_steps_out_of_a_barge_in_midstream():
    state = {"hex": [1, 1], "toward": [2, 1], "into_hex": "1/2", "by": "boat", "boats": [BARGE]}
    reply = Table(state, map=strip("ooo", rivers=[[[1, 1], [2, 1]]])).order(step="E", by="foot")
    assert reply["state"]["boats"][0]["hex"] == [1, 1]
    assert "turning-back" in reply["rulings"]


def test_unfit_boats_nearby_do_not_hide_a_good_one():
    wrecks = [CANOE | {"rowers": 0, "hex": [n, 1], "stranded": True} for n in range(2, 7)]
    table = Table({"hex": [1, 1], "boats": [*wrecks, SHIP | {"hex": [7, 1]}]}, map=strip("ooooooo~o"))
    assert table.order(go=[9, 1])["outcome"] == "arrived"


def test_a_boat_that_is_given_the_partys_own_hex_is_said_to_be_left():
    table = Table({"hex": 505, "boats": [CANOE, LONGBOAT | {"hex": "Millbrook"}]})
    assert "The longboat is left at Millbrook." in table.order(step="N", by="foot")["summary"]


def test_under_the_rule_that_loses_moves_a_carried_boat_never_slows_a_route():
    trip = {"map": EXAMPLE_MAP, "from": "1203", "to": "0802", "house_rules": {"unfinished_hex": "lose"}}
    assert ask("routes", boat=CANOE, **trip)["days"] == ask("routes", **trip)["days"] == 3
