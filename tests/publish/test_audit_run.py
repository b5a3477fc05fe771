from tests.rigs.fixtures import team  # noqa: F401
from tests.rigs.model_server import KEY, Fault, ModelServer, answer
from tests.rigs.shop import CI
from tests.rigs.team import WEEKLY

PROSE = """
    ## Constraints

    ### Layers

    - **Rule**: The web layer does not import the database.
    - **Enforcement**: deterministic
    - **Tool**: a shared architecture test that the platform team keeps
    - **Scope**: pr
"""


def opinion(verdict):
    cited = {"file": CI, "line": 7, "quote": "ruff check"}
    return answer(opinion=verdict, reason="CI runs only linters.", citations=[cited])


def test_one_issue_holds_what_the_agent_finds_unchecked(hub, team, tmp_path):  # noqa: F811
    def audit(**env):
        result = team.job(WEEKLY, "audit", "--agent", "--publish", **env)
        assert result.code == 0, result.err

    team.land({"HARNESS.md": PROSE})
    with team.jobs.no_write():
        audit()
    assert "not evaluated" in team.summary
    with ModelServer() as model:
        env = {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": model.url}
        env["HARNESS_CACHE_DIR"] = str(tmp_path / "cache")
        model.script(opinion("does-not-check"), Fault(400), opinion("checks"))
        audit(**env)
        assert "CI runs only linters." in hub.issues.all[1]["body"]
        audit(**env)
        assert list(team.jobs.open()) == [1]
        audit(**env)
    assert team.jobs.open() == {}
    statuses = sorted(job["runs"][0]["status"] for job in team.ledger("jobs").values())
    assert statuses == ["api-error", "done", "done"]


def test_it_needs_the_agent_option(repo):
    assert "--publish needs --agent" in repo.harness("audit", "--publish").err
