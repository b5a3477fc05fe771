"""The files that an agent works on, behind the gate."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from harness.agent.permissions import Action, Decision, Gate, strictest
from harness.errors import HarnessError, Unreadable
from harness.repo.tree import WorkTree
from harness.repo.write import replace_file

Approver = Callable[[str], bool]


class ToolError(Exception):
    """The call was refused or failed. The model reads the message."""


class Workspace:
    def __init__(self, root: Path, gate: Gate, approve: Approver | None = None) -> None:
        self.root = root.resolve()
        self.gate = gate
        self.lock = threading.RLock()  # one change, command or question at a time
        self.read: set[str] = set()
        self.approve = approve
        self._tree: WorkTree | None = None

    @property
    def tree(self) -> WorkTree:
        """Files that git ignores are not in it, so no tool reads them."""
        tree = self._tree = self._tree or WorkTree(self.root)
        return tree

    def changed(self) -> None:
        self._tree = None

    def write(self, path: str, data: bytes) -> None:
        try:
            replace_file(self.root, path, data)
        except HarnessError as error:
            raise ToolError(str(error)) from None
        self.changed()

    def locate(self, typed: str) -> str:
        """The path from the root with every link followed; "" is the root."""
        try:
            real = Path(os.path.realpath(self.root / os.path.expanduser(typed)))
        except (OSError, ValueError):
            raise ToolError(f"Refused: {typed!r} is not a valid path.") from None
        with suppress(ValueError, Unreadable):  # the tree also knows links that are plain files
            return self.tree.resolve("/".join(real.relative_to(self.root).parts))
        raise ToolError(f"Refused: {typed} is outside the repository.")

    def judge(self, action: Action, typed: str) -> Decision:
        """Both a link's name and its target must pass. What may not be read may not be written."""
        names = {self.locate(typed), os.path.relpath(self.root / typed, self.root)}
        actions: set[Action] = {"read", action}
        return strictest(self.gate.path(a, name or ".") for a in actions for name in sorted(names))

    def permit(self, action: Action, typed: str) -> str:
        self.settle(self.judge(action, typed), f"{action} {typed}")
        return self.locate(typed)

    def settle(self, decision: Decision, request: str) -> None:
        if decision.effect == "deny":
            raise ToolError(f"Refused: {decision.why}.")
        if decision.effect == "ask":
            if self.approve is None:
                raise ToolError(f"Refused: {decision.why}, and nobody is here to approve it.")
            with self.lock:
                if not self.approve(request):
                    raise ToolError(f"Refused: the user did not approve this: {request}.")

    def content(self, path: str) -> bytes:
        self.read.add(path)
        try:
            data = self.tree.read_bytes(path)
        except Unreadable as error:
            raise ToolError(f"{path}: {error.cause}.") from None
        if data is None:
            kind = "a folder" if self.tree.is_dir(path) else "not a file in the repository"
            raise ToolError(f"{path or '.'} is {kind}. Use list or glob to find files.")
        return data
