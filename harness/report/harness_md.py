"""Render the generated parts of HARNESS.md, between markers. No other byte changes."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.markdown import read_lines, split_lines
from harness.records.constraint_files import FOLDER, load_constraints
from harness.records.constraints import Constraint
from harness.records.gc_rules import FOLDER as GC_FOLDER
from harness.records.gc_rules import GcRule, load_gc_rules
from harness.records.harness_md import LOCATIONS, harness_file, marker_on
from harness.repo.tree import Tree
from harness.repo.write import Original, line_end, write_files
from harness.report.badge_links import DATA_BRANCH, badge_markdown
from harness.report.sections import add_to_section, has_placeholder
from harness.text.escape import code, markdown

NEW_FILE = """\
# Harness

<!-- markdownlint-disable MD013 -->

## Context

## Constraints

## Status
"""


def _entries(folder: str, entries: Mapping[str, Mapping[str, str]]) -> str:
    """Each id as a heading, above those of its fields that say something."""
    blocks = [f"Rendered from `{folder}/` by `harness sync`. Change those files, not this text."]
    for name, fields in entries.items():
        lines = (f"- **{label}**: {value}" for label, value in fields.items() if value)
        blocks += [f"### {markdown(name)}", "\n".join(lines)]
    return "\n\n".join(blocks)


def _constraints(constraints: Sequence[Constraint]) -> str:
    """Those that people wrote in HARNESS.md itself already stand there."""
    return _entries(FOLDER, {c.id: _fields(c) for c in constraints if not c.from_markdown})


def _fields(constraint: Constraint) -> dict[str, str]:
    return {
        "Rule": prose(constraint.rule),
        "Why": prose(constraint.why),
        "Enforcement": constraint.enforcement,
        "Tool": code(constraint.tool) if constraint.tool else "",
        "Rules": _spans(constraint.rules),
        "Check": _check(constraint),
        "Paths": _spans(constraint.paths),
        "Scope": " + ".join(constraint.scope),
    }


def _check(constraint: Constraint) -> str:
    check = constraint.check
    if imports := check.get("imports"):
        if "layers" in imports:
            return "imports point down these layers: " + "; ".join(map(_spans, imports["layers"]))
        return f"{code(imports['from'])} must not import {_spans(imports['forbid'])}"
    if others := check.get("also_change"):
        return f"a change to its paths also changes {_spans(others)}"
    if mode := check.get("files"):
        sources = _spans(check.get("unless_changed", ()))
        return f"its paths are {mode}" + f", unless {sources} changes" * bool(sources)
    if shell := check.get("shell"):
        allowed = _spans(shell.get("unless", ()))
        return f"an agent may not run {_spans(shell['forbid'])}" + f", but {allowed}" * bool(
            allowed
        )
    if rule := check.get("ast"):
        shown = f"pattern {code(rule)}" if isinstance(rule, str) else "rule"
        return f"the {check['language']} ast-grep {shown}"
    kind = next((kind for kind in ("regex", "command") if kind in check), None)
    return f"the {kind} {code(check[kind])}" if kind else "secret detection" if check else ""


def _gc_rules(tree: Tree) -> str:
    rules = [rule for rule in load_gc_rules(tree) if rule.declared_at]
    return _entries(GC_FOLDER, {r.id: _gc_fields(r) for r in rules if not r.from_markdown})


def _gc_fields(rule: GcRule) -> dict[str, str]:
    command = "; ".join(rule.command.splitlines())
    return {
        "What it checks": prose(rule.checks),
        "Frequency": rule.frequency,
        "Enforcement": rule.enforcement,
        "Tool": code(command) if command else "built in" if rule.builtin else "",
        "Paths": _spans(rule.paths),
        "Auto-fix": str(rule.auto_fix).lower(),
    }


def _spans(texts: Sequence[str]) -> str:
    return ", ".join(map(code, texts))


def prose(text: str) -> str:
    """One line that keeps the writer's code spans, and nothing else that Markdown would act on."""
    parts = re.split(r"(?<!`)`([^`]+)`(?!`)", " ".join(text.split()))
    return "".join(
        code(part) if index % 2 else re.sub(r"\S(.*\S)?", lambda m: markdown(m[0]), part)
        for index, part in enumerate(parts)
    )


