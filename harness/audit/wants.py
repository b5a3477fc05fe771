"""What a constraint asks CI to run: its `tool`, read as tools, scripts, programs or workflows."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.records.constraints import Constraint
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Check, Reaction, Undecided
from harness.tools.limits import limits, number, switches
from harness.tools.spec_registry import specs
from harness.trace.ci import Trace
from harness.trace.dispatch import is_known
from harness.trace.replay import Note, TracedCommand
from harness.trace.routes import Route

_WORKFLOW = lazy(r"\.github/workflows/[\w.-]+\.ya?ml")
_CHECK_NAME = lazy(r"check|lint|verif|validat|audit|enforce|ensure|assert", re.I)
_NOTHING = lazy(r"(none|n/?a|tbd|todo|-|)( .*)?", re.I)
_COVERAGE = lazy(r"\bcover(age|ed)\b", re.I)
_LEVEL = lazy(r"%|per ?cent|threshold|minimum|floor|at least|below|above", re.I)
_MEASURED = ("pytest", "unittest", "jest", "vitest", "mocha")
_STATED = "coverage"  # the name for a number that a constraint's rule states
_SETUP = lazy(
    r"(pip|pipx|uv|poetry|pipenv|pdm|conda|mamba|npm|pnpm|yarn|bun|bundle|gem|go|cargo|brew)"
    r" (-\S+ )*(install|sync|ci|i|add|venv|pip|tool|python|mod download|fetch|config|env)\b"
    r"|(apt|apt-get|rustup|venv|virtualenv|ensurepip|corepack)\b|.* --?(version|help)$"
)


class Want(NamedTuple):
    kind: str  # tool, script, program, workflow or harness
    name: str
    # For harness, the scopes, "agent" and "base" that the run must take in. For a tool, what its
    # declared call has that adds a check, as `name=value`.
    args: tuple[str, ...] = ()
    within: str = ""  # the declared script or workflow that it is called from

    def __str__(self) -> str:
        if self.kind in ("script", "program"):
            return " ".join([self.name, *self.args])
        return "harness check" if self.kind == "harness" else self.name


class Declared(NamedTuple):
    wants: tuple[Want, ...] = ()
    problem: Note | None = None  # why there is nothing to look for


def is_setup(command: TracedCommand) -> bool:
    return bool(_SETUP.match(" ".join(command.argv[:6])))


def harness_run(constraint: Constraint) -> Want:
    agent = ("agent",) * (constraint.enforcement == "agent")
    base = ("base",) * constraint.needs_base
    return Want("harness", "harness", (*constraint.scope, *agent, *base))


def declared(constraint: Constraint, trace: Trace) -> Declared:
    if constraint.enforcement == "agent" or constraint.check:
        return Declared((harness_run(constraint),))
    place = constraint.place_of("tool")
    tree, text = trace.tree, constraint.tool.strip()
    if _NOTHING.fullmatch(text):
        fix = f"Name the tool at {place}, or set the enforcement to unverified."
        return Declared(problem=Note(place, "The constraint names no tool.", fix, "not-run"))
    wants: list[Want] = []
    for line in _commands(tree, text, constraint.from_markdown):
        found = _read(line, constraint, trace)
        if found.problem:
            return found
        wants += found.wants
    for path in () if wants else _WORKFLOW.findall(text):
        if path not in tree:
            why, fix = f"{path} does not exist.", f"Correct the path at {place}."
            return Declared(problem=Note(place, why, fix, "broken-reference"))
    wants = wants or list(_in_workflows(_WORKFLOW.findall(text), trace))
    if not wants and constraint.from_markdown and not _looks_like_command(tree, text):
        wants = [Want("tool", name) for name in _named_in_prose(tree, text)]
    if wants:
        return Declared(tuple(dict.fromkeys(_for_rule(wants, constraint))))
    why = "The tool names no check that can be followed."
    fix = f"Write a tool id, a command or a workflow's path at {place}."
    return Declared(problem=Note(place, why, fix, "opaque"))


def declared_tests(
    constraint: Constraint, trace: Trace, in_ci: Sequence[Check], files: list[str]
) -> list[str]:
    """Of these files, the tests that a declared command would run. CI's call may run others."""
    known = specs(trace.tree)
    # A command that CI runs in another folder was most likely written for that folder.
    meant = {(each.tool, each.call.cwd) for each in in_ci if known[each.tool].role == "test"}
    lines = _commands(trace.tree, constraint.tool.strip(), constraint.from_markdown)
    checks = [
        check
        for line in lines
        if meant and not _tool_id(trace.tree, line)
        for command in trace.command(line, constraint.place_of("tool")).commands.values()
        for check in command.checks
        if not command.dead and (check.tool, check.call.cwd) in meant
    ]
    if all(any(check.call[:3] == other.call[:3] for other in in_ci) for check in checks):
        return []  # CI makes the same calls
    try:
        return [path for path in files if any(check.reads(path) for check in checks)]
    except Unreadable:
        return []


