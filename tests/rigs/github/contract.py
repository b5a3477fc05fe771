"""What GitHub's OpenAPI description allows in a request and promises in a response."""

import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from jsonschema import Draft7Validator

DESCRIPTION = Path(__file__).with_name("openapi.json")
BLANKS = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}
FORMATS = {"date-time": "2020-01-01T00:00:00Z", "uri": "http://127.0.0.1/unused"}


@cache
def description():
    def nullable(node):  # OpenAPI 3.0's own keyword, as plain JSON Schema
        return {"if": {"type": "null"}, "else": node} if node.get("nullable") is True else node

    return json.loads(DESCRIPTION.read_bytes(), object_hook=nullable)


def resolve(node):
    while "$ref" in node:
        kind, name = node["$ref"].split("/")[2:]
        node = description()["components"][kind][name]
    return node


def faults(schema, value):
    validator = Draft7Validator({"allOf": [schema], "components": description()["components"]})
    return [f"{error.json_path}: {error.message[:120]}" for error in validator.iter_errors(value)]


def blank(schema):
    schema = resolve(schema)
    if "else" in schema:
        return None
    if "enum" in schema:
        return schema["enum"][0]
    return FORMATS.get(schema.get("format")) or complete(
        schema, BLANKS[schema.get("type", "object")]
    )


def complete(schema, value):
    """`value`, with a blank for each required field that the fake has no opinion on."""
    schema = resolve(schema)
    schema = schema.get("else", schema)
    if isinstance(value, list) and "items" in schema:
        return [complete(schema["items"], item) for item in value]
    if not isinstance(value, dict):
        return value
    for part in schema.get("allOf", ()):
        value = complete(part, value)
    for choice in schema.get("anyOf") or schema.get("oneOf") or ():
        if not faults(choice, candidate := complete(choice, value)):
            return candidate
    fields = schema.get("properties", {})
    missing = (name for name in schema.get("required", ()) if name not in value)
    return {
        **{name: blank(fields[name]) if name in fields else None for name in missing},
        **{name: complete(fields.get(name, {}), item) for name, item in value.items()},
    }


class Operation:
    def __init__(self, method, template, details):
        self.id = details["operationId"]
        self.method = method.upper()
        self.details = details
        template = re.sub(r"\{(branch|ref)\}", r"(?P<\1>.+)", template)  # these may hold slashes
        self.pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))

    def request_faults(self, query, body):
        parameters = map(resolve, self.details.get("parameters", ()))
        known = {p["name"]: p["schema"] for p in parameters if p["in"] == "query"}
        found = [f"unknown query parameter {name}" for name in query.keys() - known.keys()]
        for name in query.keys() & known.keys():
            number = known[name].get("type") == "integer" and query[name].isdigit()
            found += faults(known[name], int(query[name]) if number else query[name])
        if body is not None:
            schema = self.details["requestBody"]["content"]["application/json"]["schema"]
            found += faults(schema, body)
            # The schema lets a misspelt key through, and GitHub would silently ignore it.
            if fields := schema.get("properties"):
                found += [f"unknown field {name}" for name in body if name not in fields]
        return found

    def response(self, status, value):
        """The completed response, and what is wrong with it."""
        content = resolve(self.details["responses"][str(status)])["content"]
        schema = content["application/json"]["schema"]
        value = complete(schema, value)
        return value, faults(schema, value)


@cache
def operations():
    """Literal paths come first: /pulls/comments before /pulls/{number}."""
    paths = sorted(description()["paths"].items(), key=lambda p: p[0].count("{") - p[0].count("/"))
    return [Operation(method, path, each) for path, item in paths for method, each in item.items()]


def match(method, path):
    """The operation and its path arguments, or (None, {})."""
    for operation in operations():
        if operation.method == method and (found := operation.pattern.fullmatch(path)):
            return operation, {name: unquote(text) for name, text in found.groupdict().items()}
    return None, {}
