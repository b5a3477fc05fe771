import io

from harness.check.model import CheckResult, Finding, Skipped, Waiver
from harness.report.findings import findings_markdown, findings_text
from harness.text.escape import Paint

RESULT = CheckResult(
    [Finding("a", "::x`\n.py", 2, "Ask @us <b>\n::error::boom \x1b[2J")],
    [Skipped("b", "no key."), Skipped("c", "timed out.", error=True)],
    [Waiver("a", "y.py", 1, "see [this](x)")],
    ["d"],
)
SUMMARY = "1 finding, 1 waiver, 1 check passed, 1 not evaluated, 1 skipped."


def test_text_holds_no_workflow_command_or_escape():
    assert findings_text(RESULT, Paint(io.StringIO())).splitlines() == [
        ": :x` .py:2: a: Ask @us <b>",
        "    : :error::boom \\x1b[2J",
        "waived y.py:1: a: see [this](x)",
        "skipped b: no key.",
        "not evaluated c: timed out.",
        "",
        SUMMARY,
    ]


def test_markdown_keeps_text_as_text():
    assert findings_markdown(RESULT).split("\n\n") == [
        SUMMARY,
        "- `` : :x` .py:2 `` `a`: Ask @\u200bus &lt;b&gt;\n  - `: :error::boom \\x1b[2J`",
        *("**Waived**", "- `y.py:1` `a`: see \\[this\\](x)"),
        *("**Not evaluated**", "- `c`: timed out."),
        *("**Skipped**", "- `b`: no key.\n"),
    ]
