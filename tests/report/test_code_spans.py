"""A word in backticks is shown as code in every report, and the rest stays text."""

import re

import pytest
from markdown_it import MarkdownIt

from harness.audit.auditor import Opinion, Opinions
from harness.audit.changes import Change
from harness.audit.model import Audit, FoundCheck, Verdict
from harness.check.model import CheckResult, Finding, Skipped, Waiver
from harness.errors import Place
from harness.records.constraint_files import load_constraints
from harness.report.audit_markdown import audit_markdown, unlinked
from harness.report.comment import comment
from harness.report.findings import findings_markdown
from harness.report.pull_request import PullReport
from harness.report.status_page import status_page
from harness.report.trend import Point

TEXT = "Drop `a || b` and *not* <i>this</i>."


@pytest.mark.parametrize("page", ["report", "audit", "comment", "check"])
def test_each_text_is_rendered_alike(repo, page):
    repo.write({"constraints/rule.yaml": f"rule: {TEXT}\nenforcement: unverified\n"})
    [rule] = load_constraints(repo.tree())
    verdict = Verdict(rule, "unenforced", why=TEXT, fix=TEXT, assumptions=[TEXT])
    change = Change("failure", "rule", TEXT, Place("a"), TEXT)
    audit = Audit([verdict], [FoundCheck("mypy", "advisory", True, TEXT)], (), [TEXT], [change])
    check = CheckResult(
        [Finding("a", "a", 1, TEXT)], [Skipped("b", TEXT)], [Waiver("c", "a", 1, TEXT)]
    )
    report = PullReport(audit, check, "0" * 40, "1" * 40)
    report.opinions = Opinions([Opinion("d", "checks", TEXT, ())], {"e": TEXT + " "})
    text = {
        "report": status_page(audit, Point("", 0, "2026-01-01", 1, 0, 1), None, unlinked),
        "audit": audit_markdown(audit),
        "comment": comment(report, unlinked, None),
        "check": findings_markdown(check),
    }[page]
    shown = re.findall(r"Drop .*?this.*?\.", MarkdownIt().enable("table").render(text))
    assert len(shown) >= 3
    assert set(shown) == {"Drop <code>a || b</code> and *not* &lt;i&gt;this&lt;/i&gt;."}
