"""The odds of an order from where the party stands: by each way, and for each day of leaving."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Annotated, Any, Literal, assert_never

import numpy as np

from service.dice import Dice
from service.errors import InputError
from service.exact import Fraction
from service.maps.grid import Hex
from service.planning.expedition import advice
from service.planning.expedition.advice import Prospect
from service.planning.expedition.choices import WAYS, Candidate, choices
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Order, Ordered, Orders, Situation
from service.planning.forecast.forecast import Forecast, unknowing
from service.planning.forecast.odds import ArrivalDays, Odds, Outcomes, odds_of
from service.planning.forecast.real_days import for_trials
from service.planning.forecast.sampling import DEFAULT_TRIALS, Sampling
from service.planning.forecast.tally import tally
from service.planning.forecast.trials import OUTCOMES, STUCK
from service.rules.answer import PlainAnswer, Step
from service.rules.overland import distinct
from service.travel.boat_news import boats_left
from service.travel.course import days_to_stay
from service.travel.day import watch_at
from service.travel.state import ZERO, State, Way
from service.travel.steps import MapCourse
from service.travel.stretch import How, arithmetic
from service.weather.sky import Override
from service.words import count, how_often

_DAYS_WORTH_PRESSING_ON, _TRIALS_FOR_A_GLANCE = 2, 20


@dataclass(frozen=True)
class OutlookOptions:
    known_days: Annotated[int, "So many days from today have the seed's own weather in every trial."] = 1
    deadline: int | None = None
    leave_within: Annotated[int, "Compares leaving on each of so many days, from today."] = 0
    trials: Annotated[int | None, "The default is 10,000 for a short trip; for long or many, at least 200."] = None
    days: Annotated[int | None, "How long each trial may run."] = None


@dataclass
class Chances:
    outcomes: Outcomes
    arrival_days: ArrivalDays
    on_time: float | None
    rations_needed: int | None
    encounters: Annotated[float, "How many to expect."]
    summary: str


@dataclass
class Departure(Chances):
    """Waiting where the party is, and leaving on this day. Days and rations count from today."""

    day: int
    date: str


@dataclass
class WayOutlook(Chances):
    """One way to the goal."""

    name: Annotated[str, "Such as `by the coast` or `on foot`."]
    way: Way
    order: Annotated[Order, "The order that takes it."]
    foul_weather: Annotated[Literal["shelter", "press_on"], "What goes with that order."]
    hexes: list[Hex]
    how: list[How]
    leaves: Annotated[list[str], "The boats that it leaves behind: where, and with what aboard."]
    fair_days: Fraction
    fair_text: str
    departures: list[Departure]


@dataclass
class Outlook(Forecast):
    """The odds of an order."""

    rations_needed: Annotated[int | None, "Enough for nine in ten of the trials that arrive, after any foraging."]
    encounters: Annotated[float, "How many to expect."]
    found: Annotated[bool, "Whether there is a way."]
    hexes: list[Hex]
    how: list[How]
    leaves: list[str]
    fair_days: Fraction | None
    departures: list[Departure]
    ways: Annotated[list[WayOutlook], "Empty unless another way, or another answer to foul weather, is worth weighing."]
    advice: Annotated[str | None, "Which way and which day are best, and what the others trade."]


ForPlayers = Callable[[], Outlook] | None
"""Gives the players' outlook; None in theirs."""


def _ordered(situation: Situation, course: MapCourse, state: State) -> Ordered:
    """A stay, whether ordered or cut short, is followed by the plan."""
    orders, order = Orders(situation, course), situation.order or Order(go_on=True)
    if order.go_on and not (state.plan or days_to_stay(state)):
        raise InputError("An outlook needs an order, or a state with a plan.", "/order")
    ordered = orders.give(order, state)
    return orders.go_on(ordered.state) if days_to_stay(ordered.state) and not ordered.reason else ordered


def _seen_today(situation: Situation, state: State, dice: Dice) -> list[Override]:
    today = next(situation.days_from(state.day, dice.unlisted(), 1))
    watches = today.watches[: watch_at(state.time) + 1]
    winds = [Override(state.day, watch.strength, watch.wind_from, watch=watch.name) for watch in watches]
    return [Override(state.day, precipitation=today.precipitation), *winds]


