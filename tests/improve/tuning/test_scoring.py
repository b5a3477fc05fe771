"""Figures from the ledger and from a metrics file."""

import pytest

from harness.records.ledger import Job, Outcome, Response
from tests.improve.selfmodel.records import RULE, ago, hypothesis, keep_ledger, pulls, written

METRICS = """
    agent: Support Bot
    runs: 40
    metrics:
      task_completion: 0.8
      error_recovery: 0.85
      p95_latency: 3.0
      satisfaction: 4
"""


def scored(repo, *options):
    result = repo.harness("tune", "--format", "json", *options)
    assert result.code in (0, 1), result.err
    [agent] = result.json["agents"]
    return agent["status"], {s["metric"]: (s["value"], s["status"]) for s in agent["scores"]}


def from_file(repo, text):
    return scored(repo.write({"m.yaml": text}), "--metrics", "m.yaml")


def test_the_four_figures_from_the_ledger(repo):
    repo.commit(RULE)
    keep_ledger(
        repo,
        *pulls(8, tool_errors=1),
        *pulls(2, "waived", start=9, status="malformed", bad_answers=2, seconds=200),
        *pulls(10, None, start=11),
        *pulls(5, None, start=21, status="rate-limited"),
        *pulls(5, "waived", start=31, days=100, status="malformed"),
    )
    assert scored(repo)[1] == {
        "task_completion": (0.9, "met"),
        "error_recovery": (0.8, "below"),
        "p95_latency": (200, "below"),
        "satisfaction": (4.2, "met"),
    }
    limits = "thresholds: {error_recovery: 75%, p95_latency: {enforcer: 240, fixer: 1}}\n"
    assert scored(repo.write({".harness/config.yaml": limits}))[0] == "healthy"


def test_proposals_and_reactions_rate_the_agent_that_drafted_them(repo):
    job = Job(id="a", at=ago(9), command="propose", runs=[{"agent": "curator", "status": "done"}])
    proposals = [
        Outcome(id=f"p{n}", kind=kind, state=state, at=ago(2), number=n)
        for n, kind, state in [
            (1, "agents-entry", "merged"),
            (2, "context", "declined"),
            (3, "repair", "declined"),
            (4, "context", "withdrawn"),
        ]
    ]
    thumbs = Response(id="r", agent="curator", at=ago(8), number=1, state="merged", up=2)
    keep_ledger(repo, job, thumbs, *proposals)
    assert scored(repo)[1]["satisfaction"] == (4, "not-enough-data")


def test_too_little_data_is_not_healthy(repo, model):
    assert repo.harness("tune").out.startswith("Not enough data")
    repo.commit(RULE)
    for ledger in (pulls(9), pulls(9, "waived"), pulls(30, None)):
        keep_ledger(repo, *ledger)
        assert scored(repo)[0] == "not-enough-data"
    assert from_file(repo, METRICS.replace("40", "9"))[0] == "not-enough-data"
    assert from_file(repo, METRICS.replace("satisfaction: 4", ""))[0] == "not-enough-data"
    assert model.requests == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("0.8\n", "0.79\n"), ("0.85", "84%"), ("3.0", "3001 ms"), (": 4\n", ": 3.9/5\n")],
)
def test_each_target_is_met_exactly_and_missed_just_beyond(repo, old, new):
    assert from_file(repo, METRICS)[0] == "healthy"
    status, figures = from_file(repo, METRICS.replace(old, new))
    assert status == "below-target"
    assert [state for _, state in figures.values()].count("below") == 1


def test_another_agent_is_adapted_from_its_feedback_and_rolled_back(repo, model):
    remarks = ["Too wordy."] * 9 + ["My boss is an idiot."]
    listed = ", ".join(f'{{"rating": 3, "text": "{text}"}}' for text in remarks)
    text = f'{{\n\t"agent": "bot",\n\t"feedback": [{listed}]\n}}'
    model.script(hypothesis(change="Accept short questions, since users prefer brevity."))
    assert from_file(repo, text)[1]["satisfaction"] == (3, "below")
    assert "Too wordy." in model.requests[0].task and "idiot" not in model.requests[0].task
    assert "led to a version already" in repo.harness("tune", "--metrics", "m.yaml").out
    from_file(repo, text.replace('"feedback"', '"version": 0, "feedback"').replace("3", "2"))
    assert list(written(repo)) == [".harness/adaptations/bot/1.md"]
    from_file(repo, text.replace("3", "2"))
    assert "restores: 0" in written(repo)[".harness/adaptations/bot/2.md"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("p95_latency", "latency_p95", "m.yaml:6: unknown key 'latency_p95'."),
        ("satisfaction", "accuracy", "m.yaml:7: unknown key 'accuracy'."),
        ("0.85", "high", "m.yaml:5: 'error_recovery' must be a number from 0 to 1"),
        ("0.85", "85", "such as 0.8 or 80%, not '85'."),
        ("3.0", "2,5", "'p95_latency' must be a number of seconds, such as 2.5, not '2,5'."),
        ("3.0", ".nan", "m.yaml:6: 'p95_latency' must be a number"),
        ("3.0", "true", "m.yaml:6: 'p95_latency' must be a number"),
        ("Support Bot", "../x", "m.yaml:1: 'agent' takes up to 60 letters"),
        ("runs: 40", "feedback: [{rating: 9}]", "m.yaml:2: 'rating' must be a number from 1 to 5"),
    ],
)
def test_a_bad_metrics_file_is_named(repo, old, new, message):
    result = repo.write({"m.yaml": METRICS.replace(old, new)}).harness(
        "tune", "--metrics", "m.yaml"
    )
    assert result.code == 2 and message in result.err


def test_a_missing_file_and_an_unknown_agent_are_named(repo):
    assert "none.json: No such file" in repo.harness("tune", "--metrics", "none.json").err
    keep_ledger(repo, *pulls(1))
    assert "Did you mean 'enforcer'?" in repo.harness("tune", "--agent", "enforcr").err
