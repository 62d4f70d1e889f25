"""The OpenAPI contract, and checking values against its schemas."""

import json
from functools import cache

import yaml
from jsonschema_rs import Draft202012Validator

from service.api.contract import contract_yaml

CONTRACT = yaml.load(contract_yaml(), yaml.CSafeLoader)
OPERATIONS = [
    (path, method, operation) for path, item in CONTRACT["paths"].items() for method, operation in item.items()
]


@cache
def _compiled(schema_json):
    schema = json.loads(schema_json)
    return Draft202012Validator(schema | {"components": CONTRACT["components"]} if "$ref" in schema_json else schema)


def validator(schema):
    return _compiled(json.dumps(schema))


def check(value, schema):
    validator(schema).validate(value)
