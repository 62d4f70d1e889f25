"""First guesses at terrain, from colour, from ink and from the other groups."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from service.maps.picture.reading import read_picture
from service.rules.rule_sets import ARTICLES
from tests.maps.files import read
from tests.maps.picture.drawing import LAYOUTS, TERRAINS, Style, draw, offset, saved
from tests.maps.picture.judging import broad, mark, reply_to_file

GREEN, BLUE = "#b8d078", "#4682be"


def tiles(rows, layout="even-q", grain=0):
    """A picture of bare hexes in these colours, and the query that gives its grid."""
    flat = layout.endswith("q")
    pitch, centre = (26, 30) if flat else (30, 26), 40 + 40j
    image = Image.new("RGB", (30 * len(rows[0]) + 70, 30 * len(rows) + 70), "white")
    for (row, column), colour in np.ndenumerate(rows):
        at = centre + offset(layout, pitch, column + 1, row + 1) - offset(layout, pitch, 1, 1)
        ImageDraw.Draw(image).regular_polygon((at.real, at.imag, 17.3), 6, 0 if flat else 30, str(colour), "black")
    speckles = np.random.default_rng(0).normal(0, grain, (image.height, image.width, 1))
    image = Image.fromarray((np.asarray(image) + speckles).clip(0, 255).astype(np.uint8))
    return saved(image), {"layout": layout, "centre": "40,40", "pitch": f"{pitch[0]},{pitch[1]}"}


def guesses(rows, layout="even-q", grain=0, **query):
    """The terrain of each hex, as [row, column]."""
    data, grid = tiles(rows, layout, grain)
    hexmap = read("picture", data, **grid, **query)["map"]
    return np.array([[hexmap["legend"][key] for key in row] for row in hexmap["rows"]])


def bands(*colours, **options):
    """The terrain of each colour, when each is a band of hexes from the map's top to its foot."""
    return guesses([[colour for colour in colours for _ in range(2)]] * 5, **options)[2, ::2].tolist()


def test_dull_water_is_water():
    reply = reply_to_file("grey-blue-sea.png")
    assert [reply.map.legend[key] for key in reply.map.rows[3][1::4]] == ["sea", "sea", "open"]


def test_a_dull_sea_is_water_even_if_it_is_rough():
    assert bands("#4f6662", "#4f6662", GREEN, grain=25) == ["sea", "sea", "open"]


def test_grey_green_beside_a_blue_sea_is_swamp():
    assert bands(BLUE, "#5a7a6a", GREEN) == ["sea", "swamp", "open"]


def test_slate_is_high_ground_beside_a_true_blue_and_water_where_it_is_the_bluest():
    assert bands("#74889a", GREEN, BLUE)[0] == "mountains"
    assert bands("#74889a", GREEN)[0] == "sea"


def test_a_murky_green_is_swamp_beside_a_deeper_one():
    assert bands("#4d5b37", "#2c6a31", GREEN)[0] == "swamp"


def test_dark_forest_is_not_swamp():
    assert broad(bands("#2c4429", GREEN)[0]) == "forest"


def test_a_wide_dark_sea_does_not_change_the_land():
    land = ["#2c6a31", "#9e8a5a", GREEN]
    assert bands(*land, *["#14284b"] * 12)[:3] == bands(*land)


def test_one_green_is_open_beside_a_darker_and_forest_beside_a_lighter():
    assert bands("#5c9637", "#14461a", BLUE)[0] == "open"
    assert bands("#5c9637", GREEN, BLUE)[0] == "forest"


def test_hexfarers_own_colours_are_read_back():
    assert bands(*(terrain.colour for terrain in ARTICLES.terrains.values())) == list(ARTICLES.terrains)


def test_a_programs_colour_counts_only_among_its_others():
    wooded_mountains = "#667221"
    assert bands(wooded_mountains, "#9fd66b", "#006699")[0] == "mountains"
    assert bands(wooded_mountains, GREEN, BLUE)[0] != "mountains"


