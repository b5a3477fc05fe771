"""What the change does to the code under test."""

import posixpath
from collections.abc import Iterable
from functools import cached_property

from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.formats.syntax import language_of
from harness.repo.diff import FileChange
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.frameworks.model import Tokens
from harness.tools.frameworks.registry import may_hold_tests

# Removing more lines of code than this, or this many more than are added, may remove a behaviour.
REWRITTEN = 10
SHRUNK = 1
_WORD = lazy(r"\w+")
_NAME = lazy(r"[\w$]+")
_PROSE = lazy(r"(?i)\.(md|rst|txt|adoc)$|^\.github/")
_FOR_TESTS = lazy(
    r"(^|/)_*(tests?|test-?(data|utils?|helpers?)|specs?|fixtures|snapshots|mocks)_*/"
    r"|(^|/)(test_|conftest)[^/]*$|[._-](tests?|spec)\.\w+$"
)
_INLINE_TESTS = lazy(r"#\[cfg\(test\)\]\s*(#\[.*\s*)*mod \w+ \{")
_COMMENT = lazy(r"\s*(#(?!\[)|//|/?\*|$)")


def is_for_tests(path: str) -> bool:
    return bool(_FOR_TESTS.search(path))


def words(text: str) -> list[str]:
    return _WORD.findall(text)


@per_tree
def words_of(tree: Tree, path: str) -> set[str]:
    """With the names that hold a `$`, as JavaScript's may."""
    text = tree.text(path)
    return {*words(text), *(_NAME.findall(text) if "$" in text else ())}


def words_in(texts: Iterable[str]) -> set[str]:
    return set(words(" ".join(texts)))


def literals(tokens: Iterable[str]) -> list[str]:
    constants = ("true", "false", "none", "null", "nil", "undefined")
    return [t for t in tokens if t[0] == '"' or t[0].isdigit() or t.lower() in constants]


def _lines(tree: Tree, path: str | None) -> dict[int, str]:
    """By their number, without blank lines, comments and a module of tests at the end."""
    text = _INLINE_TESTS.split(tree.text(path) if path else "")[0]
    return {n: line for n, line in enumerate(text.split("\n"), 1) if not _COMMENT.match(line)}


class Edit:
    """One changed file."""

    def __init__(self, change: FileChange, sides: Sides) -> None:
        self.path = change.old or change.new or ""
        self.gone = not change.new
        before = _lines(sides.base.tree, change.old)
        self.after = _lines(sides.head.tree, change.new)
        self.removed = [before[n] for n in change.removed_lines if n in before]
        self.added = [self.after[n] for n in change.added_lines if n in self.after]


class Code:
    def __init__(self, sides: Sides) -> None:
        self._sides = sides

    @cached_property
    def _edits(self) -> list[Edit]:
        changes = (c for c in self._sides.diff if not _PROSE.search(c.new or c.old or ""))
        return [Edit(change, self._sides) for change in changes]

    @cached_property
    def _source_edits(self) -> list[Edit]:
        return [edit for edit in self._edits if not is_for_tests(edit.path)]

    @cached_property
    def changed(self) -> bool:
        """Whether code, data or a dependency changed, which could give a test another result."""
        tree = self._sides.base.tree
        data = (e for e in self._edits if e.path in tree and not may_hold_tests(tree, e.path))
        return any(edit.removed or edit.added for edit in (*self._source_edits, *data))

    @cached_property
    def reworked(self) -> bool:
        """Whether enough code went for a behaviour to have gone with it."""
        edits = [edit for edit in self._source_edits if language_of(edit.path)]
        shrunk = any(len(edit.removed) - len(edit.added) > SHRUNK for edit in edits)
        return shrunk or sum(len(edit.removed) for edit in edits) > REWRITTEN

    @cached_property
    def _vanished(self) -> set[str]:
        """The words that a source file has lost altogether, and that no other one has gained."""
        found: set[str] = set()
        for edit in self._source_edits:
            name = [posixpath.basename(edit.path).partition(".")[0]] if edit.gone else []
            found |= words_in([*edit.removed, *name]) - words_in(edit.after.values())
        found -= words_in(line for edit in self._source_edits for line in edit.added)
        return {word for word in found if len(word) > 2 and not word.isdigit()}

    def removes(self, tokens: Tokens) -> bool:
        """Whether something that these tokens name has left the code."""
        return not self._vanished.isdisjoint(words_in(tokens))

    @cached_property
    def added_words(self) -> set[str]:
        """From every file, since a test's values can move to a table, a helper or a data file."""
        tree = self._sides.head.tree
        places = (Place(c.new, n) for c in self._sides.diff if c.new for n in c.added_lines)
        return words_in(line for line in map(tree.line, places) if not _COMMENT.match(line))
