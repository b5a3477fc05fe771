"""Find the patterns in tools' settings. To read another setting, add a row to _SETTINGS."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress

from harness.errors import Place, Unreadable
from harness.formats.documents import (
    Document,
    Key,
    as_dict,
    as_list,
    as_strings,
    read_ini,
    read_json,
    read_toml,
    read_yaml,
)
from harness.gc.files import FOREIGN, text_of
from harness.gc.rules.dead_config.selector import Dialect, Selector
from harness.records.constraint_files import read_constraints
from harness.records.gc_rules import load_gc_rules
from harness.repo.tree import Tree


def _rows(
    tool: str, files: dict[str, str], dialect: Dialect, *keys: str
) -> list[tuple[str, str, str, Dialect]]:
    """`files` gives the table in each file that holds the tool's settings."""
    return [
        (name, f"{table} {key}".strip(), f"{tool}'s {key.split()[-1]}", dialect)
        for name, table in files.items()
        for key in keys
    ]


def _in_pyproject(table: str) -> dict[str, str]:
    return {"pyproject.toml": f"tool {table}"}


_RUFF = {**_in_pyproject("ruff"), "ruff.toml": "", ".ruff.toml": ""}
_RUFF_KEYS = ("exclude", "extend-exclude", "per-file-ignores", "extend-per-file-ignores")
_FLAKE8 = dict.fromkeys((".flake8", "setup.cfg", "tox.ini"), "flake8")
_MYPY = {**_in_pyproject("mypy"), **dict.fromkeys(("mypy.ini", ".mypy.ini", "setup.cfg"), "mypy")}
_PYRIGHT = {**_in_pyproject("pyright"), "pyrightconfig.json": ""}
_COVERAGE = {**_in_pyproject("coverage"), ".coveragerc": ""}
_GOLANGCI = dict.fromkeys((".golangci.yml", ".golangci.yaml"), "")
_ESLINT = dict.fromkeys((".eslintrc.json", ".eslintrc.yml", ".eslintrc.yaml"), "")
# A file's name, the keys down to the patterns (`*` is each item), what to call them, the dialect.
_SETTINGS = [
    *_rows(
        "Ruff", _RUFF, "glob", *_RUFF_KEYS, *(f"lint {k}" for k in _RUFF_KEYS), "format exclude"
    ),
    *_rows("flake8", _FLAKE8, "glob", *_RUFF_KEYS[:3]),
    *_rows("mypy", _MYPY, "regex", "exclude"),
    *_rows("Pyright", _PYRIGHT, "glob", "exclude", "ignore", "include"),
    *_rows("Black", _in_pyproject("black"), "regex", "extend-exclude", "force-exclude"),
    *_rows("isort", _in_pyproject("isort"), "glob", "skip", "extend_skip", "skip_glob"),
    *_rows("Pylint", _in_pyproject("pylint"), "regex", "* ignore-paths"),
    *_rows("codespell", _in_pyproject("codespell"), "glob", "skip"),
    *_rows("coverage", _COVERAGE, "glob", "run omit", "report omit"),
    *_rows("ESLint", _ESLINT, "glob", "ignorePatterns", "overrides * files"),
    *_rows("RuboCop", {".rubocop.yml": "", ".rubocop_todo.yml": ""}, "glob", "* Exclude"),
    *_rows("golangci-lint", _GOLANGCI, "regex", "* exclusions paths", "* exclusions rules * path"),
    *_rows("golangci-lint", _GOLANGCI, "regex", "issues exclude-dirs", "issues exclude-files"),
    *_rows("golangci-lint", _GOLANGCI, "regex", "issues exclude-rules * path"),
    *_rows("pre-commit", {".pre-commit-config.yaml": ""}, "regex", "exclude", "files"),
    (".pre-commit-config.yaml", "repos * hooks * exclude", "The hook's exclude", "regex"),
    (".pre-commit-config.yaml", "repos * hooks * files", "The hook's files", "regex"),
]
_WORKFLOW = [(f"on * {key}", f"The {key} filter") for key in ("paths", "paths-ignore")]
_LISTS = {
    ".eslintignore": "The pattern",
    ".prettierignore": "The pattern",
    "CODEOWNERS": "The path",
}
_TEST_INPUT = re.compile(r"(?:^|/)_*tests?_*/.*/")  # a sample project, in a folder of its own
_NAMES = {name for name, *_ in _SETTINGS} | _LISTS.keys()


