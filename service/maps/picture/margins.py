"""Which hexes are the map, and which are its margins, title and key."""

from service.arrays import Flags
from service.maps.picture.lattice import Lattice
from service.maps.picture.pixels import Picture, Points


def on_the_map(picture: Picture, lattice: Lattice, hexes: Points) -> Flags:
    return picture.holds(lattice.points(hexes), 0.2 * lattice.width)
