"""Finding the grid and the margins, on pictures drawn here."""

import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from service.errors import InputError
from service.maps.picture.reading import read_picture
from tests.maps.picture.decoys import DECOYS, decoy
from tests.maps.picture.drawing import LAYOUTS, Style, desktop, draw, saved
from tests.maps.picture.judging import centres, mark, reply_to_file

PARCHMENT = (232, 215, 175)
BLANK = Style(paint="none", symbols=False, line_width=1)
STYLES = {
    "no lines": Style(line_width=0, symbols=False, columns=16, rows=12, width=30),
    "ink on bare paper": Style(paint="none", numbers=True, paper=PARCHMENT, furniture=True, grain=2),
    "faint lines over washes": Style(paint="washes", line=(0, 0, 0, 45), clutter=True),
    "thick white lines on black": Style(line=(255, 255, 255, 255), line_width=5, paper=(30, 30, 34)),
    "dashes": Style(dashes=(0.17, 0.11), paint="washes"),
    "long dashes on blank paper": replace(BLANK, dashes=(0.3, 0.3)),
    "dashes that start anywhere": replace(BLANK, dashes=(0.3, 0.3), wobble=0.002),
    "dots on blank paper": replace(BLANK, layout="odd-r", dashes=(0.04, 0.16), line_width=2, width=60),
    "lines that can barely be seen": replace(BLANK, line=(0, 0, 0, 4)),
    "by hand": Style(wobble=0.02, grain=4, clutter=True),
    "stretched": Style(stretch=1.25),
    "squashed": Style(stretch=0.65),
    "an island, a title and a key": Style(island=True, furniture=True),
    "tiny hexes": Style(width=12, columns=50, rows=40, line_width=1, symbols=False),
    "a few large hexes": Style(width=130, columns=4, rows=4, margin=0.3),
}


def assert_whole(reply, drawn):
    marks = mark(reply, drawn)
    assert marks.grid_right
    assert marks.lost == 0
    assert marks.extra == 0


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_hex_has_its_number_and_its_place(layout):
    drawn = draw(Style(layout, furniture=True, numbers=True, clutter=True))
    reply = read_picture(drawn.saved())
    found = centres(reply)
    assert reply.map.layout == layout
    assert reply.grid.tilt_degrees == 0
    assert found.keys() == drawn.hexes.keys()
    assert max(abs(found[at][0] - point) for at, (point, _) in drawn.hexes.items()) < 1
    assert mark(reply, drawn).named_right == 1


@pytest.mark.parametrize(
    ("layout", "factor", "degrees", "quality"),
    [("even-q", 0.55, 0, 40), ("odd-q", 1, 1.2, 15), ("even-r", 1.7, -0.4, 30), ("odd-r", 0.8, -7, 60)],
)
def test_a_poor_copy_gives_the_same_map(layout, factor, degrees, quality):
    drawn = draw(Style(layout, clutter=True)).scaled(factor).tilted(degrees)
    reply = read_picture(drawn.saved("JPEG", quality=quality))
    marks = mark(reply, drawn)
    assert reply.map.layout == layout
    assert marks.grid_right is True
    assert marks.lost == 0
    assert marks.extra == 0
    assert reply.grid.tilt_degrees == pytest.approx(degrees, abs=0.1)
    assert marks.named_right > 0.95


@pytest.mark.parametrize("style", STYLES)
def test_a_style_is_read_whole_and_without_its_margins(style):
    drawn = draw(STYLES[style])
    assert_whole(read_picture(drawn.saved()), drawn)


def test_a_map_that_runs_off_the_picture_loses_no_whole_hex():
    drawn = draw(Style(margin=-0.7, paint="washes"))
    marks = mark(read_picture(drawn.saved()), drawn)
    assert marks.grid_right is True
    assert marks.lost == 0


def test_woods_in_ink_that_hide_the_lines_are_not_margin():
    drawn = draw(Style(paint="none", symbols=False, line=(0, 0, 0, 80), columns=16, rows=12, margin=0.3))
    pen, chance = ImageDraw.Draw(drawn.image), random.Random(1)
    for _ in range(900):
        pen.circle((chance.uniform(230, 400), chance.uniform(20, drawn.image.height - 20)), 5, "white", "black")
    kept = np.array([point for point, key in centres(read_picture(drawn.saved())).values() if key != " "])
    lost_rows = {row for (_, row), (point, _) in drawn.hexes.items() if abs(kept - point).min() > 5}
    assert lost_rows <= {1, 12}, "Only at the map's very edge can woods not be told from a title."


