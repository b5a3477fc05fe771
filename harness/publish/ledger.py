"""Write the ledger on the data branch."""

import os
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from harness.agent.outcome import RunRecord
from harness.publish.data_branch import update_data_branch
from harness.records.ledger import AgentRun, Job, Record, ledger_files, read_ledger
from harness.repo.tree import Tree


def record_runs(root: Path, command: str, runs: Iterable[RunRecord]) -> None:
    """Keep one command's agent runs, such as `record_runs(root, "gc", session.runs)`.

    Call it once, only with --publish, and before any other write, which might fail. A run that
    had no key is left out; with none left, nothing is written.
    """
    kept = tuple(AgentRun.model_validate(run.as_json()) for run in runs if run.status != "no-key")
    if kept:
        now = datetime.now(UTC).replace(microsecond=0)
        name = f"{command}-{now:%Y%m%dT%H%M%S}-{os.urandom(3).hex()}"
        write_ledger(root, [Job(id=name, at=now, command=command, runs=kept)], f"Record {command}")


def write_ledger(root: Path, records: Iterable[Record], message: str) -> None:
    """One commit, or none when they stand there already. A file that cannot be read is kept."""
    files = ledger_files(*records)

    def change(old: Tree) -> dict[str, str]:
        replacing = any(path in old for path in files)
        unread = {fault.place.file for fault in read_ledger(old).skipped} if replacing else ()
        return {path: text for path, text in files.items() if path not in unread}

    if files:
        update_data_branch(root, change, message)
