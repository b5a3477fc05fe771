"""After a change of base branch, GitHub keeps the old merge commit until the next push."""

import pytest

from tests.rigs.shop import CI, ci

WEAK = {CI: ci("ruff check . || true")}
HARMLESS = {"src/app.py": "total = 2\n"}
NO_TODO = "rule: No TODO.\nenforcement: deterministic\ncheck: {command: '! grep -r TODO src'}\n"


def retarget(hub, base, number=1):
    """The `edited` event, with the merge commit that the pull request had before."""
    old = hub.pulls.get(number).merge_sha
    hub.pulls.retarget(number, base)
    hub.pulls.get(number).merge_sha = old
    return hub.actions.pull_request(number, "edited")


def branch(hub, name, commit):
    hub.remote.git("branch", name, commit)


@pytest.mark.parametrize("depth", [0, 2])
def test_a_weakening_that_the_old_base_shared_is_not_resolved(hub, shop, depth):
    shop.run(shop.open(WEAK))
    branch(hub, "stacked", "topic")
    hub.pulls.retarget(1, "stacked")
    on_stacked = shop.push(HARMLESS)
    result = shop.run(retarget(hub, "main"), depth=depth)
    assert result.code == 1
    assert "judged a fresh merge" in result.err
    assert "weakens 1 constraint" in shop.comments()[0]
    assert shop.run(on_stacked, GITHUB_RUN_ATTEMPT="2", depth=depth).code == 1


def test_the_new_bases_checks_run_on_the_new_merge_and_the_checkout_is_put_back(hub, shop):
    branch(hub, "old", "main")
    shop.open({"src/app.py": "# TODO\n"})
    hub.pulls.retarget(1, "old")
    shop.land({"constraints/no-todo.yaml": NO_TODO})
    edited = retarget(hub, "main")
    result = shop.run(edited, "pr", "--format", "json")
    assert [finding["id"] for finding in result.json["findings"]] == ["no-todo"]
    assert (result.json["base"], result.json["changes"]) == (hub.remote.tip("main"), [])
    assert hub.remote.git("-C", shop.temp.with_suffix(""), "rev-parse", "HEAD") == edited.sha


def test_what_only_the_old_base_has_is_not_blamed(hub, shop):
    branch(hub, "release", "main")
    shop.open(HARMLESS)
    shop.land({**WEAK, "src/old.py": "# FIXME\n"})
    assert shop.run(retarget(hub, "release")).code == 0
    assert shop.comments() == []


def test_a_conflict_with_the_new_base_gives_no_verdict(hub, shop):
    branch(hub, "old", "main")
    shop.run(shop.open({"src/app.py": "# FIXME\n"}))
    hub.pulls.retarget(1, "old")
    shop.land(HARMLESS)
    result = shop.run(retarget(hub, "main"))
    assert result.code == 2
    assert "Push any commit" in result.err
    assert "could not run" in shop.comments()[0]


@pytest.mark.parametrize("depth", [0, 2])
def test_a_base_that_only_moved_on_keeps_githubs_merge(hub, shop, depth):
    shop.open(HARMLESS)
    shop.land({"one": ""})
    pushed, base = shop.push({"two": ""}), hub.remote.tip("main")
    shop.land({"src/app.py": "total = 3\n"})
    result = shop.run(pushed, "pr", "--format", "json", depth=depth)
    assert (result.code, result.json["base"], result.err) == (0, base, "")
