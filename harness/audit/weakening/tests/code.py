"""What the change does beside its tests: to the code, and to the files around the tests."""

from collections.abc import Iterable
from functools import cached_property

from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.formats.syntax import language_of
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.frameworks.model import Test, Tokens

_WORD = lazy(r"\w+")
_PROSE = lazy(r"(?i)\.(md|rst|txt|adoc)$|^\.github/")
_COMMENT = lazy(r"#(?!\[)|//|/?\*|$")


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def words_in(tokens: Iterable[str]) -> set[str]:
    return set(words(" ".join(tokens)))


def literals(tokens: Tokens) -> list[str]:
    constants = ("true", "false", "none", "null", "nil", "undefined")
    return [t for t in tokens if t[0] == '"' or t[0].isdigit() or t.lower() in constants]


class Edit:
    """One changed file, without the lines of its tests."""

    def __init__(self, change: FileChange, sides: Sides, old: list[Test], new: list[Test]) -> None:
        self.path = change.old or change.new or ""
        self.gone = not change.new
        self.before = _lines(sides.base.tree, change.old, old)
        self.after = _lines(sides.head.tree, change.new, new)
        self.removed = [self.before[n] for n in change.removed_lines if n in self.before]
        self.added = [self.after[n] for n in change.added_lines if n in self.after]


def _lines(tree: Tree, path: str | None, tests: list[Test]) -> dict[int, str]:
    """By their number. Blank lines and comments are left out too."""
    lines = enumerate(tree.text(path).split("\n") if path else [], 1)
    # A Rust file holds its code first, and its tests in a module at the end.
    first = min((test.line for test in tests if test.path == path), default=None)
    end = first and next(
        (n for n in range(first, 0, -1) if "cfg(test)" in tree.line(Place(path or "", n))), 1
    )
    return {n: s for n, s in lines if not _COMMENT.match(s.strip()) and (not end or n < end)}


class Code:
    def __init__(self, sides: Sides, old: list[Test], new: list[Test]) -> None:
        self._sides, self._old, self._new = sides, old, new

    @cached_property
    def _edits(self) -> list[Edit]:
        changes = (c for c in self._sides.diff if not _PROSE.search(c.new or c.old or ""))
        return [Edit(change, self._sides, self._old, self._new) for change in changes]

    @cached_property
    def changed(self) -> bool:
        """Whether anything changed that could give a test another result."""
        return any(edit.removed or edit.added for edit in self._edits)

    @cached_property
    def _vanished(self) -> set[str]:
        """Words that the changed files have lost altogether."""
        lost = words_in(line for edit in self._edits for line in edit.removed)
        lost |= words_in(
            edit.path.rpartition(".")[0].rpartition("/")[2] for edit in self._edits if edit.gone
        )
        kept = words_in(line for edit in self._edits for line in edit.added)
        for edit in self._edits:
            lost_here = words_in(edit.removed)
            kept |= lost_here & words_in(edit.after.values())
        return {word for word in lost - kept if len(word) > 2 and not word.isdigit()}

    def removes(self, tokens: Tokens) -> bool:
        """Whether something that these tokens name has left the code."""
        return not self._vanished.isdisjoint(words_in(tokens))

    @cached_property
    def lines_removed(self) -> int:
        return sum(len(edit.removed) for edit in self._edits if language_of(edit.path))

    @cached_property
    def added_words(self) -> set[str]:
        """From every file, since a test's values can move to a table, a helper or a data file."""
        tree = self._sides.head.tree
        places = (Place(c.new, n) for c in self._sides.diff if c.new for n in c.added_lines)
        return words_in(line for line in map(tree.line, places) if not _COMMENT.match(line))
