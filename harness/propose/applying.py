"""Make one proposal in the work tree, so that a run that was killed can be finished."""

import json
from pathlib import Path

from harness.errors import HarnessError, Warn, suggest
from harness.propose.changes import exact_text
from harness.propose.proposal import Changes, digest
from harness.propose.run import propose
from harness.records.ledger import load_ledger
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree, WorkTree
from harness.repo.write import Changed, private_folder, replace_file, require_unchanged, write_files


def apply_proposal(root: Path, name: str, warn: Warn) -> list[str]:
    """The paths that it changed.

    Half a proposal is no longer proposed, so its changes are kept in a journal until all are made.
    """
    tree = WorkTree(root)
    journal = private_folder(root) / f".harness-apply-{digest(name)}.json"
    if resumed := journal.exists():
        before, after = json.loads(journal.read_bytes())
    else:
        after = dict(_changes(tree, name, warn))
        before = {path: _text(tree, path) for path in after}
        require_unchanged(tree, after)
        replace_file(journal.parent, journal.name, json.dumps([before, after]))
    left = {path: text for path, text in after.items() if _text(tree, path) != text}
    try:
        write_files(Overlay(tree, before), left)
    except Changed as error:
        journal.unlink(missing_ok=True)
        if resumed and (done := ", ".join(path for path in after if path not in left)):
            advice = f"A run that was stopped has changed {done}. Undo that, and run this again."
            raise Changed(f"{error} {advice}") from None
        raise
    journal.unlink(missing_ok=True)
    return list(after)


def _text(tree: Tree, path: str) -> str | None:
    return exact_text(tree, path) if tree.resolve(path) in tree else None


def _changes(tree: Tree, name: str, warn: Warn) -> Changes:
    result = propose(tree, load_ledger(tree.root))
    for warning in result.warnings:
        warn(warning)
    by_id = {proposal.id: proposal for proposal in result.proposals}
    if name not in by_id:
        reason = next((f": {each.reason}" for each in result.held if each.id == name), ".")
        raise HarnessError(f"'{name}' is not proposed{reason}{suggest(name, by_id)}")
    return by_id[name].changes
