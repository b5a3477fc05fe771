"""One issue, edited in place: for findings, or for patches that cannot be pull requests."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple
from urllib.parse import quote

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
from harness.publish.refusals import Refused, skip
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
    why: Refused
    pushed: bool = False  # it is on its branch, and only the pull request was refused


def keep_issue(
    bot: Bot, name: str, title: str, body: str | None, *, evidence: Collection[str] = ()
) -> Result:
    """Make the one issue called `name` say this; with no body, close it.

    Once a person has closed the issue, there is no other until `evidence` (a lasting string for
    each finding; by default the body) has something new. Keep dates out of the body, or every run
    will be a write.
    """
    topic = f"issue-{name}"
    earlier = bot.offers(topic)
    if body is None:
        closed = _close(bot, earlier, "nothing is left to report.")
        return Result(name, "closed" if closed else "unchanged")
    items = fingerprints(evidence or [body])
    declined = bot.offers(topic, "declined")
    refused = {item for offer in declined for item in offer.evidence}
    if not bot.offers(topic, "open") and items <= refused:
        return Result(name, "declined", declined[-1].url)
    text = compose(Marker(topic, {name: items}), title, body)
    try:
        return _write(bot, name, earlier, text)
    except Refused as why:
        shown = text.body.partition("\n")[2]
        skip(why, f"The issue: {markdown(text.title)}", f"### {markdown(text.title)}\n\n{shown}")
        return Result(name, "refused")


def keep_patches(bot: Bot, topic: str, patches: Sequence[Patch], *, complete: bool) -> list[Result]:
    """The issue that stands in for a topic's pull requests; without it, the job summary does."""
    earlier = [offer for offer in bot.offers(topic) if not offer.is_pull]
    if not patches:
        if complete:
            _close(bot, earlier, "these changes are applied, are pull requests, or have lapsed.")
        return []
    listed = [offer for offer in earlier if offer.state == "open"]
    # Writing it after a failed scan would drop what the scan did not see.
    if not complete and {offer.key for offer in listed} - {patch.key for patch in patches}:
        held = {offer.key: offer.url for offer in listed}
        return [report_patch(bot, topic, patch, held.get(patch.key, "")) for patch in patches]
    try:
        url = _write(bot, topic, earlier, _patches_text(bot, topic, patches)).url
    except Refused as why:
        url = ""
        skip(why, "The issue that stands in for pull requests")
    return [report_patch(bot, topic, patch, url) for patch in patches]


def report_patch(bot: Bot, topic: str, patch: Patch, issue: str = "") -> Result:
    """Say that it is no pull request. Unless an issue has it, the job summary gets it whole."""
    what = f"The pull request: {markdown(redact(patch.idea.title))}"
    if issue:
        skip(patch.why, f"{what} ([an issue]({issue}) has its patch)")
        return Result(patch.idea.key, "in-issue", issue)
    skip(patch.why, what, f"#{_section(bot, topic, patch, MAX_BODY)}")
    return Result(patch.idea.key, "pushed" if patch.pushed else "refused")


def _patches_text(bot: Bot, topic: str, patches: Sequence[Patch]) -> Text:
    marker = Marker(topic, {patch.key: fingerprints(patch.idea.evidence) for patch in patches})
    room = (MAX_BODY - len(str(marker)) - 2_000) // len(patches)
    parts = [
        "harness could not open a pull request for the changes below.",
        *dict.fromkeys(patch.why.setting for patch in patches),
        *(_section(bot, topic, patch, room) for patch in patches),
    ]
    title = f"harness has changes that it cannot open as a pull request ({topic})"
    return compose(marker, title, "\n\n".join(parts), _PATCHES_ENDING)


def _section(bot: Bot, topic: str, patch: Patch, room: int) -> str:
    parts = [
        f"## {markdown(redact(patch.idea.title))}",
        redact(patch.idea.body, guess=False)[: room // 2],
    ]
    if patch.pushed:
        span = f"{quote(bot.base)}...{branch_name(topic, patch.key)}"
        parts.append(f"[Open the pull request yourself]({bot.github.remote.url}/compare/{span})")
    raw = git(bot.root, "diff-tree", "-p", "--binary", bot.head, patch.tree)
    # Without the ids of text files, the body stays the same while the change does.
    diff = re.sub(r"(?m)^index \S+ ?\d*\n(?=--- )", "", raw.decode(errors="replace"))
    block = f"For `git apply`:\n\n{fenced(diff, 'diff')}"
    fits = len(block) + sum(map(len, parts)) < room
    refusal = f"The patch is too large to show here, where the limit is {MAX_BODY:,} characters."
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
    return sum(bot.withdraw(offer, why) for offer in issues.values()) > 0
