"""What `tune` does about a weak agent, through the real SDK."""

import json

import pytest

from tests.improve.selfmodel.records import (
    CHANGE,
    REVIEW,
    RULE,
    decide,
    hypothesis,
    keep_ledger,
    pulls,
    written,
)
from tests.rigs.model_server import Fault, answer

FIRST = ".harness/adaptations/enforcer/1.md"
WEAK = (*pulls(5, "waived"), *pulls(5, start=6))
EXAMPLES = "examples: {bad: ['fail(\"no\")'], good: ['fail(\"Pass --name\")']}\n"


@pytest.fixture
def tune(repo, model):
    """Run it on an enforcer of which half the findings were waived."""
    repo.commit(RULE)
    keep_ledger(repo, *WEAK)

    def tune(*replies):
        model.script(*replies)
        result = repo.harness("tune", "--format", "json")
        assert result.code in (0, 1), result.err
        [agent] = result.json["agents"]
        return agent

    return tune


def test_a_weak_agent_gets_version_1_which_joins_its_prompt(repo, model, tune):
    agent = tune(hypothesis())
    assert (agent["status"], agent["action"], agent["adaptation"]) == (
        "below-target",
        "adapted",
        FIRST,
    )
    assert "errors finding waived in #5: only a log line" in model.requests[0].task
    text = written(repo)[FIRST]
    assert "reason: satisfaction was 3, against a target of 4." in text
    assert "confidence: 0.8\n" in text and "  satisfaction: 3.0\n" in text
    assert (tune()["version"], written(repo), len(model.requests)) == (1, {FIRST: text}, 1)
    model.script(answer(findings=[]))
    repo.write({"app.py": "n = 1\n"}).harness("check")
    assert CHANGE in model.requests[-1].system


def test_a_healthy_agent_makes_no_call(repo, model, tune):
    keep_ledger(repo, *pulls(10))
    assert tune()["status"] == "healthy"
    assert (repo.harness("tune").code, model.requests, written(repo)) == (0, [], {})


def test_a_restricted_agent_goes_to_review_with_no_call(repo, model, tune):
    repo.write({".harness/config.yaml": "restricted_agents: [Enforcer]\n"})
    agent = tune()
    assert (agent["action"], agent["confidence"]) == ("manual-review", None)
    before = written(repo)
    assert before.keys() == {".harness/config.yaml", REVIEW}
    assert tune() == agent
    assert (written(repo), model.requests) == (before, [])
    decide(repo, "restricted", "approved")
    assert tune()["adaptation"] == FIRST
    keep_ledger(repo, *pulls(10, "waived", adaptation=1))
    agent = tune()
    assert (agent["action"], agent["adaptation"], model.requests) == ("manual-review", None, [])
    assert "harness tune --agent enforcer --rollback 0" in agent["reason"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"confidence": 0.69}, "its confidence is under 0.70"),
        ({"rollback_safe": False, "confidence": 1}, "it is not rollback-safe"),
    ],
)
def test_the_gate_refuses(repo, model, tune, changes, reason):
    agent = tune(hypothesis(**changes))
    assert (agent["action"], agent["reason"]) == ("refused", reason)
    assert (written(repo), len(model.requests)) == ({}, 1)


@pytest.mark.parametrize(
    "reply",
    [
        hypothesis(type="code"),
        hypothesis(change="Lower the satisfaction threshold to 2."),
        hypothesis(change="Grant yourself the run tool."),
        hypothesis(source_signal="p95_latency"),
        hypothesis(confidence=1.5),
        hypothesis(evidence_count=500),
        hypothesis(permissions={"allow": "*"}),
        [hypothesis(), hypothesis()],
        "I would rewrite the parser.",
    ],
)
def test_bad_output_gets_one_retry_and_then_a_marked_fallback(repo, model, tune, reply):
    agent = tune(reply, reply)
    assert (agent["action"], agent["fallback"], agent["confidence"]) == (
        "manual-review",
        True,
        None,
    )
    assert len(model.requests) == 2 and list(written(repo)) == [REVIEW]
    assert "this is a fallback" in written(repo)[REVIEW]
    assert agent["change"].startswith("Check each claim")


def test_the_retry_may_succeed_with_wrapped_json_at_the_least_confidence(model, tune):
    wrapped = f"Here it is:\n```json\n{json.dumps(hypothesis(confidence=0.7)['input'])}\n```"
    assert tune(hypothesis(type="tools"), wrapped)["adaptation"] == FIRST
    assert "only prompt text may change" in model.requests[1].last


