"""Remake openapi.json: GitHub's OpenAPI description, cut to the operations that the fake serves.

npm pack @octokit/openapi@24.0.0
tar xzf octokit-openapi-24.0.0.tgz package/generated/api.github.com.json
python -m tests.rigs.github.cut_description package/generated/api.github.com.json
"""

import json
import sys
from pathlib import Path

from tests.rigs.github.contract import DESCRIPTION
from tests.rigs.github.fake import AREAS

PROSE = {"description", "summary", "title", "example", "examples", "externalDocs", "tags"}


def without_prose(node, names=False):
    """`names` is true where the keys are property names, which may be 'title' too."""
    if isinstance(node, list):
        return [without_prose(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: without_prose(value, not names and key == "properties")
        for key, value in node.items()
        if names or not (key in PROSE or key.startswith("x-"))
    }


def references(node):
    if isinstance(node, dict) and isinstance(node.get("$ref"), str):
        yield node["$ref"]
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from references(child)


def cut(whole):
    served = {
        member.operation
        for area in AREAS.values()
        for member in vars(area).values()
        if hasattr(member, "operation")
    }
    paths, components = {}, {}
    for path, methods in whole["paths"].items():
        for method, operation in methods.items():
            if operation["operationId"] in served:
                served.remove(operation["operationId"])
                paths.setdefault(path, {})[method] = without_prose(operation)
    assert not served, f"GitHub has no such operations: {served}"
    pending = list(references(paths))
    while pending:
        kind, name = pending.pop().split("/")[2:]
        if name not in components.setdefault(kind, {}):
            components[kind][name] = without_prose(whole["components"][kind][name])
            pending += references(components[kind][name])
    return {"paths": paths, "components": components}


if __name__ == "__main__":
    kept = cut(json.loads(Path(sys.argv[1]).read_bytes()))
    DESCRIPTION.write_text(json.dumps(kept, separators=(",", ":"), sort_keys=True) + "\n")
