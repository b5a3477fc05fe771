"""golangci-lint, from version 2. A rule is one of its linters."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from harness.formats.edit.values import add_item
from harness.propose.proposal import Changes
from harness.propose.repairs.search import find_repair
from harness.propose.rules.linters.base import BROKEN, About, Finding, Linter
from harness.propose.rules.scope import Scope
from harness.records.constraints import Constraint
from harness.tools.paths import find_up

_CONFIGS = (".golangci.yml", ".golangci.yaml", ".golangci.toml", ".golangci.json")
_ALL_FINDINGS = (
    *("--max-issues-per-linter=0", "--max-same-issues=0", "--uniq-by-line=false", "--fix=false"),
    *("--output.json.path=stdout", "--output.text.path=stderr", "--show-stats=false"),
    *("--path-mode=abs", "--allow-parallel-runners"),
)


class Golangci(Linter):
    tool = name = program = "golangci-lint"
    family, homes = "go", ("go.mod",)
    incidental = (
        r"(wsl.*|nlreturn|varnamelen|err113|wrapcheck|exhaustruct|mnd|godot|depguard|revive|lll"
        r"|gocritic|unused|unparam|noinlineerr|perfsprint|gosec|staticcheck|godoclint)$"
    )
    not_for_tests = "forbidigo"
    suppression = "nolint:{} // {}"

    def findings(self, root: Path, files: Sequence[str], *, every_rule: bool) -> list[Finding]:
        packages = sorted({str(root / posixpath.dirname(path)) for path in files}) or ["./..."]
        every = ("--no-config", "--default=all") if every_rule else ()
        # Its cache holds the paths of findings, which would be those of an earlier copy.
        cache = {"GOLANGCI_LINT_CACHE": str(root.with_name("golangci-cache"))}
        said = self.json(root, "run", *every, *_ALL_FINDINGS, *packages, env=cache)
        return [
            Finding(
                self.relative(root, each["Pos"]["Filename"]),
                each["Pos"]["Line"],
                BROKEN if each["FromLinter"] == "typecheck" else each["FromLinter"],
                each["Text"],
            )
            for each in said["Issues"] or ()
        ]

    def prepare(self, root: Path, files: Sequence[str]) -> None:
        self.run(root, "fmt", "--no-config", "-E", "goimports", *(str(root / p) for p in files))

    @cached_property
    def _described(self) -> dict[str, str]:
        listed = self.json(self.tree.root, "help", "linters", "--json")
        return {each["name"]: each["description"] for each in listed}

    def about(self, rule: str) -> About:
        return About(rule, self._described.get(rule, ""))

    def enablings(self, constraint: Constraint, scope: Scope | None) -> Iterator[Changes]:
        config = find_up(self.tree, self.folder, _CONFIGS)
        changes = dict(find_repair(self.tree, constraint, new_rule=True).changes)
        if not config:
            config = posixpath.join(self.folder, _CONFIGS[0])
            enabled = "".join(f"    - {rule}\n" for rule in constraint.rules)
            changes = {config: f'version: "2"\nlinters:\n  enable:\n{enabled}'}
        if scope and (text := changes.get(config)):
            folder = posixpath.relpath(scope.folder or ".", posixpath.dirname(config) or ".")
            limits = [{"path-except": f"^{re.escape(folder)}/"}] * (folder != ".")
            for glob in (path[1:] for path in scope.paths if path.startswith("!")):
                start = "" if glob.startswith("*") else "(^|/)"
                limits.append({"path": start + re.escape(glob.lstrip("*"))})
            for limit in limits:
                entry = {**limit, "linters": list(constraint.rules)}
                text = add_item(config, text, ("linters", "exclusions", "rules"), entry)
            changes[config] = text
        yield changes

    def suppressed(self, path: str, lines: Mapping[int, str]) -> str | None:
        text = super().suppressed(path, {n: rules.replace(" ", "") for n, rules in lines.items()})
        return text and text.replace("// nolint:", "//nolint:")
