"""Written rules as a table, as JSON and as a badge."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from harness.propose.proposal import Backtest
from harness.propose.written.drafts import quoted
from harness.propose.written.model import STATUSES, WrittenRule
from harness.records.constraint_writer import render_constraint
from harness.records.constraints import TOOL_CALL, Constraint
from harness.text.escape import Paint, code, counted, printable, prose

WIDTH = 100
MAX_RULE_CHARS = 160
_COLOURS = {"enforced": "green", "checkable": "cyan", "unenforced": "red", "judgement": "dim"}
NO_FILES = (
    "No rules were found. harness reads AGENTS.md, CLAUDE.md, CONTRIBUTING.md and their like."
)


def rules_json(rules: Sequence[WrittenRule]) -> dict[str, Any]:
    return {"format": 1, "rules": list(map(_rule_json, rules))}


def _rule_json(rule: WrittenRule) -> dict[str, Any]:
    checks = [
        {
            "file": new.place.file,
            "text": render_constraint(new),
            "backtest": test and test._asdict(),
        }
        for new, test in rule.ready
    ]
    return {
        **rule.place._asdict(),
        **{key: getattr(rule, key) for key in ("text", "status", "constraint", "why")},
        "evidence": [each._asdict() for each in rule.evidence],
        "checks": checks,
    }


def tally(rules: Sequence[WrittenRule]) -> tuple[int, int]:
    """How many are enforced, of those that a program could check."""
    counts = Counter(rule.status for rule in rules)
    return counts["enforced"], counts.total() - counts["judgement"]


def _rows(rules: Sequence[WrittenRule], everything: bool) -> list[WrittenRule]:
    shown = (rule for rule in rules if everything or rule.status != "judgement")
    return sorted(shown, key=lambda rule: STATUSES.index(rule.status))


def _means(rule: WrittenRule) -> Iterator[str]:
    for new, test in rule.ready:
        where = f"In {quoted(new.paths, 'and')}." if new.paths and new.bad else ""
        yield " ".join(filter(None, [f"{new.id}: {new.rule}", where, *_tested(new, test)]))
    if rule.status != "checkable" and rule.why:
        yield rule.why + "".join(f" ({each.place})" for each in rule.evidence[-1:])


def _tested(new: Constraint, test: Backtest | None) -> Iterator[str]:
    if not test:
        yield "An agent could judge it."
        return
    yield "By a hook." * (new.scope == (TOOL_CALL,))
    yield f"It tolerates {counted(test.today, 'old violation')}." * bool(test.today)
    past = counted(test.merged, "merged change")
    yield f"It would have failed {test.failed} of the last {past}." * bool(test.failed)
    yield from test.notes


def _short(rule: WrittenRule) -> str:
    """Of a long paragraph, the sentence that gave the check."""
    origin = rule.ready[0].constraint.written_in if rule.ready else None
    text = origin.text if origin and len(rule.text) > MAX_RULE_CHARS else rule.text
    return textwrap.shorten(text.replace("**", ""), MAX_RULE_CHARS, placeholder=" …")


def summary(rules: Sequence[WrittenRule], everything: bool = True) -> str:
    if not rules:
        return NO_FILES
    counts = Counter(rule.status for rule in rules)
    said = ", ".join(f"{counts[status]:,} {status}" for status in STATUSES if counts[status])
    files = counted(len({rule.place.file for rule in rules}), "file")
    hidden = "\n`harness rules --all` lists them all." * bool(
        counts["judgement"] and not everything
    )
    return f"{counted(len(rules), 'statement')} in {files}: {said}.{hidden}"


def rules_text(rules: Sequence[WrittenRule], paint: Paint, everything: bool = False) -> str:
    lines, margin = [], " " * 12
    for rule in _rows(rules, everything):
        status = paint(_COLOURS[rule.status], f"{rule.status:<12}")
        lines.append(status + paint("bold", printable(str(rule.place))))
        lines += (margin + line for line in _wrapped(_short(rule)))
        lines += (
            margin + paint("dim", line) for said in _means(rule) for line in _wrapped(f"→ {said}")
        )
    return "\n".join([*lines, *[""] * bool(lines), summary(rules, everything)]) + "\n"


def _wrapped(text: str) -> list[str]:
    return list(map(printable, textwrap.wrap(printable(text), WIDTH - 12, break_on_hyphens=False)))


def rules_markdown(rules: Sequence[WrittenRule], everything: bool = False) -> str:
    rows = [
        [
            prose(_short(rule)),
            code(str(rule.place)),
            rule.status,
            "<br>".join(map(prose, _means(rule))),
        ]
        for rule in _rows(rules, everything)
    ]
    head = [["Rule", "Line", "Status", "What enforces it, or could"], ["---"] * 4] * bool(rows)
    table = ["| " + " | ".join(map(_cell, row)) + " |" for row in (*head, *rows)]
    counts = prose(summary(rules, everything).replace("\n", " "))
    return "\n".join([counts, *[""] * bool(rows), *table]) + "\n"


def _cell(text: str) -> str:
    return text.replace("\\|", "|").replace("|", "\\|")
