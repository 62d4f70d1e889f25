"""Places in words: as the game master knows them, or as the players do."""

from collections.abc import Collection
from functools import cached_property

from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.maps.passages import Passages
from service.travel.legs import part_way
from service.travel.place import Place
from service.travel.state import State
from service.travel.trail import read_trail, seen_from
from service.words import spoken

_A_FAIR_WAY = 1 / 6
_GROUNDS = {"open": "open country", "water": "the lake", "sea": "the sea", OFF_MAP: "the edge of the map"}


class Naming:
    """With a state, it is the players': it has only the revealed names, and no terrain of a secret hex not entered."""

    def __init__(self, passages: Passages, state: State | None = None) -> None:
        self._passages, self._state = passages, state
        self.revealed: Collection[str] | None = set(state.revealed) if state else None

    @cached_property
    def trail(self) -> list[Hex]:
        hexes = read_trail(self._state.trail if self._state else "", self._passages.layout)
        return [(column, row) for column, row in hexes.tolist()]

    @cached_property
    def seen(self) -> set[Hex]:
        seen = seen_from(self.trail, self._passages.layout, self._passages.atlas.source.secret_hexes)
        return set(filter(self._passages.holds, seen))

    @cached_property
    def _hidden(self) -> set[Hex]:
        secret = {(column, row) for column, row in self._passages.atlas.source.secret_hexes}
        return secret.difference(self.trail) if secret and self._state else set()

    def names(self, at: Hex) -> list[str]:
        names = self._passages.atlas.names_by_hex.get(at, [])
        return names if self.revealed is None else [name for name in names if name in self.revealed]

    def name(self, at: Hex) -> str:
        """'Kelvin', or '0704'."""
        return next(iter(self.names(at)), hex_name(at))

    def ground(self, at: Hex) -> str:
        terrain = self._passages.terrain_of(at)
        return "unknown country" if at in self._hidden else _GROUNDS.get(terrain) or f"the {spoken(terrain)}"

    def goal(self, at: Hex) -> str:
        """'Kelvin (0704)', or 'the forest (0704)'."""
        return f"{next(iter(self.names(at)), None) or self.ground(at)} ({hex_name(at)})"

    def place(self, place: Place) -> str:
        """'at Kelvin (0704)', 'a third of the way into the forest (0803)'."""
        at = place.toward or place.hex
        on_river = place.by == "boat" and not self._passages.is_water(at) and None in place.moorings
        if place.toward:
            link = "into" if not self.names(at) else "toward" if place.into_hex < _A_FAIR_WAY else "to"
            return f"{'on the river, ' * on_river}{part_way(place.into_hex, self.goal(at), link)}"
        if self.names(at):
            return f"at {self.goal(at)}"
        if self._passages.terrain_of(at) == "sea":
            return f"at sea ({hex_name(at)})"
        return f"{'on the river in' if on_river else 'on' if self._passages.is_water(at) else 'in'} {self.goal(at)}"
