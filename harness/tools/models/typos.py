"""typos."""

import posixpath
from functools import cached_property

from harness.formats.remedy import AddFlag
from harness.repo.tree import ancestors
from harness.tools.base import Answer, first, skips
from harness.tools.settings import Section, find_section
from harness.tools.spec_check import SpecCheck
from harness.tools.walk import Selector, ignored

# The file types that `[type.NAME]` most often names.
_TYPES = {"py": "py", "md": "md", "rs": "rust", "js": "js", "ts": "ts", "go": "go", "po": "po"}


class Typos(SpecCheck):
    @cached_property
    def sections(self) -> list[Section]:
        start = self.common_folder(self.operands)
        isolated = self.args.has("--isolated")
        found = [] if isolated else [find_section(self.tree, ancestors(start), *self.spec.configs)]
        if flag := self.flag("-c", "--config"):
            table = "tool.typos" if self.named_file(flag).endswith("pyproject.toml") else ""
            found.insert(0, self.read_table(flag, table)._replace(folder=self.call.cwd))
        return found

    @cached_property
    def _extend_exclude(self) -> list[Selector]:
        settings = [config.sub("files").get("extend-exclude") for config in self.sections]
        return [Selector(s) for s in (*settings, self.flag("--exclude", every=True)) if s]

    def miss(self, path: str) -> Answer | None:
        if miss := self.walk.miss(path, self._extended if self.flag("--force-exclude") else None):
            return miss
        if path.endswith((".lock", "package-lock.json", "pnpm-lock.yaml", "go.sum")):
            why = "typos does not read lock files."
            return skips(why, "Leave lock files out of the constraint's paths.")
        return None

    def _extended(self, entry: str, is_folder: bool) -> Answer | None:
        return first(selector.exclusion(entry, is_folder) for selector in self._extend_exclude)

    def _obeys(self, name: str, *flags: str) -> bool:
        setting = self.stored("files", name)
        return not self.args.has(*flags) and (not setting or setting.on)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        if posixpath.basename(entry)[:1] == "." and self._obeys("ignore-hidden", "--hidden"):
            why = "typos leaves out hidden files by default."
            return skips(why, AddFlag("--hidden"))
        answer = self._extended(entry, is_folder)
        if self._obeys("ignore-files", "--no-ignore"):
            for name, kind in ((".ignore", "dot"), (".gitignore", "vcs")):
                if not answer and self._obeys(f"ignore-{kind}", f"--no-ignore-{kind}"):
                    answer = ignored(self.tree, entry, is_folder, name)
        return answer

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        kind = _TYPES.get(path.rpartition(".")[2], "")
        setting = self.stored("type", kind, "check-file") or self.stored("default", "check-file")
        disabled = setting if setting and not setting.on else None
        if off := self.flag("--no-check-files") or disabled:
            return off.turns_off("the check of file contents")
        return self.cannot_tell(rule)
