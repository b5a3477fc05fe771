"""How a program starts others: the `launches` and `tasks` of its spec.

launcher.schema.json says what each key means.
"""

import re
from typing import Any, NamedTuple

from harness.formats.documents import Key
from harness.formats.fields import Fields
from harness.tools.arguments import Arguments

Texts = tuple[str, ...]

_OPTIONS = ("takes_value", "folder", "shell", "exits_zero_with", "unknown_with")


class Table(NamedTuple):
    """Where a task runner's named commands are, and how it runs them."""

    file: Texts = ()
    table: Texts = ()
    scripts: Texts = ()
    includes: str = ""
    own_commands: Texts = ()
    runs_other_names: bool = False
    one_script: bool = False
    around: Texts = ()
    refers: str = ""
    variables: str = ""
    args_at: str = ""
    no_args: str = ""
    args_to_last: bool = False
    lists_are_words: bool = False
    command: Texts = ("cmd",)
    depends: Texts = ()
    harmless: Texts = ("help", "use_vars")
    wildcards: bool = False
    separator: str = ""
    interpreter: str = ""


class Form(NamedTuple):
    """One way to call the program."""

    after: Texts = ()
    takes_value: Texts = ()
    except_for: Texts = ()
    skip: int = 0
    starts_at: Texts = ()
    options_anywhere: bool = False
    folder: Texts = ()
    shell: Texts = ()
    env: Texts = ()
    exits_zero_with: Texts = ()
    unknown_with: Texts = ()
    unknown: bool = False
    tasks: Table | None = None

    @property
    def valued(self) -> set[str]:
        return {*self.takes_value, *self.folder, *self.shell, *self.env}

    def split(self, subcommand: str, words: list[str]) -> Arguments | None:
        """Its own options, with the command as operands. None for another subcommand."""
        options = []
        for expected in [*subcommand.split(), *[""] * self.skip]:
            call = Arguments(words, self.valued, stop=True)
            if expected and call.operands[:1] != [expected]:
                return None
            options += call.options
            words = call.operands[1:]
        if self.starts_at:
            at = next((i for i, word in enumerate(words) if word in self.starts_at), len(words))
            call = Arguments(words[:at], self.valued)
            call.operands = words[at + 1 :]
        else:
            call = Arguments(words, self.valued, stop=not self.options_anywhere)
            call.operands += call.rest
        call.options[:0] = options
        return call


def read_launcher(spec: Fields) -> tuple[Form, ...]:
    """The forms, in the order in which they are tried."""
    forms = []
    keys = Form._fields[:-1]
    if spec.raw("launches") is True:
        forms.append(Form())
    elif isinstance(listed := spec.raw("launches"), list):
        typed: Key = next(key for key, value in spec.document.data.items() if value is listed)
        items = (Fields(spec.document, keys, spec.faults, (typed, n)) for n in range(len(listed)))
        forms += [Form(**_values(item, Form)) for item in items]
    elif only := spec.mapping("launches", keys):
        forms.append(Form(**_values(only, Form)))
    if tasks := spec.mapping("tasks", keys + Table._fields):
        tasks.require("file", "Name the file that holds the tasks.")
        table = Table(**_values(tasks, Table))
        if not all(re.search(r"\.(jsonc?|toml|ya?ml)(#|$)", name) for name in table.file):
            tasks.fault("file", "'file' must end in .json, .toml, .yaml or .yml.")
        if len(table.around) not in (0, 2):
            tasks.fault("around", "'around' takes two prefixes, as in [pre_, post_].")
        forms.append(Form(**_values(tasks, Form), tasks=table))
    return tuple(forms)


def _values(fields: Fields, kind: type[Form | Table]) -> dict[str, Any]:
    defaults = kind._field_defaults.items()
    return {key: _value(fields, key, default) for key, default in defaults if fields.has(key)}


def _value(fields: Fields, key: str, default: Any) -> Any:
    if isinstance(default, bool):
        return fields.flag(key)
    if isinstance(default, int):
        return fields.number(key, 0, 9, whole=True)
    if isinstance(default, str):
        return fields.text(key).strip()
    # One item of these may be several words.
    items = fields.items(key, "," if key in ("after", "file", "table") else r"[,\s]+")
    for index, word in items:
        if key in _OPTIONS and not re.match(r"--?\w", word):
            fields.fault(key, f"'{key}' cannot hold '{word}'. Write an option, such as -x.", index)
    return tuple(word.strip() for _, word in items)
