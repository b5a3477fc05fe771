"""Jobs that are too large to follow whole, and jobs that some pull requests skip."""

import pytest
import yaml

from harness.trace import ci
from harness.trace.ci import Trace
from harness.trace.workflow import jobs
from tests.rigs.elsewhere import CI, RULE
from tests.support import workflow

HEAD = "github.event.pull_request.head.repo"


@pytest.mark.parametrize(
    ("condition", "restricted"),
    [
        (f"{HEAD}.full_name == github.repository", True),
        (f"!{HEAD}.fork", True),
        (f"{HEAD}.owner.login == 'acme' || contains(github.event.label.name, 'safe')", True),
        (f"github.event_name == 'push' || {HEAD}.full_name != github.repository", False),
        ("github.repository == 'acme/shop'", False),
    ],
)
def test_a_route_says_when_forks_skip_it(repo, condition, restricted):
    data = yaml.safe_load(workflow("ruff check .", needs="first"))
    data["jobs"]["first"] = {"runs-on": "ubuntu-latest", "if": condition, "steps": [{"run": "ls"}]}
    routes = Trace(repo.write({CI: yaml.safe_dump(data)}).tree(), "main").routes

    assert {(bool(route.restricted), route.off) for route in routes} == {(restricted, None)}


def test_a_matrix_that_exclude_makes_small_is_judged(repo):
    axes = {name: [*range(22)] for name in "abc"}
    matrix = axes | {"exclude": [{name: value} for name in "ab" for value in range(2, 22)]}
    repo.write({**RULE, CI: workflow("ruff check .", strategy={"matrix": matrix})})

    assert repo.verdict()["status"] == "enforced"


@pytest.mark.parametrize(("ending", "cause"), [("", None), (" || true", "failure-ignored")])
def test_a_matrix_past_the_budget_is_still_judged(repo, monkeypatch, ending, cause):
    monkeypatch.setattr(ci, "MAX_STEPS", 100)
    monkeypatch.setattr(jobs, "RESERVED_STEPS", 40)
    last = {"if": "matrix.n == 255", "run": f"ruff check .{ending}"}
    strategy = {"matrix": {"n": [*range(256)]}}
    repo.write({**RULE, CI: workflow("echo ${{ matrix.n }}", last, strategy=strategy)})

    assert repo.verdict()["cause"] == cause


def test_a_refused_matrix_hides_no_drift(repo):
    strategy = {"matrix": {"n": [*range(257)]}}
    repo.write({**RULE, CI: workflow("ruff check . || true", strategy=strategy)})

    assert repo.verdict()["cause"] == "failure-ignored"


def test_a_job_that_needs_a_refused_matrix_enforces_nothing(repo):
    data = yaml.safe_load(workflow("ruff check .", needs="wide"))
    strategy = {"matrix": {"n": [*range(257)]}}
    data["jobs"]["wide"] = {"runs-on": "linux", "strategy": strategy, "steps": [{"run": "ls"}]}
    verdict = repo.write({**RULE, CI: yaml.safe_dump(data)}).verdict()

    assert verdict["status"] == "unknown" and "256 jobs" in verdict["why"]
