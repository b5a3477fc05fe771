"""Would a violation get through one route, and where?"""

import posixpath
import re
import sys
from contextlib import suppress
from typing import NamedTuple

from harness.audit.script_exits import can_exit
from harness.audit.wants import Want, is_setup, stands_in, unmet
from harness.errors import Place, Unreadable
from harness.formats.globs import TooManyPatterns, glob
from harness.formats.remedy import placed
from harness.records.constraints import TOOL_CALL
from harness.repo.tree import Tree, inside, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import FAILS, Answer, Check, Reaction, unreadable_file
from harness.tools.spec_registry import specs
from harness.trace.bugs import described
from harness.trace.replay import Note, TracedCommand, shown
from harness.trace.routes import Route
from harness.trace.workspace import BASE_CHECKED_OUT

_CAUSES = {
    Reaction.SKIPS: "paths-uncovered",
    Reaction.RULE_OFF: "rule-off",
    Reaction.UNKNOWN: "opaque",
}
_KEYS = ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_FEDERATION_RULE_ID")


class Way(NamedTuple):
    """A route to something wanted. `check` is set for a known tool."""

    route: Route
    check: Check | None = None
    flaw: Note | None = None  # why this call would not notice a violation in any file

    @property
    def chain(self) -> tuple[Place, ...]:
        return self.route.command.chain

    @property
    def place(self) -> Place:
        return self.chain[-1]


def answer(check: Check, path: str | None, rule: str | None) -> Answer:
    """The tool's answer for a file, or for any file when `path` is None."""
    try:
        return check.overall() if path is None else check.on(path, rule)
    except TooManyPatterns as error:
        return Answer(Reaction.UNKNOWN, f"{error.cause.capitalize()}.", "Split the pattern.")
    except Unreadable as error:
        return unreadable_file(error)
    except Exception as error:
        return Answer(Reaction.UNKNOWN, described(error))


def leak(way: Way, path: str | None, rule: str | None) -> Note | None:
    """None when a violation of `rule` in `path` fails the pull request by this way."""
    route, check = way.route, way.check
    said = answer(check, path, rule) if check else FAILS
    if said.reaction is not Reaction.SKIPS and route.off:
        return route.off._replace(cause=route.off.cause or "never-runs")
    if said.reaction in (Reaction.SKIPS, Reaction.RULE_OFF):
        return _note(way, said, _CAUSES[said.reaction])
    if check and (unseen := _unseen(route, path)):
        return unseen
    if check and path and (spoiled := _spoiled(route, check, path, rule)):
        return spoiled
    unsure = said.reaction is Reaction.UNKNOWN
    gate = route.gate(Reaction.FAILS if unsure else said.reaction, path)
    if gate.fails is False:
        if said.reaction in (Reaction.REWRITES, Reaction.PRINTS):
            return _note(way, said, "cannot-fail")
        why = "Its failure does not reach the end of the step."
        blame = gate.blame or Note(way.place, why, f"Let the failure at {way.place} end the step.")
        return blame._replace(cause="failure-ignored")
    if path and route.trigger and route.trigger.skips(path) and (at := route.trigger.paths_place):
        why = "The workflow's path filter skips a pull request that changes only these files."
        return Note(at, why, f"Widen or remove the filter at {at}.", "paths-uncovered")
    if path and route.command.woken and (asleep := route.command.woken(path)):
        return _note(way, asleep, _CAUSES[asleep.reaction])
    if way.flaw:
        return way.flaw
    if gate.fails is None and gate.blame:
        return gate.blame._replace(cause="opaque")
    doubt = said if unsure else said.doubt
    return _note(way, doubt, "opaque") if doubt else None


def is_alike_for_all(way: Way) -> bool:
    """Whether `leak` gives every file the same answer."""
    route = way.route
    return not (way.check or route.command.woken or (route.trigger and route.trigger.paths))


