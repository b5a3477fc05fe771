"""Closed pull requests, and the comments on their lines."""

from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from harness.github.client import GitHub
from harness.github.pulls import Person

PAGE = 100


class ClosedPull(NamedTuple):
    number: int
    title: str
    body: str
    url: str
    author: Person
    closed: datetime
    merged: bool
    head: str
    head_branch: str
    head_repository: int | None  # its id; None once a fork is deleted
    from_fork: bool
    base: str = ""

    @classmethod
    def read(cls, data: dict[str, Any]) -> "ClosedPull":
        repository = (data["head"].get("repo") or {}).get("id")
        return cls(
            data["number"],
            data["title"],
            data.get("body") or "",
            data["html_url"],
            Person.read(data.get("user")),
            datetime.fromisoformat(data["closed_at"]),
            bool(data.get("merged_at")),
            data["head"]["sha"],
            data["head"]["ref"],
            repository,
            repository != data["base"]["repo"]["id"],
            data["base"]["sha"],
        )


class ReviewComment(NamedTuple):
    """The first comment of a thread, as it was placed when it was written."""

    id: int
    author: Person
    body: str
    url: str
    path: str
    commit: str
    lines: range  # empty for a comment on a whole file, or on a deleted line
    last_row: str  # the diff's row that it stands under, with its sign

    @classmethod
    def read(cls, data: dict[str, Any]) -> "ReviewComment":
        last, lines = data.get("original_line"), range(0)
        on_file = data.get("subject_type") == "file"
        if last and not on_file and data.get("side") != "LEFT":
            first = data.get("original_start_line") if data.get("start_side") != "LEFT" else None
            lines = range(min(first or last, last), last + 1)
        rows = [row for row in (data.get("diff_hunk") or "").split("\n") if row[:1] not in "\\@"]
        return cls(
            data["id"],
            Person.read(data.get("user")),
            data.get("body") or "",
            data["html_url"],
            data["path"],
            data["original_commit_id"],
            lines,
            rows[-1] if rows and not on_file else "",
        )


class ChangeRequest(NamedTuple):
    """The body of a review that requests changes."""

    id: int
    author: Person
    body: str
    url: str
    commit: str


def closed_since(github: GitHub, moment: datetime) -> list[ClosedPull]:
    """The oldest first."""
    found = _updated_since(github, moment)
    if len(found) >= PAGE:
        # One that was updated between two pages has moved to the first, which was read already.
        found += _updated_since(github, datetime.fromisoformat(found[0]["updated_at"]))
    pulls = {data["number"]: ClosedPull.read(data) for data in found}.values()
    return sorted((p for p in pulls if p.closed >= moment), key=lambda p: (p.closed, p.number))


def _updated_since(github: GitHub, moment: datetime) -> list[dict[str, Any]]:
    newest = github.each("pulls", state="closed", sort="updated", direction="desc")
    return list(
        takewhile(lambda data: datetime.fromisoformat(data["updated_at"]) >= moment, newest)
    )


def review_comments(github: GitHub, number: int) -> list[ReviewComment]:
    listed = github.each(f"pulls/{number}/comments")
    return [ReviewComment.read(data) for data in listed if not data.get("in_reply_to_id")]


def change_requests(github: GitHub, number: int) -> list[ChangeRequest]:
    return [
        ChangeRequest(data["id"], Person.read(data.get("user")), body, data["html_url"], commit)
        for data in github.each(f"pulls/{number}/reviews")
        if data["state"] == "CHANGES_REQUESTED"
        and (body := data.get("body"))
        and (commit := data.get("commit_id"))
    ]
