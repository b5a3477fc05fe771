"""Whether a workflow can do more than check code.

Such a one must not start to run a stranger's code, or run more often than it does. What cannot be
read counts as privileged.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from harness.audit.run import assessor_for
from harness.formats.documents import as_dict, as_list, as_strings, read_yaml
from harness.repo.tree import Tree, join
from harness.tools.spec_registry import specs
from harness.trace.ci import is_workflow
from harness.trace.shell import parser, syntax
from harness.trace.workflow import expressions

_PUBLISHES = re.compile(
    r"deploy|publish|(?<!-)\brelease|\w-release|releaser|\b(?:push|upload)\b(?!-artifact|-action)"
    r"|^(?:terraform|tofu|kubectl|helm|aws|gcloud|az|gh|ssh|scp)\b",
    re.I,
)
# Other actions are trusted only with a token that is declared read-only.
_PREPARES = re.compile(r"checkout|setup|install|cache|toolchain|artifact|lint|codecov|pre-commit")
_HOSTED = re.compile(r"(?:ubuntu|windows|macos)-(?:latest|slim|\d[\d.]*)(?:-\w+)?", re.I)


def is_privileged(tree: Tree, path: str) -> bool:
    name = _data(tree, path).get("name")
    traced = (route.command for route in assessor_for(tree).trace.routes)
    return (
        _workflow(tree, path)
        or any(_publishes(each.argv) for each in traced if each.chain[0].file == path)
        or any(_workflow(tree, other) for other in _followers(tree, name))
    )


def has_privileged_step(
    tree: Tree, steps: Any, read_only: bool, seen: tuple[str, ...] = ()
) -> bool:
    return _reads_secrets(steps) or any(
        _script_publishes(parser.parse(expressions.EMBEDDED.sub("x", str(step.get("run", "")))))
        or ("uses" in step and _action(tree, step, read_only, seen))
        for step in map(as_dict, as_list(steps))
    )


def _data(tree: Tree, path: str) -> dict[str, Any]:
    document = read_yaml(tree, path)
    return as_dict(document and document.data)


def _followers(tree: Tree, name: Any) -> Iterator[str]:
    """The workflows that its end may start."""
    for path in filter(is_workflow, tree.files):
        if "workflow_run" not in (tree.read(path) or ""):
            continue  # even if it cannot be parsed
        after = as_dict(as_dict(_data(tree, path).get("on")).get("workflow_run"))
        if after and (name is None or name in as_strings(after.get("workflows"))):
            yield path


def _workflow(tree: Tree, path: str, inherited: Any = None, seen: tuple[str, ...] = ()) -> bool:
    workflow = _data(tree, path)
    if not workflow or path in seen or _reads_secrets(workflow):
        return True
    for job in map(as_dict, as_dict(workflow.get("jobs")).values()):
        granted = job.get("permissions", workflow.get("permissions", inherited))
        levels = granted.values() if isinstance(granted, dict) else as_list(granted)
        if any(level not in ("read", "none", "read-all") for level in levels):
            return True
        if "environment" in job or job.get("secrets") == "inherit":
            return True
        if called := str(job.get("uses", "")):
            if not called.startswith("./") or _workflow(tree, called[2:], granted, (*seen, path)):
                return True
        elif not _is_hosted(job) or has_privileged_step(
            tree, job.get("steps"), granted is not None
        ):
            return True
    return False


def _is_hosted(job: dict[str, Any]) -> bool:
    matrix = as_dict(as_dict(job.get("strategy")).get("matrix"))
    legs = [{key: each} for key in matrix for each in as_list(matrix[key])]
    legs += [*as_list(matrix.get("include")), {}]
    contexts = [{"matrix": leg} if isinstance(leg, dict) else {} for leg in legs]
    found = (expressions.interpolate(job.get("runs-on"), context) for context in contexts)
    labels = [label for each in found for label in as_list(each)]
    return bool(labels) and all(_HOSTED.fullmatch(str(label)) for label in labels)


def _action(tree: Tree, step: dict[str, Any], read_only: bool, seen: tuple[str, ...]) -> bool:
    name = str(step["uses"]).partition("@")[0].lower()
    if not name.startswith("./"):
        known = read_only or _PREPARES.search(name) or specs(tree).action(name)
        return not known or _publishes([name]) or bool(as_dict(step.get("with")).get("push"))
    files = (join(step["uses"], file) or "" for file in ("action.yml", "action.yaml"))
    steps = next((as_dict(_data(tree, f).get("runs")).get("steps") for f in files if f in tree), 0)
    return not steps or name in seen or has_privileged_step(tree, steps, read_only, (*seen, name))


def _script_publishes(node: Any) -> bool:
    if isinstance(node, syntax.Simple):
        words = ["".join(getattr(part, "text", "") for part in word) for word in node.words]
        if _publishes(words) or _publishes(list(_strings(node.redirects))):
            return True
    if isinstance(node, syntax.Part):
        return node.kind in ("command", "process") and _script_publishes(parser.parse(node.text))
    if isinstance(node, syntax.Unparsed):
        return _publishes(node.source.split())
    return isinstance(node, tuple | list) and any(map(_script_publishes, node))


def _publishes(words: Sequence[str]) -> bool:
    if words[:1] and words[0] in ("echo", "printf", "test", "["):
        return False
    return any(_PUBLISHES.search(word) for word in words if word != "--release")


def _reads_secrets(data: Any) -> bool:
    """An `if:` may leave its braces out, but it cannot read secrets."""
    sources = (each for text in _strings(data) for each in expressions.EMBEDDED.findall(text))
    return any(tree is None or _names_secrets(tree) for tree in map(expressions.parse, sources))


def _names_secrets(node: Any) -> bool:
    secrets = ("context", "secrets")
    if node == ("get", secrets, ("value", "GITHUB_TOKEN")) or not isinstance(node, tuple | list):
        return False
    return node == secrets or any(map(_names_secrets, node))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.items() if isinstance(value, dict) else value:
            yield from _strings(each)