def _note(way: Way, said: Answer, cause: str) -> Note:
    program = way.check.call.program if way.check else ""
    written = program and program + way.route.command.source.partition(program)[2]
    fix = placed(said.fix, way.place, written)
    return Note(said.place or way.place, said.why, fix, cause)


def _unseen(route: Route, path: str | None) -> Note | None:
    """An earlier command of the job takes the pull request's code away."""
    at = route.command.chain[-1]
    if BASE_CHECKED_OUT in route.command.edited:
        why = "The job switches to the base branch first, so this sees none of the change."
        return Note(at, why, f"Run the check at {at} before the switch.", "not-on-pr")
    if gone := next((name for name in route.command.removed if path and inside(path, name)), None):
        why = f"The job deletes {gone} before the check runs."
        return Note(at, why, f"Run the check at {at} before that.", "paths-uncovered")
    return None


def _spoiled(route: Route, check: Check, path: str, rule: str | None) -> Note | None:
    """An earlier command of the job repairs the file, or changes the tool's settings."""
    for earlier in route.earlier:
        for other in earlier.command.checks:
            if other.tool != check.tool or not _may_rewrite(other):
                continue
            if answer(other, path, rule).reaction is Reaction.REWRITES:
                at = earlier.command.chain[-1]
                why = f"An earlier {check.tool} call repairs the files, so this one finds nothing."
                return Note(at, why, f"Remove the call at {at}.", "cannot-fail")
    for edited in route.command.edited:
        for config in specs(check.tree)[check.tool].configs:
            name, shared, _ = config.partition("#")
            # A job may edit a shared file such as pyproject.toml for many other reasons.
            if (rule or not shared) and glob(name).fullmatch(posixpath.basename(edited)):
                why = f"The job changes {edited} before {check.tool} reads it."
                fix = f"Leave {edited} as it is committed."
                return Note(route.command.chain[-1], why, fix, "opaque")
    return None


def _may_rewrite(check: Check) -> bool:
    try:
        return check.may_rewrite
    except Exception:
        return True  # `answer` makes something of it


def ways_to(want: Want, routes: list[Route], tree: Tree) -> list[Way]:
    """Those that run on pull requests come first."""
    found: list[Way] = []
    for route in routes:
        command = route.command
        if want.within and not stands_in(command, want.within):
            continue
        if want.kind == "tool":
            checks = (check for check in checks_of(route) if check.tool == want.name)
            found += [Way(route, check, unmet(want, check, command.chain[-1])) for check in checks]
        elif want.kind == "workflow":
            if command.kind == "step" and stands_in(command, want.name):
                found += [Way(route)] if route.off or _can_fail(route) else []
        elif _calls(command, want):
            route.settle()
            found.append(Way(route, flaw=_call_flaw(want, route, tree)))
    return sorted(found, key=lambda way: (bool(way.route.off), way.route.restricted))


def checks_of(route: Route) -> list[Check]:
    found = list(route.command.checks)
    for check in route.command.checks:
        with suppress(Unreadable):
            found += _embedded(check.tree, check)
    return found


@per_tree
def _embedded(tree: Tree, check: Check) -> list[Check]:
    return check.embedded()


def _calls(command: TracedCommand, want: Want) -> bool:
    """`mkdocs deploy` is not `mkdocs build`, and one grep is not another."""
    kind = "program" if want.kind == "harness" else want.kind
    args = command.argv[1:]
    if command.kind != kind or command.argv[0] != want.name:
        return False
    if want.kind == "harness":
        return "check" in args or "pr" in args
    if want.kind == "script":
        return True
    if want.name in ("grep", "egrep", "rg", "git", "diff", "cmp"):
        return want.args == args
    if want.args[:1] and re.fullmatch(r"[a-z][\w-]*", want.args[0]):
        return want.args[0] in args
    return want.name not in ("bash", "sh", "python", "node") or want.args[:1] == args[:1]


