"""What real programs do with a tiny project, as the tables in this folder give it.

A table maps a tool's id to:

    version     the release that the rows were compared with; without it, they follow its documents
    project     files that pass
    violation   files that make it fail; the constraint's path is the first
    setup       a command that the real program needs first

and to a list of rows under each outcome. The spec's own `command` is one more row that fails.

    fails       it exits 0 on the project, and non-zero with the violation
    passes      it exits 0 with the violation, and leaves the file as it is
    rewrites    it exits 0 with the violation, and repairs the file
    unknown     the audit must not decide
    idle        it is no check

A row is a command, or a case as in tests/trace/tables.py. One with `uses`, or with `real: false`,
is never run. `command: false` leaves out the spec's command, if that needs more than the project.
"""

from pathlib import Path
from typing import NamedTuple

import yaml

from harness.tools.spec_registry import built_in
from tests.trace.tables import Case

OUTCOMES = ("fails", "passes", "rewrites", "unknown", "idle")
TITLES = {"c": "C, C++", "dotnet": ".NET", "javascript": "JavaScript", "jvm": "JVM", "php": "PHP"}


class Row(NamedTuple):
    tool: str
    outcome: str
    step: str | dict
    project: dict
    violation: dict
    real: bool
    setup: str

    @property
    def name(self):
        return f"{self.tool}: {self.step}"

    def case(self, then=(), **constraint):
        """The repository with the violation, whose workflow runs this row."""
        keys = {"on": "pull_request", "steps": [self.step, *then], "tool": self.tool, **constraint}
        return Case(self.name, self.outcome, {**self.project, **self.violation, **keys})


def tables():
    """The tools of each ecosystem."""
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    paths.sort(key=lambda path: path.stem == "other")
    return {path.stem: yaml.load(path.read_text(), yaml.CSafeLoader) for path in paths}


def rows():
    for tools in tables().values():
        for tool, table in tools.items():
            if table.get("command", True):
                yield _row(tool, table, "fails", built_in(tool).command)
            for outcome in OUTCOMES:
                yield from (_row(tool, table, outcome, row) for row in table.get(outcome, ()))


def _row(tool, table, outcome, row):
    files = {"run": row} if isinstance(row, str) else dict(row)
    step = files.pop("run", None) or {key: files.pop(key, {}) for key in ("uses", "with")}
    real = files.pop("real", isinstance(step, str)) and "version" in table and outcome != "unknown"
    violation = {name: files.pop(name, text) for name, text in table["violation"].items()}
    project = {**table.get("project", {}), **files}
    return Row(tool, outcome, step, project, violation, real, table.get("setup", ""))


def manual():
    """The table of docs/tools-other.md."""
    lines = ["| Ecosystem | Compared with the real program | Not compared |", "|---|---|---|"]
    for ecosystem, tools in tables().items():
        cells = {True: [], False: []}
        for tool, table in tools.items():
            mark = "†" * ("always" in built_in(tool).files_unknown_with)
            cells["version" in table].append(f"`{tool}`{mark} {table.get('version', '')}".strip())
        title = TITLES.get(ecosystem, ecosystem.capitalize())
        lines.append(f"| {title} | {', '.join(cells[True])} | {', '.join(cells[False])} |")
    return "\n".join(lines)
