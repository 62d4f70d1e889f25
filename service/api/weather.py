"""The weather, and the sky that journeys and routes share with it."""

from typing import Any, get_args

from service.api.calculation import Calculation
from service.api.common import RollingRequest, direction, strength
from service.api.fields import Either, Flag, Items, Measure, Name, Part, Text, Whole, is_a
from service.api.shape import Shape, Sources, fault
from service.dice import Dice
from service.rules.house import BY_THE_BOOK, HouseRules
from service.rules.wind import REGIONS
from service.weather.climate import CLIMATES, HEAVY_MM, MOST_PERSISTENCE, SEASONS, Climate, Hemisphere, exceeds
from service.weather.report import WeatherReport, weather_report
from service.weather.sky import PRECIPITATIONS, Override, Sky


def day(description: str, **options: Any) -> Whole:
    return Whole(1, "last_day", description, **options)


def _curve(least: float, most: float, **options: Any) -> Items:
    return Items(Measure(least, most), 24, least=1, **options)


class ClimateInput(Shape):
    """A climate of your own, as `/v1/climates` shows them and `hexfarer fit-climate` prints them.

    Each list splits the northern year evenly from 1 January: 12 values are months, and one is the whole year.
    """

    sources = (Climate,)
    wet_days = _curve(0, 1, required=True)
    heavy_days = _curve(0, 1, required=True)
    high_c = _curve(-100, 100, required=True)
    low_c = _curve(-100, 100, required=True)
    spread_c = _curve(0, 15)
    rain_cools_c = _curve(-15, 15)
    heavy_mm = Measure(HEAVY_MM, 200)
    wet_persistence = Measure(0, MOST_PERSISTENCE)
    warm_persistence = Measure(0, MOST_PERSISTENCE)

    def check(self, loaded: dict[str, Any]) -> None:
        for lower, upper, why in (
            ("heavy_days", "wet_days", "every heavy day is a wet day"),
            ("low_c", "high_c", "a low cannot be above its high"),
        ):
            if exceeds(loaded[lower], loaded[upper]):
                raise fault(lower, f"This rises above {upper} at some time of the year, but {why}.")


class OverrideInput(Shape):
    """Weather that the game master forces."""

    sources = (Override,)
    day = day("Without it, every day.")
    strength = strength()
    wind_from = direction("Like `strength`, it holds all day.")
    precipitation = Name(
        PRECIPITATIONS, "Forced snow or rain moves the day's temperature to suit, unless that is forced."
    )
    high_c = Measure(-100, 100)


class SkyInput(Shape):
    """Where and when the weather is."""

    sources: Sources = (Sky,)
    region = Name(REGIONS, "Sets the prevailing wind and hurricanes. Each region has weather of its own.")
    place = Text("Any name. Each place has weather of its own under one seed.")
    prevailing_wind = direction("Where the dawn wind blows from. It replaces the region's.")
    hurricanes = Flag("Whether the wind can reach 12. It replaces the region's.")
    climate = Either(is_a(dict), Part(ClimateInput), Name([*CLIMATES, "none"]), "`none` gives wind alone.")
    season = Name(SEASONS, "Fixes the season, which otherwise follows the day.", {"fall": "autumn"})
    year_length = Whole(1, 10_000, "In days. Day 1 is 1 January: midwinter in the north.")
    hemisphere = Name(get_args(Hemisphere), aliases={"northern": "north", "southern": "south"})
    overrides = Items(Part(OverrideInput), "overrides")


def weather(
    dice: Dice, day: int = 1, days: int = 1, house_rules: HouseRules = BY_THE_BOOK, **sky: Any
) -> WeatherReport:
    """Wind in three watches, rain and temperature. A day asked for alone equals that day in any range."""
    return weather_report(dice, Sky(**sky), day, days, house_rules)


class WeatherRequest(RollingRequest, SkyInput):
    """Which days, under which sky."""

    sources = (Sky, weather)
    day = day("The first day, counted from the start of the campaign's first year.")
    days = Whole(1, "weather_days")


ENDPOINTS = [
    Calculation(
        "/v1/weather",
        "weather",
        "Weather",
        weather,
        WeatherRequest(),
        {"seed": "karameikos", "day": 100, "days": 3, "region": "known_world_coast", "climate": "maritime"},
        slow=True,
    )
]
