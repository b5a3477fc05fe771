"""The patterns, as `harness audit --history` shows them."""

from typing import Any, NamedTuple

from harness.propose.lessons.evidence import RECURS
from harness.propose.lessons.passages import shorten
from harness.propose.lessons.patterns import History
from harness.propose.proposal import Source
from harness.report.harness_md import prose
from harness.text.escape import code, counted, printable

SHOWN_PATTERNS = 30
SHOWN_SOURCES = 5


class _Pattern(NamedTuple):
    kind: str
    id: str
    summary: str
    works: int
    sources: tuple[Source, ...]


def _patterns(history: History) -> list[_Pattern]:
    found = []
    for lesson in (each for each in history.lessons if each.coherent or not each.by_edit):
        about = f"{lesson.signal}, promoted" if lesson.promoted else lesson.signal
        summary = f"{shorten(lesson.wording, 160)} ({about})"
        found.append(_Pattern("lesson", lesson.id, summary, lesson.works, lesson.sources))
    for kind, tallies in (("violated", history.violated), ("waived", history.waived)):
        for each in tallies:
            name, where = each.constraint.id, f", mostly in {each.area}" * bool(each.area)
            summary = f"{name} ({each.constraint.enforcement}) is {kind}{where}."
            found.append(_Pattern(kind, name, summary, each.works, each.sources))
    return sorted((each for each in found if each.works > 1), key=lambda each: -each.works)


def history_json(history: History) -> dict[str, Any]:
    return {
        "reflections": len(history.entries),
        "pull_requests": len(history.ledger.pulls),
        "patterns": [
            {
                **{"kind": each.kind, "id": each.id, "summary": each.summary, "count": each.works},
                "evidence": [{"file": s.file, "line": s.line} for s in each.sources],
            }
            for each in _patterns(history)
        ],
    }


def _summary(history: History, patterns: list[_Pattern]) -> str:
    read = counted(len(history.entries), "reflection")
    pulls = counted(len(history.ledger.pulls), "pull request")
    recurring = counted(sum(each.works >= RECURS for each in patterns), "pattern")
    more = f" The first {SHOWN_PATTERNS} follow." * (len(patterns) > SHOWN_PATTERNS)
    return f"{read} and {pulls}: {recurring} in {RECURS} or more separate pieces of work.{more}"


def history_text(history: History) -> str:
    patterns = _patterns(history)
    lines = ["", f"History: {_summary(history, patterns)}"]
    for each in patterns[:SHOWN_PATTERNS]:
        lines.append(f"  {each.works}x {each.summary}")
        lines += (f"       {s.file}:{s.line}" for s in each.sources[-SHOWN_SOURCES:])
    return "".join(printable(line) + "\n" for line in lines)


def history_markdown(history: History) -> str:
    patterns = _patterns(history)
    lines = ["", "## History", "", _summary(history, patterns), ""]
    for each in patterns[:SHOWN_PATTERNS]:
        lines.append(f"- **{each.works} times**: {prose(each.summary)}")
        lines += (f"  - {code(f'{s.file}:{s.line}')}" for s in each.sources[-SHOWN_SOURCES:])
    return "\n".join(lines).rstrip() + "\n"
