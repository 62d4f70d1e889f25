"""Riverboats and ships as one model, and a vessel with its load."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from service.words import spoken

Propulsion = Literal["oars", "sail"]


@dataclass(frozen=True)
class Vessel:
    """A boat or ship. It can be sent back, changed or not, as a `vessel` of your own."""

    id: str = "boat"
    slots: Annotated[int, "A slot holds a person or 4,000 cn."] = 1
    slow_inches: Annotated[int | None, "Speed under oars; null without oars."] = None
    fast_inches: Annotated[int | None, "Speed under oars with twice the rowers."] = None
    sail_inches: Annotated[int | None, "Speed under sail; null without a sail."] = None
    max_rowers: Annotated[int | None, "Null means as many as its slots."] = None
    min_sailors: int = 0
    stability: Annotated[int | None, "Null for a ship, which never rolls it and cannot be overloaded."] = None
    hull_points: Annotated[int | None, "With null, storms cannot harm the hull."] = None
    portage_cn: Annotated[int | None, "The empty boat's weight; null if it cannot be carried."] = None
    cost_gp: int | None = None
    length_feet: int | None = None
    width_feet: int | None = None
    ram: bool = False
    galley: Annotated[bool, "Galleys fare worse in storms."] = False
    river_craft: Annotated[bool, "Whether it can go on rivers."] = True

    def __str__(self) -> str:
        return spoken(self.id)

    @property
    def benches(self) -> int:
        """The most rowers who can work."""
        return self.max_rowers or self.slots if self.slow_inches else 0

    @property
    def most_slots(self) -> int:
        """The heaviest legal load."""
        return self.slots if self.stability is None else self.slots * 3 // 2


def _ship(
    name: str, slots: int, oars: tuple[int, int, int] | None, sail: int, sailors: int, hull: int, cost_gp: int
) -> Vessel:
    slow, fast, rowers = oars or (None, None, None)
    galley, rivers = "galley" in name, name == "longship"
    return Vessel(
        name, slots, slow, fast, sail, rowers, sailors, None, hull, None, cost_gp, galley=galley, river_craft=rivers
    )


RIVERBOATS = (
    # id, slots, slow, fast, sail, rowers, sailors, Stability, hull, portage, gp, length, width
    Vessel("raft", 4, 3, 6, None, 4, 0, 8, None, 3_000, 50, 6, 4),
    Vessel("canoe", 6, 6, 9, None, 6, 0, 9, None, 3_000, 75, 8, 3),
    Vessel("longboat", 20, 6, 9, None, 12, 0, 10, None, 6_000, 150, 20, 6),
    Vessel("small_barge", 30, 3, 6, None, 12, 0, 10, None, 12_000, 250, 20, 10),
    Vessel("large_barge", 40, 3, 6, None, 20, 0, 12, None, None, 1_000, 30, 10),
    Vessel("small_galley", 20, 6, 9, 9, 12, 4, 10, None, 12_000, 10_000, 25, 6, ram=True, galley=True),
)
SHIPS = (
    _ship("longship", 85, (6, 9, 60), 45, 15, 70, 15_000),
    _ship("small_sea_galley", 95, (6, 9, 60), 45, 10, 90, 10_000),
    _ship("large_galley", 260, (6, 9, 180), 36, 20, 110, 30_000),
    _ship("war_galley", 420, (3, 6, 300), 36, 30, 135, 60_000),
    _ship("small_sailing_ship", 35, None, 45, 10, 75, 5_000),
    _ship("large_sailing_ship", 95, None, 36, 20, 150, 20_000),
    _ship("small_warship", 60, None, 45, 10, 75, 6_600),
    _ship("large_warship", 145, None, 36, 20, 150, 26_600),
    _ship("small_troop_transport", 85, None, 45, 10, 100, 6_600),
    _ship("large_troop_transport", 195, None, 36, 20, 200, 26_600),
)
VESSELS = {vessel.id: vessel for vessel in RIVERBOATS + SHIPS}


@dataclass(frozen=True)
class Boat:
    """A vessel with its people and its load."""

    vessel: Vessel
    rowers: int = 0
    sailors: int = 0
    passengers: int = 0
    casualties: int = 0
    cargo_cn: int = 0
    animals: Mapping[str, int] = field(default_factory=dict)
    effects_cn: Sequence[int] = ()
    propulsion: Literal["best", "oars", "sail"] = "best"
    name: str | None = None

    @property
    def people(self) -> int:
        return self.rowers + self.sailors + self.passengers + self.casualties
