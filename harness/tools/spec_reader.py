"""Read a spec file, and collect every fault in it."""

import re
from typing import Any

from harness.errors import Unreadable
from harness.formats.documents import YamlDocument, as_dict, as_list
from harness.formats.fields import Fields, fold
from harness.tools.launcher import read_launcher
from harness.tools.plugins import read_plugins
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
_FLAG_LISTS = ("takes_value", "config_flags", "no_config_with", "folder_flags", "passes_on")
_ARGUMENT_LISTS = ("checks_nothing_with", "checks_only_with")
_WORD_LISTS = (*_FLAG_LISTS, *_ARGUMENT_LISTS, "programs", "aliases")
_PATTERN_LISTS = ("also_silenced_by", "file_off", "focus_marks")
_SETTING_LISTS = (
    *("exits_zero_with", "fails_only_with", "warnings_fail_with", "rewrites", "unknown_with"),
    *("rule_off", "includes", "excludes", "excludes_regex", "recursive_with"),
    *("files_unknown_with", "filters", "tag_filters"),
)
_SETTING = (
    r"(without )?(--?\w[\w.-]*|\$\w+|[\w*{][^\s=:]*)(=.+| [^-$].*)?",
    "Each item is one --flag, $VARIABLE or config key, with =VALUE if the value matters.",
)
# The form of each item of a list, and what to say of one that has another.
_FORMS = {
    "programs": (r"[\w.+-]+", "Write only the program's name, with no folder."),
    "configs": (r"[^*?{\[]+", "Name each file, with no pattern."),
    **dict.fromkeys(_FLAG_LISTS, (r"--?\w[\w.-]*", "Write only a flag, such as --config.")),
    **dict.fromkeys(_ARGUMENT_LISTS, (r"-?-?\w[\w:.-]*", "Write only a flag or a word.")),
    **dict.fromkeys(_SETTING_LISTS, _SETTING),
}


def read_spec(document: YamlDocument, faults: list[Unreadable], *, built_in: bool = False) -> Spec:
    """The tests validate the built-in specs, so no audit pays for that."""
    fields = Fields(document, document.data if built_in else KEYS, faults)
    name = fold(document.path.rpartition("/")[2].rpartition(".")[0])
    values = _values(fields, {key: Spec._field_defaults[key] for key in Spec._fields[2:-2]})
    if fields.has("plugins"):
        values["plugins"] = read_plugins(fields)
    spec = Spec(name, "" if built_in else document.path, **values)
    launches = any(map(fields.has, LAUNCHER_KEYS))
    if not built_in:
        _check_keys(fields, name, list(values), launches)
        _check_patterns(fields, spec)
    if launches:
        return spec._replace(launcher=read_launcher(fields))
    return spec._replace(name=spec.name or name, command=spec.command or _command(spec))


def _command(spec: Spec) -> str:
    """The shortest call that can fail, as far as the keys tell."""
    program = "".join(spec.programs[:1])
    verbs = next(iter(spec.calls(program)), [])
    flags = [each.partition("|")[0] for each in spec.fails_only_with[:1] if each.startswith("-")]
    return " ".join([program, *verbs, *spec.checks_only_with[:1], *flags])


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
        return (fields.text if key in ("name", "rule") else fields.code)(key).strip()
    if isinstance(default, tuple):
        return fields.texts(key, _separator(key))
    names = list(as_dict(fields.raw(key)))
    if not (table := fields.mapping(key, names) if names else None):
        fields.fault(key, f"'{key}' must be a mapping, with a line `name: value` for each.")
        return {}
    if key != "hooks":
        return {name: table.code(name).strip() for name in names}
    hooks = {name: table.mapping(name, HOOK_KEYS) for name in names}
    return {name: _values(hook, HOOK_KEYS) if hook else {} for name, hook in hooks.items()}


def _separator(key: str) -> str:
    if key in _PATTERN_LISTS:
        return ""  # a regular expression may hold anything
    return r"[,\s]+" if key in _WORD_LISTS else r"\n|,\s+(?![^{]*\})"


def _check_keys(fields: Fields, name: str, written: list[str], launches: bool) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        fields.fault(None, "the file's name is the tool's id: use letters a-z, digits and hyphens.")
    fields.require("programs", "List the commands that start it.")
    if not launches:
        fields.require("role", f"Use: {', '.join(ROLES)}.")
    for key in written:
        if launches and key not in ("programs", "actions"):
            fields.fault(key, f"'{key}' is for tools, so it goes with no 'launches' or 'tasks'.")


def _check_patterns(fields: Fields, spec: Spec) -> None:
    if spec.files and all(pattern.startswith(("!", "#")) for pattern in spec.files):
        fields.fault("files", "'files' only excludes, so it covers no file. Put \"**\" first.")
    for key, (form, advice) in _FORMS.items():
        for text in getattr(spec, key):
            if not re.fullmatch(form, text):
                holders = (
                    n for n, item in enumerate(as_list(fields.raw(key))) if text in str(item)
                )
                fields.fault(key, f"'{key}' cannot hold '{text}'. {advice}", next(holders, 0))
    tables: dict[str, Any] = {key: dict(enumerate(getattr(spec, key))) for key in _PATTERN_LISTS}
    for key, patterns in {"suppressions": spec.suppressions, **tables}.items():
        for at, pattern in patterns.items():
            try:
                if re.search(pattern, ""):
                    fields.fault(key, f"the pattern '{pattern}' matches any text.", at)
            except (re.error, RecursionError, OverflowError) as error:
                fields.fault(key, f"'{pattern}' is not a regular expression: {error}.", at)
