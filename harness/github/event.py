"""The Actions event that started this job."""

import json
import os
import re
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.github.client import GitHub, GitHubError
from harness.github.pulls import Person, PullRequest, get_pull

_QUEUED = re.compile(r".*/pr-(\d+)-[0-9a-f]+")


class PullEvent:
    """A pull request's event, or the merge queue's, which does not describe the pull request."""

    def __init__(self, number: int, base: str, base_branch: str) -> None:
        self.number, self.base, self.base_branch = number, base, base_branch
        self.pull: PullRequest | None = None
        self.labels_added: frozenset[str] = frozenset()  # by this very event, so at this very head
        self.sender: Person | None = None
        self.as_of = ""  # the time of the pull request's last change that `pull` includes
        self.outdated = False  # a rerun replays an event that may be days old
        self._pushed_since = False

    def catch_up(self, github: GitHub) -> None:
        """Take the labels and the base as they are now. The head stays, as the verdict is on it.

        Runs on one commit then agree, in whatever order they end. If GitHub cannot be asked,
        the event stands.
        """
        if not self.pull:
            return
        try:
            data = github.get(f"pulls/{self.number}")
        except GitHubError:
            return
        now = PullRequest.read(data)
        if now.base_branch != self.base_branch:
            self.base, self.base_branch = now.base, now.base_branch
            self.labels_added = frozenset()
        self._pushed_since = now.head != self.pull.head
        self.pull, self.as_of = now._replace(head=self.pull.head), data.get("updated_at", "")
        self.outdated = False

    def is_superseded(self, github: GitHub) -> bool:
        """Whether a push or a change of base has since started a run with more to say."""
        if self._pushed_since:
            return True
        try:
            now = get_pull(github, self.number)
        except GitHubError:
            if self.outdated:
                raise
            return False
        judged = self.pull.head if self.pull else now.head
        return (now.head, now.base_branch) != (judged, self.base_branch)


def pull_event() -> PullEvent | None:
    """None unless this job runs for a pull request or for its turn in the merge queue."""
    name, path = os.environ.get("GITHUB_EVENT_NAME"), os.environ.get("GITHUB_EVENT_PATH", "")
    if name == "pull_request_target":
        raise HarnessError(
            "pull_request_target would give secrets to a fork's code. Run this on pull_request."
        )
    if name not in ("pull_request", "merge_group"):
        return None
    try:
        payload = json.loads(Path(path).read_bytes())
        return _queued(payload["merge_group"]) if name == "merge_group" else _changed(payload)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise HarnessError(f"GITHUB_EVENT_PATH ({path}) is not a {name} event: {cause}") from None


def _changed(payload: dict[str, Any]) -> PullEvent:
    pull = PullRequest.read(payload["pull_request"])
    event = PullEvent(pull.number, pull.base, pull.base_branch)
    event.pull, event.sender = pull, Person.read(payload.get("sender"))
    event.as_of = payload["pull_request"].get("updated_at", "")
    if os.environ.get("GITHUB_RUN_ATTEMPT", "1") not in ("", "1"):
        event.outdated = True
    elif payload.get("action") == "opened":
        event.labels_added = pull.labels
    elif payload.get("action") == "labeled":
        event.labels_added = frozenset({payload["label"]["name"].lower()})
    return event


def _queued(group: dict[str, Any]) -> PullEvent:
    queued = _QUEUED.fullmatch(group["head_ref"])
    if not queued:
        raise ValueError(f"{group['head_ref']} does not name a pull request")
    branch = group["base_ref"].removeprefix("refs/heads/")
    return PullEvent(int(queued[1]), group["base_sha"], branch)


def run_url(repository_url: str) -> str | None:
    run = os.environ.get("GITHUB_RUN_ID")
    return f"{repository_url}/actions/runs/{run}" if run else None
