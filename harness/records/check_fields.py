"""Read and validate the `check` of a constraint."""

import re
import warnings
from collections.abc import Callable, Iterable
from typing import Any

from harness.formats.documents import as_list
from harness.formats.fields import Fields
from harness.formats.languages import ALIASES, LANGUAGES, ast_config
from harness.records.constraints import CHECK_KINDS, FILE_MODES

CHECK_KEYS = (*CHECK_KINDS, "language", "known", "unless_changed")
IMPORT_KEYS = ("from", "forbid", "layers")
SHELL_KEYS = ("forbid", "unless", "instead")
_NAME_BREAK = r"[,\s]+"


def read_check(constraint: Fields) -> dict[str, Any]:
    fields = constraint.mapping("check", CHECK_KEYS)
    if fields is None or not fields.is_mapping:
        return {}
    kinds = [kind for kind in CHECK_KINDS if fields.has(kind)]
    if not kinds and fields.misspelt.isdisjoint(CHECK_KINDS):
        fields.fault(None, f"'check' needs a value for one of: {', '.join(CHECK_KINDS)}.")
    for extra in kinds[1:]:
        cause = f"a check has one kind, but this has '{kinds[0]}' and '{extra}'."
        fields.fault(extra, f"{cause} Write a constraint for each.")
    if kinds and "ast" not in kinds and fields.has("language"):
        fields.fault("language", "'language' goes only with 'ast'. Choose files with 'paths'.")
    if kinds and "secrets" not in kinds and fields.has("known"):
        fields.fault("known", "'known' goes only with 'secrets'. Use a waiver, or 'paths'.")
    if kinds and "files" not in kinds and fields.has("unless_changed"):
        fields.fault("unless_changed", "'unless_changed' goes only with 'files'.")
    return {key: value for kind in kinds for key, value in _READERS[kind](fields).items()}


def _regex(fields: Fields) -> dict[str, Any]:
    pattern = fields.code("regex")
    if pattern.endswith("\n") and fields.is_block("regex"):
        pattern = pattern.rstrip("\n")  # the line break that ends a block is not meant
    if "\b" in pattern:
        fields.fault("regex", r'in double quotes, "\b" is a backspace. Use single quotes.')
    elif re.search(r"\[:(alnum|alpha|blank|digit|lower|punct|space|upper|word|xdigit):]", pattern):
        fields.fault("regex", r"Python's regexes have no [:classes:]. Use \s, \d, \w or a range.")
    else:
        try:
            with warnings.catch_warnings(action="ignore"):
                re.compile(pattern, re.MULTILINE)
        except (re.error, OverflowError, RecursionError) as error:
            fields.fault("regex", f"'regex' is not a valid regular expression: {error}.")
    return {"regex": pattern}


def _ast(fields: Fields) -> dict[str, Any]:
    written = fields.raw("ast")
    rule = written if isinstance(written, dict) else fields.code("ast").strip()
    fields.require("language", "An 'ast' check needs one, such as python or typescript.")
    name = fields.choice("language", (*LANGUAGES, *ALIASES))
    language = ALIASES.get(name, name)
    if rule and language and (cause := _ast_fault(rule, language)):
        fields.fault("ast", f"'ast' is not a valid ast-grep pattern or rule: {cause}")
    return {"ast": rule, "language": language}


def _ast_fault(rule: Any, language: str) -> str:
    from ast_grep_py import SgRoot

    if isinstance(rule, str) and _unbalanced(rule):
        return "its brackets do not match, so it would never find anything."
    try:
        SgRoot("", language).root().find(ast_config(rule))
    except Exception as error:  # ast-grep raises plain Exception for a rule of the wrong shape
        lines = str(error).partition("Stack backtrace")[0].strip().splitlines()
        return re.sub(r"^\s*(\d+: )?", "", lines[-1]) if lines else type(error).__name__
    return ""


def _unbalanced(pattern: str) -> bool:
    """Only where no string, comment or regex literal can hold a lone bracket."""
    if re.search(r"[\"'`/#]", pattern):
        return False
    return any(pattern.count(left) != pattern.count(right) for left, right in ("()", "[]", "{}"))


