"""mypy, and its daemon."""

import posixpath
import re
from collections.abc import Callable
from functools import cache, cached_property

from harness.repo.tree import Tree, inside
from harness.tools.base import Answer, Call, Check, Reaction, Undecided, cached_method, skips
from harness.tools.comments import find_comment
from harness.tools.linter import Linter, unless
from harness.tools.models.mypy.config import Config
from harness.tools.models.mypy.modules import base_of, find_module, imported, module_name
from harness.tools.models.mypy.options import STRICT_MEMBERS, Options
from harness.tools.models.python.comments import addresses
from harness.tools.paths import folder_of
from harness.tools.settings import Setting, compile_setting
from harness.tools.walk import Patterns, Walk, by_default, ignored

_LEADING_IGNORE = r"(?:[ \t]*(?:#.*)?\n)*?[ \t]*(#[ \t]*type:[ \t]*ignore)[ \t]*(?:#.*)?\n"


class Mypy(Linter):
    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        super().__init__(tool, call, tree)
        self._config = Config(self)
        self._off = cache(Options.off)
        self._rules = cache(Options.rules)

    @cached_property
    def _sources(self) -> tuple[Walk, dict[str, str]]:
        """The walk, and the base of each named package or module."""
        config, operands = self._config, self.operands
        packages = self.flag("-p", "--package", every=True)
        modules = self.flag("-m", "--module", every=True)
        files = None
        if any(word.startswith("@") for word in operands):
            why = "mypy takes its arguments from a file."
            raise Undecided(why, "Move the arguments into mypy's config.")
        if not (operands or packages or modules or self.call.handed):
            files, packages, modules = map(config.main.get, ("files", "packages", "modules"))
            operands = config.paths(files)
        bases = {}
        for setting in filter(None, (packages, modules)):
            for name in setting.items():
                path, base = self._locate(name, setting is packages)
                bases[path] = base
        operands = operands + [f"//{path}" for path in bases]
        listed_in = files or packages or modules
        return Walk(self.call, operands, self.excludes, (), listed_in=listed_in), bases

    def _locate(self, name: str, package: bool) -> tuple[str, str]:
        for base in self._config.search_path:
            folder = posixpath.join(base, name.replace(".", "/"))
            if package and self.tree.is_dir(folder):
                return folder, base
            if path := find_module(self.tree, name, [base]):
                return path, base
        # An installed copy, which is the repository's own in an src layout.
        base = posixpath.join(self.call.cwd, "src")
        if package and self.tree.is_dir(folder := posixpath.join(base, name.replace(".", "/"))):
            return folder, base
        why = f"mypy finds '{name}' only among the installed packages."
        raise Undecided(why, "Give mypy the package's folder, or set mypy_path.")

    @cached_property
    def _exclude(self) -> Patterns:
        def matcher(setting: Setting, text: str) -> Callable[[str], object]:
            return compile_setting(setting, text.strip() or "(?!)").search

        settings = self._config.main.get("exclude"), self.flag("--exclude", every=True)
        return Patterns(settings, matcher)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        name = posixpath.basename(entry)
        if name.startswith(".") or name in ("__pycache__", "site-packages", "node_modules"):
            return by_default("mypy", name)
        if answer := self._exclude.exclusion(self.seen(entry) + "/" * is_folder):
            return answer
        if entry.endswith(".py") and entry + "i" in self.tree:
            why = "mypy reads a module's .pyi stub in place of its .py file."
            return skips(why, "Move the stub's types into the module.")
        if self._config.shared.is_set("exclude_gitignore"):
            return ignored(self.tree, entry, is_folder)
        return None

    @cached_method
    def _unlisted(self, path: str) -> Answer | None:
        return self._sources[0].miss(path)

    def miss(self, path: str) -> Answer | None:
        miss = self._unlisted(path)
        # No import can name a file in a folder such as .github/.
        reached = miss and not re.search(r"(^|/)\.", path) and path in self._reached
        return None if reached and self._following(self._reached[path]) == "normal" else miss

    def reads(self, path: str) -> bool:
        """A file that is reached only by an import is checked by chance, so it is not counted."""
        try:
            miss = self._unlisted(path)
        except Undecided:
            return True
        return not (miss and miss.reaction is Reaction.SKIPS and self.tree.is_dir(self.call.cwd))

    def _following(self, module: str) -> str:
        setting = self._config.for_module(module).follow_imports
        return str(setting.value) if setting else "normal"

    @cached_property
    def _reached(self) -> dict[str, str]:
        near = self._sources[0].candidates(self.tree)
        files = [p for p in near if p.endswith((".py", ".pyi")) and not self._unlisted(p)]
        roots = sorted({self._base(folder_of(path)) for path in files})
        start = {path: self._module(path) for path in files}
        bases = self._config.search_path + roots
        return imported(
            self.tree, start, bases, lambda m: self._following(m) in ("normal", "silent")
        )

    def _module(self, path: str) -> str:
        return module_name(path, self._base(folder_of(path)))

    @cached_method
    def _base(self, folder: str) -> str:
        for path, base in self._sources[1].items():
            if inside(folder, path) or folder_of(path) == folder:
                return base
        shared = self._config.shared
        explicit = self._config.search_path if shared.is_set("explicit_package_bases") else []
        return base_of(self.tree, folder, explicit, shared.is_set("namespace_packages"))

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        typed = addresses(self.tree, path, "type")
        if typed and (comment := find_comment(self.tree, path, rf"\A(?:{_LEADING_IGNORE})", 1)):
            return comment.turns_off("every error")
        return self._off(self._options(path), rule)

    def rules(self, path: str) -> dict[str, bool]:
        return self._rules(self._options(path))

    def _options(self, path: str) -> Options:
        module = self._reached[path] if self._unlisted(path) else self._module(path)
        return self._config.for_file(path, module)

    def members(self, rule: str) -> list[str]:
        return STRICT_MEMBERS if rule.lower().strip("-") == "strict" else [rule]


def recognise(call: Call, tree: Tree) -> list[Check]:
    if call.program == "dmypy":
        # `dmypy check` takes its options from an earlier `dmypy start`.
        if "run" not in call.args:
            return []
        words = call.args[call.args.index("run") + 1 :]
        call = call._replace(args=tuple(word for word in words if word != "--"))
    return unless(Mypy("mypy", call, tree), "-V", "-c", "--command")
