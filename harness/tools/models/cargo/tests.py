"""cargo test and cargo nextest: which targets a call builds, and which tests it runs."""

import posixpath
import re
from collections.abc import Hashable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from harness.formats.documents import Document, as_strings, read_toml
from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.scans import has_text, of_text, text_with
from harness.repo.tree import Tree, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, FAILS, Answer, Reaction, first, skips
from harness.tools.frameworks.model import Test
from harness.tools.logic import MAYBE, NO, YES, evaluate, search
from harness.tools.models.cargo.features import features_of, modules_of, not_built
from harness.tools.models.cargo.workspace import CargoCheck, manifest, workspace
from harness.tools.paths import find_up, folder_of, relative
from harness.tools.settings import Section, Setting, section_of
from harness.tools.suite import Runner, of_tests, skipped_file, unless_selected

_VERBS = ("test", "t", "nextest", "run", "r", "hack", "miri", "careful", "insta", "llvm-cov")
_TARGETS = ("--lib", "--bin", "--bins", "--doc", "--test", "--tests", "--example", "--examples")
_TEST_OPTIONS = ("--skip", "--test-threads", "--color", "--format", "--logfile", "-Z")


class CargoTest(Runner, CargoCheck):
    manifest = "Cargo.toml"
    selecting_files = ("nextest.toml", "Cargo.toml#features", "Cargo.toml#lib")
    selecting_variables = ("RUSTFLAGS", "RUNNER_OS", "NEXTEST_PROFILE")

    def outcome(self) -> Answer:
        if "--list" in self.args.rest:
            return skips("With --list, no test is run.", RemoveFlag("--list"))
        ignoring = self.flag("--ignore-run-fail")
        return ignoring.exits_zero() if ignoring else FAILS

    def miss(self, path: str) -> Answer | None:
        if self.target_kind(path) == "test":
            return self.not_run(path)
        # Other tests may still exercise a source file whose own are left out.
        return CargoCheck.miss(self, path) or not_built(self, path)

    def reads(self, path: str) -> bool:
        if self.target_kind(path) != "test" and not _has_tests(self.tree, path):
            return False
        if miss := CargoCheck.miss(self, path):
            return miss.reaction is Reaction.UNKNOWN
        return self.overall().reaction is not Reaction.SKIPS and not self.not_run(path)

    def selection(self) -> Hashable:
        return super().selection(), _layout(self.tree)

    def uncollected(self, path: str) -> Answer | None:
        package = manifest(self.tree, folder_of(path))
        if (miss := CargoCheck.miss(self, path)) or package is None:
            return miss
        return first(self._untested(package, path)) or not_built(self, path)

    def _untested(self, package: Document, path: str) -> Iterator[Answer | None]:
        kind = self.target_kind(path)
        if self.args.has(*_TARGETS) and not self._is_named(kind, path):
            what = "integration test" if kind == "test" else "target"
            yield skips(f"The call leaves out this {what}.", AddFlag("--tests"))
        target = _target(package, path, kind)
        if (switch := target.get("test")) and switch.raw is False and not self.args.has(*_TARGETS):
            yield switch.answer(Reaction.SKIPS, "With `test = false`, this target is not tested.")
        if kind == "test" and not target.data and _has_tests(self.tree, path):
            yield self._not_found(package, path)
        features = features_of(self.tree, self, package)
        if required := target.get("required-features"):
            found = min(map(features.has, as_strings(required.raw)), default=YES)
            yield unless_selected(found, required, AddFlag("--all-features"))

    def _not_found(self, package: Document, path: str) -> Answer | None:
        """Cargo finds tests/a.rs and tests/a/main.rs. Any other file must be a module of one."""
        folder = posixpath.join(folder_of(package.path), "tests")
        is_root = re.fullmatch(r"[^/]+|[^/]+/main\.rs", relative(path, folder) or "")
        automatic = section_of(package).sub("package").get("autotests")
        if is_root and (not automatic or automatic.on):
            return None
        name = re.escape(_stem(path.removesuffix("/mod.rs")))
        if re.search(rf"mod (r#)?{name};|{name}\.rs|automod", _modules_under(self.tree, folder)):
            return None
        if is_root and automatic:
            why = "With `autotests = false`, Cargo does not find these tests."
            return of_tests(automatic.answer(Reaction.SKIPS, why))
        why = "These files are neither a test target nor a module of one."
        return of_tests(skips(why, "Move them to tests/, or declare them with `mod`."))

    def _is_named(self, kind: str | None, path: str) -> bool:
        if kind:
            return self.selects(kind, path)
        is_program = path.endswith("/main.rs") or "src/bin/" in path
        has_library = find_up(self.tree, folder_of(path), ("lib.rs",)) and not is_program
        wanted = ("--lib",) if has_library else ("--bin", "--bins")
        return self.args.has("--tests", "--all-targets", *wanted)

    @cached_property
    def _test_args(self) -> Arguments:
        """What the test programs are given."""
        operands = self.args.operands
        start = next((n for n, word in enumerate(operands) if word not in _VERBS), len(operands))
        filters = operands[start:] if start and "llvm-cov" not in operands else []
        words = [word for word in (*filters, *self.args.rest) if COMPUTED not in word]
        return Arguments(words, _TEST_OPTIONS)

    @cached_property
    def _filterset(self) -> Setting | None:
        """nextest's own language for selecting tests."""
        if "nextest" not in self.args.operands:
            return None
        if given := self.args.values("-E", "--filterset", "--filter-expr"):
            return Setting("-E", " or ".join(given))
        root = workspace(self.tree, self.start)
        path = join(folder_of(root.path) if root else "", ".config/nextest.toml")
        file = read_toml(self.tree, path or "")
        name = self.args.value("-P", "--profile") or self.call.env.get("NEXTEST_PROFILE", "")
        profiles = (section_of(file).sub("profile", each) for each in (name, "default"))
        stored = first(profile.get("default-filter") for profile in profiles)
        return None if self.args.has("--ignore-default-filter") else stored

    def all_skipped(self, path: str) -> Answer | None:
        text = text_with(self.tree, path, "#[ignore")
        if not text or any("ignored" in word for word in self.call.args):
            return None
        ignored = text.count("#[ignore") >= len(re.findall(r"#\[[\w:]*test\b|\bmod \w+;", text))
        return skipped_file(path, text, "#[ignore") if ignored else None

    def tests_to_try(self, path: str) -> Sequence[Test]:
        args = self._test_args
        filtered = args.operands or args.has("--skip", "--ignored") or self._filterset
        gated = self.target_kind(path) == "test" and has_text(self.tree, path, "#[cfg(feature")
        return self.parsed_tests(path) if filtered or gated else ()

    def deselected(self, test: Test) -> Answer | None:
        package = manifest(self.tree, folder_of(test.path))
        assert package  # or its file would not be collected
        for mark in sorted(mark for mark in test.marks if mark.startswith("cfg(")):
            if features_of(self.tree, self, package).holds(mark[4:-1]) == NO:
                return skips(f"This call does not build `{mark}`.", AddFlag("--all-features"))
        name, args = _full_name(package, test), self._test_args

        def fits(word: str) -> bool:
            return word == name if args.has("--exact") else word in name

        if args.operands and not any(map(fits, args.operands)):
            option = Setting("The filter", " ".join(args.operands))
            return unless_selected(MAYBE if test.parametrised else NO, option, "Remove the filter.")
        if skipped := first(word for word in args.values("--skip") if fits(word)):
            return unless_selected(NO, Setting("--skip", skipped))
        if args.has("--ignored") and not any(mark.startswith("ignore") for mark in test.marks):
            return unless_selected(NO, Setting("--ignored", True))
        if not self._filterset:
            return None
        names = {"test": name, "package": str(package.get("package", "name"))}
        names |= {"binary": _stem(test.path)} if self.target_kind(test.path) else {}
        selected = evaluate(str(self._filterset.value), lambda term: _predicate(term, names))
        return unless_selected(selected, self._filterset)


