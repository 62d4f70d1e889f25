"""Routes across a map."""

from typing import Any

from service.api.calculation import Calculation
from service.api.endpoint import Fields
from service.api.fields import (
    Flag,
    Items,
    Part,
)
from service.api.hexmap import VALLEY, MapInput, place
from service.api.journeys import TravelRequest
from service.planning.route import Errand, Route, find_route
from service.render.route_map import route_map


class RouteRequest(TravelRequest):
    """A map, two places on it, and who travels."""

    sources = (Errand,)
    map = Part(MapInput, required=True)
    start = place(data_key="from", required=True)
    to = place(required=True)
    via = Items(place(), "waypoints", "Places to pass through, in order.")
    picture = Flag("Adds the map around the route as `svg`.")

    def build(self, loaded: dict[str, Any]) -> dict[str, Any]:
        asked: Fields = {name: loaded.pop(name) for name in ("chat", "picture") if name in loaded}
        return {"errand": Errand(**loaded), **asked}


def route(errand: Errand) -> Route:
    """The quickest way for this party over roads, fords, rivers, lakes and sea; or what is in the way."""
    return find_route(errand)


ENDPOINTS = [
    Calculation(
        "/v1/routes",
        "find_route",
        "Route",
        route,
        RouteRequest(),
        {"map": VALLEY, "from": "Threshold", "to": "Highforge", "party": [{"speed_inches": 9}]},
        body_limit="map_body_bytes",
        slow=True,
        picture=lambda fields, answer: route_map(fields["errand"], answer),
    ),
]
