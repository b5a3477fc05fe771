"""The fake is only worth having while it behaves as GitHub does, and refuses what GitHub would."""

import io
import zipfile

import pytest
import requests
from github import Auth, Github, GithubException

from harness.github.transport import remote_git
from harness.repo.command import GitError


def client(hub, token=None):
    pace = {"seconds_between_requests": 0, "seconds_between_writes": 0, "retry": None}
    auth = Auth.Token(token or hub.token())
    return Github(auth=auth, base_url=hub.api, per_page=2, **pace).get_repo(hub.name)


def refused(call, *args, **kwargs):
    with pytest.raises(GithubException) as error:
        call(*args, **kwargs)
    return error.value.status


def test_the_life_of_a_pull_request(hub, signed_in):
    signed_in.commit({"app.py": "import os\nprint(1)\nx = 1\n"})
    hub.push(signed_in, "topic")
    api, fields = client(hub), {"base": "main", "head": "topic", "title": "Add the app"}
    pull = api.create_pull(**fields)
    assert refused(api.create_pull, **fields) == 422
    remark = hub.reviews.comment(pull.number, "app.py", 2, "Use the logger.")
    hub.reviews.comment(pull.number, "app.py", 3, "Fine.")
    hub.issues.react(remark, "+1", by="bob")
    signed_in.commit({"app.py": "import os\nimport log\nlog.info(1)\nx = 1\n"})
    hub.push(signed_in, "topic")
    hub.reviews.submit(pull.number)
    merged = hub.pulls.merge(pull.number, squash=True)

    outdated, moved = pull.get_review_comments()
    assert outdated.diff_hunk.endswith("\n+print(1)")
    assert (outdated._rawData.get("line"), moved.line) == (None, 4)
    assert [reaction.content for reaction in outdated.get_reactions()] == ["+1"]
    assert [review.state for review in pull.get_reviews()] == ["COMMENTED"] * 2 + ["APPROVED"]
    assert [file.filename for file in pull.get_files()] == ["app.py"]
    assert len(list(pull.get_commits())) == 2
    assert list(api.get_pulls()) == []
    assert [p.merge_commit_sha for p in api.get_pulls(state="closed")] == [merged]
    assert api.get_pull(pull.number).merged_by.login == "alice"
    assert [event.event for event in pull.get_issue_events()] == ["merged", "closed"]
    _, found = api.requester.requestJsonAndCheck("GET", f"{api.url}/commits/{merged}/pulls")
    assert [each["number"] for each in found] == [pull.number]
    assert hub.remote.files("main") == ["README.md", "app.py"]


def test_issues_labels_and_pages(hub):
    api = client(hub)
    api.create_label("bug", "ff0000")
    issues = [api.create_issue(f"Issue {n}", labels=["bug"]) for n in range(3)]
    issues[0].remove_from_labels("bug")
    issues[1].edit(state="closed")
    assert [issue.number for issue in api.get_issues(state="all")] == [3, 2, 1]
    assert [issue.number for issue in api.get_issues(labels=["bug"])] == [3]
    assert [event.event for event in issues[0].get_events()] == ["labeled", "unlabeled"]
    assert refused(api.create_label, "Bug", "ff0000") == 422


def test_permissions(hub, signed_in):
    hub.repository.require("lint", classic=True)
    hub.repository.actions_may_open_pulls = False
    api = client(hub, hub.token({"contents": "read", "pull-requests": "write"}))
    assert refused(api.create_issue, "A bug") == 403
    assert refused(api.create_pull, base="main", head="topic", title="x") == 403
    assert refused(api.get_branch("main").get_protection) == 403
    assert refused(client, hub, "wrong") == 401
    assert [api.get_collaborator_permission(name) for name in ("bob", "eve")] == ["write", "read"]


def test_pushes_that_github_refuses(hub, signed_in):
    hub.repository.require("lint")
    signed_in.commit({"app.py": ""})
    with pytest.raises(GitError, match="GH013"):
        remote_git(signed_in.root, "push", "origin", "HEAD:main")
    remote_git(signed_in.root, "push", "origin", "HEAD:refs/heads/topic")
    signed_in.commit({".github/workflows/ci.yml": "on: push\n"})
    with pytest.raises(GitError, match="without `workflows` permission"):
        remote_git(signed_in.root, "push", "origin", "HEAD:topic")


def test_runs_and_artifacts(hub, signed_in):
    event = hub.actions.on_branch()
    hub.actions.upload(event.run, "findings", {"a.json": b"{}"})
    [run] = client(hub).get_workflow_runs(event="push")
    [artifact] = run.get_artifacts()
    signed = {"Authorization": f"token {hub.token()}"}
    archive = requests.get(artifact.archive_download_url, headers=signed, timeout=10).content
    assert zipfile.ZipFile(io.BytesIO(archive)).read("a.json") == b"{}"


@pytest.mark.parametrize("body", [{"title": ["x"]}, {"title": "x", "bodey": "y"}])
def test_a_request_that_breaks_the_description_is_a_breach(hub, body):
    api = client(hub)
    assert (
        refused(api.requester.requestJsonAndCheck, "POST", f"{api.url}/issues", input=body) == 500
    )
    assert "breaks GitHub's description" in hub.breaches.pop()
