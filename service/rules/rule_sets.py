"""Rule sets: the figures for land, encounters, getting lost and food.

The files in `sets/` are in the form that a request takes: a `base`, and what differs from it. The terrains of
`articles.json` are the one table of terrain, in the order in which a mixed hex takes the later.
"""

import json
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.resources import files
from math import prod
from string import ascii_letters, digits
from typing import Any

from service.errors import InputError, check_limit
from service.exact import Fraction, read_fraction
from service.rules.chances import Chance, Roller, Throw, read_chance, read_throw
from service.words import quoted, spoken, squashed, suggestion

Written = Mapping[str, Any]
"""A rule set, or a part of one, as JSON."""
NORMAL = "normal"
WATERS = ("water", "sea")
LEAST_SHARE, MOST_SHARE = Fraction(1, 100), 10

_SHARE = re.compile(r"\d{1,4}/[1-9]\d{0,3}|\d{0,4}\.?\d{1,9}", re.ASCII)
_RESERVED = {"offmap", "road", "river", "any", "colour", "feature", "bare", "unknown"}
"""These stand beside terrains in a legend, in encounters or in an import."""
_LOOKS = ("letter", "words", "colour", "ink", "art")
_PLAIN_TERRAIN = {
    "like": None,
    "speed": 1,
    "extra_for_horses": 0,
    "extra_for_wheels": 0,
    "wheels_need_road": False,
    "fastest_pace": None,
    "lost": None,
    "forage": None,
    "encounter": None,
}
_PLAIN_PACE = {"speed": 1, "rest_days": 0}


@lru_cache(maxsize=256)
def read_share(written: str | float) -> Fraction:
    """A share of a speed. A long decimal is the fraction that it stands for: 0.3333 is a third."""
    text = written.replace(" ", "") if isinstance(written, str) else f"{written:.9f}"
    share = read_fraction(text) if _SHARE.fullmatch(text) else None
    if share is None or (share and not LEAST_SHARE <= share <= MOST_SHARE):
        span = f"0, or a number or a fraction such as '2/3' from {LEAST_SHARE} to {MOST_SHARE}"
        raise InputError(f"Must be {span}; {quoted(str(written))} is not.")
    return share.limit_denominator(1_000)


@dataclass(frozen=True)
class Pace:
    id: str
    speed: Fraction
    rest_days: int
    """Owed after each day on which the party walks at this pace."""


@dataclass(frozen=True)
class Terrain:
    id: str
    like: str | None
    speed: Fraction
    extra_for_horses: int
    extra_for_wheels: int
    wheels_need_road: bool
    fastest_pace: str | None
    lost: Chance | None
    forage: Chance | None
    encounter: Chance | None
    letter: str
    words: tuple[str, ...]
    colour: str
    ink: str
    art: str

    @property
    def is_water(self) -> bool:
        return self.id in WATERS

    @property
    def name(self) -> str:
        return "lake" if self.id == "water" else spoken(self.id)


def _chance(text: str | None, is_mishap: bool) -> Chance | None:
    return read_chance(text, is_mishap) if text else None


def _terrain(name: str, row: Written) -> Terrain:
    read = {
        "speed": read_share(row["speed"]),
        "lost": _chance(row["lost"], is_mishap=True),
        "forage": _chance(row["forage"], is_mishap=False),
        "encounter": _chance(row["encounter"], is_mishap=True),
        "words": tuple(row["words"]),
    }
    return Terrain(name, **{**row, **read})


