"""Finds the hex grid, or nothing: a wrong grid is worse than none."""

from service.maps.picture.edges import views
from service.maps.picture.fitting import fitted
from service.maps.picture.folding import placings
from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture
from service.maps.picture.proof import Evidence, evidence_for, share_shown
from service.maps.picture.repeats import Repeat, alike, repeats

_LEAST_SIDE_PIXELS = 32
_MOST_TRIED = 12
_BEYOND_DOUBT = 8
_FINER = 0.8
"""A grid whose hexes are under this share of another's width is a different grid, and not a worse fit of the same."""


def find_lattice(picture: Picture) -> Lattice | None:
    """Where large hexes are drawn over small ones, the small ones are the map's."""
    if min(picture.size) < _LEAST_SIDE_PIXELS:
        return None
    proved: list[Evidence] = []
    for repeat in _likeliest(picture):
        if any(each.sureness > _BEYOND_DOUBT and repeat.lattice.width > _FINER * each.lattice.width for each in proved):
            continue
        if (evidence := _best_placed(picture, repeat)) and evidence.proves:
            proved.append(evidence)
    if not proved:
        return None
    most = max(each.share for each in proved)
    plain = [each for each in proved if each.share >= most / 3 or each.sureness > _BEYOND_DOUBT]
    finest = min(each.lattice.width for each in plain)
    return max((each for each in plain if _FINER * each.lattice.width < finest), key=lambda each: each.share).lattice


def _likeliest(picture: Picture) -> list[Repeat]:
    chosen: list[Repeat] = []
    for repeat in sorted((each for view in views(picture) for each in repeats(view)), key=lambda each: -each.strength):
        if not any(alike(repeat.lattice, other.lattice) for other in chosen):
            chosen.append(repeat)
    return chosen[:_MOST_TRIED]


def _best_placed(picture: Picture, repeat: Repeat) -> Evidence | None:
    """A quick look at each placing, and a close one at the best. The sides and the repeat must agree on the pitch."""
    reach = abs(repeat.view.middle - repeat.view.corner)
    shares = {lattice: share_shown(picture, lattice, reach) for lattice in placings(repeat)}
    if not any(shares.values()):
        return None
    lattice = fitted(picture, max(shares, key=shares.__getitem__), reach)
    return evidence_for(picture, lattice) if alike(lattice, repeat.lattice) else None
