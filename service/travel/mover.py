"""Steps on a map as stretches: turning back, fords, and boats that are carried, left and taken up again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from service.exact import Fraction
from service.maps.grid import Hex, hex_name
from service.maps.hexmap import OFF_MAP
from service.maps.passages import DOWNRIVER, UPRIVER, Passages
from service.rules.overland import LandLeg
from service.rules.rivers import WaterLeg
from service.travel.mobility import Mobility
from service.travel.place import MapStretch, Place
from service.travel.prices import Going, Prices
from service.travel.setting import Setting
from service.travel.state import ZERO, By, State
from service.travel.stretch import Kind

ON_FOOT, BY_BOAT, ADRIFT = "fbd"
"""A step's letter, as in a plan's `by`. A capital first takes up the boats that wait where the step begins."""
_WHOLE = Fraction(1)


def blank_at(at: Hex) -> str:
    return f"the map is blank at {hex_name(at)}"


def by_of(letter: str) -> By:
    return "foot" if letter.lower() == ON_FOOT else "boat"


class Mover(Prices):
    """The steps that one party can take on one map."""

    def __init__(self, passages: Passages, setting: Setting, state: State, may_drift: bool = True) -> None:
        super().__init__(passages, setting, state)
        self._may_drift = may_drift

    def afloat(self, place: Place) -> Mobility:
        """The boats that are with the party. With none, a party that is in the water can only drift."""
        numbers, is_water = place.boats_with_party, self.passages.is_water
        in_water = not numbers and (is_water(place.hex) or bool(place.toward and is_water(place.toward)))
        return self.mobility(numbers, in_water and self._may_drift)

    def letters(self, place: Place) -> str:
        """The ways to take a step from here."""
        letters = ADRIFT + ON_FOOT if self.afloat(place).adrift else BY_BOAT + ON_FOOT
        return letters + (BY_BOAT + ON_FOOT).upper() if place.hex in place.moorings else letters

    def ways_into(self, start: Hex, to: Hex) -> list[By]:
        """Those that the ground allows, whoever travels."""
        if self.passages.is_water(to):
            return ["boat"]
        return ["boat", "foot"] if to != start and self.passages.code(start, to) & (UPRIVER | DOWNRIVER) else ["foot"]

    def along(self, place: Place, hexes: Sequence[Hex], letters: str, first: int = 0) -> list[MapStretch]:
        """The stretches of a plan, up to the first obstacle. Its steps are numbered from `first`."""
        stretches: list[MapStretch] = []
        for number, (to, letter) in enumerate(zip(hexes, letters, strict=True), first):
            for stretch in self.step(place, to, letter):
                stretch.step, place = number, stretch.end
                stretches.append(stretch)
                if stretch.obstacle:
                    return stretches
        return stretches

    def step(self, place: Place, to: Hex, letter: str) -> Iterator[MapStretch]:
        """Into a neighbour of `place.hex`, or back into that hex itself."""
        if place.toward and (place.toward != to or self._would_leave_boats_midstream(place, letter)):
            yield (back := self._back(place, place.toward))
            place = back.end
        if to == place.hex:
            return
        if letter.isupper() and not place.toward:
            place = place.joined()
        if by_of(letter) == "boat":
            mobility = self.afloat(place) if letter == ADRIFT else self.mobility(place.boats_with_party)
            yield self._onward(place, place, to, "boat", mobility)
            return
        if place.ford_left and to != place.came_from and not place.toward and (ford := self._ford(place)):
            yield ford
            place = ford.end
        start, mobility = self._walking_out(place)
        yield self._onward(place, start, to, "foot", mobility)

    def _would_leave_boats_midstream(self, place: Place, letter: str) -> bool:
        steps_out = place.by == "boat" and by_of(letter) == "foot"
        return steps_out and self._walking_out(place)[0].moorings != place.moorings

    def _walking_out(self, place: Place) -> tuple[Place, Mobility]:
        """Boats come with the party to the first hex of land, and beyond it only if all can be carried."""
        mobility = self.mobility(place.boats_with_party)
        if mobility.why_not_carried and not self.passages.is_water(place.hex):
            return place.moored(), self.mobility(())
        return place, mobility

    def _stretch(
        self, kind: Kind, going: Going, hexes: int | Fraction, before: Place, start: Place, end: Place
    ) -> MapStretch:
        terrain = self.passages.terrain_of(before.toward or before.hex)
        grounds = ("river", terrain) if before.by == "boat" and terrain not in ("water", "sea") else (terrain,)
        return MapStretch(
            leg=going.leg,
            hexes=hexes,
            mobility=going.mobility,
            kind=kind,
            obstacle=going.obstacle,
            begun=bool(before.toward),
            boats_before=before.boats_at_hand,
            grounds_before=grounds,
            going=going,
            start=start,
            end=end,
        )

    def _onward(self, before: Place, start: Place, to: Hex, by: By, mobility: Mobility) -> MapStretch:
        going = self.going(self.passages.code(start.hex, to), by, mobility)
        if not going or (mobility.adrift and not self.passages.is_water(to)):
            going = Going(LandLeg(), mobility, None, self._why_no_such_step(to, by))
        return self._stretch(
            "onward",
            going,
            1 - start.into_hex if start.toward else 1,
            before,
            Place(start.hex, to, start.into_hex, by, start.came_from, start.ford_left, start.moorings),
            Place(to, None, ZERO, by, start.hex, ZERO if going.ford_days == 0 else _WHOLE, start.moorings),
        )

    def _why_no_such_step(self, to: Hex, by: By) -> str:
        terrain = self.passages.terrain_of(to)
        if terrain == OFF_MAP:
            return blank_at(to)
        if by == "foot":
            return f"{'the sea' if terrain == 'sea' else 'the lake'} at {hex_name(to)} cannot be crossed on foot"
        return f"no river leads a boat into {hex_name(to)}"

    def _ford(self, place: Place) -> MapStretch | None:
        """The time that the river adds to the step by which the hex was entered, as a part of that whole step."""
        start, mobility = self._walking_out(place)
        entry = place.came_from and self.going(self.passages.code(place.came_from, place.hex), "foot", mobility)
        if not (entry and entry.walking_on) or (added := entry.ford_days) == 0:
            return None
        whole, start = entry.walking_on, start._replace(by="foot")
        hexes = place.ford_left * added / whole.days if added and whole.days else 1
        return self._stretch("ford", whole, hexes, place, start, start._replace(ford_left=ZERO))

    def _back(self, place: Place, toward: Hex) -> MapStretch:
        """In the way that the party came, if it still can."""
        code, afloat = self.passages.code(place.hex, toward), self.afloat(place)
        walking, rowing = self.going(code, "foot", self.mobility(afloat.numbers)), self.going(code, "boat", afloat)
        rowed = rowing and place.by == "boat" and afloat.boats and not afloat.obstacle(rowing.leg)
        if walking and not rowed:
            going, start = walking, place._replace(by="foot")
        else:
            assert rowing, "any hex of the map is either land or water"
            assert isinstance(rowing.leg, WaterLeg)
            going, start = self.going_on(rowing.leg.reversed(), afloat), place._replace(by="boat")
        return self._stretch("back", going, place.into_hex, place, start, start._replace(toward=None, into_hex=ZERO))

    def rest(self, place: Place, days: Fraction) -> MapStretch:
        """Only a vessel at sea that cannot beach has the weather to fear."""
        afloat, passages = self.afloat(place), self.passages
        going = Going(LandLeg(), afloat, None, None)
        if afloat.boats and passages.terrain_of(place.toward or place.hex) == "sea":
            code = passages.code(place.hex, place.toward) if place.toward else passages.code_within(place.hex)
            sea = self.going(code, "boat", afloat)
            if sea and isinstance(sea.leg, WaterLeg) and (sea.leg.open_sea or not afloat.rolls_stability):
                going.leg = replace(sea.leg, from_shore=False)
        return self._stretch("rest", going, days, place, place, place)
