"""An agent constraint that no model judged is not counted as enforced, and the team is told."""

import sys

from tests.rigs.model_server import Fault, answer, model  # noqa: F401

AGENT = {"constraints/kind.yaml": "rule: Errors say what to do next.\nenforcement: agent\n"}
CHANGE = {"src/app.py": "raise ValueError('bad')\n"}
NO_CREDIT = Fault(400, "Your credit balance is too low to access the Anthropic API.")


def test_the_badge_counts_it_only_when_the_model_answers(shop, model, monkeypatch):  # noqa: F811
    def report():
        return shop.repo.harness("badges", "--format", "markdown").out

    assert "3 of 3" in report() and model.probes == 0
    shop.repo.write(AGENT)
    assert "4 of 4" in report() and model.probes == 1
    for model.probe, status, words in [
        (Fault(401), "unenforced", "refused ANTHROPIC"),
        (Fault(402), "unenforced", "no credit"),
        (Fault(403), "unenforced", "refused ANTHROPIC"),
        (NO_CREDIT, "unenforced", "no credit"),
        (Fault(429, "You have reached your specified API usage limits"), "unenforced", "no credit"),
        (Fault(404, "model: claude-old"), "unenforced", "retired"),
        (Fault(529), "unknown", "overloaded"),
        (Fault(400), "unknown", "refused the request"),
    ]:
        page = report()
        assert f"3 of 4 constraints enforced; 1 {status}." in page and words in page
    monkeypatch.setenv("ANTHROPIC_API_KEY", "")
    assert "3 of 4 constraints enforced; 1 unknown." in report()


def test_the_pull_request_is_told_until_the_model_answers(shop, model):  # noqa: F811
    shop.land(AGENT)
    model.otherwise = NO_CREDIT
    opened = shop.open(CHANGE)
    result = shop.run(opened)
    assert result.code == 0
    assert "::warning title=Not evaluated%3A kind::" in result.out
    for text in (*shop.comments(), shop.summary):
        assert "leaves 1 check not evaluated" in text and "no credit" in text
        assert "3 of 4 constraints enforced" in text
    model.otherwise = Fault(529)
    shop.run(opened, GITHUB_RUN_ATTEMPT="2")
    assert "overloaded" in shop.comments()[0]
    model.otherwise = answer(findings=[])
    shop.run(opened, GITHUB_RUN_ATTEMPT="3")
    assert "Resolved" in shop.comments()[0]


def test_a_key_without_the_sdk_is_told_too(shop, model, monkeypatch):  # noqa: F811
    shop.land(AGENT)
    monkeypatch.setitem(sys.modules, "anthropic", None)
    assert shop.run(shop.open(CHANGE)).code == 0
    assert "`pip install anthropic`" in shop.comments()[0]


def test_with_no_key_there_is_no_comment_and_no_claim(hub, shop):
    shop.land(AGENT)
    own, forked = shop.open(CHANGE), shop.open(CHANGE, fork="eve")
    for event, env in ((own, {}), (forked, {"ANTHROPIC_FEDERATION_RULE_ID": "fdrl_ours"})):
        result = shop.run(event, **env)
        assert (result.code, hub.writes, "::" in result.out) == (0, [], False)
        assert "3 of 4 constraints enforced; 1 unknown" in shop.summary
