import json

import pytest

from tests.gc.sweeping import rule
from tests.rigs.team import WEEKLY

SCRIPTS = {"scripts/ship.sh": "echo ship\n", "scripts/seed.sh": "echo seed\n", "scripts/x.sh": ""}
NOTES = "Run `scripts/ship.sh`.\n\nRun `scripts/seed.sh`.\n"
DECAY = {"scripts/ship.sh": None, "bin/ship.sh": "echo ship\n", "scripts/seed.sh": None}


@pytest.fixture
def decayed(team):
    team.land({**SCRIPTS, "AGENTS.md": NOTES})
    team.land(DECAY)
    return team


def collect(team):
    return team.job(WEEKLY, "gc", "--publish")


def badge(hub):
    return json.loads(hub.remote.read("harness-data", "badges/gc.json"))["message"]


def test_fixes_go_to_a_pull_request_and_the_rest_to_an_issue_that_closes(hub, decayed):
    assert collect(decayed).code == 0
    pull, issue = decayed.jobs.open().values()
    assert "bin/ship.sh" in hub.remote.read(hub.pulls.get(1).branch, "AGENTS.md")
    assert ("ship.sh" in pull["body"], "ship.sh" in issue["body"]) == (True, False)
    assert "seed.sh" in issue["body"]
    assert badge(hub).startswith("5/5")
    with decayed.jobs.no_write():
        collect(decayed)
    hub.pulls.merge(1)
    decayed.land({"AGENTS.md": "Run `bin/ship.sh`.\n"})
    collect(decayed)
    assert decayed.jobs.open() == {}


def test_a_declined_fix_is_not_offered_again(hub, decayed):
    collect(decayed)
    hub.issues.close(1)
    collect(decayed)
    assert list(decayed.jobs.open()) == [2]


def test_a_rule_rests_until_it_is_due_and_a_broken_one_is_not_active(hub, team):
    team.land(rule("fine", command="true") | rule("broken", command="exit 3"))
    collect(team)
    assert badge(hub).startswith("1/2")
    assert "fine: it ran on" in collect(team).out
    assert badge(hub).startswith("1/2")


def test_a_rule_that_could_not_run_closes_nothing(hub, team):
    team.land(rule("old", command="bash check.sh") | {"check.sh": "echo behind; exit 1\n"})
    collect(team)
    team.land({"check.sh": "exit 3\n"})
    collect(team)
    [issue] = team.jobs.open().values()
    assert "behind" in issue["body"]


def test_a_kill_at_any_write_loses_and_doubles_nothing(hub, decayed):
    assert decayed.stumble(lambda: collect(decayed)) >= 4
    assert list(hub.issues.all) == [1, 2]
    assert badge(hub).startswith("5/5")


def test_a_pull_request_is_warned_only_of_what_it_makes_stale(team):
    team.land({**SCRIPTS, "AGENTS.md": NOTES})
    team.land({"scripts/seed.sh": None})
    assert team.run(team.start({"other.txt": "x\n"})).code == 0
    assert team.comments(1) == []
    assert team.run(team.start({"scripts/ship.sh": None})).code == 0
    [comment] = team.comments(2)
    assert ("ship.sh" in comment, "seed.sh" in comment) == (True, False)


@pytest.mark.parametrize(("count", "warned"), [(500, False), (501, True)])
def test_a_record_that_is_cut_names_its_limit(hub, team, count, warned):
    script = f"seq -f 'check.sh:1: fault %g' {count}; exit 1\n"
    team.land(rule("many", command="bash check.sh") | {"check.sh": script})
    warning = "many has 501 findings, and the record has a limit of 500 for a rule"
    told = collect(team).err
    assert (warning in told, "limit" in told) == (warned, warned)
    record = json.loads(hub.remote.read("harness-data", "gc.json"))
    assert len(record["rules"]["many"]["findings"]) == 500


def test_findings_in_supporting_files_are_only_in_the_report(hub, team):
    files = {"tests/test_a.py": "", "examples/b.py": "", "src/c.py": ""}
    said = "echo 'tests/test_a.py:1: unused a'; echo 'examples/b.py:1: unused b'; "
    team.land(rule("dead", command="bash dead.sh") | files | {"dead.sh": f"{said} exit 1\n"})
    collect(team)
    assert not hub.issues.all
    assert "unused b" in team.summary
    assert "unused b" in hub.remote.read("harness-data", "gc.md")
    team.land({"dead.sh": f"{said} echo 'src/c.py:1: unused c'; exit 1\n"})
    collect(team)
    [issue] = team.jobs.open().values()
    assert ("unused c" in issue["body"], "unused b" in issue["body"]) == (True, False)
