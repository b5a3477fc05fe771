"""What the bot offers, and the hidden line by which it knows its own offers again."""

import hashlib
import json
import re
from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

from harness.publish.causes import BRANCH_PREFIX
from harness.repo.overlay import Files
from harness.text.escape import inert
from harness.text.ids import composed
from harness.text.secrets import redact

MAX_BODY = 60_000  # GitHub refuses more than 65,536 characters
MAX_EVIDENCE = 1_500  # in one body

_MARKER = re.compile(r"<!-- harness-bot (\{.*\}) -->")

State = Literal["open", "merged", "declined", "withdrawn"]  # withdrawn: the bot closed it


class Idea(NamedTuple):
    """One change, worth one pull request.

    `key` names its branch, so it should last from run to run. `files` hold whole contents, made
    from the commit that is checked out.

    `evidence` names what it rests on, in strings that outlast a rewording, and that no other
    idea has. An idea that shares over half of them with an earlier one is that idea, whatever
    its key has become.

    A `recurring` idea is a batch, such as this week's fixes, with one string of evidence for each
    part. Closing it declines only those parts: leave out the ones that `Bot.declined` names.

    A `steady` idea differs from its last offer only in a model's choice of words. Its open pull
    request is rewritten only for a conflict.
    """

    key: str
    title: str
    body: str  # Markdown
    files: Files
    evidence: Collection[str] = ()
    recurring: bool = False
    steady: bool = False


class Offer(NamedTuple):
    """An idea as it stands on GitHub: a pull request, or its part of an issue."""

    topic: str
    key: str
    evidence: frozenset[str]  # as fingerprints
    state: State
    number: int
    url: str
    title: str
    is_pull: bool
    closed_at: str  # as GitHub writes a time; empty while it is open
    digest: str  # of the text that the bot last wrote; empty when a person has taken it over

    @property
    def branch(self) -> str:
        return branch_name(self.topic, self.key)


Action = Literal[
    "opened",
    "updated",
    "unchanged",
    "closed",
    "declined",
    "merged",
    "waiting",
    "left",
    "in-issue",
    "pushed",
    "refused",
]
_WORDS = {
    "declined": "not offered, since it was closed before",
    "merged": "not offered, since it was merged before",
    "waiting": "waits, since enough pull requests are open",
    "left": "left alone, since a person or a newer run has changed it",
    "in-issue": "offered in an issue, since this token cannot open the pull request",
    "pushed": "waits on its branch, since neither a pull request nor an issue may be opened",
    "refused": "not published, since a setting of the repository forbids it",
}


class Result(NamedTuple):
    key: str
    action: Action
    url: str = ""

    def __str__(self) -> str:
        told = _WORDS.get(self.action, self.action)
        return f"{self.key}: {told}{self.url and f' ({self.url})'}"


class Marker(NamedTuple):
    topic: str
    ideas: Mapping[str, Collection[str]]  # each key's evidence, as fingerprints
    digest: str = ""
    withdrawn: bool = False

    @classmethod
    def read(cls, body: str | None) -> "Marker | None":
        """Only the first line counts: the rest may quote anybody."""
        found = _MARKER.match(body or "")
        try:
            data = json.loads(found[1]) if found else {}
            ideas = {key: text.split() for key, text in data["ideas"].items()}
            return cls(str(data["topic"]), ideas, str(data["digest"]), bool(data["withdrawn"]))
        except (ValueError, KeyError, AttributeError):
            return None

    def __str__(self) -> str:
        share = MAX_EVIDENCE // max(len(self.ideas), 1)
        ideas = {key: " ".join(sorted(items)[:share]) for key, items in self.ideas.items()}
        data = {"format": 1, **self._asdict(), "ideas": ideas}
        return f"<!-- harness-bot {json.dumps(data, separators=(',', ':'))} -->"


class Text(NamedTuple):
    """A title and a body, ready to send."""

    title: str
    body: str
    digest: str

    def fields(self) -> dict[str, Any]:
        return {"title": self.title, "body": self.body}


def compose(marker: Marker, title: str, body: str, ending: str = "") -> Text:
    title = inert(" ".join(redact(title).split()))[:200]
    room = MAX_BODY - len(str(marker)) - len(ending)
    body = redact(body, guess=False).strip()
    if len(body) > room:
        body = body[:room].rpartition("\n")[0] + f"\n\n(Cut at {MAX_BODY:,} characters.)"
    body = f"{body}\n\n{ending}".strip()
    digest = fingerprint(f"{marker}{title}{body}")
    return Text(title, f"{marker._replace(digest=digest)}\n{body}", digest)


def fingerprint(text: str | bytes) -> str:
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return hashlib.sha256(data).hexdigest()[:10]


def fingerprints(evidence: Collection[str]) -> frozenset[str]:
    return frozenset(sorted(map(fingerprint, evidence))[:MAX_EVIDENCE])


def slug(key: str) -> str:
    """The key itself where it can end a branch's name; else a likeness that no other key has."""
    key = composed(key)
    plain = re.sub(r"[^a-z0-9]+", "-", key.lower()).strip("-")[:80].rstrip("-")
    return key if key and plain == key else f"{plain[:60].rstrip('-') or 'x'}-{fingerprint(key)}"


def branch_name(topic: str, key: str) -> str:
    return f"{BRANCH_PREFIX}{topic}/{key}"


def is_bot_branch(branch: str) -> bool:
    return branch.startswith(BRANCH_PREFIX) and branch.count("/") == 2
