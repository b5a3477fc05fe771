"""The separate points that a reflection makes. People often put several in one field."""

import re
from typing import NamedTuple

from harness.records.reflections import Reflection
from harness.text.words import terms

LONG_TERMS = 60  # a shorter entry is taken to teach one thing
MIN_TERMS = 5
MAX_FIELD_CHARS = 20_000
MAX_PASSAGES = 24

_BREAK = re.compile(
    r"\n\s*\n|\n\s*(?:[-*]|\d+\.)\s|(?:(?<=\s)|^)\*{0,2}\((?:\d|[a-e])\)\*{0,2}\s"
    r"|(?<=[.;\"]) (?=[A-Z_]{5,}:)|(?<=[.\"]) (?:Also|And|Separately|Second|Third|Finally)[:,] "
)
_NONE = re.compile(
    r"\W*(none\b(?! of)|n/a|no (proposal|surprise)|nothing (new|unexpected|surprising|to \w+)"
    r"|(\w+ ){0,2}(went|worked) (smoothly|well|fine|as expected)(?!.*\b(but|until|except)\b))",
    re.I,
)
_LABEL = re.compile(
    r"(?:(?i:future agents should know(?: that)?:?)|[A-Z_]{5,}(?: \([^)]*\))?(?::| \u2014)"
    r"|(?i:(?:say|note|state|document|explain|mention|record)(?: in \S+)? that )"
    r"|(?i:tell the [\w/-]+ (?:skill|prompt) to )"
    r"|(?i:the [\w/-]+ (?:skill|prompt) should (?:(?:tell the agent|say) to )?(?!be |not ))"
    r"|[^.:\u2014]{0,30}(?:AGENTS|CLAUDE|HARNESS)\.md[^.:\u2014]{0,40}(?::| \u2014))\s*"
)


class Passage(NamedTuple):
    field: str
    text: str


def fields_of(entry: Reflection) -> list[Passage]:
    """What it says of its lesson, the most instruction-like field first."""
    written = {
        name: text[:MAX_FIELD_CHARS]
        for name in ("proposal", "constraint", "improvement", "surprise")
        if (text := getattr(entry, name)) and not (_NONE.match(text) and len(text) < 200)
    }
    # Beside a proposal, a few words here are mostly a formula, such as "Better docs".
    if "proposal" in written and len(written.get("improvement", "").split()) < 15:
        written.pop("improvement", None)
    return [Passage(*pair) for pair in written.items()]


def whole_text(entry: Reflection) -> str:
    return "\n".join(passage.text for passage in fields_of(entry))


def passages(entry: Reflection) -> list[Passage]:
    found = [
        Passage(field, part)
        for field, text in fields_of(entry)
        for part in _BREAK.split(text)
        if len(terms(part)) >= MIN_TERMS
    ]
    return found[:MAX_PASSAGES] or fields_of(entry)


def plain(text: str) -> str:
    """One line, without a lead-in such as "GOTCHA:" and the quotes around what follows."""
    line = " ".join(re.sub(r"(?<![\w/*`])\*\*(?=[\w`])([^*]+)\*\*", r"\1", text).split())
    line = re.sub(r"^(?:[-*]|\d+\.) ", "", line)
    while label := _LABEL.match(line):
        line = line[label.end() :]
    if quoted := re.fullmatch(r"\*?\"((?:[^\"`]|`[^`]*`)*)\"\*?\.?", line):
        line = quoted[1]
    line = re.sub(r"[;,]( and)?$", ".", line)
    return re.sub(r"^[a-z](?=[a-z]*,? )", lambda first: first[0].upper(), line)


def shorten(text: str, limit: int) -> str:
    """Cut at a sentence's end where there is one, and else between words."""
    if len(text) <= limit:
        return text
    ends = [end.end() for end in re.finditer(r"(?<!\be\.g)(?<!\bi\.e)[.!?](?= )", text[:limit])]
    if ends and ends[-1] > limit // 3:
        return text[: ends[-1]]
    cut = text[: limit - 1].rsplit(" ", 1)[0]
    return (cut.rpartition("`")[0] if cut.count("`") % 2 else cut).rstrip(" ,;:(") + "\u2026"


def headline(text: str, limit: int = 72) -> str:
    """The first clause, for a title."""
    first = re.split(r"(?<!\be\.g)(?<!\bi\.e)[.!?] |; | \u2014 ", text)[0]
    if first.count("`") % 2:  # the break was inside a code span
        first = text
    if len(first) > limit:
        first = re.split(r" \(|,? because |, (?:so|which) |: ", first)[0]
        first = text if first.count("`") % 2 else first
    return shorten(first.rstrip("."), limit)
