"""What happens in a day, written down as it does."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.stability import StabilityCheck
from service.rules.storms import Battering, Drift
from service.rules.wind import WINDS, bearing
from service.travel.mobility import Mobility
from service.travel.risk import Risk
from service.travel.state import ZERO
from service.travel.stretch import Stretch
from service.words import capital, count, sentence, series


class Mending(NamedTuple):
    watch: str
    boat: int
    points: int
    water_is_out: bool


@dataclass
class StormWatch:
    """What a watch of storm, gale or hurricane did to one vessel at sea."""

    watch: str
    strength: int
    hull_damage: Annotated[int, "0 for a vessel with no hull points."]
    shipped_water: bool
    boat: Annotated[int, "An index of the boats."]


class Events:
    """One day's record. `steps` is the game master's account, with the dice."""

    miles = ZERO
    rested = forded = turned_back = last_ration = False
    encounters = repaired = hungry = 0
    sheltered_from: Risk | None = None
    risk: Risk | None = None
    drift: Drift | None = None
    meal: Step | None = None

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.runs: list[tuple[int, Stretch, Fraction]] = []
        """Each pace that the party took up: the watch, the stretch and the hexes a day."""
        self.checks: dict[int, list[int]] = {}
        """The faces of the encounter checks, by their odds in 10."""
        self.encounter_rolls: list[int] = []
        self.stability_rolls: dict[int, int] = {}
        self.capsized: list[int] = []
        self.storms: list[StormWatch] = []
        self.sunk: list[int] = []

    def check(self, face: int, in_10: int, met: bool) -> None:
        self.checks.setdefault(in_10, []).append(face)
        self.encounter_rolls.append(face)
        self.encounters += met

    def move(self, stretch: Stretch, watch: int, rate: Fraction, hexes: Fraction) -> None:
        if stretch.kind == "rest":
            self.rested = True
        elif stretch.kind == "ford":
            self.forded = True
            self.steps.append(Step("map-crossing", f"Fording the river takes {count(hexes / rate, 'day')}."))
        elif hexes:
            self.miles += hexes * stretch.leg.miles_a_hex
            if stretch.kind == "back" and not self.turned_back:
                self.turned_back = True
                self.steps.append(Step("turning-back", f"The party first goes back over {stretch.leg}."))
            if not self.runs or self.runs[-1][2] != rate:
                self.runs.append((watch, stretch, rate))

    def shelter(self, risk: Risk) -> None:
        if not self.sheltered_from:
            self.sheltered_from = risk
            self.steps.append(Step("shelter", f"The party shelters from the {risk}."))

    def stability(self, boat: int, mobility: Mobility, face: int, check: StabilityCheck) -> None:
        self.stability_rolls[boat] = face
        verdict = check.summary.replace("The boat", capital(mobility.names[boat]), 1)
        self.steps += [*(step for step in check.steps if step not in self.steps), Step("capsizing", verdict)]
        if check.capsized:
            self.capsized.append(boat)
            self.steps.append(
                Step("after-a-mishap", "It costs the rest of the day. Losses are the game master's call.")
            )

    def storm(self, storm: StormWatch, harm: Battering, mobility: Mobility) -> None:
        self.storms.append(storm)
        fates = [f"takes {count(storm.hull_damage, 'hull point')}"] if storm.hull_damage else []
        if harm.sunk:
            self.sunk.append(storm.boat)
        if harm.sunk or harm.shipped_water:
            fates.append("sinks" if harm.sunk else "ships water")
        text = f"{WINDS[storm.strength].name} at {storm.watch}: {mobility.names[storm.boat]}"
        self.steps.append(Step("shipping-water", sentence(f"{text} {series(fates or ['ships no water'])}")))

    def blown(self, drift: Drift) -> None:
        self.drift = drift
        self.steps.append(Step("hurricane", f"It is carried {drift.miles} miles toward {bearing(drift.heading)}."))

    def mend(self, work: Mending, mobility: Mobility) -> None:
        self.repaired += work.points
        jobs = [f"mends {count(work.points, 'hull point')}"] if work.points else []
        if work.water_is_out:
            jobs.append("gets the water out")
        whose = f" of {mobility.names[work.boat]}" if len(mobility.names) > 1 else ""
        self.steps.append(Step("repair", f"At {work.watch} the crew{whose} {series(jobs or ['bails'])}."))

    def eat(self, rations: int, mouths: int) -> None:
        self.hungry, self.last_ration = max(0, mouths - rations), 0 < rations <= mouths
        text = f"{count(rations, 'ration')} for {count(mouths, 'person')}: {max(0, rations - mouths):,} left."
        self.meal = Step("rations", text)
