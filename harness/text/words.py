"""The terms by which two texts are compared."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from harness.text.ids import composed

Vector = dict[str, float]

SHORT_LOG = 50
SUBJECT_WEIGHT = 3.0
GENERIC_WEIGHT = 1.05

_COMMON = """
a about above across actually add added after again against all almost alone along already also
although always am among an and another any anything are around as at back be became because become
been before behind being below beside better between beyond both but by came can cannot could did
didn do does doesn doing don done down due during each either else enough etc even ever every
everything few find first for found from further future get gets give go got had has have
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
_COMPOUND = re.compile(r"\b(lock|docker|make)(files?)\b")
_ADDRESS = re.compile(r"https?://\S+|\[redacted\]")


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """Crude, but "migrate", "migrated" and "migrations" come out the same."""
    word = re.sub(r"(?<=ing)s$", "", re.sub(r"ie[sd]$", "y", word))
    word = re.sub(r"^re(?=generat|build|run|install|compil)", "", word)
    word = re.sub(r"^(format|lint|log)[tg]?ers?$", r"\1", word)
    base = _ENDING.sub("", word)
    if len(base) < 3 or (len(base) < 4 and word[len(base) :].startswith("at")):
        base = re.sub(r"(?<=...)(?:ing|ed|es?|s)$", "", word)
    return re.sub(r"(?<=..)([b-df-hj-np-tv-z])\1$", r"\1", base)


def terms(text: str) -> list[str]:
    words = _WORD.findall(_COMPOUND.sub(r"\1 \2", _ADDRESS.sub(" ", composed(text)).lower()))
    return [stem(word) for word in words if word not in _STOP]


def phrases(text: str) -> list[str]:
    """Each two terms that stand side by side. "First" counts here, as in "first commit"."""
    found = []
    for clause in re.split(r"[.;:,()\u2014] ", composed(text).lower()):
        words = [stem(w) if w not in _STOP or w == "first" else "" for w in _WORD.findall(clause)]
        found += [f"{a} {b}" for a, b in pairwise(words) if a and b]
    return found


# A few entries are too few to learn these two lists from. Any two reflections may share the first.
GENERIC = frozenset(
    terms(
        "agent agents.md assume avoid ban break broke broken call change check ci code commit doc "
        "docs document documentation ensure error explain fail failure file fix forbid forgot "
        "function issue line mention note pr problem project record remember repo repository "
        "review reviewer run said say set state task tell test update work write written wrong"
    )
)
# Many lessons are about each of these.
SUBJECTS = frozenset(
    terms(
        "api app branch build cache client command config container data database dependency "
        "deploy docker endpoint environment field install integration job log migration model "
        "module name package page pull release request script server service step suite time tool "
        "type unit user value version workflow"
    )
)


def specific(words: Iterable[str]) -> set[str]:
    return set(words) - GENERIC


def telling(words: Iterable[str]) -> set[str]:
    """The specific terms, or all of them for advice as plain as "Run the tests"."""
    return specific(words := set(words)) or words


def rarity(documents: Sequence[Iterable[str]]) -> dict[str, float]:
    """Each term's inverse document frequency, and never much for a generic one.

    In a short log, a lesson's own terms are the common ones. So it counts as part of a longer one.
    """
    holding = Counter(term for document in documents for term in set(document))
    total = max(len(documents), SHORT_LOG)
    weights = {term: math.log((1 + total) / (1 + n)) + 1 for term, n in holding.items()}
    for term in SUBJECTS & weights.keys():
        weights[term] = min(weights[term], SUBJECT_WEIGHT)
    return weights | dict.fromkeys(GENERIC & weights.keys(), GENERIC_WEIGHT)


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
