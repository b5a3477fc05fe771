"""What one run's agent, sub-agents and small models share: budget, files, figures, transcript."""

import copy
import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from harness.agent.access import store
from harness.agent.budget import Budget, Meter
from harness.agent.client import Client, Json, Reply
from harness.agent.conversation import estimate
from harness.agent.definition import Agent
from harness.agent.outcome import RunRecord
from harness.agent.prompt import Prompt
from harness.agent.workspace import Workspace
from harness.records.settings import Settings
from harness.text.secrets import redact


@dataclass
class Run:
    record: RunRecord
    settings: Settings
    client: Client
    meter: Meter
    workspace: Workspace
    prompt: Callable[[Agent[Any]], Prompt]
    transcripts: Path | None

    def __post_init__(self) -> None:
        self._lock = threading.Lock()
        self._conversations: list[Json] = []
        self._redact = cache(partial(redact, guess=False))  # each save repeats the earlier texts
        stamp = time.strftime("%Y%m%dT%H%M%SZ", time.gmtime())
        name = f"{stamp}-{self.record.agent}-{uuid.uuid4().hex[:8]}.json"
        self._transcript = self.transcripts and self.transcripts / name

    def part(self, budget: Budget) -> "Run":
        """The same run, under a further limit."""
        part = copy.copy(self)
        part.meter = Meter(budget, self.meter)
        return part

    def call(self, request: Json, expected_tokens: int) -> Reply:
        self.meter.begin_step(expected_tokens)
        used = 0
        try:
            reply = self.client.send(request, self.meter)
            # Some endpoints report no usage; the budget must still hold.
            used = sum(reply.usage) or expected_tokens + estimate(reply.blocks)
        finally:
            self.meter.end_step(expected_tokens, used)
        with self._lock:
            self.record.steps += 1
            self.record.tokens = self.record.tokens.plus(reply.usage)
        return reply

    def count_call(self, *, failed: bool) -> None:
        with self._lock:
            self.record.tool_calls += 1
            self.record.tool_errors += failed

    def count_bad_answer(self) -> None:
        with self._lock:
            self.record.bad_answers += 1

    def transcribe(self, agent: str, system: str, messages: list[Json]) -> None:
        self._conversations.append({"agent": agent, "system": system, "messages": messages})

    def save(self) -> None:
        if self._transcript and self._conversations:
            with self._lock:
                data = {"run": self.record.as_json(), "conversations": self._conversations}
                store(self._transcript, {"format": 1, **self._without_secrets(data)})

    def _without_secrets(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._redact(value)
        if isinstance(value, dict):
            return {self._without_secrets(k): self._without_secrets(v) for k, v in value.items()}
        return list(map(self._without_secrets, value)) if isinstance(value, list) else value
