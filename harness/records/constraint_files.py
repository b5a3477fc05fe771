"""Read constraints from `constraints/*.yaml` and from a plugin-format HARNESS.md."""

import re

from harness.errors import InvalidInput, Place, Unreadable
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields, fold
from harness.records.check_fields import read_check
from harness.records.constraints import LEVELS, SCOPES, TOOL_CALL, Constraint, Origin, usual_scope
from harness.records.declarations import entry_level, entry_tool, file_id, read_declared
from harness.records.harness_md import Entry
from harness.repo.tree import Tree

FOLDER = "constraints"
KEYS = (
    *("id", "rule", "why", "enforcement", "scope", "paths"),
    *("tool", "rules", "check", "prompt", "examples"),
    *("learned_from", "written_in", "old_violations"),
)
EXAMPLE_KEYS = ("bad", "good")
_SCOPE_WORDS = {"pull-request": "pr", "pull-requests": "pr", "prs": "pr", "pre-commit": "commit"}


def load_constraints(tree: Tree) -> list[Constraint]:
    """Every declared constraint. Raises InvalidInput with all the faults in all the files."""
    constraints, faults = read_constraints(tree)
    if faults:
        raise InvalidInput(faults)
    return constraints


def read_constraints(tree: Tree) -> tuple[list[Constraint], list[Unreadable]]:
    """The valid constraints and the faults, for a past commit, which nobody can repair."""
    return read_declared(tree, FOLDER, _from_yaml, "Constraints", _from_entry)


def parse_constraint(path: str, text: str) -> Constraint:
    """The constraint that a file with this text would declare. Raises InvalidInput."""
    faults: list[Unreadable] = []
    try:
        constraint = _from_yaml(YamlDocument(path, text), faults)
    except Unreadable as error:
        faults.append(error)
    if faults:
        raise InvalidInput(sorted(faults, key=lambda fault: fault.place))
    return constraint


def _from_yaml(document: YamlDocument, faults: list[Unreadable]) -> Constraint:
    fields = Fields(document, KEYS, faults)
    fields.require("rule", "Say in a sentence what must hold.")
    fields.require("enforcement", f"Use: {', '.join(LEVELS)}.")
    examples = fields.mapping("examples", EXAMPLE_KEYS)
    bad, good = (
        tuple(text for _, text in examples.items(key)) if examples else () for key in EXAMPLE_KEYS
    )
    check = read_check(fields)
    constraint = Constraint(
        id=file_id(fields),
        rule=fields.text("rule").strip(),
        enforcement=fields.choice("enforcement", LEVELS),
        place=Place(document.path),
        why=fields.text("why").strip(),
        scope=fields.choices("scope", (*SCOPES, TOOL_CALL)) or (usual_scope(check),),
        paths=_paths(fields),
        tool=fields.command("tool"),
        rules=fields.texts("rules", r"[,\s]+"),
        check=check,
        prompt=fields.text("prompt").strip(),
        bad=bad,
        good=good,
        learned_from=fields.texts("learned_from"),
        written_in=_origin(fields),
        old_violations=int(fields.number("old_violations", 0, 10**9, whole=True) or 0),
        lines=fields.lines(),
    )
    _check_means(fields, constraint.enforcement)
    if "also_change" in constraint.check:
        fields.require("paths", "Name the paths whose change calls for those in 'also_change'.")
    if "files" in check:
        fields.require("paths", "Name the files that 'files' is about.")
    _check_scope(fields, constraint)
    return constraint


def _origin(constraint: Fields) -> Origin | None:
    if not (fields := constraint.mapping("written_in", Origin._fields)) or not fields.is_mapping:
        return None
    fields.require("file", "Name the file that states the rule.")
    fields.require("text", "Quote the sentence that states the rule.")
    line = int(fields.number("line", 1, 10**9, whole=True) or 1)
    return Origin(fields.code("file").strip(), line, fields.text("text").strip())


def _check_scope(fields: Fields, constraint: Constraint) -> None:
    if "shell" in constraint.check:
        if constraint.scope != (TOOL_CALL,):
            cause = f"a 'shell' check judges an agent's commands, so its scope is {TOOL_CALL}."
            fields.fault("scope", cause)
    elif TOOL_CALL in constraint.scope and constraint.check.get("files") != "frozen":
        fields.fault("scope", f"the scope {TOOL_CALL} goes only with 'shell' or 'files: frozen'.")


def _check_means(fields: Fields, enforcement: str) -> None:
    """A demoted constraint may keep its tool or check, so only contradictions are faults."""
    tool, check = fields.has("tool"), fields.has("check")
    if tool and check:
        cause = "'tool' and 'check' cannot stand together."
        fields.fault("check", f"{cause} Keep 'tool' if your CI runs it, 'check' if harness does.")
    elif check and fields.has("rules"):
        fields.fault("rules", "'rules' names a tool's rules, so it does not go with 'check'.")
    elif enforcement == "deterministic" and not (tool or check or fields.misspelt):
        cause = "a deterministic constraint needs a 'tool' or a 'check'."
        fields.fault("enforcement", f"{cause} Until it has one, declare it unverified.")


def _paths(fields: Fields) -> tuple[str, ...]:
    items = fields.paths("paths")
    for index, pattern in items:
        if ".." in pattern.removeprefix("!").split("/"):
            fields.fault("paths", f"'{pattern}' has '..'. Write paths from the root.", index)
        elif re.search(r"\\(\w|\*\*|\*\.)", pattern):
            fields.fault("paths", f"'{pattern}' has a backslash. Separate folders with /.", index)
    if items and all(pattern.startswith(("!", "#")) for _, pattern in items):
        fields.fault("paths", "'paths' only excludes, so it covers no file. Put \"**\" first.")
    return tuple(pattern for _, pattern in items)


def _from_entry(path: str, entry: Entry, faults: list[Unreadable]) -> Constraint:
    return Constraint(
        id=entry.id,
        rule=entry.fields.get("rule") or entry.name,
        enforcement=entry_level(path, entry, faults),
        place=Place(path, entry.line),
        why=entry.fields.get("why", ""),
        scope=_scopes(entry.fields.get("scope", "")),
        tool=entry_tool(entry),
        lines=entry.lines,
    )


def _scopes(written: str) -> tuple[str, ...]:
    bare = re.sub(r"\(.*?\)|\s[-\u2013\u2014]+\s.*|[`*.]", "", written.lower(), flags=re.DOTALL)
    words = filter(None, map(fold, re.split(r"[+,/&|;\n]|\b(?:and|or)\b", bare)))
    return tuple(dict.fromkeys(_SCOPE_WORDS.get(word, word) for word in words)) or ("pr",)
