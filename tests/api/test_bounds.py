"""The service keeps the contract's types, ranges, lengths, required fields, and sizes of up to 1,000.

Each field in turn is given the values at and beyond its bounds, in a request that is otherwise the example. A refusal
counts only if it points at that field, so that one for another reason hides nothing.
"""

import json
import math
import re

import pytest

from tests.api.contract import CONTRACT, OPERATIONS, check, validator
from tests.support import client

JSON = "application/json"
OF_EACH_TYPE = [None, True, 1.5, "no such name", [], {"no such field": 1}]
LONGEST_WORTH_SENDING = 1_000
is_a_range = re.compile(r"Must be (from \S+ to|more than) -?\d").match


def branches(schema):
    """The plain schemas that a value may follow."""
    if "$ref" in schema:
        return branches(CONTRACT["components"]["schemas"][schema["$ref"].split("/")[-1]])
    parts = schema.get("anyOf") or schema.get("allOf")
    return [branch for part in parts for branch in branches(part)] if parts else [schema]


def plainest(schema):
    """A value of the right type, to fill a list or to tell which kind of object is meant."""
    branch = branches(schema)[0]
    if branch["type"] == "object":
        return {name: plainest(branch["properties"][name]) for name in branch.get("required", ())}
    if branch["type"] == "array":
        return [plainest(branch["items"])] * branch["minItems"]
    if "minimum" in branch:
        return max(1, branch["minimum"])
    return branch.get("enum", ["a"])[0]


def numbers_at_bounds(schema):
    return [each[bound] for each in branches(schema) for bound in ("minimum", "maximum") if bound in each]


def values_to_try(schema):
    yield from OF_EACH_TYPE
    yield from (number + step for number in numbers_at_bounds(schema) for step in (-1, 0, 1))
    for branch in branches(schema):
        yield from branch.get("enum", ())[-1:]
        yield from (branch[bound] for bound in ("exclusiveMinimum", "exclusiveMaximum") if bound in branch)
        if "maxLength" in branch:
            yield "a" * (branch["maxLength"] + 1)
        for size in (branch["minItems"] - 1, branch["maxItems"] + 1) if "items" in branch else ():
            if 0 <= size <= LONGEST_WORTH_SENDING + 1:
                yield [plainest(branch["items"])] * size
        if branch.get("maxProperties", math.inf) <= LONGEST_WORTH_SENDING:
            yield {
                f"a{number}": plainest(branch["additionalProperties"]) for number in range(branch["maxProperties"] + 1)
            }
        for name in branch.get("required", ()):
            yield {key: value for key, value in plainest(branch).items() if key != name}


def fields(schema, walked, keys=(), put=lambda value: value):
    """Each field within a schema: its keys, its schema, and a function that puts a value there."""
    yield keys, schema, put
    for branch in branches(schema):
        if id(branch) in walked:
            continue
        walked.add(id(branch))
        for name, part in branch.get("properties", {}).items():
            yield from fields(part, walked, (*keys, name), within(put, plainest(branch), name))
        if "items" in branch:
            filled = [plainest(branch["items"])] * max(1, branch["minItems"])
            yield from fields(branch["items"], walked, (*keys, 0), within(put, filled, 0))
        if "propertyNames" in branch:
            name = plainest(branch["propertyNames"])
            yield from fields(branch["additionalProperties"], walked, (*keys, name), within(put, {}, name))


def within(put, holder, key):
    def put_inside(value):
        filled = holder.copy()
        filled[key] = value
        return put(filled)

    return put_inside


def is_too_many(schema, value):
    most = [each[bound] for each in branches(schema) for bound in ("maxItems", "maxProperties") if bound in each]
    return bool(most) and isinstance(value, list | dict) and len(value) > max(most)


def judge(reply, pointer, schema, value, operation):
    case = f"{pointer} = {str(value)[:80]}: {reply.text[:300]}"
    assert reply.status_code in (200, 400, 422), case
    answer = reply.json if reply.is_json else reply.text
    if reply.status_code == 200:
        check(answer, operation["responses"]["200"]["content"][reply.mimetype]["schema"])
    errors = answer["errors"] if reply.status_code == 422 else []
    messages = [each["message"] for each in errors if f"{each['pointer']}/".startswith(f"{pointer}/")]
    if is_too_many(schema, value):  # its items may well be refused too
        messages = [each["message"] for each in errors if each["pointer"] == pointer]
    if not validator(schema).is_valid(value):
        assert messages, case
    elif type(value) is not bool and value in numbers_at_bounds(schema):
        assert not any(is_a_range(message) for message in messages), case


QUESTIONS = {path: each for path, _, each in OPERATIONS if JSON in each.get("requestBody", {}).get("content", {})}
BODIES = {path: operation["requestBody"]["content"][JSON] for path, operation in QUESTIONS.items()}
_WALKED = set()
FIELDS = {path: list(fields(body["schema"], _WALKED))[1:] for path, body in BODIES.items()}
"""An object that several requests share is walked in the first."""


@pytest.mark.parametrize("path", QUESTIONS)
def test_a_body_is_held_to_the_contract(path):
    assert FIELDS[path]
    for keys, schema, put in FIELDS[path]:
        for value in values_to_try(schema):
            body = BODIES[path]["example"] | {keys[0]: put(value)[keys[0]]}
            reply = client.post(path, data=json.dumps(body))
            judge(reply, "".join(f"/{key}" for key in keys), schema, value, QUESTIONS[path])


QUERIES = [each for each in OPERATIONS if any(field["in"] == "query" for field in each[2].get("parameters", ()))]


@pytest.mark.parametrize(("path", "method", "operation"), QUERIES, ids=[path for path, _, _ in QUERIES])
def test_a_query_is_held_to_the_contract(path, method, operation):
    example = {each["name"]: each["example"] for each in operation["parameters"] if "example" in each}
    file = next((each["example"] for each in operation.get("requestBody", {}).get("content", {}).values()), None)
    for field in operation["parameters"]:
        takes_text = any(branch["type"] == "string" and "enum" not in branch for branch in branches(field["schema"]))
        for value in values_to_try(field["schema"]):
            if type(value) is str or (type(value) in (int, float) and not takes_text):
                reply = client.open(path, method=method, query_string=example | {field["name"]: value}, data=file)
                judge(reply, f"/{field['name']}", field["schema"], value, operation)
