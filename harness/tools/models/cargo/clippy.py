"""The level of a clippy lint: from Cargo.toml, then flags, then the crate's own attributes."""

import re
from typing import NamedTuple

from harness.errors import Place
from harness.formats.documents import as_dict, as_strings, read_toml
from harness.formats.remedy import AddFlag, Fix, RemoveText
from harness.repo.scans import of_file
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED, FAILS, Answer, Call, prints, rule_off, unknown
from harness.tools.models.cargo.workspace import manifest, module_files, workspace
from harness.tools.paths import find_up, folder_of, line_at
from harness.tools.settings import section_of

_FLAG = lazy(r"(?<!\S)(?:-([ADFW])\s*|--(allow|deny|forbid|warn)[=\s]+)([\w:-]+)")
_ATTRIBUTE = lazy(r"^#!\[(allow|deny|forbid|warn)\(([^\]]*)\)\]", re.MULTILINE)
_CAP = "--cap-lints"
_CAPPED = lazy(rf"{_CAP}[= ](allow|warn)")
_LEVELS = {"a": "allow", "w": "warn", "d": "deny", "f": "deny"}
_ALL = ("all", "style", "complexity", "perf", "suspicious", "correctness")
_GROUPS = (*_ALL, "pedantic", "nursery")
_GROUPS_OFF = ("pedantic", "nursery", "restriction", "cargo")
# Lints that teams often require, and that are off until they are named.
_RESTRICTIONS = """
    dbg_macro expect_used indexing_slicing panic print_stderr print_stdout todo unimplemented
    undocumented_unsafe_blocks unreachable unwrap_used
"""


class Level(NamedTuple):
    lint: str  # without `clippy::`
    level: str
    place: Place | None
    undo: Fix = ""  # for one that no flag can override


def lint_name(text: str) -> str:
    return text.strip().removeprefix("clippy::").replace("-", "_")


def levels(call: Call, tree: Tree, flags: list[str], path: str) -> list[Level]:
    """Every setting that holds for a file, weakest first."""
    found = _from_manifest(tree, folder_of(path))
    text = " ".join([_rustflags(call, tree), *flags])
    for short, long, lint in _FLAG.findall(text):
        found = [*found, Level(lint_name(lint), _LEVELS[(short or long)[0].lower()], None)]
    for file in _enclosing(tree, path):
        found = found + _attributes(tree, file)
    return found + [Level(_CAP, "warn", None)] * bool(_CAPPED.search(text))


def _rustflags(call: Call, tree: Tree) -> str:
    if "RUSTFLAGS" in call.env:
        return call.env["RUSTFLAGS"]
    config = read_toml(tree, find_up(tree, call.cwd, (".cargo/config.toml",)) or "")
    return " ".join(as_strings(config.get("build", "rustflags"))) if config else ""


@per_tree
def _from_manifest(tree: Tree, folder: str) -> list[Level]:
    file = manifest(tree, folder)
    lints = section_of(file).sub("lints")
    if file and (lints.data.get("workspace") or file.get("package") is None):
        lints = section_of(workspace(tree, folder)).sub("workspace", "lints")
    found = []
    for lint in lints.sub("rust").settings() + lints.sub("clippy").settings():
        priority = as_dict(lint.raw).get("priority")
        if level := _LEVELS.get(str(as_dict(lint.raw).get("level", lint.raw))[:1]):
            entry = Level(lint_name(lint.name), level, lint.place())
            found.append((priority if isinstance(priority, int) else 0, entry))
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def _enclosing(tree: Tree, path: str) -> list[str]:
    """The crate root, the modules between, and the file itself."""
    files = [path]
    for folder in ancestors(folder_of(path)):
        if join(folder, "Cargo.toml") in tree or folder.endswith("src/bin"):
            break
        names = module_files(folder)
        if path not in names:
            files += [name for name in names if name in tree][:1]
    return files[::-1]


@of_file
def _attributes(text: str, path: str) -> list[Level]:
    found = []
    for match in _ATTRIBUTE.finditer(text) if "#![" in text else ():
        place, lints = line_at(path, text, match.start()), re.sub(r"//.*", "", match[2]).split(",")
        undo = "" if lints[1:] else RemoveText(place, match[0])
        found += [Level(lint_name(lint), _LEVELS[match[1][0]], place, undo) for lint in lints]
    return found


def lint_answer(found: list[Level], rule: str | None, call: Call) -> Answer:
    """What the rule does; without one, an ordinary lint, which is a warning by default."""
    if any(entry.lint == _CAP for entry in found):
        return prints(f"With `{_CAP}`, no lint is more than a warning.", f"Remove `{_CAP}`.")
    lint = lint_name(rule or "all")
    restriction = lint in _RESTRICTIONS.split()
    groups = ("restriction",) if restriction else () if lint in _GROUPS else _GROUPS
    last = next((entry for entry in reversed(found) if entry.lint in (lint, *groups)), None)
    deny = f"-- -D {'clippy::' + lint if rule else 'warnings'}"
    fix = AddFlag(deny, say=f"Pass `{deny}`.")
    if last is None and (restriction or lint in _GROUPS_OFF):
        return rule_off(f"`{lint}` is off until it is named.", fix)
    if lint not in _GROUPS and not (last and (last.lint == lint or restriction)):
        return unknown(f"The audit does not know the default level of `{lint}`.", fix)
    level, place = (last.level, last.place) if last else ("warn", None)
    if level == "allow" and rule:
        return rule_off(f"`{lint}` is allowed.", (last and last.undo) or fix, place)
    warnings = [entry.level for entry in found if entry.lint == "warnings"]
    denied = (warnings[-1] if warnings else call.env.get("CARGO_BUILD_WARNINGS")) == "deny"
    if level == "deny" or (level == "warn" and denied):
        return FAILS
    if rule is None and _denies_some_lint(found):
        return FAILS
    if last and level == "allow" and any(entry.level == "deny" for entry in found):
        return rule_off("`clippy::all` is allowed.", last.undo or fix, place)
    if COMPUTED in call.env.get("RUSTFLAGS", "") + "".join(call.args):
        return unknown("Clippy's flags are computed at run time.", fix)
    return prints("Clippy's findings are warnings, and nothing denies warnings.", fix, place)


def _denies_some_lint(found: list[Level]) -> bool:
    """The last setting of a lint holds, and `all` sets each of its groups."""
    final: dict[str, str] = {}
    for entry in found:
        final |= dict.fromkeys(_ALL if entry.lint == "all" else [entry.lint], entry.level)
    return any(level == "deny" and lint != "warnings" for lint, level in final.items())
