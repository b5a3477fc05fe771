"""The three questions behind every answer: is the file read, is the rule on, does it fail?"""

import posixpath
from collections.abc import Collection, Sequence
from functools import cached_property

from harness.formats.remedy import AddFlag
from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments, clustered
from harness.tools.base import (
    COMPUTED,
    FAILS,
    Answer,
    Call,
    Check,
    Reaction,
    Undecided,
    cached_method,
    first,
    rewrites,
    unknown,
)
from harness.tools.paths import find_up, folder_of, seen_from
from harness.tools.settings import Section, Setting, computed, nearest_section, read_section
from harness.tools.spec_registry import specs
from harness.tools.targets import Targets
from harness.tools.walk import Walk

INFORMATION = ("--help", "-h", "--version")


class Linter(Check):
    """A model fills in `miss`, `rule_off` and `outcome`. Each may raise Undecided."""

    config_names: tuple[str, ...] = ()  # in the order of the search; the spec's, unless set
    commands: Collection[str] = ()  # a first operand among these is `command`, and no path
    default_operands: Sequence[str] = (".",)
    read_config = staticmethod(read_section)

    def __init__(self, tool: str, call: Call, tree: Tree, args: Arguments | None = None) -> None:
        super().__init__(tool, call, tree)
        self.spec = spec = specs(tree)[tool]
        self.status, self.quiet = spec.status, spec.quiet
        self.config_names = self.config_names or spec.configs
        self.args = args or clustered(call.args, spec.takes_value)
        named = first(self.args.operands[:1]) in self.commands
        self.command = self.args.operands.pop(0) if named else ""

    def miss(self, path: str) -> Answer | None:
        """Why the file is not checked."""
        return self.targets.miss(path)

    def excludes(self, entry: str, is_folder: bool) -> Answer | None:
        """Why `walk` passes over a file or folder."""
        return None

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        """Why a violation in a checked file is not reported."""
        return self.cannot_tell(rule)

    def outcome(self) -> Answer:
        """What a reported violation does."""
        return FAILS

    def judge(self, path: str, rule: str | None) -> Answer:
        """What a violation does in a checked file."""
        off = self.rule_off(path, rule)
        if off and off.reaction is not Reaction.UNKNOWN:
            return off
        outcome = self.overall()
        if off and outcome.reaction is Reaction.PRINTS:
            return outcome._replace(doubt=off)
        return off or outcome

    def overall(self) -> Answer:
        return self._overall

    @cached_property
    def _overall(self) -> Answer:
        try:
            return self.outcome()
        except Undecided as undecided:
            return undecided.answer

    def on(self, path: str, rule: str | None) -> Answer:
        try:
            return self._miss(path) or self.judge(path, rule)
        except Undecided as undecided:
            return undecided.answer

    @cached_method
    def _miss(self, path: str) -> Answer | None:
        """Asked twice for each file: whether the tool reads it, then what a violation does."""
        if COMPUTED in self.call.cwd:
            why = f"The folder in which {self.call.program} runs is computed at run time."
            return unknown(why, "Name the folder in the command.")
        return self.miss(path)

    def reads(self, path: str) -> bool:
        try:
            miss = self._miss(path)
        except Undecided:
            return True
        return (miss or self.overall()).reaction is not Reaction.SKIPS

    @property
    def operands(self) -> list[str]:
        return self.args.operands + self.args.rest

    @cached_property
    def targets(self) -> Targets:
        """For a tool that expands globs itself, and tests each file on its own."""
        return Targets(self.call, self.operands, self.default_operands)

    @cached_property
    def walk(self) -> Walk:
        """For a tool that does not enter a folder which it `excludes`."""
        return Walk(self.call, self.operands, self.excludes, self.default_operands)

    @cached_property
    def config(self) -> Section:
        """The config that an option names, else the nearest one."""
        if flag := self.flag(*self.spec.config_flags):
            tables = dict(name.partition("#")[::2] for name in self.config_names)
            return self.read_table(flag, tables.get(str(flag.value).rpartition("/")[2], ""))
        return self.nearest_config(self.call.cwd)

    @cached_property
    def sections(self) -> list[Section]:
        """Every table of settings that the call reads, strongest first."""
        return [self.config]

    def nearest_config(self, folder: str) -> Section:
        return nearest_section(self.tree, folder, self.config_names, self.read_config)

    def config_for(self, path: str) -> str | None:
        """For a tool that seeks its config from each file's folder, unless an option names one."""
        named = self.path_option(*self.spec.config_flags)
        return named or find_up(self.tree, folder_of(path), self.config_names)

    def common_folder(self, operands: Sequence[str]) -> str:
        """The nearest folder that holds every operand, where some tools start to seek a config."""
        paths = (join(self.call.cwd, word) for word in operands)
        real = [path for path in paths if path is not None and self.tree.exists(path)]
        folders = [path if self.tree.is_dir(path) else folder_of(path) for path in real]
        return posixpath.commonpath(folders) if folders and not self.call.handed else self.call.cwd

    def named_file(self, setting: Setting) -> str:
        """The file that an option such as --config names."""
        path = join(setting.folder, str(setting.value))
        if path is None or not self.tree.exists(self.tree.resolve(path)):
            why = f"{self.call.program} reads '{setting.value}', which is not in the repository."
            raise Undecided(why, f"Commit that file, or correct {setting.name}.", setting.place())
        return path

    def read_table(self, setting: Setting, table: str) -> Section:
        """A table of the file that an option or a setting names."""
        return self.read_config(self.tree, self.named_file(setting), table) or Section()

    def read_named(self, setting: Setting, table: str = "") -> Section:
        """Likewise, but `table` counts only in TOML, and any other file is read whole."""
        return self.read_table(setting, table if self.named_file(setting).endswith(".toml") else "")

    def flag(self, *flags: str, every: bool = False) -> Setting | None:
        """The last of these options on the command line, or all their values. A switch is True."""
        for name, value in reversed(self.args.options):
            if name in flags:
                raw = self.args.values(*flags) if every else True if value is None else value
                return Setting(name, raw, self.call.cwd)
        return None

    @cached_method
    def stored(self, *keys: str) -> Setting | None:
        """The setting from the strongest section that has it."""
        return first(section.sub(*keys[:-1]).get(keys[-1]) for section in self.sections)

    @cached_method
    def option(self, flag: str, *others: str) -> Setting | None:
        """The command line's value, else the stored one under the flag's own name."""
        stored = self.stored(flag.lstrip("-"))
        return self.flag(flag, *others) or stored

    def seen(self, path: str) -> str:
        """The path from the folder of the call."""
        return seen_from(path, self.call.cwd)

    def path_option(self, *names: str) -> str | None:
        """The file that an option names, from the root; "" when it is outside the repository."""
        value = self.args.value(*names)
        return None if value is None else join(self.call.cwd, value) or ""

    def absent(self, *names: str) -> Answer | None:
        """UNKNOWN when an option names a settings file that the repository does not hold."""
        path = self.path_option(*names)
        if path is None or path in self.tree:
            return None
        why = f"The file `{self.args.value(*names)}` is not in the repository."
        return computed(self.args, *names) or unknown(why, "Commit that file.")

    def rewrites(self, flag: str) -> Answer:
        """For a formatter that lacks the flag with which it only checks."""
        name = self.tool.replace("-", " ")
        if COMPUTED in self.operands and (len(self.operands) > 1 or self.call.handed):
            why = f"An argument of {name} is computed at run time, and may be {flag}."
            return unknown(why, f"Write {flag} out in the command.")
        why = f"Without {flag}, {name} rewrites the files and exits 0."
        return rewrites(why, AddFlag(flag))

    def cannot_tell(self, rule: str | None) -> Answer | None:
        if rule is None:
            return None
        why = f"Whether {self.call.program} reports {rule} cannot be told from its settings."
        fix = f"Turn {rule} on by name in the tool's config, or drop `rules` from the constraint."
        return unknown(why, fix)


def unless(check: Linter, *flags: str) -> list[Check]:
    """The check, unless one of these flags makes the call do something else."""
    return [] if check.args.has(*INFORMATION, *flags) else [check]


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
