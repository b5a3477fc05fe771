"""The `command` check: a non-zero exit is a violation."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from harness.check.model import CheckResult, Finding, NotEvaluated, Skipped
from harness.check.waivers import apply_waivers
from harness.records.constraints import Constraint
from harness.repo.diff import FileChange
from harness.repo.process import Outcome, python_path, run_shell
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree, WorkTree
from harness.text.regex import lazy
from harness.text.secrets import redact

_RUNNING = "HARNESS_CHECK_RUNNING"
LOCATED = lazy(r"\s*(?:\./)?(.+?):(\d{1,9})(?::\d+)?(?::|\s|$)(.*)")
_PROGRAM = lazy(
    r"(?:(?:^|[;&|(!\n])\s*(?:\w+=\S*\s+)*(?:uv run|poetry run|npx|go run|deno run)?\s*"
    r"(?:(?:\S*/)?(?:python[\d.]*|(?:ba|z)?sh|node|tsx|bun|ruby|perl)\s+(?:-\S+\s+)*)?)"
    r"[\"']?([\w./@+-]+)"
)
_NOT_STARTED = (126, 127)  # the shell could not find the program, or could not run it
_SHOWN_LINES = 10


class CommandCheck:
    """Each method may raise NotEvaluated."""

    def __init__(self, constraint: Constraint, seconds: float) -> None:
        self.constraint = constraint
        self._script: str = constraint.check["command"]
        self._seconds = seconds

    def run_in_copy(self, copy: ScratchCopy) -> Outcome:
        return self._run(copy.root, {"PYTHONPATH": python_path(copy.root)})

    def _run(self, folder: Path, env: dict[str, str]) -> Outcome:
        if os.environ.get(_RUNNING) == str(folder):
            raise NotEvaluated("its command runs harness check again.")
        code, output = run_shell(
            self._script, folder, self._seconds, {**env, _RUNNING: str(folder)}
        )
        if code is None:
            raise NotEvaluated(
                f"its command timed out after {self._seconds:g} s. "
                "Speed it up, or raise command_timeout in .harness/config.yaml."
            )
        return Outcome(code, output)

    def run(self, tree: Tree, base: Tree | None, changes: Sequence[FileChange]) -> CheckResult:
        """With a base, only what is new counts. The base is run only when the change fails."""
        if isinstance(tree, WorkTree) and tree.sparse:
            raise NotEvaluated(
                "its command would not see the files that this sparse checkout leaves out. "
                "Run 'git sparse-checkout disable'."
            )
        with ScratchCopy(tree) as copy:
            now = self._run(tree.root, {}) if isinstance(tree, WorkTree) else self.run_in_copy(copy)
        result = self._result(tree, now, _lines(now))
        if base is None:
            return result
        if result.findings:
            with ScratchCopy(base) as copy:
                copy.add(tree, named_scripts(self.constraint, tree))  # a new script
                before = self.run_in_copy(copy)
            result = self._compare(tree, now, before, changes)
        written = {(change.new, line) for change in changes for line in change.added_lines}
        result.waivers = [waiver for waiver in result.waivers if waiver.place in written]
        return result

    def _compare(
        self, tree: Tree, now: Outcome, before: Outcome, changes: Sequence[FileChange]
    ) -> CheckResult:
        fresh = _fresh_lines(now, before, changes)
        if not before.code:
            result = self._result(tree, now, fresh or _lines(now))
            return result if result.findings else self._result(tree, now, _lines(now))
        if now.code in _NOT_STARTED:
            raise NotEvaluated(f"its command cannot start: {redact(now.output).strip()[-200:]}")
        # The base may fail for a reason of its own, such as a package that only this tree has.
        unlike = before.code != now.code or len(fresh) == len(_lines(now))
        if before.code in _NOT_STARTED or (fresh and unlike):
            return self._result(tree, now, fresh)
        changed = [change.new for change in changes if change.new]
        naming = [line for line in fresh if any(path in line for path in changed)]
        result = self._result(tree, now, naming) if naming else CheckResult()
        if not result.findings:
            reason = "it already fails on the base, and says nothing new about a changed file."
            result.passed, result.skipped = [], [Skipped(self.constraint.id, reason)]
        return result

    def _result(self, tree: Tree, outcome: Outcome, lines: list[str]) -> CheckResult:
        """A finding for each `file:line` that it printed, or else one at the constraint."""
        name, rule = self.constraint.id, " ".join(self.constraint.rule.split())
        if not outcome.code:
            return CheckResult(passed=[name])
        located = [
            Finding(name, match[1], max(int(match[2]), 1), f"{rule}\n{_shown(match[3])}".strip())
            for line in lines
            if (match := LOCATED.match(line[:2000])) and match[1] in tree
        ]
        if located and outcome.code not in _NOT_STARTED:
            return apply_waivers(tree, CheckResult(located))
        said = [f"{rule} Its command exited with {outcome.code}."]
        said += map(_shown, lines[-_SHOWN_LINES:])
        return CheckResult([Finding(name, *self.constraint.place_of("check"), "\n".join(said))])


def named_scripts(constraint: Constraint, tree: Tree) -> list[str]:
    """The repository's scripts that the command line runs, and not the files that they read."""
    words = _PROGRAM.findall(constraint.check["command"])
    paths = {word.removeprefix("./") for word in words}
    paths |= {word.replace(".", "/") + ".py" for word in words}
    return sorted(path for path in paths if path in tree)


def _shown(line: str) -> str:
    """Redacted before it is cut, since half a token is no longer recognised."""
    text = redact(line[:2000]).strip()
    return text if len(text) <= 300 else text[:300].rpartition(" ")[0] + " ..."


def _lines(outcome: Outcome) -> list[str]:
    return [line for line in outcome.output.splitlines() if line.strip()]


def _fresh_lines(now: Outcome, before: Outcome, changes: Sequence[FileChange]) -> list[str]:
    """What it says now and did not say before, apart from moved lines, renames and counts."""
    renamed = before.output
    for old, new, _ in changes:
        if old and new and old != new:
            renamed = new.join(re.split(rf"(?<![\w-]){re.escape(old)}(?![\w/-])", renamed))
    excused = Counter(map(_shape, renamed.splitlines()))
    by_new = {change.new: change for change in changes}

    def written_now(line: str) -> bool:
        match = LOCATED.match(line[:2000])
        return bool(match and match[1] in by_new and by_new[match[1]].to_old(int(match[2])) is None)

    fresh = []
    # Of lines that look alike, the ones that the change wrote are the last to be excused.
    for line in sorted(_lines(now), key=written_now):
        excused[_shape(line)] -= 1
        if excused[_shape(line)] < 0:
            fresh.append(line)
    return fresh


def _shape(line: str) -> str:
    return re.sub(r"\b\d[\d.]*", "0", " ".join(line.split()))