class RuleSet:
    """A whole rule set. Speeds are shares of the speed on open ground, and extras are moves."""

    def __init__(self, written: Written) -> None:
        self.written = written
        self.terrains: dict[str, Terrain] = {name: _terrain(name, row) for name, row in written["terrains"].items()}
        paces = [Pace(name, read_share(pace["speed"]), pace["rest_days"]) for name, pace in written["paces"].items()]
        self.paces = {pace.id: pace for pace in sorted(paces, key=lambda pace: pace.speed)}
        """The slowest first."""
        self.unit: str = written["units"]["name"]
        self.units_per_inch = read_fraction(written["units"]["per_inch"]).limit_denominator(1_000)

        day, road, river, ford = (written[part] for part in ("day", "road", "river", "ford"))
        self.miles_per_inch = read_share(day["miles_per_inch"])
        self.miles_a_day: int | None = day["miles"]
        """Everyone's, whatever their speeds."""
        self.whole_moves: bool = day["whole_moves"]
        self.travel_hours: int = day["hours"]
        self.rest_after_days: int | None = day["rest_after_days"]
        self.road_speed = read_share(road["speed"])
        self.road_pace_steps: int = road["pace_steps"]
        self.riverbank_speed = None if river["speed"] is None else read_share(river["speed"])
        self.ford_moves: int = ford["moves"]
        self.ford_moves_with_horses: int = ford["moves_with_horses"]
        self.weather = {condition: read_share(share) for condition, share in written["weather"].items()}

        encounters, foraging = written["encounters"], written["foraging"]
        self.checks: int = encounters["checks"]
        self.night_checks: int = encounters["night_checks"]
        self.encounter = read_chance(encounters["chance"], is_mishap=True)
        self.encounter_yards: Throw | None = encounters["distance_yards"] and read_throw(encounters["distance_yards"])
        self.encounter_by_ground = {name: terrain.encounter for name, terrain in self.terrains.items()}
        self.encounter_by_ground |= {way: _chance(written[way]["encounter"], True) for way in ("road", "river")}
        self.forage_rations = read_throw(foraging["rations"])
        self.forage_adds_survival: bool = foraging["plus_survival"]

    @cached_property
    def own_terrains(self) -> list[str]:
        return [name for name in self.terrains if name not in ARTICLES.terrains]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each terrain, by its name as people type it."""
        return {"lake": "water"} | {squashed(name): name for name in self.terrains}

    @cached_property
    def gets_lost(self) -> bool:
        return any(terrain.lost for terrain in self.terrains.values())

    @cached_property
    def forages(self) -> bool:
        return any(terrain.forage for terrain in self.terrains.values())

    @cached_property
    def weather_matters(self) -> bool:
        """On land."""
        return any(share != 1 for share in self.weather.values())

    def weather_share(self, conditions: Iterable[str]) -> int | Fraction:
        """What a day's conditions leave of the speed on land. Their shares multiply."""
        return prod(self.weather[condition] for condition in conditions)

    def pace_on_a_road(self, fastest: str) -> Pace:
        """A road steps over any pace below the highest cap that is no cap itself. Adding such a pace slows nobody."""
        caps = {NORMAL} | {terrain.fastest_pace for terrain in self.terrains.values() if terrain.fastest_pace}
        top_speed = max(self.paces[name].speed for name in caps)
        ladder = [name for name, pace in self.paces.items() if name in caps or pace.speed > top_speed]
        return self.paces[ladder[min(ladder.index(fastest) + self.road_pace_steps, len(ladder) - 1)]]

    def rest_is_due(self, days_travelled: int) -> bool:
        """After so many days of travel since the last day of rest."""
        return self.rest_after_days is not None and days_travelled >= self.rest_after_days

    def foraged(self, survival: int, roller: Roller) -> int:
        """The rations that foraging finds, when it finds any."""
        bonus = survival if self.forage_adds_survival else 0
        return max(0, self.forage_rations.roll("forage_found", roller) + bonus)

    def with_likes(self, grounds: Iterable[str]) -> list[str]:
        """These grounds, each followed by the terrains that it is like."""
        found: list[str] = []
        for ground in grounds:
            name: str | None = ground
            while name and name not in found:
                found.append(name)
                name = self.terrains[name].like if name in self.terrains else None
        return found

    def changed(self, changes: Written) -> "RuleSet":
        """This set with what differs. Pointers to faults start from the rule set."""
        whole = {**self.written, **changes}
        for part, value in self.written.items():
            if isinstance(value, dict):
                whole[part] = value | changes.get(part, {})
        whole["paces"] = _paces(self.written["paces"], changes.get("paces", {}))
        whole["terrains"] = _Terrains(self, changes.get("terrains", {})).whole()
        for name, row in whole["terrains"].items():
            if (pace := row["fastest_pace"]) and pace not in whole["paces"]:
                message = f"The rule set has no pace {quoted(pace)}. {suggestion(pace, whole['paces'])}"
                if pace in self.paces:
                    message = f"The pace {quoted(pace)} must stay while it is the fastest in any terrain, as in {name}."
                raise InputError(message, f"/terrains/{name}/fastest_pace")
        return RuleSet(whole)


def _paces(base: Written, changes: Written) -> Written:
    paces = dict(base)
    for name, pace in changes.items():
        if pace is not None:
            paces[name] = _PLAIN_PACE | base.get(name, {}) | pace
        elif name == NORMAL:
            raise InputError("Every rule set has a normal pace.", f"/paces/{name}")
        else:
            paces.pop(name, None)
    return paces


