"""One issue, edited in place: for findings, or for patches that cannot be pull requests."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import quote

from harness.publish.bot.branch import Blocked
from harness.publish.bot.model import (
    MAX_BODY,
    Idea,
    Marker,
    Offer,
    Result,
    Text,
    branch_name,
    compose,
    fingerprints,
)
from harness.publish.bot.state import Bot
from harness.repo.command import git
from harness.text.escape import fenced, markdown
from harness.text.secrets import redact

_PATCHES_ENDING = (
    "---\nharness closes this issue once these are applied, or are pull requests. "
    "If you close it, they are not offered again."
)


class Patch(NamedTuple):
    key: str
    idea: Idea
    tree: str
    why: Blocked


def keep_issue(
    bot: Bot,
    name: str,
    title: str,
    body: str | None,
    *,
    evidence: Collection[str] = (),
    complete: bool = True,
) -> Result:
    """Make the one issue called `name` say this; with no body, close it.

    A scan that was not `complete` closes nothing. Once a person has closed the issue, there is
    no other until `evidence` (a lasting string for each finding; by default the body) has
    something new. Keep dates out of the body, or every run will be a write.
    """
    topic = f"issue-{name}"
    earlier = bot.offers(topic)
    if body is None:
        closed = complete and _close(bot, earlier, "nothing is left to report.")
        return Result(name, "closed" if closed else "unchanged")
    items = fingerprints(evidence or [body])
    declined = bot.offers(topic, "declined")
    refused = {item for offer in declined for item in offer.evidence}
    if not bot.offers(topic, "open") and items <= refused:
        return Result(name, "declined", declined[-1].url)
    return _write(bot, name, earlier, compose(Marker(topic, {name: items}), title, body))


def keep_patches(bot: Bot, topic: str, patches: Sequence[Patch], *, complete: bool) -> str:
    """The issue that stands in for a topic's pull requests. Gives its address."""
    earlier = [offer for offer in bot.offers(topic) if not offer.is_pull]
    if not patches:
        if complete:
            _close(bot, earlier, "these changes are applied, are pull requests, or have lapsed.")
        return ""
    listed = [offer for offer in earlier if offer.state == "open"]
    if not complete and {offer.key for offer in listed} - {patch.key for patch in patches}:
        return listed[0].url  # writing it now would drop what the scan failed to see
    marker = Marker(topic, {patch.key: fingerprints(patch.idea.evidence) for patch in patches})
    room = (MAX_BODY - len(str(marker)) - 2_000) // len(patches)
    parts = [
        "harness could not open a pull request for the changes below.",
        *dict.fromkeys(patch.why.setting for patch in patches),
        *(_section(bot, topic, patch, room) for patch in patches),
    ]
    title = f"harness has changes that it cannot open as a pull request ({topic})"
    text = compose(marker, title, "\n\n".join(parts), _PATCHES_ENDING)
    return _write(bot, topic, earlier, text).url


def _section(bot: Bot, topic: str, patch: Patch, room: int) -> str:
    parts = [
        f"## {markdown(redact(patch.idea.title))}",
        redact(patch.idea.body, guess=False)[: room // 2],
    ]
    if patch.why.pushed:
        span = f"{quote(bot.base)}...{branch_name(topic, patch.key)}"
        parts.append(f"[Open the pull request yourself]({bot.github.remote.url}/compare/{span})")
    raw = git(bot.root, "diff-tree", "-p", "--binary", bot.head, patch.tree)
    # Without the ids of text files, the body stays the same while the change does.
    diff = re.sub(r"(?m)^index \S+ ?\d*\n(?=--- )", "", raw.decode(errors="replace"))
    block = f"For `git apply`:\n\n{fenced(diff, 'diff')}"
    fits = len(block) + sum(map(len, parts)) < room
    refusal = f"The patch is too large for an issue, whose limit is {MAX_BODY:,} characters."
    return "\n\n".join([*parts, block if fits else refusal])


def _write(bot: Bot, name: str, earlier: Sequence[Offer], text: Text) -> Result:
    if current := next((offer for offer in earlier if offer.state == "open"), None):
        return Result(name, "updated" if bot.edit(current, text) else "unchanged", current.url)
    # One that a person closed stays closed: it is the record of their answer.
    if earlier and earlier[-1].state == "withdrawn":
        bot.edit(earlier[-1], text, state="open")
        return Result(name, "opened", earlier[-1].url)
    return Result(name, "opened", bot.create("issues", text.fields()))


def _close(bot: Bot, earlier: Sequence[Offer], why: str) -> bool:
    issues = {offer.number: offer for offer in earlier if offer.state == "open" and offer.digest}
    for offer in issues.values():
        bot.withdraw(offer, why)
    return bool(issues)
