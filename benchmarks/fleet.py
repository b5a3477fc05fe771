"""`harness fleet` against `harness audit` in a loop.

    python benchmarks/fleet.py CLONES [--count 300]

The clones are copied in turn, sharing their objects, until there are COUNT repositories. The fleet
remembers results by a repository's address, so no copy profits from another's result.
"""

import argparse
import itertools
import tempfile
from pathlib import Path

from measuring import ENVIRONMENT, HARNESS, cost, git, say


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--count", type=int, default=300)
    args = parser.parse_args()
    clones = sorted(path.parent for path in args.clones.resolve().glob("*/.git"))
    with tempfile.TemporaryDirectory() as scratch:
        copies = [Path(scratch, "fleet", f"r{n}") for n in range(args.count)]
        for copy, clone in zip(copies, itertools.cycle(clones)):
            git(clone, "clone", "--quiet", "--shared", ".", str(copy))
        ENVIRONMENT["HARNESS_CACHE_DIR"] = f"{scratch}/cache"
        loop = sum(cost([*HARNESS, "audit", "--format", "json"], copy).seconds for copy in copies)
        say("Run", "Seconds", "Times as fast")
        say("---", "---", "---")
        say("`harness audit` in a loop", f"{loop:.1f}", 1)
        for name in ("`harness fleet`", "the same again, unchanged"):
            seconds = cost([*HARNESS, "fleet", "fleet", "--format", "json"], Path(scratch)).seconds
            say(name, f"{seconds:.1f}", f"{loop / seconds:.1f}")


if __name__ == "__main__":
    main()
