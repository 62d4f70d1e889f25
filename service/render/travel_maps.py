"""Routes, expeditions and reach as scenes on their maps. The players' hold only what they have seen."""

from dataclasses import replace
from math import ceil

from service.planning.expedition.expedition import Expedition, View
from service.planning.expedition.reach import Reach
from service.planning.route.route import Route
from service.render.map_picture import map_picture
from service.render.scene import Scene, Spot
from service.rules.rivers import WaterLeg
from service.travel.state import boat_names
from service.travel.trail import seen_from


def route_map(route: Route, for_players: bool) -> str:
    stops, hexes = route._stops, route.hexes
    scene = Scene(
        stops.atlas,
        route.summary,
        secrets=True,
        path=hexes,
        by_boat=[isinstance(leg, WaterLeg) for leg in route.legs for _ in range(leg.hexes)],
        camps=[(camp.night, Spot(hexes[camp.step], hexes[camp.step + 1], camp.into_next)) for camp in route.camps],
        stops=stops.hexes,
        blocked=route.obstacle,
    )
    if for_players:
        secret = stops.atlas.secret_hexes - {stops.hexes[0]}
        seen = seen_from(hexes or stops.hexes[:1], stops.atlas.layout, secret) - secret
        title = route.for_players().summary
        scene = replace(scene, title=title, secrets=False, only_hexes=seen, only_names=stops.revealed, blocked=None)
    return map_picture(scene)


def _party_scene(view: View, title: str, for_players: bool) -> Scene:
    state = view.state
    boats = [(name, boat.hex) for name, boat in zip(boat_names(state.boats), state.boats, strict=True) if boat.hex]
    scene = Scene(
        view.atlas, title, party=Spot(state.hex, state.toward, state.into_hex), boats=boats, secrets=not for_players
    )
    return replace(scene, only_hexes=view.players.seen, only_names=state.revealed) if for_players else scene


def expedition_map(answer: Expedition, for_players: bool) -> str:
    """The way that this order went, and for the game master the rest of the plan."""
    played, ahead = answer._played, answer.ahead
    afloat = [stretch.end.by == "boat" for stretch in played.stretches if stretch.kind == "onward"]
    path, by_boat = list(played.walked), (afloat + [True] * len(played.walked))[: len(played.walked) - 1]
    if not for_players:
        path, by_boat = path + ahead.hexes, by_boat + [by == "boat" for by in ahead.by]
    nights = [place for day, place in played.days if not day.state.time][: -1 if not played.state.time else None]
    camps = [(night, Spot(place.hex, place.toward, place.into_hex)) for night, place in enumerate(nights, 1)]
    scene = _party_scene(answer._view, answer.players_summary if for_players else answer.summary, for_players)
    return map_picture(replace(scene, path=path, by_boat=by_boat, camps=camps))


def reach_map(answer: Reach, for_players: bool) -> str:
    scene = _party_scene(answer._view, (answer.for_players() if for_players else answer).summary, for_players)
    return map_picture(replace(scene, reach={each.hex: max(1, ceil(each.days)) for each in answer.hexes}))
