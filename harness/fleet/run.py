"""Audit a fleet, or one shard of it."""

from collections.abc import Callable, Sequence
from contextlib import closing

from harness.fleet.cache import Cache
from harness.fleet.pool import cores, visit_all
from harness.fleet.results import Result, new_result
from harness.fleet.shared import Shared
from harness.fleet.targets import Shard, Target, digest
from harness.fleet.visit import Visitor
from harness.repo.temporary import temporary_folder


def audit_fleet(
    targets: Sequence[Target],
    shared: Shared,
    progress: Callable[[int, int], None],
    timeout: float,
    shard: Shard | None,
    jobs: int | None,
    fetch: bool | None,
) -> tuple[Result, list[str]]:
    """With remarks on the run. `progress` is told how many are done, and of how many."""
    mine = list(filter(shard.holds, targets)) if shard else targets
    cache = Cache.open(digest(repr(shared)))
    # A worker that waits for a server leaves its core free.
    jobs = jobs or cores() * (1 if all(target.is_local for target in mine) else 2)
    visits = []
    with (
        temporary_folder() as scratch,
        closing(
            visit_all(mine, Visitor(shared, cache, scratch, fetch, {}), jobs, timeout)
        ) as ending,
    ):
        for visit in ending:
            visits.append(visit)
            progress(len(visits), len(mine))
    reused = sum(visit.reused for visit in visits)
    failed = sum(bool(visit.row["error"]) for visit in visits)
    fresh = len(visits) - reused - failed
    remarks = [f"{fresh:,} audited, {reused:,} unchanged, {failed:,} failed."]
    if any(visit.unsaved for visit in visits):
        remarks.append(f"warning: {cache.folder} cannot be written, so a rerun will start anew.")
    result = new_result(list(shared), cache.question, [visit.row for visit in visits])
    if shard:
        result["shard"] = {**shard._asdict(), "list": digest(*(each.name for each in targets))}
    return result, remarks
