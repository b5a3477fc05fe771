"""Run a scanning check over a tree, or over only what a change adds."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from harness.check.model import CheckResult, Finding, Skipped, Waiver
from harness.check.patterns import AstScanner, Matcher, RegexScanner
from harness.check.secrets import SecretScanner
from harness.check.source import Hit, Scanner, source_text
from harness.check.waivers import find_waiver, missing_reason
from harness.errors import Unreadable
from harness.records.constraints import Constraint
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.text.escape import counted


class Violation(NamedTuple):
    file: str
    hit: Hit
    waiver: Waiver | None

    @property
    def key(self) -> tuple[str, str]:
        """Adding, changing or removing a waiver makes it a different violation."""
        return self.hit.key, self.waiver.reason if self.waiver else ""


def make_scanner(constraint: Constraint, matcher: Matcher, secrets: set[str]) -> Scanner:
    check = constraint.check
    if "regex" in check:
        return RegexScanner(check["regex"], matcher)
    if "ast" in check:
        return AstScanner(check["ast"], check["language"], matcher)
    if "imports" in check:
        from harness.check.imports import import_scanner

        return import_scanner(check["imports"])
    return SecretScanner(constraint.place.file, (*constraint.bad, *constraint.good), secrets)


class Scan:
    """One constraint's scan. Each method may raise NotEvaluated."""

    def __init__(self, constraint: Constraint, scanner: Scanner) -> None:
        self._constraint = constraint
        self._scanner = scanner
        self._unread: list[Unreadable] = []

    def reads(self, tree: Tree, path: str) -> bool:
        return self._constraint.covers(path) and self._scanner.applies(tree, path)

    def whole(self, tree: Tree) -> CheckResult:
        found = [violation for path in tree.files for violation in self._in_file(tree, path)]
        return self._result(tree, found)

    def added(self, tree: Tree, base: Tree, changes: Sequence[FileChange]) -> CheckResult:
        new = [v for change in changes if change.new for v in self._in_file(tree, change.new)]
        if new:
            unread = list(self._unread)
            old = [v for change in changes if change.old for v in self._in_file(base, change.old)]
            self._unread = unread  # an old file that cannot be read just excuses nothing
            new = _without_old(new, old, changes)
        return self._result(tree, new)

    def _in_file(self, tree: Tree, path: str) -> list[Violation]:
        try:
            text = source_text(tree, path) if self.reads(tree, path) else ""
            hits = self._scanner.scan(tree, path, text) if text else []
        except Unreadable as error:
            self._unread.append(error)
            return []
        lines = text.split("\n") if hits else []
        name = self._constraint.id
        return [
            Violation(path, hit, find_waiver(name, path, lines, hit.line, hit.last_line))
            for hit in hits
        ]

    def _result(self, tree: Tree, found: list[Violation]) -> CheckResult:
        name, result = self._constraint.id, CheckResult()
        for path, hit, waiver in found:
            if waiver and waiver.reason:
                result.waivers.append(waiver)
                continue
            parts = (self._constraint.rule, hit.detail, missing_reason(name) if waiver else "")
            result.findings.append(Finding(name, path, hit.line, " ".join(" ".join(parts).split())))
        if self._unread:
            files, first = counted(len(self._unread), "file"), self._unread[0]
            reason = f"{files} could not be checked. {first.place.file}: {first.cause}."
            result.skipped.append(Skipped(name, f"{reason} Leave it out with 'paths'.", error=True))
        elif not any(self.reads(tree, path) for path in tree.files):
            result.skipped.append(Skipped(name, "it applies to no file in this repository."))
        elif empty := self._empty_layers(tree):
            result.skipped.append(Skipped(name, f"no file lies in {empty}. Correct 'layers'."))
        elif not result.findings:
            result.passed.append(name)
        return result

    def _empty_layers(self, tree: Tree) -> str:
        """A misspelt layer would leave its code unchecked without a word."""
        if "layers" not in (check := self._constraint.check.get("imports", {})):
            return ""
        from harness.check.imports import import_scanner

        scanner = import_scanner(check)
        filled = scanner.top_files(tree, tree.files)
        return ", ".join(layer.name for layer in scanner.sources if layer not in filled)


def _without_old(
    new: list[Violation], old: list[Violation], changes: Sequence[FileChange]
) -> list[Violation]:
    """Each old violation excuses one new one: on its own line, else in its file, else anywhere."""
    by_new = {change.new: change for change in changes}
    rounds: list[tuple[Callable[[Violation], Hashable], Callable[[Violation], Hashable]]] = [
        (
            lambda v: (by_new[v.file].old, by_new[v.file].to_old(v.hit.line), v.key),
            lambda v: (v.file, v.hit.line, v.key),
        ),
        (lambda v: (by_new[v.file].old, v.key), lambda v: (v.file, v.key)),
        (lambda v: v.key, lambda v: v.key),
    ]
    for as_it_was, as_it_is in rounds:
        waiting = defaultdict(list)
        for violation in old:
            waiting[as_it_is(violation)].append(violation)
        unexcused = []
        for violation in new:
            if twins := waiting.get(as_it_was(violation)):
                twins.pop()
            else:
                unexcused.append(violation)
        new, old = unexcused, [violation for left in waiting.values() for violation in left]
    return new
