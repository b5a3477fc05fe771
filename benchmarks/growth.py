"""How the audit's time and memory grow with the repository.

python benchmarks/growth.py
"""

import tempfile
from pathlib import Path

from generated import CHECKS, generate
from measuring import HARNESS, say, side_by_side

SIZES = ((1_500, 10), (15_000, 100), (100_000, 10))  # files, workflows


def main() -> None:
    say("Files", "Workflows", "Constraints", "Seconds", "MB")
    say(*["---"] * 5)
    for files, workflows in SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            root = generate(Path(scratch), files, workflows)
            took = side_by_side({"audit": [*HARNESS, "audit"]}, root, 3)["audit"]
        sizes = (f"{files:,}", workflows, workflows * len(CHECKS))
        say(*sizes, f"{took.seconds:.2f}", f"{took.megabytes:.0f}")


if __name__ == "__main__":
    main()
