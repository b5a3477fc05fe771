"""The agents' work reaches the comment, through the real workflow and the real SDK."""

from tests.rigs.model_server import KEY, ModelServer, answer

RULES = {
    "constraints/errors.yaml": "rule: Errors say what to do next.\nenforcement: agent\n",
    "HARNESS.md": """
        ## Constraints

        ### Layers

        - **Rule**: The web layer does not import the database.
        - **Enforcement**: deterministic
        - **Tool**: a shared architecture test that the platform team keeps
        - **Scope**: pr
    """,
}
BAD = 'raise ValueError("no")'


def reply(request):
    if BAD in request.task:
        cited = {"file": "src/app.py", "line": 1, "quote": BAD}
        return answer(findings=[{"id": "errors", "message": "Name the remedy.", **cited}])
    if "architecture test" in request.task and "errors" not in request.task:
        cited = {"file": ".github/workflows/ci.yml", "line": 7, "quote": "ruff check"}
        return answer(opinion="does-not-check", reason="CI runs only linters.", citations=[cited])
    return answer(findings=[])


def test_a_finding_and_an_opinion_reach_the_comment(hub, shop, act):
    event = shop.open({**RULES, "src/app.py": f"{BAD}\n"})
    with ModelServer() as model:
        model.otherwise = reply
        secrets, env = {"ANTHROPIC_API_KEY": KEY}, {"ANTHROPIC_BASE_URL": model.url}
        run = act.play(event, "harness.yml", secrets, env)
    assert not run.passed and "Installing from requirements-agents.txt" in run.log
    [comment] = shop.comments()
    assert "Name the remedy." in comment, run.log
    assert "CI runs only linters." in comment
    assert list((hub.folder / "actions-cache/refs/pull/1/merge").iterdir()), "no verdict was kept"