def _free_letter(name: str, taken: Container[str]) -> str:
    """Its capital, if that is to be had."""
    free = [letter for letter in ascii_letters + digits + "#$%&*+=@" if letter not in taken]
    return name[0].upper() if name[0].upper() in free else free[0]


class _Terrains:
    """Works out each terrain's whole row, after that of the terrain which it is like."""

    def __init__(self, base: RuleSet, changes: Written) -> None:
        self._base: Written = base.written["terrains"]
        self._names = dict(base.spellings)
        self._changes: dict[str, Written] = {}
        self._pointers: dict[str, str] = {}
        for typed, row in changes.items():
            name, pointer = self._names.setdefault(squashed(typed), typed), f"/terrains/{typed}"
            if name in self._changes:
                raise InputError(f"This is {quoted(name)} again, spelt another way.", pointer)
            if squashed(name) in _RESERVED:
                raise InputError(f"{quoted(name)} has another meaning, so it cannot name a terrain.", pointer)
            self._changes[name], self._pointers[name] = row, pointer
        own = self._changes.keys() - self._base.keys()
        check_limit(len(own), "terrains of your own", "own_terrains", "/terrains")
        self._rows = {name: row for name, row in self._base.items() if name not in self._changes}

    def whole(self) -> Written:
        rows = {name: self._row(name, ()) for name in {**self._base, **self._changes}}
        taken: dict[str, str] = {}
        for name in sorted(rows, key=lambda name: (not rows[name]["letter"], name in self._changes)):
            letter = rows[name]["letter"] or _free_letter(name, taken)
            if letter in taken:
                raise InputError(f"This is the letter of {quoted(taken[letter])}.", f"{self._pointers[name]}/letter")
            taken[letter], rows[name] = name, {**rows[name], "letter": letter}
        return rows

    def _row(self, name: str, waiting: tuple[str, ...]) -> Written:
        if name not in self._rows:
            changes = self._changes[name]
            row = {**self._before_changes(name, waiting), **changes}
            if row["like"]:
                row["like"] = self._names[squashed(row["like"])]
            if "colour" in changes and "ink" not in changes:
                row["ink"] = "#" + bytes(channel // 2 for channel in bytes.fromhex(row["colour"][1:])).hex()
            if name in WATERS:
                self._check_water(name, row)
            self._rows[name] = row
        row_made: Written = self._rows[name]
        return row_made

    def _before_changes(self, name: str, waiting: tuple[str, ...]) -> Written:
        """One's own terrain starts as the one that it is like. Any other takes its figures, and keeps its own looks."""
        typed, pointer = self._changes[name].get("like"), f"{self._pointers[name]}/like"
        if not typed and name not in self._base:
            hint = suggestion(name, self._base)
            raise InputError(f"A terrain of your own must say which it is like. {hint}", pointer)
        if not typed:
            return dict(self._base[name])
        if not (like := self._names.get(squashed(typed))):
            raise InputError(f"There is no terrain {quoted(typed)}. {suggestion(typed, self._names.values())}", pointer)
        if like in WATERS:
            raise InputError("Only land can be like another terrain, and only like land.", pointer)
        if like in (chain := (*waiting, name)):
            loop = " is like ".join((*chain[chain.index(like) :], like))
            raise InputError(f"This goes round in a loop: {loop}.", pointer)
        looks = {key: self._base[name][key] for key in _LOOKS} if name in self._base else {"letter": "", "words": []}
        return {**self._row(like, chain), **looks}

    def _check_water(self, name: str, row: Written) -> None:
        for key, value in self._base[name].items():
            if key not in (*_LOOKS, "encounter") and row[key] != value:
                message = "Boats keep to the articles, so water has only an encounter chance and its looks to change."
                raise InputError(message, f"{self._pointers[name]}/{key}")


def _load(name: str) -> dict[str, Any]:
    written: dict[str, Any] = json.loads(files(__package__).joinpath("sets", f"{name}.json").read_bytes())
    return written


def _catalogue(root: str, *others: str) -> dict[str, RuleSet]:
    first = _load(root)
    terrains = {name: _PLAIN_TERRAIN | row for name, row in first["terrains"].items()}
    sets = {root: RuleSet({"base": root} | first | {"terrains": terrains})}
    for name in others:
        written = _load(name)
        sets[name] = sets[written["base"]].changed(written | {"base": name})
    return sets


RULE_SETS = _catalogue("articles", "classic", "fifth")
ARTICLES = RULE_SETS["articles"]
