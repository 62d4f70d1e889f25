"""Places in words: as the game master knows them, or as the players do."""

from functools import cached_property

from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.maps.passages import RIVER, Passages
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
        self.passages, self._state = passages, state
        self.for_players, self._revealed = state is not None, set(state.revealed if state else ())

    @cached_property
    def trail(self) -> list[Hex]:
        hexes = read_trail(self._state.trail if self._state else "", self.passages.layout)
        return [(column, row) for column, row in hexes.tolist()]

    @cached_property
    def seen(self) -> set[Hex]:
        seen = seen_from(self.trail, self.passages.layout, self.passages.atlas.secret_hexes)
        return set(filter(self.passages.holds, seen))

    @cached_property
    def _hidden(self) -> frozenset[Hex]:
        secret = self.passages.atlas.secret_hexes
        return secret.difference(self.trail) if secret and self.for_players else frozenset()

    def names(self, at: Hex) -> list[str]:
        names = self.passages.atlas.names_at(at)
        return [name for name in names if name in self._revealed] if self.for_players else names

    def name(self, at: Hex) -> str:
        """'Kelvin', or '0704'."""
        return next(iter(self.names(at)), hex_name(at))

    def ground(self, at: Hex) -> str:
        terrain = self.passages.terrain_of(at)
        return "unknown country" if at in self._hidden else _GROUNDS.get(terrain) or f"the {spoken(terrain)}"

    def goal(self, at: Hex) -> str:
        """'Kelvin (0704)', or 'the forest (0704)'."""
        names = self.names(at)
        return f"{names[0] if names else self.ground(at)} ({hex_name(at)})"

    def place(self, place: Place) -> str:
        """'at Kelvin (0704)', 'a third of the way into the forest (0803)'."""
        at = place.toward or place.hex
        afloat = place.by == "boat" and None in place.moorings
        on_river = afloat and self.passages.has(at, RIVER) and not self.passages.is_water(at)
        if place.toward:
            link = "into" if not self.names(at) else "toward" if place.into_hex < _A_FAIR_WAY else "to"
            return f"{'on the river, ' if on_river else ''}{part_way(place.into_hex, self.goal(at), link)}"
        if self.names(at):
            return f"at {self.goal(at)}"
        if self.passages.terrain_of(at) == "sea":
            return f"at sea ({hex_name(at)})"
        return f"{'on the river in' if on_river else 'on' if self.passages.is_water(at) else 'in'} {self.goal(at)}"
