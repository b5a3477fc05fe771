"""Which documents are swept, whom each one is written for, and what its sentences say."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from harness.formats.markdown import headings
from harness.gc.files import FOREIGN, is_agent_file, text_of
from harness.repo.tree import Tree, ancestors, join

# A user's document speaks of the reader's own project, so there only history proves a thing stale.
Audience = Literal["agent", "contributor", "readme", "user"]

SUFFIXES = (".md", ".mdx", ".markdown", ".mdc", ".rst")
# These tell of the past or of the future, and are right to name what is not there.
_RECORD = re.compile(
    r"(?:^|[/_.-])(?:change-?(?:logs?|s|sets?)|history|news(?:fragments)?|what'?s-?new|releases"
    r"|release[-_]?notes?|announce\w*|blog|posts|migrat\w+|upgrad\w+|deprecations?|breaking"
    r"|archived?|adrs?|decisions|rfcs?|proposals?|plans?|specs|roadmap|todo|reflections?"
    r"|postmortems?|retros?|versioned|legacy|backlog|\d{4}-\d\d(?:-\d\d)?)(?=[/_.-])"
    r"|(?:^|/)v?\d+\.(?:\d+|x)[./]"
    r"|(?:^|/)(?:[a-z]{1,2}ep|[a-z]ip)-\d{3,4}\b",  # numbered proposals, such as PEPs
    re.I,
)
_LANGUAGE = r"(?:ar|bn|de|es|fa|fr|he|hi|hu|id|it|ja|ko|nl|pl|pt|ru|tr|uk|vi|zh)(?:[-_]\w+)?"
_TRANSLATION = re.compile(
    r"(?:^|/)(?:docs?|i18n|locales?|translations)/"
    rf"{_LANGUAGE}/|(?i:readme[._-](?:{_LANGUAGE}|cn|kr)\.)"
)
_TEST_INPUT = re.compile(r"(?:^|/)_*(?:tests?|spec|e2e|playground)_*/(?!readme)", re.I)
_FOR_CONTRIBUTORS = re.compile(
    r"contribut|hacking|maintain|releasing|release[-_]?(?:process|checklist)|architecture"
    r"|(?:^|/)(?:dev|develop(?:ment|ing|ers?)?|internals?|onboarding|project-layout|release)[./]"
    r"|^\.(?:github|claude|agents|codex|cursor)/|^[^/]*(?:testing|conventions|style)[^/]*$",
    re.I,
)
_ABOUT_THE_WORK = re.compile(
    r"contribut|develop|hacking|\btests\b|\bbuilding\b|from source|releasing|architecture"
    r"|layout|(?:project|repo\w*|code) structure",
    re.I,
)
_PAST_SECTION = re.compile(
    r"\b(?:removed|retired|deprecated|migrating|upgrading|roadmap|planned|future|forbidden"
    r"|legacy|breaking changes|v?\d+\.\d+\.\d+|migration (?:from|guide|notes))\b"
    r"|^\W*(?:\w+ )?history\W*$|^\W*change ?log\W*$",
    re.I,
)
_RST_HEADING = re.compile(r"(?m)^(\S.*)\n([=~^-])\2{2,}$")
_SENTENCE_END = re.compile(
    r"(?<!e\.g)(?<!i\.e)[.!?][*_)]*\s|\n\s*\n|\n\s*(?:[-*+|#]+|\d+[.)])\s|\n(?=#)"
)
_QUOTED = re.compile(r"`+[^`]*`+|\]\([^)]*\)|\S*\w/\w\S*")
_GONE = re.compile(
    r"\b(?:removed|deleted|dropped|renamed|retired|deprecated|obsolete|superseded|replaced"
    r"|replaces|moved|gone|no longer|former(?:ly)?|previously|used to (?:be|live|have)|originally"
    r"|historical(?:ly)?|legacy|the old|older|(?:does|do|did)(?: not|n't)(?: yet)? exist|not yet"
    r"|there (?:is|are) no|forbidden|banned|not allowed|prior to|before v?\d|until v?\d|planned)\b",
    re.I,
)
_FORBIDS = re.compile(
    r"\b(?:(?:never|not|don't|avoid)\W+(?:\w+ly )?(?:re-?)?(?:creat|add|commit|us[ei]|introduc|run"
    r"|put|writ|import|restor|call|bring|mak|look|plac)\w*(?:(?![;\u2014]|\b(?:use|instead)\b).)*"
    r"|(?:no|not|never|avoid|instead of|rather than|without|was|were|old)\W+(?:(?:an?|the|in) )?)$",
    re.I | re.S,
)
_IMAGINED = re.compile(
    r"\b(?:e\.g|examples?|for instance|such as|like|say|suppose|imagine|your|would|will|might|may"
    r"|could|if|when|unless|optional(?:ly)?|creat\w+|add(?:s|ing)?|new|generat\w+|produc\w+"
    r"|writ(?:e|es|ten|ing)|outputs?|emits?|sav(?:e|es|ed)|cop(?:y|ies|ied)|put|place|named"
    r"|called|append\w*|download\w*|run ?time"
    r"|becomes?|moves?|whether|upstream|downstream"
    r"|(?:other|their|its|user's|target|consumer) (?:repo|project)\w*)\b",
    re.I,
)
_READERS = re.compile(r"\b(?:your|you(?:'ll| will)? (?:have|creat\w+)|creat(?:e|ing))\b", re.I)


class Document:
    def __init__(self, path: str, text: str, audience: Audience) -> None:
        self.path = path
        self.text = text
        self.audience = audience
        self.folder = posixpath.dirname(path)
        self.prose = text  # `mentions` blanks its code blocks and comments; offsets stay

    def position(self, offset: int) -> tuple[int, int]:
        """The line, from 1, and the column, from 0."""
        return self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset) - 1

    def readings(self, path: str) -> dict[str, str]:
        """The path as seen from the document's folder, and from each one above it."""
        return {f: seen for f in ancestors(self.folder) if (seen := join(f, path)) is not None}

    @cached_property
    def _sections(self) -> list[tuple[int, tuple[str, ...]]]:
        """Where each one starts, with its title and the titles above it."""
        sections: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        titles: dict[int, str] = {}
        for offset, level, title in self._headings():
            titles = {n: above for n, above in titles.items() if n < level} | {level: title}
            sections.append((offset, tuple(titles.values())))
        return sections

    def _headings(self) -> list[tuple[int, int, str]]:
        if self.path.endswith(".rst"):
            found = _RST_HEADING.finditer(self.prose)
            return [(match.start(), "=-~^".index(match[2]) + 1, match[1]) for match in found]
        starts = [0, *(end.end() for end in re.finditer("[\r\n]", self.prose))]
        return [(starts[h.number - 1], h.level, h.title) for h in headings(self.prose) if h.meant]

    def _section(self, offset: int) -> tuple[int, tuple[str, ...]]:
        return self._sections[bisect_right(self._sections, offset, key=lambda s: s[0]) - 1]

    def section_before(self, offset: int) -> str:
        return self.text[self._section(offset)[0] : offset]

    def about_this_repository(self, offset: int) -> bool:
        if self.audience == "readme":
            return any(map(_ABOUT_THE_WORK.search, self._section(offset)[1]))
        return self.audience != "user"

    def _sentence(self, offset: int) -> tuple[str, str]:
        """The words before and after a place. In a code block, those that lead into the block."""
        start = max(0, offset - 1500)
        if self.prose[offset] != self.text[offset]:
            line = self.text[self.text.rfind("\n", 0, offset) + 1 :].partition("\n")[0]
            lead = _SENTENCE_END.split(self.prose[start:offset].rstrip(" \n.:"))[-1]
            above = re.findall(r"(?m)^\s*#.*\n(?=.*\Z)", self.text[max(0, offset - 300) : offset])
            return _QUOTED.sub("_", " ".join([lead, *above, ":"])), line.partition(" #")[2]
        before = _SENTENCE_END.split(self.prose[start:offset])[-1]
        after = _SENTENCE_END.split(self.prose[offset : offset + 400], maxsplit=1)[0]
        before, _, after = _QUOTED.sub(_keep_mark, f"{before}\0{after}").partition("\0")
        return before, after

    def disowns(self, offset: int) -> bool:
        """Whether the text itself says that the thing is gone, or must not be there."""
        before, after = self._sentence(offset)
        titles = self._section(offset)[1]
        return bool(
            _GONE.search(f"{before} {after} {self._list_lead(offset)}")
            or _FORBIDS.search(before)
            or any(map(_PAST_SECTION.search, titles[1:] or titles))
            or self.text[max(0, offset - 3) : offset].rstrip("`[").endswith("~~")
        )

    def _list_lead(self, offset: int) -> str:
        """The line that ends in a colon, above the list in which this place stands."""
        for line in reversed(self.prose[max(0, offset - 1500) : offset].split("\n")):
            if line and not re.match(r"\s|[-*+]\s|\d+[.)]\s", line):
                return _QUOTED.sub("_", line) if line.rstrip("* ").endswith(":") else ""
        return ""

    def imagines(self, offset: int) -> bool:
        """Whether it may be an example, or a thing that is yet to be made."""
        title = self._section(offset)[1][-1:]
        words = [*self._sentence(offset), self._list_lead(offset)]
        return bool(_IMAGINED.search(" ".join(words)) or re.search("(?i)example", "".join(title)))

    def addresses_reader(self, offset: int) -> bool:
        return bool(_READERS.search(" ".join(self._sentence(offset))))


def _keep_mark(match: re.Match[str]) -> str:
    return "\0" if "\0" in match[0] else "_"


def documents(tree: Tree) -> Iterator[Document]:
    """A file that is reached through links is read once, under its own name."""
    for path in tree.files:
        if (audience := _audience(path)) and (text := text_of(tree, path)):
            yield Document(path, text, audience)


def _audience(path: str) -> Audience | None:
    if not path.lower().endswith((*SUFFIXES, "rules")):
        return None
    if is_agent_file(path):
        return "agent"
    unswept = (FOREIGN, _RECORD, _TRANSLATION, _TEST_INPUT)
    if path.endswith("rules") or any(pattern.search(path) for pattern in unswept):
        return None
    if _FOR_CONTRIBUTORS.search(path):
        return "contributor"
    return "readme" if posixpath.basename(path).lower().startswith("readme") else "user"
