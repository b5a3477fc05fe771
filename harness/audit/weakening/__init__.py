"""What a change does to enforcement: the base's constraints, held against both trees."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from harness.audit.changes import Change
from harness.audit.model import Audit
from harness.audit.run import audit_with
from harness.audit.weakening import (
    causes,
    declarations,
    enforcement,
    fetches,
    own_checks,
    policy,
    rules,
    steps,
    suppressions,
    tests,
    thresholds,
    tool_specs,
)
from harness.audit.weakening.losses import tokens
from harness.audit.weakening.sides import Sides, trace_head
from harness.errors import HarnessError, Place, Unreadable
from harness.records.constraint_files import load_constraints
from harness.records.constraints import Constraint
from harness.repo.compared import Compared
from harness.tools.spec_registry import Specs, read_specs
from harness.trace.bugs import described

# Each gives the level that holds under `guard: strict`, and a kind.
_FINDERS = (
    policy.changes,
    own_checks.changes,
    steps.changes,
    tests.changes,
    thresholds.changes,
    rules.changes,
    suppressions.changes,
    fetches.changes,
)


def compare(
    root: Path,
    base_commit: str,
    head_commit: str | None = None,
    *,
    required: frozenset[str] | None = None,
) -> Audit:
    """The audit of the head (by default the work tree), with `changes` filled in."""
    return compare_trees(Compared(root, base_commit, head_commit), required)


def compare_trees(compared: Compared, required: frozenset[str] | None = None) -> Audit:
    """The base is traced only if it would answer some question differently from the head."""
    head = trace_head(compared, required)
    after = load_constraints(compared.head)
    proposed = read_specs(compared.head).valid()
    result = audit_with(head, after)
    if compared.is_unseen_by(head.tree):
        judged = _with_changes(result, after, proposed, Sides.sharing(compared, head))
        # The finders ask the trace more, so only now is it known that it could serve both.
        if compared.is_unseen_by(head.tree):
            return judged
    sides = Sides.apart(compared, head)
    if sides.head is not head:
        result = audit_with(sides.head, after)
    return _with_changes(result, after, proposed, sides)


def _with_changes(result: Audit, after: list[Constraint], proposed: Specs, sides: Sides) -> Audit:
    before, faults = sides.constraints, sides.faults
    changes = [
        Change("warning", "constraints", f"Not compared, being invalid at the base: {f}", f.place)
        for f in faults
    ]
    successors = declarations.successors(before, after, sides)
    for old in before:
        changes += _constraint(old, successors.get(old.id), sides)
    changes += tool_specs.changes(sides.base.tree, sides.head.tree, proposed)
    kept = {new.id for new in successors.values()}
    if added := tool_specs.new_tools(sides.base.tree, proposed):
        # A new constraint has nothing to lose, so it may come with the spec of its tool.
        wider = audit_with(trace_head(sides.compared, sides.head.trace.required, *added), after)
        pairs = zip(result.verdicts, wider.verdicts, strict=True)
        verdicts = [old if old.constraint.id in kept else new for old, new in pairs]
        result = result._replace(verdicts=verdicts)
    changes += _undeclared(sides, {change.id for change in changes if change.kind == "unknown"})
    changes += _drift(result, kept, changes)
    changes = policy.apply(changes, sides)
    return result._replace(changes=causes.merged(changes, {each.id for each in (*before, *after)}))


def _constraint(old: Constraint, new: Constraint | None, sides: Sides) -> Iterator[Change]:
    held = enforcement.held(old, sides)
    edits = list(declarations.weakened(old, new, held, sides))
    yield from edits
    # What an edit to the constraint gives up is reported once.
    told = frozenset().union(*(change.lost for change in edits))
    rest = {s: way for s, way in held.items() if not tokens(old, [s]) <= told} if told else held
    if new and rest:
        yield from enforcement.Comparison(old, new, rest, sides).changes()


def _undeclared(sides: Sides, unknown: set[str]) -> Iterator[Change]:
    """What no constraint spells out. `unknown` are the constraints that are already in doubt."""
    found = [change for find in _FINDERS for change in _contained(find, sides)]
    # A coverage report is both a step and a threshold, and goes by the second.
    limits = {(change.id, change.place) for change in found if change.kind == "thresholds"}
    for change in found:
        if change.kind == "steps":
            doubted = any(each.id in unknown for each in sides.declaring(change.id))
            if (change.id, change.place) in limits or (change.level == "warning" and doubted):
                continue
        yield change


def _contained(find: Callable[[Sides], Iterable[Change]], sides: Sides) -> Iterator[Change]:
    """A finder that gives up is no pass. Unlike an error, its finding can be approved."""
    name = find.__module__.rpartition(".")[2].replace("_", " ")
    try:
        yield from find(sides)
        return
    except Unreadable as error:
        why = str(error)
    except HarnessError:
        raise
    except Exception as error:
        why = described(error)
    place = Place(next(iter([*sides.by_new, *sides.by_old]), ""))
    message = f"The comparison of {name} did not finish: {why}."
    yield Change("failure", name, message, place, kind="unknown")


def _drift(result: Audit, known: set[str], changes: list[Change]) -> list[Change]:
    """Drift that nothing above accounts for was there before, or comes with a new constraint."""
    told = {change.id for change in changes if change.level != "notice"}
    found = []
    for verdict in result.verdicts:
        name = verdict.constraint.id
        if verdict.drifted and verdict.place and name not in told:
            if name in known:
                message = f"It is {verdict.status}, as it was before this change. {verdict.why}"
                found.append(Change("notice", name, message, verdict.place, old=True))
            else:
                message = f"This new constraint is {verdict.status}. {verdict.why} {verdict.fix}"
                found.append(Change("warning", name, message.strip(), verdict.place))
    return found


def allow(result: Audit) -> Audit:
    """Turn each weakening into a notice."""
    changes = [
        change._replace(level="notice", message=f"Allowed: {change.message}")
        if change.level == "failure"
        else change
        for change in result.changes or ()
    ]
    return result._replace(changes=changes)
