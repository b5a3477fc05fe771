"""What a repository once had, and where it went. Where git has no answer, there is no history."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from harness.repo.command import OFFLINE, GitError, git, is_shallow
from harness.repo.diff import changes
from harness.repo.tree import Tree, decode

MAX_COMMITS = 20_000
MAX_RENAMES = 20
MIN_LIKENESS = 80  # per cent, for a file whose name has changed too
# The user's own git settings must not change the output, or start a program.
_PLAIN = ("--no-color", "--no-ext-diff", "--no-textconv", "--no-renames", "--no-relative")
_PATCH = ("-p", "-U0", "--src-prefix=a/", "--dst-prefix=b/")
_LOG = ("log", "--first-parent", "-m", "--no-show-signature", "--no-follow", *_PLAIN)
_HEADER = "--format=%x01%H %P"


class Step(NamedTuple):
    """One commit on the main line, or the changes that are not committed."""

    commit: str  # empty for the latter
    before: str

    def __str__(self) -> str:
        return f"in commit {self.commit[:7]}" if self.commit else "in this change"


class Patch(NamedTuple):
    """What one step did to one file."""

    step: Step
    path: str
    text: str

    def lines(self, sign: str) -> list[str]:
        return re.findall(rf"\n{re.escape(sign)}(.*)", self.text)


class History:
    """With `since`, a commit, all that happened after it is one step and nothing came before."""

    def __init__(self, tree: Tree, since: str | None = None) -> None:
        self.tree = tree
        self.since = since
        self._texts: dict[tuple[str, str], str | None] = {}
        self._renames: dict[Step, dict[str, str]] = {}

    def _ask(self, *args: str) -> str:
        return os.fsdecode(_answer(self.tree.root, *args) or b"")

    @cached_property
    def head(self) -> str:
        return self.since or self._ask("rev-parse", "--verify", "-q", "HEAD").strip()

    @cached_property
    def shallow(self) -> bool:
        return bool(is_shallow(self.tree.root))

    def _steps(self, *args: str) -> Iterator[tuple[Step, str]]:
        """Each commit's part of a log, newest first."""
        if self.head and not self.since:
            output = self._ask(*_LOG, _HEADER, *args)
            parts = re.split(r"\x01([0-9a-f]{40,64}) ([0-9a-f ]*)[\0\n]", output)
            for commit, parents, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
                if parents:
                    yield Step(commit, parents.split()[0]), body

    @cached_property
    def removed(self) -> dict[str, Step]:
        """Each file that is gone, with the step that last took it away. Newest first."""
        if not self.head:
            return {}
        listed = self._ask("ls-tree", "-r", "-z", "--name-only", self.head).split("\0")
        found = dict.fromkeys(listed, Step("", self.head))
        found = {path: step for path, step in found.items() if path not in self.tree}
        for step, body in self._steps("-z", "--name-only", "--diff-filter=D", f"-n{MAX_COMMITS}"):
            for path in body.lstrip("\n").split("\0"):
                found.setdefault(path, step)
        return {path: step for path, step in found.items() if not self.tree.exists(path)}

    def successor(self, path: str) -> str | None:
        """The file that a removed one is today, through any number of renames."""
        for _ in range(MAX_RENAMES):
            if path not in self.removed:
                break
            path = self._renamed(self.removed[path]).get(path, "")
        return path if path in self.tree else None

    def _renamed(self, step: Step) -> dict[str, str]:
        if step not in self._renames:
            if step.commit:
                options = (
                    "-r",
                    "-z",
                    "-M",
                    "--no-rename-empty",
                    "--name-status",
                    "--diff-filter=R",
                )
                words = self._ask("diff-tree", *options, step.before, step.commit).split("\0")
                rows = zip(words[::3], words[1::3], words[2::3], strict=False)
                pairs = {old: new for score, old, new in rows if _is_rename(score, old, new)}
            else:
                moved = changes(self.tree.root, step.before)
                pairs = {old: new for old, new, _ in moved if old and new}
            self._renames[step] = pairs
        return self._renames[step]

    def patches(self, pathspecs: Sequence[str], commits: int, word: str = "") -> Iterator[Patch]:
        """Newest first. With `word`, only of the commits that change how often it stands alone."""
        if not self.head:
            return
        alone = f"-S(^|[^[:alnum:]_:.-]|[a-z][:.]){word.replace('.', '[.]')}:?([^[:alnum:]_:-]|$)"
        selection = (*(["--pickaxe-regex", alone] if word else []), "--", *pathspecs)
        pending = self._ask("diff-index", *_PLAIN, *_PATCH, self.head, *selection)
        yield from _split(Step("", self.head), pending)
        for step, body in self._steps(*_PATCH, f"-n{commits}", *selection):
            yield from _split(step, body)

    def text_at(self, commit: str, path: str) -> str | None:
        if (commit, path) not in self._texts:
            data = _answer(self.tree.root, "cat-file", "blob", f"{commit}:{path}")
            self._texts[commit, path] = None if data is None else decode(data)
        return self._texts[commit, path]

    def files_with(self, commit: str, text: str, pathspecs: Sequence[str]) -> list[str]:
        found = self._ask("grep", "--no-color", "-lzIF", "-e", text, commit, "--", *pathspecs)
        return [name.partition(":")[2] for name in found.split("\0")[:-1]]

    def first_written(self, path: str, text: str) -> str | None:
        """The oldest commit in which a file holds this text."""
        options = ("-s", "--format=%H", f"-S{text}", "--", literal(path))
        commits = [] if self.since else self._ask(*_LOG, *options).split()
        return commits[-1] if commits else None

    def line_time(self, path: str, line: int) -> int | None:
        """When a line was last changed. In a shallow clone, no earlier than its first commit."""
        blamed = self._ask("blame", "--no-textconv", "--porcelain", f"-L{line},{line}", "--", path)
        found = re.search(r"(?m)^committer-time (\d+)", blamed)
        return int(found[1]) if found else None

    def changed_since(self, commit: str) -> set[str] | None:
        """The files that may differ from a commit's. None when this clone lacks its files."""
        if self._ask("config", "--get-regexp", r"remote\..*\.promisor"):
            listed = self._ask("rev-list", "--objects", "--missing=print", "--no-walk", commit)
            if "\n?" in listed:
                return None
        return set(self._ask("diff-index", "--name-only", "-z", *_PLAIN, commit, "--").split("\0"))

    def timeline(self) -> list[tuple[int, str]]:
        """The time and id of each commit on the main line, newest first."""
        options = ("--first-parent", "--timestamp", f"-n{MAX_COMMITS}", "HEAD")
        words = self._ask("rev-list", *options).split()
        return list(zip(map(int, words[::2]), words[1::2], strict=True))


def literal(path: str) -> str:
    """A pathspec for exactly this file."""
    return f":(literal){path}"


def _is_rename(score: str, old: str, new: str) -> bool:
    """When a file is split, git calls the largest part a rename."""
    before, after = (Path(path).stem.lower() for path in (old, new))
    return int(score[1:]) >= MIN_LIKENESS or before in after or after in before


def _answer(root: Path, *args: str) -> bytes | None:
    try:
        return git(root, *args, env=OFFLINE)
    except GitError:
        return None


def _split(step: Step, body: str) -> Iterator[Patch]:
    for section in f"\n{body}".split("\ndiff --git ")[1:]:
        header, _, hunks = section.partition("\n@@")
        if name := re.search(r"\n--- a/([^\t\n]+)", header):
            yield Patch(step, name[1], hunks)
