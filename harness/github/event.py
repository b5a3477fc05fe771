"""The Actions event that started this job."""

import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from harness.errors import HarnessError
from harness.github.pulls import Person, PullRequest

_QUEUED = re.compile(r".*/pr-(\d+)-[0-9a-f]+")


class PullEvent(NamedTuple):
    number: int
    base: str
    base_branch: str
    pull: PullRequest | None = None  # the merge queue's event does not describe it
    labels_added: frozenset[str] = frozenset()  # by this very event, so at this very head
    sender: Person | None = None
    rerun: bool = False  # then the event may be long out of date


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
    added = pull.labels if payload.get("action") == "opened" else frozenset()
    if payload.get("action") == "labeled":
        added = frozenset({payload["label"]["name"].lower()})
    sender = Person.read(payload.get("sender"))
    rerun = os.environ.get("GITHUB_RUN_ATTEMPT", "1") not in ("", "1")
    return PullEvent(pull.number, pull.base, pull.base_branch, pull, added, sender, rerun)


def _queued(group: dict[str, Any]) -> PullEvent:
    queued = _QUEUED.fullmatch(group["head_ref"])
    if not queued:
        raise ValueError(f"{group['head_ref']} does not name a pull request")
    branch = group["base_ref"].removeprefix("refs/heads/")
    return PullEvent(int(queued[1]), group["base_sha"], branch)


def run_url(repository_url: str) -> str | None:
    run = os.environ.get("GITHUB_RUN_ID")
    return f"{repository_url}/actions/runs/{run}" if run else None
