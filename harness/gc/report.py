"""A sweep, for a terminal, for programs, and for the bot's issue and pull request."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any
from urllib.parse import quote

from harness.check.model import Skipped
from harness.gc.dismissals import DISMISSALS
from harness.gc.model import Fixes, Gap, Sweep
from harness.records.gc_runs import Reported
from harness.report.sarif import SarifResult, sarif
from harness.text.escape import Paint, code, counted, markdown, printable, prose

LISTED = 50  # of one rule, in Markdown
OTHER_PLACES = 3  # of one finding, in Markdown
_ASIDE = "tests, examples and other supporting files"
_HOW_TO_DISMISS = (
    'To dismiss one, run `harness gc --dismiss KEY --reason "why"` with the key at its end, '
    f"or add the line `KEY: why` to `{DISMISSALS}`."
)


def summary(sweep: Sweep, fixed: Sequence[Reported] = ()) -> str:
    places, causes = len(sweep.found), len(_by_cause(each.shown for each in sweep.found))
    parts = [counted(causes, "finding") if causes else "No findings"]
    parts[0] += f" in {places:,} places" if places > causes else ""
    counts = {"fixed": len(fixed), "dismissed": len(sweep.dismissed)}
    parts += (f"{number:,} {label}" for label, number in counts.items() if number)
    return f"{', '.join(parts)}. {len(sweep.ran)} of {counted(len(sweep.rules), 'rule')} ran."


def sweep_text(sweep: Sweep, fixed: Sequence[Reported], paint: Paint) -> str:
    lines = [f"{paint('green', 'fixed')} {printable(f'{f.place}: {f.message}')}" for f in fixed]
    for finding, *others in _by_cause(each.shown for each in sweep.found):
        first, *rest = map(printable, finding.message.split("\n"))
        place, name = printable(str(finding.place)), printable(finding.id)
        key = paint("dim", f"[{finding.key}]")
        lines.append(f"{paint('bold', place)}: {paint('red', name)}: {first} {key}")
        lines += (printable(f"    {line}") for line in rest)
        lines += (
            f"    also at {printable(str(f.place))} {paint('dim', f'[{f.key}]')}" for f in others
        )
    lines += (f"{paint('yellow', 'gap')} {_gap(gap)}" for gap in sweep.gaps)
    for skip in sweep.skipped:
        label = paint("red" if skip.error else "yellow", "not run")
        lines.append(f"{label} {printable(f'{skip.id}: {skip.reason}')}")
    last = summary(sweep, fixed)
    if fixable := sum(each.fixable for each in sweep.found):
        last += f" --fix would repair {fixable:,}."
    return "\n".join([*lines, *[""] * bool(lines), last]) + "\n"


def _by_cause(findings: Iterable[Reported]) -> list[list[Reported]]:
    """Places of which a rule says the very same are one finding."""
    groups: dict[tuple[str, str], list[Reported]] = {}
    for finding in findings:
        groups.setdefault((finding.id, finding.message), []).append(finding)
    return list(groups.values())


def _gap(gap: Gap) -> str:
    return (
        f"{len(gap.evidence)} reflections mention {gap.title}, and no rule covers that. "
        "'harness propose' offers one."
    )


def sweep_json(sweep: Sweep, fixed: Sequence[Reported]) -> dict[str, Any]:
    return {
        "format": 1,
        "findings": [{**each.shown._asdict(), "fixable": each.fixable} for each in sweep.found],
        "skipped": [{"id": skip.id, "reason": skip.reason} for skip in sweep.skipped],
        "ran": sweep.ran,
        "fixed": [finding._asdict() for finding in fixed],
        "dismissed": [finding._asdict() for finding in sweep.dismissed],
        "gaps": [
            {
                "id": gap.rule.id,
                "title": gap.title,
                "evidence": [entry.place._asdict() for entry in gap.evidence],
            }
            for gap in sweep.gaps
        ],
    }


def sweep_sarif(sweep: Sweep) -> dict[str, Any]:
    results = (SarifResult(f.id, "warning", f.message, f.place) for _, _, f in sweep.found)
    return sarif(results, [f"{skip.id} was not run: {skip.reason}" for skip in sweep.skipped])


def sweep_markdown(sweep: Sweep, fixed: Sequence[Reported] = ()) -> str:
    return _join(
        "## Garbage collection",
        summary(sweep, fixed),
        *_by_rule([each.shown for each in sweep.found]),
        _section("Fixed", (_item(finding) for finding in fixed)),
        _section("Gaps", (f"- {prose(_gap(gap))}" for gap in sweep.gaps)),
        _section("Not run", (f"- {code(s.id)}: {prose(s.reason)}" for s in sweep.skipped)),
    )


def page(findings: Sequence[Reported], asking: Sequence[Reported], files_url: str) -> str:
    """All that is open and in no pull request. `asking` are those that the issue has."""
    others = sorted({*findings} - {*asking})
    return _join(
        "# Garbage collection",
        _HOW_TO_DISMISS if findings else "Nothing is left to report.",
        "## Waiting for a decision" * bool(asking),
        *_by_rule(asking, files_url),
        f"## For information\n\nThese are in {_ASIDE}, so they open no issue." * bool(others),
        *_by_rule(others, files_url),
    )


def issue_body(
    findings: Sequence[Reported], failed: Sequence[Skipped], files_url: str, page_url: str
) -> str:
    return _join(
        "The scheduled sweep found these. It edits this issue, and closes it when none is left. "
        + _HOW_TO_DISMISS,
        *_by_rule(findings, files_url),
        # The reasons can differ each time, and each difference would be an edit.
        _section("Not run", (f"- {code(skip.id)}: see the job's summary." for skip in failed)),
        f"Any findings in {_ASIDE} are only in [the report]({page_url}).",
    )


def pull_body(fixes: Fixes, files_url: str) -> str:
    by_agent = "Written by the fixer agent, and confirmed by running the rule again"
    return _join(
        "The scheduled sweep found these, in rules that have `auto_fix` on.",
        _section("Mechanical fixes", (_item(each.shown, files_url) for each in fixes.safe)),
        _section(by_agent, (_item(each.shown, files_url) for each in fixes.by_agent)),
    )


def _by_rule(findings: Sequence[Reported], files_url: str = "") -> list[str]:
    return [
        _section(markdown(rule), (_item(f, files_url, more) for f, *more in _by_cause(group)))
        for rule, group in groupby(findings, lambda finding: finding.id)
    ]


def _item(finding: Reported, files_url: str = "", others: Sequence[Reported] = ()) -> str:
    first, *rest = finding.message.split("\n")
    below = [*map(code, rest)]
    below += (f"also at {_place(f, files_url)} {code(f.key)}" for f in others[:OTHER_PLACES])
    if len(others) > OTHER_PLACES:
        below.append(f"… and {len(others) - OTHER_PLACES:,} more")
    head = f"- {_place(finding, files_url)}: {prose(first)} {code(finding.key)}"
    return "\n".join([head, *(f"  - {line}" for line in below)])


def _place(finding: Reported, files_url: str) -> str:
    place, path = code(str(finding.place)), quote(finding.file, errors="replace")
    return f"[{place}]({files_url}/{path}?plain=1#L{finding.line})" if files_url else place


def _section(title: str, items: Iterable[str]) -> str:
    lines = list(items)
    if len(lines) > LISTED:
        lines[LISTED:] = [f"- … and {len(lines) - LISTED:,} more, which `harness gc --all` lists."]
    return f"### {title}\n\n" + "\n".join(lines) if lines else ""


def _join(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
