"""On a pull request: only the references that it makes stale."""

from harness.audit.changes import Change
from harness.errors import HarnessError
from harness.formats.globs import path_selector
from harness.gc.dismissals import load_dismissals
from harness.gc.rules.references import as_finding, stale_references
from harness.records.gc_rules import builtin_rules, load_gc_rules
from harness.repo.history import History
from harness.repo.tree import Tree


def made_stale(tree: Tree, base: str) -> list[Change]:
    """As warnings. They never decide a verdict, so a faulty rule is left for `harness gc`."""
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
