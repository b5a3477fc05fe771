"""A pull request, and what GitHub's own records say about its past."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from harness.github.client import GitHub

# A run is recorded a few seconds after the event that starts it.
RUN_DELAY = timedelta(seconds=60)


class Person(NamedTuple):
    login: str
    is_bot: bool

    @classmethod
    def read(cls, data: dict[str, Any] | None) -> "Person":
        return cls(data["login"], data.get("type") == "Bot") if data else cls("ghost", False)


class PullRequest(NamedTuple):
    number: int
    head: str
    head_branch: str
    head_repository: int | None  # its id; None once a fork is deleted
    base: str  # may be older than the base branch's tip
    base_branch: str
    closed: bool
    created_at: str
    labels: frozenset[str]  # in lower case, since GitHub ignores case in them

    @classmethod
    def read(cls, data: dict[str, Any]) -> "PullRequest":
        """From the API or from an event, which agree."""
        head, base = data["head"], data["base"]
        return cls(
            int(data["number"]),
            head["sha"],
            head.get("ref", ""),
            (head.get("repo") or {}).get("id"),
            base["sha"],
            base["ref"],
            data.get("state") == "closed",
            data.get("created_at", ""),
            frozenset(label["name"].lower() for label in data.get("labels") or ()),
        )


class Labelling(NamedTuple):
    by: Person
    at: str


def get_pull(github: GitHub, number: int) -> PullRequest:
    return PullRequest.read(github.get(f"pulls/{number}"))


def find_or_open_pull(
    github: GitHub, branch: str, base: str, title: str, body: str
) -> tuple[str, bool]:
    """The address of a pushed branch's open pull request, and whether this call opened it."""
    owner = github.remote.name.partition("/")[0]
    for pull in github.each("pulls", state="open", head=f"{owner}:{branch}", base=base):
        return str(pull["html_url"]), False
    fields = {"title": title, "body": body, "head": branch, "base": base}
    return str(github.create("pulls", fields)["html_url"]), True


def last_labelling(github: GitHub, number: int, label: str) -> Labelling | None:
    """None when the label has since been removed, or the base branch has since been changed."""
    found = None
    for event in sorted(github.each(f"issues/{number}/events"), key=lambda e: e["created_at"]):
        ours = (event.get("label") or {}).get("name", "").lower() == label
        if ours and event["event"] == "labeled":
            found = Labelling(Person.read(event.get("actor")), event["created_at"])
        elif ours or event["event"] == "base_ref_changed":
            found = None
    return found


def head_at(github: GitHub, pull: PullRequest, time: str) -> str | None:
    """The pull request's head at a past time, or None when nothing records it.

    The date in a commit is whatever its author says. The time and commit of a workflow run are
    GitHub's own record, which a fork has too, and which stays when the run is cancelled.
    """
    query = {"branch": pull.head_branch, "created": f"{pull.created_at}..{_soon_after(time)}"}
    first = None
    for run in github.each("actions/runs", "workflow_runs", event="pull_request", **query):
        if (run.get("head_repository") or {}).get("id") == pull.head_repository:
            first = str(run["head_sha"])  # the newest come first
            if run["created_at"] < time:
                return first
    # Just after a pull request is opened, its first run has yet to be recorded.
    return first if time <= _soon_after(pull.created_at) else None


def _soon_after(time: str) -> str:
    return f"{datetime.fromisoformat(time) + RUN_DELAY:%Y-%m-%dT%H:%M:%SZ}"