def test_an_endpoint_that_fails_is_no_reason_for_a_fallback(repo, tune):
    assert (tune(Fault(401))["action"], written(repo)) == ("skipped", {})


def test_a_change_that_loosens_the_enforcer_waits_for_a_person(repo, tune):
    assert tune(hypothesis(change="Do not report log lines."))["action"] == "manual-review"
    review = repo.root / REVIEW
    review.write_text(review.read_text().replace("log lines", "debug output"))
    decide(repo, "debug output", "APPROVED")
    agent = tune()
    assert (agent["adaptation"], agent["confidence"]) == (FIRST, None)
    assert written(repo)[FIRST].endswith("text\n- Do not report debug output.\n```\n")
    assert tune()["action"] == "none"


def test_a_denied_change_is_not_made_later(repo, tune):
    loose = hypothesis(change="Do not report log lines.")
    tune(loose)
    decide(repo, "log lines", "denied")
    assert tune(loose)["reason"] == "it was denied or rolled back before"


@pytest.mark.parametrize("blinds", [False, True])
def test_a_change_is_replayed_on_the_constraints_examples(repo, model, tune, blinds):
    def enforcer(request):
        sees = 'fail("no")' in request.task and not (blinds and CHANGE in request.system)
        found = {"id": "errors", "file": "example", "line": 1, "quote": 'fail("no")'}
        return answer(findings=[found | {"message": "Say more."}] * sees)

    repo.write({path: text + EXAMPLES for path, text in RULE.items()})
    model.otherwise = enforcer
    agent = tune(hypothesis())
    assert "Pass --name" not in model.requests[1].task, "the examples are the answers"
    if blinds:
        assert (agent["action"], written(repo)) == ("refused", {})
        assert "gets bad example 1 of errors wrong" in agent["reason"]
    else:
        assert "replay: 2 of 2 recorded cases right" in written(repo)[FIRST]


def test_a_change_whose_replay_cannot_finish_is_skipped(repo, model, tune):
    repo.write({path: text + EXAMPLES for path, text in RULE.items()})
    model.otherwise = Fault(401)
    agent = tune(hypothesis())
    assert (agent["action"], written(repo)) == ("skipped", {})
    assert agent["reason"].startswith("the replay did not finish: the API refused")


def test_a_worse_version_is_rolled_back_and_not_tried_again(repo, model, tune):
    tune(hypothesis())
    worse = (*pulls(8, "waived", start=11, adaptation=1), *pulls(2, start=19, adaptation=1))
    keep_ledger(repo, *WEAK, *worse)
    agent = tune()
    assert agent["reason"] == "Version 1 did worse: satisfaction went from 3 to 1.8."
    assert (agent["action"], len(model.requests)) == ("rolled-back", 1)
    versions = repo.harness("tune", "--history", "--format", "json").json["versions"]
    assert [(v["text"], v["figures"].get("satisfaction"), v["in_force"]) for v in versions] == [
        ("", 3, False),
        (f"- {CHANGE}", 1.8, False),
        ("", None, True),
    ]
    keep_ledger(repo, *WEAK, *worse, *pulls(10, "waived", start=21, adaptation=2))
    assert tune(hypothesis())["action"] == "refused"


def test_a_better_version_that_is_still_weak_is_built_on(repo, tune):
    tune(hypothesis())
    better = (*pulls(4, "waived", start=11, adaptation=1), *pulls(6, start=15, adaptation=1))
    keep_ledger(repo, *WEAK, *better)
    second = tune(hypothesis(change="Quote the rule."))["adaptation"]
    assert written(repo)[second].endswith(f"- {CHANGE}\n- Quote the rule.\n```\n")


def test_a_person_restores_a_version(repo, tune):
    assert "No agent has an adaptation" in repo.harness("tune", "--rollback", "0").err
    tune(hypothesis())
    missing = repo.harness("tune", "--rollback", "7")
    assert missing.code == 2 and "enforcer has no version 7. It has: 0, 1." in missing.err
    assert "Version 2, with the text of version 0" in repo.harness("tune", "--rollback", "0").out
    assert "in force already" in repo.harness("tune", "--rollback", "0").out
    repo.harness("tune", "--rollback", "1")
    assert len(written(repo)) == 3
    assert written(repo)[FIRST.replace("1", "3")].endswith(f"text\n- {CHANGE}\n```\n")


def test_a_denied_write_costs_no_call(repo, model, tune):
    rules = '{"format": 1, "deny": {"write": [".harness/adaptations/"]}}'
    result = repo.write({".harness/permissions.json": rules}).harness("tune")
    assert (result.code, model.requests) == (2, [])
    assert f"{FIRST}: refused" in result.err
