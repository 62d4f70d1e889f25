"""What a seed gave in release 1.0.0, as functions of the running code. `pins.json` holds their results.

To record them again, copy this folder into a checkout of commit 5c901b5 and run `python -m tests.released.cases`.
"""

import json
from functools import partial
from hashlib import sha256
from pathlib import Path

from service.dice import Dice
from service.rules.house import BY_THE_BOOK
from tests.support import ask

HERE = Path(__file__).parent
CAMPAIGN = json.loads((HERE / "campaign-v1.json").read_text("utf-8"))
ROLL_NAMES = """stability encounter wind_direction wind_strength direction_change strength_change hull_damage ship_water
sink wreck hurricane_turns drift exposure save blown_height"""
CLIMATES = ["temperate", "maritime", "continental", "subarctic", "tropical", "desert", "none"]
READINGS = ["season", "conditions", "precipitation", "precipitation_mm", "high_c", "low_c", "high_f", "low_f"]
SHIP, CANOE = {"vessel": "small_sailing_ship", "sailors": 10}, {"vessel": "canoe", "rowers": 3}
LONGBOAT, GALLEY = {"vessel": "longboat", "rowers": 10}, {"vessel": "war_galley", "sailors": 30}


def faces(name):
    dice = Dice("pinned", BY_THE_BOOK.die_sides(), {})
    return " ".join(str(dice.roll(name, day, index)) for day in (1, 2, 9_999) for index in (0, 1, 3, 4, 5, 32, 70))


def _weather_line(day):
    winds = " ".join(f"{watch['wind_from']}{watch['strength']}" for watch in day["watches"])
    return f"{day['day']}: {winds} {' '.join(str(day[name]) for name in READINGS)}"


def weather(**request):
    """The first days in full, and a digest of two years."""
    lines = list(map(_weather_line, ask("weather", seed="pinned", days=730, **request)["days"]))
    return [*lines[:3], sha256("\n".join(lines).encode()).hexdigest()]


def storm(**request):
    reply = ask("sailing/storm", seed="pinned", **request)
    return [reply["hull_damage"], reply["drift"], " ".join(f"{roll['name']}={roll['face']}" for roll in reply["rolls"])]


def _journey_line(day):
    storms = [(storm["watch"], storm["hull_damage"], storm["shipped_water"]) for storm in day["storms"]]
    dice = f"encounter {day['encounter_rolls']}, stability {day['stability_roll']}, storms {storms}"
    return f"{day['day']}: {day['miles']:.4f} miles, {dice}, hull {day['hull_damage']}, sheltered {day['sheltered']}"


def journey(**request):
    reply = ask("journeys", **{"seed": "pinned"} | request)
    return [reply["outcome"], reply["days_taken"], reply["drift"], *map(_journey_line, reply["log"])]


def forecast(**request):
    reply = ask("forecasts", seed="pinned", trials=2_000, **request)
    return [reply["outcomes"], reply["arrival_days"]]


def stored_journey():
    stored = CAMPAIGN["journey"]
    party = {name: CAMPAIGN[name] for name in ("seed", "party", "boat", "house_rules", "encounters")}
    return journey(legs=stored["legs"], resume=stored["resume"], weather=CAMPAIGN["sky"], **party)


def stored_map():
    route = ask("routes", map=CAMPAIGN["map"], to="Saltmouth", **{"from": "Highwatch"})
    return [route["days"], route["hexes"]]


def _sea(*headings, hexes=40):
    return [{"water": "sea", "heading": heading, "hexes": hexes} for heading in headings]


def _forced(**strengths):
    return {"overrides": [{"day": int(day[3:]), "strength": strength} for day, strength in strengths.items()]}


_LAND = [{"terrain": "forest", "hexes": 5}, {"terrain": "hills", "river_crossings": 1, "hexes": 3}, {"road": True}]
_RIVER = [{"water": "downriver", "hexes": 14}, {"terrain": "open"}, {"water": "upriver", "hexes": 9}, {"water": "lake"}]
_WAGON = [{"speed_inches": 9}, {"speed_inches": 15, "horses": True, "wheeled": True}]
CASES = {
    **{f"faces of {name}": partial(faces, name) for name in ROLL_NAMES.split()},
    **{f"{climate} weather": partial(weather, climate=climate) for climate in CLIMATES},
    "weather of a place": partial(weather, region="sind_coast", place="Jahore", day=40_000),
    "weather in the south": partial(weather, region="sea_of_dread", hemisphere="south", year_length=336),
    "weather of a fixed season": partial(weather, season="autumn", house_rules={"wind_change_die": "d8"}),
    "forced weather": partial(weather, overrides=[{"day": 2, "precipitation": "heavy_snow"}, {"day": 9, "high_c": 30}]),
    "a gale": partial(storm, boat=SHIP, strength=11, hours=9),
    "a hurricane": partial(storm, boat=SHIP, strength=12, land_in_path=True, exposed=[{"save": 19}, {"save": 15}]),
    "by land": partial(journey, legs=_LAND, party=_WAGON, encounters={"checks": 3, "in_10": 2}),
    "by land, losing moves": partial(journey, legs=_LAND, house_rules={"unfinished_hex": "lose"}),
    "by river": partial(journey, legs=_RIVER, boat=CANOE, day=150, weather={"climate": "tropical"}),
    "by river, pressing on": partial(journey, legs=_RIVER, boat=LONGBOAT, day=101, foul_weather="press_on"),
    "by sea": partial(journey, legs=_sea("N", "E", 200), boat=SHIP, weather={"region": "known_world_coast"}),
    "by sea, in gales": partial(journey, legs=_sea("W"), boat=SHIP, weather=_forced(day2=11, day5=10, day8=11)),
    "by sea, into a hurricane": partial(journey, legs=_sea("W"), boat=SHIP, weather=_forced(day3=12)),
    "by sea in a longboat": partial(journey, legs=_sea("S"), boat=LONGBOAT, foul_weather="press_on"),
    "odds at sea": partial(forecast, legs=_sea("N", 200), boat=GALLEY, weather={"region": "sind_coast"}),
    "odds on a river": partial(forecast, legs=_RIVER, boat=CANOE, foul_weather="press_on"),
    "a stored journey": stored_journey,
    "a stored map": stored_map,
}

if __name__ == "__main__":
    (HERE / "pins.json").write_text(json.dumps({name: case() for name, case in CASES.items()}, indent=1) + "\n")
