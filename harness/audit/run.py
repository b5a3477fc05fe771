"""Audit one tree."""

from collections.abc import Sequence

from harness.audit.assessment import Assessor
from harness.audit.inventory import missing_roles, scripts_found, tools_found
from harness.audit.model import Audit, Verdict
from harness.audit.other_steps import other_steps
from harness.audit.verdicts import verdict_of
from harness.records.constraint_files import load_constraints
from harness.records.constraints import Constraint
from harness.records.harness_md import overlooked_entries
from harness.repo.branches import default_branch_of
from harness.repo.tree import Tree
from harness.tools.spec_registry import specs
from harness.trace.ci import Trace


def audit(
    tree: Tree,
    constraints: Sequence[Constraint] | None = None,
    *,
    required: frozenset[str] | None = None,
) -> Audit:
    """`required` names the required status checks; None when they cannot be read."""
    if constraints is None:
        constraints = load_constraints(tree)
    return audit_with(assessor_for(tree, required), constraints)


def assessor_for(tree: Tree, required: frozenset[str] | None = None) -> Assessor:
    key = (assessor_for, required)
    if key not in tree.memo:
        tree.memo[key] = Assessor(Trace(tree, default_branch_of(tree), required))
    assessor: Assessor = tree.memo[key]
    return assessor


def audit_with(assessor: Assessor, constraints: Sequence[Constraint]) -> Audit:
    trace = assessor.trace
    specs(trace.tree).valid()
    verdicts = []
    declared: set[str] = set()
    for constraint in constraints:
        if constraint.enforcement == "unverified":
            verdicts.append(Verdict(constraint, "unverified"))
            continue
        assessment = assessor.assess(constraint)
        verdicts.append(verdict_of(constraint, assessment, trace))
        declared |= {
            name for spot in assessment.cells for name in (spot.want.name, spot.want.within)
        }
    scripts = list(scripts_found(trace, declared))
    problems = [*overlooked_entries(trace.tree), *trace.problems]
    checks = tools_found(trace, declared)
    steps, missing = other_steps(trace, scripts), missing_roles(trace.tree, checks)
    return Audit(verdicts, checks, scripts, problems, steps=steps, missing=missing)
