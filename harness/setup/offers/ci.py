"""The workflows, each under a name that the repository does not use yet."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from harness.audit.run import assessor_for
from harness.errors import HarnessError
from harness.records.constraint_files import load_constraints
from harness.repo.branches import default_branch
from harness.repo.tree import Tree
from harness.setup.install_source import Source
from harness.setup.offers.base import Ask, Offer, Setup
from harness.setup.stack import install_commands
from harness.setup.workflows import render_workflows
from harness.trace.ci import WORKFLOWS, is_workflow

GUARD = f"{WORKFLOWS}/harness.yml"
PUBLISHER = f"{WORKFLOWS}/harness-main.yml"
_PUBLISHING = re.compile(
    r"(?m)(?:harness|command:) +['\"]?(\w+)(?: --[\w-]+)* --publish\b(?! --refresh)"
)


def published_commands(tree: Tree) -> set[str]:
    """The harness commands that the repository's workflows run with `--publish`."""
    paths = filter(is_workflow, tree.under(WORKFLOWS))
    return {command for path in paths for command in _PUBLISHING.findall(tree.text(path))}


def is_guarded(tree: Tree) -> bool:
    """Whether a pull request workflow runs harness, however the team has edited or named it."""
    calls = (r.command for r in assessor_for(tree).trace.routes if r.trigger and not r.trigger.off)
    return any(m.kind == "program" and m.argv[0] == "harness" and "pr" in m.argv for m in calls)


def missing_workflows(tree: Tree, feature: str) -> list[str]:
    """Those of this feature, by the path of their template."""
    found = []
    for path, text in render_workflows(Source("."), "main").items():
        if feature != ("observability" if path == PUBLISHER else "ci"):
            continue
        own = set(_PUBLISHING.findall(text))
        present = is_guarded(tree) if path == GUARD else own & published_commands(tree)
        if not present and _free_path(tree, path):
            found.append(path)
    return found


def _free_path(tree: Tree, path: str) -> str | None:
    """None when an earlier `init` wrote it: what the team has made of it since is their choice."""
    for number in count(1):
        name = path if number == 1 else path.replace(".yml", f"-{number}.yml")
        if name not in tree:
            return name
        if "Written by `harness init`" in tree.text(name):
            break
    return None


def workflows(feature: str, setup: Setup) -> Iterator[Offer]:
    for path in missing_workflows(setup.plan.original, feature):
        yield _workflow(setup, path, install_commands(setup.plan.original))


def _workflow(setup: Setup, template: str, commands: Sequence[str], asked: bool = False) -> Offer:
    def refine(ask: Ask) -> Offer:
        answer = ask("Commands that install this repository's tools", "; ".join(commands))
        if "${{" in answer or not answer.isprintable():
            raise HarnessError("Give plain shell commands. Expressions can be added in the file.")
        return _workflow(setup, template, answer.split("; "), asked=True)

    tree = setup.plan.original
    shown = list(commands)
    needed = any("command" in constraint.check for constraint in load_constraints(tree))
    if template == GUARD and commands and not (needed or asked):
        # An install that nothing needs could only slow a pull request down, or fail it.
        shown = [*(f"# {line}" for line in commands), 'echo "No constraint needs a tool yet."']
    branch = default_branch(tree.root)
    text = render_workflows(setup.source, branch, shown)[template]
    installs = text != render_workflows(setup.source, branch, ["true"])[template]
    path = _free_path(tree, template) or template
    runs = "pr" if template == GUARD else ", ".join(dict.fromkeys(_PUBLISHING.findall(text)))
    details = [f"It installs harness from {setup.source.action or setup.source.requirement}"]
    if installs and shown:
        details += ["Its step for this repository's tools:", *(f"  {line}" for line in shown)]
    summary = f"Create {path}, which runs harness {runs}"
    return Offer(summary, {path: text.encode()}, tuple(details), refine if installs else None)
