"""Seeded maps, and hex geometry written apart from the service's, for tests and benchmarks."""

import random
from itertools import product

LEGEND = {"o": "open", "a": "fields", "h": "hills", "f": "forest", "b": "scrub", "m": "mountains", "j": "heavy_forest"}
LEGEND |= {"s": "swamp", "w": "water", "~": "sea"}


def neighbours(layout, column, row):
    """Each neighbour, and the heading toward it."""
    if layout.endswith("q"):
        low = column % 2 == layout.startswith("odd")
        steps = {(0, -1): 0, (1, low - 1): 60, (1, low): 120, (0, 1): 180, (-1, low): 240, (-1, low - 1): 300}
    else:
        right = row % 2 == layout.startswith("odd")
        steps = {(right, -1): 30, (1, 0): 90, (right, 1): 150, (right - 1, 1): 210, (-1, 0): 270, (right - 1, -1): 330}
    return {(column + across, row + down): heading for (across, down), heading in steps.items()}


def random_map(seed, width, height, letters="oahfbmjs", paths=0, layout="even-q", origin=(1, 1)):
    dice = random.Random(seed)
    hexes = list(product(range(origin[0], origin[0] + width), range(origin[1], origin[1] + height)))

    def wander(length):
        path, drift = [dice.choice(hexes)], dice.randrange(6)
        for _ in range(length):
            path.append(list(neighbours(layout, *path[-1]))[(drift + dice.choice([-1, 0, 0, 1])) % 6])
        return path

    rivers = [wander(max(width, height)) for _ in range(paths)]
    return {
        "layout": layout,
        "origin": origin,
        "rows": ["".join(dice.choices(letters, k=width)) for _ in range(height)],
        "legend": LEGEND,
        "roads": [wander(max(width, height)) for _ in range(paths)],
        "rivers": rivers,
        "river_edges": [wander(1) for _ in range(4 * paths)],
        "bridges": [dice.choice(river) for river in rivers],
        "roads_bridge_rivers": dice.random() < 0.3,
    }


def terrain_by_hex(hexmap):
    left, top = hexmap["origin"]
    return {
        (column, row): hexmap["legend"][letter]
        for row, letters in enumerate(hexmap["rows"], top)
        for column, letter in enumerate(letters, left)
        if letter != " "
    }
