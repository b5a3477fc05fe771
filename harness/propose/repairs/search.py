"""Edit a repository's config until the audit calls a constraint enforced."""

import posixpath
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from harness.audit.model import Gap, Verdict
from harness.errors import Unreadable
from harness.propose.changes import Edited, exact_text
from harness.propose.context import judge
from harness.propose.repairs.config_edits import (
    candidates,
    is_ruff_config,
    select_rules,
    with_mypy_option,
)
from harness.propose.repairs.workflow_edits import is_workflow, on_pull_requests, with_step
from harness.records.constraints import Constraint
from harness.repo.tree import Tree, ancestors
from harness.tools.catalogue import TOOLS
from harness.tools.models.ruff.rules import named
from harness.tools.settings import find_section

MAX_EDITS = 8
MAX_GAPS = 6


class Mended(NamedTuple):
    changes: dict[str, str | None]
    closed: tuple[Gap, ...]
    verdict: Verdict  # with the changes


def mend(tree: Tree, constraint: Constraint, causes: Collection[str] | None = None) -> Mended:
    """Each edit that is kept removes a gap. One gap can hide another, so it takes rounds."""
    state = Mended({}, (), judge(tree, constraint))
    while state.verdict.drifted and len(state.closed) < MAX_EDITS:
        if not (better := next(_improvements(tree, constraint, state, causes), None)):
            break
        state = better
    return state


def _improvements(
    tree: Tree, constraint: Constraint, state: Mended, causes: Collection[str] | None
) -> Iterator[Mended]:
    now = Edited(tree, state.changes) if state.changes else tree
    for gap in state.verdict.gaps[:MAX_GAPS]:
        if causes is not None and (gap.cause not in causes or _is_exemption(gap)):
            continue
        for path, text in _edits(now, gap, state.verdict):
            changes = {**state.changes, path: text}
            verdict = judge(Edited(tree, changes), constraint)
            if verdict.status != "unknown" and _progress(gap, verdict):
                yield Mended(changes, (*state.closed, gap), verdict)


def _is_exemption(gap: Gap) -> bool:
    """A new rule leaves alone the files that a team has exempted."""
    return "per-file-ignores" in gap.why or not gap.place.file.endswith((".toml", ".yml", ".yaml"))


def _progress(gap: Gap, verdict: Verdict) -> bool:
    if any(new.cause in ("not-run", "broken-reference", "opaque") for new in verdict.gaps):
        return False  # the edit broke the file
    if gap.cause in ("not-run", "not-on-pr"):
        return not any(new.cause in ("not-on-pr", "never-runs") for new in verdict.gaps)
    return not any((new.why, new.place) == (gap.why, gap.place) for new in verdict.gaps)


def _edits(tree: Tree, gap: Gap, verdict: Verdict) -> Iterator[tuple[str, str]]:
    paths = verdict.constraint.paths
    try:
        if gap.place.file != verdict.constraint.place.file:
            path = tree.resolve(gap.place.file)
            text = exact_text(tree, path)
            yield from ((path, new) for new in candidates(text, gap))
            if is_workflow(path) and gap.cause in ("not-on-pr", "paths-uncovered"):
                yield from ((path, new) for new in on_pull_requests(text, gap.place.line, paths))
        if gap.cause in ("not-run", "not-on-pr") and verdict.constraint.tool in TOOLS:
            folder = re.fullmatch(r"([\w./-]+)/\*\*", " ".join(paths))
            yield from with_step(tree, TOOLS[verdict.constraint.tool], folder[1] if folder else "")
        yield from with_mypy_option(tree, gap.fix)
    except Unreadable:
        return
    if gap.cause == "rule-off" and "ruff-check" in verdict.tools and gap.rules:
        path = gap.place.file
        if not is_ruff_config(path):
            path = ruff_config(tree, "".join(gap.files[:1]))
        yield path, select_rules(path, exact_text(tree, path), ruff_codes(gap.rules))


def ruff_codes(rules: Collection[str]) -> list[str]:
    """As ruff's config spells them: a constraint may give a rule's name."""
    found = ((rule, named(rule)) for rule in rules)
    return [members[0].code if len(members) == 1 else rule.upper() for rule, members in found]


def ruff_config(tree: Tree, file: str) -> str:
    """The config that governs a file, or the place for a first one."""
    names = (".ruff.toml", "ruff.toml", "pyproject.toml#tool.ruff")
    section = find_section(tree, ancestors(posixpath.dirname(file)), *names)
    if section.document:
        return section.document.path
    return "pyproject.toml" if "pyproject.toml" in tree else "ruff.toml"
