"""`audit --prove`, with the real ruff, make and bash."""

import pytest

from tests.support import workflow

RULE = """
rule: No print.
enforcement: deterministic
paths: [src/]
tool: {tool}
examples:
  bad: ["{bad}"]
  good: ["{good}"]
"""
FILES = {"ruff.toml": '[lint]\nselect = ["T201"]\n', "src/app.py": "x = 1\n"}


def proved(repo, *steps, files=(), tool="ruff-check", bad="print(1)", good="y = 2"):
    constraint = RULE.format(tool=tool, bad=bad, good=good)
    declared = {"constraints/rule.yaml": constraint, ".github/workflows/ci.yml": workflow(*steps)}
    repo.commit({**FILES, **declared, **dict(files)})
    result = repo.harness("audit", "--prove", "--format", "json")
    assert repo.git("status", "--porcelain", "--ignored") == ""
    verdict = result.json["constraints"][0]
    return result.code, verdict["status"], verdict["proof"]["result"], verdict["proof"]["why"]


@pytest.mark.parametrize(
    ("step", "files"),
    [
        ("ruff check .", {}),
        ("ruff check src/app.py", {}),
        ("make lint", {"Makefile": "lint:\n\truff check src\n"}),
        ({"run": "ruff check .", "working-directory": "src"}, {}),
        ({"run": "ruff check $WHERE", "env": {"WHERE": "src"}}, {}),
        ({"uses": "astral-sh/ruff-action@v3"}, {}),
    ],
)
def test_red_with_the_example_and_green_without(repo, step, files):
    assert proved(repo, step, files=files)[:3] == (0, "enforced", "proved")


def test_nothing_is_proved_in_a_workflow_that_github_rejects(repo):
    _, status, result, why = proved(repo, "ruff check .", {"if": "secrets.A", "run": "echo"})
    assert (status, result) == ("unknown", "not proved") and "GitHub rejects" in why


def test_a_formatter_is_proved(repo):
    result = proved(repo, "ruff format --check .", tool="ruff-format", bad="x=( 1 )")
    assert result[:3] == (0, "enforced", "proved")


def test_a_script_is_proved(repo):
    script = {"check.sh": "#!/bin/sh\nif grep -r print src; then exit 1; fi\n"}
    result = proved(repo, "sh check.sh", files=script, tool="sh check.sh")
    assert result[:3] == (0, "enforced", "proved")


def test_a_built_in_check_is_proved(repo):
    own = RULE.format(tool="", bad="print(1)", good="y = 2").replace(
        "tool:", "check: {regex: print}"
    )
    result = proved(repo, "harness check", files={"constraints/rule.yaml": own})
    assert result[:3] == (0, "enforced", "proved")


def test_an_example_that_gets_through_overrules_the_trace(repo):
    assert proved(repo, "ruff check .", bad="import pdb")[:3] == (1, "unenforced", "disproved")


@pytest.mark.parametrize(
    "step", ["ruff check . || true", {"run": "ruff check .", "continue-on-error": True}]
)
def test_a_swallowed_failure_is_never_proved(repo, step):
    code, status, result, _ = proved(repo, step)
    assert (code, status) == (1, "unenforced")
    assert result != "proved"


@pytest.mark.parametrize(
    ("step", "changes", "why"),
    [
        ("oxlint src", {"tool": "oxlint", "files": {"src/a.js": "x\n"}}, "oxlint is not installed"),
        ("ruff check .", {"files": {"src/old.py": "print(0)\n"}}, "with nothing planted"),
        ("ruff check .", {"good": "print(2)"}, "on a good example"),
        ("true", {}, "No command that runs on pull requests"),
        (
            "sleep 30; ruff check .",
            {"files": {".harness/config.yaml": "command_timeout: 0.2\n"}},
            "ran out of its 0.2 seconds",
        ),
    ],
)
def test_what_cannot_be_tried_is_not_proved(repo, step, changes, why):
    _, _, result, said = proved(repo, step, **changes)
    assert result == "not proved"
    assert why in said


def test_the_command_sees_no_credentials(repo, monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_TOKEN", "token-for-this-test")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key-for-this-test")
    assert proved(repo, f"env > {tmp_path}/seen; ruff check .")[2] == "proved"
    assert "for-this-test" not in (tmp_path / "seen").read_text()


def test_without_prove_nothing_is_run(repo, tmp_path):
    repo.write({**FILES, "Makefile": f"X := $(shell touch {tmp_path}/ran)\nlint:\n\truff check\n"})
    assert repo.verdict(f"touch {tmp_path}/ran; make lint")["status"] == "enforced"
    assert not (tmp_path / "ran").exists()
