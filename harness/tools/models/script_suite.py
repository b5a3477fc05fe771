"""What the JavaScript runners share: a config that may be code, filters on titles, and `.only`."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from harness.errors import Place
from harness.formats.remedy import RemoveText
from harness.repo.scans import of_file, of_text
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, Reaction, cached_method, rule_off, skips
from harness.tools.comments import source
from harness.tools.frameworks.model import Test
from harness.tools.logic import MAYBE, YES, search
from harness.tools.models.javascript import read_settings
from harness.tools.models.javascript.values import Entry, Object, Opaque, Value, flatten, member
from harness.tools.paths import find_in, line_at
from harness.tools.settings import Setting
from harness.tools.suite import Suite, of_tests, skipped_file, unless_selected

_ONLY = lazy(r"(?:(?:describe|context|suite|it|test|specify)(?:\.\w+)?\.only|fit|fdescribe)[.(]")
_STATEMENT = lazy(r"(?m)^(?!(?:import|const|let|var|type|vi|jest|before\w*|after\w*)\b)\w[\w.]*")
_QUOTED = r"""(?s)//[^\n]*|/\*.*?\*/|`(?:[^`\\]|\\.)*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""


class ScriptSuite(Suite):
    # The options that select tests by a pattern for their titles.
    title_flags: tuple[str, ...] = ("-t", "--testNamePattern")
    title_case = 0

    @cached_property
    def config_path(self) -> str | None:
        given = self.path_option("-c", "--config")
        names = (*self.config_names, "package.json")
        return find_in(self.tree, self.call.cwd, names) if given is None else given

    @cached_property
    def config(self) -> Value:
        if self.config_path is None:
            return None
        if self.config_path not in self.tree:
            return Opaque(Place(self.config_path))
        value = read_settings(self.tree, self.config_path)
        if self.config_path.endswith("package.json"):
            return member(value, self.tool)
        return unwrap(value)

    @property
    def settings(self) -> Value:
        """The part of the config that is about tests."""
        return self.config

    def selection(self) -> Hashable:
        named = self.path_option("-c", "--config")
        return super().selection(), source(self.tree, named or "")

    @cached_method
    def stored(self, *keys: str) -> Setting | None:
        return written(member(self.settings, *keys[:-1]), keys[-1])

    def setting(self, *flags: str) -> Setting | None:
        """An option, or else the config's value under the name of the last flag."""
        return self.flag(*flags) or self.stored(flags[-1].lstrip("-"))

    def strings(self, value: Value, default: Sequence[str] = ()) -> list[str] | None:
        """None when the list cannot be read."""
        items = flatten(value) if value is not None else list(default)
        return items if all(isinstance(i, str) and COMPUTED not in i for i in items) else None

    def not_collected(self, name: str, holder: Value = None) -> Answer:
        """`holder` has the settings of a project, where that is not the config itself."""
        return self._not_collected(name, holder if isinstance(holder, Object) else None)

    @cached_method
    def _not_collected(self, name: str, holder: Object | None) -> Answer:
        why = f"{self.spec.name}'s `{name}` leaves this test file out."
        setting = self.setting(f"--{name}") if holder is None else written(holder, name)
        config = Place(self.config_path) if self.config_path and self.config else None
        place = setting.place() if setting else config
        return skips(why, f"Change `{name}` so that the file is run.", place)

    def in_no_project(self, reasons: Iterable[Answer | None]) -> Answer | None:
        """Why no project collects a file, given why each does not. A doubt comes first."""
        found = []
        for reason in reasons:
            if reason is None:
                return None
            found.append(reason)
        unsure = [reason for reason in found if reason.reaction is Reaction.UNKNOWN]
        return (unsure or found or [self.not_collected("projects")])[0]

    def filtered(self) -> Answer:
        if any(COMPUTED in word for word in self.operands):
            return self.unreadable("list of test files")
        why = f"{self.spec.name} is given only {' '.join(self.operands[:4])}."
        return skips(why, "Remove the filter, or add the missed tests to it.")

    def all_skipped(self, path: str) -> Answer | None:
        mark = _first_of_only_skips(self.tree, path)
        return skipped_file(path, source(self.tree, path), mark) if mark else None

    def tests_to_try(self, path: str) -> Sequence[Test]:
        return self.parsed_tests(path) if self._filters_titles else ()

    @cached_property
    def _filters_titles(self) -> bool:
        found = (self.setting(flag) for flag in self.title_flags)
        return any(one and isinstance(one.raw, str) and COMPUTED not in one.raw for one in found)

    def deselected(self, test: Test) -> Answer | None:
        option = self.setting(*self.title_flags)
        if option is None:
            return None
        return unless_selected(title_matches(option.value, test, self.title_case), option)

    def heeds_only(self) -> bool:
        """Whether `.only` hides the other tests, and is neither ignored nor refused."""
        return True

    def only_in(self, path: str) -> Answer | None:
        if not (found := _first_only(self.tree, path)):
            return None
        mark, place = found
        why = f"With `{mark}`, {self.spec.name} does not run the other tests."
        return of_tests(rule_off(why, f"Make the test at {place} an ordinary one.", place))

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        only = self.only_in(path) if self.heeds_only() and not self._uncollected(path) else None
        return only or super().rule_off(path, rule)


