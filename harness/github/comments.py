"""One comment of ours on an issue or a pull request, edited in place."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.github.client import ACTIONS_BOT, GitHub


class Comment(NamedTuple):
    id: int
    body: str

    @property
    def as_of(self) -> str:
        """The time that `dated` gave it, or "", which comes before any time."""
        found = re.search(r"\n<!-- as of ([\dT:Z-]+) -->\s*\Z", self.body)
        return found[1] if found else ""


def dated(body: str, as_of: str) -> str:
    """With a hidden note of how recent its facts are, by GitHub's clock."""
    return f"{body}\n<!-- as of {as_of} -->\n" if as_of else body


def find_own_comment(github: GitHub, number: int, marker: str) -> Comment | None:
    """The first comment that starts with the marker and was written with our token."""
    return next(_own_comments(github, number, marker), None)


def keep_one_comment(github: GitHub, number: int, marker: str) -> Comment | None:
    """Overlapping runs can each add a comment. This keeps the most recent, and deletes the rest.

    Every run picks the same one, so two that tidy up at once cannot delete both.
    """
    ours = list(_own_comments(github, number, marker))
    kept = max(ours, key=lambda comment: (comment.as_of, -comment.id), default=None)
    for comment in ours:
        if comment is not kept:
            github.delete(f"issues/comments/{comment.id}")
    return kept


def _own_comments(github: GitHub, number: int, marker: str) -> Iterator[Comment]:
    for comment in github.each(f"issues/{number}/comments"):
        body = comment.get("body") or ""
        if body.startswith(marker) and _is_ours(github, comment):
            yield Comment(comment["id"], body)


def _is_ours(github: GitHub, comment: dict[str, Any]) -> bool:
    author = comment.get("user") or {}
    if author.get("login") == ACTIONS_BOT:
        return True
    # GraphQL may give an App's name without the suffix that REST adds.
    suffix = "[bot]" if author.get("type") == "Bot" else ""
    return author.get("login") in (github.login, github.login + suffix)


def write_comment(github: GitHub, number: int, body: str, earlier: Comment | None) -> None:
    if not earlier:
        github.create(f"issues/{number}/comments", {"body": body})
    elif earlier.body.strip() != body.strip():
        github.update(f"issues/comments/{earlier.id}", {"body": body})
