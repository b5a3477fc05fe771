"""Inline waivers: `harness: allow <id> -- reason`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.check.model import CheckResult, Finding, Waiver
from harness.check.source import source_text
from harness.errors import Unreadable
from harness.records.constraints import Constraint
from harness.repo.command import ask_git
from harness.repo.diff import FileChange
from harness.repo.tree import CommitTree, Tree
from harness.text.ids import broken_apart, id_key
from harness.text.regex import lazy

_WAIVER = lazy(r"harness:\s*allow\s+", re.IGNORECASE)
_DASH = lazy(r"\s(?:--(?!>)|\u2013|\u2014)")
_COMMENT_END = lazy(r"\s*(?:-->|\*/\}?|#\}|%>|\*\))\s*$")
_ONLY_A_COMMENT = lazy(r"\W*|\s*(?i:rem)\s+")


def find_waiver(name: str, path: str, lines: Sequence[str], first: int, last: int) -> Waiver | None:
    """A waiver on a violation's first or last line, or alone on a line just above it.

    Its reason is empty when none was given; such a waiver waives nothing.
    """
    found = [w for number in (first, last) if (w := _on_line(name, path, lines, number))]
    above = first - 1
    while 0 < above <= len(lines) and _stands_alone(lines[above - 1]):
        if waiver := _on_line(name, path, lines, above):
            found.append(waiver)
        above -= 1
    return next((waiver for waiver in found if waiver.reason), found[0] if found else None)


def change_waiver(
    constraint: Constraint, tree: Tree, base: Tree, changes: Sequence[FileChange]
) -> Waiver | None:
    """One that holds for one change only: it stands in a commit message or on a new line."""
    span = f"{base.commit}..HEAD" if isinstance(base, CommitTree) else ""
    said = (span and ask_git(tree.root, "log", "--format=%B", span, "--")) or ""
    lines = said.split("\n")
    for change in changes:
        if change.new and constraint.covers(change.new):
            text = _lines(tree, change.new)
            lines += (text[n - 1] for n in change.added_lines if n <= len(text))
    marked = (line for line in lines if re.search("harness:", line, re.I))
    found = [w for line in marked if (w := find_waiver(constraint.id, "", [line], 1, 1))]
    return max(found, key=lambda waiver: bool(waiver.reason), default=None)


def add_finding(result: CheckResult, finding: Finding, waiver: Waiver | None) -> None:
    """Or, in its place, the waiver that waives it."""
    if waiver is None:
        result.findings.append(finding)
    elif waiver.reason:
        result.waivers.append(waiver)
    else:
        advice = f"Its waiver needs a reason: 'harness: allow {finding.id} -- why'."
        result.findings.append(finding._replace(message=f"{finding.message} {advice}"))


def apply_waivers(tree: Tree, result: CheckResult) -> CheckResult:
    """For findings that a command or a model made, which know nothing of waivers."""
    kept = replace(result, findings=[], waivers=list(result.waivers), passed=list(result.passed))
    lines = {path: _lines(tree, path) for path in {finding.file for finding in result.findings}}
    for finding in result.findings:
        name, path, line, _ = finding
        add_finding(kept, finding, find_waiver(name, path, lines[path], line, line))
    unsettled = {finding.id for finding in kept.findings} | {skip.id for skip in kept.skipped}
    kept.passed += sorted({finding.id for finding in result.findings} - unsettled)
    return kept


def _lines(tree: Tree, path: str) -> list[str]:
    try:
        return source_text(tree, path).split("\n")
    except Unreadable:
        return []


def _stands_alone(line: str) -> bool:
    match = _WAIVER.search(line)
    return bool(match and _ONLY_A_COMMENT.fullmatch(line[: match.start()]))


def _on_line(name: str, path: str, lines: Sequence[str], number: int) -> Waiver | None:
    if not 0 < number <= len(lines):
        return None
    for written in _WAIVER.split(lines[number - 1])[1:]:
        names, *rest = _DASH.split(_COMMENT_END.sub("", written[:1000]), maxsplit=1)
        if {id_key(name), broken_apart(name)} & {id_key(part.strip()) for part in names.split(",")}:
            reason = rest[0].strip(" \t#/") if rest and re.search(r"\w", rest[0]) else ""
            return Waiver(name, path, number, reason)
    return None
