"""What a reviewer's comment says in its own words."""

import re

from harness.formats.markdown import Line, read_lines
from harness.propose.lessons.passages import shorten
from harness.reflect.merged.note import MAX_WORDS_CHARS
from harness.text.filler import substance
from harness.text.secrets import redact
from harness.text.words import specific

_ASKS_NOTHING = re.compile(
    r"\b(typo|spelling|grammar|lgtm|nice|great|cool|neat|love|awesome|excellent|thanks?|done)\b",
    re.I,
)
_REFERS_BACK = re.compile(
    r"\b(same|ditto|idem|likewise|similarly|(as|see) (above|before)|here,? (too|as well)"
    r"|(also|and|again) here)\b|^\W*(again\W*|\^+)$",
    re.I,
)
_FOLDED = re.compile(r"<details\b.*?(?:</details>|\Z)", re.I | re.S)
_PICTURE = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img\b[^>]{0,1000}>")


def own_words(body: str) -> str:
    """Without quotations of others, suggested code and folded parts."""
    lines = [line.text.rstrip() for line in read_lines(body) if not _is_borrowed(line)]
    words = _PICTURE.sub("", _FOLDED.sub("", "\n".join(lines))).strip()
    return shorten(redact(words), MAX_WORDS_CHARS)


def _is_borrowed(line: Line) -> bool:
    if line.fence:
        return line.fence.quoted or line.fence.label.startswith("suggestion")
    return line.text.lstrip().startswith(">")


def teaches(words: str) -> bool:
    """One word can, as in "pathlib?", and so can a piece of code."""
    return bool(
        specific(substance(words)) or re.search(r"`[^`]+`|\b(a|add|needs?) tests?\b", words)
    )


def refers_back(words: str) -> bool:
    return not teaches(words) and bool(_REFERS_BACK.search(words))


def asks_nothing(words: str) -> bool:
    return bool(_ASKS_NOTHING.search(words))
