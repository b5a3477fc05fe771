"""How much `init --yes` writes.

python benchmarks/onboarding.py CLONE...

Each clone is copied, so it stays as it is. Workflows that install with pip are the longer ones.
"""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import say

COMMIT = "a" * 40
SOURCES = {
    "action": f"acme/harness@{COMMIT}",
    "pip": f"git+https://git.example.com/tools/harness@{COMMIT}",
}


def run(folder: Path | str, *words: str) -> str:
    return subprocess.run(words, cwd=folder, check=True, capture_output=True, text=True).stdout


def written(clone: Path, source: str) -> tuple[int, int]:
    """Files, and lines added or removed."""
    with tempfile.TemporaryDirectory() as copy:
        run(copy, "git", "clone", "--shared", "--no-checkout", str(clone.resolve()), ".")
        run(copy, "git", "checkout", run(clone, "git", "rev-parse", "HEAD").strip())
        run(copy, "git", "remote", "set-url", "origin", "https://github.com/acme/shop")
        run(copy, sys.executable, "-I", "-m", "harness", "init", "--yes", "--source", source)
        run(copy, "git", "add", "--all")
        rows = run(copy, "git", "diff", "--cached", "--numstat").splitlines()
    return len(rows), sum(int(count) for row in rows for count in row.split()[:2])


if __name__ == "__main__":
    for way, source in SOURCES.items():
        sizes = {clone.name: written(clone, source) for clone in map(Path, sys.argv[1:])}
        for name, (files, lines) in sizes.items():
            say(way, name, f"{files} files", f"{lines} lines")
        files, lines = (statistics.median(column) for column in zip(*sizes.values(), strict=True))
        say(way, "median", f"{files:g} files", f"{lines:g} lines")
