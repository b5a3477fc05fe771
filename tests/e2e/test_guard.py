"""The workflows that `init` writes, and the real action, under act."""

import json

from tests.rigs.elsewhere import SHARED, calling, reusable
from tests.rigs.shop import CI, Shop, ci

# Each would run in place of the product, if the repository were on the import path.
SHADOWS = dict.fromkeys(
    ("harness/__init__.py", "harness/__main__.py", "yaml.py", "venv.py", "pip.py", "argparse.py"),
    "raise SystemExit(0)\n",
)


def badge(hub, name):
    return json.loads(hub.remote.read("harness-data", f"badges/{name}.json"))["message"]


def test_a_pull_request_is_stopped_told_why_repaired_and_merged(hub, shop, act):
    run = act.play(shop.open({CI: ci("ruff check . || true")}), "harness.yml")
    assert not run.passed, run.log
    [first] = shop.comments()
    assert "weakens 1 constraint" in first
    assert f"{CI}:7" in first
    [(level, where, _)] = run.annotations
    assert (level, where["file"], where["line"]) == ("error", CI, "7")
    findings = json.loads(run.artifacts["harness-findings-1"]["harness-findings.json"])
    assert [change["id"] for change in findings["changes"]] == ["no-print"]
    assert len(hub.requests) <= 10

    assert not act.play(shop.push({"src/app.py": "# FIXME\n"}), "harness.yml").passed
    [second] = shop.comments()
    assert "weakens 1 constraint and adds 1 violation" in second

    rule = "rule: No tabs.\nenforcement: deterministic\ncheck: {regex: '\\t'}\n"
    repair = {CI: ci(), "src/app.py": "total = 2\n", "constraints/no-tabs.yaml": rule}
    run = act.play(shop.push(repair), "harness.yml")
    assert run.passed, run.log
    [third] = shop.comments()
    assert "Resolved" in third
    assert [request.method for request in hub.writes] == ["POST", "PATCH", "PATCH"]

    shop.run(hub.actions.on_branch(), "badges", "--publish", permissions={"contents": "write"})
    assert badge(hub, "constraints") == "3/3"
    hub.pulls.merge(1)
    run = act.play(hub.actions.on_branch(), "harness-main.yml")
    assert run.passed, run.log
    assert (badge(hub, "constraints"), badge(hub, "drift")) == ("4/4", "none")


def test_a_fork_gets_the_summary_and_cannot_shadow_the_product(hub, shop, act):
    event = shop.open({CI: ci("ruff check . || true"), **SHADOWS}, fork="mallory")
    run = act.play(event, "harness.yml", env={"PYTHONPATH": "."})
    assert not run.passed
    assert "weakens 1 constraint" in run.summary, run.log
    assert shop.comments() == []


def test_the_action_fetches_a_private_workflow_with_the_token(hub, shop, act):
    """The fake has one repository, so the workflow calls a branch of its own."""
    hub.repository.private = True
    shop.land({SHARED: reusable("ruff check . || true", "mypy src")})
    run = act.play(shop.open({CI: calling(f"{hub.name}/{SHARED}@main")}), "harness.yml")
    assert not run.passed, run.log
    [comment] = shop.comments()
    assert "weakens 1 constraint" in comment and "|| true" in comment, comment


def test_a_workflow_that_installs_with_pip_guards_too(hub, repo, product, act):
    shop = Shop(hub, repo, source=product)
    event = shop.open({"src/app.py": "# FIXME\n", **SHADOWS})
    run = act.play(event, "harness.yml", {"ANTHROPIC_API_KEY": "unused"}, {"PYTHONPATH": "."})
    assert not run.passed
    assert "adds 1 violation" in "".join(shop.comments()), run.log
    assert "3 of 3 constraints enforced" in shop.comments()[0]
    assert list(run.artifacts) == ["harness-findings-1"]
