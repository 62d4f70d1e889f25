"""An order carried out: the days are played, and the party is put where they leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from service.dice import Dice
from service.maps.grid import Hex
from service.planning.expedition.fitting import moved
from service.planning.expedition.orders import Course, stops_left
from service.rules.storms import Drift
from service.travel.day import Day, Halt, Outing, travel
from service.travel.drift import Drifted, trace
from service.travel.place import MapStretch, Place, place_of
from service.travel.state import ZERO, Plan, State
from service.travel.steps import Steps
from service.travel.stretch import Progress
from service.weather.report import DayWeather


@dataclass
class Played:
    before: State
    state: State
    outcome: Halt
    reason: str | None = None
    players_reason: str | None = None
    days: list[tuple[Day, Place]] = field(default_factory=list)
    """Each with where it ends."""
    begun: Sequence[MapStretch] = ()
    walked: list[Hex] = field(default_factory=list)
    """From where the party stood."""
    drift: Drift | None = None
    drifted: Drifted | None = None
    rested: bool = False

    @property
    def place(self) -> Place:
        return place_of(self.state)


def _place_at(start: Place, stretches: Sequence[MapStretch], progress: Progress) -> Place:
    index, left = progress
    if index < len(stretches) and left != stretches[index].hexes:
        return stretches[index].place(left)
    return stretches[index - 1].end if index else start


def _plan_left(plan: Plan, stretches: Sequence[MapStretch], index: int, entered: Sequence[Hex]) -> Plan | None:
    if index == len(stretches):
        return None
    step = stretches[index].step
    return replace(plan, via=stops_left(plan.via, entered), hexes=plan.hexes[step:], by=plan.by[step:])


def _blown(steps: Steps, stretch: MapStretch, day: Day, drift: Drift, dice: Dice) -> tuple[Drifted, Place]:
    at, passages = stretch.start, steps.passages
    start = at.hex if passages.terrain_of(at.hex) == "sea" or not at.toward else at.toward
    afloat = [number for number in stretch.mobility.numbers if number not in day.events.sunk]
    drifted = trace(passages, start, drift, afloat, dice, day.weather.day)
    day.events.steps += drifted.steps
    return drifted, Place(drifted.hexes[-1], None, ZERO, "boat", None, ZERO, at.moorings)


def play(course: Course, steps: Steps, dice: Dice, skies: Iterator[DayWeather], dawns: int, ordered: bool) -> Played:
    before, stretches, passages = course.state, course.stretches, steps.passages
    start, resting = place_of(before), bool(stretches) and stretches[0].kind == "rest"
    plan = None if resting else before.plan
    if course.reason or not ordered:
        state = moved(before, start, passages, [start.hex])
        return Played(
            before,
            state,
            "stuck" if course.reason else "arrived",
            course.reason,
            course.players_reason,
            walked=[start.hex],
        )

    outing = Outing(stretches, steps.setting, dice, stops_at_encounters=bool(plan and plan.order == "go"))
    end = travel(outing, before, skies, dawns)
    (index, left), days = end.progress, [(day, _place_at(start, stretches, day.progress)) for day in end.days]
    place = _place_at(start, stretches, end.progress)
    walked = [start.hex, *(stretch.end.hex for stretch in stretches[:index] if stretch.kind == "onward")]
    begun = stretches[: index + (index < len(stretches) and left != stretches[index].hexes)]
    played = Played(before, end.state, end.outcome, end.reason, end.reason, days, begun, walked, rested=resting)
    state = replace(end.state, rest_until=before.rest_until if resting and end.outcome != "arrived" else None)
    if plan:
        state.plan = _plan_left(plan, stretches, index, [each.end.hex for each in stretches[:index]])
        place = place.joined() if end.outcome == "arrived" else place

    lost = list(days[-1][0].events.sunk) if days else []
    if days and (drift := (last := days[-1][0]).events.drift):
        played.drift, (played.drifted, place) = drift, _blown(steps, stretches[index], last, drift, dice)
        days[-1] = last, place
        walked += played.drifted.hexes[walked[-1] == played.drifted.hexes[0] :]
        lost += played.drifted.wrecked
    if (lost or played.drift) and state.plan:
        state.plan = replace(state.plan, keeps_to=None, hexes=(), by="") if state.plan.order == "go" else None
    played.state = moved(state, place, passages, walked, lost)
    return played
