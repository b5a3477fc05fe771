"""PDM's scripts. `pdm run` with any other name runs that program."""

import shlex
from collections.abc import Iterator

from harness.formats.documents import Document, as_dict, as_strings, read_toml
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    absolute,
    beside,
    despite_failure,
    find_up,
    split_words,
    text_values,
    until_failure,
    with_args,
)

_SCRIPTS = ("tool", "pdm", "scripts")
_VALUED = {"-p", "--project", "--venv", "-k", "--skip", "-c", "--config"}
_ARGS = lazy(r"\{args(?::([^}]*))?\}")
_BUILT_IN = ("install", "sync", "build", "lock", "update", "publish", "list", "export", "add")


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED, stop=True)
    explicit = arguments.operands[:1] == ["run"]
    if explicit:
        arguments = Arguments(arguments.operands[1:], _VALUED, stop=True)
    words = arguments.operands
    path = find_up(context.cd(arguments.value("-p", "--project") or "."), ["pyproject.toml"])
    document = read_toml(context.tree, path) if path else None
    if not words or (not explicit and words[0] in _BUILT_IN):
        return 0
    if document and words[0] in as_dict(document.get(*_SCRIPTS)):
        inner = beside(context, document.path).but(handed=None)
        return _Scripts(document, inner.cwd).command(inner, words)
    return context.run(words) if explicit or COMPUTED in words[0] else 0


class _Scripts:
    def __init__(self, document: Document, root: str) -> None:
        self._document = document
        self._root = root
        self._scripts = as_dict(document.get(*_SCRIPTS))
        self._budget = Budget()

    def command(self, context: Context, words: list[str]) -> int:
        name, *args = words or ["true"]
        key = ("pdm", self._document.path, name)
        if name not in self._scripts or (inner := self._budget.enter(context, key)) is None:
            return context.run([name, *args])
        return until_failure(
            self._script(inner, each, args if each == name else [])
            for each in (f"pre_{name}", name, f"post_{name}")
            if each in self._scripts
        )

    def _script(self, context: Context, name: str, args: list[str]) -> int:
        own = self._scripts[name]
        own = own if isinstance(own, dict) else {"cmd": own}
        script = as_dict(self._scripts.get("_")) | own
        place = self._document.place(*_SCRIPTS, name)
        context = context.via(place).with_env(text_values(script.get("env")))
        if "working_dir" in script:
            context = context.but(cwd=self._root).cd(str(script["working_dir"]))
        if "composite" in script:
            gather = despite_failure if script.get("keep_going") else until_failure
            return gather(self._composite(context, name, as_strings(script["composite"]), args))
        if "shell" in script:
            return context.shell(self._fill(str(script["shell"]), args), place, lines=False)
        if "cmd" not in script:
            return context.opaque("A PDM `call` script is not followed.", str(script.get("call")))
        command = script["cmd"]
        if isinstance(command, list):
            words = as_strings(command)
            command = " ".join(w if _ARGS.fullmatch(w) else shlex.quote(w) for w in words)
        return context.run(split_words(self._fill(str(command), args), place))

    def _composite(
        self, context: Context, name: str, items: list[str], args: list[str]
    ) -> Iterator[int]:
        placed = any(_ARGS.search(item) for item in items)
        for index, item in enumerate(items):
            place = self._document.place(*_SCRIPTS, name, "composite", index)
            text = self._fill(item, args if not placed or _ARGS.search(item) else [])
            yield self.command(context.via(place), list(split_words(text, place)))

    def _fill(self, text: str, args: list[str]) -> str:
        text = text.replace("{pdm}", "pdm").replace("${PDM_PROJECT_ROOT}", absolute(self._root))
        if not _ARGS.search(text):
            return with_args(text, args)
        return _ARGS.sub(lambda match: shlex.join(args) or match[1] or "", text)
