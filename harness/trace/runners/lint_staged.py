"""lint-staged and nano-staged."""

import posixpath
import re
from functools import partial
from typing import NamedTuple

from harness.errors import Place
from harness.formats.documents import as_dict, as_strings
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.paths import line_at
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import (
    COMMITTING,
    despite_failure,
    never,
    read_data,
    split_words,
    until_failure,
)
from harness.trace.runners.staged import GlobFilter

_VALUED = {"-c", "--config", "--cwd", "--diff", "--diff-filter", "-p", "--concurrent"}
_CONFIG = r"\.lintstagedrc(\.\w+)?|\.?lint-staged\.config\.\w+|\.?nano-staged\.\w+|\.nanostagedrc"
_STRING = r"""'[^'\n]*'|"[^"\n]*\""""
_ENTRY = lazy(rf"({_STRING})\s*:\s*({_STRING}|\[(?:\s*(?:{_STRING})\s*,?)*\s*\])?")


class Task(NamedTuple):
    files: GlobFilter
    commands: list[str] | None  # None when code computes them


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED)
    if arguments.has("--version", "-V", "--help", "-h"):
        return 0
    given = arguments.value("-c", "--config")
    paths = [join(context.cwd, given) or given] if given else _configs(context.tree, argv[0])
    if not paths or paths[0] not in context.tree:
        return context.broken(f"There is no configuration for {argv[0]}.")
    walk = partial(_run_configs, argv[0], paths, arguments.has("--fail-on-changes"))
    if COMMITTING in context.env or arguments.has("--diff", "--unstaged", "-u"):
        return walk(context)
    why = f"{argv[0]} checks only staged files, and CI stages none."
    return never(context, Note(context.place, why, "Add `--diff` with the base branch."), walk)


def _run_configs(program: str, paths: list[str], strict: bool, context: Context) -> int:
    before = context.rewrites
    status = despite_failure(
        _run_task(context, task) for path in paths for task in _tasks(context.tree, path, program)
    )
    return int(bool(status) or (strict and context.rewrites != before))


def _run_task(context: Context, task: Task) -> int:
    place = task.files.place
    inner = context.via(place).but(cwd=task.files.folder, handed=task.files)
    if task.commands is None:
        return inner.opaque("Code computes this task's commands.", context.tree.read(place.file))
    return until_failure(inner.run(split_words(c, place)) for c in task.commands)


@per_tree
def _configs(tree: Tree, program: str) -> list[str]:
    found = []
    for path in tree.files:
        name = posixpath.basename(path)
        if name == "package.json":
            if re.search(rf'"{program}"\s*:\s*\{{', tree.read(path) or ""):
                found.append(path)
        elif "staged" in name and re.fullmatch(_CONFIG, name):
            found.append(path)
    return found


@per_tree
def _tasks(tree: Tree, path: str, program: str) -> list[Task]:
    def task(place: Place, pattern: str, commands: list[str] | None) -> Task:
        return Task(GlobFilter(place, (pattern,), folder=posixpath.dirname(path)), commands)

    if path.endswith(("js", "ts")):
        text = re.sub(r"(?m)^\s*//.*", lambda m: "\n" * m[0].count("\n"), tree.read(path) or "")
        found = []
        for entry in _ENTRY.finditer(text):
            commands = [word[1:-1] for word in re.findall(_STRING, entry[2])] if entry[2] else None
            found.append(task(line_at(path, text, entry.start()), entry[1][1:-1], commands))
        return found or [task(Place(path), "*", None)]
    document = read_data(tree, path)
    keys = (program,) if posixpath.basename(path) == "package.json" else ()
    if document is None:
        return []
    return [
        task(document.place(*keys, pattern), str(pattern), as_strings(commands))
        for pattern, commands in as_dict(document.get(*keys)).items()
    ]
