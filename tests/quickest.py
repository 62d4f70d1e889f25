"""The quickest way by brute force, written apart from the service's. It takes only single prices from the API."""

from functools import cache
from heapq import heappop, heappush
from itertools import count, pairwise

from service.exact import Fraction, read_fraction
from tests.random_maps import neighbours, terrain_by_hex
from tests.support import ask

ABOARD, NOWHERE = "aboard", "nowhere"


def quickest(hexmap, stops, party, boat, **rules):
    """A boat with cargo is kept if any way keeps it."""
    keeping = boat and boat.get("cargo_cn") and _quickest(hexmap, stops, party, boat, keeps=True, **rules)
    return keeping or _quickest(hexmap, stops, party, boat, keeps=False, **rules)


def _quickest(hexmap, stops, party, boat, *, wind, keeps, lose=False, fetches=True, hex_days=None):
    """A state is the stops made, the hex, the ford that is owed with the hex behind, and where the boat is."""
    terrain = terrain_by_hex(hexmap)
    flows, roads, edges = (
        {step for path in hexmap[name] for step in pairwise(path)} for name in ("rivers", "roads", "river_edges")
    )
    river, bridges = {at for path in hexmap["rivers"] for at in path}, set(hexmap["bridges"])
    carries = boat and ask("boats/portage", boat=boat)["in_one_trip"]

    @cache
    def walk(here, there, walks_on, fords=True):
        step, back = (here, there), (there, here)
        road, along = step in roads or back in roads, step in flows or back in flows
        spared = there in bridges or (road and hexmap["roads_bridge_rivers"])
        crossings = (step in edges or back in edges) and not spared and here not in bridges
        crossings += walks_on and there in river and not along and not spared
        return price(terrain=terrain[there], road=road, along_river=along, river_crossings=fords * int(crossings))

    @cache
    def price(**leg):
        if hex_days:
            return hex_days(**leg)
        return read_fraction(ask("movement/cost", legs=[leg], party=party)["days"]).limit_denominator(1000)

    @cache
    def miles(water, heading):
        path, more = (
            ("sailing/speed", wind | {"heading": heading}) if water == "sea" else ("boats/speed", {"water": water})
        )
        return read_fraction(str(ask(path, boat=boat, **more)["miles_per_day"]))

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
                yield after(time, hexmap.get("hex_miles", 12) / speed, way == "sea"), there, None, ABOARD
            if water or not walk(here, there, False):
                continue
            start = time
            if owed and owed != there:  # as if the ford had been known of on the way in
                start = after(time - walk(owed, here, False), walk(owed, here, True))
            if start is None:
                continue
            days, ashore = walk(here, there, False), terrain[here] not in ("water", "sea")
            owes = here if walk(here, there, True) != days else None
            left = (here if fetches else NOWHERE) if boat_at == ABOARD and ashore else boat_at
            yield after(start, days), there, owes, left
            if carries and ashore and boat_at in (ABOARD, here):
                yield after(start, days + walk(here, there, False, fords=False)), there, owes, ABOARD

    order, done = count(), set()
    queue = [(Fraction(0), next(order), 1, stops[0], None, ABOARD if boat else NOWHERE)]
    while queue:
        time, _, made, *state = heappop(queue)
        if state[0] == stops[made] and made + 1 < len(stops):
            made += 1
        elif state[0] == stops[made] and (not keeps or state[2] in (ABOARD, state[0])):
            return time
        if (made, *state) not in done:
            done.add((made, *state))
            for arrival, *onward in moves(time, *state):
                if arrival and (made, *onward) not in done:
                    heappush(queue, (arrival, next(order), made, *onward))
    return None
