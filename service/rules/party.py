"""What a hex of land costs a party under a rule set, with the arithmetic in that set's own terms.

All is worked out in moves. A move is what 6 miles of open ground take at the normal pace.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from service.exact import Fraction
from service.rules.answer import Step
from service.rules.house import HouseRules
from service.rules.legs import HEX_MILES, MILES_PER_MOVE, LandLeg
from service.rules.rule_sets import ARTICLES, NORMAL, Pace, RuleSet
from service.words import count, figure, sentence, spoken

PARTIES_KEPT, _PRICES_KEPT = 8, 1_000
_OPEN_MOVES = HEX_MILES // MILES_PER_MOVE
_SHARES = {"1/4": "a quarter of that", "1/3": "a third of that", "1/2": "half of that", "2/3": "two thirds of that"}
_SHARES |= {"3/4": "three quarters of that", "1": "all of that", "3/2": "half as much again", "2": "twice that"}


@dataclass(frozen=True)
class Member:
    name: str | None = None
    speed_inches: int | Fraction = 12
    horses: bool = False
    wheeled: bool = False
    people: int = 1


ONE_WALKER = (Member(),)


@dataclass(frozen=True)
class HexPrice:
    """How a party crosses one hex. `days` is None when it cannot, and `obstacle` then says why."""

    moves: int | Fraction
    days: Fraction | None
    obstacle: str | None
    steps: list[Step]


def share_of_that(share: int | Fraction) -> str:
    """'two thirds of that', '1.25 times that'."""
    return _SHARES.get(str(share)) or (f"{share} of that" if share < 1 else f"{figure(share)} times that")


def _exact(number: Fraction) -> int | Fraction:
    return number.numerator if number.denominator == 1 else number


class Party:
    """Members who travel together, at the pace that was ordered."""

    def __init__(
        self, members: Sequence[Member], house: HouseRules, rules: RuleSet = ARTICLES, pace: str = NORMAL
    ) -> None:
        self.members, self.house, self.rules = members, house, rules
        self.ordered: Pace = rules.paces[pace]
        by_speed = sorted(range(len(members)), key=lambda index: -members[index].speed_inches)
        # Only the slowest of those who pay the same prices can hold the party back.
        self.laggards = sorted({(members[i].horses, members[i].wheeled): i for i in by_speed}.values())
        self._prices: dict[tuple[object, ...], HexPrice] = {}

    def name(self, index: int) -> str:
        return self.members[index].name or ("the party" if len(self.members) == 1 else f"member {index + 1}")

    def speed(self, member: Member) -> str:
        """In the rule set's units."""
        number = figure(member.speed_inches * self.rules.units_per_inch)
        return f'{number}"' if self.rules.unit == "inches" else f"{number} {self.rules.unit}"

    def moves_a_day(self, member: Member) -> int | Fraction:
        miles = self.rules.miles_a_day or member.speed_inches * self.rules.miles_per_inch
        return miles // MILES_PER_MOVE if self.rules.whole_moves else _exact(Fraction(miles, MILES_PER_MOVE))

    def allowance_steps(self) -> list[Step]:
        """How far each member goes in a day."""
        rules = self.rules
        if rules.miles_a_day:
            return [Step("miles-a-day", f"A day is {count(rules.miles_a_day, 'mile')}, whatever the members' speeds.")]
        steps = []
        for index, member in enumerate(self.members):
            who, daily = f"{self.name(index)}: {self.speed(member)}", self.moves_a_day(member)
            if rules.whole_moves:
                per_move = figure(MILES_PER_MOVE * rules.units_per_inch / rules.miles_per_inch)
                steps.append(Step("moves-a-day", sentence(f"{who} ÷ {per_move} = {count(daily, 'move')} a day")))
            else:
                steps.append(Step("miles-a-day", sentence(f"{who} is {count(daily * MILES_PER_MOVE, 'mile')} a day")))
        return steps

    def pace(self, leg: LandLeg) -> HexPrice:
        """One hex of the leg in fair weather, with no days of rest counted."""
        if not (price := self._prices.get(ground := leg.ground)):
            if len(self._prices) > _PRICES_KEPT:
                self._prices.clear()
            price = self._prices[ground] = self._slowest(leg)
        return price

    def chance_of_straying(self, leg: LandLeg, survival: int) -> Fraction:
        """On a day that begins with a step of this leg, if it follows no shore."""
        chance = None if leg.road or leg.along_river else self.rules.terrains[leg.terrain].lost
        return chance.probability(survival) if chance else Fraction(0)

    def _slowest(self, leg: LandLeg) -> HexPrice:
        prices = []
        for index in self.laggards:
            member, who = self.members[index], self.name(index)
            cost = _Cost(self, leg, member)
            moves, daily = cost.moves, cost.daily
            if obstacle := self._obstacle(who, cost):
                return HexPrice(moves, None, obstacle, cost.steps)
            prices.append((HexPrice(moves, Fraction(moves, daily), None, cost.steps), who, daily))
        slowest, who, daily = max(prices, key=lambda each: (each[0].days, each[0].moves))
        if len(self.members) > 1 and self.rules.whole_moves:
            text = f"{who} sets the pace in {leg}: {count(slowest.moves, 'move')} a hex, with {daily} a day"
            slowest.steps.append(Step("slowest-member", sentence(text)))
        elif len(self.members) > 1 and not self.rules.miles_a_day:
            slowest.steps.append(Step("slowest-member", sentence(f"{who} sets the pace in {leg}")))
        return slowest

    def _obstacle(self, who: str, cost: "_Cost") -> str | None:
        leg, in_moves = cost.leg, self.rules.whole_moves
        if not cost.daily:
            return f"{who} {'has no moves' if in_moves else 'cannot travel'} at {self.speed(cost.member)}"
        if not cost.moves:
            return f"wheels cross {spoken(leg.terrain)} only by road" if cost.bogged else f"{leg} is impassable"
        if cost.moves <= cost.daily or self.house.unfinished_hex != "lose":
            return None
        if in_moves:
            return f"{who} has {count(cost.daily, 'move')} a day and {leg} costs {figure(cost.moves)}"
        return f"{who} cannot finish a hex of {leg} in a day"


