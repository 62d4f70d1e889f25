import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from service.api.contract import contract_yaml
from tests.support import ROOT, client

CONTRACT = yaml.safe_load(contract_yaml())
OPERATIONS = [
    (path, method, operation) for path, item in CONTRACT["paths"].items() for method, operation in item.items()
]


def check(value, schema):
    Draft202012Validator(schema | {"components": CONTRACT["components"]}).validate(value)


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


def test_schemathesis_finds_no_error_and_no_mismatch(server, tmp_path):
    # The contract cannot state rules between fields, so a refusal of what it allows is not a mismatch.
    options = "--checks all --exclude-checks positive_data_acceptance"
    options += " --seed 1 --max-examples 25 --phases examples,coverage,fuzzing"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.yaml", *options.split()]
    run = subprocess.run([*command, "--suppress-health-check", "all"], capture_output=True, text=True, cwd=tmp_path)
    assert run.returncode == 0, run.stdout[-6000:]
