"""Add or change one constraint: draft it, try it, save it."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from harness.audit.model import Verdict
from harness.check.trial import Trial, try_constraint
from harness.errors import HarnessError, InvalidInput
from harness.formats.house_style import restyled
from harness.formats.yaml_writer import render_yaml
from harness.records.constraint_files import load_constraints, parse_constraint
from harness.records.constraint_writer import (
    constraint_data,
    constraint_path,
    edit_constraint,
    render_constraint,
)
from harness.records.constraints import CHECK_KINDS, SCOPES, Constraint
from harness.records.settings import load_settings
from harness.repo.tree import Tree
from harness.repo.write import Original, write_files
from harness.text.ids import composed, id_key, slug

MAX_ID_WORDS = 6
_KEYS = (
    "rule",
    "why",
    "enforcement",
    "scope",
    "paths",
    "tool",
    "rules",
    "prompt",
    "old_violations",
)


class Draft(NamedTuple):
    constraint: Constraint
    file: Original  # with its new text

    def save(self, tree: Tree) -> None:
        write_files(tree, {self.constraint.place.file: self.file.encode(self.file.text)})


class Tried(NamedTuple):
    verdict: Verdict | None = None  # whether a violation would fail a pull request
    trial: Trial | None = None  # for a `check`
    # It may be declared before CI enforces it, but not against its own examples.
    sound: bool = True


def find_constraint(tree: Tree, name: str) -> Constraint | None:
    declared = load_constraints(tree)
    wanted = (id_key(name), slug(name))
    return next((c for key in wanted for c in declared if id_key(c.id) == key), None)


def id_for(rule: str) -> str:
    return "-".join(slug(rule).split("-")[:MAX_ID_WORDS])


def new_id(tree: Tree, rule: str) -> str:
    if not (name := id_for(rule)):
        raise HarnessError("name the constraint to change, or give a new one's --rule.")
    if find_constraint(tree, name):
        raise HarnessError(f"'{name}' exists. Name it to change it, or give the new one an id.")
    return name


def edits_from(options: Mapping[str, Any], old: Constraint | None) -> dict[str, Any]:
    """From keys that a person names each on its own; None stands for one that is not named."""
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
    if "shell" in given or ("unless" in given and "shell" in was and "files" not in given):
        parts = {"forbid": given.get("shell"), "unless": given.get("unless")}
        check["shell"] = was.get("shell", {}) | {k: v for k, v in parts.items() if v is not None}
    elif "unless" in given:
        check = {**(check or was), "unless_changed": given["unless"]}
    if "ast" in was and check and check.keys() <= {"ast", "language"}:
        check = {**was, **check}
    return {**edits, "check": check} if check else edits


def draft(tree: Tree, name: str, edits: Mapping[str, Any]) -> Draft:
    """`edits` has a file's keys; an empty value removes one. Nothing is written."""
    old = find_constraint(tree, name)
    in_file = old if old and not old.from_markdown else None
    path = in_file.place.file if in_file else _new_path(tree, old.id if old else composed(name))
    data = _merged(_carried(old, edits) if old else {}, edits)
    try:
        new = parse_constraint(path, render_yaml(data))
    except InvalidInput as error:
        # The lines are those of a text that the user has not seen.
        raise HarnessError("\n".join(f"{path}: {fault.cause}" for fault in error.faults)) from None
    original = Original.decode(tree.read_bytes(path) or b"")
    text = (
        edit_constraint(original.text, in_file, new)
        if in_file
        else restyled(tree, path, render_constraint(new))
    )
    written = parse_constraint(path, text.replace("\r\n", "\n"))
    if written != new:
        raise HarnessError(f"{path}: its layout cannot be kept with this change. Edit it by hand.")
    return Draft(written, original._replace(text=text))


def _new_path(tree: Tree, name: str) -> str:
    if not re.fullmatch(r"[^\W_][\w.-]{0,99}", name):
        hint = f" Try '{id_for(name)}'." if id_for(name) else ""
        raise HarnessError(f"'{name}' cannot be an id: use letters, digits, '-' and '_'.{hint}")
    path = constraint_path(name)
    if (tree.root / path).exists():
        raise HarnessError(f"{path} exists, but does not declare '{name}'. Choose another id.")
    return path


def _carried(old: Constraint, edits: Mapping[str, Any]) -> dict[str, Any]:
    """An entry of HARNESS.md moves to a file, where a tool is a command and not prose."""
    if not old.from_markdown:
        return constraint_data(old)
    tool = ""
    if old.enforcement == "deterministic" and not edits.keys() & {"tool", "check"}:
        spans = re.findall("`([^`]+)`", old.tool)
        if spans and not old.tool.startswith("`"):
            raise HarnessError(f"{old.place_of('tool')}: its Tool is prose. Name it with --tool.")
        tool = spans[0] if spans else old.tool
    scope = tuple(scope for scope in old.scope if scope in SCOPES) or ("pr",)
    return constraint_data(old._replace(tool=tool, scope=scope))


def _merged(old: Mapping[str, Any], edits: Mapping[str, Any]) -> dict[str, Any]:
    """A new means of enforcement takes the place of the old one, and sets the level."""
    data = dict(old)
    if edits.get("check"):
        data |= {"tool": "", "rules": [], "enforcement": "deterministic"}
    if ("shell" in old.get("check", {})) != ("shell" in edits.get("check", old.get("check", {}))):
        data["scope"] = ""  # the two kinds share none
    if edits.get("tool"):
        data |= {"check": {}, "enforcement": "deterministic"}
    if edits.get("prompt") and data.get("enforcement") != "deterministic":
        data["enforcement"] = "agent"
    data = {"enforcement": "unverified", **data, **edits}
    data["examples"] = {**old.get("examples", {}), **edits.get("examples", {})}
    return {key: value for key, value in data.items() if value}


def try_out(tree: Tree, constraint: Constraint) -> Tried:
    """With examples, this runs the repository's own tool or command, in a scratch copy."""
    if constraint.enforcement == "unverified":
        return Tried()
    from harness.audit.run import audit

    found = audit(tree, [constraint])
    (verdict,) = found.verdicts
    if constraint.enforcement == "agent" or not (constraint.check or constraint.bad):
        return Tried(verdict)
    if constraint.check:
        trial = try_constraint(tree, constraint, load_settings(tree))
        return Tried(verdict, trial, trial.sound)
    from harness.audit.proof import prove

    looked_enforced = verdict.status == "enforced"  # a failed proof changes the status
    [verdict] = prove(tree, found).verdicts
    disproved = verdict.proof is not None and verdict.proof.result == "disproved"
    return Tried(verdict, sound=not (looked_enforced and disproved))