known_party = lru_cache(maxsize=PARTIES_KEPT)(Party)
"""A table asks about the same party all evening, so under a built-in rule set its prices serve again."""


class _Cost:
    """The moves that one member pays to enter one hex of a leg, which are 0 if there is no way in."""

    def __init__(self, party: Party, leg: LandLeg, member: Member) -> None:
        self._party, self._rules, self.leg, self.member = party, party.rules, leg, member
        self._terrain, self._name = party.rules.terrains[leg.terrain], spoken(leg.terrain)
        self.daily = party.moves_a_day(member)
        self.bogged = False
        self.moves: int | Fraction = 0
        self.steps: list[Step] = []
        if leg.moves is not None:
            self.moves = leg.moves
            self._say("price-by-hand", f"Priced by hand at {count(leg.moves, 'move')} a hex.")
            self._explain_a_move()
            self._carry()
        elif leg.needs_boat:
            self.moves = _OPEN_MOVES
            self._say("water-needs-a-boat", f"Water costs {self.moves} moves and needs a boat.")
            self._scale()
        elif self._ground():
            self._wheels()
            self._pace()
            self._scale()
            self._carry()
            self._fords()

    def _say(self, rule: str, text: str) -> None:
        self.steps.append(Step(rule, text))

    @property
    def _miles(self) -> str:
        """A day, at the price so far for a hex of the usual size."""
        return figure(Fraction(self.daily * HEX_MILES, self.moves))

    def _so_far(self) -> str:
        return figure(self.moves) if self._rules.whole_moves else f"{self._miles} miles a day"

    def _ground(self) -> bool:
        """Prices the road, the riverbank or the terrain, and says whether it can be entered."""
        leg, rules, house, name = self.leg, self._rules, self._party.house, self._name
        bank = rules.riverbank_speed if leg.along_river else None
        if leg.road:
            rule, speed, extra = "road-is-flat", rules.road_speed, 0
            way, where = f"A road through {name} costs", "on a road"
        elif bank is not None and house.riverbank == "fast":
            rule, speed, extra = "riverbank", bank, 0
            way, where = f"Following a river through {name} costs", "along a river"
        else:
            rule, speed, extra = "terrain", self._terrain.speed, self._terrain.extra_for_horses * self.member.horses
            way, where = "", f"in {'open country' if name == 'open' else name}"
        if not speed:
            self._say("terrain", sentence(f"{leg} is impassable"))
            return False
        if self.member.wheeled and self._terrain.wheels_need_road and not leg.road:
            self.bogged = True
            self._say("wheels", f"Wheels cross {name} only by road.")
            return False

        self.moves = _exact(_OPEN_MOVES / speed + extra)
        for_horses = " for horses" if extra else ""
        if not rules.whole_moves:
            miles, share = count(self.daily * MILES_PER_MOVE, "mile"), Fraction(_OPEN_MOVES, self.moves)
            changed = f", {share_of_that(share)} {where}{for_horses}: {self._miles}"
            text = f"{miles} a day{changed if share != 1 else ' ' + where}."
        elif way:
            text = f"{way} {count(self.moves, 'move')}."
        else:
            text = sentence(f"{name}: {count(self.moves, 'move')} a hex{for_horses}")
        is_house_rule = rule == "terrain" and bank is not None
        self.steps.append(house.step("riverbank", "riverbank", text) if is_house_rule else Step(rule, text))
        return True

    def _wheels(self) -> None:
        if self.member.wheeled and (extra := self._terrain.extra_for_wheels) and not self.leg.road:
            self.moves += extra
            added = extra if self._rules.whole_moves else count(extra, "move")
            rule = "horses-and-wheels-stack" if self.member.horses else "wheels"
            self._say(rule, f"Wheels add {added} in {self._name}, making {self._so_far()}.")

    def _pace(self) -> None:
        pace = ordered = self._party.ordered
        if fastest := self._terrain.fastest_pace:
            cap = self._rules.pace_on_a_road(fastest) if self.leg.road else self._rules.paces[fastest]
            if cap.speed < ordered.speed:
                pace = cap
                owed = f", but a {spoken(ordered.id)} pace costs its rest all the same" if ordered.rest_days else ""
                self._say("fastest-pace", f"The fastest pace in {self.leg} is {spoken(cap.id)}{owed}.")
        if pace.speed != 1:
            self.moves = _exact(self.moves / pace.speed)
            result = f"{count(self.moves, 'move')} a hex" if self._rules.whole_moves else self._so_far()
            at = f"At a {spoken(pace.id)} pace in {self.leg}"
            self._say("pace", f"{at} the party goes {share_of_that(pace.speed)}: {result}.")

    def _scale(self) -> None:
        if (miles := self.leg.miles_a_hex) == HEX_MILES:
            return
        full, self.moves = self.moves, Fraction(self.moves * miles, HEX_MILES)
        if self._rules.whole_moves:
            moves = f"{count(full, 'move')} in {HEX_MILES} miles become {figure(self.moves)}"
            self._say("hex-scale", f"For a hex of {count(miles, 'mile')}, {moves}.")

    def _carry(self) -> None:
        if self.leg.carrying:
            self.moves *= 2
            making = f", making {figure(self.moves)}" if self._rules.whole_moves else ""
            self._say("carrying", f"Bearing the boats, a hex of {self.leg} takes twice as long{making}.")

    def _fords(self) -> None:
        if not (crossings := self.leg.river_crossings):
            return
        if self.leg.bridge:
            self._say("river-crossing", "The bridge makes the crossing free.")
            return
        rules = self._rules
        each = rules.ford_moves_with_horses if self.member.horses else rules.ford_moves
        self.moves += (extra := crossings * each)
        fords = count(crossings, "river") + (" with horses" if each != rules.ford_moves else "")
        if rules.whole_moves:
            rule = "horses-and-wheels-stack" if self.member.wheeled else "river-crossing"
            self._say(rule, f"Fording {fords} adds {extra}, making {figure(self.moves)}.")
        else:
            self._say("river-crossing", f"Fording {fords} adds {count(extra, 'move')}.")
            self._explain_a_move()

    def _explain_a_move(self) -> None:
        if self.daily and not self._rules.whole_moves:
            days = count(Fraction(1, self.daily), "day")
            self._say("a-move", f"A move is what {MILES_PER_MOVE} miles of open ground take at a normal pace: {days}.")