def _call_flaw(want: Want, route: Route, tree: Tree) -> Note | None:
    if want.kind == "harness":
        return _harness_flaw(want, route)
    place = route.command.chain[-1]
    if missing := [word for word in want.args if word not in route.command.argv[1:]]:
        why = f"CI runs {want.name} without the declared `{shown(' '.join(missing))}`."
        return Note(place, why, f"Make the call at {place} and the constraint agree.", "opaque")
    if want.kind != "script" or route.off:
        return None
    return script_flaw(route, tree)


def script_flaw(route: Route, tree: Tree) -> Note | None:
    """Why a script would not exit with an error, whatever it finds."""
    path = route.command.argv[0]
    fix = f"Make {path} exit non-zero when it finds a violation."
    if not route.command.followed:
        text = tree.read(path) or ""
        if can_exit(path, text):
            return None
        modules = re.findall(r"^\s*(?:import|from) ([\w.]+)", text, re.M)
        packages = {module.partition(".")[0] for module in modules}
        if path.endswith(".py") and packages <= sys.stdlib_module_names:
            return Note(Place(path), f"{path} never exits with an error.", fix, "cannot-fail")
        return Note(Place(path), f"{path} shows no way to exit with an error.", fix, "opaque")
    if _can_fail(route, path):
        return None
    for inner in _inner(route, path):
        if inner.command.kind in ("tool", "script", "program") and (blame := inner.gate().blame):
            return blame._replace(cause=blame.cause or "failure-ignored")
    return Note(Place(path), f"Nothing in {path} can make it fail.", fix, "cannot-fail")


def _inner(route: Route, script: str) -> list[Route]:
    """The commands in this route's step, or those of them that stand in one script."""
    if not route.exploration:
        return []
    route.exploration.finish()
    return [
        Route(command, route.exploration)
        for command in route.exploration.commands.values()
        if command.kind != "step"
        and not is_setup(command)
        and (not script or ("script", script) in command.within)
    ]


def _can_fail(route: Route, script: str = "") -> bool:
    for inner in _inner(route, script):
        if inner.command.kind == "guard":
            return True
        said = answer(inner.command.checks[0], None, None) if inner.command.checks else FAILS
        judges = inner.command.kind != "opaque" or inner.command.mentions is None
        if judges and inner.gate(said.reaction).fails:
            return True
    return bool(not script and route.exploration and route.exploration.reds)


def _harness_flaw(want: Want, route: Route) -> Note | None:
    place = route.command.chain[-1]
    args = Arguments(route.command.argv[1:], {"--scope", "--base", "-C", "--format"})
    if (scopes := args.listed("--scope")) and not set(scopes) & set(want.args):
        why = f"`harness check` runs only the scope {', '.join(scopes)} here."
        return Note(place, why, f"Remove `--scope` at {place}.", "not-run")
    if args.value("--base") == "HEAD" and route.trigger:
        why = "`--base HEAD` compares the checkout with itself, so nothing is new."
        return Note(place, why, f"Name the pull request's base at {place}.", "cannot-fail")
    if want.args[0] == TOOL_CALL and not route.trigger and not args.has("--hook"):
        why = "Without `--hook`, `harness check` does not read the agent's call."
        return Note(place, why, f"Add `--hook` at {place}.", "not-run")
    if "base" in want.args and "pr" not in args.operands and not args.has("--base", "--hook"):
        why = "This constraint judges a change, and without `--base` the run skips it."
        return Note(place, why, f"Add `--base` at {place}, or run `harness pr`.", "cannot-fail")
    if "agent" in want.args and route.trigger and not any(map(route.command.env.get, _KEYS)):
        why = "The step gets no model credentials, so agent constraints are skipped."
        fix = f"Pass the ANTHROPIC_API_KEY secret to the step at {route.command.chain[:3][-1]}."
        return Note(place, why, fix, "cannot-fail")
    return None
