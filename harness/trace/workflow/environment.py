"""The variables that a step starts with, and those that it hands on."""

import re
from collections.abc import Mapping

from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.replay import World, known
from harness.trace.workflow.expressions import text
from harness.trace.workflow.scope import Scope
from harness.trace.workspace import ENV_FILE, OUTPUT_FILE

_UNREAD = "/github/unread"
_FIXED = {
    "CI": "true",
    "GITHUB_ACTIONS": "true",
    "GITHUB_OUTPUT": OUTPUT_FILE,
    "GITHUB_ENV": ENV_FILE,
    "GITHUB_PATH": _UNREAD,
    "GITHUB_STEP_SUMMARY": _UNREAD,
    "RUNNER_TEMP": "/tmp",
}
_FROM_CONTEXT = (
    "event_name",
    "ref",
    "ref_name",
    "base_ref",
    "head_ref",
    "workspace",
    "action_path",
)
_ENTRY = lazy(r"^([\w-]+)(?:=(.*)|<<(.+)\n((?s:.*?))\n?^\3$)", re.M)


def of(scope: Scope) -> dict[str, str]:
    github = scope.contexts["github"]
    named = {f"GITHUB_{key.upper()}": text(github[key]) for key in _FROM_CONTEXT if key in github}
    return {**_FIXED, **named, "RUNNER_OS": scope.contexts["runner"]["os"], **scope.contexts["env"]}


def python_version(tree: Tree, inputs: Mapping[str, str]) -> dict[str, str]:
    """tox may choose environments by it. Elsewhere it would only make equal legs differ."""
    version = inputs.get("python-version", COMPUTED)
    if not known(version) or not _maps_python_to_tox(tree):
        return {}
    return {"HARNESS_PYTHON": version.strip().rpartition("\n")[2]}


@per_tree
def _maps_python_to_tox(tree: Tree) -> bool:
    names = ("tox.ini", "tox.toml", "setup.cfg", "pyproject.toml")
    return any(re.search(r"\[(tool\.tox\.)?gh\b", tree.text(name)) for name in names)


def absorb(worlds: list[World]) -> tuple[World, dict[str, str], dict[str, str]]:
    """The world after a step, its exported variables and its outputs.

    Where the step's possible runs differ, the value is known only at run time.
    """
    world = worlds[0].copy()
    exported, outputs = (
        _merged([_entries(each.files.get(name) or "") for each in worlds])
        for name in (ENV_FILE, OUTPUT_FILE)
    )
    for other in worlds[1:]:
        for name, content in other.files.items():
            if world.files.setdefault(name, content) != content:
                world.files[name] = COMPUTED
    for name in (OUTPUT_FILE, ENV_FILE, _UNREAD):
        world.files.pop(name, None)
    return world, exported, outputs


def _entries(content: str) -> dict[str, str]:
    return {m[1]: m[4] if m[2] is None else m[2] for m in _ENTRY.finditer(content)}


def _merged(versions: list[dict[str, str]]) -> dict[str, str]:
    return {
        name: value if all(other.get(name) == value for other in versions) else COMPUTED
        for version in versions
        for name, value in version.items()
    }
