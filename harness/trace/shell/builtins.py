"""The commands that read or change the shell's own state."""

import re
from collections.abc import Callable
from functools import partial

from harness.errors import Place, Unreadable
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import BUNDLE, DERIVED, blur, known
from harness.trace.shell import blame, conditions
from harness.trace.shell.expansion import math
from harness.trace.shell.parser import parse
from harness.trace.shell.state import Leave, State, absolute
from harness.trace.shell.syntax import Simple
from harness.trace.workspace import read_file

_MAX_READ_LINES = 10  # the lines after that are read as one bundle
_ENVIRONMENT_SETUP = lazy(r"activate|(^|/)\.?env(\.\w+)?$|nvm\.sh|profile|rc$|^/etc/")


def _leave(kind: str, shell: State, args: list[str], node: Simple) -> int:
    if kind in ("break", "continue"):
        raise Leave(kind, 0, shell.at(node.line), int(args[0]) if args and args[0].isdigit() else 1)
    if not args:
        status = shell.status
    elif known(args[0]):
        status = int(args[0]) % 256 if re.fullmatch(r"-?\d{1,18}", args[0]) else 2
    else:
        status = conditions.decide(shell.here(node.line), None, node.source, args[0])
    if status or "$" in node.source:
        _guard(shell.here(node.line))
    raise Leave(kind, status, shell.at(node.line), span=None if status else node.span)


def _guard(context: Context) -> None:
    """Note a line that could fail the script if the repository's content were different."""
    if not (context.dead and context.dead.final):
        context.but(dead=None).record("guard", ())


def _set(shell: State, args: list[str], node: Simple) -> int:
    strict = "errexit" in shell.options
    # Ubuntu 24.04's dash ends here with an error. Later ones have pipefail.
    doubtful = "pipefail" in args and shell.is_dash()
    if doubtful and not shell.here(node.line).choose("this version of dash has pipefail"):
        shell.needs_bash("pipefail", node.line)
    rest = shell.set_options(args)
    if rest or "--" in args:
        shell.args = rest
    if strict != ("errexit" in shell.options):
        shell.relaxed = blame.relaxed(shell.at(node.line), node) if strict else None
    return 0


def _shopt(shell: State, args: list[str], node: Simple) -> int:
    if "-s" in args:
        shell.options.update(args)
    elif "-u" in args:
        shell.options.difference_update(args)
    return 0


def _alias(shell: State, args: list[str], node: Simple) -> int:
    """An alias acts as a function that passes its arguments on."""
    for name, equals, value in (arg.partition("=") for arg in args):
        if equals and "expand_aliases" in shell.options:
            start = "command " * (value.split()[:1] == [name])
            shell.functions[name] = (parse(f'{start}{value} "$@"'), shell.at(node.line), False)
    return 0


def _shift(shell: State, args: list[str], node: Simple) -> int:
    count = int(args[0]) if args and args[0].isdigit() else 1
    if count > len(shell.args):
        return 1
    shell.args = shell.args[count:]
    return 0


def _unset(shell: State, args: list[str], node: Simple) -> int:
    for name in args:
        shell.unset(name)
    return 0


def _cd(shell: State, args: list[str], node: Simple) -> int:
    target = next((arg for arg in args if arg == "-" or not arg.startswith("-")), COMPUTED)
    target = shell.get("OLDPWD") if target == "-" else target
    shell.vars["OLDPWD"] = [absolute(shell.context.cwd)]
    shell.context = shell.context.cd(target)
    return 0


def _pushd(shell: State, args: list[str], node: Simple) -> int:
    shell.folders.append(shell.context.cwd)
    return _cd(shell, args, node)


def _popd(shell: State, args: list[str], node: Simple) -> int:
    if shell.folders:
        shell.context = shell.context.but(cwd=shell.folders.pop())
    return 0


def _trap(shell: State, args: list[str], node: Simple) -> int:
    action, *signals = [arg for arg in args if arg != "--"] or [""]
    for signal in signals:
        if signal == "ERR" and (status := shell.lacks("trap ... ERR", node.line, 1)):
            return status
        shell.traps["EXIT" if signal == "0" else signal.upper()] = "" if action == "-" else action
    return 0


def _wait(shell: State, args: list[str], node: Simple) -> int:
    waited = [arg for arg in args if not arg.startswith("-")]
    if "-n" in args and shell.jobs:
        # Which job ends first is known only at run time.
        first = min(shell.jobs, key=shell.jobs.__getitem__)
        last = max(shell.jobs, key=shell.jobs.__getitem__)
        if shell.jobs[first] != shell.jobs[last]:
            order = conditions.decide(shell.here(node.line), None, node.source, DERIVED)
            first = first if order else last
        return shell.jobs.pop(first)
    numbers = list(shell.jobs)
    status = 0
    for name in waited:
        if re.fullmatch(r"%\d", name) and int(name[1]) <= len(numbers):
            name = numbers[int(name[1]) - 1]
        status = shell.jobs.get(name, 0)
    return status


def _jobs(shell: State, args: list[str], node: Simple) -> int:
    return shell.context.emit("".join(f"{number}\n" for number in shell.jobs))


