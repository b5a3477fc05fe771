"""With --publish, each version is a pull request of its own."""

import pytest

from tests.improve.selfmodel.records import (
    CHANGE,
    REVIEW,
    RULE,
    decided,
    hypothesis,
    keep_ledger,
    pulls,
)
from tests.improve.selfmodel.weeks import ROLLING, changed, publish, show

FIRST = ".harness/adaptations/enforcer/1.md"
WEAK = (*pulls(5, "waived"), *pulls(5, start=6))


@pytest.fixture(autouse=True)
def weak_enforcer(hub, jobs):
    jobs.push("main", RULE)
    keep_ledger(jobs.repo, *WEAK, remote=hub.remote.path)


def enforcer(hub):
    return publish(hub, "tune", "--agent", "enforcer", "--format", "json").json["agents"][0]


def test_a_version_counts_once_merged_and_a_worse_one_gets_a_rollback(hub, jobs, model):
    model.script(hypothesis())
    publish(hub, "tune")
    pull = jobs.open()[1]
    assert pull["title"] == "Adapt the enforcer agent's prompt (version 1)"
    assert CHANGE in pull["body"] and "errors finding waived in" in pull["body"]
    assert changed(hub, hub.pulls.get(1).branch) == [FIRST]
    with jobs.no_write():
        assert (enforcer(hub)["version"], enforcer(hub)["reason"]) == (0, "#1 is open")
    hub.pulls.merge(1)
    keep_ledger(jobs.repo, *WEAK, *pulls(10, "waived", 11, adaptation=1), remote=hub.remote.path)
    publish(hub, "tune")
    assert jobs.open()[2]["title"] == "Roll the enforcer agent's prompt back to version 0"
    assert len(model.requests) == 1


def test_a_closed_one_brings_quiet_and_is_never_offered_again(hub, jobs, model):
    model.script(hypothesis(), hypothesis())
    publish(hub, "tune")
    hub.issues.close(1)
    assert enforcer(hub)["reason"] == "#1 was closed in the last 28 days"
    hub.issues.all[1]["closed_at"] = "2020-01-01T00:00:00Z"
    assert enforcer(hub)["reason"] == "it was denied or rolled back before"
    assert not jobs.open()


def test_a_restricted_agents_change_needs_an_approval_and_then_a_merge(hub, jobs):
    jobs.push("main", {".harness/config.yaml": "restricted_agents: enforcer\n"})
    publish(hub, "tune")
    assert changed(hub, ROLLING) == [REVIEW] and list(jobs.open()) == [1]
    jobs.push(ROLLING, {REVIEW: decided(show(hub, ROLLING, REVIEW), "restricted", "approved")})
    publish(hub, "tune")
    assert changed(hub, hub.pulls.get(2).branch) == [FIRST]
    assert changed(hub, ROLLING) == [REVIEW]
