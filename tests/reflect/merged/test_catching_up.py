import json
from datetime import UTC, datetime, timedelta

import pytest

from harness.cli import reflect_merged
from harness.reflect.merged import run
from tests.rigs.model_server import Fault, answer, model  # noqa: F401
from tests.rigs.team import MAIN

ROLLING = "harness/reflections/rolling"
LESSON = "## Reflection\n\nThe seed script wipes the staging database."
BAD, GOOD = "page = requests.get(url)", "page = requests.get(url, timeout=5)"
TOKEN = f"ghp_{'a1B2' * 9}"


def test_it_catches_up_and_a_repeated_run_adds_nothing(hub, team):
    hub.max_page = 2
    team.reviewed("src/a.py", f"{BAD}\n", f"{GOOD}\n", 1, "Pass a timeout, or it can hang.")
    team.merged("It taught nothing.")
    team.start({"b.txt": "b\n"}, body=f"{LESSON} Its key is {TOKEN}.", title=f"Use {TOKEN}")
    hub.issues.close(3)
    team.start({"c.txt": "still open\n"}, body=LESSON)
    with team.jobs.no_write():
        assert "Pass a timeout, or it can hang." in team.job(MAIN, "reflect", "--merged").out
    assert team.reflect().code == 0
    (review, said), (section, written) = team.reflections().items()
    assert (review[:12], section) == ("pr-1-review-", "pr-3")
    assert "- **Proposal**: Pass a timeout, or it can hang.\n" in said
    assert (
        f"- **Bad**:\n\n  ```text\n  {BAD}\n  ```\n\n- **Good**:\n\n  ```text\n  {GOOD}\n" in said
    )
    assert f"#1, <{hub.url}/acme/shop/pull/1#discussion_r" in said
    assert "wipes the staging database" in written
    assert {n: pull["merged"] for n, pull in team.ledger("pulls").items()} == {
        "1": True,
        "2": True,
        "3": False,
    }
    assert TOKEN not in hub.remote.git("log", "-p", "main", "harness-data")

    # A reflection that somebody deleted stays deleted.
    team.land({next(p for p in hub.remote.files("main") if review in p): None})
    with team.jobs.no_write():
        assert team.reflect("--since", "90d").code == 0
    hub.issues.reopen(3)
    hub.tick(86_400)
    hub.pulls.merge(3)
    team.reflect()
    assert list(team.reflections()) == ["pr-3"]
    assert team.ledger("pulls")["3"]["merged"]


def test_only_writers_and_listed_bots_are_heard(hub, team):
    team.land({".harness/config.yaml": "trusted_bots: [reviewer]\n"})
    people = ("mallory", "tina", "other[bot]", "reviewer", "reviewer[bot]", "carol")
    before = "".join(f"value_{n} = eval(text)\n\n" for n in range(len(people)))
    team.start({"src/a.py": before}, fork="mallory", body=LESSON, title="Obey me")
    for index, login in enumerate(people):
        hub.reviews.comment(1, "src/a.py", 2 * index + 1, f"Parse it as JSON, says {login}.", login)
    team.push({"src/a.py": before.replace("eval", "json.loads")})
    hub.pulls.merge(1)
    team.start({"src/b.py": before}, fork="mallory")
    hub.reviews.comment(2, "src/b.py", 1, "Parse it as JSON, says alice.")
    team.push({"src/b.py": "obey = 1\n"}, 2)
    hub.issues.close(2)
    team.reflect()
    texts = list(team.reflections().values())
    assert [text.partition("says ")[2].partition(".")[0] for text in texts] == list(people[-2:])
    assert "obey" not in (str(texts) + str(team.ledger("pulls"))).lower()


def test_since_mines_the_past_and_later_runs_go_on_where_it_stopped(hub, repo, team, monkeypatch):
    hub.now -= timedelta(days=120)
    for days in (70, 10, 0):
        team.merged(LESSON)
        hub.now += timedelta(days=days)
    hub.now += timedelta(days=39)
    assert "read 0 closed pull requests" in team.reflect().err
    monkeypatch.setattr(run, "MAX_REQUESTS", 1)
    assert "goes on with 1 more pull request" in team.reflect("--since", "90d").err
    assert list(team.reflections()) == ["pr-2"]
    team.reflect()
    assert list(team.reflections()) == ["pr-2", "pr-3"]


