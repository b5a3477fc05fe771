"""The changes that were merged: each commit on the main line, against the one before it."""

import os
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from harness.errors import Unreadable
from harness.repo.command import OFFLINE, GitError, git
from harness.repo.objects import ObjectReader
from harness.repo.tree import MAX_FILE_BYTES, CommitTree, Tree, decode, per_tree

_LOG = (
    *("log", "--first-parent", "-m", "--raw", "-z", "--no-abbrev", "--no-renames"),
    *("--no-show-signature", "--no-relative", "--format=%x01%H %P%x02%s%x02"),
)
_PATCHES = (
    *("log", "--no-walk", "--first-parent", "-m", "--patch", "--unified=0", "--no-renames"),
    *("--no-ext-diff", "--no-textconv", "--no-color", "--src-prefix=a/", "--dst-prefix=b/"),
    *("--no-show-signature", "--no-relative", "--format=%x01%H"),
)
_FILE = re.compile(r":(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0")


class MergedChange(NamedTuple):
    commit: str
    title: str
    files: Mapping[str, tuple[str, str]]  # the object ids before and after; empty for no file
    objects: ObjectReader

    def texts(self, path: str) -> tuple[str, str]:
        """Before and after. What is missing or too large is empty."""
        before, after = (self._text(blob, path) for blob in self.files[path])
        return before, after

    def _text(self, blob: str, path: str) -> str:
        try:
            data = self.objects.read(blob, MAX_FILE_BYTES, path) if blob else b""
        except Unreadable:
            return ""
        return decode(data) if len(data) <= MAX_FILE_BYTES else ""


def head_of(tree: Tree) -> str:
    return tree.commit if isinstance(tree, CommitTree) else "HEAD"


@per_tree
def merged_changes(tree: Tree, count: int) -> list[MergedChange]:
    """The newest first. A first commit, which has none before it, is no change."""
    return _read(tree, [f"-n{count}", head_of(tree)])


@per_tree
def changed_lines(tree: Tree, count: int, endings: tuple[str, ...]) -> dict[tuple[str, str], str]:
    """By commit and path, what each change adds or removes. A path that git quotes is left out."""
    commits = [change.commit for change in merged_changes(tree, count)]
    words = [*_PATCHES, *commits, "--", *(f"*{ending}" for ending in endings)]
    try:
        output = decode(git(tree.root, *words, env=OFFLINE)) if commits else ""
    except GitError:
        return {}
    found = {}
    for entry in output.split("\n\x01"):
        commit, *files = entry.lstrip("\x01").split("\ndiff --git a/")
        for name, _, patch in (each.partition("\n") for each in files):
            found[commit.strip(), name[: len(name) // 2 - 1]] = patch.replace("\n+", "\n").replace(
                "\n-", "\n"
            )
    return found


def changes_made(tree: Tree, commits: Sequence[str]) -> list[MergedChange]:
    return _read(tree, ["--no-walk=unsorted", *commits]) if commits else []


def _read(tree: Tree, selection: Sequence[str]) -> list[MergedChange]:
    try:
        output = os.fsdecode(git(tree.root, *_LOG, *selection, "--", env=OFFLINE))
    except GitError:
        return []
    found = []
    parts = re.split(r"\x01([0-9a-f]{40,64}) ([0-9a-f ]*)\x02(.*?)\x02", output)
    for commit, parents, title, body in zip(*(parts[n::4] for n in range(1, 5)), strict=True):
        files = {
            path: (old * old_mode.startswith("10"), new * new_mode.startswith("10"))
            for old_mode, new_mode, old, new, path in _FILE.findall(body)
        }
        if parents:
            found.append(MergedChange(commit, title, files, _objects(tree)))
    return found


@per_tree
def _objects(tree: Tree) -> ObjectReader:
    return ObjectReader(tree.root, OFFLINE)
