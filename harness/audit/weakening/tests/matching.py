"""Which test of the head each test of the base has become."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise

from harness.text.regex import lazy
from harness.tools.frameworks.model import Test, Tokens

ALIKE = 0.6
ALIKE_WITH_ONE_NAME = 0.3
# A pair of tokens that this many tests share says nothing, and would make the search quadratic.
COMMON = 200
# What says how a test asserts, and not what it is about.
_BOILERPLATE = lazy(
    r"(?:assert|expect|require|to[A-Z]|Fatal|Error|is[A-Z])\w*|\W+|self|t|to|if|is|not|got|want|err"
    r"|\w*[eE]qual|ok|const|let|await|async|func|function|Run|testing|T"
)


def content(tokens: Iterable[str]) -> list[str]:
    return [token for token in tokens if token[0] == '"' or not _BOILERPLATE.fullmatch(token)]


def match(
    old: Sequence[Test], new: Sequence[Test], moved: Callable[[str], str | None]
) -> dict[int, int]:
    """Positions in `old`, with theirs in `new`. Of equal candidates, the earlier is taken."""
    titles = Counter(test.title for test in (*old, *new))
    keys: list[Callable[[Test, str | None], Hashable]] = [
        lambda test, path: (path, test.title, test.tokens),
        lambda test, path: (path, test.title),
        lambda test, path: (test.name, test.tokens),
        lambda test, path: test.title if titles[test.title] == 2 else object(),
        lambda test, path: test.tokens or object(),
    ]
    pairs: dict[int, int] = {}
    for key in keys:
        taken = set(pairs.values())
        waiting: dict[Hashable, list[int]] = {}
        for position, test in enumerate(new):
            if position not in taken:
                waiting.setdefault(key(test, test.path), []).append(position)
        for position, test in enumerate(old):
            if position not in pairs and (found := waiting.get(key(test, moved(test.path)))):
                pairs[position] = found.pop(0)
    _match_alike(old, new, pairs)
    return pairs


def _match_alike(old: Sequence[Test], new: Sequence[Test], pairs: dict[int, int]) -> None:
    taken = set(pairs.values())
    free = {j: pairs_of(test.tokens) for j, test in enumerate(new) if j not in taken}
    holders: dict[Tokens, list[int]] = {}
    for j, parts in free.items():
        for part in parts:
            holders.setdefault(part, []).append(j)
    scored = []
    for i, test in enumerate(old):
        parts = set() if i in pairs else pairs_of(test.tokens)
        lists = (holders.get(part, ()) for part in parts)
        shared = Counter(j for each in lists if len(each) < COMMON for j in each)
        for j, count in shared.items():
            score = 2 * count / (len(parts) + len(free[j]))
            named = test.name == new[j].name
            if score >= (ALIKE_WITH_ONE_NAME if named else ALIKE):
                scored.append((-score - named, i, j))
    for _, i, j in sorted(scored):
        if i not in pairs and j not in taken:
            pairs[i] = j
            taken.add(j)


def pairs_of(tokens: Tokens) -> set[Tokens]:
    return set(pairwise(content(tokens)))


def likeness(a: Tokens, b: Tokens) -> float:
    return 2 * len({*a} & {*b}) / (len({*a}) + len({*b}) or 1)
