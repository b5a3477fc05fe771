import json
from xml.etree import ElementTree

import pytest

from harness.audit.model import Audit, FoundCheck, Verdict
from harness.errors import Place
from harness.records.constraints import Constraint
from harness.report.badge_links import BADGES
from harness.report.badges import Badge, audit_badges, badge_files

RULE = Constraint("rule", "The rule.", "deterministic", Place("constraints/rule.yaml"))


@pytest.mark.parametrize(
    ("statuses", "count", "drift"),
    [
        ("", ("0/0", "grey"), ("none", "green")),
        ("enforced enforced", ("2/2", "green"), ("none", "green")),
        ("enforced unverified", ("1/2", "yellow"), ("none", "green")),
        ("enforced unknown", ("1/2", "yellow"), ("1 unknown", "grey")),
        ("enforced partial unenforced", ("1/3", "red"), ("2 constraints", "red")),
    ],
)
def test_only_what_is_enforced_counts(statuses, count, drift):
    badges = audit_badges(Audit([Verdict(RULE, s) for s in statuses.split()], []), "2026-01-02")
    assert [*badges, "gc"] == list(BADGES)
    assert (badges["constraints"][1:], badges["drift"][1:]) == (count, drift)


def test_an_undeclared_check_is_drift_the_other_way():
    audit = Audit(
        [], [FoundCheck("mypy", "enforced", False), FoundCheck("vale", "advisory", False)]
    )
    assert audit_badges(audit, "2026-01-02")["drift"].message == "1 undeclared check"


def test_both_forms_carry_the_same_text():
    files = badge_files({"x": Badge("a <b>", "c & d", "red")})
    assert [
        t.text for t in ElementTree.fromstring(files["badges/x.svg"]).iterfind(".//{*}text")
    ] == [
        "a <b>",
        "c & d",
    ]
    endpoint = {"schemaVersion": 1, "label": "a <b>", "message": "c & d", "color": "red"}
    assert json.loads(files["badges/x.json"]) == endpoint
