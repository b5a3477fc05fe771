"""What `digest` and `tune` share: where they work, and where their results go."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import Warn
from harness.improve.selfmodel.outcomes import Record, read_record
from harness.improve.workspace import LearningWorkspace
from harness.records.ledger import load_ledger
from harness.repo.tree import WorkTree

if TYPE_CHECKING:
    from harness.publish.bot import Bot


@contextmanager
def open_run(
    command: str, root: Path, publish: bool, warn: Warn
) -> Iterator[tuple[LearningWorkspace, Record, "Bot | None"]]:
    if publish:
        from harness.improve.selfmodel.publishing import current_ledger, open_workspace
        from harness.publish.bot import connect_bot

    bot = connect_bot(root) if publish else None
    workspace = open_workspace(command, bot) if bot else LearningWorkspace(command, WorkTree(root))
    try:
        with workspace:
            ledger = current_ledger(bot, workspace) if bot else load_ledger(root)
            yield workspace, read_record(workspace, ledger), bot
    finally:
        for warning in workspace.warnings:
            warn(warning)


def finish(
    command: str,
    workspace: LearningWorkspace,
    bot: "Bot | None",
    summary: str,
    *,
    contradicts: bool = False,
) -> list[str]:
    """Says where the results went. `summary` joins the job's, which is the weekly report."""
    if not bot:
        return [f"wrote {', '.join(workspace.written)}."] if workspace.written else []
    from harness.improve.selfmodel.publishing import publish_rolling
    from harness.publish.ledger import record_runs
    from harness.publish.pull_outputs import write_summary

    write_summary(f"{summary}\n", workspace.warn)
    record_runs(workspace.root, command, workspace.runs)
    result = publish_rolling(bot, workspace, contradicts)._replace(key="the rolling pull request")
    return [str(result)] if result.url or result.action != "unchanged" else []
