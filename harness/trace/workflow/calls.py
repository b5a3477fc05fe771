"""Whether a job's call fits the reusable workflow that it names."""

from collections.abc import Iterator
from typing import Any

from harness.formats.documents import Document, as_dict
from harness.trace.workflow.shapes import Fault
from harness.trace.workflow.triggers import events

_LEVELS = {"read": 1, "read-all": 1, "write": 2, "write-all": 2}


def call_faults(caller: Document, name: str, called: Document | None) -> Iterator[Fault]:
    job, keys = caller.get("jobs", name), ("jobs", name)
    if not called:
        yield (*keys, "uses"), f"the workflow {job['uses']} does not exist"
        return
    if "workflow_call" not in events(called):
        yield (*keys, "uses"), f"{called.path} has no 'workflow_call' event"
    for key, section, noun in (("with", "inputs", "input"), ("secrets", "secrets", "secret")):
        if job.get(key) == "inherit":
            continue
        declared = _folded(called.get("on", "workflow_call", section))
        for given in as_dict(job.get(key)):
            if given.lower() not in declared:
                yield (*keys, key, given), f"{called.path} has no {noun} '{given}'"
        for wanted, spec in declared.items():
            needed = as_dict(spec).get("required") is True and "default" not in spec
            if needed and wanted not in _folded(job.get(key)):
                yield (*keys, "uses"), f"{called.path} needs the {noun} '{wanted}'"
    # With none written, the repository's settings decide.
    if (granted := _permissions(caller, name)) is not None:
        for inner in as_dict(called.get("jobs")):
            for scope, level in as_dict(_permissions(called, inner)).items():
                held = granted.get(scope) if isinstance(granted, dict) else granted
                if _LEVELS.get(str(level), 0) > _LEVELS.get(str(held), 0):
                    why = f"{called.path} asks for '{scope}: {level}', which this job does not have"
                    yield (*keys, "uses"), why


def _folded(mapping: Any) -> dict[str, Any]:
    return {key.lower(): value for key, value in as_dict(mapping).items()}


def _permissions(workflow: Document, job: str) -> Any:
    return workflow.get("jobs", job, "permissions", default=workflow.get("permissions"))
