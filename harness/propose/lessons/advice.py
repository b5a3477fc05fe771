"""Find one piece of advice in three long reflections that are mainly about other things.

It must stand in a Proposal or an Improvement each time, and use one phrase in all three.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from harness.propose.lessons.passages import Passage, passages
from harness.records.reflections import Reflection
from harness.text.words import Vector, cosine, phrases, rarity, specific, terms, vector

ALIKE = 0.25  # the mean likeness of the three
APART = 0.15  # the least
SHARED = 4  # terms and phrases that all three have
RECENT = 12  # passages looked at for one phrase
PHRASES = 16  # looked up for one passage, the rarest first

# Any two passages that name one file would match on its folders.
_PATH = re.compile(r"\S*/\S*|\S+\.(?:md|json|ya?ml|toml|sh|py|[jt]s)\b")


class Advice(NamedTuple):
    entry: int
    passage: Passage
    vector: Vector


def repeated_advice(entries: Mapping[int, Reflection]) -> list[dict[int, Passage]]:
    """Each find has three entries, with the passage in which each gives it. The closest first."""
    holders: dict[str, list[Advice]] = defaultdict(list)
    found = []
    for new in _advice(entries):
        own = sorted((term for term in new.vector if " " in term), key=new.vector.__getitem__)
        for phrase in own[-PHRASES:]:
            earlier = [each for each in holders[phrase][-RECENT:] if each.entry != new.entry]
            near = [each for each in earlier if cosine(each.vector, new.vector) >= APART]
            trios = ((_likeness(a, b, new), a, b) for a, b in combinations(near, 2))
            found += [(score, a, b, new) for score, a, b in trios if score >= ALIKE]
            holders[phrase].append(new)
    found.sort(key=lambda trio: -trio[0])
    return [{each.entry: each.passage for each in trio} for _, *trio in found]


def _likeness(a: Advice, b: Advice, c: Advice) -> float:
    shared = a.vector.keys() & b.vector.keys() & c.vector.keys()
    if a.entry == b.entry or len(shared) < SHARED or len(specific(shared)) < 2:
        return 0
    each = [cosine(x.vector, y.vector) for x, y in combinations((a, b, c), 2)]
    return sum(each) / len(each) if min(each) >= APART else 0


def _advice(entries: Mapping[int, Reflection]) -> Iterator[Advice]:
    def features(entry: Reflection) -> Iterator[tuple[Passage, list[str]]]:
        for passage in passages(entry):
            if passage.field in ("proposal", "improvement"):
                text = _PATH.sub(" . ", passage.text)
                yield passage, [*terms(text), *phrases(text)]

    used = [{t for _, each in features(entry) for t in each} for entry in entries.values()]
    holding, weights = Counter(term for each in used for term in each), rarity(used)
    del used  # too large to keep; the features are made again
    for index, entry in entries.items():
        for passage, each in features(entry):
            kept = [term for term in each if " " not in term or holding[term] > 1]
            yield Advice(index, passage, vector(kept, weights))
