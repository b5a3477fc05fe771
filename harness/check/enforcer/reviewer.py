"""Ask about what is not remembered, and account for every piece of the change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from harness.agent.access import model_name
from harness.agent.outcome import SESSION_OVER
from harness.agent.session import Session
from harness.check.enforcer.batch import ENFORCER, Batch, Violation, Violations, batches
from harness.check.enforcer.memory import Memory, Note
from harness.check.enforcer.pieces import Binary, Piece, cut, judged_by, path_of
from harness.check.model import CheckResult, Finding, NotEvaluated, Skipped
from harness.records.constraints import Constraint
from harness.records.reflections import load_reflections
from harness.repo.diff import FileChange
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import CommitTree, Tree
from harness.text.escape import counted

REFLECTIONS = 10
MAX_BATCH = 60_000  # characters of the change in one question
SIDE_BY_SIDE = 4


class Reviewer:
    def __init__(self, session: Session, tree: Tree, base: Tree, changes: Sequence[FileChange]):
        self._session, self._tree, self._base, self._changes = session, tree, base, changes
        self._limit = min(MAX_BATCH, session.settings.context_tokens)
        self._gate = session.gate(ENFORCER)
        judge = f"{model_name(session.settings)} {session.prompt(ENFORCER).digest}"
        self._memory = Memory(tree, changes, judge)
        reflections = load_reflections(base)
        self._reflections = reflections.newest(REFLECTIONS)
        for fault in reflections.skipped:
            session.warn(f"{fault}; skipped")
        if not self._memory.folder:
            session.warn("the cache folder is inside the repository, so it is not used")
        self._findings: list[Finding] = []
        # By constraint, reason and whether it can fail the run: each file's unread lines.
        self._unread: dict[tuple[str, str, bool], dict[str, list[tuple[int, int]]]] = {}
        self._over = ""

    def review(self, constraints: Sequence[Constraint], required: bool) -> CheckResult:
        """With `required`, lines that the agent could not judge fail the run."""
        todo = list(self._plan(constraints))
        with ScratchCopy(self._tree) as copy, ThreadPoolExecutor(SIDE_BY_SIDE) as pool:
            # The agent's tools need files on disk.
            root = copy.root if isinstance(self._tree, CommitTree) else self._tree.root
            try:
                # The first goes alone: it fills the prompt cache, or shows that the API is down.
                for batch in todo[:1]:
                    self._ask(batch, root)
                list(pool.map(partial(self._ask, root=root), todo[1:]))
            finally:
                self._over = "the review was interrupted"  # so no waiting batch is asked
        self._memory.forget_unused()
        # One finding for each rule and line, though a long line may be in several pieces.
        findings = list({finding[:3]: finding for finding in sorted(self._findings)}.values())
        skipped = [
            Skipped(name, f"not evaluated: {why}. Unread: {_places(files)}", required and fails)
            for (name, why, fails), files in sorted(self._unread.items())
        ]
        flawed = {finding.id for finding in findings} | {skip.id for skip in skipped}
        passed = [constraint.id for constraint in constraints if constraint.id not in flawed]
        runs, warnings = self._session.runs, self._session.warnings
        return CheckResult(findings, skipped, passed=passed, runs=runs, warnings=warnings)

    def _plan(self, constraints: Sequence[Constraint]) -> Iterator[Batch]:
        """Pieces are grouped by the constraints still to be judged on them."""
        groups: dict[tuple[int, ...], list[Piece]] = defaultdict(list)
        for change, numbers in self._views(constraints):
            for piece in self._pieces(change, [constraints[n] for n in numbers]):
                pending = tuple(n for n in numbers if not self._recall(constraints[n], piece))
                if pending:
                    groups[pending].append(piece)
        for pending, pieces in groups.items():
            yield from batches([constraints[n] for n in pending], pieces, self._limit)

    def _views(self, constraints: Sequence[Constraint]) -> Iterator[tuple[FileChange, list[int]]]:
        """To a constraint, a file that moves into its paths is a new file."""
        for change in self._changes:
            due = [n for n, constraint in enumerate(constraints) if judged_by(constraint, change)]
            entered = [n for n in due if change.old and not constraints[n].covers(change.old)]
            if entered:
                yield FileChange(None, change.new), entered
            if stayed := [n for n in due if n not in entered]:
                yield change, stayed

    def _pieces(self, change: FileChange, constraints: list[Constraint]) -> list[Piece]:
        if not self._gate.readable(*filter(None, (change.old, change.new))):
            why, fails = "the agent is not permitted to read the file", False
        else:
            try:
                return cut(self._tree, self._base, change, self._limit // 3)
            except NotEvaluated as error:
                why, fails = str(error), not isinstance(error, Binary)
        for constraint in constraints:
            self._unread.setdefault((constraint.id, why, fails), {})[path_of(change)] = []
        return []

    def _recall(self, constraint: Constraint, piece: Piece) -> bool:
        notes = self._memory.recall(constraint, piece)
        self._report(constraint.id, piece, notes or [])
        return notes is not None

    def _report(self, name: str, piece: Piece, notes: list[Note]) -> None:
        for index, message in notes:
            line = piece.lines[index]
            prefix = f"Removed line {line.number}: " if line.mark == "-" and line.number else ""
            self._findings.append(Finding(name, piece.path, line.at, prefix + message))

    def _ask(self, batch: Batch, root: Path) -> None:
        if self._over:
            self._leave_unread(batch, self._over)
            return
        answers: list[list[Violation]] = []

        def accept(answer: Violations) -> str | None:
            """Unfounded findings go back once, since a true one may only be a line off."""
            answers.append(answer.findings)
            return batch.unfounded(answer) if len(answers) == 1 else None

        task = batch.task(self._reflections)
        outcome = self._session.run(ENFORCER, task, accept=accept, root=root)
        claimed = answers[-1] if answers else []
        confirmed = list(filter(None, map(batch.confirm, claimed)))
        if not outcome.answer:
            self._leave_unread(batch, outcome.record.reason)
            if outcome.record.status in SESSION_OVER:
                self._over = outcome.record.reason
        elif len(confirmed) < len(claimed):
            dropped = counted(len(claimed) - len(confirmed), "finding")
            self._session.warn(f"dropped {dropped} whose quote is not at that line of the change")
        others = outcome.read - {piece.path for piece in batch.pieces}
        for piece in batch.pieces:
            for constraint in batch.constraints:
                notes = [c.note for c in confirmed if c.id == constraint.id and c.piece is piece]
                self._report(constraint.id, piece, notes)
                if outcome.answer:
                    read = others | (outcome.read & {piece.path})
                    cross_file = constraint.id in outcome.answer.cross_file
                    self._memory.remember(constraint, piece, notes, read, cross_file)

    def _leave_unread(self, batch: Batch, why: str) -> None:
        for constraint in batch.constraints:
            files = self._unread.setdefault((constraint.id, why, True), {})
            for piece in batch.pieces:
                files.setdefault(piece.path, []).append(piece.span)


def _places(files: dict[str, list[tuple[int, int]]]) -> str:
    """Every file, with adjoining stretches of lines joined."""
    places = []
    for path, spans in sorted(files.items()):
        joined: list[list[int]] = []
        for first, last in sorted(spans):
            if joined and first <= joined[-1][1] + 1:
                joined[-1][1] = max(last, joined[-1][1])
            else:
                joined.append([first, last])
        places += [f"{path}:{first}-{last}" for first, last in joined] or [path]
    return ", ".join(places)
