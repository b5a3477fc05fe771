"""One simple command: assignments, redirections, then a function, a builtin or a program."""

from collections.abc import Callable, Sequence

from harness.tools.base import COMPUTED
from harness.trace.replay import DERIVED, Stream, known
from harness.trace.shell import syntax as sh
from harness.trace.shell.builtins import BUILTINS
from harness.trace.shell.dash import MISSING_COMMANDS
from harness.trace.shell.expansion import fields_of, text_of
from harness.trace.shell.state import State
from harness.trace.shell.syntax import as_word
from harness.trace.workspace import read_file, write_file

MAX_CALL_DEPTH = 12
_DECLARATIONS = {"export", "local", "declare", "typeset", "readonly"}


def run_simple(shell: State, node: sh.Simple) -> int:
    shell.substituted = None
    start = next((i for i, w in enumerate(node.words) if not isinstance(w, sh.Assignment)), None)
    prefix = [word for word in node.words[:start] if isinstance(word, sh.Assignment)]
    words = () if start is None else node.words[start:]
    name = sh.literal(words[0]) or "" if words else ""
    missing = name in MISSING_COMMANDS and name not in shell.functions
    of_bash = missing or any(word.append or word.subscript for word in prefix)
    if of_bash and (status := shell.lacks(name if missing else node.source, node.line)):
        return status
    if name in _DECLARATIONS:
        _declare(shell, name, words[1:], node.line)
        return 0
    argv = fields_of(shell, map(as_word, words), node.line)
    if not argv:
        for assignment in prefix:
            assign(shell, assignment, node.line)
        return redirected(shell, node.redirects, node.line, lambda: shell.substituted or 0)
    # `$RUN ruff` runs ruff. `$LINTER src` runs something that was set out of sight.
    after_unset = len(words) > 1 and _is_unset_variable(shell, as_word(words[0]))
    if after_unset and not (shell.context.knows(argv[0]) or argv[0] in shell.functions):
        argv = [COMPUTED, *argv]
    env = {a.name: text_of(shell, a.value, node.line) for a in prefix if isinstance(a.value, tuple)}
    return redirected(shell, node.redirects, node.line, lambda: call(shell, argv, env, node))


def _is_unset_variable(shell: State, word: sh.Word) -> bool:
    plain = len(word) == 1 and word[0].kind == "param" and not word[0].operator
    return plain and shell.lookup(word[0].text) is None


def _declare(
    shell: State, command: str, words: Sequence[sh.Word | sh.Assignment], line: int
) -> None:
    flags = ""
    for word in words:
        fields = [word.name] if isinstance(word, sh.Assignment) else fields_of(shell, [word], line)
        for field in fields:
            if field.startswith("-"):
                flags += field
                continue
            name, equals, value = field.partition("=")
            shell.open = shell.open or not known(name)
            if shell.frames and command in ("local", "declare", "typeset") and "g" not in flags:
                shell.frames[-1].setdefault(name, shell.lookup(name))
                if not equals and not isinstance(word, sh.Assignment):
                    shell.unset(name)
            if command == "export" or "x" in flags:
                shell.exported.add(name)
                if name in shell.vars:
                    shell.assign(name, shell.vars[name])
            if isinstance(word, sh.Assignment):
                assign(shell, word, line)
            elif equals:
                shell.assign(name, [value])


def assign(shell: State, assignment: sh.Assignment, line: int) -> None:
    name, append, value, subscript = assignment
    old = shell.lookup(name) or []
    if isinstance(value, list):
        shell.assign(name, [*(old if append else ()), *fields_of(shell, value, line)])
    elif subscript:
        shell.assign(name, [*old, text_of(shell, value, line)])
    else:
        shell.assign(name, ["".join(old[:append]) + text_of(shell, value, line)])


def call(shell: State, argv: list[str], env: dict[str, str], node: sh.Simple) -> int:
    name = argv[0]
    if name == "time":
        timed = argv[2:] if argv[1:2] == ["-p"] else argv[1:]
        return call(shell, timed, env, node) if timed else 0
    if name not in shell.functions and name not in BUILTINS:
        return shell.start(argv, node, env)
    hidden = {key: shell.lookup(key) for key in env}
    for key, value in env.items():
        shell.exported.add(key)
        shell.assign(key, [value])
    try:
        if name in shell.functions:
            return _function(shell, argv, node.line)
        return BUILTINS[name](shell, argv[1:], node)
    finally:
        _restore(shell, hidden)


def _function(shell: State, argv: list[str], line: int) -> int:
    if shell.context.active.count(argv[0]) > 1:
        return 0
    if len(shell.frames) >= MAX_CALL_DEPTH:
        why = f"Shell functions call each other more than {MAX_CALL_DEPTH} deep."
        return shell.here(line).opaque(why)
    definition, origin, lines = shell.functions[argv[0]]
    context = shell.here(line).but(active=(*shell.context.active, argv[0]))
    shell.frames.append({})
    try:
        return shell.call(context, argv[1:], definition, origin, lines=lines)
    finally:
        _restore(shell, shell.frames.pop())


def _restore(shell: State, hidden: dict[str, list[str] | None]) -> None:
    for name, values in hidden.items():
        if values is None:
            shell.unset(name)
        else:
            shell.assign(name, values)


def redirected(
    shell: State,
    redirects: Sequence[sh.Redirect],
    line: int,
    run: Callable[[], int],
    *,
    group: bool = False,
) -> int:
    """The commands of a `group` may read the file while they write it. Its text is then unknown."""
    if not redirects:
        return run()
    stdin, stdout = saved = shell.context.stdin, shell.context.stdout
    writes: list[tuple[str, Stream, bool]] = []
    for operator, word in redirects:
        target = text_of(shell, word, line)
        operator = operator.removeprefix("1").removeprefix("0")
        if operator == "<<<":
            stdin = Stream(target + "\n")
        elif operator == "<":
            text = read_file(shell.context, target)
            stdin = Stream(COMPUTED if text is None else text)
        elif operator in (">", ">>", ">|", "&>", "&>>") and target != "/dev/stdout":
            stdout = Stream()
            writes.append((target, stdout, operator.endswith(">>")))
            if group and not operator.endswith(">>"):
                write_file(shell.context, target, DERIVED)
        elif operator == ">&" and known(target) and target != "1":
            stdout = None
    shell.context = shell.context.but(stdin=stdin, stdout=stdout)
    try:
        return run()
    finally:
        shell.context = shell.context.but(stdin=saved[0], stdout=saved[1])
        for target, stream, append in writes:
            write_file(shell.context, target, stream.text, append=append)
