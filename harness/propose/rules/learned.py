"""How each learned rule has fared since it was merged."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.propose.examples.edits import Edit, edit_of, example_of, examples_in
from harness.propose.examples.mistake import BANS, Mistake, common_mistake
from harness.propose.lessons.evidence import named_constraints, source_of, works
from harness.propose.lessons.patterns import History
from harness.records.constraints import Constraint
from harness.records.reflections import Reflection, load_reflections
from harness.repo.command import ask_git
from harness.repo.history import literal
from harness.repo.merged import head_of
from harness.repo.tree import CommitTree, Tree
from harness.text.escape import code, counted

SHOWN_COMMENTS = 3


class Learned(NamedTuple):
    constraint: Constraint
    stopped: int | None  # None where harness does not see the check run
    repeats: tuple[Reflection, ...]  # the same comment, made since the merge
    mistake: Mistake | None  # that it was learned from


def learned_rules(tree: Tree, constraints: Sequence[Constraint], history: History) -> list[Learned]:
    learned = ((each, _mistake(each, history)) for each in constraints if each.learned_from)
    return [
        Learned(each, _stopped(each, history), _repeats(tree, each, mistake, history), mistake)
        for each, mistake in learned
    ]


def _mistake(constraint: Constraint, history: History) -> Mistake | None:
    taught = (entry for entry in history.entries if entry.place.file in constraint.learned_from)
    own = map(example_of, constraint.bad, constraint.good)
    examples = [example for entry in taught for example in examples_in(entry)] or own
    edits = list(filter(None, map(edit_of, examples)))
    return common_mistake(edits) if edits else None


def _stopped(constraint: Constraint, history: History) -> int | None:
    if constraint.tool or constraint.enforcement == "unverified":
        return None
    pulls = history.ledger.pulls
    seen = ((pull, each) for pull in pulls for each in pull.violations if each.id == constraint.id)
    return sum(each.fixed or not pull.merged for pull, each in seen)


def _repeats(
    tree: Tree, constraint: Constraint, mistake: Mistake | None, history: History
) -> tuple[Reflection, ...]:
    """A reflection that names the constraint tells of the check at work, and not of a reviewer."""
    search = ("log", "--first-parent", "-m", "-s", "-1", "--format=%H", "--diff-filter=A")
    if not (
        merge := ask_git(tree.root, *search, head_of(tree), "--", literal(constraint.place.file))
    ):
        return ()
    earlier = {
        source_of(each).key for each in load_reflections(CommitTree(tree.root, merge)).entries
    }
    later = [
        entry
        for entry in history.entries
        if entry.place.file not in constraint.learned_from
        and source_of(entry).key not in earlier
        and ("reviewer" in entry.fields or not named_constraints(entry.constraint, [constraint]))
    ]
    same = {
        entry.place
        for lesson in history.lessons
        if any(entry.place.file in constraint.learned_from for entry in lesson.entries)
        for entry in (*lesson.entries, *lesson.aside)
    }

    def is_alike(edit: Edit | None) -> bool:
        if not (edit and mistake):
            return False
        same_fix = mistake.fix in edit.added and any(s.kind in BANS for s in edit.mistakes)
        return same_fix or not edit.mistakes.isdisjoint(mistake.shapes)

    return tuple(
        entry
        for entry in later
        if entry.place in same or any(is_alike(edit_of(each)) for each in examples_in(entry))
    )


def learned_markdown(rules: Sequence[Learned]) -> str:
    """For the report."""
    rows = ["| Rule | Violations stopped | Do reviewers still say it? |", "|---|---|---|"]
    for constraint, stopped, repeats, _ in rules:
        unseen = "unknown: your linter stops them in its own job" if constraint.tool else "none"
        files = ", ".join(code(entry.place.file) for entry in repeats[-SHOWN_COMMENTS:])
        times = counted(works(map(source_of, repeats)), "pull request")
        cells = [code(constraint.id), unseen if stopped is None else f"{stopped:,}"]
        cells.append(f"Yes, in {times}: {files}" if repeats else "No")
        rows.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
    return "\n".join(["### Learned rules", "", *rows]) if rules else ""
