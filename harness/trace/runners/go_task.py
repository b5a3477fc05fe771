"""Task (go-task)."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from harness.errors import Unreadable, suggest
from harness.formats.documents import as_dict, as_list, as_strings, read_yaml
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_in
from harness.trace.context import Context
from harness.trace.replay import Note, blame_key
from harness.trace.runners.common import (
    Budget,
    Entry,
    absolute,
    assignments,
    despite_failure,
    find_up,
    never,
    output_of,
    platform,
    scalar,
    until_failure,
)

MAX_INCLUDES = 200
FAILED = 201
_FILES = [f"{t}askfile{d}.{e}" for d in ("", ".dist") for e in ("yml", "yaml") for t in "Tt"]
_VALUED = {
    *("-d", "--dir", "-t", "--taskfile", "-o", "--output", "-C", "--concurrency"),
    *("--output-group-begin", "--output-group-end", "-I", "--interval", "--sort", "--timeout"),
}
_IDLE = {"-l", "--list", "-a", "--list-all", "-n", "--dry", "--summary", "--version", "--status"}
_TEMPLATE = lazy(r"\{\{-?\s*(.*?)\s*-?\}\}", re.DOTALL)
_BRANCH = lazy(
    r"\{\{-?\s*if ([^{}]*?)\s*-?\}\}((?:(?!\{\{-?\s*if ).)*?)\{\{-?\s*end\s*-?\}\}", re.DOTALL
)

Variables = dict[str, str]


class Task(NamedTuple):
    entry: Entry
    key: str
    namespace: str
    folder: str
    passed: dict[str, Any]  # the include's `vars`


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED)
    if arguments.has(*_IDLE):
        return 0
    context = context.cd(arguments.value("-d", "--dir") or ".").but(handed=None)
    given = arguments.value("-t", "--taskfile")
    path = _locate(context.tree, context.cwd, given) if given else find_up(context, _FILES)
    if path is None:
        pyproject = find_up(context, ["pyproject.toml"])
        if pyproject and "taskipy" in (context.tree.read(pyproject) or ""):
            return context.run(["taskipy", *argv[1:]])
        return context.broken("There is no Taskfile for this command.")
    values = {
        "CLI_ARGS": shlex.join(arguments.rest),
        "exeExt": "",
        **assignments(arguments.operands),
    }
    values |= {"ROOT_DIR": absolute(posixpath.dirname(path)), "TASK_EXE": "task"}
    values |= {"USER_WORKING_DIR": absolute(context.cwd)}
    values |= {"OS": platform(context).replace("win32", "windows")}
    runner = _Runner(context, path, values)
    names = [word for word in arguments.operands if "=" not in word] or ["default"]
    return until_failure(runner.named(context, name, {}) for name in names) and FAILED


def _locate(tree: Tree, folder: str, name: str) -> str | None:
    return find_in(tree, folder, [name, *(f"{name}/{file}" for file in _FILES)])


@per_tree
def _tasks(tree: Tree, root: str) -> tuple[dict[str, Task], bool]:
    """Every task by each of its names, and whether all includes were found."""
    tasks: dict[str, Task] = {}
    todo: list[tuple[str, str, str, dict[str, Any]]] = [(root, "", posixpath.dirname(root), {})]
    whole = True
    for path, namespace, folder, passed in todo:
        if (document := read_yaml(tree, path)) is None:
            continue
        for key, own in as_dict(document.get("tasks")).items():
            task = Task(Entry(document, ("tasks", key)), key, namespace, folder, passed)
            for name in (key, *as_strings(as_dict(own).get("aliases"))):
                tasks.setdefault(f"{namespace}{name}", task)
        for key, own in as_dict(document.get("includes")).items():
            include, here = as_dict(own) or {"taskfile": own}, posixpath.dirname(path)
            found = _locate(tree, here, str(include.get("taskfile")))
            if len(todo) > MAX_INCLUDES:
                why = f"it includes more than {MAX_INCLUDES} Taskfiles"
                raise Unreadable(document.place("includes", key), why)
            if found is None:
                whole &= bool(include.get("optional"))
                continue
            moved = join(here, str(include["dir"])) if "dir" in include else folder
            for name in (key, *as_strings(include.get("aliases"))):
                prefix = namespace if include.get("flatten") else f"{namespace}{name}:"
                todo.append((found, prefix, moved or "", as_dict(include.get("vars"))))
    return tasks, whole


class _Runner:
    def __init__(self, context: Context, path: str, given: Variables) -> None:
        self._tasks, self._whole = _tasks(context.tree, path)
        self._root = read_yaml(context.tree, path)
        self._given = given
        self._budget = Budget()

    def named(self, context: Context, name: str, passed: Variables) -> int:
        task = self._tasks.get(name) or self._tasks.get(f"{name}:default")
        if task is None:
            if not self._whole or COMPUTED in name or any("*" in known for known in self._tasks):
                text = "".join({task.entry.document.text for task in self._tasks.values()})
                why = "The task is computed, or defined outside the repository."
                return context.opaque(why, text if self._whole else None)
            return context.broken(f"There is no task '{name}'.{suggest(name, self._tasks)}")
        place = task.entry.place()
        inner = self._budget.enter(context.via(place), ("task", place, *sorted(passed.items())))
        return self._run(inner.but(cwd=task.folder), task, passed) if inner else 0

    def _run(self, context: Context, task: Task, passed: Variables) -> int:
        document, own = task.entry.document, as_dict(task.entry.get())
        values = {**context.env, **self._given, "TASK": task.key}
        values["TASKFILE_DIR"] = absolute(posixpath.dirname(document.path))
        files = [each for each in dict.fromkeys([self._root, document]) if each]
        for table in [*(each.get("vars") for each in files), task.passed]:
            values |= self._define(context, table, values) | self._given
        values |= passed
        values |= self._define(context, own.get("vars"), values)
        if not self._applies(own):
            return 0
        if despite_failure(self._steps(context, task, task.entry.at("deps"), values, "task")):
            return FAILED
        context = context.cd(self._render(context, own.get("dir", "."), values))
        for table in [*(each.get("env") for each in files), own.get("env")]:
            context = context.with_env(self._define(context, table, values))
        commands = task.entry.at("cmd" if "cmd" in own else "cmds") if own else task.entry

        def walk(context: Context) -> int:
            return until_failure(self._steps(context, task, commands, values, "cmd"))

        test = partial(self._test, context, values)
        if not all(map(test, as_list(own.get("preconditions")))):
            return FAILED
        if own.get("status") and all(map(test, as_list(own["status"]))):
            at = task.entry.place("status")
            note = Note(at, "`status` says that the task is up to date.", f"Remove it at {at}.")
            return never(context, note, walk)
        return walk(context) if "if" not in own or test(own["if"]) else 0

    def _test(self, context: Context, values: Variables, item: Any) -> bool:
        script = self._render(context, as_dict(item).get("sh", item), values)
        return not context.but(tested=True).shell(script, context.place, lines=False)

    def _applies(self, settings: dict[str, Any]) -> bool:
        platforms = [name.partition("/")[0] for name in as_strings(settings.get("platforms"))]
        return not platforms or bool({self._given["OS"], "amd64"} & set(platforms))

    def _steps(
        self, context: Context, task: Task, steps: Entry, values: Variables, kind: str
    ) -> Iterator[int]:
        listed = steps.get()
        for index, item in enumerate(as_list(listed)):
            at = steps.at(index) if isinstance(listed, list) else steps
            step = item if isinstance(item, dict) else {kind: item}
            if not self._applies(step):
                continue
            if "if" not in step or self._test(context, values, step["if"]):
                for each in _loop(step.get("for"), values):
                    yield self._step(context, task, at, step, values | each)

    def _step(
        self, context: Context, task: Task, at: Entry, step: dict[str, Any], values: Variables
    ) -> int:
        document, inner = at.document, context.via(at.place())
        if "task" in step:
            name = self._render(context, step["task"], values)
            name = name[1:] if name.startswith(":") else task.namespace + name
            status = self.named(inner, name, self._define(context, step.get("vars"), values))
        else:
            tables = (document.data, task.entry.get(), step)
            names = [name for table in tables for name in as_strings(as_dict(table).get("set"))]
            options = " ".join(["-e", *(f"-{n}" if len(n) == 1 else f"-o {n}" for n in names)])
            script = self._render(context, step.get("cmd") or "", values)
            status = context.shell(script, document.text_place(*at.keys, "cmd"), options=options)
        for keys in ((*at.keys, "ignore_error"), (*task.entry.keys, "ignore_error")):
            if document.get(*keys) is True:
                why = "`ignore_error` makes Task go on after a failure."
                note = blame_key(document, keys, why)
                return context.swallow(status, note.place, why, note.fix)
        return status

    def _define(self, context: Context, table: Any, values: Variables) -> Variables:
        found: Variables = {}
        for name, value in as_dict(table).items():
            if isinstance(value, dict):
                script = self._render(context, value.get("sh", f"echo {COMPUTED}"), values | found)
                found[name] = output_of(context, script, context.place)[0]
            else:
                text = " ".join(map(scalar, as_list(value)))
                found[name] = self._render(context, text, values | found)
        return found

    def _render(self, context: Context, source: Any, values: Variables) -> str:
        def branch(match: re.Match[str]) -> str:
            then, *otherwise = re.split(r"\{\{-?\s*else\s*-?\}\}", match[2])
            answer = _evaluate(match[1], values)
            holds = context.choose(match[1]) if COMPUTED in answer else answer not in ("", "false")
            return then if holds else "".join(otherwise)

        text, count = scalar(source), 1
        while count:
            text, count = _BRANCH.subn(branch, self._budget.spend(context.place, text))
        text = _TEMPLATE.sub(lambda match: _evaluate(match[1], values), text)
        return self._budget.spend(context.place, text)


def _loop(loop: Any, values: Variables) -> list[Variables]:
    if loop is None:
        return [{}]
    if isinstance(loop, list):
        return [{"ITEM": item} for item in as_strings(loop)]
    items = values.get(str(as_dict(loop).get("var")), COMPUTED).split(as_dict(loop).get("split"))
    return [{str(as_dict(loop).get("as", "ITEM")): item} for item in items]


def _evaluate(expression: str, values: Variables) -> str:
    """The common forms of a Go template's expression. Any other is computed."""
    piped: list[str] = []
    for stage in expression.split("|"):
        name, *words = re.findall(r'"[^"]*"|\S+', stage) or [""]
        args = [_atom(word, values) for word in words] + piped
        if name == "default" and len(args) == 2:
            piped = [args[1] or args[0]]
        elif name in ("eq", "ne") and len(args) == 2 and COMPUTED not in "".join(args):
            piped = [scalar((args[0] == args[1]) == (name == "eq"))]
        else:
            piped = [COMPUTED if args else _atom(name, values)]
    return piped[0]


def _atom(word: str, values: Variables) -> str:
    if re.fullmatch(r"\.\w+", word):
        return values.get(word[1:], "")
    return word[1:-1] if word.startswith('"') else values.get(word, COMPUTED)
