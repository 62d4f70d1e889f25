"""The quickest way between places on a map, as an answer with legs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from service.exact import Fraction
from service.limits import LIMITS
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import Atlas, HexMap
from service.maps.passages import Passages
from service.planning.route.leads import Lead
from service.planning.route.legs import Camp, afloat_and_carried, camps_of, goings_of, legs_of, prices_of, sums_of
from service.planning.route.ways import NoWay, find_way, open_sea_warning, ways_to_try
from service.rules.answer import Guarded, Step, Told
from service.travel.boat_news import boat_news
from service.travel.mobility import Leg, Mobility
from service.travel.mover import Mover
from service.travel.trip import Travellers
from service.words import count, series

_MOST_SUMS_ON_A_CARD = 7


@dataclass(frozen=True, kw_only=True)
class RouteAsked(Travellers):
    map: HexMap
    start: str | Hex
    to: str | Hex
    via: Sequence[str | Hex] = ()
    open_sea: bool = False


class Stops:
    """A route's stops, from the start. The players know the names that were asked for, and the start's."""

    def __init__(self, asked: RouteAsked) -> None:
        self.atlas = atlas = Atlas(asked.map)
        places = {"/from": asked.start, **{f"/via/{i}": place for i, place in enumerate(asked.via)}, "/to": asked.to}
        self.hexes = [atlas.locate(place, pointer) for pointer, place in places.items()]
        self.labels = {(column, row): name for name, (column, row) in reversed(list(asked.map.labels.items()))}
        self._meant = [atlas.name_meant(place, pointer) for pointer, place in places.items()]
        self._meant[0] = self._meant[0] or self.labels.get(self.hexes[0])
        self.revealed = list(filter(None, self._meant))

    def name(self, at: Hex, for_players: bool) -> str:
        meant = next((name for name, stop in zip(self._meant, self.hexes, strict=True) if name and stop == at), None)
        return meant or (None if for_players else self.labels.get(at)) or hex_name(at)


@dataclass
class Route(Guarded):
    """The quickest way, if there is one."""

    found: bool
    days: Annotated[Fraction | None, "In fair weather inland, and at the mean speed at sea."]
    miles: int | Fraction | None
    hexes: Annotated[list[Hex], "Every hex in order, the start included."]
    legs: Annotated[list[Leg], "Ready for journeys and forecasts."]
    camps: Annotated[list[Camp], "The first 1,000 nights."]
    obstacle: Annotated[Hex | None, "With no route: a hex that is in the way."]
    _stops: Stops = field(kw_only=True)


def _boat_steps(fleet: Mobility) -> list[Step]:
    if not fleet.boats:
        return []
    boats = "boat" if len(fleet.boats) == 1 else "boats"
    fate = f"leaves its {boats} in the first hex of land" if fleet.why_not_carried else f"carries its {boats}"
    why = fleet.why_not_carried or fleet.portages[0].summary
    return [*fleet.steps(), Step("mooring", f"Ashore the party {fate}. {why}")]


def find_route(asked: RouteAsked) -> Route:
    """The quickest route through the waypoints; of equally quick ones, the straightest."""
    stops, state = Stops(asked), asked.state()
    state.hex = stops.hexes[0]
    mover = Mover(Passages(stops.atlas), asked, state, may_drift=False)
    ways = ways_to_try(state, mover, asked.open_sea)
    if isinstance(found := find_way(mover, state, stops.hexes[1:], ways, "/via"), NoWay):
        return _no_route(found, stops, mover.fleet)
    return _route(found, stops, open_sea_warning(found, ways))


def _no_route(why: NoWay, stops: Stops, fleet: Mobility) -> Route:
    goal = stops.hexes[why.stop + 1]
    return Route(
        f"There is no way to {stops.name(goal, False)}: {why.text}.",
        [*_boat_steps(fleet), why.step],
        found=False,
        days=None,
        miles=None,
        hexes=[],
        legs=[],
        camps=[],
        obstacle=why.obstacle,
        _stops=stops,
        _lines=lambda: [why.step.text],
        _for_players=lambda: Told(f"There is no way to {stops.name(goal, True)} that the party knows of."),
    )


def _route(lead: Lead, stops: Stops, warnings: list[str]) -> Route:
    goings, fleet = goings_of(lead.stretches), lead.mover.fleet
    legs, sums = legs_of(goings, lead.hexes, stops.labels, bool(fleet.boats)), sums_of(goings)
    if fleet.house.unfinished_hex == "lose":
        text = f"Waiting for dawn adds {count(lead.time - sum(going.days or 0 for going in goings), 'day')}."
        sums.append(fleet.house.step("unfinished_hex", "bank-progress", text))
    miles, (afloat, carried) = len(goings) * stops.atlas.source.hex_miles, afloat_and_carried(goings)
    facts = f"{count(len(goings), 'hex')} ({count(miles, 'mile')})"
    if afloat:
        facts += f", {afloat:,} of them afloat"
    if carried:
        facts += f", and {carried:,} carrying the boat"
    if len(legs) > LIMITS.legs:
        facts += f"; play its {len(legs):,} legs {LIMITS.legs:,} at a time"

    def verdict(for_players: bool) -> str:
        name = partial(stops.name, for_players=for_players)
        start, *via, goal = map(name, stops.hexes)
        way = f"{start} to {goal} by way of {series(via)}" if via else f"{start} to {goal}"
        news = boat_news(lead.start, lead.stretches, fleet, name)
        return " ".join(
            [f"{way} takes {count(lead.time, 'day')}: {facts}.", *warnings, *news.left, *news.fetched, *news.unfit]
        )

    lines = [step.text for step in sums]
    if (more := len(lines) - _MOST_SUMS_ON_A_CARD) > 1:
        lines[_MOST_SUMS_ON_A_CARD:] = [f"And {count(more, 'kind', 'more')} of going."]
    return Route(
        verdict(for_players=False),
        [*_boat_steps(fleet), *prices_of(goings), *sums],
        found=True,
        days=lead.time,
        miles=miles,
        hexes=[stops.hexes[0], *lead.hexes],
        legs=legs,
        camps=camps_of(goings),
        obstacle=None,
        _stops=stops,
        _lines=lambda: lines,
        _for_players=lambda: Told(verdict(for_players=True)),
    )
