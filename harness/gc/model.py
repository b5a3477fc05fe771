"""What a sweep is given, and what it finds."""

import datetime
import hashlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from harness.check.model import Finding
from harness.git.history import History
from harness.git.tree import Tree
from harness.records.settings import Settings


class Edit(NamedTuple):
    """Replace text on the finding's own line."""

    column: int
    old: str
    new: str


class Rewrite(NamedTuple):
    """Replace the finding's whole file."""

    content: bytes | None  # None deletes it


class Entropy(NamedTuple):
    file: str
    line: int
    message: str
    subject: str  # what it is about, in words that stay the same when lines move
    fix: Edit | Rewrite | None = None  # only one that is safe with no judgement

    def key(self, rule: str) -> str:
        """What a person names to dismiss it."""
        named = "\0".join((rule, self.file, self.subject))
        return hashlib.sha256(named.encode(errors="replace")).hexdigest()[:8]

    def finding(self, rule: str) -> Finding:
        return Finding(rule, self.file, self.line, self.message)


class Ground(NamedTuple):
    """All that a rule may look at."""

    tree: Tree
    history: History
    settings: Settings
    today: datetime.date
    # The day of each rule's last published run; None when the data branch is not at hand.
    last_runs: Mapping[str, datetime.date] | None = None
    # HARNESS.md as `sync` would write it, or None. It is passed in, since setup is a layer above.
    render: Callable[[Tree], bytes | None] = lambda tree: None

    def on(self, tree: Tree) -> "Ground":
        return self._replace(tree=tree, history=History(tree))
