"""Encounter checks, and tables in each of their forms."""

import pytest

from service.limits import LIMITS
from tests.support import ask, refused

ROWS = [(2, 4, "1d4 ogres"), (5, 9, "2d6 wolves, hungry"), (10, 12, "A troll")]
PASTED = {
    "a book": "Forest Encounters (2d6)\n2–4 1d4 ogres\n5–9 2d6 wolves,\nhungry\n10–12 A troll",
    "a PDF, a cell to a line": "2d6\nEncounter\n2-4\n1d4 ogres\n5-9\n2d6 wolves, hungry\n10+\nA troll\n",
    "no heading": "2 to 4: 1d4 ogres\r\n\r\n5 - 9. 2d6 wolves, hungry\r\n10-12) A\u00a0troll\r\n",
    "one line with commas": "2-4 1d4 ogres, 5-9 2d6 wolves, hungry, 10-12 A troll",
    "open ends": "2d6\n4 or less 1d4 ogres\n5-9 2d6 *wolves*, hungry\n10 or more A troll",
    "one line": "2-4 1d4 ogres; 5-9 2d6 wolves, hungry; 10-12 A troll",
    "a sheet": '\ufeffRoll\tResult\t\n2-4\t1d4 ogres\t\n5-9\t"2d6 wolves,\nhungry"\t\n10-12\tA troll\t\n\t\t\n',
    "a sheet with two columns": "2-4\t1d4 ogres\n5-9\t2d6 wolves\thungry\n10-12\tA troll",
    "the throws in the last column": 'Result,2d6\n1d4 ogres,2-4\n"2d6 wolves, hungry",5-9\nA troll,10-12',
    "numbers in a column of their own": "2d6\tNo.\tWhat\n2-4\t1d4\togres\n5-9\t2d6\twolves\thungry\n10-12\t\tA troll",
    "halves side by side": "2-4\t1d4 ogres\t10-12\tA troll\n5-9\t2d6 wolves, hungry",
    "CSV": '2d6,Result\n2-4,1d4 ogres\n5-9,"2d6 wolves, hungry"\n10-12,A troll',
    "CSV with semicolons": "sep=;\n2d6;Result\n2-4;1d4 ogres\n5-9;2d6 wolves, hungry\n10-12;A troll",
    "a Markdown table": "---\ntags: table\n---\n## Woods\n\n| dice: 2d6 | Result |\n|:--:|---|\n"
    "| **2-4** | `dice: 1d4` [[Ogre\\|ogres]] |\n| 5-9 | 2d6 [wolves](w.md), hungry |\n| 10-12 | A troll |\n^woods",
    "Markdown bullets": "# Woods\n- 2-4: 1d4 ogres\n- 5-9: 2d6 wolves, hungry\n- 10-12: A troll",
}


def read(table):
    reply = ask("encounters/table", table=table)
    return reply["dice"], [(row["first"], row["last"], row["text"]) for row in reply["rows"]]


@pytest.mark.parametrize("text", PASTED.values(), ids=PASTED)
def test_a_table_is_the_same_wherever_it_was_copied_from(text):
    assert read(text) == ("2d6", ROWS)


def test_rows_are_put_in_order_and_have_their_chances():
    table = {"dice": "2D6", "rows": {"10-12": "A troll", "2-4": "1d4 ogres", "5-9": "2d6 wolves, hungry"}}
    assert read(table) == ("2d6", ROWS)
    chances = [row["chance"] for row in ask("encounters/table", table=table)["rows"]]
    assert chances == pytest.approx([1 / 6, 2 / 3, 1 / 6], abs=1e-6)


