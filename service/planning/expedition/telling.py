"""What came of an order, in words. The same sentences serve the game master and the players, each with their naming."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from service.exact import Fraction
from service.planning.expedition.naming import Naming
from service.planning.expedition.playing import Played
from service.planning.expedition.standing import Today
from service.rules.wind import WINDS, nearest_point
from service.travel.boat_news import boat_news
from service.travel.log import encounter_news, mishap_news
from service.travel.mobility import Mobility
from service.travel.place import place_of
from service.travel.risk import Risk
from service.travel.state import boat_names
from service.words import count, distance, duration, percent, sentence, series

_MOST_BOATS_LISTED = 6


@dataclass
class WeatherRisk:
    """What pressing on would risk today."""

    text: str
    capsize_chance: Annotated[Fraction, "That any boat capsizes."]
    water_chance: Annotated[Fraction, "That any ships water."]
    storm_strength: Annotated[int | None, "The strongest storm still to come, at sea."]
    has_shelter: Annotated[bool, "Without any, the party meets the weather whatever it is told."]


def risk_of(risk: Risk) -> WeatherRisk:
    dangers, worst, weather = [], risk.strongest, f"the {risk}"
    if risk.foul:
        dangers.append(f"a {percent(risk.capsize_chance)} chance of capsizing")
    if worst:
        weather = weather.replace(name := WINDS[worst.strength].name, f"{name} of the {worst.name} watch")
        dangers.append(f"a {percent(risk.water_chance)} chance of shipping water")
    if worst and any(boat.vessel.hull_points for boat in risk.mobility.boats.values()):
        least, most = risk.hull_damage
        dangers.append(f"{'' if least == most else f'{least} to '}{count(most, 'hull point')} of damage")
    text = (
        f"Pressing on through {weather} means {series(dangers)}.{'' if risk.has_shelter else ' There is no shelter.'}"
    )
    strength = worst.strength if worst else None
    return WeatherRisk(text, risk.capsize_chance, risk.water_chance, strength, risk.has_shelter)


def _mishap(played: Played, naming: Naming, names: list[str], where: str) -> str:
    events, state = played.days[-1][0].events, played.state
    ashore = not (state.toward or state.by == "boat" or naming.passages.is_water(state.hex))
    news = mishap_news(events, names)
    if not (events.drift and played.drifted):
        return f"{series(news)} {f'putting out from {naming.goal(state.hex)}' if ashore else where}"
    ending = f"it ends the day {where}"
    if wrecked := [names[number] for number in played.drifted.wrecked]:
        ending = f"{series(wrecked)} {'is' if len(wrecked) == 1 else 'are'} wrecked {where}"
    elif played.drifted.ashore:
        ending = f"it finds harbour {where}"
    way = f"{count(len(played.drifted.hexes) - 1, 'hex')} to the {nearest_point(events.drift.heading)}"
    return "; ".join([*news, f"a hurricane drives the party {way}, and {ending}"])


def _verdict(played: Played, naming: Naming, today: Today, names: list[str]) -> str:
    before, state = played.before, played.state
    where, elapsed = naming.place(place_of(state)), state.day + state.time - before.day - before.time
    miles = sum(day.events.miles for day, _ in played.days)
    spent = f"{duration(elapsed)} and {distance(miles)}" if miles else duration(elapsed)
    if played.outcome == "stuck":
        reason = played.players_reason if naming.for_players else played.reason
        return f"the party is {'stuck' if elapsed else 'still'} {where}: {reason}"
    if played.outcome == "waiting":
        return f"{f'after {spent} ' if elapsed else ''}the party is {where}, weighing the weather"
    if played.outcome == "encounter":
        return f"after {spent} the party has an encounter, {where}"
    if played.outcome not in ("arrived", "underway"):
        return f"on {played.days[-1][0].weather.date} {_mishap(played, naming, names, where)}"
    goal = state.plan.to if state.plan and state.plan.order == "go" else None
    bound = f", bound for {naming.name(goal)}" if goal and goal != state.toward else ""
    if not elapsed:
        return f"{today.date}, with {today.time_left_text}: the party is {where}{bound}"
    if played.rested:
        return f"the party rests for {duration(elapsed)} {where}"
    if played.outcome == "arrived":
        return f"the party reaches {naming.goal(state.hex)} after {spent}"
    return f"after {spent} the party is {where}{bound}"


def _on_the_way(played: Played, naming: Naming) -> Iterator[str]:
    events = [day.events for day, _ in played.days]
    if events and events[-1].risk and not naming.for_players:
        yield risk_of(events[-1].risk).text
    if played.calls:
        yield f"It calls at {series(map(naming.name, played.calls))}."
    if (met := sum(each.encounters for each in events)) and played.outcome != "encounter":
        yield f"It has {encounter_news(met)}{'' if played.rested else ' on the way'}."
    risks = [each.sheltered_from for each in events if each.sheltered_from]
    if len(risks) > 1:
        yield f"It shelters on {count(len(risks), 'day')}."
    elif risks:  # before nightfall, the storm may be still to come
        yield f"It shelters from the {'weather' if naming.for_players and played.state.time else risks[0]}."


def _boats(played: Played, naming: Naming, fleet: Mobility) -> Iterator[str]:
    before, boats = played.before.boats, dict(zip(boat_names(played.state.boats), played.state.boats, strict=True))
    news = boat_news(place_of(played.before), played.stretches, fleet, naming.name)
    yield from (*news.fetched, *news.carried, *news.left)
    if not (fleet.unfit and fleet.unfit in (played.reason or "")):
        yield from news.unfit
    if len(played.state.boats) == len(before) and not news.fetched:
        was_waiting = zip(fleet.names, before, played.state.boats, strict=True)
        if found := [name for name, old, new in was_waiting if old.hex and not new.hex]:
            yield f"It is back with {series(found[:_MOST_BOATS_LISTED])}."
    facts = [f"{name} waits at {naming.name(boat.hex)}" for name, boat in boats.items() if boat.hex and not played.days]
    for name, boat in boats.items():
        harm = [f"{count(boat.hull_damage, 'hull point')} to mend"] if boat.hull_damage else []
        if harm := [*harm, "water aboard"] if boat.shipped_water else harm:
            facts.append(f"{name} has {series(harm)}")
    yield from map(sentence, facts[:_MOST_BOATS_LISTED])


def summary_of(played: Played, naming: Naming, today: Today, fleet: Mobility, adrift: bool) -> str:
    """`fleet` has all the boats that the order began with."""
    sentences = [sentence(_verdict(played, naming, today, fleet.names)), *_on_the_way(played, naming)]
    sentences += _boats(played, naming, fleet) if fleet.boats else ()
    if adrift:
        sentences.append("The party is adrift, with no boat.")
    if played.state.rations == 0 and played.state.mouths:
        sentences.append("There is no food left.")
    return " ".join(sentences)
