"""The tests in the changed files. To read them takes about as long as the audit, so it overlaps."""

import contextlib
from collections.abc import Iterator

from harness.errors import Unreadable
from harness.repo.compared import Compared
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.tools.frameworks.model import TestFile
from harness.tools.frameworks.registry import may_hold_tests

WORTH_A_PROCESS = 8_000  # characters


def with_tests(base: Tree, head: Tree, diff: list[FileChange]) -> list[FileChange]:
    return [
        c for c in diff if may_hold_tests(base, c.old or "") or may_hold_tests(head, c.new or "")
    ]


@contextlib.contextmanager
def reading_ahead(compared: Compared) -> Iterator[None]:
    """While it lasts, `tests_in` may find its work done."""
    compared.wait()
    versions = [
        (path, tree.text(path))
        for change in with_tests(compared.base, compared.head, compared.diff)
        for tree, path in ((compared.base, change.old), (compared.head, change.new))
        if path
    ]
    if sum(len(text) for _, text in versions) < WORTH_A_PROCESS:
        yield
        return
    from harness.repo.ahead import working_ahead

    with working_ahead(_read, versions) as compared.head.memo[reading_ahead]:
        yield


def tests_in(compared: Compared, tree: Tree, path: str | None) -> TestFile:
    read = compared.head.memo.get(reading_ahead, _read)
    try:
        return read((path, tree.read(path) or "")) if path else TestFile()
    except Unreadable as error:
        return TestFile(faults=((1, error.cause),))


def _read(version: tuple[str, str]) -> TestFile:
    from harness.tools.frameworks.reader import read_text

    return read_text(*version)
