"""Whether a job has the pull request's code, and where."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from harness.errors import Place
from harness.formats.globs import path_selector
from harness.repo.tree import inside, join
from harness.text.regex import lazy
from harness.tools.base import Answer, skips
from harness.trace.context import Shallow
from harness.trace.replay import BASE_COMMIT, Note, known
from harness.trace.workflow.triggers import HEAD_BRANCH, Trigger

_BRINGS_CODE = lazy(r"checkout|\bclone\b|\bfetch\b|download|cache|restore|\bcurl\b|\btar\b")
_ONLY_PREPARES = lazy(r"[\w-]+/setup-[\w-]+@")
_MAY_DEEPEN = lazy(r"(?i)changed-files|github-script|^(?!actions/).*checkout")


class Sparse(NamedTuple):
    patterns: tuple[str, ...]
    cone: bool
    place: Place

    def __call__(self, path: str) -> Answer | None:
        """None for a file that is there. A cone also has the files beside the way down to it."""
        folder = path.rpartition("/")[0]
        if self.cone:
            cones = [pattern.strip("/") for pattern in self.patterns]
            there = any(cone == "." or inside(path, cone) or inside(cone, folder) for cone in cones)
        else:
            there = bool(path_selector(self.patterns)(path))
        why = "The sparse checkout leaves these files out."
        fix = f"Add them to `sparse-checkout` at {self.place}."
        return None if there else skips(why, fix, self.place)


class Checkout:
    def __init__(self, trigger: Trigger, branch: str) -> None:
        self._trigger, self._branch = trigger, branch
        self.mount = ""
        self.copies: list[str] = []  # each folder that the repository is checked out to
        self.foreign = False  # another repository stands in the workspace
        self.sparse: Sparse | None = None
        self.shallow: Shallow | None = None
        self._done = False
        self.problem: Note | None = None  # why a check here does not see the change

    def see(self, source: str, inputs: Mapping[str, str], place: Place) -> None:
        """Take note of one step: its `uses` or its script."""
        if source.lower().startswith("actions/checkout"):
            self._checkout(inputs, place)
        elif re.search(r"git (checkout|merge|switch)|gh pr checkout", source):
            self._done, self.problem = True, None
        elif "git sparse-checkout" in source:
            self.sparse = None
        elif not self._done:
            unread = re.match(r"[\w.$-]+/\S+$", source) and not _ONLY_PREPARES.match(source)
            self._done = bool(unread or _BRINGS_CODE.search(source))
            why = "The job does not check the repository out, so there is nothing to check."
            fix = f"Add an actions/checkout step before {place}."
            self.problem = None if self._done else Note(place, why, fix, "never-runs")

    def see_action(self, uses: str, *, unread: bool) -> None:
        """One whose steps are not followed may fetch the history."""
        if unread or _MAY_DEEPEN.search(uses):
            self.shallow = None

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
        depth = inputs.get("fetch-depth") or "1"
        limited = re.fullmatch(r"[1-9][0-9]{0,8}", depth)
        self.shallow = Shallow(int(depth), place) if limited else None
        listed = inputs.get("sparse-checkout", "")
        patterns = tuple(listed.split()) if known(listed) else ()
        cone = inputs.get("sparse-checkout-cone-mode", "").lower() != "false"
        self.sparse = Sparse(patterns, cone, place) if patterns else None
        fixed = ref and known(ref) and not re.search(rf"{HEAD_BRANCH}$|\d/(merge|head)$", ref)
        implied = not ref and self._trigger.event == "pull_request_target"
        if fixed or implied or ref == BASE_COMMIT:
            other = ref.removeprefix("refs/heads/") if fixed else self._branch
            why = f"The job checks out {other}, not the pull request's code."
            fix = f"Run on `pull_request`, and check out with no `ref` at {place}."
            self.problem = Note(place, why, fix, "not-on-pr")
