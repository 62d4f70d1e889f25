"""Rule sets through the API: changes to a base, refusals, and the arithmetic in each set's own terms."""

from fractions import Fraction

import pytest

from service.api.rule_sets import RuleSetField
from service.limits import LIMITS
from service.maps.terrain_words import read_word, terrain_of
from service.rules.chances import read_chance
from service.rules.rule_sets import ARTICLES, RULE_SETS
from tests.rule_sets_page import PAGE, page
from tests.support import ask, client, refused

CLASSIC, FIFTH = RULE_SETS["classic"], RULE_SETS["fifth"]
WAGON = {"name": "Wagon", "speed_inches": 9, "horses": True, "wheeled": True}
SPORES = {"base": "classic", "terrains": {"fungal_forest": {"like": "forest", "lost": "4-in-6", "words": ["spore"]}}}


def cost(rule_set, *legs, **more):
    return ask("movement/cost", rule_set=rule_set, legs=list(legs), **more)


def texts(reply):
    return [step["text"] for step in reply["steps"]]


def whole(rule_set):
    return ask("movement/speeds", rule_set=rule_set)["rule_set"]


@pytest.mark.parametrize("written", client.get("/v1/rule-sets").json["rule_sets"], ids=list(RULE_SETS))
def test_a_listed_set_is_the_same_by_id_or_sent_whole_on_any_base(written):
    by_id = ask("movement/speeds", rule_set=written["id"], party=[WAGON])
    assert by_id["rule_set"] == written
    assert ask("movement/speeds", rule_set=written, party=[WAGON]) == by_id
    assert ask("movement/speeds", rule_set=written | {"base": "articles"}, party=[WAGON])["steps"] == by_id["steps"]


def test_a_changed_set_given_whole_can_be_sent_back():
    assert whole(whole(SPORES)) == whole(SPORES)


def test_an_own_terrain_starts_from_the_changed_terrain_that_it_is_like():
    changes = {"Ash Waste": {"like": "cinders"}, "cinders": {"like": "Heavy Forest", "colour": "#804020"}}
    rows = whole({"base": "classic", "terrains": changes | {"heavy forest": {"speed": "1/4"}}})["terrains"]
    assert rows["Ash Waste"] == rows["heavy_forest"] | {
        "like": "cinders",
        "colour": "#804020",
        "ink": "#402010",
        "letter": "A",
        "words": [],
    }
    assert rows["Ash Waste"]["speed"] == "1/4"
    assert len({row["letter"] for row in rows.values()}) == len(rows)


def test_as_many_own_terrains_as_the_limit_allows_each_get_a_plain_letter():
    rules = whole({"terrains": {f"ß{n}": {"like": "forest"} for n in range(LIMITS.own_terrains)}})
    assert (
        len({row["letter"] for row in whole(rules)["terrains"].values()})
        == len(ARTICLES.terrains) + LIMITS.own_terrains
    )


def test_a_listed_terrain_that_is_like_another_keeps_its_own_looks():
    desert = whole({"terrains": {"desert": {"like": "swamp"}}})["terrains"]["desert"]
    assert desert["speed"] == "1/2"
    assert desert["colour"] == ARTICLES.terrains["desert"].colour


def test_an_own_terrain_stands_in_legs_and_in_a_map_files_words():
    assert cost(SPORES, {"terrain": "Fungal Forest", "hexes": 4})["days"] == 3
    rules = RuleSetField().read(SPORES)
    words = ("Fungal Forests", "dark-fungal-forest", "spores", "fungal", "forest")
    assert [read_word(word, rules) for word in words] == ["fungal_forest"] * 3 + ["forest"] * 2
    assert terrain_of(["mountains", "fungal_forest", "sea"], rules) == "fungal_forest"


