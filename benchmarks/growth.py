"""How time and memory grow with the repository.

    python benchmarks/growth.py files
    python benchmarks/growth.py tasks [--only make]
    python benchmarks/growth.py large CLONE OTHER_HARNESS [--runs 1]

`files` audits more and more files, and `tasks` more and more tasks in each shape that CI can
have. `large` runs `init` and `pr` in a copy of a git clone, in turn with another release's command.
"""

import argparse
import json
import resource
import statistics
import subprocess
import tempfile
from pathlib import Path

from generated import CHECKS, committed, generate
from measuring import ENVIRONMENT, HARNESS, change_sources, git, say, side_by_side
from shapes import SHAPES

FILES = ((1_500, 10), (15_000, 100), (100_000, 10))  # files, workflows
TASKS = (100, 300, 1_000)
INIT = ("init", "--yes", "--source", "git+https://example.invalid/harness.git")


def timed(command: list[str], folder: Path) -> tuple[float, str]:
    """Its processor seconds, with those of its children, and what it printed."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise SystemExit(f"{' '.join(command)} failed in {folder}: {done.stderr}")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def files(args: argparse.Namespace) -> None:
    say("Files", "Workflows", "Constraints", "Seconds", "MB")
    say(*["---"] * 5)
    for count, workflows in FILES:
        with tempfile.TemporaryDirectory() as scratch:
            root = generate(Path(scratch), count, workflows)
            took = side_by_side({"audit": [*HARNESS, "audit"]}, root, 3)["audit"]
        sizes = (f"{count:,}", workflows, workflows * len(CHECKS))
        say(*sizes, f"{took.seconds:.2f}", f"{took.megabytes:.0f}")


def tasks(args: argparse.Namespace) -> None:
    say("Processor seconds of the audit", *(f"{size:,}" for size in TASKS))
    say(*["---"] * (len(TASKS) + 1))
    for name, shape in SHAPES.items():
        if args.only in name:
            say(name, *(f"{_audit_seconds(shape(size)):.2f}" for size in TASKS))


def _audit_seconds(texts: dict[str, str]) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        root = committed(Path(scratch), texts)
        runs = [timed([*HARNESS, "audit", "--format", "json"], root) for _ in range(2)]
    # An audit that gives up would look fast.
    if {each["status"] for each in json.loads(runs[0][1])["constraints"]} != {"enforced"}:
        raise SystemExit(f"The audit did not follow every task:\n{runs[0][1][:2000]}")
    return min(seconds for seconds, _ in runs)


def large(args: argparse.Namespace) -> None:
    commands = (HARNESS, [str(args.other.absolute())])
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy")
        git(args.clone, "clone", "--quiet", "--shared", ".", str(copy))
        rounds = [[_init_then_pr(each, copy) for each in commands] for _ in range(args.runs)]
    say("Processor seconds", "This release", "The other", "Ratio")
    say(*["---"] * 4)
    for name in ("init", "pr"):
        ours, theirs = (statistics.median(each[side][name] for each in rounds) for side in (0, 1))
        say(name, f"{ours:.2f}", f"{theirs:.2f}", f"{ours / theirs:.2f}")


def _init_then_pr(harness: list[str], copy: Path) -> dict[str, float]:
    """`pr` has the constraints that the same release wrote, and ten changed source files."""
    start = git(copy, "rev-parse", "HEAD").strip()
    init, _ = timed([*harness, *INIT], copy)
    git(copy, "add", "--all")
    git(copy, "commit", "--quiet", "--message", "init")
    change_sources(copy)
    pr, _ = timed([*harness, "pr", "--base", "HEAD"], copy)
    git(copy, "reset", "--quiet", "--hard", start)
    return {"init": init, "pr": pr}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    modes = parser.add_subparsers(required=True)
    made = {mode: modes.add_parser(mode.__name__) for mode in (files, tasks, large)}
    for mode, own in made.items():
        own.set_defaults(mode=mode)
    made[tasks].add_argument("--only", default="", help="the shapes whose name holds this")
    made[large].add_argument("clone", type=Path)
    made[large].add_argument("other", type=Path, help="the `harness` command of another release")
    made[large].add_argument("--runs", type=int, default=1)
    args = parser.parse_args()
    args.mode(args)


if __name__ == "__main__":
    main()
