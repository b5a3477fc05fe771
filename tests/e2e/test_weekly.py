"""The weekly workflow, under act."""

from tests.improve.selfmodel.records import (
    CHANGE,
    RULE,
    audit,
    digest,
    hypothesis,
    keep_ledger,
    pulls,
)
from tests.rigs.model_server import KEY, ModelServer
from tests.rigs.team import WEEKLY


def week(hub, act, *keys):
    run = act.play(hub.actions.on_branch("schedule"), WEEKLY, *keys)
    assert run.passed, run.log
    return run


def test_entropy_gives_one_pull_request_and_one_issue_and_then_nothing(hub, team, act):
    notes = "Run `scripts/ship.sh`.\n\nRun `scripts/seed.sh`.\n"
    scripts = {f"scripts/{name}.sh": f"echo {name}\n" for name in ("ship", "seed", "stay")}
    team.land({**scripts, "AGENTS.md": notes})
    team.land({"scripts/ship.sh": None, "bin/ship.sh": "echo ship\n", "scripts/seed.sh": None})
    week(hub, act)
    _, issue = team.jobs.open().values()
    assert "bin/ship.sh" in hub.remote.read(hub.pulls.get(1).branch, "AGENTS.md")
    assert "scripts/seed.sh" in issue["body"]
    with team.jobs.no_write():
        week(hub, act)


def test_a_tuned_prompt_is_a_pull_request_and_a_plain_digest_is_only_reported(hub, team, act):
    learned = ("learning", "Retries hide the real error.")
    team.land({**RULE, "notes/monday.md": f"{learned[1]}\n"})
    keep_ledger(team.repo, *pulls(5, "waived"), *pulls(5, start=6), remote=hub.remote.path)

    def reply(request):
        if "into a digest" in request.system:
            return digest(learned)(request)
        return hypothesis() if "exactly one hypothesis" in request.system else audit()

    with ModelServer() as model:
        model.otherwise = reply
        run = week(hub, act, {"ANTHROPIC_API_KEY": KEY}, {"ANTHROPIC_BASE_URL": model.url})
    bodies = [each["body"] for each in team.jobs.open().values()]
    assert [sum(text in body for body in bodies) for text in (learned[1], CHANGE)] == [0, 1]
    assert learned[1] in run.summary
