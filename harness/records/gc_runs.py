"""`gc.json` on the data branch: when each GC rule last ran, and what it left."""

import datetime
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.records.gc_rules import FREQUENCIES, GcRule
from harness.repo.command import ask_git
from harness.repo.tree import CommitTree, Tree

RUNS_FILE = "gc.json"
# The fetched branch comes first: only workflows write to it, so a local one is a stale copy.
_REFS = ("refs/remotes/origin/harness-data", "refs/heads/harness-data")
# A schedule starts late now and then, so the next run comes a day early by the calendar.
_EARLY_DAYS = 1
# A rule counts as active through one missed run of the weekly job.
_LATE_DAYS = 8


class Reported(NamedTuple):
    """A finding, as it is shown and kept."""

    id: str  # of its rule
    file: str
    line: int
    message: str
    key: str  # what a person names to dismiss it

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


class LastRun(NamedTuple):
    date: datetime.date  # of its last scheduled run, or of the failure
    version: str  # of the rule, as `rule_version` gives it
    findings: tuple[Reported, ...] = ()
    ran: bool = True  # if not, the findings are those of an earlier run


Runs = Mapping[str, LastRun]


def rule_version(rule: GcRule) -> str:
    means = json.dumps([rule.builtin, rule.command, rule.prompt, rule.checks, rule.paths])
    return hashlib.sha256(means.encode()).hexdigest()[:10]


def next_run(rule: GcRule, runs: Runs) -> datetime.date | None:
    """None for a manual rule. One that is new, changed or failing is due at once."""
    days, last = FREQUENCIES[rule.frequency], runs.get(rule.id)
    if days is None:
        return None
    if not last or not last.ran or last.version != rule_version(rule):
        return datetime.date.min
    return last.date + datetime.timedelta(max(days - _EARLY_DAYS, 1))


def is_active(rule: GcRule, runs: Runs, today: datetime.date) -> bool:
    """Whether its last run went to the end, and its schedule has been kept since."""
    days, last = FREQUENCIES[rule.frequency], runs.get(rule.id)
    if days is None or rule.enforcement == "unverified" or not last or not last.ran:
        return False
    return (today - last.date).days <= max(days, 7) + _LATE_DAYS


def local_data_branch(root: Path) -> Tree | None:
    """As this clone has it, with no network."""
    commits = (ask_git(root, "rev-parse", "--verify", "--quiet", ref) for ref in _REFS)
    return next((CommitTree(root, commit) for commit in commits if commit), None)


def read_runs(branch: Tree) -> Runs:
    """Empty before the first published sweep. Raises Unreadable."""
    if (text := branch.read(RUNS_FILE)) is None:
        return {}
    try:
        data = json.loads(text)
        if data["format"] != 1:
            raise ValueError('this release reads only "format": 1')
        return {name: _last_run(name, fields) for name, fields in data["rules"].items()}
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it cannot be read ({error}). Upgrade harness, or delete it from harness-data."
        raise Unreadable(Place(RUNS_FILE), cause) from None


def _last_run(name: str, fields: Mapping[str, object]) -> LastRun:
    listed = fields["findings"]
    if not isinstance(listed, list):
        raise TypeError(f"the findings of {name} are not a list")
    findings = tuple(
        Reported(name, str(f["file"]), int(f["line"]), str(f["message"]), str(f["key"]))
        for f in listed
    )
    date = datetime.date.fromisoformat(str(fields["date"]))
    return LastRun(date, str(fields["version"]), findings, bool(fields["ran"]))


def render_runs(runs: Runs) -> str:
    rules = {
        name: {
            "date": last.date.isoformat(),
            "version": last.version,
            "ran": last.ran,
            "findings": [
                {field: value for field, value in finding._asdict().items() if field != "id"}
                for finding in last.findings
            ],
        }
        for name, last in sorted(runs.items())
    }
    return json.dumps({"format": 1, "rules": rules}, indent=1) + "\n"
