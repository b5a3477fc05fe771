"""What a sweep is given, and what it finds."""

import datetime
import hashlib
from collections.abc import Callable
from typing import NamedTuple

from harness.records.gc_runs import Reported, Runs
from harness.records.settings import Settings
from harness.repo.history import History
from harness.repo.tree import Tree
from harness.text.secrets import redact


class Edit(NamedTuple):
    """Replace text on the finding's own line."""

    column: int
    old: str
    new: str


class Rewrite(NamedTuple):
    """Replace the finding's whole file."""

    content: bytes | None  # None deletes it


class GcFinding(NamedTuple):
    file: str
    line: int
    message: str
    subject: str  # what it is about, in words that stay the same when lines move
    fix: Edit | Rewrite | None = None  # only one that is safe with no judgement
    in_file: bool = True  # False when the file is only an example of the subject

    def reported(self, rule: str) -> Reported:
        named = "\0".join((rule, self.file if self.in_file else "", self.subject))
        key = "g" + hashlib.sha256(named.encode(errors="replace")).hexdigest()[:7]
        return Reported(rule, self.file, self.line, redact(self.message), key)


class SweepContext(NamedTuple):
    """All that a rule may look at."""

    tree: Tree
    history: History
    settings: Settings
    today: datetime.date
    # The published runs; None when the data branch is not at hand.
    runs: Runs | None = None
    # HARNESS.md as `sync` would write it, or None. It is passed in, since setup is a layer above.
    render: Callable[[Tree], bytes | None] = lambda tree: None
    publishing: bool = False  # this sweep is the scheduled one

    def on(self, tree: Tree) -> "SweepContext":
        return self._replace(tree=tree, history=History(tree))


class NotRun(Exception):
    """A rule did not go to the end. The message says why."""

    def __init__(self, reason: str, *, error: bool = True) -> None:
        super().__init__(reason)
        self.error = error  # False when nothing is broken, such as when there is no key
