"""Currents, ports and notes on a map."""

from itertools import pairwise

import pytest
from marshmallow import ValidationError

from service.api.hexmap import MapInput
from service.limits import LIMITS
from service.maps.hexmap import Atlas, Note
from service.maps.passages import PORT, Passages
from service.rules.crossings import by_boat

LEGEND = {"o": "open", "~": "sea", "w": "water"}


def atlas(*rows, **fields):
    return Atlas(MapInput().load({"rows": list(rows), "legend": LEGEND, "layout": "odd-r", **fields}))


def boat_leg(passages, start, end):
    return by_boat(passages.passage(passages.code(start, end)), False)


@pytest.mark.parametrize(("end", "gain"), [((1, 2), 12), ((3, 2), -12), ((1, 1), 6), ((2, 3), -6)])
def test_a_step_gains_the_part_of_the_current_along_its_heading(end, gain):
    passages = Passages(atlas("~~~", "~~~", "~~~", currents=[{"toward": "west", "miles_per_day": 12}]))
    leg = boat_leg(passages, (2, 2), end)
    assert leg.current_miles_per_day == gain
    assert leg.reversed().current_miles_per_day == -gain


@pytest.mark.parametrize(("order", "gains"), [(1, [-12, 5]), (-1, [-12, -12])])
def test_the_later_current_wins_a_hex(order, gains):
    currents = [{"toward": "W", "miles_per_day": 12}, {"toward": 90, "miles_per_day": 5, "hexes": [[3, 1], [9, 9]]}]
    passages = Passages(atlas("~~~", currents=currents[::order]))
    assert [boat_leg(passages, (n, 1), (n + 1, 1)).current_miles_per_day for n in (1, 2)] == gains


def test_land_with_a_public_name_beside_water_is_a_port():
    passages = Passages(atlas("o~owoo", labels={"Quay": [3, 1], "Inland": [6, 1]}, secrets={"Cove": [1, 1]}))
    assert [passages.has((column, 1), PORT) for column in range(1, 7)] == [False, False, True, False, False, False]
    from_sea = boat_leg(passages, (2, 1), (3, 1))
    assert from_sea.water == "sea"
    assert from_sea.heading == 90
    assert boat_leg(passages, (4, 1), (3, 1)).water == "lake"
    assert boat_leg(passages, (2, 1), (1, 1)) is None


def test_a_hex_has_its_notes_in_order():
    notes = [{"hex": [1, 1], "text": "Wights"}, {"hex": [1, 1], "players": "A barrow"}]
    keyed = atlas("oo", notes=notes)
    assert keyed.notes_at((1, 1)) == [Note((1, 1), "Wights"), Note((1, 1), "", "A barrow")]
    assert keyed.notes_at((2, 1)) == []


@pytest.mark.parametrize(
    ("note", "field"),
    [
        ({"text": "Where?"}, "hex"),
        ({"hex": "ab"}, "hex"),
        ({"hex": [1, 1], "text": 7}, "text"),
        ({"hex": [1, 1], "players": "x" * (LIMITS.note_characters + 1)}, "players"),
        ({"hex": [1, 1], "txt": ""}, "txt"),
    ],
)
def test_a_wrong_note_is_named(note, field):
    with pytest.raises(ValidationError) as refusal:
        atlas("o", notes=[{"hex": [1, 1]}, note])
    assert list(refusal.value.messages["notes"][1]) == [field]


def test_a_paths_codes_are_those_of_its_steps():
    rows = ["o~~~~", "o~~~~", "w~~~~", "o ~~~"]
    current = {"toward": "N", "miles_per_day": 3, "hexes": [[3, 2]]}
    passages = Passages(atlas(*rows, labels={"Quay": [1, 2]}, currents=[current], roads=[[[1, 1], [1, 2]]]))
    path = [(4, 2), (3, 2), (2, 2), (1, 2), (1, 1), (1, 2), (1, 3), (1, 2), (2, 2)]
    steps = [passages.code(*step) for step in pairwise(path)]
    assert passages.codes([path[0], *path]).tolist() == [passages.code_within(path[0]), *steps]
    assert passages.codes(path[:2]).tolist() == steps[:1]
    assert passages.codes(path[:1]).tolist() == []
    assert len(passages.codes([(1, 1), (0, 1), (-1, 1), (-2, 1)])) == 3
