"""Finding the grid and the margins, on pictures drawn here."""

import random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw

from service.errors import InputError
from service.maps.picture.reading import read_picture
from tests.maps.picture.decoys import DECOYS, decoy
from tests.maps.picture.drawing import LAYOUTS, Style, draw, saved
from tests.maps.picture.judging import centres, mark

PARCHMENT = (232, 215, 175)
STYLES = {
    "no lines": Style(line_width=0, symbols=False, columns=16, rows=12, width=30),
    "ink on bare paper": Style(paint="none", numbers=True, paper=PARCHMENT, furniture=True, grain=2),
    "faint lines over washes": Style(paint="washes", line=(0, 0, 0, 45), clutter=True),
    "thick white lines on black": Style(line=(255, 255, 255, 255), line_width=5, paper=(30, 30, 34)),
    "dashes": Style(dashes=True, paint="washes"),
    "by hand": Style(wobble=0.02, grain=4, clutter=True),
    "stretched": Style(stretch=1.25),
    "squashed": Style(stretch=0.65),
    "an island, a title and a key": Style(island=True, furniture=True),
    "tiny hexes": Style(width=12, columns=50, rows=40, line_width=1, symbols=False),
    "a few large hexes": Style(width=130, columns=4, rows=4, margin=0.3),
}


def assert_read(drawn, data):
    marks = mark(read_picture(data), drawn)
    assert (marks.grid_right, marks.lost, marks.extra) == (True, 0, 0)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_hex_has_its_number_and_its_place(layout):
    drawn = draw(Style(layout, furniture=True, numbers=True, clutter=True))
    reply = read_picture(drawn.saved())
    found = centres(reply)
    assert (reply.map.layout, reply.grid.tilt_degrees, found.keys()) == (layout, 0, drawn.hexes.keys())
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
    assert (reply.map.layout, marks.grid_right, marks.lost, marks.extra) == (layout, True, 0, 0)
    assert (reply.grid.tilt_degrees, marks.named_right > 0.95) == (pytest.approx(degrees, abs=0.1), True)


@pytest.mark.parametrize("style", STYLES)
def test_a_style_is_read_whole_and_without_its_margins(style):
    drawn = draw(STYLES[style])
    assert_read(drawn, drawn.saved())


def test_a_map_that_runs_off_the_picture_loses_no_whole_hex():
    drawn = draw(Style(margin=-0.7, paint="washes"))
    marks = mark(read_picture(drawn.saved()), drawn)
    assert (marks.grid_right, marks.lost) == (True, 0)


def test_woods_in_ink_that_hide_the_lines_are_not_margin():
    drawn = draw(Style(paint="none", symbols=False, line=(0, 0, 0, 80), columns=16, rows=12, margin=0.3))
    pen, chance = ImageDraw.Draw(drawn.image), random.Random(1)
    for _ in range(900):
        pen.circle((chance.uniform(230, 400), chance.uniform(20, drawn.image.height - 20)), 5, "white", "black")
    kept = np.array([point for point, key in centres(read_picture(drawn.saved())).values() if key != " "])
    lost_rows = {row for (_, row), (point, _) in drawn.hexes.items() if abs(kept - point).min() > 5}
    assert lost_rows <= {1, 12}, "Only at the map's very edge can woods not be told from a title."


def test_small_hexes_are_taken_rather_than_large_ones_drawn_over_them():
    small = draw(Style(width=24, columns=30, rows=20, symbols=False, line_width=1, line=(0, 0, 0, 120), margin=0))
    large = draw(Style(width=120, paint="none", symbols=False, line_width=3, margin=-0.8)).image
    reply = read_picture(saved(ImageChops.multiply(small.image, large.crop((0, 0, *small.image.size)))))
    assert reply.grid.pitch == pytest.approx(small.pitch, rel=0.005)


@pytest.mark.parametrize(("kind", "seed"), [*((kind, n) for n, kind in enumerate(DECOYS)), ("dots", 7), ("dots", 21)])
def test_a_picture_with_no_hex_grid_is_told_how_to_give_one(kind, seed):
    with pytest.raises(InputError, match=r"No hex grid was found.*`layout`, `centre`.*`pitch`"):
        read_picture(saved(decoy(kind, seed), "JPEG", quality=40))


@pytest.mark.parametrize("size", [(1, 1), (2000, 1), (33, 33), (32, 3000), (500, 400)])
def test_a_blank_picture_of_any_shape_is_refused(size):
    with pytest.raises(InputError, match="No hex grid"):
        read_picture(saved(Image.new("RGB", size, "teal")))


def test_a_key_of_sample_hexes_off_the_grid_is_no_second_grid():
    drawn = draw(Style(margin=3))
    drawn.image.paste(draw(Style(columns=1, rows=8, margin=0)).image, (646, 141))
    assert_read(drawn, drawn.saved())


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
