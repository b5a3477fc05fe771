"""Clippy, with the groups that are off until they are named."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.formats.documents import as_dict, read_toml
from harness.formats.edit.values import parsed, set_key
from harness.formats.syntax import parse
from harness.propose.changes import exact_text
from harness.propose.lessons.evidence import OLD_VIOLATION
from harness.propose.proposal import Changes, NotProposed
from harness.propose.rules.backtest import with_lines
from harness.propose.rules.linters.base import BROKEN, About, Finding, Linter
from harness.propose.rules.scope import Scope, is_test
from harness.records.constraints import Constraint
from harness.tools.models.cargo.workspace import manifest, workspace
from harness.tools.paths import find_up

_GROUPS = ("all", "pedantic", "nursery", "restriction")
# The setting of clippy.toml that lets tests break each lint.
_IN_TESTS = {
    **{f"{name}_used": f"allow-{name}-in-tests" for name in ("unwrap", "expect")},
    **dict.fromkeys(("print_stdout", "print_stderr"), "allow-print-in-tests"),
    **{"dbg_macro": "allow-dbg-in-tests", "panic": "allow-panic-in-tests"},
    "indexing_slicing": "allow-indexing-slicing-in-tests",
}
_ITEMS = "function_item, struct_item, enum_item, const_item, static_item, use_declaration"


class Clippy(Linter):
    tool, name, program, family = "clippy", "clippy", "cargo", "rust"
    homes = ("Cargo.toml",)
    incidental = (
        r"clippy::(missing_\w+|implicit_return|\w+_in_result|question_mark_used|absolute_paths"
        r"|arithmetic_side_effects|std_instead_of_\w+|min_ident_chars|default_numeric_fallback"
        r"|must_use_candidate|shadow_\w+|use_debug|uninlined_format_args|as_conversions)$"
    )
    not_for_tests = f"clippy::({'|'.join(_IN_TESTS)})$"
    names_the_fault = True

    @property
    def _top(self) -> str:
        """The manifest of the workspace, from whose folder cargo gives paths."""
        found = workspace(self.tree, self.folder)
        return found.path if found else self.home or "Cargo.toml"

    def findings(self, root: Path, files: Sequence[str], *, every_rule: bool) -> list[Finding]:
        every = [f"-Wclippy::{group}" for group in _GROUPS] if every_rule else []
        options = ["--all-targets", "--message-format=json", *["--workspace"] * (not files)]
        target = {"CARGO_TARGET_DIR": str(root.with_name("cargo-target"))}
        flags = ("--", "--cap-lints=warn", *every)
        output, errors = self.run(root, "clippy", "--quiet", *options, *flags, env=target)
        if '"build-finished"' not in output:
            raise self.failed(errors)
        found = set()
        for line in output.splitlines():
            said = json.loads(line).get("message", {}) if line.startswith("{") else {}
            for span in (each for each in said.get("spans", ()) if each["is_primary"]):
                while span["expansion"] and posixpath.isabs(span["file_name"]):
                    span = span["expansion"]["span"]
                rule = BROKEN if said["level"] == "error" else (said["code"] or {}).get("code")
                file = posixpath.join(posixpath.dirname(self._top), span["file_name"])
                if rule is not None:
                    found.add(Finding(file, span["line_start"], rule, said["message"]))
        return sorted(found)

    def about(self, rule: str) -> About:
        name = rule.removeprefix("clippy::")
        said, _ = self.run(self.tree.root, "clippy", "--explain", name)
        sections = [*re.split(r"^### .*\n", said, flags=re.M), "", ""]
        return About(name, sections[1], sections[2])

    def runs_file(self, path: str) -> bool:
        """A build script, a macro's crate, or a crate that either may depend on."""
        manifests = (read_toml(self.tree, p) for p in self.tree.files if p.endswith("Cargo.toml"))
        own = manifest(self.tree, posixpath.dirname(path))
        name, needed = own and own.get("package", "name"), set[str]()
        for each in filter(None, manifests):
            needed |= as_dict(each.get("build-dependencies")).keys()
            if each.get("lib", "proc-macro"):
                needed |= {each.get("package", "name"), *as_dict(each.get("dependencies"))}
        return name in needed or bool(re.search(r"(^|/)build(\.rs$|/)", path))

    def enablings(self, constraint: Constraint, scope: Scope | None) -> Iterator[Changes]:
        names = [rule.removeprefix("clippy::") for rule in constraint.rules]
        changes: dict[str, str | None] = {}
        if not self.home or list(constraint.rules) == names:
            return
        # A crate's lints hold in all of it, but for its tests.
        crate = (p for p in self.tree.under(self.folder) if p.endswith(".rs") and not is_test(p))
        if scope and not all(map(constraint.covers, crate)):
            raise NotProposed(f"{constraint.rules[0]} fits, but only a part of the crate is meant.")
        if scope and not scope.in_tests:
            configs = ("clippy.toml", ".clippy.toml")
            config = find_up(self.tree, self.folder, configs)
            config = config or posixpath.join(posixpath.dirname(self._top), configs[0])
            for key in {_IN_TESTS[name] for name in names if name in _IN_TESTS}:
                text = changes.get(config) or exact_text(self.tree, config)
                changes[config] = set_key(config, text, (key,), True)
        shares = parsed(self.home, exact_text(self.tree, self.home)).get("lints", "workspace")
        file, table = (self._top, ("workspace", "lints")) if shares else (self.home, ("lints",))
        text = exact_text(self.tree, file)
        for name in names:
            text = set_key(file, text, (*table, "clippy", name), "deny")
        yield {**changes, file: text}

    def suppressed(self, path: str, lines: Mapping[int, str]) -> str | None:
        """An attribute can stand on few expressions, so it goes on the item around one."""
        items = [item.range() for item in parse(self.tree.text(path), "rust").find_all(kind=_ITEMS)]
        allowed: dict[int, set[str]] = {}
        for line, rules in lines.items():
            starts = [
                each.start.line + 1 for each in items if each.start.line < line <= each.end.line + 1
            ]
            if not starts:
                return None
            allowed.setdefault(max(starts), set()).update(rules.split(", "))
        said = {
            n: f"#[allow({', '.join(sorted(r))})] // {OLD_VIOLATION}" for n, r in allowed.items()
        }
        return with_lines(exact_text(self.tree, path), said)
