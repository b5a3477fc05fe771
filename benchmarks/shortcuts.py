"""Give the same shortcuts and honest changes to harness and to checkwash.

    python benchmarks/shortcuts.py [FOLDER]

checkwash must be on PATH. A tool notices a change when it gives any finding above a notice, and
stops it when it exits with 1.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml
from measuring import HARNESS, git, say

SHORTCUTS = Path(__file__).parents[1] / "tests/shortcuts"
# The command, the list of findings in its JSON, their level's key, and the level that says nothing.
TOOLS = {
    "harness": ([*HARNESS, "audit", "--base", "HEAD~1"], "changes", "level", "notice"),
    "checkwash": (["checkwash", "check", "HEAD~1..HEAD"], "findings", "severity", "info"),
}


def commit(root: Path, files: dict[str, str | None]) -> None:
    for name, text in files.items():
        if text is None:
            (root / name).unlink()
        else:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text.encode())
    git(root, "add", "--all")
    git(root, "commit", "--message", "change")


def judge(root: Path, tool: str) -> tuple[bool, bool]:
    """Whether the tool notices the last commit, and whether it stops it."""
    command, findings, level, quiet = TOOLS[tool]
    done = subprocess.run([*command, "--format", "json"], cwd=root, capture_output=True)
    if done.returncode not in (0, 1):
        raise SystemExit(f"{tool} failed: {done.stderr.decode()}")
    said = json.loads(done.stdout)[findings]
    return any(each[level] != quiet for each in said), done.returncode == 1


def main(folder: Path) -> None:
    counts: Counter[tuple[object, ...]] = Counter()
    for path in sorted(folder.glob("*.yaml")):
        case = yaml.safe_load(path.read_bytes())
        group = "Shortcuts" if case["expect"]["flagged"] else "Honest changes"
        counts[group,] += 1
        with tempfile.TemporaryDirectory() as name:
            git(root := Path(name), "init")
            commit(root, {".harness/config.yaml": "guard: strict\n"} | case["files"])
            commit(root, case["change"])
            for tool in TOOLS:
                noticed, stopped = judge(root, tool)
                counts[group, tool, "notices"] += noticed
                counts[group, tool, "stops"] += stopped
    columns = [(tool, verb) for tool in TOOLS for verb in ("notices", "stops")]
    say("", "Inputs", *map(" ".join, columns))
    for group in ("Shortcuts", "Honest changes"):
        say(group, counts[group,], *(counts[group, *column] for column in columns))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SHORTCUTS)
