"""npm-run-all, run-s, run-p and concurrently: several scripts from one command."""

import re
import shlex

from harness.formats.globs import glob
from harness.formats.remedy import RemoveFlag
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import despite_failure, remove_flag, split_words, until_failure
from harness.trace.runners.node.packages import nearest, run_script

_RUN_ALL = {"--max-parallel", "--npm-path"}
_CONCURRENTLY = {"-n", "--names", "-c", "--prefix-colors", "-p", "--prefix", "-s", "--success"}
_CONCURRENTLY |= {"-m", "--max-processes", "-l", "--prefix-length", "-t", "--timestamp-format"}
_CONCURRENTLY |= {"--restart-tries", "--restart-after", "--hide", "--kill-signal", "--teardown"}
_SHORTHAND = lazy(r"(npm|yarn|pnpm|bun|node):(\S+)(.*)", re.DOTALL)
_WILDCARD = lazy(r"(npm|yarn|pnpm|bun) run (\S*\*\S*)(.*)", re.DOTALL)


def run(context: Context, argv: list[str]) -> int:
    if argv[0] in ("concurrently", "conc"):
        return _concurrently(context, Arguments(argv[1:], _CONCURRENTLY))
    arguments = Arguments(argv[1:], _RUN_ALL)
    if (package := nearest(context)) is None:
        return context.broken("There is no package.json for this command.")
    tasks: list[tuple[str, tuple[str, ...]]] = []
    for text in arguments.operands:
        pattern, *args = split_words(_fill(text, arguments.rest), context.place) or [""]
        args = args[args[:1] == ["--"] :]
        matches = glob(pattern.replace(":", "/")).fullmatch
        names = [name for name in package.scripts if matches(name.replace(":", "/"))]
        if not names and "*" not in pattern and COMPUTED not in pattern:
            return run_script(context, package, pattern)
        tasks += [(name, tuple(args)) for name in ([pattern] if COMPUTED in pattern else names)]
    flags = "".join(name for name, _ in arguments.options if not name.startswith("--"))
    together = argv[0] == "run-p" or "p" in flags or arguments.has("--parallel")
    keep_going = together or "c" in flags or arguments.has("--continue-on-error")
    gather = despite_failure if keep_going else until_failure
    status = gather(run_script(context, package, *task) for task in dict.fromkeys(tasks))
    if together and len(tasks) > 1 and ("r" in flags or arguments.has("--race")):
        why = "With `--race`, the first script to pass ends the others."
        return context.swallow(status, context.place, why, remove_flag("--race"))
    return int(bool(status))


def _fill(text: str, args: list[str]) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1] in "@*":
            return shlex.join(args)
        return shlex.join(args[int(match[1]) - 1 : int(match[1])]) or match[2] or ""

    return re.sub(r"\{([@*]|\d{1,3})(?::[-=]([^}]*))?\}", value, text)


def _concurrently(context: Context, arguments: Arguments) -> int:
    passing = arguments.has("-P", "--passthrough-arguments")
    texts = arguments.operands + ([] if passing else arguments.rest)
    commands = [
        _fill(command, arguments.rest) if passing else command
        for text in texts
        for command in _commands(context, text)
    ]
    statuses = [context.shell(command, context.place, lines=False) for command in commands]
    status = int(any(statuses))
    rule = arguments.value("-s", "--success") or "all"
    if rule == "all" or len(commands) == 1:
        return status
    if chosen := re.fullmatch(r"(!?)command-(.+)", rule):
        names = arguments.listed("-n", "--names")
        for index, each in enumerate(statuses):
            if each and (chosen[2] in (str(index), *names[index : index + 1])) != bool(chosen[1]):
                return 1
    elif status and arguments.has("-k", "--kill-others"):
        return status  # beside a server, which never ends first, the check decides
    why = f"With `--success {rule}`, another command decides concurrently's exit status."
    fix = RemoveFlag(f"--success {rule}", say="Remove `--success`.")
    return context.swallow(status, context.place, why, fix)


def _commands(context: Context, text: str) -> list[str]:
    if short := _SHORTHAND.fullmatch(text):
        text = f"{short[1].replace('node', 'npm')} run {short[2]}{short[3]}"
    wild, package = _WILDCARD.fullmatch(text), nearest(context)
    if not wild or not package:
        return [text]
    omitted = re.search(r"\(!([^)]*)\)", wild[2])
    matches = glob(re.sub(r"\(![^)]*\)", "", wild[2]), star_crosses=True).fullmatch
    return [
        f"{wild[1]} run {shlex.quote(name)}{wild[3]}"
        for name in package.scripts
        if matches(name) and not (omitted and any(part in name for part in omitted[1].split("|")))
    ]
