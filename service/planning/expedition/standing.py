"""Where things stand: here, today, around and ahead."""

from dataclasses import dataclass
from typing import Annotated

from service.exact import Fraction
from service.maps.grid import Hex
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import compass, likeliest, planned, step_options
from service.rules.wind import WATCHES
from service.travel.day import watch_at
from service.travel.mover import ADRIFT, Mover, by_of
from service.travel.place import Place, fair_time, first_obstacle, place_of
from service.travel.state import By, State
from service.weather.report import DayWeather
from service.words import count, duration, sentence, share

_HOW = {"foot": "on foot", "boat": "by boat"}


@dataclass
class Here:
    """Where the party is."""

    hex: Hex
    toward: Hex | None
    into_hex: Fraction
    terrain: str
    names: Annotated[list[str], "Of `hex`, secret or not."]
    text: str


@dataclass
class Today:
    """The present day."""

    day: int
    date: str
    watch: Annotated[str, "The present one."]
    time_left: Annotated[Fraction, "The part of the day that is left."]
    time_left_text: str
    people: Annotated[int, "How many eat a ration at nightfall."]
    weather: DayWeather
    players_weather: Annotated[str, "With nothing later than the present watch."]


@dataclass
class Neighbour:
    """A step that the party might take, in fair weather. It includes any ford, and any turning back."""

    direction: str
    hex: Hex
    terrain: str
    names: list[str]
    days: Annotated[Fraction | None, "The quicker way's. Null if there is an obstacle."]
    by: By | None
    foot_days: Fraction | None
    boat_days: Fraction | None
    obstacle: str | None
    text: str


@dataclass
class Ahead:
    """The rest of the plan."""

    hexes: list[Hex]
    by: list[By]
    days: Annotated[Fraction | None, "In fair weather. Null if the way is blocked, or is still to be found."]
    obstacle: Annotated[str | None, "What blocks it. `go_on` looks for another way."]
    text: str


def here_at(place: Place, naming: Naming) -> Here:
    terrain, names = naming.passages.terrain_of(place.hex), naming.names(place.hex)
    return Here(place.hex, place.toward, place.into_hex, terrain, names, naming.place(place))


def today_of(state: State, weather: DayWeather) -> Today:
    watch, left = watch_at(state.time), 1 - state.time
    text = f"{share(left).replace('a little', 'little')} of the day left" if state.time else "the whole day ahead"
    text = text.replace("half of", "half")
    return Today(state.day, weather.date, WATCHES[watch], left, text, state.mouths, weather, weather.as_seen(watch))


def around(mover: Mover, state: State, naming: Naming) -> list[Neighbour]:
    passages, place, neighbours = mover.passages, place_of(state), []
    for direction, to in compass(passages.layout, state.hex).items():
        options = step_options(mover, place, state.time, to, mover.ways_into(state.hex, to))
        best = options[by := likeliest(options)]
        how = "adrift" if best.letter == ADRIFT else _HOW[by]
        price = f"{duration(best.days)} {how}" if best.days is not None else f"no way, as {best.obstacle}"
        text = (
            f"{direction}: {naming.goal(to)}, {price}." if passages.holds(to) else f"{direction}: {naming.ground(to)}."
        )
        days = {way: option.days for way, option in options.items()}
        prices = best.days, None if best.obstacle else by, days.get("foot"), days.get("boat")
        neighbours.append(
            Neighbour(direction, to, passages.terrain_of(to), naming.names(to), *prices, best.obstacle, text)
        )
    return neighbours


def ahead_of(mover: Mover, state: State, naming: Naming) -> Ahead:
    if not (plan := state.plan):
        return Ahead([], [], Fraction(0), None, "The party has no plan.")
    stretches, bound = planned(mover, state), f"bound for {naming.goal(plan.to)}"
    end = fair_time(state.time, stretches) if plan.hexes else None
    obstacle = first_obstacle(stretches)
    if end is not None:
        bound += f": {count(len(plan.hexes), 'hex')} to go, {duration(end - state.time)} if fair"
    by = list(map(by_of, plan.by))
    days = None if end is None else end - state.time
    return Ahead(list(plan.hexes), by, days, obstacle, sentence(f"{bound}, but {obstacle}" if obstacle else bound))
