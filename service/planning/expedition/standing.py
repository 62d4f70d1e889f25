"""Where things stand: here, today and ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.hexmap import Note
from service.maps.passages import BRIDGE, RIVER, Passages
from service.planning.expedition.naming import Naming
from service.rules.wind import WATCHES
from service.travel.boat_news import boats_left, from_the_start
from service.travel.day import watch_at
from service.travel.events import BoatsMoved, Events
from service.travel.fair import fair_days
from service.travel.setting import Setting
from service.travel.state import ZERO, By, Moorings, State
from service.travel.steps import MapCourse, by_of
from service.travel.stretch import How, Stage, first_obstacle
from service.weather.report import DayWeather
from service.words import count, sentence, share, time_of_day


@dataclass
class Here:
    """Where the party truly is."""

    hex: Hex
    toward: Hex | None
    into_hex: Fraction
    terrain: str
    names: Annotated[list[str], "Of `hex`, secret or not."]
    notes: Annotated[list[Note], "Of `hex`."]
    text: str


@dataclass
class Sight:
    """What the players saw, at the hex where they believe it lies."""

    hex: Hex
    terrain: str


@dataclass
class PlayersHere:
    """Where the players believe that the party is. It is the truth unless they are lost."""

    hex: Hex
    toward: Hex | None
    into_hex: Fraction
    text: str
    sights: Annotated[
        list[Sight], "With `seen`: the hexes of it to draw with this terrain, and with nothing else of the map's."
    ]


@dataclass
class Today:
    """The present day."""

    day: int
    date: str
    watch: Annotated[str, "The present one."]
    time_of_day: Annotated[str, "Such as `dawn` or `mid-morning`."]
    time_left: Annotated[Fraction, "The part of the day that is left."]
    time_left_text: str
    people: Annotated[int, "The head count. Each eats a ration at nightfall."]
    food_days: Annotated[int | None, "The whole days that the rations last; null if they are not counted."]
    rest_text: Annotated[str | None, "That a rest is due, or that a forced march has earned one."]
    weather: DayWeather
    players_weather: Annotated[str, "With nothing later than the present watch."]


@dataclass
class Ahead:
    """The rest of the plan, as the party believes it, if nobody gets lost."""

    hexes: list[Hex]
    by: list[By]
    how: list[How]
    days: Annotated[Fraction | None, "In fair weather. Null if the way is blocked, or is still to be found."]
    days_text: str | None
    leaves: Annotated[list[str], "The boats that it will leave behind: where, and with what aboard."]
    obstacle: Annotated[str | None, "What blocks it. `go_on` looks for another way."]
    resting_until: Annotated[int | None, "The dawn on which a rest that was cut short ends."]
    pending: Annotated[str | None, "The rest or `spend` that `go_on` will finish, unless it has `end_rest`."]
    text: str


@dataclass
class PlannedWay:
    """A plan, rehearsed from where the party believes it is."""

    stages: list[Stage]
    days: Fraction | None
    how: list[How]
    boats_moved: Sequence[BoatsMoved]
    moorings: Moorings
    """At its end."""


def planned_way(course: MapCourse, state: State) -> PlannedWay:
    if not (plan := state.plan):
        return PlannedWay([], ZERO, [], (), state.moorings)
    believed, events = state.as_believed(), Events()
    end = believed.copy()
    stages = course.rehearse(end, plan.hexes, plan.by, events) if plan.hexes else []
    how: list[How] = []
    for stretch, hexes, begun, _ in stages:
        if stretch.kind == "onward" or (stretch.kind == "back" and plan.hexes[0] == believed.hex):
            how += [stretch.how] * (1 if begun else int(hexes))
    how += map(by_of, plan.by[len(how) :])  # those beyond an obstacle
    moves = from_the_start(believed, events.boats_moved) if stages else []
    return PlannedWay(stages, fair_days(believed, stages) if plan.hexes else None, how, moves, end.moorings)


def here_at(course: MapCourse, state: State, naming: Naming) -> Here:
    passages, at = course.passages, state.hex
    terrain, notes = passages.terrain_of(at), passages.atlas.notes_at(at)
    return Here(at, state.toward, state.into_hex, terrain, naming.names(at), notes, naming.place(state))


def _has_a_path(passages: Passages, at: Hex) -> bool:
    return bool(passages.has(at, RIVER | BRIDGE) or passages.sides[passages.cell(*at)].any())


def players_here(passages: Passages, state: State, players: Naming, with_sights: bool) -> PlayersHere:
    believed, sights = state.as_believed(), sorted(players.sights.items()) if with_sights else []

    def is_as_on_the_map(at: Hex, terrain: str) -> bool:
        is_like, has_a_path = passages.terrain_of(at) == terrain, _has_a_path(passages, at)
        if at not in players.truly_seen:  # a lost party cannot have seen a road or a river there
            return is_like and not has_a_path
        is_underfoot = at in (believed.hex, believed.toward)
        return is_like or bool(players.names(at)) or (has_a_path and not is_underfoot)

    unlike = [Sight(at, terrain) for at, terrain in sights if not is_as_on_the_map(at, terrain)]
    return PlayersHere(believed.hex, believed.toward, state.into_hex, players.place(state), unlike)


def _rest_text(state: State, setting: Setting) -> str | None:
    if state.rest_owed:
        days = "today" if state.must_rest else "tomorrow"
        more = f", for {count(state.rest_owed, 'day')}" if state.rest_owed > 1 else ""
        return f"After the forced march the party must rest {'from ' * bool(more)}{days}{more}."
    if setting.rule_set.rest_is_due(state.days_marched):
        return f"After {count(state.days_marched, 'day')} on the march, a day's rest is due."
    return None


def today_of(state: State, setting: Setting, weather: DayWeather) -> Today:
    watch, left = watch_at(state.time), 1 - state.time
    part = {"a little": "little of", "half": "half"}.get(share(left % 1)) or f"{share(left % 1)} of"
    return Today(
        day=state.day,
        date=weather.date,
        watch=WATCHES[watch],
        time_of_day=time_of_day(state.time) if state.time else WATCHES[0],
        time_left=left,
        time_left_text=f"{part} the day left" if state.time else "the whole day ahead",
        people=state.mouths,
        food_days=state.rations // state.mouths if state.rations is not None and state.mouths else None,
        rest_text=_rest_text(state, setting),
        weather=weather,
        players_weather=weather.as_seen(watch, direction=state.has_sails),
    )


def _pending(state: State, setting: Setting) -> str | None:
    if state.rest_until:
        return f"The party is resting until dawn on {setting.weather.spoken_date(state.rest_until, state.day)}."
    if state.spend_left:
        return (
            f"The party has {setting.duration(state.spend_left)} still to spend{f' {state.doing}' * bool(state.doing)}."
        )
    return None


def ahead_of(course: MapCourse, state: State, naming: Naming) -> Ahead:
    plan, way, setting = state.plan, planned_way(course, state), course.setting
    obstacle, pending = first_obstacle(way.stages), _pending(state, setting)
    days_text = setting.duration(way.days) if plan and way.days is not None else None
    text = f"bound for {naming.goal(plan.to)}" if plan else "the party has no plan"
    if plan and days_text:
        text += f": {count(len(plan.hexes), 'hex')} to go, {days_text} if fair"
    return Ahead(
        hexes=list(plan.hexes) if plan else [],
        by=list(map(by_of, plan.by)) if plan else [],
        how=way.how,
        days=way.days,
        days_text=days_text,
        leaves=boats_left(way.boats_moved, course.prices.fleet, naming.name, "will be"),
        obstacle=obstacle,
        resting_until=state.rest_until,
        pending=pending,
        text=sentence(f"{text}, but {obstacle}" if obstacle else text),
    )
