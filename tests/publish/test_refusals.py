"""What a setting forbids is said once, stops nothing else, and is made up for later."""

from datetime import timedelta

import pytest

from harness.cli.refusals import reporting_refusals
from harness.publish import causes
from harness.publish.bot import Idea, keep_issue, offer, roll
from harness.publish.refusals import Refused, skip
from harness.repo.command import GitError
from tests.rigs.fixtures import team  # noqa: F401
from tests.rigs.team import MAIN, WEEKLY

APP = "acme-app[bot]"
STALE = {"AGENTS.md": "# Notes\n\nThe totals are in `src/gone.py`.\n"}
LESSON = "## Reflection\n\n- **Surprise**: Totals are kept in cents, and not in euros.\n"
IDEA = Idea("a", "Add a", "It is needed.", {"a.md": "one\n"})


def warnings(result):
    assert result.code == 0, result.err
    assert "git push failed" not in result.err
    return [line for line in result.err.splitlines() if line.startswith("::warning")]


def actions(jobs, *ideas, **options):
    return [result.action for result in jobs.run(offer, "demo", ideas, **options)]


def settings(jobs):
    return list(dict.fromkeys(each.setting for each in jobs.skipped))


def test_no_command_fails_under_a_ruleset_on_all_branches(hub, team):  # noqa: F811
    team.land(STALE)
    team.merged(LESSON)
    hub.rulesets.add("creation", "pull_request")
    for command in ("badges", "reflect --merged", "gc"):
        workflow = WEEKLY if command == "gc" else MAIN
        [warning] = warnings(team.job(workflow, *command.split(), "--publish"))
        assert "exclude `harness-data` and `harness/**/*`" in warning
        assert "Cannot create ref due to creations being restricted." in warning
        assert team.summary.count("A ruleset covers the bot's branches.") == 1
        assert ("no-fixme" in team.summary) == (command == "badges")
        assert ("kept in cents" in team.summary) == (command == "reflect --merged")
    for command in ("audit --agent", "propose", "digest", "tune"):
        assert len(warnings(team.job(WEEKLY, *command.split(), "--publish"))) <= 1

    [ruleset] = hub.rulesets.all.values()
    ruleset["conditions"]["ref_name"]["exclude"] = [f"refs/heads/{p}" for p in causes.BOT_PATTERNS]
    assert warnings(team.reflect()) == []
    assert len(team.reflections("harness-data")) == 1
    with team.jobs.no_write():
        team.reflect()


@pytest.mark.parametrize(
    ("options", "action"),
    [
        ({"exclude": ["harness/**"]}, "in-issue"),
        ({"exclude": causes.BOT_PATTERNS}, "opened"),
        ({"bypass": [APP]}, "opened"),
    ],
)
def test_the_advice_for_a_ruleset_works(hub, jobs, options, action):
    hub.rulesets.add("creation", **options)
    assert actions(jobs, IDEA, login=APP) == [action]


def test_a_branch_named_harness_is_named_and_its_renaming_lets_the_bot_go_on(hub, jobs):
    hub.push(jobs.repo, "harness")
    assert actions(jobs, IDEA) == ["in-issue"]
    assert "a branch named `harness`. Rename that branch." in hub.issues.all[1]["body"]
    assert jobs.run(roll, "notes", "Notes", "", {"b.md": "b\n"}).action == "refused"
    hub.remote.git("branch", "-m", "harness", "harness-work")
    assert actions(jobs, IDEA) == ["opened"]
    assert list(jobs.open()) == [2]


def test_with_issues_off_the_findings_wait_for_them(hub, jobs):
    hub.repository.has_issues = False
    assert jobs.run(keep_issue, "gc", "Findings", "One is stale.").action == "refused"
    [skipped] = jobs.skipped
    assert skipped.setting == causes.NO_ISSUES
    assert skipped.content == "### Findings\n\nOne is stale."
    hub.repository.has_issues = True
    assert jobs.run(keep_issue, "gc", "Findings", "One is stale.").action == "opened"


