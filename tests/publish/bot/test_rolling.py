import pytest

from harness.errors import HarnessError
from harness.publish.bot import roll, rolling_tree

BRANCH = "harness/notes/rolling"


@pytest.fixture
def run(jobs):
    return lambda files: jobs.run(roll, "notes", "Notes", "Some notes.", files).action


@pytest.fixture
def read(jobs):
    return lambda path: jobs.run(rolling_tree, "notes").read(path)


def test_it_gathers_files_that_later_steps_read_and_starts_again_once_merged(hub, jobs, run, read):
    with jobs.no_write():
        assert run({}) == "unchanged"
    assert run({"a.md": "a\n"}) == "opened"
    jobs.push("main", {"c.md": "c\n"})
    with jobs.no_write():
        assert run({"a.md": "a\n"}) == "unchanged"
    assert run({"b.md": "b\n"}) == "updated"
    assert (read("a.md"), read("c.md")) == ("a\n", "c\n")
    hub.pulls.merge(1, squash=True)
    jobs.push("main", {"a.md": None})
    assert run({"d.md": "d\n"}) == "opened"
    assert hub.remote.git("diff", "--name-only", "main", BRANCH) == "d.md"


def test_closed_means_no(hub, jobs, run, read):
    run({"a.md": "a\n"})
    hub.issues.close(1)
    with jobs.no_write():
        assert read("a.md") is None
        assert run({"a.md": "a\n"}) == "declined"
    assert run({"b.md": "b\n"}) == "opened"
    assert "a.md" not in hub.remote.files(BRANCH)


def test_a_persons_edit_is_read_and_built_on(hub, jobs, run, read):
    run({"a.md": "pending\n"})
    theirs = jobs.push(BRANCH, {"a.md": "approved\n"})
    jobs.push("main", {"c.md": "c\n"})
    assert run({"b.md": "b\n"}) == "updated"
    assert read("a.md") == "approved\n"
    assert theirs in hub.remote.git("rev-list", BRANCH)
    jobs.push("main", {"a.md": "a conflict\n"})
    with jobs.no_write(), pytest.raises(HarnessError, match="Resolve the conflict"):
        run({"d.md": "d\n"})


def test_in_a_conflict_the_default_branch_wins(hub, jobs, run):
    run({"a.md": "a\n", "b.md": "b\n"})
    jobs.push("main", {"a.md": "theirs\n"})
    assert run({}) == "updated"
    assert hub.remote.git("diff", "--name-only", "main", BRANCH) == "b.md"


def test_the_branch_gathers_files_while_no_pull_request_can_be_opened(hub, jobs, run):
    hub.repository.actions_may_open_pulls = False
    assert [run({"a.md": "a\n"}), run({"b.md": "b\n"})] == ["in-issue"] * 2
    hub.repository.actions_may_open_pulls = True
    assert run({}) == "opened"
    assert list(jobs.open()) == [2]
    assert {"a.md", "b.md"} <= set(hub.remote.files(BRANCH))
