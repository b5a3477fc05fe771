"""Lists of things that wait for a person: `.harness/pending_review.md`, and held remarks.

The product only ever appends to such a file, so nothing that a person typed is lost.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.markdown_writer import exemption, span
from harness.repo.write import Original, line_end

PENDING_REVIEW = ".harness/pending_review.md"
PENDING_HEADER = """\
# Pending review

<!-- format: 1 -->

Set each Status to `approved` or `denied`. You may edit the Text first. The next
`harness digest` or `harness tune` acts on it. A denied item is not proposed
again.
"""
FIELDS = ("status", "agent", "part", "text", "replaces", "why", "evidence", "source")

_STATUSES = {
    **dict.fromkeys(("approved", "approve"), "approved"),
    **dict.fromkeys(("denied", "deny"), "denied"),
    "pending": "pending",
}
_FIELD = re.compile(rf"[-*+_\s]*({'|'.join(FIELDS)})[*_\s]*[:\uff1a](?:\*\*|__)?(.*)", re.I)
_HEADING = re.compile(r"\s*#+\W*(?:([0-9a-f]{12})\b)?", re.I)


class Entry(NamedTuple):
    id: str
    status: str  # pending, approved or denied
    fields: Mapping[str, str]
    place: Place

    def get(self, name: str) -> str:
        return self.fields.get(name, "")


def short_id(*parts: object) -> str:
    """These ids are stored, so the same parts must give the same id in every release."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:12]


def parse_review(path: str, text: str) -> tuple[list[Entry], list[Unreadable]]:
    """The entries, and a message for each status that is not clear."""
    if (stated := re.search(r"^<!--\s*format:\s*(\d+)", text, re.M)) and stated[1] != "1":
        place = Place(path, text.count("\n", 0, stated.start()) + 1)
        raise Unreadable(place, "this release reads only format 1. Upgrade harness")
    entries, messages = [], []
    for name, (place, lines) in _sections(path, text).items():
        typed = [(at, value) for at, key, value in lines if key == "status"]
        if not name:
            cause = "this Status is under no entry's heading, so it is not acted on"
            messages += [Unreadable(Place(path, at), cause) for at, _ in typed]
            continue
        status = _status([value for _, value in typed])
        if not status:
            said = " and ".join(f"'{value[:60]}'" for _, value in typed) or "missing"
            cause = f"the status of {name} is {said}, so it stays pending. Write approved or denied"
            messages.append(Unreadable(Place(path, typed[0][0]) if typed else place, cause))
        fields = {key: _unquoted(value) for _, key, value in lines}
        entries.append(Entry(name, status or "pending", fields, place))
    return entries, messages


def _sections(path: str, text: str) -> dict[str, tuple[Place, list[tuple[int, str, str]]]]:
    """Each id's fields as (line, name, value). An editor may have wrapped a value."""
    sections: dict[str, tuple[Place, list[tuple[int, str, str]]]] = {"": (Place(path), [])}
    fields, wraps, comment = sections[""][1], False, False
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if comment or line.lstrip().startswith("<!--"):
            comment, wraps = "-->" not in line, False
        elif heading := _HEADING.match(line):
            name = (heading[1] or "").lower()
            fields, wraps = sections.setdefault(name, (Place(path, number), []))[1], False
        elif field := _FIELD.fullmatch(line):
            fields.append((number, field[1].lower(), field[2].strip()))
            wraps = True
        elif wraps := wraps and bool(line.strip()) and not re.match(r"\s*[-*+]\s", line):
            at, key, value = fields[-1]
            fields[-1] = (at, key, f"{value} {line.strip()}".strip())
    return sections


def _status(typed: list[str]) -> str | None:
    meant = {_STATUSES.get(re.sub(r"[\s*_`'\".!\u200b]", "", text).lower()) for text in typed}
    return meant.pop() if len(meant) == 1 else None


def _unquoted(value: str) -> str:
    found = re.fullmatch(r"(`+)(?!`)(.*?)(?<!`)\1", value)
    words = found[2] if found and found[1] not in re.findall("`+", found[2]) else value
    return " ".join(words.split())


def with_entries(
    old: bytes | None, header: str, entries: Iterable[tuple[str, Mapping[str, str]]]
) -> bytes:
    """The file with these (id, fields) added as pending, and every old byte kept."""
    original = Original.decode(old or header.encode())
    added = "" if original.text.endswith("\n") else "\n"
    for name, fields in entries:
        added += f"\n## {name}\n\n- Status: pending\n"
        lines = {key: " ".join(value.split()) for key, value in fields.items()}
        added += "".join(f"- {key.title()}: {span(line)}\n" for key, line in lines.items() if line)
    # Each value stays on one line, so that no part of it can pass for a field.
    added += "".join(f"\n{line}\n" for line in exemption(added) if line not in original.text)
    return original.encode(original.text + added.replace("\n", line_end(original.text)))