def _status(tree: Tree, text: str) -> str:
    """Badges that nothing publishes would be broken images. A fork's clone must not move them."""
    placed = re.search(rf"begin status -->\s*\[!\[.*/{DATA_BRANCH}/badges/", text)
    return "" if placed or has_placeholder(tree, "observability") else badge_markdown(tree.root)


class Synced(NamedTuple):
    path: str
    stale: bool  # it differed from its rendering


def read_harness(tree: Tree) -> tuple[str, Original]:
    """The path of HARNESS.md and its text, which is empty when there is none yet."""
    # One that git ignores is not in the tree, but it is still somebody's text.
    on_disk = (path for path in LOCATIONS if (tree.root / path).exists())
    path = harness_file(tree) or next(on_disk, LOCATIONS[0])
    data = tree.read_bytes(path)
    if data is None and (tree.root / path).exists():
        raise Unreadable(Place(path), "it is not a file that git tracks or would track")
    return path, Original.decode(data or b"")


def sync(tree: Tree, *, write: bool = True) -> Synced:
    """Create or update HARNESS.md."""
    path, original = read_harness(tree)
    text = render_harness(original.text or NEW_FILE, tree, load_constraints(tree), path)
    if write and text != original.text:
        write_files(tree, {path: original.encode(text)})
    return Synced(path, text != original.text)


def is_rendered(tree: Tree) -> bool:
    """Whether this repository has a HARNESS.md that `sync` has written to."""
    path = harness_file(tree)
    return bool(path and _marked(tree.read(path) or "", path))


def render_harness(
    text: str, tree: Tree, constraints: Sequence[Constraint], path: str = LOCATIONS[0]
) -> str:
    """`text` with each block current. A missing block goes at the end of its section."""
    # Each has the name in its markers, its section, and a body that is empty to keep the old one.
    blocks: list[tuple[str, str, Callable[[], str]]] = [
        ("constraints", "Constraints", lambda: _constraints(constraints)),
        ("gc", "Garbage Collection", lambda: _gc_rules(tree)),
        ("status", "Status", lambda: _status(tree, text)),
    ]
    end = line_end(text)
    for name, section, render in blocks:
        last_line = len(split_lines(text))
        if name not in _marked(text, path):
            if name == "gc" and not tree.under(GC_FOLDER):
                continue
            markers = [f"<!-- harness:{edge} {name} -->" for edge in ("begin", "end")]
            text = add_to_section(text, section, markers)
        span = _marked(text, path).get(name)
        if span is None:
            cause = "a comment or a code fence is never closed, so nothing can be added after it"
            raise Unreadable(Place(path, last_line), cause)
        if body := render():
            lines = split_lines(text)
            lines[span[0] : span[1] - 1] = [f"\n{body}\n\n".replace("\n", end)]
            text = "".join(lines)
    return text


def _marked(text: str, path: str) -> dict[str, tuple[int, int]]:
    """The lines of each block's two markers. With one astray, people's text could be lost."""
    spans: dict[str, tuple[int, int]] = {}
    name, opened = "", 0
    for line in read_lines(text):
        if not (marker := marker_on(line)):
            continue
        if marker[1] == "begin" and name:
            break
        if marker[1] == "begin" and marker[2] not in spans:
            name, opened = marker[2], line.number
        elif marker[1] == "end" and marker[2] == name:
            spans[name], name = (opened, line.number), ""
        else:
            cause = "is here twice" if marker[2] in spans else "has no begin marker before it"
            raise Unreadable(Place(path, line.number), f"'{marker[0]}' {cause}. Remove it.")
    if name:
        cause = f"this block is never closed. Put '<!-- harness:end {name} -->' where it ends."
        raise Unreadable(Place(path, opened), cause)
    return spans
