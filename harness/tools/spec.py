"""What harness knows about one tool. The fields are the keys of its spec file."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from harness.formats.globs import expand_braces, path_selector
from harness.tools.launcher import Form
from harness.tools.plugins import Plugin

Texts = tuple[str, ...]


class Spec(NamedTuple):
    """spec.schema.json says what each key means."""

    id: str
    path: str  # of a user's spec; empty for a built-in one
    role: str = ""  # empty for what is no tool, such as a launcher
    name: str = ""
    aliases: Texts = ()
    programs: Texts = ()
    model: str = ""  # "module" or "module:Class" in tools/models, for what the keys cannot say
    command: str = ""
    rule: str = ""
    files: Texts = ()
    also: Texts = ()  # endings that count only where it checks none of `files`
    subcommands: Texts = ()
    needs_files: bool = False
    takes_value: Texts = ()
    passes_on: Texts = ()
    folder_flags: Texts = ()
    checks_only_with: Texts = ()
    checks_nothing_with: Texts = ()
    configs: Texts = ()
    config_flags: Texts = ()
    no_config_with: Texts = ()
    nested_configs: bool = False
    exits_zero_with: Texts = ()
    fails_only_with: Texts = ()
    warnings_fail_with: Texts = ()
    rewrites: Texts = ()
    unknown_with: Texts = ()
    rule_off: Texts = ()
    at_least: Mapping[str, str] = {}
    at_most: Mapping[str, str] = {}
    stricter_with: Mapping[str, str] = {}
    advice: Mapping[str, str] = {}
    status: int = 1
    quiet: bool = False
    includes: Texts = ()
    default_paths: Texts = ()
    recursive_with: Texts = ()
    files_unknown_with: Texts = ()
    test_files: Texts = ()
    filters: Texts = ()
    tag_filters: Texts = ()
    focus_marks: Texts = ()
    file_off: Texts = ()
    excludes: Texts = ()
    excludes_regex: Texts = ()
    excludes_in: Texts = ()  # where gc looks for those two, if not in `configs`
    ignore_files: Texts = ()
    suppressions: Mapping[str, str] = {}
    also_silenced_by: Texts = ()
    baselines: Texts = ()
    replaced_rules: Mapping[str, str] = {}
    hooks: Mapping[str, dict[str, Any]] = {}
    actions: Mapping[str, str] = {}
    plugins: tuple[Plugin, ...] = ()
    launcher: tuple[Form, ...] = ()  # what `launches` or `tasks` says

    @property
    def tests(self) -> Texts:
        """Every entry that tests a setting of the call."""
        passing = (*self.exits_zero_with, *self.fails_only_with, *self.rewrites)
        narrowing = (*self.recursive_with, *self.files_unknown_with, *self.filters)
        return (*passing, *self.warnings_fail_with, *self.unknown_with, *self.rule_off, *narrowing)

    def calls(self, program: str) -> list[list[str]]:
        """The subcommands of one program. An entry may start with the one that it is for."""
        typed = (command.split() for command in self.subcommands)
        named = (words if words[0] in self.programs else [program, *words] for words in typed)
        return [words[1:] for words in named if words[0] == program]

    @property
    def endings(self) -> Texts:
        """Those of the files that it checks; none when some have no fixed ending."""
        return _kind(self.files)[0]

    @property
    def handles(self) -> Callable[[str], bool]:
        """Whether a path is of a kind that it checks."""
        return _kind(self.files)[1]


@cache
def _kind(files: Texts) -> tuple[Texts, Callable[[str], bool]]:
    patterns = [each for pattern in files for each in expand_braces(pattern)]
    found = [re.search(r"\.\w+$", pattern) for pattern in patterns]
    endings = tuple(dict.fromkeys(each[0] for each in found if each)) if all(found) else ()
    if patterns == [f"*{ending}" for ending in endings]:
        return endings, lambda path: path.endswith(endings or "")
    return endings, path_selector(files)
