"""`harness-health`: decay in the harness itself."""

import datetime
import re
from collections.abc import Iterator

from harness.errors import Place
from harness.gc.files import text_of
from harness.gc.model import Entropy, Ground, Rewrite
from harness.records.constraint_files import read_constraints
from harness.records.gc_rules import load_gc_rules
from harness.records.harness_md import harness_file, live_lines

STOPPED_DAYS = 21  # three weekly runs
NEGLECTED_DAYS = 90

_LAST_AUDIT = re.compile(r"\W*Last audit\W*(\d{4}-\d\d-\d\d)", re.I)
_SCHEDULED_SWEEP = re.compile(r"(?m)^[^#\n]*\bgc\b.* --publish")


def sweep(ground: Ground) -> Iterator[Entropy]:
    if path := harness_file(ground.tree):
        yield from _stale_rendering(ground, path)
        yield from _stale_status(ground, path)
    if not ground.publishing:
        yield from _stopped(ground)
    yield from _long_unverified(ground)


def _stale_rendering(ground: Ground, path: str) -> Iterator[Entropy]:
    current, rendered = ground.tree.read_bytes(path) or b"", ground.render(ground.tree)
    if rendered is not None and rendered != current:
        pairs = enumerate(zip(current.split(b"\n"), rendered.split(b"\n"), strict=False), 1)
        line = next((number for number, (old, new) in pairs if old != new), 1)
        message = "It no longer matches constraints/. Run 'harness sync'."
        yield Entropy(path, line, message, "rendering", Rewrite(rendered))


def _stale_status(ground: Ground, path: str) -> Iterator[Entropy]:
    """A plugin-format file has a Status that people or agents keep by hand."""
    for line in live_lines(text_of(ground.tree, path)):
        cut = ground.today - datetime.timedelta(NEGLECTED_DAYS)
        if not line.fenced and (found := _LAST_AUDIT.match(line.text)) and found[1] < str(cut):
            message = f"Its Status dates from {found[1]}. 'harness audit' shows what is true now."
            yield Entropy(path, line.number, message, "status")


def _stopped(ground: Ground) -> Iterator[Entropy]:
    """Without the data branch, a clone cannot tell."""
    if ground.runs is None:
        return
    last = max((run.date for run in ground.runs.values()), default=None)
    # With only monthly rules, a living schedule leaves no trace for weeks.
    rules = load_gc_rules(ground.tree)
    if last and rules and all(rule.frequency not in ("daily", "weekly") for rule in rules):
        return
    for path in ground.tree.under(".github/workflows"):
        text = text_of(ground.tree, path)
        if not (step := _SCHEDULED_SWEEP.search(text)) or "cron:" not in text:
            continue
        line = text.count("\n", 0, step.start()) + 1
        since = last or _written(ground, Place(path, line))
        if since and (ground.today - since).days > STOPPED_DAYS:
            message = (
                f"The scheduled sweep has published nothing since {since}, as far as this clone "
                "knows. GitHub turns a schedule off after 60 idle days: see the Actions tab."
            )
            yield Entropy(path, line, message, "stopped")


def _long_unverified(ground: Ground) -> Iterator[Entropy]:
    tree = ground.tree
    constraints = (c for c in read_constraints(tree)[0] if c.enforcement == "unverified")
    places = [(c.id, c.place_of("enforcement")) for c in constraints]
    places += ((r.id, r.place) for r in load_gc_rules(tree) if r.enforcement == "unverified")
    for name, place in places:
        since = _written(ground, place)
        if since and (ground.today - since).days > NEGLECTED_DAYS:
            message = f"'{name}' has been unverified since {since}. Give it a check, or delete it."
            yield Entropy(*place, message, name)


def _written(ground: Ground, place: Place) -> datetime.date | None:
    time = ground.history.line_time(*place)
    return datetime.datetime.fromtimestamp(time, datetime.UTC).date() if time else None
