"""An instruction file as its bullets and paragraphs, each with what stands around it."""

import re
from dataclasses import dataclass, field

from harness.errors import HarnessError, Place
from harness.formats.markdown import read_lines
from harness.propose.written.documents import Document
from harness.records.constraints import Origin
from harness.repo.tree import Tree
from harness.text.secrets import redact

_BULLET = re.compile(r"(\s*)(?:[-*+\u2022\u2013]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(.*)")
_NO_TEXT = re.compile(r"\W*|\s*(?:</?\w[^>]*>\s*)+|\s*@\S+\s*|\s*\[[^\]]+\]: \S+\s*")
_BOLD_TITLE = re.compile(r"\W*(\*\*|__)[^*_.]{1,40}\1:?")


@dataclass(eq=False)
class Statement:
    document: Document
    line: int
    text: str  # its lines, without their marks and indents
    headings: tuple[str, ...] = ()
    leads: tuple["Statement", ...] = ()  # what introduces its list, the nearest last
    below: list["Statement"] = field(default_factory=list, repr=False)
    after: "Statement | None" = field(default=None, repr=False)  # the next one at its level
    siblings: list["Statement"] = field(default_factory=list, repr=False)  # all of its file
    indent: int = -1  # of its bullet

    @property
    def place(self) -> Place:
        return Place(self.document.path, self.line)

    def place_of(self, sentence: str) -> Place:
        """Some paragraphs have a line for each rule."""
        lines = self.text.split("\n") if self.indent < 0 else []
        starts = (
            n
            for n in range(len(lines))
            if " ".join(" ".join(lines[n:]).split()).startswith(sentence)
        )
        return Place(self.document.path, self.line + next(starts, 0))

    @property
    def titles(self) -> list[str]:
        return [*self.headings, *(lead.text for lead in self.leads)]

    @property
    def one_line(self) -> str:
        return " ".join(self.text.split())


def read_statements(document: Document) -> list[Statement]:
    found: list[Statement] = []
    titles: dict[int, str] = {}
    chain: list[Statement] = []  # the last statement, after those that it stands under
    is_open, underline = False, 0
    for line in read_lines(document.text):
        text = re.sub(r"^(?: {0,3}> ?)+", "", line.text.expandtabs(4).replace("\xa0", " "))
        if title := line.heading:
            titles = {k: v for k, v in titles.items() if k < title.level}
            # A heading may be the rule itself.
            own = [Statement(document, line.number, title.title, tuple(titles.values()))]
            chain = own * ("`" in title.title and len(title.title.split()) > 2)
            found += chain
            titles[title.level], is_open, underline = title.title, False, title.last
        elif line.fence or line.number <= underline or _NO_TEXT.fullmatch(text):
            is_open = False
        elif is_open and not _BULLET.match(text) and not text.lstrip().startswith("|"):
            found[-1].text += f"\n{text.strip()}"
        else:
            bullet = _BULLET.match(text)
            margin = len(text) - len(text.lstrip())
            indent = margin if bullet or margin > 1 else -1
            words = (bullet[2] if bullet else text).strip()
            new = Statement(document, line.number, words, tuple(titles.values()), indent=indent)
            chain = _placed(new, chain)
            found.append(new)
            is_open = not text.lstrip().startswith("|")
    for each in found:
        each.siblings = found
    return found


def _placed(new: Statement, chain: list[Statement]) -> list[Statement]:
    above = [each for each in chain if each.indent < new.indent]
    if len(above) < len(chain):
        chain[len(above)].after = new
    if above and (above[-1].indent >= 0 or _introduces(above[-1].text)):
        above[-1].below.append(new)
    new.leads = tuple(each for each in above if each.indent >= 0 or _introduces(each.text))
    return [*above, new]


def _introduces(text: str) -> bool:
    return text.rstrip("*_ ").endswith(":") or bool(_BOLD_TITLE.fullmatch(text))


def shown_commands(document: Document) -> list[str]:
    """The lines of its shell blocks."""
    shells = ("", "sh", "bash", "shell", "console", "zsh")
    return [
        line.raw.strip().removeprefix("$ ")
        for line in read_lines(document.text)
        if line.fence and line.fence.label in shells and line.number in line.fence.body
    ]


def origin_at(tree: Tree, place: str) -> Origin:
    """The statement at `FILE:LINE`."""
    path, _, number = place.removeprefix("./").rpartition(":")
    for each in read_statements(Document(path, tree.text(path))):
        if number in (str(each.line + n) for n in range(each.text.count("\n") + 1)):
            return Origin(path, int(number), redact(each.one_line))
    raise HarnessError(f"no bullet or paragraph is at '{place}'. 'harness rules --all' lists them.")
