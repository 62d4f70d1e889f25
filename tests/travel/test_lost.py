"""Getting lost, and what the players are not told."""

import pytest

from tests.expeditions import CANOE, LAYOUTS, Table, strip
from tests.random_maps import neighbours
from tests.support import refused

LEFT, RIGHT, FOUND = {"lost": [1], "veer": [3]}, {"lost": [1], "veer": [4]}, {"lost": [6]}


def plains(**more):
    return strip(*["o" * 21] * 21, **more)


def party(hexmap=None, state=(), **request):
    return Table({"hex": [5, 11]} | dict(state), map=hexmap or plains(), rule_set="classic", **request)


def roll_names(reply):
    return [roll["name"] for roll in reply["rolls"]]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("dice", "turn"), [(LEFT, -60), (RIGHT, 60)])
def test_each_hex_of_the_day_lies_one_side_off(layout, dice, turn):
    table = party(plains(layout=layout))
    truth = believed = (5, 11)
    for side in (2, 1):
        meant, heading = list(neighbours(layout, *believed).items())[side]
        truth = next(at for at, way in neighbours(layout, *truth).items() if way == (heading + turn) % 360)
        believed = meant
        table.order(None, {"dice": dice}, step=meant)
        assert tuple(table.state["hex"]) == truth
        assert tuple(table.state["lost"]["believed"]) == tuple(table.reply["players"]["hex"]) == believed
    assert roll_names(table.reply) == []


@pytest.mark.parametrize(
    "why_not",
    [
        {"state": {"guide": True}},
        {"hexmap": plains(roads=[[[5, 11], [6, 11]]])},
        {"hexmap": plains(rivers=[[[5, 11], [6, 11]]])},
        {"hexmap": strip(*["o" * 21] * 11, "~" * 21)},
    ],
)
def test_nobody_rolls_with_a_guide_or_along_a_road_river_or_shore(why_not):
    assert "lost" not in roll_names(party(**why_not).order(step="E"))


@pytest.mark.parametrize(
    ("rule_set", "face", "is_lost"),
    [("classic", 3, True), ("classic", 4, False), ("fifth", 12, True), ("fifth", 13, False)],
)
def test_the_roll_is_by_the_terrain_being_entered(rule_set, face, is_lost):
    table = Table({"hex": [2, 2], "survival": 2}, map=strip("ooo", "oos", "ooo"), rule_set=rule_set)
    assert bool(table.order(None, {"dice": {"lost": [face]}}, step="E")["state"]["lost"]) == is_lost


def test_a_later_good_roll_finds_the_way_again_from_the_truth_and_puts_the_map_right():
    table = party(seen=True)
    astray = table.order(1, {"dice": LEFT}, go=[15, 11])
    assert table.state["hex"] == [6, 9]
    assert astray["trail"] == [[5, 11], [6, 11], [7, 11]]
    assert astray["ahead"]["hexes"][0] == [8, 11]
    found = table.order(1, {"dice": FOUND}, go_on=True)
    assert "it had lost its way, and was at 0609, not 0711" in found["players_summary"]
    assert table.state["lost"] is None
    assert found["trail"][:3] == [[5, 11], [6, 10], [6, 9]]
    assert found["ahead"]["days"] == 4


def test_a_step_ends_where_the_party_finds_its_bearings():
    table = party()
    table.order(None, {"dice": LEFT}, step="E")
    table.order(rest=1)
    reply = table.order(None, {"dice": FOUND}, step="E")
    assert reply["outcome"] == "arrived"
    assert table.state["hex"] == [6, 10]
    assert table.state["plan"] is None
    assert "is at 0610, not 0611" in reply["players_summary"]


@pytest.mark.parametrize(
    ("landmark", "state"),
    [
        ({"roads": [[[6, 10], [6, 9]]]}, {}),
        ({"rivers": [[[6, 10], [6, 9]]]}, {}),
        ({"labels": {"Mill": [6, 10]}}, {"revealed": ["Mill"]}),
        ({"labels": {"Mill": [6, 11]}}, {"revealed": ["Mill"]}),
        ({"rows": [*["o" * 21] * 8, "w" * 21, *["o" * 21] * 12]}, {}),
        ({}, {"boats": [CANOE | {"hex": [6, 10], "stranded": True}]}),
    ],
)
def test_a_landmark_gives_the_party_its_bearings(landmark, state):
    table = party(plains() | landmark, state)
    assert "finds its bearings" in table.order(None, {"dice": LEFT}, step="E")["players_summary"]
    assert table.state["hex"] == [6, 10]
    assert table.state["lost"] is None


