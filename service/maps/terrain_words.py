"""The one table of the words that maps use for terrain."""

import re
import unicodedata
from collections.abc import Collection

from service.maps.hexmap import OFF_MAP

ROAD_WORDS = "road roadway highway causeway turnpike trail track path"
RIVER_WORDS = "river stream creek brook"
_TABLE = {
    # Land, cheapest first: mixed terrain takes the later part.
    "open": "open clear plain grass grassland steppe savanna savannah prairie meadow pasture grazing beach island isle "
    "oasis valley lowland plateau veldt shore grassy clearing atoll pampas flatland lea",
    "fields": "field farm farmland cultivated crop cropland orchard vineyard",
    "hills": "hill hilly foothill highland upland downs knoll mesa wold hillside butte",
    "scrub": "scrub scrubby scrubland bush bushland brush brushland shrub shrubland thicket heath heathland chaparral "
    "desert dune tundra badland barren waste wasteland broken cactus snowfield snow ice moss lava canyon deadland "
    "arctic icefield permafrost playa",
    "forest": "forest forested wood wooded woodland tree fir pine conifer coniferous evergreen deciduous taiga grove "
    "mushroom shroom fungal boreal copse timberland birch oak",
    "heavy_forest": "jungle rainforest",
    "swamp": "swamp marsh marshland wetland fen bog mire moor moorland mud mudflat mangrove bayou "
    "swampy marshy boggy delta quicksand swampland fenland morass quagmire",
    "mountains": "mountain mountainous mtn peak ridge crag alpine volcano volcanic glacier",
    "water": "water lake pond loch tarn lagoon shallow",
    "sea": "sea ocean coast coastal fin reef shoal kelp bay gulf fjord strait estuary",
    "colour": "light dark white black grey gray green blue red yellow brown orange purple pink soil "
    "dead poisoned zone flat heavy dense deep thick",
    "feature": "thorp hamlet village town city metropolis capital settlement keep tower castle fort fortress palace "
    "camp inn house ruin shrine temple monument cave mine mining gate lighthouse battle law chaos cliff bridge ford "
    "port harbor harbour dungeon lair urban "
    f"{ROAD_WORDS} {RIVER_WORDS}",
    "bare": "sand sandy dust rock rocky",
}
_READINGS = {word: reading for reading, words in _TABLE.items() for word in words.split()}
_WATERS = ("water", "sea")
_LAND = [reading for reading in _TABLE if reading not in (*_WATERS, "colour", "feature", "bare")]
_LAKE = re.compile("lake|pond|loch|tarn", re.IGNORECASE)
_THICK = {"heavy", "dense", "deep", "thick"}
_PHRASES = {
    # These are not the sum of their words.
    "deadland": "dead (lands?|soil)",
    "desert": "dry (lake|sea)|lake ?bed|salt (flat|pan)|sand sea|sea of sand",
    "sea": "kelp forest|sea (ice|grass)|open (sea|ocean)",
    "water": "(open|clear) (water|lake)",
    "shore": "(sea|lake|coast|coastal) (cliff|city|town|village|port|road)",
}


def _singular(part: str) -> str:
    forms = (part, part.removesuffix("s"), part.removesuffix("es"), part.removesuffix("ies") + "y")
    return next((form for form in forms if form in _READINGS), part)


def read_word(word: str) -> str:
    """A terrain, `bare`, `colour`, `feature` or `unknown`, for a word such as 'fir-forest' or 'Classic/Flat Moor'."""
    name = unicodedata.normalize("NFKC", word).casefold().removeprefix("classic/")
    if name == OFF_MAP:
        return OFF_MAP
    name = " ".join(map(_singular, re.findall(r"[^\W\d_]+", name)))
    for meaning, phrase in _PHRASES.items():
        name = re.sub(rf"\b({phrase})\b", meaning, name)
    parts = name.split()
    readings = {_READINGS.get(part) for part in parts}
    if "forest" in readings and _THICK.intersection(parts):
        readings.add("heavy_forest")
    if (terrain := terrain_of(readings - {"bare"})) or "bare" in readings:
        return terrain or "bare"
    return "feature" if "feature" in readings else "colour" if readings == {"colour"} else "unknown"


def terrain_of(readings: Collection[str | None]) -> str | None:
    """The dearest land among these, or else the water. Bare ground is often a mere colour: it is scrub if alone."""
    found = (name for name in (*reversed(_LAND), *reversed(_WATERS)) if name in readings)
    return next(found, "scrub" if "bare" in readings else None)


def names_a_lake(word: str) -> bool:
    """Unlike 'water' or 'shallows', which may be the edge of the sea."""
    return bool(_LAKE.search(word))
