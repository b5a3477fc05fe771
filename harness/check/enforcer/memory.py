"""Verdicts remembered by content, outside the repository, one small file each."""

import hashlib
import json
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from harness.agent.access import store
from harness.check.enforcer.pieces import Piece, path_of
from harness.errors import Unreadable
from harness.records.constraints import Constraint
from harness.repo.cache import state_folder
from harness.repo.diff import FileChange
from harness.repo.tree import Tree

KEPT_DAYS = 30

Note = tuple[int, str]  # the index of a line in its piece, and what is wrong there


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


class Memory:
    def __init__(self, tree: Tree, changes: Sequence[FileChange], judge: str) -> None:
        """`judge` names the model and the prompt: another's verdicts do not count."""
        self.folder = state_folder(tree.root, "verdicts")
        self._tree = tree
        self._changes = changes
        self._judge = judge
        self._files: dict[str, str] = {}

    def recall(self, constraint: Constraint, piece: Piece) -> list[Note] | None:
        if not self.folder:
            return None
        path = self.folder / self._name(constraint, piece)
        try:
            saved = json.loads(path.read_bytes())
            notes = [(int(index), str(message)) for index, message in saved["findings"]]
            valid = (
                saved["format"] == 1
                and all(0 <= index < len(piece.lines) for index, _ in notes)
                and all(self._file(name) == digest for name, digest in saved["read"].items())
                and (not saved["change"] or saved["change"] == self._whole_change)
            )
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return None
        with suppress(OSError):
            os.utime(path)
        return notes if valid else None

    def remember(
        self,
        constraint: Constraint,
        piece: Piece,
        notes: list[Note],
        read: Iterable[str],
        cross_file: bool,
    ) -> None:
        """The verdict holds while the files that were read for it stay as they are."""
        if self.folder:
            saved = {
                "format": 1,
                "findings": notes,
                "read": {name: self._file(name) for name in read},
                "change": self._whole_change if cross_file else None,
            }
            store(self.folder / self._name(constraint, piece), saved)

    def forget_unused(self) -> None:
        oldest = time.time() - KEPT_DAYS * 86_400
        with suppress(OSError):
            for path in self.folder.glob("verdict-*.json") if self.folder else ():
                if path.stat().st_mtime < oldest:
                    path.unlink()

    def _name(self, c: Constraint, piece: Piece) -> str:
        """Line numbers are left out, so a verdict follows its code up and down the file."""
        asked = (c.id, c.rule, c.why, c.prompt, c.bad, c.good)
        shown = [(line.mark, line.text) for line in piece.lines]
        return f"verdict-{_digest(self._judge, asked, piece.path, piece.about, shown)}.json"

    def _file(self, path: str) -> str:
        if path not in self._files:
            try:
                data = self._tree.read_bytes(path)
            except Unreadable:
                data = None
            self._files[path] = "" if data is None else hashlib.sha256(data).hexdigest()
        return self._files[path]

    @cached_property
    def _whole_change(self) -> str:
        return _digest(sorted((path_of(c), self._file(path_of(c))) for c in self._changes))
