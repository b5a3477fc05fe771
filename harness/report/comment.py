"""The pull request's comment and job summary. To say something new, add to `_sections`."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.audit.changes import Change
from harness.errors import Place
from harness.report.audit_markdown import Link
from harness.report.badges import drifted, enforced
from harness.report.findings import skips_by_reason
from harness.report.headline import headline
from harness.report.opinions import HEADING, opinion_items
from harness.report.pull_request import WEAKEN_LABEL, PullReport
from harness.report.unjudged import agent_faults, as_checked, bare_reason
from harness.text.escape import code, counted, markdown, prose
from harness.text.secrets import redact

MARKER = "<!-- harness:pull-request -->"
# In bytes, with room to spare: GitHub takes 65,536 characters, and 1 MiB in a summary.
COMMENT_LIMIT = 60_000
SUMMARY_LIMIT = 1_000_000
MAX_LINES, MAX_LINE = 20, 600  # of one message
_UNCHECKED = (
    "The model did not finish its review, which does not block the merge. Review these rules "
    "yourself, or run the job again once the cause is gone."
)


class Section(NamedTuple):
    title: str
    items: Sequence[str]
    note: str = ""


def comment(report: PullReport, link: Link, run_url: str | None) -> str:
    """The comment. Once there is nothing left to say, it says that it is resolved."""
    if not report.noteworthy:
        return f"{MARKER}\n### ✅ Resolved\n\n{headline(report)}.\n"
    summary = f"[job summary]({run_url})" if run_url else "job summary"
    audit = as_checked(report.audit, report.check)
    figures = [f"{enforced(audit)} of {counted(len(audit.verdicts), 'constraint')} enforced"]
    figures += [f"{drifted(audit)} drifted"] if drifted(audit) else []
    footer = " · ".join([f"harness judged commit {code(report.head[:7])}", *figures, summary])
    return _fit(
        f"{MARKER}\n{_heading(report)}",
        _sections(report, link),
        f"<sub>{footer}</sub>",
        COMMENT_LIMIT,
        f"See the {summary}.",
    )


def failure_comment(error: str) -> str:
    return f"{MARKER}\n### ❌ harness could not run\n\n{_item('', error)}\n"


def job_summary(report: PullReport, link: Link, table: str) -> str:
    """All that the comment says, then what is true of the whole repository."""
    notices = Section("Notices", _changes(report.changes("notice"), link))
    sections = [*_sections(report, link), notices, _required(report)]
    if len(table.encode()) > SUMMARY_LIMIT // 2:
        table = f"The table is over the limit of {SUMMARY_LIMIT // 2:,} bytes. Run `harness audit`."
    foot = f"### The whole repository\n\n{redact(table, guess=False)}"
    return _fit(_heading(report), sections, foot, SUMMARY_LIMIT, "See this step's log.")


def _heading(report: PullReport) -> str:
    mark = "❌" if report.exit_code else "⚠️" if report.noteworthy else "✅"
    return f"### {mark} {headline(report)}"


def _sections(report: PullReport, link: Link) -> list[Section]:
    check, approval = report.check, report.approval
    advice = f"Undo this, or have a maintainer approve it with the label `{WEAKEN_LABEL}`."
    opinions = opinion_items(report.shown_opinions)
    faults = {skip.reason for skip in agent_faults(check)}
    skips = [
        (
            error or reason in faults,
            _item(f"**{', '.join(map(code, names))}**: ", bare_reason(reason)),
        )
        for (error, reason), names in skips_by_reason(check).items()
    ]
    unchecked = _UNCHECKED if faults and not check.errors else ""
    return [
        Section("Weakened", _changes(report.weakened, link), prose(approval.doubt) or advice),
        Section("Violations", [_located(f.id, f.place, f.message, link) for f in check.findings]),
        Section("Not evaluated", [item for error, item in skips if error], unchecked),
        Section(f"Weakened, approved by {markdown(approval.by)}", _changes(report.approved, link)),
        Section("Warnings", _changes(report.changes("warning"), link)),
        Section("New waivers", [_located(w.id, w.place, w.reason, link) for w in check.waivers]),
        Section(HEADING, [redact(item, guess=False) for item in opinions]),
        Section("Skipped", [item for error, item in skips if not error]),
    ]


def _fit(head: str, sections: list[Section], foot: str, limit: int, pointer: str) -> str:
    """Cut between items. Each section keeps its title, and says how many it left out."""
    sections = [section for section in sections if section.items]
    room = limit - len((head + foot).encode())
    room -= sum(len((s.title + s.note + pointer).encode()) + 50 for s in sections)
    kept: list[list[str]] = [[] for _ in sections]
    # Small sections first, so that a flood in one cannot push out another.
    by_size = sorted(range(len(sections)), key=lambda i: sum(map(len, sections[i].items)))
    for done, index in enumerate(by_size):
        share = room // (len(sections) - done)
        for item in sections[index].items:
            size = len(item.encode()) + 1
            if size > share:
                break
            kept[index].append(item)
            share, room = share - size, room - size
    blocks = [head]
    for section, items in zip(sections, kept, strict=True):
        if left_out := len(section.items) - len(items):
            items.append(f"- … and {left_out:,} more. {pointer}")
        blocks += [f"#### {section.title}", "\n".join(items), section.note]
    return "\n\n".join(filter(None, [*blocks, foot.strip()])) + "\n"


def _lines(text: str) -> list[str]:
    lines = [line for line in redact(text, guess=False).split("\n") if line.strip()] or [""]
    lines = lines if len(lines) <= MAX_LINES else [*lines[:MAX_LINES], "…"]
    return [line if len(line) <= MAX_LINE else line[:MAX_LINE] + "…" for line in lines]


def _item(lead: str, text: str) -> str:
    """Lines after the first are a command's output, so they are shown as code."""
    first, *rest = _lines(text)
    return "\n".join([f"- {lead}{prose(first)}", *(f"  - {code(line)}" for line in rest)])


def _located(name: str, place: Place, text: str, link: Link) -> str:
    return _item(f"**{code(name)}** at {link(place)}<br>", text)


def _changes(changes: Sequence[Change], link: Link) -> list[str]:
    """Suppressions come last, and as one item."""
    items, silenced = [], []
    for change in changes:
        if change.kind == "suppressions":
            silenced.append("  " + _item(f"{link(change.place)}: ", change.message))
            continue
        item = _located(change.id, change.place, change.message, link)
        if change.edit:
            item += "\n  - If this is meant: " + "<br>".join(map(prose, _lines(change.edit)))
        items.append(item)
    if silenced:
        more = len(silenced) - MAX_LINES
        rest = [f"  - … and {counted(more, 'more file')}."] if more > 0 else []
        items.append("\n".join(["- **New suppressions**", *silenced[:MAX_LINES], *rest]))
    return items


def _required(report: PullReport) -> Section:
    answers = {
        True: "required",
        False: "**not required**, so a failure does not block the merge",
        None: "unknown, since the branch's rules could not be read or matched",
    }
    found = {(v.jobs, v.required): None for v in report.audit.verdicts if v.jobs}
    items = [f"- {', '.join(map(code, jobs))}: {answers[required]}" for jobs, required in found]
    return Section("Are the enforcing jobs required checks?", items)
