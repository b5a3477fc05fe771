"""Turn ruff's rules on, or off for some files, in the config that governs a file."""

import posixpath
from collections.abc import Collection, Sequence

from harness.formats.documents import as_dict, as_strings
from harness.formats.edit.nodes import Keys
from harness.formats.edit.values import parsed, set_key
from harness.propose.changes import exact_text
from harness.repo.tree import Tree, ancestors
from harness.tools.models.ruff.rules import named
from harness.tools.settings import find_section


def ruff_codes(rules: Collection[str]) -> list[str]:
    """As ruff's config spells them: a constraint may give a rule's name."""
    found = ((rule, named(rule)) for rule in rules)
    return [members[0].code if len(members) == 1 else rule.upper() for rule, members in found]


def ruff_config(tree: Tree, file: str) -> str:
    """The config that governs a file, or the place for a first one."""
    names = (".ruff.toml", "ruff.toml", "pyproject.toml#tool.ruff")
    section = find_section(tree, ancestors(posixpath.dirname(file)), *names)
    if section.document:
        return section.document.path
    return "pyproject.toml" if "pyproject.toml" in tree else "ruff.toml"


def lint_table(path: str, text: str) -> Keys:
    table: Keys = ("tool", "ruff") if path.endswith("pyproject.toml") else ()
    top = as_dict(parsed(path, text).get(*table))
    # Before ruff 0.2, lint settings stood at the top. Beside a `lint` table they would be lost.
    is_old = "lint" not in top and top.keys() & {"select", "extend-select", "ignore"}
    return table if is_old else (*table, "lint")


def with_codes(tree: Tree, path: str, codes: Sequence[str], *keys: str) -> str:
    """The config with the codes in one of its lint lists: by default, the one that selects."""
    document = parsed(path, text := exact_text(tree, path))
    table = lint_table(path, text)
    # Without a list of the file's own, ruff's defaults must stay.
    present = [key for key in ("extend-select", "select") if key in as_dict(document.get(*table))]
    table += keys or ([*present, "extend-select"][0],)
    old = as_strings(document.get(*table))
    return set_key(path, text, table, old + [code for code in codes if code not in old])
