"""What `ruff check` and `ruff format` share: which files they read."""

from functools import cache, cached_property

from harness.repo.tree import Tree, ancestors, inside, join
from harness.tools.arguments import clustered
from harness.tools.base import FAILS, Answer, Call, Undecided, first
from harness.tools.linter import Linter
from harness.tools.models.python.comments import format_off
from harness.tools.models.ruff.config import Config, Configs, globs
from harness.tools.paths import folder_of
from harness.tools.spec_registry import built_in
from harness.tools.walk import ignored


class Ruff(Linter):
    commands = ("check", "format")
    config_names = built_in("ruff-check").configs
    table = ""  # of the settings that only this command reads

    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        super().__init__(tool, call, tree, clustered(call.args, built_in("ruff-check").takes_value))
        self.configs = Configs(self)
        self._own_exclude = cache(lambda c: globs(c.every("exclude", self.table)[-1:]))

    @cached_property
    def root(self) -> Config:
        """Settings for the whole run come from the folder in which ruff starts."""
        return self.configs.at(self.call.cwd)

    @cached_property
    def _obeys_gitignore(self) -> bool:
        setting = self.root.get("respect-gitignore")
        return not setting or setting.on

    @cached_property
    def _forced(self) -> bool:
        return bool(self.root.switch("force-exclude"))

    @cached_property
    def _shadowed(self) -> bool:
        """An operand outside the starting project makes ruff 0.17 drop that project's config."""
        home = self.root.nearest.folder
        if not home:
            return False
        paths = (join(self.call.cwd, word) for word in self.operands)
        others = (self.configs.at(path).nearest.folder for path in paths if path)
        return any(folder != home and inside(home, folder) for folder in others)

    def miss(self, path: str) -> Answer | None:
        if self._shadowed and inside(path, self.root.nearest.folder) and self.walk.roots(path):
            why = "With an operand from an enclosing project, ruff may apply that project's config."
            raise Undecided(why, "Run ruff from the enclosing project's folder.")
        if miss := self.walk.miss(path, self._force_excludes if self._forced else None):
            return miss
        config = self.configs.at(folder_of(path))
        # lint.exclude and format.exclude are tested on files only, never on folders.
        own = self._own_exclude(config).exclusion(path)
        if own and self.walk.is_root(path) and not config.switch("force-exclude"):
            return None
        return own

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        config = self.configs.at(folder_of(entry))
        answer = config.excludes(entry) or (None if is_folder else config.omits(entry))
        if not answer and self._obeys_gitignore:
            return first(ignored(self.tree, entry, is_folder, n) for n in (".ignore", ".gitignore"))
        return answer

    def _force_excludes(self, operand: str, is_folder: bool) -> Answer | None:
        for entry in ancestors(operand)[:-1]:
            is_file = entry == operand and not is_folder
            config = self.configs.at(folder_of(entry) if is_file else entry)
            if answer := config.excludes(entry):
                return answer
            if inside(config.nearest.folder, entry):
                break
        return None


class RuffFormat(Ruff):
    table = "format"

    def outcome(self) -> Answer:
        failing = ("--check", "--diff", "--exit-non-zero-on-format", "--exit-non-zero-on-fix")
        return FAILS if self.args.has(*failing) else self.rewrites("--check")

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        return format_off(self.tree, path) or self.cannot_tell(rule)
