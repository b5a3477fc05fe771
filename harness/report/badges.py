"""Badges, as SVG and as shields.io endpoint JSON. Each figure is measured, never declared."""

import datetime
import json
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from harness.audit.model import Audit
from harness.records.gc_rules import GcRule
from harness.records.gc_runs import Runs, is_active
from harness.report.badge_links import badge_path
from harness.text.escape import counted

COLOURS = {
    "green": "#2c8a3f",
    "yellow": "#a87500",
    "red": "#cf3b33",
    "blue": "#1f6fbf",
    "grey": "#737b85",
}
# Verdana at 11 pixels. `textLength` makes any other font fit the same box.
_WIDTHS = {" ,.fijlrt": 4.0, "/-:I": 5.0, "cksvxyz": 6.1, "mwMW%": 10.4}
_PADDING = 6


class Badge(NamedTuple):
    label: str
    message: str
    colour: str


def audit_badges(audit: Audit, date: str) -> dict[str, Badge]:
    done, total = enforced(audit), len(audit.verdicts)
    return {
        "constraints": Badge("constraints enforced", f"{done}/{total}", _colour(done, total)),
        "drift": _drift(audit),
        "audit": Badge("audited", date, "blue"),
    }


def enforced(audit: Audit) -> int:
    return sum(verdict.status == "enforced" for verdict in audit.verdicts)


def drifted(audit: Audit) -> int:
    return sum(verdict.drifted for verdict in audit.verdicts)


def _colour(done: int, total: int) -> str:
    if not total:
        return "grey"
    return "green" if done == total else "yellow" if 2 * done >= total else "red"


def _drift(audit: Audit) -> Badge:
    if drifted(audit):
        return Badge("drift", counted(drifted(audit), "constraint"), "red")
    if undeclared := sum(c.status == "enforced" and not c.declared for c in audit.checks):
        return Badge("drift", counted(undeclared, "undeclared check"), "yellow")
    if unknown := sum(verdict.status == "unknown" for verdict in audit.verdicts):
        return Badge("drift", f"{unknown} unknown", "grey")
    return Badge("drift", "none", "green")


def rules_badge(done: int, total: int) -> Badge:
    """Of the written rules that a program could check."""
    message = f"{done}/{total}" if total else "none checkable"
    return Badge("written rules enforced", message, _colour(done, total))


def gc_badge(rules: Sequence[GcRule], runs: Runs, today: datetime.date) -> Badge:
    """It has the date of the last sweep, since a stopped schedule cannot redraw its badge."""
    if not runs:
        return Badge("GC rules active", "not run yet", "grey")
    active, total = sum(is_active(rule, runs, today) for rule in rules), len(rules)
    date = max(run.date for run in runs.values())
    return Badge("GC rules active", f"{active}/{total} on {date}", _colour(active, total))


def badge_files(badges: dict[str, Badge]) -> dict[str, str]:
    files = {}
    for name, badge in badges.items():
        shields = {"label": badge.label, "message": badge.message, "color": badge.colour}
        files[badge_path(name)] = _svg(badge)
        files[badge_path(name, "json")] = json.dumps({"schemaVersion": 1, **shields}) + "\n"
    return files


def _svg(badge: Badge) -> str:
    left, right = (_width(text) + 2 * _PADDING for text in (badge.label, badge.message))
    title = escape(f"{badge.label}: {badge.message}")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img">
<title>{title}</title>
<clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)">
<rect width="{left}" height="20" fill="#4a5058"/>
<rect x="{left}" width="{right}" height="20" fill="{COLOURS[badge.colour]}"/>
</g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
{_text(badge.label, 0)}
{_text(badge.message, left)}
</g>
</svg>
"""


def _text(text: str, start: int) -> str:
    return f'<text x="{start + _PADDING}" y="14" textLength="{_width(text)}">{escape(text)}</text>'


def _width(text: str) -> int:
    return round(sum(next((w for kind, w in _WIDTHS.items() if c in kind), 6.9) for c in text))
