"""The terms by which two texts are compared."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

Vector = dict[str, float]

_COMMON = """
a about above across actually add added after again against all almost alone along already also
although always am among an and another any anything are around as at back be became because become
been before behind being below beside better between beyond both but by came can cannot could did
didn do does doesn doing don done down due during each either else enough etc even ever every
everything except few find first for found from further future get gets give go got had has have
having he her here him his how however i if in instead into is isn it its itself just keep know
last least less let like ll made make makes many may me might more most much must my need needed
needs neither never new next nit no nobody none nor not nothing now of off often on once one only
onto or other others otherwise our ours out over own per perhaps please put rather re really same
see seem seems several she should since so some something sometimes still such sure take than
thanks that the their them then there therefore these they thing things this those though three
through thus to together too toward turned two under unless until up upon us use used uses using ve
very via was wasn we well were what whatever when whenever where whether which while who whole
whose why will with within without won would yet you your
"""
_STOP = frozenset(_COMMON.split())
_ENDING = re.compile(r"(?:ations?|ating|ated|ates?|ions?|ments?|ing|ed|ly|es|(?<![su])s|e)$")
_WORD = re.compile(r"[^\W_]{2,}")
_ADDRESS = re.compile(r"https?://\S+|\[redacted\]")


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Crude, but "migrate", "migrated" and "migrations" come out the same."""
    word = re.sub(r"ie[sd]$", "y", word)
    base = _ENDING.sub("", word)
    if len(base) < 3 or (len(base) < 4 and word[len(base) :].startswith("at")):
        base = re.sub(r"(?<=...)(?:ing|ed|es?|s)$", "", word)
    return re.sub(r"(?<=..)([b-df-hj-np-tv-z])\1$", r"\1", base)


def terms(text: str) -> list[str]:
    words = _WORD.findall(_ADDRESS.sub(" ", text).lower())
    return [stem(word) for word in words if word not in _STOP]


# Any two reflections may share these. A few entries are too few to learn that from.
GENERIC = frozenset(
    terms(
        "agent agents.md avoid break broke broken call change check ci code commit doc docs "
        "document documentation error fail failure file fix function issue line pr problem repo "
        "repository review reviewer run set task test time update work write wrong"
    )
)


def specific(words: Iterable[str]) -> set[str]:
    return set(words) - GENERIC


def rarity(documents: Sequence[Iterable[str]]) -> dict[str, float]:
    """Each term's inverse document frequency, and never much for a generic one."""
    holding = Counter(term for document in documents for term in set(document))
    weights = {term: math.log((1 + len(documents)) / (1 + n)) + 1 for term, n in holding.items()}
    return weights | {term: min(weights[term], 1.5) * 0.7 for term in GENERIC & weights.keys()}


def vector(words: Iterable[str], weights: Mapping[str, float] | None = None) -> Vector:
    """Of length 1, so that a dot product is a cosine."""
    raw = {
        term: (1 + math.log(count)) * (weights.get(term, 1) if weights else 1)
        for term, count in Counter(words).items()
    }
    length = math.sqrt(sum(value * value for value in raw.values()))
    return {term: value / length for term, value in raw.items()}


def cosine(a: Vector, b: Vector) -> float:
    return math.fsum(a[term] * b[term] for term in a.keys() & b.keys())


def share(part: Iterable[str], whole: Iterable[str]) -> float:
    """How many of the first text's terms the second one has, from 0 to 1."""
    wanted = set(part)
    return len(wanted.intersection(whole)) / len(wanted) if wanted else 0
