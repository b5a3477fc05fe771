"""Read a spec file, and collect every fault in it."""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from harness.errors import Unreadable
from harness.formats.documents import YamlDocument, as_dict
from harness.formats.fields import Fields, fold
from harness.tools.spec import Spec

ROLES = ("test", "lint", "format", "types", "security")
LAUNCHER_KEYS = ("launches", "tasks")
BUILT_IN_KEYS = ("model", "also", "excludes_in")
KEYS = (*(key for key in Spec._fields[2:-1] if key not in BUILT_IN_KEYS), *LAUNCHER_KEYS)
HOOK_KEYS: dict[str, Any] = {
    **dict.fromkeys(("entry", "repo", "files"), ""),
    **dict.fromkeys(("args", "types", "types_or", "stages"), ()),
    **dict.fromkeys(("pass_filenames", "always_run"), False),
}
_FLAG_LISTS = ("takes_value", "checks_nothing_with", "config_flags", "no_config_with")
_WORD_LISTS = (*_FLAG_LISTS, "programs", "aliases")
_SETTING = (
    r"(--?\w[\w.-]*|\$\w+|[\w*{][^\s=:]*)([= ].+)?",
    "Write --flag, $VARIABLE or a config key, with =VALUE if the value matters.",
)
# The form of each item of a list, and what to say of one that has another.
_FORMS = {
    "programs": (r"[\w.+-]+", "Write only the program's name, with no folder."),
    **dict.fromkeys(_FLAG_LISTS, (r"--?\w[\w.-]*", "Write only a flag, such as --config.")),
    **dict.fromkeys(("exits_zero_with", "fails_only_with", "rewrites", "unknown_with"), _SETTING),
    **dict.fromkeys(("rule_off", "excludes", "excludes_regex"), _SETTING),
}


def read_spec(document: YamlDocument, faults: list[Unreadable], *, built_in: bool = False) -> Spec:
    fields = Fields(document, KEYS + BUILT_IN_KEYS * built_in, faults)
    name = fold(document.path.rpartition("/")[2].rpartition(".")[0])
    values = _values(fields, {key: Spec._field_defaults[key] for key in Spec._fields[2:-1]})
    spec = Spec(name, "" if built_in else document.path, **values)
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        fields.fault(None, "the file's name is the tool's id: use letters a-z, digits and hyphens.")
    if not built_in:
        fields.require("programs", "List the commands that start it.")
    if any(map(fields.has, LAUNCHER_KEYS)):
        for key in sorted(values.keys() - {"programs"}):
            fields.fault(key, f"'{key}' is for tools, so it goes with no 'launches' or 'tasks'.")
        reader = import_module("harness.tools.launcher")
        return spec._replace(launcher=reader.read_launcher(fields))
    if not built_in:
        fields.require("role", f"Use: {', '.join(ROLES)}.")
        _check_patterns(fields, spec)
    words = (*spec.programs[:1], *spec.subcommands[:1], *spec.fails_only_with[:1])
    return spec._replace(name=spec.name or name, command=spec.command or " ".join(words))


def _values(fields: Fields, defaults: dict[str, Any]) -> dict[str, Any]:
    """Each key that is written, read as the type of its default."""
    return {key: _value(fields, key, kind) for key, kind in defaults.items() if fields.has(key)}


def _value(fields: Fields, key: str, default: Any) -> Any:
    if key == "role":
        return fields.choice(key, ROLES)
    if isinstance(default, bool):
        return fields.flag(key)
    if isinstance(default, int):
        return fields.number(key, 1, 255, whole=True)
    if isinstance(default, str):
        return fields.text(key).strip()
    if isinstance(default, tuple):
        return tuple(_items(fields, key))
    names = list(as_dict(fields.raw(key)))
    if not (table := fields.mapping(key, names) if names else None):
        fields.fault(key, f"'{key}' must be a mapping, with a line `name: value` for each.")
        return {}
    if key != "hooks":
        return {name: table.text(name).strip() for name in names}
    hooks = {name: table.mapping(name, HOOK_KEYS) for name in names}
    return {name: _values(hook, HOOK_KEYS) if hook else {} for name, hook in hooks.items()}


def _items(fields: Fields, key: str) -> Iterator[str]:
    form, advice = _FORMS.get(key, (".*", ""))
    commas = r"\n|,\s+(?![^{]*\})" * (key != "also_silenced_by")
    for index, text in fields.items(key, r"[,\s]+" if key in _WORD_LISTS else commas):
        if not re.fullmatch(form, text := text.strip(), re.S):
            fields.fault(key, f"'{key}' cannot hold '{text}'. {advice}", index)
        yield text


def _check_patterns(fields: Fields, spec: Spec) -> None:
    if spec.files and all(pattern.startswith(("!", "#")) for pattern in spec.files):
        fields.fault("files", "'files' only excludes, so it covers no file. Put \"**\" first.")
    for key, patterns in (
        ("suppressions", spec.suppressions),
        ("also_silenced_by", dict(enumerate(spec.also_silenced_by))),
    ):
        for at, pattern in patterns.items():
            try:
                if re.search(pattern, ""):
                    fields.fault(key, f"the pattern '{pattern}' matches any text.", at)
            except (re.error, RecursionError, OverflowError) as error:
                fields.fault(key, f"'{pattern}' is not a regular expression: {error}.", at)
