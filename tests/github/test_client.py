import os

import pytest

from harness.github.client import GitHubError, connect, connect_person
from harness.github.comments import find_own_comment, write_comment
from harness.github.protection import required_checks
from harness.github.pulls import find_or_open_pull
from tests.rigs.github.fake import RATE_LIMIT
from tests.rigs.github.server import DROP

MARKER = "<!-- ours -->"


@pytest.fixture
def github(signed_in):
    return connect(signed_in.root)


def test_a_token_goes_only_to_a_server_that_the_environment_names(signed_in, monkeypatch):
    monkeypatch.delenv("GITHUB_SERVER_URL")
    assert connect(signed_in.root) is None


def test_an_empty_token_is_no_token(signed_in, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "")
    assert connect(signed_in.root) is None


@pytest.mark.parametrize("status", [502, DROP])
def test_a_read_is_tried_twice_and_a_post_once(hub, github, status):
    number = hub.issues.open("A bug")
    hub.fail("issues/get", status, times=1)
    hub.fail("issues/create-comment", status, after=True)
    assert github.get(f"issues/{number}")["title"] == "A bug"
    with pytest.raises(GitHubError):
        write_comment(github, number, "Hello", None)
    assert len(hub.issues.comments) == 1


def test_nothing_more_is_sent_after_a_rate_limit(hub, github):
    hub.fail("*", 403, RATE_LIMIT)
    for _ in range(2):
        with pytest.raises(GitHubError, match="403: API rate limit"):
            github.get("issues/1")
    assert len(hub.requests) == 1


def test_a_refusal_carries_its_detail(hub, github):
    with pytest.raises(GitHubError, match="422: Validation Failed: Body is too long"):
        write_comment(github, hub.issues.open("A bug"), "x" * 70_000, None)


def test_a_malformed_token_is_not_shown(hub, signed_in, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "hunter2\nmore")
    with pytest.raises(GitHubError) as error:
        connect(signed_in.root).create("issues", {"title": "A bug"})
    assert "hunter2" not in str(error.value)


def test_our_comment_is_found_on_a_later_page_behind_forgeries(hub, github):
    number, hub.max_page = hub.issues.open("A bug"), 2
    hub.issues.comment(number, f"{MARKER} forged", by="mallory")
    hub.issues.comment(number, f"{MARKER} forged", by="other-app[bot]")
    hub.issues.comment(number, f"Another workflow quotes {MARKER}", by="github-actions[bot]")
    assert find_own_comment(github, number, MARKER) is None
    write_comment(github, number, f"{MARKER} real", None)
    assert find_own_comment(github, number, MARKER).body == f"{MARKER} real"


@pytest.mark.parametrize("login", ["our-app[bot]", "carol"])
def test_an_app_or_personal_token_finds_its_own_comment(hub, signed_in, monkeypatch, login):
    monkeypatch.setenv("GITHUB_TOKEN", hub.token(login=login))
    number = hub.issues.open("A bug")
    for text in ("first", "second", "second"):
        github = connect(signed_in.root)
        write_comment(github, number, MARKER + text, find_own_comment(github, number, MARKER))
    assert [comment["body"] for comment in hub.issues.comments.values()] == [f"{MARKER}second"]
    assert len(hub.writes) == 2


def test_required_checks_join_rulesets_and_classic_protection(hub, github):
    assert required_checks(github, "main") == frozenset()
    hub.repository.require("lint")
    assert required_checks(github, "main") == {"lint"}
    hub.max_page = 1
    hub.repository.require("types")
    hub.repository.require("test (3.12)", classic=True)
    assert required_checks(github, "main") == {"lint", "types", "test (3.12)"}


@pytest.mark.parametrize("operation", ["repos/get-branch-rules", "repos/get-branch"])
def test_required_checks_are_unknown_when_either_source_is_refused(hub, github, operation):
    hub.repository.require("lint")
    hub.fail(operation, 403)
    assert required_checks(github, "main") is None


def test_a_plan_without_rulesets_requires_nothing(hub, github):
    hub.fail("repos/get-branch-rules", 403, "Upgrade to GitHub Pro or make this repository public")
    assert required_checks(github, "main") == frozenset()


def test_required_checks_are_unknown_when_a_whole_workflow_is_required(hub, github):
    hub.repository.require("lint")
    hub.rulesets.add({"type": "workflows", "parameters": {"workflows": []}})
    assert required_checks(github, "main") is None


def test_a_deletion_whose_answer_was_lost_is_done(hub, github):
    comment = hub.issues.comment(hub.issues.open("A bug"), "Hello")
    hub.fail("issues/delete-comment", 502, times=1, after=True)
    github.delete(f"issues/comments/{comment['id']}")
    assert hub.issues.comments == {}


def test_a_person_is_signed_in_by_gh_but_only_to_a_named_server(
    hub, signed_in, tmp_path, monkeypatch
):
    monkeypatch.delenv("GITHUB_TOKEN")
    wanted = f"auth token --hostname {hub.url.removeprefix('http://')}"
    gh = tmp_path / "gh"
    gh.write_text(f'#!/bin/sh\n[ "$*" = "{wanted}" ] && echo {hub.token(login="alice")}\n')
    gh.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert connect_person(signed_in.root).login == "alice"
    with monkeypatch.context() as elsewhere:
        elsewhere.delenv("GITHUB_SERVER_URL")
        assert connect_person(signed_in.root) is None
    gh.write_text("#!/bin/sh\necho not logged in; exit 1\n")
    assert connect_person(signed_in.root) is None


def test_a_branch_gets_one_pull_request(hub, signed_in, github):
    signed_in.commit({"a.txt": "a\n"})
    hub.push(signed_in, "topic")
    answers = [find_or_open_pull(github, "topic", "main", "Add a", "Why.") for _ in range(2)]
    url = hub.issues.all[1]["html_url"]
    assert answers == [(url, True), (url, False)]
