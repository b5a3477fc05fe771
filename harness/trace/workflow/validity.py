"""Why GitHub would refuse to start a workflow. Then none of its jobs runs, sound ones included."""

from collections.abc import Iterator, Mapping
from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, YamlDocument, as_dict, as_list, read_yaml
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.trace.replay import Note
from harness.trace.workflow import grammar
from harness.trace.workflow.calls import call_faults
from harness.trace.workflow.needs import in_order, needs_of
from harness.trace.workflow.remote import Reference, called_path
from harness.trace.workflow.shapes import Fault, Keys, misfits
from harness.trace.workflow.triggers import events

_ID = lazy(r"(?!__)[A-Za-z_][A-Za-z0-9_-]{0,99}")
_USES = lazy(r"(?:\.[/\\]|\$/).*|docker://.+|[^/@]+/[^@]+@[^@]+")
_REJECTED = "GitHub rejects this workflow"


def require_valid(tree: Tree, workflow: YamlDocument, fetched: Mapping[str, Reference]) -> None:
    """Raise Unreadable for a fault in it, or in a workflow that it calls and that is at hand."""
    documents = [workflow]
    for document in documents:
        _require_own_valid(tree, document)
        if document is not workflow and (note := unstartable(document)):
            raise Unreadable(note.place, note.why.removesuffix("."))
        for name, job in as_dict(document.get("jobs")).items():
            if path := called_path(document.path, str(job.get("uses")), fetched):
                called = read_yaml(tree, path)
                _reject(document, call_faults(document, name, called))
                if called and called not in documents:
                    documents.append(called)


def unstartable(workflow: Document) -> Note | None:
    """A fault that no looser rule could mend: the jobs cannot be put in an order."""
    needs = needs_of(as_dict(workflow.get("jobs")))
    done = set(in_order(needs))
    if not (waiting := [name for name in needs if name not in done]):
        return None
    missing = next((name for name in waiting if set(needs[name]) - needs.keys()), None)
    name = missing or waiting[0]
    need = min(map(str.lower, set(needs[name]) - (needs.keys() if missing else done)))
    place = workflow.place("jobs", name, "needs")
    state = "does not exist" if missing else "waits on a cycle of jobs"
    why = f"{_REJECTED}: the job {name} needs {need}, which {state}."
    return Note(place, why, f"Correct `needs` at {place}.", "never-runs")


def _reject(document: Document, faults: Iterator[Fault]) -> None:
    for keys, why in faults:
        raise Unreadable(document.place(*keys), f"{_REJECTED}: {why}")


@per_tree
def _require_own_valid(tree: Tree, document: YamlDocument) -> None:
    lines = [(line, f"'{key}' is written twice") for key, line in document.reader.repeated]
    lines += [(line, "it uses YAML's merge key, '<<'") for line in document.reader.merges]
    if lines:
        line, why = min(lines)
        raise Unreadable(Place(document.path, line), f"{_REJECTED}: {why}")
    _reject(document, _faults(document))


def _faults(workflow: Document) -> Iterator[Fault]:
    """Only the first is asked for, so each check may rely on those before it."""
    yield from misfits(workflow.data, grammar.WORKFLOW, ())
    yield from _event_faults(workflow)
    for name, job in as_dict(workflow.get("jobs")).items():
        keys = ("jobs", name)
        if not _ID.fullmatch(name):
            yield keys, f"'{name}' cannot be the id of a job"
        yield from misfits(job, grammar.CALLING_JOB if "uses" in job else grammar.RUNNER_JOB, keys)
        yield from _uses_faults(job, keys)
        for axis, values in as_dict(workflow.get(*keys, "strategy", "matrix")).items():
            if values == [] and axis not in ("include", "exclude"):
                yield (*keys, "strategy", "matrix", axis), f"the matrix has no value for '{axis}'"
        yield from _step_faults(job.get("steps"), (*keys, "steps"), set())


def _event_faults(workflow: Document) -> Iterator[Fault]:
    declared = events(workflow)
    for event in ("push", "pull_request", "pull_request_target"):
        for key in ("branches", "tags", "paths"):
            if {key, f"{key}-ignore"} <= as_dict(declared.get(event)).keys():
                yield ("on", event, f"{key}-ignore"), f"'{event}' has '{key}' and '{key}-ignore'"
    for index, entry in enumerate(as_list(declared.get("schedule"))):
        if len(str(as_dict(entry).get("cron")).split()) != 5:
            yield ("on", "schedule", index), "a schedule needs a 'cron' with five fields"
    for name, spec in as_dict(workflow.get("on", "workflow_call", "inputs")).items():
        if "type" not in as_dict(spec):
            yield ("on", "workflow_call", "inputs", name), f"the input '{name}' has no 'type'"


def _step_faults(steps: Any, keys: Keys, ids: set[str]) -> Iterator[Fault]:
    for index, step in enumerate(as_list(steps)):
        here = (*keys, index)
        # A step with a key that is not known may be of a new kind, as `wait` once was.
        if not isinstance(step, dict) or (
            not step.keys() & {"run", "uses"} and step.keys() <= set(grammar.OTHER_STEP.keys or ())
        ):
            yield here, "a step has neither 'run' nor 'uses'"
        plain = grammar.ACTION_STEP if "uses" in step else grammar.OTHER_STEP
        yield from misfits(step, grammar.RUN_STEP if "run" in step else plain, here)
        yield from _uses_faults(step, here)
        if "id" in step:
            if not _ID.fullmatch(name := str(step["id"])):
                yield (*here, "id"), f"'{name}' cannot be the id of a step"
            if name.lower() in ids:
                yield (*here, "id"), f"two steps have the id '{name}'"
            ids.add(name.lower())
        if "parallel" in step:
            yield from _step_faults(step["parallel"], (*here, "parallel"), ids)


def _uses_faults(holder: dict[str, Any], keys: Keys) -> Iterator[Fault]:
    if "uses" in holder and not _USES.fullmatch(str(holder["uses"]).strip()):
        yield (*keys, "uses"), "'uses' must be a path from './', or OWNER/REPOSITORY@REF"
