"""Let the agent work in a scratch copy until its patch passes, or a budget ends."""

import glob
import shlex
from typing import NamedTuple

from harness.agent.budget import Budget
from harness.agent.commands import chained_commands, uses_shell
from harness.agent.definition import ALL_TOOLS, READ_ANYTHING, Agent
from harness.agent.outcome import RunRecord
from harness.agent.permissions import Rule
from harness.agent.session import Session
from harness.agent.workspace import Approver
from harness.errors import HarnessError
from harness.fix.jobs import Job
from harness.fix.scripts import judging_scripts
from harness.fix.verify import problem_with
from harness.records.settings import Settings
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree
from harness.text.secrets import redact

_OURS = ("/constraints/", "/reflections/", "/.harness/", "HARNESS.md", "REFLECTION_LOG.md")


class Fix(NamedTuple):
    patch: bytes  # empty unless it was verified
    summary: str  # the model's own words
    problem: str  # why its last attempt was rejected
    record: RunRecord
    warnings: list[str]


def fix(tree: Tree, job: Job, settings: Settings, approve: Approver | None = None) -> Fix:
    """The user's own files are never changed."""
    if not job.verify and not job.remaining:
        raise HarnessError(
            "a task needs a command that shows it is done. "
            "Give --verify, or set 'verify' in .harness/config.yaml."
        )
    agent = Agent("fixer", str, ALL_TOOLS, _rules(job.verify), Budget(steps=80), retries=4)
    patch, problem = b"", None
    with Session(tree, settings, approve) as session, ScratchCopy(tree, for_changes=True) as work:
        gate, barred = session.gate(agent), ("deny",) if approve else ("deny", "ask")

        def judge() -> str | None:
            if not patch:
                return "No file has changed, so there is no patch."
            # A command can write where the tools may not.
            paths = work.changed_paths()
            if names := [p for p in paths if gate.path("write", p).effect in barred]:
                return f"The patch changes files that you may not write.\n{names}"
            return problem_with(patch, tree, job, settings)

        def accept(_: str) -> str | None:
            nonlocal patch, problem
            patch = work.patch()
            problem = judge()
            return problem

        task = job.task + (f"\n\nThe verify command is: {job.verify}" if job.verify else "")
        outcome = session.run(agent, task, accept=accept, root=work.root)
    verified = patch if outcome.answer else b""
    summary = redact(outcome.answer or "")
    warnings = list(dict.fromkeys([*job.warnings, *session.warnings]))
    return Fix(verified, summary, redact(problem or ""), outcome.record, warnings)


def _rules(verify: str) -> tuple[Rule, ...]:
    """It may run the verify command, and may not rewrite that command's test script."""
    try:
        commands = chained_commands(verify) if uses_shell(verify) else [shlex.split(verify)]
        scripts = tuple(f"/{path}" for path in judging_scripts(verify))
    except ValueError:
        raise HarnessError(f"the verify command has a quote that is not closed: {verify}") from None
    runnable = tuple(shlex.join(map(glob.escape, words)) for words in commands if words)
    return (
        READ_ANYTHING,
        Rule("deny", "write", (*_OURS, *scripts)),
        Rule("allow", "write", ("**",)),
        Rule("allow", "run", runnable),
    )