@pytest.mark.parametrize(
    ("changes", "pointer", "says"),
    [
        ({"base": "clasic"}, "/base", "Did you mean 'classic'?"),
        ({"terrains": {"a": {"like": "b"}, "b": {"like": "a"}}}, "/terrains/b/like", "a is like b is like a"),
        ({"terrains": {"forest": {"like": "forest"}}}, "/terrains/forest/like", "loop"),
        ({"terrains": {"swmap": {"speed": 1}}}, "/terrains/swmap/like", "Did you mean 'swamp'?"),
        ({"terrains": {"fen": {"like": "swmap"}}}, "/terrains/fen/like", "Did you mean 'swamp'?"),
        ({"terrains": {"reef": {"like": "sea"}}}, "/terrains/reef/like", "Only land"),
        ({"terrains": {"road": {"like": "open"}}}, "/terrains/road", "another meaning"),
        ({"terrains": {"open": {}, "Open": {}}}, "/terrains/Open", "'open' again"),
        ({"terrains": {"lake": {"speed": 2}}}, "/terrains/lake/speed", "Boats keep to the articles"),
        ({"terrains": {"swamp": {"speed": -1}}}, "/terrains/swamp/speed", "'-1' is not"),
        ({"terrains": {"swamp": {"speed": "1/0"}}}, "/terrains/swamp/speed", "from 1/100 to 10"),
        ({"terrains": {"swamp": {"speed": 10.5}}}, "/terrains/swamp/speed", "from 1/100 to 10"),
        ({"terrains": {"swamp": {"speed": "1/101"}}}, "/terrains/swamp/speed", "from 1/100 to 10"),
        ({"terrains": {"swamp": {"lost": "7-in-6"}}}, "/terrains/swamp/lost", "A d6 has no 7"),
        ({"terrains": {"swamp": {"lost": "0-in-0"}}}, "/terrains/swamp/lost", "at least one side"),
        ({"terrains": {"swamp": {"lost": "DC 101"}}}, "/terrains/swamp/lost", "0 to 100"),
        ({"terrains": {"swamp": {"forage": "often"}}}, "/terrains/swamp/forage", "'2-in-6' or 'DC 15'"),
        ({"terrains": {"swamp": {"fastest_pace": "slow"}}}, "/terrains/swamp/fastest_pace", "no pace 'slow'"),
        ({"terrains": {"swamp": {"letter": "m"}}}, "/terrains/swamp/letter", "'mountains'"),
        ({"terrains": {"swamp": {"colour": "url(x)"}}}, "/terrains/swamp/colour", "a colour"),
        ({"terrains": {"swamp": {"art": '"/><script>'}}}, "/terrains/swamp/art", "an SVG path"),
        (
            {"terrains": {f"t{n}": {"like": "open"} for n in range(LIMITS.own_terrains + 1)}},
            "/terrains",
            "own_terrains",
        ),
        ({"paces": {"normal": None}}, "/paces/normal", "Every rule set"),
        ({"paces": {"still": {"speed": 0}}}, "/paces/still/speed", "more than 0"),
        ({"weather": {"fog": 1}}, "/weather/fog", "heavy_snow"),
        ({"foraging": {"rations": "999999d999999"}}, "/foraging/rations", "die_sides"),
    ],
)
def test_a_wrong_rule_set_is_refused_at_its_field(changes, pointer, says):
    assert says in refused("movement/cost", rule_set=changes, legs=[{"terrain": "open"}])[f"/rule_set{pointer}"]


def test_a_pace_or_a_terrain_that_the_set_lacks_says_what_to_do():
    faults = refused("movement/cost", rule_set="fifth", pace="forced", legs=[{"terrain": "fungal_forest"}])
    assert faults["/pace"] == "The rule set has no pace 'forced'. It has slow, normal and fast."
    assert "add it to the rule set's terrains" in faults["/legs/0/terrain"]


def test_a_pace_can_be_added_or_taken_away():
    changes = {"base": "classic", "paces": {"forced": None, "stroll": {"speed": 0.3333}}}
    assert ask("movement/speeds", rule_set=changes)["paces"] == ["stroll", "normal"]
    assert cost(changes, {"terrain": "open", "hexes": 2}, pace="Stroll")["days"] == 3


