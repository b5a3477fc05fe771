"""Edit a repository's config until the audit calls a constraint enforced."""

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.audit.model import Gap, Verdict
from harness.errors import Unreadable
from harness.formats.remedy import Remedy
from harness.propose.context import judge
from harness.propose.repairs.ruff_config import ruff_codes, ruff_config, with_codes
from harness.propose.repairs.workflow_edits import on_pull_requests, with_pipefail, with_step
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree
from harness.tools.spec_registry import specs
from harness.trace.ci import is_workflow

MAX_EDITS = 8
MAX_GAPS = 6


class Repair(NamedTuple):
    changes: dict[str, str | None]
    closed: tuple[Gap, ...]
    verdict: Verdict  # with the changes


def find_repair(tree: Tree, constraint: Constraint, *, new_rule: bool = False) -> Repair:
    """Each edit that is kept removes a gap. One gap can hide another, so it takes rounds.

    A `new_rule` is only switched on, and leaves alone the files that a team has exempted.
    """
    state = Repair({}, (), judge(tree, constraint))
    while state.verdict.drifted and len(state.closed) < MAX_EDITS:
        if not (better := next(_improvements(tree, state, new_rule), None)):
            break
        state = better
    return state


def _improvements(tree: Tree, state: Repair, new_rule: bool) -> Iterator[Repair]:
    now = Overlay(tree, state.changes) if state.changes else tree
    for gap in state.verdict.gaps[:MAX_GAPS]:
        if new_rule and (gap.cause != "rule-off" or _is_exemption(gap)):
            continue
        with contextlib.suppress(Unreadable):
            for edit in filter(None, _edits(now, gap, state.verdict)):
                changes = {**state.changes, **edit}
                verdict = judge(Overlay(tree, changes), state.verdict.constraint)
                if verdict.status != "unknown" and _progress(gap, verdict):
                    yield Repair(changes, (*state.closed, gap), verdict)


def _is_exemption(gap: Gap) -> bool:
    names = (*getattr(gap.remedy, "keys", ()), getattr(gap.remedy, "flag", ""))
    per_file = any(str(name).endswith("per-file-ignores") for name in names)
    return per_file or not gap.place.file.endswith((".toml", ".yml", ".yaml"))


def _progress(gap: Gap, verdict: Verdict) -> bool:
    if any(new.cause in ("not-run", "broken-reference", "opaque") for new in verdict.gaps):
        return False  # the edit broke the file
    if gap.cause in ("not-run", "not-on-pr"):
        return not any(new.cause in ("not-on-pr", "never-runs") for new in verdict.gaps)
    return not any((new.why, new.place) == (gap.why, gap.place) for new in verdict.gaps)


def _edits(tree: Tree, gap: Gap, verdict: Verdict) -> Iterator[dict[str, str]]:
    """The gap's own remedy, and then those that take the whole repository to decide."""
    constraint = verdict.constraint
    for remedy in _remedies(tree, gap, constraint):
        with contextlib.suppress(Unreadable):
            yield remedy.apply(tree)
    if gap.cause in ("not-run", "not-on-pr") and constraint.tool in specs(tree):
        folder = re.fullmatch(r"([\w./-]+)/\*\*", " ".join(constraint.paths))
        yield from with_step(tree, specs(tree)[constraint.tool], folder[1] if folder else "")
    if gap.cause == "rule-off" and "ruff-check" in verdict.tools and gap.rules:
        path = gap.place.file
        if not re.fullmatch(r"(?:.*/)?(?:pyproject|\.?ruff[\w.-]*)\.toml", path):
            path = ruff_config(tree, "".join(gap.files[:1]))
        yield {path: with_codes(tree, path, ruff_codes(gap.rules))}


def _remedies(tree: Tree, gap: Gap, constraint: Constraint) -> Iterator[Remedy]:
    yield gap.remedy
    if gap.cause == "failure-ignored" and gap.place.file.endswith((".yml", ".yaml")):
        yield from with_pipefail(tree, gap.place)
    if gap.cause in ("not-on-pr", "paths-uncovered") and is_workflow(gap.place.file):
        yield from on_pull_requests(tree, gap.place, constraint.paths)
