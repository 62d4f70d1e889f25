"""A way from where the party stands, as far as a search has followed it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from service.errors import check_limit
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.passages import OPEN_SEA
from service.planning.route.bounds import Bounds
from service.travel.events import BoatsMoved, Events
from service.travel.fair import fair_days
from service.travel.mobility import is_sea
from service.travel.state import ZERO, State
from service.travel.steps import ADRIFT, BY_BOAT, LEAVING_BOATS, ON_FOOT, MapCourse, by_of
from service.travel.stretch import Stage, first_obstacle


@dataclass
class WaySoFar:
    """The hexes entered and their letters. Where that leaves the party is worked out only if it is followed."""

    course: MapCourse
    start: State
    hexes: list[Hex]
    letters: str
    days: float
    """When it ends, as a search counts: from the first dawn, with any weights and without any rests."""
    earlier: "WaySoFar | None" = None

    def then(self, hexes: list[Hex], letters: str, days: float) -> "WaySoFar":
        return WaySoFar(self.course, self.start, self.hexes + hexes, self.letters + letters, days, self)

    @cached_property
    def _rehearsed(self) -> tuple[State, list[Stage], tuple[BoatsMoved, ...]]:
        if not (earlier := self.earlier):
            return self.start, [], ()
        check_limit(len(self.hexes), "hexes in this route", "route_hexes")
        done, state, events = len(earlier.hexes), earlier.end.copy(), Events()
        stages = self.course.rehearse(state, self.hexes[done:], self.letters[done:], events)
        return state, earlier.stages + stages, earlier.boats_moved + events.boats_moved

    @property
    def end(self) -> State:
        return self._rehearsed[0]

    @property
    def stages(self) -> list[Stage]:
        return self._rehearsed[1]

    @property
    def boats_moved(self) -> tuple[BoatsMoved, ...]:
        return self._rehearsed[2]

    def keeps(self, boats: tuple[int, ...]) -> bool:
        return not boats or set(boats) <= set(self.end.boats_at_hand)

    def _days_after(self, stages: list[Stage], bounds: Bounds) -> float:
        if self.course.prices.walking.loses:
            from_then = fair_days(State(time=self._exact_days % 1), stages, counts_rests=False)
            return float(self._exact_days + (from_then or 0))
        return self.days + sum(
            float(hexes * (each.days or 0)) * bounds.weight(each.leg, each.mobility, each.kind == "onward")
            for each, hexes, _, _ in stages
        )

    @cached_property
    def _exact_days(self) -> Fraction:
        start = first_light(self.start)
        return start + (fair_days(State(time=start), self.stages, counts_rests=False) or 0)

    def _letters(self, bounds: Bounds) -> str:
        """The ways to take the next step, those by boat first."""
        course, state = self.course, self.end
        has_boats_ashore = state.boats_with_party and not course.passages.is_water(state.hex)
        if state.hex == bounds.leaves_boats_at:
            return LEAVING_BOATS if has_boats_ashore else ON_FOOT
        letters = (ADRIFT if course.afloat(state).adrift else BY_BOAT) + ON_FOOT
        if has_boats_ashore:
            letters += LEAVING_BOATS
        return letters + (BY_BOAT + ON_FOOT).upper() if state.hex in state.moorings else letters

    def onward(self, bounds: Bounds) -> Iterator[tuple["WaySoFar", State]]:
        """Each step that the party could take next, and where it leaves them."""
        passages, letters = self.course.passages, self._letters(bounds)
        for to in filter(passages.holds, passages.layout.neighbours(self.end.hex)):
            keeps_off = bounds.way == "land" or (bounds.way == "coast" and passages.has(to, OPEN_SEA))
            may_land = bounds.only == "boat" and passages.is_water(self.end.hex)
            for letter in letters:
                if not (may_land or bounds.only in (None, by_of(letter))):
                    continue
                stages = self.course.rehearse_step(end := self.end.copy(), to, letter, Events())
                if not first_obstacle(stages) and not (keeps_off and is_sea(stages[-1].stretch.leg)):
                    may_land = False
                    yield self.then([to], letter, self._days_after(stages, bounds)), end

    def back_in_its_hex(self, bounds: Bounds) -> "WaySoFar | None":
        """None if the party is part-way out of it, and cannot turn back."""
        if not self.end.toward:
            return self
        stages = self.course.rehearse_step(self.end.copy(), self.end.hex, ON_FOOT, Events())
        return None if first_obstacle(stages) else self.then([self.end.hex], ON_FOOT, self._days_after(stages, bounds))


def first_light(state: State) -> Fraction:
    """The time of day at which the party can set out."""
    return ZERO if state.must_rest else state.time


def setting_out(course: MapCourse, state: State) -> WaySoFar:
    return WaySoFar(course, state, [], "", float(first_light(state)))