def test_the_arithmetic_is_in_each_sets_own_terms():
    hills = {"terrain": "hills", "river_crossings": 1}
    assert texts(cost("classic", hills, party=[{"name": "Ann"}, {"speed_inches": 24, "horses": True}])) == [
        "Ann: 120 feet is 24 miles a day.",
        "Member 2: 240 feet is 48 miles a day.",
        "24 miles a day, two thirds of that in hills: 16.",
        "Fording 1 river adds 1 move.",
        "A move is what 6 miles of open ground take at a normal pace: 0.25 days.",
        "Ann sets the pace in hills.",
        "1 hex × 12 = 12 miles, in 1 day.",
    ]
    assert texts(cost("fifth", {"terrain": "swamp"}, pace="fast", party=[WAGON, {}]))[:-1] == [
        "A day is 24 miles, whatever the members' speeds.",
        "24 miles a day in swamp.",
        "The fastest pace in swamp is slow.",
        "At a slow pace in swamp the party goes three quarters of that: 18 miles a day.",
    ]
    assert texts(cost({"terrains": {"hills": {"speed": "1/4"}}}, hills, party=[WAGON], hex_miles=6))[:5] == [
        'Wagon: 9" ÷ 3 = 3 moves a day.',
        "Hills: 9 moves a hex for horses.",
        "Wheels add 1 in hills, making 10.",
        "For a hex of 6 miles, 10 moves in 12 miles become 5.",
        "Fording 1 river with horses adds 2, making 7.",
    ]


@pytest.mark.parametrize(
    ("rule_set", "party", "summary"),
    [
        ({"terrains": {"swamp": {"speed": 0}}}, {}, "No going: swamp is impassable."),
        ("classic", WAGON, "No going: wheels cross swamp only by road."),
        ("classic", {"speed_inches": 0}, "No going: the party cannot travel at 0 feet."),
    ],
)
def test_what_stops_a_party_is_named(rule_set, party, summary):
    reply = cost(rule_set, {"terrain": "swamp"}, party=[party])
    assert reply["summary"] == summary
    assert "bank-progress" not in reply["rulings"]


@pytest.mark.parametrize(
    ("terrains", "house", "days", "rests"),
    [
        ("open " * 3, "bank", 1, 0),
        ("open " * 4, "bank", 2 + 1 / 3, 1),
        ("open " * 9, "bank", 5, 2),
        ("open water water water water", "bank", 3 + 1 / 3, 1),
        ("water water water open open", "bank", 3 + 1 / 6, 1),
        ("water swamp", "lose", 1 + 2 / 3, 0),
    ],
)
def test_each_forced_day_on_land_but_the_last_is_followed_by_a_rest(terrains, house, days, rests):
    legs = [{"terrain": terrain} for terrain in terrains.split()]
    reply = cost("classic", *legs, pace="forced", house_rules={"unfinished_hex": house})
    assert reply["days"] == pytest.approx(days)
    assert reply["rest_days"] == rests


def test_bearers_take_twice_as_long_over_the_hex_and_no_longer_over_its_ford():
    legs = [{"terrain": "forest", "river_crossings": 1, "carrying": True}, {"moves": 5, "carrying": True}]
    assert [leg["moves_per_hex"] for leg in cost("articles", *legs)["legs"]] == [7, 10]


@pytest.mark.parametrize(
    ("rule_set", "uses"),
    [
        ("articles", "speeds horses wheels"),
        ("classic", "speeds wheels paces lost forage rest"),
        ("fifth", "paces lost forage survival"),
        ({"weather": {"wind": 0.5}, "road": {"encounter": "DC 5"}}, "speeds horses wheels survival weather"),
    ],
)
def test_a_set_says_what_it_uses(rule_set, uses):
    assert ask("movement/speeds", rule_set=rule_set)["uses"] == uses.split()


def test_a_check_that_is_passed_finds_food_and_avoids_a_mishap():
    forage, lost = FIFTH.terrains["open"].forage, FIFTH.terrains["forest"].lost
    assert [forage.happens(face, survival=2) for face in (12, 13)] == [False, True]
    assert [lost.happens(face, survival=2) for face in (12, 13)] == [True, False]
    assert lost.probability(survival=2) == Fraction(12, 20)
    assert lost.rolled(12, -2) == "rolled 12 − 2 against DC 15"
    assert read_chance("2 in 6").probability(survival=5) == Fraction(1, 3)


