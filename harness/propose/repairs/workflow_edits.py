"""Edits that make a workflow run a check on pull requests. The audit decides which one works."""

import contextlib
import re
from collections.abc import Iterator, Sequence

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, as_dict, as_list, as_strings
from harness.formats.edit.commands import values_at
from harness.formats.edit.values import add_item, parsed
from harness.formats.remedy import Remedy, RemoveKey, SetKey
from harness.propose.changes import exact_text
from harness.propose.repairs.privileges import has_privileged_step, is_privileged
from harness.repo.tree import Tree
from harness.tools.spec import Spec
from harness.trace.ci import is_workflow
from harness.trace.workflow.triggers import events

_LAUNCHERS = {
    r"\buv (?:sync|run)\b": "uv run ",
    r"\bpoetry (?:install|run)\b": "poetry run ",
    r"\b(?:npm (?:ci|install)|pnpm i|yarn)": "npx ",
    r"\bpip3? install (?:-r|-e|['\"]?\.)": "",
}
_MANIFEST = re.compile(r"pyproject\.toml|package\.json|requirements[\w.-]*\.txt|setup\.cfg")
_FILTERS = ("paths", "paths-ignore", "branches", "branches-ignore")


def on_pull_requests(tree: Tree, place: Place, paths: Sequence[str]) -> Iterator[Remedy]:
    """Add the event, or else widen or remove the filter at `place`."""
    path = place.file
    if is_privileged(tree, path):
        return
    workflow = parsed(path, exact_text(tree, path))
    declared = events(workflow)
    if "pull_request" not in declared and isinstance(workflow.get("on"), dict):
        yield SetKey(path, ("on", "pull_request"), None)
    elif "pull_request" not in declared:
        yield SetKey(path, ("on",), (*declared, "pull_request"))
    # pull_request_target has a token that can write, so it never runs more often than it does.
    for event in ("pull_request", "push"):
        for key in (settings := as_dict(declared.get(event))):
            keys = ("on", event, key)
            if key not in _FILTERS or workflow.place(*keys) != place:
                continue
            if key == "paths":
                old = as_strings(settings[key])
                added = (glob for glob in paths if glob[0] != "!" and glob not in old)
                yield SetKey(path, keys, (*old, *added))
            yield RemoveKey(path, keys) if len(settings) > 1 else SetKey(path, keys[:-1], None)


def with_pipefail(tree: Tree, place: Place) -> Iterator[Remedy]:
    """Naming the shell is what makes GitHub turn pipefail on."""
    text = exact_text(tree, place.file)
    for (*step, key), script, _ in values_at(text, place):
        if key == "run" and "|" in str(script) and not parsed(place.file, text).get(*step, "shell"):
            yield SetKey(place.file, (*step, "shell"), "bash")


def with_step(tree: Tree, tool: Spec, folder: str) -> Iterator[dict[str, str]]:
    """Each workflow with the tool's step put back, or with a new one at the end of a job."""
    program = re.compile(rf"(?<![\w.-]){re.escape(tool.programs[0])}\b")
    workflows = list(_workflows(tree))
    for text, workflow in workflows:
        yield from ({workflow.path: new} for new in _uncommented(text, program))
    if not tool.path and not tool.model and any(tool.calls(tool.programs[0])[:1]):
        return  # that a job has `cargo` or `mix` does not show that it has `cargo deny` or Credo
    manifests = (tree.read(path) or "" for path in tree.files if _MANIFEST.fullmatch(path))
    depended_on = any(map(program.search, manifests))
    command = re.sub(r" \.$", lambda _: f" {folder or '.'}", tool.command)
    for text, workflow in workflows:
        for name in as_dict(workflow.get("jobs")):
            steps = list(map(as_dict, as_list(workflow.get("jobs", name, "steps"))))
            job = "\n".join(f"{step.get('uses', '')} {step.get('run', '')}" for step in steps)
            launcher = _launcher(job, program, depended_on=depended_on)
            if launcher is None and tool.endings and set(tool.endings) <= {".py", ".pyi"}:
                launcher = "pipx run "  # GitHub's runners have it
            if launcher is None or "actions/checkout" not in job:
                continue
            # The job runs on pull requests already, or the audit refuses the edit.
            if not has_privileged_step(tree, steps, True):
                step = {"run": launcher + command}
                yield {workflow.path: add_item(workflow.path, text, ("jobs", name, "steps"), step)}


def _workflows(tree: Tree) -> Iterator[tuple[str, Document]]:
    for path in filter(is_workflow, tree.files):
        with contextlib.suppress(Unreadable):
            workflow = parsed(path, text := exact_text(tree, path))
            if "pull_request_target" not in events(workflow):
                yield text, workflow


def _launcher(job: str, program: re.Pattern[str], *, depended_on: bool) -> str | None:
    """How this job can start the program. None when it does not install it."""
    found = next((start for sign, start in _LAUNCHERS.items() if re.search(sign, job)), None)
    if depended_on and found is not None:
        return found
    return "" if program.search(job) else None


def _uncommented(text: str, program: re.Pattern[str]) -> Iterator[str]:
    for step in re.finditer(r"(?m)^( *)(# ?)( *)- (?:name|run|uses):.*(?:\n\1\2\3  .*)*", text):
        if program.search(step[0]):
            restored = re.sub(rf"(?m)^{step[1]}{step[2]}", step[1], step[0])
            yield text[: step.start()] + restored + text[step.end() :]
