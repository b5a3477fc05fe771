"""Find the tasks that a spec's `tasks` describes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.formats.documents import Document, TomlDocument, as_dict, as_strings
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.tools.launcher import Table
from harness.tools.paths import relative
from harness.trace.runners.common import Entry, read_data


class Task(NamedTuple):
    entry: Entry  # for a script, the settings in its comments
    folder: str  # that it runs in, unless it names another
    top: Entry  # the runner's table in its file
    script: str = ""


@per_tree
def find_tasks(tree: Tree, cwd: str, table: Table) -> dict[str, list[Task]]:
    """Those of the nearest folder that has any. A name may be defined in several tables."""
    found: dict[str, list[Task]] = {}
    for folder in ancestors(cwd):
        for file in table.file:
            name, _, prefix = file.partition("#")
            document = read_data(tree, join(folder, name) or "")
            top = document and Entry(document, tuple(filter(None, prefix.split("."))))
            if top and top.get() is not None:
                found = _in_file(top, folder, table) | found
        found = dict(_in_scripts(tree, folder, table)) | found
        if found:
            break
    aliases = {
        alias: tasks
        for tasks in found.values()
        for alias in as_strings(tasks[0].entry.get("alias"))
    }
    return aliases | found


def _in_file(top: Entry, folder: str, table: Table) -> dict[str, list[Task]]:
    found: dict[str, list[Task]] = {}
    for dotted in table.table or ("",):
        tables = [top]
        for key in filter(None, dotted.split(".")):
            tables = [t.at(each) for t in tables for each in as_dict(t.get()) if key in ("*", each)]
        for each in tables:
            for name in as_dict(each.get()):
                found.setdefault(name, []).append(Task(each.at(name), folder, top))
    return found


def _in_scripts(tree: Tree, folder: str, table: Table) -> Iterator[tuple[str, list[Task]]]:
    """`lint/go.sh` is the task `lint:go`. Its comments, such as `#MISE dir="go"`, hold TOML."""
    for holder in filter(None, (join(folder, name) for name in table.scripts)):
        for path in tree.under(holder):
            lines = (
                re.match(r"(?:#|//) ?\[?MISE\]? (.*)", each) for each in tree.text(path).split("\n")
            )
            document: Document = TomlDocument(path, "\n".join(m[1] if m else "" for m in lines))
            name = (relative(path, holder) or "").replace("/", ":").removesuffix(":_default")
            task = Task(Entry(document), folder, Entry(document), path)
            yield re.sub(r"\.\w+$", "", name), [task]