def _for_rule(wants: list[Want], constraint: Constraint) -> list[Want]:
    """A rule that sets a level of coverage asks for that, and not only for a run of the tests."""
    if constraint.rules:
        # The tool's model tells whether these rules fail, whatever else the command checks.
        return [want._replace(args=()) if want.kind == "tool" else want for want in wants]
    rule = constraint.rule
    of_tests = all(want.kind == "tool" and want.name in (*_MEASURED, "coverage") for want in wants)
    runners = [want for want in wants if want.name != "coverage"]
    has_level = runners != wants or _LEVEL.search(rule)
    if not of_tests or not has_level or not _COVERAGE.search(rule):
        return wants
    coverage = next((w for w in wants if w not in runners), Want("tool", "coverage"))
    if stated := re.findall(r"(\d+(?:\.\d+)?) ?%", rule):
        coverage = coverage._replace(args=(*coverage.args, f"{_STATED}={min(stated, key=float)}"))
    return [*runners, coverage] if re.search(r"\bpass", rule) else [coverage]


def _in_workflows(paths: list[str], trace: Trace) -> Iterator[Want]:
    """Those of the named workflows that are meant for pull requests, and each check in them."""
    commands = [r.command for r in trace.routes if not r.off or r.off.cause == "never-runs"]
    for path in [p for p in paths if any(stands_in(c, p) for c in commands)] or paths:
        yield Want("workflow", path)
        for command in commands:
            if stands_in(command, path) and not command.within:
                yield from (Want("tool", check.tool, within=path) for check in command.checks)
                if is_check_script(trace.tree, command):
                    yield Want("script", command.argv[0], within=path)


def stands_in(command: TracedCommand, file: str) -> bool:
    """Whether a command is reached through this script or workflow."""
    return ("script", file) in command.within or any(place.file == file for place in command.chain)


def is_check_script(tree: Tree, command: TracedCommand) -> bool:
    if command.kind != "script":
        return False
    words = [command.argv[0].rpartition("/")[2], *command.argv[1:2]]
    wraps = len(words) > 1 and specs(tree).is_program(words[1])
    return not wraps and bool(_CHECK_NAME.search(" ".join(words)))


def _tool_id(tree: Tree, text: str) -> str | None:
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    known = specs(tree)
    return name if name in known else next((each.id for each in known.find("alias", name)), None)


def _named_in_prose(tree: Tree, text: str) -> Iterator[str]:
    words = re.findall(r"[\w-]+", text)
    for word, after in zip(words, [*words[1:], ""], strict=True):
        if name := _tool_id(tree, f"{word} {after}") or _tool_id(tree, word):
            yield name


def _looks_like_command(tree: Tree, text: str) -> bool:
    first, *rest = text.split() or [""]
    if _WORKFLOW.fullmatch(first) or re.search(r"\.(ya?ml|json[c5]?|toml|md|cfg|ini)$|/$", first):
        return False
    if first in ("for", "if", "while", "!", "test", "[") and re.search(r"[;|]|^[!\[]| -\w", text):
        return True
    if _tool_id(tree, text) or is_known(tree, first) or re.search(r"/\w|\.sh$", first):
        return True
    return any(re.match(r"--?\w", word) for word in rest[:3])


def _commands(tree: Tree, text: str, prose: bool) -> list[str]:
    if not prose:
        return [] if _WORKFLOW.fullmatch(text) else [text]
    spans = re.findall(r"`([^`]+)`", text)
    if spans and text.startswith(f"`{spans[0]}`") and " " in spans[0]:
        return [spans[0], *(each for each in spans[1:] if _looks_like_command(tree, each))]
    # A remark may follow a bare command, in brackets or after a dash.
    bare = re.split(r" \((?=[A-Za-z`])| [\u2014\u2013] ", text)[0]
    return [each for each in spans or [bare] if _looks_like_command(tree, each)]


