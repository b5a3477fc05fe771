"""Print the enforcer's precision, recall and cost on the model-labelled diffs in cases.yaml.

ANTHROPIC_API_KEY=... python benchmarks/enforcer/evaluate.py
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import yaml

from harness.agent.access import DEFAULT_MODEL, model_name, no_key
from harness.agent.outcome import Usage
from harness.check.enforcer import review
from harness.check.model import CheckResult
from harness.errors import Place
from harness.records.constraints import Constraint
from harness.records.settings import Settings
from harness.repo.diff import changes
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import CommitTree, WorkTree

LIST_PRICE = (2.0, 10.0)  # dollars for a million tokens in and out, for the default model
CACHE_READ, CACHE_WRITE = 0.1, 1.25  # as parts of the input price
NEAR = 1  # a finding may be this many lines from a labelled one


class Case(NamedTuple):
    name: str
    constraint: Constraint
    files: dict[str, str]

    def lines(self, marks: str) -> dict[str, list[str]]:
        return {
            path: [line for line in text.splitlines() if line[0] in marks]
            for path, text in self.files.items()
        }

    @property
    def labelled(self) -> list[Place]:
        return [
            Place(path, number)
            for path, lines in self.lines("=+!").items()
            for number, line in enumerate(lines, 1)
            if line[0] == "!"
        ]

    def is_near(self, place: Place) -> bool:
        return any(p.file == place.file and abs(p.line - place.line) <= NEAR for p in self.labelled)


def load_cases() -> Iterator[Case]:
    data = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))
    for name, entry in data["constraints"].items():
        constraint = Constraint(name, entry["rule"], "agent", Place(f"constraints/{name}.yaml"))
        yield from (Case(f"{name}/{key}", constraint, f) for key, f in entry["cases"].items())


def judge(case: Case, root: Path) -> CheckResult:
    root.mkdir(parents=True)
    with ScratchCopy(WorkTree(root)) as copy:
        copy.write(_files(case.lines("=-")))
        copy.git("add", "--all")
        copy.git("commit", "-q", "--allow-empty", "--no-gpg-sign", "-m", "Before")
        copy.write(_files(case.lines("=+!")))
        after, before = WorkTree(copy.root), CommitTree(copy.root, "HEAD")
        return review(after, before, changes(copy.root, "HEAD"), [case.constraint], Settings())


def _files(files: dict[str, list[str]]) -> dict[str, str]:
    return {p: "".join(f"{line[1:]}\n" for line in lines) for p, lines in files.items() if lines}


def report(
    results: Sequence[tuple[Case, CheckResult]], price: Sequence[float] | None
) -> Iterator[str]:
    """A violation counts once however many of its lines are cited. Not evaluated is a miss."""
    caught = false = 0
    for case, result in results:
        wrong = [finding for finding in result.findings if not case.is_near(finding.place)]
        found = len(wrong) < len(result.findings)
        caught, false = caught + found, false + len(wrong)
        yield from (f"{case.name}: {skip.reason}" for skip in result.skipped)
        yield from (f"{case.name}: false alarm at {f.place}: {f.message!r}" for f in wrong)
        if case.labelled and not found:
            yield f"{case.name}: missed"
    runs = [run for _, result in results for run in result.runs]
    used = reduce(Usage.plus, (run.tokens for run in runs), Usage())
    unread = sum(bool(result.skipped) for _, result in results)
    yield f"diffs      {len(results)} (model-labelled), {unread} not evaluated"
    yield f"precision  {_share(caught, caught + false)}"
    yield f"recall     {_share(caught, sum(bool(case.labelled) for case, _ in results))}"
    yield f"tokens     {', '.join(f'{n:,} {kind}' for kind, n in used._asdict().items())}"
    yield f"time       {sum(run.seconds for run in runs):.0f} s"
    if price:
        read = used.input + used.cache_read * CACHE_READ + used.cache_write * CACHE_WRITE
        dollars = (read * price[0] + used.output * price[1]) / 1e6
        yield f"cost       ${dollars:.2f}, or ${dollars / len(results):.4f} a diff"
    else:
        yield "cost       unknown for this model; give --price"


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.2f} ({part}/{whole})" if whole else "undefined (0/0)"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the cases whose name holds this text")
    parser.add_argument(
        "--price", nargs=2, type=float, metavar=("IN", "OUT"), help="dollars per million tokens"
    )
    args = parser.parse_args(argv)
    cases = [case for case in load_cases() if args.only in case.name]
    if reason := no_key() or (not cases and f"no case's name holds '{args.only}'"):
        sys.stderr.write(f"Not evaluated: {reason}.\n")
        return 2
    model = model_name(Settings())
    with tempfile.TemporaryDirectory() as scratch:
        # A remembered verdict would make the run look free.
        os.environ["HARNESS_CACHE_DIR"] = f"{scratch}/cache"
        results = [(case, judge(case, Path(scratch, case.name))) for case in cases]
    lines = report(results, args.price or (LIST_PRICE if model == DEFAULT_MODEL else None))
    sys.stdout.write("\n".join([*lines, f"model      {model}", ""]))
    return 2 if any(result.skipped for _, result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
