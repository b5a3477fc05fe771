import pytest

from harness.publish.bot import keep_issue


@pytest.fixture
def run(jobs):
    def run(*found):
        body = " ".join(found) or None
        return jobs.run(keep_issue, "gc", "Findings", body, evidence=found).action

    return run


def test_one_issue_is_edited_closed_when_clean_and_opened_again(hub, jobs, run):
    assert [run(), run("a"), run("a", "b")] == ["unchanged", "opened", "updated"]
    with jobs.no_write():
        assert run("a", "b") == "unchanged"
    assert run() == "closed"
    assert jobs.open() == {}
    assert run("c") == "opened"
    assert list(jobs.open()) == list(hub.issues.all) == [1]
    assert hub.issues.all[1]["body"].endswith("\nc")


def test_once_a_person_closes_it_only_news_opens_another(hub, jobs, run):
    run("a", "b")
    hub.issues.close(1)
    with jobs.no_write():
        assert run("b") == "declined"
    assert run("b", "c") == "opened"
