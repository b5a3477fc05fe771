"""Read constraints from `constraints/*.yaml` and from a plugin-format HARNESS.md."""

import posixpath
import re

from harness.errors import InvalidInput, Place, Unreadable, suggest
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields, fold
from harness.records.check_fields import read_check
from harness.records.constraints import LEVELS, SCOPES, Constraint
from harness.records.harness_md import Entry, harness_file, read_entries, slug
from harness.repo.tree import Tree
from harness.text.regex import lazy

FOLDER = "constraints"
KEYS = (
    *("id", "rule", "why", "enforcement", "scope", "paths"),
    *("tool", "rules", "check", "prompt", "examples"),
)
EXAMPLE_KEYS = ("bad", "good")
_LEVEL = lazy(rf"(?<![a-z-])({'|'.join(LEVELS)})(?![a-z])")
_SCOPE_WORDS = {"pull-request": "pr", "pull-requests": "pr", "prs": "pr", "pre-commit": "commit"}


def load_constraints(tree: Tree) -> list[Constraint]:
    """Every declared constraint. Raises InvalidInput with all the faults in all the files."""
    constraints, faults = read_constraints(tree)
    if faults:
        raise InvalidInput(faults)
    return constraints


def read_constraints(tree: Tree) -> tuple[list[Constraint], list[Unreadable]]:
    """The valid constraints and the faults, for a past commit, which nobody can repair."""
    faults: list[Unreadable] = []
    files = [_from_file(tree, path, faults) for path in yaml_files(tree, FOLDER)]
    declared = _unique([constraint for constraint in files if constraint], faults)
    # A YAML file wins over an entry with the same id.
    entries = _unique(_from_markdown(tree, faults), faults)
    declared |= {key: entry for key, entry in entries.items() if key not in declared}
    return list(declared.values()), sorted(faults, key=lambda fault: fault.place)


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


def yaml_files(tree: Tree, folder: str) -> list[str]:
    """The YAML files directly in a folder, without editors' hidden copies."""
    return [
        path
        for path in tree.under(folder)
        if re.fullmatch(r"[^./][^/]*\.ya?ml", path[len(folder) + 1 :], re.IGNORECASE)
    ]


def _unique(constraints: list[Constraint], faults: list[Unreadable]) -> dict[str, Constraint]:
    by_id: dict[str, Constraint] = {}
    for constraint in constraints:
        first = by_id.setdefault(constraint.id.lower(), constraint)
        if first is not constraint:
            cause = f"the id '{constraint.id}' is already used at {first.place_of('id')}."
            faults.append(Unreadable(constraint.place_of("id"), f"{cause} Rename one."))
    return by_id


def _from_file(tree: Tree, path: str, faults: list[Unreadable]) -> Constraint | None:
    try:
        text = tree.read(path)
        if text is None:
            raise Unreadable(Place(path), "it is a link to a file that is not in the repository")
        return parse_constraint(path, text)
    except Unreadable as error:
        faults.append(error)
    except InvalidInput as error:
        faults += error.faults
    return None


def _from_yaml(document: YamlDocument, faults: list[Unreadable]) -> Constraint:
    fields = Fields(document, KEYS, faults)
    fields.require("rule", "Say in a sentence what must hold.")
    fields.require("enforcement", f"Use: {', '.join(LEVELS)}.")
    examples = fields.mapping("examples", EXAMPLE_KEYS)
    bad, good = (
        tuple(text for _, text in examples.items(key)) if examples else () for key in EXAMPLE_KEYS
    )
    name = posixpath.basename(document.path).rpartition(".")[0]
    constraint = Constraint(
        id=" ".join(fields.text("id").split()) or name,
        rule=fields.text("rule").strip(),
        enforcement=fields.choice("enforcement", LEVELS),
        place=Place(document.path),
        why=fields.text("why").strip(),
        scope=fields.choices("scope", SCOPES) or ("pr",),
        paths=_paths(fields),
        tool=fields.text("tool").strip(),
        rules=fields.texts("rules", r"[,\s]+"),
        check=read_check(fields),
        prompt=fields.text("prompt").strip(),
        bad=bad,
        good=good,
        lines=fields.lines(),
    )
    _check_means(fields, constraint.enforcement)
    return constraint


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
    items = [(at, text.strip()) for at, text in fields.items("paths", r"\n|,\s+(?![^{]*\})")]
    for index, pattern in items:
        if ".." in pattern.removeprefix("!").split("/"):
            fields.fault("paths", f"'{pattern}' has '..'. Write paths from the root.", index)
        elif re.search(r"\\(\w|\*\*|\*\.)", pattern):
            fields.fault("paths", f"'{pattern}' has a backslash. Separate folders with /.", index)
    if items and all(pattern.startswith(("!", "#")) for _, pattern in items):
        fields.fault("paths", "'paths' only excludes, so it covers no file. Put \"**\" first.")
    return tuple(pattern for _, pattern in items)


def _from_markdown(tree: Tree, faults: list[Unreadable]) -> list[Constraint]:
    if (path := harness_file(tree)) is None:
        return []
    try:
        entries = read_entries(tree.read(path) or "", "Constraints")
    except Unreadable as error:
        faults.append(error)
        return []
    return [
        Constraint(
            id=slug(entry.name) or f"line-{entry.line}",
            rule=entry.fields.get("rule") or entry.name,
            enforcement=entry_level(path, entry, faults),
            place=Place(path, entry.line),
            why=entry.fields.get("why", ""),
            scope=_scopes(entry.fields.get("scope", "")),
            tool=entry.fields.get("tool", ""),
            lines=entry.lines,
        )
        for entry in entries
        if "rule" in entry.fields or "enforcement" in entry.fields
    ]


def entry_level(path: str, entry: Entry, faults: list[Unreadable]) -> str:
    """The first level that an entry names. Other words, such as `manual`, claim nothing."""
    written = entry.fields.get("enforcement", "").lower()
    if level := _LEVEL.search(written):
        return level[1]
    word = slug(written).partition("-")[0]
    if hint := suggest(word, [level for level in LEVELS if level[0] == word[:1]]):
        place = Place(path, entry.lines["enforcement"])
        faults.append(Unreadable(place, f"'Enforcement' cannot be '{word}'.{hint}"))
    return "unverified"


def _scopes(written: str) -> tuple[str, ...]:
    bare = re.sub(r"\(.*?\)|\s[-\u2013\u2014]+\s.*|[`*.]", "", written.lower(), flags=re.DOTALL)
    words = filter(None, map(fold, re.split(r"[+,/&|;\n]|\b(?:and|or)\b", bare)))
    return tuple(dict.fromkeys(_SCOPE_WORDS.get(word, word) for word in words)) or ("pr",)