def test_with_neither_issues_nor_pull_requests_the_patch_is_in_the_summary(hub, jobs):
    hub.repository.has_issues = hub.repository.actions_may_open_pulls = False
    assert actions(jobs, IDEA) == ["pushed"]
    assert settings(jobs) == [causes.NO_ISSUES, causes.NO_PULLS]
    assert "compare/main...harness/demo/a" in jobs.skipped[1].content
    assert "\n+one\n" in jobs.skipped[1].content
    assert jobs.run(roll, "notes", "Notes", "", {"b.md": "b\n"}).action == "pushed"
    tip = hub.remote.tip("harness/demo/a")
    hub.repository.actions_may_open_pulls = True
    assert actions(jobs, IDEA) == ["opened"]
    assert (hub.remote.tip("harness/demo/a"), list(hub.issues.all)) == (tip, [1])


def test_with_pull_requests_turned_off_the_patch_is_in_an_issue(hub, jobs):
    hub.repository.has_pull_requests = False
    assert (actions(jobs, IDEA), settings(jobs)) == (["in-issue"], [causes.PULLS_OFF])


def test_an_open_pull_request_that_cannot_be_updated_gets_no_issue_beside_it(hub, jobs):
    actions(jobs, IDEA)
    hub.rulesets.add("non_fast_forward", "deletion")
    with jobs.no_write():
        assert actions(jobs, IDEA._replace(files={"a.md": "two\n"})) == ["refused"]
    assert actions(jobs) == ["closed"]
    assert [each.detail for each in jobs.skipped] == ["Cannot delete this branch"]


def test_a_token_that_only_reads_is_told_each_permission(hub, jobs):
    actions(jobs, IDEA)
    reading = dict.fromkeys(("contents", "issues", "pull-requests"), "read")
    assert actions(jobs, Idea("b", "Add b", "", {"b.md": "b\n"}), permissions=reading) == [
        "refused"
    ]
    asked = {setting.split("`")[1] for setting in settings(jobs)}
    assert asked == {f"{scope}: write" for scope in reading}
    assert (list(jobs.open()), bool(hub.remote.tip("harness/demo/a"))) == ([1], True)


@pytest.mark.parametrize(
    ("said", "setting"),
    [
        ("error: GH006: Protected branch update failed for refs/heads/b.", causes.CLASSIC),
        ("GH006\nremote: error: Commits must have verified signatures.", causes.UNSIGNED),
        ("GH013\nremote: - Commits must have verified signatures.\nremote: - No.", causes.RULESET),
        ("GH013\nremote: - GITHUB PUSH PROTECTION", causes.SECRET),
        ("GH013\nremote: - File path is restricted", causes.PUSH_RULE),
    ],
)
def test_each_cause_gets_its_own_advice(tmp_path, said, setting):
    error = GitError(f"remote: {said}  \n ! [remote rejected] b -> b (pre-receive hook declined)")
    assert causes.push_refusal(tmp_path, "b", error).setting == setting


def test_a_cause_is_said_once_and_its_words_stay_text(tmp_path, monkeypatch, capsys):
    def several_commands():
        with reporting_refusals():
            for what in ("One", "Two", "One"):
                with reporting_refusals():
                    skip(Refused(causes.RULESET, "<b>\n::error::x"), what, "é" * 100_000 + what)
            raise KeyError

    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary"))
    with pytest.raises(KeyError):
        several_commands()
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert "Under Settings > Rules, exclude `harness-data` and `harness/**/*`" in err
    text = summary.read_text()
    assert "&lt;b&gt;" in text
    assert "\n- One\n- Two\n\n" in text
    assert text.endswith("One\n\nThe rest is over this summary's limit of 300,000 bytes.\n\n")


def test_a_batch_of_reflections_outlasts_a_branch_named_harness(hub, team):  # noqa: F811
    hub.now -= timedelta(days=40)
    team.merged(LESSON)
    hub.repository.require("harness")
    hub.push(team.repo, "harness")
    warnings(team.reflect("--since", "60d"))
    [warning] = warnings(team.job(MAIN, "bot", "merged"))
    assert "a branch named `harness`" in warning
    assert "badges/drift.svg" in hub.remote.files("harness-data")
    hub.remote.git("branch", "-m", "harness", "harness-work")
    assert warnings(team.reflect()) == []
    assert len(team.reflections("harness/reflections/rolling")) == 1
