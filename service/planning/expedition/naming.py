"""Places in words: as the game master knows them, or as the players do."""

from functools import cached_property

from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.rules.rule_sets import WATERS
from service.travel.state import State
from service.travel.steps import MapCourse
from service.travel.trail import extended, seen_from, trail_hexes
from service.words import part_way, spoken

_GROUNDS = {"open": "open country", "barren": "barren country", "water": "the lake", OFF_MAP: "the edge of the map"}


class Naming:
    """With a state, it is the players': it has only the revealed names, and no terrain of a secret hex not entered."""

    def __init__(self, course: MapCourse, state: State | None = None) -> None:
        self._course, self._passages, self._state = course, course.passages, state
        self.for_players, self._revealed = state is not None, set(state.revealed if state else ())

    @cached_property
    def _known_trail(self) -> list[Hex]:
        return trail_hexes(self._state.trail if self._state else "", self._passages.layout)

    @cached_property
    def trail(self) -> list[Hex]:
        """With the way that a lost party believes it has gone."""
        if not (self._state and self._state.lost):
            return self._known_trail
        layout = self._passages.layout
        return trail_hexes(extended(self._state.trail, self._state.lost.believed_way, layout), layout)

    @cached_property
    def truly_seen(self) -> set[Hex]:
        """The hexes that the players have seen while they knew where they were."""
        seen = seen_from(self._known_trail, self._passages.layout, self._passages.atlas.secret_hexes)
        return set(filter(self._passages.holds, seen))

    @cached_property
    def sights(self) -> dict[Hex, str]:
        """The terrain that a lost party has seen, at the hexes where it believes that lies."""
        if not (self._state and (lost := self._state.lost)):
            return {}
        passages, neighbours, toward = self._passages, self._passages.layout.neighbours, self._state.toward
        entered = list(zip(lost.way, lost.believed_way, strict=True))
        beside = [pair for at, believed in entered for pair in zip(neighbours(at), neighbours(believed), strict=True)]
        if toward and lost.toward:
            entered.append((toward, lost.toward))
        sights = {believed: at if passages.holds(at) else believed for at, believed in [*beside, *entered]}
        shown = {believed: at for believed, at in sights.items() if passages.holds(believed) and at not in self._hidden}
        return {believed: passages.terrain_of(at) for believed, at in shown.items()}

    @property
    def seen(self) -> set[Hex]:
        return self.truly_seen | self.sights.keys()

    @cached_property
    def _hidden(self) -> frozenset[Hex]:
        secret, state = self._passages.atlas.secret_hexes, self._state
        if not (secret and state):
            return frozenset()
        return secret.difference(self._known_trail, state.lost.way if state.lost else ())

    @cached_property
    def misplaced(self) -> dict[str, Hex]:
        """Names that were revealed where a lost party came on them, and so lie where it believes that it was."""
        if not (lost := self._state and self._state.lost):
            return {}
        astray = [(at, believed) for at, believed in zip(lost.way, lost.believed_way, strict=True) if at != believed]
        names_at = self._passages.atlas.names_at
        return {name: believed for at, believed in astray for name in names_at(at) if name in self._revealed}

    def names(self, at: Hex) -> list[str]:
        names = self._passages.atlas.names_at(at)
        if not self.for_players:
            return names
        known = [name for name in names if name in self._revealed and name not in self.misplaced]
        return known + [name for name, believed in self.misplaced.items() if believed == at]

    def name(self, at: Hex) -> str:
        """'Kelvin', or '0704'."""
        return next(iter(self.names(at)), hex_name(at))

    def ground(self, at: Hex) -> str:
        terrain = self._passages.terrain_of(at)
        return "unknown country" if at in self._hidden else _GROUNDS.get(terrain) or f"the {spoken(terrain)}"

    def goal(self, at: Hex, taken_for: Hex | None = None) -> str:
        """'Kelvin (0704)', or 'the forest (0704)'. A hex that is taken for another has that one's name and number."""
        names = self.names(taken_for or at)
        return f"{names[0] if names else self.ground(at)} ({hex_name(taken_for or at)})"

    def hex_of(self, state: State) -> str:
        """The last that the party fully entered."""
        return self.goal(state.hex, state.as_believed().hex if self.for_players else None)

    def place(self, state: State) -> str:
        """'at Kelvin (0704)', 'a third of the way into the forest (0803)'."""
        at, lost = state.toward or state.hex, state.lost
        believed = (lost.toward or lost.believed) if lost else at
        if self.for_players or believed == at:
            return self._place(state, at, believed)
        return f"{self._place(state, at, at)}, believing it is {hex_name(believed)}"

    def _place(self, state: State, at: Hex, taken_for: Hex) -> str:
        goal, is_named = self.goal(at, taken_for), bool(self.names(taken_for))
        terrain, on_river = self._passages.terrain_of(at), self._course.is_on_a_river(state)
        if terrain in WATERS and not is_named:
            hexes = f"between {self.name(state.hex)} and {hex_name(at)}" if state.toward else hex_name(at)
            return f"{'at sea' if terrain == 'sea' else 'on the lake'} ({hexes})"
        if state.toward:
            way = part_way(state.into_hex, goal, "to" if is_named else "into")
            return f"on the river, {way}" if on_river else way
        return f"{'at' if is_named else 'on the river in' if on_river else 'in'} {goal}"
