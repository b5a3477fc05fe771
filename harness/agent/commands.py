"""Read a command line that a model wrote. No shell will run it."""

import posixpath
import re
import shlex
from collections.abc import Sequence

_QUOTED = re.compile(r"""\\.|'[^']*'|"(?:[^"\\]|\\.)*\"""", re.S)
_SHELL_SYNTAX = re.compile(r"[;&|<>`()\n]")
# Programs that start another, which is named among their arguments.
_STARTERS = re.compile(
    r"(ba|da|z|k|fi)?sh|env|xargs|find|nice|nohup|time(out)?|sudo|command|exec|eval|busybox"
    r"|setsid|stdbuf|watch|uvx?|npx|npm|pnpm|yarn|poetry|pipenv|hatch|bundle"
)
MAX_COMMAND = 4000


def uses_shell(line: str) -> bool:
    return bool(_SHELL_SYNTAX.search(_QUOTED.sub("", line.strip())))


def chained_commands(line: str) -> list[list[str]]:
    """Roughly the commands that a shell would see. This only ever serves to refuse more."""
    parts = (re.sub(r"[\"'\\]", "", part).split() for part in _SHELL_SYNTAX.split(line))
    return [words for words in parts if words]


def is_starter(program: str) -> bool:
    return bool(_STARTERS.fullmatch(posixpath.basename(program)))


def inner_commands(words: Sequence[str]) -> list[Sequence[str]]:
    """The command, and each one that it may start: `env X=1 rm`, `sh -c 'a; rm'`."""
    if not is_starter(words[0]):
        return [words]
    parts = chained_commands(shlex.join(words[1:]))
    return [words, *(part[start:] for part in parts for start in range(len(part)))]


def is_destructive(words: Sequence[str]) -> bool:
    program = posixpath.basename(words[0]).lower()
    if program == "rm":
        return any(re.fullmatch(r"-[a-zA-Z]*[rR][a-zA-Z]*|--r\w*", word) for word in words[1:])
    if program == "find":
        return "-delete" in words
    return program in ("dd", "shred") or program.startswith("mkfs")
