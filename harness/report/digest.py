"""A digest and what the agents learned, as Markdown, text and JSON."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from harness.formats.markdown_writer import bullet, exemption, inline, span, wrapped
from harness.records.digests import SECTIONS, Digest, Item
from harness.records.reviews import PENDING_REVIEW, Entry
from harness.records.self_model import SELF_MODEL, Audit, Change, Learned
from harness.text.escape import code, counted, printable, prose

NOTHING_NEW = "Nothing is new since the last digest."
MAX_IN_BODY = 12  # items of one section
_LABELS = {"inferred": "Inferred:", "doubt": "Doubt:"}
_PARTS = {"identity": "identity", "policies": "policy", "prompt": "prompt change"}
_RELATIONS = {"link": "Bears out", "contradiction": "Goes against"}


class _Style(NamedTuple):
    words: Callable[[str], str]
    place: Callable[[str], str]


_TEXT, _MARKDOWN = _Style(printable, printable), _Style(prose, code)
_FILE = _Style(inline, span)
_Sections = dict[str, list[str]]  # each title's lines


def _remarks(digest: Digest) -> list[str]:
    remarks = []
    if digest.no_model:
        remarks.append(f"A plain extractive digest, made with no model: {digest.no_model}.")
    if digest.held:
        remarks.append(f"Held back as possibly sensitive: {counted(len(digest.held), 'passage')}.")
    if digest.dropped:
        remarks.append(f"Dropped by the checks on the model: {counted(digest.dropped, 'item')}.")
    return remarks


def _sections(digest: Digest, style: _Style) -> _Sections:
    sections = {
        title: [_item(item, style) for item in digest.items if item.section == name]
        for name, title in SECTIONS.items()
    }
    return {**sections, "Read, with nothing picked": list(map(style.place, digest.unquoted))}


def _item(item: Item, style: _Style) -> str:
    def quoted(text: str) -> str:
        return text and f"\u201c{style.words(text)}\u201d"

    parts = [_LABELS.get(item.basis), style.words(item.comment), quoted(item.quote)]
    parts.append(f"({style.place(str(item.source))})")
    if old := item.earlier:
        parts += [_RELATIONS[item.section], quoted(old.text), f"({style.place(str(old.place))})"]
    return " ".join(filter(None, parts))


def _learned(learned: Learned | None, style: _Style) -> _Sections:
    if not learned:
        return {}
    sections = {"Your decisions": [_decision(change) for change in learned.decisions]}
    sections |= {f"Self-audit: {audit.agent}": _audit(audit) for audit in learned.audits}
    sections = {title: list(map(style.words, lines)) for title, lines in sections.items()}
    if learned.pending:
        waiting = f"{counted(learned.pending, 'item')} in {style.place(PENDING_REVIEW)}"
        sections["Waiting for your review"] = [waiting]
    return sections


def _part(name: str) -> str:
    return _PARTS.get(name) or name.replace("_", " ").removesuffix("s")


def _decision(change: Change) -> str:
    return f"{change.result.capitalize()} {change.agent} {_part(change.part)}: {change.text}"


def _audit(audit: Audit) -> list[str]:
    if audit.skipped:
        return [f"Skipped: {audit.skipped}."]
    seen = [f"Observation: {audit.observation}", f"Interpretation: {audit.interpretation}"]
    return seen + list(map(_change, audit.changes))


def _change(change: Change) -> str:
    text = change.text and f" \u201c{change.text}\u201d"
    evidence = f" Evidence: {'; '.join(change.evidence)}." if change.evidence else ""
    return f"{_part(change.part).capitalize()}:{text} ({change.result}: {change.why}).{evidence}"


def _blocks(sections: _Sections) -> list[str]:
    return [
        f"## {title}\n\n" + "\n".join(f"- {line}" for line in lines)
        for title, lines in sections.items()
        if lines
    ]


def digest_file(digest: Digest) -> str:
    blocks = [wrapped(inline(remark)) for remark in _remarks(digest)]
    for title, lines in _sections(digest, _FILE).items():
        blocks += [f"## {title}", "\n".join(map(bullet, lines))] if lines else []
    return (
        "\n\n".join([f"# {digest.title}", *exemption("\n".join(blocks)), *blocks, digest.mark])
        + "\n"
    )


def digest_markdown(digest: Digest) -> str:
    blocks = [f"# {digest.title}", *map(prose, _remarks(digest))]
    return "\n\n".join(blocks + _blocks(_sections(digest, _MARKDOWN))) + "\n"


def run_markdown(digest: Digest | None, learned: Learned | None) -> str:
    first = digest_markdown(digest).strip() if digest else f"# Digest\n\n{NOTHING_NEW}"
    return "\n\n".join([first, *_blocks(_learned(learned, _MARKDOWN))]) + "\n"


def run_text(digest: Digest | None, learned: Learned | None) -> str:
    out = [digest.title, *map(printable, _remarks(digest))] if digest else [NOTHING_NEW]
    sections = (_sections(digest, _TEXT) if digest else {}) | _learned(learned, _TEXT)
    for title, lines in sections.items():
        out += ["", title, *(f"  - {line}" for line in lines)] if lines else []
    return "\n".join(out) + "\n"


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
    earlier = item.earlier and {**item.earlier.place._asdict(), "text": item.earlier.text}
    return {**item._asdict(), "source": item.source._asdict(), "earlier": earlier}


def rolling_body(
    digests: Sequence[str], newest: str, changes: Sequence[Change], pending: Sequence[Entry]
) -> str:
    """`newest` is the text of the last of `digests`; `changes` are those that merging makes."""
    blocks = ["Nothing here reaches an agent's prompt until you merge it."]
    lines = [prose(f"{_decision(c)}{_because(c.evidence)}") for c in changes]
    blocks += _blocks({f"Changes to {code(SELF_MODEL)}": lines})
    blocks += _blocks({"Waiting for your review": list(map(_entry, pending))})
    if pending:
        blocks.append(f"Set each Status in {code(PENDING_REVIEW)}, here or after the merge.")
    if digests:
        blocks.append(_shortened(newest, digests[-1]))
    if digests[:-1]:
        blocks.append(f"Earlier digests here: {', '.join(map(code, digests[:-1]))}.")
    return "\n\n".join(blocks)


def _because(evidence: Sequence[str]) -> str:
    return f" (Evidence: {'; '.join(evidence)})" if any(evidence) else ""


def _entry(entry: Entry) -> str:
    about = f"{entry.get('agent')} {_part(entry.get('part'))}: {entry.get('text')}"
    return f"{code(entry.id)} {prose(about + _because([entry.get('evidence')]))}"


def _shortened(digest: str, path: str) -> str:
    def more(run: re.Match[str]) -> str:
        return f"{run[1]}- And {len(run[2].splitlines())} more in {code(path)}.\n"

    text = re.sub(r"(?ms)^<!-- harness-digest.*|^<!-- markdownlint[^\n]*\n\n", "", digest)
    text = re.sub(r"(?<=\S)\n *(?=[^\s#-])", " ", text)  # GitHub would show each line break
    text = re.sub(rf"(?m)((?:^- .*\n){{{MAX_IN_BODY}}})((?:^- .*\n)+)", more, text)
    return re.sub(r"(?m)^#", "##", text).strip()