def selectors(tree: Tree) -> Iterator[Selector]:
    for path in tree.files:
        is_workflow = re.fullmatch(r"\.github/workflows/[^/]+\.ya?ml", path)
        named = path.rpartition("/")[2] in _NAMES and not _TEST_INPUT.search(path)
        if (is_workflow or named) and not FOREIGN.search(path) and text_of(tree, path):
            with suppress(Unreadable):  # a broken file is its own tool's business
                found = _in_workflow(tree, path) if is_workflow else _in_settings(tree, path)
                yield from (each for each in found if not re.search(r"\$\{|^~|\.\./", each.pattern))
    for constraint in read_constraints(tree)[0]:
        yield from _declared(tree, constraint.place.file, constraint.paths)
    for rule in load_gc_rules(tree):
        yield from _declared(tree, rule.place.file, rule.paths)


def _declared(tree: Tree, path: str, patterns: tuple[str, ...]) -> Iterator[Selector]:
    if path.endswith(".md") or not patterns or not (document := read_yaml(tree, path)):
        return
    for pattern in patterns:
        place = document.place("paths", containing=pattern)
        yield Selector(place, "The path", pattern, "constraint", "", not pattern.startswith("!"))


def _in_workflow(tree: Tree, path: str) -> Iterator[Selector]:
    if "paths" not in text_of(tree, path) or not (document := read_yaml(tree, path)):
        return
    seen = set()  # the same list often stands under both push and pull_request
    for keys, what in _WORKFLOW:
        for place, pattern in _patterns(document, keys.split(), (), split=False):
            # In a filter, `?` and `+` repeat the character before them.
            if pattern not in seen and not re.search("[?+]", pattern):
                seen.add(pattern)
                yield Selector(place, what, pattern, "rooted")


def _in_settings(tree: Tree, path: str) -> Iterator[Selector]:
    folder, name = posixpath.split(path)
    if name in _LISTS:
        owners = name == "CODEOWNERS"
        for number, line in enumerate(text_of(tree, path).split("\n"), 1):
            pattern = re.split(r"(?<!\\)\s", line.strip())[0] if owners else line.strip()
            if pattern and pattern[0] not in "#[^":
                yield Selector(
                    Place(path, number), _LISTS[name], pattern, "glob", folder * (not owners)
                )
        return
    readers = {"toml": read_toml, "json": read_json, "yaml": read_yaml, "yml": read_yaml}
    document = readers.get(name.rpartition(".")[2], read_ini)(tree, path)
    for file, keys, what, dialect in _SETTINGS:
        if file == name and document:
            required = what.endswith(" files") and dialect == "regex"
            for place, pattern in _patterns(document, keys.split(), (), split=dialect == "glob"):
                if dialect == "regex" and not required:
                    yield from _alternatives(
                        document, Selector(place, what, pattern, dialect, folder)
                    )
                elif dialect == "regex" or not re.search(r"[@+!?*]\(", pattern):
                    yield Selector(place, what, pattern, dialect, folder, required)


def _alternatives(document: Document, whole: Selector) -> Iterator[Selector]:
    """Each part of `a|b` or of `(?x)^(a|b)$`, so that a living one cannot hide a dead one."""
    text = whole.pattern.strip()
    if verbose := text.startswith("(?x)") or "\n" in text:
        text = re.sub(r"\(\?x\)|(?<!\\)#.*|\s", "", text)
    listing = re.fullmatch(r"(\^?)\((?:\?:)?([^()]*)\)(\$?)|()([^()]*)()", text)
    if not listing or re.search(r"\[[^]]*\||\\\|", text):
        yield whole._replace(pattern=text if verbose else whole.pattern)
        return
    start, body, end = (group for group in listing.groups() if group is not None)
    lines = document.text.split("\n")
    for part in filter(None, body.split("|")):
        below = range(whole.place.line, len(lines) + 1)
        line = next((number for number in below if part in lines[number - 1]), whole.place.line)
        yield whole._replace(place=whole.place._replace(line=line), pattern=start + part + end)


def _patterns(
    document: Document, keys: list[str], at: tuple[Key, ...], *, split: bool
) -> Iterator[tuple[Place, str]]:
    value = document.get(*at)
    if keys:
        below = [*as_dict(value)] or [*range(len(value))] if isinstance(value, dict | list) else []
        for key in below:
            if keys[0] in ("*", key) or keys[0] == str(key).replace("_", "-"):
                yield from _patterns(document, keys[1:], (*at, key), split=split)
        return
    for text in as_strings([*value] if isinstance(value, dict) else as_list(value)):
        parts = [text]
        if split and isinstance(value, str):
            bare = re.sub(r"(?m)(?:^|\s)#.*", "", text)
            ignores = "per" in str(at[-1])
            parts = re.findall(r"([^\s,:]+)\s*:" if ignores else r"(?:\{.*?\}|[^\s,])+", bare)
        for part in filter(str.strip, parts):
            yield document.place(*at, containing=part.strip().partition("\n")[0]), part
