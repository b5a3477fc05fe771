"""From review comments to a rule that stops the next mistake, through the real workflows."""

import json

from tests.rigs import story
from tests.rigs.model_server import KEY, ModelServer, answer
from tests.rigs.team import MAIN, WEEKLY


def badge(hub):
    return json.loads(hub.remote.read("harness-data", "badges/constraints.json"))["message"]


def passes(act, event, workflow, *keys):
    run = act.play(event, workflow, *keys)
    assert run.passed, run.log


def learn(hub, team, act, *keys):
    """Gives the proposal, once it is merged."""
    for count, area in enumerate(story.AREAS, 1):
        story.reviewed_pull(team, area)
        passes(act, hub.actions.on_branch(), MAIN, *keys)
        assert len(team.reflections()) == count
    assert badge(hub) == "3/3"
    passes(act, hub.actions.on_branch("schedule"), WEEKLY, *keys)
    [(number, pull)] = (each for each in team.jobs.open().items() if "Add a" in each[1]["title"])
    hub.pulls.merge(number)
    passes(act, hub.actions.on_branch(), MAIN, *keys)
    assert badge(hub) == "4/4"
    return pull


def test_with_no_key_the_lesson_becomes_a_check(hub, team, act):
    pull = learn(hub, team, act)
    assert "catches 3 of 3 bad examples, and passes 3 of 3 good" in pull["body"]
    run = act.play(story.fourth_pull(team), "harness.yml")
    assert not run.passed and story.RULE in run.log


RULE = "An error message says what to do next."
VAGUE, CLEAR = 'raise ValueError("bad {}")', 'raise ValueError("Bad {}. Run the import again.")'


def reply(request):
    if "write each as a reflection" in request.system:
        return answer(notes=[{"number": 1, "teaches": True, "proposal": RULE, "signal": "failure"}])
    if "put in one group" in request.system:
        return answer(members=[1, 2, 3], entry=RULE)
    if "one deterministic check" in request.system:
        return answer(kind="none")
    if "into a digest" in request.system:
        return answer(items=[])
    if "bad refunds" in request.task:
        cited = {"file": "src/refunds.py", "line": 1, "quote": VAGUE.format("refunds")}
        name = "an-error-message-says-what-to"
        return answer(findings=[{"id": name, "message": "Name the remedy.", **cited}])
    return answer(findings=[])


def test_with_a_key_a_lesson_that_no_linter_can_state_becomes_an_agent_rule(
    hub, team, act, monkeypatch
):
    def reviewed_pull(team, area):
        before, after = (f"{text.format(area)}\n" for text in (VAGUE, CLEAR))
        team.reviewed(f"src/{area}.py", before, after, 1, "Tell the user what they can do now.")

    monkeypatch.setattr(story, "reviewed_pull", reviewed_pull)
    with ModelServer() as model:
        model.otherwise = reply
        keys = {"ANTHROPIC_API_KEY": KEY}, {"ANTHROPIC_BASE_URL": model.url}
        assert RULE in learn(hub, team, act, *keys)["body"]
        event = team.start({"src/refunds.py": VAGUE.format("refunds") + "\n"})
        run = act.play(event, "harness.yml", *keys)
    assert not run.passed
    [comment] = team.comments(event.payload["number"])
    assert "Name the remedy." in comment, run.log


def test_a_sentence_in_agents_md_becomes_a_check(hub, team, act):
    team.land({"AGENTS.md": "# Notes\n\n- Never call `os.getenv()`; settings are passed in.\n"})
    passes(act, hub.actions.on_branch("schedule"), WEEKLY)
    [number] = (n for n, pull in team.jobs.open().items() if "written rule" in pull["title"])
    hub.pulls.merge(number)
    breaks = {"src/shop/mail.py": 'import os\n\nHOST = os.getenv("HOST")\n'}
    run = act.play(team.start(breaks), "harness.yml")
    assert not run.passed and "Do not use `os.getenv()`." in run.log