def test_a_name_that_it_does_not_know_does_not():
    table = party(plains(labels={"Mill": [6, 10]}, notes=[{"hex": [6, 10], "text": "nine wights"}]), chat="markdown")
    reply = table.order(None, {"dice": LEFT}, step="E")
    assert reply["summary"].endswith("reaches Mill (0610), believing it is 0611. Your note: nine wights.")
    assert reply["log"][0]["passed"][0]["text"] == "At midday the party enters Mill (0610), believing it is 0611."


def test_a_veer_that_meets_an_obstacle_is_no_veer():
    reply = Table({"hex": [1, 1]}, map=strip("ooo"), rule_set="classic", dice=LEFT).order(go=[3, 1])
    assert reply["state"]["hex"] == [3, 1]
    assert reply["state"]["lost"] is None
    assert "bearings" not in reply["summary"]


@pytest.mark.parametrize("order", [{"go": [7, 11]}, {"go": [9, 11], "via": [[7, 11]]}])
def test_it_finds_out_when_it_believes_that_it_has_arrived_and_goes_on(order):
    table = party(dice={"lost": [1, 6, 6, 6, 6], "veer": [1]})
    assert "was at 0609, not 0711" in table.order(**order)["summary"]
    assert [7, 11] in table.order(None, {"seen": True})["trail"]
    assert table.state["hex"] == order["go"]


def test_so_does_a_party_ordered_to_where_it_thinks_it_is_or_given_a_guide():
    for edit, order in (({}, {"go": [6, 11]}), ({"guide": True}, {"go": [9, 11]})):
        table = party(state={"hex": [6, 10], "lost": {"believed": [6, 11]}, "faced": ["lost"]} | edit)
        assert "finds its bearings" in table.order(None, {"dice": {"lost": [6] * 9}}, **order)["summary"]
        assert table.state["hex"] == order["go"]


def test_a_lost_party_turns_back_over_the_ground_that_it_truly_crossed():
    table = party(state={"party": [{"speed_inches": 3}]})
    table.order(1, {"dice": LEFT}, step="E")
    assert table.state["toward"] == [6, 10]
    assert table.reply["players"]["toward"] == [6, 11]
    table.order(step=[5, 11])
    assert table.state["hex"] == [5, 11]
    assert table.state["toward"] is None
    assert table.now == 2


def test_the_players_see_what_is_really_there_where_they_believe_they_are():
    rows = ["o" * 21] * 21
    rows[9] = "ooooofs" + "o" * 14
    reply = party(strip(*rows), seen=True, chat="markdown").order(None, {"dice": LEFT}, step="E")
    assert "reaches the forest (0611)" in reply["players_summary"]
    assert "E: the swamp (0711)" in reply["chat_players"]
    assert {"hex": [7, 11], "terrain": "swamp"} in reply["players"]["sights"]
    assert [7, 9] not in reply["seen"]


@pytest.mark.parametrize(("steps_before", "roads"), [(0, []), (1, []), (0, [[[6, 11], [7, 11]]])])
def test_the_players_map_agrees_with_their_log_part_way_into_a_hex(steps_before, roads):
    """At first they believe it a hex that they have seen, and later one that they have not."""
    rows = ["o" * 21] * 21
    rows[9 - steps_before] = "m" * 21
    table = party(strip(*rows, roads=roads), seen=True, chat="markdown")
    for _ in range(steps_before):
        table.order(None, {"dice": LEFT}, step="E")
    table.edit(party=[{"speed_inches": 3}])
    players = table.order(1, {"dice": LEFT}, step="E")["players"]
    assert "the mountains" in players["text"]
    assert {"hex": players["toward"], "terrain": "mountains"} in players["sights"]
    assert "- NE: the mountains" in table.reply["chat_players"]
    assert "; E: the mountains" in table.reply["chat_players"]