@pytest.mark.parametrize(
    ("small", "large"),
    [
        (Style(width=24, columns=30, rows=20, line=(0, 0, 0, 120)), Style(width=120)),
        (Style(width=16, columns=45, rows=32, line_width=0), Style(width=83)),
        (Style(width=20, columns=36, rows=25, line=(0, 0, 0, 90)), Style("even-r", width=103.9)),
    ],
    ids=["five to one", "tiles with no lines", "pointed over flat"],
)
def test_small_hexes_are_taken_and_large_ones_over_them_are_a_choice(small, large):
    small = draw(replace(small, symbols=False, margin=0))
    large = draw(replace(large, paint="none", symbols=False, line_width=2, margin=-0.8))
    data = saved(ImageChops.multiply(small.image, large.image.crop((0, 0, *small.image.size))))
    first, second = read_picture(data), read_picture(data, grid="large")
    assert first.grid.pitch == pytest.approx(small.pitch, rel=0.005)
    assert second.grid.pitch == pytest.approx(large.pitch, rel=0.005)
    assert [(each.parameter, each.suggested) for each in first.choices] == [("grid", "small")]
    assert [(each.parameter, each.suggested) for each in second.choices] == [("grid", "large")]


@pytest.mark.parametrize(("name", "small", "large"), [("two-grids-a.png", 16, 90), ("two-grids-b.png", 17, 100)])
def test_one_drawing_at_two_sizes_offers_the_same_two_grids(name, small, large):
    reply = reply_to_file(name)
    labels = [f"Small hexes, {small} pixels across", f"Large hexes, {large} pixels across"]
    assert [option.label for option in reply.choices[0].options] == labels
    assert round(reply.grid.pitch[1]) == small


def test_a_picture_with_one_grid_offers_no_choice_and_gives_that_grid_for_either_size():
    data = draw(Style(width=24, columns=24, rows=18)).saved()
    reply = read_picture(data)
    assert reply.choices == []
    assert read_picture(data, grid="large") == reply


def test_a_small_map_in_a_screenshot_is_read_without_its_backdrop():
    reply = reply_to_file("small-map-in-screenshot.png")
    assert reply.summary.startswith("285 hexes in 19 columns and 15 rows")


@pytest.mark.parametrize(
    ("size", "corner", "style"),
    [
        ((2560, 1440), (1900, 200), Style(width=18, paper=(24, 64, 80), margin=0.2)),
        ((1920, 1080), (900, 300), Style(width=30, columns=18, rows=12, line_width=0, margin=0.2, seed=2)),
        ((1920, 1080), (500, 600), Style(width=30, columns=7, rows=6, margin=0.2)),
    ],
    ids=["far from the middle, on blue", "with no lines", "beside text"],
)
def test_a_small_map_is_found_anywhere_on_a_desktop_and_its_grid_can_be_sent_back(size, corner, style):
    drawn = draw(style).within(desktop(size, style.paper), *corner)
    reply = read_picture(data := drawn.saved())
    assert_whole(reply, drawn)
    assert_whole(read_picture(data, reply.map.layout, reply.grid.centre, reply.grid.pitch), drawn)


@pytest.mark.parametrize(("kind", "seed"), [*((kind, n) for n, kind in enumerate(DECOYS)), ("dots", 7), ("dots", 21)])
def test_a_picture_with_no_hex_grid_is_told_how_to_give_one(kind, seed):
    with pytest.raises(InputError, match=r"No hex grid was found.*`layout`, `centre`.*`pitch`"):
        read_picture(saved(decoy(kind, seed), "JPEG", quality=40))


@pytest.mark.parametrize(("kind", "seed"), [("dots", 5), ("dots", 13), ("scales", 5)])
@pytest.mark.parametrize("zoom", [1, 2])
def test_small_round_things_are_not_traced_as_hexes_even_when_enlarged(kind, seed, zoom):
    small = ImageOps.scale(decoy(kind, seed), 0.45, Image.Resampling.LANCZOS)
    with pytest.raises(InputError, match="No hex grid"):
        read_picture(saved(ImageOps.scale(small, zoom), "JPEG", quality=40))


@pytest.mark.parametrize("size", [(1, 1), (2000, 1), (33, 33), (32, 3000), (500, 400)])
def test_a_blank_picture_of_any_shape_is_refused(size):
    with pytest.raises(InputError, match="No hex grid"):
        read_picture(saved(Image.new("RGB", size, "teal")))


def test_a_key_of_sample_hexes_off_the_grid_is_no_second_grid():
    drawn = draw(Style(margin=3))
    drawn.image.paste(draw(Style(columns=1, rows=8, margin=0)).image, (646, 141))
    assert_whole(read_picture(drawn.saved()), drawn)


def test_two_pages_with_a_gap_between_are_refused():
    page = np.asarray(draw(Style(columns=20)).image)
    with pytest.raises(InputError, match="No one grid fits"):
        read_picture(saved(Image.fromarray(np.insert(page, [600] * 20, 255, axis=1))))


def test_a_photo_at_a_slant_is_refused_and_one_nearly_square_on_is_not():
    image = draw(Style(columns=18, rows=14)).image

    def photo(slant):
        view = (1, 0, 0, 0, 1, 0, 0, slant / image.height)
        return saved(image.transform(image.size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BICUBIC))

    assert sum(group.hexes for group in read_picture(photo(0.01)).groups) == 18 * 14
    with pytest.raises(InputError, match="No one grid fits"):
        read_picture(photo(0.08))
