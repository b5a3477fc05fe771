"""What configuring a CMake project comes to: its variables, tests and custom targets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import Place
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.paths import folder_of
from harness.trace.shell.conditions import all_hold, any_holds, negate

_WORD = r'"(?:\\[\s\S]|[^"\\])*"|#\[\[[\s\S]*?\]\]|#.*|[()]|[^\s()"#]+'
_TOKEN = lazy(_WORD)
_FALSE = lazy(r"(?i)|0|off|no|false|n|ignore|.*notfound")
_ADDS_TESTS = lazy(r"(?i)add_test|\w+_discover_tests|gtest_add_tests")


class Command(NamedTuple):
    name: str
    words: list[str]
    place: Place


class Project(NamedTuple):
    variables: dict[str, tuple[str, Place | None]]
    targets: dict[str, Command]
    tests: Place | None  # a line that adds tests, or may
    off: Command | None  # the `if` that surely keeps the tests out


@per_tree
def _commands(tree: Tree, path: str) -> list[Command]:
    text, found = tree.text(path), list[Command]()
    depth, name, line, last = 0, "", 1, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token.startswith("#"):
            continue
        if token == "(" and not depth:
            line, last = line + text.count("\n", last, match.start()), match.start()
            found.append(Command(name.lower(), [], Place(path, line)))
        elif depth and (token != ")" or depth > 1):
            found[-1].words.append(token.strip('"'))
        name = token
        depth = max(depth + (token == "(") - (token == ")"), 0)
    return found


@per_tree
def configure(tree: Tree, folder: str, defines: tuple[str, ...]) -> Project:
    return _Reader(tree, folder, defines).project


class _Reader:
    def __init__(self, tree: Tree, folder: str, defines: tuple[str, ...]) -> None:
        self._tree = tree
        pairs = (each.partition("=")[::2] for each in defines)
        self._variables: dict[str, tuple[str, Place | None]] = {
            name.partition(":")[0]: (value, None) for name, value in pairs
        }
        self._variables["PROJECT_IS_TOP_LEVEL"] = "ON", None
        self._seen: set[str] = set()
        targets, tests, off = {}, None, None
        enabled = False
        for command, reached, blocked in self._walk(
            join(folder, "CMakeLists.txt") or "", True, None
        ):
            enables = command.name == "enable_testing" or command[:2] == ("include", ["CTest"])
            if reached is False:
                off = off or (blocked if enables or _ADDS_TESTS.fullmatch(command.name) else None)
            elif enables:
                enabled = self._holds(["BUILD_TESTING"]) is not False or command.name != "include"
                off = off or (None if enabled else command._replace(words=["BUILD_TESTING"]))
            elif _ADDS_TESTS.fullmatch(command.name):
                tests = tests or command.place
            elif command.name == "add_custom_target" and command.words:
                targets[command.words[0]] = command._replace(
                    words=[*map(self._filled, command.words[1:])]
                )
        self.project = Project(self._variables, targets, tests if enabled else None, off)

    def _walk(
        self, path: str, reached: bool | None, blocked: Command | None
    ) -> Iterator[tuple[Command, bool | None, Command | None]]:
        """Each command, whether it is reached, and if not the condition that stops it."""
        if path in self._seen:
            return
        self._seen.add(path)
        branches: list[tuple[Command, bool | None, bool | None]] = []  # and whether one was taken
        for command in _commands(self._tree, path):
            name, words, _ = command
            if name == "if":
                branches.append((command, holds := self._holds(words), holds))
            elif name in ("elseif", "else") and branches:
                taken, holds = branches[-1][2], self._holds(words) if name == "elseif" else True
                branches[-1] = (
                    branches[-1][0],
                    all_hold([negate(taken), holds]),
                    any_holds([taken, holds]),
                )
            elif name == "endif":
                del branches[-1:]
            here = all_hold([reached, *(each[1] for each in branches)])
            stop = blocked or next((each[0] for each in branches if each[1] is False), None)
            if words and here is not False:
                self._set(command, here)
            yield command, here, stop
            if name in ("add_subdirectory", "include") and words:
                for inner in self._files(command):
                    yield from self._walk(inner, here, stop)

    def _files(self, command: Command) -> list[str]:
        name = self._filled(command.words[0]).lstrip(COMPUTED + "/")
        if command.name == "add_subdirectory":
            name += "/CMakeLists.txt"
        folders = (folder_of(command.place.file), "", "cmake")
        paths = (join(each, name + ending) or "" for each in folders for ending in ("", ".cmake"))
        return [path for path in paths if path in self._tree][:1]

    def _set(self, command: Command, reached: bool | None) -> None:
        name, *rest = command.words
        if command[:2] == ("include", ["CTest"]):
            self._variables.setdefault("BUILD_TESTING", ("ON", command.place))
        elif command.name == "option":
            default = self._filled("".join(rest[1:2]) or "OFF")
            self._variables.setdefault(name, (default if reached else COMPUTED, command.place))
        elif command.name == "set" and not (
            "CACHE" in rest and "FORCE" not in rest and name in self._variables
        ):
            value = ";".join(rest[: rest.index("CACHE")] if "CACHE" in rest else rest)
            self._variables[name] = self._filled(value) if reached else COMPUTED, command.place
        elif command.name == "find_program" and rest:
            self._variables[name] = rest[rest[0] == "NAMES" and len(rest) > 1], command.place

    def _filled(self, text: str) -> str:
        return re.sub(
            r"\$\w*\{([^{}]*)\}", lambda m: self._variables.get(m[1], (COMPUTED,))[0][:1000], text
        )

    def _holds(self, words: list[str]) -> bool | None:
        """Only variables with AND, OR and NOT are worked out."""
        if "(" in words:
            return None
        options = (option.split(" AND ") for option in " ".join(words).split(" OR "))
        return any_holds([all_hold([*map(self._is_on, option)]) for option in options])

    def _is_on(self, text: str) -> bool | None:
        if text.startswith("NOT "):
            return negate(self._is_on(text[4:]))
        value = self._variables.get(text.strip("${}"), (COMPUTED,))[0]
        return None if COMPUTED in value else not _FALSE.fullmatch(value)
