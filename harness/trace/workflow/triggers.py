"""Which of a workflow's events an ordinary pull request starts, and for which files."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.documents import Document, as_dict, as_strings
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.replay import BASE_COMMIT, Note
from harness.trace.workflow.expressions import OWN_NAME, Open

# The ordinary pull request: ready for review, with no label, from a person's own branch.
HEAD_BRANCH = "some-change"
_AUTHOR = "a-contributor"
_TITLE = "Some change"
_PATTERN = lazy(r"(?:(?<=/)|^)\*\*/|\*\*+|\[[\w-]+\]|\\.|[?+]+|.", re.S)


class Trigger(NamedTuple):
    event: str
    place: Place
    off: Note | None = None  # why it does not count for pull requests
    assumptions: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    ignores: bool = False  # `paths` came from paths-ignore
    paths_place: Place | None = None

    def skips(self, path: str) -> bool:
        """Whether a pull request that changes only this file leaves the workflow out."""
        return bool(self.paths) and matches(self.paths, path) == self.ignores


@lru_cache(maxsize=1024)
def _filter(pattern: str) -> re.Pattern[str]:
    """In GitHub's filters, `?` and `+` repeat the character before them."""
    parts: list[str] = []
    for token in _PATTERN.findall(pattern):
        if token[0] in "?+":
            if parts and parts[-1][-1] not in "*?":
                parts[-1] += token[0]
        elif token[0] == "*":
            parts.append({"*": "[^/]*", "**/": "(?:.*/)?"}.get(token, ".*"))
        else:
            parts.append(token if token[0] == "[" and token != "[" else re.escape(token[-1]))
    try:
        return re.compile("".join(parts), re.S)
    except re.error:
        return re.compile(re.escape(pattern))


def matches(patterns: tuple[str, ...], name: str) -> bool:
    """The last pattern that matches decides."""
    for pattern in reversed(patterns):
        if _filter(pattern.removeprefix("!")).fullmatch(name):
            return not pattern.startswith("!")
    return False


def events(workflow: Document) -> dict[str, Any]:
    declared = workflow.get("on")
    return declared if isinstance(declared, dict) else dict.fromkeys(as_strings(declared))


def triggers(workflow: Document, branch: str) -> list[Trigger]:
    """Those that count for pull requests; if none does, one that says why not."""
    found = list(_candidates(workflow, branch))
    if counting := [trigger for trigger in found if not trigger.off]:
        return counting
    others = [event for event in events(workflow) if event != "workflow_call"]
    if found or not others:
        return found[:1]
    place = workflow.place("on")
    why = f"The workflow runs only on {', '.join(others)}."
    return [Trigger(others[0], place, Note(place, why, _add_trigger(place), "not-on-pr"))]


def _add_trigger(place: Place) -> str:
    return f"Add `pull_request` to the events at {place}."


def _candidates(workflow: Document, branch: str) -> Iterator[Trigger]:
    declared = events(workflow)
    for event in ("pull_request", "pull_request_target", "push"):
        if event in declared:
            settings = as_dict(declared[event])
            key = "paths-ignore" if "paths-ignore" in settings else "paths"
            forks = "Pull requests come from branches of this repository, not from forks."
            yield Trigger(
                event,
                workflow.place("on", event),
                _left_out(workflow, event, settings, branch),
                (forks,) if event == "push" else (),
                tuple(as_strings(settings.get(key))),
                key != "paths",
                workflow.place("on", event, key),
            )


def _left_out(workflow: Document, event: str, settings: dict[str, Any], base: str) -> Note | None:
    name = HEAD_BRANCH if event == "push" else base
    for key in ("branches", "branches-ignore"):
        listed = matches(tuple(as_strings(settings.get(key))), name)
        if key in settings and listed != (key == "branches"):
            place = workflow.place("on", event, key)
            if event == "push":
                why = "The workflow runs on pushes to some branches only, not on pull requests."
                return Note(place, why, _add_trigger(workflow.place("on")), "not-on-pr")
            why = f"The branch filter leaves out pull requests to {base}."
            return Note(place, why, f"Let the filter at {place} match {base}.", "not-on-pr")
    filtered = {key.removesuffix("-ignore") for key in settings}
    if event == "push" and "tags" in filtered and "branches" not in filtered:
        place = workflow.place("on", event)
        return Note(place, "The workflow runs on tags only.", _add_trigger(place), "not-on-pr")
    types = as_strings(settings.get("types"))
    if types and (missing := " and ".join(t for t in ("opened", "synchronize") if t not in types)):
        place = workflow.place("on", event, "types")
        why = f"Without the types {missing}, some commits of a pull request start no run."
        return Note(place, why, f"Add {missing} to the types at {place}.", "not-on-pr")
    return None


def github_context(trigger: Trigger, branch: str) -> Open:
    common = Open(workspace="//.", repository=OWN_NAME, repository_owner=OWN_NAME)
    if trigger.off:
        return common
    common.update(event_name=trigger.event, ref_type="branch", actor=_AUTHOR)
    common.update(triggering_actor=_AUTHOR, sha="0" * 8 + COMPUTED)
    repository = Open(default_branch=branch, fork=False, full_name=OWN_NAME)
    event = Open(repository=repository, sender=Open(login=_AUTHOR, type="User"))
    event.update(dict.fromkeys(("inputs", "schedule", "merge_group", "release", "label")))
    event.update(dict.fromkeys(("issue", "comment", "workflow_run", "review")))
    if trigger.event == "push":
        ref = f"refs/heads/{HEAD_BRANCH}"
        event.update(pull_request=None, action=None, ref=ref, head_commit=Open(message=_TITLE))
        return Open(common, event=event, ref=ref, ref_name=HEAD_BRANCH, base_ref="", head_ref="")
    pull = Open(draft=False, merged=False, state="open", labels=[], title=_TITLE, body="")
    pull.update(base=Open(ref=branch, sha=BASE_COMMIT), head=Open(ref=HEAD_BRANCH))
    pull.update(user=event["sender"], number=1, author_association="CONTRIBUTOR")
    event.update(pull_request=pull, action="synchronize", head_commit=None, ref=None, number=1)
    ref, name = ("refs/pull/1/merge", "1/merge")
    if trigger.event == "pull_request_target":
        ref, name = f"refs/heads/{branch}", branch
    return Open(common, event=event, ref=ref, ref_name=name, base_ref=branch, head_ref=HEAD_BRANCH)
