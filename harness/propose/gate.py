"""A proposal must pass what any pull request must: `audit --base` and `check --base`."""

from dataclasses import replace

from harness.audit.weakening import compare
from harness.check.run import run_checks
from harness.propose.context import ProposalContext, with_harness_md
from harness.propose.proposal import NotProposed, Proposal


def gated(context: ProposalContext, proposal: Proposal) -> Proposal:
    """The proposal as it is published, with HARNESS.md current. Raises NotProposed."""
    changes = with_harness_md(context.tree, proposal.changes)
    with context.scratch.applied(changes) as root:
        audit = compare(root, context.scratch.base)
        checked = run_checks(root, context.scratch.base)
    if context.session:
        context.session.warnings += checked.warnings
    weakenings = [change for change in audit.changes or () if change.level == "failure"]
    # Leaving old violations out of a rule's paths needs the same approval as any other loss.
    # So does a first check, if it holds in fewer places than the sentence did.
    narrowed = bool(
        proposal.backtest and (proposal.backtest.left_out or proposal.kind == "promotion")
    )
    reconsiders = proposal.kind == "reconsider"
    for change in weakenings:
        if change.id != proposal.subject or not (narrowed or reconsiders):
            raise NotProposed(f"it would weaken {change.id}: {change.message}")
    for verdict in () if reconsiders else audit.verdicts:
        constraint = verdict.constraint
        written = constraint.place.file in proposal.changes and not constraint.from_markdown
        repaired = proposal.kind == "repair" and constraint.id == proposal.subject
        if (written or repaired) and verdict.status not in ("enforced", "unverified"):
            raise NotProposed(f"{constraint.id} would be {verdict.status}. {verdict.why}")
    for finding in checked.findings:
        raise NotProposed(f"it would violate {finding.id} at {finding.place}.")
    for skip in checked.errors:
        raise NotProposed(f"{skip.id} could not be checked: {skip.reason}", undecided=True)
    return replace(proposal, changes=changes, weakens=bool(weakenings))
