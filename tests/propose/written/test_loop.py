"""Written rules in init, the weekly run, gc and the badges."""

import json
import shlex

import pytest

from tests.gc.sweeping import found
from tests.rigs.fixtures import hub, team  # noqa: F401
from tests.rigs.model_server import Fault, answer
from tests.rigs.written import blocks, rules, stated

RULES = "# Notes\n\n- Never call `eval()`.\n- Never run `pip install`; use `uv add`.\n- Be brief.\n"
FIRM = "- An error must say what to do next.\n- Never sleep in a test.\n"
SOURCE = ("--source", f"acme/harness@{'a' * 40}")


def titles(team):  # noqa: F811
    return [pull["title"] for pull in team.jobs.open().values()]


def test_the_weekly_run_offers_one_at_a_time_and_remembers_a_no(hub, team):  # noqa: F811
    team.land({"AGENTS.md": RULES, "CLAUDE.md": "@AGENTS.md\n"})
    team.propose()
    team.propose()
    [(first, pull)] = team.jobs.open().items()
    assert pull["title"] == "Enforce a written rule: Do not use `eval()`"
    assert "AGENTS.md?plain=1#L3" in pull["body"] and "would have failed 0 of" in pull["body"]
    hub.issues.edit(first, {"state": "closed"}, "alice")
    team.land({"AGENTS.md": RULES.replace("# Notes\n", "# Notes\n\nRead on.\n")})
    team.propose()
    [(second, pull)] = team.jobs.open().items()
    assert "pip install" in pull["title"] and "no sandbox" in pull["body"]
    hub.pulls.merge(second)
    assert "PreToolUse" in hub.remote.read("main", ".claude/settings.json")
    team.propose()
    assert titles(team) == []


def test_a_proposal_is_withdrawn_with_its_sentence(team):  # noqa: F811
    team.land({"AGENTS.md": "- Never call `eval()`.\n"})
    team.propose()
    assert len(titles(team)) == 1
    team.land({"AGENTS.md": "- Be brief.\n"})
    team.propose()
    assert titles(team) == []


@pytest.mark.parametrize(
    ("files", "is_reported"),
    [
        ({"AGENTS.md": "Intro.\n\n* **Never** call\n  `eval()`\n"}, False),
        ({"AGENTS.md": "", "CLAUDE.md": "Never call `eval()`.\n"}, False),
        ({"AGENTS.md": "- Seldom call `eval()`.\n"}, True),
        ({"AGENTS.md": "- Never call `eval()` on input.\n"}, True),
        ({"AGENTS.md": None}, True),
    ],
)
def test_gc_reports_a_sentence_that_changed(repo, files, is_reported):
    stated(repo, "- Never call `eval()`.\n")
    rules(repo, "--apply")
    assert found(repo, "agent-file-health") == []
    repo.commit(files)
    assert (
        any("enforces a rule of AGENTS.md" in each for each in found(repo, "harness-health"))
        == is_reported
    )


def test_the_badge_and_the_report_count_the_checkable_ones(repo):
    stated(repo, RULES)

    def badge():
        return repo.harness("badges", "--format", "json").json["badges"]["rules"]["message"]

    assert badge() == "0/2"
    rules(repo, "--apply")
    assert badge() == "2/2"
    assert "| `AGENTS.md:4` | enforced |" in repo.harness("badges", "--format", "markdown").out


def test_init_shows_the_table_and_offers_the_hook_and_a_command(repo):
    repo.git("remote", "add", "origin", "git@github.com:acme/shop.git")
    stated(
        repo,
        RULES + "".join(f"- Never break {n} promises.\n" for n in range(5)),
        {"README.md": "# A\n", "CLAUDE.md": "@AGENTS.md\n"},
    )
    assert "checkable   AGENTS.md:4" in repo.harness("init", "--yes", *SOURCE).out
    hooks = json.loads((repo.root / ".claude/settings.json").read_text())["hooks"]
    assert hooks["PreToolUse"][0]["matcher"] == "Bash|Edit|Write"
    assert "badges/rules.svg" in (repo.root / "README.md").read_text()
    assert not blocks(repo, "pip install x")  # the check itself comes by pull request
    assert "`harness rules --guide`" in (repo.root / ".claude/commands/draft-rules.md").read_text()
    command = repo.harness("rules", "--guide").out
    words = shlex.split(command.split("```")[1].replace("\\\n", "").replace(":12", ":3"))
    assert repo.harness(*words[2:]).code == 0


def drafted(**more):
    sleep = {"number": 2, "id": "no-sleep", "rule": "Tests do not sleep.", "kind": "ast"}
    sleep |= {"pattern": "time.sleep($$$)", "language": "python", "paths": ["tests/**"]}
    return {**sleep, "bad": ["time.sleep(1)"], "good": ["clock.sleep(1)"], **more}


JUDGED = {"number": 1, "id": "helpful-errors", "rule": "An error says what to do.", "kind": "agent"}


def test_with_a_key_the_agent_drafts_more_under_the_same_backtest(repo, model):
    too_wide = drafted(pattern="$A.sleep($$$)")
    model.otherwise = lambda request: answer(
        rules=[JUDGED, drafted() if model.requests[1:] else too_wide]
    )
    rule = stated(repo, FIRM)
    assert "stops `clock.sleep(1)`" in json.dumps(model.requests[1].body)
    assert (rule["status"], rule["checks"][0]["backtest"]["bad"]) == ("checkable", 1)
    judged = rules(repo, "--apply")["AGENTS.md:1"]
    assert (judged["status"], "enforcement: agent" in judged["checks"][0]["text"]) == (
        "judgement",
        True,
    )
    assert [path.name for path in (repo.root / "constraints").iterdir()] == ["no-sleep.yaml"]


def test_a_model_that_fails_costs_only_its_own_drafts(repo, model):
    model.otherwise = Fault(400, "no")
    stated(repo, FIRM + "- Never call `eval()`.\n")
    result = repo.harness("rules")
    assert ("1 checkable" in result.out, "drafted no check" in result.err) == (True, True)


def test_a_drafted_proposal_stays_open_in_a_run_without_the_model(team, model):  # noqa: F811
    model.otherwise = answer(rules=[drafted(paths=[])])
    team.land({"AGENTS.md": FIRM})
    team.propose(**model.environment)
    assert titles(team) == ["Enforce a written rule: Tests do not sleep"]
    model.otherwise = Fault(400, "no")
    team.propose(**model.environment)
    assert titles(team) == ["Enforce a written rule: Tests do not sleep"]
    assert "Never sleep" in model.requests[-1].task and "An error" not in model.requests[-1].task
