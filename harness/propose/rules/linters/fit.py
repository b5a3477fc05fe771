"""Whether a linter's rule is the lesson, and does not merely tell its examples apart."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from harness.propose.examples.shapes import Shape
from harness.propose.rules.linters.base import About
from harness.text.words import SUBJECTS, share, specific, terms

_FILLER = frozenset(terms("checks usage uses python instead rule statement example disallow"))
_OF_A_BAN = frozenset(terms("call macro stdout stderr banned restricted explicit alias"))


class Wanted(NamedTuple):
    words: Collection[str]  # the terms of what the reviewers said, and of the code that changed
    marks: Collection[str] = ()  # syntax that the corrections add or remove, such as `%w`
    # Set where the fix is the project's own code, of which no stock rule knows.
    only_bans: Sequence[Shape] = ()


def fit(about: About, messages: str, wanted: Wanted, *, incidental: bool) -> float:
    """How well a rule's own description matches the lesson; 0 when it does not."""
    words = specific(wanted.words) - _FILLER
    name = set(terms(about.name)) - _FILLER
    if wanted.only_bans:
        banned = terms(" ".join(shape.subject for shape in wanted.only_bans))
        own = name - _OF_A_BAN
        if not own or not all(any(each.startswith(term) for each in banned) for term in own):
            return 0
    # A message quotes the code, which says nothing of the rule.
    told = re.sub(r'"[^"]*\(.*"', " ", messages)
    what = words & {*name, *terms(f"{about.what} {told}")}
    why = words.intersection(terms(about.why)) - what
    named = share(name, words)
    # Many lessons mention a request or a log. That alone makes no rule about one theirs.
    shown = len(what - SUBJECTS) + len(why) / 2 + len(what & SUBJECTS) / 4
    shown += 2 * sum(
        bool(re.search(rf"[`'\"]{re.escape(m)}[`'\"]", f"{about.what} {told}"))
        for m in wanted.marks
    )
    if named < 1 and shown < (1.5 if incidental else 1):
        return 0
    return (4 * named + shown) / (3 if incidental else 1)
