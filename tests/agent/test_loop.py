import json
import threading

import pytest
from pydantic import BaseModel

from tests.rigs.model_server import KEY, Fault, Turn, answer, call


class Count(BaseModel):
    files: int


def transcript(model):
    (path,) = (model.state / "transcripts").iterdir()
    return json.loads(path.read_text())


def assert_every_call_is_answered(model):
    for conversation in transcript(model)["conversations"]:
        blocks = [block for message in conversation["messages"] for block in message["content"]]
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
        assert asked == [b["tool_use_id"] for b in blocks if b["type"] == "tool_result"]


def test_a_run_reports_its_figures_and_uses_the_prompt_cache(repo, model, run):
    repo.write({"a.txt": "one\n"})
    model.script([call("read", path="a.txt"), call("read", path="gone.txt")], "It says one.")
    outcome = run()
    record = outcome.record
    assert (outcome.answer, record.status) == ("It says one.", "done")
    assert (record.steps, record.tool_calls, record.tool_errors) == (2, 2, 1)
    assert record.tokens.cache_read > 0 and record.tokens.output > 0 and record.seconds > 0
    assert model.requests[0].body["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert transcript(model)["run"] == record.as_json()


@pytest.mark.parametrize(
    ("limit", "status"),
    [
        ({"steps": 3}, "step-limit"),
        ({"agent_steps": 3}, "step-limit"),
        ({"agent_tokens": 7000}, "token-limit"),
    ],
)
def test_an_endless_model_stops_at_its_budget(model, run, limit, status):
    model.otherwise = [call("list"), call("glob", pattern="*")]
    outcome = run(**limit)
    assert (outcome.answer, outcome.record.status) == (None, status)
    assert 2 <= len(model.requests) <= 4
    assert sum(outcome.record.tokens) <= limit.get("agent_tokens", 10**6)
    assert_every_call_is_answered(model)


def test_time_that_runs_out_mid_turn_answers_the_calls_left(repo, model, run):
    model.script("Warm.", [call("run", command="sleep 60"), call("write", path="x", content="")])
    run()
    for path in (model.state / "transcripts").iterdir():
        path.unlink()
    assert run(agent_seconds=1.5).record.status == "time-limit"
    assert not (repo.root / "x").exists()
    assert_every_call_is_answered(model)


@pytest.mark.parametrize(
    ("reply", "status", "requests"),
    [
        (Fault(429), "rate-limited", 3),
        (Fault(429, retry_after="86400"), "rate-limited", 1),
        (Fault(529), "overloaded", 3),
        (Fault(504), "timeout", 3),
        (Fault(404, "model: no-such"), "api-error", 1),
        (Fault(400, "prompt is too long"), "too-long", 1),
        (Fault(200, body=b"<html>a proxy</html>"), "malformed", 1),
        (Fault(200, body=b'{"content": [{"type": "tool_use"}]}'), "malformed", 1),
        (Turn("No.", "refusal"), "refusal", 1),
        (Turn(call("write", path="x", content="half"), "max_tokens"), "cut-off", 1),
        (Turn(call("write", path="x", content=""), "schema_enforcement_failed"), "malformed", 1),
        ("", "malformed", 3),
    ],
)
def test_each_fault_has_a_named_status(repo, model, run, reply, status, requests):
    model.otherwise = reply
    outcome = run()
    assert (outcome.answer, outcome.record.status) == (None, status)
    assert outcome.record.reason and len(model.requests) == requests
    assert not (repo.root / "x").exists()
    assert_every_call_is_answered(model)


def test_a_passing_fault_and_a_paused_turn_are_ridden_out(model, run):
    model.script(Fault(529), Turn("Hm.", "pause_turn"), "Done.")
    assert run().answer == "Done."


def test_a_silent_endpoint_times_out(model, run):
    model.script("Warm.", Fault(200, hang=True))
    run()
    assert run(agent_seconds=2).record.status == "timeout"


@pytest.mark.parametrize(
    ("key", "status"),
    [("wrong-key-123", "unauthorized"), (" ", "no-key"), ("k\u00e9y", "unauthorized")],
)
def test_a_bad_key(model, run, monkeypatch, key, status):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    assert run().record.status == status


def test_the_model_is_chosen_by_the_variable_then_the_setting(model, run, monkeypatch):
    model.otherwise = "Done."
    run()
    run(model="from-settings")
    monkeypatch.setenv("HARNESS_MODEL", "from-variable")
    run(model="from-settings")
    names = [request.body["model"] for request in model.requests]
    assert names == ["claude-sonnet-5-6", "from-settings", "from-variable"]


@pytest.mark.parametrize("reply", [answer(files=2), 'Here:\n```json\n{"files": 2}\n```'])
def test_an_answer_is_validated_and_a_bad_one_goes_back(model, run, reply):
    model.script(answer(files="many"), '{"files": 1} or {"files": 3}', reply)
    assert run(Count).answer == Count(files=2)
    assert "files: Input should be a valid integer" in model.requests[1].last


def test_a_rejected_answer_goes_back_until_the_retries_end(model, run):
    model.otherwise = answer(files=2)
    outcome = run(Count, accept=lambda count: f"There are not {count.files}.")
    assert (outcome.answer, outcome.record.status) == (None, "rejected")
    assert [request.last for request in model.requests[1:]] == ["There are not 2."] * 2
    assert_every_call_is_answered(model)


def test_the_todo_list_is_replaced_whole_and_comes_back_only_when_it_changes(model, run):
    second = call("todo", items=[{"text": "test", "status": "doing"}])
    model.script(call("todo", items=[{"text": "look"}]), second, second, "Done.")
    run()
    _, first, changed, same = (request.last for request in model.requests)
    assert "- [pending] look" in first
    assert "- [doing] test" in changed and "look" not in changed
    assert "todo list" not in same


def test_sub_agents_run_side_by_side_and_cannot_start_others(repo, model, run):
    both = threading.Barrier(2, timeout=20)

    def reply(request):
        if "sub-agent" not in request.task:
            return "Done."
        assert "task" not in request.tools
        if request.results:
            return request.last
        both.wait()
        name = request.task[-1]
        return [call("write", path=name, content=name), call("task", prompt="deeper")]

    model.script([call("task", prompt="write a"), call("task", prompt="write b")])
    model.otherwise = reply
    assert run().record.steps == 6
    assert repo.tree().files == ["a", "b"]
    assert model.requests[-1].last.count("you have no tool 'task'") == 2
    assert not any("deeper" in request.task for request in model.requests)


def test_sub_agents_share_the_budget(model, run):
    model.script([call("task", prompt=f"part {n}") for n in range(3)])
    model.otherwise = call("list")
    assert run(steps=6).record.status == "step-limit"
    assert len(model.requests) == 6
    assert_every_call_is_answered(model)


@pytest.mark.parametrize("limit", range(1000, 6001, 500))
def test_pairs_stay_whole_at_every_context_limit(repo, model, run, limit):
    repo.write({"big.txt": "some words on a line\n" * 90})
    turn = [call("read", path="big.txt"), call("read", path="big.txt", start=2)]
    model.script(call("todo", items=[{"text": "keep me"}]), *[turn] * 4, "Done.")
    assert run(context_tokens=limit).answer == "Done."
    fresh = [request.task for request in model.requests[1:] if len(request.messages) == 1]
    assert fresh
    for task in fresh:
        assert task.startswith("Do the task.") and "keep me" in task and "Notes on the" in task
    assert_every_call_is_answered(model)


def test_a_window_smaller_than_the_setting_and_a_failed_summary_lose_nothing(repo, model, run):
    repo.write({"big.txt": "the last word\n" * 380})
    model.window, model.small = 3200, Fault(404)
    model.script(call("read", path="big.txt"), "Done.")
    assert run().answer == "Done."
    assert len(model.requests[1].messages) == 1 and "the last word" in model.requests[1].task


def test_secrets_reach_no_prompt_and_no_transcript(repo, model, run):
    other = "ghp_" + "a1" * 18
    repo.write({"notes.txt": f"ours {KEY}\ntheirs {other}\n"})
    model.script(call("read", path="notes.txt"), f"It is {other}.")
    run()
    assert "ours [redacted]" in model.requests[1].last
    saved = json.dumps(transcript(model))
    assert "theirs [redacted]" in saved and KEY not in saved and other not in saved
