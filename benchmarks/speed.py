"""Time whole harness processes beside other tools, on real repositories.

    python benchmarks/speed.py CLONES [--runs 3]

CLONES is a folder of git clones, which are not changed. `sp-repo-review` and `zizmor` must be on
PATH. The commands take turns, so that a busy moment costs them all alike.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import CHANGED_FILES, HARNESS, Cost, change_sources, git, say, side_by_side

FLOOR = """\
import subprocess, yaml
names = subprocess.run(["git", "ls-files", "-z"], capture_output=True).stdout.decode().split("\\0")
for name in names:
    if name.startswith(".github/workflows/") and name.endswith((".yml", ".yaml")):
        yaml.compose(open(name, "rb"), yaml.CSafeLoader)
"""
COMMANDS = {
    "audit": [*HARNESS, "audit"],
    "gc": [*HARNESS, "gc"],
    "sp-repo-review": ["sp-repo-review", "."],
    "zizmor": ["zizmor", "--offline", "--no-exit-codes", "--quiet", "."],
    "floor": [sys.executable, "-c", FLOOR],
}
RATIOS = (
    ("audit", "sp-repo-review"),
    ("audit", "zizmor"),
    ("floor", "zizmor"),
    ("gc", "sp-repo-review"),
)


def after_init(clone: Path, runs: int) -> dict[str, Cost]:
    """In a copy with the constraints that `init` writes, and ten source files changed."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, clone.name)
        git(clone, "clone", "--quiet", "--shared", ".", str(copy))
        subprocess.run([*HARNESS, "init", "--yes"], cwd=copy, check=True, capture_output=True)
        git(copy, "add", "--all")
        git(copy, "commit", "--quiet", "--message", "init")
        change_sources(copy)
        commands = {
            "audit": COMMANDS["audit"],
            "check --base": [*HARNESS, "check", "--base", "HEAD"],
            "audit --base": [*HARNESS, "audit", "--base", "HEAD"],
            "pr": [*HARNESS, "pr", "--base", "HEAD"],
            "zizmor": COMMANDS["zizmor"],
        }
        return side_by_side(commands, copy, runs)


def table(
    title: str, costs: dict[str, dict[str, Cost]], ratios: tuple[tuple[str, str], ...]
) -> None:
    names = list(next(iter(costs.values())))
    sys.stdout.write(f"\n{title}, median milliseconds:\n\n")
    say("Repository", *names)
    say(*["---"] * (len(names) + 1))
    for repository, row in costs.items():
        say(repository, *(f"{row[name].seconds * 1000:.0f}" for name in names))
    rows = list(costs.values())
    medians = (statistics.median(row[name].seconds for row in rows) for name in names)
    say("median", *(f"{seconds * 1000:.0f}" for seconds in medians))
    say("most MB", *(f"{max(row[name].megabytes for row in rows):.0f}" for name in names))
    sys.stdout.write("\n")
    say("Ratio", "Median", "Worst", "Median of processor time")
    say(*["---"] * 4)
    for ours, theirs in ratios:
        each = {name: row[ours].seconds / row[theirs].seconds for name, row in costs.items()}
        worst = max(each, key=each.__getitem__)
        processor = statistics.median(row[ours].processor / row[theirs].processor for row in rows)
        median, highest = statistics.median(each.values()), f"{each[worst]:.2f} ({worst})"
        say(f"{ours} / {theirs}", f"{median:.2f}", highest, f"{processor:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    if missing := [name for name in ("sp-repo-review", "zizmor") if not shutil.which(name)]:
        parser.error(f"{' and '.join(missing)} must be on PATH")
    clones = sorted(path.parent for path in args.clones.resolve().glob("*/.git"))
    plain = {clone.name: side_by_side(COMMANDS, clone, args.runs) for clone in clones}
    table("As cloned", plain, RATIOS)
    declared = {clone.name: after_init(clone, args.runs) for clone in clones}
    ratios = tuple((name, "zizmor") for name in ("pr", "audit", "check --base"))
    table(f"After `harness init`, with {CHANGED_FILES} files changed", declared, ratios)


if __name__ == "__main__":
    main()
