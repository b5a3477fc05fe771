"""Judge one tool call of a coding agent before it runs, as Claude Code's PreToolUse hook.

This comes before every command, so it reads and imports as little as it can.
"""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from harness.errors import HarnessError
from harness.records.constraint_files import FOLDER, parse_constraint
from harness.records.constraints import TOOL_CALL, Constraint
from harness.records.declarations import yaml_files
from harness.repo.tree import Tree, WorkTree, join

_READ = (FOLDER, ".harness/tools")


class Ruling(NamedTuple):
    refusals: list[str]
    notes: list[str]  # what could not be read


def judge_call(root: Path, call: Mapping[str, Any]) -> Ruling:
    tool, given = call.get("tool_name"), call.get("tool_input") or {}
    if tool not in ("Bash", "Edit", "MultiEdit", "Write"):
        return Ruling([], [])
    tree, ruling = WorkTree(root, only=_READ), Ruling([], [])
    cwd = call.get("cwd") or os.getcwd()
    if tool == "Bash":
        _command(tree, given["command"], _within(root, cwd), ruling)
    elif path := _within(root, os.path.join(cwd, given["file_path"])):
        frozen = (each for each in _declared(tree, "files", ruling) if each.covers(path))
        ruling.refusals.extend(_refusal(each, f"an edit to {path}") for each in frozen)
    return ruling


def _within(root: Path, path: str) -> str | None:
    return join("", os.path.relpath(os.path.realpath(path), root))


def _declared(tree: Tree, kind: str, ruling: Ruling) -> list[Constraint]:
    """A fault in one file does not take the others out."""
    found = []
    for path in yaml_files(tree, FOLDER):
        try:
            if kind in (text := tree.read(path) or "").lower():
                found.append(parse_constraint(path, text))
        except HarnessError as error:
            ruling.notes.extend(str(error).splitlines())
    live = (each for each in found if each.enforcement == "deterministic")
    return [each for each in live if kind in each.check and TOOL_CALL in each.scope]


def _command(tree: Tree, text: str, folder: str | None, ruling: Ruling) -> None:
    if not (constraints := _declared(tree, "shell", ruling)):
        return
    from harness.check.shell import forbidden_call
    from harness.trace.shell.calls import CommandLine

    line = CommandLine(tree, text, folder)
    for each in constraints:
        if call := forbidden_call(each, line):
            ruling.refusals.append(_refusal(each, f"this call of {call.argv[0]}"))
    if line.unread:
        ruling.notes.append("a part of this command could not be parsed, and was not checked.")


def _refusal(constraint: Constraint, what: str) -> str:
    instead = constraint.check.get("shell", {}).get("instead", "")
    origin = constraint.written_in.place if constraint.written_in else constraint.place.file
    said = [f"The constraint {constraint.id} ({origin}) stops {what}.", constraint.rule]
    return " ".join(" ".join([*said, constraint.why, instead and f"Instead: {instead}"]).split())
