"""An outlook's figures, in words that could be read out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, TypeVar

from service.exact import Fraction
from service.maps.grid import Hex
from service.planning.expedition.orders import Order
from service.planning.forecast.odds import ArrivalDays, Odds, Outcomes
from service.travel.state import State, Way
from service.weather.sky import Sky
from service.words import capital, count, how_often, sentence, series

_WAYS = {"land": "overland", "coast": "by the coast", "open_sea": "across the open sea"}
_WORTH_A_WARNING = 0.005
_AS_GOOD = 0.01
"""Chances closer than this are taken as equal, and the quicker wins."""


@dataclass
class Prospect:
    outcomes: Outcomes
    arrival_days: ArrivalDays
    on_time: float | None
    rations_needed: int | None


@dataclass
class Departure(Prospect):
    """Waiting where the party is, and leaving on this day. Days and rations count from today."""

    day: int
    date: str
    summary: str


@dataclass
class WayOutlook(Prospect):
    """One way to the goal."""

    way: Way
    order: Annotated[Order, "The order that takes it."]
    hexes: list[Hex]
    fair_days: Fraction
    summary: str
    departures: list[Departure]


_Prospect = TypeVar("_Prospect", bound=Prospect)


def _dangers(outcomes: Outcomes) -> list[str]:
    fates = {
        "capsize": outcomes.capsized,
        "lose a vessel": outcomes.sunk,
        "are blown off course": outcomes.blown_off_course,
        "get stuck": outcomes.stuck,
    }
    return [f"{fate} {how_often(share)}" for fate, share in fates.items() if share >= _WORTH_A_WARNING]


def prospect_words(odds: Odds, goal: str, way: Way | None, sky: Sky, state: State, deadline: int | None) -> str:
    """'By the coast you reach Kelvin by the 14th of Thaw nine times in ten. Take 96 rations.'"""
    by_way, days, dangers = f"{_WAYS[way]} " if way else "", odds.arrival_days.p90, _dangers(odds.outcomes)
    warning = f" You {series(dangers)}." if dangers else ""
    if days is None:
        return (
            sentence(f"{by_way}you do not reach {goal}{'' if dangers else ' in ' + count(odds.horizon_days, 'day')}")
            + warning
        )
    if not days:
        return f"You are at {goal} already."
    likely, chance = state.day + days - 1, odds.arrived_by[days - 1].chance

    def when(day: int) -> str:
        return "nightfall" if day == state.day else sky.spoken_date(day, state.day)

    verdict = f"you reach {goal} by {when(likely)} {how_often(chance)}"
    if deadline and odds.on_time:
        verdict = f"you reach {goal} by {when(deadline)} {how_often(odds.on_time)}"
    elif deadline:
        verdict = f"you cannot reach {goal} by {when(deadline)}; you are there by {when(likely)} {how_often(chance)}"
    needed = days * state.mouths
    short = ""
    if state.rations is not None and needed > state.rations:
        short = f", {needed - state.rations:,} more than you have" if state.rations else "; you have none"
    return f"{sentence(by_way + verdict)}{warning} Take {count(needed, 'ration')}{short}."


def _best(prospects: Sequence[_Prospect]) -> _Prospect:
    """The likeliest to be on time, then the safest, then the soonest."""
    most = max(each.on_time or 0 for each in prospects)
    prospects = [each for each in prospects if (each.on_time or 0) >= most - _AS_GOOD]
    most = max(each.outcomes.arrived for each in prospects)
    prospects = [each for each in prospects if each.outcomes.arrived >= most - _AS_GOOD]
    return min(prospects, key=lambda each: each.arrival_days.mean or 0)


def _trade(other: Prospect, best: Prospect) -> str:
    """'is 2 days quicker, but you capsize one time in four'."""
    if other.arrival_days.p50 is None or best.arrival_days.p50 is None:
        return "does not get there"
    gain = best.arrival_days.p50 - other.arrival_days.p50
    pace = f"is {count(abs(gain), 'day')} {'quicker' if gain > 0 else 'slower'}" if gain else "takes about as long"
    risk = other.outcomes.arrived - best.outcomes.arrived
    if risk < -_AS_GOOD and (dangers := _dangers(other.outcomes)):
        return f"{pace}, {'but' if gain > 0 else 'and'} you {dangers[0]}"
    if other.on_time is not None and other.on_time < (best.on_time or 0) - _AS_GOOD:
        return f"{pace}, and is {'never on time' if not other.on_time else 'on time ' + how_often(other.on_time)}"
    return f"{pace}, but safer" if risk > _AS_GOOD else pace


def best_way(ways: Sequence[WayOutlook]) -> str | None:
    if not any(way.outcomes.arrived for way in ways):
        return None
    best = _best(ways)
    others = "; ".join(f"{_WAYS[way.way]} {_trade(way, best)}" for way in ways if way is not best)
    return f"{capital(_WAYS[best.way])} is best: {others}."


def best_departure(departures: Sequence[Departure], sky: Sky, today: int) -> str | None:
    if len(departures) < 2 or not any(each.outcomes.arrived for each in departures):
        return None
    if (best := _best(departures)) is departures[0]:
        return "There is nothing to gain by putting it off."
    return f"Wait, and leave on {sky.spoken_date(best.day, today)}: leaving sooner {_trade(departures[0], best)}."
