"""Turn the keys that a person names, each on its own, into an edit of a constraint."""

from collections.abc import Mapping
from typing import Any

from harness.errors import HarnessError
from harness.records.constraints import CHECK_KINDS, Constraint
from harness.repo.tree import Tree
from harness.setup.constrain import find_constraint, id_for

_KEYS = ("rule", "why", "enforcement", "scope", "paths", "tool", "rules", "prompt")


def new_id(tree: Tree, rule: str) -> str:
    if not (name := id_for(rule)):
        raise HarnessError("name the constraint to change, or give a new one's --rule.")
    if find_constraint(tree, name):
        raise HarnessError(f"'{name}' exists. Name it to change it, or give the new one an id.")
    return name


def edits_from(options: Mapping[str, Any], old: Constraint | None) -> dict[str, Any]:
    given = {
        key: list(filter(None, value)) if isinstance(value, list) else value
        for key, value in options.items()
        if value is not None
    }
    edits = {key: given[key] for key in _KEYS if key in given}
    if examples := {key: given[key] for key in ("bad", "good") if key in given}:
        edits["examples"] = examples
    check = {key: given[key] for key in (*CHECK_KINDS, "language") if key in given}
    was = old.check if old else {}
    # One half of a two-part check can be changed alone.
    if "imports" in given or "forbid" in given:
        layers = was.get("imports", {})
        source = given.get("imports", layers.get("from"))
        check["imports"] = {"from": source, "forbid": given.get("forbid", layers.get("forbid"))}
    if "ast" in was and check and check.keys() <= {"ast", "language"}:
        check = {**was, **check}
    return {**edits, "check": check} if check else edits
