"""What test runners share: a source file is covered by the run, a test only if it is selected."""

import posixpath
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from harness.formats.remedy import Fix
from harness.repo.scans import has_match, of_text
from harness.repo.tree import Tree, inside, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, Reaction, Undecided, cached_method, skips, unknown
from harness.tools.comments import source
from harness.tools.frameworks.model import Test
from harness.tools.linter import Linter
from harness.tools.logic import NO, YES
from harness.tools.paths import find_up, folder_of, line_at
from harness.tools.settings import Setting, read_section
from harness.tools.spec_check import SpecCheck
from harness.tools.spec_registry import specs

_TEST_PATH = lazy(r"(?<![a-z])(test|spec)", re.IGNORECASE)


class Runner(Linter):
    """A model fills in `uncollected`, and `deselected` with `tests_to_try` if it filters tests."""

    # The file that marks the top of a project.
    manifest = "package.json"
    # What a test file is called, whether or not this call collects it.
    looks_like_test = re.compile(r"[./](test|spec)\.[cm]?[jt]sx?$")
    # What shows that a file with another name holds tests.
    defines_tests = r"(?m)^(?:describe|it|test|suite)(?:\.\w+)*\(\s*['\"`]"
    # What else decides which tests run, beside the spec's `configs`.
    selecting_files: tuple[str, ...] = ()
    selecting_variables: tuple[str, ...] = ()

    def uncollected(self, path: str) -> Answer | None:
        """Why the call does not look for tests in this file, or None when it does."""
        raise NotImplementedError

    def deselected(self, test: Test) -> Answer | None:
        """Why the call does not run this test of a collected file."""
        return None

    def tests_to_try(self, path: str) -> Sequence[Test]:
        """The file's tests, if a filter may leave out all of them. Parsing is slow."""
        return ()

    def all_skipped(self, path: str) -> Answer | None:
        """Where the file's text shows that each of its tests is skipped."""
        return None

    def parsed_tests(self, path: str) -> Sequence[Test]:
        from harness.tools.frameworks.reader import selectable

        return selectable(self.tree, path) if path in self.tree else ()

    def leaves_out(self, test: Test) -> Answer | None:
        try:
            if COMPUTED in self.call.cwd:
                return self.on(test.path, None)
            if self.overall().reaction is Reaction.SKIPS:
                return self.overall()
            return self._uncollected(test.path) or self.deselected(test)
        except Undecided as undecided:
            return undecided.answer

    @cached_method
    def _uncollected(self, path: str) -> Answer | None:
        return self.uncollected(path)

    def selection(self) -> Hashable:
        variables = tuple(map(self.call.env.get, self.selecting_variables))
        return self.call.args, self.call.cwd, variables, tuple(self._selecting_settings())

    def _selecting_settings(self) -> Iterator[tuple[str, str]]:
        for config in (*self.spec.configs, *self.selecting_files):
            name, _, table = config.partition("#")
            for path in _starting(self.tree, name.removesuffix("*")):
                if not table:
                    yield path, source(self.tree, path)
                elif path.endswith(name) and (section := read_section(self.tree, path, table)):
                    yield path, repr(section.data)

    def not_run(self, path: str) -> Answer | None:
        """Why no test of this file is run."""
        if reason := self._uncollected(path) or self.all_skipped(path):
            return reason
        reasons = []
        for test in self.tests_to_try(path):
            if (reason := self.deselected(test)) is None:
                return None
            reasons.append(reason)
        unsure = (reason for reason in reasons if reason.reaction is Reaction.UNKNOWN)
        return next(unsure, reasons[0]) if reasons else None

    def miss(self, path: str) -> Answer | None:
        if self.looks_like_test.search(path) or self._holds_tests(path):
            return self.not_run(path)
        return self.source_miss(path) or self._runs_nothing

    def source_miss(self, path: str) -> Answer | None:
        """Any test of a project may exercise any of its source files."""
        if inside(path, self.project):
            return None
        why = f"{self.spec.name} runs only in {self.project}/."
        return self.uncollected(path) and skips(why, "Run the tests of the other folders too.")

    @cached_property
    def project(self) -> str:
        top = find_up(self.tree, self.call.cwd, (self.manifest,))
        return self.call.cwd if top is None else folder_of(top)

    def _holds_tests(self, path: str) -> bool:
        if not self.defines_tests or not _TEST_PATH.search(path):
            return False
        return has_match(self.tree, path, self.defines_tests) and not self.is_imported(path)

    def is_imported(self, path: str) -> bool:
        """Tests in a file that others import are shared ones, and run as a part of those."""
        return _is_imported(self.tree, self.tool, path)

    @cached_property
    def _runs_nothing(self) -> Answer | None:
        """Why none of the project's tests is run, when it has some."""
        files = list(filter(self.spec.handles, self.tree.under(self.project)))
        reason = None
        for path in filter(self.looks_like_test.search, files):
            reason = self.not_run(path)
            if reason is None or reason.reaction is Reaction.UNKNOWN:
                return None
        return reason if reason and not any(map(self.reads, self.tree.files)) else None

    def reads(self, path: str) -> bool:
        named = bool(self.looks_like_test.search(path))
        if COMPUTED in self.call.cwd or not self.spec.handles(path):
            return named
        try:
            reason = self.not_run(path)
        except Undecided:
            return named
        return reason is None or (named and reason.reaction is Reaction.UNKNOWN)

    def unreadable(self, setting: str) -> Answer:
        why = f"{self.spec.name}'s `{setting}` cannot be read without running it."
        return unknown(why, "Write the value out in the config.")


class Suite(Runner, SpecCheck):
    """A runner whose command line its spec describes."""


def unless_selected(selected: float, option: Setting, fix: Fix = "") -> Answer | None:
    """The answer for a test that a filter such as `-k` selects, leaves out, or may leave out."""
    if selected == YES:
        return None
    value = f" '{option.raw}'" if isinstance(option.raw, str) else ""
    why = f"{option.name}{value} {'leaves' if selected == NO else 'may leave'} these tests out."
    return of_tests(option.answer(Reaction.SKIPS if selected == NO else Reaction.UNKNOWN, why, fix))


def skipped_file(path: str, text: str, mark: str) -> Answer:
    place = line_at(path, text, text.index(mark))
    return of_tests(skips("Every test in the file is skipped.", "Remove the skips.", place))


def of_tests(answer: Answer) -> Answer:
    """The `guard` setting for tests decides whether a change that causes this fails."""
    return answer._replace(kind="tests")


@per_tree
def _starting(tree: Tree, start: str) -> list[str]:
    """The paths with a part that starts so."""
    return [path for path in tree.files if start in path and f"/{start}" in f"/{path}"]


@per_tree
def _is_imported(tree: Tree, tool: str, path: str) -> bool:
    stem = posixpath.splitext(posixpath.basename(path))[0]
    imported = re.compile(rf"(?<![\w:-]){re.escape(stem)}\b(?![-:])")
    near = filter(specs(tree)[tool].handles, tree.under(folder_of(folder_of(path))))
    others = (other for other in near if other != path and _TEST_PATH.search(other))
    lines = (_imports(tree, other) for other in others)
    return any(stem in each and imported.search(each) for each in lines)


@of_text
def _imports(text: str) -> str:
    return "\n".join(re.findall(r"(?:import|from|require)\b.*", text))