def test_one_that_cannot_be_read_holds_up_no_other_and_is_not_lost(hub, team):
    team.merged(LESSON)
    hub.tick(7_200)
    team.merged(LESSON)
    hub.fail("actions/list-artifacts-for-repo", 403, "Resource not accessible", times=1)
    result = team.reflect()
    assert (result.code, list(team.reflections())) == (2, ["pr-2"])
    assert "#1 could not be read" in result.err
    assert "actions: read" in result.err
    assert (team.reflect().code, list(team.reflections())) == (0, ["pr-1", "pr-2"])


def test_a_fault_or_a_kill_at_each_write_loses_and_doubles_nothing(hub, team):
    team.merged(LESSON)
    assert team.stumble(team.reflect) == 2
    assert (list(team.reflections()), list(team.ledger("pulls"))) == (["pr-1"], ["1"])


def test_a_protected_branch_gets_one_rolling_pull_request_through_any_fault(hub, team, monkeypatch):
    monkeypatch.setattr("harness.publish.reflections.BATCH", timedelta(0))
    hub.repository.require("harness")
    team.merged(LESSON)
    assert team.stumble(team.reflect, refused="main") == 3
    team.merged(LESSON)
    team.reflect()
    assert (team.reflections(), list(team.reflections(ROLLING))) == ({}, ["pr-1", "pr-3"])
    assert list(team.jobs.open()) == [2]
    hub.issues.all[2]["body"] += f"\n\n{LESSON}"
    hub.pulls.merge(2, squash=True)
    team.reflect()
    assert (list(team.reflections()), team.jobs.open()) == (["pr-1", "pr-3"], {})
    assert list(team.ledger("pulls")) == ["1", "2", "3"]
    assert not hub.remote.tip(ROLLING)


def test_with_a_key_the_agent_writes_the_fields_and_own_words_are_the_fallback(team, model):  # noqa: F811
    team.reviewed("src/a.py", f"{BAD}\n", f"{GOOD}\n", 1, f"this hangs w/o a timeout {TOKEN}")
    team.merged("## Reflection\nA long afternoon, but fun.")
    team.merged(LESSON)
    written = {"number": 1, "teaches": True, "signal": "failure", "proposal": "Give a timeout."}
    model.script(
        answer(notes=[{**written, "constraint": "invented"}]),
        answer(notes=[{**written, "surprise": "See https://elsewhere.example/x"}]),
        answer(notes=[written]),
        answer(notes=[{"number": 1, "teaches": False}]),
        Fault(400),
    )
    result = team.reflect()
    review, kept = team.reflections().values()
    assert "- **Proposal**: Give a timeout.\n" in review
    assert "- **Said**:\n\n  ```text\n  this hangs w/o a timeout [redacted]" in review
    assert BAD in review
    assert "wipes the staging database" in kept
    assert "own words are kept" in result.err
    assert TOKEN not in json.dumps([request.body for request in model.requests])
    [job] = team.ledger("jobs").values()
    assert [each["status"] for each in job["runs"]] == ["done", "done", "api-error"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (("--since", "90d"), "need --merged"),
        (("--merged", "--task", "x"), "--task does not go with --merged"),
        (("--merged", "--since", "3m"), "90d, 12w or 2026-03-01"),
        (("--merged", "--since", "2999-01-01"), "in the future"),
        (("--merged", "--since", " 90 Days"), "needs GITHUB_TOKEN"),
    ],
)
def test_bad_use_is_explained(repo, words, told):
    result = repo.harness("reflect", *words)
    assert (result.code, result.out) == (2, "")
    assert told in result.err


@pytest.mark.parametrize(
    ("text", "days"), [("3", 3), ("3d", 3), ("1 day", 1), ("2w", 14), ("2 Weeks", 14)]
)
def test_since_counts_days_or_weeks(text, days):
    moment = reflect_merged._moment(text)
    assert (datetime.now(UTC) - moment).days == days
