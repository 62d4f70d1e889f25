"""Steps on a map as stretches: turning back, fords, and boats that are carried, left and taken up again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from service.exact import Fraction
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.maps.passages import RIVER, Passages
from service.rules.crossings import by_boat, on_foot
from service.rules.overland import TERRAINS, LandLeg, Party
from service.rules.rivers import WaterLeg
from service.travel.mobility import Leg, Mobility
from service.travel.setting import Setting
from service.travel.state import ZERO, By, State
from service.travel.stretch import Stretch, grounds_of

_WHOLE = Fraction(1)
_OTHER_WAY = {"upriver": "downriver", "downriver": "upriver"}


class Place(NamedTuple):
    """The part of a state that steps change. `moorings` has each boat's `hex`."""

    hex: Hex
    toward: Hex | None
    into_hex: Fraction
    by: By | None
    came_from: Hex | None
    ford_left: Fraction
    moorings: tuple[Hex | None, ...]

    def boats_at(self, *hexes: Hex | None) -> tuple[int, ...]:
        """The numbers of the boats that wait in these hexes. None stands for being with the party."""
        return tuple([number for number, at in enumerate(self.moorings) if at in hexes]) if self.moorings else ()

    @property
    def boats_at_hand(self) -> tuple[int, ...]:
        return self.boats_at(None) if self.toward else self.boats_at(None, self.hex)

    def joined(self) -> "Place":
        """With the boats that wait here taken up."""
        return self._replace(moorings=tuple(None if at == self.hex else at for at in self.moorings))

    def moored(self) -> "Place":
        """With the party's boats left here."""
        return self._replace(moorings=tuple(at or self.hex for at in self.moorings))


def by_of(letter: str) -> By:
    return "foot" if letter in "fF" else "boat"


def place_of(state: State) -> Place:
    moorings = tuple(boat.hex for boat in state.boats)
    return Place(state.hex, state.toward, state.into_hex, state.by, state.came_from, state.ford_left, moorings)


@dataclass(slots=True, kw_only=True)
class MapStretch(Stretch):
    start: Place
    """As it is once the stretch is begun."""
    end: Place
    step: int = 0
    """Which of the plan's steps it belongs to."""

    def place(self, left: int | Fraction) -> Place:
        """With so many hexes of it left."""
        if self.kind == "ford":
            return self.start._replace(ford_left=self.start.ford_left * left / self.hexes)
        if self.kind == "rest":
            return self.start
        return self.start._replace(into_hex=Fraction(left if self.kind == "back" else 1 - left))