def _read(line: str, constraint: Constraint, trace: Trace) -> Declared:
    if name := _tool_id(trace.tree, line):
        return Declared((Want("tool", name),))
    if re.fullmatch(r"(pre-commit|prek)( run( [\w-]+)?)?", line) and " -" not in line:
        line += " --all-files" if " run" in line else " run --all-files"
    if re.match(r"[\w-]+\.(sh|py)\b", line):
        line = "./" + line
    place = constraint.place_of("tool")
    exploration = trace.command(line, place)
    exploration.finish()
    commands = [command for command in exploration.commands.values() if not command.dead]
    scripts = [command.argv[0] for command in commands if command.kind == "script"]
    for note, script in exploration.runs[0].replay.broken.items():
        # A missing script that CI calls too may be made or fetched at run time.
        elsewhere = script and any(route.command.missing == script for route in trace.routes)
        if not scripts and not elsewhere:
            fix = f"Restore it, or correct the tool at {place}."
            return Declared(problem=note._replace(fix=fix, cause="broken-reference"))
    routes = [Route(command, exploration) for command in commands]
    wants = [want for route in routes for want in _wanted(route, scripts, trace.tree)]
    if any(want.kind == "tool" for want in wants) and len(line.split()) > 1:
        # `git diff` and `grep` beside a tool only pass its verdict on.
        wants = [want for want in wants if want.name not in ("git", "grep", "diff")]
    if not wants and (name := _tool_id(trace.tree, line.split()[0])):
        wants = [Want("tool", name)]
    return Declared(tuple(wants))


def _wanted(route: Route, scripts: list[str], tree: Tree) -> Iterator[Want]:
    command = route.command
    within = next((path for path in scripts if ("script", path) in command.within), "")
    if command.kind == "tool":
        for check in _meant(command.checks):
            yield Want("tool", check.tool, _additions(check), within)
    elif within or command.kind not in ("script", "program"):
        return
    elif command.kind == "script" or (not is_setup(command) and route.gate().fails):
        # A list of today's files, as `find` gives, is no part of the command's identity.
        files = {word for word in command.argv[1:] if word.removeprefix("./") in tree}
        args = (word for word in command.argv[1:] if len(files) < 3 or word not in files)
        yield Want(command.kind, command.argv[0], tuple(args))


def _meant(checks: Sequence[Check]) -> Iterator[Check]:
    """The checks of a declared call, with the coverage threshold that a test runner applies."""
    for check in checks:
        parts = [check]
        if check.tool in _MEASURED:
            with suppress(Unreadable):
                parts += check.embedded()
        yield from (part for part in parts if part.tool != "coverage" or _applies(part))


def _applies(coverage: Check) -> bool:
    try:
        return coverage.overall().reaction is Reaction.FAILS
    except Unreadable:
        return False


def _additions(check: Check) -> tuple[str, ...]:
    try:
        numbers = [f"{one.name}={one.value:g}" for one in limits(check) if one.value is not None]
        return (*numbers, *(f"{each.name}={each.value}" for each in switches(check)))
    except (Unreadable, Undecided):
        return ()


def unmet(want: Want, check: Check, place: Place) -> Note | None:
    """What the declared command checks, and the call at `place` does not."""
    if not want.args:
        return None
    fix = f"Make the call at {place} and the constraint agree."
    try:
        numbers, strict = {each.name: each for each in limits(check)}, switches(check)
    except (Unreadable, Undecided):
        return Note(place, f"The settings of {check.tool} cannot be read here.", fix, "opaque")
    if check.tool == "coverage" and numbers:
        numbers[_STATED] = max(numbers.values(), key=lambda each: each.value or 0)
    for name, _, value in (each.rpartition("=") for each in want.args):
        limit, declared = numbers.get(name), number(value)
        if limit and limit.value is None:
            return Note(place, f"The limit ({name}) is computed at run time.", fix, "opaque")
        if limit and declared is not None and not limit.is_as_strict_as(declared):
            why = f"The constraint asks for {value} ({name}), and CI applies {limit.value:g}."
            return Note(limit.place or place, why, fix, "cannot-fail")
        if not limit and not any(each.takes_in(name, value) for each in strict):
            what = name if declared is None else f"the limit of {value} ({name})"
            why = f"CI runs {check.tool} without {what}, which the declared command has."
            return Note(place, why, fix, "opaque" if COMPUTED in check.call.args else "not-run")
    return None
