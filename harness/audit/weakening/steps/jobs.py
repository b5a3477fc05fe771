"""Jobs that gather results, and matrices that lose an entry."""

from collections.abc import Iterator

from harness.audit.steps import gathers
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps.calls import Loss
from harness.audit.weakening.steps.pairs import Pairs
from harness.errors import Place
from harness.formats.documents import as_dict
from harness.trace.routes import TracedJob
from harness.trace.workflow.expressions import text


def losses(sides: Sides, pairs: Pairs) -> Iterator[Loss]:
    checks = [(old, new) for old, new in pairs if not old.chore and not old.route.off]
    for file, change in sides.by_old.items():
        before = {job.id: job for job in sides.base.trace.jobs if job.place.file == file}
        after = {job.id: job for job in sides.head.trace.jobs if job.place.file == change.new}
        heirs = {name: _heirs(job, after, checks) for name, job in before.items()}
        for name, job in before.items():
            if len(heirs[name]) == 1:
                yield from _matrix(sides, job, heirs[name][0])
            waited = [(before[need], heir) for need in job.upstream for heir in heirs.get(need, ())]
            if _is_live(job) and waited:
                added = (each for each in after.values() if each.id not in before)
                now = after.get(name) or next(iter(heirs[name] or filter(gathers, added)), None)
                yield from _gathering(sides, job, now, waited, judges=bool(heirs[name]))


def _is_live(job: TracedJob) -> bool:
    return any(route.trigger and not route.trigger.off for route in job.routes)


def _heirs(job: TracedJob, after: dict[str, TracedJob], checks: Pairs) -> list[TracedJob]:
    """The jobs of the head that run this one's checks: itself, unless it is renamed or split."""
    own = set(job.routes)
    routes = {new.route for old, new in checks if old.route in own and new and not new.route.off}
    return [each for each in after.values() if not routes.isdisjoint(each.routes)]


def _gathering(
    sides: Sides,
    old: TracedJob,
    new: TracedJob | None,
    waited: list[tuple[TracedJob, TracedJob]],
    *,
    judges: bool,
) -> Iterator[Loss]:
    """`waited` are the jobs with checks that `old` waited for, each with one of its heirs."""
    is_gatherer = gathers(old) or (judges and _is_given_results(old))
    for was, now in waited:
        fails = old.id in was.fails_later("failure")
        if not fails and not is_gatherer:
            continue
        if not new:
            message = "This removes the job {}, which gathered the results of others."
            yield Loss("warning", old.id, message, _blame(sides, old))
            continue
        if now.id == new.id:
            continue
        if now.id not in new.upstream:
            what = "no longer waits for {}"
        elif fails and new.id not in now.fails_later("failure"):
            what = "no longer fails with {}"
        elif old.id in was.fails_later("skipped") and new.id not in now.fails_later("skipped"):
            what = "now lets {} be skipped"
        else:
            continue
        message = f"The job `{new.id}` gathers results, and {what}."
        token = f"gathers:{old.place.file}:{old.id}:{was.id}"
        yield Loss("failure", now.id, message, _blame(sides, old), token)


def _is_given_results(job: TracedJob) -> bool:
    """Whether it hands `toJSON(needs)` to a program or an action."""
    return any('"result":' in str((route.script, route.inputs)) for route in job.routes)


def _matrix(sides: Sides, old: TracedJob, new: TracedJob) -> Iterator[Loss]:
    """A rolled matrix has as many entries as it had."""
    if not all(type(leg) is dict for leg in new.legs):
        return
    dropped: list[str] = []
    for key in dict.fromkeys(key for leg in old.legs for key in as_dict(leg)):
        was, now = _values(old, key), _values(new, key)
        if 0 < len(now) < len(was):
            dropped += sorted(was - now - {"true", "false", *dropped})
    if dropped or len(new.legs) < len(old.legs):
        what = listed(dropped, "value") or f"{len(old.legs) - len(new.legs)} of its entries"
        message = f"The matrix of the job {{}} loses {what}."
        yield Loss("warning", old.id, message, _blame(sides, old))


def _values(job: TracedJob, key: str) -> set[str]:
    return {text(leg[key]) for leg in job.legs if key in as_dict(leg)}


def _blame(sides: Sides, job: TracedJob) -> Place:
    """The first changed line from where a job of the base starts, or else the last before it."""
    change = sides.by_old[job.place.file]
    later = [hunk for hunk in change.hunks if hunk.old.stop > job.place.line]
    lines = [hunk.new.start for hunk in later or reversed(change.hunks)]
    place = Place(change.new or job.place.file, lines[0] if lines else 1)
    return place if sides.head.tree.line(place) else place._replace(line=max(place.line - 1, 1))
