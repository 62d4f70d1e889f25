import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from pathlib import Path

import pytest
from openapi_spec_validator import validate

from service.api.contract import contract_yaml
from tests.api.contract import CONTRACT, OPERATIONS, check
from tests.random_maps import random_map
from tests.support import ROOT, client


def test_the_committed_contract_has_not_drifted():
    assert (ROOT / "openapi.yaml").read_text("utf-8") == contract_yaml(), "Run make generated."
    assert client.get("/openapi.yaml").text == contract_yaml()


def test_the_contract_is_valid_openapi_3_1():
    validate(CONTRACT)
    assert CONTRACT["openapi"] == "3.1.0"


def test_requests_are_closed_and_replies_are_open():
    for name, schema in CONTRACT["components"]["schemas"].items():
        assert (schema.get("additionalProperties") is False) == name.endswith(("Request", "Input")), name


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS, ids=[path for path, _, _ in OPERATIONS])
def test_each_example_works_and_its_reply_matches(path, method, operation):
    assert operation["description"]
    examples = {each["name"]: each["example"] for each in operation.get("parameters", ()) if "example" in each}
    url, body = path.format(id=examples.pop("id", None)), {}
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        check(content["example"], content["schema"])
        body = {"json" if media_type == "application/json" else "data": content["example"]}
    reply = client.open(url, method=method, query_string=examples, **body)
    assert reply.status_code == 200
    schema = operation["responses"]["200"]["content"][reply.mimetype]["schema"]
    check(reply.json or reply.text, schema)
    if "$ref" in schema:
        assert (
            reply.json.keys() <= CONTRACT["components"]["schemas"][schema["$ref"].split("/")[-1]]["properties"].keys()
        )


ODD_VALUES = [None, True, 0, -1, 7, 0.5, 10**7, "", "1/2", "N", "boat", "fb", "1.1:", [], {}, [0, 0], [3, 3], [[1, 1]]]


def _places(value):
    """Each list or object within the value, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def test_an_expedition_edited_at_random_is_answered_as_the_contract_says():
    """A generated request is seldom a valid expedition, so these are played, and their states are spoilt by hand."""
    dice, hexmap, statuses = random.Random(1), random_map(4, 9, 8, "oahfmsww~~", paths=2), Counter()

    def anywhere():
        return [dice.randint(1, 9), dice.randint(1, 8)]

    for turn in range(600):
        if turn % 15 == 0:
            state = {"hex": anywhere(), "rations": 5, "boats": [{"vessel": "canoe", "rowers": 3}] * dice.randrange(3)}
        orders = [{"go": anywhere(), "via": [anywhere()]}, {"go_on": True}, {"rest": 2}, {"step": "SE"}]
        edited = deepcopy({"state": state, "order": dice.choice(orders)})
        if dice.random() < 0.5:
            holder, key = dice.choice(list(_places(edited)))
            holder[key] = dice.choice(ODD_VALUES)
        path = "/v1/expeditions" + dice.choice(["", "", "", "/reach", "/outlook"])
        body = {"map": hexmap, "seed": turn, "days": 1, "chat": "roll20", "picture": dice.choice([True, "players"])}
        reply = client.post(path, json=body | edited)
        assert reply.status_code in (200, 422), (path, turn, edited)
        statuses[reply.status_code] += 1
        if reply.status_code == 200:
            answer = reply.json
            check(answer, CONTRACT["paths"][path]["post"]["responses"]["200"]["content"][reply.mimetype]["schema"])
            state = answer.get("state", state)
    assert min(statuses[200], statuses[422]) > 100


def without_long_bounds(part):
    """To pass a bound such as 20,000 notes, schemathesis would spend most of its time building the request."""
    if isinstance(part, list):
        return list(map(without_long_bounds, part))
    if not isinstance(part, dict):
        return part
    long = {key for key in ("maxItems", "maxProperties", "maxLength") if part.get(key, 0) > 200}
    return {key: without_long_bounds(value) for key, value in part.items() if key not in long}


def test_schemathesis_finds_no_error_and_no_mismatch(server, tmp_path):
    (contract := tmp_path / "contract.json").write_text(json.dumps(without_long_bounds(CONTRACT)))
    # The contract cannot state rules between fields, so a refusal of what it allows is not a mismatch.
    common = "--checks all --exclude-checks positive_data_acceptance --seed 1 --suppress-health-check all"
    command = [Path(sys.executable).with_name("schemathesis"), "run", contract, "--url", server.url, *common.split()]
    command += ["--generation-database", "none", "--phases", "examples,fuzzing", "--max-examples", "25"]
    # Hypothesis keeps its tables of Unicode there, which are slow to make.
    environ = os.environ | {"HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis")}
    finished = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, env=environ)
    assert finished.returncode == 0, re.sub(r"(?m)^(.{600}).+", r"\1…", finished.stdout)[-6000:]
