"""A trip played out day by day, with its log."""

from dataclasses import dataclass
from typing import Annotated, cast

from service.dice import Dice
from service.limits import LIMITS
from service.rules.answer import Guarded, Told
from service.rules.overland import distinct
from service.rules.storms import Drift
from service.rules.wind import WATCHES, bearing
from service.travel.day import Outcome, Outing, Travelled, travel
from service.travel.legs import Itinerary, Position
from service.travel.log import LogDay, log_day, masters_lines, mishap_news, rulings_met, worth_telling
from service.travel.state import boat_names
from service.travel.stretch import arithmetic
from service.travel.trip import Resume, Trip, resume_of
from service.words import count, sentence, series


@dataclass
class JourneyDay(LogDay):
    """One day of a journey."""

    camp: Annotated[Position, "Where the day ends."]


@dataclass
class Journey(Guarded):
    """A journey, as far as it was played."""

    outcome: Outcome
    days_taken: Annotated[int, "Days since setting out, those before `resume` included."]
    position: Position
    reason: Annotated[str | None, "Why the party is stuck."]
    drift: Annotated[Drift | None, "Where a hurricane carried the vessel from `position`."]
    log: list[JourneyDay]
    resume: Annotated[Resume | None, "Given while the party is under way or stuck, and after a capsize."]


def journey(dice: Dice, trip: Trip) -> Journey:
    """Play the trip until it ends, or for `days` days."""
    state, itinerary = trip.set_out(dice)
    days, names = trip.days or LIMITS.journey_days, boat_names(state.boats)
    outing = Outing(itinerary.stretches, trip, dice, whole_days=True)
    end = travel(outing, state, trip.days_from(state.day, dice, days), days)
    log = []
    for day in end.days:
        camp, unnamed = itinerary.position(day.progress)
        log.append(log_day(JourneyDay, day, names, camp, unnamed))

    position, unnamed = itinerary.position(end.progress)
    goes_on = end.outcome in ("underway", "stuck", "capsized")
    steps = [*arithmetic(itinerary.stretches, trip), *itinerary.steps, *trip.skies.steps(), *rulings_met(log)]

    def for_players() -> Told:
        lines = [day.players_summary for day in worth_telling(log)]
        sky = [sentence(log[0].weather.as_seen(len(WATCHES) - 1))] if len(log) == 1 else []
        return Told(_verdict(end, itinerary, unnamed, None), sky + lines)

    return Journey(
        _verdict(end, itinerary, position.text, position.label),
        distinct(steps),
        cast(Outcome, end.outcome),
        end.state.days_taken,
        position,
        end.reason,
        end.days[-1].events.drift if end.days else None,
        log,
        resume_of(end.state, itinerary, end.progress, dice.seed) if goes_on else None,
        _lines=lambda: masters_lines(log),
        _for_players=for_players,
    )


def _verdict(end: Travelled, itinerary: Itinerary, where: str, goal: str | None) -> str:
    state, miles = end.state, itinerary.miles(itinerary.hexes_from_start(end.progress))
    so_far = f"{count(state.days_taken, 'day')} and {count(miles, 'mile')}"
    if end.outcome == "arrived":
        return f"The party arrives{f' at {goal}' if goal else ''} after {so_far}."
    if end.outcome == "underway":
        damage = sum(boat.hull_damage for boat in state.boats)
        hull = f", with {count(damage, 'hull point')} to mend" if damage else ""
        return f"After {so_far} the party is {where}{hull}."
    if end.outcome == "stuck":
        return f"The party is stuck {where}: {end.reason}."
    events, date = end.days[-1].events, end.days[-1].weather.date
    if end.outcome == "blown_off_course" and events.drift:
        carried = f"{events.drift.miles} miles toward {bearing(events.drift.heading)}"
        return f"On {date} a hurricane strikes {where}, and carries the vessel {carried}."
    return f"On {date} {series(mishap_news(events, boat_names(state.boats)))} {where}."
