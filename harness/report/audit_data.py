"""An audit for programs: JSON and SARIF."""

from typing import Any

from harness.audit.changes import Change
from harness.audit.model import Audit, FoundCheck, OtherStep, Verdict
from harness.errors import Place
from harness.repo.fetched import origin
from harness.report.sarif import SarifResult, sarif


def audit_json(audit: Audit) -> dict[str, Any]:
    data = {
        "format": 1,
        "constraints": [_verdict(verdict) for verdict in audit.verdicts],
        "checks": [_check(check) for check in audit.checks],
        "scripts": [_check(script) for script in audit.scripts],
        "steps": [_step(step) for step in audit.steps],
        "missing": audit.missing,
        "problems": audit.problems,
    }
    if audit.changes is not None:
        data["changes"] = [_change(change) for change in audit.changes]
    return data


def _verdict(verdict: Verdict) -> dict[str, Any]:
    coverage = verdict.coverage
    data = {
        "id": verdict.constraint.id,
        "rule": verdict.constraint.rule,
        "enforcement": verdict.constraint.enforcement,
        "status": verdict.status,
        "cause": verdict.cause,
        "why": verdict.why or None,
        "evidence": [hop._asdict() for hop in verdict.evidence],
        "fix": verdict.fix or None,
        "coverage": coverage
        and {"covered": coverage.covered, "total": coverage.total, "missed": coverage.missed},
        "assumptions": verdict.assumptions,
        "required": verdict.required,
        "local": verdict.local,
    }
    return data | {"proof": verdict.proof._asdict()} if verdict.proof else data


def _check(check: FoundCheck) -> dict[str, Any]:
    return {
        "tool": check.tool,
        "status": check.status,
        "declared": check.declared,
        "why": check.why or None,
        "evidence": [hop._asdict() for hop in check.evidence],
    }


def _step(step: OtherStep) -> dict[str, Any]:
    hops = [hop._asdict() for hop in step.evidence]
    return step._asdict() | {"why": step.why or None, "evidence": hops}


def _change(change: Change) -> dict[str, Any]:
    return {
        "level": change.level,
        "id": change.id,
        **change.place._asdict(),
        "message": change.message,
        "edit": change.edit or None,
        "kind": change.kind or None,
        "affects": list(change.affects),
    }


def audit_sarif(audit: Audit) -> dict[str, Any]:
    """With a base, only what the change did; otherwise all drift, in both directions."""
    if audit.changes is not None:
        changed = (SarifResult(c.id, c.level, c.message, c.place) for c in audit.changes)
        return sarif(changed, audit.problems)
    results = [
        SarifResult(
            v.constraint.id,
            "error" if v.drifted else "warning",
            f"{v.constraint.id} is {v.status} ({v.cause}). {v.why} {v.fix}".strip(),
            _own(*(hop.place for hop in v.evidence), v.place),
            v.constraint.rule,
        )
        for v in audit.verdicts
        if v.place
    ]
    for check in audit.undeclared:
        message = f"{check.tool} can fail a pull request, and no constraint declares it."
        place = _own(*(hop.place for hop in check.evidence))
        results.append(SarifResult("undeclared-check", "note", message, place))
    return sarif(results, audit.problems)


def _own(*places: Place) -> Place:
    """The last that is in this repository: SARIF cannot point into a fetched one."""
    return next((place for place in reversed(places) if not origin(place.file)), places[0])