def _changes_the_answer(choice: Candidate, odds: Odds, own: Odds, keeps_boats: bool) -> bool:
    """Beside the odds of the order's own way, and whether that keeps its boats."""
    is_better = advice.is_more_often_on_time(odds, own) or advice.is_safer(odds, own)
    match choice.reason:
        case "ordered" | "waters":
            return True
        case "afloat":
            return is_better or advice.is_sooner(odds, own) or advice.is_surer(odds, own) or not keeps_boats
        case "walking":
            return is_better or advice.is_sooner(odds, own)
        case "surer":
            return is_better or advice.is_sooner(odds, own) or advice.is_surer(odds, own)
        case "pressing_on":
            days, own_days = odds.arrival_days.p50, own.arrival_days.p50
            saves_days = days and own_days and own_days - days >= max(_DAYS_WORTH_PRESSING_ON, own_days / 4)
            return is_better or bool(saves_days and own.on_time is None)
        case _:
            assert_never(choice.reason)


class _Weighing:
    """The choices, played under one setting and its dice: the game master's, or what the characters know."""

    def __init__(
        self, situation: Situation, course: MapCourse, dice: Dice, options: OutlookOptions, naming: Naming
    ) -> None:
        self._situation, self._course, self._dice = situation, course, dice
        self._options, self._naming = options, naming

    def prospects(self, choice: Candidate, ways: int, enough: int = DEFAULT_TRIALS) -> list[Prospect]:
        """For each day of leaving."""
        options, state, course = self._options, choice.state, self._course
        if choice.foul_weather != course.setting.foul_weather:
            course = replace(self._situation, foul_weather=choice.foul_weather).course(course.passages, state)
        departures = 1 if choice.reason == "pressing_on" else max(1, options.leave_within)
        asked = Sampling(options.trials, options.days, options.known_days, departures, ways, "/order", enough=enough)
        days_allowed = state.days_until(options.deadline)
        prospects = []
        for each in tally(course, state, self._dice, asked):
            odds = odds_of(each.counts, each.is_certain, 0, days_allowed)
            prospects.append(
                Prospect("", odds, each.rations, each.encounters, choice.leaves_cargo, each.may_have_sheltered)
            )
        return prospects

    def _has_a_chance(self, choice: Candidate, own: Prospect) -> bool:
        """Pressing on changes nothing if the order's own way never shelters.

        A surer way is no use if it usually takes as long as that with bad luck. A few trials tell.
        """
        if choice.reason == "pressing_on":
            return own.may_have_sheltered
        if choice.reason != "surer" or (with_bad_luck := own.odds.arrival_days.p90) is None:
            return True
        asked = Sampling(_TRIALS_FOR_A_GLANCE, self._options.days, self._options.known_days)
        glance = tally(self._course, choice.state, self._dice, asked)[0]
        usual = odds_of(glance.counts, False, 0, None).arrival_days.p50
        return usual is not None and (glance.is_certain or usual < with_bad_luck)

    def _chances(self, prospect: Prospect, state: State) -> dict[str, Any]:
        goal = self._naming.name(state.plan.to) if state.plan else "the end of the rest"
        if not (state.plan or days_to_stay(state)):
            goal = self._naming.name(state.hex)
        words = advice.prospect_words(prospect, goal, self._situation.weather, state, self._options.deadline)
        odds, encounters = prospect.odds, round(prospect.encounters, 2)
        return vars(Chances(odds.outcomes, odds.arrival_days, odds.on_time, prospect.rations, encounters, words))

    def way(self, choice: Candidate, by_day: list[Prospect]) -> WayOutlook:
        state, planned, sky = choice.state, choice.planned, self._situation.weather
        departures = [
            Departure(**self._chances(prospect, state), day=day, date=sky.date(day))
            for day, prospect in enumerate(by_day[: self._options.leave_within], _first_day(state))
        ]
        leaves = boats_left(planned.boats_moved, self._course.prices.fleet, self._naming.name, "will be")
        chances = self._chances(by_day[0], state)
        chances["summary"] = " ".join([chances["summary"], *leaves])
        return WayOutlook(
            **chances,
            name=choice.name,
            way=choice.way,
            order=choice.order,
            foul_weather=choice.foul_weather,
            hexes=choice.hexes,
            how=planned.how,
            leaves=leaves,
            fair_days=planned.days or ZERO,
            fair_text=self._situation.duration(planned.days or ZERO),
            departures=departures,
        )

    def outlook(self, all_choices: list[Candidate], notes: list[str], for_players: ForPlayers = None) -> Outlook:
        own, sky, options = all_choices[0], self._situation.weather, self._options
        own_days = self.prospects(own, len(all_choices))
        own_odds, keeps_boats = own_days[0].odds, None in own.planned.moorings
        # Another way is only weighed against this one, so it needs no more trials.
        played = [(own, own_days)] + [
            (each, self.prospects(each, len(all_choices), own_odds.trials))
            for each in all_choices[1:]
            if self._has_a_chance(each, own_days[0])
        ]
        played = [
            (each, days) for each, days in played if _changes_the_answer(each, days[0].odds, own_odds, keeps_boats)
        ]
        for choice, by_day in played if len(played) > 1 else ():
            for prospect in by_day:
                prospect.name = choice.name
        chosen, *others = ways = [self.way(choice, by_day) for choice, by_day in played]
        best_way = advice.best_way([by_day[0] for _, by_day in played])
        best_day = advice.best_departure(own_days, _first_day(own.state), sky, own.state.day)
        counsel = " ".join(filter(None, [best_way, best_day]))
        if "adrift" in own.planned.how and not self._naming.for_players:
            notes = [*notes, "The party is adrift: these odds leave out whether it survives, which is your ruling."]
        if len(own_days) < options.leave_within:
            notes = [*notes, f"Only the first {count(len(own_days), 'day')} of leaving could be compared."]

        odds, stretches = own_days[0].odds, [stage.stretch for stage in own.planned.stages]
        steps = distinct([*arithmetic(stretches, self._situation), *self._situation.skies.steps()]) + odds.sums()
        if options.known_days:
            known = f"The seed's own weather holds in every trial for {count(options.known_days, 'day')}."
            steps.append(Step("forecast", known))
        lines = [f"{count(len(chosen.hexes), 'hex')}, {chosen.fair_text} if fair."] if chosen.hexes else []
        lines += [*odds.spread(), *([] if self._naming.for_players else _encounter_line(chosen.encounters))]
        return Outlook(
            " ".join(filter(None, [chosen.summary, *notes, counsel])),
            steps,
            **vars(odds),
            rations_needed=chosen.rations_needed,
            encounters=chosen.encounters,
            found=True,
            hexes=chosen.hexes,
            how=chosen.how,
            leaves=chosen.leaves,
            fair_days=chosen.fair_days,
            departures=chosen.departures,
            ways=sorted(ways, key=lambda each: WAYS.index(each.way)) if others else [],
            advice=counsel or None,
            _lines=lambda: lines + [each.summary for each in others],
            _for_players=for_players or partial(PlainAnswer, chosen.summary),
        )


