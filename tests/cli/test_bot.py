import json

from tests.rigs.fixtures import hub, team  # noqa: F401
from tests.rigs.team import MAIN, WEEKLY


def test_a_step_that_fails_does_not_stop_the_next(hub, team):  # noqa: F811
    team.land({"constraints/gc/broken.yaml": "checks: [\n"})
    result = team.job(WEEKLY, "bot", "weekly", "--skip", "tune")
    assert result.code == 2 and "constraints/gc/broken.yaml" in result.err
    steps = [line.split()[2] for line in result.out.splitlines() if line.startswith("$ harness")]
    assert steps == ["audit", "gc", "propose", "digest"]


def test_a_step_can_run_alone_and_a_misspelt_one_is_refused(hub, team):  # noqa: F811
    assert "Did you mean 'badges'?" in team.job(MAIN, "bot", "merged", "--only", "bages").err
    assert team.job(MAIN, "bot", "merged", "--only", "badges").out.count("$ harness") == 1
    assert json.loads(hub.remote.read("harness-data", "badges/drift.json"))["message"] == "none"
