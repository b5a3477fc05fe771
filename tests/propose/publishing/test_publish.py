"""The bot's manners through the whole command. tests/publish/bot has each in detail."""

import datetime

from harness.propose.rules import strongest
from harness.propose.rules.linters import base
from harness.records.reflection_writer import NewReflection, reflection_file
from tests.rigs.model_server import answer, model  # noqa: F401
from tests.rigs.shop import CI, ci
from tests.rigs.team import MAIN

SEED = "Never run the seed script against staging: it wipes the orders table."
ICONS = "Rebuild the icon sprite with make icons after adding an svg."
APP = {"login": "acme-app[bot]"}


def lessons(text, first=1, **more):
    fields = {"proposal": text, "signal": "workflow", **more}
    entries = (
        NewReflection(datetime.date(2026, 3, n), task=f"Job {n}", source=f"#{100 + n}", **fields)
        for n in range(first, first + 3)
    )
    return dict(map(reflection_file, entries))


def states(team):
    return sorted((each["number"], each["state"]) for each in team.ledger("proposals").values())


def test_each_write_may_fail_or_be_the_last_and_a_lapsed_idea_is_closed(hub, team):
    files = lessons(SEED)
    team.land(files)
    assert team.stumble(team.propose) == 3
    assert (list(hub.issues.all), states(team)) == ([1], [(1, "open")])
    body = hub.issues.all[1]["body"]
    assert f"> {SEED}" in body
    assert all(f"({hub.url}/acme/shop/blob/main/{path})" in body for path in files)
    assert "Approve workflows to run" in body
    assert "unchanged" in team.summary

    team.land(lessons(SEED, first=4) | {"AGENTS.md": "# Notes\n"})
    assert team.stumble(team.propose) == 3
    assert "in 6 separate" in hub.issues.all[1]["body"]

    team.land({"AGENTS.md": f"- {SEED}\n"})
    assert team.stumble(team.propose) >= 2
    assert (team.jobs.open(), states(team)) == ({}, [(1, "withdrawn")])
    team.reflect()
    assert hub.remote.git("for-each-ref", "refs/heads/harness") == ""


def test_closed_means_no_even_in_other_words_with_other_evidence(hub, team):
    files = lessons(SEED)
    team.land(files)
    team.propose()
    hub.issues.edit(1, {"body": "No.", "state": "closed"}, "alice")
    hub.remote.git("update-ref", "-d", f"refs/heads/{hub.pulls.get(1).branch}")
    reworded = "The seed script wipes the orders table, so keep it away from staging."
    team.land(dict.fromkeys(files) | lessons(reworded, first=11))
    team.propose(**APP)
    assert (list(hub.issues.all), states(team)) == ([1], [(1, "declined")])
    assert "it was declined in" in team.summary


def test_a_merge_refreshes_the_one_that_it_put_in_conflict_and_opens_no_other(hub, team):
    team.land(lessons(SEED) | lessons(ICONS, first=4))
    team.propose()
    with team.jobs.no_write():
        assert team.job(MAIN, "propose", "--publish", "--refresh").code == 0
    hub.pulls.merge(1)
    team.land(lessons("Freeze the clock with time_machine in billing specs.", first=7))
    assert not hub.pulls.get(2).merge_sha
    team.job(MAIN, "propose", "--publish", "--refresh")
    guide = hub.remote.read(hub.pulls.get(2).merge_sha, "AGENTS.md")
    assert (guide.count(SEED), guide.count(ICONS)) == (1, 1)
    assert states(team) == [(1, "merged"), (2, "open")]


def test_it_reads_waiting_reflections_and_a_failed_scan_closes_nothing(hub, team, monkeypatch):
    hub.repository.require("harness")
    for name in "abc":
        before, after = (
            f"import requests\n\nrequests.get('{name}'{t})\n" for t in ("", ", timeout=5")
        )
        team.reviewed(f"src/{name}.py", before, after, 3, "Pass a timeout to requests.")
    team.reflect()
    team.propose()
    [proposal] = team.jobs.open()
    assert "/blob/harness-data/reflections/" in hub.issues.all[proposal]["body"]
    assert "ruff S113" in hub.issues.all[proposal]["body"]
    changed = hub.remote.git("diff", "--name-only", "main", hub.pulls.get(proposal).head_sha)
    assert [path.partition("/")[0] for path in changed.split()] == ["constraints", "pyproject.toml"]

    monkeypatch.setattr(base, "find_program", lambda root, name: None)
    monkeypatch.setattr(strongest, "derived_check", lambda *_, **__: None)
    with team.jobs.no_write():
        team.propose()
    assert "not backtested" in team.summary
    assert list(team.jobs.open()) == [proposal]


def test_a_workflow_repair_is_an_issue_until_there_is_an_app(hub, team):
    team.land({CI: ci("ruff check . || true")})
    assert team.stumble(team.propose, refused="harness/propose") == 2
    [issue] = hub.issues.all.values()
    assert "-      - run: ruff check . || true\n+      - run: ruff check .\n" in issue["body"]
    assert "Workflows: write" in issue["body"]
    app = {**APP, "permissions": dict.fromkeys(("contents", "issues", "pull-requests"), "write")}
    app["permissions"]["workflows"] = "write"
    team.propose(**app)
    assert (list(team.jobs.open()), states(team)) == ([2], [(2, "open")])

    # Reverting it is an answer. Drifting in another way is news.
    hub.pulls.merge(2)
    team.land({CI: ci("ruff check . || true")})
    team.propose(**app)
    assert team.jobs.open() == {}
    team.land({CI: ci("ruff check . --exit-zero")})
    team.propose(**app)
    assert states(team) == [(3, "open")]


def test_a_model_that_words_it_anew_each_week_causes_no_push(hub, team, model):  # noqa: F811
    team.land(lessons(SEED))
    wordings = (SEED, "Keep the seed script away from staging.")
    model.script(*(answer(members=[1, 2, 3], entry=entry) for entry in wordings))
    team.propose()
    first = hub.pulls.get(1).head_sha, hub.issues.all[1]["body"]
    team.propose()
    assert (hub.pulls.get(1).head_sha, hub.issues.all[1]["body"]) == first
    assert [job["command"] for job in team.ledger("jobs").values()] == ["propose"] * 2


def test_a_reflection_s_words_close_no_issue_and_skip_no_check(hub, team):
    team.land(lessons("Never seed staging [skip ci] Fixes #1 as @alice says."))
    team.propose()
    [(number, pull)] = team.jobs.open().items()
    message = hub.remote.git("log", "-1", "--format=%B", hub.pulls.get(number).head_sha)
    for text in (pull["title"], message):
        assert "Never seed staging" in text
        assert [live for live in ("[skip ci]", "#1", "@alice") if live in text] == []
