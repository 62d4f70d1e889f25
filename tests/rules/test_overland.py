from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import land_legs, members
from tests.support import ask


@given(st.lists(land_legs, min_size=1, max_size=5), st.lists(members, min_size=1, max_size=5), st.booleans())
def test_a_party_takes_what_hex_by_hex_counting_gives(legs, party, lose):
    alone = [ask("movement/cost", legs=legs, party=[member]) for member in party]
    time, possible = Fraction(0), True
    for index, leg in enumerate(legs):
        step = max(Fraction(one["legs"][index]["moves_per_hex"], one["members"][0]["moves_per_day"]) for one in alone)
        possible &= not lose or step <= 1
        for _ in range(leg["hexes"]):
            time = (time // 1 + 1 if lose and time % 1 + step > 1 else time) + step
    reply = ask("movement/cost", legs=legs, party=party, house_rules={"unfinished_hex": "lose" if lose else "bank"})
    assert reply["days"] == (pytest.approx(float(time), abs=1e-6) if possible else None)


def test_a_ruling_is_named_only_where_it_decides():
    assert ask("movement/cost", legs=[{"terrain": "open", "hexes": 6}])["rulings"] == []
    assert ask("movement/cost", legs=[{"terrain": "forest", "hexes": 2}])["rulings"] == ["bank-progress"]
    bank = [{"terrain": "swamp", "along_river": True}]
    assert ask("movement/cost", legs=bank)["rulings"] == ["riverbank"]
    assert ask("movement/cost", legs=bank, house_rules={"riverbank": "terrain"})["rulings"] == []
