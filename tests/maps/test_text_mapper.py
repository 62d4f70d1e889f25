import pytest

from service.maps.terrain_words import read_word
from tests.maps.files import CSV_LIST, TEXT_MAPPER, read, upload, wxx
from tests.support import faults


def test_hexes_labels_and_paths_are_read():
    reply = read("text-mapper", TEXT_MAPPER)
    hexmap = reply["map"]
    assert (hexmap["layout"], hexmap["origin"], hexmap["rows"]) == ("even-q", [1, 1], ["fhw", "oms"])
    assert hexmap["labels"] == {"Elm's End": [1, 1], "Höhe #1": [2, 1], "Fen Gate": [3, 2]}
    assert hexmap["roads"] == [[[1, 1], [2, 1], [3, 2]]]
    assert hexmap["rivers"] == [[[1, 0], [1, 1], [2, 1], [3, 1]]]
    assert [reply["terrain_words"][word] for word in ("sand", "keep", "forest-hill")] == ["colour", "feature", "forest"]
    assert reply["warnings"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", " \t\n\n"])
def test_encodings_and_line_ends_do_not_matter(encoding, ending):
    assert read("text-mapper", TEXT_MAPPER.replace("\n", ending).encode(encoding)) == read("text-mapper", TEXT_MAPPER)


@pytest.mark.parametrize(
    ("options", "layout"),
    [
        ("", "even-q"),
        ("option swap-even-odd", "odd-q"),
        ("option horizontal", "even-r"),
        ("option horizontal swap-even-odd", "odd-r"),
    ],
)
def test_an_obsidian_note_gives_the_map_in_its_fence(options, layout):
    reply = read("text-mapper", f"1066 was a bad year.\n```text-mapper\n{options}\n0101 fen\n```\n0909 sea\n")
    assert (reply["map"]["layout"], reply["map"]["rows"]) == (layout, ["s"])


def test_accents_stored_apart_give_the_same_names():
    assert read("text-mapper", TEXT_MAPPER.replace("ö", "o\u0308")) == read("text-mapper", TEXT_MAPPER)


def test_negative_dotted_and_levelled_coordinates():
    reply = read("text-mapper", "-01-01 fen\n0.-1 sea\n00-0101 forest\n-01-01-0.-1 road")
    assert (reply["map"]["origin"], reply["map"]["rows"], reply["map"]["roads"]) == (
        [-1, -1],
        ["s~"],
        [[[-1, -1], [0, -1]]],
    )
    assert reply["warnings"] == ["Only level 0 was read."]


def test_no_word_is_guessed_at_in_silence_and_any_can_be_overridden():
    text = "0101 glimmer\n0201 glimmer hills\n0301 coast\n0101-0201 leyline\nA title"
    reply = read("text-mapper", text)
    assert (reply["terrain_words"]["glimmer"], reply["unknown_hexes"], len(reply["warnings"])) == (
        "unknown",
        [[1, 1]],
        4,
    )
    changed = read("text-mapper", text, terrain_words="Glimmer:Heavy Forest,coast:off_map")
    assert (changed["map"]["rows"], changed["unknown_hexes"]) == (["jj "], [])
    assert (
        "Did you mean 'glimmer'?" in faults(upload("text-mapper", text, terrain_words="glimer:sea"))["/terrain_words"]
    )


def test_a_name_used_twice_is_not_settled_in_silence():
    assert list(read("text-mapper", '0101 fen "Ruin"\n0201 fen "Ruin"')["map"]["labels"]) == [
        "Ruin (0101)",
        "Ruin (0201)",
    ]


@pytest.mark.parametrize(
    ("word", "reading"),
    [
        ("Farmland", "fields"),
        ("tundra", "scrub"),
        ("heavy_evergreen_forest", "heavy_forest"),
        ("Classic/Flat Forest Wetlands", "swamp"),
        ("volcanoes", "mountains"),
        ("Water Kelp Forest", "sea"),
        ("Coastal Forest", "forest"),
        ("open sea", "sea"),
        ("sea-cliffs", "open"),
        ("dry lake bed", "scrub"),
        ("Dead Lands", "scrub"),
        ("blue-green", "colour"),
        ("Classic/Flat Crystal", "unknown"),
    ],
)
def test_terrain_words(word, reading):
    assert read_word(word) == reading


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        ("0101 fen\n\n010 fen", 422, "Line 3"),
        ("0101 fen\n0101-02 road", 422, "Line 2"),
        ("1.1 fen\n900.900 fen", 422, "map_hexes"),
        ("0101 fen\n" + "0.0-99999.0 road\n" * 3, 422, "map_path_hexes"),
        (CSV_LIST, 400, "No hex was found"),
        (wxx(), 400, "Check the format"),
        ("", 400, "empty"),
        ("0101 fen " + "„" * 2_001, 422, "Line 1 has more than"),
    ],
    ids=["hex", "path", "size", "paths", "csv", "wxx", "empty", "long"],
)
def test_a_bad_file_is_refused_with_the_cause(data, status, message):
    assert message in faults(upload("text-mapper", data), status)[""]
