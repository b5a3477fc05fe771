import random
import re

from harness.audit.auditor import Opinion, Opinions
from harness.audit.changes import Change
from harness.audit.model import Audit, Evidence
from harness.check.model import CheckResult, Finding, Skipped, Waiver
from harness.errors import Place
from harness.report.annotations import pull_annotations, workflow_commands
from harness.report.comment import comment, job_summary
from harness.report.pull_request import PullReport
from harness.text.escape import code

PIECES = ["@all", "#1", "\n", "\r", "`", "<img>", "[a](b)", "::error::", "##[x]", "%0A", ",", " "]


def report(*changes, **check):
    return PullReport(
        Audit([], [], changes=list(changes)), CheckResult(**check), "0" * 40, "1" * 40
    )


def link(place):
    return code(str(place))


def hostile_reports():
    rng = random.Random(7)

    def text():
        return "".join(rng.choices(PIECES, k=rng.randrange(1, 6)))

    for _ in range(200):
        yield report(
            Change("failure", text(), text(), Place(text()), text()),
            findings=[Finding(text(), text(), 1, text())],
            waivers=[Waiver(text(), text(), 1, text())],
            skipped=[Skipped(text(), text(), True)],
        )


def test_hostile_text_stays_text_in_the_comment():
    for hostile in hostile_reports():
        body = comment(hostile, link, None)
        outside_code = re.sub(r"(?<![\\`])(`+)(?!`).+?(?<!`)\1(?!`)", "", body)
        assert not re.search(r"@all|#1|<img|(?<!\\)\[a", outside_code), body


def test_hostile_text_adds_no_workflow_command():
    shape = r"::(error|notice) (file=[^:,\r]*,line=1,)?title=[^:,\r]*::[^\r]*"
    for hostile in hostile_reports():
        *lines, _ = workflow_commands(pull_annotations(hostile)).split("\n")
        assert len(lines) == 4
        assert all(re.fullmatch(shape, line) and "##[" not in line for line in lines), lines


def test_a_flood_is_cut_at_a_finding_and_hides_no_other_section():
    findings = [Finding("rule", f"src/{n}.py", 1, "é" * 200 + " end") for n in range(3000)]
    flood = report(findings=findings, waivers=[Waiver("rule", "a.py", 1, "The reason.")])
    body = comment(flood, link, "https://github.example/run")
    shown = body.count("é end")
    assert 55_000 < len(body.encode()) <= 65_536
    assert shown == body.count("`src/")
    assert f"and {3000 - shown:,} more. See the [job summary](https://github.example/run)" in body
    assert "The reason." in body
    assert len(job_summary(flood, link, "x" * 400_000).encode()) <= 1024 * 1024
    assert workflow_commands(pull_annotations(flood)).count("::error") == 10


def test_a_skipped_check_is_not_called_passed():
    body = comment(report(skipped=[Skipped("kind", "no key")]), link, None)
    assert "1 check skipped" in body


def test_opinions_stand_between_waivers_and_skipped_checks():
    found = report(waivers=[Waiver("a", "a.py", 1, "why")], skipped=[Skipped("b", "no key.")])
    opinion = Opinion("c", "checks", "It runs.", (Evidence("ci.yml", 2, "make"),))
    found.opinions = Opinions([opinion], {"d": "no answer"})
    assert comment(found, link, None).split("\n\n")[1:-1] == [
        *("#### New waivers", "- **`a`** at `a.py:1`<br>why"),
        "#### The agent's opinions (never counted as enforced)",
        "- `c`: seems to be checked. It runs.\n  - `ci.yml:2` `make`\n"
        "- `d`: not evaluated: no answer",
        *("#### Skipped", "- **`b`**: no key."),
    ]
