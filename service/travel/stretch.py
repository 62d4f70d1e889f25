"""A stretch is one kind of going, priced for one party: forest on foot, the river by canoe, a ford, a rest."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.legs import LandLeg
from service.rules.overland import distinct, rest_steps, unfinished_hex_step
from service.rules.rivers import WaterLeg
from service.rules.stability import INCLEMENT, inclement, stability_check
from service.rules.wind import HURRICANE, STORM
from service.travel.mobility import Leg, Mobility, is_sea
from service.travel.setting import Setting
from service.travel.state import ONE, ZERO, By

Kind = Literal["onward", "back", "ford", "rest"]
How = Literal["foot", "carrying", "boat", "adrift"]
_WATER_GROUNDS = {"lake": ("water",), "sea": ("sea",), "upriver": ("river",), "downriver": ("river",)}
_FOUL_WEATHER = {"shelter": "shelters", "press_on": "presses on", "ask": "stops to ask"}


def grounds_of(leg: Leg) -> tuple[str, ...]:
    if isinstance(leg, WaterLeg):
        return _WATER_GROUNDS[leg.water]
    grounds = ("river", leg.terrain) if leg.along_river else (leg.terrain,)
    return ("road", *grounds) if leg.road else grounds


@dataclass(eq=False, slots=True)
class Stretch:
    """It is measured in hexes of its leg, and a rest in days."""

    kind: Kind
    leg: Leg
    mobility: Mobility
    days: Fraction | None
    """For one hex, in fair weather inland and at the mean speed at sea. None where that gives no headway."""
    obstacle: str | None = None
    walking_on: "Stretch | None" = None
    """The same step for those who then walk on, if a river in the hex makes that differ."""
    ford_hexes: Fraction = ONE
    """Of a ford: its part of the whole step into the river's hex."""

    by: By = field(init=False)
    whole_hexes_only: bool = field(init=False)
    """Whether a hex is begun only if it can be finished that day."""
    grounds: tuple[str, ...] = field(init=False)
    """The names that encounters may go by, the most particular first."""
    name: str = field(init=False)
    _hopeless: dict[bool, bool] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.by = "foot" if isinstance(self.leg, LandLeg) else "boat"
        self.whole_hexes_only = self.kind != "rest" and self.mobility.whole_hexes_only(self.leg)
        self.grounds, self.name = grounds_of(self.leg), str(self.leg)

    @property
    def ford_days(self) -> Fraction | None:
        """What walking on adds. None if the party could not."""
        if not (self.walking_on and self.days):
            return ZERO
        return self.walking_on.days and self.walking_on.days - self.days

    @property
    def restarts_at_dawn(self) -> bool:
        """Where unfinished hexes are lost, so are yesterday's moves into a river's hex: the whole step is paid."""
        return self.kind == "ford" and self.whole_hexes_only

    def chance_of_straying(self, survival: int) -> Fraction:
        if self.kind != "onward" or not isinstance(self.leg, LandLeg):
            return ZERO
        return self.mobility.party.chance_of_straying(self.leg, survival)

    @property
    def how(self) -> How:
        if isinstance(self.leg, LandLeg):
            return "carrying" if self.leg.carrying else "foot"
        return "adrift" if self.mobility.adrift else "boat"

    def is_at_sea(self, begun: bool) -> bool:
        return isinstance(self.leg, WaterLeg) and self.leg.water == "sea" and (begun or not self.leg.from_shore)

    def has_shelter(self, begun: bool) -> bool:
        """Inland a bank is always near. At sea it takes a shore not yet left, or a coast and a boat that can beach."""
        if isinstance(self.leg, LandLeg) or not self.is_at_sea(begun):
            return True
        return self.mobility.rolls_stability and not self.leg.open_sea

    def is_hopeless(self, begun: bool) -> bool:
        """Whether no day without a dated override can move the party on, or end its travels."""
        if begun not in self._hopeless:
            self._hopeless[begun] = _is_hopeless(self, begun, self.mobility.setting)
        return self._hopeless[begun]

    @property
    def why_no_headway(self) -> str:
        return self.obstacle or f"no weather that this sky can bring gives any headway on {self.leg}"


class Stage(NamedTuple):
    """So much of a stretch, as a part of the way ahead."""

    stretch: Stretch
    hexes: int | Fraction
    begun: bool
    """Whether the party is on it already."""
    boats_before: tuple[int, ...]
    """The boats at hand until it is begun, and all through a rest."""


def first_obstacle(stages: Iterable[Stage]) -> str | None:
    return next((stage.stretch.obstacle for stage in stages if stage.stretch.obstacle), None)


def _is_hopeless(stretch: Stretch, begun: bool, setting: Setting) -> bool:
    leg, mobility = stretch.leg, stretch.mobility
    if stretch.kind == "rest" or stretch.obstacle:
        return False
    if isinstance(leg, LandLeg):
        if not (setting.rule_set.weather_matters and stretch.days):
            return False
        best = max(map(setting.rule_set.weather_share, setting.usual.conditions))
        return best < stretch.days if stretch.whole_hexes_only else not best
    if not mobility.boats:
        return False
    shelters = setting.foul_weather == "shelter" and stretch.has_shelter(begun)
    winds, usual = setting.usual.winds, setting.usual.conditions
    if shelters and mobility.rolls_stability and not (usual := [each for each in usual if not inclement(each)]):
        return True
    if leg.water == "sea":
        moves = (strength == HURRICANE or mobility.hexes_a_day(leg, (), strength, side) for strength, side in winds)
        return (shelters and setting.usual.least_peak >= STORM) or not any(moves)
    strongest, _ = next(iter(winds))
    rates = (mobility.hexes_a_day(leg, conditions, strongest, 0) for conditions in usual)
    if stretch.whole_hexes_only:  # a boat that cannot finish a hex never launches, so it never rolls either
        return not any(rate >= 1 for rate in rates)
    return not (any(rates) or (mobility.rolls_stability and any(map(inclement, usual))))


def arithmetic(stretches: Iterable[Stretch], setting: Setting) -> list[Step]:
    """How the party moves on each kind of ground, and the rulings that its way leans on."""
    moving = [stretch for stretch in dict.fromkeys(stretches) if stretch.kind != "rest"]
    afloat = list({stretch.mobility: None for stretch in moving if stretch.by == "boat"})
    steps = [step for mobility in afloat for step in mobility.steps()]
    steps += [step for stretch in moving for step in stretch.mobility.price_steps(stretch.leg)]
    if walking := next((stretch.mobility.party for stretch in moving if stretch.by == "foot"), None):
        steps += rest_steps(walking)
    if afloat:
        choice = _FOUL_WEATHER[setting.foul_weather]
        steps.append(Step("shelter", f"Where the weather endangers a vessel and there is shelter, the party {choice}."))
    for load in (load for mobility in afloat for load in mobility.loads.values() if load.stability is not None):
        steps += stability_check(load.stability, INCLEMENT, None, setting.house_rules).steps[-1:]
    at_sea = [is_sea(stretch.leg) for stretch in moving]
    if any(at_sea):
        steps.append(Step("sea-speed", "At sea each watch covers a third of a day at its own wind."))
        if any(mobility.rolls_stability for mobility in afloat):
            steps.append(Step("beaching", "A riverboat has shelter on any coast, and none on the open sea."))
    if not all(at_sea):
        steps.append(unfinished_hex_step(setting.house_rules))
    return distinct(steps)
