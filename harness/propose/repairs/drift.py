"""Proposals from the audit: declare what is enforced, and repair what is declared."""

import re
import shlex

from harness.audit.declare import constraint_for
from harness.audit.model import FoundCheck, Verdict
from harness.audit.run import assessor_for
from harness.errors import Place
from harness.propose.context import ProposalContext
from harness.propose.examples.fragments import completed, with_python_imports
from harness.propose.proposal import Backtest, NotProposed, Proposal, Source, proposal_id
from harness.propose.repairs.ruff_config import ruff_codes
from harness.propose.repairs.search import MAX_EDITS, Repair, find_repair
from harness.propose.rules.backtest import Tested
from harness.propose.rules.linters.base import find_program
from harness.propose.rules.linters.ruff import Ruff
from harness.records.constraint_writer import constraint_path
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.repo.process import run_shell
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
    repaired = find_repair(context.tree, old)
    if repaired.verdict.drifted and len(repaired.closed) == MAX_EDITS:
        raise NotProposed(f"it takes more than {MAX_EDITS} edits. {repaired.verdict.fix}")
    if repaired.verdict.status != "enforced":
        raise NotProposed(f"it takes a person's judgement. {repaired.verdict.fix}".strip())
    note, changes, backtest = "", dict(repaired.changes), None
    if counted := repaired.verdict.tools == ("ruff-check",) and old.rules:
        new, settled, backtest = _counted_by_ruff(context, old, repaired)
        if new != old and old.from_markdown:
            raise NotProposed(f"today's tree has {backtest.today:,} violations.")
        changes = {**settled, **(context.declaring(new) if new != old else {})}
    # A call that CI starts to heed brings its other rules along.
    if not counted or any(gap.cause != "rule-off" for gap in repaired.closed):
        whole, note = _run_tool(context, old, repaired._replace(changes=changes))
        backtest = backtest or whole
    whys = dict.fromkeys(gap.why for gap in repaired.closed)
    effect = f"With this change, a violation fails a pull request.{note}"
    return Proposal(
        proposal_id("repair", old.id),
        "repair",
        f"Enforce {old.id} again",
        old.rule,
        " ".join([f"It is declared, but {verdict.status}.", *whys, effect]),
        tuple(Source(*each) for each in verdict.evidence),
        changes,
        old.id,
        backtest,
    )


def _counted_by_ruff(context: ProposalContext, constraint: Constraint, repaired: Repair) -> Tested:
    ruff, codes = Ruff(context, ""), ruff_codes(constraint.rules)
    examples = [completed(text, "python") or text for text in (*constraint.bad, *constraint.good)]
    files = {f"example_{n}.py": with_python_imports(f"{text}\n") for n, text in enumerate(examples)}
    with context.scratch.applied(files) as root:
        found = ruff.selected(root, codes, "--isolated", "--preview", *files) if files else []
    fired = [any(finding.file == name and finding.rule for finding in found) for name in files]
    if not all(fired[: len(constraint.bad)]) or any(fired[len(constraint.bad) :]):
        raise NotProposed(f"{', '.join(codes)} does not separate the constraint's examples.")
    with context.scratch.applied(repaired.changes) as root:
        found = ruff.guarded(constraint, repaired.changes, ruff.selected(root, codes))
    return ruff.settle(constraint, repaired.changes, found, f"ruff {', '.join(codes)}")


def _run_tool(
    context: ProposalContext, constraint: Constraint, repaired: Repair
) -> tuple[Backtest | None, str]:
    """A rule is never switched on untried. A call that CI makes already need only stop hiding."""
    cells = assessor_for(Overlay(context.tree, repaired.changes)).assess(constraint).cells
    command = next(cell.way.route.command for cell in cells.values() if cell.way)
    calling = {place.file for place in command.chain}
    switches_on = any(
        gap.cause in ("rule-off", "paths-uncovered", "not-run")
        or (gap.cause == "cannot-fail" and gap.place.file not in calling)
        for gap in repaired.closed
    )
    program = find_program(context.tree.root, command.argv[0]) if command.kind == "tool" else None
    if not program or not known("".join(command.argv) + command.cwd):
        if switches_on:
            missing = command.kind == "tool" and not program
            cause = "is not installed" if missing else "cannot be run here"
            raise NotProposed(f"not backtested: {command.argv[0]} {cause}.", undecided=True)
        note = " It was not run here: this pull request's own checks show if today's code passes."
        return None, note
    line = shlex.join([program, *command.argv[1:]])
    with context.scratch.applied(repaired.changes) as root:
        code, output = run_shell(line, root / command.cwd, context.settings.command_timeout, {})
    if code == 0:
        return Backtest(shlex.join(command.argv), 0, 0, 0), ""
    said = re.sub(r"\s+", " ", output.strip().rpartition("\n")[2])[:160]
    if switches_on or code is None:
        reason = f"{command.argv[0]} fails on today's tree: {said}"
        raise NotProposed(reason, undecided=code is None)
    return None, f" It fails here today, so that must be fixed too: {said}"
