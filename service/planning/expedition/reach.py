"""Everything within so many days of where the party stands."""

from dataclasses import dataclass, field
from math import ceil, inf
from typing import Annotated

import numpy as np

from service.arrays import Floats
from service.exact import Fraction
from service.maps.grid import Hex
from service.maps.passages import OPEN_SEA, Passages
from service.planning.expedition.expedition import View
from service.planning.expedition.fitting import moved
from service.planning.expedition.naming import Naming
from service.planning.expedition.orders import Situation
from service.planning.route.dijkstra import SLACK
from service.planning.route.leads import Bounds, Lead, setting_out
from service.planning.route.search import Search
from service.planning.route.ways import ways_to_try
from service.planning.route.windows import least_days, window_around
from service.rules.answer import Guarded, Step, Told
from service.words import count, duration, series

_MOST_PLACES_SAID, _MOST_PLACES_ON_A_CARD = 3, 10


@dataclass
class Reached:
    """A hex within reach."""

    hex: Hex
    days: Annotated[float, "From now, in fair weather."]


@dataclass
class ReachedPlace:
    """A named place within reach."""

    name: str
    hex: Hex
    days: float
    secret: bool


@dataclass
class Reach(Guarded):
    """Where a party can get to. Both lists begin with the nearest."""

    hexes: list[Reached]
    places: list[ReachedPlace]
    _view: View = field(kw_only=True)


def _times(window: Passages, start: Lead, way: Bounds, limit: float) -> Floats:
    """The soonest that the party can be in each cell, by the search that routes use."""
    search, times = Search(window, start.mover, way, ()), np.full(window.terrain.size, inf)
    for tree in search.trees(search.fetching([start]), None, limit):
        np.minimum(times, tree.times[: times.size], out=times)
        np.minimum.at(times, tree.network.ford_cells, tree.times[times.size :])
    if back := start.back_in_its_hex():
        times[window.cell(*start.start.hex)] = back.days
    return times


def _within(start: Lead, ways: list[Bounds], days: float) -> list[Reached]:
    passages, limit = start.mover.passages, start.days + days
    window = window_around(passages, [start.start.hex], ceil(days / least_days(start)) + 2)
    times = _times(window, start, ways[0], limit)
    if len(ways) > 1:  # a route takes to the open sea only where the coast leads nowhere, however long it is followed
        across = _times(window, start, ways[1], limit)
        cells = np.flatnonzero((across <= limit + SLACK) & (times > limit + SLACK))
        if (window.marks[cells] & OPEN_SEA == 0).any():
            cells = cells[_times(passages, start, ways[0], inf)[passages.cell(*window.hexes(cells).T)] == inf]
        times[cells] = across[cells]
    cells = np.flatnonzero(times <= limit + SLACK)
    taken = (times[cells] - start.days).round(6)
    order = taken.argsort(kind="stable")
    return list(map(Reached, zip(*window.hexes(cells[order]).T.tolist(), strict=True), taken[order].tolist()))


def _told(days: int | Fraction, hexes: int, places: list[ReachedPlace]) -> tuple[str, list[str]]:
    away = [f"{place.name} in {count(place.days, 'day')}" for place in places if place.days]
    more = [count(len(away) - _MOST_PLACES_SAID, "place", "more")] if len(away) > _MOST_PLACES_SAID else []
    among = f": {series([*away[:_MOST_PLACES_SAID], *more])}" if away else ""
    lines = [f"{text}." for text in away[_MOST_PLACES_SAID:_MOST_PLACES_ON_A_CARD]]
    return f"Within {duration(Fraction(days))} of fair weather you can reach {count(hexes, 'hex')}{among}.", lines


def reach(situation: Situation, days: int | Fraction) -> Reach:
    state, mover = situation.begin()
    start, passages = setting_out(mover, state), mover.passages
    hexes, names = (
        _within(start, ways_to_try(state, mover, situation.open_sea), float(days)),
        passages.atlas.names_by_hex,
    )
    named = [each for each in hexes if each.hex in names] if names else []
    places = [
        ReachedPlace(name, at.hex, at.days, name in situation.map.secrets) for at in named for name in names[at.hex]
    ]
    state = moved(state, start.start, passages, [state.hex])
    players, (summary, lines) = Naming(passages, state), _told(days, len(hexes), places)

    def for_players() -> Told:
        known = [place for place in places if place.name in players.names(place.hex)]
        summary, lines = _told(days, sum(each.hex in players.seen for each in hexes), known)
        return Told(summary.replace(" hex", " known hex", 1), lines)

    text = "Each hex has the days of its own route, by foot and boat: fair weather inland, and the mean speed at sea."
    sums = [*mover.fleet.steps(), Step("fair-weather-routes", text)]
    view = View(passages.atlas, state, players)
    return Reach(summary, sums, hexes, places, _view=view, _lines=lambda: lines, _for_players=for_players)
