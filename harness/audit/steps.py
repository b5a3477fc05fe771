"""What the steps call, whether or not a spec describes it, and which of those calls check."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from harness.audit.inventory import tool_leak
from harness.audit.leaks import Way, checks_of, leak, script_flaw
from harness.audit.model import StepKind
from harness.audit.wants import is_setup
from harness.repo.fetched import origin
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.spec_registry import specs
from harness.trace import step_words
from harness.trace.ci import Trace
from harness.trace.replay import Note, TracedCommand, shown
from harness.trace.routes import Route, TracedJob
from harness.trace.scripts import INTERPRETERS
from harness.trace.workflow.programs import GATHERING_ACTION

_SCRIPTED = (GATHERING_ACTION, "actions/github-script")  # they run what their inputs say
_WORD = lazy(r"[a-z][\w:-]*")
_CAPTURED = lazy(r"""\w=["']?(\$\(|`)""")


class StepCall(NamedTuple):
    kind: StepKind
    name: str  # a tool's id, a script's path, a program or an action
    args: tuple[str, ...]
    way: Way
    step: Route  # the route to its whole step
    chore: bool = False  # it only installs, caches, uploads or prints
    wraps: bool = False  # a script, or a step, whose commands are calls too

    @property
    def route(self) -> Route:
        return self.way.route

    @property
    def label(self) -> str:
        """The name, with its subcommands and a flag that makes it check."""
        if self.kind == "inline":
            action = self.route.uses.partition("@")[0]
            return shown(self.route.step or action or " ".join(self.args))
        if self.kind in ("tool", "action", "workflow"):
            return self.name
        flag = step_words.among("checking_flags", self.args)[:1]
        task = [word for word in self.args[: len(flag)] if not word.startswith("-")]
        words = [*(self.subcommands or task), *flag]
        return shown(" ".join([self.name, *(words or self.args[: self.name in INTERPRETERS])]))

    @property
    def subcommands(self) -> tuple[str, ...]:
        return tuple(takewhile(_WORD.fullmatch, self.args[:2]))


def calls_in(routes: Sequence[Route], tree: Tree) -> Iterator[StepCall]:
    for _, group in groupby(routes, lambda route: id(route.exploration or route)):
        step, *rest = group
        # A hook, or a job that calls a workflow, has no route for a whole step.
        inside = rest if step.command.kind == "step" else [step, *rest]
        yield from _calls_of_step(step, inside, tree)


def _calls_of_step(step: Route, routes: list[Route], tree: Tree) -> Iterator[StepCall]:
    only_unread = all(
        r.command.kind == "opaque" and r.command.chain == step.command.chain for r in routes
    )
    name = step.uses.partition("@")[0].lower()
    if name and only_unread and name not in _SCRIPTED:
        if specs(tree).action(name) is None:
            kind: StepKind = "action" if step.command.kind == "step" else "workflow"
            args = tuple(f"--{key.replace('_', '-')}={value}" for key, value in step.inputs.items())
            way = Way(routes[0] if routes else step)
            yield StepCall(kind, name, args, way, step, step_words.is_chore_action(name))
        return
    calls = [call for route in routes for call in _calls_of_route(route, step, routes, tree)]
    yield from (_with_contents(call, calls, routes) for call in calls)
    if step.command.kind == "step":
        yield from _inline(step, routes, calls)


def _inline(step: Route, routes: list[Route], calls: list[StepCall]) -> list[StepCall]:
    """Each `exit 1` of the step's own, or the step itself if only a condition can fail it."""
    guards = (r for r in routes if r.command.kind == "guard" and not r.command.within)
    checks = {call.way.place for call in calls if not call.chore}
    found = [route for route in guards if route.command.chain[-1] not in checks]
    if not found and not calls and step.exploration and step.exploration.reds:
        found = [step]
    words = tuple((step.script.text if step.script else step.inputs.get("script", "")).split())
    chore = step_words.is_chore_name(step.step)
    return [StepCall("inline", "", words, Way(route), step, chore, bool(checks)) for route in found]


