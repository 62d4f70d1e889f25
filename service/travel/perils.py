"""What the weather does to boats in a day, and what their crews mend."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count as counting

from service.dice import Dice
from service.rules import storms
from service.rules.answer import Step
from service.rules.repairs import POINTS_A_HAND_A_WATCH
from service.rules.rivers import Condition
from service.rules.stability import stability_check
from service.rules.storms import Battering, Drift, Exposed
from service.rules.wind import HURRICANE, WATCH_HOURS, WATCHES, WINDS, bearing
from service.travel.events import Events, StormWatch
from service.travel.mobility import Mobility
from service.travel.setting import Setting
from service.travel.state import State, boat_names
from service.travel.stretch import Stretch
from service.words import capital, count, percent, sentence, series

_DAMAGE_DICE_A_WATCH, _DICE_A_BOAT = 32, 128
_MOST_BAILING = 1_000_000_000


def first_storm_die(name: str, watch: int, boat: int) -> int:
    """Each boat has its own dice for each watch, so that no roll depends on another having been made."""
    return boat * _DICE_A_BOAT + watch * (_DAMAGE_DICE_A_WATCH if name == "hull_damage" else 1)


def roll_stability(
    state: State, mobility: Mobility, conditions: Sequence[Condition], dice: Dice, events: Events
) -> None:
    """Once a day, for each boat that has a Stability."""
    state.faced = (*state.faced, "stability")
    for number, load in mobility.loads.items():
        if load.stability is None:
            continue
        face = dice.roll("stability", state.day, number)
        check = stability_check(load.stability, conditions, partial(int, face), mobility.house)
        events.stability_rolls += ((number, face),)
        events.note(*(step for step in check.steps if step not in events.steps))
        fate = f"{capital(mobility.names[number])} {'capsizes' if check.capsized else 'stays upright'}"
        roll = f"rolled {face} against Stability {load.stability} ({percent(check.capsize_chance)} to capsize)"
        events.note(Step("capsizing", f"{fate}: {roll}."))
        if check.capsized:
            events.capsized += (number,)
            events.note(Step("after-a-mishap", "It costs the rest of the day. Losses are the game master's call."))


def _storm_dice(dice: Dice, day: int, watch: int, boat: int) -> Callable[[str], int]:
    indexes = {name: counting(first_storm_die(name, watch, boat)) for name in ("hull_damage", "sink", "ship_water")}
    return lambda name: dice.roll(name, day, next(indexes[name]))


def weather_storm(state: State, stretch: Stretch, watch: int, strength: int, dice: Dice, events: Events) -> None:
    """One watch of storm, gale or hurricane. A hurricane leaves its drift in the events."""
    state.faced = (*state.faced, WATCHES[watch])
    mobility, boats = stretch.mobility, list(state.boats)
    turns = storms.HURRICANE_TURNS[dice.roll("hurricane_turns", state.day, watch)] if strength == HURRICANE else 0
    for number in mobility.numbers:
        boat = boats[number]
        hull = boat.hull_left
        faces = _storm_dice(dice, state.day, watch, number)
        harm = storms.batter(faces, boat.vessel, strength, WATCH_HOURS, turns, hull)
        # Water that comes aboard takes as long to heave out as the hull would to mend.
        water = (boat.water or boat.hull_damage) + harm.points if boat.water or harm.shipped_water else 0
        boats[number] = boat.with_harm(boat.hull_damage + harm.points, min(water, _MOST_BAILING))
        storm = StormWatch(WATCHES[watch], strength, harm.points if hull else 0, harm.shipped_water, number)
        _note_storm(storm, harm, mobility.names[number], events)
    state.boats = boats
    if turns:
        events.drift = _drift(stretch, events.sunk, dice, state.day)
        _sweep_the_deck(state, mobility.setting, turns, dice, events)
    if drift := events.drift:
        events.note(Step("hurricane", f"It is carried {drift.miles} miles toward {bearing(drift.heading)}."))


def _note_storm(storm: StormWatch, harm: Battering, name: str, events: Events) -> None:
    events.storms += (storm,)
    fates = [f"takes {count(storm.hull_damage, 'hull point')}"] if storm.hull_damage else []
    if harm.sunk:
        events.sunk += (storm.boat,)
        fates.append("sinks")
    elif harm.shipped_water:
        fates.append("ships water")
    text = f"{WINDS[storm.strength].name} at {storm.watch}: {name} {series(fates or ['ships no water'])}"
    events.note(Step("shipping-water", sentence(text)))


def _drift(stretch: Stretch, sunk: Sequence[int], dice: Dice, day: int) -> Drift | None:
    """Boats keep together, so the shortest of those that are afloat."""
    mobility, heading = stretch.mobility, getattr(stretch.leg, "heading", None) or 0
    if not (afloat := [number for number in mobility.numbers if number not in sunk]):
        return None
    face = dice.roll("drift", day, 0)
    drifts = [storms.drift(mobility.boats[number].vessel, mobility.loads[number], heading, face) for number in afloat]
    return min(drifts, key=lambda drift: drift.miles)


def _sweep_the_deck(state: State, setting: Setting, turns: int, dice: Dice, events: Events) -> None:
    named = [Exposed(member.name) for member in state.party if member.name and member.people]
    call = f"Anyone on deck takes {2 * turns}d3, and saves against Spells or is thrown 1d20 × 10 feet up."
    steps = [Step("blown-away", f"{call} If they are on deck:" if named and setting.exposed is None else call)]
    for number, person in enumerate(named if setting.exposed is None else setting.exposed, 1):
        events.on_deck += (storms.casualty(person, number, turns, partial(dice.roll, day=state.day), steps),)
    events.note(*steps)


def mend(state: State, at_hand: Sequence[int], is_at_sea: bool, watch: int, setting: Setting, events: Events) -> None:
    """The crew has worked all this watch on each boat at hand."""
    boats, work = list(state.boats), setting.repair_crew * POINTS_A_HAND_A_WATCH
    only_bails = is_at_sea and setting.house_rules.repairs == "in_port"
    for number in at_hand:
        boat = boats[number]
        points, bailed = 0 if only_bails else min(work, boat.hull_damage), min(work, boat.water)
        if not (points or bailed):
            continue
        boats[number] = boat.with_harm(boat.hull_damage - points, boat.water - bailed)
        events.mended += ((number, points),)
        jobs = [f"mends {count(points, 'hull point')}"] if points else []
        if bailed and bailed == boat.water:
            jobs.append("gets the water out")
        whose = f" of {boat_names(boats)[number]}" if len(boats) > 1 else ""
        events.note(Step("repair", f"At {WATCHES[watch]} the crew{whose} {series(jobs or ['bails'])}."))
    state.boats = boats


def lose_boats(state: State, numbers: Sequence[int]) -> None:
    """They are gone from the state. Who survives is the game master's call, so the head count stands."""
    state.people = state.mouths
    state.boats = [boat for number, boat in enumerate(state.boats) if number not in numbers]
    state.moorings = tuple(at for number, at in enumerate(state.moorings) if number not in numbers)
