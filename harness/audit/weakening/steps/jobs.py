"""Jobs that gather results, and matrices that lose an entry."""

from collections.abc import Iterator, Sequence

from harness.audit.steps import StepCall, gathers
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps.calls import Loss
from harness.errors import Place
from harness.formats.documents import as_dict
from harness.trace.routes import TracedJob
from harness.trace.workflow.expressions import text

Jobs = dict[str, TracedJob]  # of one workflow, by id


def losses(sides: Sides, before: Sequence[StepCall], after: Sequence[StepCall]) -> Iterator[Loss]:
    base, head = sides.base.trace.jobs, sides.head.trace.jobs
    for file, change in sides.by_old.items():
        old = {job.id: job for job in base if job.place.file == file and _is_live(job)}
        new = {job.id: job for job in head if job.place.file == change.new}
        if not old or not new:
            continue
        had, has = _checks(old, before), _checks(new, after)
        successors = _successors(old, new, had, has)
        checking = {name: job for name, job in successors.items() if had[name] and has[job.id]}
        for name, job in checking.items():
            yield from _matrix(sides, old[name], job)
        yield from _gathering(sides, old, successors, checking)


def _is_live(job: TracedJob) -> bool:
    return any(route.trigger and not route.trigger.off for route in job.routes)


def _checks(jobs: Jobs, calls: Sequence[StepCall]) -> dict[str, set[str]]:
    names = {call.route: call.name for call in calls if not call.chore and not call.route.off}
    return {name: {names[r] for r in job.routes if r in names} for name, job in jobs.items()}


def _successors(old: Jobs, new: Jobs, had: dict[str, set[str]], has: dict[str, set[str]]) -> Jobs:
    """A renamed job is known by the checks that it runs, or by being one that gathers."""
    added = [job for name, job in new.items() if name not in old]
    found = {}
    for name, job in old.items():
        alike = (e for e in added if had[name] & has[e.id] or (gathers(job) and gathers(e)))
        if successor := new.get(name) or next(alike, None):
            found[name] = successor
    return found


def _gathering(sides: Sides, old: Jobs, successors: Jobs, checking: Jobs) -> Iterator[Loss]:
    for name, job in checking.items():
        failed, skipped = old[name].fails_later("failure"), old[name].fails_later("skipped")
        for other, gatherer in old.items():
            now = successors.get(other)
            if name not in gatherer.upstream or not (gathers(gatherer) or other in failed):
                continue
            if not now:
                message = "The job {}, which gathered the results of others, is removed."
                yield Loss("warning", other, message, _blame(sides, gatherer, gatherer))
                continue
            if job.id not in now.upstream:
                message = f"The job `{now.id}` gathers results, and no longer waits for {{}}."
            elif other in failed and now.id not in job.fails_later("failure"):
                message = f"The job `{now.id}` gathers results, and no longer fails with {{}}."
            elif other in skipped and now.id not in job.fails_later("skipped"):
                message = f"The job `{now.id}` gathers results, and now lets {{}} be skipped."
            else:
                continue
            token = f"gathers:{gatherer.place.file}:{other}:{name}"
            yield Loss("failure", name, message, _blame(sides, gatherer, now), token)


def _matrix(sides: Sides, old: TracedJob, new: TracedJob) -> Iterator[Loss]:
    """A rolled matrix has as many entries as it had."""
    if not all(type(leg) is dict for leg in new.legs):
        return
    dropped: list[str] = []
    for key in dict.fromkeys(key for leg in old.legs for key in as_dict(leg)):
        was, now = (
            {text(leg[key]) for leg in job.legs if key in as_dict(leg)} for job in (old, new)
        )
        if 0 < len(now) < len(was):
            dropped += sorted(was - now - {"true", "false", *dropped})
    if dropped or len(new.legs) < len(old.legs):
        what = listed(dropped, "value") or f"{len(old.legs) - len(new.legs)} of its entries"
        message = f"The matrix of the job {{}} loses {what}."
        yield Loss("warning", old.id, message, _blame(sides, old, new))


def _blame(sides: Sides, old: TracedJob, new: TracedJob) -> Place:
    """The first changed line from the job's start."""
    change = sides.by_old[old.place.file]
    after = (hunk for hunk in change.hunks if hunk.old.stop > old.place.line)
    hunk = next(after, None)
    if not hunk:
        return sides.culprit("", new.place, (), (old.place,))
    place = Place(change.new or old.place.file, hunk.new.start)
    return place if sides.head.tree.line(place) else place._replace(line=max(place.line - 1, 1))
