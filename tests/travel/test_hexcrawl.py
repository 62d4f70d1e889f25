"""The hex key, encounters, time, food and forced marches."""

import pytest

from tests.expeditions import CANOE, Table, fair, strip
from tests.support import ask, refused

NOTES = [{"hex": [3, 1], "text": "nine wights", "players": "A green mound."}, {"hex": [3, 1], "text": "A trapdoor."}]
KEYED = strip(
    "oooooo", labels={"Mill": [2, 1]}, secrets={"Barrow": [3, 1]}, notes=[*NOTES, {"hex": [5, 1], "text": "Bees"}]
)
PLAIN, ALL = strip("o" * 30), ["encounter", "place", "no_food"]


def crawl(state=(), hexmap=PLAIN, **request):
    return Table({"hex": [1, 1], "guide": True} | dict(state), map=hexmap, chat="markdown", **request)


def test_the_game_master_is_told_of_all_that_is_passed_and_the_players_only_of_their_part():
    reply = crawl(hexmap=KEYED).order(go=[6, 1])
    mill, barrow = reply["log"][0]["passed"]
    assert reply["outcome"] == "arrived"
    assert mill["names"] == ["Mill"]
    assert mill["secrets"] == []
    assert mill["time"] == 0.5
    assert barrow["secrets"] == ["Barrow"]
    assert [note["text"] for note in barrow["notes"]] == ["nine wights", "A trapdoor."]
    assert "It passes Mill, Barrow and 0501." in reply["summary"]
    assert "At nightfall the party enters Barrow (0301).\n- Your note: nine wights." in reply["chat"]
    assert "A green mound." in reply["chat_players"]
    for secret in ("wights", "trapdoor", "Barrow", "Bees", "Mill"):
        assert secret not in reply["chat_players"]


def test_a_place_stops_an_order_the_first_time_and_short_of_the_goal():
    table, stops = crawl(hexmap=KEYED, stop_at=["place"]), []
    table.order(go=[5, 1])
    while table.reply["outcome"] == "place":
        stops.append(table.state["hex"])
        here = table.reply["here"]
        table.order(go_on=True)
    assert stops == [[2, 1], [3, 1]]
    assert [note["text"] for note in here["notes"]] == ["nine wights", "A trapdoor."]
    assert "Your note: Bees." in table.reply["summary"]
    assert table.order(go=[1, 1])["outcome"] == "arrived"


@pytest.mark.parametrize("order", [{"step": "E"}, {"rest": 1}, {"spend": 12}])
def test_with_stop_at_an_encounter_stops_any_order_and_go_on_finishes_it(order):
    table = crawl(hexmap=strip("om"), encounters={"in_10": 10})
    assert table.ask("", order=order)["outcome"] == "arrived"
    assert table.order(None, {"stop_at": ALL}, **order)["outcome"] == "encounter"
    assert table.now == 0.5
    assert table.order(None, {"stop_at": ALL}, go_on=True)["outcome"] == "arrived"
    assert table.now == 1


def test_with_nothing_to_stop_at_a_go_goes_through():
    assert crawl(encounters={"in_10": 10}, stop_at=[]).order(go=[9, 1])["outcome"] == "arrived"


def test_the_night_on_which_the_food_runs_out_stops_an_order_once():
    table = crawl({"rations": 5, "party": [{}, {}]}, stop_at=ALL)
    assert table.order(go=[20, 1])["outcome"] == "no_food"
    assert table.now == 3
    assert table.order(go_on=True)["outcome"] == "arrived"


def test_what_is_met_has_its_time_number_and_distance_from_the_tables_own_dice():
    encounters = {"checks": 1, "night_checks": 2, "tables": {"open": ["a pedlar", "2d6 wolves"], "any": ["a crab"]}}
    dice = {"encounter": [6], "night_encounter": [2, 1], "encounter_table": [2], "encounter_number": [3, 4]}
    table = crawl(rule_set="classic", encounters=encounters, dice=dice | {"encounter_distance": [3, 3, 4, 4]})
    reply = table.order(go=[20, 1])
    (met,) = reply["log"][0]["met"]
    assert met["text"] == "7 wolves"
    assert met["distance_yards"] == 140
    assert met["night_watch"] == 2
    assert met["time"] == 1
    assert reply["outcome"] == "encounter"
    assert table.now == 1
    assert "Second night watch: 7 wolves at 140 yards." in reply["summary"]
    assert "an encounter" in reply["chat_players"]
    assert "wolves" not in reply["chat_players"] + reply["log"][0]["players_summary"]


