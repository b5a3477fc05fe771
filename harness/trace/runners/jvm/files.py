"""Which files one goal or task checks."""

import re
from collections.abc import Sequence
from functools import cached_property

from harness.formats.globs import glob
from harness.repo.tree import Tree, ancestors
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, Answer, first, skips, unknown
from harness.tools.paths import folder_of, relative
from harness.tools.plugins import Plugin
from harness.trace.runners.jvm.settings import Setting, matches

_SOURCE_SET = lazy(r"^src/([^/]+/)?(java|kotlin|groovy|scala)/")
_TEST_FOLDER = lazy(r"(^|/)src/(\w*[tT]ests?\w*|it)/|^tests?/")
_HOLDS_TESTS = lazy(r"@\w*Test|TestCase\b|Spec(ification)?\b|Suite\b|Tests?(\.\w+$| *[({<])")
_METHOD = lazy(r"([A-Z]\w*)(?:#.*|\.(?!(?:java|kt|groovy|class)$)[a-z][\w*]*$)")
_METHODS = lazy(r"@Test\s+(?:public\s+)?(?:void|fun)\s+(\w+)\(")
_ELSEWHERE = skips("The build does not check this folder.", "Apply the plugin to its module.")


class Files:
    """`modules` holds the folder of each module, so that one does not claim another's files."""

    def __init__(
        self,
        tree: Tree,
        folder: str,
        modules: frozenset[str],
        plugin: Plugin,
        settings: Sequence[Setting],
    ) -> None:
        self.tree = tree
        self.folder = folder
        self._modules = modules
        self.plugin = plugin
        self._settings = settings

    def own(self, path: str) -> bool:
        holders = (each for each in ancestors(folder_of(path)) if each in self._modules)
        return next(holders, None) == self.folder

    def miss(self, path: str) -> Answer | None:
        """Why the file is not checked. A test run covers all code that is no test."""
        if self.plugin.tests and not self.is_test(path):
            return None if relative(path, min(self._modules, key=len)) else _ELSEWHERE
        if (seen := relative(path, self.folder)) is None:
            return _ELSEWHERE
        misses = [self._miss(path, seen, *each.rpartition(":")[::2]) for each in self._sources]
        return None if None in misses else nearest(misses)

    def is_test(self, path: str) -> bool:
        in_folder = _TEST_FOLDER.search(path) and "/resources/" not in path
        return bool(in_folder and _HOLDS_TESTS.search(self.tree.text(path) + "\n" + path))

    @cached_property
    def _sources(self) -> list[str]:
        given = {each.name for each in self._settings if each.values != ("false",)}
        listed = self.plugin.sources or ("src/**",)
        return [each for each in listed if each.rpartition(":")[0] in {"", *given}]

    def _listed(self, names: Sequence[str], block: str = "") -> list[Setting]:
        found = (each for each in self._settings if each.name in names and each.values)
        return [each for each in found if not block or block in each.scope]

    def _miss(self, path: str, seen: str, block: str, source: str) -> Answer | None:
        plugin = self.plugin
        # Spotless has a block for each language, with lists of its own.
        block = block if any(block in each.scope for each in self._settings) else ""
        includes = self._listed(plugin.includes, block)
        if not (block and includes) and not (glob(source).fullmatch(seen) and self.own(path)):
            return _ELSEWHERE
        names = _names(seen)
        if includes and not any(_selects(each, names) for each in includes):
            return _left_out(next((each for each in includes if not each.known), includes[0]))
        if not includes and plugin.tests and not matches(names[-1], plugin.tests):
            why = f"Only classes named {', '.join(plugin.tests)} are run as tests."
            return skips(why, "Rename the class, or include it.")
        for setting in self._listed(plugin.excludes, block):
            # A pattern such as `*slowCase` names a method in any class.
            methods = _METHODS.findall(self.tree.text(path)) if plugin.tests else []
            parts = [*names, *(f"{name}.{method}" for name in names[-2:] for method in methods)]
            if COMPUTED in "".join(setting.values) or _selects(setting, parts, partly=True):
                return _left_out(setting)
        return self._by_tag(path)

    def _by_tag(self, path: str) -> Answer | None:
        def tagged(setting: Setting) -> bool:
            tags = (tag.rpartition(".")[2] for tag in re.findall(r"[\w.-]+", str(setting.values)))
            marks = " ".join(re.findall(r"@[A-Z]\w*(?:\([^)]*\))?", self.tree.text(path)))
            return any(re.search(rf"(?i)\b{re.escape(tag)}(Test)?\b", marks) for tag in tags)

        left_out = (each for each in self._listed(self.plugin.excluded_tags) if tagged(each))
        lacking = (each for each in self._listed(self.plugin.tags) if not tagged(each))
        if setting := first(left_out):
            return _left_out(setting)
        return (setting := first(lacking)) and _left_out(setting._replace(certain=False))


def nearest(misses: Sequence[Answer | None]) -> Answer:
    return first(each for each in misses if each is not _ELSEWHERE) or _ELSEWHERE


def _names(seen: str) -> list[str]:
    """What a pattern may call a file: its path, its path in its source set, and its class."""
    inner = _SOURCE_SET.sub("", seen)
    stem = inner.rpartition(".")[0]
    forms = [f"{stem}.class", f"{stem}.java", stem, stem.replace("/", ".")]
    return [seen, inner, *forms, stem.rpartition("/")[2]]


def _selects(setting: Setting, names: list[str], *, partly: bool = False) -> bool:
    """With `partly`, a pattern for one method counts for its class."""
    patterns = [part.strip() for value in setting.values for part in value.split(",")]
    wanted = [each for each in patterns if not each.startswith("!")] or ["*"]
    refused = [each[1:] for each in patterns if each.startswith("!")]
    chosen = any(_fits(each, names, partly) for each in wanted)
    return chosen and not any(_fits(each, names, True) for each in refused)


def _fits(pattern: str, names: list[str], partly: bool) -> bool:
    if partly:
        pattern = _METHOD.sub(r"\1", pattern)
    pattern = re.sub(r"/$", "/**", pattern.removeprefix("./"))
    forms = {pattern, pattern.replace("**/", "")}
    return any(matches(name, tuple(forms)) for name in names)


def _left_out(setting: Setting) -> Answer:
    if setting.known and "%regex" not in "".join(setting.values):
        why = f"`{setting.written}` leaves the file out."
        return skips(why, f"Remove that setting at {setting.place}.", setting.place)
    why = f"Whether `{setting.written}` leaves the file out cannot be told."
    return unknown(why, "Write the patterns out, with no condition.", setting.place)
