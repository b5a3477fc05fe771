"""The audit agrees with what the real programs did. compare.py runs those."""

from pathlib import Path

import pytest

from harness.audit.declare import constraint_for
from harness.audit.inventory import tools_found
from harness.tools.spec_registry import built_in
from harness.trace.ci import Trace
from tests.programs.tables import manual, rows
from tests.trace.test_cases import Files, judge

ROWS = list(rows())
FIRST = {row.tool: row for row in reversed(ROWS) if row.outcome == "fails"}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("programs")


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.name)
def test_the_verdict_fits_the_outcome(row, root):
    lists_files = "always" not in built_in(row.tool).files_unknown_with
    verdict = judge(root, row.case(paths=list(row.violation)[:lists_files]).files())

    status = {"fails": "enforced", "unknown": "unknown"}.get(row.outcome, "unenforced")
    assert verdict.status == status, verdict.why
    assert (verdict.cause == "not-run") == (row.outcome == "idle"), verdict.why
    if row.outcome == "rewrites":
        assert judge(root, row.case(["git diff --exit-code"]).files()).status == "enforced"


@pytest.mark.parametrize("tool", sorted(FIRST))
def test_init_declares_the_tool(tool, root):
    tree = Files(root, FIRST[tool].case().files())
    [found] = [each for each in tools_found(Trace(tree, "main"), set()) if each.tool == tool]
    constraint = constraint_for(tree, found)
    assert (constraint.enforcement, constraint.paths) == ("deterministic", ())


HOOKS = [
    (tool, ids.split()[0], hook.get("repo", "a/b"))
    for tool in sorted(FIRST)
    for ids, hook in built_in(tool).hooks.items()
    if "stages" not in hook
]


@pytest.mark.parametrize(("tool", "hook", "repository"), HOOKS)
def test_a_hook_runs_its_tool(tool, hook, repository, root):
    entry = {"repo": f"https://github.com/{repository}", "rev": "v1", "hooks": [{"id": hook}]}
    files = {".pre-commit-config.yaml": {"repos": [entry]}, "Cargo.toml": "", "a.tf": ""}
    row = FIRST[tool]._replace(step="pre-commit run --all-files")
    verdict = judge(root, row._replace(project=files | row.project).case().files())
    # Semgrep's hook does not pass the flag that makes a finding fail.
    assert verdict.status == ("unenforced" if tool == "semgrep" else "enforced"), verdict.why


def test_the_manual_says_which_programs_were_compared():
    page = Path(__file__).parents[2] / "docs/tools-other.md"
    assert manual() in page.read_text(), f"Put this in {page.name}:\n{manual()}"
