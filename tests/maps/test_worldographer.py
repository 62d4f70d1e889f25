import gzip

import pytest

from service.limits import LIMITS
from tests.maps.files import TEXT_MAPPER, feature, line, read, upload, wxx
from tests.support import faults

PLAIN = ["0" * 6] * 5 + ["3" * 6]


@pytest.mark.parametrize(
    ("orientation", "first", "layout", "town"),
    [
        ("COLUMNS", (0, 0), "odd-q", [1, 0]),
        ("COLUMNS", (1, 1), "even-q", [2, 1]),
        ("ROWS", (0, 0), "odd-r", [0, 1]),
        ("ROWS", (0, 1), "even-r", [0, 2]),
    ],
)
def test_each_tilerow_is_a_column_and_numbering_keeps_the_stagger(orientation, first, layout, town):
    hexmap = read("worldographer", wxx(orientation=orientation, first=first, features=feature(400, 380, "Elm")))["map"]
    assert (hexmap["layout"], hexmap["origin"], hexmap["rows"]) == (layout, list(first), ["aa~", "fm~"])
    assert hexmap["labels"] == {"Elm": town}


def test_secrets_are_left_out():
    secrets = feature(150, 150, "Lair", secret=True) + feature(150, 450, kind="Bridge", secret=True)
    reply = upload(
        "worldographer", wxx(PLAIN, features=secrets, shapes=line("road", (150, 150), (150, 750), secret=True))
    )
    assert (reply.json["map"]["roads"], reply.json["map"]["bridges"], "Lair" in reply.text) == ([], [], False)


def test_a_river_flows_to_the_water_that_it_touches_and_a_curve_is_followed():
    curve = '<p type="m" x="1050" y="150"/><p type="c" x="150" y="150" cx1="1050" cy1="1400" cx2="150" cy2="1400"/>'
    [river] = read("worldographer", wxx(PLAIN, shapes=f'<shape type="Path" tags="river">{curve}</shape>'))["map"][
        "rivers"
    ]
    assert (river[0], river[-1][0], [2, 3] in river) == ([0, 0], 5, True)


def test_a_road_meets_the_settlement_that_it_stops_short_of_or_passes():
    towns = feature(150, 1050, "End") + feature(375, 300, "Side") + feature(150, 450, kind="Symbol Bridge")
    hexmap = read("worldographer", wxx(PLAIN, features=towns, shapes=line("road", (150, 150), (150, 800))))["map"]
    on_road = [at for road in hexmap["roads"] for at in road]
    assert ([at in on_road for at in hexmap["labels"].values()], hexmap["bridges"]) == ([True, True], [[0, 1]])


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (lambda: wxx(orientation="SQUARE"), 422, "square grid"),
        (lambda: wxx(prologue='<!DOCTYPE map [<!ENTITY a "aaaa">]>'), 400, "entities"),
        (lambda: gzip.compress(bytes(LIMITS.unzipped_map_bytes + 1), 1), 413, "unzipped_map_bytes"),
        (lambda: gzip.compress(b"<a/>" * 500_000, 1), 422, "map_xml_tags_and_attributes"),
        (lambda: wxx(features=f'<a xmlns="{"u" * 101}"/>'), 400, "namespace"),
        (lambda: wxx()[:-30], 400, "not a whole .wxx"),
        (lambda: TEXT_MAPPER, 400, "not a whole .wxx"),
        (lambda: wxx(features="\n<feature"), 400, "line 1"),
        (lambda: wxx(["01", "0"]), 422, "Column 1"),
        (lambda: wxx(["09"]), 422, "does not name"),
        (lambda: wxx(shapes=line("road", (0, 0), ("nan", 0))), 422, "'nan'"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(data, status, message):
    assert message in faults(upload("worldographer", data()), status)[""]


def test_strokes_that_meet_are_one_river_which_runs_from_its_pond_into_the_next():
    land = ["0" * 9] * 6 + ["0000" + "3" + "0000"]
    main = line("river", (150, 150), (150, 2550))
    halves = line("river", (600, 1350), (1275, 1350)) + line("river", (600, 1350), (150, 1350))
    rivers = read("worldographer", wxx(land, shapes=main + halves))["map"]["rivers"]
    assert [(river[0], river[-1]) for river in rivers] == [([0, 0], [0, 8]), ([6, 4], [0, 4])]


def test_a_label_nested_deep_or_very_long_is_cut_down():
    name = "ab " * 9_000 + "<a>" * 1_500 + "</a>" * 1_500
    assert list(read("worldographer", wxx(features=feature(150, 150, name)))["map"]["labels"]) == ["ab " * 59 + "ab"]
