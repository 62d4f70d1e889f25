"""The lines of an expedition's two cards, below the summary."""

from collections.abc import Sequence
from dataclasses import replace

from service.planning.expedition.hex_key import Passed, masters_notes
from service.planning.expedition.standing import Today
from service.rules.wind import WATCHES, WINDS
from service.travel.day import watch_at
from service.travel.state import State
from service.weather.answer import moon_lines
from service.words import count, left_out, sentence

_MOST_NOTE_LINES, _A_BRISK_WIND = 6, 7


def masters_weather(state: State, today: Today) -> str:
    """The wind now, the whole day's rain and warmth, and any worse wind to come."""
    weather, watch = today.weather, watch_at(state.time)
    now = weather.watches[watch]
    text = replace(weather, watches=[now] * len(WATCHES)).as_seen(len(WATCHES) - 1, direction=state.has_sails)
    worst = max(weather.watches[watch:], key=lambda each: each.strength)
    if worst.strength > now.strength and worst.strength >= _A_BRISK_WIND:
        return f"{text}; {WINDS[worst.strength].name} by {worst.name}"
    return text


def standing_lines(state: State, today: Today, weather: str) -> list[str]:
    """A moon is told only when it is full or new."""
    facts = [f"{today.date}, {today.time_of_day}", today.time_left_text]
    if state.rations is not None:
        facts.append(f"{count(state.rations, 'ration')} for {count(today.people, 'person')}")
    moons = [moon for moon in today.weather.moons if moon.phase in ("full", "new")][:2]
    return [sentence("; ".join(facts)), sentence(weather), *moon_lines(moons), *filter(None, [today.rest_text])]


def note_lines(passed: Sequence[tuple[Passed, str | None]], summary: str) -> list[str]:
    """The latest that have a note or a secret, less what the summary has said. Each may have its date."""
    worth_a_line = [(each, date) for each, date in passed if each.notes or each.secrets]
    by_hex = [[line for line in masters_notes(*each) if line not in summary] for each in worth_a_line]
    while len(by_hex) > 1 and sum(map(len, by_hex)) > _MOST_NOTE_LINES:
        del by_hex[0]
    lines = [line for lines in by_hex for line in lines]
    earlier, more = len(worth_a_line) - len(by_hex), len(lines) - _MOST_NOTE_LINES
    return [*left_out(earlier, "hex"), *lines[:_MOST_NOTE_LINES], *left_out(more, "note", "more")]
