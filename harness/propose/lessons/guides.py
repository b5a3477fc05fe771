"""The documents that agents read: whether a lesson stands in one, and how to add it."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from harness.errors import Place
from harness.formats.markdown import insert_block, read_lines, split_lines
from harness.formats.markdown_writer import bullet, inline
from harness.records.harness_md import harness_file, marker_on
from harness.repo.tree import Tree, per_tree
from harness.text.ids import slug
from harness.text.words import cosine, share, specific, telling, terms, vector

AGENTS = "AGENTS.md"
STANDS = 0.7  # of a lesson's terms, in one paragraph
IN_PART = 1 / 3
RESTATES = 0.8
MAX_WRAPPED = 120  # the widest that a linter is usually set to

Section = Literal["STYLE", "GOTCHAS", "ARCH_DECISIONS", "TEST_STRATEGY", "DESIGN_DECISIONS"]
# Each usual section, other headings that mean the same, and words that point to it.
SECTIONS = {
    "GOTCHAS": ("gotchas?|pitfalls?|caveats?|lessons?|troubleshooting|known-issues", ""),
    "TEST_STRATEGY": (
        "tests?|testing",
        "tests? |testing|fixtures?|mock|coverage|flaky|pytest|jest|assert",
    ),
    "STYLE": ("style|conventions?", "naming|format|style|spell|docstring|indent|wording"),
    "ARCH_DECISIONS": ("arch|architecture", "architect|layer|boundar|depend on|coupling"),
    "DESIGN_DECISIONS": ("design", "design |interface|api contract|public api"),
}
NEW_AGENTS = "# Agents\n" + "".join(f"\n## {name}\n" for name in get_args(Section))
_ALWAYS_READ = (AGENTS, "CLAUDE.md", ".claude/CLAUDE.md", ".github/copilot-instructions.md")
_INSTRUCTION = re.compile(r"(?:.*/)?(?:skills/([^/]+)/SKILL\.md|commands/([^/]+)\.md)")


def guides(tree: Tree) -> list[str]:
    """Those that an agent reads in every session."""
    return [path for path in _ALWAYS_READ if path in tree]


def instruction_files(tree: Tree) -> dict[str, str]:
    """Each skill and command of the repository, with its name."""
    matches = filter(None, map(_INSTRUCTION.fullmatch, tree.files))
    return {m[0]: m[1] or m[2] for m in matches if m[1] or m[0].startswith(".")}


def standing(
    tree: Tree, paths: Iterable[str], wording: Iterable[str], core: Iterable[str] = ()
) -> Place | None:
    """The paragraph that says the wording, or a fair part of it and the lesson's `core` terms."""
    wanted, main = telling(wording), telling(core)
    for path in paths:
        for line, words in _paragraphs(tree, path):
            if says(words, wanted) or (says(words, main) and share(wanted, words) >= IN_PART):
                return Place(path, line)
    return None


def restated(tree: Tree, paths: Iterable[str], wordings: Iterable[str]) -> Place | None:
    """The paragraph that is nearly one of these wordings, word for word."""
    said = [vector(set(terms(wording))) for wording in wordings]
    for path in paths:
        for line, words in _paragraphs(tree, path):
            if any(cosine(vector(words), each) >= RESTATES for each in said):
                return Place(path, line)
    return None


def says(words: Iterable[str], wanted: set[str]) -> bool:
    """A lone term proves little, unless the text is about as short."""
    words = set(words)
    return share(wanted, words) >= STANDS and (len(wanted) > 1 or len(specific(words)) <= 4)


@per_tree
def _paragraphs(tree: Tree, path: str) -> list[tuple[int, frozenset[str]]]:
    text = tree.text(path)
    if path == harness_file(tree):
        # A constraint's entry states a rule; it does not tell an agent how to work.
        start, stop = _span(text, "context") or (0, 0)
        text = "\n" * start + "".join(split_lines(text)[start:stop])
    found: list[tuple[int, list[str]]] = []
    ended = True
    for line in read_lines(text):
        if line.text.strip():
            if ended or line.heading or re.match(r"\s?(?:[-*+]|\d+\.) ", line.text):
                found.append((line.number, []))
            found[-1][1].extend(terms(line.text))
        ended = not line.text.strip()
    return [(number, frozenset(words)) for number, words in found]


def section_for(wording: str, said: Sequence[str]) -> str:
    """The one that its writers name, else the one that its words point to."""
    named = [name for text in said for name in SECTIONS if name.rstrip("S") in text]
    if named:
        return max(SECTIONS, key=named.count)
    hinted = (
        name
        for name, (_, hints) in SECTIONS.items()
        if hints and re.search(rf"\b(?:{hints})", re.sub(r"[.,]", " ", wording.lower()) + " ")
    )
    return next(hinted, "GOTCHAS")


def add_entry(text: str, section: str, wording: str) -> str:
    """`text` with one more bullet at the end of a section. No other byte changes.

    A section that is missing is added at the end.
    """
    lines = split_lines(text)
    span = _span(text, slug(section)) or _span(text, SECTIONS.get(section, (slug(section),))[0])
    start, at = span or (0, len(lines))
    while at > start and not lines[at - 1].strip("-\r\n \t"):
        at -= 1
    starts = [n for n in range(start, at) if span and re.match(r"[-*+] ", lines[n])]
    # A linter wants one sign for all the lists of a file.
    signs = (each.text for each in read_lines(text) if not each.fence)
    others = [line for line in signs if re.match(r"[-*+] +[^\s*-]", line)]
    mark = lines[starts[-1]][0] if starts else others[0][0] if others else "-"
    added = [bullet(inline(wording), mark, wrap=not _has_long_lines(text))]
    if not span:
        at, added = len(lines), [f"## {section}", "", *added]
    tight = (
        bool(starts)
        and all(line.startswith((" ", "\t")) for line in lines[starts[-1] + 1 : at])
        and (len(starts) < 2 or bool(lines[starts[-1] - 1].strip()))
    )
    return insert_block(text, at, "\n".join(added), before=not tight)


def _span(text: str, titles: str) -> tuple[int, int] | None:
    """The lines of the first section whose heading has such a word, up to the next heading."""
    stops = [line for line in read_lines(text) if line.heading or marker_on(line)]
    for index, found in enumerate(line.heading for line in stops):
        if found and found.level > 1 and re.search(rf"(^|-)({titles})(-|$)", slug(found.title)):
            # Context takes in its sub-headings; elsewhere an entry goes before them.
            deepest = found.level if titles == "context" else 6
            ends = (s for s in stops[index + 1 :] if not s.heading or s.heading.level <= deepest)
            return found.last, next((end.number - 1 for end in ends), len(split_lines(text)))
    return None


def _has_long_lines(text: str) -> bool:
    """Where paragraphs are not wrapped, no linter asks for it."""
    prose = (line.text for line in read_lines(text) if not line.fence and "|" not in line.text)
    return any(" " in line.strip()[MAX_WRAPPED:] for line in prose)


def area_guide(tree: Tree, folder: str) -> str:
    """Agents read the guide of the folder in which they work."""
    own = [posixpath.join(folder, name) for name in (AGENTS, "CLAUDE.md")]
    return next((path for path in own if path in tree), own[0])
