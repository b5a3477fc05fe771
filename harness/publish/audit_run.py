"""`harness audit --publish`: the job's summary, the agent's runs, and one issue for its doubts."""

from harness.audit.auditor import Opinions
from harness.audit.model import Audit
from harness.errors import Warn
from harness.publish.bot import Bot, Result, keep_issue
from harness.publish.ledger import record_runs
from harness.publish.pull_outputs import write_summary
from harness.report.audit_markdown import audit_markdown
from harness.report.opinions import opinions_markdown

_TITLE = "Some constraints seem not to be checked"
_ENDING = (
    "The audit cannot trace these constraints, so an agent read the workflows and scripts. "
    "Name each one's real `tool`, or declare it `unverified`. If the agent is wrong, close this "
    "issue: there will be no other about the same constraints."
)


def publish_audit(bot: Bot, audit: Audit, asked: Opinions, warn: Warn) -> Result:
    """Drift gets no issue: the badge shows it, and `propose` offers the repair."""
    record_runs(bot.root, "audit", asked.runs)
    write_summary(f"{audit_markdown(audit)}\n{opinions_markdown(asked)}", warn)
    doubts = [each for each in asked.opinions if each.opinion == "does-not-check"]
    if asked.not_evaluated and bot.offers("issue-audit", "open"):
        return Result("audit", "unchanged")  # writing it now would drop what was not looked at
    body = f"{opinions_markdown(Opinions(doubts))}\n{_ENDING}" if doubts else None
    return keep_issue(bot, "audit", _TITLE, body, evidence=[each.id for each in doubts])
