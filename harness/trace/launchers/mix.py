"""mix: `mix do`, and the aliases in mix.exs."""

import re
from itertools import groupby

from harness.tools.paths import line_at
from harness.trace.context import Context
from harness.trace.runners.common import find_up, split_words, until_failure

_STRING = r'"(?:\\.|[^"\\])*"'
_LIST = rf'\[(?:{_STRING}|[^]"])*\]'
_ALIASES = rf'\baliases(?:\(\))?(?::|,? do:?)\s*\[((?:{_STRING}|{_LIST}|[^]["])*)\]'


def launch(context: Context, argv: list[str]) -> int | None:
    if argv[1:2] == ["do"]:
        words = [part for word in argv[2:] for part in re.split(r"(?<=.)(,)$", word) if part]
        tasks = groupby(words, lambda word: word in ("+", ","))
        return until_failure(context.run(["mix", *task]) for between, task in tasks if not between)
    if argv[1:2] == ["cmd"]:
        return context.shell(" ".join(argv[2:]), context.place, lines=False)
    path = find_up(context, ["mix.exs"])
    if not path or not argv[1:]:
        return None
    text = re.sub(rf"({_STRING})|#.*", lambda found: found[1] or "", context.tree.text(path))
    table = re.search(_ALIASES, text)
    entry = rf'(?<![\w."])"?{re.escape(argv[1])}"?:\s*({_STRING}|{_LIST}|&)'
    # Inside its own alias, a name is the task itself.
    inner = context.enter(("mix", path, argv[1]))
    if not inner or not table or not (alias := re.search(entry, table[1])):
        return None
    inner = inner.via(line_at(path, text, table.start(1) + alias.start()))
    if re.search(r"&|\bfn\b", re.sub(_STRING, "", alias[1])) or "#{" in alias[1]:
        named = " ".join([alias[1], *_started_in(text)])
        return inner.opaque(f"The alias '{argv[1]}' runs Elixir code.", named)
    calls = [split_words(line[1:-1], inner.place) for line in re.findall(_STRING, alias[1])]
    extras = [()] * (len(calls) - 1) + [tuple(argv[2:])]
    return until_failure(
        inner.run(["mix", *call, *extra]) for call, extra in zip(calls, extras, strict=False)
    )


def _started_in(text: str) -> list[str]:
    """The commands that any function of the file starts, as far as their strings tell."""
    calls = re.findall(r"\b(Mix\.Task\.(?:re)?run|cmd)\((.*)", text)
    return [
        " ".join(["mix"] * (caller != "cmd") + re.findall(r'"([^"]*)"', arguments))
        for caller, arguments in calls
    ]
