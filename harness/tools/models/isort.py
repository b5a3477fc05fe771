"""isort."""

import posixpath
import re
from fnmatch import fnmatchcase
from functools import cached_property

from harness.errors import Place
from harness.repo.tree import Tree, ancestors, join
from harness.tools.base import FAILS, Answer, Call, Check, Reaction
from harness.tools.comments import Comment, source
from harness.tools.linter import Linter, unless, words
from harness.tools.models.python.comments import comments
from harness.tools.paths import seen_from
from harness.tools.settings import Section, Setting, find_section, named_file
from harness.tools.walk import Walk, by_default, common_folder, ignored

_SKIPPED = words(
    ".bzr .direnv .eggs .git .hg .mypy_cache .nox .pants.d .pytype .svn .tox .venv __pypackages__"
    " _build buck-out build dist node_modules venv"
)
_CONFIGS = (
    ".isort.cfg#settings",
    ".isort.cfg#isort",
    "pyproject.toml#tool.isort",
    "setup.cfg#isort",
    "setup.cfg#tool:isort",
    "tox.ini#isort",
    "tox.ini#tool:isort",
)
_SETTINGS = ("--sp", "--settings-path", "--settings-file", "--settings")
_SKIPS = {
    "--skip": ("-s",),
    "--extend-skip": (),
    "--skip-glob": ("--sg",),
    "--extend-skip-glob": (),
}


class Isort(Linter):
    quiet = True
    valued = words(
        "-s --skip --extend-skip --sg --skip-glob --extend-skip-glob --profile -l -w --line-length"
        " --line-width -m --multi-line -p --project -o --thirdparty --src --src-path -j --jobs"
        " --py --python-version -a --add-import --config-root --filename --known-local-folder"
    ) | set(_SETTINGS)

    @cached_property
    def config(self) -> Section:
        if flag := self.flag(*_SETTINGS):
            start = named_file(self.tree, self.call, flag)
            if start in self.tree:
                tables = ("tool.isort", "settings", "isort", "tool:isort")
                return find_section(self.tree, [""], *(f"{start}#{table}" for table in tables))
        else:
            start = common_folder(self.tree, self.call, self.operands[:1])
        return find_section(self.tree, ancestors(start), *_CONFIGS)

    def outcome(self) -> Answer:
        check = self.flag("--check", "--check-only", "-c") or self.config.get("check")
        if check and check.on:
            return FAILS
        if flag := self.flag("--diff", "--df", "--stdout", "-d"):
            why = f"Without --check-only, isort {flag.name} prints the changes and exits 0."
            return Answer(Reaction.PRINTS, why, "Add --check-only to the command.")
        return self.rewrites("--check-only")

    @cached_property
    def _skips(self) -> dict[str, tuple[Setting, list[str]]]:
        found = {}
        for flag, others in _SKIPS.items():
            if setting := self.flag(flag, *others, every=True) or self.config.get(flag[2:]):
                found[flag] = (setting, setting.items("[,\n]"))
        return found

    @cached_property
    def _walk(self) -> Walk:
        return Walk(self.call, self.operands, self._excludes, default=())

    def miss(self, path: str) -> Answer | None:
        filters = self.option("--filter-files")
        return self._walk.miss(path, self._excludes if filters and filters.on else None)

    def _excludes(self, entry: str, is_folder: bool) -> Answer | None:
        name = seen_from(entry, self.config.folder if self.config.document else self.call.cwd)
        for flag, (setting, items) in self._skips.items():
            for item in items:
                if flag.endswith("glob"):
                    skipped = fnmatchcase(name, item) or fnmatchcase(f"/{name}", item)
                else:
                    skipped = item in name.split("/") or join(self.call.cwd, item) == entry
                if skipped:
                    return setting.excludes(item)
        if "--skip" not in self._skips and posixpath.basename(entry) in _SKIPPED:
            return by_default("isort", posixpath.basename(entry))
        obeys = self.option("--skip-gitignore", "--gitignore")
        # isort asks git, which does not ignore a committed file.
        hidden = obeys and obeys.on and not self.tree.exists(entry)
        return ignored(self.tree, entry, is_folder) if hidden else None

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        text = source(self.tree, path)
        if match := re.search(r"isort: ?skip_file", text):
            place = Place(path, text.count("\n", 0, match.start()) + 1)
            return Comment(match[0], place, False, False).turns_off("import sorting")
        switches = list(comments(self.tree, path, r"# isort: o(?:n|ff)\b", "isort"))
        if switches and switches[0].leading and all("off" in one.text for one in switches):
            return switches[0].turns_off("import sorting")
        return self.cannot_tell(rule)


def recognise(call: Call, tree: Tree) -> list[Check]:
    return unless(Isort("isort", call, tree), "-V", "--vn", "--show-config", "--show-files")
