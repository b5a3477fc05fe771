"""Run one command, with no shell."""

import os
import shlex
from collections.abc import Iterator

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.commands import MAX_COMMAND, chained_commands, uses_shell
from harness.agent.definition import Agent
from harness.agent.permissions import Decision, strictest
from harness.agent.tools.base import IS_DATA, Context, Tool
from harness.agent.workspace import ToolError, Workspace
from harness.repo.process import python_path, run_program

KEPT_BYTES = 8000  # from each end of the output


class Touched(BaseModel):
    """The files and folders that the command names."""

    reads: list[str]
    writes: list[str]


COMMAND_READER = Agent(
    "command-reader", Touched, budget=Budget(steps=1), retries=0, reply_tokens=2000, small=True
)


class RunCommand(Tool):
    """Run one command in the repository's root. There is no shell: no pipes, `&&`, redirection,
    variables or wildcards."""

    reminder = IS_DATA
    command: str = Field(min_length=1, max_length=MAX_COMMAND)
    seconds: float = Field(120, gt=0, description="The time limit.")

    def use(self, context: Context) -> str:
        workspace, run = context.workspace, context.run
        words = self._words(workspace)
        decision = strictest([workspace.gate.command(words), *_arguments(workspace, words)])
        if decision.effect == "allow" or (decision.effect == "ask" and workspace.approve):
            decision = strictest([decision, *_named_by_model(context, self.command)])
        workspace.settle(decision, f"run {shlex.join(words)}")
        with workspace.lock:
            seconds = min(self.seconds, run.settings.command_timeout, run.meter.seconds_left)
            # Git's variables can hold credentials, or point at the user's own repository.
            env = dict.fromkeys(name for name in os.environ if name.startswith("GIT_"))
            env["PYTHONPATH"] = python_path(workspace.root)
            try:
                code, output = run_program(words, workspace.root, seconds, env, KEPT_BYTES)
            except OSError as error:
                raise ToolError(f"{words[0]} could not be started: {error.strerror}.") from None
            workspace.changed()
        output = f"{output.rstrip()}\n".lstrip("\n")
        if code is None:
            raise ToolError(f"{output}Stopped at the time limit of {seconds:.3g} s.")
        return f"{output}Exit code {code}."

    def _words(self, workspace: Workspace) -> list[str]:
        if uses_shell(self.command):
            for decision in map(workspace.gate.command, chained_commands(self.command)):
                if decision.effect == "deny":
                    workspace.settle(decision, self.command)
            raise ToolError(
                "Refused: there is no shell. Give one command, with no ; & | < > or ()."
            )
        if not (words := shlex.split(self.command)):
            raise ToolError("The command is empty.")
        return words


def _arguments(workspace: Workspace, words: list[str]) -> Iterator[Decision]:
    """An argument that is a path must stay inside, and be open to reading."""
    for word in words[1:]:
        joined = word[2:] if word.startswith("-") and not word.startswith("--") else ""
        for path in {word, joined, word.partition("=")[2]} - {"", os.devnull}:
            if os.path.lexists(workspace.root / path):
                yield workspace.judge("read", path)
            else:
                workspace.locate(path)


def _named_by_model(context: Context, command: str) -> Iterator[Decision]:
    """These join the other decisions, so a wrong or missing answer can never loosen one."""
    touched: Touched | None = context.consult(COMMAND_READER, f"<command>{command}</command>")
    if touched:
        judge = context.workspace.judge
        yield from (judge("read", path) for path in touched.reads if path != os.devnull)
        yield from (judge("write", path) for path in touched.writes if path != os.devnull)