def _first_day(state: State) -> int:
    """On which the party can set out."""
    return state.day + int(state.time + days_to_stay(state))


def _encounter_line(expected: float) -> list[str]:
    if expected >= 0.75:
        return [f"Expect about {count(round(expected), 'encounter')}."]
    return [f"Expect an encounter {how_often(1 - float(np.exp(-expected)))}."] if expected else []


def _no_way(summary: str, days_allowed: int | None, for_players: ForPlayers = None) -> Outlook:
    return Outlook(
        summary,
        [Step("fair-weather-routes", summary)],
        **vars(odds_of(np.eye(len(OUTCOMES), dtype=np.int64)[[STUCK]], True, 0, days_allowed)),
        rations_needed=None,
        encounters=0,
        found=False,
        hexes=[],
        how=[],
        leaves=[],
        fair_days=None,
        departures=[],
        ways=[],
        advice=None,
        _lines=list,
        _for_players=for_players or partial(PlainAnswer, summary),
    )


def outlook(dice: Dice, situation: Situation, options: OutlookOptions) -> Outlook:
    situation = for_trials(situation)
    state, course = situation.begin()
    dice.name_party(state.name)
    ordered, days_allowed = _ordered(situation, course, state), state.days_until(options.deadline)
    all_choices = [] if ordered.reason else choices(situation, course, ordered.state)

    @cache
    def for_players() -> Outlook:
        setting, their_dice = unknowing(situation, dice, _seen_today(situation, state, dice))
        believed, theirs, their_choices = state.as_believed(), ordered, all_choices
        if state.lost:
            theirs = _ordered(situation, course, believed)
            their_choices = [] if theirs.reason else choices(situation, course, theirs.state)
        if theirs.reason:
            return _no_way("You know of no way there.", days_allowed)
        their_course, naming = setting.course(course.passages, believed), Naming(course, theirs.state)
        weighing = _Weighing(setting, their_course, their_dice, replace(options, known_days=0), naming)
        return weighing.outlook(their_choices, [])

    if ordered.reason:
        return _no_way(f"There is no way: {ordered.reason}.", days_allowed, for_players)
    return _Weighing(situation, course, dice, options, Naming(course)).outlook(all_choices, ordered.notes, for_players)
