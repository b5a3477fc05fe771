import io
import shlex
from pathlib import Path

import pytest
import yaml

from tests.check.declaring import declared

SLEEP = declared({"regex": "sleep"}, scope=["commit", "session-end"])


@pytest.fixture
def stop(repo, monkeypatch):
    def run(event='{"stop_hook_active": false}'):
        monkeypatch.setattr("sys.stdin", io.StringIO(event))
        return repo.harness("check", "--hook")

    return run


def test_text_and_json(repo):
    repo.write(SLEEP | {"a.py": "sleep\nsleep  # harness: allow rule -- polls\n"})
    assert repo.harness("check") == (
        1,
        "a.py:1: rule: The rule.\nwaived a.py:2: rule: polls\n\n1 finding, 1 waiver.\n",
        "",
    )
    assert repo.harness("check", "--format", "json").json == {
        "format": 1,
        "findings": [{"id": "rule", "file": "a.py", "line": 1, "message": "The rule."}],
        "skipped": [],
        "waivers": [{"id": "rule", "file": "a.py", "line": 2, "reason": "polls"}],
        "passed": [],
    }


def test_the_stop_hook_blocks_once_on_what_the_branch_added(repo, stop):
    repo.commit(SLEEP | declared({"regex": "x"}, "pr-only") | {"old.py": "sleep(1)\n"})
    assert stop() == (0, "", "")
    repo.git("switch", "-qc", "work")
    repo.commit({"new.py": "x\nsleep(2)\n"})
    result = stop()
    assert (result.code, result.out) == (2, "")
    assert result.err.splitlines()[1:] == ["new.py:2: rule: The rule."]
    assert stop('{"stop_hook_active": true}') == (0, "", "")


def test_the_stop_hook_needs_no_commit_or_event_and_stays_short(repo, stop):
    repo.write(SLEEP | {"a.py": "sleep\n" * 500})
    result = stop("not json")
    assert result.code == 2
    assert "and 480 more" in result.err


def test_the_stop_hook_does_not_block_on_its_own_errors(repo, stop):
    repo.write({"constraints/a.yaml": "rule: ["})
    result = stop()
    assert result.code == 1
    assert "constraints/a.yaml:1" in result.err


def test_the_pre_commit_hook_fails_on_a_violation(repo):
    hooks = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())
    entries = {hook["id"]: shlex.split(hook["entry"])[1:] for hook in hooks}
    assert list(entries) == ["harness-check", "harness-audit"]
    repo.commit(SLEEP | {"a.py": "sleep\n"})
    assert repo.harness(*entries["harness-check"]).code == 1
