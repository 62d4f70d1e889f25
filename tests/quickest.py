"""The quickest way by brute force, written apart from the service's. It takes only single prices from the API."""

from fractions import Fraction
from functools import cache
from heapq import heappop, heappush
from itertools import count, pairwise

from tests.random_maps import neighbours, terrain_by_hex
from tests.support import ask

ABOARD, NOWHERE = "aboard", "nowhere"


def quickest(hexmap, stops, party, boat, *, wind, lose=False, fetches=True):
    """A state is the stops made, the hex, the ford that is owed with the hex behind, and where the boat is."""
    terrain = terrain_by_hex(hexmap)
    flows, roads, edges = (
        {step for path in hexmap[name] for step in pairwise(path)} for name in ("rivers", "roads", "river_edges")
    )
    river, bridges = {at for path in hexmap["rivers"] for at in path}, set(hexmap["bridges"])
    carries = boat and ask("boats/portage", boat=boat)["in_one_trip"]

    @cache
    def walk(here, there, walks_on):
        step, back = (here, there), (there, here)
        road, along = step in roads or back in roads, step in flows or back in flows
        spared = there in bridges or (road and hexmap["roads_bridge_rivers"])
        fords = (step in edges or back in edges) and not spared and here not in bridges
        fords += walks_on and there in river and not along and not spared
        return price(terrain=terrain[there], road=road, along_river=along, river_crossings=int(fords))

    @cache
    def price(**leg):
        return Fraction(ask("movement/cost", legs=[leg], party=party)["days"]).limit_denominator(1000)

    @cache
    def miles(water, heading):
        path, more = (
            ("sailing/speed", wind | {"heading": heading}) if water == "sea" else ("boats/speed", {"water": water})
        )
        return Fraction(str(ask(path, boat=boat, **more)["miles_per_day"]))

    def after(time, days, any_time=False):
        if any_time or not lose or time % 1 + days <= 1:
            return time + days
        return time // 1 + 1 + days if days <= 1 else None

    def moves(time, here, owed, boat_at):
        for there, heading in neighbours(hexmap["layout"], *here).items():
            if there not in terrain:
                continue
            water = {"water": "lake", "sea": "sea"}.get(terrain[there])
            way = water or ("downriver" if (here, there) in flows else "upriver" if (there, here) in flows else None)
            if boat_at in (ABOARD, here) and way and (speed := miles(way, heading)):
                yield after(time, 12 / speed, way == "sea"), there, None, ABOARD
            if water:
                continue
            start = time
            if owed and owed != there:  # as if the ford had been known of on the way in
                start = after(time - walk(owed, here, False), walk(owed, here, True))
            stays = boat_at == ABOARD and not carries and terrain[here] not in ("water", "sea")
            left = (here if fetches else NOWHERE) if stays else boat_at
            owes = here if walk(here, there, True) != walk(here, there, False) else None
            yield start is not None and after(start, walk(here, there, False)), there, owes, left

    order, done = count(), set()
    queue = [(Fraction(0), next(order), 1, stops[0], None, ABOARD if boat else NOWHERE)]
    while queue:
        time, _, made, *state = heappop(queue)
        if (made := made + (state[0] == stops[made])) == len(stops):
            return time
        if (made, *state) not in done:
            done.add((made, *state))
            for arrival, *onward in moves(time, *state):
                if arrival:
                    heappush(queue, (arrival, next(order), made, *onward))
    return None
