"""The changes to files that declare written rules' checks, and proposals for them."""

from collections.abc import Sequence

from harness.propose.changes import exact_text
from harness.propose.context import with_harness_md
from harness.propose.proposal import Changes
from harness.propose.written.model import Ready
from harness.records.constraint_writer import render_constraint
from harness.records.constraints import TOOL_CALL
from harness.repo.tree import Tree
from harness.setup.claude_hooks import BEFORE_TOOLS, CLAUDE_SETTINGS, with_hook


def declaring(tree: Tree, ready: Sequence[Ready]) -> Changes:
    """With the hook, if a check needs it. Raises Unreadable."""
    changes = {new.place.file: render_constraint(new) for new, _ in ready}
    if any(TOOL_CALL in each.constraint.scope for each in ready):
        before = exact_text(tree, CLAUDE_SETTINGS)
        if (after := with_hook(before, BEFORE_TOOLS)) != before:
            changes[CLAUDE_SETTINGS] = after
    return with_harness_md(tree, changes)
