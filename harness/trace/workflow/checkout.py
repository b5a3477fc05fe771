"""Whether a job has the pull request's code, and where."""

import re
from collections.abc import Mapping

from harness.errors import Place
from harness.git.tree import join
from harness.trace.replay import Note, known
from harness.trace.workflow.triggers import Trigger

_BRINGS_CODE = re.compile(r"checkout|\bclone\b|\bfetch\b|download|cache|restore|\bcurl\b|\btar\b")
_ONLY_PREPARES = re.compile(r"[\w-]+/setup-[\w-]+@")


class Checkout:
    def __init__(self, trigger: Trigger, branch: str) -> None:
        self._trigger, self._branch = trigger, branch
        self.mount = ""
        self.copies: list[str] = []  # each folder that the repository is checked out to
        self.foreign = False  # another repository stands in the workspace
        self._done = False
        self.problem: Note | None = None  # why a check here does not see the change

    def see(self, source: str, inputs: Mapping[str, str], place: Place) -> None:
        """Take note of one step: its `uses` or its script."""
        if source.lower().startswith("actions/checkout"):
            self._checkout(inputs, place)
        elif re.search(r"git (checkout|merge|switch)|gh pr checkout", source):
            self._done, self.problem = True, None
        elif not self._done:
            unread = re.match(r"[\w.$-]+/\S+$", source) and not _ONLY_PREPARES.match(source)
            self._done = bool(unread or _BRINGS_CODE.search(source))
            why = "The job does not check the repository out, so there is nothing to check."
            fix = f"Add an actions/checkout step before {place}."
            self.problem = None if self._done else Note(place, why, fix, "never-runs")

    def _checkout(self, inputs: Mapping[str, str], place: Place) -> None:
        path = join("", inputs.get("path", "")) or ""
        repository, ref = inputs.get("repository", ""), inputs.get("ref", "")
        if repository and known(repository):
            self.foreign |= not path
            return
        self.copies.append(path)
        if path and self._done and not self.problem and not self.foreign:
            return  # a second copy, beside the one that is checked
        self._done, self.mount, self.problem = True, path, None
        base = ref.removeprefix("refs/heads/") == self._branch
        if base or (not ref and self._trigger.event == "pull_request_target"):
            why = f"The job checks out {self._branch}, not the pull request's code."
            fix = f"Run on `pull_request`, and check out with no `ref` at {place}."
            self.problem = Note(place, why, fix, "not-on-pr")