@of_text
def _first_of_only_skips(text: str) -> str:
    # Any other statement at the top may define tests too.
    starts = _STATEMENT.findall(text) if ".skip" in text else []
    skipped = all(re.fullmatch(r"(describe|it|test)\.skip", each) for each in starts)
    return starts[0] if starts and skipped else ""


@of_file
def _first_only(text: str, path: str) -> tuple[str, Place] | None:
    if not any(word in text for word in (".only", "fit(", "fdescribe(")):
        return None
    code = re.sub(_QUOTED, lambda quoted: re.sub(".", " ", quoted[0]), text)
    for match in _ONLY.finditer(code):
        if not code[code.rfind("\n", 0, match.start()) + 1 : match.start()].strip():
            return match[0][:-1], line_at(path, text, match.start())
    return None


def title_matches(pattern: Value, test: Test, flags: int = 0) -> float:
    """Runners match a pattern against the titles of a test and its suites, joined by spaces."""
    if not isinstance(pattern, str):
        return MAYBE
    found = search(pattern, " ".join([*test.groups, test.name]), flags)
    return MAYBE if test.parametrised and found != YES else found


def regex_literal(text: str) -> tuple[str, int]:
    """The pattern and flags of `/a/i`. Any other text is a pattern as it stands."""
    literal = re.fullmatch(r"/(.*)/([a-z]*)", text)
    return (literal[1], re.I if "i" in literal[2] else 0) if literal else (text, 0)


def written(holder: Value, key: str) -> Setting | None:
    """A key that an object of a config spells out, as a setting that knows its line."""
    entry = holder.own(key) if isinstance(holder, Object) else None
    return entry and Setting(key, entry.value, written=RemoveText(entry.place(), key))


def unwrap(value: Value) -> Value:
    """`defineConfig(x)` and its kin give back `x`."""
    if not isinstance(value, Opaque) or not value.args:
        return value
    if value.name.endswith(".mergeConfig()") and len(value.args) > 1:
        return _merged(unwrap(value.args[0]), unwrap(value.args[1]), value)
    wrappers = (".defineConfig()", ".defineProject()", ".defineWorkspace()")
    return value.args[0] if value.name.endswith(wrappers) else value


def _merged(base: Value, more: Value, unclear: Opaque) -> Value:
    """Vite joins lists, and merges objects key by key."""
    if isinstance(base, list) and isinstance(more, list):
        return base + more
    if isinstance(base, Object) and isinstance(more, Object):
        own = [
            Entry(key, _merged(base.get(key), value, unclear) if key else value, place)
            for key, value, place in more.entries
        ]
        return Object(base.entries + own)
    return unclear if isinstance(base, Opaque) and isinstance(more, Object | list) else more
