"""Write a reflection: a new file, with no secret in it, whose text cannot pass for a field."""

import datetime
import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError
from harness.formats.markdown import Region, regions
from harness.formats.markdown_writer import as_paragraphs, exemption, verbatim, wrapped
from harness.records.reflections import FIELDS, FOLDER, WRAPPED, Reflection
from harness.repo.tree import decode
from harness.repo.write import update_file
from harness.text.ids import composed, slug
from harness.text.secrets import redact

MAX_SLUG_CHARS = 40

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class NewReflection(NamedTuple):
    """An empty field is written as "none"; an empty extra is left out."""

    date: datetime.date
    agent: str = ""
    task: str = ""
    surprise: str = ""
    proposal: str = ""
    improvement: str = ""
    signal: str = ""
    constraint: str = ""
    # The piece of work, such as a pull request's or a review comment's URL. Reflections whose
    # sources name the same pull request count once towards a pattern.
    source: str = ""
    paths: tuple[str, ...] = ()  # the files or globs that it is about
    bad: tuple[str, ...] = ()  # code with the mistake
    good: tuple[str, ...] = ()  # the same code, corrected
    extras: Mapping[str, str] = {}


def reflection_file(entry: NewReflection, name: str = "") -> tuple[str, str]:
    """The file's path and text.

    The path ends in a digest of the text, so two branches never choose the same one. Give `name`,
    such as "pr-12-review-345", for a path that stays the same when the wording does not.
    """
    items = list(_fields(entry))
    # A formatter wants a blank line between all items, or between none.
    body = ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)
    text = "\n\n".join(["# Reflection", WRAPPED, *exemption(body), body]) + "\n"
    if not name:
        about = slug(redact(entry.task or entry.surprise or entry.proposal))
        words = re.sub(r"[^a-z0-9-]", "", about)[:MAX_SLUG_CHARS]
        name = f"{words}-{hashlib.sha256(composed(text).encode()).hexdigest()[:6]}"
    return f"{FOLDER}/{entry.date.isoformat()}-{slug(name)}.md", text


def add_reflection(root: Path, path: str, text: str) -> None:
    """Append-only: writing the same file again does nothing, and no other is ever replaced."""

    def created(old: bytes | None) -> bytes:
        if old is not None and composed(decode(old)) != composed(text):
            raise HarnessError(f"{path} exists with other text, and a reflection is never changed.")
        return old or text.encode()

    update_file(root, path, created)


def _fields(entry: NewReflection) -> Iterator[str]:
    def clean(text: str, guess: bool = True) -> str:
        return redact(_UNSEEN.sub("", "\n".join(text.splitlines())), guess=guess)

    yield _prose("Date", entry.date.isoformat())
    for name in FIELDS[1:]:
        yield _prose(name.title(), clean(getattr(entry, name)).strip() or "none")
    if entry.source.strip():
        yield _prose("Source", clean(entry.source, guess=False))
    if entry.paths:
        yield _prose("Paths", path_list(clean(path, guess=False) for path in entry.paths))
    for label, samples in (("Bad", entry.bad), ("Good", entry.good)):
        codes = (re.sub(r"\A\s*\n", "", code).rstrip() for code in map(clean, samples))
        if blocks := [verbatim(code) for code in codes if code]:
            yield _item(f"- **{label}**:", blocks)
    taken = {*FIELDS, *NewReflection._fields}
    for name, value in entry.extras.items():
        label = " ".join(re.findall(r"[^\W_]+", clean(name)))[:60].strip()
        if label and label.lower() not in taken and clean(value).strip():
            yield _prose(label.capitalize(), clean(value))


def _prose(label: str, text: str) -> str:
    """Wrapped where Markdown can show it as it is, and else quoted in a block."""
    lead, text = f"- **{label}**:", "\n".join(map(str.rstrip, text.strip().split("\n")))
    if not (paragraphs := as_paragraphs(text)):
        return _item(lead, [verbatim(text)])
    first, *others = paragraphs
    return _item(wrapped(first, f"{lead} ", "  "), [wrapped(p, "  ", "  ") for p in others], "")


def _item(first: str, blocks: list[str], margin: str = "  ") -> str:
    return "\n\n".join([first, *(re.sub(r"(?m)^(?=.)", margin, block) for block in blocks)])


def _fences(value: str) -> list[Region]:
    """In a field's value, `<!--` is only text."""
    return regions(value.replace("<!--", "text"), any_indent=True)


def examples_of(entry: Reflection, kind: str) -> tuple[str, ...]:
    """The code in an entry's "bad" or "good" field: its fenced blocks, else its code spans."""
    names = (kind, f"{kind} example", f"{kind} examples")
    text = "\n".join(entry.fields.get(name, "") for name in names).strip()
    lines = text.split("\n")
    blocks = ["\n".join(lines[n - 1] for n in f.body) for f in _fences(text) if f.has_end]
    found = blocks or re.findall("`([^`]+)`", text)
    return tuple(found or ([text] if text.lower() not in ("", "none") else []))


def path_list(paths: Iterable[str]) -> str:
    return ", ".join(f"`{' '.join(path.replace('`', '').split())}`" for path in paths)


def answered_in(entry: Reflection) -> tuple[str, ...]:
    """The other files that were changed to put it right. A person may use the field for prose."""
    return tuple(re.findall("`([^`]+)`", entry.fields.get("answer", "")))


def paths_of(entry: Reflection) -> tuple[str, ...]:
    text = entry.fields.get("paths", "")
    found = re.findall("`([^`]+)`", text) or re.findall(r"(?:\{[^{}]*\}|[^\s,])+", text)
    return tuple(path for path in found if path.lower() not in ("none", "-"))
