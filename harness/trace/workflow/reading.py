"""Read a workflow, and refuse one that GitHub would refuse to start."""

from collections.abc import Iterator

from harness.errors import Place, Unreadable
from harness.git.tree import Tree
from harness.records.documents import Document, YamlDocument, as_dict, as_list, read_yaml

_NOT_WITH_USES = ("steps", "runs-on", "continue-on-error", "timeout-minutes", "env", "defaults")


def read_workflow(tree: Tree, path: str) -> Document | None:
    document = read_yaml(tree, path)
    if document and (fault := next(_faults(document), None)):
        raise Unreadable(fault[0], f"GitHub rejects this workflow: {fault[1]}")
    return document


def _faults(document: YamlDocument) -> Iterator[tuple[Place, str]]:
    for key, line in document.reader.repeated:
        yield Place(document.path, line), f"'{key}' is written twice"
    for name, fields in as_dict(document.get("jobs")).items():
        job = as_dict(fields)
        for key in _NOT_WITH_USES:
            if "uses" in job and key in job:
                yield document.place("jobs", name, key), f"a job with 'uses' cannot have '{key}'"
        for index, step in enumerate(as_list(job.get("steps"))):
            if {"run", "uses"} <= as_dict(step).keys():
                yield (
                    document.place("jobs", name, "steps", index),
                    "a step has both 'run' and 'uses'",
                )
