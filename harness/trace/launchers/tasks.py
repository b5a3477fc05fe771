"""Task runners that keep their commands in one table, which their spec describes."""

import re
import shlex

from harness.errors import suggest
from harness.formats.documents import Document, Key, as_dict, as_list, as_strings
from harness.tools.base import COMPUTED
from harness.tools.launcher import Table, Texts
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    assignments,
    beside,
    find_up,
    read_data,
    split_words,
    text_values,
    until_failure,
    with_args,
)

_TASK_KEYS = {"cmd", "cwd", "help", "use_vars"}  # any other might change what a failure does


class Tasks:
    def __init__(self, context: Context, table: Table, sets_env: Texts) -> None:
        path = find_up(context, [table.file])
        self._document = (path and read_data(context.tree, path)) or Document(table.file, "", {})
        self._keys: tuple[Key, ...] = tuple(filter(None, table.table.split(".")))
        self._table, self._sets_env = table, sets_env
        self._budget = Budget()
        self._named = as_dict(self._document.get(*self._keys))

    def run(self, context: Context, words: list[str], *, bare: bool = False) -> int | None:
        """A `bare` name that is no task may be one of the runner's own subcommands."""
        name, *args = words
        if COMPUTED in name:
            return context.opaque("The task is computed at run time.", self._document.text)
        if COMPUTED in context.cwd:
            return context.opaque("The task runs in a folder that is not part of the repository.")
        root = beside(context, self._document.path) if self._document.text else context
        if name not in self._named:
            if bare and self._table.own_commands:
                return None
            if self._table.runs_other_names:
                return root.shell(with_args(name, args), context.place, lines=False)
            return context.broken(f"There is no task '{name}'.{suggest(name, self._named)}")
        if (inner := self._budget.enter(root, ("task", self._document.path, name))) is None:
            return 0
        around = [prefix + name for prefix in self._table.around]
        names = (each for each in (*around[:1], name, *around[1:]) if each in self._named)
        return until_failure(self._task(inner, each, args * (each == name)) for each in names)

    def _task(self, context: Context, name: str, args: list[str]) -> int:
        keys, body = (*self._keys, name), self._named[name]
        place = self._document.place(*keys)
        if isinstance(body, dict):
            if "cmd" not in body or body.keys() - _TASK_KEYS:
                return context.via(place).opaque("The task has keys that are not known.", str(body))
            context, body = context.cd(str(body.get("cwd", "."))), body["cmd"]
        if len(lines := list(map(self._filled, as_strings(body)))) != len(as_list(body)):
            return context.via(place).opaque("The task is not a list of commands.", str(body))
        places = [self._document.place(*keys, index) for index in range(len(lines))]
        if self._table.one_script and lines:
            # Where each line of the script is a line of the file, a command can be placed.
            aligned = places[-1].line - places[0].line == "\n".join(lines).count("\n")
            return context.shell("\n".join(lines), places[0], args, options="-e", lines=aligned)
        for line, at in zip(lines, places, strict=True):
            word, _, rest = line.partition(" ")
            if word in self._sets_env:
                context = context.with_env(assignments([rest]))
            elif status := self._line(context.via(at), line, args):
                return status
        return 0

    def _filled(self, line: str) -> str:
        values = text_values(self._document.get(*self._table.variables.split(".")))
        return re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), line)

    def _line(self, context: Context, line: str, args: list[str]) -> int:
        table = self._table
        if table.no_args and table.no_args in line:
            line = line.replace(table.no_args, "")
        elif table.args_at and table.args_at in line:
            line = line.replace(table.args_at, shlex.join(args))
        else:
            line = with_args(line, args)
        if table.refers and line.startswith(table.refers):
            line = line.removeprefix(table.refers)
            if line.partition(" ")[0] in self._named:
                return self.run(context, list(split_words(line, context.place))) or 0
        return context.shell(line, context.place, lines=False)
