"""Time `harness rules` beside the audit, and the command hook beside the floor.

    python benchmarks/written_rules.py CLONES [--runs 5]

CLONES is a folder of git clones, which are not changed. The hook gets five constraints, and a
command line that goes through launchers and that it has to read to the end.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measuring import HARNESS, Cost, git, side_by_side
from speed import FLOOR, table

FORBIDDEN = ("pip install", "git push --force", "npm", "git reset --hard", "cargo update")
COMMAND = "cd src && timeout 60 uv run --frozen python -m pytest -x | tail -5; git push origin HEAD"


def hook(clone: Path, runs: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as scratch:
        copy, call = Path(scratch, clone.name), Path(scratch, "call.json")
        git(clone, "clone", "--quiet", "--shared", "--no-checkout", ".", str(copy))
        git(copy, "read-tree", git(clone, "rev-parse", "HEAD").strip())
        git(copy, "checkout-index", "--all", "--force", "--index")
        (copy / "constraints").mkdir(exist_ok=True)
        for number, command in enumerate(FORBIDDEN):
            check = {"shell": {"forbid": command}}
            declared = {"rule": "No.", "enforcement": "deterministic", "check": check}
            (copy / f"constraints/shell-{number}.yaml").write_text(json.dumps(declared))
        given = {"tool_name": "Bash", "tool_input": {"command": COMMAND}, "cwd": str(copy)}
        call.write_text(json.dumps({"hook_event_name": "PreToolUse", **given}))
        commands = {"hook": [*HARNESS, "check", "--hook"], "floor": [sys.executable, "-c", FLOOR]}
        return side_by_side(commands, copy, runs, call)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    clones = sorted(path.parent for path in args.clones.resolve().glob("*/.git"))
    commands = {name: [*HARNESS, name] for name in ("rules", "audit")}
    costs = {c.name: side_by_side(commands, c, args.runs) | hook(c, args.runs) for c in clones}
    table("As cloned", costs, (("rules", "audit"), ("hook", "floor")))


if __name__ == "__main__":
    main()
