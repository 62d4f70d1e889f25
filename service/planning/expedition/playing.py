"""An order carried out: the days are played, and the party is put where they leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from service.dice import Dice
from service.maps.grid import Hex
from service.planning.expedition.fitting import moved
from service.planning.expedition.orders import Ordered, stops_left
from service.rules.storms import Drift
from service.travel.day import Day, Halt, Outing, travel
from service.travel.drift import Drifted, trace
from service.travel.mover import Mover
from service.travel.place import MapStretch, Place, place_of
from service.travel.state import ZERO, Plan, State
from service.travel.stretch import Progress
from service.weather.report import DayWeather


@dataclass(kw_only=True)
class Played:
    before: State
    state: State
    outcome: Halt
    walked: list[Hex]
    """From where the party stood."""
    reason: str | None = None
    players_reason: str | None = None
    days: list[tuple[Day, Place]] = field(default_factory=list)
    """Each with where it ends."""
    stretches: Sequence[MapStretch] = ()
    """Those on which the party moved or rested."""
    calls: Sequence[Hex] = ()
    """The waypoints that it passed."""
    drifted: Drifted | None = None

    @property
    def rested(self) -> bool:
        return bool(self.stretches) and self.stretches[0].kind == "rest"


def standing_still(ordered: Ordered, mover: Mover) -> Played:
    """With no order, or one that cannot be carried out."""
    before = ordered.state
    return Played(
        before=before,
        state=moved(before, place_of(before), mover.passages, [before.hex]),
        outcome="stuck" if ordered.reason else "arrived",
        walked=[before.hex],
        reason=ordered.reason,
        players_reason=ordered.players_reason,
    )


def _is_part_way(stretches: Sequence[MapStretch], progress: Progress) -> bool:
    index, left = progress
    return index < len(stretches) and left != stretches[index].hexes


def _moved_on(stretches: Sequence[MapStretch], progress: Progress) -> Sequence[MapStretch]:
    """Those that are done, and the next if the party has made any of it."""
    return stretches[: progress.stretch + 1 if _is_part_way(stretches, progress) else progress.stretch]


def _place_at(start: Place, stretches: Sequence[MapStretch], progress: Progress) -> Place:
    index, left = progress
    if _is_part_way(stretches, progress):
        return stretches[index].place(left)
    return stretches[index - 1].end if index else start


def _arrived(place: Place, mover: Mover) -> Place:
    """The party takes up any boats that wait here, unless it could then no longer carry its own."""
    own, together = (mover.mobility(each.boats_with_party) for each in (place, place.joined()))
    return place if own.boats and not own.why_not_carried and together.why_not_carried else place.joined()


def _blown(mover: Mover, stretch: MapStretch, day: Day, drift: Drift, dice: Dice) -> tuple[Drifted, Place]:
    at, passages = stretch.start, mover.passages
    start = at.hex if passages.terrain_of(at.hex) == "sea" or not at.toward else at.toward
    afloat = [number for number in stretch.mobility.numbers if number not in day.events.sunk]
    drifted = trace(passages, start, drift, afloat, dice, day.weather.day)
    day.events.steps += drifted.steps
    return drifted, Place(drifted.hexes[-1], None, ZERO, None, None, ZERO, at.moorings)


def _after_a_disaster(plan: Plan | None) -> Plan | None:
    """The goal stands, and the way to it is to be found again."""
    return replace(plan, keeps_to=None, hexes=(), by="") if plan and plan.order == "go" else None


def play(ordered: Ordered, mover: Mover, dice: Dice, skies: Iterator[DayWeather], dawns: int) -> Played:
    before, stretches, start = ordered.state, ordered.stretches, place_of(ordered.state)
    plan = None if before.rest_until else before.plan
    outing = Outing(stretches, mover.setting, dice, stops_at_encounters=bool(plan and plan.order == "go"))
    end = travel(outing, before, skies, dawns)

    state, index, place = end.state.copy(), end.progress.stretch, _place_at(start, stretches, end.progress)
    days = [(day, _place_at(start, stretches, day.progress)) for day in end.days]
    walked = [start.hex, *(stretch.end.hex for stretch in stretches[:index] if stretch.kind == "onward")]
    via = stops_left(plan.via, [stretch.end.hex for stretch in stretches[:index]]) if plan else ()
    if state.rest_until == state.day:
        state.rest_until = None
    if plan and end.outcome == "arrived":
        state.plan, place = None, _arrived(place, mover)
    elif plan:
        step = stretches[index].step
        state.plan = replace(plan, via=via, hexes=plan.hexes[step:], by=plan.by[step:])

    lost, drifted = list(end.days[-1].events.sunk) if days else [], None
    if days and (drift := end.days[-1].events.drift):
        drifted, place = _blown(mover, stretches[index], end.days[-1], drift, dice)
        days[-1] = end.days[-1], place
        walked += [at for at in drifted.hexes if at != walked[-1]]
        lost += drifted.wrecked
    if lost or drifted:
        state.plan = _after_a_disaster(state.plan)
    if lost:  # who survives is the game master's call
        state.people = state.mouths

    return Played(
        before=before,
        state=moved(state, place, mover.passages, walked, lost),
        outcome=end.outcome,
        walked=walked,
        reason=end.reason,
        players_reason=end.reason and "it can make no headway",
        days=days,
        stretches=_moved_on(stretches, end.progress),
        calls=plan.via[: len(plan.via) - len(via)] if plan else (),
        drifted=drifted,
    )
