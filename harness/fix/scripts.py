"""The test scripts that a verify command starts. A patch may not rewrite its own judge."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from harness.agent.commands import is_starter

_SHELL = re.compile(r"(ba|da|z|k)?sh|source|\.")
_PYTHON = re.compile(r"(python|pypy)[\d.]*")
_OTHER_INTERPRETER = re.compile(r"node|deno|bun|tsx|ts-node|ruby|perl|php")
_MAX_FOLDERS = 16
_KEYWORDS = ("if", "then", "elif", "else", "do", "while", "until", "!", "{")
# Any other script may be the very code that needs the fix.
_TEST_NAME = re.compile(r"test|check|verify|lint", re.I)


def judging_scripts(command: str) -> list[str]:
    """Paths from the repository's root. Raises ValueError on a quote that is not closed."""
    # A subshell or `cd -` goes back, so every folder so far may be the current one.
    folders, found = [""], []
    for words in _simple_commands(command):
        if words[0] in ("cd", "pushd"):
            folders += [posixpath.join(folder, words[-1]) for folder in folders[:_MAX_FOLDERS]]
        else:
            paths = product(folders, _started(words))
            found += [posixpath.normpath(posixpath.join(*path)) for path in paths]
    inside = (path for path in found if not path.startswith(("/", "../")))
    return [path for path in dict.fromkeys(inside) if _TEST_NAME.search(path)]


def _simple_commands(command: str) -> list[list[str]]:
    lexer = shlex.shlex(command.replace("\\\n", ""), posix=True, punctuation_chars=";&|()\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    groups = groupby(lexer, lambda word: bool(re.fullmatch(r"[;&|()\n]+", word)))
    return [list(words) for between, words in groups if not between]


def _started(words: Sequence[str]) -> Iterator[str]:
    wrapped = False  # behind `uv run` or `timeout 60`, the program is one of the later words
    for index, word in enumerate(words):
        name, arguments = posixpath.basename(word), words[index + 1 :]
        if word in _KEYWORDS or "=" in word:
            continue
        if any(kind.fullmatch(name) for kind in (_SHELL, _PYTHON, _OTHER_INTERPRETER)):
            yield from _interpreted(name, arguments)
            return
        if is_starter(word):
            wrapped = True
        elif _is_path(word) or not wrapped:
            yield from [word] * _is_path(word)
            return
        elif _TEST_NAME.search(word):
            return  # `uv run pytest`: what follows is its input


def _interpreted(interpreter: str, arguments: Sequence[str]) -> Iterator[str]:
    for before, word in pairwise(["", *arguments]):
        if _PYTHON.fullmatch(interpreter) and before == "-m":
            module = word.replace(".", "/")
            yield from (f"{module}.py", f"{module}/__main__.py")
            return
        if re.fullmatch(r"-[a-zA-Z]*c", before):
            yield from judging_scripts(word) if _SHELL.fullmatch(interpreter) else ()
            return
        if _is_path(word):
            yield word
            # After an option it may be that option's value, with the script still to come.
            if not before.startswith("-"):
                return


def _is_path(word: str) -> bool:
    return bool(re.search(r"[./]", word)) and not re.fullmatch(r"-.*|[\d.]+\w?|.*[<>].*", word)
