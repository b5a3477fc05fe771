"""A repository at a glance: whether it enforces tests, lint, format, types and security."""

from typing import Any

from harness.fleet.results import Row
from harness.tools.spec_registry import Specs

TITLES = {
    "test": "Tests",
    "lint": "Lint",
    "format": "Format",
    "types": "Types",
    "security": "Security",
}
_BEST_FIRST = ("enforced", "external", "unknown", "advisory", "configured")


def by_role(row: Row, built_in: Specs) -> dict[str, dict[str, Any]]:
    """For each title, the best status and the tools of that role, the best first."""
    tools: dict[str, list[dict[str, Any]]] = {role: [] for role in TITLES}
    for check in sorted(row["checks"], key=_rank):
        # The results of release 0.1 have no roles.
        usual = built_in[check["tool"]].role if check["tool"] in built_in else None
        tools.get(str(check.get("role", usual)), []).append(check)
    unread = any(step["kind"] == "workflow" for step in row.get("steps", ()))
    return {TITLES[role]: _cell(checks, unread) for role, checks in tools.items()}


def _cell(checks: list[dict[str, Any]], unread: bool) -> dict[str, Any]:
    """A workflow that was not read may hold any check."""
    status = checks[0]["status"] if checks else "none"
    if unread and status not in ("enforced", "external"):
        status = "unknown"
    return {"status": status, "tools": [check["tool"] for check in checks]}


def _rank(check: dict[str, Any]) -> int:
    return _BEST_FIRST.index(check["status"]) if check["status"] in _BEST_FIRST else 0
