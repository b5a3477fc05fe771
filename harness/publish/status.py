"""The badges, the report and its history, for the data branch or a folder."""

from datetime import UTC, date, datetime
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from harness.agent.access import faulty_setup, no_key
from harness.audit.model import Audit
from harness.audit.run import audit
from harness.errors import HarnessError
from harness.github.client import connect, locate
from harness.github.protection import required_checks
from harness.github.transport import is_ancestor
from harness.publish.commits import current_ref
from harness.publish.data_branch import update_data_branch
from harness.publish.pull_outputs import place_link
from harness.records.gc_rules import GcRule, builtin_rules, load_gc_rules
from harness.records.gc_runs import Runs, local_data_branch, read_runs
from harness.records.settings import load_settings
from harness.repo.branches import default_branch
from harness.repo.command import ask_git
from harness.repo.tree import Tree
from harness.repo.write import replace_file
from harness.report.badge_links import DATA_BRANCH, REPORT
from harness.report.badges import (
    Badge,
    audit_badges,
    badge_files,
    drifted,
    enforced,
    gc_badge,
    rules_badge,
)
from harness.report.status_page import status_page
from harness.report.trend import CHART, HISTORY, Point, history_json, parse_history, trend_svg
from harness.report.unjudged import discounted, judged_by_agent

_ADD_KEY = "Set the secret `ANTHROPIC_API_KEY`."
_MEND_KEY = (
    "Do what the API's answer asks: replace the key, add credit, or name a current `model` in "
    "`.harness/config.yaml`. Then run this job again."
)
_TRY_AGAIN = "Run this job again, or wait for the next push."


class Status(NamedTuple):
    root: Path
    audit: Audit
    point: Point
    gc_rules: list[GcRule]
    gc_runs: Runs
    sections: tuple[str, ...] = ()  # of the report, on written and on learned rules
    written: tuple[int, int] = (0, 0)  # the written rules that are enforced, and the checkable ones

    @property
    def badges(self) -> dict[str, Badge]:
        gc = gc_badge(self.gc_rules, self.gc_runs, date.fromisoformat(self.point.date))
        rules = rules_badge(*self.written)
        return {**audit_badges(self.audit, self.point.date), "gc": gc, "rules": rules}

    def to_json(self) -> dict[str, Any]:
        badges = {
            name: {"label": badge.label, "message": badge.message, "color": badge.colour}
            for name, badge in self.badges.items()
        }
        return {"format": 1, "badges": badges}

    def files(self, history: list[Point]) -> dict[str, str]:
        remote, link = locate(self.root), place_link(self.root, "HEAD")
        page = status_page(
            self.audit, self.point, remote.url if remote else None, link, self.sections
        )
        points = [*(point for point in history if point.commit != self.point.commit), self.point]
        return {**badge_files(self.badges), REPORT: page, **_trend(points)}

    def precedes(self, other: Point) -> bool:
        if other.commit == self.point.commit:
            return False
        if ask_git(self.root, "cat-file", "-e", "--end-of-options", other.commit) is None:
            return other.time > self.point.time  # it was pushed after this clone was made
        return is_ancestor(self.root, self.point.commit, other.commit)


def _trend(points: list[Point]) -> dict[str, str]:
    return {HISTORY: history_json(points), CHART: trend_svg(points)}


def measure(tree: Tree) -> Status:
    root = tree.root
    found = audit(tree, required=required_checks(connect(root), default_branch(root)))
    found = _as_seen(found, tree)
    commit, time = (ask_git(root, "show", "-s", "--format=%H %ct", "HEAD") or " 0").split(" ")[-2:]
    figures = len(found.verdicts), enforced(found), drifted(found)
    point = Point(commit, int(time), f"{datetime.now(UTC):%Y-%m-%d}", *figures)
    runs = read_runs(branch) if (branch := local_data_branch(root)) else {}
    return Status(root, found, point, load_gc_rules(tree) or builtin_rules(), runs)


def _as_seen(found: Audit, tree: Tree) -> Audit:
    """The audit assumes that a secret which a workflow passes is set, and works. Try it."""
    names = judged_by_agent(found)
    if not names:
        return found
    if missing := no_key():
        reasons = dict.fromkeys(names, f"where this report was made, {missing}")
        return discounted(found, reasons, "" if faulty_setup() else _ADD_KEY)
    from harness.agent.outcome import Refused
    from harness.agent.probe import model_fault

    fault = model_fault(load_settings(tree))
    if not fault:
        return found
    reasons = dict.fromkeys(names, f"when this report was made, {fault.reason}")
    refused = isinstance(fault, Refused)
    return discounted(found, reasons, _MEND_KEY if refused else _TRY_AGAIN, refused=refused)


def require_default_branch(root: Path) -> None:
    """Badges made anywhere else would show what has not been merged."""
    branch = default_branch(root)
    if (ref := current_ref(root)) != f"refs/heads/{branch}":
        raise HarnessError(
            f"The published badges describe {branch}, and this is {ref}. "
            "Use --out DIR to see them for other commits."
        )


def publish_status(status: Status) -> str | None:
    """The data branch's new commit, or None when it was up to date."""

    def change(old: Tree) -> dict[str, str]:
        history = parse_history(old.read(HISTORY), f"{DATA_BRANCH}:{HISTORY}")
        if not history or not status.precedes(history[-1]):
            return status._replace(gc_runs=read_runs(old)).files(history)
        # A newer commit's run ended first, so its badges stay and only the trend gains a point.
        if any(point.commit == status.point.commit for point in history):
            return {}
        newer = len(list(takewhile(status.precedes, reversed(history))))
        return _trend([*history[:-newer], status.point, *history[-newer:]])

    return update_data_branch(status.root, change, f"Audit {status.point.commit[:7]}")


def write_status(status: Status, folder: Path) -> None:
    history, page = folder / HISTORY, folder / REPORT
    if page.exists() and not page.read_bytes().startswith(b"# Harness report"):
        raise HarnessError(
            f"{page} is not a harness report, and would be lost. Name another folder."
        )
    text = history.read_text(encoding="utf-8", errors="replace") if history.exists() else None
    for name, content in status.files(parse_history(text, str(history))).items():
        replace_file(folder, name, content)
