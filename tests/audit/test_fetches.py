"""A comparison that reads other repositories."""

import pytest

from tests.rigs.elsewhere import CI, RULE, SHARED, calling, composite, reusable
from tests.rigs.fixtures import elsewhere  # noqa: F401
from tests.support import workflow

STRICT = {**RULE, ".harness/config.yaml": "guard: strict\n"}


@pytest.fixture
def shared(elsewhere):  # noqa: F811
    """v1 and v2 enforce the rule, and v3 does not."""
    script = {"uses": "$/lint"}
    action = composite("bash $GITHUB_ACTION_PATH/check.sh")
    files = {"lint/action.yml": action, "lint/check.sh": "acme-verify\n"}
    other = elsewhere.add("acme/ci", {SHARED: reusable("ruff check .", script), **files})
    other.git("tag", "v2", other.commit({"README.md": ""}))
    other.git("tag", "v3", other.commit({SHARED: reusable("ruff check . || true", script)}))
    return other


def compared(repo, before, after, command="audit"):
    repo.commit({**STRICT, CI: calling(f"acme/ci/{SHARED}@{before}")})
    repo.write(after if isinstance(after, dict) else {CI: calling(f"acme/ci/{SHARED}@{after}")})
    result = repo.harness(command, "--base", "HEAD", "--fetch", "--format", "json")
    return result.code, result.json["changes"]


@pytest.mark.parametrize("command", ["audit", "pr"])
def test_a_version_that_drops_the_check_fails_at_the_changed_line(repo, shared, command):
    code, changes = compared(repo, "v1", "v3", command)

    assert code == 1 and {change["file"] for change in changes} == {CI}


def test_a_version_that_keeps_every_check_is_silent(repo, shared):
    assert compared(repo, "v1", "v2") == (0, [])


def test_a_local_setting_is_guarded_behind_a_fetched_workflow(repo, shared):
    assert compared(repo, "v1", {"ruff.toml": 'exclude = ["src"]\n'})[0] == 1


@pytest.mark.parametrize(("before", "after"), [("v1", "v9"), ("v9", "v1")])
def test_a_version_that_cannot_be_read_is_no_weakening_and_is_said(repo, shared, before, after):
    code, [change] = compared(repo, before, after)

    assert (code, change["level"], change["file"]) == (0, "warning", CI)
    assert "was not read" in change["message"] and "v9" in change["message"]


def test_what_no_run_can_read_does_not_remark_on_every_pull_request(repo, shared):
    code, [change] = compared(repo, "v9", {"src/app.py": "A = 1\n"})

    assert (code, change["level"]) == (0, "notice")


def test_a_server_that_is_down_is_a_warning(repo, shared, monkeypatch):
    monkeypatch.setenv("GIT_ALLOW_PROTOCOL", "none")
    code, [change] = compared(repo, "v1", {"ruff.toml": 'exclude = ["src"]\n'})

    assert (code, change["level"]) == (0, "warning")


def test_a_failed_fetch_excuses_nothing_else(repo, shared):
    other = {".github/workflows/other.yml": workflow({"uses": "acme/ci/lint@v9"})}

    assert compared(repo, "v1", {CI: calling(f"acme/ci/{SHARED}@v3"), **other})[0] == 1
