"""What a journey or a forecast is asked: who goes, which way, and from where they take up the trail."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from service.dice import Dice
from service.errors import InputError
from service.exact import Fraction, read_fraction
from service.limits import LIMITS
from service.rules.overland import HEX_MILES, ONE_WALKER, LandLeg, Member
from service.rules.vessels import Boat
from service.travel.day import Outing, travel
from service.travel.legs import Itinerary
from service.travel.mobility import Leg
from service.travel.setting import Setting
from service.travel.state import Craft, State, tidy
from service.travel.stretch import Progress, Stretch

RESUME_VERSION = 1


@dataclass(frozen=True)
class Hull:
    """The harm that one boat has taken."""

    hull_damage: int = 0
    shipped_water: bool = False
    bailing: Annotated[int | None, "Turns for one hand to heave the water out; null for as many as `hull_damage`."] = (
        None
    )


@dataclass(frozen=True)
class Resume:
    """Where a journey stands at dawn. Send it back with the same legs behind the party, and any legs ahead."""

    version: int
    seed: str
    day: Annotated[int, "The next day to play. Raise it for days of rest."]
    days_taken: int
    leg: Annotated[int, "The index of the leg under way, from 0."]
    hexes_done: Annotated[int, "Whole hexes crossed in that leg."]
    into_hex: Annotated[str, "The part of the next hex crossed, as an exact fraction such as `2/3`."]
    hull_damage: Annotated[int, "The first boat's, like `shipped_water` and `bailing`."]
    shipped_water: bool
    bailing: int | None = None
    other_boats: Sequence[Hull] = ()
    set_out: Annotated[int | None, "The journey's first day, which shows how many were spent at rest."] = None


@dataclass(frozen=True, kw_only=True)
class Travellers(Setting):
    party: Sequence[Member] = ONE_WALKER
    boats: Sequence[Boat] = ()

    def state(self, day: int = 1) -> State:
        return State(day=day, party=self.party, boats=[Craft(**vars(boat)) for boat in self.boats])


@dataclass(frozen=True, kw_only=True)
class Trip(Travellers):
    legs: Sequence[Leg]
    hex_miles: int | Fraction = HEX_MILES
    day: int | None = None
    days: int | None = None
    resume: Resume | None = None

    def set_out(self, dice: Dice) -> tuple[State, Itinerary]:
        """The state at dawn, and what lies ahead of it."""
        legs, resume = [leg.on_scale(self.hex_miles) for leg in self.legs], self.resume
        if not resume:
            state = self.state(self.day or 1)
            return state, Itinerary(legs, self, state, 0, 0)
        if resume.leg >= len(legs):
            raise InputError(f"There is no leg {resume.leg}: send the legs already crossed too.", "/resume/leg")
        if resume.hexes_done >= legs[resume.leg].hexes:
            raise InputError(
                f"This is at or past the end of leg {resume.leg}, which is under way.", "/resume/hexes_done"
            )
        state = replace(self.state(resume.day), days_taken=resume.days_taken)
        hulls = [Hull(resume.hull_damage, resume.shipped_water, resume.bailing), *resume.other_boats]
        state.boats = [_harmed(boat, hulls, number) for number, boat in enumerate(state.boats)]
        itinerary = Itinerary(legs, self, state, resume.leg, resume.hexes_done + tidy(read_fraction(resume.into_hex)))
        days_at_rest = resume.day - resume.days_taken - (resume.set_out or self.day or resume.day)
        return self._rested(state, itinerary, days_at_rest, dice) if days_at_rest > 0 else state, itinerary

    def _rested(self, state: State, itinerary: Itinerary, days: int, dice: Dice) -> State:
        """Days that were skipped count, and are spent in safety, mending the boats at hand."""
        boats = state.boats
        if itinerary.stretches and any(boat.hull_damage or boat.shipped_water for boat in boats):
            ahead, played = itinerary.stretches[0], min(days, LIMITS.journey_days)
            rest = Stretch(LandLeg(), played, ahead.mobility, "rest", None, False, ahead.boats_at_hand(ahead.begun), ())
            unlisted, first = dice.unlisted(), state.day - days
            skies = self.days_from(first, unlisted, played)
            boats = travel(Outing([rest], self, unlisted), replace(state, day=first), skies, played).state.boats
        return replace(state, boats=boats, days_taken=state.days_taken + days)


def _harmed(boat: Craft, hulls: Sequence[Hull], number: int) -> Craft:
    boat = replace(boat, **vars(hulls[number])) if number < len(hulls) else boat
    boat.check_afloat(f"/resume/other_boats/{number - 1}" if number else "/resume")
    return boat.with_harm(boat.hull_damage, boat.water)


def resume_of(state: State, itinerary: Itinerary, progress: Progress, seed: str) -> Resume:
    leg, done = itinerary.leg_under_way(itinerary.hexes_from_start(progress))
    first, *others = [Hull(boat.hull_damage, boat.shipped_water, boat.bailing) for boat in state.boats] or [Hull()]
    place = leg, done // 1, str(done % 1)
    set_out = max(1, state.day - state.days_taken)
    return Resume(
        RESUME_VERSION, seed, state.day, state.days_taken, *place, **vars(first), other_boats=others, set_out=set_out
    )
