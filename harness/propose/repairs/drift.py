"""Proposals from the audit: declare what is enforced, and repair what is declared."""

import re
import shlex

from harness.audit.declare import constraint_for
from harness.audit.model import FoundCheck, Verdict
from harness.audit.run import assessor_for
from harness.check.process import run_shell
from harness.errors import Place
from harness.propose.changes import Edited
from harness.propose.context import ProposalContext
from harness.propose.proposal import Backtest, NotProposed, Proposal, Source, proposal_id
from harness.propose.repairs.search import Mended, mend, ruff_codes
from harness.propose.rules.backtest import Tested, settle_ruff
from harness.propose.rules.ruff_search import Ruff, as_python, find_program
from harness.records.constraint_writer import constraint_path
from harness.records.constraints import Constraint
from harness.trace.replay import known


def declaration(context: ProposalContext, found: FoundCheck) -> Proposal:
    if not (new := constraint_for(context.tree, found)):
        raise NotProposed("no constraint would describe exactly what it checks.")
    if any(constraint.id.lower() == new.id for constraint in context.constraints):
        name = f"{new.id}-passes"
        new = new._replace(id=name, place=Place(constraint_path(name)))
    return Proposal(
        proposal_id("declare", found.tool),
        "declare",
        f"Declare {found.tool}, which CI enforces",
        new.rule,
        "CI fails a pull request on this, but no constraint says so. "
        "Once it is declared, a change that turns it off fails too.",
        tuple(Source(*each) for each in found.evidence),
        context.declaring(new),
        found.tool,
    )


def repair(context: ProposalContext, verdict: Verdict) -> Proposal:
    old = verdict.constraint
    mended = mend(context.tree, old)
    if mended.verdict.status != "enforced":
        raise NotProposed(f"it takes a person's judgement. {mended.verdict.fix}".strip())
    note, changes, backtest = "", dict(mended.changes), None
    if counted := mended.verdict.tools == ("ruff-check",) and old.rules:
        new, settled, backtest = _counted_by_ruff(context, old, mended)
        if new != old and old.from_markdown:
            raise NotProposed(f"today's tree has {backtest.today:,} violations.")
        changes = {**settled, **(context.declaring(new) if new != old else {})}
    # A call that CI starts to heed brings its other rules along.
    if not counted or any(gap.cause != "rule-off" for gap in mended.closed):
        whole, note = _run_tool(context, old, mended._replace(changes=changes))
        backtest = backtest or whole
    return Proposal(
        proposal_id("repair", old.id),
        "repair",
        f"Enforce {old.id} again",
        old.rule,
        " ".join(
            [
                f"It is declared, but {verdict.status}.",
                *dict.fromkeys(gap.why for gap in mended.closed),
                f"With this change, a violation fails a pull request.{note}",
            ]
        ),
        tuple(Source(*each) for each in verdict.evidence),
        changes,
        old.id,
        backtest,
    )


def _counted_by_ruff(context: ProposalContext, constraint: Constraint, mended: Mended) -> Tested:
    ruff, codes = Ruff(context.tree.root), ruff_codes(constraint.rules)
    examples = [as_python(text) or text for text in (*constraint.bad, *constraint.good)]
    fired = ruff.fired(examples, ",".join(codes)) if examples else []
    if not all(fired[: len(constraint.bad)]) or any(fired[len(constraint.bad) :]):
        raise NotProposed(f"{', '.join(codes)} does not separate the constraint's examples.")
    return settle_ruff(context, ruff, constraint, mended.changes, f"ruff {', '.join(codes)}")


def _run_tool(
    context: ProposalContext, constraint: Constraint, mended: Mended
) -> tuple[Backtest | None, str]:
    """A rule is never switched on untried. A call that CI makes already need only stop hiding."""
    cells = assessor_for(Edited(context.tree, mended.changes)).assess(constraint).cells
    met = next(cell.way.route.met for cell in cells.values() if cell.way)
    calling = {place.file for place in met.chain}
    switches_on = any(
        gap.cause in ("rule-off", "paths-uncovered", "not-run")
        or (gap.cause == "cannot-fail" and gap.place.file not in calling)
        for gap in mended.closed
    )
    program = find_program(context.tree.root, met.argv[0]) if met.kind == "tool" else None
    if not program or not known("".join(met.argv) + met.cwd):
        if switches_on:
            missing = met.kind == "tool" and not program
            cause = "is not installed" if missing else "cannot be run here"
            raise NotProposed(f"not backtested: {met.argv[0]} {cause}.", undecided=True)
        return (
            None,
            " It was not run here: this pull request's own checks show if today's code passes.",
        )
    command = shlex.join([program, *met.argv[1:]])
    with context.bench.applied(mended.changes) as root:
        code, output = run_shell(command, root / met.cwd, context.settings.command_timeout, {})
    if code == 0:
        return Backtest(shlex.join(met.argv), 0, 0, 0), ""
    said = re.sub(r"\s+", " ", output.strip().rpartition("\n")[2])[:160]
    if switches_on or code is None:
        raise NotProposed(f"{met.argv[0]} fails on today's tree: {said}", undecided=code is None)
    return None, f" It fails here today, so that must be fixed too: {said}"