def test_a_face_that_the_die_lacks_is_refused():
    request = {"map": PLAIN, "state": {"hex": [1, 1]}, "order": {"rest": 2}, "rule_set": "classic"}
    assert refused("expeditions", dice={"encounter": [6, 7]}, **request) == {"/dice/encounter/1": "A d6 has no 7."}


def test_two_meetings_in_a_day_have_dice_of_their_own():
    checks = {"checks": 2, "night_checks": 2, "in_10": 10, "tables": {"any": ["1d1000 ants"]}}
    assert len({met["text"] for met in crawl(encounters=checks).order(rest=1)["log"][0]["met"]}) == 4


@pytest.mark.parametrize(("rule_set", "time"), [("articles", "1/3"), ("fifth", "1/2")])
def test_hours_are_spent_by_the_rule_sets_day_and_the_plan_is_kept(rule_set, time):
    table = crawl(rule_set=rule_set)
    table.order(0, go=[3, 1])
    reply = table.order(spend=4, doing="searching the ruin")
    assert reply["summary"] == "The party spends four hours searching the ruin, in open country (0101)."
    assert table.state["time"] == time
    assert table.state["hex"] == [1, 1]
    assert table.state["doing"] is None
    assert table.order(go_on=True)["state"]["hex"] == [3, 1]


def test_time_spent_runs_on_into_the_next_day_with_its_checks_and_meals():
    table = crawl({"time": "1/2", "rations": 3}, encounters={"checks": 2, "in_10": 0})
    assert "six hours still to spend digging" in table.order(1, spend=12, doing="digging")["ahead"]["pending"]
    log = table.reply["log"] + table.order(go_on=True)["log"]
    assert [len(day["encounter_rolls"]) for day in log] == [1, 1]
    assert table.now == 1.5
    assert table.state["rations"] == 2


def test_lodging_has_no_checks_foraging_or_rations_and_ends_with_the_rest():
    table = crawl({"rations": 3}, encounters={"in_10": 10, "night_checks": 1}, rule_set="classic", forage=True)
    assert table.order(3, rest=14, lodged=True)["rolls"] == table.order(go_on=True)["rolls"] == []
    assert table.now == 14
    assert table.state["rations"] == 3
    assert table.state["lodged"] is False
    assert table.order(rest=1)["log"][0]["encounters"] == 2


@pytest.mark.parametrize(
    ("rule_set", "survival", "face", "left"),
    [("classic", 3, 1, 3), ("classic", 3, 2, 0), ("fifth", 3, 12, 6), ("fifth", 3, 11, 0), ("articles", 0, 1, 0)],
)
def test_foraging_comes_before_the_meal(rule_set, survival, face, left):
    state, dice = {"rations": 1, "party": [{}, {}], "survival": survival}, {"forage": [face], "forage_found": [4]}
    assert crawl(state, rule_set=rule_set, forage=True, dice=dice).order(rest=1)["state"]["rations"] == left


def test_nobody_forages_afloat_or_unasked():
    afloat = crawl({"boats": [CANOE]}, strip("ww"), rule_set="classic", forage=True)
    assert afloat.order(rest=3)["rolls"] == crawl(rule_set="classic").order(rest=3)["rolls"] == []


def test_an_outlook_counts_foraging_in_the_rations_to_take():
    rules = {"base": "classic", "terrains": {"open": {"forage": "6-in-6"}}, "foraging": {"rations": "3"}}
    table = crawl({"party": [{"people": 5}]}, rule_set=rules)
    assert table.ask("/outlook", order={"go": [21, 1]})["rations_needed"] == 50
    reply = table.ask("/outlook", order={"go": [21, 1]}, forage=True)
    assert reply["rations_needed"] == 20
    assert reply["certain"] is True


def test_parties_share_the_weather_and_have_their_own_dice():
    def played(**name):
        log = crawl(name, weather={}, encounters={"checks": 6}).order(rest=2)["log"]
        return [day["weather"] for day in log], [day["encounter_rolls"] for day in log]

    (sky, dice), (red_sky, red_dice), (_, blue_dice) = played(), played(name="Red"), played(name="Blue")
    assert sky == red_sky
    assert dice != red_dice != blue_dice != dice
    assert played(name="Red")[1] == red_dice


