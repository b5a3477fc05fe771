"""A program with no spec that is handed a command may run it. One that only names a tool won't."""

from collections.abc import Callable
from functools import partial

from harness.repo.tree import join
from harness.text.regex import lazy
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.replay import Replay, known, shown

# These programs, and these subcommands of any, fetch, describe or report on what they are given.
_NAMING_PROGRAM = lazy(
    r"pip(-\w+)?|apt(-\w+)?|dpkg|apk|yum|dnf|pacman|choco|winget|gem|install|gh|man|whatis|whereis"
    r"|file|stat|du|ldd|strip|\w+sum|g?zip|7z|pgrep|pkill"
)
_NAMING_VERBS = """
    install reinstall uninstall binstall i add remove rm update upgrade upload download fetch pull
    link unlink pin unpin use global local plugin plugins show info list search get which help
    report notify
"""
_RUNS = {dashes + word for dashes in ("", "--") for word in ("run", "exec", "command", "cmd")}
_BEFORE_COMMAND = lazy(r"--|-[a-z]{0,3}c")


def may_run(
    context: Context, why: str, run: Callable[[Context], int | None], *, anything: bool = True
) -> int:
    """Try a command aside, so that only the checks which it reaches become `unknown`.

    With `anything`, a part of it that may run any check makes them all so.
    """
    replay = context.replay
    trial = Replay(replay.world.copy(), {}, ghosts=True)
    trial.ticks = replay.ticks
    run(context.but(replay=trial, stdin=None, stdout=None))
    replay.ticks = trial.ticks
    names: list[str] = []
    for command in trial.commands.values():
        if command.checks:
            names += [check.tool for check in command.checks]
        elif command.kind != "opaque":
            names += () if {"--version", "--help"} & {*command.argv} else command.argv[:1]
        elif command.mentions:
            names.append(command.mentions)
        elif command.mentions is None and anything:
            return context.opaque(why)
    return context.opaque(why, " ".join(names)) if names else 0


def handed_command(context: Context, program: str, args: list[str]) -> int:
    """The status of the command that seems to stand in a program's arguments; 0 for none."""
    words = [part for arg in args for part in (arg.split("=", 1) if arg[:2] == "--" else [arg])]
    words = [_unpinned(context, word) if "@" in word else word for word in words]
    runs = not _RUNS.isdisjoint(words)
    # A launcher with a spec comes here only with a subcommand that the spec does not describe.
    if context.knows(program) and not (runs and specs(context.tree).launcher(program)):
        return 0
    if "--help" in words:
        return 0
    first = words.index("--") + 1 if runs and "--" in words[:-1] else 0
    for index in range(first, len(words)):
        before, word = words[index - 1] if index else "", words[index]
        if _is_command(context, before, words[index : index + 3]):
            if _NAMING_PROGRAM.fullmatch(program):
                break
            why = (
                f"{program} is handed `{shown(' '.join(words[index:]))}`, but may not run it or "
                "pass its failure on. A launcher spec in .harness/tools/ would settle that."
            )
            argv = ["sh", "-c", word] if word.split()[1:] else words[index:]
            meant = runs or before == "--"
            return may_run(context, why, partial(Context.run, argv=argv), anything=meant)
        if word in _NAMING_VERBS.split() and not before.startswith("-"):
            break
    return 0


def _unpinned(context: Context, word: str) -> str:
    """`ruff@0.9` is ruff."""
    name, _, version = word.partition("@")
    return name if context.knows(name) and " " not in version else word


def _is_command(context: Context, before: str, words: list[str]) -> bool:
    """A quoted text and an option's value need more than a tool's name to count as a call."""

    def exists(word: str) -> bool:
        return (path := join(context.cwd, word)) is not None and context.tree.exists(path)

    name, *rest = words[0].split() or [""]
    if name.startswith("-") or not known(name):
        return False
    started = before in _RUNS or bool(_BEFORE_COMMAND.fullmatch(before))  # a command may follow
    if before == "--" or (started and rest) or "&&" in rest:
        return True
    if exists(name):
        return started and "/" in name
    if not context.knows(name) or name in _RUNS:
        return False
    if rest:
        return any(word.startswith("-") or exists(word) for word in rest)
    operand = any(not word.startswith("-") for word in words[1:2]) or any(map(exists, words[1:]))
    return started or operand or not before.startswith("-")
