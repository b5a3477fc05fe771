"""A program with no spec that is handed a command may run it. One that only names a tool won't."""

from collections.abc import Callable
from functools import partial

from harness.repo.tree import join
from harness.text.regex import lazy
from harness.trace.context import Context
from harness.trace.replay import Replay, known, shown

# Programs, and subcommands of any program, that fetch, describe or report on what they are given.
_ONLY_NAMES = lazy(
    r"pip|pip-\w+|apt(-\w+)?|dpkg|apk|yum|dnf|pacman|choco|winget|gem|gh|man|whatis|whereis|zip|stat"
    r"|p(grep|kill)|(re|un|b|local)?install|i|add|remove|rm|up(date|grade)|(up|down)load|fetch|pull"
    r"|(un)?(link|pin)|use|global|local|plugins?|show|info|list|search|which|help|report|notify"
)
_STARTS = lazy(r"--|-c|(--)?(run|exec|command|cmd)")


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
    if any(map(_ONLY_NAMES.fullmatch, [program, *words[:1]])):
        return 0
    # What stands before `--` is the program's own, even a word such as `env` or `local`.
    first = words.index("--") + 1 if "--" in words[:-1] else 0
    for index, word in enumerate(words[first:], first):
        if _is_command(context, words[index - 1] if index else "", words[index:]):
            why = (
                f"{program} is handed `{shown(' '.join(words[index:]))}`, but may not run it or "
                "pass its failure on. A launcher spec in .harness/tools/ would settle that."
            )
            run = partial(
                Context.run, argv=["sh", "-c", word] if word.split()[1:] else words[index:]
            )
            started = any(map(_STARTS.fullmatch, words[:index]))
            return may_run(context, why, run, anything=started)
        if _ONLY_NAMES.fullmatch(word) and not (index and words[index - 1].startswith("-")):
            break
    return 0


def _is_command(context: Context, before: str, words: list[str]) -> bool:
    """A quoted text and an option's value need more than a tool's name to count as a call."""

    def exists(word: str) -> bool:
        return (path := join(context.cwd, word)) is not None and context.tree.exists(path)

    name, *rest = words[0].split() or [""]
    started = bool(_STARTS.fullmatch(before))
    if started and (rest or before == "--") and not name.startswith("-") and known(name):
        return True
    if exists(name):
        return started and "/" in name
    if not context.knows(name) or _STARTS.fullmatch(name):
        return False
    if rest:
        return any(word.startswith("-") or exists(word) for word in rest)
    return started or not before.startswith("-") or any(map(exists, words[1:3]))
