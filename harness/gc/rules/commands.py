"""`command` rules. Each runs in a scratch copy, with no credentials and a time limit."""

import os
import re
import shutil
from collections.abc import Iterator

from harness.check.command import LOCATED
from harness.gc.files import absent_on_purpose
from harness.gc.model import GcFinding, NotRun, Rewrite, SweepContext
from harness.records.gc_rules import GcRule
from harness.repo.command import ask_git
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree
from harness.repo.write import replace_file
from harness.text.secrets import redact

SHOWN_LINES = 20
_RUNNING = "HARNESS_GC_RUNNING"
# A tool that breaks down often exits 1, as it does for findings.
_BROKE_DOWN = re.compile(
    r"^(?:Traceback \(most recent call last\)|npm (?:ERR!|error)|panic: |thread '.*' panicked"
    r"|error: no such command|Error: Cannot find module|\S+: No module named"
    r"|.*: command not found|.*(?:Could not resolve host|dial tcp|Connection refused)).*",
    re.M,
)
_PROSE = re.compile(r"(?<![|&;])\s(?:against|between|the|comparison)\s|\(or ")


def run_command(rule: GcRule, context: SweepContext) -> list[GcFinding]:
    """Raises NotRun when the command broke down, which says nothing about the repository."""
    tree, seconds = context.tree, context.settings.command_timeout
    if os.environ.get(_RUNNING):
        raise NotRun("a command rule cannot run inside another one.")
    script = _script_in(rule.command) if rule.from_markdown else rule.command
    with ScratchCopy(tree, for_changes=True) as copy:
        if tags := ask_git(tree.root, "show-ref", "--tags"):
            replace_file(copy.root / ".git", "packed-refs", f"{tags}\n")
        code, output = copy.run(script, seconds, {_RUNNING: "1"})
        if code is None:
            advice = "Speed it up, or raise command_timeout in .harness/config.yaml."
            raise NotRun(f"its command timed out after {seconds:g} s. {advice}")
        found = _findings(rule, tree, code, redact(output)) if code else []
        changed = copy.changed_files() if rule.auto_fix else {}
    return found + [
        GcFinding(path, 1, f"{_checks(rule)} Its command changes this file.", "", Rewrite(content))
        for path, content in changed.items()
        if path in tree or not absent_on_purpose(tree, path)
    ]


def _script_in(tool: str) -> str:
    """A Tool in HARNESS.md may be a command, a command in backticks, or only a description."""
    quoted: list[str] = re.findall(r"`([^`]+)`", tool)
    for script in quoted or [tool]:
        first = (script.split() or [""])[0]
        starts = first in ("for", "if", "while", "!", "cd") or bool(shutil.which(first))
        if "/" in first:
            starts = not first.endswith(("/", ".md", ".yml", ".yaml", ".json"))
        # Many English words are also programs: "file date check".
        wordy = re.fullmatch(r"(?:file|find|test|date|look|diff|compare)(?: [a-z]+)+", script)
        prose = not quoted and (wordy or _PROSE.search(re.sub(r"'.*'|\".*\"", "", script)))
        if not prose and (starts or re.search(r"\s--?\w", script)):
            return script
    raise NotRun(f"its Tool is no command that can be run here: '{tool[:100]}'.", error=False)


def _findings(rule: GcRule, tree: Tree, code: int, output: str) -> list[GcFinding]:
    lines = [line.rstrip()[:300] for line in output.splitlines() if line.strip()]
    located = list(_located(rule, tree, lines))
    broke = _BROKE_DOWN.search(output)
    if broke or not 0 < code < 126 or (code > 1 and not located):
        said = broke[0] if broke and not broke[0].startswith("Traceback") else "".join(lines[-1:])
        raise NotRun(f"its command broke down with exit code {code}. {said[:300]}".strip())
    if located:
        return located
    more = [f"... and {len(lines) - SHOWN_LINES:,} more lines"] * (len(lines) > SHOWN_LINES)
    message = "\n".join([f"{_checks(rule)} Its command failed.", *lines[:SHOWN_LINES], *more])
    # A version or a duration may change while the finding stays the same.
    subject = re.sub(r"[\d.]+|\s+", "", output)
    return [GcFinding(*rule.place, message, subject, in_file=False)]


def _located(rule: GcRule, tree: Tree, lines: list[str]) -> Iterator[GcFinding]:
    for match in map(LOCATED.match, lines):
        if match and match[1] in tree:
            said = match[3].strip()
            yield GcFinding(match[1], max(int(match[2]), 1), said or _checks(rule), said)


def _checks(rule: GcRule) -> str:
    return " ".join(rule.checks.split()).rstrip(".") + "."
