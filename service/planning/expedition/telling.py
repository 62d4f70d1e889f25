"""What came of an order, in words. The same sentences serve the game master and the players, each with their naming."""

from dataclasses import dataclass
from typing import Annotated

from service.exact import Fraction
from service.planning.expedition.naming import Naming
from service.planning.expedition.playing import Played
from service.planning.expedition.standing import Today
from service.rules.wind import nearest_point
from service.travel.boat_news import boat_news
from service.travel.events import Risk
from service.travel.log import encounter_news, mishap_news
from service.travel.mobility import Mobility
from service.travel.place import place_of
from service.words import count, duration, percent, sentence, series

_MOST_BOATS_LISTED = 6


@dataclass
class WeatherRisk:
    """What pressing on would risk."""

    text: str
    capsize_chance: Annotated[Fraction, "That any boat capsizes today."]
    storm_strength: Annotated[int | None, "The strongest storm still to come today, at sea."]


def risk_of(risk: Risk) -> WeatherRisk:
    chance = risk.capsize_chance
    dangers = [f"a {percent(chance)} chance of capsizing"] * bool(risk.foul)
    hulls = any(boat.vessel.hull_points for boat in risk.mobility.boats.values())
    dangers += ["damage to the hull" if hulls else "shipping water"] * bool(risk.storm)
    return WeatherRisk(f"Pressing on through the {risk} means {series(dangers)}.", chance, risk.storm)


def _mishap(played: Played, naming: Naming, names: list[str], where: str) -> str:
    news = mishap_news(played.days[-1][0].events, names)
    if not (played.drift and played.drifted):
        return f"{series(news)} {where}"
    ending = f"it ends the day {where}"
    if wrecked := [names[number] for number in played.drifted.wrecked]:
        ending = f"{series(wrecked)} {'is' if len(wrecked) == 1 else 'are'} wrecked {where}"
    elif played.drifted.ashore:
        ending = f"it finds harbour {where}"
    way = f"{count(len(played.drifted.hexes) - 1, 'hex')} to the {nearest_point(played.drift.heading)}"
    return "; ".join([*news, f"a hurricane drives the party {way}, and {ending}"])


def _verdict(played: Played, naming: Naming, today: Today, names: list[str]) -> str:
    before, state, for_players = played.before, played.state, naming.revealed is not None
    where, elapsed = naming.place(place_of(state)), state.day + state.time - before.day - before.time
    miles = sum(day.events.miles for day, _ in played.days)
    spent = series([duration(elapsed), *[count(miles, "mile")] * bool(miles)])
    if played.outcome == "stuck":
        reason = played.players_reason if for_players else played.reason
        return f"the party is {'stuck' if elapsed else 'still'} {where}: {reason}"
    if played.outcome == "waiting":
        return f"the party halts {where}{f' after {spent}' * bool(elapsed)}, with foul weather ahead"
    if played.outcome == "encounter":
        return f"after {spent} the party has an encounter, {where}"
    if played.outcome not in ("arrived", "underway"):
        return f"on {played.days[-1][0].weather.date} {_mishap(played, naming, names, where)}"
    bound = f", bound for {naming.name(state.plan.to)}" if state.plan and state.plan.order == "go" else ""
    if not elapsed:
        return f"{today.date}, with {today.time_left_text}: the party is {where}{bound}"
    if played.rested:
        return f"the party rests for {duration(elapsed)} {where}"
    if played.outcome == "arrived":
        return f"the party reaches {naming.goal(state.hex)} after {spent}"
    return f"after {spent} the party is {where}{bound}"


def _waiting_boats(played: Played, naming: Naming, names: list[str], told: list[str]) -> list[str]:
    """Those that wait somewhere, unless they were left just now."""
    waiting = [
        f"{name} waits at {naming.name(boat.hex)}"
        for name, boat in zip(names, played.state.boats, strict=False)
        if boat.hex
    ]
    return [sentence(series(waiting[:_MOST_BOATS_LISTED]))] if waiting and not told else []


def summary_of(played: Played, naming: Naming, today: Today, fleet: Mobility, names_after: list[str]) -> str:
    """`fleet` has all the boats that the order began with."""
    events, state = [day.events for day, _ in played.days], played.state
    sentences = [sentence(_verdict(played, naming, today, fleet.names))]
    if played.outcome == "waiting" and events[-1].risk and naming.revealed is None:
        sentences.append(risk_of(events[-1].risk).text)
    if (met := sum(each.encounters for each in events)) and played.outcome != "encounter":
        sentences.append(f"It has {encounter_news(met)}{'' if played.rested else ' on the way'}.")
    if sheltered := [each.sheltered_from for each in events if each.sheltered_from]:
        cause = f"from the {sheltered[0]}" if len(sheltered) == 1 else f"on {count(len(sheltered), 'day')}"
        sentences.append(f"It shelters {'from foul weather' if naming.revealed is not None and state.time else cause}.")
    news = boat_news(place_of(played.before), played.begun, fleet, naming.name)
    sentences += [*news.fetched, *news.carried, *news.left, *news.unfit]
    rejoined = [
        n for n, (old, new) in enumerate(zip(played.before.boats, state.boats, strict=False)) if old.hex and not new.hex
    ]
    if rejoined and not news.fetched and len(state.boats) == len(played.before.boats):
        sentences.append(f"It is back with {series(names_after[number] for number in rejoined[:_MOST_BOATS_LISTED])}.")
    sentences += _waiting_boats(played, naming, names_after, news.left) if not played.days else []
    harm = [f"{count(damage, 'hull point')} to mend"] if (damage := sum(b.hull_damage for b in state.boats)) else []
    harm += ["water aboard"] * any(boat.shipped_water for boat in state.boats)
    sentences += [f"It has {series(harm)}."] if harm else []
    if state.rations == 0 and state.mouths:
        sentences.append("There is no food left.")
    return " ".join(sentences)
