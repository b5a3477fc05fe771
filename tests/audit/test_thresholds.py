"""What is said of a limit that changes, and what a declared command asks of CI's call."""

import pytest

from tests.support import workflow

CI = ".github/workflows/ci.yml"
CODE = {"a.py": "", "test_a.py": "", "a.js": "", "pkg/b.py": "", "pkg/test_b.py": ""}
CODE |= {"eslint.config.js": 'export default [{ rules: { eqeqeq: "error" } }]'}


def found(repo, before, after, files=None, guard="strict"):
    repo.commit(CODE | {".harness/config.yaml": f"guard: {guard}", CI: workflow(*before)})
    repo.commit({CI: workflow(*after), **(files or {})})
    changes = repo.harness("audit", "--base", "HEAD~1", "--format", "json").json["changes"]
    return [
        (c["level"], c["message"])
        for c in changes
        if c["kind"] in ("thresholds", "rules") and c["level"] != "notice"
    ]


def cov(number, folder="."):
    return f"cd {folder} && pytest --cov --cov-fail-under={number}"


@pytest.mark.parametrize(
    ("before", "after", "level", "said"),
    [
        ([cov(90)], [cov(89.5)], "failure", "goes from 90 to 89.5"),
        ([cov(90)], ["pytest --cov"], "failure", "of 90 no longer applies"),
        ([cov(90)], [cov("$(cat /tmp/least)")], "warning", "known only at run time"),
        ([cov(90), cov(70)], [cov(90), cov(50)], "failure", "goes from 70 to 50"),
        ([cov(70), cov(90, "pkg")], [cov(90), cov(70, "pkg")], "failure", "goes from 90 to 70"),
        (["eslint --max-warnings 5"], ["eslint --max-warnings -1"], "failure", "of 5 no longer"),
        (["pytest -W error"], ["pytest -W error::UserWarning"], "failure", "warnings as errors"),
        (["pytest -W error"], ["pytest -W error -p no:warnings"], "failure", "warnings as errors"),
    ],
)
def test_a_loosening(repo, before, after, level, said):
    [change] = found(repo, before, after)
    assert change[0] == level
    assert said in change[1]


@pytest.mark.parametrize(
    ("before", "after", "files"),
    [
        ([cov(90)], [cov(91)], {}),
        ([cov(90), cov(70)], [cov(90)], {}),
        ([cov(90)], [cov(90), cov(50, "pkg")], {}),
        ([cov(90), cov(80, "pkg")], [cov(90)], {"pkg/b.py": None, "pkg/test_b.py": None}),
        ([cov(90) + " || true"], [cov(10) + " || true"], {}),
        (["eslint --max-warnings 5"], ["eslint --max-warnings 0"], {}),
        (["pytest -W error::UserWarning"], ["pytest -W error"], {}),
    ],
)
def test_no_loosening(repo, before, after, files):
    assert found(repo, before, after, files) == []


def test_the_standard_guard_only_shows_it(repo):
    repo.write({"constraints/a.yaml": "rule: A.\nenforcement: deterministic\ntool: make test"})
    repo.write({"Makefile": f"test:\n\t{cov(90)}".encode()})
    lowered = {"Makefile": f"test:\n\t{cov(50)}".encode()}
    [(level, _)] = found(repo, ["make test"], ["make test"], lowered, guard="standard")
    assert level == "warning"
    assert repo.harness("audit", "--base", "HEAD~1").code == 0


@pytest.mark.parametrize(
    ("declared", "ci", "status"),
    [
        ("go test -race ./...", "go test ./...", "unenforced"),
        ("go test -race ./...", "GOFLAGS=-race go test -v ./...", "enforced"),
        ("go test -v ./...", "go test ./...", "enforced"),
        ("go test -race ./...", "go test $(cat /tmp/flags) ./...", "unknown"),
        ("eslint --max-warnings 5", "eslint --max-warnings 0", "enforced"),
        ("eslint --max-warnings 0", "eslint --max-warnings 5", "unenforced"),
        ("pytest --cov", "pytest", "enforced"),
        (cov(90), "pytest", "partial"),
    ],
)
def test_a_declared_option_that_adds_a_check(repo, declared, ci, status):
    repo.write(CODE | {"go.mod": "module a", "a_test.go": "package a"})
    assert repo.verdict(ci, tool=declared)["status"] == status


@pytest.mark.parametrize(("least", "status"), [(80, "enforced"), (79, "unenforced")])
def test_the_number_in_a_rule(repo, least, status):
    rule = "Coverage stays at 80% or more."
    assert repo.write(CODE).verdict(cov(least), tool="coverage", rule=rule)["status"] == status


@pytest.mark.parametrize(("ci", "declared"), [(cov(90), True), ("pytest --cov", False)])
def test_init_declares_coverage_where_a_threshold_applies(repo, ci, declared):
    repo.commit(CODE | {CI: workflow(ci)})
    repo.harness("init", "--yes")
    assert (repo.root / "constraints/coverage.yaml").exists() == declared
    assert repo.harness("audit").code == 0
