"""Which weakenings the label covers: those that were there when it was added.

Nothing is stored, so there is no record to forge, and none for a fork or a cancelled run to
miss. GitHub's event log says when the label was added, its runs say what the head then was,
and that commit is audited again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from harness.audit.changes import Change
from harness.audit.weakening import compare
from harness.audit.weakening.losses import listed
from harness.errors import HarnessError
from harness.github.client import GitHub
from harness.github.event import PullEvent
from harness.github.pulls import Person, PullRequest, get_pull, head_at, last_labelling
from harness.github.transport import fetch_commit
from harness.publish.pull_base import merge_commit
from harness.repo.command import ask_git
from harness.report.pull_request import WEAKEN_LABEL, Approval

_LABEL = f"The label `{WEAKEN_LABEL}`"
_AGAIN = "To approve what is here now, remove the label and add it again."

Losses = dict[str, set[str]]  # by constraint


def find_approval(
    root: Path,
    github: GitHub | None,
    event: PullEvent,
    base: str,
    weakenings: list[Change],
    required: frozenset[str] | None,
) -> Approval:
    fresh = None if event.outdated else event.pull
    if not weakenings or (fresh and WEAKEN_LABEL not in fresh.labels):
        return Approval()
    if fresh and event.sender and WEAKEN_LABEL in event.labels_added:
        return _by_bot(event.sender) or Approval(frozenset(weakenings), event.sender.login)
    pull = fresh
    try:
        if not github:
            raise HarnessError("There is no GITHUB_TOKEN.")
        pull = fresh or get_pull(github, event.number)
        return _from_records(github, pull, weakenings, partial(_allowed, root, base, required))
    except HarnessError as error:
        known = pull or event.pull
        if known and WEAKEN_LABEL not in known.labels:
            return Approval()
        doubt = (
            f"Could not tell what the label `{WEAKEN_LABEL}` covers ({str(error).rstrip('.')}). "
            "The job needs `actions: read` and `pull-requests: read`; with those, run it again."
        )
        return Approval(doubt=doubt, unreadable=True)


def _by_bot(person: Person) -> Approval | None:
    doubt = f"{_LABEL} was added by {person.login}, and only a person can approve. {_AGAIN}"
    return Approval(doubt=doubt) if person.is_bot else None


def _from_records(
    github: GitHub, pull: PullRequest, weakenings: list[Change], lost: Callable[[str, str], Losses]
) -> Approval:
    if WEAKEN_LABEL not in pull.labels:
        return Approval()
    labelling = last_labelling(github, pull.number, WEAKEN_LABEL)
    if not labelling:
        return Approval(doubt=f"{_LABEL} was removed, or the base branch has changed. {_AGAIN}")
    if refusal := _by_bot(labelling.by):
        return refusal
    approved = head_at(github, pull, labelling.at)
    if not approved:
        return Approval(doubt=f"No run shows which commit the label was added to. {_AGAIN}")
    allowed = lost(approved, labelling.at)

    def beyond(changes: list[Change]) -> list[str]:
        return [name for name, gone in _losses(changes).items() if gone - allowed.get(name, set())]

    covered = frozenset(change for change in weakenings if not beyond([change]))
    doubt = (
        f"{_LABEL} was added at {approved[:7]}, and covers only what was there. "
        f"More is lost since, of {listed(beyond(weakenings), 'check')}. {_AGAIN}"
    )
    return Approval(covered, labelling.by.login, doubt)


def _allowed(
    root: Path, base: str, required: frozenset[str] | None, approved: str, time: str
) -> Losses:
    """What the approved commit lost when the label was added."""

    def losses(before: str, after: str) -> Losses:
        return _losses(compare(root, before, after, required=required).changes or ())

    fetch_commit(root, approved)  # a forced push may have left it out of the clone
    start = ask_git(root, "merge-base", base, approved)
    if not start:
        raise HarnessError("this clone is too shallow; give actions/checkout 'fetch-depth: 0'")
    then = ask_git(root, "rev-list", "-1", "--first-parent", f"--before={time}", base, f"^{start}")
    merged = then and merge_commit(root, then, approved)
    allowed = losses(then, merged) if then and merged else losses(start, approved)
    # The same edit also reaches files that the base has gained since, which is nothing new.
    # A constraint that the base has gained since is new, and nobody approved losing that.
    if base not in (start, then) and (merged := merge_commit(root, base, approved)):
        today = losses(base, merged)
        return {name: lost | today.get(name, set()) for name, lost in allowed.items()}
    return allowed


def _losses(changes: Iterable[Change]) -> Losses:
    found: Losses = defaultdict(set)
    for part in (part for change in changes for part in change.parts or [change]):
        if part.level == "failure":
            found[part.id] |= part.lost or {part.message}
    return found
