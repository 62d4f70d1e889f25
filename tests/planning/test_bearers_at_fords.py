"""Where an unfinished hex is lost, bearers must cross a river's hex and its ford in one day, as anyone must."""

from tests.expeditions import LONGBOAT, strip
from tests.support import ask

LOSE = {"house_rules": {"unfinished_hex": "lose"}}
BEARERS = {"party": [{"speed_inches": 24}], "boats": [LONGBOAT]}
"""They have 8 moves a day. With the boat, open ground costs them 4 and heavy forest 8; a ford costs 1."""


def to_the_lake(row, river):
    hexmap, lake = strip(row, rivers=[[[river, 1]]]), [len(row), 1]
    route = ask("routes", **{"map": hexmap, "from": [1, 1], "to": lake}, **BEARERS, **LOSE)
    order = ask("expeditions", map=hexmap, state={"hex": [1, 1], **BEARERS}, order={"go": lake}, days=0, **LOSE)
    return route, order


def test_there_is_no_way_if_the_hex_and_its_ford_are_more_than_a_day():
    route, order = to_the_lake("ojow", river=2)
    assert route["summary"] == "There is no way to 0401: there is a lake at 0401, and the boat cannot be carried there."
    assert order["outcome"] == "stuck"


def test_a_ford_that_waits_for_dawn_costs_the_whole_step_with_the_boat():
    route, order = to_the_lake("oooow", river=3)
    # The second hex leaves no time for the third with its ford, and that leaves none for the fourth.
    assert [camp["step"] for camp in route["camps"]] == [1, 2, 3]
    assert order["ahead"]["days"] == route["days"]


def test_boats_left_at_the_river_do_not_keep_the_party_from_fording_it():
    hexmap = strip("wojo", rivers=[[[3, 1]]])
    route = ask("routes", **{"map": hexmap, "from": [1, 1], "via": [[3, 1]], "to": [4, 1]}, **BEARERS, **LOSE)
    assert [leg.get("river_crossings") for leg in route["legs"]] == [0, 1, 0]
    assert not any(leg["carrying"] for leg in route["legs"])
