"""What lies ahead of a party: stretches of like ground, one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.overland import LandLeg, distinct, unfinished_hex_step
from service.rules.rivers import WaterLeg
from service.rules.stability import INCLEMENT, inclement, stability_check
from service.rules.wind import HURRICANE, STORM
from service.travel.mobility import Leg, Mobility, is_sea
from service.travel.setting import Setting

Kind = Literal["onward", "back", "ford", "rest"]
_WATER_GROUNDS = {"lake": ("water",), "sea": ("sea",), "upriver": ("river",), "downriver": ("river",)}


def grounds_of(leg: Leg) -> tuple[str, ...]:
    """The names that encounter odds may go by, the most telling first."""
    if isinstance(leg, WaterLeg):
        return _WATER_GROUNDS[leg.water]
    grounds = ("river", leg.terrain) if leg.along_river else (leg.terrain,)
    return ("road", *grounds) if leg.road else grounds


@dataclass(slots=True)
class Stretch:
    leg: Leg
    hexes: int | Fraction
    """How many hexes of the leg are to be crossed. A rest counts days instead."""
    mobility: Mobility
    kind: Kind
    obstacle: str | None
    begun: bool
    """Whether the party was on it already."""
    boats_before: tuple[int, ...]
    grounds_before: tuple[str, ...]
    """The boats at hand and the ground underfoot until it is begun, and all through a rest."""

    def is_begun(self, left: int | Fraction) -> bool:
        return self.begun or left != self.hexes

    def boats_at_hand(self, begun: bool) -> tuple[int, ...]:
        return self.mobility.numbers if begun and self.kind != "rest" else self.boats_before

    def is_at_sea(self, begun: bool) -> bool:
        return isinstance(self.leg, WaterLeg) and self.leg.water == "sea" and (begun or not self.leg.from_shore)

    def has_shelter(self, begun: bool) -> bool:
        """Inland a bank is always near. At sea it takes a shore not yet left, or a coast and a boat that can beach."""
        if isinstance(self.leg, LandLeg) or not self.is_at_sea(begun):
            return True
        return self.mobility.rolls_stability and not self.leg.open_sea

    @property
    def whole_hexes_only(self) -> bool:
        return self.kind != "rest" and self.mobility.whole_hexes_only(self.leg)


class Progress(NamedTuple):
    """The index of the stretch under way, and the hexes of it that are left."""

    stretch: int
    left: int | Fraction


def start_of(stretches: Sequence[Stretch], index: int = 0) -> Progress:
    return Progress(index, stretches[index].hexes if index < len(stretches) else 0)


def is_hopeless(stretch: Stretch, begun: bool, setting: Setting) -> bool:
    """Whether no day without a dated override can move the party on, or end its travels."""
    leg, mobility = stretch.leg, stretch.mobility
    if isinstance(leg, LandLeg) or stretch.kind == "rest" or stretch.obstacle or not mobility.boats:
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


def no_headway(stretch: Stretch) -> str:
    return stretch.obstacle or f"no weather that this sky can bring gives any headway on {stretch.leg}"


def arithmetic(stretches: Sequence[Stretch], setting: Setting) -> list[Step]:
    """How the party moves on each kind of ground, and the rulings that its way leans on."""
    moving = [stretch for stretch in stretches if stretch.kind != "rest"]
    afloat = list({stretch.mobility: None for stretch in moving if isinstance(stretch.leg, WaterLeg)})
    land = {each.leg.ground: (each.leg, each.mobility) for each in moving if isinstance(each.leg, LandLeg)}
    steps = [step for mobility in afloat for step in mobility.steps()]
    steps += [step for leg, mobility in land.values() for step in mobility.party.pace(leg).steps]
    choice = {"shelter": "shelters", "press_on": "presses on", "ask": "stops to ask"}[setting.foul_weather]
    if afloat:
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
