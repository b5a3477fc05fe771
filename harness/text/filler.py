"""Words that say that something is good, wrong or many, and not what to do next time."""

import re
from functools import cache

from harness.text.words import terms

_SMALL_TALK = """
nit nitpick minor typo spelling grammar ditto again above below elsewhere previous earlier
comment suggestion suggest optional lgtm nice great good cool neat love like awesome excellent
catch job work look looks fine ok okay clean cleaner better idea point done oops sorry hmm wow
thank think guess wonder sure maybe need needed necessary remove delete drop revert leftover
unused unrelated intended intentional purpose right correct missing add applies bit little
overall inline left couple mostly small address requesting merge likewise similarly idem
four five six seven eight nine ten second third twice lot lots plenty yes yep yeah nope agree agreed
exactly indeed true interesting surprise surprises surprising lesson lessons learning takeaway
remark remarks question questions thought thoughts main major big quick til tbd
"""


@cache
def _small_talk() -> frozenset[str]:
    return frozenset(terms(_SMALL_TALK))


def substance(text: str) -> set[str]:
    """Its terms, less small talk, numbers, mentions and emoji."""
    said = terms(re.sub(r"@[\w-]+|:[\w+-]+:", " ", text))
    return {term for term in said if not term.isdigit()} - _small_talk()


def is_filler(text: str) -> bool:
    """Such as "Two." or "A few small things." A piece of code never is."""
    return not substance(text) and not re.search(r"`[^`]+`", text)
