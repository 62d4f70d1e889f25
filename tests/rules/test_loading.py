import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import boats, house_rules
from tests.support import ask, client


def codes(boat, house):
    return {problem["code"] for problem in ask("boats/load", boat=boat, house_rules=house)["problems"]}


@given(boats(), house_rules, st.integers(1, 30_000))
def test_more_cargo_never_raises_speed_or_stability(boat, house, extra_cn):
    light = ask("boats/load", boat=boat, house_rules=house)
    heavy = ask("boats/load", boat=boat | {"cargo_cn": boat.get("cargo_cn", 0) + extra_cn}, house_rules=house)
    assert heavy["speed_inches"] <= light["speed_inches"]
    assert (heavy["stability"] or 0) <= (light["stability"] or 0)


@given(boats(), house_rules)
def test_a_suggested_fix_removes_its_problem_and_no_smaller_one_would(boat, house):
    load = ask("boats/load", boat=boat, house_rules=house)
    assert load["legal"] == (not load["problems"])
    for problem in load["problems"]:
        assert problem["fixes"]
        for fix in problem["fixes"]:
            assert problem["code"] not in codes(boat | fix["boat"], house)
            counts = {name: value for name, value in fix["boat"].items() if isinstance(value, int)}
            nearer = {name: value + (1 if value < boat.get(name, 0) else -1) for name, value in counts.items()}
            for step in [nearer] if "at the oars" in fix["text"] else [{name: nearer[name]} for name in nearer]:
                assert problem["code"] in codes(boat | fix["boat"] | step, house)


def test_idle_hands_are_put_to_the_oars_and_rowers_who_would_not_fit_are_not_suggested():
    [problem] = ask("boats/load", boat={"vessel": "canoe", "rowers": 2, "passengers": 3, "cargo_cn": 9000})["problems"]
    assert problem["fix"] == "2 passengers at the oars, or 1 fewer passenger and 9,000 cn less cargo"


def test_the_small_barge_is_told_why_it_is_never_fast():
    assert "never goes fast" in ask("boats/load", boat={"vessel": "small_barge", "rowers": 12})["summary"]


@pytest.mark.parametrize(
    ("path", "more"),
    [
        ("boats/load", {}),
        ("boats/speed", {}),
        ("boats/stability", {}),
        ("boats/portage", {}),
        ("sailing/speed", {"heading": 0, "wind_from": "N", "strength": 3}),
        ("sailing/storm", {"strength": 10}),
        ("journeys", {"legs": [{"water": "lake"}]}),
    ],
)
def test_any_reply_with_an_ox_names_the_ruling(path, more):
    boat = {"vessel": "longboat", "rowers": 10}
    assert "ox-weight" in ask(path, boat=boat | {"animals": {"ox": 1}}, **more)["rulings"]
    assert "ox-weight" not in ask(path, boat=boat, **more)["rulings"]


def test_a_catalogue_vessel_sent_whole_is_the_same_as_its_id():
    for vessel in client.get("/v1/vessels").json["vessels"]:
        crew = {"rowers": 12, "sailors": 30, "cargo_cn": 9_000}
        assert ask("boats/load", boat=crew | {"vessel": vessel}) == ask(
            "boats/load", boat=crew | {"vessel": vessel["id"]}
        )
