import pytest

from harness.audit.changes import Change
from harness.audit.weakening import policy
from harness.errors import Place
from tests.audit.comparing import both_sides

CONFIG = ".harness/config.yaml"
FOUND = [
    Change(level, name, "", Place("a"), kind=kind)
    for name, level, kind in [
        ("fixed", "failure", ""),
        ("skip", "failure", "tests"),
        ("matrix", "warning", "steps"),
        ("noqa", "warning", "suppressions"),
    ]
]


@pytest.mark.parametrize(
    ("setting", "failing", "shown"),
    [
        ("", "fixed", "skip matrix noqa"),
        ("guard: standard", "fixed", "skip matrix noqa"),
        ("guard: Strict", "fixed skip", "matrix noqa"),
        ("guard: strict\nscan_timeout: never", "fixed skip", "matrix noqa"),
        ("guard: {tests: fail}", "fixed skip", "matrix noqa"),
        ("guard: {preset: strict, tests: show, steps: off}", "fixed", "skip noqa"),
        ("guard: {preset: strict, suppressions: fail}", "fixed skip noqa", "matrix"),
    ],
)
def test_the_base_decides_the_levels(repo, setting, failing, shown):
    base = repo.commit({CONFIG: setting})
    repo.write({CONFIG: "guard: {tests: off, suppressions: off}"})
    found = policy.apply(FOUND, both_sides(repo, base))
    assert [c.id for c in found if c.level == "failure"] == failing.split()
    assert [c.id for c in found if c.level == "warning"] == shown.split()


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("guard: strict", "guard: standard", "tests from fail to show"),
        ("guard: strict", "guard: [", "The file has a fault"),
        ("guard: strict", "guard: stict", "Did you mean 'strict'?"),
        ("", "guard: {assertions: off}", "assertions from show to off"),
        ("guard: standard", "guard: strict", None),
        ("guard: strict", "guard: {preset: strict}", None),
    ],
)
def test_relaxing_the_setting_fails(repo, before, after, said):
    repo.commit({CONFIG: before})
    result = repo.write({CONFIG: after}).harness("audit", "--base", "HEAD")
    assert result.code == bool(said)
    assert (said or "") in result.out


def test_a_misspelt_setting_is_not_passed_over(repo):
    repo.commit({CONFIG: "guard: stict"})
    result = repo.harness("audit", "--base", "HEAD")
    assert (result.code, "Did you mean 'strict'?" in result.out) == (0, True)
