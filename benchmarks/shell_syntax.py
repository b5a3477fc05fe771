"""Compare the shell parser with `bash -n`, which runs nothing, on the scripts in some clones.

    python benchmarks/shell_syntax.py CLONE...

It reads each shell script and each `run:` step for bash or sh, and lists those on which the two
disagree.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.errors import Unreadable
from harness.formats.documents import read_yaml
from harness.repo.tree import Tree, WorkTree
from harness.trace.shell import syntax
from harness.trace.shell.parser import parse
from harness.trace.workflow.expressions import EMBEDDED

SHEBANG = re.compile(r"#!.*\b(ba|da)?sh\b")
WORKFLOW = re.compile(r"\.github/workflows/[^/]*\.ya?ml$|(^|/)action\.ya?ml$")


def scripts(tree: Tree) -> Iterator[tuple[str, str]]:
    for path in tree.files:
        try:
            if WORKFLOW.search(path) and (document := read_yaml(tree, path)):
                yield from ((path, step) for step in steps(document.get()))
            elif path.endswith((".sh", ".bash")) or (
                "." not in Path(path).name and SHEBANG.match(tree.text(path))
            ):
                yield path, tree.text(path)
        except Unreadable:
            continue


def steps(data: Any) -> Iterator[str]:
    """A step with no `shell` may be PowerShell. Then both sides should refuse it, or neither."""
    if isinstance(data, dict):
        if isinstance(data.get("run"), str) and re.match(
            r"(ba)?sh\b", str(data.get("shell", "sh"))
        ):
            yield EMBEDDED.sub("x", data["run"])
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from steps(item)


def bash_accepts(text: str) -> bool:
    # A script may turn extglob on for itself, but `-n` would not run that line.
    command = ["bash", "-O", "extglob", "-n"]
    done = subprocess.run(command, input=text.encode(errors="replace"), capture_output=True)
    return done.returncode == 0


def parser_accepts(text: str) -> bool:
    return not any(isinstance(leaf, syntax.Unparsed) for leaf in syntax.leaves(parse(text)))


def main(clones: list[str]) -> int:
    counts: Counter[str] = Counter()
    seen: set[str] = set()
    for clone in clones:
        for path, text in scripts(WorkTree(Path(clone))):
            if text in seen:
                continue
            seen.add(text)
            valid, parsed = bash_accepts(text), parser_accepts(text)
            result = f"bash {'accepts' if valid else 'refuses'}, "
            result += "we agree" if valid == parsed else "we DISAGREE"
            counts[result] += 1
            if valid != parsed:
                sys.stdout.write(f"{clone}/{path}: {result}: {text[:60]!r}\n")
    for result, count in sorted(counts.items()):
        sys.stdout.write(f"{count:6} {result}\n")
    return int(any("DISAGREE" in result for result in counts))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
