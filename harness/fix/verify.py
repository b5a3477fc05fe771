"""Judge a patch. The model's word counts for nothing here."""

import re
from collections import Counter
from collections.abc import Sequence

from harness.agent.conversation import clip
from harness.audit.weakening import compare
from harness.check.run import check_tree
from harness.errors import HarnessError
from harness.fix.jobs import Job
from harness.records.constraint_files import load_constraints
from harness.records.settings import Settings
from harness.repo.diff import FileChange, changes
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.tools.spec_registry import specs

_IGNORES_FAILURE = r"\|\|\s*(?:true\b|:(?!\S)|exit 0)|continue-on-error:\s*true"
_TEST = re.compile(r"\bdef test|\bfunc Test|#\[test\]|^\s*(?:it|test)\s*[(\"']")


def problem_with(patch: bytes, tree: Tree, job: Job, settings: Settings) -> str | None:
    """Why the patch is no fix. It is tried on a fresh copy, so only the patch itself can help."""
    with ScratchCopy(tree, for_changes=True) as copy:
        try:
            copy.apply(patch)
            # The repository's code runs last, since it could change what the others read.
            return (
                _weakening(copy, job)
                or _new_faults(copy, settings)
                or _remaining(copy, job)
                or _failing_command(copy, job.verify, settings.command_timeout)
            )
        except HarnessError as error:
            return f"The patch could not be verified: {error}"


def _weakening(copy: ScratchCopy, job: Job) -> str | None:
    """Stricter than for a person's change: what would only warn is refused too."""
    found = compare(copy.root, copy.base).changes or []
    lines = [
        f"{change.place}: {change.id}: {change.message}"
        for change in found
        if change.level == "failure"
        or (change.level == "warning" and (change.kind or change.id != job.repairs))
    ]
    before, after = CommitTree(copy.root, copy.base), WorkTree(copy.root)
    lines += _silencing(before, after, changes(copy.root, copy.base))
    return _report("The patch weakens a check. Fix the cause.", lines)


def _new_faults(copy: ScratchCopy, settings: Settings) -> str | None:
    before, after = CommitTree(copy.root, copy.base), WorkTree(copy.root)
    changed = changes(copy.root, copy.base)
    built_in = [
        constraint
        for constraint in load_constraints(before)
        if constraint.enforcement == "deterministic" and constraint.check.keys() - {"command"}
    ]
    findings = check_tree(after, before, changed, built_in, settings).findings
    lines = [f"{finding.place}: {finding.id}: {finding.message}" for finding in findings]
    return _report("The patch breaks a constraint.", lines)


def _silencing(before: Tree, after: Tree, changed: Sequence[FileChange]) -> list[str]:
    """Suppressions that it adds, and tests that it drops. Moving either is fine."""
    added, removed = _texts(after, changed, new=True), _texts(before, changed, new=False)

    patterns = [_IGNORES_FAILURE]
    for spec in specs(before).every():
        patterns += [*spec.suppressions.values(), *spec.also_silenced_by]

    def marks(texts: list[str]) -> Counter[str]:
        found = {  # by where they end, since two patterns may find one mark
            (number, mark.end()): mark[0].strip("#/ ")
            for pattern in patterns
            for number, text in enumerate(texts)
            for mark in re.finditer(pattern, text, re.I)
        }
        return Counter(found.values())

    def tests(texts: list[str]) -> int:
        return sum(bool(_TEST.search(text)) for text in texts)

    lines = [f"It adds '{mark}'." for mark in marks(added) - marks(removed)]
    return lines + ["It removes a test."] * (tests(removed) > tests(added))


def _texts(tree: Tree, changed: Sequence[FileChange], *, new: bool) -> list[str]:
    texts = []
    for change in changed:
        path = change.new if new else change.old
        if path and change.hunks and not path.endswith((".md", ".rst", ".txt")):
            lines = (tree.read(path) or "").split("\n")
            numbers = change.added_lines if new else change.removed_lines
            texts += [lines[number - 1] for number in numbers if number <= len(lines)]
    return texts


def _remaining(copy: ScratchCopy, job: Job) -> str | None:
    left = job.remaining(copy.root) if job.remaining else ""
    return _report("The finding still stands.", left.splitlines())


def _failing_command(copy: ScratchCopy, command: str, seconds: float) -> str | None:
    if not command:
        return None
    code, output = copy.run(command, seconds)
    if code == 0:
        return None
    ending = f"timed out after {seconds:g} s" if code is None else f"exited with {code}"
    return f"The verify command {ending}.\n{output[-8000:]}"


def _report(heading: str, lines: Sequence[str]) -> str | None:
    return clip("\n".join([heading, *lines]), 8000) if lines else None
