"""A trip played out day by day, with its log."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

import numpy as np

from service.arrays import Ints
from service.dice import Dice
from service.limits import LIMITS
from service.planning.course import HEX, INLAND, SLACK, Course
from service.planning.stepper import ARRIVED, BLOWN_OFF_COURSE, OUTCOMES, STUCK, SUNK, UNDERWAY, Outcome, Stepper
from service.planning.trip import RESUME_VERSION, Resume, Trip
from service.rules.answer import Answer, Step
from service.rules.encounters import EncounterChecks, encounters
from service.rules.overland import HEX_MILES, distinct
from service.rules.rivers import WaterLeg
from service.rules.stability import inclement, stability_check
from service.rules.storms import Drift, drift
from service.rules.wind import WATCHES, WINDS, bearing
from service.weather.report import DayWeather, skies_of
from service.words import count, figure, sentence, series

_WEATHER_BATCH_DAYS = 64


@dataclass
class Position:
    """Where the party is."""

    leg: Annotated[int, "An index of `legs`."]
    label: str | None
    hex: Annotated[int, "The hex of that leg, from 1; 0 before the first is entered."]
    into_hex: Annotated[Fraction, "How much of that hex is crossed, up to 1."]
    hexes_from_start: Fraction
    text: str


@dataclass
class StormWatch:
    """A watch of storm, gale or hurricane at sea."""

    watch: str
    strength: int
    hull_damage: int
    shipped_water: bool


@dataclass
class LogDay:
    """One day of a journey."""

    day: int
    summary: str
    weather: DayWeather
    miles: Fraction
    camp: Annotated[Position, "Where the day ends."]
    sheltered: bool
    encounter_rolls: list[int]
    encounters: int
    stability_roll: int | None
    storms: list[StormWatch]
    repaired: Annotated[int, "Hull points restored today."]
    hull_damage: Annotated[int, "Damage not yet repaired at nightfall."]
    shipped_water: Annotated[bool, "Whether water is aboard at nightfall."]
    events: Annotated[list[Step], "The day's arithmetic and dice, in order."]


@dataclass
class Journey(Answer):
    """A journey, as far as it was played."""

    outcome: Outcome
    days_taken: Annotated[int, "Days since setting out, those before `resume` included."]
    position: Position
    reason: Annotated[str | None, "Why the party is stuck."]
    drift: Annotated[Drift | None, "Where a hurricane carried the vessel from `position`."]
    log: list[LogDay]
    resume: Annotated[Resume | None, "Given while the party is under way or stuck."]

    def highlights(self) -> list[str]:
        if len(self.log) == 1:
            return [sentence(self.log[0].weather.summary), *(event.text for event in self.log[0].events[-6:])]
        eventful = [day for day in self.log[:-1] if day.storms or day.encounters or day.stability_roll]
        return [day.summary for day in (self.log if len(self.log) <= 7 else [*eventful[-6:], self.log[-1]])]


def _storm_news(storms: list[StormWatch]) -> str:
    if not storms:
        return ""
    damage = count(sum(storm.hull_damage for storm in storms), "hull point")
    water = ", water shipped" if any(storm.shipped_water for storm in storms) else ""
    return f"a {WINDS[max(storm.strength for storm in storms)].name} ({damage} lost{water})"


class _Chronicler(Stepper):
    """Trial 0, with the table's dice, writing down what happens."""

    keeps_log = True

    def __init__(self, course: Course, start: Resume, dice: Dice) -> None:
        super().__init__(course, start, dice, dice.trial_keys(0, 1))
        self._starts = [0, *accumulate(leg.hexes * HEX for leg in course.legs)]
        self.days_taken = start.days_taken
        self.drift: Drift | None = None

    def _faces(self, who: Ints, name: str, first: int, number: int = 1) -> Ints:
        indexes = range(first, first + number)
        return np.array([sum(self.dice.roll(name, self.day, index) for index in indexes) for _ in who], np.int64)

    def resume(self) -> Resume:
        hexes, part = divmod(self._done_in_leg(), HEX)
        place = int(self.leg[0]), hexes, str(Fraction(part, HEX))
        hull = int(self.damage[0]), bool(self.swamped[0])
        return Resume(RESUME_VERSION, self.dice.seed, self.day, self.days_taken, *place, *hull)

    def _done_in_leg(self) -> int:
        return int(self.course.length[self.leg[0]] - self.left[0])

    def _distance(self) -> int:
        return self._starts[int(self.leg[0])] + self._done_in_leg()

    def position(self) -> Position:
        index, done = int(self.leg[0]), self._done_in_leg()
        if index and not done:
            index -= 1
            done = self.course.legs[index].hexes * HEX
        leg, number = self.course.legs[index], -((SLACK - done) // HEX)
        part = Fraction(min(HEX, done - (number - 1) * HEX), HEX) if number else Fraction(0)
        toward = f", toward {leg.label}" if leg.label else ""
        where = f"hex {self._starts[index] // HEX + number:,} of {self._starts[-1] // HEX:,} ({leg}{toward})"
        text = f"{count(part * HEX_MILES, 'mile')} into {where}" if 0 < part < 1 else f"at the end of {where}"
        if leg.label and done == leg.hexes * HEX:
            text = f"at {leg.label}"
        total = Fraction(self._distance(), HEX)
        return Position(index, leg.label, number, part, total, text if number else "at the start")

    def log_day(self, weather: DayWeather) -> LogDay:
        before = self._distance()
        self._today = today = LogDay(
            weather.day, "", weather, Fraction(0), self.position(), False, [], 0, None, [], 0, 0, False, []
        )
        self._runs: list[tuple[int, int, int]] = []
        self.play(skies_of(weather))
        checks = self.course.trip.encounters
        checks = checks if isinstance(checks, EncounterChecks) else checks[min(self.days_taken, len(checks) - 1)]
        self.days_taken += 1
        today.encounter_rolls = [self.dice.roll("encounter", weather.day) for _ in range(checks.checks)]
        met = encounters(today.encounter_rolls, checks.in_10)
        today.miles, today.camp = Fraction((self._distance() - before) * HEX_MILES, HEX), self.position()
        today.encounters = met.encounters
        today.hull_damage, today.shipped_water = int(self.damage[0]), bool(self.swamped[0])
        if self._runs:
            today.events.append(Step("hex-size", f"{self._pace_text()}: {count(today.miles, 'mile')}."))
        today.events += met.steps[:1] if checks.checks else []
        news = ["sheltered" if today.sheltered else "", count(today.miles, "mile") if today.miles else ""]
        news.append(_storm_news(today.storms))
        news.append(count(met.encounters, "encounter") if met.encounters else "")
        today.summary = f"Day {today.day}: {series([*filter(None, news)] or ['no headway'])}; now {today.camp.text}."
        return today

    def _pace_text(self) -> str:
        """The rates that the day was travelled at, each with when it began."""
        first, *later = [
            (figure(rate * len(WATCHES) * HEX_MILES / HEX), WATCHES[watch], self.course.legs[leg])
            for watch, leg, rate in self._runs[:6]
        ]
        changes = "".join(f", then {miles} from the {watch} watch ({leg})" for miles, watch, leg in later)
        since = "" if first[1] == WATCHES[0] else f" from the {first[1]} watch"
        return f"At {first[0]} miles a day{since} ({first[2]}){changes}{', and so on' if len(self._runs) > 6 else ''}"

    def _note_move(self, watch: int, rate: Ints) -> None:
        today, leg, pace = self._today, int(self.leg[0]), int(rate[0])
        if pace and (not self._runs or self._runs[-1][2] != pace):
            self._runs.append((watch, leg, pace))
        sheltering = not pace and self.kind[0] == INLAND and self.course.trip.foul_weather == "shelter"
        if sheltering and not today.sheltered and (foul := inclement(today.weather.conditions)):
            today.sheltered = True
            today.events.append(Step("shelter", f"The party shelters from the {series(foul)}."))

    def _note_stability(self, faces: Ints) -> None:
        today, load = self._today, self.course.load
        today.stability_roll = face = int(faces[0])
        check = stability_check(
            load.stability if load else None, today.weather.conditions, lambda: face, self.course.house
        )
        today.events += [*check.steps, Step("capsizing", check.summary)]

    def _note_storm(self, watch: int, strength: int, points: Ints | int, shipped: Ints) -> None:
        storm = StormWatch(WATCHES[watch], strength, int(np.sum(points)), bool(shipped.size))
        self._today.storms.append(storm)
        ending = " and sinks" if self.fate[0] == SUNK else " and ships water" if storm.shipped_water else ""
        text = f"{WINDS[strength].name} at {storm.watch}: the vessel takes {count(storm.hull_damage, 'hull point')}"
        self._today.events.append(Step("shipping-water", sentence(text + ending)))
        leg = self.course.legs[self.leg[0]]
        if self.fate[0] == BLOWN_OFF_COURSE and self._vessel and self.course.load and isinstance(leg, WaterLeg):
            self.drift = drift(self._vessel, self.course.load, leg.heading or 0, self.dice.roll("drift", self.day))
            text = f"It is carried {self.drift.miles} miles toward {bearing(self.drift.heading)}."
            self._today.events.append(Step("hurricane", text))

    def _note_repair(self, watch: int, points: Ints) -> None:
        if mended := int(points.sum()):
            self._today.repaired += mended
            self._today.events.append(
                Step("repair", f"At {WATCHES[watch]} the crew mends {count(mended, 'hull point')}.")
            )


def journey(dice: Dice, trip: Trip) -> Journey:
    """Play the trip until it ends, or for `days` days."""
    course, start = Course(trip), trip.start(dice.seed)
    party = _Chronicler(course, start, dice)
    last = start.day + (trip.days or LIMITS.journey_days)
    days = (
        weather
        for first in range(start.day, last, _WEATHER_BATCH_DAYS)
        for weather in course.weather.days(dice, first, min(_WEATHER_BATCH_DAYS, last - first))
    )
    log = []
    while party.fate[0] == UNDERWAY and (weather := next(days, None)):
        log.append(party.log_day(weather))

    fate, leg, position = int(party.fate[0]), int(party.leg[0]), party.position()
    resume = reason = None
    if fate in (UNDERWAY, STUCK):
        resume = party.resume()
    if fate == STUCK:
        reason = course.why_stuck(leg)
    rulings = {event.rule: event for day in reversed(log) for event in day.events}
    steps = distinct([*course.steps(), *rulings.values()])
    summary = _verdict(fate, party, position, reason)
    return Journey(summary, steps, OUTCOMES[fate], party.days_taken, position, reason, party.drift, log, resume)


def _verdict(fate: int, party: _Chronicler, position: Position, reason: str | None) -> str:
    days, miles = count(party.days_taken, "day"), count(position.hexes_from_start * HEX_MILES, "mile")
    if fate == ARRIVED:
        return f"The party arrives{f' at {position.label}' if position.label else ''} after {days} and {miles}."
    if fate == UNDERWAY:
        hull = f", with {count(int(party.damage[0]), 'hull point')} to mend" if party.damage[0] else ""
        return f"After {days} and {miles} the party is {position.text}{hull}."
    if fate == STUCK:
        return f"The party is stuck {position.text}: {reason}."
    if party.drift:
        carried = f"{party.drift.miles} miles toward {bearing(party.drift.heading)}"
        return f"On day {party.day - 1} a hurricane strikes {position.text}, and carries the vessel {carried}."
    return f"On day {party.day - 1} the {'vessel sinks' if fate == SUNK else 'boat capsizes'} {position.text}."
