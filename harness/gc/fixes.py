"""Turn the findings of `auto_fix` rules into new file contents."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from harness.agent.access import no_key
from harness.errors import HarnessError
from harness.gc.model import Edit, Fixes, Found, NotRun, Rewrite, Sweep, SweepContext
from harness.gc.run import Runner
from harness.records.gc_rules import GcRule
from harness.records.gc_runs import Reported
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree, WorkTree
from harness.repo.write import Original, write_files

MAX_FOR_THE_FIXER = 20  # findings of one rule


def apply_fixes(context: SweepContext, sweep: Sweep) -> list[Reported]:
    """Repair the work tree, and take what is repaired out of the sweep's findings."""
    fixes = safe_fixes(context.tree, sweep.found)
    if not (reason := no_key()):
        add_agent_fixes(fixes, context, sweep.found, sweep)
    elif any(each.rule.auto_fix and not each.fixable for each in sweep.found):
        sweep.warnings.append(f"the fixer did not try the other findings, since {reason}.")
    write_files(context.tree, fixes.files)
    sweep.found = [each for each in sweep.found if each not in fixes.fixed]
    return [each.shown for each in fixes.fixed]


def safe_fixes(tree: Tree, found: Iterable[Found]) -> Fixes:
    """A fix that would collide with another waits for the next sweep."""
    fixes = Fixes()
    wanted = [each for each in found if each.fixable]
    for each in wanted:
        path, fix = each.finding.file, each.finding.fix
        if isinstance(fix, Rewrite) and path not in fixes.files:
            fixes.files[path] = fix.content
            fixes.safe.append(each)
    edits: dict[str, list[tuple[Edit, Found]]] = {}
    for each in wanted:
        if isinstance(each.finding.fix, Edit) and each.finding.file not in fixes.files:
            edits.setdefault(each.finding.file, []).append((each.finding.fix, each))
    for path, listed in edits.items():
        content, done = _edited(tree.read_bytes(path) or b"", listed)
        if done:
            fixes.files[path] = content
            fixes.safe += done
    fixes.safe.sort(key=lambda each: each.shown)
    return fixes


def _edited(data: bytes, edits: list[tuple[Edit, Found]]) -> tuple[bytes, list[Found]]:
    """Every other byte stays, whatever the encoding and the line ends."""
    original = Original.decode(data)
    lines, done = re.split("(?<=\n)", original.text), []
    # From the right, so that the columns of the rest still hold.
    for (column, old, new), each in sorted(edits, key=lambda pair: pair[0], reverse=True):
        index = each.finding.line - 1
        if index < len(lines) and lines[index].startswith(old, column):
            lines[index] = lines[index][:column] + new + lines[index][column + len(old) :]
            done.append(each)
    return original.encode("".join(lines)), done


def add_agent_fixes(
    fixes: Fixes, context: SweepContext, found: Sequence[Found], sweep: Sweep
) -> None:
    """Let the fixer try the rest, rule by rule, on top of the fixes so far.

    Only a deterministic rule can show that a patch worked, so an agent's findings are left.
    """
    left = [each for each in found if each.rule.auto_fix and each not in fixes.safe]
    rules = dict.fromkeys(e.rule for e in left if e.rule.enforcement == "deterministic")
    for rule in rules:
        targets = [each for each in left if each.rule == rule]
        if len(targets) > MAX_FOR_THE_FIXER:
            del targets[MAX_FOR_THE_FIXER:]
            limit = f"its limit of {MAX_FOR_THE_FIXER} findings"
            sweep.warnings.append(f"{rule.id} gave the fixer {limit}; the rest wait for a new run.")
        with ScratchCopy(context.tree, for_changes=True) as copy:
            copy.write(fixes.files)
            try:
                patch = _attempt(context.on(WorkTree(copy.root)), rule, targets, sweep)
            except HarnessError as error:
                sweep.warnings.append(f"the fixer could not try {rule.id}: {error}")
                continue
            if patch:
                copy.patch()  # which stages the fixes so far, as `apply` needs
                copy.apply(patch)
                fixes.files = copy.changed_files()
                fixes.by_agent += targets


def _attempt(context: SweepContext, rule: GcRule, targets: list[Found], sweep: Sweep) -> bytes:
    from harness.fix.fixer import fix
    from harness.fix.jobs import Job

    known = {each.shown.key for each in sweep.found} | {each.key for each in sweep.dismissed}
    tolerated = known - {each.shown.key for each in targets}

    def remaining(root: Path) -> str:
        try:
            now = Runner(context.on(WorkTree(root))).run(rule)
        except NotRun as stop:
            return f"The rule no longer runs: {stop}"
        return _listed(each for each in now if each.shown.key not in tolerated)

    task = (
        f"The rule '{rule.id}' says: {rule.checks}\n\nFix these findings, and change nothing else. "
        f"Correct a statement rather than delete it, where you can.\n{_listed(targets)}"
    )
    result = fix(context.tree, Job(task, context.settings.verify, remaining), context.settings)
    sweep.agent_runs.append(result.record)
    sweep.warnings += result.warnings
    if not result.patch:
        why = (result.problem or result.record.reason).partition("\n")[0]
        sweep.warnings.append(f"the fixer found no patch for {rule.id}. {why}")
    return result.patch


def _listed(found: Iterable[Found]) -> str:
    return "\n".join(f"{each.shown.place}: {each.shown.message}" for each in found)
