"""Find the tasks that a spec's `tasks` describes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.formats.documents import TomlDocument, as_dict, as_strings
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
        included: list[str] = []
        for file in table.file:
            name, _, prefix = file.partition("#")
            document = read_data(tree, join(folder, name) or "")
            top = document and Entry(document, tuple(filter(None, prefix.split("."))))
            if top and top.get() is not None:
                found = _in_file(top, folder, table) | found
                included += as_strings(top.get(*table.includes.split(".")))
        for path in filter(None, (join(folder, name) for name in included or table.scripts)):
            if document := read_data(tree, path) if path in tree else None:
                found = _in_file(Entry(document), folder, table._replace(table=())) | found
            found = dict(_in_scripts(tree, folder, path)) | found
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


def _in_scripts(tree: Tree, folder: str, holder: str) -> Iterator[tuple[str, list[Task]]]:
    """`lint/go.sh` is the task `lint:go`. Its comments, such as `#MISE dir="go"`, hold TOML."""
    for path in tree.under(holder):
        lines = (re.match(r"(?:#|//) ?\[?MISE\]? (.*)", x) for x in tree.text(path).split("\n"))
        settings = Entry(TomlDocument(path, "\n".join(each[1] if each else "" for each in lines)))
        name = (relative(path, holder) or "").replace("/", ":").removesuffix(":_default")
        yield re.sub(r"\.\w+$", "", name), [Task(settings, folder, settings, path)]
