"""The steps that a party might take from where it stands."""

from dataclasses import dataclass
from typing import Annotated, Literal

from service.exact import Fraction
from service.maps.grid import Hex, Layout
from service.maps.passages import DOWNRIVER, LAKE_TO_PORT, ROAD, SEA_TO_PORT, UPRIVER
from service.planning.expedition.naming import Naming
from service.rules.wind import nearest_point
from service.travel.boat_news import leaves_cargo
from service.travel.events import Events
from service.travel.fair import fair_days
from service.travel.state import ZERO, By, State
from service.travel.steps import ADRIFT, BY_BOAT, LEAVING_BOATS, ON_FOOT, MapCourse, by_of
from service.travel.stretch import How, first_obstacle
from service.words import durations, packed

_HOW: dict[How, str] = {"foot": "on foot", "carrying": "carrying the boats", "boat": "by boat", "adrift": "adrift"}


@dataclass
class StepChoice:
    letter: str
    how: How
    days: Fraction | None
    obstacle: str | None
    leaves_boats: bool
    leaves_cargo: bool

    @property
    def manner(self) -> str:
        return "leaving the boats" if self.leaves_boats else _HOW[self.how]


@dataclass
class Neighbour:
    """A step that the party might take, in fair weather. It includes any ford, turning back or forced rest."""

    direction: str
    hex: Annotated[Hex, "The true one. Order a lost party's step by its `direction`."]
    terrain: str
    names: list[str]
    road: bool
    river: Literal["upriver", "downriver"] | None
    days: Annotated[Fraction | None, "Of a step with no `by`. Null if there is an obstacle."]
    by: By | None
    foot_days: Fraction | None
    boat_days: Fraction | None
    manner: Annotated[str, "Such as `by boat`, `carrying the boats` or `leaving the boats`."]
    days_text: str | None
    foot_text: str | None
    boat_text: str | None
    obstacle: str | None
    text: str


def compass(layout: Layout, at: Hex) -> dict[str, Hex]:
    """A hex's neighbours by direction, clockwise from the north."""
    by_heading = sorted((layout.heading(side), to) for side, to in enumerate(layout.neighbours(at)))
    return {nearest_point(heading): to for heading, to in by_heading}


def _ways_into(course: MapCourse, state: State, to: Hex) -> list[By]:
    """Those that the ground allows, whoever travels."""
    passages = course.passages
    if passages.is_water(to):
        return ["boat"]
    afloat = to != state.hex and passages.code(state.hex, to) & (UPRIVER | DOWNRIVER | LAKE_TO_PORT | SEA_TO_PORT)
    return ["boat", "foot"] if afloat else ["foot"]


def _letter(course: MapCourse, state: State, by: By, leave_boats: bool) -> str:
    """A step by boat takes up those that wait here, if the party has none with it."""
    if by == "foot":
        return LEAVING_BOATS if leave_boats else ON_FOOT
    if state.hex in state.moorings and not state.boats_with_party:
        return BY_BOAT.upper()
    return ADRIFT if course.afloat(state).adrift else BY_BOAT


def step_choices(
    course: MapCourse, state: State, to: Hex, only: By | None = None, leave_boats: bool = False
) -> list[StepChoice]:
    choices = []
    for by in [only] if only else _ways_into(course, state, to):
        letter = _letter(course, state, by, leave_boats)
        stages = course.rehearse_step(end := state.copy(), to, letter, Events())
        choice = StepChoice(
            letter=letter,
            how=stages[-1].stretch.how if stages else by,
            days=fair_days(state, stages) if stages else ZERO,
            obstacle=first_obstacle(stages),
            leaves_boats=any(end.moorings[number] not in (None, to) for number in state.boats_at_hand),
            leaves_cargo=leaves_cargo(state, end.moorings, to),
        )
        choices.append(choice)
    return choices


def likeliest(choices: list[StepChoice]) -> StepChoice:
    """That which keeps the cargo, or else the quicker. If neither is possible, the last, whose obstacle tells more."""
    possible = [choice for choice in choices if choice.days is not None]
    return min(possible, key=lambda choice: (choice.leaves_cargo, choice.days or 0)) if possible else choices[-1]


def _ways_there(code: int) -> str:
    ways = {ROAD: "by road", UPRIVER: "upriver", DOWNRIVER: "downriver"}
    return "".join(f", {words}" for bit, words in ways.items() if code & bit)


def around(course: MapCourse, state: State, naming: Naming) -> list[Neighbour]:
    passages, exits = course.passages, compass(course.passages.layout, state.hex)
    choices = {to: step_choices(course, state, to) for to in exits.values()}
    all_days = list({choice.days for each in choices.values() for choice in each if choice.days is not None})
    said = dict(zip(all_days, durations(all_days, course.setting.rule_set.travel_hours), strict=True))
    neighbours = []
    for direction, to in exits.items():
        best, code = likeliest(choices[to]), passages.code(state.hex, to) if passages.holds(to) else 0
        days = {by_of(choice.letter): choice.days for choice in choices[to] if choice.days is not None}
        price = f"no way, as {best.obstacle}" if best.days is None else f"{said[best.days]} {best.manner}"
        sight = f"{naming.goal(to)}{_ways_there(code)}, {price}" if passages.holds(to) else naming.ground(to)
        neighbour = Neighbour(
            direction=direction,
            hex=to,
            terrain=passages.terrain_of(to),
            names=naming.names(to),
            road=bool(code & ROAD),
            river="upriver" if code & UPRIVER else "downriver" if code & DOWNRIVER else None,
            days=best.days,
            by=None if best.obstacle else by_of(best.letter),
            foot_days=days.get("foot"),
            boat_days=days.get("boat"),
            manner=best.manner,
            days_text=None if best.days is None else said[best.days],
            foot_text=said[days["foot"]] if "foot" in days else None,
            boat_text=said[days["boat"]] if "boat" in days else None,
            obstacle=best.obstacle,
            text=f"{direction}: {sight}.",
        )
        neighbours.append(neighbour)
    return neighbours


def _price(neighbour: Neighbour, has_boats: bool) -> str:
    if not neighbour.days_text:
        return "no way"
    return f"{neighbour.days_text} {neighbour.manner}" if has_boats else neighbour.days_text


def exit_lines(course: MapCourse, state: State, naming: Naming, priced: list[Neighbour] | None = None) -> list[str]:
    """For a card: the exits that exist, with their roads and rivers. The players have them where they believe."""
    passages, lines = course.passages, []
    seeming = state.as_believed() if naming.for_players else state
    believed = compass(passages.layout, seeming.hex)
    prices = {each.direction: _price(each, bool(state.boats_at_hand)) for each in priced or ()}
    for direction, to in compass(passages.layout, state.hex).items():
        taken_for = believed[direction]
        if state.toward and taken_for == seeming.toward:  # they see the ground that they are on, whichever way it lies
            to = state.toward
        if passages.holds(taken_for):  # no character can see that the true hex is off the map
            seen, ways = (to, _ways_there(passages.code(state.hex, to))) if passages.holds(to) else (taken_for, "")
            sight = f"{direction}: {naming.goal(seen, taken_for)}{ways}"
            lines.append(f"{sight}, {prices[direction]}" if priced else sight)
    return packed(lines)
