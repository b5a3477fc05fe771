import random
import re

import pytest

from harness.errors import Place, Unreadable
from harness.trace.runners.safe_regex import searcher


def test_a_pattern_that_backtracks_for_ever_is_answered():
    search = searcher(r"^(a+)+$", Place("x"))
    assert search("a" * 60) and not search("a" * 60 + "!")


def test_an_invalid_pattern_is_refused():
    with pytest.raises(Unreadable, match="x:3"):
        searcher("(", Place("x", 3))


def test_random_patterns_agree_with_re():
    rng = random.Random(1)

    def pattern(depth):
        if not depth:
            return rng.choice(["a", "b", ".", "[^/]", "/", "^", "$", "(?<!a)", "ab"])
        form = rng.choice(["({})*", "({}|{})+", "{}{}", "({})?", "(?!{}){}", "({}){{1,2}}"])
        return form.format(pattern(depth - 1), pattern(depth - 1))

    for _ in range(300):
        source = f"^({pattern(3)}|b+)*{pattern(1)}$"
        text = "".join(rng.choices("ab/", k=rng.randrange(5)))
        assert searcher(source, Place("x"))(text) == bool(re.search(source, text)), (source, text)
