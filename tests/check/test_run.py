import pytest

from harness.check.model import CheckResult, Finding, Waiver
from harness.check.run import run_checks
from harness.check.waivers import apply_waivers
from tests.check.declaring import TOKEN, declared, places

SLEEP = declared({"regex": r"sleep\("}, paths=["*.py"])
BODY = "".join(f"line_{n} = {n}\n" for n in range(9))
WAIVED = "sleep(1)  # harness: allow rule -- polls\n"


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"a.py": BODY + "if x:\n    sleep(1)\n"}, []),
        ({"a.py": None, "pkg/b.py": "x\nsleep(1)\n" + BODY}, []),
        ({"a.py": BODY, "b.py": "sleep(1)\n"}, []),
        ({"a.py": "sleep(1)\n" + BODY + "sleep(1)\n"}, ["a.py:11"]),
        ({"a.py": "sleep(2)\n" + BODY}, ["a.py:1"]),
        ({"b.py": "sleep(1)\n" + BODY}, ["b.py:1"]),
        ({"notes.txt": None, "notes.py": "sleep(7)\n"}, ["notes.py:1"]),
        ({"waived.py": "sleep(1)\n"}, ["waived.py:1"]),
        ({".gitattributes": "*.py binary", "b.py": "sleep(3)\n"}, ["b.py:1"]),
    ],
    ids=[
        *("moved and indented", "renamed", "moved to another file", "repeated", "replaced"),
        *("copied", "renamed into the paths", "waiver removed", "called binary"),
    ],
)
def test_only_what_a_change_adds_counts(repo, change, found):
    old = {"a.py": "sleep(1)\n" + BODY, "notes.txt": "sleep(7)\n", "waived.py": WAIVED}
    repo.commit(SLEEP | old)
    assert places(repo.write(change), "HEAD") == found


def test_a_violation_can_be_added_by_a_line_far_from_it(repo):
    rule = {"pattern": "sleep($A)", "inside": {"kind": "while_statement", "stopBy": "end"}}
    repo.commit(declared({"ast": rule, "language": "python"}) | {"a.py": "if x:\n y\n sleep(1)\n"})
    assert places(repo.write({"a.py": "while x:\n y\n sleep(1)\n"}), "HEAD") == ["a.py:3"]


def test_an_old_secret_stays_old_when_its_line_is_edited(repo):
    repo.commit(declared({"secrets": True}) | {"a.py": f"a = '{TOKEN}'\n"})
    repo.write({"a.py": f"b = '{TOKEN}'\nc = '{TOKEN[:-1]}0'\n"})
    assert places(repo, "HEAD") == ["a.py:2"]


@pytest.mark.parametrize(
    "change",
    [
        {"constraints/rule.yaml": None},
        declared({"regex": "never"}),
        declared({"regex": r"sleep\("}, enforcement="unverified"),
        declared({"regex": r"sleep\("}, scope="commit"),
    ],
)
def test_the_base_constraints_judge(repo, change):
    repo.commit(SLEEP)
    repo.write(change | {"a.py": "sleep(1)\n"})
    assert [f.file for f in run_checks(repo.root, "HEAD", "pr").findings] == ["a.py"]


def test_the_base_settings_judge(repo):
    repo.commit(declared({"command": "sleep 5"}) | {".harness/config.yaml": "command_timeout: 0.1"})
    repo.write({".harness/config.yaml": None})
    assert "after 0.1 s" in run_checks(repo.root, "HEAD").errors[0].reason


def test_new_promoted_and_repaired_constraints_apply_to_the_change(repo):
    check = {"regex": r"sleep\("}
    repo.write({"constraints/repaired.yaml": "rule: [", ".harness/config.yaml": "nope: 1"})
    repo.commit(declared(check, "promoted", enforcement="unverified") | {"old.py": "sleep(1)\n"})
    repo.write(declared(check, "new") | declared(check, "promoted") | declared(check, "repaired"))
    repo.write({".harness/config.yaml": None, "new.py": "sleep(2)\n"})
    found = [finding[:2] for finding in run_checks(repo.root, "HEAD").findings]
    assert found == [("new", "new.py"), ("promoted", "new.py"), ("repaired", "new.py")]


def test_a_command_cannot_tidy_a_violation_away_first(repo):
    repo.write(SLEEP | declared({"command": "rm a.py"}, "a-first") | {"a.py": "sleep(1)\n"})
    assert places(repo) == ["a.py:1"]


def test_scopes(repo):
    for scope in ("commit", "pr", "session-end"):
        repo.write(declared({"secrets": True}, scope, scope=scope))
    assert run_checks(repo.root).passed == ["commit", "pr", "session-end"]
    assert repo.harness("check", "--scope", "Commit", "--format", "json").json["passed"] == [
        "commit"
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (WAIVED, "polls"),
        ("// Harness: Allow other, RULE \u2014 a -- b\nsleep(1)\n", "a -- b"),
        ("# harness: allow rule -- polls\n# harness: allow other -- x\nsleep(1)\n", "polls"),
        ("sleep(1) <!-- harness: allow rule -- polls -->\n", "polls"),
        ("sleep(1) /* harness: allow rule -- polls */\n", "polls"),
        ("sleep(1)  # harness: allow rule-2 -- polls\n", None),
        ("x = 1  # harness: allow rule -- polls\nsleep(1)\n", None),
        ("# harness: allow rule -- polls\n\nsleep(1)\n", None),
        ("sleep(1)  # harness: allow rule\n", ""),
        ("sleep(1) <!-- harness: allow rule -- -->\n", ""),
    ],
)
def test_waivers(repo, text, reason):
    result = run_checks(repo.write(SLEEP | {"a.py": text}).root)
    assert [waiver.reason for waiver in result.waivers] == ([reason] if reason else [])
    needs_reason = ["needs a reason" in finding.message for finding in result.findings]
    assert needs_reason == ([] if reason else [reason == ""])


def test_only_new_waivers_are_reported(repo):
    repo.commit(SLEEP | {"a.py": WAIVED + "sleep(2)\n"})
    repo.write({"a.py": "x\n" + WAIVED + "# harness: allow rule -- old code\nsleep(2)\n"})
    assert run_checks(repo.root, "HEAD") == CheckResult(
        waivers=[Waiver("rule", "a.py", 3, "old code")], passed=["rule"]
    )


def test_findings_made_elsewhere_can_be_waived(repo):
    made = CheckResult([Finding("rule", "a.py", 1, "m"), Finding("other", "gone.py", 9, "m")])
    result = apply_waivers(repo.write({"a.py": WAIVED}).tree(), made)
    assert ([f.id for f in result.findings], result.passed) == (["other"], ["rule"])
    assert result.waivers == [Waiver("rule", "a.py", 1, "polls")]


def test_a_waiver_may_type_an_accent_as_two_characters(repo):
    repo.write(declared({"regex": "sleep"}, "caf\u00e9", paths="*.py"))
    repo.write({"a.py": "sleep(1)  # harness: allow cafe\u0301 -- polls\nsleep(2)\n"})
    assert places(repo) == ["a.py:2"]


def test_a_waiver_may_name_the_id_that_release_0_1_broke_apart(repo):
    repo.write(declared({"regex": "sleep"}, id="r\u00e9sum\u00e9-rule"))
    repo.write({"a.py": "sleep(1)  # harness: allow re-sume-rule -- polls\nsleep(2)\n"})
    assert places(repo) == ["a.py:2"]
