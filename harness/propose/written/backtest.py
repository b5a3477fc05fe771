"""Try a drafted check on its examples, on today's files and on the last merged changes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any

from harness.check.files import offences
from harness.check.matcher_process import ast_matches
from harness.check.model import NotEvaluated
from harness.check.patterns import Matcher
from harness.check.scanning import Scan, make_scanner
from harness.check.source import Hit, Scanner
from harness.check.trial import wrong_examples
from harness.errors import InvalidInput
from harness.gc.files import FOREIGN
from harness.propose.proposal import LABELS, Backtest, NotProposed
from harness.propose.rules.past import ALLOWED, LAST, ORDINARY, failed_changes, together_on_history
from harness.propose.written.lookup import source
from harness.propose.written.model import Draft, Unread
from harness.propose.written.path_checks import ANY_OTHER_FILE
from harness.propose.written.places import ENDINGS, narrowed, selected
from harness.records.constraint_files import parse_constraint
from harness.records.constraint_writer import constraint_path, render_constraint
from harness.records.constraints import TOOL_CALL, Constraint
from harness.records.settings import Settings
from harness.repo.diff import FileChange, Hunk
from harness.repo.merged import MergedChange, changed_lines, merged_changes
from harness.repo.tree import Tree

ENOUGH_HISTORY = 50  # merged changes, to show that an exception is rare
MISREAD = 0.2  # of all merged changes, even of those from before the rule was written
TOPIC_VIOLATIONS = 3


class _InProcess(Matcher):
    """For patterns that harness made itself, which need no time limit."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        # It serves one check. A file as one change leaves it is what the next one starts from.
        self._seen: dict[tuple[str, str], list[Hit]] = {}

    def hits(self, path: str, *request: Any) -> list[Hit]:
        _, config, language, text = request
        if (language, text) not in self._seen:
            found = ast_matches(config, language, text)
            self._seen[language, text] = [Hit(a, b, "".join(code.split())) for a, b, code in found]
        return self._seen[language, text]


def backtested(tree: Tree, settings: Settings, draft: Draft) -> tuple[Constraint, Backtest]:
    """Raises Unread."""
    try:
        # Read back as a user's file would be, so that it gets the same validation.
        parse_constraint(constraint_path(draft.constraint.id), render_constraint(draft.constraint))
        with closing((_InProcess if draft.clue else Matcher)(settings.scan_timeout)) as matcher:
            return _backtested(tree, draft, matcher)
    except InvalidInput as error:
        raise Unread(f"its check is not valid: {error.faults[0].cause.rstrip('.')}") from None
    except (NotProposed, NotEvaluated) as why:
        raise Unread(str(why).rstrip(".")) from None


def _backtested(tree: Tree, draft: Draft, matcher: Matcher) -> tuple[Constraint, Backtest]:
    new = draft.constraint
    missed, flagged = wrong_examples(tree, new, matcher)
    if missed or flagged:
        raise Unread(f"its check {f'misses `{missed[0]}`' if missed else f'stops `{flagged[0]}`'}")
    kind = next(iter(new.check))
    test = Backtest(LABELS[kind], len(new.bad), len(new.good), 0, reads_files=False)
    if kind == "shell":
        return new, test
    past = merged_changes(tree, LAST)
    if draft.doubt and len(past) < ENOUGH_HISTORY:
        raise Unread(draft.doubt)
    if kind == "also_change":
        return new, together_on_history(tree, new, test)
    if kind == "files":
        new, changes = _on_paths(tree, new)
        failed = _rare(changes, past, draft)
    else:
        new, failed = _on_code(tree, draft, make_scanner(new, matcher, set()))
    return new, test._replace(
        today=new.old_violations,
        tolerated=new.old_violations > 0,
        reads_files=new.check.get("files", "forbidden") == "forbidden",
        merged=len(past) * ("pr" in new.scope),
        failed=failed,
    )