@pytest.mark.parametrize("known", [{"labels": {"Kelvin": [6, 11]}}, {"roads": [[[6, 11], [7, 11]]]}])
def test_a_name_or_a_road_that_the_players_have_seen_stays_on_their_map(known):
    rows = ["o" * 21] * 21
    rows[10] = "ooooof" + "o" * 15
    table = party(strip(*rows, **known), {"revealed": ["Kelvin"]}, seen=True)
    reply = table.order(None, {"dice": RIGHT}, step="SE")
    assert table.state["lost"]["believed"] == [6, 12]
    assert [6, 11] not in [sight["hex"] for sight in reply["players"]["sights"]]


def test_a_step_by_hex_is_from_where_the_party_believes_it_is():
    request = {"map": plains(), "rule_set": "classic", "state": {"hex": [5, 5], "lost": {"believed": [9, 9]}}}
    assert (
        "0909, where the party believes it is"
        in refused("expeditions", order={"step": [6, 5]}, **request)["/order/step"]
    )
    request["state"]["lost"] = {"believed": [99, 9]}
    assert list(refused("expeditions", **request)) == ["/state/lost/believed"]


def test_routes_and_reach_say_that_nobody_gets_lost():
    assert party().ask("/reach")["summary"].endswith("That is if nobody gets lost.")


def test_the_outlook_offers_the_road_beside_the_forest():
    road = [[2, 5], [2, 6], [2, 7], [3, 8], *([n, 9] for n in range(3, 8)), [8, 8], [8, 7], [8, 6], [8, 5]]
    rules = {"base": "classic", "road": {"speed": 1}}
    table = Table({"hex": [2, 5]}, map=strip(*["f" * 12] * 10, roads=[road]), rule_set=rules)
    reply = table.ask("/outlook", order={"go": [8, 5]})
    straight, by_road = reply["ways"]
    assert straight["fair_days"] == 4.5
    assert by_road["fair_days"] == 6
    assert by_road["summary"].startswith("By the road you reach 0805 by day 6 for certain.")
    assert "it takes over 6 days" in reply["advice"] or "but surer" in reply["advice"]
    assert table.ask("", order=by_road["order"], days=0)["ahead"]["hexes"] == road[1:]


def astray_and_sure(truth):
    """Two parties that both believe they are at 0611."""
    shown = {"chat": "markdown", "picture": "players", "seen": True}
    state = {"hex": [6, 11], "trail": "6.11:"}
    return party(state=state | {"hex": truth, "lost": {"believed": [6, 11]}}, **shown), party(state=state, **shown)


@pytest.mark.parametrize(
    ("path", "more"), [("", {}), ("", {"order": {"go": [6, 11]}, "days": 0}), ("/outlook", {"order": {"go": [6, 11]}})]
)
def test_neither_the_maps_edge_nor_an_order_that_is_only_planned_gives_it_away(path, more):
    astray, sure = (table.ask(path, **more) for table in astray_and_sure([6, 1]))
    for name in ("chat_players", "svg", "players", "seen"):
        assert astray.get(name) == sure.get(name)


def test_the_game_master_may_set_a_lost_party_right_in_mid_plan():
    table = party()
    table.order(1, {"dice": LEFT}, go=[15, 11])
    table.edit(lost=None, guide=True)
    assert table.order(go_on=True)["state"]["hex"] == [15, 11]


def test_a_lost_party_that_leaves_its_boat_in_mid_hex_does_not_learn_where_it_is_unawares():
    state = {"hex": [5, 5], "toward": [6, 5], "into_hex": "1/2", "boats": [CANOE], "lost": {"believed": [9, 9]}}
    table = party(state=state | {"faced": ["lost"]})
    told = table.order(step="E", leave_boats=True)["players_summary"]
    assert "is at 0505, not 0909. It goes no further until it has a new order." in told
    assert table.state["boats"][0]["hex"] is None


def test_a_name_revealed_to_a_lost_party_lies_where_it_believes_it_is():
    def told(dice, at):
        table = party(plains(secrets={"Troll Hole": at}), chat="markdown", picture="players")
        table.order(None, {"dice": dice}, step="E")
        table.edit(revealed=["Troll Hole"])
        return table.order()

    astray, sure = told(LEFT, [6, 10]), told(FOUND, [6, 11])
    assert astray["state"]["lost"]
    assert "at Troll Hole (0611)" in astray["players_summary"]
    assert astray["chat_players"] == sure["chat_players"]
    assert astray["svg"] == sure["svg"]
