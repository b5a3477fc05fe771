"""Proposals for a terminal, as JSON, and as the body of a pull request."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from harness.errors import Place
from harness.propose.proposal import Backtest, Held, Proposal, Source
from harness.repo.tree import Tree
from harness.report.diffs import diff_lines
from harness.report.pull_request import WEAKEN_LABEL
from harness.text.escape import Paint, code, counted, printable, prose

SHOWN_SOURCES = 10
_SAFE_URL = re.compile(r"https?://[\w./#?=&%:+~-]+")

Link = Callable[[Place], str]


def proposals_json(proposals: Sequence[Proposal], held: Sequence[Held]) -> dict[str, Any]:
    return {
        "format": 1,
        "proposals": list(map(_proposal_json, proposals)),
        "skipped": [{"id": each.id, "reason": each.reason} for each in held],
    }


def _proposal_json(proposal: Proposal) -> dict[str, Any]:
    return {
        **{key: getattr(proposal, key) for key in ("id", "kind", "title", "lesson", "reason")},
        "evidence": [{"file": s.file, "line": s.line, "text": s.text} for s in proposal.evidence],
        "changes": [{"file": path, "text": text} for path, text in proposal.changes.items()],
        "backtest": proposal.backtest and proposal.backtest._asdict(),
        "weakens": proposal.weakens,
    }


def backtest_sentences(test: Backtest) -> str:
    said = []
    if test.bad:
        good = f", and passes {test.good} of {test.good} good" if test.good else ""
        said.append(f"{test.rule} catches {test.bad} of {counted(test.bad, 'bad example')}{good}.")
    if test.reads_files and (test.bad or test.today or not test.merged):
        today = counted(test.today, "violation")
        said.append(f"{'It' if said else test.rule} finds {today} today.")
    if test.tolerated:
        said.append("Only new ones fail.")
    if test.suppressed:
        said.append(f"This change suppresses {test.suppressed}, line by line.")
    if test.left_out:
        said.append(f"It leaves out {', '.join(f'`{glob}`' for glob in test.left_out)}.")
    if test.merged:
        count = f"at least {test.failed}" if test.at_least and test.failed else str(test.failed)
        changes = f"the last {counted(test.merged, 'merged change')}"
        if test.at_least and not test.failed:
            said.append(f"None of {changes} left a violation behind.")
        else:
            said.append(f"{'It' if said else test.rule} would have failed {count} of {changes}.")
    return " ".join([*said, *test.notes])


def proposal_markdown(proposal: Proposal, link: Link = lambda place: code(str(place))) -> str:
    """The lesson, the evidence and the backtest, without the title. `link` shows a place."""
    lines = [f"> {prose(proposal.lesson)}", "", prose(proposal.reason), "", "**Evidence**", ""]
    lines += (_source_markdown(source, link) for source in proposal.evidence[-SHOWN_SOURCES:])
    if (more := len(proposal.evidence) - SHOWN_SOURCES) > 0:
        lines.append(f"- and {more:,} earlier")
    if proposal.backtest:
        lines += ["", f"**Backtest**: {prose(backtest_sentences(proposal.backtest))}"]
    if proposal.weakens:
        lines += ["", f"This weakens a constraint, so it needs the label {code(WEAKEN_LABEL)}."]
    return "\n".join(lines) + "\n"


def _source_markdown(source: Source, link: Link) -> str:
    origin = ""
    if _SAFE_URL.fullmatch(source.url):
        origin = f" ([{source.work if source.work.startswith('#') else 'source'}]({source.url}))"
    said = prose(source.text) if source.key else code(source.text)
    return f"- {link(Place(source.file, source.line))}{origin}: {said}"


def proposals_markdown(proposals: Sequence[Proposal], held: Sequence[Held]) -> str:
    parts = [f"## {prose(each.title)}\n\n{proposal_markdown(each)}" for each in proposals]
    if held:
        lines = "".join(f"- {code(each.id)}: {prose(each.reason)}\n" for each in held)
        parts.append(f"## Not proposed\n\n{lines}")
    return "\n".join(parts) or "Nothing to propose.\n"


def proposals_text(
    tree: Tree, proposals: Sequence[Proposal], held: Sequence[Held], paint: Paint
) -> str:
    lines = [line for each in proposals for line in _proposal_lines(tree, each, paint)]
    if held:
        lines += ["Not proposed:", *(printable(f"  {each.id}: {each.reason}") for each in held), ""]
    total = f"{counted(len(proposals), 'proposal')}. Take one with 'harness propose --apply ID'."
    return "\n".join([*lines, total if proposals else "Nothing to propose."]) + "\n"


def _proposal_lines(tree: Tree, proposal: Proposal, paint: Paint) -> Iterator[str]:
    yield f"{paint('bold', printable(proposal.title))}  {paint('dim', proposal.id)}"
    yield printable(f"  {proposal.reason}")
    for source in proposal.evidence[-SHOWN_SOURCES:]:
        yield printable(f"    {source.file}:{source.line}  {source.text[:100]}")
    if proposal.backtest:
        yield printable(f"  Backtest: {backtest_sentences(proposal.backtest)}")
    if proposal.weakens:
        yield f"  It weakens a constraint, so it needs the label '{WEAKEN_LABEL}'."
    for path, text in proposal.changes.items():
        yield paint("cyan", printable(f"  {path}"))
        yield from (f"    {line}" for line in diff_lines(tree.read(path) or "", text or "", paint))
    yield ""