def test_a_users_own_terrain_is_known_by_its_colour():
    own = {"fungal_forest": {"like": "forest", "colour": "#4682be"}, "old_forest": {"like": "forest"}}
    rule_set = json.dumps({"base": "articles", "terrains": own})
    stock = ["open", "forest", "hills"]
    colours = [ARTICLES.terrains[name].colour for name in stock]
    assert bands(BLUE, *colours, rule_set=rule_set) == ["fungal_forest", *stock]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("joined", [True, False])
def test_water_is_a_lake_unless_it_touches_the_sea(layout, joined):
    rows, pale = np.full((7, 7), GREEN), "#78c8f0"
    rows[0, :], rows[:, 0] = BLUE, BLUE
    rows[3, 3] = pale
    pitch = (26, 30) if layout.endswith("q") else (30, 26)
    gaps = {
        at: abs(offset(layout, pitch, at[1] + 1, at[0] + 1) - offset(layout, pitch, 4, 4))
        for at in [(2, 2), (2, 4), (4, 2)]
    }
    channel = (min if joined else max)(gaps, key=gaps.get)  # which of these touch it depends on the layout
    rows[channel] = BLUE
    rows[(slice(2), channel[1]) if channel[0] == 2 else (4, slice(2))] = BLUE
    assert guesses(rows, layout)[3, 3] == ("sea" if joined else "water")


@pytest.mark.parametrize(
    "paper", [(255, 255, 255), (232, 215, 175), (250, 225, 250)], ids=["white", "parchment", "pink"]
)
def test_a_map_in_one_ink_is_guessed_by_its_symbols(paper):
    drawn = draw(Style(paint="none", paper=paper, numbers=True, columns=16, rows=10, seed=0))
    assert {terrain for _, terrain in drawn.hexes.values()} == TERRAINS.keys()
    assert mark(read_picture(drawn.saved()), drawn).guessed_right > 0.9


def test_rivers_and_names_do_not_change_the_guesses():
    drawn = draw(Style(clutter=True, numbers=True, columns=16, rows=10, seed=0))
    reply = read_picture(drawn.saved("JPEG", quality=60))
    assert mark(reply, drawn).guessed_right > 0.95


def test_a_symbol_outweighs_a_colour_that_suggests_another_terrain():
    drawn = draw(Style(paint="none", paper=(200, 220, 150), columns=16, rows=10, seed=0))
    reply = read_picture(drawn.saved())
    peaks = replace(drawn, hexes={at: each for at, each in drawn.hexes.items() if each[1] == "mountains"})
    assert mark(reply, peaks).guessed_right == 1


def test_where_there_is_nothing_to_go_on_it_says_so_and_asks():
    data, grid = tiles([[BLUE, BLUE, BLUE, GREEN, GREEN, "#c83c96"]] * 5)
    reply = read("picture", data, **grid)
    assert [group["unsure"] for group in reply["groups"]] == [False, False, True]
    assert reply["warnings"] == ["Neither colour nor symbol tells the terrain of group 'c' (5 hexes). What is it?"]
    assert reply["map"]["legend"]["c"] == "open"


def test_blank_hex_paper_is_not_guessed_at():
    reply = read_picture(draw(Style(paint="none", symbols=False, paper=(240, 220, 170))).saved())
    assert [(reply.map.legend[group.key], group.unsure) for group in reply.groups] == [("open", True)]


@pytest.mark.parametrize("name", ["two-grids-a.png", "two-grids-b.png"])
def test_a_line_across_a_hex_is_not_its_symbol(name):
    """The large grid's lines cross many small hexes, which have only three colours and no symbols."""
    reply = reply_to_file(name)
    largest = reply.groups[0]
    alike = {reply.map.legend[each.key] for each in reply.groups if each.colour == largest.colour}
    assert alike == {reply.map.legend[largest.key]}
    assert sum(each.colour == largest.colour for each in reply.groups) > 3
