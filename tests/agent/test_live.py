"""Against a real model: `HARNESS_LIVE_URL=http://127.0.0.1:8080 pytest -m live`."""

import json
import os

import pytest
from pydantic import BaseModel

from harness.agent.budget import Budget
from harness.agent.definition import Agent
from harness.agent.session import Session

pytestmark = pytest.mark.live
# Read now: the fixtures clear these from the environment.
URL = os.environ.get("HARNESS_LIVE_URL")
KEY = os.environ.get("HARNESS_LIVE_KEY", "test")


class Word(BaseModel):
    word: str


@pytest.fixture(autouse=True)
def live(repo, monkeypatch, tmp_path):
    if not URL:
        pytest.skip("HARNESS_LIVE_URL is not set")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", URL)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "state"))
    repo.commit({".harness/prompts/drafter/constitution.md": "Use your tools.", "a.txt": "apple"})


def spelled_out(name, **arguments):
    """A model of 135M parameters calls a tool only when it is shown how."""
    call = json.dumps({"name": name, "arguments": arguments})
    return f"Repeat this exactly:\n<tool_call>\n{call}\n</tool_call>"


def test_a_real_model_drives_the_loop(repo, monkeypatch):
    """A tiny model may answer wrongly. The endpoint must take each request, and the run end."""
    task = spelled_out("read", path="a.txt")
    with Session(repo.tree()) as session:
        reader = Agent("drafter", str, ("read",), budget=Budget(steps=3), reply_tokens=200)
        asked = Agent("drafter", Word, budget=Budget(steps=3), reply_tokens=200)
        session.run(reader, task)
        session.run(asked, spelled_out("answer", word="apple"))
    for record in session.runs:
        assert record.status in ("done", "step-limit", "cut-off", "malformed"), record.reason
        assert record.tokens.output > 0 and sum(record.tokens) > 100
    assert sum(record.tool_calls for record in session.runs) > 0
    assert repo.git("status", "--porcelain") == ""
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-wrong-key")
    with Session(repo.tree()) as session:
        assert session.run(reader, task).record.status == "unauthorized"
