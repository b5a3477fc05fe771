"""A digest and what the agents learned, as Markdown, text and JSON."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from harness.records.digests import SECTIONS, Digest, Item
from harness.records.reviews import PENDING_REVIEW, Entry
from harness.records.self_model import SELF_MODEL, Audit, Belief, Change, Learned
from harness.report.text import code, counted, markdown, printable

_LABELS = {"inferred": "Inferred", "doubt": "Doubt"}
_PARTS = {"lessons": "lesson", "policies": "policy"}


class Section(NamedTuple):
    title: str
    lines: list[str]


def prose(text: str) -> str:
    """Code spans stay; all other markup becomes text."""
    parts = re.split(r"`([^`<]+)`", text)
    # The padding keeps markdown() from trimming a part, or taking it for a line's start.
    shown = [code(part) if n % 2 else markdown(f"x{part}x")[1:-1] for n, part in enumerate(parts)]
    return re.sub(r"^(\d*)([#+=.)-])", r"\1\\\2", "".join(shown).strip())


def digest_markdown(digest: Digest) -> str:
    blocks = [f"# {digest.title}", *map(prose, _remarks(digest))]
    for title, lines in _sections(digest):
        blocks += [f"## {title}", "\n".join(f"- {prose(line)}" for line in lines)]
    return "\n\n".join(blocks) + "\n"


def _remarks(digest: Digest) -> list[str]:
    remarks = []
    if digest.no_model:
        remarks.append(f"A plain extractive digest, made with no model: {digest.no_model}.")
    if digest.held:
        remarks.append(f"Held back as possibly sensitive: {counted(len(digest.held), 'passage')}.")
    if digest.dropped:
        remarks.append(f"Dropped by the checks on the model: {counted(digest.dropped, 'item')}.")
    return remarks


def _sections(digest: Digest) -> list[Section]:
    sections = [
        Section(title, [_item(item) for item in digest.items if item.section == name])
        for name, title in SECTIONS.items()
    ]
    sections.append(Section("Read, with nothing picked", [f"`{f}`" for f in digest.unquoted]))
    return [section for section in sections if section.lines]


def _item(item: Item) -> str:
    label, quote = _LABELS.get(item.basis), item.quote and f"\u201c{item.quote}\u201d"
    words = " ".join(filter(None, [label and f"{label}:", item.comment, quote]))
    earlier = f"; compare `{item.earlier}`" if item.earlier else ""
    return f"{words} (`{item.source}`{earlier})"


def _learned(learned: Learned | None) -> list[Section]:
    if not learned:
        return []
    sections = [Section("Your decisions", list(map(_change, learned.decisions)))]
    sections += [Section(f"Self-audit: {audit.agent}", _audit(audit)) for audit in learned.audits]
    if learned.pending:
        waiting = f"{counted(learned.pending, 'item')} in `{PENDING_REVIEW}`"
        sections.append(Section("Waiting for your review", [waiting]))
    return [section for section in sections if section.lines]


def _audit(audit: Audit) -> list[str]:
    if audit.skipped:
        return [f"Skipped: {audit.skipped}."]
    seen = [f"Observation: {audit.observation}", f"Interpretation: {audit.interpretation}"]
    return seen + list(map(_change, audit.changes))


def _change(change: Change) -> str:
    part = _PARTS.get(change.part, change.part.replace("_", " "))
    why = f", since {change.why}" if change.why else ""
    evidence = f" (Evidence: {'; '.join(change.evidence)})" if change.evidence else ""
    return f"{part.capitalize()}, {change.result}{why}: {change.text}{evidence}".rstrip(": ")


def run_markdown(digest: Digest | None, learned: Learned | None) -> str:
    blocks = [
        digest_markdown(digest).strip() if digest else "Nothing is new since the last digest."
    ]
    for title, lines in _learned(learned):
        blocks += [f"## {title}", "\n".join(f"- {prose(line)}" for line in lines)]
    return "\n\n".join(blocks) + "\n"


def run_text(digest: Digest | None, learned: Learned | None) -> str:
    out = [digest.title, *_remarks(digest)] if digest else ["Nothing is new since the last digest."]
    for title, lines in [*(_sections(digest) if digest else ()), *_learned(learned)]:
        out += ["", title, *(f"  - {line}" for line in lines)]
    return "\n".join(map(printable, out)) + "\n"


def run_json(digest: Digest | None, learned: Learned | None, held: int) -> dict[str, Any]:
    skipped = [("digester", digest.no_model)] if digest and digest.no_model else []
    audits = learned.audits if learned else []
    skipped += [(f"self-audit of {a.agent}", a.skipped) for a in audits if a.skipped]
    changes = [*(learned.decisions if learned else ()), *(c for a in audits for c in a.changes)]
    return {
        "format": 1,
        "file": digest and digest.path,
        "items": [_item_json(item) for item in (digest.items if digest else ())],
        "held": held,
        "updates": [change._asdict() for change in changes],
        "skipped": [{"id": name, "reason": reason} for name, reason in skipped],
    }


def _item_json(item: Item) -> dict[str, Any]:
    earlier = item.earlier and item.earlier._asdict()
    return {**item._asdict(), "source": item.source._asdict(), "earlier": earlier}


def rolling_body(
    digests: Sequence[str], newest: str, beliefs: Sequence[Belief], pending: Sequence[Entry]
) -> str:
    """`newest` is the text of the last of `digests`; `beliefs` are those that merging adds."""
    blocks = ["Nothing here reaches an agent's prompt until you merge it."]
    if beliefs:
        lines = (f"- {markdown(b.agent)}, {markdown(b.part)}: {prose(b.text)}" for b in beliefs)
        blocks += [f"## New in {code(SELF_MODEL)}", "\n".join(lines)]
    if pending:
        lines = (
            f"- {code(e.id)} {markdown(e.get('agent'))}, {markdown(e.get('part'))}: "
            + prose(e.get("text"))
            for e in pending
        )
        how = f"Set each Status in {code(PENDING_REVIEW)}, on this branch or after the merge."
        blocks += ["## Waiting for your review", how, "\n".join(lines)]
    if digests:
        blocks.append(re.sub(r"(?m)^#", "##", newest.partition("<!-- harness-digest")[0]).strip())
    if digests[:-1]:
        blocks.append(f"Also here: {', '.join(map(code, digests[:-1]))}.")
    return "\n\n".join(blocks)
