"""Find the patterns in tools' settings. The specs say which settings hold them."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, as_list, as_strings, read_yaml
from harness.gc.files import FOREIGN, text_of
from harness.gc.rules.dead_config.selector import Dialect, Selector
from harness.records.constraint_files import read_constraints
from harness.records.gc_rules import load_gc_rules
from harness.repo.tree import Tree
from harness.tools.settings import Section, read_section
from harness.tools.spec_registry import specs
from harness.tools.spec_settings import in_config
from harness.trace.ci import is_workflow

# A config as "file#table", the keys down to its patterns, what to call them, and their dialect.
Row = tuple[str, str, str, Dialect]

_PRE_COMMIT: list[Row] = [
    (".pre-commit-config.yaml", above + key, f"{owner}'s {key}", "regex")
    for above, owner in (("", "pre-commit"), ("repos.*.hooks.*.", "The hook"))
    for key in ("exclude", "files")
]
_TEST_INPUT = re.compile(r"(?:^|/)_*tests?_*/.*/")  # a sample project, in a folder of its own


def _rows(tree: Tree) -> Iterator[Row]:
    for spec in specs(tree).every():
        lists: dict[Dialect, tuple[str, ...]] = {
            "glob": spec.excludes,
            "regex": spec.excludes_regex,
        }
        configs = [*(spec.excludes_in or spec.configs)]
        configs += [f"{name}#{spec.id}" for name in configs if "#" not in name]  # as in mypy.ini
        for dialect, settings in lists.items():
            for config, keys in product(configs, settings):
                yield config, keys, f"{spec.name}'s {keys.rpartition('.')[2]}", dialect
    yield from _PRE_COMMIT


def selectors(tree: Tree) -> Iterator[Selector]:
    rows: dict[str, list[Row]] = {}
    for row in _rows(tree):
        rows.setdefault(row[0].partition("#")[0], []).append(row)
    lists = {"CODEOWNERS", *(name for spec in specs(tree).every() for name in spec.ignore_files)}
    for path in tree.files:
        name = path.rpartition("/")[2]
        if is_workflow(path):
            found = _in_workflow(tree, path)
        elif (name in lists or name in rows) and not _TEST_INPUT.search(path):
            found = _in_list(tree, path) if name in lists else _in_settings(tree, path, rows[name])
        else:
            continue
        if not FOREIGN.search(path) and text_of(tree, path):
            with suppress(Unreadable):  # a broken file is its own tool's business
                yield from (each for each in found if not re.search(r"\$\{|^~|\.\./", each.pattern))
    for constraint in read_constraints(tree)[0]:
        # A ban on files is meant to match none, and a written exception holds before it is used.
        if constraint.check.get("files") != "forbidden":
            paths = [p for p in constraint.paths if not (constraint.written_in and p[0] == "!")]
            yield from _declared(tree, constraint.place.file, tuple(paths))
    for rule in load_gc_rules(tree):
        yield from _declared(tree, rule.place.file, rule.paths)


def _declared(tree: Tree, path: str, patterns: tuple[str, ...]) -> Iterator[Selector]:
    if path.endswith(".md") or not patterns or not (document := read_yaml(tree, path)):
        return
    for pattern in patterns:
        place = document.place("paths", containing=pattern)
        yield Selector(place, "The path", pattern, "constraint", "", not pattern.startswith("!"))


def _in_workflow(tree: Tree, path: str) -> Iterator[Selector]:
    if "paths" not in text_of(tree, path) or not (workflow := read_section(tree, path)):
        return
    seen = set()  # the same list often stands under both push and pull_request
    for key in ("paths", "paths-ignore"):
        for place, pattern in _patterns(workflow, f"on.*.{key}", split=False):
            # In a filter, `?` and `+` repeat the character before them.
            if pattern not in seen and not re.search("[?+]", pattern):
                seen.add(pattern)
                yield Selector(place, f"The {key} filter", pattern, "rooted")


def _in_list(tree: Tree, path: str) -> Iterator[Selector]:
    owners = posixpath.basename(path) == "CODEOWNERS"
    what, folder = ("The path", "") if owners else ("The pattern", posixpath.dirname(path))
    for number, line in enumerate(text_of(tree, path).split("\n"), 1):
        pattern = re.split(r"(?<!\\)\s", line.strip())[0] if owners else line.strip()
        if pattern and pattern[0] not in "#[^":
            yield Selector(Place(path, number), what, pattern, "glob", folder)


def _in_settings(tree: Tree, path: str, rows: list[Row]) -> Iterator[Selector]:
    for config, keys, what, dialect in rows:
        section = read_section(tree, path, config.partition("#")[2])
        if not section or not section.document:
            continue
        required = what.endswith(" files") and dialect == "regex"
        for place, pattern in _patterns(section, keys, split=dialect == "glob"):
            selector = Selector(place, what, pattern, dialect, section.folder, required)
            if dialect == "regex" and not required:
                yield from _alternatives(section.document, selector)
            elif dialect == "regex" or not re.search(r"[@+!?*]\(", pattern):
                yield selector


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


def _patterns(section: Section, keys: str, *, split: bool) -> Iterator[tuple[Place, str]]:
    for setting in in_config(section, keys.split(".")):
        value = setting.raw
        parts = as_strings([*value] if isinstance(value, dict) else as_list(value))
        if split and isinstance(value, str):
            bare = re.sub(r"(?m)(?:^|\s)#.*", "", value)
            ignores = "per" in setting.name
            parts = re.findall(r"([^\s,:]+)\s*:" if ignores else r"(?:\{.*?\}|[^\s,])+", bare)
        for part in filter(str.strip, parts):
            if place := setting.place(part.strip().partition("\n")[0]):
                yield place, part
