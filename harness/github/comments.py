"""One comment of ours on an issue or a pull request, edited in place."""

from typing import Any, NamedTuple

from harness.github.client import ACTIONS_BOT, GitHub


class Comment(NamedTuple):
    id: int
    body: str


def find_own_comment(github: GitHub, number: int, marker: str) -> Comment | None:
    """The first comment that starts with the marker and was written with our token."""
    for comment in github.each(f"issues/{number}/comments"):
        body = comment.get("body") or ""
        if body.startswith(marker) and _is_ours(github, comment):
            return Comment(comment["id"], body)
    return None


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
