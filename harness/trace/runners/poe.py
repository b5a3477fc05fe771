"""Poe the Poet."""

import posixpath
import re
import shlex
from typing import Any

from harness.errors import Place, suggest
from harness.formats.documents import as_dict, as_list, as_strings
from harness.formats.remedy import RemoveKey
from harness.repo.tree import Tree, ancestors, join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, first
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    Entry,
    absolute,
    beside,
    despite_failure,
    read_data,
    scalar,
    split_words,
    text_values,
    until_failure,
    with_args,
)

_FILES = ("pyproject.toml", "poe_tasks.toml", "poe_tasks.yaml", "poe_tasks.json")
_KINDS = ("cmd", "shell", "sequence", "parallel", "ref", "script", "expr", "switch")
_SHELLS = ("posix", "sh", "bash", "zsh")


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], {"-C", "--directory", "--root", "-e", "--executor"}, stop=True)
    if not arguments.operands or arguments.has("-d", "--dry-run", "-h", "--help", "--version"):
        return 0
    context = context.cd(arguments.value("-C", "--directory", "--root") or ".")
    paths = (posixpath.join(folder, name) for folder in ancestors(context.cwd) for name in _FILES)
    if (settings := first(_read(context.tree, path) for path in paths)) is None:
        return context.broken("There are no poe tasks for this command.")
    inner = beside(context, settings.document.path).but(handed=None)
    inner = inner.with_env({"POE_ROOT": absolute(inner.cwd), "POE_PWD": absolute(context.cwd)})
    inner = inner.with_env(text_values(settings.get("env")))
    return _Project(inner, settings).named(inner, arguments.operands)


def _read(tree: Tree, path: str) -> Entry | None:
    if (document := read_data(tree, path)) is None:
        return None
    if document.get("tool", "poe") is not None:
        return Entry(document, ("tool", "poe"))
    return None if path.endswith("pyproject.toml") else Entry(document)


class _Project:
    def __init__(self, context: Context, settings: Entry) -> None:
        self._root = context.cwd
        self._settings = as_dict(settings.get())
        self._text = settings.document.text
        self._budget = Budget()
        sources = [settings]
        for item in as_list(settings.get("include")):
            path = join(context.cwd, str(as_dict(item).get("path", item)))
            sources += filter(None, [_read(context.tree, path) if path else None])
        self._tasks = {
            name: source.at("tasks", name)
            for source in reversed(sources)
            for name in as_dict(source.get("tasks"))
        }

    def named(self, context: Context, words: list[str]) -> int:
        name, *args = words or [""]
        if name not in self._tasks:
            if COMPUTED in name or "include_script" in self._settings:
                why = "The poe task is worked out at run time."
                return context.opaque(why, self._text if COMPUTED in name else None)
            return context.broken(f"There is no poe task '{name}'.{suggest(name, self._tasks)}")
        if (inner := context.enter(("poe", self._root, name))) is None:
            return 0
        kind = str(self._settings.get("default_task_type", "cmd"))
        return self._task(inner.but(cwd=self._root), self._tasks[name], kind, args)

    def _task(self, context: Context, task: Entry, kind: str, args: list[str]) -> int:
        """`kind` counts for a task that is only a text."""
        place = task.place()
        self._budget.spend(place, depth=len(context.active) // 2)
        context = context.via(place).with_env(text_values(task.get("env")))
        if declared := task.get("args"):
            context, args = context.with_env(_arguments(declared, args)), []
        needs = [*as_strings(task.get("deps")), *text_values(task.get("uses")).values()]
        if status := until_failure(self.named(context, [*split_words(n, place)]) for n in needs):
            return status
        context = context.cd(_variables(context, str(task.get("cwd", default="."))))
        status = self._body(context, task, kind, args)
        lenient = task.get("ignore_fail")
        if lenient in (True, "return_zero") or (isinstance(lenient, list) and status in lenient):
            why = "`ignore_fail` makes the poe task pass when its commands fail."
            at, keys = task.place("ignore_fail"), (*task.keys, "ignore_fail")
            say = f'Remove it at {at}, or give a sequence "return_non_zero".'
            return context.swallow(status, at, why, RemoveKey(task.document.path, keys, say))
        return status

    def _body(self, context: Context, task: Entry, kind: str, args: list[str]) -> int:
        entry, written = task, task.get()
        if isinstance(written, dict):
            kind = next((each for each in _KINDS if each in written), "")
            entry = task.at(kind)
        elif isinstance(written, list):
            kind = "sequence"
        body, place = entry.get(), entry.place()
        if kind in ("sequence", "parallel"):
            default = self._settings.get("default_array_item_task_type", "ref")
            item = str(task.get("default_item_type", default=default))
            gather = despite_failure if task.get("ignore_fail") else until_failure
            indexes = range(len(body) if isinstance(body, list) else 0)
            return gather(self._task(context, entry.at(n), item, []) for n in indexes)
        if kind == "ref":
            return self.named(context, [*split_words(_variables(context, str(body)), place), *args])
        if kind == "cmd":
            text = " ".join(re.sub(r"(^|\s)#.*", "", str(body)).replace("\\\n", " ").split("\n"))
            # poe runs no shell, so the operators are ordinary words.
            text = re.sub(r"(?<=\s)(&&|\|\|?)(?=\s)", lambda m: shlex.quote(m[0]), text)
            return context.shell(with_args(text, args), place, lines=False)
        if kind == "shell" and task.get("interpreter", default="sh") in _SHELLS:
            opens_alone = context.tree.line(place).endswith(('"""', "'''", "|"))
            return context.shell(str(body), Place(place.file, place.line + opens_alone))
        return context.opaque(f"A poe `{kind}` task is not followed.", str(body))


def _variables(context: Context, text: str) -> str:
    return re.sub(r"\$\{?(\w+)\}?", lambda m: context.env.get(m[1], ""), text)


def _arguments(declared: Any, words: list[str]) -> dict[str, str]:
    """Named arguments reach a task as variables."""
    if isinstance(declared, dict):
        declared = [{"name": name, **as_dict(options)} for name, options in declared.items()]
    options = [item if isinstance(item, dict) else {"name": item} for item in as_list(declared)]
    flags = [as_strings(o.get("options")) or [f"--{o.get('name')}"] for o in options]
    pairs = list(zip(options, flags, strict=True))
    given = Arguments(words, {f for o, own in pairs if o.get("type") != "boolean" for f in own})
    found = {}
    for option, own in pairs:
        value = "true" if given.has(*own) else None
        value = " ".join(given.operands) if option.get("positional") else given.value(*own) or value
        default = option.get("default") or ""
        found[str(option.get("name")).replace("-", "_")] = value or scalar(default)
    return found
