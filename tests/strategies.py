"""Hypothesis strategies for requests."""

from hypothesis import strategies as st

from service.rules.overland import TERRAINS
from service.rules.rulebook import HOUSE_RULES
from service.rules.stowage import ANIMALS
from service.rules.vessels import RIVERBOATS, VESSELS


def some_of(**fields):
    return st.fixed_dictionaries({}, optional=fields)


house_rules = some_of(**{rule.key: st.sampled_from(rule.values) for rule in HOUSE_RULES if rule.values})
members = some_of(speed_inches=st.integers(3, 40), horses=st.booleans(), wheeled=st.booleans())
land_legs = st.fixed_dictionaries(
    {"terrain": st.sampled_from([name for name in TERRAINS if name != "water"]), "hexes": st.integers(1, 5)},
    optional={"road": st.booleans(), "river_crossings": st.integers(0, 2), "moves": st.integers(1, 19)},
)


@st.composite
def boats(draw):
    """Any load, legal or not."""
    boat = draw(
        some_of(
            rowers=st.integers(0, 25),
            sailors=st.integers(0, 12),
            passengers=st.integers(0, 12),
            casualties=st.integers(0, 6),
            cargo_cn=st.integers(0, 120_000),
            animals=st.dictionaries(st.sampled_from(list(ANIMALS)), st.integers(0, 5), max_size=3),
            propulsion=st.sampled_from(["best", "oars", "sail"]),
        )
    )
    people = sum(boat.get(name, 0) for name in ("rowers", "sailors", "passengers", "casualties"))
    boat["effects_cn"] = draw(st.lists(st.integers(0, 9_000), max_size=min(people, 4)))
    return boat | {"vessel": draw(st.sampled_from([vessel.id for vessel in RIVERBOATS] * 3 + list(VESSELS)))}