def test_a_forced_march_is_followed_by_a_days_rest_whatever_the_pace_then():
    table = crawl(rule_set="classic")
    assert table.order(None, {"pace": "forced"}, step="E")["today"]["rest_text"].endswith("must rest tomorrow.")
    assert table.order(0, go=[4, 1])["ahead"]["days"] == pytest.approx(2)
    log = table.order(go_on=True)["log"]
    assert [day["miles"] for day in log] == [16, 0, 8]
    assert "a rest after the forced march" in log[1]["summary"]


def test_a_journey_carries_the_rest_that_is_owed_in_its_resume():
    trip = {"legs": [{"terrain": "open", "hexes": 9}], "rule_set": "classic", "pace": "forced", "seed": "a", "days": 1}
    resume = ask("journeys", **trip)["resume"]
    assert resume["state"] == {"days_marched": 1, "rest_owed": 1}
    assert ask("journeys", resume=resume, **trip)["log"][0]["miles"] == 0
    assert ask("journeys", resume=resume | {"day": 3}, **trip)["log"][0]["miles"] == 36


def test_after_six_days_the_card_says_that_a_rest_is_due_and_nothing_enforces_it():
    table = crawl(rule_set="classic")
    assert "rest is due" not in table.order(5, go=[30, 1])["chat"]
    assert "After 6 days on the march, a day's rest is due." in table.order(1, go_on=True)["chat_players"]
    assert table.order(1, go_on=True)["log"][0]["miles"] == 24
    assert table.order(rest=1)["today"]["rest_text"] is None


def test_weather_slows_walkers_where_the_rule_set_says_so():
    rules = {"base": "classic", "weather": {"heavy_snow": "1/2", "heavy_wind": 0}}
    sky = fair({"day": 1, "precipitation": "heavy_snow"}, {"day": 2, "strength": 9})
    table = crawl(rule_set=rules, weather=sky)
    assert table.ask("/outlook", order={"go": [4, 1]})["arrival_days"]["p90"] == 3
    assert [day["miles"] for day in table.order(go=[4, 1])["log"]] == [12, 0, 24]
    assert "no weather" in table.order(None, {"weather": fair({"strength": 9})}, step="E")["reason"]


def test_the_last_night_of_a_rest_stops_it_unless_going_on_would_set_out():
    table = crawl(encounters={"checks": 0, "night_checks": 1, "in_10": 10}, stop_at=ALL)
    assert table.order(rest=1)["outcome"] == "encounter"
    table.order(0, go=[9, 1])
    assert table.order(rest=1)["outcome"] == "arrived"
    assert "It has an encounter by night." in table.reply["summary"]


def test_the_game_masters_card_names_each_creature_once():
    table = crawl(encounters={"checks": 2, "night_checks": 2, "in_10": 10, "tables": {"any": ["1d999 ants"]}})
    reply = table.order(rest=2)
    for met in (met for day in reply["log"] for met in day["met"]):
        assert reply["chat"].count(f"{met['when']}: {met['text']}.") == 1


def test_a_long_note_is_cut_in_any_script():
    reply = crawl(hexmap=strip("oo", notes=[{"hex": [2, 1], "text": "古い塚" * 99}])).order(step="E")
    assert reply["summary"].endswith("Your note: " + ("古い塚" * 99)[:155] + "…")
    assert "note" not in reply["headline"]


@pytest.mark.parametrize("rows", [["oowwoo"], ["ofwwwohowo"]])
def test_reach_counts_forced_rests_between_boat_and_foot_as_the_party_would_take_them(rows):
    table = crawl({"boats": [CANOE], "time": "1/4"}, strip(*rows), rule_set="classic", pace="forced")
    reached = table.ask("/reach", days=20)["hexes"]
    assert len(reached) == sum(map(len, rows))
    for each in reached:
        assert table.ask("", order={"go": each["hex"]}, days=0)["ahead"]["days"] == pytest.approx(
            each["days"], abs=1e-5
        )


def test_a_card_says_how_many_of_one_hexs_notes_it_leaves_out():
    notes = [{"hex": [2, 1], "text": f"Room {number}"} for number in range(1, 10)]
    card = Table({"hex": [1, 1]}, map=strip("oo", notes=notes), chat="markdown").order(step="E")["chat"]
    assert "Room 6" in card
    assert "This card has no room for 3 more notes." in card
