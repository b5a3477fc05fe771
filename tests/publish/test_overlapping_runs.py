"""Two runs on one pull request may overlap, and end in any order."""

import copy

import pytest

from harness.report.comment import MARKER
from tests.rigs.github.base import BOT
from tests.rigs.shop import CI, ci

WEAK = {CI: ci("ruff check . || true")}
FIXME = {"src/app.py": "# FIXME\n"}


def before(hub, operation, action):
    """Let something happen once, just before GitHub serves the operation."""
    serve = hub.handlers[operation]

    def interrupted(call):
        hub.handlers[operation] = serve
        action()
        return serve(call)

    interrupted.__dict__.update(vars(serve.__func__))
    hub.handlers[operation] = interrupted


def rival(hub, as_of):
    return hub.issues.comment(1, f"{MARKER}\nThe other run's.\n<!-- as of {as_of} -->\n", by=BOT)


@pytest.mark.parametrize(("as_of", "kept"), [("2001", "weakens"), ("2999", "The other run's")])
def test_of_two_comments_made_at_once_the_more_recent_stays(hub, shop, as_of, kept):
    opened = shop.open(WEAK)
    before(hub, "issues/create-comment", lambda: rival(hub, f"{as_of}-01-01T00:00:00Z"))
    assert shop.run(opened).code == 1
    [comment] = shop.comments()
    assert kept in comment


def test_a_duplicate_that_was_left_is_removed_and_a_strangers_is_not(hub, shop):
    opened = shop.open({"src/app.py": "total = 2\n"})
    for by in ("mallory", BOT, BOT):
        hub.issues.comment(1, f"{MARKER}\nBy {by}.", by=by)
    shop.run(opened)
    theirs, ours = shop.comments()
    assert "mallory" in theirs and "Resolved" in ours
    hub.requests.clear()
    shop.run(shop.label(name="urgent"))
    assert hub.writes == []


def test_a_comment_deleted_under_our_hands_is_written_again(hub, shop):
    shop.run(shop.open(WEAK))
    before(hub, "issues/update-comment", hub.issues.comments.clear)
    shop.run(shop.push(FIXME))
    [comment] = shop.comments()
    assert "adds 1 violation" in comment


def test_an_older_commits_run_neither_adds_a_comment_nor_resolves_one(shop):
    weak, clean = shop.open(WEAK), shop.push({CI: ci()})
    late = shop.run(weak)
    assert (late.code, shop.comments()) == (1, [])
    assert "left to a newer run" in late.err
    shop.run(shop.push(FIXME))
    shop.run(clean)
    assert "adds 1 violation" in shop.comments()[0]


def test_runs_on_one_commit_agree_whatever_their_events_said(hub, shop):
    opened = copy.deepcopy(shop.open(WEAK))  # so that it does not gain the label
    labelled = shop.label()
    assert [shop.run(event).code for event in (labelled, opened)] == [0, 0]
    assert len(hub.requests) <= 15
    [comment] = shop.comments()
    assert "approved by alice" in comment
    shop.unlabel()
    assert shop.run(labelled).code == 1


def test_a_run_that_saw_older_labels_leaves_a_newer_comment(hub, shop):
    def approve():
        shop.label()
        rival(hub, hub.issues.all[1]["updated_at"])

    opened = shop.open(WEAK)
    before(hub, "issues/list-comments", approve)
    shop.run(opened)
    [comment] = shop.comments()
    assert "The other run's" in comment


def test_a_run_that_saw_an_older_base_says_nothing(hub, shop):
    opened = shop.open(WEAK)
    hub.remote.git("branch", "release", "main")
    before(hub, "issues/list-comments", lambda: hub.pulls.retarget(1, "release"))
    shop.run(opened)
    assert shop.comments() == []
