"""pytest: which files a call collects, and which of their tests it runs."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase, translate
from functools import cache, cached_property, partial

from harness.errors import Place
from harness.formats.remedy import AddPaths
from harness.repo.scans import has_text, mentions, of_file, of_text
from harness.repo.tree import inside, join
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Check,
    Reaction,
    Undecided,
    cached_method,
    first,
    rule_off,
    skips,
)
from harness.tools.comments import source
from harness.tools.frameworks.model import Test
from harness.tools.logic import MAYBE, NO, YES, evaluate, terms
from harness.tools.models.pytest.conftest import hooks_for, ignored_by_conftest, resets_status
from harness.tools.models.pytest.options import PytestOptions
from harness.tools.paths import folder_of, line_at, seen_from
from harness.tools.suite import of_tests, skipped_file, unless_selected
from harness.tools.walk import Walk, by_default

_NOT_ENTERED = ("*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}")
_DRY_RUNS = ("--collect-only", "--collectonly", "--co", "--setup-only", "--setup-plan")
_SKIPPED = (
    r"(?m)^(?:pytestmark\s*=\s*\[?\s*pytest\.mark\.(?:skip|xfail(?!\(\s*[^r)]))\b|pytest\.skip\()"
)


class Pytest(PytestOptions):
    manifest = "pyproject.toml"
    looks_like_test = re.compile(r"(^|/)test_[^/]*$|_test\.py$")
    defines_tests = (
        r"(?m)^(?:async )?def test_|^class \w*Test.*:\n(?:[ \t].*\n|\r?\n)*?[ \t]+def test"
    )
    selecting_files = ("conftest.py",)
    selecting_variables = ("PYTEST_ADDOPTS",)

    def outcome(self) -> Answer:
        if flag := self.flag(*_DRY_RUNS):
            return flag.prints("pytest runs no test")
        if flag := self.flag("--suppress-tests-failed-exit-code"):
            return flag.exits_zero()
        return FAILS

    @cached_property
    def _is_dry_run(self) -> bool:
        return self.all_args.has(*_DRY_RUNS)

    def embedded(self) -> list[Check]:
        if not self.all_args.has("--cov") or self.all_args.has("--no-cov"):
            return []
        from harness.tools.models.coverage.python import PytestCov

        return [PytestCov(self)]

    @cached_property
    def _paths(self) -> list[str]:
        args = self.all_args
        paths = [word for word in args.operands + args.rest if self._is_path(word)]
        if args.has("--pyargs"):
            paths += [self._package(word) for word in args.operands if word not in paths]
        return paths

    @cached_property
    def walk(self) -> Walk:
        setting, paths = self.stored("testpaths"), self.listed("testpaths")
        if self._paths or self.call.handed or self.config.folder != self.call.cwd:
            setting, paths = None, [word.partition("::")[0] for word in self._paths]
        elif not any(map(self._exists, paths)):
            setting, paths = None, []
        return Walk(self.call, paths, self.excludes, listed_in=setting)

    def _exists(self, word: str) -> bool:
        path = join(self.call.cwd, word.partition("::")[0])
        return "*" in word or (path is not None and self.tree.exists(path))

    def _is_path(self, word: str) -> bool:
        """Any other word is the value of a plugin's option."""
        if COMPUTED in word and word in self.call.args[1:]:
            before = self.call.args[self.call.args.index(word, 1) - 1]
            return not before.startswith("--") or "=" in before or "/" in word
        return COMPUTED in word or self._exists(word)

    def _package(self, name: str) -> str:
        paths = [base + name.replace(".", "/") for base in ("", "src/")]
        return next(filter(self._exists, paths), COMPUTED)

    @cached_property
    def _test_files(self) -> re.Pattern[str]:
        patterns = self.listed("python_files") or ("test_*.py", "*_test.py")
        return re.compile("|".join(map(_path_source, patterns)))

    def _is_test(self, path: str) -> bool:
        return bool(self._test_files.match(f"/{path}"))

    def _may_collect(self, path: str) -> bool:
        return self._is_test(path) or self.walk.is_root(path)

    def uncollected(self, path: str) -> Answer | None:
        return self.walk.miss(path)

    def miss(self, path: str) -> Answer | None:
        return self.not_run(path) if self._may_collect(path) else super().miss(path)

    def source_miss(self, path: str) -> Answer | None:
        if inside(path, self.call.cwd) or inside(path, self.config.folder):
            return None
        why = f"pytest runs in {self.call.cwd}/, which is another project."
        return skips(why, "Run pytest for the missed paths too.")

    def reads(self, path: str) -> bool:
        try:
            if self._is_dry_run or not self._may_collect(path):
                return False
            return self.on(path, None).reaction is not Reaction.SKIPS
        except Undecided:
            return "test" in posixpath.basename(path)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        for flag in ("--ignore", "--ignore-glob"):
            for value in self.all_args.values(flag):
                option = self.given(flag, value)
                target = value and join(self.call.cwd, option.value)
                if target and (fnmatchcase(entry, target) if "glob" in flag else entry == target):
                    return option.excludes(value)
        if ignored := ignored_by_conftest(self, entry):
            return ignored
        if not is_folder:
            return None if self._is_test(entry) else self._misnamed()
        skipped = self.stored("norecursedirs")
        for pattern in self.listed("norecursedirs") if skipped else _NOT_ENTERED:
            if re.match(_path_source(pattern), f"/{entry}"):
                return skipped.excludes(pattern) if skipped else by_default("pytest", pattern)
        return None

    def _misnamed(self) -> Answer:
        if files := self.stored("python_files"):
            return files.omits()
        why = "pytest collects only files named test_*.py or *_test.py."
        return skips(why, AddPaths("Rename the files, or set python_files."))

    @cached_property
    def _filter_words(self) -> list[str]:
        found = (terms(self.all_args.value(flag) or "") for flag in ("-k", "-m"))
        return [term.partition("(")[0].lower() for each in found for term in each]

    def all_skipped(self, path: str) -> Answer | None:
        usual, marked = _looks(self.tree, path)
        tests = _sketch(self.tree, path) if marked or not usual else []
        if tests and marked and all("skip" in test.marks for test in tests):
            return skipped_file(path, source(self.tree, path), "@pytest.mark.skip")
        reasons = (self._unnamed(test) for test in tests)
        if tests and all(each and each.reaction is Reaction.SKIPS for each in reasons):
            reason = self._unnamed(tests[0])
            return None if self.is_imported(path) else reason and of_tests(reason)
        return None

    def tests_to_try(self, path: str) -> Sequence[Test]:
        hooks = [hook for hook in hooks_for(self.tree, folder_of(path)) if hook.may_drop]
        words = self._filter_words + [word.lower() for hook in hooks for word in hook.words]
        if not words and not hooks and not self.all_args.has("--deselect"):
            return ()
        if not mentions(self.tree, path, *words):
            # The file names nothing that a filter asks for, so one test can stand for all.
            return [Test(path, "", parametrised=path not in self.tree)]
        tests = _sketch(self.tree, path) or self.parsed_tests(path)
        if hooks or self.all_args.has("-k", "--deselect") or "::" in "".join(self._paths):
            return tests
        return list({(test.marks, test.bases): test for test in tests}.values())

    def not_run(self, path: str) -> Answer | None:
        """A hook that cannot be followed is an assumption here. Most skip by platform."""
        reason = super().not_run(path)
        in_hook = reason and reason.place and reason.place.file.endswith("conftest.py")
        return None if reason and in_hook and reason.reaction is Reaction.UNKNOWN else reason

    def leaves_out(self, test: Test) -> Answer | None:
        if self._is_dry_run:
            return self.overall()._replace(reaction=Reaction.SKIPS)
        return super().leaves_out(test)

    def deselected(self, test: Test) -> Answer | None:
        reasons = list(filter(None, self._reasons(test)))
        return first(each for each in reasons if each.reaction is Reaction.SKIPS) or first(reasons)

    def _reasons(self, test: Test) -> Iterator[Answer | None]:
        if test.name:
            yield self._unnamed(test) or self._not_listed(test)
        node = "::".join([seen_from(test.path, self.config.folder), *test.groups, test.name])
        for value in self.all_args.values("--deselect"):
            if node.startswith(self.given("--deselect", value).value if value else "\0"):
                yield self.given("--deselect", value).excludes(value)
            elif value.startswith(f"{node}["):
                yield unless_selected(MAYBE, self.given("--deselect", value))
        for flag, holds in (("-k", self._has_keyword), ("-m", self._has_mark)):
            condition = self.all_args.value(flag) or ""
            if condition.strip() and COMPUTED not in condition:
                selected = evaluate(condition, partial(holds, test))
                fix = f"Run these tests in another step, or without {flag}."
                reason = unless_selected(selected, self.given(flag, condition), fix)
                # A filter that asks only for what a file does not name always fails a change.
                unrelated = not test.name and "not" not in condition.split()
                yield reason._replace(kind="") if reason and unrelated else reason
        for hook in hooks_for(self.tree, folder_of(test.path)):
            yield hook.drops(self, test, node) if hook.may_drop else None

    def _unnamed(self, test: Test) -> Answer | None:
        """Why the name of a test, or of its class, keeps it from being collected."""
        names = [("python_functions", "test", test.name)]
        names += [("python_classes", "Test", group) for group in test.groups]
        for key, default, name in names:
            patterns = self.listed(key) or [default]
            if not any(name.startswith(each) or fnmatchcase(name, each) for each in patterns):
                from harness.tools.models.unittest import is_inherited, is_test_case

                in_case = is_test_case(self.tree, test)
                if in_case == YES or (name != test.name and is_inherited(self.tree, test)):
                    return None
                if setting := self.stored(key):
                    return unless_selected(in_case, setting, f"Widen {key}.")
                why = f"pytest collects only the {key[7:]} whose names start with `{default}`."
                reaction = Reaction.SKIPS if in_case == NO else Reaction.UNKNOWN
                return Answer(reaction, why, f"Rename {name}.")
        return None

    def _not_listed(self, test: Test) -> Answer | None:
        """Operands such as `test_a.py::test_b` pick single tests."""
        if self.walk.roots(test.path) != [test.path]:
            return None
        parts = (word.partition("[")[0].split("::") for word in self._paths)
        wanted = [rest for file, *rest in parts if join(self.call.cwd, file) == test.path]
        names = [*test.groups, test.name]
        if not wanted or any(names[: len(each)] == each for each in wanted):
            return None
        return skips("pytest is given only other tests of the file.", "Name the whole file.")

    def _has_keyword(self, test: Test, term: str) -> float:
        folders = seen_from(test.path, self.config.folder).split("/")
        names = [*folders, *test.groups, test.name, *test.marks]
        if any(term.lower() in name.lower() for name in names):
            return YES
        in_a_case = test.parametrised and mentions(self.tree, test.path, term.lower())
        return MAYBE if in_a_case or self._may_get_mark(test, term) else NO

    def _has_mark(self, test: Test, term: str) -> float:
        name = term.partition("(")[0]
        if name in test.marks:
            return YES if name == term else MAYBE
        return MAYBE if self._may_get_mark(test, name) else NO

    def _may_get_mark(self, test: Test, name: str) -> bool:
        """From a hook, an alias of the mark, a base class, or one of its cases."""
        if self._is_given_elsewhere(test.path, name):
            return True
        if not test.bases and not test.parametrised:
            return False
        has = partial(has_text, self.tree, test.path)
        inherits = any(has(f"class {base}") for base in test.bases)
        in_a_case = test.parametrised and has("marks")
        return test.path not in self.tree or ((inherits or in_a_case) and has(f"mark.{name}"))

    @cached_method
    def _is_given_elsewhere(self, path: str, mark: str) -> bool:
        if any(hook.may_mark(mark) for hook in hooks_for(self.tree, folder_of(path))):
            return True
        return _has_alias(self.tree, path, mark)

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        filled, place = _file_skip(self.tree, path) if self._is_test(path) else (False, None)
        if place:
            why = "Every test in the file is skipped or expected to fail."
            return rule_off(why, f"Remove the mark at {place}.", place)
        reset = resets_status(self.tree, folder_of(path)) if filled else None
        return reset or self.cannot_tell(rule)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        try:
            filters = [(flag, self.all_args.value(flag)) for flag in ("-k", "-m")]
        except Undecided:
            filters = []
        shown = [f"{flag} '{text}'".replace(COMPUTED, "...") for flag, text in filters if text]
        return [f"The tests that matter are among those that {one} selects." for one in shown]


