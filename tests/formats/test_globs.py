import itertools
import random

from harness.formats.globs import fixed_starts, path_selector
from harness.repo.tree import inside


def test_nothing_is_selected_outside_the_fixed_starts():
    rng = random.Random(8)
    pieces = ("a", "b", "/", "/", "./", "*", "**", "?", "[ab]", "{a,b/a}", "{,/a}", "!", ".", "\\a")
    files = ["/".join(parts) for n in (1, 2, 3) for parts in itertools.product("ab", repeat=n)]
    for _ in range(3000):
        patterns = ["".join(rng.choices(pieces, k=rng.randint(1, 4))) for _ in range(2)]
        starts = fixed_starts(patterns)
        for path in filter(path_selector(patterns), files):
            assert any(inside(path, start) for start in starts), (patterns, path)
