"""Try a rule on the last merged changes, and hold it back if it would fail ordinary work."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing

from harness.check.model import NotEvaluated
from harness.check.patterns import Matcher
from harness.check.scanning import make_scanner
from harness.check.source import Scanner
from harness.check.together import differs, unchanged
from harness.errors import Place, Unreadable
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import Example
from harness.propose.proposal import Backtest, NotProposed, mid_sentence
from harness.records.constraints import Constraint
from harness.repo.command import ask_git
from harness.repo.merged import MergedChange, merged_changes
from harness.repo.tree import Tree

LAST = 200
ALLOWED = 2  # failures that say nothing of a rule, however short the history
ORDINARY = 0.05  # of all changes
ORDINARY_TOGETHER = 0.2  # of the changes to the paths that oblige others
MAX_BLAMED = 50


def on_history(
    context: ProposalContext, constraint: Constraint, test: Backtest, known: Sequence[Example]
) -> Backtest:
    """For a check that scans files. A change that holds a known bad example is no ordinary work."""
    past = merged_changes(context.tree, LAST)
    taught = ["".join(example.bad.split()) for example in known if example.bad]
    with closing(Matcher(context.settings.scan_timeout)) as matcher:
        scanner = make_scanner(constraint, matcher, set())
        failed = list(failed_changes(context.tree, constraint, scanner))

    def teaches(change: MergedChange) -> bool:
        texts = (change.texts(path)[1] for path in change.files if constraint.covers(path))
        code = "".join("".join(texts).split())
        return any(bad in code for bad in taught)

    ordinary = [change for change in failed if not teaches(change)]
    require_rare(test.rule, ordinary, len(past), ORDINARY, "merged changes")
    return test._replace(merged=len(past), failed=len(failed))


def failed_changes(
    tree: Tree,
    constraint: Constraint,
    scanner: Scanner,
    matters: Callable[[str, str], bool] = lambda commit, path: True,
) -> Iterator[MergedChange]:
    """The newest first. `matters` says whether a commit's change to a file is worth a scan."""

    def found(path: str, text: str) -> Counter[str]:
        return Counter(hit.key for hit in scanner.scan(tree, path, text)) if text else Counter()

    for change in merged_changes(tree, LAST):
        paths = (p for p in change.files if matters(change.commit, p) and constraint.covers(p))
        try:
            texts = {path: change.texts(path) for path in paths if scanner.applies(tree, path)}
            new = sum((found(path, now) for path, (_, now) in texts.items()), Counter[str]())
            old = (found(path, was) for path, (was, _) in texts.items() if new)
            is_failed = bool(new - sum(old, Counter[str]()))
        except (NotEvaluated, Unreadable) as error:
            raise NotProposed(f"not backtested: {error}", undecided=True) from None
        if is_failed:
            yield change


def together_on_history(tree: Tree, constraint: Constraint, test: Backtest) -> Backtest:
    """A change that the very next one completes was a mistake, and no ordinary work."""
    past = merged_changes(tree, LAST)
    obliged, failed, ordinary = 0, 0, []
    for later, change in zip([None, *past], past, strict=False):
        causes = [path for path in change.files if constraint.covers(path)]
        if not any(differs(path, *change.texts(path)) for path in causes):
            continue
        obliged += 1
        if unchanged(constraint, list(change.files)):
            failed += 1
            files = list(later.files) if later else []
            if unchanged(constraint, files) or any(map(constraint.covers, files)):
                ordinary.append(change)
    require_rare(test.rule, ordinary, obliged, ORDINARY_TOGETHER, "changes to those paths")
    return test._replace(merged=len(past), failed=failed)


def by_what_stands(context: ProposalContext, places: Iterable[Place], test: Backtest) -> Backtest:
    """A linter may need each commit built. So only the changes behind today's findings count."""
    past = merged_changes(context.tree, LAST)
    lines: dict[str, list[str]] = {}
    for place in places:
        lines.setdefault(place.file, []).append(f"-L{place.line},{place.line}")
    blamed: set[str] = set()
    for path in sorted(lines)[:MAX_BLAMED]:
        options = ("--first-parent", "--no-textconv", "--porcelain", *lines[path])
        said = ask_git(context.tree.root, "blame", *options, "--", path) or ""
        blamed.update(re.findall(r"(?m)^([0-9a-f]{40,64}) ", said))
    failed = [change for change in past if change.commit in blamed]
    require_rare(test.rule, failed, len(past), ORDINARY, "merged changes")
    return test._replace(merged=len(past), failed=len(failed), at_least=True)


def require_rare(
    rule: str, failed: Collection[MergedChange], total: int, share: float, what: str
) -> None:
    if len(failed) > max(ALLOWED, total * share):
        shown = ", ".join(change.commit[:9] for change in list(failed)[:3])
        raise NotProposed(
            f"{mid_sentence(rule)} would fail ordinary work: "
            f"{len(failed)} of the last {total} {what}, such as {shown}."
        )