class Steps:
    """The steps that one party can take on one map. A step's letter is as in a plan's `by`."""

    def __init__(self, passages: Passages, setting: Setting, state: State, may_drift: bool = True) -> None:
        self.passages, self.setting, self._boats, self._may_drift = passages, setting, state.boats, may_drift
        self._party = Party(state.party, setting.house_rules)
        self._mobilities: dict[tuple[tuple[int, ...], bool], Mobility] = {}
        self._legs: dict[tuple[int, str, bool], Leg | None] = {}

    def mobility(self, numbers: tuple[int, ...], adrift: bool = False) -> Mobility:
        if (numbers, adrift) not in self._mobilities:
            self._mobilities[numbers, adrift] = Mobility(self.setting, self._party, self._boats, numbers, adrift)
        return self._mobilities[numbers, adrift]

    def afloat(self, place: Place) -> Mobility:
        """The boats that are with the party. With none, a party that is in the water can only drift."""
        numbers, is_water = place.boats_at(None), self.passages.is_water
        in_water = not numbers and (is_water(place.hex) or bool(place.toward and is_water(place.toward)))
        return self.mobility(numbers, in_water and self._may_drift)

    def leg(self, code: int, by: By, flag: bool) -> Leg | None:
        """On foot the flag is for walking on out of the hex, and by boat for a boat that beaches."""
        if (code, by, flag) not in self._legs:
            self._legs[code, by, flag] = (on_foot if by == "foot" else by_boat)(self.passages.passage(code), flag)
        return self._legs[code, by, flag]

    def ford_days(self, code: int) -> Fraction | None:
        """What walking on adds to a step on foot. None if the party could not."""
        stopping, crossing = self.leg(code, "foot", False), self.leg(code, "foot", True)
        if not (isinstance(stopping, LandLeg) and isinstance(crossing, LandLeg)):
            return ZERO
        less, more = self._party.pace(stopping).days, self._party.pace(crossing).days
        return more - less if more and less else None

    def letters(self, place: Place) -> str:
        """The ways to take a step from here."""
        return ("df" if self.afloat(place).adrift else "bf") + "BF" * (place.hex in place.moorings)

    def along(self, place: Place, hexes: Sequence[Hex], letters: str) -> list[MapStretch]:
        """The stretches of a plan, up to the first obstacle."""
        stretches: list[MapStretch] = []
        for number, (to, letter) in enumerate(zip(hexes, letters, strict=True)):
            for stretch in self.step(place, to, letter):
                stretch.step, place = number, stretch.end
                stretches.append(stretch)
                if stretch.obstacle:
                    return stretches
        return stretches

    def step(self, place: Place, to: Hex, letter: str) -> Iterator[MapStretch]:
        """Into a neighbour of `place.hex`, or back into that hex itself."""
        if place.toward and place.toward != to:
            yield (back := self._back(place, place.toward))
            place = back.end
        if to == place.hex:
            return
        if letter in "BF" and not place.toward:
            place = place.joined()
        if by_of(letter) == "boat":
            mobility = self.afloat(place) if letter == "d" else self.mobility(place.boats_at(None))
            yield self._onward(place, place, to, "boat", mobility)
            return
        if place.ford_left and to != place.came_from and not place.toward and (ford := self._ford(place)):
            yield ford
            place = ford.end
        yield self._onward(place, start := self._walking_out(place), to, "foot", self.mobility(start.boats_at(None)))

    def _walking_out(self, place: Place) -> Place:
        """Boats come with the party to the first hex of land, and beyond it only if all can be carried."""
        if None in place.moorings and not self.passages.is_water(place.hex) and self.afloat(place).why_not_carried:
            return place.moored()
        return place

    def _stretch(self, before: Place, leg: Leg, mobility: Mobility, **fields: object) -> MapStretch:
        terrain = self.passages.terrain_of(before.hex)
        return MapStretch(
            leg=leg,
            mobility=mobility,
            boats_before=before.boats_at_hand,
            grounds_before=("river", terrain)
            if before.by == "boat" and terrain not in ("water", "sea")
            else (terrain,),
            begun=bool(before.toward),
            **fields,  # type: ignore[arg-type]
        )

    def _onward(self, before: Place, start: Place, to: Hex, by: By, mobility: Mobility) -> MapStretch:
        code = self.passages.code(start.hex, to)
        leg = self.leg(code, by, by == "boat" and mobility.rolls_stability)
        obstacle = mobility.why_not(leg) if leg else self._no_leg(to, by)
        if mobility.adrift and not self.passages.is_water(to):
            obstacle = obstacle or "the river needs a boat, and the party has none"
        owes = by == "foot" and self.passages.has(to, RIVER) and self.ford_days(code) != 0
        return self._stretch(
            before,
            leg or LandLeg(),
            mobility,
            hexes=1 - start.into_hex if start.toward else 1,
            obstacle=obstacle,
            start=Place(start.hex, to, start.into_hex, by, start.came_from, start.ford_left, start.moorings),
            end=Place(to, None, ZERO, by, start.hex, _WHOLE if owes else ZERO, start.moorings),
        )

    def _no_leg(self, to: Hex, by: By) -> str:
        terrain = self.passages.terrain_of(to)
        if terrain == OFF_MAP:
            return f"the map is blank at {hex_name(to)}"
        if by == "foot":
            return f"{'the sea' if terrain == 'sea' else 'the lake'} at {hex_name(to)} cannot be crossed on foot"
        return f"no river leads a boat into {hex_name(to)}"

    def _ford(self, place: Place) -> MapStretch | None:
        """The time that the river adds to the step by which the hex was entered, as a part of that whole step."""
        if (
            not place.came_from
            or (added := self.ford_days(code := self.passages.code(place.came_from, place.hex))) == 0
        ):
            return None
        leg, start = self.leg(code, "foot", True), self._walking_out(place)._replace(by="foot")
        assert isinstance(leg, LandLeg)
        pace = self._party.pace(leg)
        hexes = place.ford_left * added / pace.days if added and pace.days else 1
        mobility, end = self.mobility(start.boats_at(None)), start._replace(ford_left=ZERO)
        return self._stretch(
            place, leg, mobility, hexes=hexes, kind="ford", obstacle=pace.obstacle, start=start, end=end
        )

    def _back(self, place: Place, toward: Hex) -> MapStretch:
        """By the way that the party came, if it still can."""
        code, afloat = self.passages.code(place.hex, toward), self.afloat(place)
        walk, row = self.leg(code, "foot", False), self.leg(code, "boat", afloat.rolls_stability)
        leg: Leg
        if isinstance(row, WaterLeg) and not (walk and (place.by != "boat" or afloat.obstacle(row) or afloat.adrift)):
            heading = None if row.heading is None else (row.heading + 180) % 360
            leg = replace(row, water=_OTHER_WAY.get(row.water, row.water), heading=heading)  # type: ignore[arg-type]
            mobility, start = afloat, place._replace(by="boat")
        else:
            leg, mobility, start = walk or LandLeg(), self.mobility(place.boats_at(None)), place._replace(by="foot")
        end = start._replace(toward=None, into_hex=ZERO)
        fields = {"hexes": place.into_hex, "kind": "back", "obstacle": mobility.why_not(leg)}
        return self._stretch(place, leg, mobility, start=start, end=end, **fields)

    def rest(self, place: Place, days: Fraction) -> MapStretch:
        """Only a vessel at sea that cannot beach has the weather to fear."""
        afloat, is_sea = self.afloat(place), self.passages.terrain_of(place.toward or place.hex) == "sea"
        leg: Leg = LandLeg()
        if is_sea and afloat.boats:
            code = self.passages.code(place.hex, place.toward) if place.toward else self.passages.code_within(place.hex)
            sea = self.leg(code, "boat", afloat.rolls_stability)
            assert isinstance(sea, WaterLeg)
            leg = replace(sea, from_shore=False) if sea.open_sea or not afloat.rolls_stability else leg
        rest = self._stretch(place, leg, afloat, hexes=days, kind="rest", start=place, end=place)
        if place.toward and (terrain := self.passages.terrain_of(place.toward)) in (*TERRAINS, "sea"):
            rest.grounds_before = grounds_of(leg) if isinstance(leg, WaterLeg) else (terrain,)
        return rest
