import re
import subprocess

import pytest

from harness.errors import HarnessError
from harness.publish.bot import Idea, conflicted, offer
from tests.rigs.github.fake import EVERYTHING

BRANCH = "harness/demo/a"
WORKFLOW = ".github/workflows/ci.yml"
APP = {"permissions": {**EVERYTHING, "workflows": "write"}, "login": "acme-app[bot]"}


def idea(key="a", text="one\n", path=None, evidence=None, **more):
    evidence = [f"{key}{n}" for n in range(3)] if evidence is None else evidence
    return Idea(key, f"Add {key}", f"Says {text}", {path or f"{key}.md": text}, evidence, **more)


@pytest.fixture
def run(jobs):
    return lambda *ideas, **more: [r.action for r in jobs.run(offer, "demo", ideas, **more)]


def test_one_pull_request_is_updated_in_place_and_never_merged(hub, jobs, run):
    main = hub.remote.tip("main")
    assert run(idea()) == ["opened"]
    assert "Approve workflows to run" in hub.issues.all[1]["body"]
    assert run(idea(text="two\n")) == ["updated"]
    assert run(idea("reworded", "three\n", "a.md", ["a0", "a1", "new"])) == ["updated"]
    assert list(hub.issues.all) == [1]
    assert hub.issues.all[1]["title"] == "Add reworded"
    assert hub.remote.read(BRANCH, "a.md") == "three"
    assert hub.remote.tip("main") == main


def test_no_change_is_no_write_even_when_main_moves_or_a_person_edits_the_body(hub, jobs, run):
    run(idea())
    jobs.push("main", {"other.txt": "x\n"})
    hub.issues.all[1]["body"] += "\r\nA note."
    with jobs.no_write():
        assert run(idea(), idea("same", "# Shop\n", "README.md")) == ["unchanged"]


def test_at_most_three_are_open_unless_the_setting_says_otherwise(hub, jobs, run):
    ideas = [idea(key) for key in "abcde"]
    assert run(*ideas) == ["opened"] * 3 + ["waiting"] * 2
    hub.issues.close(1)
    assert run(*ideas[::-1]) == ["opened", "waiting", "unchanged", "unchanged", "declined"]
    jobs.push("main", {".harness/config.yaml": "max_open_pulls: 4\n"})
    assert run(*ideas)[3] == "opened"


def test_closed_means_no_when_reworded_or_deleted_or_under_another_token(hub, jobs, run):
    run(idea())
    hub.issues.close(1)
    hub.remote.git("update-ref", "-d", f"refs/heads/{BRANCH}")
    with jobs.no_write():
        assert run(idea(text="better\n", evidence=["all", "new"])) == ["declined"]
        assert run(idea("b", evidence=["a0", "a1", "a2", "x", "y"]), **APP) == ["declined"]
    assert run(idea("c", evidence=["a0", "x", "y"])) == ["opened"]


def test_a_closed_one_is_known_by_its_branch_when_its_body_is_gone(hub, run):
    run(idea())
    hub.issues.edit(1, {"body": "No.", "state": "closed"}, "alice")
    assert run(idea()) == ["declined"]


def test_a_reverted_merge_is_not_offered_again(hub, jobs, run):
    run(idea())
    hub.pulls.merge(1, squash=True)
    jobs.push("main", {"a.md": None})
    assert run(idea()) == ["merged"]


def test_a_recurring_idea_returns_only_with_something_new(hub, jobs, run):
    run(idea(recurring=True))
    hub.pulls.merge(1, squash=True)
    assert run(idea(text="two\n", evidence=["x"], recurring=True)) == ["opened"]
    hub.issues.close(2)
    assert run(idea(text="two\n", evidence=["x"], recurring=True)) == ["declined"]
    assert jobs.run(lambda bot: bot.declined("demo", ["x", "y", "a0"])) == {"x"}
    assert run(idea(text="three\n", evidence=["y"], recurring=True)) == ["opened"]


@pytest.mark.parametrize(
    ("files", "options"),
    [({"a.md": "mine\n"}, ()), ({"a.md": "mine\n"}, ("--amend", "--no-edit"))],
)
def test_a_branch_that_a_person_touched_is_never_overwritten(jobs, run, files, options):
    run(idea())
    jobs.push(BRANCH, files, *options)
    jobs.push("main", {"a.md": "a conflict\n"})
    with jobs.no_write():
        assert run(idea(text="two\n")) == ["left"]
        assert run() == []
        assert jobs.run(conflicted, "demo") == []


def test_a_push_that_races_ours_wins(hub, jobs, run):
    run(idea())
    serve, pushed = hub.remote.serve, []

    def racing(method, path, query, *rest):
        if "receive-pack" in query and not pushed:
            pushed.append(jobs.push(BRANCH, {"a.md": "mine\n"}))
        return serve(method, path, query, *rest)

    hub.remote.serve = racing
    with pytest.raises(HarnessError, match="stale info"):
        run(idea(text="two\n"))
    assert [hub.remote.tip(BRANCH)] == pushed


