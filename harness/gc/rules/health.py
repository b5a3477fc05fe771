"""`harness-health`: decay in the harness itself."""

import datetime
import re
from collections.abc import Iterator

from harness.errors import Place
from harness.formats.markdown import read_lines
from harness.gc.files import is_agent_file, text_of
from harness.gc.model import GcFinding, Rewrite, SweepContext
from harness.records.constraint_files import load_constraints, read_constraints
from harness.records.gc_rules import load_gc_rules
from harness.records.harness_md import harness_file
from harness.repo.tree import Tree
from harness.report.harness_md import is_rendered, read_harness, render_harness
from harness.text.secrets import redact

STOPPED_DAYS = 21  # three weekly runs
NEGLECTED_DAYS = 90

_LAST_AUDIT = re.compile(r"\W*Last audit\W*(\d{4}-\d\d-\d\d)", re.I)
_SCHEDULED_SWEEP = re.compile(
    r"(?m)^[^#\n]*(?:\bgc\b.* --publish|\bbot weekly\b(?!.*--skip[ =]\S*gc|.*--only[ =](?!\S*gc)))"
)


def sweep(context: SweepContext) -> Iterator[GcFinding]:
    if path := harness_file(context.tree):
        yield from _stale_rendering(context.tree, path)
        yield from _stale_status(context, path)
    if not context.publishing:
        yield from _stopped(context)
    yield from _long_unverified(context)
    yield from _no_longer_written(context.tree)


def _stale_rendering(tree: Tree, path: str) -> Iterator[GcFinding]:
    if not is_rendered(tree):
        return
    _, original = read_harness(tree)
    rendered = render_harness(original.text, tree, load_constraints(tree), path)
    if rendered != original.text:
        pairs = enumerate(zip(original.text.split("\n"), rendered.split("\n"), strict=False), 1)
        line = next((number for number, (old, new) in pairs if old != new), 1)
        message = "It no longer matches constraints/. Run 'harness sync'."
        yield GcFinding(path, line, message, "rendering", Rewrite(original.encode(rendered)))


def _stale_status(context: SweepContext, path: str) -> Iterator[GcFinding]:
    """A plugin-format file has a Status that people or agents keep by hand."""
    for line in read_lines(text_of(context.tree, path)):
        cut = context.today - datetime.timedelta(NEGLECTED_DAYS)
        if not line.fence and (found := _LAST_AUDIT.match(line.text)) and found[1] < str(cut):
            message = f"Its Status dates from {found[1]}. 'harness audit' shows what is true now."
            yield GcFinding(path, line.number, message, "status")


def _stopped(context: SweepContext) -> Iterator[GcFinding]:
    """Without the data branch, a clone cannot tell."""
    if context.runs is None:
        return
    last = max((run.date for run in context.runs.values()), default=None)
    # With only monthly rules, a living schedule leaves no trace for weeks.
    rules = load_gc_rules(context.tree)
    if last and rules and all(rule.frequency not in ("daily", "weekly") for rule in rules):
        return
    for path in context.tree.under(".github/workflows"):
        text = text_of(context.tree, path)
        if not (step := _SCHEDULED_SWEEP.search(text)) or "cron:" not in text:
            continue
        line = text.count("\n", 0, step.start()) + 1
        since = last or _written(context, Place(path, line))
        if since and (context.today - since).days > STOPPED_DAYS:
            message = (
                f"The scheduled sweep has published nothing since {since}, as far as this clone "
                "knows. GitHub turns a schedule off after 60 idle days: see the Actions tab."
            )
            yield GcFinding(path, line, message, "stopped")


def _long_unverified(context: SweepContext) -> Iterator[GcFinding]:
    tree = context.tree
    constraints = (c for c in read_constraints(tree)[0] if c.enforcement == "unverified")
    places = [(c.id, c.place_of("enforcement")) for c in constraints]
    places += ((r.id, r.place) for r in load_gc_rules(tree) if r.enforcement == "unverified")
    for name, place in places:
        since = _written(context, place)
        if since and (context.today - since).days > NEGLECTED_DAYS:
            message = f"'{name}' has been unverified since {since}. Give it a check, or delete it."
            yield GcFinding(*place, message, name)


def _no_longer_written(tree: Tree) -> Iterator[GcFinding]:
    """A sentence may move, within its file or to another one that agents read."""
    guides = list(filter(is_agent_file, tree.files))
    for constraint in read_constraints(tree)[0]:
        if not (origin := constraint.written_in):
            continue
        files = [origin.file, *(path for path in guides if not path.endswith("HARNESS.md"))]
        if not any(origin.stands_in(redact(tree.text(path))) for path in files):
            gone = "no longer has that sentence" if origin.file in tree else "is gone"
            message = (
                f"'{constraint.id}' enforces a rule of {origin.file}, which {gone}. "
                "Bring the constraint and its 'written_in' in line, or delete it."
            )
            yield GcFinding(*constraint.place_of("written_in"), message, f"written {origin.text}")


def _written(context: SweepContext, place: Place) -> datetime.date | None:
    time = context.history.line_time(*place)
    return datetime.datetime.fromtimestamp(time, datetime.UTC).date() if time else None
