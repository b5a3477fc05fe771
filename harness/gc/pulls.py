"""On a pull request: only the references that it makes stale."""

import re

from harness.audit.changes import Change
from harness.errors import HarnessError
from harness.gc.definitions import DEFINITION, TASK_FILES
from harness.repo.compared import Compared
from harness.repo.diff import FileChange
from harness.repo.tree import Tree


def made_stale(compared: Compared) -> list[Change]:
    """As warnings. They never decide a verdict, so a faulty rule is left for `harness gc`."""
    if any(_takes_away(change, compared) for change in compared.diff):
        return _reported(compared.head, compared.base.commit)
    return []


def _takes_away(change: FileChange, compared: Compared) -> bool:
    """Whether a file, a heading, a task or a definition may be gone. To read each page is slow."""
    if not (path := change.old):
        return False
    if change.new != path or path.endswith(".md"):
        return True
    if not (removed := change.removed_lines):
        return False
    if re.fullmatch("|".join(f"(?:{n})" for n in TASK_FILES.values()), path.rpartition("/")[2]):
        return True
    before, after = compared.base.text(path).split("\n"), compared.head.text(path)
    found = (DEFINITION.match("".join(before[line - 1 : line])) for line in removed)
    names = {match[match.lastindex or 0] for match in found if match}
    return bool(names) and not names <= set(re.findall(r"\w+", after))


def _reported(tree: Tree, base: str) -> list[Change]:
    from harness.formats.globs import path_selector
    from harness.gc.dismissals import load_dismissals
    from harness.gc.rules.references import as_finding, stale_references
    from harness.records.gc_rules import builtin_rules, load_gc_rules
    from harness.repo.history import History

    try:
        declared, dismissed = load_gc_rules(tree) or builtin_rules(), load_dismissals(tree)
        rules = [
            rule
            for rule in declared
            if rule.builtin == "stale-references" and rule.enforcement == "deterministic"
        ]
        stale = stale_references(History(tree, since=base)) if rules else ()
        found = dict.fromkeys(as_finding(each) for each in stale if each.step)
    except HarnessError:
        return []
    reported = (
        each.reported(rule.id)
        for rule in rules
        for each in found
        if not rule.paths or path_selector(rule.paths)(each.file)
    )
    return [Change("warning", f.id, f.message, f.place) for f in reported if f.key not in dismissed]
