"""The workflow steps that install a repository's own tools, at its own versions."""

import posixpath
import re
from collections import Counter
from typing import NamedTuple

from harness.repo.tree import Tree
from harness.setup.stack import Component, discover_stack
from harness.setup.workflows import Tools
from harness.trace.ci import WORKFLOWS, is_workflow


class _Toolchain(NamedTuple):
    name: str  # as in `actions/setup-NAME` and its input `NAME-version`
    files: tuple[str, ...]  # that hold nothing but a version
    manifest: str  # a pattern for a version in the manifest that the action can read


_TOOLCHAINS = {
    "Python": _Toolchain("python", (".python-version",), r"^requires-python\b|^python\s*="),
    "Node.js": _Toolchain("node", (".nvmrc", ".node-version"), r'"engines"[^}]*"node"|"volta"'),
    "Go": _Toolchain("go", (".go-version",), r"^go\s"),
}


def repository_tools(tree: Tree) -> Tools:
    commands: list[str] = []
    actions: list[tuple[str, str]] = []
    for component in discover_stack(tree):
        folder = posixpath.dirname(component.source)
        if not component.install or not re.fullmatch(r"(\w[\w.-]*)?", folder):
            continue
        if (chain := _TOOLCHAINS.get(component.language)) and (
            version := _version(tree, chain, component)
        ):
            actions.append((f"actions/setup-{chain.name}", version))
        if component.manager == "uv":
            actions.append(("astral-sh/setup-uv", ""))
        joined = [f"(cd {folder} && {' && '.join(component.install)})"]
        commands += joined if folder else component.install
    return Tools(commands, actions)


def _version(tree: Tree, chain: _Toolchain, component: Component) -> str:
    """The action's input. A manifest often gives only a range, so the team's CI comes before it."""
    folders = (posixpath.dirname(component.source), "")
    files = [posixpath.join(folder, name) for folder in folders for name in chain.files]
    if re.search(rf"(?m)^{chain.name}(js|lang)?\s", tree.text(".tool-versions")):
        files.append(".tool-versions")
    if path := next((path for path in files if path in tree), ""):
        return f"{chain.name}-version-file: {path}"
    # go.mod names one version, which the team's CI may only be testing beyond.
    if chain.name != "go" and (used := _used_in_workflows(tree, chain.name)):
        return f'{chain.name}-version: "{used}"'
    readable = not component.source.endswith((".py", ".txt"))
    if readable and re.search(chain.manifest, tree.text(component.source), re.M):
        return f"{chain.name}-version-file: {component.source}"
    return ""


def _used_in_workflows(tree: Tree, name: str) -> str:
    """The most usual among those that a step names outright, and not through a matrix."""
    given = re.compile(rf"(?m)^ *with:\n(?: +\w.*\n){{0,6}}? +{name}-version: *[\"']?(\w[\w./*]*)")
    texts = map(tree.text, filter(is_workflow, tree.under(WORKFLOWS)))
    counts = Counter(version for text in texts for version in given.findall(text))
    return next((version for version, _ in counts.most_common(1)), "")
