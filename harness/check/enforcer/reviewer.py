"""Ask about what is not remembered, and account for every piece of the change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.agent.access import model_name
from harness.agent.outcome import SESSION_OVER
from harness.agent.session import Session
from harness.check.enforcer.batch import ENFORCER, Batch, Confirmed, Violations, batches
from harness.check.enforcer.memory import Memory, Note
from harness.check.enforcer.pieces import Binary, Piece, cut, judged_by, path_of
from harness.check.model import CheckResult, Finding, NotEvaluated, Skipped
from harness.records.constraints import Constraint
from harness.records.reflections import load_reflections
from harness.repo.diff import FileChange
from harness.repo.tree import Tree
from harness.text.escape import counted

REFLECTIONS = 10
MAX_BATCH = 60_000  # characters of the change in one question
SIDE_BY_SIDE = 4


class Reviewer:
    def __init__(
        self, session: Session, tree: Tree, base: Tree, changes: Sequence[FileChange], root: Path
    ) -> None:
        """`root` holds the files of `tree`, for the agent's tools."""
        self._root = root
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

    def review(self, constraints: Sequence[Constraint]) -> CheckResult:
        todo = list(self._plan(constraints))
        pool = ThreadPoolExecutor(SIDE_BY_SIDE)
        try:
            # The first goes alone: it fills the prompt cache, or shows that the API is down.
            for batch in todo[:1]:
                self._ask(batch)
            list(pool.map(self._ask, todo[1:]))
        finally:
            self._over = "the review was interrupted"
            pool.shutdown(cancel_futures=True)
        self._memory.forget_unused()
        # One finding for each rule and line, though a long line may be in several pieces.
        findings = list({finding[:3]: finding for finding in sorted(self._findings)}.values())
        required = self._session.settings.require_agents
        skipped = [
            Skipped(name, f"not evaluated: {why}. Unread: {_places(files)}", required and fails)
            for (name, why, fails), files in sorted(self._unread.items())
        ]
        flawed = {finding.id for finding in findings} | {skip.id for skip in skipped}
        passed = [constraint.id for constraint in constraints if constraint.id not in flawed]
        return CheckResult(findings, skipped, passed=passed)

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
        names = filter(None, (change.old, change.new))
        if any(self._gate.path("read", name).effect != "allow" for name in names):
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

    def _ask(self, batch: Batch) -> None:
        if self._over:
            self._leave_unread(batch, self._over)
            return
        checker = _Checker(batch)
        outcome = self._session.run(
            ENFORCER, batch.task(self._reflections), accept=checker, root=self._root
        )
        if not outcome.answer:
            self._leave_unread(batch, outcome.record.reason)
            if outcome.record.status in SESSION_OVER:
                self._over = outcome.record.reason
        elif checker.dropped:
            dropped = counted(checker.dropped, "finding")
            self._session.warn(f"dropped {dropped} whose quote is not at that line of the change")
        others = outcome.read - {piece.path for piece in batch.pieces}
        for piece in batch.pieces:
            for constraint in batch.constraints:
                notes = checker.notes(constraint, piece)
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


class _Checker:
    """Sends unfounded findings back once, since a true one may only be a line off."""

    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._confirmed: list[Confirmed] = []
        self._asked_again = False
        self.dropped = 0

    def __call__(self, answer: Violations) -> str | None:
        checked = [(found, self._batch.confirm(found)) for found in answer.findings]
        self._confirmed = [confirmed for _, confirmed in checked if confirmed]
        wrong = [f"- {f.id} at {f.place}: {f.quote[:80]!r}" for f, ok in checked if not ok]
        self.dropped = len(wrong)
        if not wrong or self._asked_again:
            return None
        self._asked_again = True
        return "\n".join(
            [
                "Some findings do not quote a changed line for a listed constraint.",
                *wrong,
                "Correct or leave out these, and give the whole answer again.",
            ]
        )

    def notes(self, constraint: Constraint, piece: Piece) -> list[Note]:
        mine = (c for c in self._confirmed if c.id == constraint.id and c.piece is piece)
        return [(confirmed.at, confirmed.message) for confirmed in mine]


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
