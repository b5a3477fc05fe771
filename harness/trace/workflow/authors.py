"""Conditions on who opened a pull request, and from where."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from harness.formats.documents import Document, Key, as_dict, as_list
from harness.text.regex import lazy
from harness.trace.workflow.expressions import FORK_NAME, Open, condition

_ASKS_FOR_RIGHTS = lazy(
    r"getCollaboratorPermissionLevel|checkCollaborator|checkMembership|getMembershipForUser"
    r"|collaborators/\S+/permission|'uses': '[^']*(permission|teams?-?membership|org-member)"
)


def skips_forks(raw: Any, contexts: Mapping[str, Any]) -> bool:
    """Whether this `if:` is false when the same pull request comes from a fork."""
    event = contexts["github"].get("event")
    if "head.repo" not in str(raw) or not as_dict(event).get("pull_request"):
        return False
    fork = Open(fork=True, id=FORK_NAME, full_name=FORK_NAME, owner=Open(login=FORK_NAME))
    pull = Open(event["pull_request"], head=Open(event["pull_request"]["head"], repo=fork))
    github = Open(contexts["github"], event=Open(event, pull_request=pull))
    return condition(raw, {**contexts, "github": github}) is False


def needs_rights(document: Document, keys: tuple[Key, ...], source: str) -> bool:
    """Whether the `if:` at `keys` hangs on a step that asks GitHub what the actor may do."""
    if ".outputs." not in source or "||" in source:
        return False
    holder = keys[:2] if keys[0] == "jobs" else keys[:1]
    return any(_ASKS_FOR_RIGHTS.search(repr(step)) for step in _sources(document, holder, source))


def _sources(document: Document, holder: tuple[Key, ...], source: str) -> Iterator[Any]:
    """The steps whose outputs an expression reads, itself or through the outputs of a job."""
    yield from _steps(document, holder, source)
    for job, name in re.findall(r"needs\.([\w-]+)\.outputs\.([\w-]+)", source):
        yield from _steps(document, ("jobs", job), str(document.get("jobs", job, "outputs", name)))


def _steps(document: Document, holder: tuple[Key, ...], source: str) -> list[Any]:
    ids = re.findall(r"steps\.([\w-]+)\.outputs", source)
    steps = as_list(document.get(*holder, "steps"))
    return [step for step in steps if as_dict(step).get("id") in ids]
