"""Reflections that may not go straight to the default branch."""

from datetime import timedelta

import pytest

from harness.publish import reflections
from tests.rigs.team import WEEKLY
from tests.support import workflow

ROLLING, DATA = "harness/reflections/rolling", "harness-data"
LESSON = "## Reflection\n\nRun the migrations first, or the seed script wipes the staging database."
LINT = ".github/workflows/prose.yml"


@pytest.fixture
def linted(team):
    team.land({LINT: workflow("npx markdownlint-cli2 '**/*.md'")})
    return team


def test_they_wait_for_one_batch_through_any_fault(hub, linted, monkeypatch):
    linted.merged(LESSON)
    linted.reflect()
    assert (linted.reflections(), list(linted.reflections(DATA))) == ({}, ["pr-1"])
    assert list(hub.issues.all) == [1]
    linted.merged(LESSON)
    monkeypatch.setattr(reflections, "BATCH", timedelta(0))
    linted.stumble(linted.reflect)
    assert (list(linted.reflections(ROLLING)), linted.reflections(DATA)) == (["pr-1", "pr-2"], {})
    assert (linted.reflections(), list(linted.jobs.open())) == ({}, [3])
    monkeypatch.setattr(reflections, "BATCH", timedelta(28))
    offered = hub.remote.tip(ROLLING)
    linted.merged(LESSON)
    assert "your checks read them (markdownlint)" in linted.reflect().err
    assert (hub.remote.tip(ROLLING), list(linted.reflections(DATA))) == (offered, ["pr-4"])


def test_they_count_while_they_wait_and_go_on_once_no_check_reads_them(linted):
    for _ in range(3):
        linted.merged(LESSON)
    linted.reflect()
    linted.propose()
    assert any("migrations" in each["title"] for each in linted.jobs.open().values())
    linted.land({LINT: None})
    linted.merged(LESSON)
    linted.reflect()
    assert (len(linted.reflections()), linted.reflections(DATA)) == (4, {})


def test_an_ordinary_week_with_no_key_opens_nothing(hub, team):
    hub.repository.require("harness")
    comment = "Pass a timeout, or it can hang."
    team.reviewed("src/a.py", "get(url)\n", "get(url, timeout=5)\n", 1, comment)
    team.start({"notes/a.md": "TODO drop the index\n"}, body=LESSON)
    hub.pulls.merge(2)
    assert team.reflect().code == 0
    assert team.job(WEEKLY, "bot", "weekly").code == 0
    assert list(hub.issues.all) == [1, 2]
    assert len(team.reflections(DATA)) == 2
    assert "drop the index" in team.summary
