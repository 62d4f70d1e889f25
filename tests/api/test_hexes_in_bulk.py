"""A map's many hexes are checked all at once, which must refuse just what checking them one by one does."""

import pytest

from tests.expeditions import strip
from tests.support import ask, refused

ROUTE = {"from": [1, 1], "to": [3, 1]}


@pytest.mark.parametrize(
    ("hexes", "pointer"),
    [
        ([[1, 1], [2]], "/1"),
        ([[1], [1, 2, 1]], "/0"),
        ([[1, 1], [2, True]], "/1/1"),
        ([[1, 1], [2, None]], "/1/1"),
        ([[1, 1], [2, 1.5]], "/1/1"),
        ([[1, 1], ["2", 1]], "/1/0"),
        ([[1, 1], "[2,1]"], "/1"),
        ([[1, 1], [[], []]], "/1/0"),
        ([[1, 1], [1_000_001, 1]], "/1/0"),
        ([[1, 1], [2**64 - 1, 1]], "/1/0"),
        ([[1, 1], [2, -(2**63)]], "/1/1"),
    ],
)
def test_a_bad_hex_is_pointed_at(hexes, pointer):
    assert f"/map/roads/0{pointer}" in refused("routes", map=strip("fff", roads=[hexes]), **ROUTE)
    assert f"/map/bridges{pointer}" in refused("routes", map=strip("fff", bridges=hexes), **ROUTE)


def test_whole_numbers_may_be_negative_or_written_with_a_point():
    for road in ([[-1, 1], [0, 1], [1, 1]], [[-1.0, 1], [0, 1.0], [1, 1]]):
        hexmap = strip("mmm", origin=[-1, 1], roads=[road])
        assert ask("routes", **{"map": hexmap, "from": [-1, 1], "to": [1, 1]})["days"] == 1
