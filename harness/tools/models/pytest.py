"""pytest: which test files a call collects, and whether it runs them."""

import posixpath
import re
import shlex
from fnmatch import fnmatchcase
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import as_strings
from harness.formats.remedy import RemoveText
from harness.repo.tree import ancestors, inside, join
from harness.tools.arguments import Arguments, clustered
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Reaction,
    Undecided,
    cached_method,
    first,
    rule_off,
    skips,
)
from harness.tools.comments import source
from harness.tools.models.python.comments import search_code
from harness.tools.paths import line_at
from harness.tools.settings import Section, Setting
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Walk, by_default

_NOT_ENTERED = ("*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}")
_DRY_RUNS = ("--collect-only", "--collectonly", "--co", "--setup-only", "--setup-plan")
_SKIPPED = (
    r"(?m)^(?:pytestmark\s*=\s*\[?\s*pytest\.mark\.(?:skip|xfail(?!\(\s*[^r)]))\b|pytest\.skip\()"
)


class Pytest(SpecCheck):
    @cached_property
    def config(self) -> Section:
        if flag := self.flag("-c", "--config-file"):
            found = Section() if flag.value == "/dev/null" else self.read_named(flag)
        else:
            paths = [word.partition("::")[0] for word in self.operands]
            found = self.nearest_config(self.common_folder(paths))
        if not found.document:
            return Section(folder=self.call.cwd)
        for keys in (("tool", "pytest"), ("pytest",), ("tool:pytest",), ("ini_options",)):
            found = inner if (inner := found.sub(*keys)).data else found
        return found

    def _ini(self, name: str, arguments: Arguments) -> Setting | None:
        for override in reversed(arguments.values("-o", "--override-ini")):
            if override.startswith(f"{name}="):
                return Setting(f"-o {name}", override.partition("=")[2], self.config.folder)
        return self.config.get(name)

    @cached_method
    def _items(self, name: str) -> tuple[Setting | None, list[str]]:
        setting = self._ini(name, self._all)
        return setting, _split(setting.value) if setting else []

    @cached_property
    def _added(self) -> list[tuple[Setting, list[str]]]:
        """The words that addopts and the environment put ahead of the command line's."""
        from_env = Setting("PYTEST_ADDOPTS", self.call.env.get("PYTEST_ADDOPTS", ""))
        settings = filter(None, (self._ini("addopts", self.args), from_env))
        return [(setting, _split(setting.raw)) for setting in settings]

    @cached_property
    def _all(self) -> Arguments:
        typed = [word for _, added in self._added for word in added] + list(self.call.args)
        # --cov takes a value only when one follows.
        pairs = zip(typed, [*typed[1:], "-"], strict=False)
        typed = [word for word, after in pairs if word != "--cov" or after[:1] != "-"]
        return clustered(typed, self.spec.takes_value)

    def _option(self, flag: str, value: str = "") -> Setting:
        """The option, at the line where it was written."""
        for setting, added in self._added:
            joined = f"{flag}={value}" in added
            if setting.document and (joined or {flag, value or flag} <= set(added)):
                text = f"{flag}={value}" if joined else f"{flag} {value}".strip()
                at = setting.document.place(*setting.keys, containing=value or flag)
                return Setting(flag, value or True, self.call.cwd, written=RemoveText(at, text))
        return Setting(flag, value or True, self.call.cwd)

    def outcome(self) -> Answer:
        if flag := first(flag for flag in _DRY_RUNS if self._all.has(flag)):
            return self._option(flag).prints("pytest runs no test")
        flag = "--suppress-tests-failed-exit-code"
        return self._option(flag).exits_zero() if self._all.has(flag) else FAILS

    @cached_property
    def walk(self) -> Walk:
        operands = [w for w in self._all.operands + self._all.rest if self._is_path(w)]
        if self._all.has("--pyargs"):
            operands += [self._package(word) for word in self._all.operands if word not in operands]
        setting, paths = self._items("testpaths")
        if operands or self.call.handed or self.config.folder != self.call.cwd:
            setting, paths = None, operands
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

    def _is_test(self, path: str) -> bool:
        patterns = self._items("python_files")[1] or ("test_*.py", "*_test.py")
        return any(_matches(path, pattern) for pattern in patterns)

    def _may_collect(self, path: str) -> bool:
        named = path in self.walk.roots(path)
        return named or self._is_test(path) or bool(re.search(r"(^|/)test_[^/]*$|_test\.py$", path))

    def miss(self, path: str) -> Answer | None:
        if self._may_collect(path):
            return self.walk.miss(path) or self._deselected(path)
        if inside(path, self.call.cwd) or inside(path, self.config.folder):
            return None
        why = f"pytest runs in {self.call.cwd}/, which is another project."
        return skips(why, "Run pytest for the missed paths too.")

    def reads(self, path: str) -> bool:
        try:
            return self._may_collect(path) and super().reads(path)
        except Undecided:
            return "test" in posixpath.basename(path)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        for flag in ("--ignore", "--ignore-glob"):
            for value in self._all.values(flag):
                option = self._option(flag, value)
                target = value and join(self.call.cwd, option.value)
                if target and (fnmatchcase(entry, target) if "glob" in flag else entry == target):
                    return option.excludes(value)
        for pattern, place, item in self._conftest(posixpath.dirname(entry)):
            if fnmatchcase(entry, pattern):
                why, fix = f"collect_ignore leaves out '{item}'.", f"Remove '{item}' from it."
                return skips(why, fix, place)
        if not is_folder:
            files = self._items("python_files")[0]
            return files.omits() if files and not self._is_test(entry) else None
        skipped, patterns = self._items("norecursedirs")
        for pattern in patterns if skipped else _NOT_ENTERED:
            if _matches(entry, pattern):
                return skipped.excludes(pattern) if skipped else by_default("pytest", pattern)
        return None

    @cached_method
    def _conftest(self, folder: str) -> list[tuple[str, Place, str]]:
        """Unconditional collect_ignore lists; the nearest conftest.py that has one counts."""
        for base in ancestors(folder):
            path = posixpath.join(base, "conftest.py")
            text = source(self.tree, path)
            found = [
                (join(base, item) or "", line_at(path, text, match.start()), item)
                for match in re.finditer(r"(?m)^collect_ignore(?:_glob)?\s*=\s*\[([^\]]*)\]", text)
                for item in re.findall(r"""["']([^"'\n]+)["']""", re.sub("#.*", "", match[1]))
            ]
            if found:
                return found
        return []

    def _deselected(self, path: str) -> Answer | None:
        for value in self._all.values("--deselect"):
            prefix = posixpath.join(self.config.folder, value)
            if "::" not in value and path.startswith(prefix):
                return self._option("--deselect", value).excludes(value)
        for flag in ("-k", "-m"):
            # An expression with no `not` selects nothing in a file that names none of its words.
            text = self._all.value(flag) or ""
            terms = set(re.findall(r"[^\s()]+", text)) - {"and", "or"}
            if terms and "not" not in terms and COMPUTED not in text:
                seen = (path + source(self.tree, path)).lower()
                if not any(term.lower() in seen for term in terms):
                    return self._unselected(path, flag, text)
        return None

    def _unselected(self, path: str, flag: str, text: str) -> Answer:
        folders = ancestors(posixpath.dirname(path))
        hooks = (source(self.tree, posixpath.join(folder, "conftest.py")) for folder in folders)
        unsure = path not in self.tree or any("add_marker" in hook for hook in hooks)
        why = f"{flag} '{text}' {'may select' if unsure else 'selects'} no test in these files."
        reaction = Reaction.UNKNOWN if unsure else Reaction.SKIPS
        return self._option(flag).answer(reaction, why, f"Run pytest without {flag} too.")

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        text = source(self.tree, path) if self._is_test(path) else ""
        marked = "pytestmark" in text or "\npytest.skip" in text
        if marked and (match := search_code(_SKIPPED, text)):
            place = line_at(path, text, match.start())
            why = "Every test in the file is skipped or expected to fail."
            return rule_off(why, f"Remove the mark at {place}.", place)
        return self.cannot_tell(rule)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        try:
            filters = [(flag, self._all.value(flag)) for flag in ("-k", "-m")]
        except Undecided:
            filters = []
        shown = [f"{flag} '{text}'".replace(COMPUTED, "...") for flag, text in filters if text]
        return [f"The tests that matter are among those that {one} selects." for one in shown]


def _split(value: object) -> list[str]:
    if not isinstance(value, str):
        return as_strings(value)
    try:
        return shlex.split(value)
    except ValueError:
        return value.split()


def _matches(path: str, pattern: str) -> bool:
    if "/" in pattern:
        return fnmatchcase(f"/{path}", f"*/{pattern}")
    return fnmatchcase(posixpath.basename(path), pattern)
