"""An outlook's figures, weighed and put in words that could be read out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import hypot, sqrt

from service.planning.forecast.odds import Odds
from service.travel.state import State
from service.weather.sky import Sky
from service.words import capital, count, sentence, series

_WORTH_A_WARNING = 0.005
_AS_GOOD, _AS_SOON_DAYS = 0.01, 0.1
"""Chances and days closer than this are taken as equal, however many trials there are."""
_STANDARD_ERRORS = 3.5
"""A gap must be wider than so many. Among thirty days that are alike, chance then fakes one in under 1% of seeds."""
_OFTEN_LATE = 0.05


@dataclass
class Prospect:
    """The odds of one way and one day of leaving."""

    name: str
    odds: Odds
    rations: int | None
    encounters: float
    leaves_cargo: bool
    may_have_sheltered: bool


def _is_likelier(share: Callable[[Odds], float | None], one: Odds, other: Odds) -> bool:
    """By more than sampling can explain."""
    errors = []
    for odds in (one, other):
        smoothed = ((share(odds) or 0) * odds.trials + 1) / (odds.trials + 2)
        errors.append(0 if odds.certain else sqrt(smoothed * (1 - smoothed) / odds.trials))
    return (share(one) or 0) - (share(other) or 0) > max(_AS_GOOD, _STANDARD_ERRORS * hypot(*errors))


def is_more_often_on_time(one: Odds, other: Odds) -> bool:
    return _is_likelier(lambda odds: odds.on_time, one, other)


def is_safer(one: Odds, other: Odds) -> bool:
    return _is_likelier(lambda odds: odds.outcomes.arrived, one, other)


def is_sooner(one: Odds, other: Odds) -> bool:
    if one.arrival_days.mean is None or other.arrival_days.mean is None:
        return False
    error = hypot(one.standard_errors.mean_arrival_days or 0, other.standard_errors.mean_arrival_days or 0)
    return other.arrival_days.mean - one.arrival_days.mean > max(_AS_SOON_DAYS, _STANDARD_ERRORS * error)


def chance_of_being_later(one: Odds, other: Odds) -> float:
    """That one arrives after nine in ten of the other have."""
    days = other.arrival_days.p90
    return 0 if days is None else max(0, one.outcomes.arrived - one.chance_by(days))


def is_surer(one: Odds, other: Odds) -> bool:
    return chance_of_being_later(other, one) >= max(_OFTEN_LATE, 2 * chance_of_being_later(one, one))


def _best(prospects: Sequence[Prospect]) -> Sequence[Prospect]:
    """Of those that keep the cargo: the likeliest to be on time, the safest, soonest, surest. Several may be equal."""
    prospects = [each for each in prospects if each.odds.outcomes.arrived and not each.leaves_cargo] or prospects
    for beats in (is_more_often_on_time, is_safer, is_sooner, is_surer):
        unbeaten = [each for each in prospects if not any(beats(other.odds, each.odds) for other in prospects)]
        prospects = unbeaten or prospects
    return prospects


def _dangers(odds: Odds) -> list[str]:
    fates = {
        "capsize": odds.outcomes.capsized,
        "lose a vessel": odds.outcomes.sunk,
        "are blown off course": odds.outcomes.blown_off_course,
        "get stuck": odds.outcomes.stuck,
    }
    return [f"{fate} {odds.how_often(share)}" for fate, share in fates.items() if share >= _WORTH_A_WARNING]


def _rations(needed: int | None, state: State) -> str:
    if not needed:
        return ""
    if state.rations is None or needed <= state.rations:
        return f" Take {count(needed, 'ration')}."
    short = f", {needed - state.rations:,} more than you have" if state.rations else "; you have none"
    return f" Take {count(needed, 'ration')}{short}."


def prospect_words(prospect: Prospect, goal: str, sky: Sky, state: State, deadline: int | None) -> str:
    """'By the coast you reach Kelvin by the 14th of Thaw nine times in ten. Take 96 rations.'"""
    odds, by_way = prospect.odds, f"{prospect.name} ".lstrip()
    days, dangers = odds.arrival_days.p90, _dangers(odds)
    warning = f" You {series(dangers)}." if dangers else ""
    if days is None:
        within = "" if dangers else f" in {count(odds.horizon_days, 'day')}"
        return sentence(f"{by_way}you do not reach {goal}{within}") + warning
    if not days:
        return f"You are at {goal} already."

    def when(day: int) -> str:
        return "nightfall" if day == state.day else sky.spoken_date(day, state.day)

    def by(day: int, chance: float) -> str:
        """A comma parts two numbers."""
        runs_on = any(map(str.isdigit, when(day).rpartition(" ")[2])) and not odds.certain
        return f"by {when(day)}{',' * runs_on} {odds.how_often(chance)}"

    likely = by(state.day + days - 1, odds.chance_by(days))
    if not deadline:
        verdict = f"{by_way}you reach {goal} {likely}"
    elif deadline < state.day:
        verdict = f"the deadline, {when(deadline)}, has passed; {by_way}you reach {goal} {likely}"
    elif odds.on_time:
        verdict = f"{by_way}you reach {goal} {by(deadline, odds.on_time)}"
    else:
        cannot = "cannot" if odds.certain else "can hardly"
        verdict = f"{by_way}you {cannot} reach {goal} by {when(deadline)}; you are there {likely}"
    return sentence(verdict) + warning + _rations(prospect.rations, state)


def _trade(prospect: Prospect, best_prospect: Prospect) -> str:
    """'is 2 days quicker, but you capsize one time in four'."""
    other, best = prospect.odds, best_prospect.odds
    if other.arrival_days.p50 is None or best.arrival_days.p50 is None:
        return "does not get you there"
    gain = best.arrival_days.p50 - other.arrival_days.p50
    pace = (
        f"is {count(abs(gain), 'day')} {'quicker' if gain > 0 else 'slower'}"
        if gain
        else "arrives on about the same day"
    )
    joint = "but" if gain >= 0 else "and"
    if prospect.leaves_cargo and not best_prospect.leaves_cargo:
        gains = {"is likelier to be on time": is_more_often_on_time, "is safer": is_safer}
        gained = [words for words, beats in gains.items() if beats(other, best)]
        return f"{series([pace, *gained])}, {'but' if gained else joint} leaves the cargo behind"
    if is_safer(best, other) and (dangers := _dangers(other)):
        return f"{pace}, {joint} you {dangers[0]}"
    if is_more_often_on_time(best, other):
        on_time = other.how_often(other.on_time or 0)
        return f"{pace}, {joint} is {on_time} on time" if not other.on_time else f"{pace}, {joint} is on time {on_time}"
    if is_safer(other, best):
        return f"{pace}, but safer"
    if gain >= 0 and is_surer(best, other):
        late = other.how_often(chance_of_being_later(other, best))
        return f"{pace}, {joint} {late} it takes over {count(best.arrival_days.p90 or 0, 'day')}"
    return f"{pace}, but surer" if gain < 0 and is_surer(other, best) else pace


def _with_its_danger(best: Prospect) -> str:
    dangers = _dangers(best.odds)
    return f", though you {dangers[0]}" if dangers else ""


def best_way(ways: Sequence[Prospect]) -> str | None:
    if len(ways) < 2 or not any(way.odds.outcomes.arrived for way in ways):
        return None
    best = _best(ways)[0]
    others = "; ".join(f"{way.name} {_trade(way, best)}" for way in ways if way is not best)
    return f"{capital(best.name)} is best{_with_its_danger(best)}: {others}."


def best_departure(departures: Sequence[Prospect], first_day: int, sky: Sky, today: int) -> str | None:
    if len(departures) < 2 or not any(each.odds.outcomes.arrived for each in departures):
        return None
    equals = _best(departures)
    if equals[0] is departures[0]:
        return "There is nothing to gain by putting it off."
    best = equals[-1]  # those who set out sooner, and arrive no sooner, only shelter on the way
    day = first_day + next(days for days, each in enumerate(departures) if each is best)
    return f"Wait, and leave on {sky.spoken_date(day, today)}: leaving sooner {_trade(departures[0], best)}."