@pytest.mark.parametrize(
    "table",
    [
        ["d6 wolves", "3 ogres", "A troll"],
        "d6 wolves\n3 ogres\nA troll",
        "Forest Encounters\nd6 wolves\n3 ogres\nA troll",
        "d3\tResult\n1.0\td6 wolves\n2.0\t3 ogres\n3.0\tA troll\x00",
        "Woods (d3):\n* d6 wolves\n* 3 ogres\n* A troll",
        "1. d6 wolves\n1. 3 ogres\n1. A troll",
        "| Met |\n|---|\n| d6 wolves |\n| 3 ogres |\n| A troll |",
    ],
)
def test_results_with_no_throws_are_equally_likely(table):
    assert read(table) == ("d3", [(1, 1, "d6 wolves"), (2, 2, "3 ogres"), (3, 3, "A troll")])


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("01-50 a\n51-00 b", "d100"),
        ("3-10 a\n11-18 b", "3d6"),
        ("11-36 a\n41-66 b", "d66"),
        ("1-5 a\n6-9 b\n0 c", "d10"),
        ("1d10\n1-8 a\n9-0 b", "1d10"),
        ("d%\n00-49 a\n50-99 b", "d100-1"),
        ("1, 2 Wolves\n3, 4 Orcs", "d4"),
        ("0-4 a\n5-9 b", "d10-1"),
        ("d8+d12 Result\n2-10 a\n11-20 b", "d8+d12"),
    ],
)
def test_a_tables_dice_are_its_headings_or_those_that_fit(text, dice):
    assert read(text)[0] == dice


@pytest.mark.parametrize(
    ("table", "says"),
    [
        ("1-2 a\n4 b\n8 c", "no row for 3 or 5–7 on d8"),
        ("d8\n1-3 a\n4-6 b", "no row for 7–8 on d8"),
        ({"rows": {"1-3": "a", "3-6": "b"}}, "'1-3' and '3-6' overlap at 3"),
        ({"dice": "2d6", "rows": {"1-12": "a"}}, "outside what 2d6 throws, which is 2 to 12"),
        ({"dice": "d6", "rows": {"1-7": "a"}}, "outside what d6 throws"),
        ({"rows": {"6-1": "a"}}, "runs backwards"),
        ({"rows": {"one": "a"}}, "'one' is not a throw"),
        ({"dice": "d6x10", "rows": {"1": "a"}}, "dice added up"),
        ({"dice": "11d6", "rows": {"1": "a"}}, "1 to 10 dice"),
        ({"dice": "d6-2", "rows": {"1": "a"}}, "less than 0"),
        ("1 a\n2", "'2' has no result"),
        (" \n", "no result"),
        ("2d6,Result\n", "no result"),
        ("d6 encounters\nwolves\nogres", "says 'd6', but 2 results"),
        ("d2\tForest\tHills\n1\ta\tb\n2\tc\td", "a column for each of Forest and Hills"),
        ("| d2 | Day | Night |\n| 1 | a | b |\n| 2 | c | d |", "a column for each of Day and Night"),
        (["999999d999999 rats"], "die_sides"),
        (["d2x1000000x501 rats"], "more than 1,000,000,000"),
        (["101d6 rats"], "dice_at_once"),
        (["60d6 rats and 60d6 bats"], "dice_at_once"),
        (["9" * 1_000 + "d6 rats"], "digits"),
        (["d6" + "x9" * 100], "dice_terms"),
        ("a\n" * (LIMITS.table_rows + 1), "table_rows"),
        ("1 " + "a" * (LIMITS.result_characters + 1), "result_characters"),
    ],
)
def test_what_is_wrong_with_a_table_is_named(table, says):
    assert says in refused("encounters", tables={"forest": table})["/tables/forest"]