def _rare(failed: Iterable[MergedChange], past: Sequence[MergedChange], draft: Draft) -> int:
    """How many there are. Raises Unread as soon as they are too many."""
    since = past if draft.doubt else _since_written(past, draft.constraint)
    recent, commits = {change.commit for change in since}, []
    for change in failed:
        commits.append(change.commit)
        for count, total, share in (
            (len(recent.intersection(commits)), len(since), ORDINARY),
            (len(commits), len(past), MISREAD),
        ):
            if count > max(ALLOWED, total * share):
                shown = ", ".join(commit[:9] for commit in commits[:3])
                raise Unread(
                    f"its check would fail ordinary work: at least {count} of the last {total} "
                    f"merged changes, such as {shown}"
                )
    return len(commits)


def _since_written(past: Sequence[MergedChange], new: Constraint) -> Sequence[MergedChange]:
    """What was merged before then says little of whether the team means it."""
    origin = new.written_in
    edits = (n for n, change in enumerate(past) if origin and origin.file in change.files)
    first = (n for n in edits if origin and not origin.stands_in(past[n].texts(origin.file)[0]))
    return past[: next(first, None)]


def _on_code(tree: Tree, draft: Draft, scanner: Scanner) -> tuple[Constraint, int]:
    new, clue = draft.constraint, re.compile(draft.clue)
    readable = [path for path in selected(tree, new.paths) if scanner.applies(tree, path)]
    if not readable:
        raise Unread("no file that it is about is in this repository")

    def breaking(paths: Iterable[str]) -> list[str]:
        found, unread = Scan(new, scanner).search(
            tree, (p for p in paths if clue.search(source(tree, p)))
        )
        if unread:
            raise Unread(str(unread[0]))
        return [violation.file for violation in found if not violation.waived]

    foreign = {f"{m.string[: m.end()]}**" for path in readable if (m := FOREIGN.search(path))}
    spared = [
        glob for glob in (*draft.wrappers, *sorted(foreign)) if breaking(selected(tree, (glob,)))
    ]
    if any(map(new._replace(paths=narrowed(new.paths, spared)).covers, readable)):
        new = new._replace(paths=narrowed(new.paths, spared))
    endings = next((each for each in ENDINGS.values() if readable[0].endswith(each)), ())
    lines = changed_lines(tree, LAST, endings) if draft.clue else {}

    def matters(commit: str, path: str) -> bool:
        return (commit, path) not in lines or bool(clue.search(lines[commit, path]))

    failed = _rare(failed_changes(tree, new, scanner, matters), merged_changes(tree, LAST), draft)
    today = len(breaking(readable))
    if draft.has_topic and today > TOPIC_VIOLATIONS:
        raise Unread("it may be meant for one purpose only, since today's code does it often")
    return new._replace(old_violations=today), failed


def _on_paths(tree: Tree, new: Constraint) -> tuple[Constraint, list[MergedChange]]:
    def failing(constraint: Constraint) -> Iterator[MergedChange]:
        touching = (c for c in merged_changes(tree, LAST) if any(map(new.covers, c.files)))
        return (change for change in touching if offences(constraint, _files(change, new)))

    if new.check["files"] == "forbidden":
        new = new._replace(old_violations=len(selected(tree, new.paths)))
    if TOOL_CALL not in new.scope:
        return new, list(failing(new))
    # To make generated files afresh must never fail, and they may come from more than is named.
    wider = new._replace(check={**new.check, "unless_changed": [ANY_OTHER_FILE]})
    hook_only = new._replace(check={"files": "frozen"}, scope=(TOOL_CALL,))
    return next((each for each in (new, wider) if not any(failing(each))), hook_only), []


def _files(change: MergedChange, new: Constraint) -> list[FileChange]:
    def hunks(path: str) -> tuple[Hunk, ...]:
        if new.check["files"] != "append-only" or not new.covers(path):
            return ()
        old, now = (set(text.split("\n")) for text in change.texts(path))
        return (Hunk(range(len(old - now)), range(len(now - old))),)

    return [
        FileChange(path if old else None, path if now else None, hunks(path))
        for path, (old, now) in change.files.items()
    ]
