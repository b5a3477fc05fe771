"""Task runners that keep their commands in tables, which their spec describes."""

import re
import shlex
from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import groupby
from typing import Any

from harness.errors import suggest
from harness.formats.documents import as_dict, as_list, as_strings
from harness.tools.base import COMPUTED
from harness.tools.launcher import Table, Texts
from harness.trace.context import Context
from harness.trace.launchers.task_tables import Task, find_tasks
from harness.trace.runners.common import (
    Budget,
    Entry,
    absolute,
    assignments,
    find_up,
    shell_options,
    split_words,
    text_values,
    until_failure,
    with_args,
)

_KEYS = {"cwd", "dir", "env", "alias", "description", "shell"}


class Tasks:
    def __init__(self, context: Context, table: Table, sets_env: Texts) -> None:
        self._table, self._sets_env = table, sets_env
        self._budget = Budget()
        self._named = find_tasks(context.tree, context.cwd, table)
        self._done: dict[tuple[str, ...], int] = {}  # dependencies, which run only once

    def call(self, context: Context, words: list[str], *, bare: bool) -> int | None:
        """A `bare` name that is no task may be one of the runner's own subcommands."""
        if (
            bare
            and self._table.own_commands
            and COMPUTED not in words[0]
            and not self._find(words[0])
        ):
            return None
        calls = groupby(words, lambda word: word == self._table.separator != "")
        return until_failure(
            self._run(context, list(each)) for between, each in calls if not between
        )

    def _find(self, name: str) -> list[str]:
        if self._table.wildcards and name not in self._named:
            return [each for each in self._named if fnmatchcase(each, name)]
        return [name] * (name in self._named)

    def _run(self, context: Context, words: list[str]) -> int:
        name, *args = words
        if COMPUTED in name:
            text = " ".join({tasks[0].entry.document.text for tasks in self._named.values()})
            return context.opaque("The task is computed at run time.", text)
        if COMPUTED in context.cwd:
            return context.opaque("The task runs in a folder that is not part of the repository.")
        if found := self._find(name):
            return until_failure(self._with_hooks(context, each, args) for each in found)
        if self._table.runs_other_names:
            file = find_up(context, self._table.file) if self._table.one_script else None
            root = context.cd(absolute(file) + "/..") if file else context
            return root.shell(with_args(name, args), context.place, lines=False)
        if self._table.scripts:
            return context.opaque(f"The task '{name}' is not in the files that are read here.")
        return context.broken(f"There is no task '{name}'.{suggest(name, self._named)}")

    def _with_hooks(self, context: Context, name: str, args: list[str]) -> int:
        path = self._named[name][0].entry.document.path
        if (inner := self._budget.enter(context, ("task", path, name))) is None:
            return 0
        around = [prefix + name for prefix in self._table.around]
        names = (each for each in (*around[:1], name, *around[1:]) if each in self._named)
        return until_failure(self._task(inner, each, args * (each == name)) for each in names)

    def _task(self, context: Context, name: str, args: list[str]) -> int:
        task, *others = self._named[name]
        table, entry, body = self._table, task.entry, task.entry.get()
        context = context.but(cwd=task.folder)
        here = context.via(entry.place())
        if any(other.entry.get() != body for other in others):
            bodies = str([each.entry.get() for each in self._named[name]])
            return here.opaque("Which of the tasks with this name runs is not followed.", bodies)
        if not isinstance(body, dict):
            return self._lines(context, task, entry, args)
        # Any other key might change what a failure does.
        if body.keys() - {*_KEYS, *table.command, *table.depends, *table.harmless}:
            calls_more = task.script or not body.keys().isdisjoint(table.depends)
            return here.opaque(
                "The task has keys that are not known.", None if calls_more else str(body)
            )
        needs = (need for key in table.depends for need in as_list(body.get(key)))
        if status := until_failure(self._need(here, task, need) for need in needs):
            return status
        folder = self._filled(task, str(body.get("cwd", body.get("dir", "."))))
        env = {key: self._filled(task, text) for key, text in text_values(body.get("env")).items()}
        context = context.cd(folder).with_env(env)
        if task.script:
            return context.run([absolute(task.script), *args])
        commands = (entry.at(key) for key in table.command if key in body)
        return until_failure(self._lines(context, task, each, args) for each in commands)

    def _need(self, context: Context, task: Task, need: Any) -> int:
        """A name with arguments, or a mapping with `task` and `args` or with `tasks`."""
        given = need if isinstance(need, dict) else {"task": need}
        args = as_strings(given.get("args"))
        for line in as_strings(given.get("task", given.get("tasks"))):
            words = (*split_words(self._filled(task, line), context.place), *args)
            if words and words not in self._done and ("*" not in line or self._find(words[0])):
                self._done[words] = self._run(context, list(words))
            if self._done.get(words):
                return self._done[words]
        return 0

    def _lines(self, context: Context, task: Task, entry: Entry, args: list[str]) -> int:
        table, items = self._table, as_list(entry.get())
        shell = str(as_dict(task.entry.get()).get("shell", ""))
        options = shell_options(shell.split()) if shell else table.interpreter
        plain = len(as_strings(items)) == len(items)
        if options is None or not (plain or table.depends):
            why = "The task is not a list of shell commands."
            return context.via(entry.place()).opaque(why, str(items))
        if plain and items and (table.one_script or table.lists_are_words):
            script = (" " if table.lists_are_words else "\n").join(as_strings(items))
            if table.lists_are_words:
                return self._line(
                    context.via(entry.place()), self._filled(task, script), args, options
                )
            # Where each line of the script is a line of the file, a command can be placed.
            start, end = entry.place(0), entry.place(len(items) - 1)
            aligned = end.line - start.line == script.count("\n")
            return context.shell(script, start, args, options="-e", lines=aligned)
        return until_failure(self._each_line(context, task, entry, args, options))

    def _each_line(
        self, context: Context, task: Task, entry: Entry, args: list[str], options: str
    ) -> Iterator[int]:
        items = as_list(entry.get())
        for index, item in enumerate(items):
            here, line = context.via(entry.place(index)), self._filled(task, str(item))
            word, _, rest = line.partition(" ")
            held_back = self._table.args_to_last and index < len(items) - 1
            if isinstance(item, dict):
                yield self._need(here, task, item)
            elif word in self._sets_env:
                context = context.with_env(assignments([rest]))
            elif line.startswith("#!"):
                if (shebang := shell_options(line.partition("\n")[0].split())) is None:
                    yield here.opaque("The task is not written in shell.", line)
                else:
                    yield here.shell(line, here.place, args, options=shebang, lines=False)
            elif entry.keys[-1:] == ("steps",) and line in self._named:
                yield self._run(here, [line])
            else:
                yield self._line(here, line, [] if held_back else args, options)

    def _filled(self, task: Task, line: str) -> str:
        """With `{name}` filled in. Of a `{{ template }}`, only the plainest forms are known."""
        values = text_values(task.top.get(*self._table.variables.split(".")))
        if not self._table.depends:
            return re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), line)
        values = {f"vars.{name}": value for name, value in values.items()}
        values["config_root"] = absolute(task.folder)
        line = re.sub(r"(?s)\{%.*%\}", COMPUTED, line)
        return re.sub(r"\{\{(.*?)\}\}", lambda match: values.get(match[1].strip(), COMPUTED), line)

    def _line(self, context: Context, line: str, args: list[str], options: str) -> int:
        table = self._table
        if table.no_args and table.no_args in line:
            line = line.replace(table.no_args, "")
        elif table.args_at and table.args_at in line:
            line = line.replace(table.args_at, shlex.join(args))
        else:
            line = with_args(line.rstrip(), args)
        if table.refers and line.startswith(table.refers):
            line = line.removeprefix(table.refers)
            if line.partition(" ")[0] in self._named:
                return self._run(context, list(split_words(line, context.place)))
        return context.shell(line, context.place, options=options, lines=False)
