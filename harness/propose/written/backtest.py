"""Try a drafted check on its examples, on today's files and on the last merged changes."""

import re
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any

from harness.check.files import offences
from harness.check.matcher_process import ast_matches
from harness.check.model import NotEvaluated
from harness.check.patterns import Matcher
from harness.check.scanning import Scan, make_scanner
from harness.check.source import Hit, Scanner
from harness.check.trial import wrong_examples
from harness.gc.files import FOREIGN
from harness.propose.proposal import Backtest, NotProposed
from harness.propose.rules.past import (
    LAST,
    ORDINARY,
    failed_changes,
    require_rare,
    together_on_history,
)
from harness.propose.written.lookup import source
from harness.propose.written.model import Draft, Ready, Unread
from harness.propose.written.path_checks import ANY_OTHER_FILE
from harness.propose.written.places import narrowed, selected
from harness.records.constraints import TOOL_CALL, Constraint
from harness.records.settings import Settings
from harness.repo.diff import FileChange, Hunk
from harness.repo.merged import MergedChange, merged_changes
from harness.repo.tree import Tree

ENOUGH_HISTORY = 50  # merged changes, to show that an exception is rare
MISREAD = 0.2  # of all merged changes, even of those from before the rule was written
TOPIC_VIOLATIONS = 3
LABELS = {
    "ast": "An ast-grep rule",
    "regex": "A regular expression",
    "imports": "An import ban",
    "files": "A check on paths",
    "also_change": "A check that these paths change together",
    "shell": "A hook on an agent's commands",
}


class _InProcess(Matcher):
    """For patterns that harness made itself, which need no time limit."""

    def hits(self, path: str, *request: Any) -> list[Hit]:
        return [Hit(a, b, "".join(text.split())) for a, b, text in ast_matches(*request[1:])]


def backtested(
    tree: Tree,
    settings: Settings,
    draft: Draft,
    wrappers: Sequence[str] = (),
    doubt: str = "",
    topic: bool = False,
) -> Ready:
    """`wrappers` are globs of code that may break the rule, if it does today. Raises Unread."""
    new = draft.constraint
    kind = next(iter(new.check))
    reads_files = kind in ("ast", "regex", "imports") or new.check.get("files") == "forbidden"
    test = Backtest(LABELS[kind], len(new.bad), len(new.good), 0, reads_files=reads_files)
    try:
        with closing((_InProcess if draft.clue else Matcher)(settings.scan_timeout)) as matcher:
            missed, flagged = wrong_examples(tree, new, matcher)
            if missed or flagged:
                did = f"misses `{missed[0]}`" if missed else f"also stops `{flagged[0]}`"
                raise Unread(f"the check that harness made {did}")
            if kind == "shell":
                return Ready(new, test)
            if kind == "also_change":
                test = together_on_history(tree, new, test)
                _require_history(doubt, test.merged, test.failed)
                return Ready(new, test)
            if kind == "files":
                new, failed = _on_paths(tree, new)
            else:
                scanner = make_scanner(new, matcher, set())
                new = _on_today(tree, new, scanner, draft.clue, wrappers)
                if topic and new.old_violations > TOPIC_VIOLATIONS:
                    raise Unread(
                        "it may be meant for one purpose only, since today's code does it often"
                    )
                failed = failed_changes(tree, new, scanner, _gains(draft.clue))
        past = merged_changes(tree, LAST) if "pr" in new.scope else []
        _require_history(doubt, len(past), len(failed))
        since = _since_written(past, new)
        require_rare(
            test.rule, [c for c in failed if c in since], len(since), ORDINARY, "merged changes"
        )
        require_rare(test.rule, failed, len(past), MISREAD, "merged changes")
    except (NotProposed, NotEvaluated) as why:
        raise Unread(str(why).rstrip(".")) from None
    test = test._replace(today=new.old_violations, tolerated=new.old_violations > 0)
    return Ready(new, test._replace(merged=len(past), failed=len(failed)))


def _require_history(doubt: str, merged: int, failed: int) -> None:
    if doubt and merged < ENOUGH_HISTORY:
        raise Unread(doubt)
    if doubt and failed > merged * ORDINARY:
        raise Unread(
            f"{doubt}, and {failed} of the last {merged} merged changes would have needed a waiver"
        )


def _since_written(past: Sequence[MergedChange], new: Constraint) -> Sequence[MergedChange]:
    """What was merged before then says nothing of whether the team means it."""
    origin = new.written_in
    for index, change in enumerate(past):
        if (
            origin
            and origin.file in change.files
            and not origin.stands_in(change.texts(origin.file)[0])
        ):
            return past[:index]
    return past


def _gains(clue: str) -> Callable[[str, str], bool]:
    """Whether a change may add or remove a violation, told without parsing."""
    line = re.compile(f"(?:{clue}).*" if clue else ".+")

    def gains(old: str, new: str) -> bool:
        before, after = (sorted(each[0] for each in line.finditer(text)) for text in (old, new))
        return before != after

    return gains


def _on_today(
    tree: Tree, new: Constraint, scanner: Scanner, clue: str, wrappers: Sequence[str]
) -> Constraint:
    readable = [path for path in selected(tree, new.paths) if scanner.applies(tree, path)]
    if not readable:
        raise Unread("no file that it is about is in this repository")
    hint = re.compile(clue)
    found, unread = Scan(new, scanner).search(
        tree, (p for p in readable if hint.search(source(tree, p)))
    )
    if unread:
        raise Unread(str(unread[0]))
    breaking = [violation.file for violation in found if not violation.waived]
    spared = [glob for glob in wrappers if {*breaking} & {*selected(tree, (glob,))}]
    foreign = (FOREIGN.search(path) for path in breaking)
    spared += sorted({f"{each.string[: each.end()]}**" for each in foreign if each})
    narrower = new._replace(paths=narrowed(new.paths, spared))
    new = narrower if any(map(narrower.covers, readable)) else new
    return new._replace(old_violations=sum(map(new.covers, breaking)))


def _on_paths(tree: Tree, new: Constraint) -> tuple[Constraint, list[MergedChange]]:
    past = merged_changes(tree, LAST)
    touching = (change for change in past if any(map(new.covers, change.files)))
    failed = [change for change in touching if offences(new, _file_changes(change, new))]
    if new.check["files"] == "forbidden":
        new = new._replace(old_violations=len(selected(tree, new.paths)))
    if failed and TOOL_CALL in new.scope:
        # Such files are made afresh from more than the rule names, so a pull request cannot tell.
        wider = new._replace(check={**new.check, "unless_changed": [ANY_OTHER_FILE]})
        if new != wider and not _on_paths(tree, wider)[0].scope == (TOOL_CALL,):
            return wider, []
        return new._replace(check={"files": "frozen"}, scope=(TOOL_CALL,)), []
    return new, failed


def _file_changes(change: MergedChange, new: Constraint) -> list[FileChange]:
    def hunks(path: str) -> tuple[Hunk, ...]:
        old, now = (set(text.split("\n")) for text in change.texts(path))
        return (Hunk(range(len(old - now)), range(len(now - old))),)

    grows = new.check["files"] == "append-only"
    return [
        FileChange(
            path * bool(old) or None,
            path * bool(now) or None,
            hunks(path) if grows and new.covers(path) else (),
        )
        for path, (old, now) in change.files.items()
    ]
