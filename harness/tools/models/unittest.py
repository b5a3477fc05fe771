"""Python's unittest: which files it discovers, and which of their tests it runs."""

import posixpath
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from harness.repo.scans import has_match, has_text, of_text
from harness.repo.tree import Tree, ancestors, inside, join
from harness.tools.base import COMPUTED, Answer, Reaction, skips, unknown
from harness.tools.frameworks.model import Test
from harness.tools.logic import MAYBE, NO, YES
from harness.tools.paths import folder_of, relative
from harness.tools.settings import Setting
from harness.tools.suite import Suite, unless_selected
from harness.tools.walk import outside_packages


def is_test_case(tree: Tree, test: Test) -> float:
    """Whether the test's class derives from TestCase. Of an imported base only the name is seen."""
    bases, seen, answer = list(test.bases), set(), NO
    while bases:
        base = bases.pop().strip()
        if base in seen or base in ("", "object"):
            continue
        seen.add(base)
        if own := _bases_of(tree, test.path, base):
            bases += own
        elif base.endswith("Case"):
            return YES
        else:
            answer = MAYBE
    return answer


@of_text
def _bases_of(text: str, name: str) -> list[str]:
    """Nothing when the file has no such class."""
    found = re.search(rf"class {re.escape(name)}\b(?:\(([^)]*)\))?", text)
    return (found[1] or "").split(",") if found else []


def is_inherited(tree: Tree, test: Test) -> bool:
    """Whether another class of the file derives from the test's, and so runs it under its name."""
    heir = rf"class \w+\([^)]*\b{re.escape(''.join(test.groups[-1:]))}\b"
    return bool(test.groups) and has_match(tree, test.path, heir)


class Unittest(Suite):
    manifest = "pyproject.toml"
    looks_like_test = re.compile(r"(^|/)test(s?|_[^/]*)\.py$|_test\.py$")
    defines_tests = r"(?m)^\s*(?:async )?def test_"

    @cached_property
    def _names(self) -> list[str]:
        """The modules, classes or methods to run. None are given when it discovers them."""
        if self.operands[:1] == ["discover"]:
            return []
        words = (word.removesuffix(".py").removeprefix("./") for word in self.operands)
        return [word.replace("/", ".") for word in words]

    def _discovery(self, position: int, default: str, *flags: str) -> Setting:
        """`discover` takes its folder and pattern as options or as operands."""
        given = self.operands[position : position + 1] or [default]
        return self.flag(*flags) or Setting(flags[0], given[0])

    @cached_property
    def _start(self) -> str:
        start = str(self._discovery(1, ".", "-s", "--start-directory").value)
        folder = join(self.call.cwd, start) or ""
        if self.tree.is_dir(folder):
            return folder
        return join(self.call.cwd, start.replace(".", "/")) or ""

    def _module(self, path: str) -> str:
        seen = relative(path, self.call.cwd) or path
        return seen.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    def uncollected(self, path: str) -> Answer | None:
        reason = self._not_named(path) if self._names else self._undiscovered(path)
        if reason and any(has_text(self.tree, each, "load_tests") for each in self._loaders(path)):
            why = "A `load_tests` function chooses the tests."
            return unknown(why, "Let `unittest discover` find them.")
        if reason or path not in self.tree:
            return reason
        if has_match(self.tree, path, r"(?m)^\s*class \w+\(\s*(?!object\))\w|load_tests|import \*"):
            return None
        why = "unittest runs only the methods of TestCase classes, and these files have none."
        return skips(why, "Move the tests into a TestCase class, or run them with pytest.")

    def _loaders(self, path: str) -> list[str]:
        return [posixpath.join(folder, "__init__.py") for folder in ancestors(folder_of(path))]

    def _not_named(self, path: str) -> Answer | None:
        module = self._module(path)
        for name in self._names:
            if fnmatchcase(module, name) or name.startswith(f"{module}."):
                return None
        if COMPUTED in "".join(self._names):
            return self.unreadable("list of tests")
        why = f"unittest is given only {' '.join(self.operands[:4])}."
        return skips(why, "Run `python -m unittest discover`.")

    def _undiscovered(self, path: str) -> Answer | None:
        if not inside(path, self._start):
            return skips(f"unittest looks for tests only in {self._start}/.", "Change its -s.")
        pattern = self._discovery(2, "test*.py", "-p", "--pattern").value
        if not fnmatchcase(name := posixpath.basename(path), pattern) or "-" in name:
            why = f"unittest discovers only modules named {pattern}."
            return skips(why, "Rename the files, or change its -p.")
        return outside_packages(self.tree, "unittest", self._start, path)

    def tests_to_try(self, path: str) -> Sequence[Test]:
        return self.parsed_tests(path) if self.args.has("-k") else ()

    def deselected(self, test: Test) -> Answer | None:
        if is_inherited(self.tree, test):
            return None
        if is_test_case(self.tree, test) == NO or len(test.groups) != 1:
            why = "unittest runs only the methods of TestCase classes."
            return Answer(Reaction.SKIPS, why, "Move the test into a TestCase class.")
        module = self._module(test.path)
        full = ".".join([module, *test.groups, test.name])
        listed = (fnmatchcase(module, n) or f"{full}.".startswith(f"{n}.") for n in self._names)
        if self._names and not any(listed):
            return skips("unittest is given only other tests of the file.", "Name the module.")
        if full in self._names or not (option := self.flag("-k", every=True)):
            return None
        if not self._names and not self.args.has("-t", "--top-level-directory"):
            full = full.removeprefix(self._module(self._start) + ".")
        patterns = (each if "*" in each else f"*{each}*" for each in option.value)
        selected = float(any(fnmatchcase(full, pattern) for pattern in patterns))
        return unless_selected(selected, option._replace(raw=" ".join(option.raw)))