def _imports(check: Fields) -> dict[str, Any]:
    fields = check.mapping("imports", IMPORT_KEYS)
    assert fields
    if fields.has("layers"):
        return {"imports": {"layers": _layers(fields)}}
    if "layers" not in fields.misspelt:
        fields.require("from", "Name the module whose imports are limited, or list 'layers'.")
        fields.require("forbid", "Name the modules that it must not import.")
    source, forbid = fields.code("from").strip(), fields.texts("forbid", _NAME_BREAK)
    _check_names(fields, "from", [source])
    _check_names(fields, "forbid", forbid)
    return {"imports": {"from": source, "forbid": list(forbid)}}


def _layers(fields: Fields) -> list[list[str]]:
    """Top first. The names of one entry are peers."""
    for key in filter(fields.has, ("from", "forbid")):
        fields.fault(key, f"'{key}' does not go with 'layers'. Write a constraint for each.")
    written = fields.raw("layers")
    if not isinstance(written, list):
        fields.fault("layers", "'layers' must be a list, with the top layer first.")
        return []
    layers: list[list[str]] = []
    seen: set[str] = set()
    for index, entry in enumerate(written):
        texts = as_list(entry)
        names = re.findall(r"[^,|\s]+", " ".join(t for t in texts if isinstance(t, str)))
        if not names or not all(isinstance(text, str) for text in texts):
            fields.fault("layers", "a layer is a module or folder, or a list of them.", index)
        _check_names(fields, "layers", names, index)
        for name in names:
            if name in seen:
                fields.fault("layers", f"'{name}' is listed twice. Keep one.", index)
            seen.add(name)
        layers.append(names)
    if len(written) == len(seen) == 1:
        fields.fault("layers", "one layer checks nothing. List at least two.")
    return layers


def _check_names(fields: Fields, key: str, names: Iterable[str], *below: int) -> None:
    for name in names:
        if re.search(r"[\s*?,]", name):
            cause = f"'{name}' is not one module or folder. A name takes in all below it."
            fields.fault(key, cause, *below)


def _secrets(fields: Fields) -> dict[str, Any]:
    if fields.flag("secrets") is False:
        fields.fault("secrets", "'secrets: false' checks nothing. Write true, or remove the check.")
    known = [entry.lower() for entry in fields.texts("known", _NAME_BREAK)]
    if not all(re.fullmatch(r"s[0-9a-f]{12}", entry) for entry in known):
        cause = "'known' lists the fingerprints that 'harness init' wrote, and never a secret."
        fields.fault("known", cause)
    return {"secrets": True, **({"known": known} if known else {})}


def _changed_paths(fields: Fields, key: str) -> dict[str, Any]:
    found = fields.paths(key)
    for index, pattern in found:
        if pattern.startswith("!") or ".." in pattern.split("/") or "\\" in pattern:
            cause = f"'{pattern}' can match no change. Write a path from the root, with / and no !."
            fields.fault(key, cause, index)
    return {key: [pattern for _, pattern in found]} if found else {}


def _files(fields: Fields) -> dict[str, Any]:
    return {"files": fields.choice("files", FILE_MODES), **_changed_paths(fields, "unless_changed")}


def _shell(check: Fields) -> dict[str, Any]:
    fields = check.mapping("shell", SHELL_KEYS)
    assert fields
    fields.require("forbid", "List the commands that an agent may not run.")
    found: dict[str, Any] = {key: list(fields.texts(key, r"\n")) for key in ("forbid", "unless")}
    for key, commands in found.items():
        for index, command in enumerate(commands):
            if not is_one_command(command):
                cause = f"'{command}' is not one program with its arguments. List each on its own."
                fields.fault(key, cause, index)
    found["instead"] = fields.text("instead").strip()
    return {"shell": {key: value for key, value in found.items() if value}}


def is_one_command(text: str) -> bool:
    import shlex

    try:
        words = shlex.split(text)
    except ValueError:
        return False
    joined = any(word in ("|", "||", "&&", "&", ">") or word.endswith((";", ",")) for word in words)
    return bool(words and re.fullmatch(r"[\w./][\w./+-]*", words[0])) and not joined


_READERS: dict[str, Callable[[Fields], dict[str, Any]]] = {
    "regex": _regex,
    "ast": _ast,
    "imports": _imports,
    "secrets": _secrets,
    "also_change": lambda fields: _changed_paths(fields, "also_change"),
    "files": _files,
    "shell": _shell,
    "command": lambda fields: {"command": fields.command("command")},
}
