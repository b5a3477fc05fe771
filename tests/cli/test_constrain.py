import io
import os
import sysconfig

import pytest

from harness.records.constraint_files import load_constraints
from tests.support import workflow

NO_SLEEP = ("--rule", "Tests must not sleep.", "--regex", r"sleep\(")


def only(repo):
    (constraint,) = load_constraints(repo.tree())
    return constraint


def test_a_new_check_is_tried_and_saved(repo):
    repo.write({"a.py": "sleep(1)\n"})
    result = repo.harness("constrain", *NO_SLEEP, "--bad", "sleep(2)", "--good", "wait()")
    assert result.code == 0, result.err
    for said in ("2 of 2 right", "1 violation.", "a.py:1", "On pull requests: unenforced"):
        assert said in result.out
    assert (repo.root / "constraints/tests-must-not-sleep.yaml").read_text() == (
        "rule: Tests must not sleep.\nenforcement: deterministic\ncheck:\n  regex: 'sleep\\('\n"
        "examples:\n  bad: [sleep(2)]\n  good: [wait()]\n"
    )


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        ((*NO_SLEEP, "--bad", "nap()"), 1, "misses the bad example: nap()"),
        ((*NO_SLEEP, "--dry-run"), 0, "Not saved."),
        ((*NO_SLEEP, "--scope", "comit"), 2, "Did you mean 'commit'?"),
        (("x", "--rule", "R.", "--regex", "("), 2, "not a valid regular expression"),
        (("../x", *NO_SLEEP), 2, "cannot be an id"),
        (("--regex", "x"), 2, "--rule"),
        (("x", "--why", "W."), 2, "'rule' is missing"),
    ],
)
def test_nothing_is_saved(repo, args, code, said):
    result = repo.harness("constrain", *args)
    assert result.code == code
    assert said in result.out + result.err
    assert repo.tree().files == []


def test_a_tool_gets_the_audits_verdict(repo):
    repo.write({".github/workflows/ci.yml": workflow("ruff check . || true"), "a.py": ""})
    result = repo.harness("constrain", "lint", "--rule", "Lint.", "--tool", "ruff-check")
    assert result.code == 0, result.err
    assert "On pull requests: unenforced" in result.out
    assert "Fix: " in result.out


@pytest.mark.parametrize(("bad", "code"), [("print(1)", 0), ("x = 1", 1)])
def test_a_tool_is_run_on_the_bad_example(repo, monkeypatch, bad, code):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    repo.write({".github/workflows/ci.yml": workflow("ruff check ."), "a.py": "X = 1\n"})
    repo.commit({"ruff.toml": "lint.select = ['T20']"})
    tool = ("--tool", "ruff-check", "--rules", "T201")
    result = repo.harness("constrain", "lint", "--rule", "No print.", *tool, "--bad", bad)
    assert f"Examples: {'disproved' if code else 'proved'}." in result.out
    assert (result.code, "constraints/lint.yaml" in repo.tree()) == (code, not code)


def test_a_change_keeps_the_rest_of_the_file_and_updates_harness_md(repo):
    text = "\ufeff# Ours.\r\nrule:   Old.\r\nwhy: W.\r\nenforcement: agent # for now\r\n"
    repo.write({"constraints/x.yml": text.encode()}).harness("sync")
    assert repo.harness("constrain", "X", "--secrets", "--why", "").code == 0
    assert (repo.root / "constraints/x.yml").read_bytes().decode() == (
        "\ufeff# Ours.\r\nrule:   Old.\r\nenforcement: deterministic # for now\r\n"
        "check:\r\n  secrets: true\r\n"
    )
    assert repo.harness("sync", "--check").code == 0


def test_half_a_check_can_be_changed(repo):
    repo.harness("constrain", "x", "--rule", "R.", "--imports", "a", "--forbid", "b")
    assert repo.harness("constrain", "x", "--forbid", "b", "c").code == 0
    assert only(repo).check == {"imports": {"from": "a", "forbid": ["b", "c"]}}


def test_an_existing_id_is_not_overwritten_by_chance(repo):
    repo.harness("constrain", "--rule", "Be kind.", "--why", "First.")
    assert "exists" in repo.harness("constrain", "--rule", "Be kind!").err
    assert (only(repo).rule, only(repo).enforcement) == ("Be kind.", "unverified")


def test_an_entry_of_harness_md_moves_to_a_file(repo):
    entry = "- **Rule**: R.\n- **Enforcement**: deterministic\n- **Tool**: `mypy src` (strict)\n"
    repo.write({"HARNESS.md": f"## Constraints\n### Types hold\n{entry}"})
    assert repo.harness("constrain", "Types hold", "--paths", "src/").code == 0
    found = only(repo)
    assert (found.place.file, found.tool) == ("constraints/types-hold.yaml", "mypy src")


def test_by_prompts(repo, monkeypatch):
    answers = [
        "",
        "No sleep.",
        "",
        "",
        "rgx",
        "REG",
        "sleep",
        "a/, b/",
        "commit",
        "sleep()",
        "",
        "",
    ]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*answers, "y\n"])))
    result = repo.harness("constrain")
    assert result.code == 0, result.err
    assert "Did you mean 'regex'?" in result.err
    found = only(repo)
    assert (found.id, found.check, found.bad) == ("no-sleep", {"regex": "sleep"}, ("sleep()",))
    assert (found.paths, found.scope) == (("a/", "b/"), ("commit",))
    monkeypatch.setattr("sys.stdin", io.StringIO("\n" * 8))
    assert repo.harness("constrain", "no-sleep").code == 0
    assert only(repo) == found


def test_input_that_ends_early_is_an_error(repo, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("A rule.\n"))
    result = repo.harness("constrain")
    assert (result.code, repo.tree().files) == (2, [])
    assert "the input ended" in result.err
