"""Run a scanning check over a tree, or over only what a change adds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from harness.check.model import CheckResult, Finding, Skipped, Waiver
from harness.check.patterns import AstScanner, Matcher, RegexScanner
from harness.check.secrets import SecretScanner, fingerprint
from harness.check.source import Hit, Scanner, source_text
from harness.check.waivers import add_finding, find_waiver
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
    def waived(self) -> bool:
        return bool(self.waiver and self.waiver.reason)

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


class Scan(NamedTuple):
    """One constraint's scan. Each method may raise NotEvaluated."""

    constraint: Constraint
    scanner: Scanner

    def run(self, tree: Tree, base: Tree | None, changes: Sequence[FileChange]) -> CheckResult:
        """With a base, only what is new counts."""
        paths = tree.files if base is None else [change.new for change in changes if change.new]
        found, unread = self.search(tree, paths)
        if found and base:
            # An old file that cannot be read just excuses nothing.
            old, _ = self.search(base, (change.old for change in changes if change.old))
            found = _without_old(found, old, changes)
        return self._result(tree, found, unread)

    def _reads(self, tree: Tree, path: str) -> bool:
        return self.constraint.covers(path) and self.scanner.applies(tree, path)

    def search(self, tree: Tree, paths: Iterable[str]) -> tuple[list[Violation], list[Unreadable]]:
        found, unread = [], []
        for path in paths:
            try:
                text = source_text(tree, path) if self._reads(tree, path) else ""
                hits = self.scanner.scan(tree, path, text) if text else []
            except Unreadable as error:
                unread.append(error)
                continue
            lines = text.split("\n") if hits else []
            for hit in hits:
                waiver = find_waiver(self.constraint.id, path, lines, hit.line, hit.last_line)
                found.append(Violation(path, hit, self._known(path, hit) or waiver))
        return found, unread

    def _known(self, path: str, hit: Hit) -> Waiver | None:
        if fingerprint(hit) not in self.constraint.check.get("known", ()):
            return None
        reason = f"It is listed under `known`, as {fingerprint(hit)}."
        return Waiver(self.constraint.id, path, hit.line, reason)

    def _result(self, tree: Tree, found: list[Violation], unread: list[Unreadable]) -> CheckResult:
        name, result = self.constraint.id, CheckResult()
        for path, hit, waiver in found:
            message = " ".join(f"{self.constraint.rule} {hit.detail}".split())
            add_finding(result, Finding(name, path, hit.line, message), waiver)
        if unread:
            files, first = counted(len(unread), "file"), unread[0]
            reason = f"{files} could not be checked. {first.place.file}: {first.cause}."
            result.skipped.append(Skipped(name, f"{reason} Leave it out with 'paths'.", error=True))
        elif not any(self._reads(tree, path) for path in tree.files):
            result.skipped.append(Skipped(name, "it applies to no file in this repository."))
        elif empty := self._empty_layers(tree):
            result.skipped.append(Skipped(name, f"no file lies in {empty}. Correct 'layers'."))
        elif not result.findings:
            result.passed.append(name)
        return result

    def _empty_layers(self, tree: Tree) -> str:
        """A misspelt layer would leave its code unchecked without a word."""
        if "layers" not in (check := self.constraint.check.get("imports", {})):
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
    left: list[tuple[object, ...]] = [(each.key, each.file, each.hit.line) for each in old]
    for parts in (3, 2, 1):  # how much of (key, file, line) must be the same
        excuses, unexcused = Counter(each[:parts] for each in left), []
        for violation in new:
            change = by_new[violation.file]
            as_it_was = (violation.key, change.old, change.to_old(violation.hit.line))[:parts]
            if excuses[as_it_was]:
                excuses[as_it_was] -= 1
            else:
                unexcused.append(violation)
        new, left = unexcused, list(excuses.elements())
    return new