def _predicate(term: str, names: dict[str, str]) -> float:
    """One term of a filterset, such as `test(=a::b)`."""
    kind, _, matcher = term.removesuffix(")").partition("(")
    if kind not in names:
        return {"all": YES, "none": NO}.get(kind, MAYBE)
    if matcher.startswith("/"):
        return search(matcher[1:-1], names[kind])
    part = matcher[:1] == "~" or (kind == "test" and matcher[:1] not in "=#")
    matcher = matcher.lstrip("=~#")
    return float(matcher in names[kind] if part else fnmatchcase(names[kind], matcher))


def _stem(path: str) -> str:
    return posixpath.basename(path).removesuffix(".rs")


def _full_name(package: Document, test: Test) -> str:
    top, *modules = (relative(test.path, folder_of(package.path)) or "")[:-3].split("/")
    modules = modules[1:] if top != "src" else modules[2:] if modules[:1] == ["bin"] else modules
    modules = [name for name in modules if name not in ("lib", "main", "mod")]
    return "::".join([*modules, *test.groups, test.name])


def _target(package: Document, path: str, kind: str | None) -> Section:
    """The manifest's table for the target that holds this file."""
    top, seen = section_of(package), relative(path, folder_of(package.path)) or ""
    if kind is None and _stem(seen) != "main" and "src/bin/" not in seen:
        return top.sub("lib")
    usual = re.match(r"(?:src/bin|tests|benches|examples)/([^/]+)", seen)
    for table in top.each(kind or "bin"):
        name = table.data.get("name")
        default = "src/main.rs" if name == package.get("package", "name") else None
        if table.data.get("path", default) == seen or (usual and name == _stem(usual[1])):
            return table
    return Section()


@per_tree
def _layout(tree: Tree) -> str:
    """The targets and modules of all packages, which are the same for each call."""
    manifests = (read_toml(tree, path) for path in tree.files if path.endswith("Cargo.toml"))
    keys = ["test", "bin", "package.autotests"]
    keys += ["workspace.members", "workspace.default-members", "workspace.exclude"]
    tables = [file.get(*key.split(".")) for file in manifests if file for key in keys]
    files = (path for path in tree.files if path.endswith(".rs"))
    modules = (each for path in files for each in modules_of(tree, path).items())
    return repr((tables, [(name, condition) for name, (condition, _) in modules]))


def _has_tests(tree: Tree, path: str) -> bool:
    return has_text(tree, path, "test]")


@of_text
def _module_lines(text: str) -> str:
    return "".join(f"{line}\n" for line in text.split("\n") if "mod" in line or ".rs" in line)


@per_tree
def _modules_under(tree: Tree, folder: str) -> str:
    return "".join(_module_lines(tree, path) for path in tree.under(folder) if path.endswith(".rs"))
