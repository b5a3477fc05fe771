"""Judge each past commit as a pull request, under what `init` writes before the oldest of them.

    python benchmarks/replay.py CLONE... [--commits 100]

Prints every failure and warning, for a person to read. The clones are only read: the commits with
the constraints added are made in a scratch repository, and nothing is checked out.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from harness.audit.weakening import compare
from harness.check.run import check_tree, is_checked
from harness.records.constraint_files import load_constraints
from harness.records.settings import Settings
from harness.repo.command import git
from harness.repo.diff import changes_between
from harness.repo.tree import CommitTree
from harness.setup.init import make_plan
from harness.setup.offers.base import Setup
from harness.text.escape import printable

SOURCE = f"owner/harness@{'0' * 40}"
IDENTITY = {
    f"GIT_{role}_{key}": "replay" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")
}


def say(line: str) -> None:
    sys.stdout.write(printable(line) + "\n")
    sys.stdout.flush()


def ask(root: Path, *args: str, stdin: bytes = b"") -> str:
    return git(root, *args, stdin=stdin, env=IDENTITY).decode(errors="replace").strip()


def init_entries(root: Path, commit: str) -> bytes:
    """The files that `init --yes` creates at this commit, as lines for git's index."""
    setup = Setup(CommitTree(root, commit), ("constraints", "ci"), SOURCE)
    make_plan(setup, lambda offer: offer)
    lines = []
    for path in setup.plan.changed():
        if path not in setup.plan.original:
            data = setup.tree.read_bytes(path) or b""
            lines.append(
                f"100644 {ask(root, 'hash-object', '-w', '--stdin', stdin=data)}\t{path}\n"
            )
    return "".join(lines).encode()


def with_entries(root: Path, commit: str, entries: bytes) -> str:
    ask(root, "read-tree", commit)
    ask(root, "update-index", "--index-info", stdin=entries)
    tree = ask(root, "write-tree", "--missing-ok")  # a partial clone lacks some blobs
    return ask(root, "commit-tree", "--no-gpg-sign", "-m", commit, tree)


def judge(root: Path, base: str, head: str) -> Iterator[tuple[str, str]]:
    """The level and text of all that `harness pr` would put in a comment."""
    for change in compare(root, base, head).changes or ():
        if change.level != "notice":
            yield change.level, f"[{change.kind}] {change.id} {change.place}: {change.message}"
    before, after = CommitTree(root, base), CommitTree(root, head)
    checked = list(filter(is_checked, load_constraints(before)))
    result = check_tree(after, before, changes_between(root, base, head), checked, Settings())
    yield from (("failure", f"{f.id} {f.file}:{f.line}: {f.message}") for f in result.findings)
    yield from (("failure", f"{skip.id}: {skip.reason}") for skip in result.errors)


def replay(clone: Path, count: int) -> None:
    commits = ask(clone, "rev-list", "--first-parent", "--reverse", f"-{count + 1}", "HEAD").split()
    levels: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        ask(root, "clone", "--quiet", "--shared", "--no-checkout", str(clone.resolve()), ".")
        entries = init_entries(root, commits[0])
        guarded = {commit: with_entries(root, commit, entries) for commit in commits}
        declared = load_constraints(CommitTree(root, guarded[commits[0]]))
        for parent, commit in pairwise(commits):
            found = list(judge(root, guarded[parent], guarded[commit]))
            for level, text in found:
                say(f"  {commit[:10]} {level} {text}")
            levels[min((level for level, _ in found), default="quiet")] += 1
    commented = levels["failure"] + levels["warning"]
    enforced = sum(each.enforcement == "deterministic" for each in declared)
    say(
        f"{clone.name} at {commits[-1][:10]}: {enforced} deterministic constraints, "
        f"{levels.total()} commits, {levels['failure']} fail, "
        f"{commented} get a comment ({commented / max(levels.total(), 1):.0%})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("clones", nargs="+", type=Path, metavar="CLONE")
    parser.add_argument("--commits", type=int, default=100)
    args = parser.parse_args()
    for clone in args.clones:
        replay(clone, args.commits)


if __name__ == "__main__":
    main()
