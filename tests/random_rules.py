"""Seeded rule sets, and their arithmetic written apart from the service's."""

import random
from fractions import Fraction
from math import ceil

from tests.random_maps import LEGEND, random_map
from tests.support import ask

OWN_LEGEND = LEGEND | {"d": "desert", "t": "tundra", "G": "glass", "F": "fungal_forest"}
LAND = "oahfbmjsdtGF"
PARTIES = [
    [{}],
    [{"speed_inches": 10}],
    [{"speed_inches": 24, "horses": True}],
    [{"speed_inches": 15, "horses": True, "wheeled": True}, {"speed_inches": 9}],
]


def random_rules(seed):
    """A request's `rule_set`, `pace` and `party`, with ground that is quicker than open ground, or impassable."""
    dice = random.Random(f"rules {seed}")
    base = ("articles", "classic", "fifth")[seed % 3]
    terrains = {"glass": {"like": "open", "speed": dice.choice([2, "5/2", 4])}, "fungal_forest": {"like": "forest"}}
    for name in dice.sample(["open", "hills", "forest", "swamp", "mountains", "desert"], 3):
        terrains[name] = {"speed": dice.choice([0, "1/4", "2/5", 1, "5/4", 3])}
    rule_set = {
        "base": base,
        "terrains": terrains,
        "paces": {"forced": {"speed": dice.choice(["3/2", 2]), "rest_days": dice.choice([1, 1, 2])}},
        "weather": {"heavy_rain": dice.choice([1, "1/2", "2/3"])},
    }
    if dice.random() < 0.6:
        rule_set["road"] = {"speed": dice.choice(["1/2", 2, 5])}
    if dice.random() < 0.3:
        rule_set["river"] = {"speed": dice.choice([None, "1/3", 3])}
    pace = dice.choice(["normal", "forced", *["slow", "fast"] * (base == "fifth")])
    return {"rule_set": rule_set, "pace": pace, "party": dice.choice(PARTIES)}


def random_country(seed, width, height, paths):
    """Where quick ground is rare, the best way to it may lead far from the straight line."""
    dice = random.Random(f"country {seed}")
    letters = dice.choice([LAND, LAND + "w", "mjs" * 3 + "G"])
    layout = dice.choice(["even-q", "odd-q", "even-r", "odd-r"])
    hexmap = random_map(seed, width, height, letters, paths, layout)
    return hexmap | {"legend": OWN_LEGEND, "hex_miles": dice.choice([12, 6, 5])}


class Arithmetic:
    """Works in miles a day, from the rule set as the service gives it whole."""

    def __init__(self, rule_set, pace, party, hex_miles):
        self.rules = ask("movement/speeds", rule_set=rule_set)["rule_set"]
        self.pace, self.party, self.hex_miles = pace, party, hex_miles

    def days(self, terrain, road=False, along_river=False, river_crossings=0):
        """For one hex. None if it cannot be entered."""
        each = [
            self._days(member, self.rules["terrains"][terrain], road, along_river, river_crossings)
            for member in self.party
        ]
        return None if None in each else max(each)

    def _days(self, member, row, road, along_river, fords):
        rules, horses, wheeled = self.rules, member.get("horses", False), member.get("wheeled", False)
        miles = rules["day"]["miles"] or 2 * member.get("speed_inches", 12)
        miles -= miles % 6 * rules["day"]["whole_moves"]
        on_bank = along_river and rules["river"]["speed"] is not None
        share = Fraction(rules["road"]["speed"] if road else rules["river"]["speed"] if on_bank else row["speed"])
        if not share or (wheeled and row["wheels_need_road"] and not road):
            return None
        extra = 0 if road else wheeled * row["extra_for_wheels"] + (horses and not on_bank) * row["extra_for_horses"]
        open_miles = self.hex_miles * (1 / share + Fraction(extra, 2)) / self._pace(row, road)
        return (open_miles + 6 * fords * rules["ford"]["moves_with_horses" if horses else "moves"]) / miles

    def _pace(self, row, road):
        speeds = {name: Fraction(pace["speed"]) for name, pace in self.rules["paces"].items()}
        caps = {"normal"} | {each["fastest_pace"] for each in self.rules["terrains"].values()}
        top = max(speeds[name] for name in speeds if name in caps)
        ladder = sorted(speed for name, speed in speeds.items() if name in caps or speed > top)
        if not row["fastest_pace"]:
            return speeds[self.pace]
        rung = ladder.index(speeds[row["fastest_pace"]]) + road * self.rules["road"]["pace_steps"]
        return min(speeds[self.pace], ladder[: rung + 1][-1])

    def with_rests(self, days):
        return days + (ceil(days) - 1) * self.rules["paces"][self.pace]["rest_days"]
