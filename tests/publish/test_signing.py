import pytest

from harness.errors import HarnessError
from harness.publish.bot import Idea, offer, roll
from harness.publish.causes import UNSIGNED, WORKFLOWS
from harness.publish.data_branch import update_data_branch
from tests.rigs.github.objects import SIGNATURE

BRANCH = "harness/demo/a"


@pytest.fixture
def run(jobs):
    def run(files, **options):
        ideas = [Idea("a", "Add a", "Why.", files)] if files else []
        return [result.action for result in jobs.run(offer, "demo", ideas, **options)]

    return run


def signed(hub, branch):
    return hub.remote.tip(branch) in hub.remote.signed


def test_the_data_branch_gets_exactly_our_files_signed_and_once(hub, signed_in):
    hub.rulesets.add("required_signatures")
    files = {"a/b c.txt": "é\r\n", "binary": b"\0\xff", "empty": "", "gone": "x"}
    update_data_branch(signed_in.root, lambda old: files, "First")
    hub.fail("git/push", 502, times=1, skip=1, after=True)
    last = update_data_branch(signed_in.root, lambda old: {"gone": None}, "Second")
    assert last == hub.remote.tip("harness-data")
    assert set(hub.remote.git("rev-list", last).split()) == hub.remote.signed
    assert hub.remote.git("log", "--format=%s", last).split() == ["Second", "First"]
    assert hub.remote.files(last) == ["a/b c.txt", "binary", "empty"]


def test_a_signed_branch_is_still_ours_until_a_person_touches_it(hub, jobs, run):
    hub.rulesets.add("required_signatures")
    assert run({"a.md": "one\n"}) == ["opened"]
    with jobs.no_write():
        assert run({"a.md": "one\n"}) == ["unchanged"]
    assert run({"a.md": "two\n", "README.md": None}) == ["updated"]
    assert signed(hub, BRANCH)
    assert jobs.skipped == []
    theirs = jobs.push(BRANCH, {}, "--amend", "--no-edit")
    assert run({"a.md": "three\n"}) == ["left"]
    assert hub.remote.tip(BRANCH) == theirs


@pytest.mark.parametrize("covers", ["~ALL", BRANCH], ids=["signed first", "after a refusal"])
def test_a_push_that_lands_while_github_signs_wins(hub, jobs, run, covers):
    hub.rulesets.add("required_signatures", include=[covers])
    run({"a.md": "one\n"})
    usual, pushed = hub.with_faults, []

    def racing(operation, perform):
        if operation == "git/create-commit":
            pushed.append(jobs.push(BRANCH, {"a.md": "mine\n"}))
        return usual(operation, perform)

    hub.with_faults = racing
    with pytest.raises(HarnessError, match="stale info"):
        run({"a.md": "two\n"})
    assert [hub.remote.tip(BRANCH)] == pushed


def test_a_rolling_branch_is_signed_on_top_of_a_persons_commit(hub, jobs):
    jobs.run(roll, "notes", "Notes", "", {"a.md": "a\n"})
    theirs = jobs.push("harness/notes/rolling", {"a.md": "mine\n"})
    main = jobs.push("main", {"c.md": "c\n"})
    hub.rulesets.add("required_signatures")
    assert jobs.run(roll, "notes", "Notes", "", {"b.md": "b\n"}).action == "updated"
    assert signed(hub, "harness/notes/rolling")
    assert (
        hub.remote.git("show", "-s", "--format=%P", "harness/notes/rolling") == f"{theirs} {main}"
    )


def test_a_rule_on_the_default_branch_alone_gets_a_pull_request_that_can_be_merged(hub, run):
    run({"a.md": "one\n"})
    assert hub.remote.signed == set()
    hub.rulesets.add("required_signatures", include=["~DEFAULT_BRANCH"])
    run({"a.md": "two\n"})
    assert signed(hub, BRANCH)


def test_under_classic_protection_a_signed_default_branch_is_taken_for_the_rule(hub, run):
    hub.repository.require(classic=True)
    run({"a.md": "one\n"})
    assert not signed(hub, BRANCH)
    raw = hub.remote.git("cat-file", "commit", "main").replace("\n\n", f"\n{SIGNATURE}\n", 1)
    main = hub.remote.git("hash-object", "-wt", "commit", "--stdin", stdin=raw.encode())
    hub.remote.git("update-ref", "refs/heads/main", main)
    run({"a.md": "two\n"})
    assert signed(hub, BRANCH)


@pytest.mark.parametrize(
    ("covers", "path", "login", "action", "setting"),
    [
        ("~ALL", "a.md", "alice", "in-issue", UNSIGNED),
        ("main", "a.md", "alice", "opened", UNSIGNED),
        ("~ALL", ".github/workflows/a.yml", "acme[bot]", "in-issue", WORKFLOWS),
    ],
    ids=["a person's token", "which only the merge needs", "a workflow"],
)
def test_what_github_will_not_sign_is_said(hub, jobs, run, covers, path, login, action, setting):
    hub.rulesets.add("required_signatures", include=[covers])
    assert run({path: "one\n"}, login=login) == [action]
    assert [each.setting for each in jobs.skipped] == [setting]