@pytest.mark.parametrize(
    ("result", "faces", "text"),
    [
        ("2d6 wolves", [3, 4], "7 wolves"),
        ("d4+1 ogres with 3d6 × 1,000 gp", [2, 1, 2, 3], "3 ogres with 6,000 gp"),
        ("1d4+1D6 rats, d% ants", [4, 6, 99], "10 rats, 99 ants"),
        ("Wolves (2d6), HD 2+2, Att 1 x bite (1d6)", [3, 4], "Wolves (7), HD 2+2, Att 1 x bite (1d6)"),
        ("An ogre (AC 5, dmg 1d10) and 1d4 orcs", [2], "An ogre (AC 5, dmg 1d10) and 2 orcs"),
        (
            "d4 spiders (1d8+3 piercing), or 7 (2d6) fire damage",
            [2],
            "2 spiders (1d8+3 piercing), or 7 (2d6) fire damage",
        ),
        ("1d4 fire or frost giants", [3], "3 fire or frost giants"),
        ("Wolves (2d6) HD 2+2, AC 7", [1, 3], "Wolves (4) HD 2+2, AC 7"),
        ("Bandits (2d6) each HD 1", [1, 3], "Bandits (4) each HD 1"),
        ("d4 darts for 2d6 poison damage", [2], "2 darts for 2d6 poison damage"),
        ("1d4-3 ghosts of Ward6, 2d6 xorn", [1, 1, 1], "0 ghosts of Ward6, 2 xorn"),
    ],
)
def test_the_dice_in_a_result_are_rolled(result, faces, text):
    reply = ask("encounters", chance="1-in-1", tables={"any": [result]}, dice={"encounter_number": faces})
    assert reply["met"] == [{"text": text, "distance_yards": None}]


def test_a_night_check_brings_what_the_table_says_and_the_players_learn_nothing_of_it():
    dice = {"encounter": [3], "night_encounter": [2], "encounter_table": [4, 5], "encounter_number": [3, 4]}
    dice["encounter_distance"] = [2, 3, 4, 5]
    asked = {"rule_set": "classic", "terrain": "forest", "night_checks": 1, "tables": {"forest": PASTED["a book"]}}
    reply = ask("encounters", **asked, dice=dice, chat="markdown")
    assert reply["summary"] == "1 encounter in 2 checks: 7 wolves, hungry at 140 yards."
    assert reply["chance"] == pytest.approx(5 / 9)
    assert "wolves" not in str(reply["chat_players"])


@pytest.mark.parametrize("text", ["11-34 a\n35-66 b", "1d66\n11-34 a\n35-66 b"])
@pytest.mark.parametrize(("faces", "result"), [([3, 4], "a"), ([3, 5], "b")])
def test_a_d66_is_tens_and_units(text, faces, result):
    reply = ask("encounters", chance="1-in-1", tables={"any": text}, dice={"encounter_table": faces})
    assert reply["met"][0]["text"] == result
    assert [roll["sides"] for roll in reply["rolls"]] == [1, 6, 6]


@pytest.mark.parametrize(
    ("terrain", "text"), [("grove", "forest"), ("glade", "glade"), ("road", "road"), ("sea", "any")]
)
def test_the_most_particular_table_is_used(terrain, text):
    rules = {"terrains": {"grove": {"like": "forest"}, "glade": {"like": "grove"}}}
    tables = {name: [name] for name in ("any", "forest", "glade", "road")}
    assert ask("encounters", rule_set=rules, terrain=terrain, in_10=10, tables=tables)["met"][0]["text"] == text


@pytest.mark.parametrize(
    ("asked", "chance"),
    [
        ({}, 1 / 2),
        ({"checks": 2}, 3 / 4),
        ({"terrain": None}, 1 / 6),
        ({"in_10": 1}, 1 / 10),
        ({"chance": "1-in-8", "by_terrain": {"swamp": "3 in 12"}}, 1 / 4),
        ({"by_terrain": {"swamp": 2}}, 1 / 5),
        ({"by_terrain": {"hills": 2}}, 1 / 2),
        ({"chance": "DC 11", "survival": 5}, 1 / 4),
    ],
)
def test_the_requests_chance_beats_the_rule_sets(asked, chance):
    reply = ask("encounters", **{"rule_set": "classic", "terrain": "swamp"} | asked)
    assert reply["chance"] == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    ("asked", "faults"),
    [
        ({"chance": "1-in-6", "in_10": 1}, {"/in_10": "Give chance or in_10, not both."}),
        ({"chance": "1-in-6", "dice": {"encounter": [7]}}, {"/dice/encounter/0": "A d6 has no 7."}),
        (
            {"dice": {"stability": [0, 12, 101]}},
            {"/dice/stability/0": "A d12 has no 0.", "/dice/stability/2": "A d12 has no 101."},
        ),
    ],
)
def test_a_refusal_gives_the_true_bound(asked, faults):
    assert refused("encounters", **asked) == faults


