import random

import pytest

from harness.audit.declare import MAX_PATTERNS, constraint_for
from harness.audit.run import audit
from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import render_constraint
from tests.support import workflow

CI = ".github/workflows/ci.yml"


def declared(repo, files):
    tree = repo.write(files).tree()
    result = audit(tree)
    (found,) = [*result.checks, *result.scripts]
    constraint = constraint_for(tree, found)
    written = parse_constraint(constraint.place.file, render_constraint(constraint))
    assert written == constraint
    return constraint, audit(tree, [written]).verdicts[0].status


def skipping(*paths):
    return workflow("ruff check .", on={"pull_request": {"paths-ignore": list(paths)}})


def test_a_tool_that_is_cleanly_enforced_gets_no_paths(repo):
    files = {CI: workflow("ruff check src"), "src/a.py": "", "docs/conf.py": ""}
    constraint, status = declared(repo, files)
    assert (constraint.id, constraint.paths, status) == ("ruff-check", (), "enforced")
    assert constraint.rule == "The code passes ruff check."


@pytest.mark.parametrize(
    "files", [{CI: workflow("ruff check . || true")}, {"ruff.toml": ""}], ids=["advisory", "idle"]
)
def test_a_tool_that_cannot_fail_a_pull_request_is_unverified(repo, files):
    constraint, status = declared(repo, {**files, "a.py": ""})
    assert (constraint.tool, status) == ("ruff-check", "unverified")


@pytest.mark.parametrize(
    ("skipped", "files", "paths"),
    [
        ("docs/**", ["src/a.py", "src/b.py", "docs/conf.py"], ("src/**",)),
        ("docs/**", ["a.py", "b/a.py", "c/a.py", "docs/conf.py"], ("**", "!docs/**")),
        ("docs/**", ["[id] {a,b}/a.py", "docs/conf.py"], (r"\[id] ?a?b?/**",)),
        ("*.py", ["setup.py", "a/a.py", "b/setup.py", "c/a.py"], ("**", "!/*.py")),
    ],
)
def test_paths_leave_out_what_the_workflow_skips(repo, skipped, files, paths):
    constraint, status = declared(repo, {CI: skipping(skipped), **dict.fromkeys(files, "")})
    assert (constraint.paths, status) == (paths, "enforced")


def test_scattered_gaps_cost_a_few_guarded_files_and_not_a_long_list(repo):
    files = {f"p{n}/m{m}.py": "" for n in range(12) for m in range(10)}
    files |= {f"old/{n}/a.py": "# ruff: noqa\n" for n in range(12)} | {"old/kept.py": ""}
    constraint, status = declared(repo, {CI: workflow("ruff check ."), **files})
    assert (constraint.paths, status) == (("**", "!old/**"), "enforced")


def test_any_pattern_of_gaps_gives_a_short_enforced_constraint(repo):
    chance = random.Random(3)
    names = [f"{a}{b}{c}.py" for a in ("", "a/", "b/", "!c/") for b in ("", "x/") for c in "mno"]
    for _ in range(10):
        files = {name: "# ruff: noqa\n" * (chance.random() < 0.4) for name in names}
        constraint, status = declared(repo, {CI: workflow("ruff check ."), **files})
        assert status == "enforced"
        assert 0 < len(constraint.paths) <= MAX_PATTERNS


def test_a_script_is_named_after_its_file(repo):
    script = {"scripts/Check_Layers.py": "raise SystemExit(1)\n"}
    constraint, status = declared(repo, {CI: workflow("python scripts/Check_Layers.py"), **script})
    assert (constraint.id, constraint.tool) == ("check-layers", "scripts/Check_Layers.py")
    assert status == "enforced"


def test_a_script_keeps_its_verb_and_its_checking_flag_but_no_other_option(repo):
    steps = workflow("python lint.py docs --jobs=2 --check")
    constraint, status = declared(repo, {CI: steps, "lint.py": "raise SystemExit(1)\n"})
    assert (constraint.tool, status) == ("./lint.py docs --check", "enforced")


def test_paths_never_hold_only_files_that_the_tool_does_not_read(repo):
    only_code = {"pull_request": {"paths-ignore": ["**_test.go"]}}
    files = {"go.mod": "module x\n", "a.go": "package x\n", "a_test.go": "package x\n"}
    tree = repo.write({CI: workflow("go test ./...", on=only_code), **files}).tree()
    (found,) = audit(tree).checks
    assert found.status == "enforced"
    assert constraint_for(tree, found) is None


def test_a_packages_own_source_is_kept_even_if_that_takes_a_long_list(repo):
    files = {f"demo/d{n}/m{m}.py": "" for n in range(12) for m in range(30)}
    files |= {f"pkg/{n}/made.py": "# ruff: noqa\n" for n in range(12)} | {"pkg/src/core.py": ""}
    files |= {f"demo/d{n}/made.py": "# ruff: noqa\n" for n in range(9)}
    constraint, status = declared(repo, {CI: workflow("ruff check ."), **files})
    assert status == "enforced"
    assert constraint.covers("pkg/src/core.py")
    assert constraint.covers("demo/d0/m0.py")
