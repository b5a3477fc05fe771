"""What the conftest.py files above a test do to it."""

import posixpath
import re
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from harness.errors import Place
from harness.repo.scans import of_file, of_text
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import Answer, Reaction, first, rule_off, skips, unknown
from harness.tools.frameworks.model import Test
from harness.tools.models.pytest.options import PytestOptions
from harness.tools.paths import folder_of, line_at
from harness.tools.suite import of_tests

if TYPE_CHECKING:
    from harness.tools.models.pytest.hooks import Hook

_HOOK = lazy(r"(?m)^def pytest_(?:collection_modifyitems|ignore_collect|runtest_setup|itemcol)")
_IGNORE_LIST = lazy(r"(?m)^collect_ignore(?:_glob)?(?:[^=\n(]*=|\.\w+\()\s*(\[[^\]]*\]|.*)")
_RESET = lazy(r"(?m)^def pytest_sessionfinish.*\n(?:\n|    .*\n)*?(    session\.exitstatus = 0)")
_OVERRULED = lazy(
    r"(?m)^def pytest_runtest_(?:makereport|logreport).*\n(?:\n|    .*\n)*?"
    r""" +(\w+\.outcome = ["'](?:passed|skipped))"""
)

_ANY_FAILURE = lazy(r"""(?:\w+\.(?:failed|(?:when|outcome) == ["'](?:call|failed).)| and )+:""")


def _files(tree: Tree, folder: str) -> list[str]:
    """Nearest first."""
    paths = (posixpath.join(above, "conftest.py") for above in ancestors(folder))
    return [path for path in paths if path in tree]


@per_tree
def hooks_for(tree: Tree, folder: str) -> "list[Hook]":
    """The hooks that may skip, drop or mark the tests of a folder."""
    files = [path for path in _files(tree, folder) if _has_hook(tree, path)]
    if not files:
        return []
    from harness.tools.models.pytest.hooks import read_hooks

    return [hook for path in files for hook in read_hooks(tree, path)]


@of_text
def _has_hook(text: str) -> bool:
    skips = "pytest.skip(" in text or "pytest.xfail(" in text
    return (skips and "autouse" in text) or bool(_HOOK.search(text))


def ignored_by_conftest(check: PytestOptions, entry: str) -> Answer | None:
    for pattern, place, item in _ignore_list(check.tree, folder_of(entry)):
        if fnmatchcase(entry, pattern):
            return skips(f"collect_ignore leaves out '{item}'.", f"Remove '{item}' from it.", place)
    hooks = [hook for hook in hooks_for(check.tree, folder_of(entry)) if hook.sees_paths]
    reasons = (hook.drops(check, Test(entry, ""), entry) for hook in hooks)
    return first(reason for reason in reasons if reason and reason.reaction is Reaction.SKIPS)


@per_tree
def _ignore_list(tree: Tree, folder: str) -> list[tuple[str, Place, str]]:
    """The nearest conftest.py that has one counts."""
    return first(_ignores(tree, path) for path in _files(tree, folder)) or []


@of_file
def _ignores(text: str, path: str) -> list[tuple[str, Place, str]]:
    """Unconditional collect_ignore lists."""
    return [
        (join(folder_of(path), item) or "", line_at(path, text, match.start()), item)
        for match in _IGNORE_LIST.finditer(text)
        if " if " not in match[1]
        for item in re.findall(r"""["']([^"'\n]+)["']""", re.sub("#.*", "", match[1]))
    ]


@per_tree
def resets_status(tree: Tree, folder: str) -> Answer | None:
    return first(_resets(tree, path) for path in _files(tree, folder))


@of_file
def _resets(text: str, path: str) -> Answer | None:
    if "exitstatus" in text and (match := _RESET.search(text)):
        place = line_at(path, text, match.start(1))
        why = "A hook sets pytest's exit status to 0, whatever the tests find."
        return of_tests(rule_off(why, f"Remove the line at {place}.", place))
    if ".outcome" in text and (match := _OVERRULED.search(text)):
        place = line_at(path, text, match.start(1))
        conditions = re.findall(r"\b(?:el)?if (.*)", match[0])
        answer = rule_off if all(map(_ANY_FAILURE.fullmatch, conditions)) else unknown
        why = "A hook changes the outcome of tests, so that a failure can pass."
        return of_tests(answer(why, f"Remove the line at {place}.", place))
    return None
