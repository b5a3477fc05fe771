import json
import os
import pty
import subprocess
import sys

import pytest

from tests.support import workflow

RULE = "rule: {}\nenforcement: deterministic\ntool: {}\n"
DRIFTED = {
    ".github/workflows/ci.yml": workflow("make lint", "ruff check .", "pytest"),
    "Makefile": "lint:\n\t-mypy src\n",
    "ruff.toml": 'extend-exclude = ["src/old"]\n',
    "constraints/types.yaml": RULE.format("Types hold.", "mypy"),
    "constraints/lint.yaml": RULE.format("It lints.", "ruff-check") + "paths: src/\n",
    **{f"src/old/file_{n}.py": "" for n in range(10)},
    "src/app.py": "",
    "tests/test_app.py": "def test_it(): ...\n",
}


def test_text_draws_the_chain_and_counts_the_files(repo):
    result = repo.write(DRIFTED).harness("audit")
    assert result.code == 1
    assert (
        """\
✗ types  unenforced (failure-ignored)
  Types hold.
  .github/workflows/ci.yml:1  'on': pull_request
  └─ .github/workflows/ci.yml:3  lint:
     └─ .github/workflows/ci.yml:7  - run: make lint
        └─ Makefile:1  lint:
           └─ Makefile:2  -mypy src  ◀
"""
        in result.out
    )
    assert "◐ lint  partial (paths-uncovered, 1 of 11 files)" in result.out
    assert "10 missed: src/old/file_0.py" in result.out
    assert "file_7.py and 2 more" in result.out
    assert "ci.yml:9  no constraint declares it" in result.out
    assert "\x1b" not in result.out


def test_colour_appears_on_a_terminal(repo, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    reader, terminal = pty.openpty()
    command = [sys.executable, "-m", "harness", "audit"]
    subprocess.run(command, cwd=repo.write(DRIFTED).root, stdout=terminal)
    assert b"\x1b[31munenforced" in os.read(reader, 4096)
    os.close(reader)
    os.close(terminal)


def test_markdown_has_a_row_and_a_fix_for_each_drift(repo):
    out = repo.write(DRIFTED).harness("audit", "--format", "markdown").out
    assert "| `types` | ❌ unenforced | `Makefile:2` | failure-ignored |" in out
    assert "**Covered:** 1 of 11 files." in out
    assert out.count("**Fix:**") == 2


def test_sarif_points_at_the_line_at_fault(repo):
    [run] = repo.write(DRIFTED).harness("audit", "--format", "sarif").json["runs"]
    places = [result["locations"][0]["physicalLocation"] for result in run["results"]]
    assert [
        (r["ruleId"], r["level"], at["artifactLocation"]["uri"], at["region"]["startLine"])
        for r, at in zip(run["results"], places, strict=True)
    ] == [
        ("lint", "error", "ruff.toml", 1),
        ("types", "error", "Makefile", 2),
        ("undeclared-check", "note", ".github/workflows/ci.yml", 9),
    ]


def test_with_no_constraints_it_lists_what_is_enforced_and_what_only_looks_so(repo):
    files = {name: text for name, text in DRIFTED.items() if not name.startswith("constraints")}
    result = repo.write({**files, ".yamllint": "extends: default\n"}).harness(
        "audit", "--format=json"
    )
    assert result.code == 0
    assert {check["tool"]: check["status"] for check in result.json["checks"]} == {
        "ruff-check": "enforced",
        "pytest": "enforced",
        "mypy": "advisory",
        "yamllint": "configured",
    }


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_rules_text_stays_text(repo, form):
    rule = json.dumps("a\x1b[2J\n::error::x <img src=y> [z](http://example.invalid) @all")
    repo.write({**DRIFTED, "constraints/types.yaml": RULE.format(rule, "mypy")})
    out = repo.harness("audit", "--format", form).out
    live = ["\x1b", "\n::"] + ["<img", "[z](", "@all"] * (form == "markdown")
    assert "error" in out
    assert [text for text in live if text in out] == []


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--allow-weakening"], "needs --base"),
        (["--base", "nowhere"], "nowhere"),
        (["-C", "no/such/folder"], "no such folder"),
    ],
)
def test_a_slip_exits_2_with_a_message(repo, args, message):
    repo.commit(DRIFTED)
    result = repo.harness("audit", *args)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_an_audit_imports_nothing_heavy(repo):
    command = [sys.executable, "-X", "importtime", "-m", "harness", "audit"]
    done = subprocess.run(command, cwd=repo.write(DRIFTED).root, capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "harness.audit.run" in imported
    assert imported & {"anthropic", "github", "pydantic", "detect_secrets"} == set()
