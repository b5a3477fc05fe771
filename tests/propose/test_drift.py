"""Proposals about the constraints that are there: declare, repair, explain and reconsider."""

import pytest

from tests.propose.making import (
    CI,
    Proposed,
    constraint,
    keep_ledger,
    merge,
    proposed,
    pull,
    python_shop,
    statuses,
)
from tests.support import workflow

NO_PRINT = constraint(
    "no-print", "No print.", "deterministic", tool="ruff-check", rules=["T201"], paths=["src/**"]
)
NO_FIXME = {
    **constraint(
        "no-fixme", "File an issue for unfinished work.", "deterministic", check={"regex": "FIXME"}
    ),
    CI: workflow("harness check").encode(),
    **{f"src/{area}/{n}.py": "" for area in ("billing", "cart", "web") for n in range(3)},
}


def test_what_is_enforced_is_declared(repo):
    result = proposed(repo, python_shop("ruff check .", "mypy src"))
    assert result.kinds == ["declare"]
    merge(repo, result.one)
    assert list(statuses(repo).values()) == ["enforced"] * 2


@pytest.mark.parametrize(
    "step",
    [
        "ruff check . || true",
        "ruff check --exit-zero .",
        {"run": "ruff check .", "continue-on-error": True},
    ],
    ids=str,
)
def test_a_swallowed_failure_is_repaired(repo, step):
    result = proposed(repo, python_shop(step))
    assert (result.kinds, list(result.files)) == (["repair"], [CI])
    merge(repo, result.one)
    assert statuses(repo) == {"lint": "enforced"}


def test_a_rule_that_is_off_is_turned_on_with_today_s_violations_marked(repo):
    result = proposed(repo, python_shop(), NO_PRINT, {"src/shop/cart.py": "print(1)\n"})
    assert result.files["src/shop/cart.py"] == "print(1)  # noqa: T201\n"
    merge(repo, result.one)
    assert statuses(repo)["no-print"] == "enforced"


def history(repo, kind, areas, **more):
    repo.commit(NO_FIXME)
    each = ({"id": "no-fixme", "file": f"src/{area}/0.py", **more} for area in areas)
    keep_ledger(repo, *(pull(n, **{kind: [one]}) for n, one in enumerate(each, 1)))
    return Proposed(repo)


def test_violations_that_cluster_are_explained_there(repo):
    result = history(repo, "violations", ["billing"] * 3, fixed=True)
    assert "File an issue for unfinished work." in result.files["src/billing/AGENTS.md"]


def test_a_check_that_does_its_job_everywhere_needs_nothing(repo):
    assert history(repo, "violations", ["billing", "cart", "web"], fixed=True).all == []


def test_a_rule_that_is_often_waived_is_reconsidered(repo):
    result = history(repo, "waivers", ["billing", "cart", "web"], reason="not now")
    assert result.kinds == ["reconsider"]
    assert "unverified" in result.files["constraints/no-fixme.yaml"]
    assert "harness: weaken" in repo.harness("propose", "--format", "markdown").out


def test_an_unknown_id_is_not_applied(repo):
    proposed(repo, python_shop("ruff check .", "mypy src"))
    result = repo.harness("propose", "--apply", "declare-mypi")
    assert result.code == 2
    assert "declare-mypy" in result.err
    assert repo.git("status", "--porcelain") == ""


def test_a_rule_that_is_waived_in_one_folder_is_lifted_there(repo):
    result = history(repo, "waivers", ["billing"] * 3, reason="not now")
    assert result.one["title"] == "Exempt src/billing from no-fixme?"
    assert "takes src/billing out of its paths" in result.one["reason"]


def test_a_folder_with_brackets_in_its_name_is_lifted_too(repo):
    repo.write({"src/[id]/0.py": "# FIXME\n"})
    merge(repo, history(repo, "waivers", ["[id]"] * 3, reason="not now").one)
    assert repo.harness("check").code == 0


def test_a_check_that_fails_today_is_not_switched_on(repo):
    files = {**python_shop("ruff check src/shop/cart.py"), "src/shop/tax.py": "import os\n"}
    lint = constraint("lint", "It passes.", "deterministic", tool="ruff-check", paths=["src/**"])
    assert "ruff fails on today's tree" in proposed(repo, files, lint).reasons