def _calls_of_route(route: Route, step: Route, beside: list[Route], tree: Tree) -> list[StepCall]:
    command = route.command
    if command.kind == "tool":
        checks = [check for check in checks_of(route) if not check.incidental]
        return [StepCall("tool", c.tool, command.argv[1:], Way(route, c), step) for c in checks]
    if command.kind == "opaque":
        return _unread(route, step, beside, tree)
    if command.kind not in ("script", "program") or command.argv[0] == "harness":
        return []
    name, *args = command.argv
    if fetched := origin(name):  # without the commit, which a new version changes
        name = f"{fetched.repository}/{fetched.path}"
    kind: StepKind = "script" if command.kind == "script" and not fetched else "program"
    chore = _is_chore(command.argv, route, tree)
    return [StepCall(kind, name, tuple(args), Way(route), step, chore)]


def _unread(route: Route, step: Route, beside: list[Route], tree: Tree) -> list[StepCall]:
    """It goes by how it is written, or else by its line, as a hook or a task does."""
    command = route.command
    others = (r.command for r in beside if r.command.kind in ("script", "program"))
    if any(other.chain == command.chain for other in others):
        return []  # a script that starts other programs is a call already
    if argv := [word.strip("\"'") for word in command.source.split()]:
        argv = argv[1:] if argv[0] in INTERPRETERS and argv[1:] else argv
        chore = _is_chore(argv, route, tree)
        return [StepCall("unread", argv[0], tuple(argv[1:]), Way(route), step, chore)]
    place = command.chain[-1]
    name = shown(re.sub(r"^(- )?(\w+: )?", "", tree.line(place)).strip('":{, ')) or place.file
    return [StepCall("unread", name, (), Way(route), step, _is_part_of_chore(route, tree))]


def _is_chore(argv: Sequence[str], route: Route, tree: Tree) -> bool:
    command = route.command
    if is_setup(command) and not step_words.among("checking_flags", argv):
        return True
    said = step_words.is_chore_command(argv)
    return _is_part_of_chore(route, tree) if said is None else said


def _is_part_of_chore(route: Route, tree: Tree) -> bool:
    """By the name of its step or script, or because it only gives a variable its value."""
    command = route.command
    names = [route.step, *_scripts_around(command)]
    captured = _CAPTURED.search(tree.line(command.chain[-1]))
    return bool(captured) or any(map(step_words.is_chore_name, names))


def _scripts_around(command: TracedCommand) -> Iterator[str]:
    """The names of the script files and package scripts that a command stands in."""
    for key in command.within:
        if isinstance(key, tuple) and key[0] == "script":
            yield str(key[:3][-1]).rpartition("/")[2]


def _with_contents(call: StepCall, calls: list[StepCall], routes: list[Route]) -> StepCall:
    """A shell script is what its commands are."""
    if not call.route.command.followed:
        return call
    key = ("script", call.route.command.argv[0])
    if any(not each.chore and key in each.route.command.within for each in calls):
        return call._replace(chore=False, wraps=True)
    guards = any(r.command.kind == "guard" and key in r.command.within for r in routes)
    return call._replace(chore=call.chore or not (guards or step_words.says_check(call.name)))


@per_tree
def leak_of(tree: Tree, call: StepCall) -> Note | None:
    """None when a finding of this call fails the pull request."""
    if call.kind == "tool":
        return tool_leak(tree, call.name, call.way)
    if call.kind in ("inline", "action"):
        return leak(Way(call.step), None, None)
    call.route.settle()
    note = leak(call.way, None, None)
    if not note and call.kind == "script" and step_words.says_check(call.name) and not call.wraps:
        return script_flaw(call.route, tree)
    return note


def gathers(job: TracedJob) -> bool:
    """Whether a job waits for others, and does nothing but pass their results on."""
    for route in job.routes:
        name = route.uses.partition("@")[0].lower()
        idle = route.command.kind in ("step", "guard")
        if not idle or name not in ("", "actions/checkout", *_SCRIPTED):
            return False
    return bool(job.upstream)


def checking_calls(trace: Trace, routes: Sequence[Route]) -> list[StepCall]:
    """Without those of an invalid file, or of a job that only gathers results."""
    gathering = {route for job in trace.jobs if gathers(job) for route in job.routes}
    started = [route for route in routes if route.trigger and route not in gathering]
    return list(calls_in(started, trace.tree))
