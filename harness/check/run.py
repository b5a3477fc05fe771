"""Run the constraints that harness evaluates itself."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from harness.check.model import CheckResult, NotEvaluated, Skipped
from harness.check.patterns import Matcher
from harness.check.scanning import Scan, make_scanner
from harness.check.waivers import apply_waivers
from harness.errors import HarnessError, InvalidInput, Unreadable
from harness.records.constraint_files import load_constraints, read_constraints
from harness.records.constraints import SCOPES, Constraint
from harness.records.settings import Settings, load_settings
from harness.repo.branches import default_branch
from harness.repo.compared import Compared
from harness.repo.diff import FileChange, merge_base
from harness.repo.tree import Tree, WorkTree
from harness.text.escape import counted
from harness.text.secrets import redact


class Check(Protocol):
    @property
    def constraint(self) -> Constraint: ...

    def run(
        self, tree: Tree, base: Tree | None, changes: Sequence[FileChange], /
    ) -> CheckResult: ...


def run_checks(root: Path, base: str | None = None, scope: str | None = None) -> CheckResult:
    """Check the work tree. With `base`, a ref, only what was added since the merge base counts."""
    if base is not None:
        return check_change(Compared(root, merge_base(root, base)), scope)
    tree = WorkTree(root)
    declared, settings = load_constraints(tree), load_settings(tree)
    return check_tree(tree, None, None, _in_scope(declared, scope), settings)


def check_change(compared: Compared, scope: str | None = None) -> CheckResult:
    """For a change that ends in the work tree, which is where commands run."""
    tree, base_tree = compared.head, compared.base
    declared = load_constraints(tree)
    load_settings(tree)  # the base's are used, but a fault in these is an error
    # A fault on the base must not stop the change that repairs it.
    standing = [c for c in read_constraints(base_tree)[0] if is_checked(c)]
    try:
        settings = load_settings(base_tree)
    except InvalidInput:
        settings = Settings()
    names = {constraint.id for constraint in standing}
    judges = _in_scope([*standing, *(c for c in declared if c.id not in names)], scope)
    if not judges:
        return CheckResult()
    successors = {c.id: c for c in declared if is_checked(c)}
    orphans = [c for c in judges if _lost_its_script(c, successors.get(c.id), tree, base_tree)]
    judges = [c for c in judges if c not in orphans]
    judges += [successors[c.id] for c in orphans if c.id in successors]
    result = check_tree(tree, base_tree, compared.diff, judges, settings)
    reason = "this change removes the check with its script, which 'harness audit --base' judges."
    result.skipped += [Skipped(c.id, reason) for c in orphans if c.id not in successors]
    return result


def session_base(root: Path) -> str | None:
    """The agent answers for its branch, committed or not, and not for older violations."""
    branch = default_branch(root)
    for ref in (f"origin/{branch}", branch, "HEAD"):
        with suppress(HarnessError):
            return merge_base(root, ref)
    return None


def _lost_its_script(old: Constraint, new: Constraint | None, tree: Tree, base: Tree) -> bool:
    """Such a command can only fail, so an approved change to it could never be merged."""
    if "command" not in old.check or (new and new.check == old.check):
        return False
    from harness.check.command import named_scripts

    return any(path not in tree for path in named_scripts(old, base))


def is_checked(constraint: Constraint) -> bool:
    """Whether `harness check` evaluates it, and not a tool in CI or nobody."""
    level = constraint.enforcement
    return level == "agent" or (level == "deterministic" and bool(constraint.check))


def _in_scope(constraints: list[Constraint], scope: str | None) -> list[Constraint]:
    wanted = {scope} if scope else set(SCOPES)
    return [c for c in constraints if is_checked(c) and wanted.intersection(c.scope)]


def check_tree(
    tree: Tree,
    base_tree: Tree | None,
    changed: Sequence[FileChange] | None,
    constraints: Sequence[Constraint],
    settings: Settings,
) -> CheckResult:
    """Evaluate `check` and `agent` constraints on any tree, such as a past commit's."""
    result = CheckResult()
    secrets: set[str] = set()
    judged = [c for c in constraints if c.enforcement == "agent"]
    built_in = [c for c in constraints if c.enforcement != "agent" and c.check]

    def evaluate(name: str, check: Check) -> None:
        try:
            found = check.run(tree, base_tree, changed or [])
            result.extend(found if base_tree else _tolerating(check.constraint, found))
        except (NotEvaluated, Unreadable) as error:
            result.skipped.append(Skipped(name, str(error), error=True))

    with closing(Matcher(settings.scan_timeout)) as matcher:
        for constraint in built_in:
            if "also_change" in constraint.check:
                from harness.check.together import Together

                evaluate(constraint.id, Together(constraint))
            elif "files" in constraint.check:
                from harness.check.files import FileRule

                evaluate(constraint.id, FileRule(constraint))
            elif constraint.check.keys().isdisjoint({"command", "shell"}):
                scanner = make_scanner(constraint, matcher, secrets)
                evaluate(constraint.id, Scan(constraint, scanner))
    if judged:
        from harness.check.enforcer import review

        result.extend(apply_waivers(tree, review(tree, base_tree, changed, judged, settings)))
    # Commands come last: they can change the files that the others read.
    for constraint in built_in:
        if "command" in constraint.check:
            from harness.check.command import CommandCheck

            evaluate(constraint.id, CommandCheck(constraint, settings.command_timeout))
    return _tidy(result, secrets)


def _tolerating(constraint: Constraint, found: CheckResult) -> CheckResult:
    """In a whole tree, only their number can show that one of the violations is new."""
    if not 0 < len(found.findings) <= constraint.old_violations:
        return found
    old = counted(len(found.findings), "old violation")
    skip = Skipped(
        constraint.id, f"it tolerates {old}, and needs --base to tell new ones from them."
    )
    return replace(found, findings=[], skipped=[*found.skipped, skip])


def _tidy(result: CheckResult, secrets: set[str]) -> CheckResult:
    """Commands, models and comments can all repeat a secret."""
    texts = {f.message for f in result.findings} | {w.reason for w in result.waivers}
    safe = {text: redact(text, secrets) for text in texts}
    findings = {finding._replace(message=safe[finding.message]) for finding in result.findings}
    waivers = {waiver._replace(reason=safe[waiver.reason]) for waiver in result.waivers}
    return CheckResult(
        sorted(findings, key=lambda finding: (finding.place, finding)),
        [skip._replace(reason=redact(skip.reason, secrets)) for skip in result.skipped],
        sorted(waivers, key=lambda waiver: (waiver.place, waiver)),
        sorted(set(result.passed)),
        result.runs,
        result.warnings,
    )
