"""Rust: cargo clippy, cargo fmt, rustfmt and cargo test, with their usual wrappers."""

import re

from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.tree import Tree, inside, join
from harness.tools.arguments import Arguments
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    Reaction,
    prints,
    rewrites,
    skips,
)
from harness.tools.comments import find_comment
from harness.tools.linter import INFORMATION
from harness.tools.models.cargo.clippy import levels, lint_answer
from harness.tools.models.cargo.features import not_built
from harness.tools.models.cargo.workspace import CargoCheck, left_out, manifest, workspace
from harness.tools.paths import folder_of
from harness.tools.spec_registry import built_in
from harness.tools.walk import Selector

_SKIPS_FORMATTING = r"(?m)^#!\[(?:rustfmt::skip|cfg_attr\(rustfmt, *rustfmt(?:::|_)skip\))\]"

_NOT_TESTS = ("report", "clean", "show-env", "run", "list", "archive")


def recognise(call: Call, tree: Tree) -> list[Check]:
    words = [word for word in call.args if not word.startswith("+")]
    if call.program.startswith("cargo-") and words[:1] != [call.program[6:]]:
        words.insert(0, call.program[6:])
    args = Arguments(words, built_in("clippy").takes_value)
    if args.has(*INFORMATION, "-V", "--no-run", "--explain"):
        return []
    if call.program == "rustfmt":
        return [Rustfmt("rustfmt", call, tree, args)]
    names = [name for name in args.operands if name not in ("hack", "miri", "careful", "insta")]
    command, after = (*names, "", "")[:2]
    if command == "clippy":
        return [Clippy("clippy", call, tree, args)]
    if command == "fmt":
        return [Rustfmt("rustfmt", call, tree, args)]
    if (
        command in ("test", "t", "tarpaulin", "test-all-features")
        or (command == "nextest" and after in ("run", "r"))
        or (command == "llvm-cov" and after not in _NOT_TESTS)
    ):
        from harness.tools.models.cargo.tests import CargoTest

        return [CargoTest("cargo-test", call, tree, args)]
    return []


class Clippy(CargoCheck):
    def outcome(self) -> Answer:
        package = None if COMPUTED in self.start else manifest(self.tree, self.start)
        files = self.tree.under(folder_of(package.path)) if package else []
        roots = [path for path in files if path.endswith(("src/lib.rs", "src/main.rs"))]
        answers = [self.judge(path, None) for path in roots[:20] or [f"{self.start}/lib.rs"]]
        return FAILS if FAILS in answers else answers[0]

    def miss(self, path: str) -> Answer | None:
        if (kind := self.target_kind(path)) and not self.selects(kind, path):
            return skips(f"Clippy is not given the {kind} targets.", AddFlag("--all-targets"))
        if miss := super().miss(path):
            return None if self._is_dependency(path) else miss
        reason = not_built(self, path)
        return reason if reason and reason.reaction is Reaction.SKIPS else None

    def _is_dependency(self, path: str) -> bool:
        """Clippy also lints the workspace members that the package at hand depends on."""
        here, package = manifest(self.tree, self.start), manifest(self.tree, folder_of(path))
        if not here or not package or self.args.has("--no-deps", "-p", "--package", "--exclude"):
            return False
        member = not left_out(self.tree, self.start, self.args, folder_of(path), True)
        return member and here.get("dependencies", str(package.get("package", "name"))) is not None

    def repairs_some_rules(self) -> bool:
        return self.args.has("--fix")

    def judge(self, path: str, rule: str | None) -> Answer:
        if self.args.has("--fix"):
            return rewrites("--fix repairs what it can and only warns.", RemoveFlag("--fix"))
        return lint_answer(levels(self.call, self.tree, self.args.rest, path), rule, self.call)


class Rustfmt(CargoCheck):
    def outcome(self) -> Answer:
        if "--check" in self.call.args:
            return FAILS
        line, fix = " ".join(self.call.args), AddFlag("--check")
        if "--emit" in line and "files" not in line:
            return prints("With --emit, rustfmt prints and exits 0.", fix)
        return rewrites("Without --check, rustfmt repairs the files and exits 0.", fix)

    def miss(self, path: str) -> Answer | None:
        miss = self._not_module(path) if self.call.program == "rustfmt" else self._unselected(path)
        if miss:
            return miss
        config = self.nearest_config(folder_of(path))
        if (switch := config.at("disable_all_formatting")).raw:
            return switch.turns_off("all formatting")
        ignore = config.get("ignore")
        return ignore and Selector(ignore).exclusion(path)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        comment = find_comment(self.tree, path, _SKIPS_FORMATTING)
        return comment.turns_off("formatting") if comment else super().rule_off(path, rule)

    def _unselected(self, path: str) -> Answer | None:
        """Unlike cargo's own commands, cargo fmt takes every member at a workspace's root."""
        here = manifest(self.tree, self.start)
        at_root = here is workspace(self.tree, self.start) and not self.args.has("-p", "--package")
        return left_out(self.tree, self.start, self.args, folder_of(path), at_root)

    def _not_module(self, path: str) -> Answer | None:
        """rustfmt follows `mod` from a crate's root."""
        roots = [word for word in self.operands if re.search(r"(^|/)(lib|main)\.rs$", word)]
        folders = [folder_of(join(self.call.cwd, word) or "") for word in roots]
        return None if any(inside(path, folder) for folder in folders) else self.targets.miss(path)
