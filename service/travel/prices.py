"""What each kind of step on a map costs one party. Mobility is asked once for each, and the answer is kept."""

from dataclasses import dataclass

from service.exact import Fraction
from service.maps.passages import Passages
from service.rules.crossings import by_boat, on_foot
from service.rules.overland import Party
from service.travel.mobility import Leg, Mobility
from service.travel.setting import Setting
from service.travel.state import ZERO, By, State


@dataclass(eq=False, slots=True)
class Going:
    """One hex of some ground, for a party with certain boats. Equal goings are the same object."""

    leg: Leg
    mobility: Mobility
    days: Fraction | None
    """In fair weather."""
    obstacle: str | None
    walking_on: "Going | None" = None
    """The same step for those who then walk on, if a river in the hex makes that differ."""

    @property
    def ford_days(self) -> Fraction | None:
        """What walking on adds. None if the party could not."""
        if not (self.walking_on and self.days):
            return ZERO
        return self.walking_on.days and self.walking_on.days - self.days


class Prices:
    def __init__(self, passages: Passages, setting: Setting, state: State) -> None:
        self.passages, self.setting, self._boats = passages, setting, state.boats
        self._party = Party(state.party, setting.house_rules)
        self._mobilities: dict[tuple[tuple[int, ...], bool], Mobility] = {}
        self._by_legs: dict[tuple[Leg, Leg | None, Mobility], Going] = {}
        self._by_code: dict[tuple[int, By, Mobility], Going | None] = {}

    def mobility(self, numbers: tuple[int, ...], adrift: bool = False) -> Mobility:
        if (numbers, adrift) not in self._mobilities:
            self._mobilities[numbers, adrift] = Mobility(self.setting, self._party, self._boats, numbers, adrift)
        return self._mobilities[numbers, adrift]

    @property
    def fleet(self) -> Mobility:
        """With all the boats, wherever they are."""
        return self.mobility(tuple(range(len(self._boats))))

    def going_on(self, leg: Leg, mobility: Mobility, walking_on: Leg | None = None) -> Going:
        if not (going := self._by_legs.get(key := (leg, walking_on, mobility))):
            days, onward = mobility.fair_days(leg), self.going_on(walking_on, mobility) if walking_on else None
            going = self._by_legs[key] = Going(leg, mobility, days, None if days else mobility.why_not(leg), onward)
        return going

    def going(self, code: int, by: By, mobility: Mobility) -> Going | None:
        """Of a step with this code. None where there is no such way to take it."""
        if (key := (code, by, mobility)) not in self._by_code:
            passage = self.passages.passage(code)
            leg = on_foot(passage) if by == "foot" else by_boat(passage, mobility.rolls_stability)
            walking_on = on_foot(passage, True) if by == "foot" and passage.river and not passage.flow else None
            self._by_code[key] = self.going_on(leg, mobility, walking_on) if leg else None
        return self._by_code[key]
