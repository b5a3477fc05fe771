"""The way in: `with Session(tree) as session: session.run(AGENT, task).answer`."""

import time
from pathlib import Path
from typing import Any, Self

from harness.agent.access import model_name, no_key
from harness.agent.budget import Budget, Meter
from harness.agent.client import Client
from harness.agent.definition import Agent
from harness.agent.loop import Accept, Loop
from harness.agent.outcome import Outcome, RunRecord, Stop, T
from harness.agent.permissions import Gate, repository_rules
from harness.agent.prompt import Prompt, load_prompt
from harness.agent.run import Run
from harness.agent.workspace import Approver, Workspace
from harness.records.settings import Settings, load_settings
from harness.repo.cache import state_folder
from harness.repo.tree import Tree
from harness.text.secrets import redact

KEPT_TRANSCRIPTS = 200


class Session:
    """The runs of one command. They share a connection and a budget, and may run in threads."""

    def __init__(
        self, trusted: Tree, settings: Settings | None = None, approve: Approver | None = None
    ) -> None:
        """Prompts and permissions come from `trusted`: on a pull request, the base."""
        self.settings = settings or load_settings(trusted)
        self.runs: list[RunRecord] = []
        self._trusted = trusted
        self._rules = repository_rules(trusted)
        self._approve = approve
        self._client = Client()
        self._meter = Meter(
            Budget(tokens=self.settings.agent_tokens, seconds=self.settings.agent_seconds)
        )
        self._prompts: dict[str, Prompt] = {}
        self.warnings: list[str] = []  # for the caller to show
        self._transcripts = state_folder(trusted.root, "transcripts")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()
        try:
            saved = sorted(self._transcripts.glob("*Z-*.json")) if self._transcripts else []
            for path in saved[: -max(KEPT_TRANSCRIPTS, len(self.runs))]:
                path.unlink(missing_ok=True)
        except OSError:
            pass  # old transcripts are only clutter

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def prompt(self, agent: Agent[Any]) -> Prompt:
        if agent.name not in self._prompts:
            self._prompts[agent.name] = load_prompt(
                self._trusted, agent.name, self.warn, learned=not agent.small
            )
        return self._prompts[agent.name]

    def gate(self, agent: Agent[Any]) -> Gate:
        return Gate((*agent.rules, *self._rules))

    def run(
        self,
        agent: Agent[T],
        task: str,
        *,
        accept: Accept[T] | None = None,
        root: Path | None = None,
    ) -> Outcome[T]:
        """Never raises for a fault of the model or the API: the record names it.

        `accept` sees each well-formed answer; what it returns goes back to the model.
        The tools work on the files at `root`, by default the repository's work tree.
        """
        if not (missing := no_key()):
            self._client.load()
        started = time.monotonic()
        model = model_name(self.settings, small=agent.small)
        prompt = self.prompt(agent)
        record = RunRecord(agent.name, model, prompt.digest, adaptation=prompt.adaptation)
        budget = agent.budget._replace(steps=self.settings.agent_steps or agent.budget.steps)
        run = Run(
            record,
            self.settings,
            self._client,
            Meter(budget, self._meter),
            Workspace(root or self._trusted.root, self.gate(agent), self._approve),
            self.prompt,
            self._transcripts,
        )
        answer = None
        try:
            if missing:
                raise Stop("no-key", missing)
            answer = Loop(run, agent, task, accept).finish()
            record.status = "done"
        except Stop as stop:
            record.status, record.reason = stop.status, redact(stop.reason)
        record.seconds = round(time.monotonic() - started, 3)
        run.save()
        self.runs.append(record)
        return Outcome(answer, record, frozenset(run.workspace.read))
