"""ruff, with its preview rules."""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.formats.edit.values import set_key
from harness.propose.changes import exact_text
from harness.propose.examples.edits import Example
from harness.propose.examples.fragments import with_python_imports
from harness.propose.examples.samples import Sample, on_its_own
from harness.propose.proposal import Changes
from harness.propose.repairs.ruff_config import lint_table, ruff_codes, ruff_config, with_codes
from harness.propose.repairs.search import find_repair
from harness.propose.rules.backtest import Tested, area_glob, in_any, tested, to_leave_out, widest
from harness.propose.rules.linters.base import BROKEN, About, Finding, Linter
from harness.propose.rules.scope import Scope
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.repo.tree import inside
from harness.tools.models.ruff.rules import canonical, named


class Ruff(Linter):
    tool, name, program, family = "ruff-check", "ruff", "ruff", "python"
    incidental = (
        r"F(401|70\d|82\d|841)|D\d|DOC|ANN|INP|CPY|I00|W29|B018|ARG|E30|PLR2004|Q0|S40\d|COM"
    )
    of_fragments = r"F(401|70\d|82\d|841)|B018|I00|INP|CPY|S40\d|ERA|RET50[34]"
    not_for_tests = r"T20\d|S101|S311|SLF001|PLR2004"
    names_the_fault = True

    def _own_settings(self) -> dict[str, str | None]:
        return dict.fromkeys(name for name in os.environ if name.startswith("RUFF_"))

    def findings(self, root: Path, files: Sequence[str], *, every_rule: bool) -> list[Finding]:
        every = ("--isolated", "--preview", "--select", "ALL") if every_rule else ()
        return self._check(root, *every, "--", *files)

    def selected(self, root: Path, codes: Sequence[str], *more: str) -> list[Finding]:
        """Whatever the config selects, since CI may name them on its command line."""
        return [each for each in self._check(root, "--select", ",".join(codes), *more) if each.rule]

    def _check(self, root: Path, *args: str) -> list[Finding]:
        options = ("--no-cache", "--no-fix", "--output-format", "json")
        listed = self.json(root, "check", *options, *args, env=self._own_settings())
        return [
            Finding(
                self.relative(root, each["filename"]),
                each["location"]["row"],
                code
                if re.fullmatch(r"[A-Z]+\d+", code := canonical(each["code"] or ""))
                else BROKEN,
                each["message"],
            )
            for each in listed
        ]

    def about(self, rule: str) -> About:
        said = self.json(self.tree.root, "rule", rule, "--output-format", "json")
        sections = [*re.split(r"^## .*\n", said.get("explanation") or "", flags=re.M), "", ""]
        return About(said["name"], sections[1], sections[2])

    def samples(self, examples: Sequence[Example], beside: str) -> Iterator[list[Sample]]:
        alone = [on_its_own(each, each.path or beside, n) for n, each in enumerate(examples)]
        yield [
            each._replace(bad=with_python_imports(each.bad), good=with_python_imports(each.good))
            for each in alone
        ]
        for placed in super().samples(examples, beside):
            yield [each._replace(bad=with_python_imports(each.bad)) for each in placed]

    def enablings(self, constraint: Constraint, scope: Scope | None) -> Iterator[Changes]:
        config = ruff_config(self.tree, next(filter(constraint.covers, self.tree.files), ""))
        start: dict[str, str | None] = {}
        if any(rule.status == "preview" for code in constraint.rules for rule in named(code)):
            text = exact_text(self.tree, config)
            # Without the second key, every selected family would gain its preview rules.
            for key in ("preview", "explicit-preview-rules") if "preview" not in text else ():
                text = set_key(config, text, (*lint_table(config, text), key), True)
            start = {config: text}
        edited = Overlay(self.tree, start)
        changes = {**start, **find_repair(edited, constraint, new_rule=True).changes}
        if scope:
            folder = posixpath.relpath(scope.folder or ".", posixpath.dirname(config) or ".")
            kept = [p for p in scope.paths if not p.startswith("!") and folder != "."]
            left_out = [f"**/{p[1:]}" + "**" * p.endswith("/") for p in scope.paths if p[0] == "!"]
            for glob in [f"!{p.replace(scope.folder, folder, 1)}" for p in kept[:1]] + left_out:
                now = Overlay(self.tree, changes)
                changes[config] = with_codes(
                    now, config, constraint.rules, "per-file-ignores", glob
                )
        yield changes

    def settle(
        self, constraint: Constraint, changes: Changes, found: Sequence[Finding], label: str
    ) -> Tested:
        """Where there are many violations, or it does not claim the files, the rule stays off."""
        edited, codes = Overlay(self.tree, changes), ruff_codes(constraint.rules)
        covered = [p for p in edited.files if p.endswith((".py", ".pyi")) and constraint.covers(p)]
        own = Counter(finding.file for finding in found if constraint.covers(finding.file))
        left_out = to_leave_out(own, covered)
        beyond = {widest(finding.file, covered) for finding in found if finding.file not in own}
        settled = dict(changes)
        for area in sorted({*left_out, *beyond}):
            config = ruff_config(edited, next(f.file for f in found if inside(f.file, area)))
            glob = posixpath.relpath(area_glob(edited, area), posixpath.dirname(config) or ".")
            now = Overlay(self.tree, settled)
            settled[config] = with_codes(now, config, codes, "per-file-ignores", glob)
        if remaining := [path for path in own if not in_any(path, left_out)]:
            with self.context.scratch.applied(settled) as root:
                options = ("--no-cache", "--select", ",".join(codes), "--add-noqa")
                self.run(root, "check", *options, "--", *remaining, env=self._own_settings())
                for path in remaining:
                    settled[path] = (root / path).read_bytes().decode(errors="surrogateescape")
        return tested(edited, constraint, settled, label, own, left_out)
