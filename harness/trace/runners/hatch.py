"""hatch: environment scripts, `hatch fmt` and `hatch test`."""

import posixpath
import re
import shlex
from collections.abc import Iterator

from harness.errors import Place
from harness.formats.documents import as_list, as_strings, read_toml
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    Entry,
    absolute,
    beside,
    despite_failure,
    find_up,
    prefixed,
    text_values,
    until_failure,
    with_args,
)

_GLOBAL = {"-e", "--env", "-p", "--project", "--config", "--data-dir", "--cache-dir"}
_TEST = {"-py", "--python", "-i", "--include", "-x", "--exclude", "--retries", "--retry-delay"}
_TEST_FLAGS = {"-a", "--all", "-c", "--cover", "--cover-quiet", "-p", "--parallel", "-r"}
_TEST_FLAGS |= {"--randomize"}
_FIELD = lazy(r"\{\{|\}\}|\{([\w-]+)(?::((?:[^{}]|\{[^{}]*\})*))?\}")
# The scripts of hatch's own environments.
_BUILT_IN = {
    "hatch-static-analysis": {
        "lint-check": "ruff check {args:.}",
        "lint-fix": "ruff check --fix {args:.}",
        "format-check": "ruff format --check --diff {args:.}",
        "format-fix": "ruff format {args:.}",
    },
    "hatch-test": {"run": "pytest {args}", "run-cov": "pytest {args}"},
}


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _GLOBAL, stop=True)
    command, *words = arguments.operands or [""]
    name = arguments.value("-e", "--env") or context.env.get("HATCH_ENV", "default")
    if command == "env" and words[:1] == ["run"]:
        inner = Arguments(words[1:], _TEST | {"-e", "--env", "-f", "--filter"}, stop=True)
        names = inner.values("-e", "--env") or [name]
        return despite_failure(_Environment(context, n).run(inner.operands) for n in names)
    if command == "run":
        while words and words[0][:1] in ("+", "-"):
            del words[0]
        if words and ":" in words[0]:
            prefix, _, words[0] = words[0].partition(":")
            name = prefix or "default"
        return _Environment(context, name).run(words)
    if command == "fmt":
        return _format(context, Arguments(words))
    return _test(context, words) if command == "test" else 0


def _format(context: Context, arguments: Arguments) -> int:
    kinds = ["lint"] * (not arguments.has("-f", "--formatter"))
    kinds += ["format"] * (not arguments.has("-l", "--linter"))
    mode = "check" if arguments.has("--check") else "fix"
    environment = _Environment(context, "hatch-static-analysis")
    args = arguments.operands + arguments.rest
    return until_failure(environment.run([f"{kind}-{mode}", *args]) for kind in kinds)


def _test(context: Context, words: list[str]) -> int:
    args, rest = [], iter(words)
    for word in rest:
        if word in _TEST:
            next(rest, None)
        elif word != "--" and word.partition("=")[0] not in _TEST | _TEST_FLAGS:
            args.append(word)
    script = "run-cov" if {"-c", "--cover", "--cover-quiet"} & set(words) else "run"
    return _Environment(context, "hatch-test").run([script, *args])


class _Environment:
    def __init__(self, context: Context, name: str) -> None:
        path = find_up(context, ["pyproject.toml", "hatch.toml"])
        self._context = (beside(context, path) if path else context).but(handed=None)
        self._name = name
        self._budget = Budget()
        self._roots: list[Entry] = []
        for file, keys in (("hatch.toml", ()), ("pyproject.toml", ("tool", "hatch"))):
            if document := read_toml(context.tree, posixpath.join(self._context.cwd, file)):
                self._roots.append(Entry(document, keys))
        self._tables = list(self._inherited(name))

    def _table(self, name: str) -> Entry | None:
        tables = (root.at("envs", name) for root in self._roots)
        return next((table for table in tables if isinstance(table.get(), dict)), None)

    def _inherited(self, name: str) -> Iterator[Entry]:
        """The environment's table, then those of its templates. `test.py3.12` is one of `test`."""
        seen = set()
        name = name if self._table(name) else name.partition(".")[0]
        while name not in seen and (table := self._table(name)):
            seen.add(name)
            yield table
            alone = table.get("detached") or name in _BUILT_IN
            name = str(table.get("template", default=name if alone else "default"))

    def run(self, words: list[str]) -> int:
        context, name = self._context, self._name
        if COMPUTED in name + "".join(words[:1]) and not (self._tables and words[0] != COMPUTED):
            text = "\n".join(root.document.text for root in self._roots)
            return context.opaque("The hatch script is computed at run time.", f"{text} {words}")
        if not self._tables and name != "default" and name not in _BUILT_IN:
            return context.broken(f"There is no hatch environment '{name}'.")
        for table in reversed(self._tables):
            values = text_values(table.get("env-vars"))
            context = context.with_env({key: self._fill(v, "") for key, v in values.items()})
        if not words or not self._script(words[0]):
            return context.run(words)
        return self._command(context, with_args(words[0], words[1:]), context.place)

    def _script(self, name: str) -> list[tuple[Place, str]]:
        shared = [root for root in self._roots if root.get("scripts")]
        for table in self._tables + shared:
            for group in ("scripts", "extra-scripts"):
                if (value := table.get(group, name)) is not None:
                    places = [table.place(group, name, n) for n in range(len(as_list(value)))]
                    return list(zip(places, as_strings(value), strict=False))
        built_in = _BUILT_IN.get(self._name, {}).get(name)
        return [(self._context.place, built_in)] if built_in else []

    def _command(self, context: Context, text: str, place: Place) -> int:
        """A command whose first word is a script's name stands for that script."""
        self._budget.spend(place, text, len(context.active) // 2)
        if text.startswith("- "):
            status = self._command(context, text[2:].strip(), place)
            why = "hatch ignores the exit status of a command that starts with '- '."
            return prefixed(context, status, place, why, "- ")
        name, _, args = text.partition(" ")
        inner = context.via(place).enter(("hatch", self._name, name))
        if inner is None or not (commands := self._script(name)):
            return context.shell(text, place, lines=False)
        nested = place != self._context.place
        return until_failure(
            self._command(inner, self._with(command, args, nested), at) for at, command in commands
        )

    def _with(self, command: str, args: str, nested: bool) -> str:
        """A script that another one calls gets its arguments even with no `{args}`."""
        extra = f" {args}" if nested and args and "{args" not in command else ""
        return self._fill(command, args) + extra

    def _fill(self, text: str, args: str) -> str:
        def field(match: re.Match[str]) -> str:
            name, rest = match[1], match[2] or ""
            if name == "args":
                return args or self._fill(rest, "")
            if name == "env":
                key, _, default = rest.partition(":")
                return self._context.env.get(key, self._fill(default, args))
            if name == "root":
                return shlex.quote(absolute(self._context.cwd))
            if not name:
                return match[0][0]  # a doubled brace
            return {"env_name": self._name, "verbosity": ""}.get(name, COMPUTED)

        return _FIELD.sub(field, text)
