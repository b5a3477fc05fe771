"""One run of `digest` or `tune`: its reads and writes, behind `permissions.json`, and its log."""

import datetime
import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from harness.agent.definition import READ_ANYTHING
from harness.agent.permissions import Action, Gate, Rule, repository_rules
from harness.errors import HarnessError, Unreadable
from harness.formats.house_style import in_style
from harness.improve.selfmodel.people import People, authors
from harness.records.adaptations import ADAPTATIONS
from harness.records.digests import DIGESTS
from harness.records.reviews import (
    PENDING_HEADER,
    PENDING_REVIEW,
    Entry,
    parse_review,
    with_entries,
)
from harness.records.self_model import SELF_MODEL
from harness.records.settings import load_settings
from harness.repo.cache import state_folder
from harness.repo.command import ask_git
from harness.repo.overlay import Overlay
from harness.repo.tree import MAX_FILE_BYTES, Tree
from harness.repo.write import write_files

if TYPE_CHECKING:
    from harness.agent.outcome import RunRecord
    from harness.agent.session import Session

T = TypeVar("T")

OWN_PATHS = (DIGESTS, ADAPTATIONS, SELF_MODEL, PENDING_REVIEW)
_WRITE_OWN = Rule("allow", "write", tuple(f"/{path}" for path in OWN_PATHS))


class LearningWorkspace:
    def __init__(
        self, command: str, trusted: Tree, rolling: Tree | None = None, closed: Sequence[Tree] = ()
    ) -> None:
        """Prompts, settings and permissions come from `trusted` alone.

        With `rolling`, the tree of the open pull request, work goes on from there and not on disk.
        `closed` are those that a person closed, whose content is not offered again.
        """
        self.root, self.trusted = trusted.root, trusted
        self.settings = load_settings(trusted)
        self.today = datetime.datetime.now(datetime.UTC).date()
        self.tree: Tree = rolling or Overlay(trusted, _own_files(trusted))
        self.closed = closed
        self.written: dict[str, bytes] = {}
        self.warnings: list[str] = []
        self._command, self._on_disk = command, rolling is None
        self._gate = Gate((READ_ANYTHING, _WRITE_OWN, *repository_rules(trusted)))
        self._asked: dict[str, set[str]] = {"read": set(), "write": set(), "refused": set()}
        self._session: Session | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if self._session:
            self._session.__exit__()
            for message in self._session.warnings:
                self.warn(message)
        self._log(error)

    @property
    def session(self) -> "Session":
        from harness.agent.session import Session

        self._session = self._session or Session(self.trusted, self.settings)
        return self._session

    @property
    def runs(self) -> list["RunRecord"]:
        return self._session.runs if self._session else []

    @cached_property
    def people(self) -> People:
        return People(authors(self.root))

    @cached_property
    def private(self) -> Path | None:
        """A folder that git can never commit."""
        inside_git = ask_git(self.root, "rev-parse", "--git-common-dir")
        return self.root / inside_git / "harness" if inside_git else state_folder(self.root, "own")

    def warn(self, message: object) -> None:
        if str(message) not in self.warnings:
            self.warnings.append(str(message))

    def refusal(self, action: Action, path: str) -> str | None:
        """Why this is not permitted. Nobody is asked, so `ask` refuses too."""
        actions: set[Action] = {"read", action}
        names = sorted({path, self.tree.resolve(path)})
        for decision in (self._gate.path(a, name) for a in sorted(actions) for name in names):
            if decision.effect != "allow":
                self._asked["refused"].add(path)
                return decision.why
        self._asked[action].add(path)
        return None

    def require(self, action: Action, *paths: str) -> None:
        for path in paths:
            if why := self.refusal(action, path):
                raise HarnessError(f"{path}: refused, because {why}.")

    def write(self, path: str, content: str | bytes) -> None:
        self.require("write", path)
        if isinstance(content, str):
            content = in_style(self.trusted, path, content)
        data = content.encode(errors="replace") if isinstance(content, str) else content
        if self._on_disk:
            write_files(self.tree, {path: data})
        self.written[path] = data
        self.tree = Overlay(self.tree, {path: data})

    def review(self) -> list[Entry]:
        """The entries of `pending_review.md`."""
        self.require("read", PENDING_REVIEW)
        entries, messages = parse_review(PENDING_REVIEW, self.tree.read(PENDING_REVIEW) or "")
        for message in messages:
            self.warn(message)
        return entries

    def from_closed(self, read: Callable[[Tree], Iterable[T]]) -> list[T]:
        """What the closed pull requests held. Nobody can repair a damaged file there."""
        found: list[T] = []
        for tree in self.closed:
            with suppress(Unreadable):
                found += read(tree)
        return found

    def closed_review(self) -> list[Entry]:
        return self.from_closed(
            lambda tree: parse_review(PENDING_REVIEW, tree.read(PENDING_REVIEW) or "")[0]
        )

    def ask_for_review(self, entries: Mapping[str, Mapping[str, str]]) -> None:
        """Add these, by id, unless they stand there already."""
        known = {entry.id for entry in (*self.review(), *self.closed_review())}
        if new := [(name, fields) for name, fields in entries.items() if name not in known]:
            old = self.tree.read_bytes(PENDING_REVIEW)
            self.write(PENDING_REVIEW, with_entries(old, PENDING_HEADER, new))

    def _log(self, error: BaseException | None) -> None:
        entry = {
            "format": 1,
            "time": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
            "command": self._command,
            "read": sorted(self._asked["read"]),
            "wrote": list(self.written),
            "refused": sorted(self._asked["refused"]),
            "runs": [run.as_json() for run in self.runs],
            "error": error and (str(error) or type(error).__name__),
        }
        try:
            if self.private:
                self.private.mkdir(mode=0o700, parents=True, exist_ok=True)
                with open(self.private / "log.jsonl", "a", encoding="utf-8") as file:
                    file.write(json.dumps(entry) + "\n")
        except OSError as fault:
            self.warn(f"the run was not logged: {fault.strerror}")


def _own_files(tree: Tree) -> dict[str, bytes]:
    """Our files as they are now. One that git ignores must not pass for missing."""
    found = {}
    for own in OWN_PATHS:
        for file in (tree.root / own, *(tree.root / own).rglob("*.md")):
            inside = Path(os.path.realpath(file)).is_relative_to(tree.root.resolve())
            path = file.relative_to(tree.root).as_posix()
            if inside and file.is_file() and tree.link_target(path) is None:
                with open(file, "rb") as opened:
                    found[path] = opened.read(MAX_FILE_BYTES + 1)
    return found
