"""Agent constraints that no model judged. The audit reads files, so it cannot see that."""

from collections.abc import Mapping

from harness.agent.access import faulty_setup, no_key
from harness.audit.model import Audit, Verdict
from harness.check.model import CheckResult, Skipped


def agent_faults(check: CheckResult) -> list[Skipped]:
    """The skips that somebody must hear of: a model is set up, and it gave no verdict.

    Having no key at all is a choice, or a fork's lot, and would be on every pull request.
    """
    reasons = [run.reason for run in check.runs if run.status != "done"]
    reasons += [faulty_setup() or ""] if check.skipped else []
    return [skip for skip in check.skipped if any(why and why in skip.reason for why in reasons)]


def judged_by_agent(audit: Audit) -> list[str]:
    """The constraints that are enforced only if a model answers."""
    return [
        verdict.constraint.id
        for verdict in audit.verdicts
        if verdict.constraint.enforcement == "agent" and verdict.status == "enforced"
    ]


def discounted(
    audit: Audit, reasons: Mapping[str, str], fix: str = "", *, refused: bool = False
) -> Audit:
    """The audit, less the agent constraints that have a reason here, by id.

    They become `unknown`. If the API `refused`, no later run will do better: `unenforced`.
    """
    names = reasons.keys() & judged_by_agent(audit)

    def lowered(verdict: Verdict) -> Verdict:
        why = f"An agent judges it, but {reasons[verdict.constraint.id].rstrip('.')}."
        verdict = verdict._replace(status="unknown", why=why, fix=fix, assumptions=())
        return verdict._replace(status="unenforced", cause="cannot-fail") if refused else verdict

    return audit._replace(
        verdicts=[lowered(v) if v.constraint.id in names else v for v in audit.verdicts]
    )


def as_checked(audit: Audit, check: CheckResult) -> Audit:
    """The audit, as far as this run's checks bear it out."""
    missing = no_key() if judged_by_agent(audit) else None
    reasons = dict.fromkeys(judged_by_agent(audit), missing) if missing else {}
    return discounted(
        audit, reasons | {skip.id: bare_reason(skip.reason) for skip in agent_faults(check)}
    )


def bare_reason(reason: str) -> str:
    """For a place that already says "not evaluated"."""
    return reason.removeprefix("not evaluated: ")
