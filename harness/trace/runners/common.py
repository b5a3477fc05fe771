"""Small things that most runners need."""

import posixpath
import re
import shlex
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, Key, as_dict, read_json, read_toml, read_yaml
from harness.formats.remedy import AddFlag, RemoveFlag, RemoveText
from harness.repo.tree import Tree
from harness.tools import paths
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import record_program
from harness.trace.replay import Note, Stream
from harness.trace.shell import SHELLS

MAX_TEXT = 200_000  # characters in one expanded value
MAX_DEPTH = 40  # references within references
MAX_STEPS = 100_000  # expansions and tasks in one call of a runner

_SHELLS = (*SHELLS, COMPUTED)
PRE_COMMIT_CONFIGS = (".pre-commit-config.yaml", ".pre-commit-config.yml", "prek.toml")
# Git sets this for a commit hook, which is the only time that files are staged.
COMMITTING = "GIT_INDEX_FILE"


class Budget:
    """Stops definitions that multiply, such as variables that each double the last."""

    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, place: Place, text: str = "", depth: int = 0) -> str:
        self._left -= 1 + len(text) // 200
        if len(text) > MAX_TEXT:
            raise Unreadable(place, f"a value grows past the limit of {MAX_TEXT:,} characters")
        if depth > MAX_DEPTH:
            raise Unreadable(place, f"references nest deeper than the limit of {MAX_DEPTH}")
        if self._left < 0:
            raise Unreadable(place, f"expanding it takes more than {MAX_STEPS:,} steps")
        return text

    def enter(self, context: Context, task: Hashable) -> Context | None:
        """Pay for one more task. None when it is already being followed further up."""
        if inner := context.enter(task):
            self.spend(context.place, depth=len(inner.active) // 2)
        return inner


class Entry(NamedTuple):
    """A value in a config file, by the keys that lead to it."""

    document: Document
    keys: tuple[Key, ...] = ()

    def at(self, *keys: Key) -> "Entry":
        return Entry(self.document, self.keys + keys)

    def get(self, *keys: Key, default: Any = None) -> Any:
        return self.document.get(*self.keys, *keys, default=default)

    def place(self, *keys: Key) -> Place:
        return self.document.place(*self.keys, *keys)


def platform(context: Context) -> str:
    """The runner's system, as Python's `sys.platform` names it."""
    return {"Windows": "win32", "macOS": "darwin"}.get(context.env.get("RUNNER_OS", ""), "linux")


def absolute(folder: str) -> str:
    return "//" + folder


def find_up(context: Context, names: Sequence[str], given: str | None = None) -> str | None:
    """The nearest of these files, unless an option has `given` one."""
    if given:
        return paths.find_in(context.tree, context.cwd, [given])
    return paths.find_up(context.tree, context.cwd, tuple(names))


def word_lists(words: Sequence[str], *options: str) -> list[list[str]]:
    """For each use of an option that takes several words, those up to the next option."""
    groups: list[list[str]] = []
    taking = False
    for word in takewhile("--".__ne__, words):
        if word.startswith("-"):
            name, _, word = word.partition("=")
            if taking := name in options:
                groups.append([])
        if taking and word:
            groups[-1].append(word)
    return groups


def read_data(tree: Tree, path: str) -> Document | None:
    """A JSON, TOML or YAML file, by its ending."""
    readers = {"json": read_json, "jsonc": read_json, "toml": read_toml}
    return readers.get(path.rpartition(".")[2], read_yaml)(tree, path)


def beside(context: Context, path: str) -> Context:
    """Move to the folder that holds a file."""
    return context.but(cwd=posixpath.dirname(path))


@lru_cache(maxsize=2048)
def split_words(command: str, place: Place) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(command))
    except ValueError as error:
        raise Unreadable(place, f"the command cannot be split into words: {error}") from None


def shell_options(words: Sequence[str]) -> str | None:
    """The shell and flags in `/usr/bin/env bash -eu -c`; None when it is no POSIX shell."""
    start = next((i for i, w in enumerate(words) if posixpath.basename(w) in _SHELLS), None)
    if start is None:
        return None
    flags = (re.sub(r"^(-\w*)c", r"\1", word) for word in words[start + 1 :])
    return " ".join([posixpath.basename(words[start]), *(flag for flag in flags if flag != "-")])


def with_args(script: str, args: Sequence[str]) -> str:
    return f"{script} {shlex.join(args)}" if args else script


def assignments(words: Iterable[str]) -> dict[str, str]:
    """The words of the form NAME=value."""
    return dict(word.split("=", 1) for word in words if "=" in word)


def text_values(mapping: Any) -> dict[str, str]:
    """The plain values of a mapping, as environment variables."""
    items = as_dict(mapping).items()
    return {str(k): scalar(v) for k, v in items if isinstance(v, str | int | float)}


def scalar(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def until_failure(statuses: Iterable[int]) -> int:
    """Stop at the first failure. Give it a generator, so that the rest does not run."""
    return next((status for status in statuses if status), 0)


def despite_failure(statuses: Iterable[int]) -> int:
    """Run everything, and fail if anything did."""
    return until_failure(list(statuses))


def prefixed(context: Context, status: int, place: Place, why: str, sign: str = "-") -> int:
    """A sign before a command makes the runner drop its failure."""
    fix = RemoveText(place, sign, f"Remove the leading '{sign}' at {place}.")
    return context.swallow(status, place, why, fix)


def remove_flag(flag: str) -> RemoveFlag:
    return RemoveFlag(flag, say=f"Remove `{flag}`.")


def add_flag(flag: str) -> AddFlag:
    return AddFlag(flag, say=f"Add `{flag}`.")


def never(context: Context, note: Note, walk: Callable[[Context], int]) -> int:
    """Walk code that cannot execute, only so that the report can say why."""
    if context.replay.ghosts:
        walk(context.but(dead=context.dead or note._replace(cause="never-runs")))
    return 0


def as_program(context: Context, argv: Sequence[str]) -> int:
    """A call that has led to no check is still a program that can fail."""
    below = (
        c
        for c in context.replay.commands.values()
        if c.chain[: len(context.chain)] == context.chain
    )
    if any(command.kind in ("tool", "opaque") for command in below):
        return 0
    return record_program(context, argv)


def output_of(context: Context, script: str, place: Place) -> tuple[str, int]:
    """What a script prints, and its status."""
    output = Stream()
    status = context.but(stdout=output, handed=None).shell(script, place, lines=False)
    return output.text.rstrip("\n"), status
