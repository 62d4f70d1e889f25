"""Damaged files give a usable map or a clear error, and nothing else. `FUZZ_ROUNDS` makes it run longer."""

import gzip
import os
import random

import pytest

from tests.maps.files import CSV_GRID, CSV_LIST, TEXT_MAPPER, feature, line, upload, wxx
from tests.maps.test_hex_keys import NOTE, ROWS, sheet
from tests.support import client

XML = wxx(
    features=feature(150, 150, "Elm"), shapes=line("river", (0, 0), (600, 400)) + line("road", (150, 450), (9, 9))
)
SAMPLES = [("text-mapper", TEXT_MAPPER), ("csv", CSV_LIST), ("csv", CSV_GRID), ("csv", ",1,2\n1,fen,sea\n2,sea,fen\n")]
SAMPLES.append(("worldographer", gzip.decompress(XML).decode("utf-16")))
SAMPLES += [
    (None, NOTE),
    (None, sheet([["x", "y", "", "Hex", "Terrain", "Feature", "Road"], *ROWS])),
    (None, TEXT_MAPPER),
]
SAMPLES.append((None, '{"rows": ["of"], "legend": {"o": "open", "f": "sea"}, "labels": {"Elm": [1, 1]}}'))
SCRAPS = [
    *"-.,;\"'\n\t #<>&|[]=0179\0é٣²",
    "99",
    "1e99",
    "nan",
    "-0",
    "0101",
    "river",
    "hex",
    "```text-mapper\n",
    "\U0001f409",
]


def damaged(text, dice):
    for _ in range(dice.choice([1, 1, 2, 5])):
        at, other = dice.randrange(len(text) + 1), dice.randrange(len(text) + 1)
        patch = dice.choice(["", dice.choice(SCRAPS), dice.choice(SCRAPS), text[other : other + dice.randrange(40)]])
        text = text[:at] + patch + text[at + dice.choice([0, 1, 1, 4, 30]) :]
    return text


@pytest.mark.parametrize("sample", range(len(SAMPLES)))
def test_a_damaged_file_gives_a_map_or_a_clear_error(sample):
    (format, text), dice, statuses = SAMPLES[sample], random.Random(sample), set()
    maps = []  # much damage gives the same map, which need be used only once
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", 300))):
        data = damaged(text, dice).encode("utf-16" if format == "worldographer" else dice.choice(["utf-8", "utf-16"]))
        reply = upload(format, gzip.compress(data, 1) if format == "worldographer" else data)
        statuses.add(reply.status_code)
        assert reply.status_code in (200, 400, 422), data
        if reply.status_code == 200 and (hexmap := reply.json["map"]) not in maps:
            maps.append(hexmap)
            used = client.post(
                "/v1/routes", json={"map": hexmap, "from": hexmap["origin"], "to": hexmap["origin"], "picture": True}
            )
            assert used.status_code == 200 or used.json["errors"][0]["pointer"] == "/from", data
    assert {200} < statuses
