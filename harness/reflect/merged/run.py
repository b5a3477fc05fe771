"""Catch up on closed pull requests.

Reflections are written first and the ledger last. A pull request counts as done only once it is in
the ledger, and a reflection is known by its name, so a run can stop anywhere and be repeated.
"""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from harness.agent.access import no_key
from harness.agent.outcome import RunRecord
from harness.errors import HarnessError
from harness.github.client import GitHubError
from harness.github.closed import ClosedPull, closed_since
from harness.propose.outcomes import changed_outcomes
from harness.publish.bot import Bot
from harness.publish.bot.pull import clear_away
from harness.publish.data_branch import read_data_branch
from harness.publish.ledger import record_runs, write_ledger
from harness.publish.reflections import TOPIC, names_in, save, with_all_reflections
from harness.records.constraint_files import load_constraints
from harness.records.ledger import Cursor, Ledger, Pull, read_ledger
from harness.reflect.merged.note import Note
from harness.reflect.merged.reading import Reader, Reading, is_ours
from harness.repo.command import GitError, ask_git
from harness.repo.tree import Tree
from harness.report.badge_links import DATA_BRANCH
from harness.text.escape import counted

MAX_REQUESTS = 500  # in one run, since a repository's workflows share 1,000 an hour
MAX_FAULTS = 3
FIRST_LOOK = timedelta(days=7)
OVERLAP = timedelta(hours=1)  # GitHub's listing may lag behind a close


@dataclass
class Harvest:
    ledger: Ledger  # as it was before
    cursor: Cursor
    pulls: list[Pull] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    spent: set[str] = field(default_factory=set)  # the branches of the bot's own among them
    runs: list[RunRecord] = field(default_factory=list)
    waiting: int = 0  # pull requests that are left for the next run
    warnings: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # why some could not be read


def gather(bot: Bot, since: datetime | None) -> Harvest:
    """Only reads."""
    ledger, tree = read_ledger(read_data_branch(bot.root)), with_all_reflections(bot)
    reached = ledger.cursor.closed if ledger.cursor else (since or _beginning(bot)) + OVERLAP
    closed = closed_since(bot.github, min(reached - OVERLAP, since or reached))
    done = {(pull.number, pull.closed) for pull in ledger.pulls}
    due = [pull for pull in closed if (pull.number, pull.closed) not in done]
    harvest = Harvest(ledger, Cursor(closed=max([reached, *(pull.closed for pull in closed)])))
    harvest.warnings += (f"{DATA_BRANCH}:{fault}; it is skipped." for fault in ledger.skipped)
    readings = _read(bot, tree, due, harvest) if due else []
    harvest.pulls = [reading.record for reading in readings]
    read = {pull.number for pull in harvest.pulls}
    harvest.spent = {p.head_branch for p in due if p.number in read and is_ours(p)}
    if left := [pull for pull in due if pull.number not in read]:
        harvest.cursor, harvest.waiting = Cursor(closed=left[0].closed), len(left)
    known = names_in(tree)
    fresh = [[note for note in reading.notes if note.name not in known] for reading in readings]
    harvest.files = dict(note.file() for note in _worded(tree, fresh, harvest))
    return harvest


def publish(bot: Bot, harvest: Harvest) -> str:
    """Says where the reflections went."""
    record_runs(bot.root, "reflect", harvest.runs)
    told = save(bot, harvest.files)
    if harvest.files and TOPIC in bot.unsaved:
        return told  # they were kept nowhere, so their pull requests stay due
    for branch in sorted(harvest.spent):
        with contextlib.suppress(GitError, GitHubError):  # one that stays is only clutter
            clear_away(bot, branch)
    message = f"Record {counted(len(harvest.pulls), 'closed pull request')}"
    write_ledger(bot.root, [*harvest.pulls, harvest.cursor], message)
    if not harvest.faults:
        write_ledger(bot.root, changed_outcomes(bot, harvest.ledger), "Record how proposals ended")
    return told


def _beginning(bot: Bot) -> datetime:
    """With no earlier run: when the workflow arrived, in case its first runs were dropped."""
    search = ("--first-parent", "--format=%ct", "-Greflect --merged|bot merged", bot.head)
    times = (ask_git(bot.root, "log", *search, "--", ".github/workflows") or "").split()
    recently = datetime.now(UTC).replace(microsecond=0) - FIRST_LOOK
    return min([recently, *(datetime.fromtimestamp(int(time), UTC) for time in times)])


def _read(bot: Bot, tree: Tree, due: Sequence[ClosedPull], harvest: Harvest) -> list[Reading]:
    """One that fails stays due, and does not hold up the others."""
    reader, readings = Reader(bot, tree, harvest.warnings.append), []
    for pull in due:
        try:
            readings.append(reader.read(pull))
        except HarnessError as error:
            denied = isinstance(error, GitHubError) and error.status == 403 and error.refused
            hint = " The job needs 'actions: read' and 'pull-requests: write'." * denied
            harvest.faults.append(
                f"#{pull.number} could not be read. {str(error).rstrip('.')}.{hint}"
            )
        if len(harvest.faults) == MAX_FAULTS or bot.github.requests >= MAX_REQUESTS:
            limits = f"{MAX_FAULTS} faults or {MAX_REQUESTS} requests to GitHub"
            harvest.warnings += [f"one run stops after {limits}."] * (pull is not due[-1])
            break
    return readings


def _worded(tree: Tree, by_pull: Sequence[list[Note]], harvest: Harvest) -> list[Note]:
    notes = [note for each in by_pull for note in each]
    if all(note.kind == "fields" for note in notes):
        return notes
    if missing := no_key():
        harvest.warnings.append(f"{missing}, so people's own words are kept.")
        return notes
    from harness.agent.session import Session
    from harness.reflect.merged.reflector import reword

    with Session(tree) as session:
        declared = load_constraints(tree)
        notes = [note for each in by_pull for note in reword(session, each, declared)]
    harvest.runs += session.runs
    harvest.warnings += session.warnings
    return notes