def _eval(shell: State, args: list[str], node: Simple) -> int:
    text = " ".join(args)
    if not text or known(text[0]):
        return shell.evaluate(text, shell.at(node.line))
    if re.search(r"\b(init|env|shellenv|activate|hook|completions?|ssh-agent)\b", node.source):
        shell.open = True
        return 0
    return shell.here(node.line).opaque("`eval` runs a command that is computed at run time.")


def _source(shell: State, args: list[str], node: Simple) -> int:
    context = shell.here(node.line)
    path = join(context.cwd, args[0]) if args else None
    try:
        text = read_file(context, args[0], strict=True) if path else None
    except Unreadable as error:
        return context.opaque(f"{error}.")
    if not path or text is None or not known(text):
        if re.search("activate", node.source):
            return 0
        shell.open = True
        # A variable that an action exported usually names an environment to activate.
        if not args or args[0] == COMPUTED or _ENVIRONMENT_SETUP.search(args[0]):
            return 0
        return context.opaque("The sourced file is not in the repository.")
    if not (inner := context.enter(("script", path))):
        return 0
    written = path in context.replay.world.files
    origin = context.place if written else Place(path)
    return shell.call(inner, args[1:] or shell.args, text, origin, lines=not written)


def _exec(shell: State, args: list[str], node: Simple) -> int:
    if not args:
        return 0
    shell.traps.clear()
    raise Leave("exec", shell.start(args, node), shell.at(node.line))


def _command(shell: State, args: list[str], node: Simple) -> int:
    if not args or args[0] in ("-v", "-V"):
        return shell.start(["which", *args[1:]], node)
    if args[0] in BUILTINS:
        return BUILTINS[args[0]](shell, args[1:], node)
    return shell.start(args, node)


def _test(shell: State, args: list[str], node: Simple) -> int:
    context = shell.here(node.line)
    words = args[:-1] if args[-1:] == ["]"] else args
    if "==" in words[1:-1] and (status := shell.lacks("[ a == b ]", node.line, 2)):
        return status
    if not shell.ignoring and "errexit" in shell.options:
        _guard(context)
    value = conditions.evaluate(context, words)
    return conditions.decide(context, value, node.source, "".join(args))


def _let(shell: State, args: list[str], node: Simple) -> int:
    return int([math(shell, arg) for arg in args][-1:] == ["0"])


def _lines(shell: State) -> list[str]:
    text = shell.context.stdin.text if shell.context.stdin else ""
    return re.split("[\n\0]", text.rstrip("\n\0")) if text else []


def _read(shell: State, args: list[str], node: Simple) -> int:
    lines = _lines(shell)
    if not lines or not shell.context.stdin:
        return 1
    if len(lines) > _MAX_READ_LINES:
        lines[_MAX_READ_LINES - 1 :] = [BUNDLE.join(lines[_MAX_READ_LINES - 1 :])]
    shell.context.stdin.text = "".join(f"{line}\n" for line in lines[1:])
    names = [arg for arg in args if arg.isidentifier()] or ["REPLY"]
    separator = "".join(shell.vars.get("IFS", ())) or None
    if any(re.fullmatch(r"-\w*a", arg) for arg in args):
        shell.assign(names[0], lines[0].split(separator))
        return 0
    values = lines[0].split(separator, len(names) - 1)
    filler = "" if known(lines[0]) else blur(lines[0])
    for index, name in enumerate(names):
        shell.assign(name, [values[index] if index < len(values) else filler])
    if conditions.empty(lines[0]) is None and BUNDLE not in lines[0]:
        return conditions.decide(shell.here(node.line), None, node.source, lines[0])
    return 0


def _mapfile(shell: State, args: list[str], node: Simple) -> int:
    shell.assign(args[-1] if args and args[-1].isidentifier() else "MAPFILE", _lines(shell))
    return 0


def _getopts(shell: State, args: list[str], node: Simple) -> int:
    index = int(shell.get("OPTIND")) if shell.get("OPTIND").isdigit() else 1
    word = "".join(shell.args[index - 1 : index])
    shell.assign("OPTIND", [str(index)])
    if len(args) < 2 or not re.fullmatch(r"-\w.*", word):
        return 1
    takes_next = f"{word[1]}:" in args[0] and len(word) == 2
    shell.assign(args[1], [word[1]])
    shell.assign("OPTARG", ["".join(shell.args[index : index + 1]) if takes_next else word[2:]])
    shell.assign("OPTIND", [str(index + 1 + takes_next)])
    return 0


BUILTINS: dict[str, Callable[[State, list[str], Simple], int]] = {
    **{kind: partial(_leave, kind) for kind in ("exit", "return", "break", "continue")},
    "set": _set,
    "shopt": _shopt,
    "alias": _alias,
    "shift": _shift,
    "unset": _unset,
    "cd": _cd,
    "pushd": _pushd,
    "popd": _popd,
    "trap": _trap,
    "wait": _wait,
    "jobs": _jobs,
    "eval": _eval,
    "source": _source,
    ".": _source,
    "exec": _exec,
    "command": _command,
    "builtin": _command,
    "test": _test,
    "[": _test,
    "let": _let,
    "read": _read,
    "mapfile": _mapfile,
    "readarray": _mapfile,
    "getopts": _getopts,
}
