"""What `init` and `upgrade` show: the diff, and the description of the first pull request."""

from collections.abc import Iterable, Iterator, Sequence

from harness.audit.model import Audit, Evidence
from harness.audit.run import audit
from harness.records.guard import STRICT
from harness.records.settings import load_settings
from harness.repo.tree import Tree
from harness.repo.write import Original
from harness.report.audit_words import missing
from harness.report.diffs import diff_lines
from harness.report.pull_request import WEAKEN_LABEL
from harness.setup.next_steps import settings_needed
from harness.setup.offers.ci import is_guarded, published_commands
from harness.setup.plan import Plan
from harness.text.escape import Paint, code, counted, printable, prose

TITLE = "Guard pull requests with harness"
MAX_NAMED = 8


def plan_diff(plan: Plan, paint: Paint) -> str:
    lines = []
    for path in plan.changed():
        before, after = (
            Original.decode(tree.read_bytes(path) or b"").text
            for tree in (plan.original, plan.tree)
        )
        title = printable(path) + " (new)" * (path not in plan.original)
        lines += ["", paint("cyan", title), *diff_lines(before, after, paint, 2)]
    return "\n".join([*lines, "", ""])


def description(tree: Tree, result: Audit, ready: int) -> str:
    """`tree` has the new files. `ready` counts the written rules that could become checks."""
    sections = {
        "What is guarded": _guarded(tree, result),
        "What only looks guarded": _unguarded(tree, result),
        "What happens next": _next(tree, ready),
        "Settings that an admin has to make": _settings(tree),
    }
    parts = [
        "This sets up harness, which keeps the checks that CI runs today from being turned off "
        "unnoticed. It changes no check and no source file."
    ]
    for title, blocks in sections.items():
        if found := list(blocks):
            parts += [f"## {title}", *found]
    return "\n\n".join(parts) + "\n"


def _guarded(tree: Tree, result: Audit) -> Iterator[str]:
    rows = [
        (code(v.constraint.id), prose(v.constraint.rule), _where(v.evidence))
        for v in result.verdicts
        if v.status == "enforced" and not v.local
    ]
    if not rows:
        yield "Nothing yet."
        return
    yield "Breaking one of these fails a pull request."
    yield _table(("Constraint", "Rule", "Runs at"), rows)
    if not is_guarded(tree):
        yield "No workflow runs `harness pr`, so nothing stops a change that turns one off."


def _unguarded(tree: Tree, result: Audit) -> Iterator[str]:
    checks = audit(tree, []).checks
    found = [check for check in checks if check.status != "enforced"]
    rows: list[Sequence[str]] = [
        (code(check.tool), check.status, prose(check.why), _where(check.evidence))
        for check in found
    ]
    rows += (
        (code(v.constraint.id), v.status, prose(v.why), _where(v.evidence))
        for v in result.verdicts
        if v.status != "enforced" and v.constraint.tool not in {check.tool for check in found}
    )
    if rows:
        yield "These cannot fail a pull request, or harness could not show that they can."
        yield _table(("Check", "Status", "Why", "At"), rows)
    elif checks:
        known = ", ".join(code(check.tool) for check in checks)
        yield f"Of your checks, harness knows {known}, which can fail a pull request."
    else:
        yield "harness found no check of yours that it knows."
    if result.missing:
        yield prose(missing(result))
    if names := list(dict.fromkeys(step.name for step in result.steps)):
        listed = ", ".join(map(code, names[:MAX_NAMED])) + " and more" * (len(names) > MAX_NAMED)
        others = counted(len(result.steps), "other step")
        yield f"harness does not know what {others} check: {listed}. `harness audit` lists them."
    if result.problems:
        yield "\n".join(f"- It could not read {prose(problem)}" for problem in result.problems)


def _next(tree: Tree, ready: int) -> Iterator[str]:
    commands, settings, items = published_commands(tree), load_settings(tree), []
    if is_guarded(tree):
        strict = "skips a test, loosens a threshold, " * (settings.guard == STRICT)
        items.append(
            f"**On each pull request** the job `harness` fails if the change {strict}breaks a "
            "constraint or turns its check off. It comments only then, or to warn. The label "
            f"`{WEAKEN_LABEL}` approves a weakening."
        )
    if "reflect" in commands:
        items.append(
            "**After a merge** it updates the badges, which are empty until then, and records "
            "what the review taught under `reflections/`."
        )
    if "propose" in commands:
        waiting = f" It has checks ready for {counted(ready, 'written rule')}." * bool(ready)
        items.append(
            f"**Each week** it may propose a rule, with at most {settings.max_open_pulls} open at "
            f"a time.{waiting} It never merges, and takes a closed pull request as no."
        )
    if "gc" in commands:
        items.append(
            "**Each week** it looks for stale documents and dead settings, and "
            "opens an issue only if one needs a decision."
        )
    if items:
        yield "\n".join(f"- {item}" for item in items)
        yield "To do without one of these, delete its workflow."


def _settings(tree: Tree) -> Iterator[str]:
    if steps := list(settings_needed(tree)):
        yield "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
        yield "`harness doctor` shows which are missing, with the command for each."


def _where(evidence: Sequence[Evidence]) -> str:
    return code(str(evidence[-1].place)) if evidence else ""


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    cells = ([cell.replace("\\|", "|").replace("|", "\\|") for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *cells))
