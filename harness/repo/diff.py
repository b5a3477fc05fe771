"""What changed between a base and the work tree, or between two commits."""

import codecs
import contextlib
import os
import re
import shutil
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError, Unreadable
from harness.repo.command import GitError, ask_git, git, git_settings, is_shallow
from harness.repo.temporary import temporary_folder
from harness.repo.tree import MAX_FILE_BYTES, CommitTree, Tree, WorkTree, decode
from harness.text.regex import lazy

# Plumbing ignores the user's diff settings; these flags turn off what attributes could add.
_DIFF = (
    *("--raw", "-z", "--patch", "--unified=0", "--find-renames", "-l5000", "--histogram"),
    *("--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty", "--ignore-cr-at-eol"),
)
_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.splitIndex": "false",
    "core.bigFileThreshold": str(MAX_FILE_BYTES),
}
_RAW = lazy(rb":[^\0]* (?:R\d*\0([^\0]*)|([A-Z])\d*)\0([^\0]*)\0")
# A line of content starts with + or -, so it cannot pass for `diff` or `@@`.
_SECTION = lazy(rb"^diff --git ", re.MULTILINE)
_NAME = lazy(rb'^(?:---|\+\+\+) ("?)[ab]/(.*)\1\t?$', re.MULTILINE)
_HUNK = lazy(rb"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.MULTILINE)
_FETCH_ALL = "In a workflow, give actions/checkout 'fetch-depth: 0'; elsewhere, run"


class Hunk(NamedTuple):
    """Lines, from 1, that were replaced. An empty range starts at the line after the gap."""

    old: range
    new: range


class FileChange(NamedTuple):
    old: str | None  # None for a new file
    new: str | None  # None for a deleted one
    hunks: tuple[Hunk, ...] = ()  # none for a binary or huge file, or a plain rename

    @property
    def added_lines(self) -> list[int]:
        return [line for hunk in self.hunks for line in hunk.new]

    @property
    def removed_lines(self) -> list[int]:
        return [line for hunk in self.hunks for line in hunk.old]

    def to_old(self, line: int) -> int | None:
        """Where a line of the new file stood in the old one; None when the change wrote it."""
        return _carry(line, [(new, old) for old, new in self.hunks]) if self.old else None

    def to_new(self, line: int) -> int | None:
        """Where a line of the old file stands in the new one; None when the change removed it."""
        return _carry(line, [(old, new) for old, new in self.hunks]) if self.new else None


def _carry(line: int, hunks: list[tuple[range, range]]) -> int | None:
    shift = 0
    for here, there in hunks:
        if line < here.start:
            break
        if line in here:
            return None
        shift = there.stop - here.stop
    return line + shift


def merge_base(root: Path, ref: str) -> str:
    """The commit where HEAD and `ref` part. A branch that only origin has is found too."""
    for name in (ref, f"origin/{ref}"):
        if ref and (found := ask_git(root, "merge-base", "--end-of-options", name, "HEAD")):
            return found
    shallow = is_shallow(root)
    if shallow is None:
        raise HarnessError(f"{root} is not a git repository, so it has no base to compare with.")
    if shallow:
        raise HarnessError(
            f"cannot find where HEAD and '{ref}' part, because this clone is shallow. "
            f"{_FETCH_ALL} 'git fetch --unshallow'."
        )
    if not _is_commit(root, "HEAD"):
        raise HarnessError("this branch has no commit yet, so it has no base to compare with.")
    if _is_commit(root, ref):
        raise HarnessError(f"HEAD and '{ref}' have no commit in common. Name another base.")
    raise HarnessError(
        f"the base '{ref}' is not a branch, tag or commit in this clone. Check its name. "
        f"{_FETCH_ALL} 'git fetch'."
    )


def _is_commit(root: Path, ref: str) -> bool:
    return bool(ask_git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}"))


def changes(root: Path, base_commit: str) -> list[FileChange]:
    """From a commit to the work tree, untracked files included. Nothing in `root` is written."""
    index = os.fsdecode(git(root, "rev-parse", "--git-path", "index")).rstrip("\n")
    untracked = git(root, "ls-files", "-z", "--others", "--exclude-standard").split(b"\0")[:-1]
    with temporary_folder() as scratch:
        env = _environment({"GIT_INDEX_FILE": os.path.join(scratch, "index")})
        with contextlib.suppress(FileNotFoundError):
            # The copy keeps the time of the original, by which git tells what it must re-read.
            shutil.copy2(root / index, env["GIT_INDEX_FILE"])
        with contextlib.suppress(GitError):  # it fails for a conflict, which the diff can take
            git(root, "update-index", "-q", "--unmerged", "--refresh", env=env)
        if files := [name for name in untracked if not name.endswith(b"/")]:
            # An entry with no file times is read from the work tree, so any object id will do.
            any_id = git(root, "hash-object", "--stdin").strip()
            entries = b"".join(b"100644 %s\t%s\0" % (any_id, name) for name in files)
            git(root, "update-index", "-z", "--index-info", stdin=entries, env=env)
        output = git(root, "diff-index", *_DIFF, "--end-of-options", base_commit, "--", env=env)
    return _parse(output, cache(lambda: (CommitTree(root, base_commit), WorkTree(root))))


def changes_between(root: Path, a: str, b: str) -> list[FileChange]:
    output = git(root, "diff-tree", "-r", *_DIFF, "--end-of-options", a, b, env=_environment({}))
    return _parse(output, cache(lambda: (CommitTree(root, a), CommitTree(root, b))))


def _environment(extra: Mapping[str, str]) -> dict[str, str]:
    return {**extra, "GIT_DIFF_OPTS": "", **git_settings(list(_SETTINGS.items()))}


def _parse(output: bytes, trees: Callable[[], tuple[Tree, Tree]]) -> list[FileChange]:
    listed, position = [], 0
    while entry := _RAW.match(output, position):
        listed.append(entry)
        position = entry.end()
    hunks = _hunks_by_file(output[position:].lstrip(b"\0"))
    found = []
    for entry in listed:
        path = os.fsdecode(entry[3])
        old = None if entry[2] == b"A" else os.fsdecode(entry[1] or entry[3])
        new = None if entry[2] == b"D" else path
        if path in hunks and entry[2] != b"T":
            found.append(FileChange(old, new, hunks[path]))
        else:
            found.append(FileChange(old, new, _compare(*trees(), old, new)))
    return found


def _hunks_by_file(patch: bytes) -> dict[str, tuple[Hunk, ...]]:
    found = {}
    for section in _SECTION.split(patch):
        if names := _NAME.findall(section.partition(b"\n@@ ")[0]):
            quoted, name = names[-1]
            if quoted:
                name = codecs.decode(name, "unicode_escape").encode("latin-1")
            found[os.fsdecode(name.removesuffix(b"\t") if not quoted else name)] = tuple(
                Hunk(_span(*numbers[:2]), _span(*numbers[2:])) for numbers in _HUNK.findall(section)
            )
    return found


def _span(first: bytes, count: bytes) -> range:
    start = int(first) + (count == b"0")
    return range(start, start + int(count or 1))


def _compare(before: Tree, after: Tree, old: str | None, new: str | None) -> tuple[Hunk, ...]:
    """Git shows no lines for UTF-16, or for a text that .gitattributes calls binary."""
    a, b = _text_lines(before, old), _text_lines(after, new)
    if a == b or (new and not b):
        return ()
    from difflib import SequenceMatcher

    return tuple(
        Hunk(range(i + 1, j + 1), range(k + 1, m + 1))
        for kind, i, j, k, m in SequenceMatcher(None, a, b).get_opcodes()
        if kind != "equal"
    )


def _text_lines(tree: Tree, path: str | None) -> list[str]:
    try:
        text = decode((tree.read_bytes(path) if path else None) or b"")
    except Unreadable:
        return []
    return [] if not text or "\0" in text else text.removesuffix("\n").split("\n")
