"""What came of an order, in words. The same sentences serve the game master and the players, each with their naming."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, assert_never

from service.exact import Fraction
from service.maps.grid import Hex, hex_name
from service.planning.expedition.hex_key import bearings_news
from service.planning.expedition.naming import Naming
from service.planning.expedition.playing import Played
from service.planning.expedition.standing import Today
from service.rules.storms import sink_percent
from service.rules.wind import HURRICANE, WATCHES, WINDS, nearest_point
from service.travel.boat_news import boats_carried, boats_fetched, boats_left, boats_unfit, from_the_start
from service.travel.day import watch_at
from service.travel.day_words import encounter_news, foraging_news, mishap_news, when_met
from service.travel.risk import Risk
from service.travel.state import State, boat_names
from service.travel.steps import MapCourse
from service.words import capital, count, distance, percent, sentence, series

_MOST_LISTED = 6


@dataclass
class WeatherRisk:
    """What pressing on would risk today."""

    text: str
    capsize_chance: Annotated[Fraction, "That any boat capsizes."]
    water_chance: Annotated[Fraction, "That any ships water."]
    storm_strength: Annotated[int | None, "The strongest storm still to come, at sea."]
    has_shelter: Annotated[bool, "Without any, the party meets the weather whatever it is told."]
    boats: Annotated[list[int], "Indexes of those that would roll Stability, in the order of their dice."]


def _sinking(risk: Risk, state: State) -> Iterator[str]:
    """Of the hull that has least left."""
    least, most = risk.hull_damage
    hulls = [(state.boats[number].hull_left, number) for number in risk.mobility.numbers]
    if not (in_danger := [(left, number) for left, number in hulls if left and left <= most]):
        return
    left, number = min(in_danger)
    may_mend = risk.mobility.setting.repair_crew and risk.storms[0].name != WATCHES[watch_at(state.time)]
    unless = "unless it is mended first, " if may_mend else ""
    boat = f"{risk.mobility.names[number]}, which has {count(left, 'hull point')} left"
    yield sentence(f"{unless}that {'is' if left <= least else 'may be'} enough to sink {boat}")


def _what_may_be_lost(risk: Risk, state: State) -> Iterator[str]:
    if risk.storms:
        yield from _sinking(risk, state)
    if any(watch.strength == HURRICANE for watch in risk.storms):
        if sinks := max(sink_percent(boat.vessel, HURRICANE) for boat in risk.mobility.boats.values()):
            yield f"A galley sinks in it {sinks}% of the time."
        yield "A hurricane drives what it catches three days off course, and may wreck it on a shore."


def risk_of(risk: Risk, state: State) -> WeatherRisk:
    dangers, worst, mobility = [], risk.strongest, risk.mobility
    if risk.foul:
        dangers.append(f"a {percent(risk.capsize_chance)} chance of capsizing")
    if worst:
        dangers.append(f"a {percent(risk.water_chance)} chance of shipping water")
    if worst and any(boat.vessel.hull_points for boat in mobility.boats.values()):
        least, most = risk.hull_damage
        dangers.append(f"{'' if least == most else f'{least} to '}{count(most, 'hull point')} of damage")
    weather = risk.named(f"{WINDS[worst.strength].name} of the {worst.name} watch" if worst else None)
    text = " ".join([f"Pressing on through the {weather} means {series(dangers)}.", *_what_may_be_lost(risk, state)])
    return WeatherRisk(
        text=text if risk.has_shelter else f"{text} There is no shelter.",
        capsize_chance=risk.capsize_chance,
        water_chance=risk.water_chance,
        storm_strength=worst.strength if worst else None,
        has_shelter=risk.has_shelter,
        boats=[number for number, load in mobility.loads.items() if risk.foul and load.stability is not None],
    )


class Telling:
    """`course` has all the boats that the order began with."""

    def __init__(self, played: Played, course: MapCourse, today: Today, naming: Naming) -> None:
        self._played, self._course, self._today, self._naming = played, course, today, naming
        self._state, self._fleet = played.state, course.prices.fleet
        self._where = naming.place(played.state)

    def summary(self) -> str:
        state = self._state
        sentences = [sentence(self._verdict()), *self._on_the_way(), *(self._boats() if self._fleet.boats else ())]
        if self._course.passages.is_water(state.hex) and not state.boats_at_hand:
            sentences.append("The party is adrift, with no boat.")
        if state.rations == 0 and state.mouths:
            meal = next((events.meal for events in reversed(self._played.events) if events.meal), None)
            hungry = (
                f", and {count(meal.mouths - meal.rations, 'person')} went hungry"
                if meal and meal.mouths > meal.rations
                else ""
            )
            sentences.append(f"There is no food left{hungry}.")
        return " ".join(sentences)

    def _verdict(self) -> str:
        played, state, where, naming = self._played, self._state, self._where, self._naming
        elapsed = state.day + state.time - played.before.day - played.before.time
        time, miles = self._course.setting.duration(elapsed), sum(events.miles for events in played.events)
        after = f"after {time} ({distance(miles)}) " if miles else f"after {time} " if elapsed else ""
        match played.outcome:
            case "stuck":
                reason = played.players_reason if naming.for_players else played.reason
                return f"the party is {'stuck' if elapsed else 'still'} {where}: {reason}"
            case "waiting":
                return f"{after}the party is {where}, weighing the weather"
            case "encounter" if played.events[-1].meetings[-1].night_watch:
                return f"{after}the party camps {where}, and has an encounter in the night"
            case "encounter":
                return f"{after}the party has an encounter, {where}"
            case "capsized" | "sunk" | "blown_off_course":
                return f"on {played.days[-1].weather.date} {self._mishap()}"
            case "arrived" | "underway" | "place" | "no_food":
                if not elapsed:
                    return f"{self._today.date}, with {self._today.time_left_text}: the party is {where}{self._bound()}"
                if stay := self._stay(time):
                    return f"the party {stay} {where}"
                if played.outcome == "arrived" and not state.toward and played.entered:
                    return f"{after}the party reaches {naming.hex_of(state)}{self._mistake()}"
                return f"{after}the party is {where}{self._bound()}"
            case _:
                assert_never(played.outcome)

    def _stay(self, time: str) -> str | None:
        """What the party did, if the order was to stay."""
        events = next((each for each in self._played.events if each.stays), None)
        if not events or events.stays[0] == "forced_rest":
            return None
        if events.stays[0] == "spend":
            return f"spends {time} {events.doing}," if events.doing else f"spends {time}"
        if events.stays[0] == "lodged":
            return f"lodges for {count(self._state.day - self._played.before.day, 'night')}"
        return f"rests for {time}"

    def _mistake(self) -> str:
        lost, naming = self._state.lost, self._naming
        is_told = lost and lost.believed != self._state.hex and not naming.for_players
        return f", believing it is {naming.name(lost.believed)}" if lost and is_told else ""

    def _bound(self) -> str:
        plan, believed = self._state.plan, self._state.as_believed()
        is_said = plan and plan.order == "go" and plan.to != (believed.toward or believed.hex)
        return f", bound for {self._naming.name(plan.to)}" if plan and is_said else ""

    def _mishap(self) -> str:
        state, events, where, names = self._state, self._played.events[-1], self._where, self._fleet.names
        news = mishap_news(events, names)
        if not (events.drift and events.drifted):
            is_ashore = not (state.toward or state.by == "boat" or self._course.passages.is_water(state.hex))
            return f"{series(news)} {f'putting out from {self._naming.hex_of(state)}' if is_ashore else where}"
        ending = f"it ends the day {where}"
        if wrecked := [names[number] for number in events.drifted.wrecked]:
            ending = f"{series(wrecked)} {'is' if len(wrecked) == 1 else 'are'} wrecked {where}"
        elif events.drifted.ashore:
            ending = f"it finds harbour {where}"
        hexes, point = len(events.drifted.hexes) - 1, nearest_point(events.drift.heading)
        way = f"{count(hexes, 'hex')} to the {point}" if hexes else f"{point}, against the edge of the map"
        return "; ".join([*news, f"a hurricane drives the party {way}, and {ending}"])

    def _on_the_way(self) -> Iterator[str]:
        played, naming, all_events = self._played, self._naming, self._played.events
        if all_events[-1].risk and not naming.for_players:
            yield risk_of(all_events[-1].risk, played.state).text
        yield from self._other_names_here()
        if found := [each for events in all_events for each in events.bearings]:
            times = "After straying more than once, " if len(found) > 1 else ""
            yield sentence(times + bearings_news(found[-1], naming, played.state))
            if played.outcome == "arrived" and not played.entered:
                yield "It goes no further until it has a new order."
        yield from self._meetings()
        calls = [at for events in all_events for at in events.calls]
        if calls:
            yield f"It calls at {series(map(naming.name, calls))}."
        if passed := [] if naming.for_players else self._places_passed(calls):
            yield f"It passes {series(passed)}."
        if rests := sum("forced_rest" in events.stays for events in all_events):
            yield f"The forced march costs {count(rests, 'day')} of rest."
        if len(played.days) == 1 and (foraging := all_events[-1].foraging):
            yield sentence(foraging_news(foraging))
        risks = [events.sheltered_from for events in all_events if events.sheltered_from]
        if len(risks) > 1:
            yield f"It shelters on {count(len(risks), 'day')}."
        elif risks:  # before nightfall, the storm may be still to come
            yield f"It shelters from the {'weather' if naming.for_players and played.state.time else risks[0]}."

    def _other_names_here(self) -> Iterator[str]:
        others = self._course.passages.atlas.names_at(self._state.hex)[1:]
        if others and self._played.has_just_come and not self._naming.for_players:
            yield f"Also here: {series(others[:_MOST_LISTED])}."

    def _meetings(self) -> Iterator[str]:
        meetings = [meeting for events in self._played.events for meeting in events.meetings]
        all_by_night = all(each.night_watch for each in meetings)
        known = [each for each in meetings if each.met.text or each.met.distance_yards]
        if known and len(known) == len(meetings) <= 2 and not self._naming.for_players:
            yield from (f"{capital(when_met(each))}: {each.met}." for each in known)
        elif meetings and self._played.outcome != "encounter":
            when = " on the way" if self._played.stretches else ""
            yield f"It has {encounter_news(len(meetings))}{' by night' if all_by_night else when}."

    def _places_passed(self, calls: list[Hex]) -> list[str]:
        atlas, told = self._course.passages.atlas, {*calls, None if self._state.toward else self._state.hex}
        hexes = dict.fromkeys(each.hex for each in self._played.entered if each.hex not in told)
        keyed = [at for at in hexes if atlas.is_keyed(at)]
        names = [name for at in keyed for name in atlas.names_at(at) or [hex_name(at)]]
        if len(names) > _MOST_LISTED:
            names[_MOST_LISTED - 1 :] = [count(len(names) - _MOST_LISTED + 1, "place", "more")]
        return names

    def _boats(self) -> Iterator[str]:
        played, state, fleet, name = self._played, self._state, self._fleet, self._naming.name
        moves = [move for events in played.events for move in events.boats_moved]
        moves = from_the_start(played.before, moves) if played.stretches else moves
        yield from boats_fetched(moves, fleet, name)
        yield from boats_carried(played.stretches, fleet)
        yield from boats_left(moves, fleet, name)
        if len(state.boats) == len(fleet.boats):
            at_hand = self._course.prices.mobility(state.boats_at_hand)
            yield from [] if (at_hand.unfit or "") in (played.reason or "") else boats_unfit(at_hand, fleet)
        names, facts = boat_names(state.boats), []
        for its_name, boat, at in zip(names, state.boats, state.moorings, strict=True):
            if at and not played.days:
                facts.append(f"{its_name} waits at {name(at)}")
            harm = [f"{count(boat.hull_damage, 'hull point')} to mend"] if boat.hull_damage else []
            if harm := [*harm, "water aboard"] if boat.shipped_water else harm:
                facts.append(f"{its_name} has {series(harm)}")
        yield from map(sentence, facts[:_MOST_LISTED])
