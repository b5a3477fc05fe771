"""Read one closed pull request: its record for the ledger, and what it taught."""

from datetime import UTC
from typing import NamedTuple

from harness.errors import Warn
from harness.github.closed import ClosedPull, change_requests, review_comments
from harness.github.people import Trust
from harness.publish.bot import Bot
from harness.publish.bot.model import is_bot_branch
from harness.records.constraint_files import load_constraints
from harness.records.ledger import Pull
from harness.records.reflection_writer import NewReflection
from harness.records.settings import load_settings
from harness.reflect.merged import findings
from harness.reflect.merged.artifacts import read_runs
from harness.reflect.merged.note import Note
from harness.reflect.merged.reviews import request_notes, review_notes
from harness.reflect.merged.rework import Versions
from harness.reflect.merged.section import section_note, template_lines
from harness.reflect.merged.words import teaches
from harness.repo.tree import Tree

MAX_REVIEW_NOTES = 10  # of one pull request


class Reading(NamedTuple):
    record: Pull
    notes: list[Note]


def is_ours(pull: ClosedPull) -> bool:
    return not pull.from_fork and is_bot_branch(pull.head_branch)


class Reader:
    def __init__(self, bot: Bot, tree: Tree, warn: Warn) -> None:
        self._root, self._github, self._warn = bot.root, bot.github, warn
        self._trusted = Trust(bot.github, load_settings(tree).trusted_bots)
        self._declared = {constraint.id: constraint for constraint in load_constraints(tree)}
        self._template = template_lines(tree)

    def read(self, pull: ClosedPull) -> Reading:
        ours = is_ours(pull)
        # A stranger can edit the title and the description even after the merge.
        known = ours or self._trusted(pull.author)
        title = findings.one_line(pull.title) if known else f"Pull request #{pull.number}"
        record = Pull(
            number=pull.number, closed=pull.closed, merged=pull.merged, title=title, url=pull.url
        )
        if not known and not pull.merged:
            return Reading(record, [])  # nobody has accepted any of its code
        runs = read_runs(self._github, pull, self._warn)
        if not pull.from_fork:  # a fork's runs have no key
            record = record.model_copy(update={"runs": tuple(findings.agent_runs(runs))})
        if ours:
            return Reading(record, [])
        versions, number = Versions(self._root, pull), pull.number
        caught = findings.violations(runs, versions, self._declared, quote=known)
        waived = findings.waivers(runs, versions, self._declared)
        day, source = pull.closed.astimezone(UTC).date(), f"#{number}, {pull.url}"
        blank = NewReflection(day, pull.author.login, title, source=source)
        section = known and section_note(pull.body, blank, f"pr-{number}", self._template)
        comments = review_comments(self._github, number)
        about = (versions, self._trusted, blank, number)
        reviews = [
            *request_notes(change_requests(self._github, number), *about),
            *review_notes(comments, *about),
        ]
        reviews.sort(
            key=lambda note: not teaches(note.words)
        )  # if some must go, the wordless ones do
        if (over := len(reviews) - MAX_REVIEW_NOTES) > 0:
            limit = f"Only {MAX_REVIEW_NOTES} are kept."
            self._warn(f"#{number}: {over} more of its review comments led to a change. {limit}")
        notes = [
            *([section] if section else []),
            *reviews[:MAX_REVIEW_NOTES],
            *findings.violation_notes(caught, blank, number),
            *findings.waiver_notes(waived if pull.merged else (), blank, number),
        ]
        found = {"violations": tuple(each.violation for each in caught), "waivers": tuple(waived)}
        return Reading(record.model_copy(update=found), notes)