def test_the_arithmetic_shows_each_roll():
    dice = {"encounter": [2, 5], "night_encounter": [1], "encounter_table": [1, 2], "encounter_number": [3]}
    dice["encounter_distance"] = [1] * 8
    tables = {"any": ["1d4 ogres", "A troll."]}
    reply = ask("encounters", rule_set="classic", terrain="hills", checks=2, night_checks=1, tables=tables, dice=dice)
    assert reply["summary"] == "2 encounters in 3 checks: 3 ogres at 40 yards and A troll at 40 yards."
    assert [step["text"] for step in reply["steps"]] == [
        "2 checks at 2 in 6: rolled 2, 5.",
        "1 night check at 2 in 6: rolled 1.",
        "Chance of at least one: 1 − (4/6)^3 = 70.4%.",
        "On the table for any ground, d2 gives 1: '1d4 ogres', which comes to '3 ogres'.",
        "Distance: 4d6 x 10 gives 40 yards.",
        "On the table for any ground, d2 gives 2: 'A troll.'.",
        "Distance: 4d6 x 10 gives 40 yards.",
    ]


@pytest.mark.parametrize(
    ("face", "summary", "players"),
    [
        (1, "1 encounter in 1 check: Wolves.", "The party has an encounter."),
        (2, "No encounter in 1 check.", "Nothing stirs."),
    ],
)
def test_the_players_learn_only_whether_there_is_an_encounter(face, summary, players):
    reply = ask("encounters", tables={"any": ["Wolves"]}, dice={"encounter": [face]}, chat="markdown")
    assert reply["summary"] == summary
    assert reply["chat_players"] == f"**{players}**"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('1\t"Help!" cries a man\n2\tA troll', ['"Help!" cries a man', "A troll"]),
        ("1. Goblins 2. Wolves 3. Bandits", ["Goblins", "Wolves", "Bandits"]),
        ("1 pedlar with 2 mules", ["pedlar with 2 mules"]),
        ("3 trolls\n2 wolves\n1 dragon", ["3 trolls", "2 wolves", "1 dragon"]),
        ("2d4 goblins\n1 owlbear\n1d6 wolves\n2 ogres", ["2d4 goblins", "1 owlbear", "1d6 wolves", "2 ogres"]),
        ("1d4 wolves\n2d6 goblins\n1 owlbear\n3 ogres", ["1d4 wolves", "2d6 goblins", "1 owlbear", "3 ogres"]),
        ("d2 wood folk\n1 elves led by\n1d4 dryads\n2 gnomes", ["elves led by 1d4 dryads", "gnomes"]),
        ("d6 Things\n1-3 rats\n4-5 orcs riding\n1d4 worgs\n6 troll", ["rats", "orcs riding 1d4 worgs", "troll"]),
        ("2-4 wolves\n1-6 orcs\nA dragon", ["2-4 wolves", "1-6 orcs", "A dragon"]),
        ("1d6\n1 A pedlar with\n2 mules\n2 Wolves\n3-6 Orcs", ["A pedlar with 2 mules", "Wolves", "Orcs"]),
        ("d5\n1 Bugbear 4 Elf\n2 Boar 5 Ghoul\n3 Cat", ["Bugbear", "Boar", "Cat", "Elf", "Ghoul"]),
        ("1, 2 wolves\n2, 3 orcs", ["2 wolves", "3 orcs"]),
        ("Forest\nHills and a troll", ["Forest", "Hills and a troll"]),
        ("A monster bat\nA troll", ["A monster bat", "A troll"]),
        ("Woods\nResult\tRoll\nWolves\t1\nA troll\t2", ["Wolves", "A troll"]),
        ("d2\tForest\n1.\tWolves\n2.\tA troll", ["Wolves", "A troll"]),
    ],
)
def test_a_result_is_not_taken_for_a_heading_or_for_markup(text, rows):
    assert [text for _, _, text in read(text)[1]] == rows
