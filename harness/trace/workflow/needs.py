"""The order that `needs` gives to a workflow's jobs."""

from collections.abc import Mapping
from typing import Any

from harness.formats.documents import as_dict, as_strings


def needs_of(jobs: Mapping[str, Any]) -> dict[str, list[str]]:
    """The ids that each job needs, which it may spell in another letter case."""
    ids = {name.lower(): name for name in jobs}
    return {
        name: [ids.get(need.lower(), need) for need in as_strings(as_dict(job).get("needs"))]
        for name, job in jobs.items()
    }


def in_order(needs: Mapping[str, list[str]]) -> list[str]:
    """Needed jobs first. Those that wait on a cycle, or on a missing job, are left out."""
    done: dict[str, None] = {}
    while ready := [job for job in needs if job not in done and set(needs[job]) <= done.keys()]:
        done |= dict.fromkeys(ready)
    return list(done)
