"""A day's wind from a seed.

The day's three strength dice are thrown as one number, and so are its three direction dice. Tables made by the
rules turn such a throw into the three watches.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from service.arrays import Floats, Ints, Keys
from service.dice import Dice, below, draw, shown
from service.rules import wind
from service.rules.house import HouseRules
from service.weather.sky import Forced, Sky

_POINTS = len(wind.DIRECTIONS)


@cache
def _faces(change_sides: int) -> list[tuple[int, ...]]:
    """Every throw: the dawn's d8 and two changes."""
    changes = range(1, change_sides + 1)
    return list(product(range(1, 9), changes, changes))


@cache
def _tables(change_sides: int, hurricanes: bool) -> tuple[Ints, Ints]:
    """Strengths and directions, a row a watch and a column a throw. After the throws come the forced, steady winds."""
    throws = _faces(change_sides)
    strengths = [wind.strengths(dawn, changes, hurricanes) for dawn, *changes in throws]
    directions = [wind.directions(dawn, changes) for dawn, *changes in throws]
    steady = [[value] * len(wind.WATCHES) for value in range(len(wind.WINDS))]
    return np.array(strengths + steady).T.copy(), np.array(directions + steady[:_POINTS]).T.copy()


class Winds:
    """The wind under one sky. Keys and days are arrays, of which one has a single entry."""

    def __init__(self, sky: Sky, house: HouseRules) -> None:
        self._sides = house.die_sides()["strength_change"]
        self._faces = _faces(self._sides)
        self._dawn = None if sky.dawn_wind is None else wind.DIRECTIONS.index(sky.dawn_wind)
        self._forced = Forced(sky, "strength"), Forced(sky, "wind_from")
        self.strengths, self.directions = _tables(self._sides, sky.has_hurricanes)

    def throws(self, keys: Keys, days: Ints) -> list[Ints]:
        """The columns of `strengths` and of `directions`."""
        bits, total, changes = draw(keys, "wind", days), len(self._faces), self._sides**2
        throws = [below(bits, total).view(np.int64)]
        if self._dawn is None:
            throws.append(below(bits << 32, total).view(np.int64))
        else:
            throws.append(below(bits << 32, changes).view(np.int64) + self._dawn * changes)
        for which, forced in enumerate(self._forced):
            if forced.ever:
                value = forced.on(days)
                throws[which] = np.where(np.isnan(value), throws[which], total + value).astype(np.int64)
        return throws

    def usual_throws(self) -> list[range]:
        """The equally likely throws of a day that has no dated override."""
        total, changes = len(self._faces), self._sides**2
        free = (
            range(total),
            range(total) if self._dawn is None else range(changes * self._dawn, changes * (self._dawn + 1)),
        )
        return [
            throws if forced.always is None else range(total + int(forced.always), total + int(forced.always) + 1)
            for throws, forced in zip(free, self._forced, strict=True)
        ]

    def watch_odds(self) -> Floats:
        """The chance of each strength (rows) and direction (columns) in a watch of a usual day."""
        strengths, directions = self.usual_throws()
        ways = sum(
            np.outer(
                np.bincount(self.strengths[watch, strengths], minlength=len(wind.WINDS)),
                np.bincount(self.directions[watch, directions], minlength=_POINTS),
            )
            for watch in range(len(wind.WATCHES))
        )
        return np.asarray(ways / np.sum(ways))

    def rolled(self, keys: Keys, days: Ints, dice: Dice) -> Iterator[tuple[int, int]]:
        """Each day's throws for one trial. As a day is reached, it takes the table's faces and lists its rolls."""
        for strength, direction in zip(*(throw.tolist() for throw in self.throws(keys, days)), strict=True):
            direction = self._show(direction, "wind_direction" if self._dawn is None else "", "direction_change", dice)
            yield self._show(strength, "wind_strength", "strength_change", dice), direction

    def _show(self, throw: int, dawn_roll: str, change_roll: str, dice: Dice) -> int:
        if throw >= len(self._faces):
            return throw
        faces, throw = self._faces[throw], 0
        for name, face in zip((dawn_roll, change_roll, change_roll), faces, strict=True):
            if name:
                face = (dice.table and dice.from_table(name)) or face
                dice.rolls.append(shown(name, dice.sides[name], face))
            throw = throw * self._sides + face - 1
        return throw
