"""The wind dial: a vessel, the wind's arrow, and miles a day on each heading."""

from math import cos, radians, sin

from service.render.svg import draw
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.loading import load_boat
from service.rules.sailing import best_run, point_of_sail
from service.rules.vessels import VESSELS, Boat, Vessel
from service.rules.wind import DIRECTIONS, POINT_DEGREES, WINDS, Direction, bearing
from service.words import figure

_RADIUS = 112


def wind_dial(
    vessel: Vessel = VESSELS["small_sailing_ship"],
    heading: int = 0,
    wind_from: Direction = "W",
    strength: int = 4,
    house_rules: HouseRules = BY_THE_BOOK,
) -> str:
    """The vessel has its full crew and no cargo."""
    crewed = load_boat(Boat(vessel, vessel.benches, vessel.min_sailors), house_rules).choices()
    wind = DIRECTIONS.index(wind_from)

    def miles(degrees: int) -> float:
        return round(float(best_run(crewed, strength, point_of_sail(degrees, wind), False, house_rules)[0]), 1)

    runs = {point * POINT_DEGREES: miles(point * POINT_DEGREES) for point in range(len(DIRECTIONS))}
    best = max(runs.values()) if len(set(runs.values())) > 1 else None
    points = [
        (bearing(to), figure(run), _RADIUS * sin(radians(to)), -_RADIUS * cos(radians(to)), run == best, to == heading)
        for to, run in runs.items()
    ]
    return draw(
        "dial",
        title=f"{str(vessel).capitalize()}: miles a day",
        wind=f"{WINDS[strength].name.capitalize()} ({strength})" + (f" from the {wind_from}" if strength else ""),
        course=f"Heading {bearing(heading)}: {figure(miles(heading))} miles",
        points=points,
        heading=heading,
        wind_degrees=wind * POINT_DEGREES if strength else None,
    )
