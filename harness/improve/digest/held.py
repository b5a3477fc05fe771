"""Hold remarks back. They wait inside git's own folder, where no commit can reach them."""

import os
from collections.abc import Collection, Iterable, Sequence

from harness.errors import Place
from harness.improve.digest.passages import Passage
from harness.improve.workspace import LearningWorkspace
from harness.records.reviews import parse_review, with_entries
from harness.repo.tree import decode
from harness.repo.write import update_file

FILE = "held_remarks.md"
_HEADER = """\
# Held remarks

<!-- format: 1 -->

These passages may be sensitive, so no digest has them. This file is never committed.
Set a Status to `approved` only if the passage is not sensitive: the next digest may then quote it.
"""


class Sieve:
    """Keeps back each passage that is held, and all that stands under it."""

    def __init__(self, every: Collection[Passage], released: set[str]) -> None:
        self._every, self.released = every, released
        self.held: set[str] = set()

    def hold(self, passages: Iterable[Passage]) -> None:
        found = [passage for passage in passages if passage.id not in self.released]
        self.held.update(passage.id for passage in found)
        places = {passage.place for passage in found if not passage.field}
        for passage in self._every:
            lines = (passage.place.line, *passage.parents)
            if any(Place(passage.place.file, line) in places for line in lines):
                self.held.add(passage.id)
        self.held -= self.released

    def passed(self, passages: Iterable[Passage]) -> list[Passage]:
        return [passage for passage in passages if passage.id not in self.held]


class Held:
    def __init__(self, workspace: LearningWorkspace) -> None:
        # A runner has nobody to review them, and its disk may be cached or uploaded.
        folder = None if os.environ.get("GITHUB_ACTIONS") else workspace.private
        self.path = folder and folder / FILE
        old = self.path.read_bytes() if self.path and self.path.is_file() else None
        entries, messages = parse_review(str(self.path), decode(old or b""))
        for message in messages:
            workspace.warn(message)
        self.status = {entry.id: entry.status for entry in entries}
        self.released = {name for name, status in self.status.items() if status == "approved"}

    def keep(self, passages: Sequence[Passage]) -> int:
        """List those that are not listed yet. Gives the number that wait for a decision."""
        new = {
            passage.id: {"source": str(passage.place), "text": passage.text}
            for passage in passages
            if passage.id not in self.status
        }
        if new and self.path:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            update_file(self.path.parent, FILE, lambda old: with_entries(old, _HEADER, new.items()))
        return sum(self.status.get(passage.id, "pending") == "pending" for passage in passages)