@of_file
def _sketch(text: str, path: str) -> list[Test]:
    from harness.tools.models.pytest.sketch import sketch

    return sketch(text, path)


@of_text
def _looks(text: str) -> tuple[bool, bool]:
    """Whether it has a test with a usual name, and whether it has a skip mark."""
    usual = "\ndef test" in text or "\nclass Test" in text or "\nasync def test" in text
    return usual, "@pytest.mark.skip" in text


@of_text
def _has_alias(text: str, mark: str) -> bool:
    used = rf"\n(?: *@|pytestmark.*[ \[])(\w*{re.escape(mark)}\w*)"
    names = set(re.findall(used, f"\n{text}")) if mark in text else ()
    return any(re.search(rf"(?m)^{n} *=|import .*\b{n}\b|^ +{n},", text) for n in names)


@of_file
def _file_skip(text: str, path: str) -> tuple[bool, Place | None]:
    """Whether the file has any text, and where it skips all of its tests."""
    if "pytestmark" not in text and "\npytest.skip" not in text:
        return bool(text), None
    from harness.tools.models.python.comments import search_code

    match = search_code(_SKIPPED, text)
    return True, line_at(path, text, match.start()) if match else None


@cache
def _path_source(pattern: str) -> str:
    """For a path with a slash in front. A pattern with no slash is for the last name alone."""
    return translate(f"*/{pattern}") if "/" in pattern else rf"(?s:.*/)(?!.*/){translate(pattern)}"