def test_foraging_adds_survival_only_where_the_set_says_so():
    def four(name, sides):
        assert name == "forage_found"
        assert sides == 6
        return 4

    assert [CLASSIC.foraged(3, four), FIFTH.foraged(3, four), FIFTH.foraged(-5, four)] == [4, 7, 0]


def test_the_shares_of_a_days_weather_multiply():
    rules = RuleSetField().read({"weather": {"heavy_snow": "1/2", "wind": "2/3"}})
    days = [(), ("heavy_rain",), ("wind", "heavy_snow")]
    assert list(map(rules.weather_share, days)) == [1, 1, Fraction(1, 3)]


def test_a_rest_is_due_after_six_days_under_classic_alone():
    assert [CLASSIC.rest_is_due(5), CLASSIC.rest_is_due(6), ARTICLES.rest_is_due(99)] == [False, True, False]


def test_the_docs_tables_have_not_drifted():
    assert PAGE.read_text("utf-8") == page(), "Run make generated."


def test_a_chance_counts_every_face_and_shows_the_bonus():
    lost, forage = read_chance("DC 15", is_mishap=True), read_chance("DC 15")
    assert [forage.happens(14), forage.happens(15)] == [False, True]
    assert [lost.probability(), forage.probability()] == [Fraction(14, 20), Fraction(6, 20)]
    assert [lost.rolled(9), lost.rolled(9, 1)] == ["rolled 9 against DC 15", "rolled 9 + 1 against DC 15"]
    assert read_chance("2-in-6").rolled(3, 1) == "rolled 3 at 2-in-6"


def test_a_sets_checks_are_to_avoid_all_but_food():
    open_ground = {"lost": "DC 5", "forage": "DC 5", "encounter": "DC 5"}
    changes = {"terrains": {"open": open_ground}, "road": {"encounter": "DC 5"}, "encounters": {"chance": "DC 5"}}
    rules = RuleSetField().read(changes)
    row = rules.terrains["open"]
    mishaps = [row.lost, row.encounter, rules.encounter, rules.encounter_by_ground["road"]]
    assert [chance.happens(1) for chance in mishaps] == [True] * 4
    assert not row.forage.happens(1)


@pytest.mark.parametrize(
    ("speed", "words"), [("2/5", "2/5 of that in hills: 9.6"), (1.25, "1.25 times that in hills: 30")]
)
def test_an_odd_share_is_given_in_figures(speed, words):
    changes = {"base": "classic", "terrains": {"hills": {"speed": speed}}}
    assert f"24 miles a day, {words}." in texts(cost(changes, {"terrain": "hills"}))


@pytest.mark.parametrize("speed", [0.5, 0.8, 1.1, 2])
@pytest.mark.parametrize("pace", FIFTH.paces)
def test_a_pace_that_nobody_uses_changes_no_price_on_a_road(pace, speed):
    legs = [{"terrain": terrain, "road": True} for terrain in ("swamp", "forest", "open")]
    with_another = {"base": "fifth", "paces": {"own": {"speed": speed}}}
    assert cost(with_another, *legs, pace=pace)["days"] == cost("fifth", *legs, pace=pace)["days"]


def test_a_road_raises_the_highest_cap_by_one_pace_only():
    rules = {"base": "classic", "road": {"pace_steps": 1}, "paces": {"trot": {"speed": 1.25}, "gallop": {"speed": 3}}}
    rules["terrains"] = {"forest": {"fastest_pace": "normal"}}
    trot, gallop = (cost(rules, {"terrain": "forest", "road": True}, pace=pace)["days"] for pace in ("trot", "gallop"))
    assert gallop == trot


def test_a_forced_pace_says_that_it_costs_its_rest_where_it_gains_nothing():
    reply = cost(
        {"base": "fifth", "paces": {"forced": {"speed": 1.5, "rest_days": 1}}}, {"terrain": "forest"}, pace="forced"
    )
    assert "The fastest pace in forest is normal, but a forced pace costs its rest all the same." in texts(reply)


def test_a_pace_that_caps_a_terrain_cannot_be_taken_away():
    [message] = refused("movement/speeds", rule_set={"base": "fifth", "paces": {"fast": None}}).values()
    assert message == "The pace 'fast' must stay while it is the fastest in any terrain, as in open."
