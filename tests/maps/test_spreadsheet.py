import re

import pytest

from tests.maps.files import CSV_GRID, CSV_LIST, TEXT_MAPPER, read, upload
from tests.support import faults


def test_a_list_gives_terrain_names_roads_rivers_and_bridges():
    hexmap = read("csv", CSV_LIST)["map"]
    assert (hexmap["rows"], hexmap["bridges"], hexmap["labels"]["Fen Gate, East"]) == (["ffw", "oms"], [[2, 1]], [3, 2])
    assert hexmap["roads"] == [[[1, 1], [2, 1]], [[2, 1], [3, 2]]]
    assert hexmap["rivers"] == [[[1, 1], [2, 1], [3, 1]]]


@pytest.mark.parametrize(
    "text",
    [
        re.sub("^0", "", CSV_LIST, flags=re.M),
        re.sub(r"^0(\d)0(\d)", r"\1,\2", CSV_LIST, flags=re.M).replace("hex,", "Column,Row,"),
        re.sub(r"^0(\d)0(\d)", r"0\1.0\2", CSV_LIST, flags=re.M),
        re.sub(",(?! )", ";", CSV_LIST),
        re.sub(",(?! )", "\t", CSV_LIST),
        "My campaign, 2nd draft,,,,\n\n"
        + CSV_LIST.replace("hex,terrain", " Hex , TERRAIN").replace("\n", "\r\n,,,,,\r\n"),
        "```csv\n" + CSV_LIST.replace("x,Elm,yes", "x,elm.,yes") + "```\n",
    ],
    ids=["zeros dropped", "column and row", "dotted", "semicolons", "tabs", "title and empty rows", "pasted"],
)
def test_a_list_as_people_save_it_gives_the_same_map(text):
    assert read("csv", text.encode("cp1252"))["map"] == read("csv", CSV_LIST)["map"]


def test_a_road_or_river_cell_may_name_the_next_hexes():
    hexmap = read("csv", "hex,terrain,road,river\n0101,fen,0102 0201,\n0102,fen,,101\n0201,fen,no,0")["map"]
    assert (hexmap["roads"], hexmap["rivers"]) == ([[[1, 1], [1, 2]], [[1, 1], [2, 1]]], [[[1, 2], [1, 1]]])


def test_a_grid_may_have_a_title_numbers_and_gaps():
    assert read("csv", CSV_GRID, layout="odd-r")["map"]["layout"] == "odd-r"
    assert read("csv", "The Forest of Doom,,\n" + CSV_GRID)["map"]["rows"] == ["fhw", "oms"]
    numbered = read("csv", ",4,5,6\n0,forest,,lake\n1,open,mountains,marsh\n")["map"]
    assert (numbered["origin"], numbered["rows"]) == ([4, 0], ["f w", "oms"])
    assert read("csv", "heavy forest,,\n" + CSV_GRID)["map"]["rows"] == ["j  ", "fhw", "oms"]


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (CSV_GRID + "open,open\n", 422, "Line 3 has 2 cells"),
        (CSV_LIST + "0401\n", 422, "Line 8 has 1 cell"),
        (CSV_LIST + "A4,open,,,,\n", 422, "Line 8: 'A4' is not a hex number"),
        (CSV_LIST + "0101,open,,,,\n", 422, "Line 8: hex 0101 is listed again"),
        (CSV_LIST + "0401,open,,0909,,\n", 422, "Line 8: the road jumps from 0401 to 0909"),
        ("hex,name\n0101,Elm\n", 422, "needs `terrain`"),
        ("a,b\n1,2\n", 400, "neither a list"),
        (TEXT_MAPPER, 400, "Text Mapper"),
    ],
    ids=lambda value: value if len(str(value)) < 45 else "",
)
def test_a_bad_file_is_refused_with_the_cause(text, status, message):
    assert message in faults(upload("csv", text), status)[""]