def test_a_refresh_touches_only_what_is_in_conflict(hub, jobs, run):
    run(idea(path="AGENTS.md"), idea("b"))
    other = hub.remote.tip("harness/demo/b")
    jobs.push("main", {"AGENTS.md": "theirs\n"})
    assert [old.key for old in jobs.run(conflicted, "demo")] == ["a"]
    ideas = idea(text="theirs\none\n", path="AGENTS.md"), idea("b", "two\n"), idea("c")
    assert run(*ideas, refresh_only=True) == ["updated"]
    assert hub.pulls.get(1).merge_sha
    assert (hub.remote.tip("harness/demo/b"), len(hub.issues.all)) == (other, 2)


def test_a_failed_scan_or_an_old_run_closes_nothing_and_a_lapsed_idea_may_return(hub, jobs, run):
    old = hub.actions.on_branch("schedule")
    jobs.push("main", {"other.txt": "x\n"})
    run(idea())
    with jobs.no_write():
        assert run(complete=False) == []
        assert run(event=old) == []
        assert run(idea(text="stale\n"), event=old) == ["left"]
    assert run() == ["closed"]
    assert (jobs.open(), hub.remote.tip(BRANCH)) == ({}, None)
    assert run(idea()) == ["opened"]


def test_without_leave_to_open_pulls_one_issue_has_the_patches_and_the_setting(hub, jobs, run):
    hub.repository.actions_may_open_pulls = False
    ideas = idea(text="```\none\n```\n", path="AGENTS.md"), *map(idea, "bcd")
    assert sorted(run(*ideas)) == ["in-issue"] * 3 + ["waiting"]
    [issue] = hub.issues.all.values()
    assert "Allow GitHub Actions to create and approve pull requests" in issue["body"]
    patch = re.search(r"^````diff\n(.*?)^````$", issue["body"], re.S | re.M)[1]
    subprocess.run(["git", "apply"], input=patch.encode(), cwd=jobs.repo.root, check=True)
    assert (jobs.repo.root / "AGENTS.md").read_text() == "```\none\n```\n"
    before = jobs.state()
    run(*ideas)
    run(complete=False)
    assert jobs.state() == before
    hub.repository.actions_may_open_pulls = True
    assert run(*ideas) == ["opened"] * 3 + ["waiting"]
    assert list(jobs.open()) == [2, 3, 4]


def test_a_workflow_edit_needs_an_app_and_closing_the_issue_means_no(hub, jobs, run):
    assert run(idea(path=WORKFLOW)) == ["in-issue"]
    assert "Workflows: write" in hub.issues.all[1]["body"]
    hub.issues.close(1)
    assert run(idea(path=WORKFLOW), idea("b", path=WORKFLOW), **APP) == ["declined", "opened"]
    assert "Approve workflows" not in hub.issues.all[2]["body"]
    with jobs.no_write():
        assert run(idea("b", path=WORKFLOW), **APP) == ["unchanged"]


def test_a_stranger_cannot_decline_an_idea_with_our_marker_or_our_branch_name(hub, jobs, run):
    run(idea())
    body = hub.issues.all[1]["body"]
    run()
    hub.issues.close(hub.issues.open("Mine", body, by="mallory"), by="mallory")
    jobs.repo.commit({"x": "x"})
    hub.push(jobs.repo, BRANCH, fork="mallory")
    hub.pulls.open(BRANCH, body=body, by="mallory", fork="mallory")
    assert run(idea()) == ["opened"]


def test_only_the_given_files_are_committed_and_links_and_modes_are_kept(hub, jobs):
    (jobs.repo.root / "CLAUDE.md").symlink_to("AGENTS.md")
    (jobs.repo.root / "README.md").chmod(0o755)
    jobs.repo.commit()
    hub.push(jobs.repo)
    files = {"CLAUDE.md": "new\n", "README.md": "new\n"}
    with jobs.bot() as bot:
        (bot.root / "left-by-a-tool").write_text("x")
        offer(bot, "demo", [Idea("A b..c", "T", f"ghp_{'a1' * 18}\n" + "x\n" * 50_000, files)])
    changed = hub.remote.git("diff", "--raw", "main", hub.pulls.get(1).head_sha).splitlines()
    assert [(row.split()[1], row.split()[-1]) for row in changed] == [
        ("100644", "AGENTS.md"),
        ("100755", "README.md"),
    ]
    assert "ghp_" not in hub.issues.all[1]["body"]


def test_it_runs_only_on_the_default_branch(hub, jobs, run):
    hub.push(jobs.repo, "topic")
    with pytest.raises(HarnessError, match="runs on main"):
        run(idea(), event=hub.actions.on_branch("workflow_dispatch", "topic"))
