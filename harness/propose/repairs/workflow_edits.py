"""Edits that make a workflow run a check on pull requests. The audit decides which one works."""

import re
from collections.abc import Iterator, Sequence

from harness.propose.changes import exact_text
from harness.records.harness_md import split_lines
from harness.repo.tree import Tree
from harness.repo.write import line_end
from harness.tools.catalogue import PYTHON, Tool

_WORKFLOW = re.compile(r"\.github/workflows/[^/]+\.ya?ml")
_EVENTS = re.compile(r"([\"']?on[\"']?:)\s*([^#\r\n]*?)(\s*(?:#.*)?)", re.S)
# Such a workflow must not start running a stranger's code, or run more often than it does.
_POWERFUL = re.compile(
    r"secrets[.:](?!GITHUB_TOKEN)|: *write|environment:|self-hosted"
    r"|deploy|publish|release|(?:git|docker) push|push: *true",
    re.I,
)
_LAUNCHERS = {
    r"\buv (?:sync|run)\b": "uv run ",
    r"\bpoetry (?:install|run)\b": "poetry run ",
    r"\b(?:npm (?:ci|install)|pnpm i|yarn)": "npx ",
    r"\bpip3? install (?:-r|-e|['\"]?\.)": "",
}
_MANIFEST = re.compile(r"pyproject\.toml|package\.json|requirements[\w.-]*\.txt|setup\.cfg")


def is_workflow(path: str) -> bool:
    return bool(_WORKFLOW.fullmatch(path))


def on_pull_requests(text: str, line: int, paths: Sequence[str]) -> Iterator[str]:
    """With the event added, or else with the filter at `line` widened or removed."""
    if _POWERFUL.search(text):
        return
    lines, end = split_lines(text), line_end(text)
    for at, each in enumerate(lines):
        if not (events := _EVENTS.fullmatch(each)):
            continue
        if re.fullmatch(r"\w+", events[2]):
            lines[at] = f"{events[1]} [{events[2]}]{events[3]}"
        child = next((c for c in lines[at + 1 :] if c.strip() and c.strip()[0] != "#"), "")
        if events[2] or child.lstrip().startswith("- "):
            yield _with_items(lines, at, ["pull_request"], end)
        elif not re.search(r"^\s+pull_request:", text, re.M):
            added = f"{_margin(child)}pull_request:{end}"
            yield "".join([*lines[: at + 1], added, *lines[at + 1 :]])
    at = line - 1
    if key := re.match(r"\s+(paths|branches)(-ignore)?:", "".join(lines[at : at + 1])):
        if key[1] == "paths" and not key[2] and paths:
            yield _with_items(lines, at, [f'"{path}"' for path in paths if path[0] != "!"], end)
        yield "".join([*lines[:at], *lines[_block_end(lines, at) :]])


def with_step(tree: Tree, tool: Tool, folder: str) -> Iterator[tuple[str, str]]:
    """Each workflow with the tool's step put back, or with a new one at the end of a job."""
    program = re.compile(rf"(?<![\w.-]){re.escape(tool.programs[0])}\b")
    texts = {path: exact_text(tree, path) for path in tree.files if is_workflow(path)}
    texts = {path: text for path, text in texts.items() if "pull_request_target" not in text}
    for path, text in texts.items():
        yield from ((path, new) for new in _uncommented(split_lines(text), program))
    manifests = (tree.read(path) or "" for path in tree.files if _MANIFEST.fullmatch(path))
    depended_on = any(map(program.search, manifests))
    command = re.sub(r" \.$", lambda _: f" {folder or '.'}", tool.command)
    for path, text in texts.items():
        lines, end = split_lines(text), line_end(text)
        for at in (n for n, line in enumerate(lines) if re.fullmatch(r"\s+steps:\s*", line)):
            stop = _block_end(lines, at)
            job = "".join(line for line in lines[at + 1 : stop] if line.lstrip()[:1] != "#")
            launcher = _launcher(job, program, depended_on=depended_on)
            if launcher is None and tool.endings and set(tool.endings) <= set(PYTHON):
                launcher = "pipx run "  # GitHub's runners have it
            if launcher is not None and "actions/checkout" in job and not _POWERFUL.search(job):
                head = "".join(lines[:stop]).rstrip("\r\n") + end
                step = f"{_margin(job.lstrip(end))}- run: {launcher}{command}{end}"
                yield path, head + step + "".join(lines[stop:])


def _launcher(job: str, program: re.Pattern[str], *, depended_on: bool) -> str | None:
    """How this job can start the program. None when it does not install it."""
    found = next((start for sign, start in _LAUNCHERS.items() if re.search(sign, job)), None)
    if depended_on and found is not None:
        return found
    return "" if program.search(job) else None


def _uncommented(lines: list[str], program: re.Pattern[str]) -> Iterator[str]:
    for at, line in enumerate(lines):
        if mark := re.match(r"(\s*)(# ?)\s*- (?:name|run|uses):", line):
            stop, inner = at + 1, " " * (line.index("- ") - mark.end(2) + 2)
            while lines[stop:] and lines[stop].startswith(mark[1] + mark[2] + inner):
                stop += 1
            if program.search("".join(lines[at:stop])):
                step = (each.replace(mark[2], "", 1) for each in lines[at:stop])
                yield "".join([*lines[:at], *step, *lines[stop:]])


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" "))]


def _block_end(lines: Sequence[str], at: int) -> int:
    """The line after the last one that belongs to the key at `at`."""
    margin, stop = _margin(lines[at]), at + 1
    for index in range(at + 1, len(lines)):
        if lines[index].strip()[:1] in ("", "#"):
            continue
        if not lines[index].startswith((f"{margin} ", f"{margin}- ")):
            break
        stop = index + 1
    return stop


def _with_items(lines: Sequence[str], at: int, items: Sequence[str], end: str) -> str:
    if flow := re.match(r"([^#]*\[.*?)\s*(\][^\]]*)\Z", lines[at], re.S):
        return "".join([*lines[:at], ", ".join([flow[1], *items]) + flow[2], *lines[at + 1 :]])
    stop = _block_end(lines, at)
    added = (f"{_margin(lines[stop - 1])}- {item}{end}" for item in items)
    return "".join([*lines[:stop], *added, *lines[stop:]])
