"""`harness: allow <id>` comments that no longer excuse anything."""

import re
from collections.abc import Iterator

from harness.errors import Place, suggest
from harness.gc.files import CODE_SUFFIXES, FOREIGN, text_of
from harness.gc.model import GcFinding, SweepContext
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.repo.tree import Tree
from harness.text.ids import composed, id_key

_WAIVER = re.compile(r"harness:\s*allow\s+([\w.-]+(?:\s*,\s*[\w.-]+)*)\s+(?:--|\u2013|\u2014)")
# The line up to a waiver: whole strings, and then a comment. In a string it is only quoted.
_IN_A_COMMENT = re.compile(r"""(?:[^"'`]|"[^"]*"|'[^']*')*(?:#|//|/\*|--|;)\s*""")


def dead_waivers(context: SweepContext) -> Iterator[GcFinding]:
    """Only a built-in check can be asked. A command or an agent is not run for this."""
    tree = context.tree
    constraints, faults = read_constraints(tree)
    declared = {id_key(constraint.id): constraint for constraint in constraints}
    if faults or not (written := list(_waivers(tree))):
        return
    named = {name for name, _ in written}
    asked = [c for name, c in declared.items() if name in named and _is_built_in(c)]
    from harness.check.run import check_tree

    result = check_tree(tree, None, None, asked, context.settings)
    answered = {id_key(c.id) for c in asked} - {id_key(skip.id) for skip in result.skipped}
    used = {(id_key(waiver.id), waiver.place) for waiver in result.waivers}
    for name, place in written:
        if name in answered and (name, place) not in used:
            message = f"This waiver waives nothing: '{name}' finds no violation here."
        elif name not in declared:
            message = (
                f"This waiver names '{name}', which is no constraint.{suggest(name, declared)}"
            )
        else:
            continue
        yield GcFinding(*place, message, f"{name} {tree.line(place)}")


def _is_built_in(constraint: Constraint) -> bool:
    check = constraint.check
    scans = bool(check) and check.keys().isdisjoint({"command", "also_change", "files"})
    return constraint.enforcement == "deterministic" and scans


def _waivers(tree: Tree) -> Iterator[tuple[str, Place]]:
    for path in tree.files:
        if not path.endswith((*CODE_SUFFIXES, ".yml", ".yaml", ".toml")) or FOREIGN.search(path):
            continue
        text = "" if path.startswith("constraints/") else composed(text_of(tree, path))
        for match in _WAIVER.finditer(text):
            before = text[: match.start()]
            quoted = before.count('"""') % 2 or before.count("'''") % 2
            if not quoted and _IN_A_COMMENT.fullmatch(before.rpartition("\n")[2][-300:]):
                place = Place(path, before.count("\n") + 1)
                yield from ((id_key(name.strip()), place) for name in match[1].split(","))
