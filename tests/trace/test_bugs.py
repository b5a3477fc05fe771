"""A bug that one workflow sets off leaves the others judged."""

import pytest

from harness.trace import dispatch
from harness.trace.workflow import matrix
from tests.rigs.elsewhere import CI, RULE
from tests.support import workflow

ODD = ".github/workflows/odd.yml"
TYPED = {"constraints/typed.yaml": "rule: It.\nenforcement: deterministic\ntool: mypy\n"}


def break_on(monkeypatch, module, name, sign):
    """No input is known to do this, so the bug is planted."""
    real = getattr(module, name)

    def broken(*args):
        if sign in repr(args):
            raise KeyError("planted")
        return real(*args)

    monkeypatch.setattr(module, name, broken)


@pytest.mark.parametrize(("module", "name"), [(matrix, "legs"), (dispatch, "program_name")])
def test_only_its_workflow_is_unknown_and_it_can_be_deleted(repo, monkeypatch, module, name):
    break_on(monkeypatch, module, name, "oddity")
    odd = workflow("oddity && mypy .", strategy={"matrix": {"oddity": [1]}})
    repo.commit({**RULE, **TYPED, CI: workflow("ruff check ."), ODD: odd})

    report = repo.harness("audit", "--format", "json").json
    assert [each["status"] for each in report["constraints"]] == ["enforced", "unknown"]
    assert report["problems"][0].startswith(ODD) and "KeyError" in report["problems"][0]
    assert repo.write({ODD: None}).harness("audit", "--base", "HEAD").code == 0


def test_a_bug_in_a_replay_is_no_verdict(repo, monkeypatch):
    real = dispatch.dispatch

    def broken(context, argv):
        if argv == ["oddity"] and not context.dead:
            raise KeyError("planted")
        return real(context, argv)

    monkeypatch.setattr(dispatch, "DISPATCHER", dispatch.DISPATCHER._replace(run=broken))

    assert repo.write(RULE).verdict("ruff check . || oddity")["status"] == "unknown"
