"""Reflections, violations and waivers as evidence, each tied to its piece of work."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.check.waivers import find_waiver
from harness.propose.lessons.passages import fields_of, plain, shorten
from harness.propose.proposal import Source, digest
from harness.records.constraints import Constraint
from harness.records.ledger import Ledger
from harness.records.reflection_writer import paths_of
from harness.records.reflections import Reflection
from harness.repo.command import ask_git
from harness.repo.tree import Tree
from harness.text.ids import slug
from harness.text.secrets import redact

RECURS = 3  # separate pieces of work; twice is an anecdote
MAX_QUOTE_CHARS = 300
OLD_VIOLATION = "predates this rule"  # the reason in waivers that a proposal adds

_PULL = re.compile(r"(?:/pulls?/|(?<![\w&])#|\b(?:PR|pull request)[ #-]*)(\d+)\b", re.I)


class Breach(NamedTuple):
    """One violation or waiver of a constraint."""

    source: Source
    paths: tuple[str, ...] = ()
    entry: Reflection | None = None
    fixed: bool = False  # the check caught it, and it was corrected before the merge


def work_of(entry: Reflection) -> str:
    """Its pull request, else another source that names something, else its day and task."""
    source = entry.fields.get("source", "")
    if pull := _PULL.search(source):
        return f"#{int(pull[1])}"
    if re.search(r"[\d/]", source):
        return " ".join(source.split())
    return f"{entry.date} {slug(entry.task) or entry.place}"


def source_of(entry: Reflection, quote: str = "") -> Source:
    said = quote or next((passage.text for passage in fields_of(entry)[::-1]), entry.task)
    origin = entry.fields.get("source", "")
    texts = (str(entry.date), entry.task, entry.surprise, entry.proposal, origin)
    url = re.search(r"https?://[^\s<>()\[\]]+", origin)
    return Source(
        *entry.place,
        shorten(plain(redact(said)), MAX_QUOTE_CHARS),
        digest(*(" ".join(text.split()) for text in texts)),
        work_of(entry),
        url[0] if url else "",
        entry.date,
    )


def works(sources: Iterable[Source]) -> int:
    return len({source.work for source in sources})


def named_constraints(text: str, constraints: Sequence[Constraint]) -> list[Constraint]:
    """Those that a Constraint field names: in backticks, or as a part between punctuation."""
    parts = {slug(part) for part in re.split(r"[`\"(),;:\n]| [\u2014\u2013-] | and ", text)}
    words = {slug(word.removesuffix(".yaml")) for word in re.findall(r"[\w.]+(?:-[\w.]+)+", text)}
    words |= {slug(name) for name in re.findall(r"constraints/([\w.-]+)\.ya?ml", text)}
    return [c for c in constraints if slug(c.id) in parts or slug(c.id) in words]


def violations(
    entries: Iterable[Reflection], ledger: Ledger, constraints: Sequence[Constraint]
) -> dict[str, list[Breach]]:
    found: dict[str, list[Breach]] = {constraint.id: [] for constraint in constraints}
    for entry in entries:
        for named in named_constraints(entry.constraint, constraints) if entry.constraint else ():
            found[named.id].append(Breach(source_of(entry), paths_of(entry), entry))
    for pull in ledger.pulls:
        work, day = f"#{pull.number}", pull.closed.date()
        for each in pull.violations:
            key = digest(work, each.id)
            source = Source(each.file, each.line, each.message, key, work, pull.url, day)
            fixed = each.fixed or not pull.merged
            found.get(each.id, []).append(Breach(source, (each.file,), fixed=fixed))
    return found


def waivers(
    tree: Tree, ledger: Ledger, constraints: Sequence[Constraint]
) -> dict[str, list[Breach]]:
    """Those that were merged. One that the ledger lacks counts once for each file."""
    found: dict[str, list[Breach]] = {constraint.id: [] for constraint in constraints}
    for pull in (pull for pull in ledger.pulls if pull.merged):
        work, day = f"#{pull.number}", pull.closed.date()
        for each in pull.waivers:
            key = digest(work, each.id, "waiver")
            source = Source(each.file, each.line, each.reason, key, work, pull.url, day)
            found.get(each.id, []).append(Breach(source, (each.file,)))
    known = {(name, breach.source.file) for name in found for breach in found[name]}
    for name, source in _standing_waivers(tree, constraints):
        if (name, source.file) not in known:
            found[name].append(Breach(source, (source.file,)))
    return {
        name: [breach for breach in each if breach.source.text != OLD_VIOLATION]
        for name, each in found.items()
    }


def _standing_waivers(
    tree: Tree, constraints: Sequence[Constraint]
) -> Iterator[tuple[str, Source]]:
    search = ("grep", "-zIin", "--no-color", "--no-column", "-E", r"harness: *allow ")
    listing = ask_git(tree.root, *search, "--", ":!*.md", ":!constraints") if constraints else ""
    for path, number, line in re.findall(r"([^\0]+)\0(\d+)\0(.*)\n?", listing or ""):
        for constraint in constraints:
            waiver = find_waiver(constraint.id, path, [line], 1, 1)
            if waiver and waiver.reason and constraint.covers(path):
                key = digest(path, constraint.id, "waiver")
                yield constraint.id, Source(path, int(number), waiver.reason, key, path)
