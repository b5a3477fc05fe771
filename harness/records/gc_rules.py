"""Garbage collection rules, from `constraints/gc/*.yaml` and from a plugin-format HARNESS.md."""

import re
from typing import NamedTuple

from harness.errors import InvalidInput, Place, Unreadable
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields
from harness.records.constraints import LEVELS
from harness.records.declarations import entry_level, entry_tool, file_id, read_declared
from harness.records.harness_md import Entry
from harness.records.settings import read_settings
from harness.repo.tree import Tree
from harness.text.ids import slug

FOLDER = "constraints/gc"
MEANS = ("builtin", "command", "prompt")
KEYS = ("id", "checks", "frequency", "enforcement", "auto_fix", "paths", *MEANS)
# Days between runs. A manual rule runs only with --all.
FREQUENCIES = {"daily": 1, "weekly": 7, "monthly": 28, "quarterly": 91, "manual": None}
BUILTINS = {
    "stale-references": "Documents name only files, commands and symbols that exist.",
    "dead-config": "Each exclude, path filter and waiver still applies to something.",
    "suppression-growth": "Lint suppressions and skipped tests are not piling up.",
    "agent-file-health": "Agent instruction files are short, read, and free of repeats.",
    "harness-health": "HARNESS.md is current, scheduled runs go on, and rules get verified.",
}


class GcRule(NamedTuple):
    id: str
    checks: str
    frequency: str = "weekly"
    enforcement: str = "deterministic"
    auto_fix: bool = False
    builtin: str = ""
    command: str = ""  # from HARNESS.md, the Tool as written, which may be prose
    prompt: str = ""  # an agent rule without one goes by `checks`
    paths: tuple[str, ...] = ()  # only findings in these files count
    declared_at: Place | None = None

    @property
    def place(self) -> Place:
        """Where it is declared, or would be."""
        return self.declared_at or Place(gc_rule_path(self.id))

    def place_of(self, key: str) -> Place:
        return self.place

    @property
    def from_markdown(self) -> bool:
        return self.place.file.endswith(".md")


def gc_rule_path(name: str) -> str:
    return f"{FOLDER}/{name}.yaml"


def builtin_rules() -> list[GcRule]:
    """What runs where nothing is declared. None needs the network or runs repository code."""
    return [
        GcRule(name, checks, auto_fix=name == "stale-references", builtin=name)
        for name, checks in BUILTINS.items()
    ]


def load_gc_rules(tree: Tree) -> list[GcRule]:
    """Every declared rule, and the built-in ones if the settings keep them.

    Raises InvalidInput with all the faults in all the files.
    """
    rules, faults = read_declared(tree, FOLDER, _from_yaml, "Garbage Collection", _from_entry)
    if faults:
        raise InvalidInput(faults)
    if rules and read_settings(tree)[0].builtin_gc_rules:
        taken = {name for rule in rules for name in (rule.id, rule.builtin)}
        return [*(rule for rule in builtin_rules() if rule.id not in taken), *rules]
    return rules


def render_gc_rule(rule: GcRule) -> str:
    """The text of the file at `gc_rule_path(rule.id)`."""
    from harness.formats.yaml_writer import render_yaml

    values = rule._asdict()
    return render_yaml({k: values[k] for k in KEYS[1:] if values[k] or k == "auto_fix"})


def _from_yaml(document: YamlDocument, faults: list[Unreadable]) -> GcRule:
    fields = Fields(document, KEYS, faults)
    fields.require("checks", "Say in a sentence what the rule looks for.")
    implied = "agent" if fields.has("prompt") else "deterministic"
    rule = GcRule(
        id=file_id(fields),
        checks=fields.text("checks").strip(),
        frequency=fields.choice("frequency", FREQUENCIES) or "weekly",
        enforcement=fields.choice("enforcement", LEVELS) or implied,
        auto_fix=bool(fields.flag("auto_fix")),
        builtin=fields.choice("builtin", BUILTINS),
        command=fields.command("command"),
        prompt=fields.text("prompt").strip(),
        paths=tuple(pattern for _, pattern in fields.paths("paths")),
        declared_at=Place(document.path),
    )
    _check_means(fields, rule.enforcement)
    return rule


def _check_means(fields: Fields, enforcement: str) -> None:
    given = [key for key in MEANS if fields.has(key)]
    if len(given) > 1:
        fields.fault(given[1], f"'{given[0]}' and '{given[1]}' cannot stand together. Keep one.")
    elif enforcement == "agent" and given and given != ["prompt"]:
        fields.fault("enforcement", f"a '{given[0]}' rule is deterministic, not 'agent'.")
    elif enforcement == "deterministic" and given == ["prompt"]:
        fields.fault("enforcement", "an agent runs a 'prompt', so its enforcement is 'agent'.")
    elif enforcement == "deterministic" and not (given or fields.misspelt) and fields.is_mapping:
        cause = "the rule needs a 'builtin', a 'command' or a 'prompt'."
        fields.fault("enforcement", f"{cause} Until it has one, declare it unverified.")


def _from_entry(path: str, entry: Entry, faults: list[Unreadable]) -> GcRule:
    fields = entry.fields
    level, tool = entry_level(path, entry, faults), entry_tool(entry)
    frequency = re.search("|".join(FREQUENCIES), fields.get("frequency", "weekly").lower())
    builtin = slug(tool) if level == "deterministic" and slug(tool) in BUILTINS else ""
    return GcRule(
        id=entry.id,
        checks=fields.get("what it checks") or entry.name,
        frequency=frequency[0] if frequency else "manual",
        enforcement=level,
        auto_fix=bool(re.match(r"\W*(true|yes)\b", fields.get("auto-fix", ""), re.I)),
        builtin=builtin,
        command=tool if level == "deterministic" and not builtin else "",
        declared_at=Place(path, entry.line),
    )
