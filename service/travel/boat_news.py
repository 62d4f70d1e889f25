"""What becomes of the boats along some steps, in words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from service.maps.grid import Hex
from service.rules.overland import LandLeg
from service.travel.mobility import Mobility
from service.travel.place import MapStretch, Place
from service.words import sentence, series

_MOST_NAMED = 4


@dataclass
class BoatNews:
    """Whole sentences."""

    fetched: list[str]
    carried: list[str]
    left: list[str]
    unfit: list[str]


def boat_news(
    start: Place, stretches: Sequence[MapStretch], fleet: Mobility, name_of: Callable[[Hex], str]
) -> BoatNews:
    """The stretches are those that were begun, and `fleet` has all the boats."""

    def named(numbers: Sequence[int], verb: str) -> str:
        names = [fleet.names[number] for number in numbers]
        subject = series(names) if len(names) <= _MOST_NAMED else f"{len(names)} boats"
        return f"{subject} {'is' if len(names) == 1 else 'are'} {verb}"

    news = BoatNews([], [], [], [])
    if not fleet.boats:
        return news
    moorings, carried = (start if start.toward else start.joined()).moorings, set[int]()
    for stretch in stretches:
        if (now := stretch.start.moorings) != moorings:
            changed = [number for number, at in enumerate(now) if at != moorings[number]]
            if fetched := [number for number in changed if not now[number]]:
                news.fetched.append(sentence(f"{named(fetched, 'taken up')} at {name_of(stretch.start.hex)}"))
            if left := [number for number in changed if now[number]]:
                news.left.append(sentence(f"{named(left, 'left')} at {name_of(stretch.start.hex)}"))
            moorings = now
        if isinstance(stretch.leg, LandLeg) and stretch.kind == "onward" and not stretch.mobility.why_not_carried:
            carried.update(stretch.mobility.numbers)
    news.carried += [sentence(named(sorted(carried), "carried"))] if carried else []
    unfit = [number for number in start.boats_at_hand if not fleet.loads[number].legal]
    if unfit:
        news.unfit.append(sentence(f"{named(unfit, 'unfit')} to use: {fleet.loads[unfit[0]].problems[0].message[:-1]}"))
    elif fleet.unfit and len(start.boats_at_hand) == len(moorings):
        news.unfit.append(sentence(f"{named(start.boats_at_hand, 'unfit')} to use, as {fleet.unfit}"))
    return news
