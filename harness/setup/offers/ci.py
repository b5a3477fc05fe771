"""The workflows, each under a name that the repository does not use yet."""

import re
from collections.abc import Collection, Iterator
from itertools import count

from harness.audit.run import assessor_for
from harness.errors import HarnessError
from harness.records.constraint_files import load_constraints
from harness.repo.branches import default_branch
from harness.repo.tree import Tree
from harness.setup.bot_jobs import job_steps
from harness.setup.offers.base import Ask, Offer, Setup
from harness.setup.plan import own_workflows
from harness.setup.tools import repository_tools
from harness.setup.workflows import GUARD, HEADER, MERGED, WEEKLY, Tools, render_workflow
from harness.trace.ci import WORKFLOWS, is_workflow
from harness.trace.routes import Route

_CALL = r"(?m)^[^#\n]*?(?:harness\"?|command:) +['\"]?"
_PUBLISHING = re.compile(rf"{_CALL}(\w+)(?: --[\w-]+)* --publish\b(?! --refresh)")
_BOT = re.compile(rf"{_CALL}bot (merged|weekly)\b([\w -]*)")
# What `bot weekly` gets while only this one of its two features is chosen.
_ALONE = {"gc": "--only gc", "observability": "--skip gc"}
_PURPOSES = {
    GUARD: "guards each pull request",
    MERGED: "updates the badges and records review comments after a merge",
    WEEKLY: "looks for decay and proposes rules each week",
}


def published_commands(tree: Tree) -> set[str]:
    """The harness commands that the repository's workflows run with `--publish`."""
    text = "\n".join(map(tree.text, filter(is_workflow, tree.under(WORKFLOWS))))
    found = set(_PUBLISHING.findall(text))
    for job, options in _BOT.findall(text):
        only, skip = (
            " ".join(re.findall(rf"--{flag}((?: +\w+)+)", options)).split()
            for flag in ("only", "skip")
        )
        steps = job_steps(job, only, skip)
        found.update(words[0] for words in steps if "--refresh" not in words)
    return found


def guard_calls(tree: Tree, required: frozenset[str] | None = None) -> list[Route]:
    """The calls of `harness pr` on a pull request, traced as if these checks were required."""
    return [
        route
        for route in assessor_for(tree, required).trace.routes
        if route.trigger and not route.trigger.off and route.command.kind == "program"
        if route.command.argv[0] == "harness" and "pr" in route.command.argv
    ]


def is_guarded(tree: Tree) -> bool:
    """Whether a pull request workflow runs harness, however the team has edited or named it."""
    return bool(guard_calls(own_workflows(tree)) or guard_calls(tree))


def publishes_badges(tree: Tree) -> bool:
    return "badges" in published_commands(tree)


def will_write(tree: Tree, features: Collection[str]) -> bool:
    """Whether any of these features still lacks a workflow, and so needs harness's address."""
    return (
        ("ci" in features and lacks_guard(tree))
        or ("observability" in features and _lacks_merged(tree))
        or (any(name in features for name in _ALONE) and _lacks_weekly(tree))
    )


def lacks_guard(tree: Tree) -> bool:
    return not is_guarded(tree) and bool(_free_path(tree, GUARD))


def _lacks_merged(tree: Tree) -> bool:
    return not {"badges", "reflect"} & published_commands(tree) and bool(_free_path(tree, MERGED))


def _lacks_weekly(tree: Tree) -> bool:
    own = {words[0] for words in job_steps("weekly")}
    return not own & published_commands(tree) and bool(_free_path(tree, WEEKLY))


def _free_path(tree: Tree, path: str) -> str | None:
    """None when an earlier `init` wrote it: what the team has made of it since is their choice."""
    for number in count(1):
        name = path if number == 1 else path.replace(".yml", f"-{number}.yml")
        if name not in tree:
            return name
        if HEADER in tree.text(name):
            break
    return None


def guard(setup: Setup) -> Iterator[Offer]:
    tree = setup.plan.original
    if lacks_guard(tree):
        # An install that nothing needs could only slow a pull request down, or fail it.
        needed = any("command" in constraint.check for constraint in load_constraints(tree))
        yield _workflow(setup, GUARD, repository_tools(tree) if needed else Tools())


def merged(setup: Setup) -> Iterator[Offer]:
    if _lacks_merged(setup.plan.original):
        yield _workflow(setup, MERGED, Tools())


def weekly(feature: str, setup: Setup) -> Iterator[Offer]:
    """Two features share it, so the one that comes later takes the other's option away."""
    tree = setup.plan.original
    chosen = [name for name in _ALONE if name in setup.features]
    if _lacks_weekly(tree):
        if feature == chosen[0]:
            options = "" if chosen[1:] else _ALONE[feature]
            yield _workflow(setup, WEEKLY, repository_tools(tree), options)
        return
    [without] = (f"bot weekly {option}\n" for name, option in _ALONE.items() if name != feature)
    # Where the option is a person's own, `init` has set this feature up before.
    if without in setup.tree.text(WEEKLY) and setup.was_left_out(feature):
        files = setup.edited(WEEKLY, lambda text: re.sub(r"(bot weekly) --\w+ gc", r"\1", text))
        yield Offer(f"Add {feature} to {WEEKLY}", files)


def _workflow(setup: Setup, template: str, tools: Tools, options: str = "") -> Offer:
    def refine(ask: Ask) -> Offer:
        answer = ask("Commands that install this repository's tools", "; ".join(tools.commands))
        if "${{" in answer or not answer.isprintable():
            raise HarnessError("Give plain shell commands. Expressions can be added in the file.")
        return _workflow(setup, template, tools._replace(commands=answer.split("; ")), options)

    tree = setup.plan.original
    text = render_workflow(template, setup.source, default_branch(tree.root), tools, options)
    path = _free_path(tree, template) or template
    details = [f"It installs harness from {setup.source.action or setup.source.requirement}"]
    if tools.commands:
        details += ["It installs your tools with:", *(f"  {line}" for line in tools.commands)]
    purpose = "looks for decay each week" if options == _ALONE["gc"] else _PURPOSES[template]
    return Offer(
        f"Create {path}, which {purpose}",
        {path: text.encode()},
        tuple(details),
        None if template == MERGED else refine,
    )
